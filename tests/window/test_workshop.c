/* One sitting in the Workshop. Each test carries on from the one before. */
#include "window/desk.h"

#include "app/session.h"
#include "platform/files.h"
#include "scenes/table.h"
#include "scenes/workshop/bench.h"
#include "scenes/workshop/workshop.h"

#define FAR_CLIFF 10.0

static const RpBench *bench(const Desk *desk) { return desk_session(desk)->view.state; }

static const RpPhysics *physics(const Desk *desk) { return desk_session(desk)->play.world->physics; }

/* The first driven wheel's chassis, or NULL. */
static const RpBody *car(const Desk *desk, int *wheels) {
    const RpBody *chassis = NULL;
    *wheels = 0;
    for (int i = 0; i < rp_joint_slots(physics(desk)); i++) {
        const RpJointDef *joint = rp_joint(physics(desk), rp_joint_at(physics(desk), i));
        if (!joint || !joint->keys) continue;
        chassis = rp_body(physics(desk), joint->b);
        ++*wheels;
    }
    return chassis;
}

static int wheels_of(const Desk *desk) {
    int wheels;
    car(desk, &wheels);
    return wheels;
}

static double car_x(const Desk *desk) {
    int wheels;
    const RpBody *chassis = car(desk, &wheels);
    return chassis ? chassis->position.x : NAN;
}

static void the_mouse_builds_a_car(void **state) {
    Desk *desk = *state;
    RpSetup setup = rp_setup_default();
    RpError error;
    assert_true(rp_game_open(desk->game, &rp_workshop_scene, &setup, &error));
    AWAIT(desk, desk_session(desk)->play.step > 2)
    xdotool("mousemove 35 197 click 1 key space");
    AWAIT(desk, bench(desk)->tool == RP_TOOL_FIGURE + RP_FIGURE_BOX && desk_session(desk)->view.paused)
    desk_point_at(desk, (RpPoint){-4, 5});
    xdotool("mousedown 1");
    desk_point_at(desk, (RpPoint){-1, 4.2});
    xdotool("mouseup 1 mousemove 103 231 click 1");
    AWAIT(desk, bench(desk)->tool == RP_TOOL_FIGURE + RP_FIGURE_WHEEL)
    for (int wheel = 1; wheel <= 2; wheel++) {
        desk_point_at(desk, (RpPoint){wheel == 1 ? -3.8 : -1.2, 4.25});
        xdotool("click 1");
        AWAIT(desk, wheels_of(desk) == wheel)
    }
    assert_int_equal(desk_session(desk)->view.undos, 3);
}

static void it_drives_over_the_bridge(void **state) {
    Desk *desk = *state;
    xdotool("key space keydown Right");
    AWAIT(desk, car_x(desk) > FAR_CLIFF + 1)
    xdotool("keyup Right key space");
    AWAIT(desk, desk_session(desk)->view.paused)
    int wheels;
    assert_true(car(desk, &wheels)->position.y > 3.5);
}

static void undo_takes_it_back_and_redo_brings_it_again(void **state) {
    Desk *desk = *state;
    uint64_t driven = rp_world_hash(desk_session(desk)->play.world, 0);
    xdotool("key ctrl+z");
    AWAIT(desk, wheels_of(desk) == 1)
    assert_near(car_x(desk), -2.5, 0.05);
    xdotool("key ctrl+y");
    AWAIT(desk, wheels_of(desk) == 2)
    assert_int_equal(rp_world_hash(desk_session(desk)->play.world, 0), driven);
}

static void a_key_rewinds_it(void **state) {
    Desk *desk = *state;
    xdotool("keydown z");
    AWAIT(desk, car_x(desk) < FAR_CLIFF - 1)
    xdotool("keyup z key ctrl+s");
    AWAIT(desk, bench(desk)->dialog == RP_DIALOG_SAVE && !bench(desk)->dialog_is_new)
}

static void it_is_saved_and_opened_again(void **state) {
    Desk *desk = *state;
    double saved_x = car_x(desk);
    assert_true(SDL_IsTextInputActive());
    rp_clipboard_copy("ed");
    xdotool("key R ctrl+v Tab shift+Return c a r r BackSpace Return");
    AWAIT(desk, bench(desk)->dialog == RP_DIALOG_NONE)
    AWAIT(desk, !SDL_IsTextInputActive()) /* or an input method would take the letter keys */
    assert_string_equal(bench(desk)->name, "Red car");
    assert_true(rp_window_turn(&desk->window));
    xdotool("key ctrl+a ctrl+x ctrl+o");
    AWAIT(desk, bench(desk)->dialog == RP_DIALOG_OPEN && !bench(desk)->dialog_is_new)
    assert_int_equal(rp_body_count(physics(desk)), 0);
    xdotool("mousemove 384 46 click 1");
    AWAIT(desk, bench(desk)->shelf == RP_SHELF_SAVED)
    xdotool("mousemove 280 140 click 1");
    AWAIT(desk, wheels_of(desk) == 2)
    assert_near(car_x(desk), saved_x, 0);
}

static void what_was_cut_comes_back_through_the_clipboard(void **state) {
    Desk *desk = *state;
    xdotool("key ctrl+v");
    AWAIT(desk, wheels_of(desk) == 4)
}

static void a_key_takes_a_level_there_and_plays_it_again(void **state) {
    Desk *desk = *state;
    RpSetup setup = rp_setup_default();
    RpError error;
    assert_true(rp_game_open(desk->game, rp_scene_named("launcher"), &setup, &error));
    int bodies = rp_body_count(physics(desk));
    xdotool("key F2");
    AWAIT(desk, desk_session(desk)->play.scene == &rp_workshop_scene)
    const RpSession *workshop = desk_session(desk);
    assert_int_equal(rp_body_count(physics(desk)), bodies);
    xdotool("key F2");
    AWAIT(desk, desk_session(desk)->play.scene == rp_scene_named("launcher"))
    xdotool("key F2");
    AWAIT(desk, desk_session(desk)->play.scene == &rp_workshop_scene)
    assert_ptr_equal(desk_session(desk), workshop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mouse_builds_a_car),
        cmocka_unit_test(it_drives_over_the_bridge),
        cmocka_unit_test(undo_takes_it_back_and_redo_brings_it_again),
        cmocka_unit_test(a_key_rewinds_it),
        cmocka_unit_test(it_is_saved_and_opened_again),
        cmocka_unit_test(what_was_cut_comes_back_through_the_clipboard),
        cmocka_unit_test(a_key_takes_a_level_there_and_plays_it_again),
    };
    return cmocka_run_group_tests(tests, desk_open, desk_close);
}
