#include "check.h"
#include "scenes/charges/charges.h"
#include "scenes/charges/field.h"
#include "scenes/charges/rules.h"

static RpPlay start(RpChargesExampleId example, uint64_t seed) {
    RpSetup setup = rp_setup_default();
    rp_setup_give(&setup, 0, example);
    setup.seed = seed;
    RpPlay play;
    RpError error;
    assert_true(rp_play_start(&play, &rp_charges_scene, &setup, &error));
    rp_setup_free(&setup);
    return play;
}

static void enter(RpPlay *play, RpCommand command) {
    RpError error;
    assert_true(rp_play_apply(play, command, &error));
}

static void drag(RpPlay *play, int action, RpPoint from, RpPoint to) {
    enter(play, rp_command_point(from));
    enter(play, rp_command_press(action));
    enter(play, rp_command_point(to));
    enter(play, rp_command_release(action));
}

static void click(RpPlay *play, int action, RpPoint at) { drag(play, action, at, at); }

static void choose(RpPlay *play, RpChargesAction tool) { click(play, tool, play->controls.pointer); }

static void run(RpPlay *play, int steps) {
    for (int i = 0; i < steps; i++) rp_play_step(play, NULL);
}

static const RpBody *body(const RpPlay *play, int index) {
    return rp_body(play->world->physics, rp_body_at(play->world->physics, index));
}

static const RpBody *charge_at(const RpPlay *play, RpPoint at) {
    return rp_body(play->world->physics, rp_charge_at(play, at, 0));
}

TEST(placed_charges_obey_coulombs_law_with_their_own_mass) {
    RpPlay play = start(RP_EXAMPLE_EMPTY, 1);
    RpPoint left = {-2, 0}, right = {2, 0};
    click(&play, RP_ACTION_PRIMARY, left);
    enter(&play, rp_command_set(RP_CHARGES_SET_MASS, 4));
    enter(&play, rp_command_set(RP_CHARGES_SET_CHARGE, 200));
    enter(&play, rp_command_set(RP_CHARGES_SET_ELASTICITY, 0.25));
    click(&play, RP_ACTION_SECONDARY, right);
    run(&play, 1);
    double impulse = RP_COULOMB * 1e-4 * 2e-4 / (4 * 4) / 60;
    assert_near(charge_at(&play, left)->velocity.x, impulse / 1, 1e-3);
    assert_near(charge_at(&play, right)->velocity.x, -impulse / 4, 1e-3);
    assert_near(rp_shape(play.world->physics, charge_at(&play, right)->first_shape)->spec.restitution, 0.25, 0);
    rp_play_free(&play);
}

TEST(the_mouse_throws_flips_pins_moves_and_erases) {
    RpPlay play = start(RP_EXAMPLE_EMPTY, 1);
    RpPoint here = {1, 1}, there = {-4, 3};
    drag(&play, RP_ACTION_PRIMARY, here, (RpPoint){3, 2});
    assert_true(charge_at(&play, here)->velocity.y > 1);
    assert_near(charge_at(&play, here)->velocity.x, 2 * charge_at(&play, here)->velocity.y, 1e-4);
    click(&play, RP_ACTION_SECONDARY, here);
    assert_true(charge_at(&play, here)->spec.charge < 0);

    choose(&play, RP_CHARGES_PIN);
    click(&play, RP_ACTION_PRIMARY, here);
    run(&play, 30);
    assert_near(charge_at(&play, here)->position.x, here.x, 0);
    choose(&play, RP_CHARGES_POSITIVE);
    drag(&play, RP_ACTION_PRIMARY, here, there);
    assert_null(charge_at(&play, here));
    choose(&play, RP_CHARGES_PIN);
    click(&play, RP_ACTION_PRIMARY, there);
    assert_int_equal(charge_at(&play, there)->spec.type, RP_DYNAMIC);
    assert_near(charge_at(&play, there)->mass, 1, 1e-6);

    choose(&play, RP_CHARGES_ERASE);
    click(&play, RP_ACTION_PRIMARY, there);
    assert_null(charge_at(&play, there));
    rp_play_free(&play);
}

TEST(nothing_is_placed_in_a_wall_or_after_a_cancel) {
    RpPlay play = start(RP_EXAMPLE_EMPTY, 1);
    int walls = rp_body_count(play.world->physics);
    enter(&play, rp_command_press(RP_ACTION_PRIMARY));
    enter(&play, (RpCommand){.type = RP_COMMAND_CANCEL});
    enter(&play, rp_command_release(RP_ACTION_PRIMARY));
    assert_int_equal(rp_body_count(play.world->physics), walls);
    click(&play, RP_ACTION_PRIMARY, (RpPoint){500, 0});
    assert_near(body(&play, walls)->position.x + body(&play, walls)->reach, RP_ARENA.high.x, 1e-3);
    assert_near(rp_length(body(&play, walls)->velocity), 0, 0);
    rp_play_free(&play);
}

TEST(the_inner_orbit_stays_a_circle) {
    RpPlay play = start(RP_EXAMPLE_ORBIT, 1);
    float radius = rp_distance(body(&play, 0)->position, body(&play, 1)->position);
    for (int step = 0; step < 3600; step++) {
        run(&play, 1);
        assert_near(rp_distance(body(&play, 0)->position, body(&play, 1)->position), radius, 0.03 * radius);
    }
    assert_int_equal(rp_body_count(play.world->physics), 4);
    rp_play_free(&play);
}

TEST(most_shots_pass_the_nucleus_and_a_few_come_back) {
    RpPlay play = start(RP_EXAMPLE_SCATTERING, 1);
    run(&play, 3000);
    const RpDetector *detector = rp_charges_detector(&play);
    int forward = 0, back = 0;
    for (int i = 0; i < RP_DETECTOR_BINS; i++)
        *(cos(2 * RP_PI * i / RP_DETECTOR_BINS) > 0 ? &forward : &back) += detector->counts[i];
    assert_true(back > 0 && forward > 3 * back);
    assert_int_equal(forward + back + rp_body_count(play.world->physics) - 2, rp_charges_gun(&play)->fired);
    rp_play_free(&play);
}

/* A chain has two unlike neighbours to an ion, a honeycomb three, and an endless chessboard four. */
static double unlike_neighbours(const RpPlay *play) {
    int ions = 0, bonds = 0, slots = rp_body_slots(play->world->physics);
    for (int i = 0; i < slots; i++) {
        const RpBody *a = body(play, i);
        ions += a->spec.charge != 0;
        for (int k = 0; k < slots; k++)
            bonds += a->spec.charge * body(play, k)->spec.charge < 0 &&
                     rp_distance(a->position, body(play, k)->position) < 2.15f * a->reach;
    }
    return (double)bonds / ions;
}

TEST(the_crystal_forms_itself_and_heat_melts_it) {
    const int seeds = 4;
    double mean = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        RpPlay play = start(RP_EXAMPLE_CRYSTAL, seed);
        assert_at_most(unlike_neighbours(&play), 0.5);
        run(&play, 1200);
        mean += unlike_neighbours(&play) / seeds;
        enter(&play, rp_command_press(RP_CHARGES_HEAT));
        run(&play, 300);
        assert_at_most(unlike_neighbours(&play), 2);
        rp_play_free(&play);
    }
    assert_at_most(3, mean);
}

TEST(cooling_brings_a_charge_to_rest_while_it_is_held) {
    RpPlay play = start(RP_EXAMPLE_EMPTY, 1);
    int thrown = rp_body_count(play.world->physics);
    drag(&play, RP_ACTION_PRIMARY, (RpPoint){0, 0}, (RpPoint){2, 0});
    float speed = body(&play, thrown)->velocity.x;
    run(&play, 10);
    assert_near(body(&play, thrown)->velocity.x, speed, 1e-5);
    enter(&play, rp_command_press(RP_CHARGES_COOL));
    run(&play, 120);
    assert_at_most(rp_length(body(&play, thrown)->velocity), 0.01 * speed);
    rp_play_free(&play);
}

TEST(the_swarm_is_two_thousand) {
    RpPlay play = start(RP_EXAMPLE_SWARM, 1);
    run(&play, 30);
    assert_int_equal(rp_body_count(play.world->physics), 2000);
    rp_play_free(&play);
}

TEST(the_beam_misses_the_goal_until_one_charge_steers_it) {
    RpPlay play = start(RP_EXAMPLE_STEER, 1);
    const RpSteering *game = &((const RpCharges *)play.state)->steering;
    run(&play, 300);
    assert_int_equal(game->goals + rp_charges_collector(&play)->caught, 0);
    RpPoint at = {-6, -5};
    click(&play, RP_ACTION_PRIMARY, at);
    for (int nudges = 0; nudges < 100 && !game->goals; nudges++) {
        RpPoint closer = {at.x, at.y + (rp_charges_collector(&play)->caught ? 0 : 0.1)};
        drag(&play, RP_ACTION_PRIMARY, at, closer);
        at = closer;
        run(&play, 120);
    }
    assert_int_equal(game->goals, 1);
    assert_non_null(rp_body(play.world->physics, game->barrier));
    rp_play_free(&play);
}

TEST(the_probe_reads_a_dipole_as_the_textbook_has_it) {
    RpPlay play = start(RP_EXAMPLE_EMPTY, 1);
    for (int side = -1; side <= 1; side += 2)
        rp_charge_add(&play, (RpChargeDef){{3 * side, 0}, .charge = (float)side * -1e-4f, .mass = 1, .pinned = true});
    RpProbe across = rp_field_probe(play.world->physics, (RpPoint){0, 4}),
            along = rp_field_probe(play.world->physics, (RpPoint){-5, 0});
    assert_near(across.potential, 0, 1);
    assert_near(across.field.x, RP_COULOMB * 1e-4 * 6 / 125, 1);
    assert_near(across.field.y, 0, 1);
    assert_near(along.potential, RP_COULOMB * 1e-4 * (1.0 / 2 - 1.0 / 8), 1);
    rp_play_free(&play);
}

TEST(the_field_that_is_drawn_is_coulombs_even_for_a_crowd) {
    const RpChargesExampleId examples[] = {RP_EXAMPLE_DIPOLE, RP_EXAMPLE_SWARM};
    for (int e = 0; e < RP_COUNT(examples); e++) {
        RpPlay play = start(examples[e], 1);
        RpPoint at = {-3, 7};
        double volts = 0, x = 0, y = 0;
        for (int i = 0; i < rp_body_slots(play.world->physics); i++) {
            RpVec out = rp_between(body(&play, i)->position, at);
            double r = rp_length(out), potential = RP_COULOMB * body(&play, i)->spec.charge / r;
            volts += potential;
            x += potential * out.x / (r * r);
            y += potential * out.y / (r * r);
        }
        RpElectricField field;
        rp_field_gather(&field, play.world->physics, 1);
        RpVec place = rp_between((RpPoint){0, 0}, at), drawn = rp_field_sample(&field, place).field;
        assert_near(rp_field_potential(&field, place), volts, 0.005 * fabs(volts));
        assert_at_most(hypot(drawn.x - x, drawn.y - y), 0.01 * hypot(x, y));
        rp_play_free(&play);
    }
}

TEST(a_click_on_a_mote_places_a_charge_unless_the_tool_erases) {
    RpPlay play = start(RP_EXAMPLE_SWARM, 1);
    RpPoint mote = body(&play, 900)->position;
    choose(&play, RP_CHARGES_ERASE);
    enter(&play, rp_command_point(mote));
    enter(&play, rp_command_press(RP_ACTION_PRIMARY));
    enter(&play, rp_command_release(RP_ACTION_PRIMARY));
    assert_int_equal(rp_body_count(play.world->physics), 1999);
    choose(&play, RP_CHARGES_POSITIVE);
    click(&play, RP_ACTION_PRIMARY, body(&play, 800)->position);
    assert_int_equal(rp_body_count(play.world->physics), 2000);
    /* A pole is still within a fingertip, through the motes. */
    enter(&play, rp_command_point(body(&play, 1)->position));
    assert_ptr_equal(rp_body(play.world->physics, rp_charge_picked(&play, 1)), body(&play, 0));
    rp_play_free(&play);
}

TEST(the_hand_reaches_past_a_mote_to_a_loose_charge) {
    RpPlay play = start(RP_EXAMPLE_SWARM, 1);
    RpPoint mote = body(&play, 900)->position, placed = rp_moved(mote, (RpVec){0.7f, 0}), grip;
    click(&play, RP_ACTION_PRIMARY, placed);
    enter(&play, rp_command_point(mote));
    enter(&play, (RpCommand){.type = RP_COMMAND_PRESS, .id = RP_ACTION_PRIMARY, .value = 0.6});
    assert_true(rp_hand_grip(play.world, &grip));
    assert_near(rp_distance(grip, placed), 0, 1e-4);
    rp_play_free(&play);
}

TEST(a_charge_thrown_into_orbit_spares_the_inner_one) {
    RpPlay play = start(RP_EXAMPLE_ORBIT, 1);
    const RpChargeDef *next = &((const RpCharges *)play.state)->next;
    double speed = sqrt(RP_COULOMB * 500e-6 * -next->charge / (next->mass * 4.5));
    drag(&play, RP_ACTION_PRIMARY, (RpPoint){0, -4.5}, (RpPoint){speed / 2.5, -4.5});
    for (int second = 0; second < 10; second++) {
        run(&play, RP_STEPS_PER_SECOND);
        assert_near(rp_distance(body(&play, 1)->position, (RpPoint){0, 0}), 2, 0.2);
    }
    rp_play_free(&play);
}

TEST(a_stick_does_not_let_go_of_a_throw) {
    RpPlay play = start(RP_EXAMPLE_EMPTY, 1);
    int walls = rp_body_count(play.world->physics);
    enter(&play, rp_command_press(RP_ACTION_PRIMARY));
    enter(&play, (RpCommand){.type = RP_COMMAND_TILT, .id = RP_LEFT_STICK, .point = {1, 0}});
    assert_int_equal(rp_body_count(play.world->physics), walls);
    rp_play_free(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(placed_charges_obey_coulombs_law_with_their_own_mass),
        cmocka_unit_test(the_mouse_throws_flips_pins_moves_and_erases),
        cmocka_unit_test(nothing_is_placed_in_a_wall_or_after_a_cancel),
        cmocka_unit_test(the_inner_orbit_stays_a_circle),
        cmocka_unit_test(most_shots_pass_the_nucleus_and_a_few_come_back),
        cmocka_unit_test(the_crystal_forms_itself_and_heat_melts_it),
        cmocka_unit_test(cooling_brings_a_charge_to_rest_while_it_is_held),
        cmocka_unit_test(the_swarm_is_two_thousand),
        cmocka_unit_test(the_beam_misses_the_goal_until_one_charge_steers_it),
        cmocka_unit_test(the_probe_reads_a_dipole_as_the_textbook_has_it),
        cmocka_unit_test(the_field_that_is_drawn_is_coulombs_even_for_a_crowd),
        cmocka_unit_test(a_click_on_a_mote_places_a_charge_unless_the_tool_erases),
        cmocka_unit_test(the_hand_reaches_past_a_mote_to_a_loose_charge),
        cmocka_unit_test(a_charge_thrown_into_orbit_spares_the_inner_one),
        cmocka_unit_test(a_stick_does_not_let_go_of_a_throw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
