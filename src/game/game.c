#include "game/game.h"

#include "base/memory.h"
#include "base/os/file.h"
#include "draw/ease.h"
#include "draw/raster.h"
#include "draw/shapes.h"
#include "draw/theme.h"
#include "draw/ui.h"
#include "game/picker.h"
#include "game/progress_file.h"
#include "game/stage.h"
#include "game/time/replay.h"

#include <stdio.h>

#define LONGEST_FRAME 0.25 /* seconds; a longer one was a stall, and not time to make up */
#define FADE_SECONDS 0.22f
#define IDLE_SECONDS 2.0 /* of no input, by when whatever was easing has arrived */

struct RpGame {
    const RpHost *host;
    RpWorkers *workers;
    RpUi *ui;
    uint64_t seed;
    char folder[RP_MAX_SETUP_PATH]; /* empty if there is none */
    RpProgress progress;
    const char *record; /* may be NULL */

    RpPicker picker;
    RpStage stage; /* has no session on the picker */

    RpFrameRequests requests;
    RpBytes title;
    bool wants_screenshot;
    float since_change; /* of screen, in seconds */
    double since_input;
};

/* Also on standard error, where it can be read at leisure and copied. */
static void complain(RpGame *game, const char *message) {
    rp_ui_toast(game->ui, RP_TOAST_ERROR, "%s", message);
    fprintf(stderr, "%s\n", message);
}

static void sync_progress(RpGame *game) {
    RpError notice;
    if (game->folder[0] && !rp_progress_sync(&game->progress, game->folder, &notice)) complain(game, notice.message);
}

/* NULL for the picker. */
static void show(RpGame *game, RpSession *session) {
    RpError error;
    if (!rp_game_save_record(game, &error)) complain(game, error.message);
    rp_session_close(game->stage.session);
    game->stage = (RpStage){.session = session};
    game->since_change = 0;
    rp_bytes_cut(&game->title, 0);
    rp_bytes_add_text(&game->title, "Rumpus");
    if (!session) return;
    const RpPlay *play = &session->play;
    rp_bytes_add_format(&game->title, " - %s",
                        play->setup.file[0] ? rp_setup_file_name(&play->setup) : play->scene->title);
}

static void open_or_tell(RpGame *game, const RpScene *scene, const char *file) {
    RpSetup setup;
    RpError error;
    bool named = rp_setup_for_file(&setup, scene, file, &error);
    setup.seed = game->seed;
    if (!named || !rp_game_open(game, scene, &setup, &error)) complain(game, error.message);
}

static void obey(RpGame *game, RpShortcutId shortcut) {
    if (game->stage.session && rp_stage_obey(&game->stage, shortcut)) return;
    if (shortcut == RP_SHORTCUT_BACK && game->stage.session) show(game, NULL);
    if (shortcut == RP_SHORTCUT_FULL_SCREEN) game->requests.toggle_full_screen = !game->requests.toggle_full_screen;
    if (shortcut == RP_SHORTCUT_SCREENSHOT) game->wants_screenshot = true;
    if (shortcut == RP_SHORTCUT_QUIT) game->requests.quit = true;
}

static void save_screenshot(RpGame *game, const RpDrawList *list) {
    RpBytes path = {0};
    for (int number = 1; number == 1 || rp_file_exists(path.items); number++) {
        rp_bytes_cut(&path, 0);
        rp_bytes_add_format(&path, "%sscreenshot-%03d.png", game->folder, number);
    }
    RpImage image = rp_raster_frame(list, game->workers);
    RpError error;
    if (game->host->save_png(image, path.items, &error))
        rp_ui_toast(game->ui, RP_TOAST_NOTE, "Saved %s", path.items);
    else
        complain(game, error.message);
    free(image.pixels);
    rp_array_free(&path);
}

static void stage_frame(RpGame *game, RpDrawList *list, double seconds) {
    RpSession *session = game->stage.session;
    rp_stage_advance(&game->stage, game->workers, list->screen, seconds);
    RpShortcutId shortcut = rp_stage_draw(&game->stage, list, game->ui);
    if (session->has_fault) complain(game, session->fault.message);
    session->has_fault = false;
    RpError notice;
    if (rp_checks_take_news(&session->history.checks, &notice)) complain(game, notice.message);
    obey(game, shortcut);
}

static void picker_frame(RpGame *game, RpDrawList *list, double seconds) {
    RpPick pick = rp_picker_frame(&game->picker, list, game->ui, seconds);
    if (pick.scene) open_or_tell(game, pick.scene, "");
    if (pick.quit) obey(game, RP_SHORTCUT_QUIT);
}

RpGame *rp_game_create(const RpHost *host, int threads, uint64_t seed) {
    RpGame *game = rp_allocate(1, sizeof *game);
    game->host = host;
    game->workers = rp_workers_create(threads);
    game->ui = rp_ui_create();
    game->seed = seed;
    if (!host->data_folder(game->folder, sizeof game->folder)) {
        game->folder[0] = '\0';
        complain(game, "There is no folder for your data, so progress is not being saved.");
    }
    sync_progress(game);
    show(game, NULL);
    return game;
}

void rp_game_destroy(RpGame *game) {
    if (rp_progress_has_unsaved(&game->progress)) sync_progress(game);
    rp_session_close(game->stage.session);
    rp_picker_free(&game->picker);
    rp_array_free(&game->progress);
    rp_array_free(&game->title);
    rp_ui_destroy(game->ui);
    rp_workers_destroy(game->workers);
    free(game);
}

void rp_game_record(RpGame *game, const char *path) { game->record = path; }

bool rp_game_save_record(RpGame *game, RpError *error) {
    return !game->record || !game->stage.session || rp_replay_save(game->stage.session, game->record, error);
}

bool rp_game_open(RpGame *game, const RpScene *scene, const RpSetup *setup, RpError *error) {
    bool is_replay = !setup->content && rp_is_replay(setup->file);
    RpSession *session = is_replay ? rp_replay_open(setup->file, RP_VIEW_WINDOW, &game->progress, error)
                                   : rp_session_open(scene, setup, RP_VIEW_WINDOW, &game->progress, error);
    if (session) show(game, session);
    return session;
}

void rp_game_input(RpGame *game, const RpInput *input) {
    game->since_input = 0;
    /* A release always goes on, or a drag that ended over a widget would never end. */
    bool is_release = input->type == RP_INPUT_KEY_UP || input->type == RP_INPUT_BUTTON_UP;
    if (rp_ui_input(game->ui, input) && !is_release) return;
    if (input->type == RP_INPUT_QUIT)
        obey(game, RP_SHORTCUT_QUIT);
    else if (input->type == RP_INPUT_DROP)
        open_or_tell(game, rp_scene_for_file(input->text), input->text);
    else
        obey(game, game->stage.session ? rp_stage_input(&game->stage, input) : rp_shortcut_for(input));
}

RpFrameRequests rp_game_frame(RpGame *game, RpDrawList *list, double seconds) {
    seconds = fmin(seconds, LONGEST_FRAME);
    game->since_input += seconds;
    game->since_change += (float)seconds;
    float veil = 1 - rp_ease_out(game->since_change / FADE_SECONDS);

    rp_ui_begin(game->ui, list, (float)seconds);
    if (game->stage.session)
        stage_frame(game, list, seconds);
    else
        picker_frame(game, list, seconds);
    if (veil > 0) rp_draw_rect(list, list->screen, rp_fade(RP_NIGHT, veil));
    if (game->wants_screenshot) save_screenshot(game, list);
    game->wants_screenshot = false;
    if (rp_progress_has_unsaved(&game->progress)) sync_progress(game);
    rp_ui_end(game->ui);

    RpFrameRequests requests = game->requests;
    requests.title = game->title.items;
    requests.idle = game->stage.session && game->stage.session->view.paused && game->since_input > IDLE_SECONDS &&
                    !game->stage.bindings.arrows;
    game->requests = (RpFrameRequests){0};
    return requests;
}

const RpSession *rp_game_session(const RpGame *game) { return game->stage.session; }
