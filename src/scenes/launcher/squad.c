/* The ragdolls that are left, on their plate and waiting by the sling. A click on one loads it. */
#include "parts/ragdoll/face_art.h"
#include "render/shapes.h"
#include "scenes/launcher/view.h"

#include <stdio.h>

#define QUEUE_SHOWN 5 /* ragdolls; any more are counted */
#define QUEUE_PITCH 44.0f
#define LINE_START 1.7f /* m behind the sling */
#define LINE_PITCH 1.15f

const RpBuildWords *rp_build_words(RpBuild build) {
    static const RpBuildWords words[RP_BUILDS] = {
        [RP_BUILD_REGULAR] = {"Daredevil", "Glides under his cape", "Glide", "Drop"},
        [RP_BUILD_GIANT] = {"Giant", "Slams straight down", "Slam", NULL},
        [RP_BUILD_BOUNCY] = {"Bouncer", "Darts where you point", "Re-aim", "Dart"},
        [RP_BUILD_LANKY] = {"Beanpole", "Grabs hold and swings", "Grab", "Let go"},
        [RP_BUILD_FIERY] = {"Hothead", "Burns, and bursts", "Burst", NULL},
    };
    return &words[build];
}

/* A player's own level may have no ground there, and nor has a dismount's. */
static bool has_line(const RpPlay *play) { return !play->setup.file[0] && !rp_launcher_is_dismount(play); }

static RpPoint place_in_line(const RpPlay *play, int index) {
    const RpSling *sling = rp_launcher_sling(play);
    return rp_moved(sling->position, (RpVec){-LINE_START - LINE_PITCH * (float)index, -sling->height});
}

/* In a frame at its feet, where it is 1.5 high. */
static void draw_bystander(const RpBrush *brush, RpFrame frame, RpBuild build, bool cheers) {
    static const RpVec figures[RP_BUILDS] = {{1, 1}, {1.4f, 1.2f}, {0.95f, 0.7f}, {0.8f, 1.35f}, {0.9f, 0.85f}};
    const RpOutfit *outfit = rp_outfit(build);
    float wide = figures[build].x, tall = figures[build].y, unit = rp_frame_unit(frame) * wide;
    for (int side = -1; side <= 1; side += 2) {
        float x = (float)side * wide;
        RpVec hand = rp_frame_at(frame, 0.36f * x, (cheers ? 1.4f : 0.55f) * tall);
        rp_ink_capsule(brush, rp_frame_at(frame, 0.1f * x, 0.55f * tall), rp_frame_at(frame, 0.12f * x, 0.12f),
                       0.09f * unit, outfit->trousers);
        rp_ink_capsule(brush, rp_frame_at(frame, 0.11f * x, 0.07f), rp_frame_at(frame, 0.2f * x, 0.07f), 0.075f * unit,
                       outfit->shoes);
        rp_ink_capsule(brush, rp_frame_at(frame, 0.2f * x, 0.92f * tall), hand, 0.07f * unit, outfit->sleeves);
        rp_ink_circle(brush, hand, 0.08f * unit, outfit->skin);
    }
    rp_ink_block(brush, frame, (RpVec){-0.21f * wide, 0.52f * tall}, (RpVec){0.21f * wide, 1.02f * tall}, 0.1f,
                 outfit->shirt);
    float head = build == RP_BUILD_BOUNCY ? 0.33f : 0.26f;
    rp_draw_head(brush, (RpFrame){rp_frame_at(frame, 0, tall + 0.85f * head), rp_scale(frame.axis, head)}, build,
                 cheers ? RP_MOOD_THRILLED : RP_MOOD_CALM, (RpVec){1, 0.3f});
}

void rp_launcher_draw_line(const RpView *view, const RpPlay *play) {
    RpBuild waiting[QUEUE_SHOWN];
    int count = has_line(play) ? rp_min_int(rp_launcher_waiting(play, waiting, QUEUE_SHOWN), QUEUE_SHOWN) : 0;
    bool cheers = ((const RpLauncher *)play->state)->turn != RP_TURN_LOADED;
    RpBrush brush = rp_brush(view->list, view->camera, play->world, view->blend);
    for (int i = 0; i < count; i++) {
        float beat = sinf((cheers ? 9 : 2.3f) * brush.time + 2.1f * (float)i);
        float hop = rp_jitter(view->list, cheers ? 0.25f * fabsf(beat) : 2 * rp_max(beat - 0.92f, 0));
        RpVec feet = rp_camera_to_screen(view->camera, rp_moved(place_in_line(play, i), (RpVec){0, hop}));
        draw_bystander(&brush, (RpFrame){feet, {(float)view->camera->zoom, 0}}, waiting[i], cheers);
    }
}

/* How lit it is. */
static float offer(RpView *view, RpRect rect, const char *name, RpBuild build) {
    char tip[64];
    snprintf(tip, sizeof tip, "%s: %s", rp_build_words(build)->name, rp_build_words(build)->about);
    RpPress press = rp_ui_pointer_area(view->ui, rect, name);
    rp_ui_tip(view->ui, rect, press, tip);
    if (press.clicked) rp_view_send(view, rp_command_do(RP_PICK_BUILD, (RpPoint){0, 0}, build));
    return press.lit;
}

/* The one whose turn it is, large enough to see what it makes of things, and behind it those that wait. */
void rp_launcher_show_squad(RpView *view, const RpPlay *play) {
    const RpLauncher *game = play->state;
    const RpRagdoll *ragdoll = rp_launcher_ragdoll(play);
    RpBuild build = ragdoll ? ragdoll->build : game->build, waiting[QUEUE_SHOWN];
    RpDrawList *list = view->list;
    RpTextStyle name = {.size = RP_TEXT_BODY, .color = RP_PAPER, .weight = RP_BOLD};
    RpTextStyle about = {.size = RP_TEXT_SMALL, .color = RP_PAPER_DIM};
    int count = rp_launcher_waiting(play, waiting, QUEUE_SHOWN), shown = count > QUEUE_SHOWN ? QUEUE_SHOWN - 1 : count;
    char more[16] = "";
    if (shown < count) snprintf(more, sizeof more, "+%d", count - shown);
    /* The same for all, so that a choice moves nothing from under the pointer. */
    float text_width = rp_text_width(list, about, rp_build_words(RP_BUILD_LANKY)->about);
    float queue_width = QUEUE_PITCH * (float)shown + (*more ? rp_text_width(list, name, more) + 6 : 0);
    RpRect plate = {RP_EDGE, RP_CORNER_BAR, 92 + text_width + queue_width, 66};
    float middle = plate.y + plate.height / 2;
    rp_draw_round_rect(list, plate, RP_ROUNDING, RP_PLATE);
    rp_draw_portrait(list, (RpVec){plate.x + 36, middle + 2}, 21, build, ragdoll ? ragdoll->mood : RP_MOOD_DAZED,
                     (float)view->time);
    rp_draw_text(list, (RpVec){plate.x + 74, middle - 10}, name, rp_build_words(build)->name);
    rp_draw_text(list, (RpVec){plate.x + 74, middle + 12}, about, rp_build_words(build)->about);
    RpVec at = {plate.x + 106 + text_width, middle + 1};
    bool can_pick = rp_launcher_can_pick(play) && (game->aim == RP_AIM_NONE || game->aim == RP_AIM_KEYS);
    for (int i = 0; i < shown; i++, at.x += QUEUE_PITCH) {
        float lit = can_pick ? offer(view, rp_rect_around(at, QUEUE_PITCH, plate.height), "queue", waiting[i]) : 0;
        RpVec chest = rp_camera_to_screen(view->camera, rp_moved(place_in_line(play, i), (RpVec){0, 0.7f}));
        float metre = (float)view->camera->zoom;
        if (can_pick && has_line(play))
            lit += offer(view, rp_rect_around(chest, LINE_PITCH * metre, 1.5f * metre), "line", waiting[i]);
        rp_draw_circle(list, at, 22, rp_fade(RP_ACCENT, lit));
        rp_draw_portrait(list, at, 14, waiting[i], RP_MOOD_CALM, (float)view->time + 1.3f * (float)(i + 1));
    }
    rp_draw_text(list, (RpVec){at.x - 18, middle}, name, more);
}
