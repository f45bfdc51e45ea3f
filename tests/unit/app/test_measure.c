/* The instruments, against the textbook. */
#include "app/measure/forces.h"
#include "app/measure/instruments.h"
#include "app/measure/series.h"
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

static RpSubject first_of(const RpSession *session) {
    const RpPhysics *physics = session->play.world->physics;
    return (RpSubject){rp_body_at(physics, 0), rp_joint_slots(physics) ? rp_joint_at(physics, 0) : (RpJointId){0}};
}

static void fill(RpSeries *series, const RpSession *session) {
    RpSubject subject = first_of(session);
    rp_series_set_subject(series, &subject);
    assert_true(rp_series_fill(series, &session->history, rp_recent_span(session, 60), NULL, INFINITY));
}

TEST(a_throw_is_plotted_after_the_fact_and_follows_a_rewind) {
    RpSession *session = open_world("\"bodies\": [{\"mass\": 2, \"velocity\": [3, 4], \"spin\": 5, " BALL "}]", 90);
    RpSeries series = {0};
    fill(&series, session);
    const double inertia = 2 * 0.1 * 0.1 / 2, energy = 25 + inertia * 25 / 2;
    const double wanted[RP_QUANTITIES] = {1,   3,      -1,  5,           3,   -6,           sqrt(45),    5,
                                          0,   -10,    10,  6,           -12, 2 * sqrt(45), 5 * inertia, energy + 20,
                                          -20, energy, NAN, energy + 20, -20, energy};
    for (RpQuantityId id = 0; id < RP_QUANTITIES; id++)
        if (id != RP_Q_JOINT_FORCE) assert_near(rp_series_value(&series, 60, id), wanted[id], 2e-3);
    assert_true(isnan(rp_series_value(&series, 60, RP_Q_JOINT_FORCE)));
    assert_near(rp_series_slope(&series, 60, RP_Q_Y, RP_Q_X), -2, 1e-3);

    RpBytes csv = {0};
    rp_series_csv(&series, (RpSpan){0, 0}, &csv);
    assert_contains(csv.items, "time,x,y,angle,vx,vy,speed,");
    assert_contains(csv.items, "\n0,0,0,0,3,4,5,5,");
    rp_array_free(&csv);

    /* Caught at half a second, and held there. */
    rp_session_seek(session, 30, NULL, INFINITY);
    rp_session_enter(session, rp_command_point((RpPoint){1.5, 0.75}));
    rp_session_enter(session, rp_command_press(RP_ACTION_PRIMARY));
    for (int i = 0; i < 60; i++) rp_session_step(session, NULL);
    fill(&series, session);
    assert_near(rp_series_value(&series, 20, RP_Q_X), 1, 1e-4);
    assert_near(rp_series_value(&series, 89, RP_Q_X), 1.5, 0.05);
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
        assert_near(rp_series_value(&series, step, RP_Q_WORLD_ENERGY), -20 + 10 + RP_COULOMB * 1e-8 / 9, 0.01);
    assert_near(rp_series_value(&series, 100, RP_Q_JOINT_FORCE), 20 * (-rp_series_value(&series, 100, RP_Q_Y) - 1),
                0.2);
    rp_series_free(&series);
    rp_session_close(session);
}

static void assert_force(const RpSession *session, int body, RpForceKind kind, double x, double y) {
    const RpPhysics *physics = session->play.world->physics;
    RpForces forces = {0};
    rp_forces_on(physics, rp_body_at(physics, body), &forces);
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
    RpCycle cycle = rp_last_cycle(&series, steps);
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
    RpForces forces = {0};
    rp_forces_on(session->play.world->physics, ragdoll->limbs[RP_TORSO], &forces);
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
    for (int x = 860; x < 1260; x += 70) click(&window, (float)x + 50, 164); /* all the other tools */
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
        cmocka_unit_test(a_protractor_reads_the_lesser_angle),
        scratch_test(a_clicked_body_is_plotted_and_exported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
