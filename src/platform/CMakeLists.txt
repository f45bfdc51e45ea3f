pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_ttf>=2.20 fontconfig)
rumpus_layer(platform rumpus_app PkgConfig::SDL)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # SDL's libraries keep to the system's libpng and zlib, whose versions may differ from those built in.
    target_link_options(rumpus_platform INTERFACE LINKER:--exclude-libs,ALL)
endif()
set_source_files_properties(desktop.c PROPERTIES COMPILE_DEFINITIONS _POSIX_C_SOURCE=200809L)

add_executable(rumpus main.c)
target_compile_options(rumpus PRIVATE ${RUMPUS_WARNINGS})
target_link_libraries(rumpus PRIVATE rumpus_platform)
set_target_properties(rumpus PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(MINGW)
    target_link_options(rumpus PRIVATE -mconsole) # or `rumpus run` could print nothing
endif()
