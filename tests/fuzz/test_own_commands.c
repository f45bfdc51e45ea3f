/* The reader of replays cannot know what a scene's own commands mean, so each scene must bear any numbers in them. */
#include "abuse/finite.h"
#include "check.h"
#include "play/scene.h"
#include "scenes/table.h"

static void try_number(const RpScene *scene, RpCommandType type, int id, double number) {
    RpSetup setup = rp_setup_default();
    RpPlay play;
    RpError error;
    rp_setup_set(&setup, scene, "count=100", &error);
    assert_true(rp_play_start(&play, scene, &setup, &error));
    rp_setup_free(&setup);
    const RpCommand commands[] = {{type, id, .point = {number, number}, .value = number},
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
    for (int n = 0; n < rp_scene_count() * RP_COUNT(numbers); n++) {
        const RpScene *scene = rp_scene_at(n / RP_COUNT(numbers));
        double number = numbers[n % RP_COUNT(numbers)];
        for (int id = 0; id < scene->knobs.count; id++) try_number(scene, RP_COMMAND_SET, id, number);
        for (int id = 0; scene->commands && scene->commands[id]; id++) try_number(scene, RP_COMMAND_DO, id, number);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_number_makes_a_nan)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
