# These see only what a user's program would: the public header and librumpus.a.
rumpus_tests(Rumpus::core)

add_executable(library_example ${PROJECT_SOURCE_DIR}/docs/example.c)
target_link_libraries(library_example PRIVATE Rumpus::core)
target_compile_options(library_example PRIVATE -Wall -Wextra -Wpedantic $<$<BOOL:${RUMPUS_STRICT}>:-Werror>)
add_test(NAME library_example COMMAND library_example)
# 2 pi sqrt((L^2 + r^2 / 2) / (g L)) (1 + angle^2 / 16) is 2.012 s.
set_tests_properties(library_example PROPERTIES PASS_REGULAR_EXPRESSION "^A 1 m pendulum swings to and fro in 2\\.01 s\n$")
