/* Going from the picker to a scene, between scenes, and back. */
#include "app/game_state.h"
#include "app/time/replay.h"
#include "formats/world_file.h"
#include "play/experiment.h"
#include "scenes/puzzles/puzzles.h"
#include "scenes/table.h"
#include "scenes/workshop/workshop.h"

#include <stdio.h>

void rp_game_bind_keys(RpGame *game) {
    const RpKeymap *keymap = &game->profile.settings.keymap;
    RpSession *session = game->stage.session;
    rp_keymap_resolve(keymap, &game->layout, NULL, &game->keys);
    if (session) rp_keymap_resolve(keymap, &game->layout, session->play.scene, &session->keys);
}

void rp_game_show_notice(RpGame *game) {
    RpView *view = game->stage.session ? &game->stage.session->view : NULL;
    if (!view || !view->notice.message[0]) return;
    rp_show_news(game->ui, view->notice_is_error, view->notice.message);
    view->notice.message[0] = '\0';
}

/* One with edits to undo waits for the player to come back to it. A puzzle has its build on disk, and would only
 * displace the Workshop. */
static void leave_stage(RpGame *game) {
    const RpSession *session = game->stage.session;
    rp_game_show_notice(game);
    if (!session || session->play.scene == &rp_puzzles_scene || !(session->view.undos || session->view.redos)) {
        rp_stage_free(&game->stage);
        return;
    }
    rp_stage_let_go(&game->stage);
    rp_stage_free(&game->left);
    game->left = game->stage;
}

static void show_stage(RpGame *game, const RpStage *stage) {
    RpError error;
    if (!rp_game_save_record(game, &error)) rp_show_error(game->ui, error.message);
    rp_replay_writer_free(&game->record_writer);
    leave_stage(game);
    game->stage = *stage;
    game->stage.host = game->host;
    RpSession *session = stage->session;
    if (session && game->profile.folder[0]) session->view.folder = game->profile.folder;
    rp_game_bind_keys(game);
    game->menu.open = game->replays.open = false;
    game->picker.knows_standings = false;
    game->since_change = 0;
    game->still_for = 0;
    rp_bytes_cut(&game->title, 0);
    rp_bytes_add_text(&game->title, "Rumpus");
    if (!session) return;
    const RpPlay *play = &session->play;
    rp_bytes_add_format(&game->title, " - %s",
                        play->setup.file[0] ? rp_setup_file_name(&play->setup) : play->scene->title);
}

void rp_game_show(RpGame *game, RpSession *session) {
    if (session) session->view.clipboard = (RpClipboard){game->host->copy, game->host->paste};
    show_stage(game, session ? &(RpStage){.session = session, .stops_at_end = rp_session_is_replaying(session)}
                             : &game->parked);
    if (!session) game->parked = (RpStage){0};
}

static bool is_lesson(const RpPlay *play) { return rp_runs_experiments(play->scene) && rp_is_lesson(play->world); }

/* A world goes to another scene as its file would, so that a replay can carry it. A failure is told. */
static bool open_world(RpGame *game, const RpScene *scene, const char *name, const RpView *view, const RpPlay *from) {
    RpSetup setup = rp_setup_default();
    RpBytes text = {0};
    RpError error;
    setup.seed = game->seed;
    setup.content = &text;
    snprintf(setup.file, sizeof setup.file, "%s", name);
    rp_task_begin(&game->tasks.task, "Opening");
    bool written = from->scene == &rp_workshop_scene  ? rp_workshop_write(from, &text, &error)
                   : from->scene == &rp_puzzles_scene ? rp_puzzle_write_level(from, &text, &error)
                   : is_lesson(from)                  ? rp_experiment_write(view, from, &text, &error)
                                                      : rp_world_write(from->world, &text, &error);
    bool opened = written && rp_game_open(game, scene, &setup, &error);
    rp_task_end(&game->tasks.task);
    if (!opened) rp_show_error(game->ui, error.message);
    rp_array_free(&text);
    return opened;
}

static void play_level(RpGame *game, const RpPlay *play) {
    const RpScene *scene = rp_scene_for_world(play->world);
    if (scene == rp_scene_for_files()) {
        rp_ui_toast(game->ui, RP_TOAST_NOTE, "A level needs a sling and a target, and a puzzle a goal and a bin.");
        return;
    }
    if (!rp_session_offer_to_keep_work(game->stage.session, RP_LOSS_NONE)) return;
    rp_stage_let_go(&game->stage);
    rp_stage_free(&game->parked);
    game->parked = game->stage;
    game->stage = (RpStage){0};
    if (!open_world(game, scene, "Your level", NULL, play)) rp_game_show(game, NULL);
}

static void take_to_workshop(RpGame *game, const RpPlay *play) {
    const RpWorld *world = play->world;
    int things = rp_body_count(world->physics);
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++) things += rp_part_count(world, kind);
    if (!things) {
        rp_ui_toast(game->ui, RP_TOAST_NOTE, "Nothing here can be taken to the Workshop.");
        return;
    }
    RpBox sight = rp_camera_sight(&game->stage.session->framing.camera);
    bool keeps_sight = !is_lesson(play) && play->scene != &rp_puzzles_scene;
    if (!open_world(game, &rp_workshop_scene, "Workshop", &game->stage.session->view, play)) return;
    game->stage.paused = true;
    if (keeps_sight) rp_workshop_look_at(&game->stage.session->view, sight);
}

void rp_game_cross_over(RpGame *game) {
    const RpPlay *play = &game->stage.session->play;
    if (play->scene == &rp_workshop_scene)
        play_level(game, play);
    else if (game->parked.session)
        rp_game_show(game, NULL);
    else
        take_to_workshop(game, play);
}

void rp_game_open_or_tell(RpGame *game, const RpScene *scene, const char *file) {
    if (!*file && game->left.session && game->left.session->play.scene == scene) {
        RpStage left = game->left;
        game->left = (RpStage){0};
        show_stage(game, &left);
        return;
    }
    RpSetup setup;
    RpError error;
    bool named = rp_setup_for_file(&setup, scene, file, &error);
    setup.seed = game->seed;
    if (!named || !rp_game_open(game, scene, &setup, &error)) rp_show_error(game->ui, error.message);
    rp_setup_free(&setup);
}

void rp_game_record(RpGame *game, const char *path) { game->record = path; }

bool rp_game_save_record(RpGame *game, RpError *error) {
    return !game->record || !game->stage.session || rp_replay_save(game->stage.session, game->record, error);
}

bool rp_game_open(RpGame *game, const RpScene *scene, const RpSetup *setup, RpError *error) {
    bool is_replay = !setup->content && rp_file_kind(setup->file) == RP_FILE_REPLAY;
    RpSetup own = *setup;
    RpProgress *progress = &game->profile.progress;
    rp_task_begin(own.task = &game->tasks.task, "Opening");
    RpSession *session = is_replay ? rp_replay_open_with(own.file, RP_VIEW_WINDOW, progress, own.task, error)
                                   : rp_session_open(scene, &own, RP_VIEW_WINDOW, progress, error);
    if (rp_task_end(own.task)) {
        rp_session_close(session);
        return rp_fail(error, RP_CANCELLED);
    }
    if (session) rp_game_show(game, session);
    return session;
}
