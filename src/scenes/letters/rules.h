/* The Letters game: its flocks, magnets and corners are parts of its world. Here are the player's hand, the ink and the
 * clock. */
#pragma once

#include "parts/corner/corner.h"
#include "parts/flock/flock.h"
#include "parts/magnet/magnet.h"
#include "play/scene.h"

#define RP_PAPER_WIDTH 18.0f
#define RP_PAPER_HEIGHT 10.0f
/* All that is meant to be in sight. */
#define RP_LETTERS_BOX ((RpBox){{-11.3, -6.9}, {11.3, 6.25}})
#define RP_ERASER_PLACE ((RpPoint){-10.3, -4.2})
#define RP_ERASING_SECONDS 10

enum { RP_LETTERS_LEVEL, RP_LETTERS_FILE };

enum {
    RP_LETTERS_MAGNET = RP_COMMON_ACTIONS, /* of a; the other letters' follow */
    RP_LETTERS_PENCIL = RP_LETTERS_MAGNET + RP_LETTER_KINDS,
    RP_LETTERS_BINS,
    RP_LETTERS_CHOOSE,
    RP_LETTERS_ERASE,
};

/* What the hand holds, where it is not the letter of a magnet. */
enum { RP_HOLDS_NOTHING = -1, RP_HOLDS_PENCIL = RP_LETTER_KINDS };

RP_STATE_BEGIN
typedef struct RpLetters {
    RpPoint hand;
    RpVec grip;  /* from the hand to the magnet in it */
    RpVec glide; /* the velocity that the keys have given it */
    int32_t holds;
    int32_t holder; /* the action whose release lets go */
    RpPackLevel level;
    int32_t clock; /* steps from the player's first move to the win, and those of the fines */
    int32_t fines; /* in steps */
    int32_t erasures;
    float ink_used;  /* m, since the page was last rubbed out */
    int32_t smudges; /* lines that marbles have rubbed out */
    int32_t total[RP_LETTER_KINDS], left[RP_LETTER_KINDS];
    bool started, won;
    bool by_keys;   /* the hand was last moved by them, and not by the pointer */
    bool was_shown; /* the first level has drawn its lines for the player */
    uint8_t unused[4];
} RpLetters;
RP_STATE_END

bool rp_letters_start(RpPlay *play, RpError *error);
void rp_letters_apply(RpPlay *play, const RpCommand *command);
void rp_letters_before_step(RpPlay *play);
void rp_letters_after_step(RpPlay *play);

/* The first, whose wind moves the paper. */
RpFlock *rp_letters_flock(const RpPlay *play);
/* How many of a letter a magnet can still fetch. */
int rp_letters_small_count(const RpPlay *play, int letter);
/* For a flock of capitals that waits at home: the straight way from its home to its inkwell. */
bool rp_letters_way_out(const RpPlay *play, const RpFlock *flock, RpPoint way[2]);
/* In metres; infinite where a line fades. */
float rp_letters_ink_left(const RpPlay *play);
static inline bool rp_letters_is_on_eraser(RpPoint point) { return rp_distance(point, RP_ERASER_PLACE) < 0.8f; }
/* NULL for a letter that the level lacks. */
RpMagnet *rp_letters_magnet(const RpPlay *play, int letter);
const RpCorner *rp_letters_corner(const RpPlay *play, int letter);
/* The letter of the magnet that a press here would take, or RP_HOLDS_NOTHING. */
int rp_letters_magnet_at(const RpPlay *play, RpPoint point, float fingertip);
RpGoal rp_letters_goal(const RpPlay *play);

/* Adds what a player with a mouse might do before this step. */
void rp_letters_bot(const RpPlay *play, RpCommands *commands);
