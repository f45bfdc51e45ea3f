/* Where the last shot went, and where the next will go. */
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/launcher/show.h"

#define LOB_DOTS 120 /* with the sling's own */

static void draw_trail(const RpView *view, float dot) {
    const RpShow *show = view->state;
    for (int i = 0; i < show->trail_count; i++)
        rp_draw_circle(view->list, rp_camera_to_screen(view->camera, show->trail[i]), dot * (i % 3 ? 0.65f : 1),
                       rp_fade(RP_INK, 0.42f));
}

static void draw_dot(const RpView *view, RpPoint place, float dot, float along, float opacity) {
    RpVec at = rp_camera_to_screen(view->camera, place);
    float radius = dot * (1.15f - 0.5f * along);
    rp_draw_circle(view->list, at, radius + 0.45f * dot, rp_fade(RP_INK, opacity * (0.85f - 0.3f * along)));
    rp_draw_circle(view->list, at, radius, rp_fade(RP_WHITE, opacity));
}

/* A lob is still in the air at the sling's last dot, and often out of sight, so fainter ones go on until it lands.
 * Along a parabola, each stride differs from the one before by the same amount. */
static void draw_lob(const RpView *view, const RpPlay *play, const RpPoint dots[RP_PREVIEW_DOTS], float dot) {
    const RpPhysics *physics = play->world->physics;
    RpBodyId load = rp_launcher_sling(play)->load;
    RpQueryFilter filter = {.group = rp_body(physics, load)->spec.group, .ignore = load};
    RpPoint at = dots[0];
    RpVec stride = rp_between(dots[0], dots[1]), fall = rp_sub(rp_between(dots[1], dots[2]), stride);
    for (int i = 1; i < LOB_DOTS && !rp_query_ray(physics, at, stride, 0, filter).body.serial; i++) {
        at = rp_moved(at, stride);
        stride = rp_add(stride, fall);
        if (i >= RP_PREVIEW_DOTS) draw_dot(view, at, dot, 1, 0.8f);
    }
}

void rp_show_paths(const RpView *view, const RpPlay *play) {
    float dot = rp_clamp(rp_camera_length(view->camera, 0.1f), 1.3f, 4.5f);
    draw_trail(view, dot);
    RpPoint dots[RP_PREVIEW_DOTS];
    if (!rp_sling_preview(play->world, rp_launcher_sling(play), dots)) return;
    for (int i = 0; i < RP_PREVIEW_DOTS; i++) draw_dot(view, dots[i], dot, (float)i / RP_PREVIEW_DOTS, 1);
    draw_lob(view, play, dots, dot);
}
