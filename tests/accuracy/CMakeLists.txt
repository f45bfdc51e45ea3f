rumpus_tests(rumpus_formats)
target_compile_definitions(accuracy_helpers PRIVATE _POSIX_C_SOURCE=200809L)

add_executable(accuracy table/main.c)
target_link_libraries(accuracy PRIVATE accuracy_helpers)
