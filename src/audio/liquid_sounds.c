/* Only the surface is heard: it babbles as it moves, splashes where it is suddenly churned, and if it is grains,
 * hisses. */
#include "audio/liquid_sounds.h"

#include "systems/fire/liquid_fire.h"

#define SURFACE_DEPTH 3.0f /* drops */
#define LEAST_SPEED 0.15f  /* m/s */
#define SPLASH_JUMP 1.6f   /* times the foam of the last moments */
#define LEAST_SPLASH 0.04f /* m^2 of new foam */
#define FOAM_UNITS 1e6f    /* to a square metre, in a cue's memory */

enum { MOST_DROPS_HEARD = 4000 };

/* A sum over drops, and where they are on average. */
typedef struct Din {
    float amount;
    RpPoint moment;
} Din;

static void add(Din *din, const RpDrop *drop, float amount) {
    din->amount += amount;
    din->moment = (RpPoint){din->moment.x + amount * drop->position.x, din->moment.y + amount * drop->position.y};
}

static void cue(RpListener *listener, RpCueId id, Din din, float strength, float octaves) {
    if (din.amount > 0)
        rp_listener_cue(listener, rp_cue_at(id, (RpPoint){din.moment.x / din.amount, din.moment.y / din.amount},
                                            strength, octaves));
}

static void hear_splash(RpListener *listener, Din foam) {
    uint64_t *memory = &listener->cues[RP_CUE_SPLASH].memory;
    float before = (float)*memory / FOAM_UNITS, fresh = foam.amount - SPLASH_JUMP * before;
    if (fresh > LEAST_SPLASH)
        cue(listener, RP_CUE_SPLASH, foam, rp_min(0.3f + 1.5f * sqrtf(fresh), 1.4f), 0.4f - rp_min(fresh, 0.9f));
    *memory = (uint64_t)(rp_mix(before, foam.amount, 0.25f) * FOAM_UNITS);
}

void rp_hear_liquid(RpListener *listener, const RpWorld *world) {
    const RpLiquid *liquid = world->liquid;
    int stride = 1 + (liquid->drops.count - liquid->first_awake) / MOST_DROPS_HEARD;
    float size = liquid->drop_size, area = size * size * (float)stride;
    float shallow = SURFACE_DEPTH * size * rp_max(rp_length(rp_physics_settings(world->physics)->gravity), 1);
    Din flow = {0}, foam = {0}, grains = {0};
    for (int i = liquid->first_awake; i < liquid->drops.count; i += stride) {
        const RpDrop *drop = &liquid->drops.items[i];
        const RpLiquidKind *kind = rp_drop_kind(liquid, drop);
        /* What is in free flight has no pressure, and makes no noise. */
        if (drop->pressure > shallow * kind->density || (drop->pressure <= 0 && !drop->foam)) continue;
        float nearness = rp_listener_nearness(listener, drop->position), weight = area * nearness * nearness;
        float speed = rp_clamp(rp_length(drop->velocity) - LEAST_SPEED, 0, 5), churn = (float)drop->foam / 255;
        if (kind->repose > 0) add(&grains, drop, weight * (speed + 3 * churn));
        if (!rp_is_runny(kind)) continue;
        add(&flow, drop, weight * (0.25f * speed * speed + 4 * churn));
        add(&foam, drop, weight * churn);
    }
    cue(listener, RP_CUE_WATER, flow, sqrtf(flow.amount), 0.3f - rp_min(0.08f * flow.amount, 0.7f));
    cue(listener, RP_CUE_SAND, grains, sqrtf(grains.amount), 0);
    hear_splash(listener, foam);

    RpOpenFlame flames[RP_MAX_OIL_FLAMES];
    for (int i = rp_oil_flames(world, flames); i-- > 0;)
        rp_listener_cue(listener, rp_cue_at(RP_CUE_FIRE, flames[i].foot, 0.2f, 0));
}
