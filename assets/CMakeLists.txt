# Builds every file in the folders here into rumpus_assets, which base/assets.h reads. The assembler's .incbin takes
# them in, as it is far quicker than compiling them as arrays.
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*)
list(FILTER names EXCLUDE REGEX "(^CMakeLists\\.txt|/\\.[^/]*|~)$")

set(blobs "")
set(rows "")
set(index 0)
foreach(name ${names})
    set(file ${CMAKE_CURRENT_SOURCE_DIR}/${name})
    file(SIZE ${file} size)
    string(APPEND blobs "EMBED(rp_asset_${index}, \"${file}\")\n")
    string(APPEND rows "    {\"${name}\", rp_asset_${index}, ${size}},\n")
    math(EXPR index "${index} + 1")
endforeach()
configure_file(${PROJECT_SOURCE_DIR}/src/base/asset_table.c.in asset_table.c @ONLY)

list(TRANSFORM names PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE files)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files}) # the table holds their sizes
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/asset_table.c PROPERTIES OBJECT_DEPENDS "${files}")
add_library(rumpus_assets STATIC ${CMAKE_CURRENT_BINARY_DIR}/asset_table.c)
target_compile_options(rumpus_assets PRIVATE -fno-lto) # which would part the table from the labels that it uses
target_include_directories(rumpus_assets PRIVATE ${PROJECT_SOURCE_DIR}/src)
