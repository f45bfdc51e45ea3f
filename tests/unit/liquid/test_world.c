/* Liquid in files and copies, with its parts, and with fire. */
#include "support.h"

#include "parts/drain/drain.h"
#include "parts/fire/fire.h"
#include "parts/gauge/gauge.h"
#include "parts/tap/tap.h"
#include "systems/breaking/blast.h"
#include "systems/fire/heat.h"

static const RpPoint somewhere = {-7.31, 2.56};

static Rig busy_rig(void) {
    Rig rig = rig_at(somewhere);
    add_tank(rig, 12);
    add_crate(rig, 3, 2.3, 0.6, 0.4, 20);
    for (RpLiquidTypeId type = 0; type < RP_LIQUID_TYPES; type++) pour(rig, type, 2.5 * type, 0, 2.5 * type + 2.5, 2);
    return rig;
}

static int count_events(Rig rig, RpEventType type, double seconds) {
    int count = 0;
    for (int step = 0; step < seconds * RP_STEPS_PER_SECOND; step++) {
        run_for(rig, RP_STEP);
        for (int i = 0; i < rig.world->events.count; i++) count += rig.world->events.items[i].type == type;
    }
    return count;
}

TEST(a_copy_goes_on_to_the_same_bits_on_any_threads) {
    Rig rig = busy_rig();
    run_for(rig, 0.2);
    RpWorld *copy = rp_world_create(2);
    rp_world_copy(copy, rig.world);
    RpWorkers *workers = rp_workers_create(3);
    for (int step = 0; step < 20; step++) rp_world_step(rig.world, NULL), rp_world_step(copy, workers);
    assert_true(rp_world_hash(copy, 0) == rp_world_hash(rig.world, 0));
    rp_workers_destroy(workers);
    rp_world_destroy(copy);
    rig_end(rig);
}

TEST(a_saved_world_loads_whole_and_carries_on) {
    Rig rig = busy_rig(), loaded = {rp_world_create(1), somewhere};
    run_for(rig, 0.3);
    RpBytes text = {0}, again = {0};
    RpError error;
    assert_true(rp_world_write(rig.world, &text, &error));
    if (!rp_world_read(loaded.world, "saved", text.items, (size_t)text.count, &error)) fail_msg("%s", error.message);
    assert_true(rp_world_write(loaded.world, &again, &error));
    assert_true(text.count == again.count && !memcmp(text.items, again.items, (size_t)text.count));
    run_for(rig, 0.2), run_for(loaded, 0.2);
    assert_near(rms_speed(loaded), rms_speed(rig), 0.01 * rms_speed(rig));
    rp_array_free(&text), rp_array_free(&again);
    rig_end(rig), rig_end(loaded);
}

TEST(a_region_holds_its_area_less_the_shapes_and_the_liquid_in_it) {
    RpError error;
    RpWorld *world =
        try_world("{'bodies': [{'position': [1, 1], 'shapes': [{'type': 'box', 'size': [1, 1]}]}], 'liquids': ["
                  "{'region': [0, 0, 3, 2]}, {'type': 'oil', 'region': [0, 0, 3, 2]}, {'region': [5, 0, 6.23, 1.07]}]}",
                  &error);
    assert_near(world->liquid->drops.count, (6 - 1 + 1.23 * 1.07) / 0.01, 1);
    rp_world_destroy(world);
}

TEST(bad_liquids_are_refused_with_their_place_and_cause) {
    static const char *const cases[][2] = {
        {"{'liquids': [{'type': 'watr', 'region': [0, 0, 1, 1]}]}", "w.json: liquids[0].type: "},
        {"{'liquids': [{'type': 'oil'}]}", "liquids[0]: needs either a region or drops"},
        {"{'liquids': [{'region': [1, 0, 0, 1]}]}", "liquids[0].region: must be [left, bottom, right, top]"},
        {"{'liquids': [{'region': [0, 0, 1e6, 1e6]}]}", "limit of 250000 drops"},
        {"{'liquids': [{'region': [0, 0, 51, 50]}]}", "liquids[0].region: makes more than a world's limit of 250000"},
        {"{'liquids': [{'drops': [[0, 0, 0]]}]}", "liquids[0].drops[0]: "},
        {"{'liquids': [{'drops': [[0, 0, 1e6, 0]]}]}", "liquids[0].drops[0][2]: "},
        {"{'liquids': [{'drops': [[0, 0]], 'pressures': []}]}", "pressures: must have an item for each of the 1 drops"},
        {"{'liquids': [{'density': 0, 'region': [0, 0, 1, 1]}]}", "liquids[0].density: must be above 0"},
        {"{'drop_size': 0}", "drop_size: "},
    };
    for (int i = 0; i < RP_COUNT(cases); i++) {
        RpError error;
        assert_null(try_world(cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(a_hollow_fills_to_the_point_or_to_its_brim) {
    Rig rig = rig_at(somewhere);
    RpError error;
    add_wall(rig, -100, -1, 100, 0);
    add_wall(rig, -0.01, 0, 0, 1), add_wall(rig, 2, 0, 2.01, 1.5);
    int water = kind_of(rig, rp_plain_liquid(RP_LIQUID_WATER));
    assert_false(rp_fill_hollow(rig.world, water, at(rig, 5, 0.5), &error));
    assert_true(rp_fill_hollow(rig.world, water, at(rig, 1.02, 0.48), &error));
    assert_near(drop_count(rig) * DROP * DROP, 2 * 0.5, 0.03);
    assert_true(rp_fill_hollow(rig.world, water, at(rig, 1.02, 2.98), &error));
    assert_near(drop_count(rig) * DROP * DROP, 2 * 1, 0.03);
    assert_int_equal(drops_within(rig, 0, 0, 2, 1), drop_count(rig));
    assert_near(rp_sponge(rig.world, at(rig, 1, 0.5), 0.4f) * DROP * DROP, RP_PI * 0.4 * 0.4, 0.02);
    rig_end(rig);
}

TEST(a_body_turns_to_its_own_area_of_liquid) {
    Rig rig = rig_at(somewhere);
    RpShapeDef ball = rp_circle_def(0.6f);
    RpBodyId id = add_body(rig, RP_DYNAMIC, 0, 0, &ball, 1);
    rp_body_set_velocity(rig.world->physics, id, (RpVec){3, 4}, 0);
    assert_true(rp_liquefy(rig.world, id, kind_of(rig, rp_plain_liquid(RP_LIQUID_SAND)), &(RpError){0}));
    assert_null(body_of(rig, id));
    assert_near(drop_count(rig) * DROP * DROP, RP_PI * 0.36, 0.03);
    assert_near(rms_speed(rig), 5, 1e-5);
    rig_end(rig);
}

static RpTap *add_tap(Rig rig, double x, double y) {
    RpTap tap;
    rp_record_reset(&rp_tap_kind.schema, &tap);
    tap.position = at(rig, x, y), tap.width = 0.23f, tap.speed = 4;
    return add_part(rig, RP_PART_TAP, &tap);
}

TEST(a_tap_pours_its_width_times_its_speed_and_a_drain_takes_it_all) {
    Rig rig = rig_at(somewhere);
    const RpTap *tap = add_tap(rig, 0, 20);
    const RpDrain *drain = add_part(rig, RP_PART_DRAIN, &(RpDrain){at(rig, 0, 0), {4, 0.01f}, .takes_bodies = true});
    RpBodyId stone = add_crate(rig, 1.5, 30, 0.2, 0.2, 90), spared = add_crate(rig, 2.2, 30, 0.2, 0.2, 90);
    run_for(rig, 3);
    assert_near(tap->poured, 0.23 * 4 * 3, 0.03);
    assert_near(drain->drained + drop_count(rig) * DROP * DROP, tap->poured, 1e-3);
    assert_int_equal(drops_within(rig, -9, -99, 9, -0.01), 0);
    assert_true(!body_of(rig, stone) && body_of(rig, spared));
    rig_end(rig);
}

TEST(a_tap_stops_at_the_limit_and_says_so_once) {
    Rig rig = rig_at(somewhere);
    pour(rig, RP_LIQUID_WATER, 10, 0, 35, (RP_MAX_DROPS - 500) * DROP * DROP / 25);
    RpTap *tap = add_tap(rig, 0, 0);
    tap->speed = 100;
    int told = 0;
    /* It is moved on in place of its stream, as steps of so many drops would be slow. */
    for (int step = 0; step < 10; step++) {
        rp_body_set_pose(rig.world->physics, tap->body, at(rig, -step, 0), 0);
        rp_tap_kind.flow(rig.world, tap);
    }
    for (int i = 0; i < rig.world->events.count; i++) told += rig.world->events.items[i].type == RP_EVENT_TAP_STOPPED;
    assert_int_equal(drop_count(rig), RP_MAX_DROPS);
    assert_int_equal(told, 1);
    rig_end(rig);
}

TEST(a_gauge_reads_the_weight_of_the_water_over_it) {
    Rig rig = rig_at(somewhere);
    add_tank(rig, 1);
    pour(rig, RP_LIQUID_WATER, 0, 0, 1, 2);
    const RpPressureGauge *gauge = add_part(rig, RP_PART_GAUGE, &(RpPressureGauge){.position = at(rig, 0.5, 0.43)});
    run_for(rig, 2);
    assert_near(gauge->pressure, WATER * GRAVITY * 1.57, 0.02 * WATER * GRAVITY * 1.57);
    rig_end(rig);
}

static RpBodyId add_block(Rig rig, RpMaterialId material, double x, double y) {
    RpShapeDef shape = rp_made_of(rp_box_def(0.6f, 0.6f), material);
    return add_body(rig, RP_DYNAMIC, x, y, &shape, 1);
}

TEST(water_puts_out_fire_with_steam) {
    Rig rig = rig_at(somewhere);
    add_tank(rig, 3);
    RpBodyId log = add_block(rig, RP_WOOD, 0.5, 0.3);
    RpFire def = rp_fire_def(at(rig, 2.5, 0), 0.8f);
    const RpFire *fire = add_part(rig, RP_PART_FIRE, &def);
    rp_ignite(rig.world, log);
    run_for(rig, 0.5);
    assert_true(rp_world_condition(rig.world, log).burning && fire->lit);
    pour(rig, RP_LIQUID_WATER, 0, 1, 3, 1.3);
    assert_int_equal(count_events(rig, RP_EVENT_STEAM, 2), 2);
    assert_false(rp_world_condition(rig.world, log).burning || fire->lit);
    rig_end(rig);
}

TEST(oil_burns_off_water_and_lights_what_is_over_it) {
    Rig rig = rig_at(somewhere);
    add_tank(rig, 3);
    pour(rig, RP_LIQUID_WATER, 0, 0, 3, 0.4);
    int water = drop_count(rig);
    pour(rig, RP_LIQUID_OIL, 0, 0.4, 3, 0.55);
    RpBodyId straw = add_block(rig, RP_STRAW, 2.5, 1.1);
    add_joint(rig, RP_WELD, straw, 2.5, 1.1);
    run_for(rig, 0.5);
    int oil = drop_count(rig) - water;
    rp_ignite_at(rig.world, at(rig, 0.3, 0.6), 0.1f);
    assert_int_equal(count_events(rig, RP_EVENT_ASH, 20), 1);
    assert_in_range(drop_count(rig), water, water + oil / 10);
    rig_end(rig);
}

TEST(ice_melts_to_its_own_mass_of_water) {
    Rig rig = rig_at(somewhere);
    add_tank(rig, 3);
    RpBodyId ice = add_block(rig, RP_ICE, 1.5, 0.3);
    double mass = body_of(rig, ice)->mass;
    for (int step = 0; step < 600 && body_of(rig, ice); step++) rp_ignite(rig.world, ice), run_for(rig, 0.1);
    assert_null(body_of(rig, ice));
    assert_near(drops_within(rig, 0, 0, 3, 1) * DROP * DROP * WATER, mass, 0.05 * mass);
    rig_end(rig);
}

TEST(a_blast_throws_water_unless_a_wall_shelters_it) {
    Rig rig = rig_at(somewhere);
    add_tank(rig, 6);
    add_wall(rig, 4, 0, 4.1, 40);
    pour(rig, RP_LIQUID_WATER, 0, 0, 6, 1);
    int sheltered = drops_within(rig, 4.1, 0, 6, 1.05);
    rp_blast(rig.world, (RpBlast){at(rig, 3, 0.5), 3, 600, 0});
    run_for(rig, 0.5);
    assert_true(drops_within(rig, -9, 2, 4, 40) > 100);
    assert_int_equal(drops_within(rig, 4.1, 0, 6, 1.05), sheltered);
    rig_end(rig);
}

TEST(what_spills_off_the_world_is_removed) {
    Rig rig = rig_at(somewhere);
    add_wall(rig, 5, 0, 6, 1);
    pour(rig, RP_LIQUID_WATER, 0, 0, 0.5, 0.5);
    run_for(rig, 6);
    assert_int_equal(drop_count(rig), 100);
    run_for(rig, 3);
    assert_int_equal(drop_count(rig), 0);
    rig_end(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_goes_on_to_the_same_bits_on_any_threads),
        cmocka_unit_test(a_saved_world_loads_whole_and_carries_on),
        cmocka_unit_test(a_region_holds_its_area_less_the_shapes_and_the_liquid_in_it),
        cmocka_unit_test(bad_liquids_are_refused_with_their_place_and_cause),
        cmocka_unit_test(a_hollow_fills_to_the_point_or_to_its_brim),
        cmocka_unit_test(a_body_turns_to_its_own_area_of_liquid),
        cmocka_unit_test(a_tap_pours_its_width_times_its_speed_and_a_drain_takes_it_all),
        cmocka_unit_test(a_tap_stops_at_the_limit_and_says_so_once),
        cmocka_unit_test(a_gauge_reads_the_weight_of_the_water_over_it),
        cmocka_unit_test(water_puts_out_fire_with_steam),
        cmocka_unit_test(oil_burns_off_water_and_lights_what_is_over_it),
        cmocka_unit_test(ice_melts_to_its_own_mass_of_water),
        cmocka_unit_test(a_blast_throws_water_unless_a_wall_shelters_it),
        cmocka_unit_test(what_spills_off_the_world_is_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
