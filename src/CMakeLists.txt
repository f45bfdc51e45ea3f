# Each layer may use only those before it.
set(RUMPUS_LAYERS base physics world systems parts formulas formats library particles audio render ui play editor scenes app platform)

set(RUMPUS_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wstrict-prototypes
    -Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wwrite-strings $<$<BOOL:${RUMPUS_STRICT}>:-Werror>)

# base/os and platform have a folder for each kind of system, and only one of them is built.
if(WIN32)
    set(RUMPUS_OTHER_SYSTEMS "posix|web")
elseif(EMSCRIPTEN)
    set(RUMPUS_OTHER_SYSTEMS "posix|windows")
else()
    set(RUMPUS_OTHER_SYSTEMS "windows|web")
endif()

if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL GNU)
    # This gcc checks formats against Microsoft's printf, though it links a standard one, and warns of its own isnan.
    list(APPEND RUMPUS_WARNINGS -Wformat=0 -Wno-float-conversion)
    # It also spills AVX registers as if Windows aligned the stack for them.
    add_compile_options(-Wa,-muse-unaligned-vector-move)
endif()

include(layer_files.cmake)

# Makes the static library rumpus_NAME from a layer's files, and fails its build on what check_layer.cmake forbids.
function(rumpus_layer name)
    rumpus_layer_files(files ${PROJECT_SOURCE_DIR}/src ${name} CONFIGURE_DEPENDS)
    set(checked ${CMAKE_CURRENT_BINARY_DIR}/includes.checked)
    string(JOIN "," layers ${RUMPUS_LAYERS})
    add_custom_command(OUTPUT ${checked} DEPENDS ${files} ${PROJECT_SOURCE_DIR}/src/check_layer.cmake
        COMMENT "Checking the includes of ${name}" VERBATIM
        COMMAND ${CMAKE_COMMAND} -DLAYER=${name} -DLAYERS=${layers} -P ${PROJECT_SOURCE_DIR}/src/check_layer.cmake
        COMMAND ${CMAKE_COMMAND} -E touch ${checked})
    list(FILTER files EXCLUDE REGEX "/main\\.c$|/(os|platform)/(${RUMPUS_OTHER_SYSTEMS})/[^/]*$")
    add_library(rumpus_${name} STATIC ${files} ${checked})
    target_include_directories(rumpus_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_compile_options(rumpus_${name} PRIVATE ${RUMPUS_WARNINGS})
    target_link_libraries(rumpus_${name} PUBLIC ${ARGN})
endfunction()

# Builds these for AVX2 where the target may have it. The program checks the processor before it calls them.
function(rumpus_avx2_sources)
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
        set(options -mavx2)
        if(RUMPUS_SANITIZE MATCHES address)
            # Marking the scope of every inlined vector takes a third of their time. baseline.c, the same code, has it.
            list(APPEND options -fno-sanitize-address-use-after-scope)
        endif()
        set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS "${options}")
    endif()
endfunction()

set(built_layers ${RUMPUS_LAYERS})
if(NOT RUMPUS_GAME)
    list(REMOVE_ITEM built_layers particles audio render ui play editor scenes app platform)
endif()
foreach(layer ${built_layers})
    add_subdirectory(${layer})
endforeach()
