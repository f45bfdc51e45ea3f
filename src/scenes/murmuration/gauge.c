/* The gauge of panic, and under it the feat to try for. */
#include "play/menus.h"
#include "render/ease.h"
#include "render/labels.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/murmuration/look.h"

#include <stdio.h>

#define PADDING 16.0f
#define THICKNESS 7.0f

static RpRect draw_bar(RpDrawList *list, RpRect plate, float share, RpColor color) {
    RpRect bar = {plate.x + PADDING, plate.y + plate.height - 18, plate.width - 2 * PADDING, THICKNESS};
    rp_draw_meter(list, bar, share, RP_INK_SOFT, rp_fade(color, 100 * share));
    return bar;
}

static void draw_panic(const RpView *view, const RpHunt *hunt, RpRect plate) {
    RpDrawList *list = view->list;
    float best = rp_clamp((float)rp_progress_get(view->progress, RP_PANIC_RECORD, 0), 0, 100);
    rp_draw_round_rect(list, plate, RP_ROUNDING, RP_PLATE);
    /* A wave is over in half a second, so its crest lingers. */
    RpRect bar = draw_bar(list, plate, hunt->crest, rp_fade(RP_RED, 0.5f));
    rp_draw_meter(list, bar, hunt->panic, 0, rp_fade(RP_PANIC, 100 * hunt->panic));
    rp_draw_textf(list, (RpVec){bar.x, plate.y + 20}, (RpTextStyle){RP_TEXT_BODY, RP_PAPER, .weight = RP_BOLD},
                  "Panic  %d%%", (int)(100 * hunt->panic));
    if (best == 0 || hunt->unsettled > 0) return;
    bool fresh = hunt->fresh_best > 0;
    RpTextStyle style = {RP_TEXT_SMALL, fresh ? RP_YELLOW : RP_PAPER_DIM, RP_BOLD, .align = RP_ALIGN_RIGHT};
    rp_draw_textf(list, (RpVec){bar.x + bar.width, plate.y + 20}, style, "%s %.0f%%", fresh ? "New best" : "Best",
                  best);
    rp_draw_rect(list, (RpRect){bar.x + bar.width * best / 100 - 1, bar.y - 3, 2, bar.height + 6}, style.color);
}

static void draw_stars(const RpView *view, const RpHunt *hunt, RpVec at) {
    for (RpFeatId feat = 0; feat < RP_FEATS; feat++, at.x += 22) {
        float size = feat == hunt->last_feat ? 20 + 3 * hunt->fresh_feat * hunt->fresh_feat : 20;
        rp_draw_icon(view->list, RP_ICON_STAR, at, size,
                     rp_feat_is_done(view->progress, feat) ? RP_YELLOW : RP_INK_SOFT);
    }
}

static const char *obstacle(const RpView *view, const RpHunt *hunt, const RpPlay *play) {
    const RpMurmuration *sky = play->state;
    if (view->rewound) return "Rewound: press {restart} to count again";
    if (view->slowed) return "Slowed: press {restart} to count again";
    if (sky->hall.half < RP_USUAL_HALF) return "So small a hall does not count";
    if ((float)sky->birds.count < play->scene->knobs.items[RP_BIRDS].initial) return "It takes 6000 birds to count";
    if (!rp_hunt_is_fair(play)) return "Choose Starlings for it to count";
    return hunt->unsettled > 0 ? "The flock is settling" : NULL;
}

/* Where the player is looking, which is not at the corner. */
static void announce(const RpView *view, const RpHunt *hunt) {
    RpDrawList *list = view->list;
    float pop = rp_ease_pop(3 * (RP_NEWS_SECONDS - hunt->fresh_feat));
    RpVec at = {list->screen.width / 2, list->screen.height - RP_HINT_BAR - 44};
    char words[64];
    snprintf(words, sizeof words, "%s: done!",
             hunt->last_feat == RP_FEATS - 1 ? "Every feat" : rp_feats[hunt->last_feat].task);
    list->opacity = rp_min(3 * hunt->fresh_feat, 1);
    RpRect plate = rp_draw_label(list, at, rp_centered(RP_TEXT_HEADING, RP_YELLOW, RP_BOLD),
                                 (RpPlate){RP_PLATE, 28, 54, RP_ROUNDING}, words);
    rp_draw_icon(list, RP_ICON_STAR, (RpVec){at.x, plate.y - 26}, 76 * pop, RP_INK);
    rp_draw_icon(list, RP_ICON_STAR, (RpVec){at.x, plate.y - 26}, 62 * pop, RP_YELLOW);
    list->opacity = 1;
}

void rp_murmuration_draw_hunt(const RpView *view, const RpPlay *play) {
    const RpMurmurationLook *look = view->state;
    const RpHunt *hunt = &look->hunt;
    RpDrawList *list = view->list;
    RpRect side = {list->screen.width - RP_GAUGE_WIDTH - RP_EDGE, RP_EDGE, RP_GAUGE_WIDTH, list->screen.height};
    draw_panic(view, hunt, rp_cut_top(&side, 56, 6));

    bool fresh = hunt->fresh_feat > 0;
    if (fresh) announce(view, hunt);
    RpFeatId feat = fresh ? hunt->last_feat : rp_next_feat(view->progress);
    RpRect plate = rp_cut_top(&side, feat == RP_FEATS ? 38 : 102, 0);
    RpTextStyle task = {15, fresh ? RP_YELLOW : RP_PAPER, .weight = RP_BOLD},
                note = {RP_TEXT_SMALL, RP_PAPER_DIM, .max_width = RP_GAUGE_WIDTH - 2 * PADDING};
    rp_draw_round_rect(list, plate, RP_ROUNDING, RP_PLATE);
    draw_stars(view, hunt, (RpVec){plate.x + PADDING + 9, plate.y + 19});
    if (feat == RP_FEATS) {
        task.align = RP_ALIGN_RIGHT;
        rp_draw_text(list, (RpVec){plate.x + RP_GAUGE_WIDTH - PADDING, plate.y + 19}, task, "Master hawk");
        return;
    }
    const char *why_not = obstacle(view, hunt, play), *tip = fresh ? "Done!" : why_not ? why_not : rp_feats[feat].tip;
    rp_draw_text(list, (RpVec){plate.x + PADDING, plate.y + 45}, task, rp_feats[feat].task);
    rp_draw_text(list, (RpVec){plate.x + PADDING, plate.y + 66}, note, rp_view_words(view, tip).text);
    draw_bar(list, plate, fresh ? 1 : why_not ? 0 : rp_hunt_progress(hunt, feat, look->ride == RP_RIDE_HAWK), RP_GREEN);
}
