/* Jelly and balloons in the Workshop. */
#include "support.h"

#include "parts/balloon/balloon.h"
#include "parts/jelly/jelly.h"
#include "world/assembly.h"

static uint64_t world_hash(const RpSession *session) { return rp_world_hash(session->play.world, 0); }
static RpJelly *jelly_at(const RpSession *session, int index) {
    return rp_part(session->play.world, RP_PART_JELLY, index);
}

static int saved_joints(const RpSession *session) {
    RpJointIds joints = {0};
    rp_world_list_joints(session->play.world, &joints);
    int count = joints.count;
    rp_array_free(&joints);
    return count;
}

TEST(a_body_is_turned_to_jelly_and_back_by_undo) {
    RpSession *session = open_workshop("empty");
    drag(session, RP_TOOL_BOX, 0, 1, 2, 2);
    uint64_t before = world_hash(session);
    click(session, RP_TOOL_JELLIFY, 1, 1.5);
    assert_near(jelly_at(session, 0)->soft.area, 2, 1e-4);
    assert_ptr_equal(named(session, "box1"), rp_body(session->play.world->physics, jelly_at(session, 0)->soft.body));
    assert_loads_again(session->play.world);
    act(session, RP_DO_UNDO);
    assert_true(world_hash(session) == before);
    rp_session_close(session);
}

TEST(a_change_of_stiffness_keeps_its_cells_and_a_copy_has_it) {
    RpSession *session = open_workshop("empty");
    click(session, RP_TOOL_PART + RP_PART_JELLY, 0, 1);
    run(session, 30);
    RpBodyId first = jelly_at(session, 0)->soft.body;
    click(session, RP_TOOL_SELECT, 0, 0.6);
    set(session, "jelly.stiffness", 0, 3000);
    assert_true(rp_same_body(jelly_at(session, 0)->soft.body, first));
    act(session, RP_DO_DUPLICATE);
    act(session, RP_DO_MIRROR);
    run(session, 60);
    assert_near(jelly_at(session, 1)->soft.set_elasticity.modulus, 3000, 0);
    assert_near(jelly_at(session, 1)->soft.area, 1.2 * 1.2, 1e-4);
    assert_loads_again(session->play.world);
    rp_session_close(session);
}

TEST(scaled_and_mirrored_it_is_at_rest_in_its_new_shape) {
    static const RpPoint wedge[] = {{0, 0}, {2, 0}, {0, 1}};
    RpSession *session = open_workshop("empty");
    RpWorld *world = session->play.world;
    RpError error;
    assert_true(rp_tool_use(world, RP_TOOL_POLYGON, wedge, RP_COUNT(wedge), 0, RP_WOOD, &error));
    click(session, RP_TOOL_JELLIFY, 0.5, 0.4);
    click(session, RP_TOOL_SELECT, 0.5, 0.4);
    rp_session_enter(session, (RpCommand){RP_COMMAND_DO, RP_EDIT_SCALE, .value = 2});
    rp_session_enter(session, (RpCommand){RP_COMMAND_DO, RP_EDIT_MIRROR, .value = 0});
    run(session, 60);
    RpAssembly whole = rp_assembly_with(world, jelly_at(session, 0)->soft.body);
    assert_near(whole.mass, 4 * rp_material(RP_WOOD)->density, 0.01);
    assert_near(whole.center.x, -4.0 / 3, 0.05);
    assert_near(whole.center.y, 2.0 / 3, 0.05);
    assert_loads_again(world);
    rp_session_close(session);
}

TEST(a_pin_holds_jelly_to_the_background_and_not_to_itself) {
    RpSession *session = open_workshop("empty");
    click(session, RP_TOOL_PART + RP_PART_JELLY, 0, 4);
    click(session, RP_TOOL_JOINT + RP_HINGE, 0.12, 4.36);
    run(session, 120);
    assert_non_null(body_at(session, 0.12, 4));
    rp_session_close(session);
}

TEST(a_balloon_is_tied_to_the_body_that_is_clicked_and_lifts_it) {
    RpSession *session = open_workshop("empty");
    drag(session, RP_TOOL_BOX, 0, 0, 0.5, 0.5);
    click(session, RP_TOOL_PART + RP_PART_BALLOON, 0.25, 0.25);
    assert_int_equal(saved_joints(session), 1);
    run(session, 180);
    assert_true(named(session, "box1")->position.y > 2);
    rp_session_close(session);
}

TEST(the_jelly_car_drives_with_the_arrows) {
    RpSession *session = open_workshop("jelly_car");
    run(session, 60);
    assert_near(named(session, "car")->position.x, -4, 0.3);
    rp_session_enter(session, (RpCommand){.type = RP_COMMAND_PRESS, .id = RP_ACTION_RIGHT});
    run(session, 900);
    assert_true(named(session, "car")->position.x > 55);
    rp_session_close(session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_is_turned_to_jelly_and_back_by_undo),
        cmocka_unit_test(a_change_of_stiffness_keeps_its_cells_and_a_copy_has_it),
        cmocka_unit_test(scaled_and_mirrored_it_is_at_rest_in_its_new_shape),
        cmocka_unit_test(a_pin_holds_jelly_to_the_background_and_not_to_itself),
        cmocka_unit_test(a_balloon_is_tied_to_the_body_that_is_clicked_and_lifts_it),
        cmocka_unit_test(the_jelly_car_drives_with_the_arrows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
