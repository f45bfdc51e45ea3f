cmake_minimum_required(VERSION 3.21)
project(Rumpus VERSION 1.5.0 LANGUAGES C)

option(RUMPUS_GAME "Build the game and the tests; without them the library needs no SDL" ${PROJECT_IS_TOP_LEVEL})
option(RUMPUS_STRICT "Treat warnings as errors" OFF)
set(RUMPUS_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")
set(RUMPUS_SOURCES "" CACHE PATH "Of the libraries, in a build for Windows or the web: see cross/build.sh")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A fused multiply-add rounds differently, and the same input must give the same bits on every machine.
add_compile_options(-ffp-contract=off -fno-math-errno)
# Wide vectors are passed only to inlined functions, so their calling convention does not matter.
add_compile_options(-Wno-psabi)
if(EMSCRIPTEN)
    add_compile_options(-msimd128) # four lanes, exactly rounded like the others
endif()
if(RUMPUS_SANITIZE)
    add_compile_options(-fsanitize=${RUMPUS_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${RUMPUS_SANITIZE})
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(assets)
add_subdirectory(src)

if(RUMPUS_SOURCES)
    add_subdirectory(cross)
elseif(RUMPUS_GAME AND PROJECT_IS_TOP_LEVEL)
    add_subdirectory(packaging)
endif()

if(RUMPUS_GAME)
    include(CTest)
    if(BUILD_TESTING)
        add_subdirectory(tests)
    endif()
endif()
