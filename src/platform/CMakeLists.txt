if(NOT WIN32 AND NOT EMSCRIPTEN)
    set(system_fonts fontconfig)
endif()
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_ttf>=2.20 ${system_fonts})
rumpus_layer(platform rumpus_app PkgConfig::SDL)
target_compile_definitions(rumpus_platform PUBLIC SDL_DISABLE_IMMINTRIN_H) # unused, and slow to parse
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # SDL's libraries keep to the system's libpng and zlib, whose versions may differ from those built in.
    target_link_options(rumpus_platform INTERFACE LINKER:--exclude-libs,ALL)
endif()
set_source_files_properties(desktop.c PROPERTIES COMPILE_DEFINITIONS _POSIX_C_SOURCE=200809L)

add_executable(rumpus $<IF:$<BOOL:${EMSCRIPTEN}>,web/main.c,main.c>)
target_compile_options(rumpus PRIVATE $<$<COMPILE_LANGUAGE:C>:${RUMPUS_WARNINGS}>)
target_link_libraries(rumpus PRIVATE rumpus_platform)
set_target_properties(rumpus PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(stack_bytes 8388608) # as on Linux

if(MINGW)
    enable_language(RC)
    configure_file(windows/rumpus.rc.in rumpus.rc @ONLY)
    target_sources(rumpus PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/rumpus.rc)
    target_link_options(rumpus PRIVATE -static -mwindows LINKER:--stack,${stack_bytes})

    add_executable(rumpus_console windows/console/main.c)
    target_compile_options(rumpus_console PRIVATE ${RUMPUS_WARNINGS})
    set_target_properties(rumpus_console PROPERTIES
        OUTPUT_NAME rumpus SUFFIX .com RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    add_dependencies(rumpus rumpus_console)
endif()

if(EMSCRIPTEN)
    set(imports ${CMAKE_CURRENT_SOURCE_DIR}/web/imports.js ${PROJECT_SOURCE_DIR}/src/base/os/web/imports.js)
    set_target_properties(rumpus PROPERTIES LINK_DEPENDS "${imports}")
    list(TRANSFORM imports PREPEND --js-library=)
    # The code is compiled at the usual level. A higher one here would only run Binaryen and a minifier over it.
    target_link_options(rumpus PRIVATE -O1 ${imports}
        -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=createRumpus -sINVOKE_RUN=0 -sDYNAMIC_EXECUTION=0 -sWASM_BIGINT
        -sFILESYSTEM=0 -sTOTAL_STACK=${stack_bytes} -sINITIAL_MEMORY=64MB -sALLOW_MEMORY_GROWTH
        -sEXPORTED_FUNCTIONS=_main,_malloc,_free -sEXPORTED_RUNTIME_METHODS=callMain,ccall)
    # SDL's sound uses these without saying so.
    file(CONFIGURE OUTPUT needed.txt CONTENT [=[["$autoResumeAudioContext", "$dynCall"]]=])
    target_link_options(rumpus PRIVATE -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${CMAKE_CURRENT_BINARY_DIR}/needed.txt)
endif()
