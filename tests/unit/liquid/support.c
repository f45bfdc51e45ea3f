#include "support.h"

#include <stdlib.h>

static void set_sleep(Rig rig, bool sleep) {
    RpSettings settings = *rp_physics_settings(rig.world->physics);
    settings.sleep = sleep;
    rp_physics_set_settings(rig.world->physics, &settings);
}

Rig rig_at(RpPoint origin) {
    Rig rig = {rp_world_create(1), origin};
    rig.world->liquid->drop_size = (float)DROP;
    set_sleep(rig, false);
    return rig;
}

void rig_end(Rig rig) { rp_world_destroy(rig.world); }
void allow_sleep(Rig rig) { set_sleep(rig, true); }

void run_for(Rig rig, double seconds) {
    for (long i = lround(seconds * RP_STEPS_PER_SECOND); i > 0; i--) rp_world_step(rig.world, NULL);
}

RpShapeDef slab(double left, double bottom, double right, double top, double density) {
    RpShapeDef shape = rp_box_def((float)(right - left), (float)(top - bottom));
    shape.spec.center = (RpVec){(float)(left + right) / 2, (float)(bottom + top) / 2};
    shape.spec.density = (float)density, shape.spec.friction = 0;
    return shape;
}

RpBodyId add_body(Rig rig, RpBodyType type, double x, double y, const RpShapeDef *shapes, int count) {
    RpBodyDef def = rp_body_def();
    def.spec.type = type, def.position = at(rig, x, y), def.shapes = shapes, def.shape_count = count;
    return rp_body_add(rig.world->physics, &def);
}

RpBodyId add_crate(Rig rig, double x, double y, double width, double height, double density) {
    RpShapeDef shape = slab(-width / 2, -height / 2, width / 2, height / 2, density);
    return add_body(rig, RP_DYNAMIC, x, y, &shape, 1);
}

RpBodyId add_wall(Rig rig, double left, double bottom, double right, double top) {
    RpShapeDef shape = slab(left, bottom, right, top, 1);
    return add_body(rig, RP_STATIC, 0, 0, &shape, 1);
}

void add_tank(Rig rig, double width) {
    add_wall(rig, -0.5, -0.5, width + 0.5, 0);
    add_wall(rig, -0.5, 0, 0, 4);
    add_wall(rig, width, 0, width + 0.5, 4);
}

RpJointId add_joint(Rig rig, RpJointType type, RpBodyId body, double x, double y) {
    RpJointDef def = rp_joint_def(rig.world->physics, type, body, (RpBodyId){0}, at(rig, x, y), at(rig, x, y));
    def.axis = (RpVec){0, 1};
    return rp_joint_add(rig.world->physics, &def);
}

int kind_of(Rig rig, RpLiquidKind kind) { return rp_liquid_kind_index(rig.world, kind, &(RpError){0}); }

void pour(Rig rig, RpLiquidTypeId type, double left, double bottom, double right, double top) {
    RpPouring pouring = {.kind = kind_of(rig, rp_plain_liquid(type)),
                         .box = {at(rig, left, bottom), at(rig, right, top)}};
    assert_true(rp_pour(rig.world, pouring, &(RpError){0}));
}

void *add_part(Rig rig, RpPartKindId kind, const void *record) {
    RpError error;
    void *part = rp_part_add(rig.world, kind, record, &error);
    if (!part) fail_msg("%s", error.message);
    return part;
}

const RpBody *body_of(Rig rig, RpBodyId id) { return rp_body(rig.world->physics, id); }
RpVec place_of(Rig rig, RpBodyId id) { return rp_between(rig.origin, body_of(rig, id)->position); }

int drops_within(Rig rig, double left, double bottom, double right, double top) {
    int count = 0;
    for (int i = 0; i < drop_count(rig); i++)
        count += rp_box_holds((RpBox){at(rig, left, bottom), at(rig, right, top)}, drop_at(rig, i)->position);
    return count;
}

RpVec mean_place(Rig rig) {
    RpPoint sum = {0, 0};
    for (int i = 0; i < drop_count(rig); i++) sum = rp_moved(sum, drop_place(rig, i));
    return rp_scale(rp_as_vec(sum), 1 / (float)drop_count(rig));
}

double rms_speed(Rig rig) {
    double sum = 0;
    for (int i = 0; i < drop_count(rig); i++) sum += rp_dot(drop_at(rig, i)->velocity, drop_at(rig, i)->velocity);
    return sqrt(sum / drop_count(rig));
}

/* Heights that are spread evenly from 0 to H have a mean square of 2 H / 3 times their mean. */
static double level_beside(Rig rig, double left, double right, double gap_left, double gap_right) {
    double top = 0;
    for (int round = 0; round < 6; round++) {
        double base = fmax(top - 0.4, 0), sum = 0, squares = 0;
        for (int i = 0; i < drop_count(rig); i++) {
            RpVec place = drop_place(rig, i);
            bool counts = place.x > left && place.x < right && (place.x < gap_left || place.x > gap_right);
            double height = place.y - base;
            if (counts && height > 0 && (!round || place.y < top + 0.3)) sum += height, squares += height * height;
        }
        top = base + (sum > 0 ? 1.5 * squares / sum : 0);
    }
    return top;
}

double level(Rig rig, double left, double right) { return level_beside(rig, left, right, right, right); }

double level_round(Rig rig, double width, RpBodyId body, double clear) {
    return level_beside(rig, 0, width, place_of(rig, body).x - clear, place_of(rig, body).x + clear);
}

RpWorld *try_world(const char *text, RpError *error) {
    RpBytes json = {0};
    rp_bytes_add_text(&json, text);
    for (char *quote; (quote = strchr(json.items, '\''));) *quote = '"';
    RpWorld *world = rp_world_create(1);
    bool read = rp_world_read(world, "w.json", json.items, (size_t)json.count, error);
    rp_array_free(&json);
    if (!read) rp_world_destroy(world);
    return read ? world : NULL;
}
