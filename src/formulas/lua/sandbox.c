#include "formulas/lua/sandbox.h"

#include "base/os/clock.h"

#include <stdio.h>
#include <string.h>

#define INSTRUCTIONS_A_TICK 500
#define MAX_DEPTH 1000 /* of calls */
#define MEMORY_BUDGET ((int64_t)RP_MEMORY_BUDGET_MB << 20)

#define QUOTED(number) #number
#define TEXT_OF(macro) QUOTED(macro)

static const char no_work[] = "went past its budget of work, " TEXT_OF(RP_WORK_BUDGET) " instructions a step";
static const char no_memory[] = "went past its budget of memory, " TEXT_OF(RP_MEMORY_BUDGET_MB) " MB a step";
static const char too_deep[] = "went past its budget of " TEXT_OF(MAX_DEPTH) " calls within calls";

/* Past the budget it goes on for a while, so that the next tick can say on which line. */
static void *allocate(void *context, void *block, size_t old_size, size_t size) {
    RpSandbox *sandbox = context;
    if (!size) {
        free(block);
        return NULL;
    }
    size_t held = block ? old_size : 0;
    if (size > held) {
        sandbox->bytes -= size - held < (size_t)MEMORY_BUDGET ? (int64_t)(size - held) : 2 * MEMORY_BUDGET;
        if (sandbox->bytes < 0 && !sandbox->exhausted) sandbox->exhausted = no_memory;
        if (sandbox->bytes < -MEMORY_BUDGET) return NULL;
    }
    return realloc(block, size);
}

void rp_charge(lua_State *lua, int64_t work) {
    RpSandbox *sandbox = rp_sandbox(lua);
    sandbox->work -= work;
    if (sandbox->work < 0 && !sandbox->exhausted) sandbox->exhausted = no_work;
    if (!sandbox->exhausted) return;
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua, level, &frame) && lua_getinfo(lua, "Sl", &frame); level++) {
        if (frame.currentline <= 0) continue;
        lua_pushfstring(lua, "%s:%d: %s", frame.short_src, frame.currentline, sandbox->exhausted);
        lua_error(lua);
    }
    lua_pushstring(lua, sandbox->exhausted);
    lua_error(lua);
}

/* Keys that are chosen to collide make one look-up as slow as thousands, which no count of instructions shows. Only
 * ticks hundreds of times slower than usual count, and none for much, so that a busy machine never adds up to this. */
static bool is_stalling(RpSandbox *sandbox) {
    const double slow_tick = 0.001, most_counted = 0.01, most_seconds = 2;
    double now = rp_clock_seconds(), taken = now - sandbox->last_tick;
    if (sandbox->last_tick > 0 && taken > slow_tick) sandbox->slow_seconds += fmin(taken, most_counted);
    sandbox->last_tick = now;
    return sandbox->slow_seconds > most_seconds;
}

static void tick(lua_State *lua, lua_Debug *event) {
    (void)event;
    RpSandbox *sandbox = rp_sandbox(lua);
    lua_Debug frame;
    if (lua_getstack(lua, MAX_DEPTH, &frame)) sandbox->exhausted = too_deep;
    if (is_stalling(sandbox)) sandbox->exhausted = no_work;
    rp_charge(lua, INSTRUCTIONS_A_TICK);
}

void rp_sandbox_refill(RpSandbox *sandbox) {
    sandbox->work = RP_WORK_BUDGET;
    sandbox->bytes = MEMORY_BUDGET;
    sandbox->exhausted = NULL;
    sandbox->last_tick = sandbox->slow_seconds = 0;
    lua_sethook(sandbox->lua, tick, LUA_MASKCOUNT, INSTRUCTIONS_A_TICK);
}

bool rp_sandbox_call(RpSandbox *sandbox, lua_CFunction function, void *context, RpError *error) {
    lua_State *lua = sandbox->lua;
    if (sandbox->exhausted) return rp_fail(error, "%s", sandbox->exhausted);
    lua_pushcfunction(lua, function);
    lua_pushlightuserdata(lua, context);
    if (lua_pcall(lua, 1, 0, 0) == LUA_OK) return !sandbox->exhausted || rp_fail(error, "%s", sandbox->exhausted);
    const char *message = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "raised an error that is no text";
    rp_fail(error, "%s", sandbox->exhausted && !strstr(message, sandbox->exhausted) ? sandbox->exhausted : message);
    lua_pop(lua, 1);
    return false;
}

static int make_slots(lua_State *lua) {
    for (int slot = RP_SLOT_BUILTINS; slot < RP_SLOTS_END; slot++) {
        lua_newtable(lua);
        lua_rawseti(lua, LUA_REGISTRYINDEX, slot);
    }
    rp_push_slot(lua, RP_SLOT_HANDLES);
    lua_newtable(lua);
    lua_pushliteral(lua, "v");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    return 0;
}

void rp_sandbox_open(RpSandbox *sandbox, RpWorld *world) {
    *sandbox = (RpSandbox){.bytes = MEMORY_BUDGET, .world = world};
    sandbox->lua = lua_newstate(allocate, sandbox);
    if (!sandbox->lua) abort(); /* as in base/memory.h */
    *(RpSandbox **)lua_getextraspace(sandbox->lua) = sandbox;
    rp_sandbox_refill(sandbox);
    rp_sandbox_call(sandbox, make_slots, NULL, &(RpError){0});
}

void rp_sandbox_close(RpSandbox *sandbox) {
    lua_close(sandbox->lua);
    rp_array_free(&sandbox->found);
    rp_memory_free(&sandbox->description);
}

void rp_push_text(lua_State *lua, const char *text, size_t length) {
    if (length > RP_MAX_STRING) luaL_error(lua, "went past its budget of %d bytes for one text", RP_MAX_STRING);
    if (memchr(text, 0, length)) luaL_error(lua, "a text cannot hold a zero byte");
    rp_charge(lua, 4 + (int64_t)length / 8);
    lua_pushlstring(lua, text, length);
}

void rp_run_chunk(lua_State *lua, const char *text, size_t length, const char *name, int slot) {
    enum { OPERATORS = 4 };
    luaL_checkstack(lua, OPERATORS + 2, NULL);
    if (luaL_loadbufferx(lua, text, length, name, "t") != LUA_OK) lua_error(lua);
    rp_push_slot(lua, slot);
    lua_setupvalue(lua, -2, 1);
    rp_push_slot(lua, RP_SLOT_OPERATORS);
    for (int i = 1; i <= OPERATORS; i++) lua_rawgeti(lua, -i, i);
    lua_remove(lua, -OPERATORS - 1);
    lua_call(lua, OPERATORS, 1);
}

/* Pushes the table of a library's members. Scripts see it through a userdata, so that they cannot change it. */
static void push_members(lua_State *lua, const char *library) {
    rp_push_slot(lua, RP_SLOT_BUILTINS);
    if (lua_getfield(lua, -1, library) == LUA_TNIL) {
        lua_newuserdatauv(lua, 0, 0);
        lua_newtable(lua);
        lua_newtable(lua);
        lua_setfield(lua, -2, "__index");
        lua_pushliteral(lua, "library");
        lua_setfield(lua, -2, "__name");
        lua_setmetatable(lua, -2);
        lua_copy(lua, -1, -2);
        rp_add_builtin(lua, library);
    }
    luaL_getmetafield(lua, -1, "__index");
    lua_replace(lua, -3);
    lua_pop(lua, 1);
}

void rp_add_builtin(lua_State *lua, const char *name) {
    int value = lua_gettop(lua);
    const char *dot = strchr(name, '.');
    if (dot)
        push_members(lua, lua_pushlstring(lua, name, (size_t)(dot - name)));
    else
        rp_push_slot(lua, RP_SLOT_BUILTINS);
    lua_pushvalue(lua, value);
    lua_setfield(lua, -2, dot ? dot + 1 : name);

    rp_push_slot(lua, RP_SLOT_BUILTIN_BY_NAME);
    lua_pushvalue(lua, value);
    lua_setfield(lua, -2, name);
    rp_push_slot(lua, RP_SLOT_NAME_OF_BUILTIN);
    lua_pushvalue(lua, value);
    lua_pushstring(lua, name);
    lua_rawset(lua, -3);
    lua_settop(lua, value - 1);
}

void rp_add_functions(lua_State *lua, const char *library, const luaL_Reg *functions) {
    for (; functions->name; functions++) {
        char name[48];
        snprintf(name, sizeof name, "%s%s%s", library ? library : "", library ? "." : "", functions->name);
        lua_pushcfunction(lua, functions->func);
        rp_add_builtin(lua, name);
    }
}

void rp_push_object(lua_State *lua, RpObject object) {
    rp_push_slot(lua, RP_SLOT_HANDLES);
    if (lua_rawgeti(lua, -1, rp_object_key(object)) == LUA_TNIL) {
        lua_pop(lua, 1);
        *(RpObject *)lua_newuserdatauv(lua, sizeof object, 0) = object;
        luaL_setmetatable(lua, RP_HANDLE_TYPE);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, rp_object_key(object));
    }
    lua_remove(lua, -2);
}

/* No other userdata that a script can hold has any size. */
const RpObject *rp_to_object(lua_State *lua, int index) {
    return lua_type(lua, index) == LUA_TUSERDATA && lua_rawlen(lua, index) ? lua_touserdata(lua, index) : NULL;
}
