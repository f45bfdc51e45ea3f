/* Who gets each piece of input: Settings, the widgets, a running machine, the scene, and last the shortcuts. */
#include "app/game_state.h"
#include "scenes/table.h"

static void open_settings(RpGame *game) {
    if (game->stage.session) rp_stage_let_go(&game->stage);
    game->stage.help = false;
    rp_settings_menu_open(&game->menu);
}

static bool warns_of_loss(RpSession *session) {
    return session && !rp_session_offer_to_keep_work(session, RP_LOSS_LEAVE);
}

static void quit(RpGame *game) {
    /* The GIF recorder holds on to the stage. */
    if (!game->captures.recorder && warns_of_loss(game->parked.session))
        rp_game_show(game, NULL);
    else if (warns_of_loss(game->stage.session))
        game->menu.open = false;
    else
        game->wants_to_quit = true;
}

static void open_dropped(RpGame *game, const char *path) {
    if (!warns_of_loss(game->stage.session)) rp_game_open_or_tell(game, rp_scene_for_file(path), path);
}

static void switch_ghost(RpGame *game) {
    bool is_on = game->profile.settings.ghost ^= true;
    rp_ui_toast(game->ui, RP_TOAST_NOTE, "%s",
                !is_on ? "The ghost is off."
                : game->stage.ghost.exists
                    ? "The ghost of your best run is on."
                    : "The ghost is on. Finish a level, and your best run will play beside you.");
}

static void obey_in_scene(RpGame *game, RpShortcutId shortcut) {
    if (rp_stage_obey(&game->stage, shortcut)) return;
    if (shortcut == RP_SHORTCUT_GHOST) switch_ghost(game);
    if (shortcut == RP_SHORTCUT_WORKSHOP) rp_game_cross_over(game);
    if (shortcut == RP_SHORTCUT_BACK && !warns_of_loss(game->stage.session)) rp_game_show(game, NULL);
    if (shortcut == RP_SHORTCUT_SAVE_REPLAY) rp_capture_replay(&game->captures, game->stage.session);
    if (shortcut == RP_SHORTCUT_SAVE_GIF) rp_capture_gif(&game->captures, &game->stage, game->screen);
}

void rp_game_obey(RpGame *game, RpShortcutId shortcut) {
    if (shortcut == RP_SHORTCUT_FULL_SCREEN) game->profile.settings.full_screen ^= true;
    if (shortcut == RP_SHORTCUT_SCREENSHOT) game->wants_screenshot = true;
    if (shortcut == RP_SHORTCUT_QUIT) quit(game);
    if (game->menu.open) {
        if (shortcut == RP_SHORTCUT_BACK || shortcut == RP_SHORTCUT_SETTINGS) rp_settings_menu_back(&game->menu);
    } else if (shortcut == RP_SHORTCUT_SETTINGS) {
        open_settings(game);
    } else if (game->stage.session) {
        obey_in_scene(game, shortcut);
    } else if (shortcut == RP_SHORTCUT_BACK) {
        game->replays.open = false;
    }
}

static void recorder_input(RpGame *game, const RpInput *input) {
    RpShortcutId shortcut = rp_shortcut_for(&game->keys, input);
    if (shortcut == RP_SHORTCUT_BACK) rp_gif_recorder_cancel(game->captures.recorder);
    if (shortcut == RP_SHORTCUT_QUIT) rp_game_obey(game, shortcut);
}

void rp_game_set_layout(RpGame *game, const RpLayout *layout) {
    game->layout = *layout;
    game->still_for = 0;
    rp_game_bind_keys(game);
}

static bool scene_takes(RpGame *game, const RpInput *input) {
    RpStage *stage = &game->stage;
    if (!stage->session || stage->help || stage->covered) return false;
    bool runs = !stage->paused && !stage->popup && !stage->session->view.holds_clock;
    return (runs && rp_bindings_work_machine(&stage->bindings, stage->session, input)) ||
           rp_session_input(stage->session, input);
}

static void take_input(RpGame *game, const RpInput *input) {
    bool loses_focus = input->type == RP_INPUT_FOCUS_LOST;
    game->still_for = 0;
    game->stage.covered = game->menu.open;
    /* A menu would take the click that plays on, and nothing is missed behind one. */
    if (input->type == RP_INPUT_FOCUS_GAINED && game->stage.away && rp_ui_has_menu(game->ui))
        game->stage.paused = false;
    if (rp_settings_menu_input(&game->menu, input)) return;
    /* A release always goes on, or a drag that ended over a widget would never end. */
    bool is_release = input->type == RP_INPUT_KEY_UP || input->type == RP_INPUT_BUTTON_UP || loses_focus;
    bool taken = rp_ui_input(game->ui, input);
    if (game->stage.session) game->stage.session->hands_on |= taken;
    if (taken && !is_release) return;
    if (input->type == RP_INPUT_QUIT)
        rp_game_obey(game, RP_SHORTCUT_QUIT);
    else if (game->captures.recorder && !loses_focus)
        recorder_input(game, input);
    else if (scene_takes(game, input))
        return;
    else if (input->type == RP_INPUT_DROP)
        open_dropped(game, input->text);
    else
        rp_game_obey(game,
                     game->stage.session ? rp_stage_input(&game->stage, input) : rp_shortcut_for(&game->keys, input));
}

void rp_game_take_from_pads(RpGame *game) {
    for (int i = 0; i < game->pads.sent.count; i++) take_input(game, &game->pads.sent.items[i]);
    game->pads.sent.count = 0;
    if (rp_pads_are_held(&game->pads)) game->still_for = 0;
}

/* With no window manager, a press may be the only sign that the player is back. A pointer that passes is none. */
static void follow_focus(RpGame *game, RpInputType type) {
    if (type == RP_INPUT_FOCUS_LOST) game->is_unfocused = true;
    if (type == RP_INPUT_FOCUS_GAINED || type == RP_INPUT_KEY_DOWN || type == RP_INPUT_BUTTON_DOWN)
        game->is_unfocused = false;
}

void rp_game_input(RpGame *game, const RpInput *input) {
    rp_task_display_begin(&game->tasks);
    game->still_for = 0;
    follow_focus(game, input->type);
    bool covered = game->captures.recorder || game->menu.open || game->replays.open;
    rp_game_obey(game, rp_pads_input(&game->pads, &game->stage, game->ui, input, covered));
    rp_game_take_from_pads(game);
    if (input->type != RP_INPUT_PAD) take_input(game, input);
}

bool rp_game_task_input(RpGame *game, const RpInput *input) {
    if (rp_shortcut_for(&game->keys, input) != RP_SHORTCUT_BACK) return rp_task_display_input(&game->tasks, input);
    rp_task_display_cancel(&game->tasks);
    return true;
}
