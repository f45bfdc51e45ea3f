/* The world as Lua sees it. */
#pragma once

#include "formulas/lua/sandbox.h"

/* Gives handles their fields, and adds `key` and `world`. */
void rp_open_objects(lua_State *lua);
/* Adds the functions that search the world, and those that change it. */
void rp_open_actions(lua_State *lua);

/* Raises an error for any other value. */
RpObject rp_check_object(lua_State *lua, int index);
/* Raises one in a formula. */
void rp_require_script(lua_State *lua);
/* Itself, or a part's first. Nothing for a joint. */
RpBodyId rp_body_of(RpSandbox *sandbox, RpObject object);
/* NaN if it has gone, or is nowhere. */
RpPoint rp_position_of(RpSandbox *sandbox, RpObject object);
/* Adds the name of each of its fields, and a zero after each. */
void rp_list_fields(RpSandbox *sandbox, RpObject object, RpBytes *names);
