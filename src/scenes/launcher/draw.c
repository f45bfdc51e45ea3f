/* The world, and what is marked on it. */
#include "parts/ragdoll/face_art.h"
#include "parts/ragdoll/powers.h"
#include "parts/target/target.h"
#include "render/ease.h"
#include "render/labels.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/launcher/guide.h"
#include "scenes/launcher/view.h"

#include <stdio.h>

#define SHRINKING_DOTS 40 /* of the guide; those after are all as small */
#define POPUP_LIFE 1.3f
#define MOST_MARKS 4 /* more targets than this are easy to find */

static void draw_trail(const RpView *view, float dot, RpColor color) {
    const RpLauncherView *display = view->state;
    for (int i = 0; i < display->trail_count; i++)
        rp_draw_circle(view->list, rp_camera_to_screen(view->camera, display->trail[i]), dot * (i % 3 ? 0.65f : 1),
                       rp_fade(color, 0.35f));
}

static void draw_dot(const RpView *view, RpPoint place, float dot, float along, float opacity) {
    RpVec at = rp_camera_to_screen(view->camera, place);
    float radius = dot * (1.15f - 0.5f * along);
    rp_draw_circle(view->list, at, radius + 0.45f * dot, rp_fade(RP_INK, opacity * (0.85f - 0.3f * along)));
    rp_draw_circle(view->list, at, radius, rp_fade(RP_WHITE, opacity));
}

static float dot_size(const RpView *view) { return rp_clamp(rp_camera_length(view->camera, 0.1f), 1.3f, 4.5f); }

static void draw_reticle(const RpView *view, RpPoint place, float radius) {
    RpVec at = rp_camera_to_screen(view->camera, place);
    rp_draw_ring(view->list, at, radius, 5.5f, rp_fade(RP_INK, 0.7f));
    rp_draw_ring(view->list, at, radius, 2.5f, RP_WHITE);
}

/* One that meets nothing fades out. */
static void draw_guide(const RpView *view, const RpPlay *play) {
    RpGuide guide = rp_launcher_guide(play);
    for (int i = 2; i < guide.count; i++)
        draw_dot(view, guide.dots[i], dot_size(view), rp_min((float)i / SHRINKING_DOTS, 1),
                 guide.is_stopped ? 1 : rp_min((float)(guide.count - i) / 4, 1));
    if (guide.is_stopped) draw_reticle(view, guide.end, 2.6f * dot_size(view));
}

/* Where the power would take the ragdoll now: what it would grab, the way that it will dart, or where it would slam. */
static void draw_power_guide(const RpView *view, const RpPlay *play) {
    const RpRagdoll *ragdoll = rp_launcher_ragdoll(play);
    bool is_ready = rp_launcher_can_use_power(play);
    if (!ragdoll || !(is_ready || rp_launcher_can_end_power(play))) return;
    const RpPhysics *physics = play->world->physics;
    const RpBody *torso = rp_body(physics, ragdoll->limbs[RP_TORSO]);
    RpPower power = rp_build_power(ragdoll->build);
    if (power == RP_POWER_SWING && is_ready) {
        RpHit hold = rp_ragdoll_find_hold(play->world, ragdoll);
        if (hold.body.serial) draw_reticle(view, hold.point, 0.6f * rp_launcher_metre(view));
    }
    bool hangs = power == RP_POWER_DART && !is_ready;
    if (!torso || !(hangs || power == RP_POWER_SLAM)) return;
    RpPoint from =
        hangs ? ((const RpLauncher *)play->state)->doll_center : rp_body_pose_between(torso, view->blend).position;
    RpVec way = hangs ? (RpVec){cosf(ragdoll->heading), sinf(ragdoll->heading)}
                      : rp_direction(rp_physics_settings(physics)->gravity, (RpVec){0, -1});
    const float farthest = 17;
    RpHit hit = rp_query_ray(physics, from, rp_scale(way, farthest), 0, (RpQueryFilter){.group = torso->spec.group});
    for (int metres = 2; (float)metres < (hit.body.serial ? hit.distance : farthest); metres++)
        draw_dot(view, rp_moved(from, rp_scale(way, (float)metres)), dot_size(view), hangs ? 0 : 1, hangs ? 1 : 0.5f);
    if (hit.body.serial) draw_reticle(view, hit.point, 2.6f * dot_size(view));
    if (hangs)
        rp_draw_arc(view->list, rp_camera_to_screen(view->camera, from), 1.1f * rp_launcher_metre(view), 0,
                    2 * (float)RP_PI * (1 - ragdoll->power_time / RP_LONGEST_POWER), 4, RP_YELLOW);
}

/* A pulsing ring round the waiting ragdoll, and in the first level the way to drag it. */
static void draw_drag_prompt(const RpView *view, const RpPlay *play) {
    const RpLauncher *game = play->state;
    RpVec pouch = rp_camera_to_screen(view->camera, rp_launcher_sling(play)->position);
    float metre = rp_launcher_metre(view), t = (float)fmod(view->time / 1.5, 1), fade = 4 * t * (1 - t);
    rp_draw_ring(view->list, pouch, metre * (1.2f + 0.6f * t), 3, rp_fade(RP_WHITE, 0.8f * fade));
    if (rp_launcher_has_fired(play) || game->level.place > 1) return;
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

/* At the screen's edge: a pointer toward a place that is out of sight. Returns where its badge goes. */
static RpVec point_off_screen(const RpView *view, RpVec toward) {
    RpRect inner = rp_rect_inset(view->camera->viewport, 18);
    rp_cut_bottom(&inner, RP_HINT_BAR, 0);
    RpVec at = rp_draw_edge_pointer(view->list, inner, toward, RP_INK);
    RpVec badge = rp_add_scaled(at, rp_direction(rp_sub(toward, at), (RpVec){0, 0}), -22);
    rp_draw_circle(view->list, badge, 19, RP_INK);
    return badge;
}

/* Wreckage hides them, and hits send them out of sight. */
static void mark_targets(const RpView *view, const RpWorld *world) {
    for (int i = 0; rp_targets_left(world) <= MOST_MARKS && i < rp_part_count(world, RP_PART_TARGET); i++) {
        const RpTarget *target = rp_part(world, RP_PART_TARGET, i);
        const RpBody *body = rp_body(world->physics, target->body);
        if (!body || target->down) continue;
        RpVec at = rp_camera_to_screen(view->camera, rp_body_pose_between(body, view->blend).position);
        if (!rp_rect_holds(view->camera->viewport, at)) {
            rp_draw_icon(view->list, RP_ICON_TARGET, point_off_screen(view, at), 26, rp_lighten(RP_RED, 0.25f));
            continue;
        }
        at.y -= rp_camera_length(view->camera, body->reach) + 6 + 7 * (float)fabs(sin(3 * view->time));
        RpVec arrow[] = {at, {at.x + 8, at.y - 13}, {at.x - 8, at.y - 13}};
        rp_draw_round_polygon(view->list, arrow, RP_COUNT(arrow), 2.5f, RP_INK);
        rp_draw_polygon(view->list, arrow, RP_COUNT(arrow), RP_YELLOW);
    }
}

static void mark_stray_doll(const RpView *view, const RpPlay *play) {
    const RpLauncher *game = play->state;
    const RpRagdoll *ragdoll = rp_ragdoll_of(play->world, game->doll);
    RpVec at = rp_camera_to_screen(view->camera, game->doll_center);
    if (ragdoll && ragdoll->airborne > 0 && !rp_rect_holds(view->camera->viewport, at))
        rp_draw_portrait(view->list, point_off_screen(view, at), 13, ragdoll->build, ragdoll->mood, (float)view->time);
}

static void draw_outlined(RpDrawList *list, RpVec at, float size, RpColor color, float opacity, const char *text) {
    RpTextStyle style = rp_centered(size, rp_fade(RP_INK, opacity * opacity), RP_BOLD);
    for (int corner = 0; corner < 4; corner++)
        rp_draw_text(list, rp_add(at, (RpVec){corner % 2 ? 1.5f : -1.5f, corner / 2 ? 2 : -1}), style, text);
    style.color = rp_fade(color, opacity);
    rp_draw_text(list, at, style, text);
}

static void draw_popup(const RpView *view, const RpScorePopup *popup) {
    bool small = popup->kind == RP_FOR_DAMAGE, spares = popup->kind == RP_FOR_SPARES;
    float life = spares ? 1.5f * POPUP_LIFE : POPUP_LIFE, opacity = rp_min(1, 3 * (life - popup->age));
    if (!popup->points || opacity <= 0) return;
    RpVec at = rp_camera_to_screen(view->camera, popup->at);
    /* A target's points start higher, so as not to hide its face. */
    at.y -= (small ? 14 : 44) + 50 * rp_ease_out(popup->age / life);
    if (popup->kind == RP_FOR_INJURY) {
        char text[40];
        snprintf(text, sizeof text, "%s %s!", rp_bone_name(popup->limb), rp_injury_word(popup->grade));
        draw_outlined(view->list, at, 24, rp_lighten(rp_injury_color(popup->grade), 0.3f), opacity, text);
        return;
    }
    RpValueText points = rp_value_text(RP_BY_SCORE, popup->points);
    draw_outlined(view->list, at, small ? 17 : spares ? 40 : 30, small ? RP_PAPER : RP_YELLOW, opacity, points.text);
    if (spares)
        draw_outlined(view->list, (RpVec){at.x, at.y + 34}, 20, RP_PAPER, opacity,
                      popup->points > RP_SPARE_SHOT_POINTS ? "for spare ragdolls" : "for a spare ragdoll");
}

void rp_launcher_draw(RpView *view, const RpPlay *play) {
    const RpLauncher *game = play->state;
    RpSky sky = play->world->level.sky;
    if (sky == RP_SKY_SPACE || !rp_draw_plain_sky(view->list, view->camera->viewport, play->world))
        rp_draw_landscape(view->list, view->camera, play->world, rp_launcher_daylight(game), view->time);
    bool is_dark = sky == RP_SKY_SPACE || sky == RP_SKY_VOLCANO || sky == RP_SKY_MOON;
    rp_launcher_draw_line(view, play);
    rp_draw_world(view->list, view->camera, play->world, view->blend);
    draw_trail(view, dot_size(view), is_dark ? RP_PAPER : RP_INK);
    rp_draw_particles(view->list, view->camera, &view->particles, view->blend);
    draw_guide(view, play);
    if (view->kind == RP_VIEW_PREVIEW) return;
    draw_power_guide(view, play);
    if (game->turn == RP_TURN_LOADED && game->aim == RP_AIM_NONE) draw_drag_prompt(view, play);
    if (game->turn != RP_TURN_SHOT && rp_launcher_has_fired(play)) mark_targets(view, play->world);
    if (game->turn == RP_TURN_SHOT) mark_stray_doll(view, play);
    for (int i = 0; i < RP_SCORE_POPUPS; i++) draw_popup(view, &((const RpLauncherView *)view->state)->popups[i]);
}
