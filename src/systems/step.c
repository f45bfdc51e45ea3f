#include "systems/step.h"

#include "physics/liquid/step.h"
#include "systems/breaking/impacts.h"
#include "systems/fire/heat.h"
#include "world/keys.h"
#include "world/liquids.h"

#include <string.h>

#define FLOATING 0.6f /* the share of a ragdoll that lies under water */

/* Those that came after the last step stay, as nobody has seen them yet. */
static void drop_reported_events(RpWorld *world) {
    int reported = world->events_reported, fresh = world->events.count - reported;
    if (fresh) memmove(world->events.items, world->events.items + reported, (size_t)fresh * sizeof(RpEvent));
    world->events.count = fresh;
}

static void parts_before_step(RpWorld *world) {
    for (RpPartKindId kind = 0; kind < world->kinds.count; kind++) {
        for (int i = 0; world->kinds.items[kind]->before_step && i < rp_part_count(world, kind); i++)
            world->kinds.items[kind]->before_step(world, rp_part(world, kind, i));
        rp_force_meter_note(world, world->kinds.items[kind]->schema.name);
    }
}

/* A world that gives bounds expects to lose things there. */
static void report_lost_bodies(RpWorld *world) {
    if (!rp_box_is_zero(rp_physics_settings(world->physics)->bounds)) return;
    const RpPhysicsEvent *events = rp_physics_events(world->physics);
    for (int i = 0, count = rp_physics_event_count(world->physics); i < count; i++) {
        if (events[i].type != RP_PHYSICS_EVENT_LEFT_BOUNDS) continue;
        rp_world_emit(world, (RpEvent){events[i].point, RP_EVENT_LOST, .body = events[i].a});
        world->lost++;
    }
}

static bool lives_on(RpWorld *world, RpPartId id) {
    if (!world->kinds.items[id.kind]->after_step) return !rp_part_is_lost(world, id);
    return world->kinds.items[id.kind]->after_step(world, rp_part_get(world, id));
}

static void parts_after_step(RpWorld *world) {
    for (RpPartKindId kind = 0; kind < world->kinds.count; kind++) {
        for (int i = 0; i < rp_part_count(world, kind); i++)
            if (!lives_on(world, rp_part_id(world, kind, i))) rp_part_remove(world, rp_part_id(world, kind, i--));
        rp_force_meter_note(world, world->kinds.items[kind]->schema.name);
    }
}

static void parts_step_all(RpWorld *world, RpWorkers *workers) {
    for (RpPartKindId kind = 0; kind < world->kinds.count; kind++)
        if (world->kinds.items[kind]->step_all && rp_part_count(world, kind))
            world->kinds.items[kind]->step_all(world, workers);
}

static bool is_near_grains(const RpWorld *world, const RpBody *body) {
    RpBox box = rp_box_around(rp_body_center(body), body->reach + 2 * world->liquid->drop_size);
    for (RpDropWalk walk = rp_drops_in(world->liquid, box); rp_next_drop(&walk);)
        if (rp_drop_kind(world->liquid, walk.drop)->repose > 0) return true;
    return false;
}

/* Limbs are porous and float, but they lie on sand as any body does. */
static void mark_floating_limbs(RpWorld *world) {
    bool any = false, has_grains = false;
    for (RpPartKindId kind = 0; kind < world->kinds.count; kind++)
        any |= world->kinds.items[kind]->floats && rp_part_count(world, kind);
    for (int i = 0; i < world->liquid->kinds.count; i++) has_grains |= world->liquid->kinds.items[i].repose > 0;
    for (int i = 0; any && i < rp_body_slots(world->physics); i++) {
        RpBodyId id = rp_body_at(world->physics, i);
        if (!id.serial || !rp_kind_owning(world, id)->floats) continue;
        bool is_solid = has_grains && is_near_grains(world, rp_body(world->physics, id));
        rp_liquid_immersion_of(world->liquid, id)->as_dense_as =
            is_solid ? 0 : FLOATING * rp_liquid_type(RP_LIQUID_WATER)->usual.density;
    }
}

void rp_world_begin_flow(RpWorld *world, RpWorkers *workers) {
    RpLiquid *liquid = world->liquid;
    if (liquid->drops.count) mark_floating_limbs(world);
    rp_liquid_begin_step(liquid, world->physics, workers);
    rp_force_meter_note(world, "upthrust");
}

void rp_world_end_flow(RpWorld *world, RpWorkers *workers) {
    rp_force_meter_note(world, NULL);
    rp_liquid_release_bodies(world->liquid, world->physics);
    rp_force_meter_note(world, "upthrust");
    rp_liquid_end_step(world->liquid, world->physics, workers);
    rp_force_meter_note(world, "spray");
    for (RpPartKindId kind = 0; kind < world->kinds.count; kind++)
        for (int i = 0; world->kinds.items[kind]->flow && i < rp_part_count(world, kind); i++)
            world->kinds.items[kind]->flow(world, rp_part(world, kind, i));
}

void rp_world_step(RpWorld *world, RpWorkers *workers) {
    drop_reported_events(world);
    rp_force_meter_begin(world);
    world->formulas.status.pauses = false;
    rp_keys_before_step(world);
    if (world->formulas.hooks) world->formulas.hooks->before_step(world);
    rp_force_meter_note(world, "script");
    rp_hand_before_step(world);
    parts_before_step(world);
    rp_world_begin_flow(world, workers);
    rp_physics_step(world->physics, workers);
    rp_world_end_flow(world, workers);
    report_lost_bodies(world);
    rp_apply_impacts(world);
    rp_heat_step(world);
    rp_force_meter_note(world, NULL);
    parts_after_step(world);
    parts_step_all(world, workers);
    if (world->level.ink == 0) rp_pencil_fade(&world->pencil);
    if (world->formulas.hooks) world->formulas.hooks->after_step(world);
    rp_force_meter_note(world, "script");
    world->events_reported = world->events.count;
    world->steps++;
}
