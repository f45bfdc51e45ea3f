#include "parts/fire/fire.h"

#define CORE_HEIGHT 0.35f /* of its size: the middle of the part that burns, and that part's radius */
#define CORE_RADIUS 0.36f
#define CATCHES_WITHIN 0.3f /* m */

static const RpProperty properties[] = {
    {"position", RP_PLACE(RpFire, position), .help = "Where it is"},
    {"size", RP_FLOAT(RpFire, size), RP_RANGE("m", 0.1, 20), .flags = RP_POSITIVE, .help = "The height of its flames"},
    {"lit", RP_ONE(BOOL, RpFire, lit), .help = "Whether it burns"},
    {"catches", RP_ONE(BOOL, RpFire, catches), .help = "Another flame lights it"},
    {"fuel", RP_FLOAT(RpFire, fuel), RP_RANGE("s", 0, 3600), RP_ZERO_IS("endless"),
     .help = "How long it lasts away from other flames"},
    {"body", RP_ONE(BODY, RpFire, body), .flags = RP_FRAME | RP_VITAL},
    {"burnt", RP_FLOAT(RpFire, burnt), RP_RANGE("s", 0, 3600), .flags = RP_PROGRESS},
};

RpFire rp_fire_def(RpPoint position, float size) {
    return (RpFire){.position = position, .size = size, .lit = true, .catches = true};
}

static void set_defaults(void *part) { *(RpFire *)part = rp_fire_def((RpPoint){0, 0}, 1.5f); }

RpPoint rp_fire_foot(const RpWorld *world, const RpFire *fire, float blend) {
    const RpBody *body = rp_body(world->physics, fire->body);
    if (!body) return fire->position;
    return rp_to_world(rp_body_pose_between(body, blend), rp_as_vec(fire->position));
}

static bool burning_body_near(const RpWorld *world, RpPoint point, float reach, bool suits) {
    RpInts near = {0};
    rp_query_box(world->physics, rp_box_around(point, reach), (RpQueryFilter){0}, &near);
    bool found = false;
    for (int i = 0; i < near.count && !found; i++) {
        RpBodyId body = rp_body_at(world->physics, near.items[i]);
        found =
            rp_world_condition(world, body).burning && (suits || rp_part_owning(world, body).kind != RP_PART_SPACEMAN);
    }
    rp_array_free(&near);
    return found;
}

/* `self` is the fire that asks. Only a fire feels a torch. */
static bool fire_near(const RpWorld *world, RpPoint point, float reach, RpBodyId spared, const void *self) {
    for (RpFlameWalk walk = {0}; rp_next_flame(world, &walk);) {
        RpOpenFlame flame = walk.flame;
        if (!flame.lit || walk.part == self || (spared.serial && rp_same_body(flame.body, spared))) continue;
        if (!self && walk.kind == RP_PART_TORCH) continue;
        RpPoint core = rp_moved(flame.foot, (RpVec){0, CORE_HEIGHT * flame.size});
        if (rp_distance(point, core) < reach + CORE_RADIUS * flame.size) return true;
    }
    return false;
}

bool rp_flame_near(const RpWorld *world, RpPoint point, float reach, RpBodyId spared) {
    return fire_near(world, point, reach, spared, NULL) || burning_body_near(world, point, reach, false);
}

void rp_fire_on_ignite(RpWorld *world, void *part) {
    (void)world;
    RpFire *fire = part;
    fire->lit = true;
    fire->burnt = 0;
}

void rp_fire_on_douse(RpWorld *world, void *part) {
    (void)world;
    ((RpFire *)part)->lit = false;
}

bool rp_fire_after_step(RpWorld *world, void *part) {
    RpFire *fire = part;
    if (fire->body.serial && !rp_body(world->physics, fire->body)) return false;
    if (fire->lit && fire->fuel == 0) return true;
    RpPoint foot = rp_fire_foot(world, fire, 1);
    float reach = CATCHES_WITHIN + 0.2f * fire->size;
    if (fire->catches &&
        (fire_near(world, foot, reach, (RpBodyId){0}, fire) || burning_body_near(world, foot, reach, true))) {
        rp_fire_on_ignite(world, fire);
    } else if (fire->lit) {
        fire->burnt = rp_min(fire->burnt + RP_STEP, fire->fuel);
        fire->lit = fire->burnt < fire->fuel;
    }
    return true;
}

RpOpenFlame rp_fire_flame(const RpWorld *world, const void *part) {
    const RpFire *fire = part;
    return (RpOpenFlame){rp_fire_foot(world, fire, 1), fire->body, fire->size, fire->lit};
}

const RpPartKind rp_fire_kind = {
    .schema = {"fire", sizeof(RpFire), RP_PROPERTIES(properties), set_defaults},
    .about = "It burns without wood",
    .after_step = rp_fire_after_step,
    .on_ignite = rp_fire_on_ignite,
    .on_douse = rp_fire_on_douse,
    .flame = rp_fire_flame,
};
