/* Letters on a gamepad: a button for each magnet. */
#include "scenes/letters/look.h"

static const RpPadBinding bindings[] = {{RP_PAD_A, RP_LETTERS_MAGNET},
                                        {RP_PAD_B, RP_LETTERS_MAGNET + 1},
                                        {RP_PAD_X, RP_LETTERS_MAGNET + 2},
                                        {RP_PAD_Y, RP_LETTERS_MAGNET + 3},
                                        {RP_PAD_RT, RP_LETTERS_PENCIL}};
static const int listed[] = {RP_LETTERS_CHOOSE, RP_LETTERS_BINS};

static void hint(RpView *view, const RpPlay *play) {
    const RpLetters *game = play->state;
    int last = RP_NONE;
    for (int letter = 0; letter < RP_LETTER_KINDS; letter++)
        if (game->left[letter]) last = letter;
    for (int letter = 0; letter <= last; letter++)
        if (game->left[letter]) rp_view_hint(view, RP_LETTERS_MAGNET + letter, letter == last ? "Hold a magnet" : NULL);
    rp_view_hint_pad(view, RP_PAD_LEFT_STICK, "Move");
    rp_view_hint(view, RP_LETTERS_PENCIL, "Hold to draw");
}

const RpPadLayout rp_letters_pad_layout = {
    .sticks = {[RP_LEFT_STICK] = "Move the hand"},
    .dpad = "Move the hand",
    .bindings = bindings,
    .binding_count = RP_COUNT(bindings),
    .listed = listed,
    .listed_count = RP_COUNT(listed),
    .hint = hint,
};
