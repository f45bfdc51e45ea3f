add_compile_definitions(_GNU_SOURCE)
rumpus_tests(rumpus_platform ${CMAKE_DL_LIBS})
