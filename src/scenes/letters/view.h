/* How the Letters game is seen. */
#pragma once

#include "play/level_menu.h"
#include "scenes/letters/rules.h"

#define RP_TAUGHT_LEVELS 2 /* the first ones, which show the way */
#define RP_LEAST_INK 0.05f /* m */

typedef struct RpLettersView {
    RpLevelMenu menu;
    bool bins;
    bool was_won;
    int left[RP_LETTER_KINDS];
    int fines;       /* as last seen */
    int fined_steps; /* for which the clock is still red */
    bool has_held_magnet;
    int keyed_steps;                                           /* since the pointer last moved the hand */
    char magnet_keys[RP_LETTER_KINDS * sizeof ", {magnet_a}"]; /* of those that the level has, for rp_keys_words */
} RpLettersView;

extern const RpLevelMenuStyle rp_letters_menu_style;
extern const RpPadLayout rp_letters_pad_layout;

void rp_letters_open(RpView *view, const RpPlay *play);
bool rp_letters_intercept(RpView *view, const RpPlay *play, int action);
void rp_letters_watch(RpView *view, const RpPlay *play);
void rp_letters_draw(RpView *view, const RpPlay *play);
void rp_letters_draw_ghost(RpView *view, const RpPlay *ghost);
void rp_letters_overlay(RpView *view, const RpPlay *play);
