#include "solutions.h"

#define NEARBY_TRIES 60
#define SEARCHES 6
#define TRIES_A_TURN 80

/* Each earns three stars, and was picked for doing so with an unsteady hand too. */
static const Plan plans[] = {
    {{{25, 0.84f, true}}},
    {{{21, 0.89f, false}}},
    {{{38, 1, true}}},
    {{{10, 1, false}}},
    {{{23, 0.86f, true}, {60, 0.84f, true}}},
    {{{38.1f, 0.93f, false}, {61.7f, 1, true}}},
    {{{0, 1, true}}},
    {{{41, 0.56f, true}}},
    {{{38.8f, 0.63f, true}, {14.2f, 1, false}}},
    {{{33.4f, 1, false}, {33.3f, 0.98f, false}}},
    {{{20.6f, 1, false}}},
    {{{24.8f, 1, true}, {19.5f, 1, true}}},
    {{{12, 0.85f, false}}},
    {{{15, 0.62f, false}}},
    {{{51, 0.78f, false}}},
};

bool can_earn(int level, int stars) {
    RpRandom random = {(uint64_t)level};
    for (int attempt = level <= RP_COUNT(plans) ? 0 : NEARBY_TRIES; attempt < NEARBY_TRIES + SEARCHES; attempt++) {
        RpPlay play = start_level(level);
        Plan plan =
            shaken(plans[rp_min_int(level, RP_COUNT(plans)) - 1], &random, 1.5f * (float)attempt / NEARBY_TRIES);
        int earned = attempt < NEARBY_TRIES ? follow_plan(&play, &plan) : play_greedily(&play, &random, TRIES_A_TURN);
        rp_play_free(&play);
        if (earned >= stars) return true;
    }
    return false;
}
