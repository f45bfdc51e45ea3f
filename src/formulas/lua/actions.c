#include "formulas/capacity.h"
#include "formulas/lua/memory.h"
#include "formulas/lua/objects.h"
#include "formulas/lua/tables.h"
#include "physics/touching.h"
#include "world/world.h"

#define WORK_OF_MAKING 5000 /* for each body */
#define MOST_POOL_BYTES (64 << 20)

static double check_within(lua_State *lua, int index, double most) {
    double value = luaL_checknumber(lua, index);
    luaL_argcheck(lua, isfinite(value), index, "a finite number expected");
    return rp_clamp_double(value, -most, most);
}

/* Searching. */

static int find(lua_State *lua) {
    RpObject object;
    rp_charge(lua, 10 + (int64_t)lua_rawlen(lua, 1) / 8);
    RpNameUse use = rp_name_look_up(rp_sandbox(lua)->world, luaL_checkstring(lua, 1), &object);
    rp_sandbox(lua)->is_volatile = true;
    rp_sandbox(lua)->met_gone |= use == RP_NAME_OF_GONE;
    if (use != RP_NAME_IN_USE) lua_pushnil(lua);
    if (use == RP_NAME_IN_USE) rp_push_object(lua, object);
    return 1;
}

/* Of the slots in `found`, in order of making, which a saved world keeps. */
static int push_found(lua_State *lua) {
    RpSandbox *sandbox = rp_sandbox(lua);
    sandbox->is_volatile = true;
    lua_createtable(lua, 0, sandbox->found.count);
    for (int i = 0; i < sandbox->found.count; i++) {
        rp_push_object(lua, rp_body_object(rp_body_at(sandbox->world->physics, sandbox->found.items[i])));
        lua_pushboolean(lua, true);
        lua_rawset(lua, -3);
    }
    rp_push_sorted_keys(lua, -1);
    return 1;
}

static int list_bodies(lua_State *lua) {
    RpSandbox *sandbox = rp_sandbox(lua);
    const RpPhysics *physics = sandbox->world->physics;
    rp_charge(lua, 20 * (int64_t)rp_body_slots(physics));
    sandbox->found.count = 0;
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, i));
        if (body && body->spec.type == RP_DYNAMIC) rp_array_push(&sandbox->found, i);
    }
    return push_found(lua);
}

static int list_touching(lua_State *lua) {
    RpSandbox *sandbox = rp_sandbox(lua);
    RpBodyId body = rp_body_of(sandbox, rp_check_object(lua, 1));
    rp_charge(lua, 50 + 10 * (int64_t)rp_query_touching(sandbox->world->physics, body, &sandbox->found));
    return push_found(lua);
}

static int distance(lua_State *lua) {
    RpSandbox *sandbox = rp_sandbox(lua);
    RpPoint a = rp_position_of(sandbox, rp_check_object(lua, 1)), b = rp_position_of(sandbox, rp_check_object(lua, 2));
    sandbox->is_volatile = true;
    sandbox->met_gone |= isnan(a.x + b.x);
    rp_charge(lua, 30);
    lua_pushnumber(lua, sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)));
    return 1;
}

static int ray(lua_State *lua) {
    const RpPhysics *physics = rp_sandbox(lua)->world->physics;
    RpPoint from = {check_within(lua, 1, RP_MAX_POSITION), check_within(lua, 2, RP_MAX_POSITION)};
    RpVec travel = {(float)check_within(lua, 3, RP_MAX_SIZE), (float)check_within(lua, 4, RP_MAX_SIZE)};
    rp_sandbox(lua)->is_volatile = true;
    rp_charge(lua, 300 + rp_body_slots(physics) / 8);
    RpHit hit = rp_query_ray(physics, from, travel, 0, (RpQueryFilter){0});
    lua_pushnumber(lua, hit.body.serial ? hit.distance : rp_length(travel));
    if (hit.body.serial) rp_push_object(lua, rp_body_object(hit.body));
    return hit.body.serial ? 2 : 1;
}

/* Changing. Each does nothing to what has gone. */

static const RpBody *body_to_move(lua_State *lua, RpBodyId *id) {
    rp_require_script(lua);
    rp_charge(lua, 50);
    *id = rp_body_of(rp_sandbox(lua), rp_check_object(lua, 1));
    return rp_body(rp_sandbox(lua)->world->physics, *id);
}

/* No more than takes it to the greatest speed within `seconds`. */
static int apply(lua_State *lua, void (*action)(RpPhysics *, RpBodyId, RpVec, RpPoint), double seconds) {
    RpBodyId id;
    const RpBody *body = body_to_move(lua, &id);
    if (!body) return 0;
    double most = body->mass * (RP_MAX_SPEED / seconds);
    RpVec amount = {(float)check_within(lua, 2, most), (float)check_within(lua, 3, most)};
    RpPoint at = rp_body_center(body);
    if (lua_gettop(lua) > 3)
        at = rp_box_nearest(rp_box_around(at, RP_MAX_SIZE),
                            (RpPoint){check_within(lua, 4, RP_MAX_POSITION), check_within(lua, 5, RP_MAX_POSITION)});
    action(rp_sandbox(lua)->world->physics, id, amount, at);
    return 0;
}

static int push(lua_State *lua) { return apply(lua, rp_body_apply_force, RP_STEP); }
static int kick(lua_State *lua) { return apply(lua, rp_body_apply_impulse, 1); }

static int twist(lua_State *lua) {
    RpBodyId id;
    const RpBody *body = body_to_move(lua, &id);
    if (body)
        rp_body_apply_torque(rp_sandbox(lua)->world->physics, id,
                             (float)check_within(lua, 2, body->inertia * (double)(RP_MAX_SPIN / RP_STEP)));
    return 0;
}

/* Nothing may see a part that has lost its body, and the step may be past where it would go. */
static void remove_lost_parts(RpWorld *world) {
    for (RpPartKindId kind = 0; kind < world->kinds.count; kind++)
        for (int i = world->kinds.items[kind]->outlives_bodies ? 0 : rp_part_count(world, kind); i--;)
            if (rp_part_is_lost(world, rp_part_id(world, kind, i))) rp_part_remove(world, rp_part_id(world, kind, i));
}

static int take_away(lua_State *lua) {
    RpWorld *world = rp_sandbox(lua)->world;
    RpObject object = rp_check_object(lua, 1);
    rp_require_script(lua);
    if (!rp_object_exists(world, object)) return 0;
    rp_charge(lua, 200 + 10 * (int64_t)world->parts.slots.count);
    rp_body_remove(world->physics, object.body);
    rp_joint_remove(world->physics, object.joint);
    rp_part_remove(world, object.part);
    remove_lost_parts(world);
    return 0;
}

static bool is_full(const RpWorld *world) {
    return rp_body_count(world->physics) >= RP_MAX_MADE || rp_joint_slots(world->physics) > RP_MAX_MADE ||
           world->parts.slots.count > RP_MAX_MADE || world->pool.words.count > MOST_POOL_BYTES / 8;
}

static int make(lua_State *lua) {
    RpSandbox *sandbox = rp_sandbox(lua);
    RpWorld *world = sandbox->world;
    luaL_checktype(lua, 1, LUA_TTABLE);
    rp_require_script(lua);
    if (is_full(world)) luaL_error(lua, "went past its budget of %d bodies, joints or parts in the world", RP_MAX_MADE);
    rp_memory_keep(lua, 1, NULL, &sandbox->description);
    rp_charge(lua, WORK_OF_MAKING + 50 * (int64_t)sandbox->description.data.count);
    int bodies = rp_body_count(world->physics), boids = world->boids.count;
    RpObject made;
    RpError error;
    if (!world->formulas.make(world, &sandbox->description, &made, &error)) luaL_error(lua, "make: %s", error.message);
    rp_charge(lua, (int64_t)WORK_OF_MAKING * rp_max_int(rp_body_count(world->physics) - bodies - 1, 0) +
                       100 * (int64_t)(world->boids.count - boids));
    rp_push_object(lua, made);
    return 1;
}

void rp_open_actions(lua_State *lua) {
    static const luaL_Reg functions[] = {{"find", find},
                                         {"bodies", list_bodies},
                                         {"touching", list_touching},
                                         {"distance", distance},
                                         {"ray", ray},
                                         {"push", push},
                                         {"kick", kick},
                                         {"twist", twist},
                                         {"remove", take_away},
                                         {"make", make},
                                         {0}};
    rp_add_functions(lua, NULL, functions);
}
