/* How the planet is being looked at. */
#pragma once

#include "render/text.h"
#include "scenes/planet/rules.h"

#define RP_NIGHT_PLATE RP_RGBA(0x140f30, 190)
#define RP_MAX_SHELLS 12
#define RP_FINALE_LASTS (12 * RP_STEPS_PER_SECOND)

/* A firework on its way up, in the frame of the sky. */
typedef struct RpShell {
    RpPoint burst;
    float radius;
    int steps_left;
} RpShell;

typedef struct RpPlanetView {
    RpPoint eye; /* the ground that the camera is over */
    float lead;  /* m by which it looks ahead of him */
    int32_t lit; /* beacons that have been celebrated */
    RpShell shells[RP_MAX_SHELLS];
    unsigned launched;
    RpRandom random;
} RpPlanetView;

void rp_planet_open(RpView *view, const RpPlay *play);
void rp_planet_watch(RpView *view, const RpPlay *play);
void rp_planet_draw(RpView *view, const RpPlay *play);
void rp_planet_overlay(RpView *view, const RpPlay *play);

static inline RpTextStyle rp_night_style(float size, RpColor color, RpAlign align) {
    return (RpTextStyle){
        .size = size, .color = color, .weight = RP_BOLD, .align = align, .shadow = RP_RGBA(0x0b0820, 160)};
}

static inline bool rp_planet_is_in_finale(const RpPlanet *planet) {
    return planet->outcome == RP_WON && planet->over_for < RP_FINALE_LASTS;
}

static inline RpCommand rp_planet_new_land(const RpPlay *play) {
    return rp_command_restart(RP_PLANET_LAND, (int)rp_play_option(play, RP_PLANET_LAND) % RP_MAX_LAND + 1);
}
