#include "app/time/ghost.h"

#include "app/time/replay.h"
#include "base/os/clock.h"
#include "base/os/folder.h"
#include "render/world/brush.h"

#define FOLDER "ghosts"
#define OPACITY 0.4f
#define FRAME_SECONDS 0.004 /* for catching up, beyond the next */
#define LEAST_STEPS 12

static bool is_under_way(const RpPlay *play) {
    return play->scene->stands_still ? !rp_play_stands_still(play) : !play->scene->goal(play).is_waiting;
}

static int32_t steps_under_way(const RpGhost *ghost, const RpPlay *play) {
    return play->starts == ghost->starts && play->step && play->step <= ghost->progress.count
               ? ghost->progress.items[play->step - 1]
               : 0;
}

static void close_replay(RpGhost *ghost) {
    rp_session_close(ghost->replay);
    ghost->replay = NULL;
    ghost->steps = 0;
}

void rp_ghost_free(RpGhost *ghost) {
    close_replay(ghost);
    rp_array_free(&ghost->path);
    rp_array_free(&ghost->progress);
}

/* A run through another world is no guide, and the next to end takes its place. */
static bool is_same_game(const RpPlay *a, const RpPlay *b) {
    if (a->scene != b->scene) return false;
    for (int i = 0; a->scene->is_seeded && i < a->scene->options.properties.count; i++)
        if (rp_play_option(a, i) != rp_play_option(b, i)) return false;
    return !a->scene->is_seeded || a->setup.seed == b->setup.seed;
}

static void give_up(RpGhost *ghost, RpView *view, const RpError *error) {
    ghost->exists = false;
    rp_view_tell(view, true, "Your ghost cannot be shown. %.900s", error->message);
}

/* After each start. The file's last moment says how good it is. */
static void look_for_file(RpGhost *ghost, RpSession *session) {
    const RpPlay *play = &session->play;
    if (ghost->starts == play->starts) return;
    close_replay(ghost);
    rp_bytes_cut(&ghost->path, 0);
    *ghost = (RpGhost){ghost->path, play->starts, .progress = ghost->progress};
    ghost->progress.count = 0;
    RpGoal goal = rp_goal_for_records(play);
    if (!goal.level || !session->view.folder) return;
    rp_bytes_add_format(&ghost->path, "%s" FOLDER "/%s.%s" RP_REPLAY_EXTENSION, session->view.folder, goal.pack,
                        goal.level);
    if (!rp_file_exists(ghost->path.items)) return;
    RpError error;
    int32_t length;
    RpSession *end = rp_replay_preview(ghost->path.items, &length, &error);
    if (!end) give_up(ghost, &session->view, &error);
    ghost->exists = end && length > 0 && is_same_game(&end->play, play);
    if (ghost->exists) ghost->value = play->scene->goal(&end->play).value;
    rp_session_close(end);
}

/* From the last restart on. It starts with that restart, which carries the pointer over. */
static void copy_last_run(RpHistory *run, RpHistory *history) {
    const RpCommand *commands = history->commands.items;
    int first = history->commands.count;
    while (first && commands[first - 1].type != RP_COMMAND_RESTART) first--;
    int32_t from = first ? commands[first - 1].step : 0;
    int pointed = first;
    while (pointed && commands[pointed - 1].type != RP_COMMAND_POINT) pointed--;
    if (pointed) rp_history_log(run, rp_command_point(commands[pointed - 1].point));
    if (first) rp_history_log(run, rp_command_restart(RP_NONE, 0));
    for (int i = first; i < history->commands.count; i++) {
        RpCommand command = commands[i];
        command.step -= from;
        rp_commands_add(&run->commands, command);
    }
    run->end = history->end - from;

    /* The record has a snapshot at each restart, so nothing need be simulated again. */
    RpSegment segment = {0};
    for (int32_t step = from, end = rp_recording_gap_start(&history->recording, from); step < end; step++) {
        rp_recording_frames(&history->recording, step, step + 1, &segment.frames);
        rp_array_push(&segment.ends, segment.frames.count);
    }
    run->recording.bytes = (size_t)segment.frames.count;
    if (segment.ends.count) rp_array_push(&run->recording.segments, segment);
}

static bool save_run(const RpGhost *ghost, RpSession *session, RpError *error) {
    const RpPlay *play = &session->play;
    RpHistory run = {.scene = play->scene, .checks.off = true};
    rp_setup_copy(&run.setup, &play->setup);
    if (play->scene->rerun) {
        play->scene->rerun(play, &run.commands);
        run.end = steps_under_way(ghost, play);
    } else {
        copy_last_run(&run, &session->history);
    }
    run.head = (RpHead){run.end, run.commands.count};
    RpBytes folder = {0};
    rp_bytes_add_format(&folder, "%s" FOLDER, session->view.folder);
    bool saved = rp_folder_make(folder.items, error) && rp_replay_save_history(&run, play, ghost->path.items, error);
    rp_array_free(&folder);
    rp_history_free(&run);
    return saved;
}

static bool has_ended_as_best(const RpGhost *ghost, const RpSession *session) {
    RpGoal goal = session->play.scene->goal(&session->play);
    bool counts = goal.outcome == RP_WON || (goal.outcome == RP_LOST && goal.counts_unwon);
    if (!counts || goal.is_settling || goal.value <= 0 || rp_view_assist(&session->view)) return false;
    return ghost->value == 0 || (goal.ranking == RP_BY_SCORE ? goal.value > ghost->value : goal.value < ghost->value);
}

void rp_ghost_watch(RpGhost *ghost, RpSession *session) {
    const RpPlay *play = &session->play;
    look_for_file(ghost, session);
    if (!ghost->path.count || !play->step) return;
    RpInts *progress = &ghost->progress;
    progress->count = rp_min_int(progress->count, play->step - 1);
    bool runs = is_under_way(play);
    while (progress->count < play->step) {
        int32_t before = progress->count && !rp_play_stands_still(play) ? progress->items[progress->count - 1] : 0;
        rp_array_push(progress, before + runs);
    }
    if (!has_ended_as_best(ghost, session)) return;
    RpError error;
    ghost->value = play->scene->goal(play).value;
    if (save_run(ghost, session, &error))
        ghost->exists = true;
    else
        rp_view_tell(&session->view, true, "Your ghost is not being saved. %.900s", error.message);
    close_replay(ghost);
}

/* It runs on through its own waiting, so that it is ready when the player is. */
static bool is_behind(const RpGhost *ghost, int32_t steps) {
    return rp_session_is_replaying(ghost->replay) && ghost->steps < rp_max_int(steps, 1);
}

void rp_ghost_follow(RpGhost *ghost, RpSession *session, RpWorkers *workers) {
    look_for_file(ghost, session);
    const RpPlay *play = &session->play;
    if (!ghost->exists || play->scene->goal(play).outcome != RP_PLAYING) return;
    int32_t steps = steps_under_way(ghost, play);
    if (ghost->steps > rp_max_int(steps, 1)) close_replay(ghost);
    RpError error;
    if (!ghost->replay) ghost->replay = rp_replay_open(ghost->path.items, RP_VIEW_HEADLESS, NULL, &error);
    if (ghost->replay && ghost->replay->play.scene != play->scene) {
        close_replay(ghost);
        rp_fail(&error, "%s: is of another scene", ghost->path.items);
    }
    if (!ghost->replay) {
        give_up(ghost, &session->view, &error);
        return;
    }
    RpHistory *history = &ghost->replay->history;
    double until = rp_clock_seconds() + FRAME_SECONDS;
    for (int taken = 0; is_behind(ghost, steps) && (taken < LEAST_STEPS || rp_clock_seconds() < until); taken++) {
        rp_history_catch_up(history, &ghost->replay->play, &history->head);
        if (history->head.now == history->end) break;
        rp_history_step(history, &ghost->replay->play, &history->head, &history->recording, workers);
        ghost->steps += is_under_way(&ghost->replay->play);
    }
}

const RpPlay *rp_ghost_play(const RpGhost *ghost, const RpSession *session) {
    bool is_level = ghost->replay && ghost->steps && ghost->steps == steps_under_way(ghost, &session->play);
    return is_level && rp_session_is_replaying(ghost->replay) ? &ghost->replay->play : NULL;
}

void rp_ghost_draw(const RpGhost *ghost, RpSession *session) {
    const RpPlay *play = rp_ghost_play(ghost, session);
    RpView *view = &session->view;
    if (!play || !is_under_way(&session->play)) return;
    view->list->opacity = OPACITY;
    if (play->scene->draw_ghost) {
        play->scene->draw_ghost(view, play);
    } else if (!play->scene->has_depth) {
        RpBrush brush = rp_brush(view->list, view->camera, play->world, view->blend);
        rp_paint_parts(&brush, RP_PART_RAGDOLL, rp_ragdoll_art.front);
        rp_paint_parts(&brush, RP_PART_SPACEMAN, rp_spaceman_art.front);
        rp_paint_parts(&brush, RP_PART_SHIP, rp_ship_art.front);
    }
    view->list->opacity = 1;
}
