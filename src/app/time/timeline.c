#include "app/time/timeline.h"

#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"

#include <stdio.h>

#define BAR_HEIGHT 38.0f
#define CLOCK_WIDTH 84.0f
#define LEAST_STEPS (5 * RP_STEPS_PER_SECOND) /* across it */
#define LEAST_MARK_GAP 5.0f

typedef struct Track {
    float left, width, y;
    int32_t steps;
} Track;

typedef struct ClockText {
    char text[32];
} ClockText;

static ClockText clock_text(int32_t step) {
    ClockText clock;
    int seconds = step / RP_STEPS_PER_SECOND,
        hundredths = (int)lround(100.0 * (step % RP_STEPS_PER_SECOND) / RP_STEPS_PER_SECOND);
    snprintf(clock.text, sizeof clock.text, "%d:%02d.%02d", seconds / 60, seconds % 60, hundredths);
    return clock;
}

static RpVec place_of(const Track *track, int32_t step) {
    return (RpVec){track->left + track->width * (float)step / (float)track->steps, track->y};
}

static int32_t step_at(const Track *track, const RpHistory *history, float x) {
    return rp_min_int(history->end,
                      (int32_t)lroundf(rp_clamp((x - track->left) / track->width, 0, 1) * (float)track->steps));
}

static void draw_line(const Track *track, const RpHistory *history, RpDrawList *list, float radius, RpColor bed) {
    RpVec start = place_of(track, 0), now = place_of(track, history->head.now);
    rp_draw_capsule(list, start, place_of(track, track->steps), radius, bed);
    if (history->head.now < history->end) rp_draw_capsule(list, now, place_of(track, history->end), radius, RP_SLATE);
    rp_draw_capsule(list, start, now, radius, RP_ACCENT);
}

/* Where the player did something, where play began again, and where a replay went astray. */
static void draw_marks(const Track *track, const RpHistory *history, RpDrawList *list) {
    float last_x = -INFINITY;
    for (int i = 0; i < history->commands.count; i++) {
        const RpCommand *command = &history->commands.items[i];
        RpVec at = place_of(track, command->step);
        if (command->type == RP_COMMAND_RESTART) rp_draw_rect(list, rp_rect_around(at, 2, 18), RP_PAPER);
        if ((command->type != RP_COMMAND_PRESS && command->type != RP_COMMAND_SET && command->type != RP_COMMAND_DO) ||
            at.x - last_x < LEAST_MARK_GAP)
            continue;
        last_x = at.x;
        rp_draw_circle(list, (RpVec){at.x, at.y - 10}, 2, RP_YELLOW);
    }
    if (history->checks.drift && history->checks.differed_at <= history->end)
        rp_draw_rect(list, rp_rect_around(place_of(track, history->checks.differed_at), 3, 24), RP_RED);
}

static void draw_bar(const Track *track, const RpHistory *history, RpDrawList *list, RpRect bar, float lit) {
    RpTextStyle style = {.size = 15, .color = RP_PAPER, .weight = RP_BOLD};
    rp_draw_text(list, (RpVec){bar.x + RP_GAP, track->y}, style, clock_text(history->head.now).text);
    style = (RpTextStyle){.size = 15, .color = RP_PAPER_DIM, .align = RP_ALIGN_RIGHT};
    rp_draw_text(list, (RpVec){bar.x + bar.width - RP_GAP, track->y}, style, clock_text(history->end).text);
    draw_line(track, history, list, 3.5f, rp_fade(RP_NIGHT, 0.8f));
    draw_marks(track, history, list);
    RpVec knob = place_of(track, history->head.now);
    rp_draw_circle(list, knob, 10 + lit, RP_INK);
    rp_draw_circle(list, knob, 8 + lit, RP_WHITE);
}

void rp_timeline_draw(RpShuttle *shuttle, const RpHistory *history, RpDrawList *list, RpUi *ui, bool full) {
    RpRect screen = list->screen;
    RpRect bar = {RP_EDGE, screen.height - RP_HINT_BAR - RP_TIMELINE_HEIGHT + 2, screen.width - 2 * RP_EDGE,
                  BAR_HEIGHT};
    RpRect edge = {0, screen.height - RP_EDGE, screen.width, RP_EDGE};
    Track track = {bar.x + CLOCK_WIDTH, bar.width - 2 * CLOCK_WIDTH, rp_rect_center(bar).y,
                   rp_max_int(history->end, LEAST_STEPS)};
    if (full) rp_draw_round_rect(list, bar, RP_ROUNDING, RP_INK);
    RpPress press = rp_ui_pointer_area(ui, full ? bar : edge, "timeline");
    shuttle->scrubbing = press.held || press.clicked;
    int32_t pointed = step_at(&track, history, rp_ui_pointer(ui).x);
    if (shuttle->scrubbing) rp_shuttle_seek(shuttle, pointed);

    char tip[80];
    snprintf(tip, sizeof tip, "Drag through time: %s", clock_text(pointed).text);
    rp_ui_tip(ui, (RpRect){place_of(&track, pointed).x, (full ? bar : edge).y, 0, RP_EDGE}, press, tip);
    if (full) {
        draw_bar(&track, history, list, bar, press.lit);
        return;
    }
    track.y = rp_rect_center(edge).y;
    draw_line(&track, history, list, 1.5f + 1.5f * press.lit, rp_fade(RP_INK, 0.5f));
    rp_draw_circle(list, place_of(&track, history->head.now), 3.5f + 1.5f * press.lit, RP_PAPER);
}
