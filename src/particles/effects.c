/* The particles of fire, of exhaust, and of each kind of event. */
#include "particles/pool.h"
#include "parts/craft/craft.h"
#include "systems/fire/flame.h"
#include "systems/fire/heat.h"
#include "systems/fire/liquid_fire.h"

#define FLAME_COLOR 0xffd87058u
#define EMBER_COLOR 0xffb050ffu
#define FUME_COLOR 0x5a4a6a26u

static void blaze(RpParticles *particles, const RpWorld *world, RpPoint foot, RpVec velocity, float size, int count) {
    RpVec draught = rp_draught_at(world, foot);
    velocity = rp_add_scaled(velocity, (RpVec){draught.x, draught.y - 1}, 3 * size);
    float root = sqrtf(size);
    rp_particles_burst(particles, &(RpBurst){RP_PARTICLE_BLAZE,
                                             count,
                                             {foot.x, foot.y + 0.3 * size},
                                             0.2f * size,
                                             rp_add(rp_scale(velocity, 0.6f), (RpVec){0, 0.9f * size}),
                                             0.6f * size,
                                             0.16f * size,
                                             0.5f * root,
                                             FLAME_COLOR});
    RpPoint top = {foot.x, foot.y + 0.8 * size};
    if (rp_random_between(&particles->random, 0, 1) < 0.16f * size)
        rp_particles_burst(
            particles,
            &(RpBurst){
                RP_PARTICLE_EMBER, 1, top, 0.3f * size, {0, 2 * root}, 1.6f * root, 0.025f, 1.8f * root, EMBER_COLOR});
    if (rp_random_between(&particles->random, 0, 1) < 0.03f * (float)count)
        rp_particles_burst(
            particles,
            &(RpBurst){RP_PARTICLE_FUME, 1, top, 0.15f * size, {0, root}, 0.3f, 0.3f * size, 2.2f, FUME_COLOR});
}

void rp_particles_burn(RpParticles *particles, const RpWorld *world) {
    for (RpFlameWalk walk = {0}; rp_next_flame(world, &walk);) {
        RpOpenFlame flame = walk.flame;
        const RpBody *body = rp_body(world->physics, flame.body);
        if (flame.lit)
            blaze(particles, world, flame.foot, body ? body->velocity : (RpVec){0, 0}, flame.size,
                  flame.size > 1 ? 3 : 2);
    }
    RpOpenFlame oil[RP_MAX_OIL_FLAMES];
    for (int i = (int)(world->steps % 2), count = rp_oil_flames(world, oil); i < count; i += 2)
        blaze(particles, world, oil[i].foot, (RpVec){0, 0}, oil[i].size, 1);
    for (int i = (int)(world->steps % 2); world->may_be_warm && i < world->body_data.count; i += 2) {
        RpBodyId id = rp_burning_at(world, i);
        const RpBody *body = rp_body(world->physics, id);
        if (!body) continue;
        RpFlameRow row = rp_flame_row(world, id);
        RpVec along = rp_lerp(row.from, row.to, rp_random_between(&particles->random, 0, 1));
        blaze(particles, world, rp_to_world(rp_body_pose(body), along), body->velocity, row.size, 1);
    }
}

#define DUST_COLOR 0xeadfc870u
#define SMOKE_COLOR 0x6b625e90u
#define STEAM_COLOR 0xffffffb0u
#define SPARK_COLOR 0xffd98affu

typedef struct Effect {
    RpParticles *particles;
    const RpEvent *event;
} Effect;

/* `carried` is the share of the event's velocity that the particles start with. */
static void emit(Effect effect, float carried, RpBurst burst) {
    burst.center = effect.event->point;
    burst.velocity = rp_add_scaled(burst.velocity, effect.event->velocity, carried);
    rp_particles_burst(effect.particles, &burst);
}

static void puff(Effect effect, int count, float radius, float speed) {
    emit(effect, 0.2f,
         (RpBurst){RP_PARTICLE_DUST, count, .radius = radius, .speed = speed, .size = 0.07f + 0.02f * speed,
                   .life = 0.8f, .color = DUST_COLOR});
}

static void sparks(Effect effect, int count, float speed) {
    emit(effect, 0.3f,
         (RpBurst){RP_PARTICLE_SPARK, count, .speed = speed, .size = 0.035f, .life = 0.5f, .color = SPARK_COLOR});
}

static void splinters(Effect effect, int count, float radius, uint32_t color) {
    emit(effect, 0.6f,
         (RpBurst){RP_PARTICLE_SPLINTER, count, .radius = radius, .velocity = {0, 2}, .speed = 6, .size = 0.09f,
                   .life = 0.8f, .color = color});
}

static bool is_hard(RpMaterialId material) { return material == RP_METAL || material == RP_STONE; }

static void impact(Effect effect) {
    const RpEvent *hit = effect.event;
    float force = rp_min(sqrtf(hit->energy) / 10, 8);
    puff(effect, (int)(0.6f * force), 0.12f, 1.5f + 0.5f * force);
    if (is_hard(hit->material) && is_hard(hit->other_material) &&
        (hit->material == RP_METAL || hit->other_material == RP_METAL))
        sparks(effect, (int)(2 * force), 4 + force);
}

static void shatter(Effect effect) {
    const RpEvent *broken = effect.event;
    const RpMaterial *material = rp_material(broken->material);
    float size = rp_min(broken->size, 1.5f);
    splinters(effect, (int)((float)material->pieces * (1.5f + 3 * size)), 0.5f * size, material->color);
    if (broken->material == RP_METAL)
        sparks(effect, 20, 10);
    else if (broken->material != RP_GLASS)
        puff(effect, 3 + (int)(5 * size), 0.5f * size, 3);
}

static void crumble(Effect effect) {
    float size = rp_min(effect.event->size, 1.5f);
    emit(effect, 0.5f,
         (RpBurst){RP_PARTICLE_SPLINTER, 5 + (int)(14 * size), .radius = 0.6f * size, .speed = 1.2f, .size = 0.07f,
                   .life = 0.7f, .color = 0x3a3438ff});
    emit(effect, 0.2f,
         (RpBurst){RP_PARTICLE_DUST, 3 + (int)(6 * size), .radius = 0.6f * size, .speed = 1, .size = 0.18f,
                   .life = 1.2f, .color = SMOKE_COLOR});
    sparks(effect, 8, 3);
}

static void steam(Effect effect) {
    float size = rp_clamp(effect.event->size, 0.2f, 1.5f);
    emit(effect, 0,
         (RpBurst){RP_PARTICLE_SMOKE, 5 + (int)(9 * size), .velocity = {0, 2.2f}, .radius = 0.7f * size, .speed = 1.2f,
                   .size = 0.12f + 0.12f * size, .life = 1.3f, .color = STEAM_COLOR});
}

static void blast(Effect effect) {
    float reach = effect.event->size;
    emit(effect, 0,
         (RpBurst){RP_PARTICLE_SMOKE, 18, .velocity = {0, 0.6f * reach}, .radius = 0.15f * reach, .speed = 1.2f * reach,
                   .size = 0.07f * reach, .life = 1.5f, .color = SMOKE_COLOR});
    emit(effect, 0,
         (RpBurst){RP_PARTICLE_FLAME, 26, .velocity = {0, reach}, .radius = 0.1f * reach, .speed = 2.6f * reach,
                   .size = 0.13f * reach, .life = 0.5f, .color = 0xff7a24e0});
    emit(effect, 0,
         (RpBurst){RP_PARTICLE_FLAME, 10, .radius = 0.06f * reach, .speed = 1.3f * reach, .size = 0.14f * reach,
                   .life = 0.3f, .color = 0xffe9a0ff});
    sparks(effect, 50, 4.5f * reach);
}

static void confetti(Effect effect) {
    static const uint32_t colors[] = {0xf2555aff, 0xffc94aff, 0x4fc3f7ff, 0x7bd36aff, 0xffffffff};
    for (int i = 0; i < RP_COUNT(colors); i++)
        emit(effect, 0.3f,
             (RpBurst){RP_PARTICLE_CONFETTI, 8, .radius = effect.event->size, .velocity = {0, 4}, .speed = 8,
                       .size = 0.08f, .life = 1.4f, .color = colors[i]});
}

static void shreds(Effect effect) {
    float size = effect.event->size;
    puff(effect, 6, 0.5f * size, 4 * size);
    emit(effect, 0.5f,
         (RpBurst){RP_PARTICLE_CONFETTI, 14, .radius = 0.9f * size, .speed = 11 * size, .size = 0.2f * size,
                   .life = 1.3f, .color = effect.event->color});
    emit(effect, 0.5f,
         (RpBurst){RP_PARTICLE_SPLINTER, 12, .radius = size, .speed = 14 * size, .size = 0.12f * size, .life = 0.6f,
                   .color = effect.event->color});
}

static void colored_sparks(Effect effect, int count, float speed, float life) {
    emit(effect, 0.1f,
         (RpBurst){RP_PARTICLE_SPARK, count, .velocity = rp_scale(effect.event->normal, 0.4f * speed), .speed = speed,
                   .size = 0.025f, .life = life, .color = effect.event->color});
}

/* From dark red to bright orange. */
static uint32_t exhaust_color(RpRandom *random) {
    uint32_t heat = (uint32_t)rp_random_below(random, 128);
    return (128 + heat) << 24 | (16 + heat * 9 / 8) << 16 | 16 << 8 | 255;
}

static void exhaust(RpParticles *particles, const RpWorld *world, const RpCraft *craft) {
    const RpBody *body = rp_body(world->physics, craft->body);
    if (!body || rp_length(craft->wish) == 0) return;
    int64_t due = world->steps * RP_EXHAUST_RATE / RP_STEPS_PER_SECOND -
                  (world->steps - 1) * RP_EXHAUST_RATE / RP_STEPS_PER_SECOND;
    RpVec back = rp_neg(rp_direction(craft->wish, craft->wish));
    float power = 0.4f + 0.6f * rp_length(craft->wish);
    for (; due > 0 && particles->pools[RP_PARTICLE_EXHAUST].count < RP_MAX_EXHAUST; due--)
        rp_particles_burst(particles, &(RpBurst){RP_PARTICLE_EXHAUST, 1,
                                                 rp_moved(rp_body_center(body), rp_scale(back, body->reach)),
                                                 .radius = 0.2f * body->reach, .velocity = rp_scale(back, 2 * power),
                                                 .speed = 0.7f, .size = 0.32f * body->reach * power,
                                                 .life = 0.38f * power, .color = exhaust_color(&particles->random)});
}

/* Specks that linger along an arc, or round the rim of a pulse. */
static void trace_with_sparks(Effect effect) {
    enum { SPECKS = 10 };
    const RpEvent *event = effect.event;
    for (int i = 0; i < SPECKS; i++) {
        float share = (float)i / SPECKS;
        RpVec way = event->type == RP_EVENT_ARC ? rp_scale(event->normal, share) : rp_heading(2 * RP_PI * share);
        rp_particles_burst(effect.particles,
                           &(RpBurst){RP_PARTICLE_SPARK, 1, rp_moved(event->point, rp_scale(way, event->size)),
                                      .speed = 1.5f, .size = 0.025f, .life = 0.25f, .color = event->color});
    }
}

static void react(Effect effect) {
    const RpEvent *event = effect.event;
    switch (event->type) {
    case RP_EVENT_IMPACT: impact(effect); break;
    case RP_EVENT_CRACK:
        splinters(effect, 2 + (int)(8 * event->amount), 0.1f, rp_material(event->material)->color);
        break;
    case RP_EVENT_SHATTER: shatter(effect); break;
    case RP_EVENT_SNAP: splinters(effect, 6, 0.05f, DUST_COLOR | 255); break;
    case RP_EVENT_BLAST: blast(effect); break;
    case RP_EVENT_TARGET_DOWN: sparks(effect, 14, 7); break;
    case RP_EVENT_POP:
        puff(effect, 8, event->size, 4);
        confetti(effect);
        break;
    case RP_EVENT_BURST: shreds(effect); break;
    case RP_EVENT_ASH: crumble(effect); break;
    case RP_EVENT_MELT: puff(effect, 1, 0.4f * event->size, 1); break;
    case RP_EVENT_STEAM: steam(effect); break;
    case RP_EVENT_RICOCHET: colored_sparks(effect, 4, 3, 0.2f); break;
    case RP_EVENT_BEAM_CUT: sparks(effect, 10, 5); break;
    case RP_EVENT_DRAINED: puff(effect, 3, event->size, 1); break;
    case RP_EVENT_ARC:
    case RP_EVENT_PULSE: trace_with_sparks(effect); break;
    case RP_EVENT_DASH:
    case RP_EVENT_REPAIR:
    case RP_EVENT_TELEPORT:
    case RP_EVENT_HURT:
    case RP_EVENT_UPGRADE: colored_sparks(effect, 14, 5, 0.35f); break;
    case RP_EVENT_WRECK: colored_sparks(effect, 60, 8, 0.55f); break;
    case RP_EVENT_LAUNCH:
    case RP_EVENT_TUCK:
    case RP_EVENT_BOUNCE: puff(effect, 8, event->size, 3); break;
    default: break;
    }
}

void rp_particles_follow(RpParticles *particles, const RpWorld *world) {
    rp_particles_step_in(particles, world);
    rp_particles_emit(particles, world);
    rp_fireworks_show(particles, world);
    rp_particles_burn(particles, world);
    for (int i = 0; i < world->events_reported; i++) react((Effect){particles, &world->events.items[i]});
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++)
        for (int i = 0; rp_part_kind(kind)->craft && i < rp_part_count(world, kind); i++)
            exhaust(particles, world, rp_part(world, kind, i));
}
