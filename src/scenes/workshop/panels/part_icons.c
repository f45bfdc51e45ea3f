/* The icon of a part or a material is the thing itself, so a new kind needs none drawn. */
#include "render/shapes.h"
#include "render/theme.h"
#include "render/world/art.h"
#include "scenes/workshop/edits/make.h"
#include "scenes/workshop/panels/panels.h"

#define PORTRAIT_STEPS 20 /* for flames and the like to get going */
#define FAINT 150         /* the alpha of a glow or a streak, which an icon need not show whole */

/* Round all that a world draws, found by drawing it. */
static RpBox drawn_box(const RpWorld *world, const RpParticles *particles) {
    RpDrawList *list = rp_draw_create(NULL);
    RpCamera camera = {list->screen, {0, 0}, 30, {0, 0}};
    rp_draw_world(list, &camera, world, 1);
    rp_draw_particles(list, &camera, particles, 1);
    RpBox box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int i = 0; i < list->vertices.count; i++)
        if (rp_color_alpha(list->vertices.items[i].color) > FAINT)
            box = rp_box_union(box, rp_box_around(rp_camera_to_world(&camera, list->vertices.items[i].at), 0));
    rp_draw_destroy(list);
    return isfinite(box.low.x) ? rp_box_union(box, rp_box_around(rp_middle_of(box), 0.2))
                               : rp_box_around((RpPoint){0, 0}, 1);
}

void rp_draw_part_icon(RpDrawList *list, RpRect tile, RpPartKindId kind) {
    RpWorld *world = rp_world_create(1);
    RpSettings weightless = rp_default_settings();
    weightless.gravity = (RpVec){0, 0};
    rp_physics_set_settings(world->physics, &weightless);
    RpParticles particles = {0};
    RpError error;
    if (!rp_make_part(world, kind, (RpPoint){0, 0}, (RpPoint){0, 0}, &error))
        rp_draw_icon(list, RP_ICON_STAR, rp_rect_center(tile), 20, RP_INK);
    for (int step = 0; step < PORTRAIT_STEPS && !rp_body_count(world->physics); step++) {
        rp_world_step(world, NULL);
        rp_particles_follow(&particles, world);
    }
    RpSelection all = {0};
    rp_select_all(&all, world);
    RpBox box = drawn_box(world, &particles), own = rp_selection_box(&all, world);
    double size = fmin(fmax(own.high.x - own.low.x, own.high.y - own.low.y), 3.2), spare = 0.6 * size;
    /* What a part throws out, such as a stream of air, must not make a speck of it. */
    if (all.bodies.count) {
        RpBox near = rp_box_around(rp_middle_of(own), spare);
        box = (RpBox){{fmax(box.low.x, near.low.x), fmax(box.low.y, near.low.y)},
                      {fmin(box.high.x, near.high.x), fmin(box.high.y, near.high.y)}};
    }
    RpCamera camera = rp_camera_fitting(rp_rect_inset(tile, 3), box, false);
    /* What glows needs the dark. */
    if (rp_particles_count(&particles) || kind == RP_PART_BULLET)
        rp_draw_round_rect(list, rp_rect_inset(tile, 3), 7, RP_INK);
    rp_draw_push_clip(list, rp_rect_inset(tile, 2));
    rp_draw_world(list, &camera, world, 1);
    rp_draw_particles(list, &camera, &particles, 1);
    rp_draw_pop_clip(list);
    rp_selection_free(&all);
    rp_particles_free(&particles);
    rp_world_destroy(world);
}

void rp_draw_material_icon(RpDrawList *list, RpRect tile, RpMaterialId material) {
    RpWorld *world = rp_world_create(1);
    RpPoint corners[] = {{0, 0}, {0.8, 0.8}};
    RpError error;
    rp_make_figure(world, RP_FIGURE_BOX, &(RpPath){corners, 2, 2}, material, &error);
    RpCamera camera = rp_camera_fitting(rp_rect_inset(tile, 4), (RpBox){corners[0], corners[1]}, false);
    rp_draw_world(list, &camera, world, 1);
    rp_world_destroy(world);
}
