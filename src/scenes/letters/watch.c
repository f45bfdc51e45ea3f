/* What each step and key means for the view: confetti, sounds and the list of levels. */
#include "parts/flock/art.h"
#include "render/world/brush.h"
#include "scenes/letters/look.h"

#include <stdio.h>

void rp_letters_open(RpView *view, const RpPlay *play) {
    RpLettersLook *look = view->state;
    const RpLetters *game = play->state;
    *look = (RpLettersLook){look->menu, .bins = look->bins};
    rp_level_menu_reset(&look->menu, &rp_letters_menu_style, view, play);
    for (int letter = 0, length = 0; letter < RP_LETTER_KINDS; letter++)
        if (game->total[letter])
            length += snprintf(look->magnet_keys + length, sizeof look->magnet_keys - (size_t)length, "%s{magnet_%c}",
                               length ? ", " : "", 'a' + letter);
    view->focus = RP_DESK;
    view->take_camera = true;
}

bool rp_letters_intercept(RpView *view, const RpPlay *play, int action) {
    RpLettersLook *look = view->state;
    if (action == RP_LETTERS_BINS) {
        look->bins = !look->bins;
        return true;
    }
    if (!rp_level_menu_toggle(&look->menu, view, play, action)) return look->menu.open && action != RP_ACTION_BACK;
    rp_view_send(view, (RpCommand){.type = RP_COMMAND_CANCEL});
    return true;
}

static void celebrate(RpView *view, RpPoint at, int letter, int count, float speed) {
    uint32_t color = rp_color_in_world(rp_letter_color(letter));
    rp_particles_burst(&view->particles, &(RpBurst){RP_PARTICLE_CONFETTI, count, at, 0.5f, .speed = speed,
                                                    .size = 0.09f, .life = 0.12f * speed, .color = color});
}

static void shower(RpView *view, const RpLetters *game) {
    for (int i = 0; i < 6 * RP_LETTER_KINDS; i++) {
        RpPoint at = {RP_PAPER_WIDTH * (rp_speckle(1, i) - 0.5f), RP_PAPER_HEIGHT * (rp_speckle(2, i) - 0.5f)};
        if (game->total[i % RP_LETTER_KINDS]) celebrate(view, at, i % RP_LETTER_KINDS, 30, 16);
    }
}

/* One that was dragged out of the window and dropped there would be lost to the mouse. */
static void keep_magnets_in_sight(RpView *view, const RpPlay *play) {
    if (((const RpLetters *)play->state)->holds != RP_HOLDS_NOTHING) return;
    view->focus = RP_DESK;
    for (int letter = 0; letter < RP_LETTER_KINDS; letter++) {
        const RpMagnet *magnet = rp_letters_magnet(play, letter);
        if (magnet && !rp_boxes_meet(RP_DESK, rp_box_around(magnet->position, 0)))
            view->focus = rp_box_union(view->focus, rp_box_around(magnet->position, 2));
    }
}

void rp_letters_watch(RpView *view, const RpPlay *play) {
    RpLettersLook *look = view->state;
    const RpLetters *game = play->state;
    for (int letter = 0; letter < RP_LETTER_KINDS; letter++) {
        bool last = !game->left[letter];
        if (game->left[letter] < look->left[letter])
            celebrate(view, rp_letters_corner(play, letter)->position, letter, last ? 90 : 3, last ? 12 : 4);
        look->left[letter] = game->left[letter];
    }
    if (game->won && !look->was_won) shower(view, game);
    look->was_won = game->won;
    look->magnet_steps += rp_letters_magnet(play, game->holds) || look->magnet_steps >= RP_ADVICE_STEPS;
    look->keyed_steps = game->by_keys ? look->keyed_steps + 1 : 0;
    keep_magnets_in_sight(view, play);
    int sorted = 0;
    for (int letter = 0; letter < RP_LETTER_KINDS; letter++) sorted += !game->left[letter];
    if (!game->won) rp_listener_tally(&view->listener, rp_cue(RP_CUE_GOAL), sorted);
}
