/* The particles of emitters. */
#include "particles/pool.h"

#define LINK_RATE 16.0f /* 1/s, at which a link of a ribbon closes on the one before */
#define CARRIED 0.5f    /* of its mount's velocity, which a particle starts with */

static uint32_t any_hue(RpRandom *random) {
    static const uint32_t hues[] = {0xff4a5aff, 0xff9a30ff, 0xffe040ff, 0x50e870ff,
                                    0x30d8e8ff, 0x5080ffff, 0xb060ffff, 0xff60c0ff};
    return hues[rp_random_below(random, RP_COUNT(hues))];
}

/* Likelier near 0, so that a stream has no hard edge. */
static float scatter(RpRandom *random) {
    float first = rp_random_between(random, -0.5f, 0.5f);
    return first + rp_random_between(random, -0.5f, 0.5f);
}

/* One particle, or all the links of a ribbon. */
static void spawn(RpSpray *spray, RpRandom *random, RpPose pose, RpVec carried, float age, uint32_t hue) {
    const RpEmission *emission = &spray->emission;
    RpVec offset = {emission->width * rp_random_between(random, -0.5f, 0.5f), 0};
    if (emission->radius > 0) offset = rp_add_scaled(offset, rp_within_unit_circle(random), emission->radius);
    bool all_round = emission->spread > 3;
    float aim = all_round ? (float)RP_PI * rp_random_between(random, -1, 1) : emission->spread * scatter(random);
    RpVec velocity = rp_rotate(rp_rot(aim), (RpVec){0, emission->speed * (1 + 0.3f * scatter(random))});
    velocity = rp_add_scaled(velocity, rp_left(rp_direction(offset, (RpVec){0, 0})), emission->swirl);
    velocity = rp_rotate(pose.rot, velocity);
    /* Born at any moment of the step, or they would leave in ranks. */
    float early = rp_random_between(random, 0, RP_STEP);
    RpPoint at = rp_moved(rp_to_world(pose, offset), rp_scale(rp_sub(velocity, carried), early / 2));
    velocity = rp_add_scaled(velocity, carried, CARRIED);
    float rate = 1 / (emission->life * rp_random_between(random, 0.6f, 1.4f));
    float size = rp_random_between(random, 0.55f, 1.45f), turns = rp_random_between(random, -8, 8);
    RpParticlePool *pool = &spray->pool;
    for (int link = 0; link < spray->links; link++) {
        int i = pool->count++;
        pool->x[i] = (float)at.x, pool->y[i] = (float)at.y;
        pool->vx[i] = velocity.x, pool->vy[i] = velocity.y;
        pool->age[i] = age, pool->rate[i] = rate;
        pool->size[i] = size, pool->turns[i] = turns, pool->color[i] = hue;
    }
}

static int particles_due(RpSpray *spray) {
    const RpEmission *emission = &spray->emission;
    int period = (int)(emission->every * RP_STEPS_PER_SECOND + 0.5f);
    if (period > 0 && spray->steps_on >= period) spray->steps_on = 0;
    spray->owed += (double)emission->rate / RP_STEPS_PER_SECOND + (spray->steps_on++ == 0 ? emission->burst : 0);
    int due = (int)(spray->owed + 1e-6) / spray->links * spray->links;
    spray->owed -= due;
    return emission->full ? emission->cap : due;
}

/* Returns its cap, in whole ribbons. */
static int set_emission(RpSpray *spray, const RpEmission *emission, int room) {
    int links = emission->draw == RP_AS_RIBBONS ? RP_RIBBON_LINKS : 1;
    int cap = rp_min_int(emission->cap, room) / links * links;
    /* Loose particles would make a tangle of ribbons. */
    spray->pool.count = links > spray->links ? 0 : rp_min_int(spray->pool.count, cap) / links * links;
    spray->emission = *emission;
    spray->links = links;
    return cap;
}

/* `room` is what is left of RP_MAX_EMITTED. */
static void emit(RpSpray *spray, RpRandom *random, const RpEmitter *emitter, const RpBody *mount, int room) {
    RpParticlePool *pool = &spray->pool;
    int cap = set_emission(spray, &emitter->emission, room);
    int end = rp_min_int(pool->count + particles_due(spray), cap);
    rp_pool_reserve(pool, end, cap);
    /* Those that fill it are of every age, so that they do not all die together. */
    bool filling = emitter->emission.full && pool->count < cap - cap / 4;
    RpPose pose = rp_emitter_pose(emitter, rp_body_pose(mount));
    RpVec carried = rp_body_velocity_at(mount, pose.position);
    while (pool->count < end) {
        float age = filling ? rp_random_between(random, 0, 1) : 0;
        spawn(spray, random, pose, carried, age, any_hue(random));
    }
}

/* Emitters that share a mount take its sprays in order. */
static RpSpray *spray_for(RpParticles *particles, RpSpraySource source, RpBodyId mount) {
    for (int i = 0; i < particles->sprays.count; i++) {
        RpSpray *spray = &particles->sprays.items[i];
        if (!spray->claimed && spray->source == source && rp_same_body(spray->mount, mount)) return spray;
    }
    rp_array_push(&particles->sprays, (RpSpray){.source = source, .mount = mount, .links = 1});
    return &particles->sprays.items[particles->sprays.count - 1];
}

RpSpray *rp_free_spray(RpParticles *particles, RpSpraySource source, const RpEmission *emission) {
    RpSpray *spray = spray_for(particles, source, (RpBodyId){0});
    set_emission(spray, emission, RP_MAX_EMITTED);
    return spray;
}

void rp_spray_throw(RpSpray *spray, RpRandom *random, RpPoint at, RpVec velocity, uint32_t hue) {
    int end = spray->pool.count + spray->links;
    if (end > spray->emission.cap) return;
    rp_pool_reserve(&spray->pool, end, spray->emission.cap);
    spawn(spray, random, (RpPose){at, {1, 0}}, rp_scale(velocity, 1 / CARRIED), 0, hue);
}

void rp_particles_paint(RpParticles *particles, const RpEmission *emission, RpPoint from, RpPoint to, int count,
                        uint32_t hue) {
    RpSpray *spray = rp_free_spray(particles, RP_SPRAY_OF_PAINT, emission);
    for (int i = 0; i < count; i += spray->links) {
        RpVec along = rp_scale(rp_between(from, to), rp_random_between(&particles->random, 0, 1));
        rp_spray_throw(spray, &particles->random, rp_moved(from, along), (RpVec){0, 0}, hue);
    }
}

static void drop_empty(RpParticles *particles) {
    int kept = 0;
    for (int i = 0; i < particles->sprays.count; i++) {
        RpSpray spray = particles->sprays.items[i];
        if (spray.claimed || spray.pool.count > 0)
            particles->sprays.items[kept++] = spray;
        else
            free(spray.pool.x);
    }
    particles->sprays.count = kept;
}

void rp_particles_emit(RpParticles *particles, const RpWorld *world) {
    int alive = 0;
    for (int i = 0; i < particles->sprays.count; i++) {
        particles->sprays.items[i].claimed = false;
        alive += particles->sprays.items[i].pool.count;
    }
    const RpEmitter *emitter;
    for (int i = 0; (emitter = rp_part(world, RP_PART_EMITTER, i)); i++) {
        const RpBody *mount = rp_body(world->physics, rp_emitter_mount(emitter));
        if (!mount) continue;
        RpSpray *spray = spray_for(particles, RP_SPRAY_OF_EMITTER, rp_emitter_mount(emitter));
        spray->claimed = true;
        int others = alive - spray->pool.count;
        if (rp_is_triggered(world, emitter->key))
            emit(spray, &particles->random, emitter, mount, rp_max_int(RP_MAX_EMITTED - others, 0));
        else
            spray->steps_on = 0;
        alive = others + spray->pool.count;
    }
    drop_empty(particles);
}

static void draw_links_along(RpParticlePool *pool) {
    for (int head = 0; head < pool->count; head += RP_RIBBON_LINKS)
        for (int i = head + 1; i < head + RP_RIBBON_LINKS; i++) {
            pool->vx[i] = (pool->x[i - 1] - pool->x[i]) * LINK_RATE;
            pool->vy[i] = (pool->y[i - 1] - pool->y[i]) * LINK_RATE;
        }
}

void rp_sprays_step(RpParticles *particles, RpAir *air) {
    for (int i = 0; i < particles->sprays.count; i++) {
        RpSpray *spray = &particles->sprays.items[i];
        const RpEmission *emission = &spray->emission;
        if (spray->links > 1) draw_links_along(&spray->pool);
        rp_pool_step(&spray->pool, air, emission->weight, emission->drag);
        if (emission->bounces) rp_pool_bounce(&spray->pool, air, emission->restitution);
    }
}
