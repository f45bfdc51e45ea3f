if(NOT TARGET abuse)
    return()
endif()

rumpus_tests(abuse)

# It is compiled in every build, so that warnings and the linter reach it.
add_library(fuzz_entry OBJECT program/main.c)
target_link_libraries(fuzz_entry PUBLIC fuzz_helpers)
if(RUMPUS_SANITIZE MATCHES fuzzer-no-link)
    add_executable(fuzz $<TARGET_OBJECTS:fuzz_entry>)
    target_link_libraries(fuzz PRIVATE fuzz_helpers)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
    rumpus_stand_ins(fuzz fsync)
endif()
