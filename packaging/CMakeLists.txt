# What `cmake --install` and CPack give. It needs only the `rumpus` target to have been built.
set(CMAKE_INSTALL_DOCDIR share/doc/rumpus CACHE PATH "The manual and the licences")
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS rumpus)

string(TIMESTAMP MANUAL_DATE %Y-%m-%d UTC)
configure_file(rumpus.6.in rumpus.6 @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/rumpus.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE TYPE DOC)
install(DIRECTORY ../docs licenses TYPE DOC PATTERN "*.gif" EXCLUDE) # which only the README shows
install(FILES ../assets/fonts/LICENSE.txt DESTINATION ${CMAKE_INSTALL_DOCDIR}/licenses RENAME Inter.txt)

if(UNIX AND NOT APPLE)
    install(FILES rumpus.desktop DESTINATION ${data}/applications)
    install(FILES rumpus.xml DESTINATION ${data}/mime/packages)
    install(FILES icons/rumpus.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
    file(GLOB icons CONFIGURE_DEPENDS icons/*.png)
    foreach(icon ${icons})
        get_filename_component(side ${icon} NAME_WE)
        install(FILES ${icon} DESTINATION ${data}/icons/hicolor/${side}x${side}/apps RENAME rumpus.png)
    endforeach()
endif()

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
find_program(FILE_PROGRAM file)
if(DPKG_SHLIBDEPS AND FILE_PROGRAM AND NOT CMAKE_CROSSCOMPILING)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME rumpus)
set(CPACK_PACKAGE_VENDOR "The Rumpus authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "physics sandbox game")
set(CPACK_PACKAGE_DESCRIPTION "\
Fling a ragdoll at towers, herd flocking letters with magnets, bank shots
round a maze, walk a spaceman past a fire, or build anything from those parts.
One deterministic core runs it all, so any moment can be rewound, measured and
replayed, and its numbers agree with the textbook.")
string(TOLOWER rumpus-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "^${PROJECT_SOURCE_DIR}/build" "^${PROJECT_BINARY_DIR}/")

# Debian demands an address, and the project has none: .invalid is reserved for saying so.
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Rumpus authors <rumpus@rumpus.invalid>" CACHE STRING "Of the .deb")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS hicolor-icon-theme)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian/policy.cmake)
include(CPack)
