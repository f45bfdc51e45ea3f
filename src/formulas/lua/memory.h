/* Turns Lua's values into plain data and back, with their sharing and their cycles. A function is kept as its place in
 * the script and the locals that it holds, so the script's top level never has to run twice. Both raise errors. */
#pragma once

#include "formulas/lua/sandbox.h"

/* Replaces `memory` with the table at `index` and all that it reaches. With no `script`, a function is an error. */
void rp_memory_keep(lua_State *lua, int index, const RpTranslation *script, RpMemory *memory);
/* Makes new globals from it. It may have come from a file, so only its layout is trusted. */
void rp_memory_restore(lua_State *lua, const RpMemory *memory, const RpTranslation *script);
