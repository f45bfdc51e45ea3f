#include "app/session.h"

#include "app/input/keymap.h"
#include "base/memory.h"
#include "base/os/clock.h"
#include "play/record/follower.h"
#include "play/textures.h"
#include "render/atlas.h"
#include "scenes/table.h"

#include <string.h>

#define USUAL_FOCUS_RATE 4.0f
#define FAR_JUMP 45 /* steps, after which the particles in the air would be of another moment */

/* Only a window can rewind. */
static size_t history_budget(RpViewKind kind) { return kind == RP_VIEW_WINDOW ? RP_HISTORY_BUDGET : 0; }

/* After each start and restart. */
static void open_view(RpSession *session) {
    RpView *view = &session->view;
    session->quiet_until = 0;
    rp_particles_clear(&view->particles);
    rp_listener_forget(&view->listener);
    view->shake = view->slow_motion = 0;
    rp_goal_open(view, &session->play);
    if (session->play.scene->open) session->play.scene->open(view, &session->play);
}

/* A heap falls out over many steps, so it is told of only now and then. */
static void tell_of_lost_bodies(RpSession *session) {
    const RpWorld *world = session->play.world;
    for (int i = 0; i < world->events_reported && session->history.head.now >= session->quiet_until; i++) {
        if (world->events.items[i].type != RP_EVENT_LOST) continue;
        session->quiet_until = session->history.head.now + 10 * RP_STEPS_PER_SECOND;
        bool fell = rp_box_holds(rp_settings_bounds(rp_physics_settings(world->physics)), world->events.items[i].point);
        rp_view_tell(&session->view, false, "A body was removed at %.1f s, as it %s", (double)world->steps * RP_STEP,
                     fell ? "fell over 10 km below where anything was placed" : "went over 10,000 km from the origin");
    }
}

static void tell_of_stopped_taps(RpSession *session) {
    const RpWorld *world = session->play.world;
    for (int i = 0; i < world->events_reported && session->history.head.now >= session->quiet_until; i++) {
        if (world->events.items[i].type != RP_EVENT_TAP_STOPPED) continue;
        session->quiet_until = session->history.head.now + 10 * RP_STEPS_PER_SECOND;
        rp_view_tell(&session->view, false, "A tap stopped at %.1f s, as a world holds at most %d drops, of %d kinds",
                     (double)world->steps * RP_STEP, RP_MAX_DROPS, RP_MAX_LIQUID_KINDS);
    }
}

/* Shows the view the step that was just taken. */
static void watch(RpSession *session) {
    RpView *view = &session->view;
    double began = rp_clock_seconds();
    rp_particles_follow(&view->particles, session->play.world);
    session->step_seconds += rp_clock_seconds() - began;
    view->progress->frozen = rp_view_assist(view);
    rp_goal_watch(view, &session->play);
    if (session->play.scene->watch) session->play.scene->watch(view, &session->play);
    view->progress->frozen = false;
}

/* `starts` is as it was before the jump. */
static void show_jump(RpSession *session, int starts) {
    RpView *view = &session->view;
    int sent = view->sent.count;
    view->rewound = true;
    rp_listener_forget(&view->listener);
    if (session->play.starts != starts) open_view(session);
    if (session->play.scene->jump) session->play.scene->jump(view, &session->play);
    watch(session);
    view->shake = view->slow_motion = 0;
    rp_commands_cut(&view->sent, sent);
}

static bool keep_work(RpSession *session, RpLoss loss) {
    const RpScene *scene = session->play.scene;
    return !scene->keep_work || scene->keep_work(&session->view, &session->play, loss);
}

bool rp_session_keep_work(RpSession *session, RpLoss loss) {
    rp_task_hold(session->play.setup.task);
    bool goes_on = keep_work(session, loss);
    rp_task_release(session->play.setup.task);
    return goes_on;
}

bool rp_session_offer_to_keep_work(RpSession *session, RpLoss loss) {
    rp_task_begin(session->play.setup.task, "Autosaving");
    bool goes_on = keep_work(session, loss);
    return !rp_task_end(session->play.setup.task) && goes_on;
}

/* Input: what becomes of a command on its way to the play and the history. */

static void log_command(RpSession *session, RpCommand command) {
    if (session->view.kind != RP_VIEW_PREVIEW) rp_history_log(&session->history, command);
}

static bool same_bytes(const RpBytes *a, const RpBytes *b) {
    return a->count == b->count && !memcmp(a->items, b->items, (size_t)a->count);
}

/* The past came of other bytes and cannot be played again, so history begins anew, with a way to this very state. */
static void forget_past(RpSession *session) {
    rp_undo_free(&session->undo);
    rp_history_begin(&session->history, &session->play);
    log_command(session, rp_command_point(session->play.controls.pointer));
}

/* It reads the file afresh, so that a player can edit it and try again. */
static void restart(RpSession *session, RpCommand command) {
    RpBytes old = {0}, *content = &session->content;
    if (!session->content_is_given) {
        old = *content;
        *content = (RpBytes){0};
    }
    RpError error;
    rp_task_begin(session->play.setup.task, "Restarting");
    bool started = rp_play_apply(&session->play, command, &error);
    if (rp_task_end(session->play.setup.task)) rp_fail(&error, RP_CANCELLED);
    if (old.items && (!started || !content->items)) {
        rp_array_free(content);
        *content = old;
    } else {
        if (old.items && !same_bytes(&old, content)) forget_past(session);
        rp_array_free(&old);
    }
    session->has_failed = !started;
    if (!started) rp_view_tell(&session->view, true, "%s", error.message);
    if (!started) return;
    log_command(session, command);
    session->view.rewound = session->view.slowed = false;
    open_view(session);
}

static void apply(RpSession *session, RpCommand command) {
    rp_task_hold(session->play.setup.task);
    rp_play_apply(&session->play, command, &(RpError){0});
    rp_task_release(session->play.setup.task);
    log_command(session, command);
}

/* One that is cancelled is taken back to its mark, with all that was to follow it. */
static bool apply_edit(RpSession *session, RpCommand command) {
    int starts = session->play.starts;
    rp_task_begin(session->play.setup.task, "Editing");
    rp_play_apply(&session->play, command, &(RpError){0});
    log_command(session, command);
    rp_task_report(session->play.setup.task, "finishing", 1, 1, NULL); /* a hash and a frame are still to come */
    if (!rp_task_end(session->play.setup.task)) return true;
    rp_undo_abandon(&session->undo);
    session->view.edits = session->edits_at_mark;
    rp_commands_cut(&session->view.sent, 0);
    show_jump(session, starts);
    if (rp_play_holds_any(&session->play)) apply(session, (RpCommand){.type = RP_COMMAND_CANCEL});
    rp_view_tell(&session->view, false, RP_CANCELLED " The world is as it was.");
    return false;
}

static void follow_controls(RpSession *session, const RpCommand *command) {
    uint64_t direction = command->id >= RP_ACTION_LEFT && command->id <= RP_ACTION_DOWN ? 1u << command->id : 0;
    if (command->type == RP_COMMAND_RELEASE) session->steering[command->player] &= ~direction;
    if (command->type == RP_COMMAND_PRESS) session->steering[command->player] |= direction;
    if (command->type == RP_COMMAND_CANCEL) memset(session->steering, 0, sizeof session->steering);
    if (command->type != RP_COMMAND_POINT) return;
    session->view.has_pointer = true;
    session->pointer = command->point;
}

static void resume_steering(RpSession *session) {
    for (int player = 0; player < RP_MAX_PLAYERS; player++)
        for (int action = RP_ACTION_LEFT; action <= RP_ACTION_DOWN; action++)
            if (session->steering[player] >> action & 1)
                apply(session, (RpCommand){RP_COMMAND_PRESS, action, .player = player});
}

static void count_undos(RpSession *session) {
    session->view.undos = session->undo.done;
    session->view.redos = session->undo.steps.count - session->undo.done;
}

void rp_session_take_over(RpSession *session) {
    if (!rp_session_is_replaying(session) && !session->play.follower) return;
    if (rp_undo_rescue_future(&session->undo)) rp_session_keep_work(session, RP_LOSS_REWIND);
    count_undos(session);
    rp_history_cut(&session->history, session->history.head);
    if (session->play.follower) apply(session, (RpCommand){.type = RP_COMMAND_TAKE_OVER});
    apply(session, (RpCommand){.type = RP_COMMAND_CANCEL});
    if (session->view.has_pointer) apply(session, rp_command_point(session->pointer));
    resume_steering(session);
}

static bool undo_or_redo(RpSession *session, bool goes_back) {
    RpTask *task = session->play.setup.task;
    rp_task_begin(task, goes_back ? "Undoing" : "Redoing");
    bool moved = goes_back ? rp_undo_back(&session->undo) : rp_undo_forward(&session->undo);
    rp_task_end(task);
    return moved;
}

/* A mark, an undo or a redo. */
static void admit_to_undo(RpSession *session, RpCommand command) {
    RpUndo *undo = &session->undo;
    int starts = session->play.starts;
    rp_undo_settle(undo);
    rp_session_take_over(session);
    if (command.type == RP_COMMAND_MARK) {
        rp_undo_mark(undo, command.value);
        session->edits_at_mark = session->view.edits;
        session->view.edits += command.id == RP_MARK_WORK;
    } else if (undo_or_redo(session, command.type == RP_COMMAND_UNDO)) {
        session->view.edits++;
        show_jump(session, starts);
        if (rp_play_holds_any(&session->play)) rp_view_send(&session->view, (RpCommand){.type = RP_COMMAND_CANCEL});
    }
}

/* A script's restart lets go of all, but a player's fingers are still on the keys. */
static void admit_restart(RpSession *session, RpCommand command) {
    if (!rp_session_offer_to_keep_work(session, RP_LOSS_NONE)) return;
    rp_session_keep_work(session, RP_LOSS_RESTART);
    if (session->play.scene->undoes && !session->play.setup.demo)
        admit_to_undo(session, rp_command_mark(RP_MARK_PLAY, 0));
    restart(session, command);
    if (session->view.kind == RP_VIEW_WINDOW) resume_steering(session);
}

static void admit(RpSession *session, RpCommand command) {
    if (command.type >= RP_COMMAND_MARK) {
        admit_to_undo(session, command);
        return;
    }
    RpPlay *play = &session->play;
    bool replaying = rp_session_is_replaying(session), press = command.type == RP_COMMAND_PRESS;
    /* No file holds a negative zero, which a hash would tell from a positive one. */
    command.point = (RpPoint){command.point.x + 0.0, command.point.y + 0.0};
    command.value += 0.0;
    follow_controls(session, &command);
    bool idle =
        command.type == RP_COMMAND_POINT || command.type == RP_COMMAND_RELEASE || command.type == RP_COMMAND_CANCEL;
    if (replaying && idle) return;
    /* The view must find the pointer where the click was. A key may be the view's alone, and leave playback be. */
    if (press && command.id <= RP_ACTION_SECONDARY) rp_session_take_over(session);
    bool fresh_press = press && (replaying || !rp_play_holds(play, command.player, command.id));
    session->view.pressed_with = command.text;
    bool is_taken = fresh_press && play->scene->intercept && play->scene->intercept(&session->view, play, command.id);
    session->view.pressed_with = NULL;
    if (is_taken) return;
    rp_session_take_over(session);
    if (command.type == RP_COMMAND_RESTART) {
        admit_restart(session, command);
        return;
    }
    if (command.type != RP_COMMAND_DO || !rp_undo_can_abandon(&session->undo))
        apply(session, command);
    else if (!apply_edit(session, command))
        return;
    if (play->scene->hear) play->scene->hear(&session->view, play, &command);
}

/* A command that the view sent may make it send more, which join the end of the queue. */
static void admit_sent(RpSession *session) {
    RpCommands *sent = &session->view.sent;
    for (int i = 0; i < sent->count; i++) admit(session, sent->items[i]);
    rp_commands_cut(sent, 0);
    rp_undo_settle(&session->undo);
    count_undos(session);
}

void rp_session_enter(RpSession *session, RpCommand command) {
    admit(session, command);
    admit_sent(session);
}

void rp_session_enter_edit(RpSession *session, RpCommand command) {
    if (session->play.scene->undoes) admit(session, rp_command_mark(RP_MARK_WORK, 0));
    rp_session_enter(session, command);
}

bool rp_session_input(RpSession *session, const RpInput *input) {
    const RpScene *scene = session->play.scene;
    bool taken = scene->input && scene->input(&session->view, &session->play, input);
    admit_sent(session);
    return taken;
}

bool rp_session_back(RpSession *session) {
    const RpScene *scene = session->play.scene;
    bool taken = scene->intercept && scene->intercept(&session->view, &session->play, RP_ACTION_BACK);
    admit_sent(session);
    return taken;
}

void rp_session_resume(RpSession *session) {
    if (!session->play.scene->resume || rp_session_is_replaying(session) || session->play.follower) return;
    session->play.scene->resume(&session->view, &session->play);
    admit_sent(session);
}

/* Opening and closing. */

static bool start_play(RpPlay *play, const RpScene *scene, const RpSetup *setup, RpError *error) {
    if (!rp_play_start(play, scene, setup, error)) return false;
    const RpScene *suited = scene == rp_scene_for_files() && !setup->tape ? rp_scene_for_world(play->world) : scene;
    if (suited == scene) return true;
    rp_play_free(play);
    return rp_play_start(play, suited, setup, error);
}

RpSession *rp_session_open(const RpScene *scene, const RpSetup *setup, RpViewKind kind, RpProgress *progress,
                           RpError *error) {
    RpSession *session = rp_allocate(1, sizeof *session);
    RpSetup own = *setup;
    own.content = &session->content;
    session->content_is_given = setup->content;
    if (setup->content) rp_bytes_add(own.content, setup->content->items, (size_t)setup->content->count);
    if (!start_play(&session->play, scene, &own, error)) {
        rp_array_free(&session->content);
        free(session);
        return NULL;
    }
    rp_keys_usual(session->play.scene, &session->keys);
    session->view = (RpView){.kind = kind,
                             .keys = &session->keys,
                             .state = rp_allocate(1, session->play.scene->view_size + 1),
                             .progress = progress ? progress : &session->unkept,
                             .camera = &session->framing.camera,
                             .blend = 1,
                             .focus = rp_box_around((RpPoint){0, 0}, 5),
                             .focus_rate = USUAL_FOCUS_RATE};
    rp_particles_load_textures(&session->view.particles);
    session->undo = (RpUndo){.history = &session->history, .play = &session->play};
    rp_history_begin(&session->history, &session->play);
    session->history.budget = history_budget(kind);
    session->history.recording.budget = kind == RP_VIEW_WINDOW ? RP_RECORDING_BUDGET : 0;
    session->history.checks.off = kind == RP_VIEW_PREVIEW;
    rp_checks_visit(&session->history.checks, &session->play, 0);
    rp_task_hold(setup->task); /* a view that was half opened might store what it had as it closed */
    open_view(session);
    admit_sent(session);
    rp_task_release(setup->task);
    /* Input may come before the first frame, and needs a camera to point through. */
    session->framing.camera =
        rp_camera_fitting((RpRect){0, 0, RP_USUAL_WIDTH, RP_USUAL_HEIGHT}, session->view.focus, false);
    return session;
}

void rp_session_close(RpSession *session) {
    if (!session) return;
    rp_task_hold(session->play.setup.task);
    if (session->play.scene->close) session->play.scene->close(&session->view, &session->play);
    rp_task_release(session->play.setup.task);
    rp_undo_free(&session->undo);
    rp_state_free(session->play.scene->view_table, session->view.state);
    free(session->view.state);
    rp_particles_free(&session->view.particles);
    rp_commands_free(&session->view.sent);
    rp_array_free(&session->unkept);
    rp_array_free(&session->keys);
    rp_history_free(&session->history);
    rp_play_free(&session->play);
    rp_tape_destroy(session->tape);
    rp_array_free(&session->content);
    free(session);
}

/* Time. */

/* Applies the recorded commands that are due. What the view sends on its own account is in the history already. */
static void catch_up(RpSession *session) {
    int starts = session->play.starts;
    rp_history_catch_up(&session->history, &session->play, &session->history.head);
    if (session->play.starts != starts) open_view(session);
    rp_commands_cut(&session->view.sent, 0);
}

void rp_session_step(RpSession *session, RpWorkers *workers) {
    RpPlay *play = &session->play;
    RpHistory *history = &session->history;
    if (play->setup.demo && play->scene->demo) play->scene->demo(play, &session->view.sent);
    if (!rp_session_is_replaying(session)) admit_sent(session);
    catch_up(session);
    bool replaying = rp_session_is_replaying(session);
    rp_history_keep(history, play);

    double began = rp_clock_seconds();
    int starts = play->starts;
    bool was_following = play->follower;
    rp_history_step(history, play, &history->head, &history->recording, workers);
    session->step_seconds = rp_clock_seconds() - began;

    if (play->starts != starts) open_view(session);
    if (replaying && was_following && !play->follower)
        rp_view_tell(&session->view, true, "The record stops at step %d. The rest is simulated, and may differ.",
                     history->head.now - 1);
    history->end = rp_max_int(history->end, history->head.now);
    rp_checks_visit(&history->checks, play, history->head.now);
    if (session->view.kind == RP_VIEW_WINDOW)
        rp_listener_follow(&session->view.listener, play->world, rp_camera_sight(&session->framing.camera));
    tell_of_lost_bodies(session);
    tell_of_stopped_taps(session);
    watch(session);
    if (replaying) rp_commands_cut(&session->view.sent, 0);
    if (history->head.now == history->end && replaying) catch_up(session);
    admit_sent(session);
}

RpSpan rp_recent_span(const RpSession *session, int seconds) {
    int32_t now = session->history.head.now;
    return (RpSpan){now - rp_min_int(rp_min_int(session->play.step, now), seconds * RP_STEPS_PER_SECOND), now};
}

bool rp_session_seek(RpSession *session, int32_t step, RpWorkers *workers, double seconds) {
    RpHistory *history = &session->history;
    RpHead before = history->head;
    int starts = session->play.starts;
    double deadline = rp_clock_seconds() + seconds;
    rp_session_keep_work(session, RP_LOSS_NONE);
    bool arrived = rp_history_seek(history, &session->play, step, workers, deadline - rp_clock_seconds());
    if (abs(history->head.now - before.now) > FAR_JUMP) rp_particles_clear(&session->view.particles);
    if (history->head.now != before.now || history->head.applied != before.applied) show_jump(session, starts);
    return arrived;
}

void rp_session_play_back(RpSession *session, RpHistory *record, RpViewKind kind) {
    RpHistory *history = &session->history;
    bool touched = history->commands.count;
    record->scene = history->scene;
    rp_setup_copy(&record->setup, &history->setup);
    record->budget = history_budget(kind);
    record->recording.budget = kind == RP_VIEW_WINDOW ? RP_RECORDING_BUDGET : 0;
    session->view.kind = kind;
    rp_history_free(history);
    *history = *record;
    *record = (RpHistory){0};
    /* The view may have sent commands as it opened. The record has those that count. */
    if (touched) rp_play_free(&session->play);
    rp_history_approach(history, &session->play, &history->head, 0);
    rp_checks_visit(&history->checks, &session->play, 0);
    if (!history->end) catch_up(session);
    session->view.rewound = true;
}

/* Frames. */

void rp_session_look(RpSession *session, RpRect viewport, float seconds) {
    RpView *view = &session->view;
    view->elapsed = seconds;
    view->time += seconds;
    view->slow_motion = rp_max(0, view->slow_motion - seconds);
    rp_framing_update(&session->framing, view, viewport, seconds);
}

void rp_session_draw(RpSession *session, RpDrawList *list) {
    session->view.list = list;
    session->view.font = list->atlas->font;
    session->view.ui = NULL;
    session->view.hint_count = 0;
    session->framing.camera.shake = rp_scale(session->framing.camera.shake, rp_jitter(list, 1));
    session->play.scene->draw(&session->view, &session->play);
}

void rp_session_overlay(RpSession *session, RpUi *ui) {
    RpView *view = &session->view;
    view->ui = ui;
    view->progress->frozen = rp_view_assist(view);
    if (session->play.scene->overlay) session->play.scene->overlay(view, &session->play);
    view->progress->frozen = false;
    if (rp_session_is_replaying(session) && !session->hands_on) rp_commands_cut(&view->sent, 0);
    session->hands_on = false;
    admit_sent(session);
}
