if(SDL_sdl2_VERSION VERSION_LESS 2.24)
    message(STATUS "The tests of gamepads need the virtual controllers of SDL 2.24, so they are left out")
    return()
endif()

add_compile_definitions(_POSIX_C_SOURCE=200809L)
rumpus_tests(rumpus_platform)
