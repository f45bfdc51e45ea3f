pkg_search_module(LUA REQUIRED lua5.4 lua-5.4 lua54 lua>=5.4)
# Linked in where it can be, so that the game needs no shared library but SDL's.
find_library(LUA_LIBRARY NAMES liblua5.4.a liblua.a lua5.4 lua HINTS ${LUA_LIBRARY_DIRS} REQUIRED)

rumpus_layer(formulas rumpus_parts ${LUA_LIBRARY})
target_include_directories(rumpus_formulas SYSTEM PRIVATE ${LUA_INCLUDE_DIRS})
