/* Each lesson's answer, as its own sweep finds it, against the textbook. */
#include "app/measure/plot.h"
#include "check.h"
#include "formulas/formulas.h"
#include "play/experiment.h"
#include "player.h"
#include "scenes/lessons/lessons.h"

#include <stdio.h>
#include <string.h>

#define G 9.81
#define RADIANS (RP_PI / 180)

typedef struct Lesson {
    const char *name;
    double (*law)(const RpWorld *world, double swept);
    double share, margin; /* by which a result may be off: of itself, and besides */
    const char *other;    /* a second slider, which is then moved; NULL if it has none */
    double other_value;
} Lesson;

static double slider(const RpWorld *world, const char *name) {
    int index = rp_variable_named(world, name);
    if (index == RP_NONE) fail_msg("there is no %s", name);
    return world->formulas.variables.items[index].value;
}

static double range(const RpWorld *world, double angle) {
    return pow(slider(world, "speed"), 2) * sin(2 * angle * RADIANS) / G;
}

static double pendulum(const RpWorld *world, double length) {
    double swing = slider(world, "swing") * RADIANS;
    return 2 * RP_PI * sqrt(length / G) * (1 + swing * swing / 16 + 11 * pow(swing, 4) / 3072);
}

/* Of 1 kg at 2 m/s on a mass at rest. */
static double collision(const RpWorld *world, double mass) {
    return (1 + slider(world, "bounce")) * 1 * 2 / (1 + mass);
}

static double sliding(const RpWorld *world, double slope) {
    return fmax(0, G * (sin(slope * RADIANS) - slider(world, "friction") * cos(slope * RADIANS)));
}

static double hooke(const RpWorld *world, double mass) { return mass * G / slider(world, "stiffness"); }

/* Of 1 kg, shaken through its spring and its damper. */
static double driven(const RpWorld *world, double frequency) {
    double own = 2 * RP_PI, omega = 2 * RP_PI * frequency;
    return 0.1 * hypot(own * own, slider(world, "damping") * omega) /
           hypot(own * own - omega * omega, slider(world, "damping") * omega);
}

/* The beam's 12.5 kg, 0.8 m under the pivot, takes up the difference of the moments. */
static double balance(const RpWorld *world, double arm) {
    return atan((4 * 1 - slider(world, "mass") * arm) / (12.5 * 0.8)) / RADIANS;
}

static double kepler(const RpWorld *world, double radius) {
    double semi_major = radius / (2 - pow(slider(world, "launch") / 100, 2));
    return 2 * RP_PI * sqrt(pow(semi_major, 3) / (0.04 * 1000));
}

/* The ball is 1 m wide, with a drag coefficient of 1. */
static double terminal(const RpWorld *world, double mass) { return sqrt(2 * mass * G / slider(world, "air")); }

/* The share of a block that is under water, whose density is 42. */
static double archimedes(const RpWorld *world, double density) {
    (void)world;
    return fmin(1, density / 42);
}

static double atwood(const RpWorld *world, double mass) {
    (void)world;
    return G * (mass - 2) / (mass + 2);
}

static double lift_off(const RpWorld *world, double thrust) { return fmax(0, thrust / slider(world, "mass") - G); }

static const Lesson lessons[] = {
    {"range", range, 1e-3, 5e-3, "speed", 6},          {"pendulum", pendulum, 3e-3, 0, "swing", 50},
    {"collisions", collision, 2e-3, 0, "bounce", 0.4}, {"friction", sliding, 0.01, 0.01, "friction", 0.2},
    {"springs", hooke, 2e-3, 0, "stiffness", 100},     {"resonance", driven, 0.015, 0, "damping", 2.4},
    {"levers", balance, 5e-3, 0.05, "mass", 4},        {"orbits", kepler, 3e-3, 0, "launch", 80},
    {"terminal_speed", terminal, 3e-3, 0, "air", 2},   {"buoyancy", archimedes, 0, 0.025, NULL, 0},
    {"atwood", atwood, 2e-3, 2e-3, NULL, 0},           {"rocket", lift_off, 2e-3, 2e-3, "mass", 14},
};

static RpSession *open_lesson(const char *name) {
    RpSetup setup = rp_setup_default();
    RpError error;
    char assignment[64];
    snprintf(assignment, sizeof assignment, "lesson=%s", name);
    if (!rp_setup_set(&setup, &rp_lessons_scene, assignment, &error)) fail_msg("%s", error.message);
    RpSession *session = rp_session_open(&rp_lessons_scene, &setup, RP_VIEW_WINDOW, NULL, &error);
    if (!session) fail_msg("%s", error.message);
    rp_setup_free(&setup);
    return session;
}

static void assert_obeys(const Lesson *lesson, RpSession *session, RpInstruments *instruments) {
    rp_instruments_follow_world(instruments, session);
    session->view.instruments.chart = RP_SHOWS_SWEEP;
    rp_instruments_update(instruments, session, NULL, false);
    const RpSweep *sweep = instruments->trials.sweep;
    assert_string_equal(instruments->sweep_refusal.message, "");
    assert_string_equal(sweep->error.message, "");
    assert_at_most(8, sweep->rows_done);
    for (int row = 0; row < sweep->rows; row++) {
        double value = rp_sweep_value(sweep, row), wanted = lesson->law(session->play.world, value), shown;
        if (!(fabs(sweep->results[row] - wanted) <= lesson->share * fabs(wanted) + lesson->margin))
            fail_msg("%s gives %g at %g, and not %g", lesson->name, sweep->results[row], value, wanted);
        /* The pendulum's own curve is the one for small swings. */
        assert_true(rp_evaluate_at(sweep->world, instruments->trials.setup.theory, sweep->range.variable, value, &shown,
                                   &(RpError){0}));
        assert_near(shown, wanted, (lesson->law == pendulum ? 0.05 : 1e-9) * fabs(wanted) + 1e-9);
    }
}

TEST(each_lesson_gives_the_textbooks_answer) {
    int count = 0;
    while (rp_lesson_names[count]) count++;
    assert_int_equal(count, RP_COUNT(lessons));
    for (const Lesson *lesson = lessons; lesson < lessons + RP_COUNT(lessons); lesson++) {
        RpSession *session = open_lesson(lesson->name);
        RpInstruments instruments = {0};
        assert_obeys(lesson, session, &instruments);
        if (lesson->other) {
            for (int i = 0; i < 30; i++) rp_session_step(session, NULL);
            rp_session_enter(
                session, rp_experiment_command(&rp_lessons_scene, RP_SET_VARIABLE, lesson->other, lesson->other_value));
            assert_near(slider(session->play.world, lesson->other), lesson->other_value, 0);
            assert_obeys(lesson, session, &instruments);
        }
        rp_instruments_free(&instruments);
        rp_session_close(session);
    }
}

static void assert_plots(const char *name, RpSession *session, RpInstruments *instruments) {
    for (int i = 0; i < 90; i++) rp_session_step(session, NULL);
    rp_instruments_update(instruments, session, NULL, false);
    RpChart chart = {0};
    RpError mistake = {""};
    bool has_curves = rp_make_plot(&chart, instruments, session, &mistake);
    if (!has_curves || *mistake.message) fail_msg("%s has no plot: %s", name, mistake.message);
    if (rp_formulas_fault(session->play.world)) fail_msg("%s: %s", name, rp_formulas_fault(session->play.world));
    rp_chart_free(&chart);
}

TEST(each_lesson_asks_a_question_and_plots_at_both_ends_of_every_slider) {
    for (const char *const *name = rp_lesson_names; *name; name++) {
        RpSession *session = open_lesson(*name);
        RpInstruments instruments = {0};
        const RpWorld *world = session->play.world;
        const char *hint = rp_world_text(world, world->level.hint);
        assert_int_equal(hint[strcspn(hint, "\n") - 1], '?');
        assert_true(world->level.paused && world->formulas.variables.count);
        for (int i = 0; i < 2 * world->formulas.variables.count; i++) {
            RpVariable variable = world->formulas.variables.items[i / 2];
            RpBytes text = {0};
            assert_true(rp_has_slider(&variable));
            rp_bytes_add_text(&text, rp_world_text(world, variable.name));
            rp_session_enter(session, rp_experiment_command(&rp_lessons_scene, RP_SET_VARIABLE, text.items,
                                                            i % 2 ? variable.high : variable.low));
            rp_session_enter(session, rp_experiment_command(&rp_lessons_scene, RP_RUN_AGAIN, NULL, 0));
            assert_plots(*name, session, &instruments);
            rp_array_free(&text);
        }
        rp_instruments_free(&instruments);
        rp_session_close(session);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_lesson_gives_the_textbooks_answer),
        cmocka_unit_test(each_lesson_asks_a_question_and_plots_at_both_ends_of_every_slider),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
