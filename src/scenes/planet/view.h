/* How the planet is being looked at. */
#pragma once

#include "play/level_menu.h"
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
    RpLevelMenu menu;
} RpPlanetView;

void rp_planet_open(RpView *view, const RpPlay *play);
void rp_planet_watch(RpView *view, const RpPlay *play);
void rp_planet_draw(RpView *view, const RpPlay *play);
void rp_open_land_overlay(RpView *view, const RpPlay *play);
void rp_expedition_overlay(RpView *view, const RpPlay *play);
/* Beside the grid of expeditions. */
void rp_offer_open_land(RpView *view, const RpPlay *play);
extern const RpLevelMenuStyle rp_expedition_menu_style;

/* marks.c: what the two overlays share. */
void rp_draw_flame_sign(RpDrawList *list, RpVec at, float size, bool lit);
/* A label, and a bar that starts `indent` units after it does. */
void rp_draw_night_gauge(RpDrawList *list, RpVec at, float indent, const char *label, float share, RpColor color);
/* Those of the flame and the suit, one above the other. */
void rp_draw_life_gauges(RpDrawList *list, RpVec at, const RpPlay *play);
/* The seconds so far, over the best or the par. */
void rp_draw_planet_clock(const RpView *view, RpVec at, const RpPlay *play, double par);
/* `text` may be NULL, and is as for rp_view_words. */
void rp_draw_planet_advice(const RpView *view, float y, const char *text);
/* What to say before all else, or NULL. */
const char *rp_planet_urgent_advice(const RpView *view, const RpPlay *play);
/* Where the keys are reaching, and what he would pick up. */
void rp_draw_hand_marks(const RpView *view, const RpPlay *play);

static inline RpTextStyle rp_night_style(float size, RpColor color, RpAlign align) {
    return (RpTextStyle){
        .size = size, .color = color, .weight = RP_BOLD, .align = align, .shadow = RP_RGBA(0x0b0820, 160)};
}

static inline bool rp_planet_is_in_finale(const RpPlanet *planet) {
    return planet->outcome == RP_WON && planet->over_for < RP_FINALE_LASTS;
}

/* From an expedition, it is the open land that he last left. */
static inline RpCommand rp_planet_new_land(const RpPlay *play) {
    if (rp_is_expedition(play)) return rp_command_restart(RP_PLANET_LEVEL, NAN);
    return rp_command_restart(RP_PLANET_LAND, (int)rp_play_option(play, RP_PLANET_LAND) % RP_MAX_LAND + 1);
}
