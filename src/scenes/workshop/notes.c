/* The cards beside the palette: the offer of unsaved work, and the world's note or lesson. */
#include "play/world_note.h"
#include "render/shapes.h"
#include "render/text.h"
#include "scenes/workshop/storage.h"
#include "ui/ui.h"
#include "world/keys.h"

#include <string.h>

#define MIN_CHASSIS 0.6f /* m of reach, which is more than a crate has */
#define PADDING 12.0f
#define HEADING 31.0f
#define TICK_ROOM 22.0f

static const RpTextStyle note_style = {RP_TEXT_SMALL, .color = RP_PAPER};

static void show_offer(RpView *view, const RpPlay *play, RpRect *room) {
    RpWorkshopView *shop = view->state;
    RpRect card = rp_cut_top(room, 54, 8), rest = rp_rect_inset(card, 8);
    rp_ui_panel(view->ui, card, RP_PANEL_PAPER);
    bool later = rp_ui_button(view->ui, rp_cut_right(&rest, 38, 6),
                              (RpButton){.icon = RP_ICON_CLOSE, .tip = "Leave it under Open"});
    bool discards =
        rp_ui_button(view->ui, rp_cut_right(&rest, 38, 6), (RpButton){.icon = RP_ICON_TRASH, .tip = "Discard it"});
    bool restores =
        rp_ui_button(view->ui, rp_cut_right(&rest, 100, 6), (RpButton){"Restore", .look = RP_BUTTON_PRIMARY});
    RpTextStyle style = {RP_TEXT_SMALL, RP_INK, RP_BOLD, .max_width = rest.width - 6};
    rp_draw_text(view->list, (RpVec){rest.x + 6, rp_rect_center(rest).y}, style,
                 rest.width > 200   ? "Unsaved work from last time"
                 : rest.width > 110 ? "Unsaved work"
                                    : "Unsaved");
    if (discards) rp_storage_discard(view, shop->storage.offer);
    if (restores) rp_storage_open_from(view, play, RP_FOLDER_UNSAVED, shop->storage.offer);
    if (later || discards) shop->storage.offer[0] = '\0';
}

/* Returns where its text goes. */
static RpRect show_card(RpView *view, RpRect *rest, const char *title, float text_height) {
    RpRect room = rp_cut_top(rest, HEADING + text_height + 9, 8);
    rp_draw_round_rect(view->list, room, RP_ROUNDING, rp_fade(RP_INK, 0.88f));
    rp_ui_keep_clear(view->ui, room);
    RpTextStyle heading = {RP_TEXT_SMALL + 1, RP_YELLOW, RP_BOLD, .max_width = room.width - 56};
    rp_draw_text(view->list, (RpVec){room.x + PADDING, room.y + 18}, heading, title);
    RpRect close = {room.x + room.width - 32, room.y + 2, 30, 30};
    RpPress press = rp_ui_area(view->ui, close, "Close the note");
    rp_draw_icon(view->list, RP_ICON_CLOSE, rp_rect_center(close), 12 + 2 * press.lit, RP_PAPER_DIM);
    ((RpWorkshopView *)view->state)->note_closed |= press.clicked;
    return (RpRect){room.x + PADDING, room.y + HEADING, room.width - 2 * PADDING, text_height};
}

static void show_text(RpView *view, RpRect *room, const char *title, const char *text) {
    float height = rp_paragraph_height(view->list, room->width - 2 * PADDING, note_style, text);
    rp_draw_paragraph(view->list, show_card(view, room, title, height), note_style, text);
}

/* A line of `steps` for each, ticked once it is done. */
static void show_steps(RpView *view, RpRect *room, const char *title, char *steps, int done) {
    float height = rp_paragraph_height(view->list, room->width - 2 * PADDING - TICK_ROOM, note_style, steps);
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

/* What a puzzle needs, each ticked once the world has it. A click takes its tool. */
static void show_puzzle_needs(RpView *view, const RpPlay *play, RpRect *room) {
    static const struct {
        RpPartKindId kind;
        const char *label, *tip;
    } needs[] = {
        {RP_PART_GOAL, "Goal", "Where something must get to. World also has a formula that wins"},
        {RP_PART_BIN, "Bin", "One for each sort of part that the player is given"},
        {RP_PART_ZONE, "Zone", "Where the player may build; with none, anywhere"},
    };
    RpEditor *editor = &((RpWorkshopView *)view->state)->editor;
    RpRect card = rp_cut_top(room, 50, 8), row = rp_rect_inset(card, 6);
    rp_ui_panel(view->ui, card, RP_PANEL_PAPER);
    for (int i = 0; i < RP_COUNT(needs); i++) {
        bool has = rp_part_count(play->world, needs[i].kind) ||
                   (needs[i].kind == RP_PART_GOAL && play->world->formulas.status.goal.entry);
        RpButton button = {needs[i].label, has ? RP_ICON_CHECK : RP_ICON_PLUS, .tip = needs[i].tip,
                           .selected = editor->tool == RP_TOOL_PART + needs[i].kind};
        if (rp_ui_button(view->ui, rp_rect_column(row, i, RP_COUNT(needs) + 1, 6), button))
            rp_editor_take(editor, RP_TOOL_PART + needs[i].kind);
    }
    RpButton words = {"Words", .tip = "Its title and its one line; and under More, its par, twist and clue"};
    if (rp_ui_button(view->ui, rp_rect_column(row, RP_COUNT(needs), RP_COUNT(needs) + 1, 6), words))
        rp_view_tap(view, RP_COMMON_ACTIONS + RP_DO_WORLD);
}

bool rp_has_lesson(const RpPlay *play) {
    const RpWorkshop *workshop = play->state;
    return workshop->has_lesson && play->world->level.hint.entry == workshop->starter_hint.entry;
}

static bool has_chassis(const RpWorld *world) {
    for (int i = 0; i < rp_body_slots(world->physics); i++) {
        RpBodyId id = rp_body_at(world->physics, i);
        const RpBody *body = rp_body(world->physics, id);
        if (body && body->spec.type == RP_DYNAMIC && body->reach > MIN_CHASSIS &&
            rp_part_owning(world, id).kind == RP_NO_PART)
            return true;
    }
    return false;
}

static bool is_past_bridge(const RpWorld *world, RpPoint point) {
    if (!rp_part_count(world, RP_PART_BRIDGE)) return false;
    RpPoint *ends[RP_MAX_PLACES];
    for (int i = rp_part_places(world, rp_part_id(world, RP_PART_BRIDGE, 0), ends); i--;)
        if (point.x < ends[i]->x) return false;
    return true;
}

/* It is read from the world, and so follows undo. */
RpLesson rp_lesson_reached(const RpWorld *world) {
    int wheels = 0;
    bool crossed = false;
    for (int i = 0; i < rp_joint_slots(world->physics); i++) {
        const RpJointDef *axle = rp_joint(world->physics, rp_joint_at(world->physics, i));
        if (!axle || axle->key != RP_ON_RIGHT) continue;
        wheels++;
        crossed |= is_past_bridge(world, rp_body(world->physics, axle->a)->position);
    }
    if (crossed && world->keys) return RP_LESSON_DONE;
    return wheels >= 2 ? RP_LESSON_DRIVE : wheels || has_chassis(world) ? RP_LESSON_WHEELS : RP_LESSON_BOX;
}

void rp_workshop_notes(RpView *view, const RpPlay *play, RpRect *room) {
    RpWorkshopView *shop = view->state;
    const RpWorld *world = play->world;
    if (rp_has_lesson(play) && shop->lesson != RP_LESSON_DONE) {
        shop->lesson = rp_lesson_reached(world);
        if (shop->lesson == RP_LESSON_DONE) rp_listener_cue(&view->listener, rp_cue(RP_CUE_WIN));
    }
    if (shop->storage.offer[0]) show_offer(view, play, room);
    if (rp_part_count(world, RP_PART_BIN) || rp_part_count(world, RP_PART_ZONE)) show_puzzle_needs(view, play, room);
    if (!(world->level.hint.entry || world->level.left_out.entry) || shop->note_closed) return;
    const char *title = rp_world_text(world, world->level.title);
    RpBytes note = {0};
    rp_world_note(view, world, &note);
    if (!rp_has_lesson(play))
        show_text(view, room, title, note.items);
    else if (shop->lesson < RP_LESSON_DONE)
        show_steps(view, room, title, note.items, (int)shop->lesson);
    else
        show_text(view, room, "It drives!",
                  "Now strap on a thruster, slice the bridge or set the crates alight. "
                  "Open has a gallery of machines to take apart.");
    rp_array_free(&note);
}
