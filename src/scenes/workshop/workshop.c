#include "scenes/workshop/workshop.h"

#include "editor/going_back.h"
#include "editor/marks.h"
#include "editor/panels.h"
#include "editor/recorded_selection.h"
#include "parts/sling/sling.h"
#include "play/machine_keys.h"
#include "play/sliders.h"
#include "scenes/puzzles/puzzles.h"
#include "scenes/workshop/examples.h"
#include "scenes/workshop/library.h"
#include "scenes/workshop/storage.h"
#include "ui/ui.h"
#include "world/keys.h"

#include <string.h>

#define NOTE_WIDTH 440.0f

typedef struct Options {
    int32_t example;
} Options;

static const RpProperty options[] = {
    {"example", RP_ONE(CHOICE, Options, example), .choices = rp_example_names, .help = "The world to start from"},
};

static const RpAction actions[] = {
    {"open", "Ctrl+O", .about = "Open", .keywords = "load import file gallery rename restore algodoo"},
    {"save", "Ctrl+S", .about = "Save", .keywords = "export file share"},
    {"spare_1", "F7", .about = "Spare key 1"},
    {"spare_2", "F8", .about = "Spare key 2"},
};

static const RpActionTile tiles[] = {
    {RP_DO_OPEN,
     RP_ICON_SHAPES({RP_ICON_SOLID, RP_ORANGE, 0.5f, 5, {-8, 6, -8, -7, -2, -7, 7, -4, 7, 6}},
                    {RP_ICON_SOLID, RP_YELLOW, 0.5f, 4, {-8, 6.5f, -5.5f, -2, 9, -2, 7, 6.5f}}),
     "Open", .width = 80},
    {RP_DO_SAVE,
     RP_ICON_SHAPES({RP_ICON_SOLID, RP_BLUE, 0.6f, 5, {-7, -7, 4, -7, 7, -4, 7, 7, -7, 7}},
                    {RP_ICON_SOLID, RP_WHITE, 0, 4, {-4, 1, 4, 1, 4, 7, -4, 7}},
                    {RP_ICON_SOLID, RP_STEEL, 0, 4, {-3.5f, -7, 2.5f, -7, 2.5f, -3.5f, -3.5f, -3.5f}}),
     "Save", .width = 76},
};

static const RpStateField state_fields[] = {RP_EDIT_STATE_FIELDS, RP_STATE_VALUE(RpWorkshop, starter_title),
                                            RP_STATE_VALUE(RpWorkshop, starter_hint),
                                            RP_STATE_VALUE(RpWorkshop, has_lesson)};

static RpAction action_at(int action) {
    return action < RP_EDITOR_ACTIONS ? rp_editor_action(action) : actions[action - RP_EDITOR_ACTIONS];
}

static const char *example_of(const RpPlay *play) {
    if (play->setup.file[0] && !rp_setup_has(&play->setup, 0)) return NULL;
    return play->setup.demo ? "chain_reaction" : rp_example_names[(int)rp_play_option(play, 0)];
}

static bool start(RpPlay *play, RpError *error) {
    RpWorkshop *workshop = play->state;
    const char *example = example_of(play);
    if (!example) return rp_setup_read_world(&play->setup, play->world, error);
    if (!rp_example_load(play->world, example, error)) return false;
    workshop->has_lesson = !strcmp(example, "yard");
    if (!workshop->has_lesson && strcmp(example, "empty") != 0 && strcmp(example, "level") != 0) return true;
    workshop->starter_title = play->world->level.title;
    workshop->starter_hint = play->world->level.hint;
    return true;
}

static void apply(RpPlay *play, const RpCommand *command) {
    RpWorkshop *workshop = play->state;
    rp_edits_apply(play, command);
    if (command->type == RP_COMMAND_DO && command->id == RP_EDIT_OPEN)
        *workshop = (RpWorkshop){.edits = workshop->edits};
}

static void report(const RpPlay *play, RpReport *out) {
    rp_report_text(out, "example", example_of(play));
    rp_world_goal_report(play, out);
}

static void demo(const RpPlay *play, RpCommands *commands) {
    if (play->step == 14 * RP_STEPS_PER_SECOND) rp_commands_add(commands, rp_command_restart(RP_NONE, 0));
}

static void open_view(RpView *view, const RpPlay *play) {
    RpWorkshopView *shop = view->state;
    if (!shop->editor.view) shop->editor = rp_editor_create(view), shop->saved_moment = RP_MOMENT_NOW;
    view->left_panel = RP_EDGE + RP_PALETTE_WIDTH;
    view->dock_top = RP_EDGE;
    rp_editor_cancel_drag(&shop->editor);
    rp_storage_follow_start(view, play);
}

static void close_view(RpView *view, const RpPlay *play) {
    RpWorkshopView *shop = view->state;
    rp_storage_close(view, play);
    rp_editor_free(&shop->editor);
    rp_array_free(&shop->files);
    rp_array_free(&shop->cards);
    rp_array_free(&shop->parts);
    rp_array_free(&shop->pending);
    rp_browser_free(&shop->browser);
}

static bool intercept(RpView *view, const RpPlay *play, int action) {
    RpWorkshopView *shop = view->state;
    int own = action - RP_COMMON_ACTIONS;
    if (own == RP_DO_OPEN || own == RP_DO_SAVE) {
        rp_workshop_open_dialog(view, own == RP_DO_OPEN ? RP_DIALOG_OPEN : RP_DIALOG_SAVE);
        return true;
    }
    if (!shop->dialog) return rp_editor_intercept(&shop->editor, play, action);
    if (action == RP_ACTION_BACK) shop->dialog = RP_DIALOG_NONE;
    return action == RP_ACTION_BACK || (own >= 0 && own < RP_EDITOR_ACTIONS);
}

static bool input(RpView *view, const RpPlay *play, const RpInput *event) {
    RpWorkshopView *shop = view->state;
    if (event->type == RP_INPUT_DROP && rp_file_kind(event->text) == RP_FILE_WORLD) {
        rp_storage_open(view, play, event->text);
        return true;
    }
    /* No letter is a shortcut behind a dialog. */
    if (shop->dialog && event->type == RP_INPUT_KEY_DOWN)
        return !(event->modifiers & RP_CONTROL) && event->key < RP_KEY_ENTER;
    return !shop->dialog && rp_editor_input(&shop->editor, play, event);
}

static void hear(RpView *view, const RpPlay *play, const RpCommand *command) {
    rp_editor_hear(&((RpWorkshopView *)view->state)->editor, play, command);
    rp_workshop_follow_edit(view, play, command);
    rp_storage_hear(view, play, command);
}

static void jump(RpView *view, const RpPlay *play) {
    rp_storage_follow_world(view, play);
    rp_workshop_jump(view, play);
}

static void watch(RpView *view, const RpPlay *play) {
    rp_storage_follow_world(view, play);
    rp_workshop_watch(view, play);
}

static void give_hints(RpView *view, const RpPlay *play) {
    RpWorkshopView *shop = view->state;
    const RpWorld *world = play->world;
    RpTool tool = rp_tool(shop->editor.tool);
    bool moves = shop->editor.tool == RP_TOOL_HAND && view->paused;
    const char *hint = moves ? "Move things, and pose limbs" : tool.help;
    if (rp_editor_grips(&shop->editor, play).count)
        hint = rp_selection(play)->joints.count ? "A yellow end, to tie it elsewhere" : "Move it, or a yellow corner";
    if (shop->editor.stamp.world) hint = "Put your part there";
    shop->tool_hint = rp_view_words(view, hint);
    rp_view_hint_keys(view, tool.is_clicked || shop->editor.stamp.world ? "Click" : "Drag", shop->tool_hint.text);
    const char *purposes[RP_TRIGGERS] = {0};
    rp_machine_keys_used(world, purposes);
    if (purposes[RP_ON_RIGHT]) {
        rp_view_hint(view, RP_ACTION_LEFT, NULL);
        rp_view_hint(view, RP_ACTION_RIGHT, "Drive");
    }
    if (purposes[RP_ON_SPARE_2]) {
        rp_view_hint(view, RP_COMMON_ACTIONS + RP_HOLD_SPARE_1, NULL);
        rp_view_hint(view, RP_COMMON_ACTIONS + RP_HOLD_SPARE_2, "Turn");
    }
    const char *up = purposes[RP_ON_UP];
    if (up) {
        const char *verb = !strcmp(up, "thruster") ? "Thrust" : !strcmp(up, "laser") ? "Shine" : "Lift";
        bool lowers = purposes[RP_ON_DOWN] && !strcmp(verb, "Lift");
        rp_view_hint(view, RP_ACTION_UP, lowers ? NULL : verb);
        if (lowers) rp_view_hint(view, RP_ACTION_DOWN, "Lift, lower");
    }
    if (purposes[RP_ON_DOWN] && !purposes[RP_ON_UP]) rp_view_hint(view, RP_ACTION_DOWN, purposes[RP_ON_DOWN]);
    if (!view->paused) rp_view_hint_keys(view, "{pause}", "Pause");
    if (view->edits && rp_world_to_go_back_to(play)) rp_view_hint(view, RP_COMMON_ACTIONS + RP_DO_GO_BACK, "Go back");
    bool has_left_home =
        rp_distance(rp_middle_of(view->focus), rp_middle_of(shop->home)) > 0.2 * (shop->home.high.x - shop->home.low.x);
    if (has_left_home && rp_box_is_zero(view->chosen_sight)) rp_view_hint_keys(view, "{reset_camera}", "Reset camera");
    rp_view_hint_keys(view, "Right-click", "Menu");
    if (view->undos) rp_view_hint(view, RP_COMMON_ACTIONS + RP_DO_UNDO, "Undo");
}

static void show_toolbar(RpView *view, const RpPlay *play, RpRect *below) {
    RpEditor *editor = &((RpWorkshopView *)view->state)->editor;
    float end = view->dock.width > 0 ? view->dock.x - 8 : view->list->screen.width;
    RpToolbar bar = {{RP_CORNER_BAR, RP_EDGE, end - RP_CORNER_BAR, 44}, below};
    rp_editor_toolbar(editor, play, &bar, tiles, RP_COUNT(tiles));
    bool is_puzzle = rp_world_is_puzzle(play->world);
    if (rp_tool(editor->tool).has_material || !(is_puzzle || rp_world_is_level(play->world))) return;
    RpWords tip = rp_view_words(view, is_puzzle ? "Solve it, and then you can share it ({workshop})"
                                                : "Try it in the Launcher ({workshop})");
    RpButton button = {is_puzzle ? "Play puzzle" : "Play level", RP_ICON_PLAY, RP_BUTTON_PRIMARY, .tip = tip.text};
    view->wants_level |= rp_ui_button(view->ui, rp_toolbar_place(&bar, is_puzzle ? 156 : 140), button);
}

static void show_panels(RpView *view, const RpPlay *play) {
    RpWorkshopView *shop = view->state;
    RpRect screen = view->list->screen;
    RpRect room = {RP_EDGE, RP_CORNER_BAR, screen.width - 2 * RP_EDGE,
                   screen.height - RP_CORNER_BAR - RP_WORKSHOP_FLOOR};
    RpRect palette = rp_cut_left(&room, RP_PALETTE_WIDTH, RP_EDGE), open = room;
    RpRect side = rp_cut_right(&room, RP_INSPECTOR_WIDTH, RP_EDGE);
    bool inspects = rp_editor_inspects(&shop->editor, play);
    /* The inspector goes under the instruments, so that they stay put as the selection comes and goes. */
    if (view->dock.width > 0) {
        rp_cut_top(&side, view->dock.y + view->dock.height - side.y, RP_EDGE);
        if (!view->paused) side.height += RP_WORKSHOP_FLOOR - RP_HINT_BAR - RP_EDGE; /* the timeline is folded */
        room.width = rp_min(room.width, view->dock.x - RP_EDGE - room.x);
    }
    if (inspects || view->dock.width > 0) open.width = room.width;
    RpRect notes = room;
    show_toolbar(view, play, &notes);
    rp_editor_palette(&shop->editor, play, palette, true);
    rp_editor_inspector(&shop->editor, play, side);
    notes.width = rp_min(notes.width, NOTE_WIDTH);
    if (!shop->editor.shows_script) {
        rp_editor_options(&shop->editor, &notes);
        rp_workshop_notes(view, play, &notes);
        if (rp_world_has_sliders(play->world)) rp_show_sliders(view, play, notes, NULL);
    }
    rp_workshop_mark_offscreen(view, play, open);
    rp_editor_flyout(&shop->editor, play, palette.y + palette.height);
    rp_show_library(view, play, palette.y + palette.height);
}

static RpBodyId first_that_can_move(const RpPhysics *physics, const RpBodyIds *bodies) {
    for (int i = 0; i < bodies->count; i++)
        if (rp_body(physics, bodies->items[i])->spec.type != RP_STATIC) return bodies->items[i];
    return (RpBodyId){0};
}

static void overlay(RpView *view, const RpPlay *play) {
    RpWorkshopView *shop = view->state;
    const RpSelection *selection = rp_selection(play);
    rp_storage_update(view, play);
    rp_workshop_heed_reset(view, play);
    view->subject = first_that_can_move(play->world->physics, &selection->bodies);
    view->subject_joint = selection->joints.count ? selection->joints.items[0] : (RpJointId){0};
    view->drag_pans = shop->editor.drag.type == RP_DRAG_PAN;
    view->holds_clock = shop->dialog || rp_editor_holds_clock(&shop->editor);

    rp_editor_draw_marks(&shop->editor, play);
    show_panels(view, play);
    rp_workshop_show_dialog(view, play);
    rp_editor_menu(&shop->editor, play, view->list->screen.height - RP_WORKSHOP_FLOOR);
    rp_editor_search(&shop->editor, play);
    view->has_dialog = shop->dialog || shop->editor.popup.type;
    give_hints(view, play);
}

static const RpProperty recorded[] = {
    {"starter_title", RP_ONE(TEXT, RpWorkshop, starter_title)},
    {"starter_hint", RP_ONE(TEXT, RpWorkshop, starter_hint)},
    {"has_lesson", RP_ONE(INT, RpWorkshop, has_lesson), RP_RANGE(NULL, 0, 1)},
};

const RpScene rp_workshop_scene = {
    .name = "workshop",
    .title = "Workshop",
    .about = "Build cars, machines and levels, then slice them or blow them up",
    .accent = 0x2bb3a3,
    .options = {"option", sizeof(Options), .properties = RP_PROPERTIES(options)},
    .common = {[RP_ACTION_PRIMARY] = "Use the tool",
               [RP_ACTION_LEFT] = "Drive left",
               [RP_ACTION_RIGHT] = "Drive right",
               [RP_ACTION_UP] = "Lift, thrust",
               [RP_ACTION_DOWN] = "Lower"},
    .right_click = "Menu",
    .action_at = action_at,
    .action_count = RP_WORKSHOP_ACTIONS,
    .works_machines = true,
    .spare_keys = RP_COMMON_ACTIONS + RP_HOLD_SPARE_1,
    .commands = rp_edit_names,
    .undoes = true,
    .state_size = sizeof(RpWorkshop),
    .state_table = {state_fields, RP_COUNT(state_fields)},
    .recorded = RP_PROPERTIES(recorded),
    .list_selected = rp_list_selected,
    .select = rp_select_listed,
    .start = start,
    .apply = apply,
    .before_step = rp_edits_before_step,
    .after_step = rp_edits_after_step,
    .goal = rp_world_goal,
    .report = report,
    .demo = demo,
    .view_size = sizeof(RpWorkshopView),
    .open = open_view,
    .keep_work = rp_storage_keep_work,
    .close = close_view,
    .input = input,
    .intercept = intercept,
    .hear = hear,
    .resume = rp_editor_resume,
    .jump = jump,
    .watch = watch,
    .draw = rp_workshop_draw,
    .overlay = overlay,
};
