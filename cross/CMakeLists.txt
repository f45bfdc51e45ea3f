# What `cmake --install` gives for Windows or the web: a folder that is ready to hand out.
install(FILES ../LICENSE DESTINATION licenses RENAME Rumpus.txt)
install(DIRECTORY ../packaging/licenses DESTINATION .)
install(FILES ../assets/fonts/LICENSE.txt DESTINATION licenses RENAME Inter.txt)

# Of what is built in only here.
function(install_license name file)
    install(FILES ${file} DESTINATION licenses RENAME ${name}.txt)
endfunction()
install_license(SDL ${RUMPUS_SOURCES}/libsdl2/LICENSE.txt)
install_license(SDL_ttf ${RUMPUS_SOURCES}/libsdl2-ttf/LICENSE.txt)
install_license(HarfBuzz ${RUMPUS_SOURCES}/harfbuzz/COPYING)
install_license(FreeType ${RUMPUS_SOURCES}/freetype/docs/FTL.TXT)
file(CONFIGURE OUTPUT credit.txt CONTENT "Rumpus is based in part on the work of the FreeType Team.\n")
install_license(FreeType-credit ${CMAKE_CURRENT_BINARY_DIR}/credit.txt)

if(WIN32)
    install_license(HIDAPI ${RUMPUS_SOURCES}/libsdl2/src/hidapi/LICENSE-orig.txt)
    install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licenses RENAME MinGW-w64.txt)
    install(TARGETS rumpus rumpus_console DESTINATION .)
    install(FILES ../README.md ../CHANGELOG.md DESTINATION .)
    install(DIRECTORY ../docs DESTINATION . PATTERN "*.gif" EXCLUDE)
    install(CODE "execute_process(COMMAND \"${CMAKE_COMMAND}\" -E tar cf rumpus-${PROJECT_VERSION}-windows-x86_64.zip
        --format=zip rumpus.exe rumpus.com README.md CHANGELOG.md docs licenses
        WORKING_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}\" COMMAND_ERROR_IS_FATAL ANY)")
else()
    install_license(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
    install(FILES /usr/share/doc/emscripten/copyright DESTINATION licenses RENAME Emscripten.txt)
    install(FILES ../packaging/icons/rumpus.svg DESTINATION .)
    install(CODE "set(ROOT \"${PROJECT_SOURCE_DIR}\")\nset(BUILT \"${PROJECT_BINARY_DIR}\")")
    install(SCRIPT web_page.cmake)
endif()
