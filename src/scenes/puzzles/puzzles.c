#include "scenes/puzzles/puzzles.h"

#include "editor/recorded_selection.h"
#include "parts/zone/zone.h"
#include "scenes/puzzles/view.h"

#include <string.h>

#define LAST_HINT 4 /* the clue, and the solution in three stages */
#define TRUSS_GRID 0.25f

typedef struct Options {
    int32_t level;
} Options;

static const RpProperty options[] = {RP_LEVEL_OPTION(Options, level)};

static const RpAction actions[] = {
    {"go", "Space", .about = "Go"},
    {"hint", "I", .about = "Ask for a hint"},
    {"clear", "C", .about = "Put every piece back"},
    {"next_piece", "T", .about = "The bin's next part"},
    {"levels", "L", .about = "Choose a puzzle"},
};

static const char *const commands[] = {RP_EDIT_NAMES, [RP_PUZZLE_GO] = "go", NULL};

static const RpStateField state_fields[] = {RP_EDIT_STATE_FIELDS, RP_STATE_VALUE(RpPuzzle, build.now),
                                            RP_STATE_VALUE(RpPuzzle, now)};
static const RpStateField view_fields[] = {RP_STATE_ARRAY(RpPuzzleView, menu.pack.levels),
                                           RP_STATE_ARRAY(RpPuzzleView, trace.marks),
                                           RP_STATE_ARRAY(RpPuzzleView, kept.solution)};

/* A script can press any of the editor's actions, but only those that are of use here have keys and help. */
static RpAction action_at(int action) {
    if (action >= RP_DO_FIRST_PART) return (RpAction){.name = rp_part_kind(action - RP_DO_FIRST_PART)->schema.name};
    if (action >= RP_EDITOR_ACTIONS) return actions[action - RP_EDITOR_ACTIONS];
    RpAction own = rp_editor_action(action);
    bool is_shown = action == RP_DO_UNDO || action == RP_DO_REDO || action == RP_DO_GO_BACK || action == RP_DO_DELETE ||
                    action == RP_DO_SNAP || action == RP_DO_MIRROR || action == RP_DO_DUPLICATE ||
                    action == RP_DO_SELECT_ALL || action == RP_DO_FINISH || action == RP_TOOL_HAND;
    if (action == RP_TOOL_HAND) own.about = "Move pieces";
    return is_shown ? own : (RpAction){.name = own.name, .options = own.options};
}

static void report_bins(const RpPlay *play, const RpPieces *pieces, RpReport *out) {
    const RpWorld *level = rp_build_level(play);
    const RpBin *bin;
    rp_report_list(out, "bin");
    for (int i = 0; (bin = rp_part(level, RP_PART_BIN, i)); i++) {
        if (rp_bin_for(level, bin->tool) != bin) continue;
        rp_report_object(out, NULL);
        rp_report_text(out, "tool", rp_bin_tools[bin->tool]);
        rp_report_number(out, "count", rp_pieces_left(level, NULL, bin->tool));
        rp_report_number(out, "left", rp_pieces_left(level, pieces, bin->tool));
        rp_report_float(out, "length", rp_bin_length(bin));
        rp_report_end(out);
    }
    rp_report_end(out);
}

static void report_zones(const RpWorld *level, RpReport *out) {
    const RpBuildZone *zone;
    rp_report_list(out, "zones");
    for (int i = 0; (zone = rp_part(level, RP_PART_ZONE, i)); i++) {
        RpBox box = rp_build_zone_box(zone);
        const double sides[] = {box.low.x, box.low.y, box.high.x, box.high.y};
        rp_report_list(out, NULL);
        for (int side = 0; side < RP_COUNT(sides); side++) rp_report_float(out, NULL, (float)sides[side]);
        rp_report_end(out);
    }
    rp_report_end(out);
}

static void report(const RpPlay *play, RpReport *out) {
    const RpPuzzle *puzzle = play->state;
    RpPieces pieces;
    rp_build_pieces(play, &pieces);
    rp_goal_report(play, out);
    rp_report_number(out, "level", puzzle->now.level.number);
    rp_report_bool(out, "running", puzzle->now.run.is_on);
    rp_report_number(out, "seconds", rp_puzzle_goal(play).value);
    rp_report_number(out, "cost", puzzle->now.cost);
    rp_report_number(out, "par", play->world->level.puzzle.par);
    rp_report_number(out, "budget", play->world->level.puzzle.budget);
    rp_report_text(out, "build", rp_build_text(play));
    report_bins(play, &pieces, out);
    report_zones(rp_build_level(play), out);
}

static void add_build(RpCommands *list, const char *pieces) {
    rp_commands_add(list, (RpCommand){RP_COMMAND_DO, RP_EDIT_OPEN, .text = pieces});
}

static void rerun(const RpPlay *play, RpCommands *list) {
    if (!rp_puzzle_run(play)->is_on) return;
    add_build(list, rp_build_text(play));
    rp_commands_add(list, (RpCommand){.type = RP_COMMAND_DO, .id = RP_PUZZLE_GO});
}

/* The first of each of a few chapters, which gives little away. */
static void demo(const RpPlay *play, RpCommands *list) {
    static const int tour[] = {1, 7, 13, 25};
    enum { BUILD = 8, GO = 24, LINGER = 70 };
    const RpPuzzleRun *run = rp_puzzle_run(play);
    if (!run->is_on && play->step == BUILD)
        add_build(list, rp_world_text(play->world, play->world->level.puzzle.solution));
    if (!run->is_on && play->step == GO) rp_commands_add(list, (RpCommand){.type = RP_COMMAND_DO, .id = RP_PUZZLE_GO});
    if (run->outcome != RP_PLAYING && play->step == run->steps + LINGER)
        rp_commands_add(list, rp_command_restart(0, tour[play->starts % RP_COUNT(tour)]));
}

static void open_view(RpView *view, const RpPlay *play) {
    RpPuzzleView *display = view->state;
    const RpBin *first = rp_part(rp_build_level(play), RP_PART_BIN, 0);
    if (!display->editor.view) display->editor = rp_editor_create(view);
    display->editor.scope = &rp_build_scope;
    rp_level_menu_reset(&display->menu, &rp_puzzle_menu_style, view, play);
    if (display->level != rp_puzzle(play)->now.level.number) {
        display->level = rp_puzzle(play)->now.level.number;
        display->hints = display->shows_hint = false;
        rp_trace_clear(&display->trace);
    }
    bool has_truss = rp_sort_form(first->tool) == RP_PIECE_MEMBER;
    display->editor.snaps = has_truss && view->kind == RP_VIEW_WINDOW;
    display->editor.grid = TRUSS_GRID;
    display->is_own_run = display->kept.has_looked = false;
    display->kept.edits = view->edits;
    rp_bytes_cut(&display->kept.solution, 0);
    rp_editor_take(&display->editor, rp_sort_tool(first->tool));
    display->editor.has_used_tool = true; /* so that a kept build can be dragged at once */
    rp_puzzle_frame(view, play, view->list ? view->list->screen : (RpRect){0, 0, RP_USUAL_WIDTH, RP_USUAL_HEIGHT});
    view->take_camera = true;
}

static void close_view(RpView *view, const RpPlay *play) {
    RpPuzzleView *display = view->state;
    rp_puzzle_keep_work(view, play, RP_LOSS_LEAVE);
    rp_editor_free(&display->editor);
}

/* Each gives more away, and the one after the last puts them all away. */
static void ask_for_hint(RpPuzzleView *display, const RpWorld *level) {
    RpPieces solution;
    rp_pieces_read(&solution, rp_world_text(level, level->level.puzzle.solution), &(RpError){0});
    int last = rp_min_int(1 + solution.count, LAST_HINT);
    display->shows_hint = !display->shows_hint || display->hints < last;
    display->hints = rp_min_int(display->hints + 1, last);
}

/* The selection's handles would be in the new tool's way. */
static void take(RpView *view, int tool) {
    rp_editor_take(&((RpPuzzleView *)view->state)->editor, tool);
    if (rp_tool(tool).input != RP_INPUT_PICK) rp_view_send(view, rp_command_do(RP_EDIT_DESELECT, (RpPoint){0, 0}, 0));
}

static void take_next_sort(RpView *view, const RpPlay *play) {
    const RpWorld *level = rp_build_level(play);
    int count = rp_part_count(level, RP_PART_BIN), at = count - 1,
        sort = rp_sort_in_hand(&((RpPuzzleView *)view->state)->editor, play);
    while (at >= 0 && ((const RpBin *)rp_part(level, RP_PART_BIN, at))->tool != sort) at--;
    take(view, rp_sort_tool(((const RpBin *)rp_part(level, RP_PART_BIN, (at + 1) % count))->tool));
}

static void go(RpView *view, const RpPlay *play, bool forward) {
    if (!forward && !rp_puzzle_run(play)->is_on) return;
    rp_listener_cue(&view->listener, rp_cue(RP_CUE_PRESS));
    rp_view_send(view, (RpCommand){.type = RP_COMMAND_DO, .id = forward ? RP_PUZZLE_GO : RP_EDIT_GO_BACK});
}

static bool intercept(RpView *view, const RpPlay *play, int action) {
    RpPuzzleView *display = view->state;
    bool runs = rp_puzzle_run(play)->is_on;
    int own = action - RP_COMMON_ACTIONS;
    if (rp_level_menu_toggle(&display->menu, view, play, action)) return true;
    if (action == RP_ACTION_BACK) {
        if (runs && !display->menu.open) go(view, play, false);
        return !display->menu.open && (runs || rp_editor_intercept(&display->editor, play, action));
    }
    if (own < 0 || display->menu.open) return own >= 0;
    switch (own) {
    case RP_DO_GO: /* its key also stops, but a script means only what it says */
        if (!runs || view->kind == RP_VIEW_WINDOW) go(view, play, !runs);
        break;
    case RP_DO_GO_BACK: go(view, play, false); break;
    case RP_DO_HINT:
        go(view, play, false);
        ask_for_hint(display, rp_build_level(play));
        break;
    case RP_DO_CLEAR:
        rp_editor_send_alone(&display->editor, (RpCommand){RP_COMMAND_DO, RP_EDIT_OPEN, .text = ""});
        break;
    case RP_DO_NEXT_PIECE: take_next_sort(view, play); break;
    case RP_DO_SEARCH: break;
    case RP_DO_UNDO: /* but not into the puzzle before */
        if (rp_build_state(play)->now.changes) rp_editor_intercept(&display->editor, play, action);
        break;
    default:
        if (own >= RP_DO_FIRST_PART || own < RP_TOOL_PART)
            take(view, own < RP_TOOL_PART ? own : RP_TOOL_PART + own - RP_DO_FIRST_PART);
        else
            rp_editor_intercept(&display->editor, play, action);
        break;
    }
    return true;
}

/* Shift adds to the selection. The rest of the editor's input is for its menus, which a puzzle has not. */
static bool input(RpView *view, const RpPlay *play, const RpInput *event) {
    (void)play;
    ((RpPuzzleView *)view->state)->editor.modifiers = event->modifiers;
    return false;
}

static void hear_go(RpView *view, const RpPlay *play, bool forward) {
    RpPuzzleView *display = view->state;
    rp_particles_clear(&view->particles);
    if (forward) rp_editor_cancel_drag(&display->editor);
    view->clock_request = RP_CLOCK_PLAY;
    if (!forward) return;
    /* Undoing and rewinding are how a puzzle is solved, so they cost it no stars. */
    view->rewound = view->slowed = display->has_kept_win = false;
    display->is_own_run = true;
    rp_goal_open(view, play);
}

static void hear(RpView *view, const RpPlay *play, const RpCommand *command) {
    const RpPuzzleRun *run = rp_puzzle_run(play);
    if (command->type == RP_COMMAND_DO && (command->id == RP_PUZZLE_GO || command->id == RP_EDIT_GO_BACK))
        hear_go(view, play, command->id == RP_PUZZLE_GO);
    bool presses = command->type == RP_COMMAND_PRESS && command->id == RP_ACTION_PRIMARY;
    if (!presses || !run->is_on || view->kind != RP_VIEW_WINDOW)
        rp_editor_hear(&((RpPuzzleView *)view->state)->editor, play, command);
    else if (run->outcome != RP_WON)
        go(view, play, false);
}

static void watch(RpView *view, const RpPlay *play) {
    RpPuzzleView *display = view->state;
    const RpPuzzleRun *run = rp_puzzle_run(play);
    if (run->is_on && play->step <= run->steps + RP_STEPS_PER_SECOND / 2)
        rp_trace_follow(&display->trace, play->world, play->step);
    rp_listener_tally(&view->listener, rp_cue(RP_CUE_STAR), run->challenge.has_happened);
    for (int i = 0; i < play->world->events_reported; i++)
        if (play->world->events.items[i].type == RP_EVENT_BLAST) view->shake = 0.5f;
}

static void jump(RpView *view, const RpPlay *play) {
    (void)play;
    RpPuzzleView *display = view->state;
    rp_editor_cancel_drag(&display->editor);
    view->rewound &= !display->is_own_run;
}

static const RpProperty recorded[] = {
    {"pieces", RP_ONE(TEXT, RpPuzzle, build.now.pieces)},
    {"par_name", RP_ONE(TEXT, RpPuzzle, now.par_name)},
    {"selected", RP_ONE(INT, RpPuzzle, build.now.selected), RP_RANGE(NULL, RP_NONE, RP_MAX_PIECES)},
    {"changes", RP_COUNTER(RpPuzzle, build.now.changes)},
    {"cost", RP_FLOAT(RpPuzzle, now.cost), RP_RANGE(NULL, 0, 1e12)},
    {"running", RP_ONE(BOOL, RpPuzzle, now.run.is_on)},
    {"outcome", RP_OUTCOME(RpPuzzle, now.run.outcome)},
    {"loss", RP_NAMED(RpPuzzle, now.run.loss, "time", "rest", "stop")},
    {"steps", RP_COUNTER(RpPuzzle, now.run.steps)},
    {"calm", RP_COUNTER(RpPuzzle, now.run.calm)},
    RP_CHALLENGE_PROPERTIES(RpPuzzle, now.run.challenge),
};

const RpScene rp_puzzles_scene = {
    .name = "puzzles",
    .title = "Puzzles",
    .about = "Build a machine from a bin of parts, and press Go",
    .accent = 0x3f86e0,
    .options = {"option", sizeof(Options), .properties = RP_PROPERTIES(options)},
    .pack = RP_PUZZLE_PACK,
    .common = {[RP_ACTION_PRIMARY] = "Place a piece, or drag one"},
    .action_at = action_at,
    .action_count = RP_DO_FIRST_PART + RP_PART_KINDS,
    .commands = commands,
    .undoes = true,
    .state_size = sizeof(RpPuzzle),
    .state_table = {state_fields, RP_COUNT(state_fields)},
    .recorded = RP_PROPERTIES(recorded),
    .list_selected = rp_list_selected,
    .select = rp_select_listed,
    .start = rp_puzzle_start,
    .apply = rp_puzzle_apply,
    .stands_still = rp_puzzle_stands_still,
    .before_step = rp_puzzle_before_step,
    .after_step = rp_puzzle_after_step,
    .goal = rp_puzzle_goal,
    .report = report,
    .rerun = rerun,
    .demo = demo,
    .view_size = sizeof(RpPuzzleView),
    .view_table = {view_fields, RP_COUNT(view_fields)},
    .open = open_view,
    .close = close_view,
    .keep_work = rp_puzzle_keep_work,
    .input = input,
    .intercept = intercept,
    .hear = hear,
    .watch = watch,
    .jump = jump,
    .draw = rp_puzzle_draw,
    .draw_ghost = rp_puzzle_draw_ghost,
    .overlay = rp_puzzle_overlay,
};
