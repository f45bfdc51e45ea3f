#include "systems/fire/heat.h"

#include "systems/fire/flame.h"
#include "systems/fire/fuel.h"
#include "systems/fire/ties.h"

/* Heat is slow, so each flame gives it once in this many steps, and they take turns. */
#define TURN 12
#define TURN_SECONDS (TURN * RP_STEP)
#define COOLING 0.08f      /* of the heat that lights it, a second */
#define PART_KINDLING 0.6f /* seconds */
#define MATCH_SECONDS 0.15f

static bool has_turn(const RpWorld *world, int index) { return (world->steps + index) % TURN == 0; }

static bool is_kindled_by_part(RpPartId owner) { return owner.kind != RP_NO_PART && rp_part_kind(owner.kind)->kindle; }

/* With `seconds` of full flame. `thaw` is how many of them go to ice that is warm already. */
static void warm(RpWorld *world, RpBodyId id, float seconds, float thaw) {
    RpFuel fuel = rp_fuel_of(world, id);
    RpPartId owner = rp_part_owning(world, id);
    if (seconds == 0 || (!fuel.material && !is_kindled_by_part(owner))) return;
    RpCondition *condition = &rp_world_body_data(world, id)->condition;
    condition->heat = rp_min(condition->heat + seconds / (fuel.material ? fuel.kindling : PART_KINDLING), 1);
    if (condition->heat < 1) return;
    if (fuel.melts)
        rp_fuel_spend(world, id, fuel, thaw);
    else if (fuel.material)
        condition->burning = true;
    else
        rp_part_kind(owner.kind)->kindle(world, rp_part_get(world, owner));
}

void rp_ignite(RpWorld *world, RpBodyId body) { warm(world, body, INFINITY, MATCH_SECONDS); }

bool rp_heeds_flame(const RpWorld *world, RpBodyId body) {
    RpPartId owner = rp_part_owning(world, body);
    return owner.kind == RP_PART_SPACEMAN || is_kindled_by_part(owner) || rp_fuel_of(world, body).material;
}

void rp_set_alight(RpWorld *world, RpBodyId body) {
    if (rp_part_owning(world, body).kind == RP_PART_SPACEMAN) rp_world_body_data(world, body)->condition.burning = true;
    rp_ignite(world, body);
}

void rp_ignite_at(RpWorld *world, RpPoint point, float reach) {
    rp_set_alight(world, rp_query_point(world->physics, point, reach, (RpQueryFilter){0}).body);
    RpFire *fire;
    for (int i = 0; (fire = rp_part(world, RP_PART_FIRE, i)); i++) {
        if (rp_distance(point, rp_fire_foot(world, fire, 1)) > reach + fire->size / 2) continue;
        fire->lit = true;
        fire->burnt = 0;
    }
    rp_cords_cut_near(world, point, reach);
}

typedef struct Spread {
    RpInts near;
    RpCords cords;
    bool has_cords; /* they are only looked for once there is a flame */
} Spread;

static void spread_from(RpWorld *world, Spread *spread, RpFlame flame) {
    rp_query_box(world->physics, flame.box, (RpQueryFilter){0}, &spread->near);
    for (int i = 0; i < spread->near.count; i++) {
        RpBodyId id = rp_body_at(world->physics, spread->near.items[i]);
        if (rp_same_body(id, flame.body) || rp_world_condition(world, id).burning) continue;
        if (!is_kindled_by_part(rp_part_owning(world, id)) && !rp_fuel_of(world, id).material) continue;
        float seconds = TURN_SECONDS * rp_flame_on_body(world, &flame, id);
        warm(world, id, seconds, seconds);
    }
    if (!spread->has_cords) rp_cords_find(world, &spread->cords);
    spread->has_cords = true;
    rp_cords_scorch(world, &spread->cords, &flame, TURN_SECONDS);
}

/* A part times the burning of its own bodies. Any other that has no fuel goes out before it can light anything. */
static void tend(RpWorld *world, Spread *spread, RpBodyId id) {
    RpCondition *condition = &rp_world_body_data(world, id)->condition;
    if (!condition->burning) {
        if (has_turn(world, id.index)) condition->heat = rp_max(condition->heat - COOLING * TURN_SECONDS, 0);
        return;
    }
    if (condition->burnt > 0 && !has_turn(world, id.index)) return;
    RpFuel fuel = rp_fuel_of(world, id);
    RpPartKindId owner = rp_part_owning(world, id).kind;
    bool burns = fuel.material && !fuel.melts;
    if (burns) condition->heat = 1;
    if (!burns && owner != RP_PART_RAGDOLL && owner != RP_PART_SPACEMAN) {
        if (owner != RP_NO_PART) rp_ignite(world, id);
        rp_world_body_data(world, id)->condition.burning = false;
    } else if (has_turn(world, id.index)) {
        spread_from(world, spread, rp_flame_of_body(world, id));
        if (burns) rp_fuel_spend(world, id, fuel, TURN_SECONDS);
    }
}

void rp_heat_step(RpWorld *world) {
    Spread spread = {0};
    const RpFire *fire;
    for (int i = 0; (fire = rp_part(world, RP_PART_FIRE, i)); i++)
        if (fire->lit && has_turn(world, i)) spread_from(world, &spread, rp_flame_of_fire(world, fire));

    bool any = false;
    for (int i = 0; world->may_be_warm && i < world->body_data.count; i++) {
        const RpBodyData *notes = &world->body_data.items[i];
        if (!notes->condition.burning && notes->condition.heat == 0) continue;
        RpBodyId id = rp_body_at(world->physics, i);
        if (!rp_world_find_body_data(world, id)) continue;
        any = true;
        tend(world, &spread, id);
    }
    if (any && has_turn(world, 0)) rp_charred_joints_give(world);
    world->may_be_warm = any;
    rp_array_free(&spread.near);
    rp_array_free(&spread.cords);
}

RpBodyId rp_burning_at(const RpWorld *world, int slot) {
    if (!world->body_data.items[slot].condition.burning) return (RpBodyId){0};
    RpBodyId id = rp_body_at(world->physics, slot);
    return rp_world_find_body_data(world, id) ? id : (RpBodyId){0};
}

bool rp_is_ablaze(const RpWorld *world) {
    for (int i = 0; world->may_be_warm && i < world->body_data.count; i++) {
        RpBodyId id = rp_burning_at(world, i);
        if (id.serial && rp_fuel_of(world, id).material) return true;
    }
    return false;
}
