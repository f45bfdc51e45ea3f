# What the soak and the fuzzers share. They reach into the game through the linker's --wrap, which Apple's lacks.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    return()
endif()

# Sends the program's calls of each function to its STAND_IN.
function(rumpus_stand_ins target)
    list(TRANSFORM ARGN PREPEND LINKER:--wrap=)
    target_link_options(${target} PUBLIC ${ARGN})
endfunction()

add_library(abuse STATIC damage.c finite.c)
target_include_directories(abuse PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(abuse PUBLIC _POSIX_C_SOURCE=200809L TESTS_DIR="${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(abuse PUBLIC rumpus_platform PkgConfig::CMOCKA)
rumpus_stand_ins(abuse rp_state_hash)
