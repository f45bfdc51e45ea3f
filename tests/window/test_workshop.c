/* One sitting in the Workshop. Each test carries on from the one before. */
#include "window/fixture.h"

#include "app/session.h"
#include "editor/panels.h"
#include "platform/files.h"
#include "scenes/table.h"
#include "scenes/workshop/view.h"
#include "scenes/workshop/workshop.h"

#define FAR_CLIFF 10.0

static const RpWorkshopView *shop(const WindowFixture *fixture) { return fixture_session(fixture)->view.state; }

static const RpPhysics *physics(const WindowFixture *fixture) { return fixture_session(fixture)->play.world->physics; }

/* The first driven wheel's chassis, or NULL. */
static const RpBody *car(const WindowFixture *fixture, int *wheels) {
    const RpBody *chassis = NULL;
    *wheels = 0;
    for (int i = 0; i < rp_joint_slots(physics(fixture)); i++) {
        const RpJointDef *joint = rp_joint(physics(fixture), rp_joint_at(physics(fixture), i));
        if (!joint || !rp_joint_has_keys(joint)) continue;
        chassis = rp_body(physics(fixture), joint->b);
        ++*wheels;
    }
    return chassis;
}

static int wheels_of(const WindowFixture *fixture) {
    int wheels;
    car(fixture, &wheels);
    return wheels;
}

static double car_x(const WindowFixture *fixture) {
    int wheels;
    const RpBody *chassis = car(fixture, &wheels);
    return chassis ? chassis->position.x : NAN;
}

static void click_on(const WindowFixture *fixture, const char *name) {
    RpVec at = rp_game_widget(fixture->game, name);
    xdotool("mousemove %d %d click 1", (int)at.x, (int)at.y);
}

static void the_mouse_builds_a_car(void **state) {
    WindowFixture *fixture = *state;
    RpSetup setup = rp_setup_default();
    RpError error;
    assert_true(rp_game_open(fixture->game, &rp_workshop_scene, &setup, &error));
    AWAIT(fixture, fixture_session(fixture)->play.step > 2)
    click_on(fixture, "Box");
    xdotool("key space");
    AWAIT(fixture, shop(fixture)->editor.tool == RP_TOOL_BOX && fixture_session(fixture)->view.paused)
    fixture_point_at(fixture, (RpPoint){-4, 5});
    xdotool("mousedown 1");
    fixture_point_at(fixture, (RpPoint){-1, 4.2});
    xdotool("mouseup 1");
    click_on(fixture, "Wheel");
    AWAIT(fixture, shop(fixture)->editor.tool == RP_TOOL_WHEEL)
    for (int wheel = 1; wheel <= 2; wheel++) {
        fixture_point_at(fixture, (RpPoint){wheel == 1 ? -3.8 : -1.2, 4.25});
        xdotool("click 1");
        AWAIT(fixture, wheels_of(fixture) == wheel)
    }
    assert_int_equal(fixture_session(fixture)->view.undos, 3);
}

static void it_drives_over_the_bridge(void **state) {
    WindowFixture *fixture = *state;
    xdotool("key space keydown Right");
    AWAIT(fixture, car_x(fixture) > FAR_CLIFF + 1)
    xdotool("keyup Right key space");
    AWAIT(fixture, fixture_session(fixture)->view.paused)
    int wheels;
    assert_true(car(fixture, &wheels)->position.y > 3.5);
}

static void undo_takes_it_back_and_redo_brings_it_again(void **state) {
    WindowFixture *fixture = *state;
    uint64_t driven = rp_world_hash(fixture_session(fixture)->play.world, 0);
    xdotool("key ctrl+z");
    AWAIT(fixture, wheels_of(fixture) == 1)
    assert_near(car_x(fixture), -2.5, 0.05);
    xdotool("key ctrl+y");
    AWAIT(fixture, wheels_of(fixture) == 2)
    assert_int_equal(rp_world_hash(fixture_session(fixture)->play.world, 0), driven);
}

static void a_key_rewinds_it(void **state) {
    WindowFixture *fixture = *state;
    xdotool("keydown z");
    AWAIT(fixture, car_x(fixture) < FAR_CLIFF - 1)
    xdotool("keyup z key ctrl+s");
    AWAIT(fixture, shop(fixture)->dialog == RP_DIALOG_SAVE && !shop(fixture)->dialog_is_new)
}

static void it_is_saved_and_opened_again(void **state) {
    WindowFixture *fixture = *state;
    double saved_x = car_x(fixture);
    assert_true(SDL_IsTextInputActive());
    rp_clipboard_copy("ed");
    xdotool("key R ctrl+v Tab shift+Return c a r r BackSpace Return");
    AWAIT(fixture, shop(fixture)->dialog == RP_DIALOG_NONE)
    AWAIT(fixture, !SDL_IsTextInputActive()) /* or an input method would take the letter keys */
    assert_string_equal(shop(fixture)->storage.source.name, "Red car");
    assert_true(rp_window_turn(&fixture->window));
    xdotool("key ctrl+a ctrl+x ctrl+o");
    AWAIT(fixture, shop(fixture)->dialog == RP_DIALOG_OPEN && !shop(fixture)->dialog_is_new)
    assert_int_equal(rp_body_count(physics(fixture)), 0);
    xdotool("mousemove 384 46 click 1");
    AWAIT(fixture, shop(fixture)->folder == RP_FOLDER_SAVED)
    xdotool("mousemove 280 140 click 1");
    AWAIT(fixture, wheels_of(fixture) == 2)
    assert_near(car_x(fixture), saved_x, 0);
}

static void what_was_cut_comes_back_through_the_clipboard(void **state) {
    WindowFixture *fixture = *state;
    xdotool("key ctrl+v");
    AWAIT(fixture, wheels_of(fixture) == 4)
}

static void a_key_takes_a_level_there_and_plays_it_again(void **state) {
    WindowFixture *fixture = *state;
    RpSetup setup = rp_setup_default();
    RpError error;
    assert_true(rp_game_open(fixture->game, rp_scene_named("launcher"), &setup, &error));
    int bodies = rp_body_count(physics(fixture));
    xdotool("key F2");
    AWAIT(fixture, fixture_session(fixture)->play.scene == &rp_workshop_scene)
    const RpSession *workshop = fixture_session(fixture);
    assert_int_equal(rp_body_count(physics(fixture)), bodies);
    xdotool("key F2");
    AWAIT(fixture, fixture_session(fixture)->play.scene == rp_scene_named("launcher"))
    xdotool("key F2");
    AWAIT(fixture, fixture_session(fixture)->play.scene == &rp_workshop_scene)
    assert_ptr_equal(fixture_session(fixture), workshop);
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
    return cmocka_run_group_tests(tests, fixture_open, fixture_close);
}
