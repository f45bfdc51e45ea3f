/* The reader of replays cannot know what a scene's own commands mean, so each scene must bear any numbers in them. */
#include "abuse/finite.h"
#include "check.h"
#include "play/scene.h"

#define IDS 3 /* the sliders and settings that come first; the fuzzer has seeds for the rest */

static void try_number(const RpScene *scene, int id, double number) {
    RpSetup setup = rp_setup_default(scene);
    RpPlay play;
    RpError error;
    rp_setup_set(&setup, scene, "count=100", &error);
    assert_true(rp_play_start(&play, scene, &setup, &error));
    const RpCommand commands[] = {{RP_COMMAND_OWN, id, .point = {number, number}, .value = number},
                                  rp_command_point((RpPoint){1, 5}),
                                  rp_command_press(RP_ACTION_PRIMARY),
                                  rp_command_release(RP_ACTION_PRIMARY),
                                  rp_command_press(RP_ACTION_UP)};
    for (int i = 0; i < RP_COUNT(commands); i++) {
        rp_play_apply(&play, commands[i], &error);
        rp_play_step(&play, NULL);
        if (!play_is_finite(&play, &error)) fail_msg("%s, %d, %g: %s", scene->name, id, number, error.message);
    }
    rp_play_free(&play);
}

TEST(no_number_makes_a_nan) {
    static const double numbers[] = {-1e308, -1, 0, 1e-44, 1e30, 1e308};
    for (int scene = 0; scene < rp_scene_count(); scene++)
        for (int id = 0; id < IDS; id++)
            for (int i = 0; i < RP_COUNT(numbers); i++) try_number(rp_scene_at(scene), id, numbers[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_number_makes_a_nan)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
