/* The game on the planet: carry fire on a stick to five beacons, without burning up. */
#pragma once

#include "parts/beacon/beacon.h"
#include "parts/spaceman/spaceman.h"
#include "parts/torch/torch.h"
#include "parts/vent/vent.h"
#include "play/scene.h"
#include "scenes/planet/terrain.h"

#define RP_BEACONS 5
#define RP_VENTS 3
#define RP_MAX_LAND 9999

/* Numbers for rp_planet_fire. */
enum {
    RP_CAMPFIRE,
    RP_FIRST_BEACON,
    RP_FIRST_VENT = RP_FIRST_BEACON + RP_BEACONS,
    RP_FIRST_STICK = RP_FIRST_VENT + RP_VENTS
};

enum { RP_PLANET_TERRAIN, RP_PLANET_LAND };
enum { RP_PLANET_SET_STRENGTH };
enum {
    RP_PLANET_JUMP = RP_COMMON_ACTIONS,
    RP_PLANET_GRAB,
    RP_PLANET_THROW,
    RP_PLANET_REACH_LEFT,
    RP_PLANET_REACH_RIGHT,
    RP_PLANET_REACH_UP,
    RP_PLANET_REACH_DOWN,
    RP_PLANET_SLUMP,
    RP_PLANET_WAVE,
    RP_PLANET_CHEER,
    RP_PLANET_STRENGTH,
    RP_PLANET_CAMERA,
    RP_PLANET_NEW_LAND,
};

typedef enum { RP_AIM_NOWHERE, RP_AIM_BY_POINTER, RP_AIM_BY_KEYS } RpAimSource;

RP_STATE_BEGIN
typedef struct RpPlanet {
    RpTerrain terrain;
    RpPoint pointer; /* as it was a step ago */
    RpVec reach;     /* from the shoulder to the goal that the keys move, with x forward */
    RpAimSource aim;
    float walked;    /* seconds since the pointer last moved, of those spent walking */
    float unsettled; /* seconds for which the camera may still be carrying the pointer along */
    RpOutcome outcome;
    int32_t clock;    /* steps since he first had fire on a stick, until the game is over */
    int32_t over_for; /* steps since then */
    int32_t lit;      /* beacons */
    bool roaming;     /* the arrows move the camera, not him */
    bool leaps;       /* a jump was pressed since the last step, however briefly */
    uint8_t unused[6];
    float strength; /* his, for the knob */
} RpPlanet;
RP_STATE_END

/* setup.c */
bool rp_planet_start(RpPlay *play, RpError *error);
/* rules.c */
void rp_planet_after_step(RpPlay *play);
/* controls.c */
void rp_planet_apply(RpPlay *play, const RpCommand *command);
void rp_planet_before_step(RpPlay *play);
/* Plays the game with a player's controls. */
void rp_planet_bot(const RpPlay *play, RpCommands *commands);

static inline RpSpaceman *rp_planet_player(const RpPlay *play) { return rp_part(play->world, RP_PART_SPACEMAN, 0); }
static inline RpVent *rp_planet_vent(const RpPlay *play, int index) {
    return rp_part(play->world, RP_PART_VENT, index);
}
/* NULL past the last stick. */
static inline RpFire *rp_planet_fire(const RpPlay *play, int number) {
    if (number >= RP_FIRST_STICK) return rp_part(play->world, RP_PART_FIRE, 1 + number - RP_FIRST_STICK);
    if (number >= RP_FIRST_VENT) return rp_part(play->world, RP_PART_VENT, number - RP_FIRST_VENT);
    return number == RP_CAMPFIRE ? rp_part(play->world, RP_PART_FIRE, 0)
                                 : rp_part(play->world, RP_PART_BEACON, number - RP_FIRST_BEACON);
}
static inline RpPoint rp_planet_place(const RpPlay *play) {
    return rp_spaceman_joint(play->world, rp_planet_player(play), RP_LEFT_THIGH);
}
static inline double rp_planet_seconds(const RpPlanet *planet) { return (double)planet->clock / RP_STEPS_PER_SECOND; }
/* The fire, lit or not, of the stick in his hand. NULL if he holds none. */
RpFire *rp_planet_torch(const RpPlay *play);
/* Where he should go next: to a stick, to a flame, or to a beacon. */
RpPoint rp_planet_destination(const RpPlay *play);
/* Times count only on the planet's own land. */
RpGoal rp_planet_goal(const RpPlay *play);
/* What he would pick up now, if anything. */
RpBodyId rp_planet_pickup(const RpPlay *play);
