#include "scenes/letters/levels.h"

#include <stdio.h>

static const RpLettersLevel levels[RP_LETTERS_LEVELS] = {
    {"Two of a kind",
     "Hold a magnet, and lead its letters to the inkwell of the same letter.",
     {15, 24, 45},
     1.7f,
     .loyalty = 0.9f},
    {"Three's a crowd", "Drag on bare paper to draw a line. No letter can cross it.", {27, 42, 75}, 1.9f, .loyalty = 1},
    {"Alphabet soup",
     "A magnet pushes the other letters away: plough right through the flock.",
     {42, 65, 115},
     2.1f,
     .loyalty = 1},
    {"Open window",
     "Gusts come from the left and the right in turn. Sail with them.",
     {42, 65, 115},
     2.1f,
     1,
     .gusts = 0.85f},
    {"Leaky pen",
     "Letters steer round ink. Lead them through the gaps.",
     {62, 95, 165},
     2.1f,
     1,
     .blots = {{{-5.4, 2.2}, 1.0f},
               {{5.3, 2.3}, 1.05f},
               {{-5.2, -2.4}, 0.9f},
               {{5.6, -2.1}, 0.95f},
               {{0, 3.3}, 0.6f},
               {{0.3, -3.3}, 0.7f}}},
    {"Thick as thieves",
     "This flock hates to part. Get close, or cut it in two with the pencil.",
     {60, 92, 160},
     2.2f,
     .loyalty = 2.3f},
    {"Rough draft",
     "Quick letters, gusts and blots, all at once.",
     {68, 105, 180},
     2.6f,
     1.3f,
     0.55f,
     {{{-6.3, 1.2}, 0.85f},
      {{-4.2, 3.5}, 0.65f},
      {{6.3, -1.1}, 0.85f},
      {{4.2, -3.5}, 0.65f},
      {{5, 2.6}, 1.0f},
      {{-5, -2.6}, 1.0f}}},
    {"The swarm",
     "Two thousand letters. Pour them in, then hunt down the stragglers.",
     {90, 135, 240},
     2.1f,
     1,
     .gusts = 0.4f},
};

const RpLettersLevel *rp_letters_level(int level) { return &levels[level - 1]; }

RpMedal rp_letters_medal(int level, double seconds) {
    RpMedal medal = RP_GOLD;
    while (medal < RP_NO_MEDAL && seconds > levels[level - 1].medal_seconds[medal]) medal++;
    return medal;
}

typedef struct Name {
    char text[32];
} Name;

static Name record_name(int level) {
    Name name;
    snprintf(name.text, sizeof name.text, "letters.%d.seconds", level);
    return name;
}

double rp_letters_best(const RpProgress *progress, int level) {
    return rp_progress_get(progress, record_name(level).text, 0);
}

void rp_letters_keep_time(RpProgress *progress, int level, double seconds) {
    rp_progress_lower(progress, record_name(level).text, seconds);
}
