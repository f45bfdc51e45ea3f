set(here ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME package_layers COMMAND bash ${here}/layers.sh ${CMAKE_COMMAND} ${PROJECT_SOURCE_DIR})

if(PROJECT_IS_TOP_LEVEL AND UNIX AND NOT APPLE)
    get_directory_property(layers DIRECTORY ${PROJECT_SOURCE_DIR}/src DEFINITION RUMPUS_LAYERS)
    list(TRANSFORM layers REPLACE ".+" "$<TARGET_FILE:rumpus_\\0>")
    add_test(NAME package_no_call_cycles COMMAND bash ${here}/no_call_cycles.sh ${CMAKE_NM} ${layers})
    add_test(NAME package_manual
        COMMAND bash ${here}/manual.sh $<TARGET_FILE:rumpus> ${PROJECT_BINARY_DIR}/packaging/rumpus.6)
    add_test(NAME package_install COMMAND bash ${here}/install.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
    add_test(NAME package_embedded COMMAND bash ${here}/embedded.sh ${CMAKE_COMMAND} ${PROJECT_SOURCE_DIR})
    set_tests_properties(package_embedded PROPERTIES ENVIRONMENT "CC=${CMAKE_C_COMPILER};CMAKE_GENERATOR=${CMAKE_GENERATOR}")
endif()

find_program(UPDATE_MIME_DATABASE update-mime-database)
find_program(GIO gio)
if(UPDATE_MIME_DATABASE AND GIO)
    add_test(NAME package_mime COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/mime.sh)
endif()
