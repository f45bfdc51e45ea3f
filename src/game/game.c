#include "game/game.h"

#include "base/memory.h"
#include "draw/ease.h"
#include "draw/shapes.h"
#include "draw/theme.h"
#include "formats/world_file.h"
#include "game/gamepad/pads.h"
#include "game/keepsakes.h"
#include "game/picker.h"
#include "game/settings/menu.h"
#include "game/soundtrack.h"
#include "game/time/replay.h"
#include "scenes/workshop/workshop.h"

#include <stdio.h>

#define LONGEST_FRAME 0.25 /* seconds; a longer one was a stall, and not time to make up */
#define FADE_SECONDS 0.22f
/* Of stillness: by the first, whatever was easing has arrived, and by the second, every flourish is over. */
#define IDLE_SECONDS 1.0
#define SLEEP_SECONDS 3.0

struct RpGame {
    const RpHost *host;
    RpWorkers *workers;
    RpUi *ui;
    RpMixer *mixer;
    uint64_t seed;
    RpHome home;
    RpKeepsakes keepsakes;
    RpLayout layout;
    RpKeys keys;        /* outside any scene */
    const char *record; /* may be NULL */

    RpPads pads;
    RpPicker picker;
    RpStage stage;  /* has no session on the picker */
    RpStage parked; /* the Workshop, while its world is being played as a level */
    RpSettingsMenu menu;
    RpRect screen;

    RpBytes title;
    bool is_new; /* it has yet to show a frame */
    bool is_unfocused;
    bool wants_screenshot, wants_to_quit;
    float since_change; /* of screen, in seconds */
    double still_for;   /* with no input, and nothing moving */
};

static void bind_keys(RpGame *game) {
    const RpKeymap *keymap = &game->home.settings.keymap;
    RpSession *session = game->stage.session;
    rp_keymap_resolve(keymap, &game->layout, NULL, &game->keys);
    if (session) rp_keymap_resolve(keymap, &game->layout, session->play.scene, &session->keys);
}

static void show_stage(RpGame *game, const RpStage *stage) {
    RpError error;
    if (!rp_game_save_record(game, &error)) rp_complain(game->ui, error.message);
    rp_stage_free(&game->stage);
    game->stage = *stage;
    RpSession *session = stage->session;
    if (session && game->home.folder[0]) session->view.folder = game->home.folder;
    bind_keys(game);
    game->menu.open = false;
    game->since_change = 0;
    game->still_for = 0;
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
    bool crossed = (from_workshop ? rp_workshop_write_level : rp_world_write)(play->world, &text, &error);
    if (crossed && from_workshop) {
        rp_stage_let_go(&game->stage);
        rp_stage_free(&game->parked);
        game->parked = game->stage;
        game->stage = (RpStage){0};
    }
    if (!crossed || !rp_game_open(game, scene, &setup, &error)) {
        rp_complain(game->ui, error.message);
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
    if (!named || !rp_game_open(game, scene, &setup, &error)) rp_complain(game->ui, error.message);
}

static void open_settings(RpGame *game) {
    if (game->stage.session) rp_stage_let_go(&game->stage);
    game->stage.help = false;
    rp_settings_menu_open(&game->menu);
}

static void obey_in_scene(RpGame *game, RpShortcutId shortcut) {
    if (rp_stage_obey(&game->stage, shortcut)) return;
    if (shortcut == RP_SHORTCUT_WORKSHOP) {
        if (game->parked.session && game->stage.session->play.scene != &rp_workshop_scene)
            show(game, NULL);
        else
            cross_over(game);
    }
    if (shortcut == RP_SHORTCUT_BACK) show(game, NULL);
    if (shortcut == RP_SHORTCUT_SAVE_REPLAY) rp_keep_replay(&game->keepsakes, game->stage.session);
    if (shortcut == RP_SHORTCUT_SAVE_GIF) rp_keep_film(&game->keepsakes, &game->stage, game->screen);
}

static void obey(RpGame *game, RpShortcutId shortcut) {
    if (shortcut == RP_SHORTCUT_FULL_SCREEN) game->home.settings.full_screen ^= true;
    if (shortcut == RP_SHORTCUT_SCREENSHOT) game->wants_screenshot = true;
    if (shortcut == RP_SHORTCUT_QUIT) game->wants_to_quit = true;
    if (game->menu.open) {
        if (shortcut == RP_SHORTCUT_BACK || shortcut == RP_SHORTCUT_SETTINGS) rp_settings_menu_back(&game->menu);
    } else if (shortcut == RP_SHORTCUT_SETTINGS) {
        open_settings(game);
    } else if (game->stage.session) {
        obey_in_scene(game, shortcut);
    }
}

static void film_input(RpGame *game, const RpInput *input) {
    RpShortcutId shortcut = rp_shortcut_for(&game->keys, input);
    if (shortcut == RP_SHORTCUT_BACK) rp_film_cancel(game->keepsakes.film);
    if (shortcut == RP_SHORTCUT_QUIT) obey(game, shortcut);
}

static void stage_frame(RpGame *game, RpDrawList *list, double seconds) {
    RpSession *session = game->stage.session;
    game->stage.covered = game->menu.open;
    rp_stage_advance(&game->stage, game->workers, list->screen, seconds);
    RpShortcutId shortcut = rp_stage_draw(&game->stage, list, game->ui);
    if (session->has_fault) rp_complain(game->ui, session->fault.message);
    session->has_fault = false;
    RpError notice;
    if (rp_checks_take_news(&session->history.checks, &notice)) rp_complain(game->ui, notice.message);
    if (game->stage.instruments.wants_csv && !game->stage.instruments.behind)
        rp_keep_plot(&game->keepsakes, &game->stage);
    if (session->view.wants_level) shortcut = RP_SHORTCUT_WORKSHOP;
    session->view.wants_level = false;
    obey(game, shortcut);
}

static bool picker_rests(const RpGame *game) { return game->menu.open || game->is_unfocused; }

static void picker_frame(RpGame *game, RpDrawList *list, double seconds) {
    if (game->is_new && game->home.folder[0] && rp_workshop_has_unsaved(game->home.folder))
        rp_ui_toast(game->ui, RP_TOAST_NOTE, "Unsaved work is waiting in the Workshop.");
    game->picker.on_pad = game->pads.in_use;
    RpPick pick = rp_picker_frame(&game->picker, &game->keys, list, game->ui, picker_rests(game) ? 0 : seconds);
    if (pick.scene) open_or_tell(game, pick.scene, "");
    obey(game, pick.shortcut);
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
    rp_home_open(&game->home, host, game->ui);
    game->keepsakes = (RpKeepsakes){.host = host, .home = &game->home};
    game->menu = (RpSettingsMenu){.settings = &game->home.settings, .layout = &game->layout};
    show(game, NULL);
    return game;
}

void rp_game_destroy(RpGame *game) {
    rp_keepsakes_free(&game->keepsakes);
    rp_stage_free(&game->stage);
    rp_stage_free(&game->parked);
    rp_pads_free(&game->pads);
    rp_picker_free(&game->picker);
    rp_home_close(&game->home);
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
    RpSession *session =
        is_replay ? rp_replay_open(setup->file, RP_VIEW_WINDOW, &game->home.progress, hosted.decode_png, error)
                  : rp_session_open(scene, &hosted, RP_VIEW_WINDOW, &game->home.progress, error);
    if (session) show(game, session);
    return session;
}

void rp_game_start_windowed(RpGame *game) {
    game->home.settings.full_screen = game->home.saved.full_screen = game->home.tried.full_screen = false;
}

void rp_game_set_layout(RpGame *game, const RpLayout *layout) {
    game->layout = *layout;
    game->still_for = 0;
    bind_keys(game);
}

static bool scene_takes(RpGame *game, const RpInput *input) {
    RpStage *stage = &game->stage;
    return stage->session && !stage->help && !stage->covered && rp_session_input(stage->session, input);
}

static void take_input(RpGame *game, const RpInput *input) {
    bool loses_focus = input->type == RP_INPUT_FOCUS_LOST;
    game->still_for = 0;
    game->stage.covered = game->menu.open;
    if (rp_settings_menu_input(&game->menu, input)) return;
    /* A release always goes on, or a drag that ended over a widget would never end. */
    bool is_release = input->type == RP_INPUT_KEY_UP || input->type == RP_INPUT_BUTTON_UP || loses_focus;
    bool taken = rp_ui_input(game->ui, input);
    if (game->stage.session) game->stage.session->hands_on |= taken;
    if (taken && !is_release) return;
    if (input->type == RP_INPUT_QUIT)
        obey(game, RP_SHORTCUT_QUIT);
    else if (game->keepsakes.film && !loses_focus)
        film_input(game, input);
    else if (scene_takes(game, input))
        return;
    else if (input->type == RP_INPUT_DROP)
        open_or_tell(game, rp_scene_for_file(input->text), input->text);
    else
        obey(game, game->stage.session ? rp_stage_input(&game->stage, input) : rp_shortcut_for(&game->keys, input));
}

static void take_from_pads(RpGame *game) {
    for (int i = 0; i < game->pads.sent.count; i++) take_input(game, &game->pads.sent.items[i]);
    game->pads.sent.count = 0;
    if (rp_pads_are_held(&game->pads)) game->still_for = 0;
}

void rp_game_input(RpGame *game, const RpInput *input) {
    game->still_for = 0;
    if (input->type != RP_INPUT_RESIZE) game->is_unfocused = input->type == RP_INPUT_FOCUS_LOST;
    obey(game, rp_pads_input(&game->pads, &game->stage, game->ui, input, game->keepsakes.film));
    take_from_pads(game);
    if (input->type != RP_INPUT_PAD) take_input(game, input);
}

static void apply_settings(RpGame *game, RpDrawList *list) {
    const RpPreferences *settings = &game->home.settings;
    rp_draw_magnify(list, (float)settings->interface_scale / 100);
    list->steady = settings->reduce_shake;
    list->calm = settings->reduce_flashing;
    rp_mixer_set_volume(game->mixer, (float)settings->volume / 100);
}

static RpFrameRequests make_requests(RpGame *game, double seconds) {
    const RpSession *session = game->stage.session;
    bool is_still = session ? !game->keepsakes.film && rp_stage_is_idle(&game->stage) : picker_rests(game);
    game->still_for = is_still ? game->still_for + seconds : 0;
    bool has_chores = rp_ui_has_toasts(game->ui) || (session && session->view.has_chores);
    RpFrameRequests requests = {.quit = game->wants_to_quit,
                                .full_screen = game->home.settings.full_screen,
                                .idle = game->still_for > IDLE_SECONDS,
                                .asleep = game->still_for > SLEEP_SECONDS && !has_chores,
                                .title = game->title.items};
    game->wants_to_quit = false;
    return requests;
}

RpFrameRequests rp_game_frame(RpGame *game, RpDrawList *list, double seconds) {
    seconds = fmin(seconds, LONGEST_FRAME);
    game->since_change += (float)seconds;
    float veil = 1 - rp_ease_out(game->since_change / FADE_SECONDS);

    apply_settings(game, list);
    if (!game->keepsakes.film) rp_pads_update(&game->pads, &game->stage, game->ui, list->screen, (float)seconds);
    take_from_pads(game);
    rp_ui_begin(game->ui, list, (float)seconds);
    game->screen = list->screen;
    if (game->keepsakes.film)
        rp_keepsakes_film_frame(&game->keepsakes, &game->stage, list, game->workers);
    else if (game->stage.session)
        stage_frame(game, list, seconds);
    else
        picker_frame(game, list, seconds);
    if (game->menu.open) {
        rp_settings_menu_draw(&game->menu, list, game->ui);
        bind_keys(game);
    }
    if (veil > 0) rp_draw_rect(list, list->screen, rp_fade(RP_NIGHT, veil));
    if (game->wants_screenshot && !game->keepsakes.film) rp_keep_screenshot(&game->keepsakes, list, game->workers);
    game->wants_screenshot = game->is_new = false;
    if (!game->menu.open || !game->menu.is_sliding) rp_home_keep(&game->home);
    rp_ui_end(game->ui);
    rp_pads_draw(&game->pads, &game->stage, game->ui, list);
    rp_sound_frame(game->mixer, &game->stage, game->ui, game->keepsakes.film);
    return make_requests(game, seconds);
}

const RpSession *rp_game_session(const RpGame *game) { return game->stage.session; }

RpMixer *rp_game_mixer(const RpGame *game) { return game->mixer; }
