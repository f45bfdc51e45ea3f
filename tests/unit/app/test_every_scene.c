/* What must hold of every scene in the table, at every value of its first option. */
#include "app/input/keymap.h"
#include "app/input/shortcuts.h"
#include "app/screens/hud.h"
#include "check.h"
#include "player.h"
#include "scenes/table.h"

#define STEPS 90
#define COPIED_AT 40
#define MOST_VARIANTS 16

static void play_until(RpPlay *play, int last_step, RpWorkers *workers) {
    RpCommands commands = {0};
    RpError error;
    while (play->step < last_step) {
        flail(&commands, play->scene, (uint64_t)play->step);
        for (int i = 0; i < commands.count; i++) assert_true(rp_play_apply(play, commands.items[i], &error));
        rp_play_step(play, workers);
    }
    rp_array_free(&commands);
}

static bool variant(const RpScene *scene, int number, RpSetup *setup) {
    rp_setup_free(setup);
    const RpProperty *option = scene->options.properties.items;
    if (!option || (option->choices && !option->choices[0])) return number == 0;
    bool exists = option->choices ? option->choices[number] != NULL
                                  : number < MOST_VARIANTS && option->low + number <= rp_scene_option(scene, 0).high;
    if (exists) rp_setup_give(setup, 0, option->low + number);
    return exists;
}

static void each_variant(void (*check)(const RpScene *scene, const RpSetup *setup)) {
    RpSetup setup = rp_setup_default();
    for (int i = 0; i < rp_scene_count(); i++)
        for (int number = 0; variant(rp_scene_at(i), number, &setup); number++) check(rp_scene_at(i), &setup);
}

static void check_repeats(const RpScene *scene, const RpSetup *setup) {
    RpPlay play, again, copy = {0};
    RpError error;
    assert_true(rp_play_start(&play, scene, setup, &error));
    assert_true(rp_play_start(&again, scene, setup, &error));
    uint64_t first = rp_play_hash(&play);
    play_until(&play, COPIED_AT, NULL);
    rp_play_copy(&copy, &play);
    play_until(&play, STEPS, NULL);
    uint64_t last = rp_play_hash(&play);
    assert_int_not_equal(last, first);

    RpWorkers *workers = rp_workers_create(3);
    play_until(&again, STEPS, workers);
    rp_workers_destroy(workers);
    assert_int_equal(rp_play_hash(&again), last);

    rp_play_copy(&play, &copy);
    rp_play_free(&copy);
    play_until(&play, STEPS, NULL);
    assert_int_equal(rp_play_hash(&play), last);

    assert_true(rp_play_apply(&play, rp_command_point((RpPoint){0, 0}), &error));
    assert_true(rp_play_apply(&play, rp_command_restart(RP_NONE, 0), &error));
    assert_int_equal(rp_play_hash(&play), first);
    rp_play_free(&play);
    rp_play_free(&again);
}

TEST(replaying_rewinding_and_restarting_give_the_same_hash) { each_variant(check_repeats); }

static void check_drawing(const RpScene *scene, const RpSetup *setup) {
    RpError error;
    RpSession *session = rp_session_open(scene, setup, RP_VIEW_HEADLESS, NULL, &error);
    assert_non_null(session);
    RpDrawList *list = rp_draw_create(NULL);
    for (int step = 0; step < 10; step++) rp_session_step(session, NULL);
    uint64_t hash = rp_play_hash(&session->play);
    rp_stage_draw_screenshot(session, list, 800, 600);
    assert_int_equal(rp_play_hash(&session->play), hash);
    assert_true(session->view.hint_count > 0);
    for (int i = 0; i < list->vertices.count; i++)
        assert_true(isfinite(list->vertices.items[i].at.x) && isfinite(list->vertices.items[i].at.y));
    rp_draw_destroy(list);
    rp_session_close(session);
}

TEST(drawing_gives_hints_and_changes_nothing) { each_variant(check_drawing); }

TEST(no_scene_takes_a_key_twice_or_one_that_all_share) {
    for (int i = 0; i < rp_scene_count(); i++) {
        const RpScene *scene = rp_scene_at(i);
        RpKeymap usual = {0};
        RpKeys keys = {0};
        rp_keymap_reset(&usual);
        rp_keymap_resolve(&usual, &(RpLayout){0}, scene, &keys);
        for (const RpBinding *binding = keys.items; binding < keys.items + keys.count; binding++) {
            if (binding->action == RP_NONE || rp_action(scene, binding->action).key)
                assert_int_not_equal(binding->keys[0].chord.key, RP_KEY_NONE);
            assert_true(rp_same_chord(binding->keys[0].chord, usual.items[binding->control].keys[0]));
        }
        rp_array_free(&keys);
        rp_array_free(&usual);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replaying_rewinding_and_restarting_give_the_same_hash),
        cmocka_unit_test(drawing_gives_hints_and_changes_nothing),
        cmocka_unit_test(no_scene_takes_a_key_twice_or_one_that_all_share),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
