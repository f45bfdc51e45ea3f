#include "formulas/lua/tables.h"

#include "base/sort.h"

#include <string.h>

lua_Integer rp_table_length(lua_State *lua, int table) {
    lua_Integer present = 0, absent = 1;
    int probes = 0;
    for (bool doubles = true; absent - present > 1 || doubles; probes++) {
        lua_Integer probe = doubles ? absent : present + (absent - present) / 2;
        bool is_there = lua_rawgeti(lua, table, probe) != LUA_TNIL;
        lua_pop(lua, 1);
        *(is_there ? &present : &absent) = probe;
        doubles &= is_there && probe < INT32_MAX;
        if (doubles) absent *= 2;
    }
    rp_charge(lua, probes);
    return present;
}

typedef struct Key {
    enum { NUMBER, TEXT, BOOLEAN, OBJECT } type;
    int place; /* in the list that is being sorted */
    double number;
    int64_t integer;
    const char *text;
} Key;

static Key key_at(lua_State *lua, int index) {
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER: {
        double number = lua_tonumber(lua, index);
        /* Large integers that round to one float are told apart, and come before the float that none of them is. */
        int64_t beyond = number > 0 ? INT64_MAX : INT64_MIN;
        return (Key){NUMBER, .number = number,
                     .integer = lua_isinteger(lua, index) ? lua_tointeger(lua, index) : beyond,
                     .text = lua_isinteger(lua, index) ? NULL : ""};
    }
    case LUA_TSTRING:
        rp_charge(lua, (int64_t)lua_rawlen(lua, index) / 16);
        return (Key){TEXT, .text = lua_tostring(lua, index)};
    case LUA_TBOOLEAN: return (Key){BOOLEAN, .integer = lua_toboolean(lua, index)};
    default:
        if (!rp_to_object(lua, index))
            luaL_error(lua, "a table whose key is a %s has no order, so it cannot be gone through or kept",
                       luaL_typename(lua, index));
        return (Key){OBJECT, .integer = rp_object_key(*rp_to_object(lua, index))};
    }
}

/* No two keys of a table are equal, so any sort gives the same order. */
static int compare(const void *first, const void *second) {
    const Key *a = first, *b = second;
    if (a->type != b->type) return a->type < b->type ? -1 : 1;
    if (a->number != b->number) return a->number < b->number ? -1 : 1;
    if (a->integer != b->integer) return a->integer < b->integer ? -1 : 1;
    return a->text && b->text ? strcmp(a->text, b->text) : !b->text - !a->text;
}

int rp_push_sorted_keys(lua_State *lua, int table) {
    table = lua_absindex(lua, table);
    int count = 0;
    bool is_sorted = true;
    Key last = {0};
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, table);) {
        Key key = key_at(lua, -2);
        is_sorted &= !count || compare(&last, &key) < 0;
        last = key;
        lua_copy(lua, -2, -1);
        lua_rawseti(lua, -3, ++count);
    }
    rp_charge(lua, 8 + 8 * (int64_t)count);
    if (is_sorted) return count;

    /* Whether this is needed depends on Lua's own order, so it is not charged for. */
    int64_t work = rp_sandbox(lua)->work;
    rp_sandbox(lua)->work = INT64_MAX;
    Key *keys = lua_newuserdatauv(lua, (size_t)count * sizeof *keys, 0);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(lua, -2, i + 1);
        keys[i] = key_at(lua, -1);
        keys[i].place = i + 1;
        lua_pop(lua, 1);
    }
    rp_sandbox(lua)->work = work;
    rp_sort(keys, count, sizeof *keys, compare);
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(lua, -3, keys[i].place);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_replace(lua, -3);
    lua_pop(lua, 1);
    return count;
}

/* Its upvalues are the table, its keys, and how many of those have been given. */
static int next_pair(lua_State *lua) {
    for (lua_Integer at = lua_tointeger(lua, lua_upvalueindex(3)) + 1;; at++) {
        lua_settop(lua, 0);
        rp_charge(lua, 2);
        if (lua_rawgeti(lua, lua_upvalueindex(2), at) == LUA_TNIL) return 1;
        lua_pushinteger(lua, at);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushvalue(lua, 1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) return 2;
    }
}

static int pairs(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    rp_push_sorted_keys(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_pair, 3);
    return 1;
}

static int next(lua_State *lua) {
    enum { TABLE = 1, AFTER, LEAST };
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, AFTER);
    lua_pushnil(lua);
    Key after = lua_isnil(lua, AFTER) ? (Key){0} : key_at(lua, AFTER), least = {0};
    for (lua_pushnil(lua); lua_next(lua, TABLE); lua_pop(lua, 1)) {
        Key key = key_at(lua, -2);
        rp_charge(lua, 4);
        if (!lua_isnil(lua, AFTER) && compare(&key, &after) <= 0) continue;
        if (!lua_isnil(lua, LEAST) && compare(&key, &least) >= 0) continue;
        least = key;
        lua_copy(lua, -2, LEAST);
    }
    if (lua_isnil(lua, LEAST)) return 1;
    lua_pushvalue(lua, LEAST);
    lua_rawget(lua, TABLE);
    return 2;
}

static lua_Integer length_of_first(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    return rp_table_length(lua, 1);
}

static void move_item(lua_State *lua, int from_table, lua_Integer from, int to_table, lua_Integer to) {
    rp_charge(lua, 1);
    lua_rawgeti(lua, from_table, from);
    lua_rawseti(lua, to_table, to);
}

static int insert(lua_State *lua) {
    lua_Integer end = length_of_first(lua) + 1, at = lua_gettop(lua) > 2 ? luaL_checkinteger(lua, 2) : end;
    luaL_checkany(lua, 2);
    luaL_argcheck(lua, at >= 1 && at <= end, 2, "position out of bounds");
    for (; end > at; end--) move_item(lua, 1, end - 1, 1, end);
    lua_rawseti(lua, 1, at);
    return 0;
}

static int take_out(lua_State *lua) {
    lua_Integer length = length_of_first(lua), at = luaL_optinteger(lua, 2, length);
    luaL_argcheck(lua, at == length || (at >= 1 && at <= length + 1), 2, "position out of bounds");
    lua_rawgeti(lua, 1, at);
    for (; at < length; at++) move_item(lua, 1, at + 1, 1, at);
    lua_pushnil(lua);
    lua_rawseti(lua, 1, at);
    return 1;
}

static int unpack(lua_State *lua) {
    enum { MOST = 250 };
    lua_Integer length = length_of_first(lua), first = luaL_optinteger(lua, 2, 1),
                last = luaL_optinteger(lua, 3, length);
    if (first > last) return 0;
    if ((lua_Unsigned)last - (lua_Unsigned)first >= MOST) luaL_error(lua, "cannot unpack more than %d values", MOST);
    int count = (int)(last - first) + 1;
    luaL_checkstack(lua, count, NULL);
    rp_charge(lua, count);
    for (int i = 0; i < count; i++) lua_rawgeti(lua, 1, first + i);
    return count;
}

enum { LIST = 1, ORDER, SPARE };

static bool comes_before(lua_State *lua, lua_Integer in_list, lua_Integer in_spare) {
    bool has_order = !lua_isnil(lua, ORDER);
    rp_charge(lua, 4);
    lua_pushvalue(lua, ORDER);
    lua_rawgeti(lua, LIST, in_list);
    lua_rawgeti(lua, SPARE, in_spare);
    if (has_order) lua_call(lua, 2, 1);
    bool before = has_order ? lua_toboolean(lua, -1) : lua_compare(lua, -2, -1, LUA_OPLT);
    lua_settop(lua, SPARE);
    return before;
}

/* Stable, where Lua's own takes its pivots from the clock. */
static void merge_sort(lua_State *lua, lua_Integer first, lua_Integer end) {
    if (end - first < 2) return;
    lua_Integer middle = first + (end - first) / 2, right = middle;
    merge_sort(lua, first, middle);
    merge_sort(lua, middle, end);
    for (lua_Integer i = first; i < middle; i++) move_item(lua, LIST, i, SPARE, i - first + 1);
    for (lua_Integer left = 1, to = first; left <= middle - first; to++) {
        if (right < end && comes_before(lua, right, left))
            move_item(lua, LIST, right++, LIST, to);
        else
            move_item(lua, SPARE, left++, LIST, to);
    }
}

static int sort(lua_State *lua) {
    lua_Integer length = length_of_first(lua);
    lua_settop(lua, ORDER);
    lua_newtable(lua);
    merge_sort(lua, 1, length + 1);
    return 0;
}

void rp_open_tables(lua_State *lua) {
    rp_add_functions(lua, NULL, (const luaL_Reg[]){{"pairs", pairs}, {"next", next}, {0}});
    rp_add_functions(
        lua, "table",
        (const luaL_Reg[]){{"insert", insert}, {"remove", take_out}, {"unpack", unpack}, {"sort", sort}, {0}});
}
