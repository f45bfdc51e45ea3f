# Sets `result` to the sources and headers of a layer. A part's folder has files of three: its art belongs to the render
# layer, its sound to the audio layer, and the rest to parts. Further arguments go to file(GLOB_RECURSE).
set(RUMPUS_PART_FILES_render "parts/[a-z_0-9]+/([a-z_0-9]+_)?art\\.[ch]")
set(RUMPUS_PART_FILES_audio "parts/[a-z_0-9]+/sound\\.[ch]")

function(rumpus_layer_files result root layer)
    file(GLOB_RECURSE files ${ARGN} ${root}/${layer}/*.[ch])
    list(FILTER files EXCLUDE REGEX "/(${RUMPUS_PART_FILES_render}|${RUMPUS_PART_FILES_audio})$")
    if(RUMPUS_PART_FILES_${layer})
        file(GLOB_RECURSE of_parts ${ARGN} ${root}/parts/*.[ch])
        list(FILTER of_parts INCLUDE REGEX "/${RUMPUS_PART_FILES_${layer}}$")
        list(APPEND files ${of_parts})
    endif()
    set(${result} ${files} PARENT_SCOPE)
endfunction()
