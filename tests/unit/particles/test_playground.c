#include "app/screens/hud.h"
#include "check.h"
#include "platform/files.h"
#include "render/atlas.h"
#include "render/raster.h"
#include "scenes/particles/particles.h"
#include "scenes/particles/rules.h"

static RpSession *open_with(int preset, const char *count) {
    RpError error;
    RpSetup setup = rp_setup_default();
    rp_setup_give(&setup, RP_PLAYGROUND_PRESET, preset);
    if (count) assert_true(rp_setup_set(&setup, &rp_particles_scene, count, &error));
    RpSession *session = rp_session_open(&rp_particles_scene, &setup, RP_VIEW_HEADLESS, NULL, &error);
    rp_setup_free(&setup);
    assert_non_null(session);
    return session;
}

static void tap(RpSession *session, int action, double x, double y) {
    rp_session_enter(session, rp_command_point((RpPoint){x, y}));
    rp_session_enter(session, rp_command_press(action));
    rp_session_enter(session, rp_command_release(action));
}

TEST(the_count_is_alive_from_first_to_last) {
    const char *counts[] = {NULL, "count=1", "count=1237", "count=1000000"};
    const int wanted[] = {(int)rp_particles_scene.options.properties.items[RP_PLAYGROUND_COUNT].initial, 1, 1237,
                          1000000};
    for (int i = 0; i < RP_COUNT(counts); i++) {
        RpSession *session = open_with(0, counts[i]);
        for (int step = 0; step < (wanted[i] < 9999 ? 400 : 3); step++) {
            assert_int_equal(rp_particles_count(&session->view.particles), wanted[i]);
            rp_session_step(session, NULL);
        }
        rp_session_close(session);
    }
}

TEST(fields_are_placed_moved_and_removed) {
    RpSession *session = open_with(0, "count=100");
    const RpWorld *world = session->play.world;
    tap(session, RP_PLAYGROUND_CLEAR, 0, 0);
    tap(session, RP_PLAYGROUND_TOOL + RP_WIND, 3, 3);
    rp_session_enter(session, rp_command_press(RP_ACTION_PRIMARY));
    rp_session_enter(session, rp_command_point((RpPoint){3, 9}));
    rp_session_enter(session, rp_command_release(RP_ACTION_PRIMARY));
    const RpParticleField *field = rp_part(world, RP_PART_FIELD, 0);
    assert_int_equal(field->effect, RP_WIND);
    assert_near(rp_body(world->physics, field->body)->position.y, 9, 1e-6);
    assert_near(rp_body(world->physics, field->body)->angle, 0, 0.1);
    tap(session, RP_ACTION_SECONDARY, 3, 9);
    assert_int_equal(rp_part_count(world, RP_PART_FIELD), 0);
    for (int i = 0; i < 2 * RP_MAX_FIELDS; i++) tap(session, RP_ACTION_PRIMARY, i, 0);
    assert_int_equal(rp_part_count(world, RP_PART_FIELD), RP_MAX_FIELDS);
    rp_session_close(session);
}

static double mean_blue(RpSession *session, RpDrawList *list, int height) {
    rp_stage_draw_screenshot(session, list, height * 16 / 9, height);
    RpImage frame = rp_raster_frame(list, NULL);
    double sum = 0;
    for (int i = 0; i < frame.width * frame.height; i++) sum += frame.pixels[i] >> 16 & 0xff;
    free(frame.pixels);
    return sum / (frame.width * frame.height);
}

static double light_of_the_galaxy(int height) {
    RpDrawList *list = rp_draw_create(NULL);
    RpSession *session = open_with(0, NULL);
    rp_session_step(session, NULL);
    double with = mean_blue(session, list, height);
    rp_particles_clear(&session->view.particles);
    double light = with - mean_blue(session, list, height);
    rp_session_close(session);
    rp_draw_destroy(list);
    return light;
}

TEST(the_galaxy_is_as_bright_on_a_finer_screen) {
    double usual = light_of_the_galaxy(720);
    assert_true(usual > 1);
    assert_near(light_of_the_galaxy(1080) / usual, 1, 0.15);
    assert_near(light_of_the_galaxy(2160) / usual, 1, 0.15);
}

TEST(every_preset_draws_in_every_mode) {
    RpDrawList *list = rp_draw_create(NULL);
    for (int i = 0; i < RP_PRESETS * RP_DRAW_MODES; i++) {
        RpSession *session = open_with(i / RP_DRAW_MODES, "count=1200");
        rp_session_enter(session, rp_command_set(RP_KNOB_MODE, i % RP_DRAW_MODES));
        for (int step = 0; step < 10; step++) rp_session_step(session, NULL);
        rp_stage_draw_screenshot(session, list, 800, 600);
        int with = list->vertices.count;
        for (int v = 0; v < with; v++)
            assert_true(isfinite(list->vertices.items[v].at.x + list->vertices.items[v].at.y));
        rp_particles_clear(&session->view.particles);
        rp_stage_draw_screenshot(session, list, 800, 600);
        assert_true(with > list->vertices.count + 300);
        rp_session_close(session);
    }
    assert_true(list->atlas->has_textures);
    rp_draw_destroy(list);
}

enum { FIREWORKS = 3, COMETS = 7 };

static int sprayed(const RpSession *session, RpSpraySource source) {
    const RpParticles *particles = &session->view.particles;
    for (int i = 0; i < particles->sprays.count; i++)
        if (particles->sprays.items[i].source == source) return particles->sprays.items[i].pool.count;
    return 0;
}

/* Of one shell from the Burst tool, with a knob turned. `trailed` is how many of them have the usual trail. */
static int stars_with(RpKnob knob, double value, int *trailed) {
    RpSession *session = open_with(FIREWORKS, NULL);
    rp_session_enter(session, rp_command_set(knob, value));
    tap(session, RP_PLAYGROUND_SHELL, 0, 0);
    tap(session, RP_ACTION_PRIMARY, 0, 9);
    rp_session_step(session, NULL);
    *trailed = session->view.particles.pools[RP_PARTICLE_STAR].count;
    int stars = *trailed + sprayed(session, RP_SPRAY_OF_STARS);
    assert_int_equal(rp_part_count(session->play.world, RP_PART_FIELD), 0);
    rp_session_close(session);
    return stars;
}

TEST(the_count_and_the_way_of_drawing_work_on_shells) {
    int trailed, usual = stars_with(RP_KNOB_COUNT, 2400, &trailed);
    assert_true(usual > 0 && trailed == usual);
    assert_int_equal(stars_with(RP_KNOB_COUNT, 1200, &trailed), usual / 2);
    assert_int_equal(stars_with(RP_KNOB_COUNT, 240000, &trailed), 100 * usual);
    assert_int_equal(stars_with(RP_KNOB_MODE, RP_AS_RIBBONS, &trailed), RP_RIBBON_LINKS * usual);
    assert_int_equal(trailed, 0);
}

TEST(paint_flows_while_the_button_is_held_and_then_dies) {
    RpSession *session = open_with(0, "count=100");
    tap(session, RP_PLAYGROUND_PAINT, 5, 5);
    rp_session_enter(session, rp_command_press(RP_ACTION_PRIMARY));
    rp_session_step(session, NULL);
    int a_step = sprayed(session, RP_SPRAY_OF_PAINT);
    assert_true(a_step > 0);
    for (int step = 1; step < 10; step++) {
        if (step == 4) rp_session_enter(session, rp_command_release(RP_ACTION_PRIMARY));
        rp_session_step(session, NULL);
    }
    assert_int_equal(sprayed(session, RP_SPRAY_OF_PAINT), 4 * a_step);
    for (int step = 0; step < 6 * RP_STEPS_PER_SECOND; step++) rp_session_step(session, NULL);
    assert_int_equal(rp_particles_count(&session->view.particles), 100);
    rp_session_close(session);
}

TEST(the_comets_box_lies_between_the_panels) {
    RpDrawList *list = rp_draw_create(NULL);
    const int sizes[][2] = {{800, 600}, {1280, 720}, {1000, 1000}};
    for (int i = 0; i < RP_COUNT(sizes); i++) {
        RpSession *session = open_with(COMETS, "count=100");
        rp_stage_draw_screenshot(session, list, sizes[i][0], sizes[i][1]);
        const RpView *view = &session->view;
        assert_true(view->left_panel > 0 && view->side_panel > 0);
        assert_at_most(view->left_panel, rp_camera_to_screen(view->camera, (RpPoint){-11.75, 0}).x);
        assert_at_most(rp_camera_to_screen(view->camera, (RpPoint){11.75, 0}).x, list->screen.width - view->side_panel);
        rp_session_close(session);
    }
    rp_draw_destroy(list);
}

static void drag(RpSession *session, int action, const RpPoint *points, int count) {
    for (int i = 0; i < count; i++) {
        rp_session_enter(session, rp_command_point(points[i]));
        if (!i) rp_session_enter(session, rp_command_press(action));
    }
    rp_session_enter(session, rp_command_release(action));
}

enum { FOUNTAIN = 1, SILK = 4 };

/* Silk blows to the right, and does not bounce until there is a wall. */
TEST(a_wall_stops_particles_until_it_is_rubbed_out) {
    RpSession *session = open_with(SILK, "count=600");
    tap(session, RP_PLAYGROUND_WALL, 0, 0);
    drag(session, RP_ACTION_PRIMARY, (RpPoint[]){{-8, -40}, {-8, 7}, {-8, 50}}, 3);
    rp_particles_clear(&session->view.particles);
    for (int has_wall = 1; has_wall >= 0; has_wall--) {
        for (int step = 0; step < (has_wall ? 700 : 200); step++) rp_session_step(session, NULL);
        const RpParticlePool *pool = &session->view.particles.sprays.items[0].pool;
        int beyond = 0;
        for (int i = 0; i < pool->count; i++) beyond += pool->x[i] > -8;
        assert_true(pool->count > 100 && (has_wall ? beyond == 0 : beyond > 20));
        tap(session, RP_ACTION_SECONDARY, -8, 7);
    }
    rp_session_close(session);
}

TEST(each_liquid_pours_while_the_button_is_held_and_stays_in_a_drawn_cup) {
    for (RpLiquidTypeId type = 0; type < RP_LIQUID_TYPES; type++) {
        RpSession *session = open_with(FOUNTAIN, "count=10");
        const RpWorld *world = session->play.world;
        tap(session, RP_PLAYGROUND_WALL, 0, 0);
        drag(session, RP_ACTION_PRIMARY, (RpPoint[]){{6, 40}, {6, 10}, {9, 10}, {9, 40}}, 4);
        tap(session, RP_PLAYGROUND_POUR + (int)type, 7.5, 12);
        rp_session_enter(session, rp_command_press(RP_ACTION_PRIMARY));
        for (int step = 0; step < 100; step++) {
            if (step == 40) rp_session_enter(session, rp_command_release(RP_ACTION_PRIMARY));
            rp_session_step(session, NULL);
        }
        const RpLiquid *liquid = world->liquid;
        assert_near(liquid->drops.count * liquid->drop_size * liquid->drop_size, 0.6 * 4 * 40 / 60, 0.2);
        for (const RpDrop *drop = liquid->drops.items; drop < liquid->drops.items + liquid->drops.count; drop++)
            assert_true(rp_drop_kind(liquid, drop)->type == type &&
                        rp_box_holds((RpBox){{6, 10}, {9, 40}}, drop->position));
        assert_int_equal(rp_part_count(world, RP_PART_TAP), 0);
        tap(session, RP_PLAYGROUND_CLEAR, 0, 0);
        assert_int_equal(liquid->drops.count + rp_playground_wall_pieces(world), 0);
        rp_session_close(session);
    }
}

static uint64_t picture_of(const RpSession *session) {
    const RpParticlePool *pool = &session->view.particles.sprays.items[0].pool;
    return rp_hash_bytes(0, pool->x, (size_t)pool->count * sizeof(float));
}

/* Copies are kept every 12 steps. Between them the particles are moved on, while the ball stands still. */
TEST(a_rewind_brings_the_picture_back) {
    RpError error;
    RpSetup setup = rp_setup_default();
    rp_setup_give(&setup, RP_PLAYGROUND_PRESET, 1);
    rp_setup_give(&setup, RP_PLAYGROUND_COUNT, 300);
    RpSession *session = rp_session_open(&rp_particles_scene, &setup, RP_VIEW_WINDOW, NULL, &error);
    float age = 0;
    uint64_t pictures[201] = {picture_of(session)};
    for (int step = 1; step <= 200; step++) {
        if (step == 150) tap(session, RP_ACTION_PRIMARY, 1, 3);
        rp_session_step(session, NULL);
        pictures[step] = picture_of(session);
        if (step == 101) age = session->view.particles.sprays.items[0].pool.age[0];
    }
    const int steps[] = {192, 168, 96, 0, 132};
    for (int i = 0; i < RP_COUNT(steps); i++) {
        assert_true(rp_session_seek(session, steps[i], NULL, 100));
        assert_true(picture_of(session) == pictures[steps[i]]);
    }
    assert_true(rp_session_seek(session, 101, NULL, 100));
    assert_near(session->view.particles.sprays.items[0].pool.age[0], age, 0);
    rp_session_close(session);
    rp_setup_free(&setup);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_stops_particles_until_it_is_rubbed_out),
        cmocka_unit_test(each_liquid_pours_while_the_button_is_held_and_stays_in_a_drawn_cup),
        cmocka_unit_test(a_rewind_brings_the_picture_back),
        cmocka_unit_test(the_count_and_the_way_of_drawing_work_on_shells),
        cmocka_unit_test(paint_flows_while_the_button_is_held_and_then_dies),
        cmocka_unit_test(the_comets_box_lies_between_the_panels),
        cmocka_unit_test(the_count_is_alive_from_first_to_last),
        cmocka_unit_test(fields_are_placed_moved_and_removed),
        cmocka_unit_test(the_galaxy_is_as_bright_on_a_finer_screen),
        cmocka_unit_test(every_preset_draws_in_every_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
