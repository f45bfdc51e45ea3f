/* The parts that Charges and Planet X are made of, in worlds of their own. */
#include "support.h"

#include "formats/world_file.h"
#include "parts/beacon/beacon.h"
#include "parts/collector/collector.h"
#include "parts/detector/detector.h"
#include "parts/gun/gun.h"
#include "parts/vent/vent.h"

static RpWorld *saved_and_loaded(RpWorld *world) {
    RpBytes text = {0};
    RpError error;
    RpWorld *again = rp_world_create(1);
    assert_saves_alike(world);
    assert_true(rp_world_write(world, &text, &error) &&
                rp_world_read(again, "w", text.items, (size_t)text.count, &error));
    rp_array_free(&text);
    rp_world_destroy(world);
    return again;
}

/* Shots leave at 0, 0.5, 1 s and so on, and take 1 s to the ring. */
TEST(a_detector_counts_shots_by_heading_also_those_in_flight_at_a_save) {
    RpWorld *world =
        world_of("'parts': [{'type': 'gun', 'every': 0.5, 'speed': 3}, {'type': 'detector', 'radius': 3}]");
    run(world, 2.2);
    world = saved_and_loaded(world);
    run(world, 2.1);
    const RpDetector *detector = rp_part(world, RP_PART_DETECTOR, 0);
    assert_int_equal(detector->counts[RP_DETECTOR_BINS / 4], 7);
    assert_int_equal(rp_detector_count(detector, 0), 7);
    assert_int_equal(rp_body_count(world->physics), 1 + 2);
    rp_world_destroy(world);
}

TEST(a_collector_fills_and_a_gun_keeps_only_so_many_shots) {
    RpWorld *world = world_of("'parts': [{'type': 'gun', 'every': 0.05}, {'type': 'gun', 'position': [20, 0]},"
                              "{'type': 'collector', 'position': [20, 5], 'needs': 4}]");
    run(world, 10);
    assert_int_equal(((RpCollector *)rp_part(world, RP_PART_COLLECTOR, 0))->caught, 4);
    assert_int_equal(((RpGun *)rp_part(world, RP_PART_GUN, 0))->fired, 200);
    assert_in_range(rp_body_count(world->physics), 2 + RP_GUN_SHOTS, 2 + RP_GUN_SHOTS + 4);
    rp_world_destroy(world);
}

TEST(a_vent_erupts_and_lights_a_beacon_and_straw_unless_it_is_dormant) {
    for (int dormant = 0; dormant < 2; dormant++) {
        RpWorld *world = world_of("'bodies': [{'name': 'bale', 'type': 'static', 'position': [0, 1.9], 'shapes': "
                                  "[{'type': 'circle', 'radius': 0.2, 'material': 'straw'}]}],"
                                  "'parts': [{'type': 'vent'}, {'type': 'beacon', 'position': [0.8, 0.8]}]");
        ((RpVent *)rp_part(world, RP_PART_VENT, 0))->dormant = dormant;
        run(world, 1.4);
        assert_false(((RpBeacon *)rp_part(world, RP_PART_BEACON, 0))->fire.lit);
        world = saved_and_loaded(world);
        run(world, 1.4);
        assert_false(((RpVent *)rp_part(world, RP_PART_VENT, 0))->fire.lit);
        assert_int_equal(((RpBeacon *)rp_part(world, RP_PART_BEACON, 0))->fire.lit, !dormant);
        assert_int_equal(rp_world_condition(world, rp_world_find(world, "bale")).burning, !dormant);
        rp_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_detector_counts_shots_by_heading_also_those_in_flight_at_a_save),
        cmocka_unit_test(a_collector_fills_and_a_gun_keeps_only_so_many_shots),
        cmocka_unit_test(a_vent_erupts_and_lights_a_beacon_and_straw_unless_it_is_dormant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
