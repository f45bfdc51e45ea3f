#include "app/game.h"

#include "app/daily/daily.h"
#include "app/game_state.h"
#include "app/screens/hud.h"
#include "app/soundtrack.h"
#include "base/memory.h"
#include "render/ease.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/table.h"
#include "scenes/workshop/workshop.h"
#include "ui/file_browser.h"

#define LONGEST_FRAME 0.25 /* seconds; a longer one was a stall, and not time to make up */
#define FADE_SECONDS 0.22f
/* Of stillness: by the first, whatever was easing has arrived, and by the second, every flourish is over. */
#define IDLE_SECONDS 1.0
#define SLEEP_SECONDS 3.0

static void stage_frame(RpGame *game, RpDrawList *list, double seconds) {
    RpSession *session = game->stage.session;
    game->stage.covered = game->menu.open;
    game->stage.shows_ghost = game->profile.settings.ghost;
    rp_stage_advance(&game->stage, game->workers, list->screen, seconds);
    RpShortcutId shortcut = rp_stage_draw(&game->stage, list, game->ui);
    rp_game_show_notice(game);
    RpError notice;
    if (rp_checks_take_news(&session->history.checks, &notice)) rp_show_error(game->ui, notice.message);
    if (game->record && !rp_replay_keep_up(&game->record_writer, session, game->record, &notice))
        rp_show_error(game->ui, notice.message);
    if (game->stage.instruments.wanted) rp_capture_measurements(&game->captures, &game->stage);
    if (session->view.wants_level) shortcut = RP_SHORTCUT_WORKSHOP;
    if (session->view.wants_replay) shortcut = RP_SHORTCUT_SAVE_REPLAY;
    if (session->view.wants_gif) shortcut = RP_SHORTCUT_SAVE_GIF;
    session->view.wants_level = session->view.wants_replay = session->view.wants_gif = false;
    rp_game_obey(game, shortcut);
}

static bool picker_rests(const RpGame *game) { return game->menu.open || game->replays.open || game->is_unfocused; }

static void open_suggestion(RpGame *game, RpPick pick) {
    RpSetup setup = {.seed = game->seed};
    const RpScene *scene = pick.wants_daily ? rp_daily_setup(game->picker.today, &setup) : pick.scene;
    if (!pick.wants_daily) rp_setup_give(&setup, 0, pick.level);
    RpError error;
    if (!rp_game_open(game, scene, &setup, &error)) rp_show_error(game->ui, error.message);
    rp_setup_free(&setup);
}

static void picker_frame(RpGame *game, RpDrawList *list, double seconds) {
    if (game->is_new && game->profile.folder[0] && rp_workshop_has_unsaved(game->profile.folder))
        rp_ui_toast(game->ui, RP_TOAST_NOTE, "Unsaved work is waiting in the Workshop.");
    game->picker.on_pad = game->pads.in_use;
    game->picker.progress = &game->profile.progress;
    game->picker.has_folder = game->profile.folder[0];
    if (!game->replays.open) rp_replay_list_free(&game->replays);
    RpPick pick = rp_picker_frame(&game->picker, &game->keys, list, game->ui, picker_rests(game) ? 0 : seconds);
    if (pick.wants_replays) rp_replay_list_open(&game->replays, &game->profile);
    const char *replay =
        game->replays.open ? rp_replay_list_draw(&game->replays, &game->profile, &game->keys, list) : NULL;
    if (replay) rp_game_open_or_tell(game, rp_scene_for_file(replay), replay);
    if (pick.level || pick.wants_daily)
        open_suggestion(game, pick);
    else if (pick.scene)
        rp_game_open_or_tell(game, pick.scene, "");
    rp_game_obey(game, pick.shortcut);
}

RpGame *rp_game_create(const RpHost *host, int threads, uint64_t seed) {
    RpGame *game = rp_allocate(1, sizeof *game);
    game->host = host;
    game->workers = rp_workers_create(threads);
    game->ui = rp_ui_create();
    rp_ui_set_clipboard(game->ui, (RpClipboard){host->copy, host->paste});
    rp_set_file_chooser(game->ui, host->choose_file);
    game->mixer = rp_mixer_create();
    rp_task_display_open(&game->tasks);
    game->seed = seed;
    game->is_new = true;
    game->screen = (RpRect){0, 0, RP_USUAL_WIDTH, RP_USUAL_HEIGHT};
    rp_profile_open(&game->profile, host, game->ui);
    game->captures = (RpCaptures){.profile = &game->profile};
    game->menu = (RpSettingsMenu){.settings = &game->profile.settings, .layout = &game->layout};
    rp_game_show(game, NULL);
    return game;
}

void rp_game_destroy(RpGame *game) {
    rp_captures_free(&game->captures);
    rp_stage_free(&game->stage);
    rp_stage_free(&game->parked);
    rp_stage_free(&game->left);
    rp_pads_free(&game->pads);
    rp_picker_free(&game->picker);
    rp_replay_list_free(&game->replays);
    rp_replay_writer_free(&game->record_writer);
    rp_profile_close(&game->profile);
    rp_array_free(&game->title);
    rp_array_free(&game->keys);
    rp_ui_destroy(game->ui);
    rp_task_display_close(&game->tasks);
    rp_mixer_destroy(game->mixer);
    rp_workers_destroy(game->workers);
    free(game);
}

void rp_game_start_windowed(RpGame *game) {
    game->profile.settings.full_screen = game->profile.saved.full_screen = game->profile.tried.full_screen = false;
}

void rp_game_keep_work(RpGame *game) {
    if (game->stage.session) rp_session_keep_work(game->stage.session, RP_LOSS_NONE);
}

static void apply_settings(RpGame *game, RpDrawList *list) {
    const RpPreferences *settings = &game->profile.settings;
    rp_draw_magnify(list, (float)settings->interface_scale / 100);
    list->reduces_shake = settings->reduce_shake;
    list->reduces_flashing = settings->reduce_flashing;
    rp_mixer_set_volume(game->mixer, (float)settings->volume / 100);
}

static RpFrameRequests make_requests(RpGame *game, double seconds) {
    const RpSession *session = game->stage.session;
    bool is_still = session ? !game->captures.recorder && rp_stage_is_idle(&game->stage) : picker_rests(game);
    game->still_for = is_still ? game->still_for + seconds : 0;
    bool has_chores = rp_ui_has_toasts(game->ui) || (session && session->view.has_chores);
    RpFrameRequests requests = {.quit = game->wants_to_quit,
                                .full_screen = game->profile.settings.full_screen,
                                .idle = game->still_for > IDLE_SECONDS,
                                .asleep = game->still_for > SLEEP_SECONDS && !has_chores,
                                .on_pads = rp_pads_are_only_input(&game->pads, &game->stage),
                                .title = game->title.items};
    requests.text_input = rp_ui_is_typing(game->ui, &requests.text_field);
    game->wants_to_quit = false;
    return requests;
}

RpFrameRequests rp_game_frame(RpGame *game, RpDrawList *list, double seconds) {
    rp_task_display_begin(&game->tasks);
    seconds = fmin(seconds, LONGEST_FRAME);
    game->since_change += (float)seconds;
    float veil = 1 - rp_ease_out(game->since_change / FADE_SECONDS);

    apply_settings(game, list);
    list->pad_family = game->pads.family;
    if (!game->captures.recorder) rp_pads_update(&game->pads, &game->stage, game->ui, list->screen, (float)seconds);
    rp_game_take_from_pads(game);
    rp_ui_begin(game->ui, list, (float)seconds);
    game->screen = list->screen;
    if (game->captures.recorder)
        rp_captures_gif_frame(&game->captures, &game->stage, list, game->workers);
    else if (game->stage.session)
        stage_frame(game, list, seconds);
    else
        picker_frame(game, list, seconds);
    if (game->menu.open) {
        rp_settings_menu_draw(&game->menu, list, game->ui);
        rp_game_bind_keys(game);
    }
    if (veil > 0) rp_draw_rect(list, list->screen, rp_fade(RP_NIGHT, veil));
    if (game->wants_screenshot && !game->captures.recorder) rp_capture_screenshot(&game->captures, list, game->workers);
    game->wants_screenshot = game->is_new = false;
    if (!game->menu.open || !rp_ui_is_dragging(game->ui)) rp_profile_save_changes(&game->profile);
    rp_ui_end(game->ui);
    rp_pads_draw(&game->pads, &game->stage, game->ui, list);
    rp_sound_frame(game->mixer, &game->stage, game->ui, game->captures.recorder);
    rp_task_display_end(&game->tasks);
    return make_requests(game, seconds);
}

void rp_game_show_tasks_by(RpGame *game, void (*show)(void *window), void *window) {
    game->tasks.show = show, game->tasks.window = window;
}

void rp_game_cancel_task(RpGame *game) { rp_task_display_cancel(&game->tasks); }

void rp_game_draw_task(RpGame *game, RpDrawList *list) {
    apply_settings(game, list);
    rp_task_display_draw(&game->tasks, list);
}

RpMixer *rp_game_mixer(const RpGame *game) { return game->mixer; }
