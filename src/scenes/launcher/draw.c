/* The field of play: the world, and what is marked on it. */
#include "draw/ease.h"
#include "draw/shapes.h"
#include "draw/text.h"
#include "draw/theme.h"
#include "scenes/launcher/show.h"

#define POPUP_LIFE 1.3f

static void draw_trail(const RpView *view, float dot) {
    const RpShow *show = view->state;
    for (int i = 0; i < show->trail_count; i++)
        rp_draw_circle(view->list, rp_camera_to_screen(view->camera, show->trail[i]), dot * (i % 3 ? 0.55f : 0.85f),
                       rp_fade(RP_INK, 0.25f));
}

static void draw_preview(const RpView *view, const RpPlay *play, float dot) {
    RpPoint dots[RP_PREVIEW_DOTS];
    if (!rp_sling_preview(play->world, rp_launcher_sling(play), dots)) return;
    for (int i = 0; i < RP_PREVIEW_DOTS; i++) {
        RpVec at = rp_camera_to_screen(view->camera, dots[i]);
        float t = (float)i / RP_PREVIEW_DOTS, radius = dot * (1.15f - 0.5f * t);
        rp_draw_circle(view->list, at, radius + 0.45f * dot, rp_fade(RP_INK, 0.85f - 0.3f * t));
        rp_draw_circle(view->list, at, radius, RP_WHITE);
    }
}

/* A ring that beckons round the waiting ragdoll, and in the first levels the way to drag it. */
static void draw_invitation(const RpView *view, const RpPlay *play) {
    const RpLauncher *game = play->state;
    RpVec pouch = rp_camera_to_screen(view->camera, rp_launcher_sling(play)->position);
    float metre = rp_show_metre(view), t = (float)fmod(view->time / 1.5, 1), fade = 4 * t * (1 - t);
    rp_draw_ring(view->list, pouch, metre * (1.2f + 0.6f * t), 3, rp_fade(RP_WHITE, 0.8f * fade));
    if (game->shots_left < play->world->level.shot_count || game->level > 2) return;
    RpVec back = {-0.9f * metre, 0.43f * metre};
    rp_draw_arrow(view->list, rp_add_scaled(pouch, back, 1.3f), rp_add_scaled(pouch, back, 2.2f + rp_ease_out(t)), 6,
                  rp_fade(RP_WHITE, 0.5f + fade));
    RpWords for_pad = rp_view_words(view, "Pull the left stick back, then press {Pad A}!");
    const char *words = view->on_pad ? for_pad.text : "Drag me back and let go!";
    RpTextStyle style = {.size = RP_TEXT_BODY, .color = RP_INK, .weight = RP_BOLD, .align = RP_ALIGN_CENTER};
    RpVec tip = {pouch.x + 0.2f * metre, pouch.y - 1.25f * metre}, middle = {tip.x + 40, tip.y - 36};
    RpVec tail[] = {tip, {tip.x + 22, tip.y - 20}, {tip.x + 2, tip.y - 20}};
    float width = rp_text_width(view->list, style, words) + 32;
    middle.x = rp_clamp(width / 2 + 8, middle.x, tip.x + width / 2 - 16); /* away from the screen's edge */
    RpRect bubble = rp_rect_around(middle, width, 38);
    rp_draw_round_rect(view->list, rp_rect_moved(bubble, 0, 3), 19, RP_SHADOW);
    rp_draw_round_rect(view->list, bubble, 19, RP_PAPER);
    rp_draw_polygon(view->list, tail, RP_COUNT(tail), RP_PAPER);
    rp_draw_text(view->list, middle, style, words);
}

static void draw_popups(const RpView *view) {
    const RpShow *show = view->state;
    for (const RpPopup *popup = show->popups; popup < show->popups + RP_POPUPS; popup++) {
        if (!popup->points || popup->age > POPUP_LIFE) continue;
        float opacity = rp_min(1, 3 * (POPUP_LIFE - popup->age));
        RpVec at = rp_camera_to_screen(view->camera, popup->at);
        at.y -= 14 + 50 * rp_ease_out(popup->age / POPUP_LIFE);
        RpScoreText points = rp_score_text(popup->points);
        RpTextStyle style = {.size = popup->grand ? 30 : 17,
                             .color = rp_fade(RP_INK, opacity * opacity),
                             .weight = RP_BOLD,
                             .align = RP_ALIGN_CENTER};
        for (int corner = 0; corner < 4; corner++)
            rp_draw_text(view->list, rp_add(at, (RpVec){corner % 2 ? 1.5f : -1.5f, corner / 2 ? 2 : -1}), style,
                         points.text);
        style.color = rp_fade(popup->grand ? RP_YELLOW : RP_PAPER, opacity);
        rp_draw_text(view->list, at, style, points.text);
    }
}

void rp_launcher_draw(RpView *view, const RpPlay *play) {
    const RpLauncher *game = play->state;
    float dot = rp_clamp(rp_camera_length(view->camera, 0.1f), 1.3f, 4.5f);
    if (rp_is_in_space(play->world))
        rp_draw_space(view->list, view->camera->viewport);
    else
        rp_draw_hillside(view->list, view->camera, rp_level_daylight(game->level), view->time);
    draw_trail(view, dot);
    draw_preview(view, play, dot);
    rp_draw_world(view->list, view->camera, play->world, view->blend);
    rp_draw_particles(view->list, view->camera, &view->particles, view->blend);
    if (view->kind == RP_VIEW_PREVIEW) return;
    if (game->turn == RP_TURN_LOADED && game->aim == RP_AIM_NONE) draw_invitation(view, play);
    draw_popups(view);
}
