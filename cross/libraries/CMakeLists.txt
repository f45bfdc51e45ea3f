# The game's libraries for another system, from Debian's sources in RUMPUS_SOURCES. They go to RUMPUS_PREFIX, where its
# CMake project finds them as it would a system's. Only the files that the game needs are compiled, and none of the
# libraries' own build systems is run: under Emscripten their probes alone take many minutes.
cmake_minimum_required(VERSION 3.21)
project(RumpusLibraries LANGUAGES C CXX)

set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${RUMPUS_PREFIX}/lib)
set(include ${RUMPUS_PREFIX}/include)
include_directories(${include} ${include}/SDL2)
# Lua and the tessellator take part in the simulation, so they must round as the game does.
add_compile_options(-O2 -DNDEBUG -ffp-contract=off -w)

# library(NAME PACKAGE [FILES glob...] [EXCEPT regex] [HEADERS glob...] [UNDER folder] [INCLUDES folder...]
#         [DEFINES definition...] [MODULE pkg-config-name [VERSION version] [FLAGS flag...] [LINKS flag...]])
# Paths start from the package's sources. HEADERS go to include, or UNDER it.
function(library name package)
    cmake_parse_arguments(PARSE_ARGV 2 "" "" "EXCEPT;UNDER;MODULE;VERSION" "FILES;HEADERS;INCLUDES;DEFINES;FLAGS;LINKS")
    foreach(paths _FILES _HEADERS _INCLUDES)
        list(TRANSFORM ${paths} PREPEND ${RUMPUS_SOURCES}/${package}/)
    endforeach()
    file(GLOB files ${_FILES})
    if(_EXCEPT)
        list(FILTER files EXCLUDE REGEX "/(${_EXCEPT})\\.c$")
    endif()
    add_library(${name} STATIC ${files})
    target_include_directories(${name} PRIVATE ${_INCLUDES})
    target_compile_definitions(${name} PRIVATE ${_DEFINES})
    if(_HEADERS)
        file(GLOB headers ${_HEADERS})
        file(COPY ${headers} DESTINATION ${include}/${_UNDER} PATTERN SDL_config.h EXCLUDE)
    endif()
    if(_MODULE)
        module(${_MODULE} "${_VERSION}" "${_FLAGS}" "${_LINKS}")
    endif()
endfunction()

function(module name version flags links)
    string(REPLACE ";" " " flags "-I${include};${flags}")
    string(REPLACE ";" " " links "-L${RUMPUS_PREFIX}/lib;${links}")
    file(CONFIGURE OUTPUT ${RUMPUS_PREFIX}/lib/pkgconfig/${name}.pc
        CONTENT "Name: ${name}\nDescription: for Rumpus\nVersion: ${version}\nCflags: ${flags}\nLibs: ${links}\n")
endfunction()

# Files and formulas.

library(z zlib FILES *.c EXCEPT "gz[a-z]+|infback" HEADERS zlib.h zconf.h MODULE zlib)
library(minizip minizip FILES unzip.c ioapi.c HEADERS unzip.h ioapi.h UNDER minizip DEFINES USE_FILE32API)
library(zstd libzstd FILES lib/common/*.c lib/compress/*.c lib/decompress/*.c HEADERS lib/zstd.h lib/zstd_errors.h
    DEFINES ZSTD_DISABLE_ASM ZSTD_NO_INLINE DYNAMIC_BMI2=0 ZSTD_TRACE=0)

set(json_inline inline)
set(json_have_long_long 1)
set(json_have_localeconv 0)
set(json_have_atomic_builtins 1)
set(json_have_sync_builtins 1)
configure_file(${RUMPUS_SOURCES}/jansson/src/jansson_config.h.in ${include}/jansson_config.h @ONLY)
file(CONFIGURE OUTPUT ${include}/jansson_private_config.h CONTENT "#define INITIAL_HASHTABLE_ORDER 3\n")
library(jansson jansson FILES src/*.c HEADERS src/jansson.h DEFINES HAVE_STDINT_H HAVE_UNISTD_H MODULE jansson)

file(CONFIGURE OUTPUT ${include}/lua5.4-deb-multiarch.h CONTENT "#define DEB_HOST_MULTIARCH \"none\"\n")
library(lua lua5.4 FILES src/*.c EXCEPT "luac?|linit|l(io|os|oad|db|coro|math|tab|utf8)lib" MODULE lua5.4
    HEADERS src/lua.h src/luaconf.h src/lualib.h src/lauxlib.h)

# With MinGW its header would take it for a DLL.
file(READ ${RUMPUS_SOURCES}/libglu/include/GL/glu.h header)
string(REPLACE "__declspec(dllimport)" extern header "${header}")
file(CONFIGURE OUTPUT ${include}/GL/glu.h CONTENT "${header}" @ONLY)
library(GLU libglu FILES src/libtess/*.c EXCEPT priorityq-heap INCLUDES src/include MODULE glu)

# cglm is only headers, which are the same on every system.
find_path(CGLM cglm/cglm.h PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(COPY ${CGLM}/cglm DESTINATION ${include})
module(cglm "" "" "")

# Pictures.

configure_file(${RUMPUS_SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt ${include}/pnglibconf.h COPYONLY)
library(png libpng1.6 FILES png*.c EXCEPT pngtest HEADERS png.h pngconf.h MODULE libpng)
library(gif giflib FILES ?gif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c HEADERS gif_lib.h)
library(webp libwebp FILES src/dec/*.c src/dsp/*.c src/utils/*.c INCLUDES .
    EXCEPT "[a-z_]*(enc|cost|ssim|_mips|_msa|_neon|bit_writer)[a-z_0-9]*" HEADERS src/webp/decode.h src/webp/types.h UNDER webp)

set(JPEG_LIB_VERSION 62)
set(LIBJPEG_TURBO_VERSION_NUMBER 2001000)
set(VERSION 2.1)
set(BITS_IN_JSAMPLE 8)
set(D_ARITH_CODING_SUPPORTED 1)
set(MEM_SRCDST_SUPPORTED 1)
set(INLINE inline)
set(SIZE_T __SIZEOF_SIZE_T__)
configure_file(${RUMPUS_SOURCES}/libjpeg-turbo/jconfig.h.in ${include}/jconfig.h)
configure_file(${RUMPUS_SOURCES}/libjpeg-turbo/jconfigint.h.in ${include}/jconfigint.h)
configure_file(${RUMPUS_SOURCES}/libjpeg-turbo/jversion.h.in ${include}/jversion.h)
library(jpeg libjpeg-turbo FILES j*.c HEADERS jpeglib.h jerror.h jmorecfg.h
    EXCEPT "j(c|d)colext|jdmrg(ext|565)|jdcol565|jstdhuff|jpegtran|jcstest|jcarith|j(c|d)(icc|trans)|jdata(src|dst)-tj")

# The window.

configure_file(SDL_config.h.in ${include}/SDL2/SDL_config.h COPYONLY)
set(sdl . atomic audio audio/dummy cpuinfo events file haptic joystick locale power render render/software sensor
    sensor/dummy stdlib thread timer video video/dummy)
if(WIN32)
    list(APPEND sdl audio/directsound audio/wasapi audio/winmm core/windows dynapi filesystem/windows haptic/windows
        hidapi joystick/hidapi joystick/virtual joystick/windows loadso/windows locale/windows misc misc/windows
        power/windows render/direct3d render/direct3d11 render/direct3d12 thread/windows timer/windows video/windows)
    set(sdl_files src/thread/generic/SDL_syscond.c src/main/windows/SDL_windows_main.c)
    set(sdl_links -lmingw32 -lSDL2 -lgdi32 -limm32 -lole32 -loleaut32 -lsetupapi -lshell32 -luuid -lversion -lwinmm)
else()
    list(APPEND sdl audio/emscripten haptic/dummy joystick/emscripten loadso/dummy locale/emscripten power/emscripten
        render/opengles2 thread/generic timer/unix video/emscripten)
    set(sdl_links -lSDL2)
endif()
list(TRANSFORM sdl REPLACE "(.+)" "src/\\1/*.c")
library(SDL2 libsdl2 FILES ${sdl} ${sdl_files} HEADERS include/*.h UNDER SDL2
    MODULE sdl2 VERSION 2.26 FLAGS -I${include}/SDL2 LINKS ${sdl_links})

# These draw only Inter, whose outlines are CFF and whose kerning needs HarfBuzz. The system draws all other text.

file(CONFIGURE OUTPUT ${include}/freetype_modules.h CONTENT [[
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
set(freetype base/ftbase base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm base/ftstroke base/ftsystem
    cff/cff gzip/ftgzip psaux/psaux pshinter/pshinter psnames/psnames sfnt/sfnt smooth/smooth)
list(TRANSFORM freetype REPLACE "(.+)" "src/\\1.c")
library(freetype freetype FILES ${freetype} INCLUDES include
    DEFINES FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB "FT_CONFIG_MODULES_H=<freetype_modules.h>")
library(harfbuzz harfbuzz FILES src/harfbuzz.cc INCLUDES ../freetype/include DEFINES HB_TINY HAVE_FREETYPE)
target_compile_options(harfbuzz PRIVATE -Os -fno-exceptions -fno-rtti -fno-threadsafe-statics)
library(SDL2_ttf libsdl2-ttf FILES SDL_ttf.c HEADERS SDL_ttf.h UNDER SDL2 INCLUDES ../freetype/include ../harfbuzz/src
    DEFINES TTF_USE_HARFBUZZ=1 MODULE SDL2_ttf VERSION 2.20 LINKS -lSDL2_ttf -lharfbuzz -lfreetype -lz)
