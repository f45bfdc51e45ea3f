# The benchmark: `cmake --build DIR --target bench && DIR/bench`.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_executable(bench main.c birds.c arena.c comparison.c engine.c liquids.c loads.c particles.c scaling.c sketch.c)
target_link_libraries(bench PRIVATE rumpus_scenes)
target_compile_definitions(bench PRIVATE _POSIX_C_SOURCE=200809L RUMPUS="$<TARGET_FILE:rumpus>")
add_dependencies(bench rumpus)

# A peer runs world files on another engine, for this benchmark and for the table of tests/accuracy.
pkg_check_modules(BENCH_JANSSON REQUIRED IMPORTED_TARGET jansson)
target_link_libraries(bench PRIVATE PkgConfig::BENCH_JANSSON)
add_library(peer OBJECT peers/peer.c)
target_link_libraries(peer PUBLIC rumpus_base PkgConfig::BENCH_JANSSON Threads::Threads m)

function(add_peer name)
    string(TOUPPER ${name} macro)
    add_executable(peer_${name} EXCLUDE_FROM_ALL peers/${name}.c)
    target_link_libraries(peer_${name} PRIVATE peer ${ARGN})
    target_compile_definitions(peer_${name} PRIVATE ${macro}_INSTALLED)
    target_compile_definitions(bench PRIVATE ${macro}="$<TARGET_FILE:peer_${name}>")
    add_dependencies(bench peer_${name})
endfunction()

# A sanitizer would only report on the peers' own code.
if(NOT RUMPUS_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
    find_package(box2d 3.2 CONFIG QUIET)
    if(box2d_FOUND)
        add_peer(box2d box2d::box2d)
    endif()
    find_library(CHIPMUNK_LIBRARY chipmunk)
    find_path(CHIPMUNK_INCLUDES chipmunk/cpHastySpace.h)
    if(CHIPMUNK_LIBRARY AND CHIPMUNK_INCLUDES)
        add_peer(chipmunk ${CHIPMUNK_LIBRARY})
        target_include_directories(peer_chipmunk SYSTEM PRIVATE ${CHIPMUNK_INCLUDES})
    endif()
endif()

add_test(NAME bench_runs COMMAND bench --only village --steps 3 --repeats 1)
set_tests_properties(bench_runs PROPERTIES PASS_REGULAR_EXPRESSION "\\| village \\| [0-9.]+ \\(")
