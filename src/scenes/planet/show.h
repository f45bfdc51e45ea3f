/* How the planet is being looked at. */
#pragma once

#include "scenes/planet/rules.h"

#define RP_MAX_SHELLS 12
#define RP_FINALE_LASTS (12 * RP_STEPS_PER_SECOND)

/* A firework on its way up, in the frame of the sky. */
typedef struct RpShell {
    RpPoint burst;
    float radius;
    int steps_left;
} RpShell;

typedef struct RpPlanetShow {
    RpPoint eye; /* the ground that the camera is over */
    float lead;  /* m by which it looks ahead of him */
    int32_t lit; /* beacons that have been celebrated */
    double best; /* seconds, before this game; 0 for none */
    RpShell shells[RP_MAX_SHELLS];
    unsigned launched;
    RpRandom random;
} RpPlanetShow;

extern const RpPadLayout rp_planet_pad_layout;

void rp_planet_open(RpView *view, const RpPlay *play);
void rp_planet_watch(RpView *view, const RpPlay *play);
void rp_planet_draw(RpView *view, const RpPlay *play);
void rp_planet_overlay(RpView *view, const RpPlay *play);
/* After each step. */
void rp_planet_let_off_fireworks(RpView *view, const RpPlay *play);
void rp_planet_draw_fireworks(RpView *view);

static inline bool rp_planet_is_in_finale(const RpPlanet *planet) {
    return planet->quest == RP_QUEST_WON && planet->over_for < RP_FINALE_LASTS;
}

/* Times count only on the planet's own land. */
static inline bool rp_planet_is_home(const RpPlay *play) {
    return !play->setup.file[0] && play->setup.values[RP_PLANET_LAND] == 0;
}
