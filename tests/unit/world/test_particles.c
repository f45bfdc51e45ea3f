#include "particles/particles.h"
#include "support.h"
#include "systems/breaking/blast.h"

TEST(they_show_a_blast_leave_the_world_alone_and_die) {
    RpWorld *world = world_with_ground();
    RpParticles particles = {0};
    add_block(world, RP_WOOD, 0.3f, 2, 1, 1);
    rp_blast(world, (RpBlast){{0, 1}, 5, 900, .fireball = 0});
    run(world, RP_STEP);
    uint64_t hash = rp_world_hash(world, 0);
    rp_particles_follow(&particles, world);
    assert_int_equal(rp_world_hash(world, 0), hash);
    const RpParticleKind shown[] = {RP_PARTICLE_SMOKE, RP_PARTICLE_FLAME, RP_PARTICLE_SPARK, RP_PARTICLE_SPLINTER};
    for (int i = 0; i < RP_COUNT(shown); i++) assert_true(particles.pools[shown[i]].count > 0);
    for (int step = 0; step < 3 * RP_STEPS_PER_SECOND; step++) rp_particles_step_in(&particles, world);
    assert_int_equal(rp_particles_count(&particles), 0);
    rp_particles_free(&particles);
    rp_world_destroy(world);
}

TEST(splinters_stay_above_the_ground) {
    RpWorld *world = world_with_ground();
    RpParticles particles = {0};
    rp_particles_burst(&particles, &(RpBurst){RP_PARTICLE_SPLINTER, 50, {0, 1}, .speed = 6, .size = 1, .life = 3});
    for (int step = 0; step < RP_STEPS_PER_SECOND; step++) rp_particles_step_in(&particles, world);
    assert_int_equal(particles.pools[RP_PARTICLE_SPLINTER].count, 50);
    for (int i = 0; i < 50; i++) assert_true(particles.pools[RP_PARTICLE_SPLINTER].y[i] >= 0);
    rp_particles_free(&particles);
    rp_world_destroy(world);
}

TEST(splinters_fall_smoke_rises_and_both_fade) {
    RpWorld *world = rp_world_create(1);
    RpSettings windy = rp_default_settings();
    windy.wind.x = 3;
    rp_physics_set_settings(world->physics, &windy);
    RpParticles particles = {0};
    const RpParticleKind kinds[] = {RP_PARTICLE_SPLINTER, RP_PARTICLE_SMOKE};
    for (int i = 0; i < 2; i++) {
        rp_particles_burst(&particles, &(RpBurst){kinds[i], 1, .size = 1, .life = 1, .color = 0x808080ff});
        RpParticleLook look = {0};
        while (particles.pools[kinds[i]].count) {
            look = rp_particle_look(&particles, kinds[i], 0, 1);
            rp_particles_step_in(&particles, world);
            if (particles.pools[kinds[i]].count)
                assert_at_most(rp_distance(rp_particle_look(&particles, kinds[i], 0, 0).position, look.position), 1e-5);
        }
        assert_int_equal(look.position.y > 0, kinds[i] == RP_PARTICLE_SMOKE);
        assert_true(look.position.x > 0);
        assert_at_most(look.color & 255, 25);
    }
    rp_particles_free(&particles);
    rp_world_destroy(world);
}

TEST(a_pool_grows_without_loss_up_to_its_cap) {
    RpParticles particles = {0};
    for (int i = 0; i < RP_MAX_PARTICLES; i++)
        rp_particles_burst(&particles, &(RpBurst){RP_PARTICLE_DUST, 3, {i, 0}, .life = 1});
    assert_int_equal(rp_particles_count(&particles), RP_MAX_PARTICLES);
    for (int i = 0; i < RP_MAX_PARTICLES; i++) assert_int_equal((int)particles.pools[RP_PARTICLE_DUST].x[i], i / 3);
    rp_particles_free(&particles);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_show_a_blast_leave_the_world_alone_and_die),
        cmocka_unit_test(splinters_stay_above_the_ground),
        cmocka_unit_test(splinters_fall_smoke_rises_and_both_fade),
        cmocka_unit_test(a_pool_grows_without_loss_up_to_its_cap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
