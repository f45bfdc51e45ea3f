pkg_check_modules(JANSSON REQUIRED jansson)
# Linked in where it can be, so that the game needs no shared library but SDL's.
find_library(JANSSON_LIBRARY NAMES libjansson.a jansson HINTS ${JANSSON_LIBRARY_DIRS} REQUIRED)
find_package(Iconv REQUIRED) # part of the C library on Linux

rumpus_layer(formats rumpus_formulas ${JANSSON_LIBRARY} Iconv::Iconv)
target_include_directories(rumpus_formats SYSTEM PUBLIC ${JANSSON_INCLUDE_DIRS})
