rumpus_layer(library rumpus_formats)
target_include_directories(rumpus_library PUBLIC ${PROJECT_SOURCE_DIR}/include)

# librumpus.a: every layer that the public header needs, in one archive, with none of their headers in sight.
add_library(rumpus_core STATIC)
foreach(layer base physics world systems parts formats library)
    target_sources(rumpus_core PRIVATE $<TARGET_OBJECTS:rumpus_${layer}>)
endforeach()
set_target_properties(rumpus_core PROPERTIES
    OUTPUT_NAME rumpus ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LINKER_LANGUAGE C)
target_include_directories(rumpus_core INTERFACE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(rumpus_core INTERFACE ${JANSSON_LIBRARY} ${Iconv_LIBRARY} m Threads::Threads)
add_library(Rumpus::core ALIAS rumpus_core)
