#include "scenes/charges/rules.h"

#include "play/grab.h"

#define THROW_RATE 2.5f /* m/s for each metre dragged */
#define FASTEST_THROW 30.0f
#define SHORTEST_DRAG 0.2f /* metres: a shorter drag is a click */
#define SPECK_RADIUS 0.2f  /* less than that of any charge that the player can place */
#define WORLD_RADIUS 60.0  /* metres from the middle, past which a charge has left */

#define WALL_COLOR 0x2b2440ffu

#define HEATING 60.0f /* J/kg a second */
#define HOTTEST 200.0f
#define BATH_DAMPING 1.0f /* 1/s: what the bath's kicks are weighed against */
#define COOLING_TIME 4.5f /* seconds for the bath to lose most of its heat */
#define MILD 4.0f
#define COLDEST 0.1f
#define BRAKE 0.94f /* of its speed, a charge keeps this in each step of cooling */

static const RpBody *charge_body(const RpPhysics *physics, RpBodyId id) {
    const RpBody *body = rp_body(physics, id);
    return body && body->spec.charge != 0 ? body : NULL;
}

RpBodyId rp_charge_at(const RpPlay *play, RpPoint point, float reach) {
    RpBodyId id = rp_query_point(play->world->physics, point, reach, (RpQueryFilter){0}).body;
    return charge_body(play->world->physics, id) ? id : (RpBodyId){0};
}

const RpBody *rp_charge_in_slot(const RpPhysics *physics, int slot) {
    return charge_body(physics, rp_body_at(physics, slot));
}

bool rp_is_tiny_charge(const RpBody *body) { return body->reach < SPECK_RADIUS; }

RpBodyId rp_charge_picked(const RpPlay *play, float reach) {
    const RpPhysics *physics = play->world->physics;
    RpBodyId picked = rp_charge_at(play, play->controls.pointer, reach);
    bool erases = ((const RpCharges *)play->state)->tool == RP_CHARGES_ERASE;
    if (!picked.serial || erases || !rp_is_tiny_charge(rp_body(physics, picked))) return picked;
    picked = (RpBodyId){0};
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_charge_in_slot(physics, i);
        if (!body || rp_is_tiny_charge(body)) continue;
        float gap = rp_distance(body->position, play->controls.pointer) - body->reach;
        if (gap > reach) continue;
        reach = gap;
        picked = rp_body_at(physics, i);
    }
    return picked;
}

static void add_walls(RpPhysics *physics) {
    static const RpVec normals[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    for (int i = 0; i < RP_COUNT(normals); i++) {
        RpShapeDef plane = rp_plane_def(normals[i]);
        plane.spec.restitution = 1;
        plane.spec.color = WALL_COLOR;

        RpBodyDef wall = rp_body_def();
        wall.spec.type = RP_STATIC;
        wall.position = (RpPoint){normals[i].x * RP_ARENA.low.x, normals[i].y * RP_ARENA.low.y};
        wall.shapes = &plane;
        wall.shape_count = 1;
        rp_body_add(physics, &wall);
    }
}

bool rp_charges_start(RpPlay *play, RpError *error) {
    (void)error;
    RpCharges *charges = play->state;
    charges->next = (RpChargeDef){.charge = 100 * RP_MICROCOULOMB, .mass = 1, .elasticity = 0.8f};
    charges->tool = RP_CHARGES_POSITIVE;
    charges->aiming_with = RP_NONE;

    RpSettings settings = rp_default_settings();
    settings.gravity = (RpVec){0, 0};
    settings.sleep = false;
    settings.bounds = rp_box_around((RpPoint){0, 0}, WORLD_RADIUS);
    rp_physics_set_settings(play->world->physics, &settings);

    const RpChargesExample *example = rp_charges_example(rp_charges_example_id(play));
    if (example->build) example->build(play);
    charges->microcoulombs = roundf(fabsf(charges->next.charge) / RP_MICROCOULOMB);
    if (example->walled) add_walls(play->world->physics);
    return true;
}

/* The nearest place to `point` at which a ball is clear of the walls, or short of the world's end. */
static RpPoint kept_inside(const RpPlay *play, RpPoint point, float radius) {
    bool walled = rp_charges_example(rp_charges_example_id(play))->walled;
    RpPoint most = walled ? RP_ARENA.high : (RpPoint){WORLD_RADIUS, WORLD_RADIUS};
    return (RpPoint){rp_clamp_double(point.x, radius - most.x, most.x - radius),
                     rp_clamp_double(point.y, radius - most.y, most.y - radius)};
}

static void begin_placing(RpPlay *play, int button, bool pinned) {
    RpCharges *charges = play->state;
    if (rp_body_count(play->world->physics) >= RP_MAX_CHARGES) return;
    charges->aiming_with = button;
    charges->aimed = charges->next;
    charges->aimed.position = kept_inside(play, play->controls.pointer, rp_charge_radius(&charges->next));
    charges->aimed.pinned |= pinned;
    charges->offset = rp_between(play->controls.pointer, charges->aimed.position);
    if (button == RP_ACTION_SECONDARY) charges->aimed.charge = -charges->aimed.charge;
}

static void aim(RpPlay *play) {
    RpCharges *charges = play->state;
    RpChargeDef *aimed = &charges->aimed;
    if (aimed->pinned) {
        aimed->position = kept_inside(play, play->controls.pointer, rp_charge_radius(aimed));
        return;
    }
    RpVec drag = rp_between(aimed->position, rp_moved(play->controls.pointer, charges->offset));
    float length = rp_length(drag), speed = length < SHORTEST_DRAG ? 0 : rp_min(length * THROW_RATE, FASTEST_THROW);
    aimed->velocity = rp_scale(rp_direction(drag, (RpVec){0, 0}), speed);
}

static void flip(RpPhysics *physics, RpBodyId id) {
    RpBodySpec spec = rp_body(physics, id)->spec;
    spec.charge = -spec.charge;
    rp_body_set_spec(physics, id, &spec);
}

static void toggle_pin(RpPhysics *physics, RpBodyId id) {
    RpBodySpec spec = rp_body(physics, id)->spec;
    spec.type = spec.type == RP_STATIC ? RP_DYNAMIC : RP_STATIC;
    rp_body_set_velocity(physics, id, (RpVec){0, 0}, 0);
    rp_body_set_spec(physics, id, &spec);
}

static void press_button(RpPlay *play, const RpCommand *command) {
    RpCharges *charges = play->state;
    RpPhysics *physics = play->world->physics;
    RpBodyId id = rp_charge_picked(play, (float)command->value);
    const RpBody *body = rp_body(physics, id);
    RpChargesAction tool = command->id == RP_ACTION_PRIMARY ? charges->tool
                           : body                           ? RP_CHARGES_FLIP
                                                            : RP_CHARGES_POSITIVE;

    if (!body) {
        if (tool <= RP_CHARGES_PIN && !charges->carried.serial)
            begin_placing(play, command->id, tool == RP_CHARGES_PIN);
    } else if (tool == RP_CHARGES_PIN) {
        toggle_pin(physics, id);
    } else if (tool == RP_CHARGES_FLIP) {
        flip(physics, id);
    } else if (tool == RP_CHARGES_ERASE) {
        rp_body_remove(physics, id);
    } else if (body->spec.type == RP_STATIC) {
        charges->carried = id;
        charges->offset = rp_between(play->controls.pointer, body->position);
    } else if (rp_same_body(id, rp_charge_at(play, play->controls.pointer, (float)command->value))) {
        rp_grab_apply(play, command);
    } else {
        rp_hand_grab(play->world, body->position, 0); /* past a speck that is nearer */
    }
}

static void press(RpPlay *play, const RpCommand *command) {
    RpCharges *charges = play->state;
    bool is_button = command->id == RP_ACTION_PRIMARY || command->id == RP_ACTION_SECONDARY;
    if (is_button && charges->aiming_with != RP_NONE)
        charges->aiming_with = RP_NONE; /* the other button calls a throw off */
    else if (is_button)
        press_button(play, command);
    if (command->id >= RP_CHARGES_POSITIVE && command->id <= RP_CHARGES_ERASE) charges->tool = command->id;
    if (command->id == RP_CHARGES_POSITIVE) charges->next.charge = fabsf(charges->next.charge);
    if (command->id == RP_CHARGES_NEGATIVE) charges->next.charge = -fabsf(charges->next.charge);
}

static void point(RpPlay *play) {
    RpCharges *charges = play->state;
    RpPhysics *physics = play->world->physics;
    RpPoint pointer = play->controls.pointer;
    const RpBody *carried = rp_body(physics, charges->carried);
    if (charges->aiming_with != RP_NONE) aim(play);
    if (carried)
        rp_body_set_pose(physics, charges->carried,
                         kept_inside(play, rp_moved(pointer, charges->offset), carried->reach), 0);
    if (charges->tool == RP_CHARGES_ERASE && rp_play_holds(play, 0, RP_ACTION_PRIMARY))
        rp_body_remove(physics, rp_charge_at(play, pointer, RP_UNIT_RADIUS));
}

static void let_go(RpPlay *play, const RpCommand *command) {
    RpCharges *charges = play->state;
    bool cancelled = command->type == RP_COMMAND_CANCEL, placed = !cancelled && command->id == charges->aiming_with;
    if (placed) rp_charge_add(play, charges->aimed);
    if (placed || cancelled) charges->aiming_with = RP_NONE;
    if (cancelled || command->id == RP_ACTION_PRIMARY) charges->carried = (RpBodyId){0};
}

void rp_charges_apply(RpPlay *play, const RpCommand *command) {
    RpCharges *charges = play->state;
    if (command->type != RP_COMMAND_PRESS) rp_grab_apply(play, command);
    switch (command->type) {
    case RP_COMMAND_PRESS: press(play, command); break;
    case RP_COMMAND_POINT: point(play); break;
    case RP_COMMAND_SET:
        charges->next.charge = copysignf(charges->microcoulombs * RP_MICROCOULOMB, charges->next.charge);
        break;
    case RP_COMMAND_RELEASE:
    case RP_COMMAND_CANCEL: let_go(play, command); break;
    default: break;
    }
}

/* Langevin's bath: random kicks whose variance, 2 * damping * dt * kT/m, holds a damped charge at the temperature.
 * A number drawn evenly from -1 to 1 has a variance of a third. */
static RpVec jostled(RpRandom *random, RpVec velocity, float temperature) {
    float most = sqrtf(3 * 2 * BATH_DAMPING * RP_STEP * temperature);
    velocity.x += rp_random_between(random, -most, most);
    velocity.y += rp_random_between(random, -most, most);
    return velocity;
}

void rp_charges_before_step(RpPlay *play) {
    RpCharges *charges = play->state;
    RpPhysics *physics = play->world->physics;
    bool heating = rp_play_holds(play, 0, RP_CHARGES_HEAT), cooling = rp_play_holds(play, 0, RP_CHARGES_COOL);
    charges->temperature -= charges->temperature * RP_STEP / COOLING_TIME;
    /* Undamped charges keep every kick, so for them the bath stays mild, and goes with the key. */
    bool damped = rp_charges_example(rp_charges_example_id(play))->damping > 0;
    if (!damped || cooling || charges->temperature < COLDEST) charges->temperature = 0;
    if (heating) charges->temperature = damped ? rp_min(charges->temperature + HEATING * RP_STEP, HOTTEST) : MILD;
    if (!cooling && charges->temperature == 0) return;

    for (int i = 0; i < rp_body_slots(physics); i++) {
        RpBodyId id = rp_body_at(physics, i);
        const RpBody *body = charge_body(physics, id);
        if (!body || body->spec.type != RP_DYNAMIC) continue;
        RpVec velocity =
            cooling ? rp_scale(body->velocity, BRAKE) : jostled(&play->random, body->velocity, charges->temperature);
        rp_body_set_velocity(physics, id, velocity, 0);
    }
}

void rp_charges_after_step(RpPlay *play) {
    const RpChargesExample *example = rp_charges_example(rp_charges_example_id(play));
    if (example->after_step) example->after_step(play);
}
