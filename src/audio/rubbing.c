/* Scraping and rumbling, from the points at which bodies press on each other. */
#include "audio/hearing.h"
#include "physics/query.h"

#define MOST_PAIRS 5000   /* past this, going through them all costs more than a faint sound is worth */
#define LEAST_SPEED 0.15f /* m/s, under which things are only settling */
#define FULL_SPEED 5.0f
#define FULL_LOAD 500.0f /* N */

typedef struct Listener {
    RpListener *listener;
    const RpWorld *world;
} Listener;

static void rub(const Listener *listener, RpCueId id, const RpTouch *touch, float speed, float load, float octaves) {
    if (speed <= LEAST_SPEED) return;
    /* A walker's boots are heard as footsteps. */
    if (rp_is_walking_foot(listener->world, touch->a) || rp_is_walking_foot(listener->world, touch->b)) return;
    float haste = rp_min((speed - LEAST_SPEED) / FULL_SPEED, 1), weight = sqrtf(sqrtf(rp_min(load / FULL_LOAD, 1)));
    rp_listener_cue(listener->listener, rp_cue_at(id, touch->point, weight * sqrtf(haste), octaves + haste - 0.5f));
}

/* Of the smaller of the two, if either is a wheel or a ball; otherwise 0. */
static float rolling_radius(const RpPhysics *physics, const RpTouch *touch) {
    const RpShapeSpec *a = &rp_shape(physics, touch->shape_a)->spec, *b = &rp_shape(physics, touch->shape_b)->spec;
    float least = rp_min(a->type == RP_CIRCLE ? a->radius : INFINITY, b->type == RP_CIRCLE ? b->radius : INFINITY);
    return least < INFINITY ? least : 0;
}

static void hear_touch(void *context, const RpTouch *touch) {
    const Listener *listener = context;
    const RpPhysics *physics = listener->world->physics;
    const RpBody *a = rp_body(physics, touch->a), *b = rp_body(physics, touch->b);
    if (!a || !b) return;
    RpVec slip = rp_sub(rp_body_velocity_at(b, touch->point), rp_body_velocity_at(a, touch->point));
    rub(listener, RP_CUE_SCRAPE, touch, fabsf(rp_cross(slip, touch->normal)), fabsf(touch->friction), 0);
    float radius = rolling_radius(physics, touch);
    rub(listener, RP_CUE_RUMBLE, touch, radius * fabsf(a->spin - b->spin), touch->force,
        rp_clamp(0.7f - 1.5f * radius, -0.3f, 0.7f));
}

void rp_hear_rubbing(RpListener *listener, const RpWorld *world) {
    const RpStepStats *stats = rp_physics_stats(world->physics);
    if (stats->awake_bodies && stats->pairs <= MOST_PAIRS)
        rp_query_touches(world->physics, (RpBodyId){0}, hear_touch, &(Listener){listener, world});
}
