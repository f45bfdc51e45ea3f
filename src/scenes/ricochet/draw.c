/* The arena and all that is in it. */
#include "parts/barrel/barrel.h"
#include "parts/craft/art.h"
#include "render/ease.h"
#include "render/labels.h"
#include "render/world/brush.h"
#include "scenes/ricochet/show.h"

#define CRATE_COLOR RP_RGB(0x8f9bd9)
#define BARREL_COLOR RP_RGB(0xff5a28)
enum { MOST_POINTERS = 12 };

static void draw_crate(RpDrawList *list, RpVec at, float half, float line) {
    RpVec corners[] = {
        {at.x - half, at.y - half}, {at.x + half, at.y - half}, {at.x + half, at.y + half}, {at.x - half, at.y + half}};
    rp_draw_neon(list, corners, 4, line, CRATE_COLOR);
    for (int i = 0; i < 2; i++) rp_draw_line(list, corners[i], corners[i + 2], 0.6f * line, rp_fade(CRATE_COLOR, 0.6f));
}

static void draw_barrel(const RpView *view, RpVec at, float radius, float line, bool lit) {
    RpDrawList *list = view->list;
    RpColor color = lit ? RP_WHITE : BARREL_COLOR;
    float pulse = 0.3f + 0.1f * rp_flicker(view->list, sinf(5 * (float)view->time));
    rp_draw_soft_ellipse(list, at, (RpVec){2.4f * radius, 2.4f * radius}, rp_fade(color, lit ? 0.9f : pulse));
    rp_draw_circle_gradient(list, at, radius, color, rp_darken(color, 0.35f));
    rp_draw_ring(list, at, radius, 0.7f * line, rp_lighten(color, 0.3f));
    RpVec burst[12];
    for (int i = 0; i < RP_COUNT(burst); i++) {
        float turn = (float)RP_PI * (float)i / 6, out = radius * (i % 2 ? 0.3f : 0.72f);
        burst[i] = (RpVec){at.x + out * sinf(turn), at.y + out * cosf(turn)};
    }
    rp_draw_polygon(list, burst, RP_COUNT(burst), RP_NIGHT);
}

static void draw_props(const RpView *view, const RpWorld *world) {
    float line = rp_max(rp_camera_length(view->camera, 0.05f), 1);
    for (int i = 0; i < rp_body_slots(world->physics); i++) {
        RpBodyId id = rp_body_at(world->physics, i);
        const RpBody *body = rp_body(world->physics, id);
        if (!body || body->spec.type != RP_DYNAMIC || rp_craft_of(world, id)) continue;
        RpVec at = rp_camera_to_screen(view->camera, rp_body_pose_between(body, view->blend).position);
        float reach = rp_camera_length(view->camera, body->reach);
        const RpBarrel *barrel = rp_part_of(world, RP_PART_BARREL, id);
        if (!rp_draw_sees(view->list, at, 3 * reach)) continue;
        if (barrel)
            draw_barrel(view, at, reach, line, barrel->fuse > 0);
        else
            draw_crate(view->list, at, reach / sqrtf(2), line);
    }
}

static void draw_flashes(const RpView *view) {
    const RpArenaShow *show = view->state;
    RpBlend blend = rp_draw_blend(view->list, RP_BLEND_ADD);
    for (const RpFlash *flash = show->flashes; flash < show->flashes + RP_ARENA_FLASHES; flash++) {
        if (flash->left == 0) continue;
        RpVec at = rp_camera_to_screen(view->camera, flash->at);
        float radius = rp_camera_length(view->camera, flash->radius);
        RpColor color = rp_flash(view->list, flash->color);
        rp_draw_glow(view->list, at, radius, rp_fade(color, 0.8f * flash->left * flash->left));
        if (flash->rings)
            rp_draw_ring(view->list, at, radius * rp_ease_out(1.05f - flash->left), 1 + 5 * flash->left,
                         rp_fade(color, flash->left));
    }
    rp_draw_blend(view->list, blend);
}

static void draw_callouts(const RpView *view) {
    const RpArenaShow *show = view->state;
    for (const RpCallout *callout = show->callouts; callout < show->callouts + RP_ARENA_CALLOUTS; callout++) {
        if (callout->left == 0) continue;
        RpTextStyle style =
            rp_neon_style(callout->grand ? 24 : 18, rp_fade(callout->color, 4 * callout->left), RP_ALIGN_CENTER);
        style.shadow = rp_fade(RP_BLACK, 4 * callout->left);
        RpVec at = rp_camera_to_screen(view->camera, callout->at);
        float half = rp_text_width(view->list, style, callout->text) / 2 + RP_GAP;
        if (rp_rect_holds(view->list->screen, at)) at.x = rp_clamp(at.x, half, view->list->screen.width - half);
        at.y -= 32 + 24 * rp_ease_out(1 - callout->left);
        if (at.y > -RP_CORNER_BAR) at.y = rp_max(at.y, RP_CORNER_BAR + style.size / 2);
        rp_draw_text(view->list, at, style, callout->text);
    }
}

/* At the screen's edge, toward foes that are out of sight, once there are few enough to hunt down. */
static void draw_pointers(const RpView *view, const RpWorld *world) {
    RpRect inner = rp_rect_inset(view->camera->viewport, 18);
    rp_cut_top(&inner, RP_CORNER_BAR, 0);
    rp_cut_bottom(&inner, 2 * RP_HINT_BAR, 0);
    for (RpPartKindId kind = RP_PART_SHIP; kind <= RP_PART_ENEMY; kind++)
        for (int i = 0, count = rp_part_count(world, kind); count <= MOST_POINTERS && i < count; i++) {
            const RpCraft *craft = rp_part(world, kind, i);
            RpVec at = rp_camera_to_screen(view->camera, rp_body(world->physics, craft->body)->position);
            if (!rp_rect_holds(view->camera->viewport, at))
                rp_draw_edge_pointer(view->list, inner, at, rp_world_color(craft->color));
        }
}

void rp_ricochet_draw(RpView *view, const RpPlay *play) {
    const RpRicochet *game = play->state;
    rp_ricochet_draw_map(view->list, view->camera, &game->map);
    draw_flashes(view);
    RpBlend blend = rp_draw_blend(view->list, RP_BLEND_ADD);
    rp_draw_particles(view->list, view->camera, &view->particles, view->blend);
    rp_draw_blend(view->list, blend);
    draw_props(view, play->world);
    RpBrush brush = rp_brush(view->list, view->camera, play->world, view->blend);
    rp_draw_parts(&brush);
    if (view->kind == RP_VIEW_PREVIEW) return;
    draw_pointers(view, play->world);
    draw_callouts(view);
}
