/* What is heard of a world. */
#include "tape.h"

#include "audio/listener.h"
#include "audio/master.h"
#include "parts/fan/fan.h"
#include "parts/fire/fire.h"
#include "parts/firework/firework.h"
#include "parts/flock/flock.h"
#include "parts/magnet/magnet.h"
#include "parts/sling/sling.h"
#include "parts/spaceman/spaceman.h"
#include "parts/thruster/thruster.h"
#include "world/keys.h"

typedef struct Rig {
    RpWorld *world;
    RpMixer *mixer;
    RpListener listener;
} Rig;

/* Bare ground along y = 0. */
static Rig open_rig(void) {
    Rig rig = {.world = rp_world_create(1), .mixer = rp_mixer_create()};
    RpBodyDef ground = rp_body_def();
    ground.spec.type = RP_STATIC;
    rp_part_add_body(rig.world, ground, rp_plane_def((RpVec){0, 1}), (RpPoint){0, 0}, 0);
    rp_listener_forget(&rig.listener);
    return rig;
}

static void close_rig(Rig *rig) {
    rp_world_destroy(rig->world);
    rp_mixer_destroy(rig->mixer);
}

static Levels run(Rig *rig, int steps) {
    Tape tape = {0};
    for (int step = 0; step < steps; step++) {
        rp_world_step(rig->world, NULL);
        rp_listener_follow(&rig->listener, rig->world, (RpBox){{-12, -2}, {12, 12}});
        rp_listener_flush(&rig->listener, rig->mixer);
        record(&tape, rig->mixer, RP_STEP);
    }
    return measure(&tape);
}

static Levels run_and_close(Rig *rig, int steps) {
    Levels levels = run(rig, steps);
    close_rig(rig);
    return levels;
}

static void throw_down(Rig *rig, RpMaterialId material, float radius, float speed, RpPoint from) {
    RpBodyDef def = rp_body_def();
    RpShapeDef ball = rp_made_of(rp_circle_def(radius), material);
    def.velocity.y = -speed;
    def.spec.mass = 10;
    ball.spec.restitution = 0;
    rp_part_add_body(rig->world, def, ball, (RpPoint){from.x, from.y + radius + 0.02}, 0);
}

static Levels impact(RpMaterialId material, float radius, float speed, double x) {
    Rig rig = open_rig();
    throw_down(&rig, material, radius, speed, (RpPoint){x, 0});
    return run_and_close(&rig, 50);
}

static void *add(Rig *rig, RpPartKindId kind, const void *record) {
    RpError error;
    void *part = rp_part_add(rig->world, kind, record, &error);
    if (!part) fail_msg("%s", error.message);
    return part;
}

TEST(every_material_is_louder_the_harder_it_is_hit) {
    for (RpMaterialId material = 0; material < RP_MATERIALS; material++) {
        double soft = impact(material, 0.5f, 1, 0).energy, hard = impact(material, 0.5f, 3, 0).energy;
        assert_true(soft > 0 && hard > 1.5 * soft);
    }
}

TEST(pitch_goes_by_material_and_size) {
    static const RpMaterialId rising[] = {RP_RUBBER, RP_WOOD, RP_ICE, RP_GLASS};
    for (int i = 0; i < RP_COUNT(rising); i++) {
        double hz = impact(rising[i], 0.5f, 2, 0).hz;
        if (i) assert_true(hz > 1.2 * impact(rising[i - 1], 0.5f, 2, 0).hz);
        assert_true(impact(rising[i], 0.15f, 2, 0).hz > 1.3 * hz);
        assert_true(impact(rising[i], 1.5f, 2, 0).hz < hz / 1.3);
    }
}

TEST(glass_and_metal_ring_and_stone_thuds) {
    Levels stone = impact(RP_STONE, 0.5f, 2, 0), glass = impact(RP_GLASS, 0.5f, 2, 0);
    assert_true(glass.seconds > 1.5 * stone.seconds && glass.hz > 3 * stone.hz);
    assert_true(impact(RP_METAL, 0.5f, 2, 0).seconds > 1.5 * glass.seconds);
}

TEST(a_sound_comes_from_its_place_on_the_screen) {
    Levels left = impact(RP_WOOD, 0.5f, 3, -10), middle = impact(RP_WOOD, 0.5f, 3, 0),
           right = impact(RP_WOOD, 0.5f, 3, 10);
    assert_true(left.left > 5 * left.right && right.right > 5 * right.left);
    /* The room colours the two sides differently, by less than the 1 dB that can be told. */
    assert_near(10 * log10(middle.left / middle.right), 0, 1);
    assert_near(10 * log10(right.energy / middle.energy), 0, 1);
    assert_at_most(impact(RP_WOOD, 0.5f, 3, 24).energy, middle.energy / 10);
    assert_true(impact(RP_WOOD, 0.5f, 3, 1000).peak == 0);
}

TEST(breaking_is_louder_than_the_impact_alone) {
    Rig rig = open_rig();
    throw_down(&rig, RP_GLASS, 0.3f, 10, (RpPoint){0, 0});
    Levels levels = run(&rig, 50);
    assert_true(rp_body_count(rig.world->physics) > 2);
    assert_true(levels.energy > impact(RP_GLASS, 0.3f, 5, 0).energy * 3);
    close_rig(&rig);
}

TEST(a_collapse_of_thousands_stays_under_the_ceiling) {
    Rig rig = open_rig();
    for (int row = 0; row < 40; row++)
        for (int column = 0; column < 50; column++)
            throw_down(&rig, 1 + (row + column) % 6, 0.1f, 25, (RpPoint){0.4 * column - 10, 0.4 * row});
    Levels levels = run_and_close(&rig, 45);
    assert_true(levels.peak > 0.2);
    assert_at_most(levels.peak, RP_CEILING);
}

TEST(what_rests_is_silent) {
    Rig rig = open_rig();
    for (int i = 0; i < 6; i++) rp_part_add_body(rig.world, rp_body_def(), rp_box_def(1, 1), (RpPoint){0, 0.5 + i}, 0);
    assert_true(run_and_close(&rig, 60).peak == 0);
}

TEST(a_push_impacts_only_once) {
    Rig rig = open_rig();
    throw_down(&rig, RP_METAL, 0.5f, 2, (RpPoint){0, 0});
    int sounds = 0;
    for (int step = 0; step < 60; step++) {
        rp_body_set_velocity(rig.world->physics, rp_body_at(rig.world->physics, 1), (RpVec){0, -2}, 0);
        rp_world_step(rig.world, NULL);
        rp_listener_follow(&rig.listener, rig.world, (RpBox){{-12, -2}, {12, 12}});
        sounds += rig.listener.sound_count;
        rp_listener_flush(&rig.listener, NULL);
    }
    assert_int_equal(rp_physics_event_count(rig.world->physics), 1);
    assert_int_equal(sounds, 1);
    close_rig(&rig);
}

/* A second of something that is already going along the ground. */
static Levels coasting(RpShapeDef shape, float friction, float speed, float spin) {
    Rig rig = open_rig();
    RpBodyDef def = rp_body_def();
    def.spec.mass = 20;
    def.velocity.x = speed;
    def.spin = spin;
    shape.spec.friction = shape.spec.static_friction = friction;
    rp_part_add_body(rig.world, def, shape, (RpPoint){-2, 0.5}, 0);
    return run_and_close(&rig, 60);
}

TEST(a_slide_scrapes_by_its_speed_and_friction_and_a_roll_rumbles) {
    RpShapeDef box = rp_box_def(1, 1), ball = rp_circle_def(0.5f);
    Levels slide = coasting(box, 0.05f, 5, 0), roll = coasting(ball, 0.6f, 5, -10);
    assert_true(slide.peak > 0.005 && roll.peak > 0.005 && slide.hz > 2 * roll.hz);
    assert_at_most(fmax(slide.peak, roll.peak), impact(RP_WOOD, 0.5f, 3, 0).peak / 2);
    assert_at_most(coasting(box, 0.05f, 2, 0).energy, slide.energy / 2);
    assert_at_most(coasting(ball, 0.6f, 1, -2).energy, roll.energy / 2);
    assert_true(coasting(box, 0, 5, 0).peak == 0 && coasting(ball, 0, 5, 0).peak == 0);
}

TEST(what_rides_on_a_moving_floor_is_silent) {
    Rig rig = open_rig();
    RpBodyDef floor = rp_body_def(), rider = floor;
    floor.spec.type = RP_KINEMATIC;
    floor.velocity.x = rider.velocity.x = 3;
    rp_part_add_body(rig.world, floor, rp_box_def(4, 1), (RpPoint){0, 2}, 0);
    rp_part_add_body(rig.world, rider, rp_circle_def(0.5f), (RpPoint){0, 3}, 0);
    assert_true(run_and_close(&rig, 60).peak == 0);
}

static Levels fires(int count, double x) {
    Rig rig = open_rig();
    RpFire fire = rp_fire_def((RpPoint){x, 0}, 1);
    for (int i = 0; i < count; i++) add(&rig, RP_PART_FIRE, &fire);
    return run_and_close(&rig, 180);
}

TEST(fire_crackles_by_how_much_burns_in_sight) {
    double one = fires(1, 0).energy, ten = fires(10, 0).energy;
    assert_true(one > 0 && ten > 3 * one);
    assert_at_most(fires(1000, 0).energy, 5 * ten);
    assert_at_most(fires(10, 50).energy, one / 10);
}

TEST(a_loop_settles_and_stops_with_its_part) {
    Rig rig = open_rig();
    add(&rig, RP_PART_FAN, &(RpFan){.position = {0, 1}, .width = 1, .reach = 5, .speed = 15, .key = RP_ON_UP});
    assert_true(run(&rig, 10).peak == 0);
    rp_world_hold_keys(rig.world, 0xf);
    double first = run(&rig, 90).energy;
    run(&rig, 900);
    assert_in_range((int)(100 * run(&rig, 90).energy / first), 20, 50);
    rp_world_hold_keys(rig.world, 0);
    run(&rig, 90);
    assert_true(rp_mixer_is_silent(rig.mixer));
    close_rig(&rig);
}

TEST(parts_sound_in_any_world) {
    RpFlock flock = rp_flock_def((RpPoint){0, 5});
    RpMagnet magnet = rp_magnet_def((RpPoint){0, 5});
    RpThruster thruster = {.position = {0, 5}, .size = 1, .force = 100};
    RpFirework firework = {.position = {0, 1}, .height = 7, .radius = 2, .lit = true};
    const void *records[RP_PART_KINDS] = {[RP_PART_FLOCK] = &flock,
                                          [RP_PART_MAGNET] = &magnet,
                                          [RP_PART_THRUSTER] = &thruster,
                                          [RP_PART_FIREWORK] = &firework};
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++) {
        if (!records[kind]) continue;
        Rig rig = open_rig();
        add(&rig, kind, records[kind]);
        assert_true(run_and_close(&rig, 30).peak > 0.005);
    }
}

TEST(a_sling_creaks_higher_as_it_is_drawn_and_twangs) {
    Rig rig = open_rig();
    RpSling record = rp_sling_def((RpPoint){0, 6}), *sling = add(&rig, RP_PART_SLING, &record);
    rp_sling_load(rig.world, sling, RP_BUILD_REGULAR);
    run(&rig, 90);
    rp_sling_pull(rig.world, sling, (RpVec){-0.2f * sling->reach, 0});
    Levels slack = run(&rig, 60);
    rp_sling_pull(rig.world, sling, (RpVec){-sling->reach, 0});
    Levels taut = run(&rig, 90);
    assert_true(slack.peak > 0.02 && taut.hz > 1.3 * slack.hz);
    assert_at_most(run(&rig, 30).peak, 0.001);
    rp_sling_fire(rig.world, sling);
    assert_true(run_and_close(&rig, 15).energy > 2 * taut.energy);
}

TEST(a_spaceman_is_heard_only_when_he_walks) {
    Rig rig = open_rig();
    RpSpaceman record = rp_spaceman_def(RP_MIND_NONE, (RpPoint){0, 0}), *man = add(&rig, RP_PART_SPACEMAN, &record);
    run(&rig, 150);
    assert_true(run(&rig, 30).peak == 0);
    man->wish.speed = RP_WALK_SPEED;
    assert_true(run_and_close(&rig, 90).peak > 0.03);
}

TEST(a_tally_sounds_as_it_rises_but_not_across_a_jump) {
    static const int counts[] = {3, 3, 4, 2, 3}, heard[] = {0, 0, 1, 0, 1};
    RpListener listener = {0};
    rp_listener_forget(&listener);
    for (int i = 0; i < RP_COUNT(counts); i++) {
        rp_listener_tally(&listener, rp_cue(RP_CUE_STAR), counts[i]);
        assert_int_equal(listener.sound_count, heard[i]);
        rp_listener_flush(&listener, NULL);
    }
    rp_listener_forget(&listener);
    rp_listener_tally(&listener, rp_cue(RP_CUE_STAR), 9);
    assert_int_equal(listener.sound_count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_material_is_louder_the_harder_it_is_hit),
        cmocka_unit_test(pitch_goes_by_material_and_size),
        cmocka_unit_test(glass_and_metal_ring_and_stone_thuds),
        cmocka_unit_test(a_sound_comes_from_its_place_on_the_screen),
        cmocka_unit_test(breaking_is_louder_than_the_impact_alone),
        cmocka_unit_test(a_collapse_of_thousands_stays_under_the_ceiling),
        cmocka_unit_test(what_rests_is_silent),
        cmocka_unit_test(a_push_impacts_only_once),
        cmocka_unit_test(a_slide_scrapes_by_its_speed_and_friction_and_a_roll_rumbles),
        cmocka_unit_test(what_rides_on_a_moving_floor_is_silent),
        cmocka_unit_test(fire_crackles_by_how_much_burns_in_sight),
        cmocka_unit_test(a_loop_settles_and_stops_with_its_part),
        cmocka_unit_test(parts_sound_in_any_world),
        cmocka_unit_test(a_sling_creaks_higher_as_it_is_drawn_and_twangs),
        cmocka_unit_test(a_spaceman_is_heard_only_when_he_walks),
        cmocka_unit_test(a_tally_sounds_as_it_rises_but_not_across_a_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
