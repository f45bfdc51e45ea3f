/* What each step and key means for the view: confetti, sounds and the list of levels. */
#include "scenes/letters/view.h"
#include "parts/flock/art.h"
#include "render/world/brush.h"

#include <stdio.h>

#define FINED_STEPS 40

void rp_letters_open(RpView *view, const RpPlay *play) {
    RpLettersView *display = view->state;
    *display = (RpLettersView){display->menu, .bins = display->bins};
    rp_level_menu_reset(&display->menu, &rp_letters_menu_style, view, play);
    for (int letter = 0, length = 0; letter < RP_LETTER_KINDS; letter++)
        if (rp_letters_small_count(play, letter))
            length += snprintf(display->magnet_keys + length, sizeof display->magnet_keys - (size_t)length,
                               "%s{magnet_%c}", length ? ", " : "", 'a' + letter);
    view->focus = RP_LETTERS_BOX;
    view->take_camera = true;
}

bool rp_letters_intercept(RpView *view, const RpPlay *play, int action) {
    RpLettersView *display = view->state;
    if (action == RP_LETTERS_BINS) {
        display->bins = !display->bins;
        return true;
    }
    if (!rp_level_menu_toggle(&display->menu, view, play, action))
        return display->menu.open && action != RP_ACTION_BACK;
    rp_view_send(view, (RpCommand){.type = RP_COMMAND_CANCEL});
    return true;
}

static void celebrate(RpView *view, RpPoint at, int letter, int count, float speed) {
    uint32_t color = rp_color_in_world(rp_letter_color(letter));
    rp_particles_burst(&view->particles, &(RpBurst){RP_PARTICLE_CONFETTI, count, at, 0.5f, .speed = speed,
                                                    .size = 0.09f, .life = 0.12f * speed, .color = color});
}

static void throw_confetti(RpView *view, const RpLetters *game) {
    for (int i = 0; i < 6 * RP_LETTER_KINDS; i++) {
        RpPoint at = {RP_PAPER_WIDTH * (rp_speckle(1, i) - 0.5f), RP_PAPER_HEIGHT * (rp_speckle(2, i) - 0.5f)};
        if (game->total[i % RP_LETTER_KINDS]) celebrate(view, at, i % RP_LETTER_KINDS, 30, 16);
    }
}

/* A magnet that was dragged out of the window and dropped there would be lost to the mouse. */
static void keep_magnets_in_sight(RpView *view, const RpPlay *play) {
    if (((const RpLetters *)play->state)->holds != RP_HOLDS_NOTHING) return;
    view->focus = RP_LETTERS_BOX;
    for (int letter = 0; letter < RP_LETTER_KINDS; letter++) {
        const RpMagnet *magnet = rp_letters_magnet(play, letter);
        if (magnet && !rp_boxes_meet(RP_LETTERS_BOX, rp_box_around(magnet->position, 0)))
            view->focus = rp_box_union(view->focus, rp_box_around(magnet->position, 2));
    }
}

void rp_letters_watch(RpView *view, const RpPlay *play) {
    RpLettersView *display = view->state;
    const RpLetters *game = play->state;
    for (int letter = 0; letter < RP_LETTER_KINDS; letter++) {
        bool last = !game->left[letter];
        if (game->left[letter] < display->left[letter])
            celebrate(view, rp_letters_corner(play, letter)->position, letter, last ? 90 : 3, last ? 12 : 4);
        display->left[letter] = game->left[letter];
    }
    if (game->won && !display->was_won) throw_confetti(view, game);
    display->was_won = game->won;
    display->has_held_magnet |= rp_letters_magnet(play, game->holds) != NULL;
    display->fined_steps = game->fines > display->fines ? FINED_STEPS : rp_max_int(display->fined_steps - 1, 0);
    display->fines = game->fines;
    rp_listener_tally(&view->listener, rp_cue(RP_CUE_SWISH), game->erasures + game->smudges);
    display->keyed_steps = game->by_keys ? display->keyed_steps + 1 : 0;
    keep_magnets_in_sight(view, play);
    int sorted = 0;
    for (int letter = 0; letter < RP_LETTER_KINDS; letter++) sorted += !game->left[letter];
    if (!game->won) rp_listener_tally(&view->listener, rp_cue(RP_CUE_GOAL), sorted);
}
