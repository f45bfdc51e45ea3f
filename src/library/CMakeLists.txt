rumpus_layer(library rumpus_formats)
target_include_directories(rumpus_library PUBLIC ${PROJECT_SOURCE_DIR}/include)

# librumpus.a: every layer that the public header needs, in one archive, with none of their headers in sight.
add_library(rumpus_core STATIC)
foreach(layer base physics world systems parts formulas formats library)
    target_sources(rumpus_core PRIVATE $<TARGET_OBJECTS:rumpus_${layer}>)
endforeach()
set_target_properties(rumpus_core PROPERTIES
    OUTPUT_NAME rumpus ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LINKER_LANGUAGE C)
target_include_directories(rumpus_core INTERFACE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(rumpus_core INTERFACE ${JANSSON_LIBRARY} ${Iconv_LIBRARY} m Threads::Threads)

# It holds Lua too, where that is an archive, but none of the libraries by which Lua reaches the system.
if(LUA_LIBRARY MATCHES "\\.a$")
    set(lua_folder ${CMAKE_CURRENT_BINARY_DIR}/lua)
    file(MAKE_DIRECTORY ${lua_folder})
    execute_process(COMMAND ${CMAKE_AR} x ${LUA_LIBRARY} WORKING_DIRECTORY ${lua_folder} COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${LUA_LIBRARY})
    file(GLOB lua_objects ${lua_folder}/*.o)
    list(FILTER lua_objects EXCLUDE REGEX "/(linit|liolib|loslib|loadlib|ldblib)\\.[^/]*$")
    target_sources(rumpus_core PRIVATE ${lua_objects})
else()
    target_link_libraries(rumpus_core INTERFACE ${LUA_LIBRARY})
endif()
add_library(Rumpus::core ALIAS rumpus_core)
