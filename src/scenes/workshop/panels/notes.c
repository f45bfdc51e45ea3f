/* The cards beside the palette: the offer of unsaved work, and the world's note. */
#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"
#include "scenes/workshop/panels/panels.h"
#include "scenes/workshop/storage/keep.h"

#include <string.h>

#define PADDING 12.0f
#define HEADING 31.0f
#define TICK_ROOM 22.0f

static const RpTextStyle note_style = {RP_TEXT_SMALL, .color = RP_PAPER};

void rp_bench_offer(RpView *view, const RpPlay *play, RpRect *room) {
    RpBench *bench = view->state;
    RpRect card = rp_cut_top(room, 54, 8), rest = rp_rect_inset(card, 8);
    rp_ui_panel(view->ui, card, RP_PANEL_PAPER);
    bool later = rp_ui_button(view->ui, rp_cut_right(&rest, 38, 6),
                              (RpButton){.icon = RP_ICON_CLOSE, .tip = "Leave it under Open"});
    bool discards =
        rp_ui_button(view->ui, rp_cut_right(&rest, 38, 6), (RpButton){.icon = RP_ICON_TRASH, .tip = "Throw it away"});
    bool restores =
        rp_ui_button(view->ui, rp_cut_right(&rest, 100, 6), (RpButton){"Restore", .look = RP_BUTTON_PRIMARY});
    RpTextStyle style = {RP_TEXT_SMALL, RP_INK, RP_BOLD, .max_width = rest.width - 6};
    rp_draw_text(view->list, (RpVec){rest.x + 6, rp_rect_center(rest).y}, style,
                 rest.width > 200   ? "Unsaved work from last time"
                 : rest.width > 110 ? "Unsaved work"
                                    : "Unsaved");
    if (discards) rp_keep_discard(view, bench->offer);
    if (restores) rp_keep_open_from(view, play, RP_SHELF_UNSAVED, bench->offer);
    if (later || discards || restores) bench->offer[0] = '\0';
}

/* Returns where its text goes. */
static RpRect show_card(RpView *view, RpRect room, const char *title, float text_height) {
    room.height = HEADING + text_height + 9;
    rp_draw_round_rect(view->list, room, RP_ROUNDING, rp_fade(RP_INK, 0.88f));
    RpTextStyle heading = {RP_TEXT_SMALL + 1, RP_YELLOW, RP_BOLD, .max_width = room.width - 56};
    rp_draw_text(view->list, (RpVec){room.x + PADDING, room.y + 18}, heading, title);
    RpRect close = {room.x + room.width - 32, room.y + 2, 30, 30};
    RpPress press = rp_ui_area(view->ui, close, "Close the note");
    rp_draw_icon(view->list, RP_ICON_CLOSE, rp_rect_center(close), 12 + 2 * press.lit, RP_PAPER_DIM);
    ((RpBench *)view->state)->note_closed |= press.clicked;
    return (RpRect){room.x + PADDING, room.y + HEADING, room.width - 2 * PADDING, text_height};
}

static void show_text(RpView *view, RpRect room, const char *title, const char *text) {
    float height = rp_paragraph_height(view->list, room.width - 2 * PADDING, note_style, text);
    rp_draw_paragraph(view->list, show_card(view, room, title, height), note_style, text);
}

/* A line of `steps` for each, ticked once it is done. */
static void show_steps(RpView *view, RpRect room, const char *title, char *steps, int done) {
    float height = rp_paragraph_height(view->list, room.width - 2 * PADDING - TICK_ROOM, note_style, steps);
    RpRect rest = show_card(view, room, title, height), ticks = rp_cut_left(&rest, TICK_ROOM, 0);
    for (int step = 0; steps; step++) {
        char *end = strchr(steps, '\n');
        if (end) *end++ = '\0';
        RpTextStyle style = note_style;
        style.color = rp_fade(RP_PAPER, step == done ? 1 : 0.6f);
        RpVec tick = {ticks.x + 8, rest.y + RP_TEXT_SMALL * RP_LINE_SPACING / 2};
        if (step < done) rp_draw_circle(view->list, tick, 8, RP_GREEN);
        if (step <= done)
            rp_draw_icon(view->list, step < done ? RP_ICON_CHECK : RP_ICON_RIGHT, tick, 12,
                         step < done ? RP_WHITE : RP_YELLOW);
        rp_cut_top(&rest, rp_draw_paragraph(view->list, rest, style, steps), 0);
        steps = end;
    }
}

void rp_bench_note(RpView *view, const RpPlay *play, RpRect room) {
    const RpBench *bench = view->state;
    const RpLevel *level = &play->world->level;
    RpWords note = rp_bench_reword(view, rp_world_text(play->world, level->hint));
    if (!rp_is_lesson(play->world))
        show_text(view, room, rp_world_text(play->world, level->title), note.text);
    else if (bench->lesson < RP_LESSON_DONE)
        show_steps(view, room, rp_world_text(play->world, level->title), note.text, (int)bench->lesson);
    else
        show_text(view, room, "It drives!",
                  "Now strap on a thruster, slice the bridge or set the crates alight. "
                  "Open has a gallery of machines to take apart.");
}
