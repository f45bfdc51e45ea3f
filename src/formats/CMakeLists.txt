pkg_check_modules(JANSSON REQUIRED jansson)
# Linked in where it can be, so that the game needs no shared library but SDL's.
find_library(JANSSON_LIBRARY NAMES libjansson.a jansson HINTS ${JANSSON_LIBRARY_DIRS} REQUIRED)
pkg_check_modules(CODECS REQUIRED libpng zlib)
find_library(PNG_LIBRARY NAMES libpng.a png HINTS ${CODECS_LIBRARY_DIRS} REQUIRED)
find_path(PNG_INCLUDE_DIR png.h REQUIRED)
find_library(ZLIB_LIBRARY NAMES libz.a z HINTS ${CODECS_LIBRARY_DIRS} REQUIRED)
find_library(JPEG_LIBRARY NAMES libjpeg.a jpeg HINTS ${CODECS_LIBRARY_DIRS} REQUIRED) # libjpeg-turbo
find_path(JPEG_INCLUDE_DIR jpeglib.h REQUIRED)
find_library(GIF_LIBRARY NAMES libgif.a gif HINTS ${CODECS_LIBRARY_DIRS} REQUIRED)
find_path(GIF_INCLUDE_DIR gif_lib.h REQUIRED)
find_library(WEBP_LIBRARY NAMES libwebp.a webp HINTS ${CODECS_LIBRARY_DIRS} REQUIRED)
find_path(WEBP_INCLUDE_DIR webp/decode.h REQUIRED)
find_library(MINIZIP_LIBRARY NAMES libminizip.a minizip HINTS ${CODECS_LIBRARY_DIRS} REQUIRED)
find_path(MINIZIP_INCLUDE_DIR minizip/unzip.h REQUIRED)

rumpus_layer(formats rumpus_formulas ${JANSSON_LIBRARY} ${PNG_LIBRARY} ${JPEG_LIBRARY} ${GIF_LIBRARY}
    ${WEBP_LIBRARY} ${MINIZIP_LIBRARY} ${ZLIB_LIBRARY} m)
target_include_directories(rumpus_formats SYSTEM PUBLIC ${JANSSON_INCLUDE_DIRS} ${PNG_INCLUDE_DIR} ${JPEG_INCLUDE_DIR}
    ${GIF_INCLUDE_DIR} ${WEBP_INCLUDE_DIR} ${MINIZIP_INCLUDE_DIR})
