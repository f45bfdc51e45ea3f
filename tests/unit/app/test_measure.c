/* The instruments, against the textbook. */
#include "app/measure/force_diagram.h"
#include "app/measure/gauges.h"
#include "app/measure/plot.h"
#include "parts/ragdoll/ragdoll.h"
#include "player.h"
#include "scenes/table.h"
#include "scratch.h"

#define BALL "\"shapes\": [{\"type\": \"circle\", \"radius\": 0.1}]"

static RpSession *open_world(const char *members, int steps) {
    RpBytes text = {0};
    rp_bytes_add_format(&text, "{\"rumpus\": 1, \"gravity\": [0, -10], %s}", members);
    RpSetup setup = {.content = &text};
    RpError error;
    RpSession *session = rp_session_open(rp_scene_for_files(), &setup, RP_VIEW_WINDOW, NULL, &error);
    rp_array_free(&text);
    if (!session) fail_msg("%s", error.message);
    for (int i = 0; i < steps; i++) rp_session_step(session, NULL);
    return session;
}

static RpBodyId body_at(const RpSession *session, int index) { return rp_body_at(session->play.world->physics, index); }

/* Of the first body and the first joint. */
static void fill(RpSeries *series, const RpSession *session) {
    const RpPhysics *physics = session->play.world->physics;
    RpSampling sampling = {.bodies = {body_at(session, 0)}, .body_count = 1};
    if (rp_joint_slots(physics)) sampling.joint = rp_joint_at(physics, 0);
    rp_series_set_sampling(series, &sampling);
    assert_true(rp_series_fill(series, &session->history, rp_recent_span(session, 60), NULL, INFINITY));
}

static RpColumn column_of(const RpSeries *series, RpQuantityId id) {
    return rp_samples_quantity(&series->samples, series->samples.sampling.bodies[0], id);
}

static double value_at(const RpSeries *series, int32_t step, RpQuantityId id) {
    return rp_samples_value(&series->samples, step, column_of(series, id));
}

TEST(a_throw_is_plotted_after_the_fact_and_follows_a_rewind) {
    RpSession *session = open_world("\"bodies\": [{\"mass\": 2, \"velocity\": [3, 4], \"spin\": 5, " BALL "}]", 90);
    RpSeries series = {0};
    fill(&series, session);
    const double inertia = 2 * 0.1 * 0.1 / 2, energy = 25 + inertia * 25 / 2;
    /* Its angular momentum about the origin changes by the moment of its weight: -m g vx t^2 / 2. */
    const double wanted[RP_STEP_QUANTITIES] = {1,           3,
                                               -1,          5,
                                               3,           -6,
                                               sqrt(45),    5,
                                               0,           -10,
                                               10,          6,
                                               -12,         2 * sqrt(45),
                                               5 * inertia, energy + 20,
                                               -20,         energy,
                                               0,           0,
                                               NAN,         6,
                                               -12,         5 * inertia - 30,
                                               energy + 20, -20,
                                               energy};
    for (RpQuantityId id = 0; id < RP_STEP_QUANTITIES; id++)
        if (id != RP_Q_JOINT_FORCE) assert_near(value_at(&series, 60, id), wanted[id], 2e-3);
    assert_true(isnan(value_at(&series, 60, RP_Q_JOINT_FORCE)));
    assert_near(rp_samples_slope(&series.samples, 60, column_of(&series, RP_Q_Y), column_of(&series, RP_Q_X)), -2,
                1e-3);

    RpBytes csv = {0};
    rp_samples_csv(&series.samples, session->play.world, (RpSpan){0, 0}, &csv);
    assert_contains(
        csv.items,
        "time,x,y,angle,vx,vy,speed,spin,ax,ay,acceleration,px,py,momentum,angular_momentum,kinetic_energy,"
        "potential_energy,total_energy,joint_force,world_kinetic_energy,world_potential_energy,world_energy,body,");
    assert_contains(csv.items, "\n0,0,0,0,3,4,5,5,");
    assert_contains(csv.items, ",body 1,");
    rp_array_free(&csv);

    /* Caught at half a second, and held there. */
    rp_session_seek(session, 30, NULL, INFINITY);
    rp_session_enter(session, rp_command_point((RpPoint){1.5, 0.75}));
    rp_session_enter(session, rp_command_press(RP_ACTION_PRIMARY));
    for (int i = 0; i < 60; i++) rp_session_step(session, NULL);
    fill(&series, session);
    assert_near(value_at(&series, 20, RP_Q_X), 1, 1e-4);
    assert_near(value_at(&series, 89, RP_Q_X), 1.5, 0.05);
    rp_series_free(&series);
    rp_session_close(session);
}

TEST(the_world_keeps_its_energy_through_a_spring_and_between_charges) {
    RpSession *session = open_world(
        "\"bodies\": [{\"name\": \"a\", \"mass\": 1, \"position\": [0, -2], \"charge\": 1e-4, " BALL "},"
        "{\"type\": \"static\", \"position\": [0, 7], \"charge\": 1e-4, " BALL "}], \"joints\": [{\"type\": \"spring\","
        " \"a\": \"a\", \"anchor_a\": [0, 0], \"anchor_b\": [0, 0], \"length\": 1, \"stiffness\": 20}]",
        120);
    RpSeries series = {0};
    fill(&series, session);
    for (int step = 0; step <= 120; step++)
        assert_near(value_at(&series, step, RP_Q_WORLD_ENERGY), -20 + 10 + RP_COULOMB * 1e-8 / 9, 0.01);
    assert_near(value_at(&series, 100, RP_Q_JOINT_FORCE), 20 * (-value_at(&series, 100, RP_Q_Y) - 1), 0.2);
    rp_series_free(&series);
    rp_session_close(session);
}

/* Those of the next step. */
static RpForces forces_on(const RpSession *session, RpBodyId body) {
    RpPlay ahead = {0};
    RpForces forces = {0};
    rp_play_copy(&ahead, &session->play);
    ahead.world->force_meter.body = body;
    rp_play_step(&ahead, NULL);
    rp_forces_in_last_step(ahead.world, &forces);
    rp_play_free(&ahead);
    return forces;
}

static void assert_force(const RpSession *session, int body, RpForceKind kind, double x, double y) {
    RpForces forces = forces_on(session, body_at(session, body));
    int found = 0;
    for (int i = 0; i < forces.count; i++) {
        if (forces.items[i].kind != kind) continue;
        found++;
        assert_near(forces.items[i].newtons.x, x, 0.2);
        assert_near(forces.items[i].newtons.y, y, 0.2);
    }
    assert_int_equal(found, 1);
    rp_array_free(&forces);
}

TEST(a_block_on_a_slope_has_weight_a_normal_force_and_friction) {
    /* The slope rises 7 in 24, so its sine is 0.28 and its cosine 0.96. It is asleep by the later time. */
    for (int steps = 20; steps <= 200; steps += 180) {
        RpSession *session = open_world("\"bodies\": [{\"mass\": 5, \"position\": [-0.07, 0.24], \"angle\": 0.2837941, "
                                        "\"shapes\": [{\"type\": \"box\","
                                        " \"size\": [1, 0.5]}]}, {\"type\": \"static\", \"shapes\": [{\"type\": "
                                        "\"plane\", \"normal\": [-0.28, 0.96]}]}]",
                                        steps);
        assert_force(session, 0, RP_FORCE_WEIGHT, 0, -50);
        assert_force(session, 0, RP_FORCE_NORMAL, -48 * 0.28, 48 * 0.96);
        assert_force(session, 0, RP_FORCE_FRICTION, 14 * 0.96, 14 * 0.28);
        rp_session_close(session);
    }
}

TEST(a_rope_pulls_both_of_its_bodies) {
    RpSession *session = open_world(
        "\"bodies\": [{\"name\": \"a\", \"mass\": 2, \"position\": [0, -2], " BALL
        "}, {\"name\": \"b\", \"mass\": 1, \"position\": [0, -1], " BALL "}],"
        " \"joints\": [{\"type\": \"rope\", \"a\": \"a\", \"b\": \"b\", \"anchor_a\": [0, 0], \"anchor_b\": [0, 0]},"
        " {\"type\": \"rod\", \"a\": \"b\", \"anchor_a\": [0, 0], \"anchor_b\": [0, -4]}]",
        20);
    assert_force(session, 0, RP_FORCE_TENSION, 0, 20);
    assert_force(session, 1, RP_FORCE_TENSION, 0, -20);
    assert_force(session, 1, RP_FORCE_COMPRESSION, 0, 30);
    rp_session_close(session);
}

static double period_in(const char *members, int steps) {
    RpSession *session = open_world(members, steps);
    RpSeries series = {0};
    fill(&series, session);
    RpCycle cycle = rp_last_cycle(&series.samples, steps, body_at(session, 0));
    rp_series_free(&series);
    rp_session_close(session);
    return cycle.to - cycle.from;
}

#define HUNG_BY(joint)                                                                                                 \
    ", " BALL "}], \"sleep\": false, \"joints\": [{\"a\": \"a\", \"anchor_a\": [0, 0], \"anchor_b\": [0, 0], " joint   \
    "}]"

TEST(the_period_is_a_whole_swing_and_is_blank_for_what_does_not_repeat) {
    const char *pendulum = "\"bodies\": [{\"name\": \"a\", \"position\": [0.7, -2.4]" HUNG_BY("\"type\": \"rod\"");
    double swing = asin(0.7 / 2.5), period = 2 * RP_PI * sqrt(2.5 / 10) * (1 + swing * swing / 16);
    for (int steps = 420; steps < 600; steps += 47) assert_near(period_in(pendulum, steps), period, 2e-3);
    assert_true(isnan(period_in(pendulum, 240))); /* when it has gone up and down twice, but across only once */

    const char *bob = "\"bodies\": [{\"name\": \"a\", \"mass\": 2, \"position\": [0, -1]" HUNG_BY(
        "\"type\": \"spring\", \"stiffness\": 50");
    assert_near(period_in(bob, 300), 2 * RP_PI * sqrt(2.0 / 50), 2e-3);
    assert_true(
        isnan(period_in("\"bodies\": [{\"name\": \"a\", \"position\": [0, -1]" HUNG_BY("\"type\": \"rod\""), 300)));
    assert_true(isnan(period_in("\"bodies\": [{\"velocity\": [3, 9], " BALL "}]", 300)));
}

TEST(the_many_joints_of_a_torso_are_one_arrow) {
    RpSession *session =
        open_world("\"parts\": [{\"type\": \"ragdoll\", \"position\": [0, 1.2]}], \"bodies\": [{\"type\": \"static\", "
                   "\"shapes\": [{\"type\": \"plane\", \"normal\": [0, 1]}]}]",
                   30);
    const RpRagdoll *ragdoll = rp_part(session->play.world, RP_PART_RAGDOLL, 0);
    RpForces forces = forces_on(session, ragdoll->limbs[RP_TORSO]);
    int counts[RP_FORCE_KINDS] = {0};
    for (int i = 0; i < forces.count; i++) counts[forces.items[i].kind]++;
    assert_int_equal(counts[RP_FORCE_JOINT], 0);
    assert_int_equal(counts[RP_FORCE_JOINTS], 1);
    rp_array_free(&forces);
    rp_session_close(session);
}

TEST(many_touches_are_shown_as_one_normal_force) {
#define POST(x)                                                                                                        \
    "{\"type\": \"static\", \"position\": [" #x ", -1], \"shapes\": [{\"type\": \"box\", \"size\": [0.2, 1]}]}"
    RpSession *session =
        open_world("\"bodies\": [{\"mass\": 5, \"shapes\": [{\"type\": \"box\", \"size\": [4, 1]}]}," POST(
                       -1.5) "," POST(-0.5) "," POST(0.5) "," POST(1.5) "]",
                   20);
    assert_force(session, 0, RP_FORCE_NORMALS, 0, 50);
    rp_session_close(session);
}

TEST(a_swinging_rope_pulls_with_the_weight_and_what_turns_its_bob) {
    /* Let go level with its pivot, a bob of mass m pulls with 3 m g cos(angle). */
    for (int steps = 25; steps < 80; steps += 9) {
        RpSession *session = open_world(
            "\"bodies\": [{\"name\": \"a\", \"mass\": 1, \"position\": [2, 0]" HUNG_BY("\"type\": \"rope\""), steps);
        const RpBody *bob = rp_body(session->play.world->physics, body_at(session, 0));
        RpVec out = rp_direction(rp_add_scaled(rp_as_vec(bob->position), bob->velocity, RP_STEP / 2), (RpVec){0, 0});
        assert_force(session, 0, RP_FORCE_TENSION, 30 * out.y * out.x, 30 * out.y * out.y);
        rp_session_close(session);
    }
}

TEST(drag_and_thrust_are_drawn) {
    /* Its mean width is its diameter, so the drag is 1.2 * 1 * v^2 / 2, here at the mean speed of the step. */
    RpSession *session =
        open_world("\"air_density\": 1.2, \"bodies\": [{\"mass\": 100, \"velocity\": [10, 0], \"gravity_scale\": 0,"
                   " \"shapes\": [{\"type\": \"circle\", \"radius\": 0.5}]}]",
                   0);
    assert_force(session, 0, RP_FORCE_DRAG, -0.6 * 9.995 * 9.995, 0);
    rp_session_close(session);
    session = open_world(
        "\"parts\": [{\"type\": \"thruster\", \"angle\": -0.6435011, \"force\": 500, \"key\": \"always\"}]", 5);
    assert_force(session, 0, RP_FORCE_PUSH, 300, 400);
    rp_session_close(session);
    session =
        open_world("\"bodies\": [{\"name\": \"a\", " BALL "}], \"script\": \"function step() push(a, 7, -2) end\"", 5);
    assert_force(session, 0, RP_FORCE_PUSH, 7, -2);
    rp_session_close(session);
}

/* Returns the share of its steps that needed an arrow with no name of its own. */
static double assert_sums_to_mass_times_acceleration(const char *members, int steps) {
    RpSession *session = open_world(members, 0);
    RpWorld *world = session->play.world;
    RpForces forces = {0};
    int unexplained = 0;
    world->force_meter.body = body_at(session, 0);
    for (int step = 0; step < steps; step++) {
        RpVec before = rp_body(world->physics, body_at(session, 0))->velocity;
        rp_session_step(session, NULL);
        const RpBody *body = rp_body(world->physics, body_at(session, 0));
        RpVec rest = rp_scale(rp_sub(body->velocity, before), body->mass * RP_STEPS_PER_SECOND);
        float largest = 0;
        rp_forces_in_last_step(world, &forces);
        for (int i = 0; i < forces.count; i++) {
            rest = rp_sub(rest, forces.items[i].newtons);
            largest = rp_max(largest, rp_length(forces.items[i].newtons));
            unexplained += forces.items[i].kind == RP_FORCE_OTHER;
        }
        assert_at_most(rp_length(rest), 3e-3 * largest);
    }
    rp_array_free(&forces);
    rp_session_close(session);
    return (double)unexplained / steps;
}

#define FLOOR "{\"type\": \"static\", \"position\": [0, -1], \"shapes\": [{\"type\": \"plane\", \"normal\": [0, 1]}]}"

TEST(the_arrows_sum_to_mass_times_acceleration) {
    static const char *const smooth[] = {
        "\"bodies\": [{\"name\": \"a\", \"position\": [2, -1]" HUNG_BY("\"type\": \"rod\""),
        "\"air_density\": 5, \"bodies\": [{\"name\": \"a\", \"position\": [2, -1]" HUNG_BY("\"type\": \"rope\""),
        "\"bodies\": [{\"name\": \"a\", \"position\": [1, -1]" HUNG_BY(
            "\"type\": \"spring\", \"stiffness\": 9, \"damping\": 0.1"),
        "\"air_density\": 1.2, \"wind\": [3, 0], \"bodies\": [{\"mass\": 0.001, \"velocity\": [20, 9], " BALL "}]",
        "\"bodies\": [{\"position\": [0, -0.5], \"velocity\": [4, 0], \"shapes\": [{\"type\": \"box\", \"size\": [2, "
        "1]}]}, " FLOOR "]",
        "\"bodies\": [{\"position\": [0, 3], " BALL "}], \"parts\": [{\"type\": \"fan\", \"speed\": 9}]",
        "\"gravitation\": 1, \"bodies\": [{\"position\": [3, 0], \"velocity\": [0, 4], \"gravity_scale\": 0, " BALL "},"
        " {\"type\": \"static\", \"mass\": 50, " BALL "}]",
    };
    for (int i = 0; i < RP_COUNT(smooth); i++) {
        double unexplained = assert_sums_to_mass_times_acceleration(smooth[i], 180);
        if (unexplained > 0.02)
            fail_msg("%.0f%% of the steps of world %d have a force with no name", 100 * unexplained, i);
    }
    assert_sums_to_mass_times_acceleration(
        "\"bodies\": [{\"velocity\": [2, -9], \"shapes\": [{\"type\": \"box\", \"size\": [1, 0.3],"
        " \"restitution\": 1}], \"spin\": 3}, " FLOOR "]",
        240);
}

TEST(labels_are_moved_clear_of_each_other_and_of_panels) {
    RpRandom random = {19};
    const RpRect room = {10, 10, 1260, 610};
    for (int trial = 0; trial < 200; trial++) {
        RpRect rects[22] = {{834, 64, 436, 400}, {10, 64, 264, 330}};
        RpVec body = {rp_random_between(&random, 0, 1280), rp_random_between(&random, 0, 720)};
        int count = 3 + trial % 20;
        for (int i = 2; i < count; i++)
            rects[i] = (RpRect){body.x + rp_random_between(&random, -90, 90),
                                body.y + rp_random_between(&random, -90, 90), rp_random_between(&random, 90, 170), 22};
        rp_spread_labels(rects, count, 2, room);
        for (int i = 2; i < count; i++) {
            RpRect inside = rp_rect_overlap(rects[i], room);
            assert_near(inside.width * inside.height, rects[i].width * 22, 0.1);
            for (int k = 0; k < i; k++) {
                RpRect shared = rp_rect_overlap(rects[i], rects[k]);
                assert_false(shared.width > 0 && shared.height > 0);
            }
        }
    }
}

TEST(a_protractor_reads_the_lesser_angle) {
    assert_near(rp_protractor_angle(&(RpGauge){.points = {{1, 1}, {3, 1}, {2, 2}}}), RP_PI / 4, 1e-12);
    assert_near(rp_protractor_angle(&(RpGauge){.points = {{0, 0}, {-1, -1}, {-1, 1}}}), -RP_PI / 2, 1e-12);
}

static void click(Window *window, float x, float y) {
    send(window, (RpInput){RP_INPUT_BUTTON_DOWN, .pointer = {x, y}});
    send(window, (RpInput){RP_INPUT_BUTTON_UP, .pointer = {x, y}});
    run_frames(window, 2, 0);
}

TEST(a_clicked_body_is_plotted_and_exported) {
    write_text("two.json", "{\"rumpus\": 1, \"gravity\": [0, 0], \"view\": [-5, -3, 5, 3], \"bodies\": [{" BALL "},"
                           "{\"position\": [-3, 1], \"velocity\": [0.5, 0], " BALL "}]}");
    Window window = open_window();
    drop(&window, "two.json");
    run_frames(&window, 30, FRAME);
    type(&window, 'P');
    type(&window, RP_KEY_F(4));
    mouse(&window, RP_INPUT_BUTTON_DOWN, (RpPoint){-2.75, 1});
    mouse(&window, RP_INPUT_BUTTON_UP, (RpPoint){-2.75, 1});
    for (int x = 1040; x < 1260; x += 60) click(&window, (float)x, 164); /* the other tools */
    click(&window, 1236, 198);
    for (int i = 0; i < 100 && !rp_file_exists("plot-001.csv"); i++) run_frames(&window, 1, 0);
    assert_contains(read_text("plot-001.csv").text, "\n0,-3,1,0,0.5,0,0.5,");
    assert_contains(read_text("plot-001.csv").text, "\n0.5,-2.7");
    for (int i = 0; i < window.list->vertices.count; i++)
        assert_true(isfinite(window.list->vertices.items[i].at.x) && isfinite(window.list->vertices.items[i].at.y));
    close_window(&window);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_throw_is_plotted_after_the_fact_and_follows_a_rewind),
        scratch_test(the_world_keeps_its_energy_through_a_spring_and_between_charges),
        scratch_test(a_block_on_a_slope_has_weight_a_normal_force_and_friction),
        scratch_test(a_rope_pulls_both_of_its_bodies),
        scratch_test(the_period_is_a_whole_swing_and_is_blank_for_what_does_not_repeat),
        scratch_test(the_many_joints_of_a_torso_are_one_arrow),
        scratch_test(many_touches_are_shown_as_one_normal_force),
        scratch_test(a_swinging_rope_pulls_with_the_weight_and_what_turns_its_bob),
        scratch_test(drag_and_thrust_are_drawn),
        scratch_test(the_arrows_sum_to_mass_times_acceleration),
        cmocka_unit_test(labels_are_moved_clear_of_each_other_and_of_panels),
        cmocka_unit_test(a_protractor_reads_the_lesser_angle),
        scratch_test(a_clicked_body_is_plotted_and_exported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
