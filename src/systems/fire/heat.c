#include "systems/fire/heat.h"

#include "systems/breaking/outline.h"
#include "systems/fire/flame.h"
#include "systems/fire/fuel.h"
#include "systems/fire/liquid_fire.h"

#define ROPE_LASTS 0.8f         /* seconds, in full flame */
#define JOINT_STRENGTH 80000.0f /* N that sound wood would hold, for each metre of its thickness */
#define SKIN 0.25f              /* the share that burns before a joint is any the worse */

/* A straight run of a rope, or one side of a pulley's. */
typedef struct Cord {
    RpJointId joint;
    RpPoint from, to;
} Cord;

typedef RP_ARRAY(Cord) Cords;

static void find_cords(const RpWorld *world, Cords *cords) {
    for (int i = 0, slots = rp_joint_slots(world->physics); i < slots; i++) {
        RpJointId id = rp_joint_at(world->physics, i);
        const RpJointDef *joint = rp_joint(world->physics, id);
        if (!joint || !rp_joint_kind(joint->type)->burns || rp_part_keeps_joint(world, id)) continue;
        RpJointReading ends = rp_joint_read(world->physics, id);
        rp_array_push(cords, ((Cord){id, ends.anchor_a,
                                     rp_joint_kind(joint->type)->has_pulleys ? joint->pulley_a : ends.anchor_b}));
        if (rp_joint_kind(joint->type)->has_pulleys) rp_array_push(cords, ((Cord){id, ends.anchor_b, joint->pulley_b}));
    }
}

static void notify_untied(RpWorld *world, RpBodyId body) {
    for (RpPartKindId kind = 0; body.serial && kind < world->kinds.count; kind++)
        for (int i = 0; world->kinds.items[kind]->on_untie && i < rp_part_count(world, kind); i++)
            world->kinds.items[kind]->on_untie(world, rp_part(world, kind, i), body);
}

static void snap(RpWorld *world, RpJointId id, RpPoint point) {
    const RpJointDef *joint = rp_joint(world->physics, id);
    if (!joint) return;
    rp_world_emit(world, (RpEvent){point, RP_EVENT_SNAP, .body = joint->a, .other = joint->b});
    RpBodyId a = joint->a, b = joint->b;
    rp_joint_remove(world->physics, id);
    notify_untied(world, a);
    notify_untied(world, b);
}

static void scorch_cords(RpWorld *world, const Cords *cords, const RpFlame *flame, float seconds) {
    for (int i = 0; i < cords->count; i++) {
        const Cord *cord = &cords->items[i];
        RpPoint place;
        float share = rp_flame_on_cord(world, flame, cord->from, cord->to, &place);
        if (share == 0) continue;
        float burnt = rp_min(rp_cord_burnt(world, cord->joint) + share * seconds / ROPE_LASTS, 1);
        rp_cord_set_burnt(world, cord->joint, burnt);
        if (burnt == 1) snap(world, cord->joint, place);
    }
}

static void cut_cords_near(RpWorld *world, RpPoint point, float reach) {
    Cords cords = {0};
    find_cords(world, &cords);
    for (int i = 0; i < cords.count; i++) {
        RpVec from = rp_between(point, cords.items[i].from), to = rp_between(point, cords.items[i].to);
        if (rp_length(rp_nearest_on_segment(from, to, (RpVec){0, 0})) <= reach)
            snap(world, cords.items[i].joint, point);
    }
    rp_array_free(&cords);
}

static float joint_strength(const RpWorld *world, RpBodyId body) {
    RpCondition condition = rp_world_condition(world, body);
    if (!condition.burning || condition.burnt < SKIN) return INFINITY;
    RpFuel fuel = rp_fuel_of(world, body);
    return fuel.material ? JOINT_STRENGTH * fuel.thickness * rp_strength_left(condition) : INFINITY;
}

static void break_charred_joints(RpWorld *world) {
    for (int i = 0, slots = rp_joint_slots(world->physics); i < slots; i++) {
        RpJointId id = rp_joint_at(world->physics, i);
        const RpJointDef *joint = rp_joint(world->physics, id);
        if (!joint || rp_joint_kind(joint->type)->is_hand || rp_part_keeps_joint(world, id)) continue;
        float strength = rp_min(joint_strength(world, joint->a), joint_strength(world, joint->b));
        if (strength == INFINITY) continue;
        RpJointReading reading = rp_joint_read(world->physics, id);
        if (rp_length(reading.force) > strength) snap(world, id, reading.anchor_a);
    }
}

/* Heat is slow, so each flame gives it once in this many steps, and they take turns. */
#define TURN 12
#define DOUSING_TURN 3
#define TURN_SECONDS (TURN * RP_STEP)
#define COOLING 0.08f           /* of the heat that lights it, a second */
#define PART_IGNITION_TIME 0.6f /* seconds */
#define MATCH_SECONDS 0.15f
#define MATCH_REACH 0.3f /* m, over oil */
#define OIL_REACH 0.3f   /* m, beyond a flame */

static bool has_turn(const RpWorld *world, int index) { return (world->steps + index) % TURN == 0; }

/* With `seconds` of full flame. `thaw` is how many of them go to ice that is warm already. */
static void warm(RpWorld *world, RpBodyId id, float seconds, float thaw) {
    RpFuel fuel = rp_fuel_of(world, id);
    const RpPartKind *kind = rp_kind_owning(world, id);
    if (seconds == 0 || (!fuel.material && !kind->on_ignite) || (!fuel.melts && rp_is_doused(world, id))) return;
    RpCondition *condition = &rp_world_body_data(world, id)->condition;
    condition->heat = rp_min(condition->heat + seconds / (fuel.material ? fuel.ignition_time : PART_IGNITION_TIME), 1);
    if (condition->heat < 1) return;
    if (fuel.melts)
        rp_fuel_spend(world, id, fuel, thaw);
    else if (fuel.material)
        condition->burning = true;
    else
        kind->on_ignite(world, rp_part_get(world, rp_part_owning(world, id)));
}

void rp_ignite(RpWorld *world, RpBodyId body) { warm(world, body, INFINITY, MATCH_SECONDS); }

void rp_warm(RpWorld *world, RpBodyId body, float seconds) { warm(world, body, seconds, seconds); }

bool rp_is_flammable(const RpWorld *world, RpBodyId body) {
    const RpPartKind *kind = rp_kind_owning(world, body);
    return kind->times_burning || kind->on_ignite || rp_fuel_of(world, body).material;
}

void rp_set_alight(RpWorld *world, RpBodyId body) {
    const RpPartKind *kind = rp_kind_owning(world, body);
    if (kind->times_burning && !kind->on_ignite) rp_world_body_data(world, body)->condition.burning = true;
    rp_ignite(world, body);
}

void rp_ignite_at(RpWorld *world, RpPoint point, float reach) {
    rp_set_alight(world, rp_query_point(world->physics, point, reach, (RpQueryFilter){0}).body);
    for (RpFlameWalk walk = {0}; rp_next_flame(world, &walk);) {
        const RpPartKind *kind = world->kinds.items[walk.kind];
        if (kind->on_ignite && rp_distance(point, walk.flame.foot) <= reach + walk.flame.size / 2)
            kind->on_ignite(world, walk.part);
    }
    cut_cords_near(world, point, reach);
    rp_light_oil(world, point, rp_max(reach, MATCH_REACH));
}

typedef struct Spread {
    RpInts near;
    Cords cords;
    bool has_cords; /* they are only looked for once there is a flame */
} Spread;

static void spread_from(RpWorld *world, Spread *spread, RpFlame flame) {
    rp_query_box(world->physics, flame.box, (RpQueryFilter){0}, &spread->near);
    for (int i = 0; i < spread->near.count; i++) {
        RpBodyId id = rp_body_at(world->physics, spread->near.items[i]);
        if (rp_same_body(id, flame.body) || rp_world_condition(world, id).burning) continue;
        if (!rp_kind_owning(world, id)->on_ignite && !rp_fuel_of(world, id).material) continue;
        float seconds = TURN_SECONDS * rp_flame_on_body(world, &flame, id);
        warm(world, id, seconds, seconds);
    }
    rp_light_oil(world, flame.center, (flame.log ? flame.log->reach : flame.radius) + OIL_REACH);
    if (!spread->has_cords) find_cords(world, &spread->cords);
    spread->has_cords = true;
    scorch_cords(world, &spread->cords, &flame, TURN_SECONDS);
}

void rp_douse(RpWorld *world, RpBodyId id) {
    const RpBody *body = rp_body(world->physics, id);
    rp_world_emit(world, (RpEvent){rp_body_center(body), RP_EVENT_STEAM, id, .size = body->reach});
    RpPartId part = rp_part_owning(world, id);
    const RpPartKind *kind = rp_kind_owning(world, id);
    RpBodyIds bodies = {0};
    if (kind->times_burning) rp_part_bodies(world, part, &bodies);
    rp_array_push(&bodies, id);
    for (int i = 0; i < bodies.count; i++) {
        RpCondition *condition = &rp_world_body_data(world, bodies.items[i])->condition;
        condition->burning = false, condition->heat = 0;
    }
    rp_array_free(&bodies);
    if (kind->on_douse) kind->on_douse(world, rp_part_get(world, part));
}

static void douse_flames(RpWorld *world) {
    for (RpFlameWalk walk = {0}; rp_next_flame(world, &walk);) {
        const RpPartKind *kind = world->kinds.items[walk.kind];
        if (!walk.flame.lit || !kind->on_douse || !rp_is_flame_doused(world, walk.flame)) continue;
        rp_world_emit(world, (RpEvent){walk.flame.foot, RP_EVENT_STEAM, .size = walk.flame.size / 2});
        kind->on_douse(world, walk.part);
    }
}

static void burn_oil(RpWorld *world, Spread *spread) {
    RpOpenFlame flames[RP_MAX_OIL_FLAMES];
    int count = rp_oil_flames(world, flames);
    for (int i = 0; i < count; i++) spread_from(world, spread, rp_flame_of_fire(world, flames[i]));
    if (count) rp_burn_oil(world, TURN_SECONDS);
}

/* A part times the burning of its own bodies. Any other that has no fuel goes out before it can light anything. */
static void update_burning(RpWorld *world, Spread *spread, RpBodyId id) {
    RpCondition *condition = &rp_world_body_data(world, id)->condition;
    if (!condition->burning) {
        if (has_turn(world, id.index)) condition->heat = rp_max(condition->heat - COOLING * TURN_SECONDS, 0);
        return;
    }
    if ((world->steps + id.index) % DOUSING_TURN == 0 && rp_is_doused(world, id)) {
        rp_douse(world, id);
        return;
    }
    if (condition->burnt > 0 && !has_turn(world, id.index)) return;
    RpFuel fuel = rp_fuel_of(world, id);
    bool burns = fuel.material && !fuel.melts;
    if (burns) condition->heat = 1;
    if (!burns && !rp_kind_owning(world, id)->times_burning) {
        if (rp_part_owning(world, id).kind != RP_NO_PART) rp_ignite(world, id);
        rp_world_body_data(world, id)->condition.burning = false;
    } else if (has_turn(world, id.index)) {
        spread_from(world, spread, rp_flame_of_body(world, id));
        if (burns) rp_fuel_spend(world, id, fuel, TURN_SECONDS);
    }
}

void rp_heat_step(RpWorld *world) {
    Spread spread = {0};
    if (world->liquid->drops.count) douse_flames(world);
    if (world->liquid->drops.count && has_turn(world, TURN / 2)) burn_oil(world, &spread);
    for (RpFlameWalk walk = {0}; rp_next_flame(world, &walk);)
        if (walk.flame.lit && has_turn(world, walk.next - 1))
            spread_from(world, &spread, rp_flame_of_fire(world, walk.flame));

    bool any = false;
    for (int i = 0; world->may_be_warm && i < world->body_data.count; i++) {
        const RpBodyData *data = &world->body_data.items[i];
        if (!data->condition.burning && data->condition.heat == 0) continue;
        RpBodyId id = rp_body_at(world->physics, i);
        if (!rp_world_find_body_data(world, id)) continue;
        any = true;
        update_burning(world, &spread, id);
    }
    if (any && has_turn(world, 0)) break_charred_joints(world);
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
