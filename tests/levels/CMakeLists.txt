# Tests in other folders get the harness by linking to levels_helpers.
add_compile_definitions(_POSIX_C_SOURCE=200809L)
rumpus_tests(rumpus_app)
