/* As much of Lua's own library as is safe, charged for, and the same on every system. */
#pragma once

#include "formulas/lua/sandbox.h"

/* Also makes the operators that translations use. */
void rp_open_library(lua_State *lua);
/* math's functions are also globals. */
void rp_open_mathematics(lua_State *lua);
