#include "support.h"

#include "formats/world_file.h"
#include "quotes.h"

static bool read_members(RpWorld *world, const char *members, RpError *error) {
    RpBytes text = {0};
    rp_bytes_add_format(&text, "{'rumpus': 1, %s}", members);
    double_the_quotes(text.items);
    bool read = rp_world_read(world, "test.json", text.items, (size_t)text.count, error);
    rp_array_free(&text);
    return read;
}

RpWorld *world_of(const char *members) {
    RpWorld *world = rp_world_create(1);
    RpError error;
    if (!read_members(world, members, &error)) fail_msg("%s", error.message);
    return world;
}

RpError refusal_of(const char *members) {
    RpWorld *world = rp_world_create(1);
    RpError error;
    if (read_members(world, members, &error)) fail_msg("%s was not refused", members);
    rp_world_destroy(world);
    return error;
}

RpWorld *world_with_ground(void) { return world_of("'bodies': [" GROUND "]"); }
RpWorld *world_without_gravity(void) { return world_of("'gravity': [0, 0], 'bodies': []"); }

void turn_sleep_off(RpWorld *world) {
    RpSettings settings = *rp_physics_settings(world->physics);
    settings.sleep = false;
    rp_physics_set_settings(world->physics, &settings);
}

RpBodyId add_body(RpWorld *world, RpShapeDef shape, double x, double y, RpVec velocity) {
    RpBodyDef def = rp_body_def();
    def.velocity = velocity;
    return rp_part_add_body(world, def, shape, (RpPoint){x, y}, 0);
}

RpBodyId add_block(RpWorld *world, RpMaterialId material, float width, float height, double x, double y) {
    return add_body(world, rp_made_of(rp_box_def(width, height), material), x, y, (RpVec){0, 0});
}

RpBodyId add_wall(RpWorld *world, float width, float height, double x, double y) {
    RpBodyDef def = rp_body_def();
    def.spec.type = RP_STATIC;
    return rp_part_add_body(world, def, rp_box_def(width, height), (RpPoint){x, y}, 0);
}

void *add_part(RpWorld *world, RpPartKindId kind, const void *record) {
    RpError error;
    void *part = rp_part_add(world, kind, record, &error);
    if (!part) fail_msg("%s", error.message);
    return part;
}

const RpBody *body_of(const RpWorld *world, RpBodyId id) {
    const RpBody *body = rp_body(world->physics, id);
    assert_non_null(body);
    return body;
}

const RpBody *named(const RpWorld *world, const char *name) { return body_of(world, rp_world_find(world, name)); }

int run_counting(RpWorld *world, double seconds, RpEventType type) {
    int count = 0;
    for (long step = lround(seconds * RP_STEPS_PER_SECOND); step > 0; step--) {
        rp_world_step(world, NULL);
        for (int i = 0; i < world->events.count; i++) count += world->events.items[i].type == type;
    }
    return count;
}

void run(RpWorld *world, double seconds) { run_counting(world, seconds, RP_EVENT_IMPACT); }

Totals totals_of(const RpWorld *world) {
    Totals totals = {0};
    for (int i = 0; i < rp_body_slots(world->physics); i++) {
        const RpBody *body = rp_body(world->physics, rp_body_at(world->physics, i));
        if (!body || body->spec.type != RP_DYNAMIC) continue;
        RpPoint center = rp_body_center(body);
        double mass = body->mass, vx = body->velocity.x, vy = body->velocity.y;
        totals.mass += mass;
        totals.charge += body->spec.charge;
        totals.center = (RpPoint){totals.center.x + mass * center.x, totals.center.y + mass * center.y};
        totals.momentum = (RpPoint){totals.momentum.x + mass * vx, totals.momentum.y + mass * vy};
        totals.angular_momentum += body->inertia * body->spin + mass * (center.x * vy - center.y * vx);
        totals.kinetic_energy += (mass * (vx * vx + vy * vy) + body->inertia * body->spin * body->spin) / 2;
        totals.top_speed = fmax(totals.top_speed, hypot(vx, vy) + fabsf(body->spin) * body->reach);
    }
    totals.center = (RpPoint){totals.center.x / totals.mass, totals.center.y / totals.mass};
    return totals;
}

float widest_joint(const RpWorld *world, const RpRagdoll *ragdoll) {
    float widest = 0;
    for (int limb = RP_HEAD; limb < RP_LIMBS; limb++) {
        assert_non_null(rp_joint(world->physics, ragdoll->joints[limb]));
        RpJointReading joint = rp_joint_read(world->physics, ragdoll->joints[limb]);
        widest = rp_max(widest, rp_distance(joint.anchor_a, joint.anchor_b));
    }
    return widest;
}

void assert_saves_alike(const RpWorld *world) {
    RpWorld *loaded = rp_world_create(1);
    RpBytes first = {0}, second = {0};
    RpError error;
    assert_true(rp_world_write(world, &first, &error));
    if (!rp_world_read(loaded, "saved", first.items, (size_t)first.count, &error)) fail_msg("%s", error.message);
    assert_true(rp_world_write(loaded, &second, &error));
    assert_string_equal(first.items, second.items);
    assert_int_equal(rp_body_count(loaded->physics), rp_body_count(world->physics));
    rp_array_free(&first);
    rp_array_free(&second);
    rp_world_destroy(loaded);
}
