/* Each of the soak's checks fails when the game is made to do wrong. */
#include "soak.h"

#include "check.h"
#include "physics/engine.h"
#include "scenes/table.h"

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define STEPS 400

static Outcome sabotaged(void (*sabotage)(Soak *soak)) {
    return soak_run((Trial){rp_scene_named("letters"), 1, STEPS, sabotage});
}

#define assert_alarm(sabotage, words)                                                                                  \
    do {                                                                                                               \
        Outcome outcome = sabotaged(sabotage);                                                                         \
        assert_contains(outcome.failure.message, words);                                                               \
    } while (0)

static RpSession *victim(Soak *soak) { return soak->stage->session; }

static void spoil_a_body(Soak *soak) {
    RpPhysics *physics = victim(soak)->play.world->physics;
    RpBodyDef def = {.spec.type = RP_STATIC};
    RpBodyId body = rp_body_add(physics, &def);
    physics->bodies.items[body.index].angle = NAN;
}
static void spoil_the_world(Soak *soak) { victim(soak)->play.world->level.view.low.x = NAN; }
static void spoil_the_camera(Soak *soak) {
    victim(soak)->framing.goal.shake.x = NAN, victim(soak)->framing.by_player = true;
}

TEST(a_nan_is_found) {
    assert_alarm(spoil_a_body, "NaN or infinity in body");
    assert_alarm(spoil_the_world, "NaN in RpWorld");
    assert_alarm(spoil_the_camera, "NaN in the camera");
}

static void hoard(Soak *soak, size_t bytes) {
    if (bytes > (size_t)soak->hoard.capacity) rp_array_reserve(&soak->hoard, (int32_t)bytes);
}
static void creep(Soak *soak) { hoard(soak, (size_t)soak->outcome.steps * (64 * RP_MEGABYTE / STEPS)); }
static void gulp(Soak *soak) { hoard(soak, 200 * RP_MEGABYTE); }
static void overrun_history(Soak *soak) {
    RpHistory *history = &victim(soak)->history;
    history->budget = SIZE_MAX;
    history->keyframe_bytes += RP_HISTORY_BUDGET;
}

TEST(growth_in_memory_is_found) {
    assert_alarm(creep, "it grows as time passes");
    assert_alarm(gulp, "far more is live");
    assert_alarm(overrun_history, "over its budget");
}

static void write_outside(Soak *soak) {
    (void)soak;
    rp_file_write("../no such folder/file", "", 0, &(RpError){{0}});
}

TEST(a_write_outside_the_scratch_folder_is_stopped) { assert_alarm(write_outside, "outside the scratch folder"); }

static void meddle_with_the_past(Soak *soak) {
    RpSession *session = victim(soak);
    session->play.random.state++;
    rp_checks_visit(&session->history.checks, &session->play, 0);
}

TEST(a_past_that_does_not_repeat_is_found) { assert_alarm(meddle_with_the_past, "another state"); }

static void lose(Soak *soak, size_t bytes) {
    char *volatile *place = &soak->hoard.items; /* or the compiler would leave the allocation out */
    *place = malloc(bytes);
    *place = NULL;
}
static void leak_much(Soak *soak) { lose(soak, 2048); }
static void leak_little(Soak *soak) { lose(soak, 1); }
static void overflow(Soak *soak) { ((volatile char *)soak->ui)[sizeof *soak->ui] = 1; }
static void do_nothing(Soak *soak) { (void)soak; }

/* In a process of its own, which a sanitizer may end. */
static bool fails(void (*sabotage)(Soak *soak)) {
    fflush(NULL);
    pid_t child = fork();
    if (!child) exit(freopen("/dev/null", "w", stderr) && sabotaged(sabotage).failure.message[0]);
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status != 0;
}

TEST(a_leak_or_a_crash_is_found) {
    assert_false(fails(do_nothing));
    assert_true(fails(leak_much));
    if (!has_address_sanitizer()) return;
    assert_true(fails(leak_little));
    assert_true(fails(overflow));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_nan_is_found),
        cmocka_unit_test(growth_in_memory_is_found),
        cmocka_unit_test(a_write_outside_the_scratch_folder_is_stopped),
        cmocka_unit_test(a_past_that_does_not_repeat_is_found),
        cmocka_unit_test(a_leak_or_a_crash_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
