/* What a player might do in any scene. */
#include "soak.h"

#include <stdio.h>

static void press_widgets(Soak *soak) {
    for (int count = 1 + below(soak, 3); count > 0; count--) work_a_widget(soak, 0);
}

static void click_about(Soak *soak) { click(soak, one_in(soak, 2) ? on_something(soak) : anywhere(soak)); }

static void drag_about(Soak *soak) {
    int which = one_in(soak, 3) ? 1 + below(soak, SDL_BUTTON_X2) : SDL_BUTTON_LEFT;
    RpVec from = on_something(soak), to = anywhere(soak);
    drag(soak, which, from, to, below(soak, 6));
}

/* It is left as it is through the moves that follow. */
static void flip_a_button(Soak *soak) {
    int which = 1 + below(soak, 3);
    point(soak, on_something(soak));
    button(soak, which, one_in(soak, 2));
}

static void turn_wheel(Soak *soak) {
    point(soak, anywhere(soak));
    float notches = between(soak, -4, 4);
    push(soak, (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .preciseY = one_in(soak, 6) ? 40 * notches : notches}});
    frames(soak, 2);
}

/* Some keys repeat, some stay down, and some are labelled as on other keyboards. */
static void mash_keys(Soak *soak) {
    static const uint16_t modifiers[] = {0, 0, 0, 0, KMOD_LSHIFT, KMOD_LCTRL, KMOD_RALT, KMOD_LCTRL | KMOD_LSHIFT};
    for (int count = 1 + below(soak, 5); count > 0; count--) {
        SDL_Scancode code = (SDL_Scancode)below(soak, one_in(soak, 10) ? SDL_NUM_SCANCODES : SDL_SCANCODE_KP_PERIOD);
        soak->modifiers = ANY_OF(soak, modifiers);
        scancode(soak, code, true);
        if (one_in(soak, 6)) {
            SDL_Keysym foreign = {code, below(soak, 0x500), soak->modifiers, 0};
            push(soak, (SDL_Event){.key = {SDL_KEYDOWN, .repeat = one_in(soak, 2), .keysym = foreign}});
        }
        type_text(soak, SDL_GetScancodeName(code));
        frames(soak, below(soak, 2));
        if (!one_in(soak, 10)) scancode(soak, code, false);
    }
    soak->modifiers = 0;
}

static void use_an_action(Soak *soak) {
    if (!session_of(soak)) return;
    const RpScene *scene = session_of(soak)->play.scene;
    const char *name = rp_action(scene, RP_ACTION_LEFT + below(soak, rp_action_count(scene) - RP_ACTION_LEFT)).key;
    if (!name) return;
    key(soak, name, true);
    frames(soak, below(soak, 8));
    key(soak, name, false);
}

static void send_window_event(Soak *soak, SDL_WindowEventID what) {
    push(soak, (SDL_Event){.window = {SDL_WINDOWEVENT, .event = (Uint8)what}});
}

static void resize(Soak *soak) {
    int most = one_in(soak, 12) ? 3840 : 900, width = 1 + below(soak, most), height = 1 + below(soak, most * 9 / 16);
    SDL_SetWindowSize(soak->window.screen.window, width, height);
    soak->outcome.tallies[TALLY_RESIZES]++;
    frames(soak, 2);
    if (most > 900) SDL_SetWindowSize(soak->window.screen.window, 640, 360);
}

static void look_away(Soak *soak) {
    bool minimises = one_in(soak, 3);
    soak->unfocused = true;
    if (one_in(soak, 2)) button(soak, SDL_BUTTON_LEFT, false);
    send_window_event(soak, SDL_WINDOWEVENT_FOCUS_LOST);
    if (minimises) send_window_event(soak, SDL_WINDOWEVENT_MINIMIZED);
    soak->minimised = minimises;
    soak->outcome.tallies[TALLY_FOCUS_LOSSES]++;
    frames(soak, one_in(soak, 10) ? 40 : below(soak, 3));
    soak->minimised = soak->unfocused = false;
    if (minimises) send_window_event(soak, SDL_WINDOWEVENT_RESTORED);
    send_window_event(soak, SDL_WINDOWEVENT_FOCUS_GAINED);
}

static void rewind_time(Soak *soak) {
    key(soak, "F5", true);
    frames(soak, 1 + below(soak, 6));
    if (one_in(soak, 4)) click_about(soak);
    key(soak, "F5", false);
    frames(soak, 1);
}

static void scrub(Soak *soak) {
    tap(soak, "P");
    const Widget *timeline = widget_named(soak, "timeline");
    if (!timeline) return;
    RpRect bar = timeline->rect;
    RpVec from = {bar.x + bar.width * between(soak, 0, 1), bar.y + bar.height / 2};
    RpVec to = {bar.x + bar.width * between(soak, 0.7f, 1.05f), from.y};
    drag(soak, SDL_BUTTON_LEFT, from, to, below(soak, 3));
    tap(soak, one_in(soak, 2) ? "." : "P");
    frames(soak, below(soak, 8));
}

static void measure(Soak *soak) {
    if (soak->stage && !soak->stage->session->view.instruments.open) tap(soak, "F4");
    for (int count = below(soak, 5); count > 0; count--) {
        if (one_in(soak, 3)) click(soak, on_something(soak));
        const Widget *panel = widget_named(soak, "instruments");
        work_a_widget(soak, panel && !one_in(soak, 5) ? panel->rect.x : 0);
    }
    if (!one_in(soak, 4)) tap(soak, "F4");
}

static void use_a_shortcut(Soak *soak) {
    static const char *const keys[] = {"R", "R", "F1", "F3", "F9", "F11", "F12", "]",
                                       "]", "[", ",",  ".",  "=",  "-",   "0"};
    tap(soak, ANY_OF(soak, keys));
}

static void change_scene(Soak *soak) {
    tap(soak, one_in(soak, 2) ? "F2" : "Escape");
    if (!session_of(soak)) work_a_widget(soak, 0);
}

static void change_settings(Soak *soak) {
    tap(soak, "F6");
    for (int count = below(soak, 10); count > 0 && soak->menu && soak->menu->open; count--) {
        work_a_widget(soak, 0);
        if (one_in(soak, 2)) mash_keys(soak);
    }
}

static void wait_and_see(Soak *soak) { frames(soak, below(soak, 30)); }

void make_any_move(Soak *soak) {
    static const struct {
        int odds;
        void (*make)(Soak *soak);
        const char *name;
    } moves[] = {
#define MOVE(odds, make) {odds, make, #make}
        MOVE(30, play_with_skill), MOVE(14, press_widgets), MOVE(6, click_about),     MOVE(8, drag_about),
        MOVE(3, flip_a_button),    MOVE(4, turn_wheel),     MOVE(5, mash_keys),       MOVE(12, use_an_action),
        MOVE(2, resize),           MOVE(2, look_away),      MOVE(3, rewind_time),     MOVE(2, scrub),
        MOVE(2, measure),          MOVE(3, use_a_shortcut), MOVE(2, change_scene),    MOVE(4, drop_a_file),
        MOVE(6, wait_and_see),     MOVE(6, work_a_pad),     MOVE(1, change_settings),
    };
    int chosen = 0;
    for (int i = 0, odds = 0; i < RP_COUNT(moves); i++)
        if (below(soak, odds += moves[i].odds) < moves[i].odds) chosen = i;
    if (soak->trial.tells)
        fprintf(stderr, "frame %d, step %d, %s of weight %d: %s\n", soak->outcome.tallies[TALLY_FRAMES],
                soak->outcome.steps, session_of(soak) ? session_of(soak)->play.scene->name : "picker",
                session_of(soak) ? weight_of(session_of(soak)) : 0, moves[chosen].name);
    moves[chosen].make(soak);
}
