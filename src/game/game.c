#include "game/game.h"

#include "base/memory.h"
#include "base/os/file.h"
#include "draw/ease.h"
#include "draw/raster.h"
#include "draw/shapes.h"
#include "draw/theme.h"
#include "draw/ui.h"
#include "formats/world_file.h"
#include "game/gamepad/pads.h"
#include "game/picker.h"
#include "game/progress_file.h"
#include "game/soundtrack.h"
#include "game/stage.h"
#include "game/time/film.h"
#include "game/time/replay.h"
#include "scenes/workshop/workshop.h"

#include <stdio.h>

#define LONGEST_FRAME 0.25 /* seconds; a longer one was a stall, and not time to make up */
#define FADE_SECONDS 0.22f
#define IDLE_SECONDS 2.0 /* of no input, by when whatever was easing has arrived */

struct RpGame {
    const RpHost *host;
    RpWorkers *workers;
    RpUi *ui;
    RpMixer *mixer;
    uint64_t seed;
    char folder[RP_MAX_SETUP_PATH]; /* empty if there is none */
    RpProgress progress;
    const char *record; /* may be NULL */

    RpPads pads;
    RpPicker picker;
    RpStage stage;  /* has no session on the picker */
    RpStage parked; /* the Workshop, while its world is being played as a level */
    RpFilm *film;   /* while a GIF is being made */
    RpRect screen;
    RpBytes keepsake; /* the path of the picture, replay or table that is being saved */

    RpFrameRequests requests;
    RpBytes title;
    bool is_new; /* it has yet to show a frame */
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

static const char *name_keepsake(RpGame *game, const char *stem, const char *extension) {
    for (int number = 1; number == 1 || rp_file_exists(game->keepsake.items); number++) {
        rp_bytes_cut(&game->keepsake, 0);
        rp_bytes_add_format(&game->keepsake, "%s%s-%03d%s", game->folder, stem, number, extension);
    }
    return game->keepsake.items;
}

static void tell_of_keepsake(RpGame *game, bool saved, const RpError *error) {
    if (saved)
        rp_ui_toast(game->ui, RP_TOAST_NOTE, "Saved %s", game->keepsake.items);
    else
        complain(game, error->message);
}

static void save_replay(RpGame *game) {
    const RpSession *session = game->stage.session;
    RpError error;
    const char *path = name_keepsake(game, session->play.scene->name, RP_REPLAY_EXTENSION);
    tell_of_keepsake(game, rp_replay_save(session, path, &error), &error);
}

static void save_plot(RpGame *game) {
    RpInstruments *instruments = &game->stage.instruments;
    RpBytes csv = {0};
    RpError error;
    rp_series_csv(&instruments->series, rp_recent_span(game->stage.session, instruments->seconds), &csv);
    tell_of_keepsake(game, rp_file_write(name_keepsake(game, "plot", ".csv"), csv.items, (size_t)csv.count, &error),
                     &error);
    rp_array_free(&csv);
    instruments->wants_csv = false;
}

static void start_film(RpGame *game) {
    RpError error;
    const char *path = name_keepsake(game, game->stage.session->play.scene->name, ".gif");
    game->stage.help = false;
    game->film = rp_film_start(&game->stage, game->host->font, game->screen, path, &error);
    if (!game->film) complain(game, error.message);
}

static void end_film(RpGame *game) {
    if (!game->film) return;
    RpError error;
    bool cancelled = rp_film_is_cancelled(game->film), saved = rp_film_finish(game->film, &error);
    game->film = NULL;
    if (!cancelled) tell_of_keepsake(game, saved, &error);
}

static void show_stage(RpGame *game, const RpStage *stage) {
    RpError error;
    if (!rp_game_save_record(game, &error)) complain(game, error.message);
    rp_stage_free(&game->stage);
    game->stage = *stage;
    RpSession *session = stage->session;
    if (session && game->folder[0]) session->view.folder = game->folder;
    game->since_change = 0;
    rp_bytes_cut(&game->title, 0);
    rp_bytes_add_text(&game->title, "Rumpus");
    if (!session) return;
    const RpPlay *play = &session->play;
    rp_bytes_add_format(&game->title, " - %s",
                        play->setup.file[0] ? rp_setup_file_name(&play->setup) : play->scene->title);
}

/* NULL goes back: to the Workshop if it is waiting, or else to the picker. */
static void show(RpGame *game, RpSession *session) {
    if (session) session->view.clipboard = (RpClipboard){game->host->copy, game->host->paste};
    show_stage(game, session ? &(RpStage){.session = session, .stops_at_end = rp_session_is_replaying(session)}
                             : &game->parked);
    if (!session) game->parked = (RpStage){0};
}

/* Takes the present moment into the Workshop, or from there into the Launcher and back. */
static void cross_over(RpGame *game) {
    const RpPlay *play = &game->stage.session->play;
    bool from_workshop = play->scene == &rp_workshop_scene;
    const RpScene *scene = from_workshop ? rp_scene_for_world(play->world) : &rp_workshop_scene;
    int things = rp_body_count(play->world->physics);
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++) things += rp_part_count(play->world, kind);
    if (scene == rp_scene_for_files() || !things) {
        rp_ui_toast(game->ui, RP_TOAST_NOTE,
                    from_workshop ? "A level needs a sling and a target."
                                  : "Nothing here can be taken to the Workshop.");
        return;
    }
    RpSetup setup = rp_setup_default(scene);
    RpBytes text = {0};
    RpError error;
    setup.seed = game->seed;
    setup.content = &text;
    snprintf(setup.file, sizeof setup.file, "%s", from_workshop ? "Your level" : "Workshop");
    RpCamera camera = game->stage.session->framing.camera;
    bool crossed = rp_world_write(play->world, &text, &error);
    if (crossed && from_workshop) {
        rp_stage_let_go(&game->stage);
        rp_stage_free(&game->parked);
        game->parked = game->stage;
        game->stage = (RpStage){0};
    }
    if (!crossed || !rp_game_open(game, scene, &setup, &error)) {
        complain(game, error.message);
        if (!game->stage.session) show(game, NULL);
    } else if (!from_workshop) {
        game->stage.paused = true;
        rp_workshop_look_at(&game->stage.session->view, rp_camera_sight(&camera));
    }
    rp_array_free(&text);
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
    if (shortcut == RP_SHORTCUT_WORKSHOP && game->stage.session) {
        if (game->parked.session && game->stage.session->play.scene != &rp_workshop_scene)
            show(game, NULL);
        else
            cross_over(game);
    }
    if (shortcut == RP_SHORTCUT_BACK && game->stage.session) show(game, NULL);
    if (shortcut == RP_SHORTCUT_SAVE_REPLAY && game->stage.session) save_replay(game);
    if (shortcut == RP_SHORTCUT_SAVE_GIF && game->stage.session) start_film(game);
    if (shortcut == RP_SHORTCUT_FULL_SCREEN) game->requests.toggle_full_screen = !game->requests.toggle_full_screen;
    if (shortcut == RP_SHORTCUT_SCREENSHOT) game->wants_screenshot = true;
    if (shortcut == RP_SHORTCUT_QUIT) game->requests.quit = true;
}

static void save_screenshot(RpGame *game, const RpDrawList *list) {
    RpImage image = rp_raster_frame(list, game->workers);
    RpError error;
    tell_of_keepsake(game, game->host->save_png(image, name_keepsake(game, "screenshot", ".png"), &error), &error);
    free(image.pixels);
}

static void film_frame(RpGame *game, RpDrawList *list) {
    bool goes_on = rp_film_advance(game->film, game->workers, list->screen);
    rp_stage_draw_world(&game->stage, list);
    rp_film_draw(game->film, list, game->ui);
    if (!goes_on) end_film(game);
}

static void film_input(RpGame *game, const RpInput *input) {
    RpShortcutId shortcut = input->type == RP_INPUT_QUIT ? RP_SHORTCUT_QUIT : rp_shortcut_for(input);
    if (shortcut == RP_SHORTCUT_BACK) rp_film_cancel(game->film);
    if (shortcut == RP_SHORTCUT_QUIT) obey(game, shortcut);
}

static void stage_frame(RpGame *game, RpDrawList *list, double seconds) {
    RpSession *session = game->stage.session;
    rp_stage_advance(&game->stage, game->workers, list->screen, seconds);
    RpShortcutId shortcut = rp_stage_draw(&game->stage, list, game->ui);
    if (session->has_fault) complain(game, session->fault.message);
    session->has_fault = false;
    RpError notice;
    if (rp_checks_take_news(&session->history.checks, &notice)) complain(game, notice.message);
    if (game->stage.instruments.wants_csv && !game->stage.instruments.behind) save_plot(game);
    if (session->view.wants_level) shortcut = RP_SHORTCUT_WORKSHOP;
    session->view.wants_level = false;
    obey(game, shortcut);
}

static void picker_frame(RpGame *game, RpDrawList *list, double seconds) {
    if (game->is_new && game->folder[0] && rp_workshop_has_unsaved(game->folder))
        rp_ui_toast(game->ui, RP_TOAST_NOTE, "Unsaved work is waiting in the Workshop.");
    game->picker.on_pad = game->pads.in_use;
    RpPick pick = rp_picker_frame(&game->picker, list, game->ui, seconds);
    if (pick.scene) open_or_tell(game, pick.scene, "");
    if (pick.quit) obey(game, RP_SHORTCUT_QUIT);
}

RpGame *rp_game_create(const RpHost *host, int threads, uint64_t seed) {
    RpGame *game = rp_allocate(1, sizeof *game);
    game->host = host;
    game->workers = rp_workers_create(threads);
    game->ui = rp_ui_create();
    game->mixer = rp_mixer_create();
    game->seed = seed;
    game->is_new = true;
    game->screen = rp_stage_screen(0, 0);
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
    if (game->film) rp_film_cancel(game->film);
    end_film(game);
    rp_stage_free(&game->stage);
    rp_array_free(&game->keepsake);
    rp_stage_free(&game->parked);
    rp_pads_free(&game->pads);
    rp_picker_free(&game->picker);
    rp_array_free(&game->progress);
    rp_array_free(&game->title);
    rp_ui_destroy(game->ui);
    rp_mixer_destroy(game->mixer);
    rp_workers_destroy(game->workers);
    free(game);
}

void rp_game_record(RpGame *game, const char *path) { game->record = path; }

bool rp_game_save_record(RpGame *game, RpError *error) {
    return !game->record || !game->stage.session || rp_replay_save(game->stage.session, game->record, error);
}

bool rp_game_open(RpGame *game, const RpScene *scene, const RpSetup *setup, RpError *error) {
    bool is_replay = !setup->content && rp_is_replay(setup->file);
    RpSetup hosted = *setup;
    hosted.decode_png = game->host->decode_png;
    RpSession *session = is_replay
                             ? rp_replay_open(setup->file, RP_VIEW_WINDOW, &game->progress, hosted.decode_png, error)
                             : rp_session_open(scene, &hosted, RP_VIEW_WINDOW, &game->progress, error);
    if (session) show(game, session);
    return session;
}

static void take_input(RpGame *game, const RpInput *input) {
    game->since_input = 0;
    /* A release always goes on, or a drag that ended over a widget would never end. */
    bool is_release = input->type == RP_INPUT_KEY_UP || input->type == RP_INPUT_BUTTON_UP;
    bool taken = rp_ui_input(game->ui, input);
    if (game->stage.session) game->stage.session->hands_on |= taken;
    if (taken && !is_release) return;
    if (game->film)
        film_input(game, input);
    else if (input->type == RP_INPUT_QUIT)
        obey(game, RP_SHORTCUT_QUIT);
    else if (game->stage.session && !game->stage.help && rp_session_input(game->stage.session, input))
        return;
    else if (input->type == RP_INPUT_DROP)
        open_or_tell(game, rp_scene_for_file(input->text), input->text);
    else
        obey(game, game->stage.session ? rp_stage_input(&game->stage, input) : rp_shortcut_for(input));
}

static void take_from_pads(RpGame *game) {
    for (int i = 0; i < game->pads.sent.count; i++) take_input(game, &game->pads.sent.items[i]);
    game->pads.sent.count = 0;
    if (rp_pads_are_held(&game->pads)) game->since_input = 0;
}

void rp_game_input(RpGame *game, const RpInput *input) {
    game->since_input = 0;
    obey(game, rp_pads_input(&game->pads, &game->stage, game->ui, input, game->film));
    take_from_pads(game);
    if (input->type != RP_INPUT_PAD) take_input(game, input);
}

RpFrameRequests rp_game_frame(RpGame *game, RpDrawList *list, double seconds) {
    seconds = fmin(seconds, LONGEST_FRAME);
    game->since_input += seconds;
    game->since_change += (float)seconds;
    float veil = 1 - rp_ease_out(game->since_change / FADE_SECONDS);

    if (!game->film) rp_pads_update(&game->pads, &game->stage, game->ui, list->screen, (float)seconds);
    take_from_pads(game);
    rp_ui_begin(game->ui, list, (float)seconds);
    game->screen = list->screen;
    if (game->film)
        film_frame(game, list);
    else if (game->stage.session)
        stage_frame(game, list, seconds);
    else
        picker_frame(game, list, seconds);
    if (veil > 0) rp_draw_rect(list, list->screen, rp_fade(RP_NIGHT, veil));
    if (game->wants_screenshot) save_screenshot(game, list);
    game->wants_screenshot = game->is_new = false;
    if (rp_progress_has_unsaved(&game->progress)) sync_progress(game);
    rp_ui_end(game->ui);
    rp_pads_draw(&game->pads, &game->stage, game->ui, list);
    rp_sound_frame(game->mixer, &game->stage, game->ui, game->film);

    RpFrameRequests requests = game->requests;
    requests.title = game->title.items;
    requests.idle =
        game->stage.session && !game->film && rp_stage_is_idle(&game->stage) && game->since_input > IDLE_SECONDS;
    game->requests = (RpFrameRequests){0};
    return requests;
}

const RpSession *rp_game_session(const RpGame *game) { return game->stage.session; }

RpMixer *rp_game_mixer(const RpGame *game) { return game->mixer; }
