/* Formulas and keys as the inspector sets them. */
#include "support.h"

#include "editor/clipping.h"
#include "formats/world_file.h"
#include "formulas/formulas.h"
#include "scenes/workshop/workshop.h"

static double value_of(const RpSession *session, const char *formula) {
    double value = 0;
    RpError error;
    if (!rp_evaluate(session->play.world, formula, &value, &error)) fail_msg("%s: %s", formula, error.message);
    return value;
}

static bool saves(const RpSession *session, const char *part) {
    RpBytes text = {0};
    RpError error;
    assert_true(rp_world_write(session->play.world, &text, &error));
    bool has = strstr(text.items, part);
    rp_array_free(&text);
    return has;
}

static void type_in(RpSession *session, const char *edit) {
    set(session, edit, 0, 0);
    if (session->view.notice_is_error) fail_msg("%s: %s", edit, session->view.notice.message);
}

/* Two boxes, and the second's mass follows the first's height. It is selected. */
static RpSession *open_pair(void) {
    RpSession *session = open_workshop("empty");
    click(session, RP_TOOL_BOX, 0, 3);
    click(session, RP_TOOL_BOX, 3, 3);
    click(session, RP_TOOL_SELECT, 3, 3);
    type_in(session, "body.mass[0]==heavy * box1.y");
    return session;
}

TEST(a_formula_makes_its_variable_and_is_followed_dropped_and_undone) {
    RpSession *session = open_pair();
    rp_session_enter(session, (RpCommand){RP_COMMAND_DO, RP_EDIT_SET, .value = 2, .text = "variables[0].value"});
    assert_near(value_of(session, "heavy"), 2, 0);
    run(session, 1);
    assert_near(value_of(session, "box2.mass"), 6, 1e-5);
    set(session, "body.mass", 0, 4);
    run(session, 1);
    assert_near(value_of(session, "box2.mass"), 4, 1e-5);
    assert_false(saves(session, "box1.y"));
    rp_session_enter(session, (RpCommand){.type = RP_COMMAND_UNDO});
    assert_true(saves(session, "=heavy * box1.y"));
    assert_loads_again(session->play.world);
    rp_session_close(session);
}

TEST(a_wrong_formula_is_kept_to_be_mended_and_leaves_its_number) {
    RpSession *session = open_pair();
    set(session, "body.mass[0]==2 +", 0, 0);
    run(session, 2);
    assert_contains(rp_formulas_fault(session->play.world), "box2");
    assert_near(value_of(session, "box2.mass"), 15, 1e-5);
    assert_true(saves(session, "=2 +"));
    assert_loads_again(session->play.world);
    type_in(session, "body.mass[0]==2 + 1");
    assert_null(rp_formulas_fault(session->play.world));
    rp_session_close(session);
}

TEST(formulas_and_the_script_follow_a_rename) {
    RpSession *session = open_pair();
    type_in(session, "script=function step() push(box1, heavy, 0) print('box1') end");
    click(session, RP_TOOL_SELECT, 0, 3);
    type_in(session, "body.name=crate");
    type_in(session, "variables[0].name=load");
    assert_true(saves(session, "=load * crate.y"));
    assert_true(saves(session, "push(crate, load, 0) print('box1')"));
    run(session, 2);
    assert_null(rp_formulas_fault(session->play.world));
    rp_session_close(session);
}

TEST(a_pasted_machine_refers_to_its_own_copies_and_brings_its_variables) {
    RpSession *session = open_pair(), *other = open_workshop("empty");
    drag(session, RP_TOOL_SELECT, -5, 8, 8, 1);
    RpBytes text = {0};
    RpError error;
    assert_true(rp_copy_text(session->play.world, selection_of(session), &text, &error));
    RpCommand paste = {RP_COMMAND_DO, RP_EDIT_PASTE, .point = {20, 9}, .text = text.items};
    rp_session_enter(session, paste);
    rp_session_enter(other, paste);
    run(session, 1);
    run(other, 1);
    assert_near(value_of(session, "box2.mass / heavy"), 3, 1e-4);
    assert_near(value_of(session, "box4.mass / heavy"), 9, 1e-4);
    assert_near(value_of(other, "box2.mass / heavy"), 9, 1e-4);
    rp_array_free(&text);
    rp_session_close(session);
    rp_session_close(other);
}

TEST(the_spare_keys_of_stored_worlds_and_any_other_reach_the_machine) {
    RpSession *session = open_workshop("empty");
    const char *world = "{\"rumpus\": 1, \"gravity\": [0, 0], \"bodies\": [{\"name\": \"wheel\", \"shapes\": "
                        "[{\"type\": \"circle\", \"radius\": 1}]}],"
                        " \"joints\": [{\"type\": \"hinge\", \"a\": \"wheel\", \"motor\": {\"speed\": 2, \"torque\": "
                        "1e5, \"keys\": \"spares\"}}],"
                        " \"parts\": [{\"name\": \"presses\", \"type\": \"counter\", \"key\": \"w\"}]}";
    rp_session_enter(session, (RpCommand){RP_COMMAND_DO, RP_EDIT_OPEN, .text = world});
    const struct {
        const char *key;
        double spin;
    } turns[] = {{"spare_1", -2}, {"spare_2", 2}, {"w", 0}};
    for (int i = 0; i < RP_COUNT(turns); i++) {
        int action = rp_scene_action_for_key(&rp_workshop_scene, rp_machine_key_named(turns[i].key));
        if (action == RP_NONE) action = rp_machine_action(&rp_workshop_scene, rp_machine_key_named(turns[i].key));
        rp_session_enter(session, rp_command_press(action));
        run(session, 5);
        assert_near(value_of(session, "wheel.spin"), turns[i].spin, 1e-3);
        rp_session_enter(session, rp_command_release(action));
    }
    assert_int_equal(value_of(session, "presses.count"), 1);
    rp_session_close(session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_formula_makes_its_variable_and_is_followed_dropped_and_undone),
        cmocka_unit_test(a_wrong_formula_is_kept_to_be_mended_and_leaves_its_number),
        cmocka_unit_test(formulas_and_the_script_follow_a_rename),
        cmocka_unit_test(a_pasted_machine_refers_to_its_own_copies_and_brings_its_variables),
        cmocka_unit_test(the_spare_keys_of_stored_worlds_and_any_other_reach_the_machine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
