/* Lua's tables, with an order and a length that depend on what they hold and on nothing else. */
#pragma once

#include "formulas/lua/sandbox.h"

/* Adds pairs, next and the table library. */
void rp_open_tables(lua_State *lua);

/* A border, as Lua defines it. */
lua_Integer rp_table_length(lua_State *lua, int table);
/* Pushes a list of its keys, and returns how many: numbers, texts, false, true, then objects, each in rising order. */
int rp_push_sorted_keys(lua_State *lua, int table);
