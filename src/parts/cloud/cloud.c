#include "parts/cloud/cloud.h"

#include "parts/fire/fire.h"
#include "systems/fire/heat.h"

#define WARNING 1.5f       /* seconds for which it darkens before a shower */
#define STEPS_A_HISS 15    /* of a flame that is holding out */
#define LONGEST_SPELL 3600 /* seconds */

static const RpProperty properties[] = {
    {"position", RP_PLACE(RpCloud, position), .help = "Where it is"},
    {"width", RP_FLOAT(RpCloud, width), RP_RANGE("m", 0.5, 200), RP_SLIDE(1, 30), .initial = 4, .help = "Of its rain"},
    {"reach", RP_FLOAT(RpCloud, reach), RP_RANGE("m", 0.5, 200), RP_SLIDE(1, 40), .initial = 12,
     .help = "How far its rain falls"},
    {"wet", RP_FLOAT(RpCloud, wet), RP_RANGE("s", 0.1, LONGEST_SPELL), RP_SLIDE(1, 20), .initial = 4,
     .help = "How long a shower lasts"},
    {"dry", RP_FLOAT(RpCloud, dry), RP_RANGE("s", 0, LONGEST_SPELL), RP_SLIDE(0, 20), RP_ZERO_IS("never"),
     .help = "How long it stops between showers"},
    {"key", RP_TRIGGER(RpCloud, key), .help = "The key that is held to make it rain"},
    {"phase", RP_ONE(INT, RpCloud, phase), RP_RANGE(NULL, 0, 2 * LONGEST_SPELL * RP_STEPS_PER_SECOND),
     .flags = RP_PROGRESS},
};

bool rp_cloud_is_raining(const RpWorld *world, const RpCloud *cloud) {
    return rp_is_triggered(world, cloud->key) && (cloud->dry == 0 || (float)cloud->phase * RP_STEP < cloud->wet);
}

float rp_cloud_darkness(const RpWorld *world, const RpCloud *cloud) {
    if (!rp_is_triggered(world, cloud->key)) return 0;
    float dry_for = (float)cloud->phase * RP_STEP - cloud->wet;
    if (rp_cloud_is_raining(world, cloud)) return 1;
    return rp_clamp(rp_max(1 - 3 * dry_for, 1 - (cloud->dry - dry_for) / WARNING), 0, 1);
}

float rp_cloud_fall(const RpWorld *world, const RpCloud *cloud, double x, RpBodyId ignored) {
    RpHit hit = rp_query_ray(world->physics, (RpPoint){x, cloud->position.y}, (RpVec){0, -cloud->reach}, 0,
                             (RpQueryFilter){.ignore = ignored});
    return hit.body.serial ? hit.distance : cloud->reach;
}

static bool wets(const RpWorld *world, const RpCloud *cloud, RpPoint point, RpBodyId own) {
    RpVec way = rp_between(point, cloud->position);
    return fabsf(way.x) <= cloud->width / 2 && way.y >= 0 && way.y <= cloud->reach &&
           way.y <= rp_cloud_fall(world, cloud, point.x, own);
}

static void rain_on_flames(RpWorld *world, const RpCloud *cloud) {
    for (RpFlameWalk walk = {0}; rp_next_flame(world, &walk);) {
        const RpPartKind *kind = world->kinds.items[walk.kind];
        if (!walk.flame.lit || !kind->on_douse || !wets(world, cloud, walk.flame.foot, walk.flame.body)) continue;
        RpFire *fire = kind->flame == rp_fire_flame ? walk.part : NULL;
        if (fire) fire->burnt = rp_min(fire->burnt + (RP_RAIN_WASTES - 1) * RP_STEP, fire->fuel);
        bool goes_out = !fire || fire->burnt >= fire->fuel;
        if (goes_out) kind->on_douse(world, walk.part);
        if (goes_out || world->steps % STEPS_A_HISS == 0)
            rp_world_emit(world, (RpEvent){walk.flame.foot, RP_EVENT_STEAM, .size = walk.flame.size / 2});
    }
}

static void rain_on_bodies(RpWorld *world, const RpCloud *cloud) {
    for (int i = 0; world->may_be_warm && i < world->body_data.count; i++) {
        RpBodyId id = rp_burning_at(world, i);
        if (id.serial && wets(world, cloud, rp_body_center(rp_body(world->physics, id)), id)) rp_douse(world, id);
    }
}

static bool after_step(RpWorld *world, void *part) {
    RpCloud *cloud = part;
    if (cloud->dry > 0)
        cloud->phase = (cloud->phase + 1) % (int)((cloud->wet + cloud->dry) * RP_STEPS_PER_SECOND + 0.5f);
    if (!rp_cloud_is_raining(world, cloud)) return true;
    rain_on_flames(world, cloud);
    rain_on_bodies(world, cloud);
    return true;
}

const RpPartKind rp_cloud_kind = {
    .schema = {"cloud", sizeof(RpCloud), RP_PROPERTIES(properties), NULL},
    .about = "Its rain puts out any flame that has no roof",
    .after_step = after_step,
};
