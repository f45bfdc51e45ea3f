#include "formulas/interpreter.h"

#include "base/memory.h"
#include "formulas/capacity.h"
#include "formulas/lua/library.h"
#include "formulas/lua/memory.h"
#include "formulas/lua/objects.h"
#include "formulas/lua/tables.h"
#include "formulas/references.h"
#include "world/keys.h"

#include <stdio.h>

#define MAX_WATCH_DEPTH 40
#define MAX_LOOSE_FORMULAS 2000 /* compiled, that are not the world's own */
#define LEAST_IMPACT_SPEED 0.1f /* m/s */
/* Each formula adds to the budgets, so that no number of plain ones runs out. */
#define WORK_A_FORMULA 500
#define BYTES_A_FORMULA 8192

struct RpInterpreter {
    RpSandbox sandbox; /* first, so that Lua's functions find the rest */
    RpTranslation script, formula;
    RpMemory kept;            /* while it is being filled */
    bool has_script;          /* translated, and found to compile */
    bool globals_are_current; /* they are just what the world's memory holds */
    const RpExpression *expression;
    int depth; /* of watches within formulas */
    int loose_formulas;
};

static RpInterpreter *interpreter_in(lua_State *lua) { return (RpInterpreter *)rp_sandbox(lua); }

/* Compiling. */

static void translate(lua_State *lua, RpTranslation *translation, const char *source, const char *chunk) {
    RpError error;
    if (!rp_translate(translation, source, &error)) {
        lua_pushfstring(lua, "%s:%s", chunk + 1, error.message);
        lua_error(lua);
    }
}

/* Lua's messages about the plain text are in the writer's terms. It is never run. */
static void check_syntax(lua_State *lua, const char *start, const RpTranslation *translation, const char *chunk) {
    const char *text = lua_pushfstring(lua, "%s%s", start, translation->plain.items);
    if (luaL_loadbufferx(lua, text, strlen(text), chunk, "t") != LUA_OK) lua_error(lua);
    lua_pop(lua, 2);
}

static void push_compiled(lua_State *lua, const char *text) {
    RpTranslation *translation = &interpreter_in(lua)->formula;
    text += *text == '=';
    if (rp_solid_token(text).type == RP_TOKEN_END) luaL_error(lua, "nothing follows the =");
    if (strlen(text) > RP_MAX_FORMULA_BYTES) luaL_error(lua, "is over the limit of %d bytes", RP_MAX_FORMULA_BYTES);
    rp_sandbox(lua)->bytes += 256 * (int64_t)strlen(text);
    translate(lua, translation, text, "=formula");
    check_syntax(lua, "return ", translation, "=formula");
    const char *chunk = lua_pushfstring(lua, RP_PROLOGUE "return function() return (%s) end", translation->text.items);
    rp_run_chunk(lua, chunk, strlen(chunk), "=formula", RP_SLOT_FORMULA_ENVIRONMENT);
    lua_remove(lua, -2);
}

static void push_formula(lua_State *lua, RpBlob blob, const char *text) {
    rp_push_slot(lua, RP_SLOT_FORMULAS);
    if (blob.entry) lua_pushinteger(lua, blob.entry);
    if (!blob.entry) lua_pushstring(lua, text);
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, -3) != LUA_TNIL) return;
    lua_pop(lua, 1);
    interpreter_in(lua)->loose_formulas += !blob.entry;
    push_compiled(lua, text);
    lua_pushvalue(lua, -2);
    lua_pushvalue(lua, -2);
    lua_rawset(lua, -5);
}

/* Names. */

static bool script_mentions(const RpWorld *world, const char *name) {
    const char *script = rp_world_text(world, world->formulas.status.script);
    for (const char *at = script; *name && (at = strstr(at, name)); at++) {
        bool starts_word = at == script || rp_token(at - 1).type != RP_TOKEN_NAME;
        if (starts_word && rp_token(at).length == (int)strlen(name)) return true;
    }
    return false;
}

/* The key of an __index or a __newindex, as the world spells it. Takes its place, and keeps Lua's spelling on top. */
static const char *name_asked(lua_State *lua) {
    const char *name = lua_tostring(lua, 2);
    lua_pushvalue(lua, 2);
    if (!strchr(name, '_') || !strstr(name, "__") || strlen(name) > (size_t)4 * RP_MAX_NAME_BYTES) return name;
    char plain[4 * RP_MAX_NAME_BYTES + 1];
    memcpy(plain, name, strlen(name) + 1);
    rp_unmangle(plain);
    name = lua_pushstring(lua, plain);
    lua_replace(lua, 2);
    return name;
}

/* Pushes what the table at `slot` has under the key at `key`. */
static bool is_in(lua_State *lua, int slot, int key) {
    rp_push_slot(lua, slot);
    lua_pushvalue(lua, key);
    return lua_rawget(lua, -2) != LUA_TNIL;
}

/* Whether a watch has the name of a global of the script's, to show that. */
static bool shows_global(const RpWorld *world, int watch, const char *name) {
    const RpFormulas *formulas = &world->formulas;
    if (!formulas->status.script.entry) return false;
    formulas->interpreter->sandbox.work -= (int64_t)rp_pool_size(&world->pool, formulas->watches.items[watch].text);
    return rp_mentions(rp_world_text(world, formulas->watches.items[watch].text), name);
}

static void push_watch(lua_State *lua, int index, const char *name) {
    RpInterpreter *interpreter = interpreter_in(lua);
    const RpWorld *world = interpreter->sandbox.world;
    RpBlob text = world->formulas.watches.items[index].text;
    if (++interpreter->depth > MAX_WATCH_DEPTH) luaL_error(lua, "the watch \"%s\" depends on itself", name);
    rp_charge(lua, 20);
    push_formula(lua, text, rp_world_text(world, text));
    lua_call(lua, 0, 1);
    interpreter->depth--;
}

/* A formula could change a table of the script's, so once it has had one the globals are made afresh. */
static bool pushes_global(lua_State *lua) {
    RpInterpreter *interpreter = interpreter_in(lua);
    if (!interpreter->has_script || !is_in(lua, RP_SLOT_GLOBALS, 3)) return false;
    interpreter->sandbox.is_volatile = true;
    interpreter->globals_are_current &= !lua_istable(lua, -1) && !lua_isfunction(lua, -1);
    return true;
}

/* The upvalue says whether this is a formula's environment, and not the script's. */
static int look_up(lua_State *lua) {
    RpSandbox *sandbox = rp_sandbox(lua);
    const RpExpression *expression = interpreter_in(lua)->expression;
    const RpWorld *world = sandbox->world;
    const char *name = name_asked(lua);
    bool of_formula = lua_toboolean(lua, lua_upvalueindex(1));
    RpObject object;
    sandbox->work -= 4;
    if (expression && expression->bound && !strcmp(name, expression->bound)) {
        lua_pushnumber(lua, expression->bound_value);
    } else if (name[0] == 't' && !name[1]) {
        sandbox->is_volatile = true;
        lua_pushnumber(lua, (double)world->formulas.status.steps / RP_STEPS_PER_SECOND);
    } else if (is_in(lua, RP_SLOT_VARIABLES, 2)) {
        const RpVariable *variable = &world->formulas.variables.items[lua_tointeger(lua, -1)];
        if (variable->is_switch) lua_pushboolean(lua, variable->value != 0);
        if (!variable->is_switch) lua_pushnumber(lua, variable->value);
    } else if (rp_name_look_up(world, name, &object) != RP_NAME_UNKNOWN) {
        rp_push_object(lua, object);
    } else if ((of_formula && pushes_global(lua)) || is_in(lua, RP_SLOT_BUILTINS, 2)) {
        return 1;
    } else if (is_in(lua, RP_SLOT_WATCHES, 2) && !shows_global(world, (int)lua_tointeger(lua, -1), name)) {
        push_watch(lua, (int)lua_tointeger(lua, -1), name);
    } else {
        if (of_formula) rp_charge(lua, (int64_t)rp_pool_size(&world->pool, world->formulas.status.script) / 4);
        if (of_formula && !script_mentions(world, name)) luaL_error(lua, "unknown name \"%s\"", name);
        sandbox->met_gone = sandbox->is_volatile = true;
        lua_pushnil(lua);
    }
    return 1;
}

static int assign(lua_State *lua) {
    const char *name = name_asked(lua);
    rp_require_script(lua);
    if (!is_in(lua, RP_SLOT_VARIABLES, 2)) {
        rp_push_slot(lua, RP_SLOT_GLOBALS);
        lua_pushvalue(lua, 4);
        lua_pushvalue(lua, 3);
        lua_rawset(lua, -3);
        return 0;
    }
    RpVariable *variable = &rp_sandbox(lua)->world->formulas.variables.items[lua_tointeger(lua, -1)];
    if (!lua_isboolean(lua, 3) && lua_type(lua, 3) != LUA_TNUMBER)
        luaL_error(lua, "the variable \"%s\" holds a number, not a %s", name, luaL_typename(lua, 3));
    double value = lua_isboolean(lua, 3) ? lua_toboolean(lua, 3) : lua_tonumber(lua, 3);
    if (!isfinite(value) && rp_sandbox(lua)->met_gone) return 0;
    if (!isfinite(value)) luaL_error(lua, "the variable \"%s\" cannot be %s", name, isnan(value) ? "nan" : "infinite");
    rp_charge(lua, 4);
    variable->value = variable->is_switch ? value != 0 : value + 0.0;
    return 0;
}

static void set_environment(lua_State *lua, int slot) {
    rp_push_slot(lua, slot);
    lua_newtable(lua);
    lua_pushboolean(lua, slot == RP_SLOT_FORMULA_ENVIRONMENT);
    luaL_setfuncs(lua, (const luaL_Reg[]){{"__index", look_up}, {"__newindex", assign}, {0}}, 1);
    lua_setmetatable(lua, -2);
}

static void index_name(lua_State *lua, int slot, RpBlob name, int index) {
    rp_push_slot(lua, slot);
    lua_pushinteger(lua, index);
    lua_setfield(lua, -2, rp_world_text(rp_sandbox(lua)->world, name));
    lua_pop(lua, 1);
}

static int furnish(lua_State *lua) {
    const RpFormulas *formulas = &rp_sandbox(lua)->world->formulas;
    rp_open_library(lua);
    rp_open_mathematics(lua);
    rp_open_objects(lua);
    rp_open_actions(lua);
    set_environment(lua, RP_SLOT_FORMULA_ENVIRONMENT);
    set_environment(lua, RP_SLOT_GLOBALS);
    for (int i = 0; i < formulas->variables.count; i++)
        index_name(lua, RP_SLOT_VARIABLES, formulas->variables.items[i].name, i);
    for (int i = 0; i < formulas->watches.count; i++)
        index_name(lua, RP_SLOT_WATCHES, formulas->watches.items[i].name, i);
    return 0;
}

static void free_interpreter(RpInterpreter *interpreter) {
    rp_sandbox_close(&interpreter->sandbox);
    rp_translation_free(&interpreter->script);
    rp_translation_free(&interpreter->formula);
    rp_memory_free(&interpreter->kept);
    free(interpreter);
}

static RpInterpreter *interpreter_of(const RpWorld *world) {
    RpFormulas *formulas = (RpFormulas *)&world->formulas;
    if (formulas->interpreter) return formulas->interpreter;
    formulas->interpreter = rp_allocate(1, sizeof *formulas->interpreter);
    formulas->free_interpreter = free_interpreter;
    rp_sandbox_open(&formulas->interpreter->sandbox, (RpWorld *)world);
    rp_sandbox_call(&formulas->interpreter->sandbox, furnish, NULL, &(RpError){0});
    return formulas->interpreter;
}

/* Puts one of Lua's messages in the writer's terms, as valid text on one line. */
static void reword(const RpInterpreter *interpreter, RpError *error) {
    RpError raw = *error;
    char *cause = raw.message, *end = NULL;
    bool of_script = !strncmp(cause, "script:", 7), of_formula = !strncmp(cause, "formula:", 8);
    long line = of_script || of_formula ? strtol(strchr(cause, ':') + 1, &end, 10) : 0;
    if (end && end[0] == ':' && end[1] == ' ') cause = end + 2;
    rp_unmangle(cause);
    for (char *at = cause; *at; at++)
        if ((unsigned char)*at < ' ') *at = ' ';
    char *eof = strstr(cause, "near <eof>");
    /* NOLINTNEXTLINE(bugprone-not-null-terminated-result): words of the same length, within the text */
    if (eof) memcpy(eof, "at the end", strlen("at the end"));
    if (cause == raw.message || !of_script || line > INT32_MAX || line < 0) {
        rp_fail(error, "%.400s", cause);
        return;
    }
    if (interpreter->has_script) line -= rp_functions_up_to(&interpreter->script, (int)line);
    rp_fail(error, "line %ld: %.400s", line, cause);
}

static bool call(RpInterpreter *interpreter, lua_CFunction function, void *context, RpError *error) {
    interpreter->depth = 0;
    if (rp_sandbox_call(&interpreter->sandbox, function, context, error)) return true;
    reword(interpreter, error);
    return false;
}

/* The script. */

static void push_top_level(lua_State *lua) {
    const char *chunk =
        lua_pushfstring(lua, RP_PROLOGUE "return function(...) %s end", interpreter_in(lua)->script.text.items);
    rp_run_chunk(lua, chunk, strlen(chunk), "=script", RP_SLOT_GLOBALS);
}

static int load_script(lua_State *lua) {
    RpInterpreter *interpreter = interpreter_in(lua);
    const RpWorld *world = interpreter->sandbox.world;
    if (!interpreter->has_script) {
        translate(lua, &interpreter->script, rp_world_text(world, world->formulas.status.script), "=script");
        check_syntax(lua, "", &interpreter->script, "=script");
        interpreter->has_script = true;
    }
    rp_memory_restore(lua, &world->formulas.memory, &interpreter->script);
    return 0;
}

/* On a budget of its own, as whether it is needed is no part of the state. */
static bool make_globals_current(RpInterpreter *interpreter, RpError *error) {
    if (interpreter->globals_are_current || !interpreter->sandbox.world->formulas.status.script.entry) return true;
    rp_sandbox_refill(&interpreter->sandbox);
    interpreter->sandbox.work *= 4;
    interpreter->sandbox.bytes *= 2;
    return interpreter->globals_are_current = call(interpreter, load_script, NULL, error);
}

bool rp_interpreter_compile_script(const RpWorld *world, RpError *error) {
    return make_globals_current(interpreter_of(world), error);
}

static bool pushes_handler(lua_State *lua, const char *name) {
    rp_push_slot(lua, RP_SLOT_GLOBALS);
    lua_pushstring(lua, name);
    return lua_rawget(lua, -2) == LUA_TFUNCTION;
}

/* The context of these two is set if any of the script ran. */

static int run_step(lua_State *lua) {
    bool *has_run = lua_touserdata(lua, 1);
    if (!rp_sandbox(lua)->world->formulas.memory.data.count) {
        *has_run = true;
        push_top_level(lua);
        lua_call(lua, 0, 0);
    }
    if (!pushes_handler(lua, "step")) return 0;
    *has_run = true;
    lua_call(lua, 0, 0);
    return 0;
}

static int run_impacts(lua_State *lua) {
    bool *has_run = lua_touserdata(lua, 1);
    const RpPhysics *physics = rp_sandbox(lua)->world->physics;
    for (int i = 0; i < rp_physics_event_count(physics); i++) {
        RpPhysicsEvent event = rp_physics_events(physics)[i];
        if (event.type != RP_PHYSICS_EVENT_IMPACT || event.speed < LEAST_IMPACT_SPEED) continue;
        lua_settop(lua, 1);
        if (!pushes_handler(lua, "impact")) return 0;
        const double numbers[] = {event.speed, event.impulse, event.point.x, event.point.y};
        *has_run = true;
        rp_push_object(lua, rp_body_object(event.a));
        rp_push_object(lua, rp_body_object(event.b));
        for (int j = 0; j < RP_COUNT(numbers); j++) lua_pushnumber(lua, numbers[j]);
        lua_call(lua, 2 + RP_COUNT(numbers), 0);
    }
    return 0;
}

static int keep_globals(lua_State *lua) {
    rp_push_slot(lua, RP_SLOT_GLOBALS);
    rp_memory_keep(lua, -1, &interpreter_in(lua)->script, &interpreter_in(lua)->kept);
    return 0;
}

/* Chance depends on the seed, the time and who asks, so it has no state, and showing a value disturbs nothing. */
static void prepare(RpInterpreter *interpreter, const char *asker, int rank) {
    RpSandbox *sandbox = &interpreter->sandbox;
    const RpFormulaStatus *status = &sandbox->world->formulas.status;
    uint64_t moment = status->seed + rp_scramble((uint64_t)status->steps << 32 | (uint32_t)rank);
    sandbox->random.state = rp_hash_bytes(moment, asker, strlen(asker));
    sandbox->met_gone = sandbox->is_volatile = false;
    sandbox->keys_read = 0;
}

static bool run_script(RpWorld *world, lua_CFunction function, const char *name, RpError *error) {
    RpInterpreter *interpreter = interpreter_of(world);
    RpSandbox *sandbox = &interpreter->sandbox;
    bool has_run = false;
    if (!make_globals_current(interpreter, error)) return false;
    rp_sandbox_refill(sandbox);
    prepare(interpreter, name, 0);
    sandbox->may_change = true;
    bool done = call(interpreter, function, &has_run, error);
    sandbox->may_change = false;
    world->formulas.status.keys_read |= sandbox->keys_read;
    if (done && !has_run) return true;
    rp_sandbox_refill(sandbox);
    sandbox->bytes *= 2;
    interpreter->globals_are_current = done && call(interpreter, keep_globals, NULL, error);
    if (!interpreter->globals_are_current) return false;
    RpMemory old = world->formulas.memory;
    world->formulas.memory = interpreter->kept;
    interpreter->kept = old;
    return true;
}

bool rp_interpreter_step(RpWorld *world, RpError *error) { return run_script(world, run_step, "step", error); }

bool rp_interpreter_tell_impacts(RpWorld *world, RpError *error) {
    return !rp_physics_event_count(world->physics) || run_script(world, run_impacts, "impact", error);
}

void rp_interpreter_forget_globals(RpWorld *world) {
    if (world->formulas.interpreter) world->formulas.interpreter->globals_are_current = false;
}

const char *rp_interpreter_printed(const RpWorld *world) {
    return world->formulas.interpreter ? world->formulas.interpreter->sandbox.printed : "";
}

/* Formulas. */

void rp_interpreter_begin(const RpWorld *world) {
    if (interpreter_of(world)->loose_formulas > MAX_LOOSE_FORMULAS) rp_drop_interpreter((RpFormulas *)&world->formulas);
    make_globals_current(interpreter_of(world), &(RpError){0});
    rp_sandbox_refill(&interpreter_of(world)->sandbox);
}

static int evaluate(lua_State *lua) {
    double *value = lua_touserdata(lua, 1);
    const RpExpression *expression = interpreter_in(lua)->expression;
    push_formula(lua, expression->blob, expression->text);
    lua_call(lua, 0, 1);
    if (!lua_isboolean(lua, -1) && lua_type(lua, -1) != LUA_TNUMBER)
        luaL_error(lua, "gives %s%s, not a number", lua_isnil(lua, -1) ? "" : "a ",
                   rp_to_object(lua, -1) ? "whole body, joint or part (add a field, such as .x)"
                                         : luaL_typename(lua, -1));
    *value = lua_isboolean(lua, -1) ? lua_toboolean(lua, -1) : lua_tonumber(lua, -1);
    return 0;
}

bool rp_interpreter_evaluate(const RpWorld *world, RpExpression expression, RpEvaluation *result, RpError *error) {
    RpInterpreter *interpreter = interpreter_of(world);
    RpSandbox *sandbox = &interpreter->sandbox;
    double value = NAN;
    if (!expression.text) expression.text = rp_world_text(world, expression.blob);
    prepare(interpreter, expression.text, expression.rank);
    sandbox->work += WORK_A_FORMULA;
    sandbox->bytes += BYTES_A_FORMULA;
    interpreter->expression = &expression;
    bool done = call(interpreter, evaluate, &value, error);
    interpreter->expression = NULL;
    bool has_value = done && !isnan(value);
    *result = (RpEvaluation){has_value ? value : NAN, !has_value && sandbox->met_gone && !sandbox->exhausted,
                             sandbox->is_volatile, sandbox->keys_read};
    return done || result->is_absent;
}

typedef struct Inquiry {
    const char *name;
    RpBytes *names;
    bool is_known;
} Inquiry;

static int inquire(lua_State *lua) {
    Inquiry *inquiry = lua_touserdata(lua, 1);
    lua_pushstring(lua, inquiry->name);
    inquiry->is_known =
        is_in(lua, RP_SLOT_VARIABLES, 2) || is_in(lua, RP_SLOT_BUILTINS, 2) || is_in(lua, RP_SLOT_WATCHES, 2);
    return 0;
}

bool rp_interpreter_knows(const RpWorld *world, const char *name) {
    if (interpreter_of(world)->sandbox.exhausted) rp_sandbox_refill(&interpreter_of(world)->sandbox);
    interpreter_of(world)->sandbox.bytes += BYTES_A_FORMULA;
    Inquiry inquiry = {.name = name};
    if (!strcmp(name, "t") || rp_name_look_up(world, name, &(RpObject){0}) != RP_NAME_UNKNOWN) return true;
    call(interpreter_of(world), inquire, &inquiry, &(RpError){0});
    return inquiry.is_known || script_mentions(world, name);
}

static void add_name(RpBytes *names, const char *name) {
    if (name && rp_is_identifier(name)) rp_bytes_add(names, name, strlen(name) + 1);
}

static int list_builtins(lua_State *lua) {
    const Inquiry *inquiry = lua_touserdata(lua, 1);
    size_t length = inquiry->name ? strlen(inquiry->name) : 0;
    rp_push_slot(lua, RP_SLOT_BUILTIN_BY_NAME);
    for (int i = 1, count = rp_push_sorted_keys(lua, -1); i <= count; i++) {
        lua_rawgeti(lua, -1, i);
        const char *name = lua_tostring(lua, -1);
        if (!length || (!strncmp(name, inquiry->name, length) && name[length] == '.'))
            add_name(inquiry->names, length ? name + length + 1 : name);
        lua_pop(lua, 1);
    }
    return 0;
}

static void list_own_names(const RpWorld *world, RpBytes *names) {
    const RpFormulas *formulas = &world->formulas;
    for (int i = 0; i < formulas->variables.count; i++)
        add_name(names, rp_world_text(world, formulas->variables.items[i].name));
    for (int i = 0; i < rp_body_slots(world->physics); i++)
        add_name(names, rp_world_name(world, rp_body_at(world->physics, i)));
    for (int entry = 1; entry < world->names.bearers.count; entry++) {
        const char *name = rp_world_text(world, (RpBlob){entry});
        if (rp_object_name(world, world->names.bearers.items[entry]) == name) add_name(names, name);
    }
    for (int i = 0; i < formulas->watches.count; i++)
        add_name(names, rp_world_text(world, formulas->watches.items[i].name));
    add_name(names, "t");
}

void rp_interpreter_list_names(const RpWorld *world, const char *owner, RpBytes *names) {
    RpInterpreter *interpreter = interpreter_of(world);
    RpObject object = rp_world_object();
    rp_sandbox_refill(&interpreter->sandbox);
    if (!owner) list_own_names(world, names);
    if (owner && (rp_name_look_up(world, owner, &object) == RP_NAME_IN_USE || !strcmp(owner, "world")))
        rp_list_fields(&interpreter->sandbox, object, names);
    for (RpTrigger key = RP_ON_LEFT; owner && !strcmp(owner, "key") && key < RP_TRIGGERS; key++)
        add_name(names, rp_machine_key_names[key]);
    call(interpreter, list_builtins, &(Inquiry){owner, names, false}, &(RpError){0});
}
