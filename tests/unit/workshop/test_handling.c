/* What a click chooses, what the grips do, and what the panels leave in sight. */
#include "app/stage.h"
#include "parts/sling/sling.h"
#include "scenes/launcher/launcher.h"
#include "scenes/workshop/examples.h"
#include "scenes/workshop/workshop.h"
#include "support.h"
#include "world/keys.h"

#include <string.h>

static const RpJointDef *chosen_joint(const RpSession *session) {
    const RpJointDef *joint = rp_lone_joint(session->play.world, selection_of(session));
    assert_non_null(joint);
    return joint;
}

static bool holds(const RpSession *session, RpBodyId id, double x, double y) {
    return rp_body(session->play.world->physics, id) == body_at(session, x, y);
}

static RpSession *open_pendulum(void) {
    RpSession *session = open_workshop("empty");
    click(session, RP_TOOL_CIRCLE, 3, 4);
    drag(session, RP_TOOL_JOINT + RP_ROD, 3, 4, 0, 8);
    return session;
}

TEST(a_click_on_a_bob_chooses_the_bob_and_one_on_its_rod_the_rod) {
    RpSession *session = open_pendulum();
    click(session, RP_TOOL_HAND, 3, 4);
    assert_int_equal(selection_of(session)->bodies.count, 1);
    click(session, RP_TOOL_HAND, 1.5, 6);
    assert_near(chosen_joint(session)->length, 5, 1e-5);
    rp_session_close(session);
}

TEST(a_slow_click_chooses_a_body_that_has_moved_on_since_the_press) {
    RpSession *session = open_workshop("empty");
    click(session, RP_TOOL_CIRCLE, 0, 9);
    take(session, RP_TOOL_SELECT);
    rp_session_enter(session, rp_command_point((RpPoint){0, 9}));
    rp_session_enter(session, (RpCommand){RP_COMMAND_PRESS, RP_ACTION_PRIMARY, .value = 0.15});
    run(session, 40);
    rp_session_enter(session, rp_command_release(RP_ACTION_PRIMARY));
    assert_int_equal(selection_of(session)->bodies.count, 1);
    rp_session_close(session);
}

TEST(the_end_of_a_rod_is_tied_elsewhere_and_keeps_its_settings) {
    RpSession *session = open_pendulum();
    click(session, RP_TOOL_CIRCLE, -5, 4);
    click(session, RP_TOOL_SELECT, 1.5, 6);
    set(session, "joint.break_force", 0, 900);
    drag(session, RP_TOOL_SELECT, 0, 8, -5.1, 4.05);
    assert_true(holds(session, chosen_joint(session)->b, -5, 4));
    assert_near(chosen_joint(session)->length, 8, 1e-5);

    drag(session, RP_TOOL_SELECT, 3, 4, -5, 7);
    assert_true(holds(session, chosen_joint(session)->a, -5, 4) && !chosen_joint(session)->b.serial);
    assert_near(chosen_joint(session)->length, 3, 1e-5);
    assert_near(chosen_joint(session)->break_force, 900, 0);
    assert_int_equal(joint_count(session), 1);

    drag(session, RP_TOOL_SELECT, -5, 4, 0, 2);
    assert_string_equal(session->view.notice.message, "This end needs a body.");
    assert_near(chosen_joint(session)->length, 3, 1e-5);
    assert_loads_again(session->play.world);
    rp_session_close(session);
}

TEST(a_motor_that_is_dragged_onto_another_body_turns_that) {
    RpSession *session = open_workshop("empty");
    click(session, RP_TOOL_CIRCLE, 0, 4);
    click(session, RP_TOOL_CIRCLE, 4, 4);
    click(session, RP_TOOL_MOTOR, 0, 4);
    drag(session, RP_TOOL_SELECT, 0, 4, 4.1, 4);
    run(session, 120);
    assert_near(body_at(session, 4, 4)->spin, -2, 1e-2);
    assert_near(body_at(session, 0, 0.5)->spin, 0, 1e-2);
    rp_session_close(session);
}

TEST(a_corner_is_dragged_but_never_across_its_outline_and_one_undo_returns_it) {
    RpSession *session = open_workshop("empty");
    static const RpPoint corners[] = {{0, 2}, {4, 2}, {4, 6}, {0, 6}, {0, 2}};
    take(session, RP_TOOL_POLYGON);
    for (int i = 0; i < RP_COUNT(corners); i++) drag_through(session, &corners[i], 1);
    click(session, RP_TOOL_SELECT, 1, 3);
    drag(session, RP_TOOL_SELECT, 4, 6, 8, 6);
    assert_near(body_at(session, 1, 3)->mass, 10 * 4 * (4 + 8) / 2.0, 1e-3);
    act(session, RP_DO_UNDO);
    assert_near(body_at(session, 1, 3)->mass, 160, 1e-3);
    drag_through(session, (RpPoint[]){{4, 6}, {-3, 4}}, 2);
    assert_near(body_at(session, 1, 3)->mass, 160, 1e-3);
    rp_session_close(session);
}

TEST(the_spare_keys_work_a_motor_that_the_arrows_leave_alone) {
    RpSession *session = open_workshop("empty");
    click(session, RP_TOOL_CIRCLE, 0, 4);
    click(session, RP_TOOL_MOTOR, 0, 4);
    click(session, RP_TOOL_SELECT, 0, 4);
    set(session, "joint.motor.key", 0, RP_ON_SPARE_2);
    set(session, "joint.motor.reverse_key", 0, RP_ON_SPARE_1);
    set(session, "joint.motor.speed", 0, 3);
    static const struct {
        int action;
        double spin;
    } cases[] = {
        {RP_ACTION_UP, 0}, {RP_COMMON_ACTIONS + RP_HOLD_SPARE_2, 3}, {RP_COMMON_ACTIONS + RP_HOLD_SPARE_1, -3}};
    for (int i = 0; i < RP_COUNT(cases); i++) {
        rp_session_enter(session, rp_command_press(cases[i].action));
        run(session, 30);
        assert_near(body_at(session, 0, 4)->spin, cases[i].spin, 1e-3);
        rp_session_enter(session, rp_command_release(cases[i].action));
    }
    assert_loads_again(session->play.world);
    rp_session_close(session);
}

TEST(the_instruments_leave_the_whole_view_between_themselves_and_the_palette) {
    static const RpRect screens[] = {{0, 0, 1280, 720}, {0, 0, 960, 720}, {0, 0, 1720, 720}};
    for (int i = 0; i < RP_COUNT(screens); i++) {
        RpStage stage = {.session = open_workshop("yard"), .paused = true};
        const RpCamera *camera = &stage.session->framing.camera;
        rp_stage_advance(&stage, NULL, screens[i], 5);
        float ground = rp_camera_to_screen(camera, (RpPoint){0, 0}).y;
        rp_stage_obey(&stage, RP_SHORTCUT_MEASURE);
        rp_stage_advance(&stage, NULL, screens[i], 5);
        RpBox view = stage.session->play.world->level.view;
        assert_true(rp_camera_to_screen(camera, view.low).x > RP_PALETTE_WIDTH);
        assert_true(rp_camera_to_screen(camera, view.high).x < stage.session->view.dock.x);
        assert_near(rp_camera_to_screen(camera, (RpPoint){0, 0}).y, ground, 0.5);
        rp_stage_free(&stage);
    }
}

TEST(a_wide_level_has_its_sling_on_the_ground_and_above_the_bars_and_no_stale_note) {
    RpSession *shop = open_workshop("empty");
    click(shop, RP_TOOL_PART + RP_PART_SLING, -150, 0.1);
    click(shop, RP_TOOL_PART + RP_PART_TARGET, 150, 0.5);
    const RpSling *sling = rp_part(shop->play.world, RP_PART_SLING, 0);
    assert_near(sling->position.y, sling->height, 1e-3);

    RpBytes text = {0};
    RpError error;
    assert_true(rp_workshop_write(&shop->play, &text, &error));
    RpSetup setup = rp_setup_default();
    setup.content = &text;
    strcpy(setup.file, "Your level");
    RpSession *level = rp_session_open(&rp_launcher_scene, &setup, RP_VIEW_HEADLESS, NULL, &error);
    rp_session_look(level, (RpRect){0, 0, 960, 720}, 5);
    assert_true(rp_camera_to_screen(&level->framing.camera, (RpPoint){0, 0}).y < 720 - RP_WORKSHOP_FLOOR);
    assert_string_equal(rp_world_text(level->play.world, level->play.world->level.hint), "");
    rp_array_free(&text);
    rp_session_close(level);
    rp_session_close(shop);
}

TEST(the_first_note_follows_the_building_of_a_car) {
    RpSession *session = open_workshop("yard");
    assert_true(rp_has_lesson(&session->play));
    assert_int_equal(rp_lesson_reached(session->play.world), RP_LESSON_BOX);
    drag(session, RP_TOOL_BOX, -7, 4, -3, 5);
    click(session, RP_TOOL_WHEEL, -6.8, 4.1);
    assert_int_equal(rp_lesson_reached(session->play.world), RP_LESSON_WHEELS);
    click(session, RP_TOOL_WHEEL, -3.2, 4.1);
    rp_session_enter(session, rp_command_press(RP_ACTION_RIGHT));
    run(session, RP_STEPS_PER_SECOND);
    assert_int_equal(rp_lesson_reached(session->play.world), RP_LESSON_DRIVE);
    run(session, 4 * RP_STEPS_PER_SECOND);
    assert_int_equal(rp_lesson_reached(session->play.world), RP_LESSON_DONE);
    rp_session_close(session);
}

TEST(the_hands_own_joint_cannot_be_selected) {
    RpSession *session = open_workshop("empty");
    click(session, RP_TOOL_CIRCLE, 3, 4);
    rp_session_enter(session, rp_command_do(RP_EDIT_GRAB, (RpPoint){3, 4}, 0.1));
    rp_session_enter(session, rp_command_do(RP_EDIT_SELECT, (RpPoint){3, 4}, 0.1));
    assert_int_equal(selection_of(session)->joints.count, 0);
    assert_int_equal(selection_of(session)->bodies.count, 1);
    rp_session_close(session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_note_follows_the_building_of_a_car),
        cmocka_unit_test(the_hands_own_joint_cannot_be_selected),
        cmocka_unit_test(a_click_on_a_bob_chooses_the_bob_and_one_on_its_rod_the_rod),
        cmocka_unit_test(a_slow_click_chooses_a_body_that_has_moved_on_since_the_press),
        cmocka_unit_test(the_end_of_a_rod_is_tied_elsewhere_and_keeps_its_settings),
        cmocka_unit_test(a_motor_that_is_dragged_onto_another_body_turns_that),
        cmocka_unit_test(a_corner_is_dragged_but_never_across_its_outline_and_one_undo_returns_it),
        cmocka_unit_test(the_spare_keys_work_a_motor_that_the_arrows_leave_alone),
        cmocka_unit_test(the_instruments_leave_the_whole_view_between_themselves_and_the_palette),
        cmocka_unit_test(a_wide_level_has_its_sling_on_the_ground_and_above_the_bars_and_no_stale_note),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
