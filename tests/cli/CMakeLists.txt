# These run the real program, through the shell.
add_compile_definitions(_POSIX_C_SOURCE=200809L RUMPUS="$<TARGET_FILE:rumpus>")
rumpus_tests(rumpus_formats)
add_dependencies(cli_helpers rumpus)
