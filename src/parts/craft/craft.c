#include "parts/craft/craft.h"

#include "world/walls.h"

#define MASS 10.0f
#define DRAG 3.0f          /* 1/s */
#define DRY_FRICTION 2.0f  /* m/s^2: so that it comes to a stop, and does not only near one */
#define PROBE_MARGIN 0.03f /* m */
#define FLASH_SECONDS 0.15f
#define CRASH_SPEED 16.0f      /* m/s */
#define BLAST_SPEED_A_HIT 7.0f /* of a blast's wind, which blows at 22 m/s in the middle */

RpCraft *rp_craft_of(const RpWorld *world, RpBodyId body) {
    return rp_kind_owning(world, body)->craft ? rp_part_get(world, rp_part_owning(world, body)) : NULL;
}

void rp_craft_build(RpWorld *world, RpCraft *craft, RpBodyType type, float radius) {
    if (!rp_body(world->physics, craft->body)) {
        RpShapeDef shape = rp_circle_def(radius);
        float scale = radius / RP_CRAFT_RADIUS;
        shape.spec.friction = shape.spec.static_friction = 0;
        RpBodyDef def = rp_body_def();
        def.spec = (RpBodySpec){.type = type, .mass = MASS * scale * scale, .fixed_rotation = true};
        craft->body = rp_part_add_body(world, def, shape, craft->position, 0);
    }
    craft->position = (RpPoint){0, 0};
}

static RpVec at_most(RpVec v, float most) {
    float length = rp_length(v);
    return length > most ? rp_scale(v, most / length) : v;
}

RpVec rp_craft_thrust(RpVec wish, RpVec velocity, float top_speed, float top_acceleration) {
    return rp_scale(at_most(wish, 1), top_acceleration * (1.5f - rp_min(rp_length(velocity) / top_speed, 1)));
}

RpVec rp_craft_friction(RpVec velocity) {
    float speed = rp_length(velocity);
    return rp_scale(rp_direction(velocity, (RpVec){0, 0}), -rp_min(DRY_FRICTION + DRAG * speed, speed / RP_STEP));
}

static void set_velocity(RpWorld *world, const RpCraft *craft, const RpBody *body, RpVec velocity) {
    if (velocity.x != body->velocity.x || velocity.y != body->velocity.y)
        rp_body_set_velocity(world->physics, craft->body, velocity, body->spin);
}

void rp_craft_fly(RpWorld *world, RpCraft *craft, RpVec wish, float boost) {
    const RpBody *body = rp_body(world->physics, craft->body);
    craft->wish = at_most(wish, 1);
    if (!body || body->spec.type != RP_DYNAMIC) return;
    float top_speed = boost * craft->top_speed;
    RpVec thrust = rp_craft_thrust(wish, body->velocity, top_speed, boost * craft->top_force / body->mass);
    RpVec velocity = rp_add_scaled(body->velocity, rp_add(thrust, rp_craft_friction(body->velocity)), RP_STEP);
    set_velocity(world, craft, body, rp_length(velocity) < 1e-4f ? (RpVec){0, 0} : at_most(velocity, top_speed));
}

bool rp_craft_settle(RpWorld *world, RpCraft *craft, float boost) {
    const RpBody *body = rp_body(world->physics, craft->body);
    if (!body || craft->health <= 0) return false;
    craft->cooling = rp_max(craft->cooling - RP_STEP, 0);
    craft->grace = rp_max(craft->grace - RP_STEP, 0);
    craft->flash = rp_max(craft->flash - RP_STEP, 0);
    if (craft->top_speed > 0) set_velocity(world, craft, body, at_most(body->velocity, boost * craft->top_speed));
    return true;
}

/* The probe is a little thinner than the body, as a cast passes over what it starts in. */
RpHit rp_craft_probe(const RpWorld *world, const RpCraft *craft, RpVec travel) {
    const RpBody *body = rp_body(world->physics, craft->body);
    travel = rp_add_scaled(travel, rp_direction(travel, travel), 2 * PROBE_MARGIN);
    return rp_query_ray(world->physics, rp_body_center(body), travel, rp_max(body->reach - PROBE_MARGIN, 0),
                        (RpQueryFilter){.ignore = craft->body});
}

RpEvent rp_craft_event(const RpWorld *world, const RpCraft *craft, RpEventType type) {
    const RpBody *body = rp_body(world->physics, craft->body);
    return (RpEvent){rp_body_center(body), type, craft->body, .velocity = body->velocity, .size = body->reach,
                     .color = craft->color};
}

RpGuard rp_craft_guard(const RpWorld *world, const RpCraft *craft, const RpHurt *hurt) {
    const RpCraftKind *kind = rp_kind_owning(world, craft->body)->craft;
    return kind->guard ? kind->guard(craft, hurt) : RP_UNGUARDED;
}

void rp_craft_hurt(RpWorld *world, RpCraft *craft, RpHurt hurt) {
    if (craft->health <= 0 || craft->grace > 0 || hurt.damage <= 0) return;
    const RpCraftKind *kind = rp_kind_owning(world, craft->body)->craft;
    if (rp_craft_guard(world, craft, &hurt) != RP_UNGUARDED) {
        if (kind->on_guarded) kind->on_guarded(world, craft, &hurt);
        return;
    }
    if (kind->on_hit) kind->on_hit(world, craft, &hurt);
    craft->health = rp_max_int(craft->health - hurt.damage, 0);
    craft->flash = FLASH_SECONDS;

    RpEvent event = rp_craft_event(world, craft, craft->health ? RP_EVENT_HURT : RP_EVENT_WRECK);
    event.other = hurt.by;
    event.normal = rp_neg(hurt.direction);
    event.amount = (float)(craft->health ? hurt.damage : craft->points * (1 + hurt.banks));
    event.banks = hurt.banks;
    rp_world_emit(world, event);
}

void rp_craft_on_impact(RpWorld *world, void *part, const RpImpact *impact) {
    int damage = impact->by.serial ? impact->speed > CRASH_SPEED : (int)(impact->speed / BLAST_SPEED_A_HIT + 0.6f);
    rp_craft_hurt(world, part,
                  (RpHurt){damage, .direction = impact->direction,
                           .cause = impact->by.serial ? RP_HURT_BY_CONTACT : RP_HURT_BY_BLAST});
}

const RpCraft *rp_craft_sees(const RpWorld *world, const RpCraft *craft, float distance, float angle) {
    RpPoint eye = rp_body_center(rp_body(world->physics, craft->body));
    const RpCraft *nearest = NULL;
    for (int i = 0, count = rp_part_count(world, RP_PART_SHIP); i < count; i++) {
        const RpCraft *other = rp_part(world, RP_PART_SHIP, i);
        const RpBody *body = rp_body(world->physics, other->body);
        if (!body || other->team == craft->team) continue;
        RpVec to = rp_between(eye, rp_body_center(body));
        if (rp_length(to) > distance || fabs(rp_wrap_angle(rp_heading_angle(to) - craft->angle)) > angle / 2) continue;
        if (rp_first_wall(world->physics, eye, to).body.serial) continue;
        nearest = other;
        distance = rp_length(to);
    }
    return nearest;
}
