#include "scenes/murmuration/feats.h"
#include "scenes/murmuration/murmuration.h"
#include "scenes/murmuration/rules.h"
#include "support.h"

static RpMurmuration *start_birds(RpPlay *play, int count, double room) {
    RpSetup setup = rp_setup_default();
    rp_setup_give(&setup, RP_MURMURATION_COUNT, count);
    rp_setup_give(&setup, RP_MURMURATION_ROOM, room);
    RpError error;
    assert_true(rp_play_start(play, &rp_murmuration_scene, &setup, &error));
    rp_setup_free(&setup);
    return play->state;
}

static float distance_between(const RpBoid *a, const RpBoid *b) {
    return rp_vec3_length(rp_vec3_add_scaled(rp_position_of(a), rp_position_of(b), -1));
}

static float to_nearest(const RpMurmuration *sky, const RpBoid *from) {
    float least = INFINITY;
    for (const RpBoid *bird = sky->birds.items; bird < sky->birds.items + sky->birds.count; bird++)
        if (bird != from) least = rp_min(least, distance_between(bird, from));
    return least;
}

/* Of one bird in twenty. */
static float mean_gap(const RpMurmuration *sky) {
    float sum = 0, count = 0;
    for (int i = 0; i < sky->birds.count; i += 20, count++) sum += to_nearest(sky, &sky->birds.items[i]);
    return sum / count;
}

TEST(birds_fall_into_line_and_keep_off_walls_and_pillars) {
    RpPlay play;
    const RpMurmuration *sky = start_birds(&play, 1500, 120);
    const RpHall *hall = &sky->hall;
    assert_at_most(rp_murmuration_alignment(&play), 0.3);
    float steepest = 0;
    for (int step = 0; step < 900; step++) {
        advance(&play, 1);
        for (const RpBoid *bird = sky->birds.items; bird < sky->birds.items + sky->birds.count; bird++) {
            /* By steering: none so much as brushes them. */
            float room =
                rp_min(rp_min(bird->y, hall->height - bird->y), hall->half - rp_max(fabsf(bird->x), fabsf(bird->z)));
            for (int k = 0; k < RP_PILLARS; k++)
                room =
                    rp_min(room, rp_length(rp_sub((RpVec){bird->x, bird->z}, hall->pillars[k])) - hall->pillar_radius);
            assert_true(room > (step < 120 ? 0 : RP_CLEARANCE + 0.01f));
            steepest = rp_max(steepest, fabsf(bird->bank));
        }
    }
    assert_true(rp_murmuration_alignment(&play) > 0.95f && steepest > 0.5f);
    rp_play_free(&play);
}

TEST(the_sliders_do_what_they_say) {
    float gaps[RP_FLOCK_KNOBS], alignments[RP_FLOCK_KNOBS];
    for (int off = RP_SEPARATION; off <= RP_BIRDS; off++) {
        RpPlay play;
        const RpMurmuration *sky = start_birds(&play, 800, 70);
        enter(&play, rp_command_set(off, off == RP_BIRDS ? 900 : -1));
        advance(&play, 150);
        assert_int_equal(sky->birds.count, off == RP_BIRDS ? 900 : 800);
        assert_near(rp_murmuration_rules(sky).sight, off == RP_SIGHT ? 1.5 : 3, 0);
        gaps[off] = mean_gap(sky), alignments[off] = rp_murmuration_alignment(&play);
        rp_play_free(&play);
    }
    assert_at_most(gaps[RP_SEPARATION], 0.7 * gaps[RP_BIRDS]);
    assert_at_most(gaps[RP_BIRDS], gaps[RP_COHESION]);
    assert_at_most(alignments[RP_ALIGNMENT], alignments[RP_BIRDS] - 0.1);
}

/* Ten times the birds in the same space would be 0.46 times as far apart. */
TEST(a_capped_crowd_does_not_collapse) {
    float gaps[2];
    for (int i = 0; i < 2; i++) {
        RpPlay play;
        const RpMurmuration *sky = start_birds(&play, i ? 10000 : 1000, 50);
        advance(&play, 300);
        gaps[i] = mean_gap(sky);
        rp_play_free(&play);
    }
    assert_true(gaps[1] > 0.46f * gaps[0] && gaps[1] > 0.4f);
}

TEST(the_hawk_is_steered_and_opens_a_hole_in_the_flock) {
    RpPlay play;
    const RpMurmuration *sky = start_birds(&play, 2000, 120);
    const RpBoid *hawk = &sky->hawk.boid;
    RpVec before = {hawk->vx, hawk->vz};
    enter(&play, rp_command_press(RP_ACTION_RIGHT));
    enter(&play, rp_command_press(RP_ACTION_DOWN));
    advance(&play, 20);
    assert_true(rp_cross(before, (RpVec){hawk->vx, hawk->vz}) > 0 && hawk->vy < -3);
    enter(&play, (RpCommand){.type = RP_COMMAND_CANCEL});
    advance(&play, 300);

    int most_alarmed = 0, passes = 0, hollow = 0;
    for (int step = 0; step < 400; step++) {
        RpVec tilt = rp_hawk_tilt_toward(hawk, rp_position_of(&sky->birds.items[0]));
        enter(&play, (RpCommand){RP_COMMAND_TILT, RP_LEFT_STICK, .point = rp_as_point(tilt)});
        advance(&play, 1);
        most_alarmed = rp_max_int(most_alarmed, sky->alarmed);
        if (sky->alarmed < 50) continue;
        passes++;
        hollow += to_nearest(sky, hawk) > 1.5f;
    }
    assert_true(most_alarmed > 300 && hollow > 0.8 * passes);
    rp_play_free(&play);
}

TEST(a_dive_goes_straight_on_and_lasts_as_long_as_the_stamina) {
    for (int action = 0; action < 2; action++) {
        RpPlay play;
        RpMurmuration *sky = start_birds(&play, 100, 1000);
        const RpBoid *hawk = &sky->hawk.boid;
        sky->hawk.boid = (RpBoid){.x = -100, .y = 260, .z = 60, .vx = 14};
        enter(&play, rp_command_press(action ? RP_MURMURATION_DIVE : RP_ACTION_SECONDARY));
        advance(&play, 170);
        assert_true(hawk->z == 60 && hawk->y == 260);
        assert_near(hawk->vx, action ? 25 : 14, 0.1);
        advance(&play, 130);
        assert_int_equal(sky->chase.is_winded, action);
        assert_near(hawk->vx, 14, 0.1);
        rp_play_free(&play);
    }
}

TEST(only_a_diving_hawk_catches_and_only_a_straggler) {
    for (int i = 0; i < 4; i++) {
        bool dives = i % 2, straggles = i / 2;
        RpPlay play;
        RpMurmuration *sky = start_birds(&play, 100, 120);
        sky->hawk.boid = (RpBoid){.y = 14, .vx = dives ? 25 : 14};
        sky->birds.items[7] = sky->chase.stragglers[0] = (RpBoid){.x = 3, .y = 14, .vx = 8};
        sky->chase.birds[0] = 7;
        sky->chase.straggling[0] = straggles ? 10 : 0;
        enter(&play, rp_command_press(dives ? RP_MURMURATION_DIVE : RP_ACTION_SECONDARY));
        advance(&play, 30);
        assert_int_equal(sky->chase.caught, dives && straggles);
        assert_int_equal(sky->birds.count, 100);
        rp_play_free(&play);
    }
}

TEST(a_flock_is_parted_by_a_gap_and_not_joined_by_stragglers) {
    RpPlay play;
    RpMurmuration *sky = start_birds(&play, 2000, 120);
    for (int i = 0; i < 2000; i++) sky->birds.items[i] = (RpBoid){.x = 0.04f * (float)i - 40, .y = 20};
    assert_near(rp_flock_parted(sky), 0, 0);
    for (int i = 0; i < 2000; i++) sky->birds.items[i].x = i < 600 ? -30 : 30;
    assert_near(rp_flock_parted(sky), 0.3, 1e-6);
    for (int i = 0; i < 11; i++) sky->birds.items[1000 + i].x = 5 * (float)i - 25;
    assert_near(rp_flock_parted(sky), 0.3, 0.001);
    rp_play_free(&play);
}

/* With the flock and the hawk held as they are. */
static void follow(RpHunt *hunt, RpView *view, const RpPlay *play, double seconds) {
    for (int step = 0; step < seconds * RP_STEPS_PER_SECOND; step++) rp_hunt_follow(hunt, view, play, false);
}

TEST(only_a_players_hunt_of_the_usual_flock_sets_records_and_feats_come_in_turn) {
    RpPlay play;
    RpMurmuration *sky = start_birds(&play, 6000, 120);
    RpProgress progress = {0};
    RpView view = {.progress = &progress};
    RpHunt hunt = {0};
    advance(&play, 1);
    sky->alarmed = 5700;
    follow(&hunt, &view, &play, 1);
    assert_int_equal(progress.count, 0);
    assert_near(rp_hunt_progress(&hunt, RP_FEAT_SCATTER, false), 0, 0);

    /* A ball is panicked, and made the usual flock at that moment. */
    sky->hawk.idle = 1;
    enter(&play, rp_command_set(RP_COHESION, 3));
    follow(&hunt, &view, &play, 1);
    enter(&play, rp_command_set(RP_COHESION, 1));
    follow(&hunt, &view, &play, 3);
    assert_int_equal(progress.count, 0);

    /* The wave goes on for a while after the keys are let go, and counts. */
    follow(&hunt, &view, &play, 10);
    assert_near(rp_progress_get(&progress, RP_PANIC_RECORD, 0), 94.5, 0.5);
    assert_int_equal(rp_next_feat(&progress), RP_FEAT_RIDE);
    assert_false(rp_feat_is_done(&progress, RP_FEAT_ROUT));
    rp_array_free(&progress);
    rp_play_free(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(birds_fall_into_line_and_keep_off_walls_and_pillars),
        cmocka_unit_test(the_sliders_do_what_they_say),
        cmocka_unit_test(a_capped_crowd_does_not_collapse),
        cmocka_unit_test(the_hawk_is_steered_and_opens_a_hole_in_the_flock),
        cmocka_unit_test(a_dive_goes_straight_on_and_lasts_as_long_as_the_stamina),
        cmocka_unit_test(only_a_diving_hawk_catches_and_only_a_straggler),
        cmocka_unit_test(a_flock_is_parted_by_a_gap_and_not_joined_by_stragglers),
        cmocka_unit_test(only_a_players_hunt_of_the_usual_flock_sets_records_and_feats_come_in_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
