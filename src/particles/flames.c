/* The particles of fire. */
#include "base/trig.h"
#include "particles/particles.h"
#include "systems/fire/flame.h"
#include "systems/fire/heat.h"

#define FLAME_COLOR 0xffd87058u
#define EMBER_COLOR 0xffb050ffu
#define SMOKE_COLOR 0x5a4a6a26u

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
            &(RpBurst){RP_PARTICLE_FUME, 1, top, 0.15f * size, {0, root}, 0.3f, 0.3f * size, 2.2f, SMOKE_COLOR});
}

void rp_particles_burn(RpParticles *particles, const RpWorld *world) {
    for (RpFlameWalk walk = {0}; rp_next_flame(world, &walk);) {
        RpOpenFlame flame = walk.flame;
        const RpBody *body = rp_body(world->physics, flame.body);
        if (flame.lit)
            blaze(particles, world, flame.foot, body ? body->velocity : (RpVec){0, 0}, flame.size,
                  flame.size > 1 ? 3 : 2);
    }
    for (int i = (int)(world->steps % 2); world->may_be_warm && i < world->body_data.count; i += 2) {
        RpBodyId id = rp_burning_at(world, i);
        const RpBody *body = rp_body(world->physics, id);
        if (!body) continue;
        RpFlameRow row = rp_flame_row(world, id);
        RpVec along = rp_lerp(row.from, row.to, rp_random_between(&particles->random, 0, 1));
        blaze(particles, world, rp_to_world(rp_body_pose(body), along), body->velocity, row.size, 1);
    }
}
