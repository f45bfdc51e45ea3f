#include "formulas/lua/library.h"

#include "base/power.h"
#include "formulas/lua/tables.h"
#include "world/names.h"

#include <inttypes.h>
#include <lualib.h>
#include <stdio.h>
#include <string.h>

/* Texts. */

static void push_number_text(lua_State *lua, int index) {
    char text[48];
    double number = lua_tonumber(lua, index);
    if (lua_isinteger(lua, index))
        snprintf(text, sizeof text, "%" PRId64, (int64_t)lua_tointeger(lua, index));
    else if (isfinite(number))
        snprintf(text, sizeof text, "%.14g", number + 0.0);
    else
        snprintf(text, sizeof text, "%s", isnan(number) ? "nan" : number > 0 ? "inf" : "-inf");
    char *mark = isfinite(number) ? text + strspn(text, "0123456789-") : NULL;
    if (mark && *mark && *mark != 'e') *mark = '.'; /* whatever the locale's is */
    rp_charge(lua, 20);
    lua_pushstring(lua, text);
}

/* Pushes what tostring gives, which never has an address in it. */
static const char *push_as_text(lua_State *lua, int index) {
    const RpObject *object = rp_to_object(lua, index);
    const char *name = object ? rp_object_name(rp_sandbox(lua)->world, *object) : NULL;
    if (name)
        rp_push_text(lua, name, strlen(name));
    else if (lua_type(lua, index) == LUA_TNUMBER)
        push_number_text(lua, index);
    else if (lua_type(lua, index) == LUA_TSTRING)
        lua_pushvalue(lua, index);
    else if (lua_isboolean(lua, index))
        lua_pushstring(lua, lua_toboolean(lua, index) ? "true" : "false");
    else
        lua_pushstring(lua, object ? RP_HANDLE_TYPE : luaL_typename(lua, index));
    return lua_tostring(lua, -1);
}

/* One byte longer than a text may be, so that rp_push_text refuses what was cut short. */
typedef struct Text {
    char bytes[RP_MAX_STRING + 1];
    size_t length;
} Text;

static void append(Text *text, const char *more) {
    size_t length = strlen(more), room = sizeof text->bytes - text->length;
    memcpy(text->bytes + text->length, more, length < room ? length : room);
    text->length += length < room ? length : room;
}

/* Pops a text or a number. */
static void append_top(lua_State *lua, Text *text) {
    if (!lua_isstring(lua, -1)) luaL_error(lua, "attempt to concatenate a %s value", luaL_typename(lua, -1));
    append(text, push_as_text(lua, -1));
    lua_pop(lua, 2);
}

static int give(lua_State *lua, const Text *text) {
    rp_push_text(lua, text->bytes, text->length);
    return 1;
}

static int to_string(lua_State *lua) {
    luaL_checkany(lua, 1);
    push_as_text(lua, 1);
    return 1;
}

static int print(lua_State *lua) {
    RpSandbox *sandbox = rp_sandbox(lua);
    sandbox->printed[0] = '\0';
    for (int i = 1, count = lua_gettop(lua); i <= count; i++) {
        size_t used = strlen(sandbox->printed);
        rp_charge(lua, 20);
        snprintf(sandbox->printed + used, sizeof sandbox->printed - used, "%s%.190s", i > 1 ? "  " : "",
                 push_as_text(lua, i));
        lua_pop(lua, 1);
    }
    return 0;
}

static int repeat(lua_State *lua) {
    const char *piece = luaL_checkstring(lua, 1), *separator = luaL_optstring(lua, 3, "");
    lua_Integer count = luaL_checkinteger(lua, 2);
    Text text;
    text.length = 0;
    for (lua_Integer i = 0; i < count && text.length <= RP_MAX_STRING; i++) {
        rp_charge(lua, 1);
        if (i) append(&text, separator);
        append(&text, piece);
    }
    return give(lua, &text);
}

static int join(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    const char *separator = luaL_optstring(lua, 2, "");
    lua_Integer first = luaL_optinteger(lua, 3, 1), last = luaL_optinteger(lua, 4, rp_table_length(lua, 1));
    Text text;
    text.length = 0;
    for (lua_Integer i = first; i <= last && i < LUA_MAXINTEGER && text.length <= RP_MAX_STRING; i++) {
        rp_charge(lua, 2);
        if (i > first) append(&text, separator);
        lua_rawgeti(lua, 1, i);
        append_top(lua, &text);
    }
    return give(lua, &text);
}

static int change_case(lua_State *lua, char from, char to) {
    Text text;
    text.length = 0;
    append(&text, luaL_checkstring(lua, 1));
    rp_charge(lua, (int64_t)text.length / 4);
    for (size_t i = 0; i < text.length; i++)
        if (text.bytes[i] >= from && text.bytes[i] < from + 26) text.bytes[i] = (char)(text.bytes[i] - from + to);
    return give(lua, &text);
}

static int upper(lua_State *lua) { return change_case(lua, 'a', 'A'); }
static int lower(lua_State *lua) { return change_case(lua, 'A', 'a'); }

/* Lua's own functions, as the first upvalue. Those that are taken do work in proportion to what goes in and out. */

static int call_stock(lua_State *lua) {
    for (int i = lua_gettop(lua); i > 0; i--) {
        rp_charge(lua, 1 + (lua_type(lua, i) == LUA_TSTRING ? (int64_t)lua_rawlen(lua, i) / 8 : 0));
        if (lua_type(lua, i) != LUA_TNUMBER || !isnan(lua_tonumber(lua, i))) continue;
        lua_pushnumber(lua, NAN); /* whose sign, which would be printed, differs between processors */
        lua_replace(lua, i);
    }
    int results = lua_tocfunction(lua, lua_upvalueindex(1))(lua);
    rp_charge(lua, results);
    if (results != 1 || lua_type(lua, -1) != LUA_TSTRING) return results;
    rp_push_text(lua, lua_tostring(lua, -1), (size_t)lua_rawlen(lua, -1));
    return 1;
}

static int format(lua_State *lua) {
    int argument = 1;
    for (const char *at = luaL_checkstring(lua, 1); (at = strchr(at, '%'));) {
        at += 1 + strspn(at + 1, "-+ #0123456789.");
        if (*at && strchr("paAq", *at)) luaL_error(lua, "format has no %%%c", *at);
        rp_charge(lua, 100);
        if (*at != '%' && ++argument <= lua_gettop(lua) && *at == 's') {
            push_as_text(lua, argument);
            lua_replace(lua, argument);
        }
        at += *at != '\0';
    }
    return call_stock(lua);
}

/* From the table on top. */
static void take_stock(lua_State *lua, const char *name, lua_CFunction guard) {
    lua_getfield(lua, -1, strchr(name, '.') ? strchr(name, '.') + 1 : name);
    lua_pushcclosure(lua, guard, 1);
    rp_add_builtin(lua, name);
}

/* A budget that has run out cannot be caught. */
static int protected_call(lua_State *lua) {
    luaL_checkany(lua, 1);
    rp_charge(lua, 20 + lua_gettop(lua));
    bool went_well = lua_pcall(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0) == LUA_OK;
    if (!went_well && rp_sandbox(lua)->exhausted) return lua_error(lua);
    luaL_checkstack(lua, 2, NULL);
    rp_charge(lua, went_well ? lua_gettop(lua) : 200);
    if (!went_well && lua_type(lua, 1) == LUA_TSTRING && lua_rawlen(lua, 1) > RP_MAX_STRING) {
        lua_pushlstring(lua, lua_tostring(lua, 1), RP_MAX_STRING);
        lua_replace(lua, 1);
    }
    lua_pushboolean(lua, went_well);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

/* Operators: see translation.h. Each is called for its right operand, which it keeps, and then for its left. */

static bool keeps_operand(lua_State *lua) {
    if (!lua_rawequal(lua, 1, lua_upvalueindex(1))) {
        lua_getiuservalue(lua, 2, 1);
        lua_replace(lua, 2);
        return false;
    }
    lua_setiuservalue(lua, 1, 1);
    return true;
}

static int power(lua_State *lua) {
    if (keeps_operand(lua)) return 1;
    for (int i = 1; i <= 2; i++)
        if (lua_type(lua, i) != LUA_TNUMBER)
            luaL_error(lua, "attempt to perform arithmetic on a %s value", luaL_typename(lua, i));
    rp_charge(lua, 10);
    lua_pushnumber(lua, rp_pow(lua_tonumber(lua, 1), lua_tonumber(lua, 2)));
    return 1;
}

static int concatenate(lua_State *lua) {
    if (keeps_operand(lua)) return 1;
    Text text;
    text.length = 0;
    lua_insert(lua, 1);
    append_top(lua, &text);
    append_top(lua, &text);
    return give(lua, &text);
}

static int length(lua_State *lua) {
    if (lua_istable(lua, 2))
        lua_pushinteger(lua, rp_table_length(lua, 2));
    else if (lua_type(lua, 2) == LUA_TSTRING)
        lua_pushinteger(lua, (lua_Integer)lua_rawlen(lua, 2));
    else
        luaL_error(lua, "attempt to get length of a %s value", luaL_typename(lua, 2));
    return 1;
}

static int rest(lua_State *lua) {
    rp_charge(lua, lua_gettop(lua));
    return lua_gettop(lua);
}

static void push_operator(lua_State *lua, const char *event, lua_CFunction function) {
    lua_newuserdatauv(lua, 0, 1);
    lua_newtable(lua);
    lua_pushvalue(lua, -2);
    lua_pushcclosure(lua, function, 1);
    lua_setfield(lua, -2, event);
    lua_setmetatable(lua, -2);
}

static void open_operators(lua_State *lua) {
    rp_push_slot(lua, RP_SLOT_OPERATORS);
    push_operator(lua, "__pow", power);
    push_operator(lua, "__concat", concatenate);
    push_operator(lua, "__pow", length);
    lua_pushcfunction(lua, rest);
    for (int i = 4; i > 0; i--) lua_rawseti(lua, -i - 1, i);
    lua_pop(lua, 1);
}

/* Lua's libraries are opened into the state's own globals, which nothing that is compiled here can reach. */
void rp_open_library(lua_State *lua) {
    static const char *const basics[] = {"assert", "error", "ipairs", "select", "tonumber", "type"};
    static const char *const texts[] = {"string.byte", "string.char", "string.len", "string.reverse", "string.sub"};
    int top = lua_gettop(lua);
    lua_pushcfunction(lua, luaopen_base);
    lua_call(lua, 0, 1);
    for (int i = 0; i < RP_COUNT(basics); i++) take_stock(lua, basics[i], call_stock);
    lua_pushcfunction(lua, luaopen_string);
    lua_call(lua, 0, 1);
    for (int i = 0; i < RP_COUNT(texts); i++) take_stock(lua, texts[i], call_stock);
    take_stock(lua, "string.format", format);
    rp_add_functions(lua, NULL,
                     (const luaL_Reg[]){{"tostring", to_string}, {"print", print}, {"pcall", protected_call}, {0}});
    rp_add_functions(lua, "string", (const luaL_Reg[]){{"rep", repeat}, {"upper", upper}, {"lower", lower}, {0}});
    rp_add_functions(lua, "table", (const luaL_Reg[]){{"concat", join}, {0}});

    /* In place of the stock metatable of texts, which leads to all of the stock library. */
    lua_pushliteral(lua, "");
    lua_newtable(lua);
    rp_push_slot(lua, RP_SLOT_BUILTINS);
    lua_getfield(lua, -1, "string");
    lua_setfield(lua, -3, "__index");
    lua_pop(lua, 1);
    lua_setmetatable(lua, -2);
    lua_settop(lua, top);
    rp_open_tables(lua);
    open_operators(lua);
}
