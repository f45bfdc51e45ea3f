#include "check.h"
#include "formats/world_file.h"
#include "render/raster.h"
#include "render/world/art.h"

#define WIDTH 640
#define HEIGHT 360

typedef struct Studio {
    RpWorld *world;
    RpDrawList *list;
} Studio;

static Studio open_studio(const char *path) {
    Studio studio = {rp_world_create(1), rp_draw_create(NULL)};
    RpError error;
    if (path && !rp_world_load(studio.world, path, &error)) fail_msg("%s", error.message);
    studio.list->detail = RP_DETAIL_FULL;
    return studio;
}

static void close_studio(Studio studio) {
    rp_world_destroy(studio.world);
    rp_draw_destroy(studio.list);
}

static RpCamera begin(Studio studio, RpPoint center, double zoom) {
    rp_draw_begin(studio.list, WIDTH, HEIGHT);
    return (RpCamera){.viewport = studio.list->screen, .center = center, .zoom = zoom};
}

static void draw(Studio studio, RpPoint center, double zoom) {
    RpCamera camera = begin(studio, center, zoom);
    rp_draw_world(studio.list, &camera, studio.world, 1);
}

static uint64_t picture_of(Studio studio, RpPoint center, double zoom) {
    draw(studio, center, zoom);
    RpImage image = rp_raster_frame(studio.list, NULL);
    uint64_t hash = rp_hash_bytes(0, image.pixels, sizeof *image.pixels * WIDTH * HEIGHT);
    free(image.pixels);
    return hash;
}

static RpBodyId add(Studio studio, RpShapeDef shape, RpPoint position) {
    RpBodyDef def = rp_body_def();
    def.position = position;
    def.shapes = &shape;
    def.shape_count = 1;
    return rp_body_add(studio.world->physics, &def);
}

TEST(every_joint_and_body_shows) {
    Studio studio = open_studio(TESTS_DIR "/unit/art/gallery.json");
    RpPhysics *physics = studio.world->physics;
    const RpPoint middle = {0, 6};
    uint64_t before = picture_of(studio, middle, 38);
    RpJointIds joints = {0};
    rp_world_list_joints(studio.world, &joints);
    for (int i = joints.count - 1; i >= 0; i--) {
        bool in_gallery = i < 10; /* the rest are the bridge's */
        rp_joint_remove(physics, joints.items[i]);
        uint64_t after = picture_of(studio, middle, 38);
        if (in_gallery && after == before) fail_msg("joint %d is not seen", i);
        before = after;
    }
    for (int i = rp_body_slots(physics) - 1; i >= 0; i--) {
        bool is_limb = rp_part_owning(studio.world, rp_body_at(physics, i)).kind == RP_PART_RAGDOLL;
        rp_body_remove(physics, rp_body_at(physics, i));
        uint64_t after = picture_of(studio, middle, 38);
        if (after == before && !is_limb) fail_msg("body %d is not seen", i);
        before = after;
    }
    rp_array_free(&joints);
    close_studio(studio);
}

TEST(a_ball_of_any_material_is_seen_to_turn) {
    for (RpMaterialId material = 0; material < RP_MATERIALS; material++) {
        Studio studio = open_studio(NULL);
        RpBodyId ball = add(studio, rp_made_of(rp_circle_def(1), material), (RpPoint){0, 0});
        uint64_t upright = picture_of(studio, (RpPoint){0, 0}, 40);
        rp_body_set_pose(studio.world->physics, ball, (RpPoint){0, 0}, 0.5);
        assert_true(picture_of(studio, (RpPoint){0, 0}, 40) != upright);
        close_studio(studio);
    }
}

TEST(materials_and_damage_differ_in_more_than_colour) {
    uint64_t seen[2 * RP_MATERIALS];
    int count = 0;
    for (RpMaterialId material = RP_WOOD; material <= RP_RUBBER; material++) {
        Studio studio = open_studio(NULL);
        RpShapeDef plank = rp_made_of(rp_box_def(3, 0.5f), material);
        plank.spec.color = 0x808080ff;
        RpBodyId id = add(studio, plank, (RpPoint){0, 0});
        seen[count++] = picture_of(studio, (RpPoint){0, 0}, 60);
        rp_world_body_data(studio.world, id)->condition.damage = 0.6f;
        if (rp_material(material)->toughness > 0) seen[count++] = picture_of(studio, (RpPoint){0, 0}, 60);
        close_studio(studio);
    }
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++) assert_true(seen[i] != seen[j]);
}

TEST(a_tiny_body_costs_one_quad_and_an_unseen_one_nothing) {
    Studio studio = open_studio(NULL);
    enum { SIDE = 100 };
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++)
            add(studio, rp_made_of(row % 2 ? rp_circle_def(0.4f) : rp_box_def(0.8f, 0.8f), RP_WOOD),
                (RpPoint){column, row});
    draw(studio, (RpPoint){50, 50}, 3);
    assert_in_range(studio.list->vertices.count, 3 * SIDE * SIDE, 4 * SIDE * SIDE);
    draw(studio, (RpPoint){500, 50}, 3);
    assert_int_equal(studio.list->vertices.count, 0);
    close_studio(studio);
}

TEST(any_camera_gives_a_frame_of_bounded_size_and_a_backdrop_without_holes) {
    Studio studio = open_studio(TESTS_DIR "/unit/art/gallery.json");
    RpRandom random = {3};
    for (int turn = 0; turn < 120; turn++) {
        double range = turn % 4 ? 16 : RP_MAX_POSITION;
        RpPoint center = {range * rp_random_between(&random, -1, 1), 0};
        if (turn % 3) center.y = range * rp_random_between(&random, -1, 1);
        RpCamera camera =
            begin(studio, center, RP_MIN_ZOOM * pow(RP_MAX_ZOOM / RP_MIN_ZOOM, rp_random_between(&random, 0, 1)));
        rp_draw_hillside(studio.list, &camera, (RpDaylight)(turn % RP_DAYLIGHTS), 1e4 * turn);
        rp_draw_world(studio.list, &camera, studio.world, 0.5f);
        assert_at_most(studio.list->vertices.count, 150000);
        for (int i = 0; i < studio.list->vertices.count; i++)
            assert_true(isfinite(studio.list->vertices.items[i].at.x + studio.list->vertices.items[i].at.y));
        RpImage image = rp_raster_frame(studio.list, NULL);
        int holes = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++) holes += (image.pixels[i] & 0xffffff) == 0;
        assert_int_equal(holes, 0);
        free(image.pixels);
    }
    close_studio(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_joint_and_body_shows),
        cmocka_unit_test(a_ball_of_any_material_is_seen_to_turn),
        cmocka_unit_test(materials_and_damage_differ_in_more_than_colour),
        cmocka_unit_test(a_tiny_body_costs_one_quad_and_an_unseen_one_nothing),
        cmocka_unit_test(any_camera_gives_a_frame_of_bounded_size_and_a_backdrop_without_holes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
