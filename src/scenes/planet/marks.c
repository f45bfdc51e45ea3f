/* The pieces that the open land's overlay and an expedition's have in common. */
#include "render/labels.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/planet/view.h"

void rp_draw_flame_sign(RpDrawList *list, RpVec at, float size, bool lit) {
    for (int layer = 0; layer < 2; layer++) {
        float radius = size * (layer ? 0.17f : 0.32f);
        RpVec middle = {at.x, at.y + 0.5f * size - radius - (float)layer};
        RpVec tongue[] = {{middle.x - 0.9f * radius, middle.y - 0.45f * radius},
                          {middle.x + 0.15f * radius, middle.y - 2.3f * radius},
                          {middle.x + 0.9f * radius, middle.y - 0.45f * radius}};
        RpVec flick[] = {{middle.x - radius, middle.y}, {middle.x - 1.05f * radius, middle.y - 1.6f * radius}, middle};
        RpColor color = !lit ? (layer ? RP_RGB(0x2a2044) : RP_RGB(0x7a6a8a)) : layer ? RP_YELLOW : RP_ORANGE;
        rp_draw_circle(list, middle, radius, color);
        rp_draw_polygon(list, tongue, 3, color);
        rp_draw_polygon(list, flick, 3, color);
    }
    if (lit) rp_draw_glow(list, at, size, RP_RGBA(0xff9a40, 70));
}

void rp_draw_night_gauge(RpDrawList *list, RpVec at, float indent, const char *label, float share, RpColor color) {
    rp_draw_text(list, at, (RpTextStyle){.size = RP_TEXT_SMALL, .color = RP_PAPER_DIM}, label);
    rp_draw_meter(list, (RpRect){at.x + indent, at.y - 3, 70, 7}, share, RP_RGBA(0x6b6280, 130),
                  rp_fade(color, share > 0 ? 1 : 0));
}

void rp_draw_life_gauges(RpDrawList *list, RpVec at, const RpPlay *play) {
    const RpFire *torch = rp_planet_torch(play);
    const RpTorch *loose = rp_part(play->world, RP_PART_TORCH, 0);
    if (!torch && loose) torch = &loose->fire;
    float soot = rp_planet_player(play)->soot;
    float flame = !torch || !torch->lit ? 0 : torch->fuel > 0 ? 1 - torch->burnt / torch->fuel : 1;
    rp_draw_night_gauge(list, (RpVec){at.x, at.y - 9}, 46, "Flame", flame, RP_ORANGE);
    rp_draw_night_gauge(list, (RpVec){at.x, at.y + 9}, 46, "Suit", 1 - soot, soot > 0.6f ? RP_RED : RP_TEAL);
}

void rp_draw_planet_clock(const RpView *view, RpVec at, const RpPlay *play, double par) {
    rp_draw_textf(view->list, (RpVec){at.x, at.y - 9}, rp_night_style(RP_TEXT_BODY, RP_PAPER, RP_ALIGN_CENTER),
                  "%.1f s", rp_planet_seconds(play->state));
    RpTextStyle note = rp_centered(RP_TEXT_SMALL, RP_PAPER_DIM, RP_REGULAR);
    bool shows_best = view->best_before > 0 && (!rp_is_expedition(play) || view->best_before <= par);
    if (shows_best)
        rp_draw_textf(view->list, (RpVec){at.x, at.y + 10}, note, "best %.1f s", view->best_before);
    else
        rp_draw_textf(view->list, (RpVec){at.x, at.y + 10}, note, "par %.0f s", par);
}

/* On a plate, as flames may be behind it. A narrow window gets smaller type. */
void rp_draw_planet_advice(const RpView *view, float y, const char *text) {
    if (!text || !*text) return;
    RpDrawList *list = view->list;
    RpWords words = rp_view_words(view, text);
    RpTextStyle style = rp_night_style(21, RP_PAPER, RP_ALIGN_CENTER);
    style.size = floorf(style.size * rp_min((list->screen.width - 56) / rp_text_width(list, style, words.text), 1));
    rp_draw_label(list, (RpVec){list->screen.width / 2, y}, style, (RpPlate){RP_NIGHT_PLATE, 18, 42, 21}, words.text);
}

const char *rp_planet_urgent_advice(const RpView *view, const RpPlay *play) {
    const RpSpaceman *man = rp_planet_player(play);
    if (man->burning > 0)
        return view->on_pad ? "You're on fire! Hold the left stick down to roll"
                            : "You're on fire! Hold {down_1} to roll";
    if (!man->walking) return view->on_pad ? "Press {Pad X} to get up" : "Press {slump} to get up";
    return NULL;
}

static void draw_goal(const RpView *view, const RpPlay *play) {
    const RpPlanet *planet = play->state;
    const RpSpaceman *man = rp_planet_player(play);
    if (planet->aim != RP_AIM_BY_KEYS || man->burning > 0) return;
    rp_draw_ring(view->list, rp_camera_to_screen(view->camera, man->wish.goal), 7, 2, rp_fade(RP_PAPER, 0.7f));
}

static void mark_pickup(const RpView *view, const RpPlay *play) {
    const RpSpaceman *man = rp_planet_player(play);
    RpBodyId pickup = man->wanted.serial ? man->wanted : rp_planet_pickup(play);
    const RpBody *body = rp_body(play->world->physics, pickup);
    if (!body || man->posture != RP_STANDING || man->burning > 0 || rp_spaceman_of(play->world, pickup)) return;
    RpPoint middle = rp_to_world(rp_body_pose_between(body, view->blend), body->local_center);
    rp_draw_ring(view->list, rp_camera_to_screen(view->camera, middle),
                 rp_camera_length(view->camera, body->reach + 0.12f), 2, rp_fade(RP_YELLOW, 0.7f));
}

void rp_draw_hand_marks(const RpView *view, const RpPlay *play) {
    draw_goal(view, play);
    mark_pickup(view, play);
}
