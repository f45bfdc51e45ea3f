#include "scenes/letters/levels.h"

#include "base/trig.h"

#include <stdio.h>

static const RpLettersLevel levels[RP_LETTERS_LEVELS] = {
    {"Two of a kind",
     "Hold a magnet, and lead its letters to the inkwell of the same letter.",
     {15, 24, 45},
     1.7f,
     .loyalty = 0.9f},
    {"Three's a crowd",
     "Drag on bare paper to draw a fence. For three seconds, no letter can cross it.",
     {27, 42, 75},
     1.9f,
     .loyalty = 1},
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
     .hazards = {{{-5.4, 2.2}, .radius = 1.0f},
                 {{5.3, 2.3}, .radius = 1.05f},
                 {{-5.2, -2.4}, .radius = 0.9f},
                 {{5.6, -2.1}, .radius = 0.95f},
                 {{0, 3.3}, .radius = 0.6f},
                 {{0.3, -3.3}, .radius = 0.7f}}},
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
     .hazards = {{{-6.3, 1.2}, .radius = 0.85f},
                 {{-4.2, 3.5}, .radius = 0.65f},
                 {{6.3, -1.1}, .radius = 0.85f},
                 {{4.2, -3.5}, .radius = 0.65f},
                 {{5, 2.6}, .radius = 1.0f},
                 {{-5, -2.6}, .radius = 1.0f}}},
    {"The swarm",
     "Two thousand letters. Pour them in, then hunt down the stragglers.",
     {90, 135, 240},
     2.1f,
     1,
     .gusts = 0.4f},
    {"Lost marbles",
     "Marbles scatter whatever you have gathered. Slip between them.",
     {70, 108, 185},
     2.3f,
     1.2f,
     .hazards = {{{-5.6, 0}, 0.62f, .roll = {0, 3}, .rate = 0.7f},
                 {{5.6, 0}, 0.62f, .roll = {0, -3}, .rate = 0.62f},
                 {{0, 3.5}, 0.5f, .roll = {3.9f, 0}, .rate = 0.52f},
                 {{0, -3.5}, 0.5f, .roll = {-3.9f, 0}, .rate = 0.57f}}},
    {"Turnstiles",
     "Go round the way the rulers turn, and they sweep your letters home.",
     {68, 105, 180},
     2.3f,
     1.2f,
     .hazards = {{{-5.3, 0}, 0.24f, .length = 5, .rate = 0.55f}, {{5.3, 0}, 0.24f, .length = 5, .rate = -0.55f}}},
    {"Musical chairs",
     "Once you start, so do the inkwells. Head for where they will be.",
     {46, 72, 125},
     2.5f,
     1.5f,
     .drift = 1.5f},
    {"Final draft",
     "Everything on the desk, and more letters than ever.",
     {68, 105, 180},
     2.3f,
     1.2f,
     0.4f,
     .hazards = {{{0, 0}, 0.24f, .length = 5, .rate = 0.5f},
                 {{-5.6, 0}, 0.55f, .roll = {0, 2.4f}, .rate = 0.8f},
                 {{5.6, 0}, 0.55f, .roll = {0, -2.4f}, .rate = 0.7f}},
     .drift = 0.8f},
};

const RpLettersLevel *rp_letters_level(int level) { return &levels[level - 1]; }

RpMedal rp_letters_medal(int level, double seconds) {
    RpMedal medal = RP_GOLD;
    while (medal < RP_NO_MEDAL && seconds > levels[level - 1].medal_seconds[medal]) medal++;
    return medal;
}

RpPoint rp_hazard_place(const RpHazard *hazard, double seconds) {
    return rp_moved(hazard->center, rp_scale(hazard->roll, (float)rp_sin(hazard->rate * seconds)));
}

/* A ruler starts upright, clear of most of the letters. */
double rp_hazard_angle(const RpHazard *hazard, double seconds) {
    return hazard->length > 0 ? RP_PI / 2 + hazard->rate * seconds : 0;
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
