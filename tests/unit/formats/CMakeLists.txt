add_compile_definitions(_POSIX_C_SOURCE=200809L)
rumpus_tests(rumpus_formats)

# Few machines have a locale with a decimal comma installed, so the test brings its own.
find_program(LOCALEDEF localedef)
if(LOCALEDEF)
    execute_process(COMMAND ${LOCALEDEF} --force --inputfile ${CMAKE_CURRENT_SOURCE_DIR}/comma.locale
        ${CMAKE_CURRENT_BINARY_DIR}/comma OUTPUT_QUIET ERROR_QUIET)
endif()
set_tests_properties(formats_locale PROPERTIES ENVIRONMENT LOCPATH=${CMAKE_CURRENT_BINARY_DIR})
