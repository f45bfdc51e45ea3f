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
target_link_libraries(rumpus_core INTERFACE ${JANSSON_LIBRARY} m Threads::Threads)

# Takes in the members of a library that pass `list(FILTER ... ARGN)`, where that is an archive; else links to it.
function(rumpus_core_holds library)
    if(NOT library MATCHES "\\.a$")
        target_link_libraries(rumpus_core INTERFACE ${library})
        return()
    endif()
    get_filename_component(name ${library} NAME_WE)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${name})
    file(MAKE_DIRECTORY ${folder})
    execute_process(COMMAND ${CMAKE_AR} x ${library} WORKING_DIRECTORY ${folder} COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${library})
    file(GLOB objects ${folder}/*.o ${folder}/*.obj)
    list(FILTER objects ${ARGN})
    target_sources(rumpus_core PRIVATE ${objects})
endfunction()

# Lua, without the libraries by which it reaches the system; and of GLU, the tessellator.
rumpus_core_holds(${LUA_LIBRARY} EXCLUDE REGEX "/(linit|liolib|loslib|loadlib|ldblib)\\.[^/]*$")
rumpus_core_holds(${GLU_LIBRARY} INCLUDE
    REGEX "[/_](dict|geom|memalloc|mesh|normal|priorityq|render|sweep|tess|tessmono)\\.[^/]*$")
foreach(library PNG JPEG GIF WEBP MINIZIP ZLIB)
    rumpus_core_holds(${${library}_LIBRARY} INCLUDE REGEX ".")
endforeach()
add_library(Rumpus::core ALIAS rumpus_core)
