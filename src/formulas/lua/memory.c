#include "formulas/lua/memory.h"

#include "formulas/capacity.h"
#include "formulas/lexer.h"
#include "formulas/lua/tables.h"

typedef struct Keeper {
    lua_State *lua;
    const RpTranslation *script;
    RpMemory *memory;
    int numbers, queue, cells; /* tables on the stack: of each value met, each record's value, and which are cells */
    int count;                 /* of records */
} Keeper;

static void add(const Keeper *keeper, RpDatum datum) {
    RpMemory *memory = keeper->memory;
    if (memory->data.count >= RP_MAX_KEPT_VALUES || memory->texts.count > RP_MAX_KEPT_TEXT)
        luaL_error(keeper->lua, "went past its budget of memory to keep, %d keys and values or %d bytes of text",
                   RP_MAX_KEPT_VALUES, RP_MAX_KEPT_TEXT);
    rp_array_push(&memory->data, datum);
}

/* Pops what it is known by, and its value below that. */
static RpDatum refer(Keeper *keeper, bool is_cell) {
    lua_State *lua = keeper->lua;
    lua_pushvalue(lua, -1);
    bool is_new = lua_rawget(lua, keeper->numbers) == LUA_TNIL;
    RpDatum reference = {RP_DATUM_REFERENCE, .integer = is_new ? keeper->count++ : lua_tointeger(lua, -1)};
    lua_pop(lua, is_new ? 1 : 3);
    if (!is_new) return reference;
    lua_pushinteger(lua, reference.integer);
    lua_rawset(lua, keeper->numbers);
    lua_rawseti(lua, keeper->queue, reference.integer + 1);
    lua_pushboolean(lua, is_cell);
    lua_rawseti(lua, keeper->cells, reference.integer + 1);
    return reference;
}

static RpDatum builtin_on_top(const Keeper *keeper) {
    lua_State *lua = keeper->lua;
    rp_push_slot(lua, RP_SLOT_NAME_OF_BUILTIN);
    lua_pushvalue(lua, -2);
    if (lua_rawget(lua, -2) == LUA_TNIL) luaL_error(lua, "an iterator cannot be kept from one step to the next");
    RpDatum datum =
        rp_memory_add_text(keeper->memory, RP_DATUM_BUILTIN, lua_tostring(lua, -1), (size_t)lua_rawlen(lua, -1));
    lua_pop(lua, 2);
    return datum;
}

static RpDatum datum_on_top(Keeper *keeper) {
    lua_State *lua = keeper->lua;
    switch (lua_type(lua, -1)) {
    case LUA_TNIL: return (RpDatum){RP_DATUM_NIL, .integer = 0};
    case LUA_TBOOLEAN: return (RpDatum){RP_DATUM_BOOLEAN, .integer = lua_toboolean(lua, -1)};
    case LUA_TNUMBER:
        if (lua_isinteger(lua, -1)) return (RpDatum){RP_DATUM_INTEGER, .integer = lua_tointeger(lua, -1)};
        /* Processors differ in which NaN they make. */
        return (RpDatum){RP_DATUM_NUMBER, .number = isnan(lua_tonumber(lua, -1)) ? NAN : lua_tonumber(lua, -1)};
    case LUA_TSTRING:
        return rp_memory_add_text(keeper->memory, RP_DATUM_TEXT, lua_tostring(lua, -1), (size_t)lua_rawlen(lua, -1));
    default:
        if (rp_to_object(lua, -1)) return rp_memory_add_object(keeper->memory, *rp_to_object(lua, -1));
        if (lua_isuserdata(lua, -1) || lua_iscfunction(lua, -1)) return builtin_on_top(keeper);
        lua_pushvalue(lua, -1);
        lua_pushvalue(lua, -1);
        return refer(keeper, false);
    }
}

static void keep_top(Keeper *keeper) {
    add(keeper, datum_on_top(keeper));
    lua_pop(keeper->lua, 1);
}

static void keep_table(Keeper *keeper) {
    lua_State *lua = keeper->lua;
    int count = rp_push_sorted_keys(lua, -1);
    add(keeper, (RpDatum){RP_DATUM_TABLE, 2 * count, .integer = 0});
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(lua, -1, i);
        add(keeper, datum_on_top(keeper));
        lua_rawget(lua, -3);
        keep_top(keeper);
    }
    lua_pop(lua, 2);
}

static void keep_function(Keeper *keeper) {
    lua_State *lua = keeper->lua;
    lua_Debug about;
    if (!keeper->script) luaL_error(lua, "a function cannot be part of what is made");
    lua_pushvalue(lua, -1);
    lua_getinfo(lua, ">S", &about);
    if (strcmp(about.short_src, "script") != 0) luaL_error(lua, "a formula's function cannot be kept");
    int head = keeper->memory->data.count;
    add(keeper, (RpDatum){RP_DATUM_FUNCTION, .integer = rp_functions_up_to(keeper->script, about.linedefined) - 1});
    const char *name;
    for (int i = 1; (name = lua_getupvalue(lua, -1, i)); i++) {
        if (rp_is_reserved_name(name, strlen(name))) {
            lua_pop(lua, 1);
            continue;
        }
        add(keeper, rp_memory_add_text(keeper->memory, RP_DATUM_TEXT, name, strlen(name)));
        lua_pushlightuserdata(lua, lua_upvalueid(lua, -2, i));
        add(keeper, refer(keeper, true));
        keeper->memory->data.items[head].size += 2;
    }
    lua_pop(lua, 1);
}

/* Breadth first, so that no depth of tables can overflow the stack. */
void rp_memory_keep(lua_State *lua, int index, const RpTranslation *script, RpMemory *memory) {
    int top = lua_gettop(lua);
    index = lua_absindex(lua, index);
    Keeper keeper = {lua, script, memory, top + 1, top + 2, top + 3, 0};
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    rp_memory_clear(memory);
    for (int i = 0; i < 3; i++) lua_newtable(lua);
    lua_pushvalue(lua, index);
    lua_pushvalue(lua, index);
    refer(&keeper, false);
    for (int record = 1; record <= keeper.count; record++) {
        lua_rawgeti(lua, keeper.cells, record);
        bool is_cell = lua_toboolean(lua, -1);
        lua_pop(lua, 1);
        int type = lua_rawgeti(lua, keeper.queue, record);
        if (is_cell) add(&keeper, (RpDatum){RP_DATUM_CELL, 1, .integer = 0});
        (is_cell ? keep_top : type == LUA_TTABLE ? keep_table : keep_function)(&keeper);
    }
    lua_settop(lua, top);
}

typedef struct Restorer {
    lua_State *lua;
    const RpMemory *memory;
    const RpTranslation *script;
    const RpInts *heads; /* where each record starts */
    int values;          /* a table on the stack: each record's value; for a cell, the first function that has it */
    int upvalues;        /* likewise, which of that function's upvalues a cell is */
} Restorer;

static void require(const Restorer *restorer, bool holds) {
    if (!holds) luaL_error(restorer->lua, "what it had kept does not fit it; delete \"memory\" from the file");
}

static const char *text_of(const Restorer *restorer, RpDatum datum) {
    require(restorer, datum.type == RP_DATUM_TEXT || datum.type == RP_DATUM_BUILTIN);
    return restorer->memory->texts.items + datum.integer;
}

static const RpDatum *head_of(const Restorer *restorer, RpDatum reference) {
    require(restorer, reference.type == RP_DATUM_REFERENCE && reference.integer >= 0 &&
                          reference.integer < restorer->heads->count);
    return &restorer->memory->data.items[restorer->heads->items[reference.integer]];
}

static void push_datum(const Restorer *restorer, RpDatum datum) {
    lua_State *lua = restorer->lua;
    switch (datum.type) {
    case RP_DATUM_NIL: lua_pushnil(lua); break;
    case RP_DATUM_BOOLEAN: lua_pushboolean(lua, (int)datum.integer); break;
    case RP_DATUM_INTEGER: lua_pushinteger(lua, datum.integer); break;
    case RP_DATUM_NUMBER: lua_pushnumber(lua, datum.number); break;
    case RP_DATUM_TEXT: rp_push_text(lua, text_of(restorer, datum), strlen(text_of(restorer, datum))); break;
    case RP_DATUM_OBJECT: rp_push_object(lua, restorer->memory->objects.items[datum.integer]); break;
    case RP_DATUM_BUILTIN:
        rp_push_slot(lua, RP_SLOT_BUILTIN_BY_NAME);
        require(restorer, lua_getfield(lua, -1, text_of(restorer, datum)) != LUA_TNIL);
        lua_remove(lua, -2);
        break;
    default:
        require(restorer, datum.integer > 0 && head_of(restorer, datum)->type != RP_DATUM_CELL);
        lua_rawgeti(lua, restorer->values, datum.integer + 1);
    }
}

/* Compiles "local a, b; return function(...) ... end" on the line where the function stood. */
static void push_factory(const Restorer *restorer, const RpFunctionSpan *span, const char *locals) {
    lua_State *lua = restorer->lua;
    const char *body = restorer->script->text.items + span->start;
    luaL_Buffer source;
    rp_charge(lua, span->line + span->end - span->start);
    luaL_buffinit(lua, &source);
    luaL_addstring(&source, RP_PROLOGUE "return function() ");
    luaL_addstring(&source, locals);
    for (int i = 1; i < span->line; i++) luaL_addchar(&source, '\n');
    luaL_addstring(&source, "return function(");
    if (span->is_method) luaL_addstring(&source, rp_token_is(rp_solid_token(body), ")") ? "self" : "self, ");
    luaL_addlstring(&source, body, (size_t)(span->end - span->start));
    luaL_addstring(&source, " end");
    luaL_pushresult(&source);
    rp_run_chunk(lua, lua_tostring(lua, -1), (size_t)lua_rawlen(lua, -1), "=script", RP_SLOT_GLOBALS);
    lua_remove(lua, -2);
}

static void push_function(const Restorer *restorer, const RpDatum *head) {
    lua_State *lua = restorer->lua;
    require(restorer, head->integer >= 0 && head->integer < restorer->script->functions.count);
    luaL_Buffer locals;
    luaL_buffinit(lua, &locals);
    for (int i = 1; i < head->size; i += 2) {
        const char *name = text_of(restorer, head[i]);
        require(restorer, rp_is_identifier(name) && !rp_is_reserved_name(name, strlen(name)));
        lua_pushfstring(lua, "local %s; ", name);
        luaL_addvalue(&locals);
    }
    lua_pushfstring(lua, "--[[%d]] ", (int)head->integer);
    luaL_addvalue(&locals);
    luaL_pushresult(&locals);
    rp_push_slot(lua, RP_SLOT_FACTORIES);
    if (lua_getfield(lua, -1, lua_tostring(lua, -2)) == LUA_TNIL) {
        lua_pop(lua, 1);
        push_factory(restorer, &restorer->script->functions.items[head->integer], lua_tostring(lua, -2));
        lua_pushvalue(lua, -1);
        lua_setfield(lua, -3, lua_tostring(lua, -4));
    }
    lua_call(lua, 0, 1);
    lua_replace(lua, -3);
    lua_pop(lua, 1);
}

/* Of the function on top. */
static void restore_upvalue(const Restorer *restorer, int upvalue, RpDatum reference) {
    lua_State *lua = restorer->lua;
    const RpDatum *cell = head_of(restorer, reference);
    require(restorer, cell->type == RP_DATUM_CELL);
    if (lua_rawgeti(lua, restorer->upvalues, reference.integer + 1) != LUA_TNIL) {
        lua_rawgeti(lua, restorer->values, reference.integer + 1);
        lua_upvaluejoin(lua, -3, upvalue, -1, (int)lua_tointeger(lua, -2));
        lua_pop(lua, 2);
        return;
    }
    lua_copy(lua, -2, -1);
    lua_rawseti(lua, restorer->values, reference.integer + 1);
    lua_pushinteger(lua, upvalue);
    lua_rawseti(lua, restorer->upvalues, reference.integer + 1);
    push_datum(restorer, cell[1]);
    lua_setupvalue(lua, -2, upvalue);
}

/* Compiled from the same text, it has its upvalues in the same order. */
static void fill_function(const Restorer *restorer, const RpDatum *head) {
    const char *name;
    int at = 1;
    for (int upvalue = 1; (name = lua_getupvalue(restorer->lua, -1, upvalue)); upvalue++) {
        lua_pop(restorer->lua, 1);
        if (rp_is_reserved_name(name, strlen(name))) continue;
        require(restorer, at < head->size && !strcmp(name, text_of(restorer, head[at])));
        restore_upvalue(restorer, upvalue, head[at + 1]);
        at += 2;
    }
}

static void fill_table(const Restorer *restorer, const RpDatum *head) {
    for (int i = 1; i < head->size; i += 2) {
        push_datum(restorer, head[i]);
        push_datum(restorer, head[i + 1]);
        lua_rawset(restorer->lua, -3);
    }
}

/* They stay the same table, as compiled functions hold it. */
static void push_emptied_globals(lua_State *lua) {
    rp_push_slot(lua, RP_SLOT_GLOBALS);
    for (lua_pushnil(lua); lua_next(lua, -2);) {
        lua_copy(lua, -2, -1);
        lua_pushnil(lua);
        lua_rawset(lua, -4);
    }
}

void rp_memory_restore(lua_State *lua, const RpMemory *memory, const RpTranslation *script) {
    RpInts *heads = &rp_sandbox(lua)->found;
    int top = lua_gettop(lua);
    Restorer restorer = {lua, memory, script, heads, top + 1, top + 2};
    heads->count = 0;
    for (int at = 0; at < memory->data.count; at += 1 + memory->data.items[at].size) rp_array_push(heads, at);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    lua_createtable(lua, heads->count, 0);
    lua_newtable(lua);
    push_emptied_globals(lua);
    lua_rawseti(lua, restorer.values, 1);
    require(&restorer, !heads->count || memory->data.items[0].type == RP_DATUM_TABLE);
    for (int i = 1; i < heads->count; i++) {
        const RpDatum *head = &memory->data.items[heads->items[i]];
        if (head->type == RP_DATUM_TABLE) lua_newtable(lua);
        if (head->type == RP_DATUM_FUNCTION) push_function(&restorer, head);
        if (head->type != RP_DATUM_CELL) lua_rawseti(lua, restorer.values, i + 1);
    }
    for (int i = 0; i < heads->count; i++) {
        const RpDatum *head = &memory->data.items[heads->items[i]];
        if (head->type == RP_DATUM_CELL) continue;
        lua_rawgeti(lua, restorer.values, i + 1);
        (head->type == RP_DATUM_TABLE ? fill_table : fill_function)(&restorer, head);
        lua_pop(lua, 1);
    }
    lua_settop(lua, top);
}
