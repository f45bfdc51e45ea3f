find_program(XVFB Xvfb)
find_program(XDOTOOL xdotool)
if(NOT XVFB OR NOT XDOTOOL)
    message(STATUS "The tests of the real window need Xvfb and xdotool, so they are left out")
    return()
endif()

foreach(name play workshop)
    add_executable(window_${name} test_${name}.c fixture.c)
    target_include_directories(window_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_compile_definitions(window_${name} PRIVATE _POSIX_C_SOURCE=200809L)
    target_link_libraries(window_${name} PRIVATE rumpus_platform PkgConfig::CMOCKA)
endforeach()

set(with_display bash ${CMAKE_CURRENT_SOURCE_DIR}/with_display.sh)
add_test(NAME window_play COMMAND ${with_display} env RUMPUS_GPU=off $<TARGET_FILE:window_play>)
add_test(NAME window_play_through_renderer COMMAND ${with_display} env RUMPUS_GPU=on $<TARGET_FILE:window_play>)
add_test(NAME window_workshop COMMAND ${with_display} env RUMPUS_GPU=off $<TARGET_FILE:window_workshop>)
add_test(NAME window_program COMMAND ${with_display} bash ${CMAKE_CURRENT_SOURCE_DIR}/program.sh $<TARGET_FILE:rumpus>)
# X11, D-Bus and the GL drivers leak a little of their own. The game's memory is watched by its other tests.
set_tests_properties(window_play window_play_through_renderer window_workshop window_program
    PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
