/* A Lua state with budgets of work and memory, and nothing in it but what is added. It has no metatables of the
 * script's own, no coroutines and no way to load code, and it compiles only text. */
#pragma once

#include "base/random.h"
#include "formulas/lua/translation.h"
#include "world/formulas.h"

#include <lauxlib.h>
#include <lua.h>

#define RP_WORK_BUDGET 5000000 /* Lua instructions, and what library calls count as */
#define RP_MEMORY_BUDGET_MB 32 /* allocated, whether or not it is freed again */

/* What is kept in Lua's registry. */
enum {
    RP_SLOT_BUILTINS = 16,   /* by global name */
    RP_SLOT_BUILTIN_BY_NAME, /* by full name: "math.sin" */
    RP_SLOT_NAME_OF_BUILTIN,
    RP_SLOT_OPERATORS, /* a list, for RP_PROLOGUE */
    RP_SLOT_HANDLES,   /* of objects, by key */
    RP_SLOT_FACTORIES, /* of the script's functions */
    RP_SLOT_FORMULAS,  /* compiled: by the entry of their text, or by the text */
    RP_SLOT_VARIABLES, /* their indices, by name */
    RP_SLOT_WATCHES,
    RP_SLOT_FORMULA_ENVIRONMENT,
    RP_SLOT_GLOBALS, /* the script's */
    RP_SLOTS_END
};

#define RP_HANDLE_TYPE "thing" /* the metatable of objects' handles, as messages name it */

typedef struct RpSandbox {
    lua_State *lua;
    int64_t work, bytes;   /* that are left */
    const char *exhausted; /* why nothing more may run; NULL until then */
    double last_tick, slow_seconds;
    RpRandom random;

    RpWorld *world;
    bool may_change;  /* the world: a script may, and a formula may not */
    bool met_gone;    /* something that was read has gone, or is not there yet */
    bool is_volatile; /* something that was read is more than a variable: chance, time or an object */
    uint64_t keys_read;
    RpInts found; /* scratch, here so that an error cannot leak it */
    RpMemory description;
    char printed[200];
} RpSandbox;

static inline RpSandbox *rp_sandbox(lua_State *lua) { return *(RpSandbox **)lua_getextraspace(lua); }
static inline int rp_push_slot(lua_State *lua, int slot) { return lua_rawgeti(lua, LUA_REGISTRYINDEX, slot); }

/* It must not move afterwards. */
void rp_sandbox_open(RpSandbox *sandbox, RpWorld *world);
void rp_sandbox_close(RpSandbox *sandbox);
/* Gives it both budgets afresh. */
void rp_sandbox_refill(RpSandbox *sandbox);
/* All use of Lua goes through here. `function` gets `context` as its argument. The error is Lua's: "script:3: ...". */
bool rp_sandbox_call(RpSandbox *sandbox, lua_CFunction function, void *context, RpError *error);

/* For functions that Lua calls. Each may raise an error. */
void rp_charge(lua_State *lua, int64_t work);
/* Refuses one that is too long, or holds a zero. */
void rp_push_text(lua_State *lua, const char *text, size_t length);
/* Compiles a chunk that starts with RP_PROLOGUE, runs it in the environment at `slot`, and pushes its result. */
void rp_run_chunk(lua_State *lua, const char *text, size_t length, const char *name, int slot);

/* Pops a value, and makes it known as "sin" or "math.sin". */
void rp_add_builtin(lua_State *lua, const char *name);
/* `functions` ends with a NULL name. `library` may be NULL. */
void rp_add_functions(lua_State *lua, const char *library, const luaL_Reg *functions);

/* One object always has the same handle, so that handles can be compared, and be keys. */
void rp_push_object(lua_State *lua, RpObject object);
/* NULL for any other value. */
const RpObject *rp_to_object(lua_State *lua, int index);
