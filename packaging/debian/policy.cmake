# Run by CPack on the staged files: adds to a .deb what Debian's policy asks for.
if(NOT CPACK_GENERATOR STREQUAL DEB)
    return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
set(doc ${share}/doc/rumpus)

file(READ ${doc}/LICENSE copyright)
file(GLOB licenses ${doc}/licenses/*)
foreach(license ${licenses})
    get_filename_component(name ${license} NAME_WE)
    file(READ ${license} text)
    string(APPEND copyright "\n\n======== ${name} ========\n\n${text}")
endforeach()
file(WRITE ${doc}/copyright "${copyright}")

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog "rumpus (${CPACK_PACKAGE_VERSION}) stable; urgency=medium\n\n"
    "  * Rumpus ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${now}\n")
execute_process(COMMAND gzip -9n ${doc}/changelog ${share}/man/man6/rumpus.6 COMMAND_ERROR_IS_FATAL ANY)

file(MAKE_DIRECTORY ${share}/lintian/overrides)
file(COPY_FILE ${CMAKE_CURRENT_LIST_DIR}/lintian-overrides ${share}/lintian/overrides/rumpus)
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
