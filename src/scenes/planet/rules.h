/* The game on the planet: carry fire on a stick to every beacon, without burning up. It is played on the open land,
 * which has five, or as an expedition, which is a level of the pack. */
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
#define RP_MAX_CARGO 24
#define RP_MAX_EXPEDITION_BEACONS 99

/* Numbers for rp_planet_fire, on the open land. */
enum {
    RP_CAMPFIRE,
    RP_FIRST_BEACON,
    RP_FIRST_VENT = RP_FIRST_BEACON + RP_BEACONS,
    RP_FIRST_STICK = RP_FIRST_VENT + RP_VENTS
};

enum { RP_PLANET_LEVEL, RP_PLANET_TERRAIN, RP_PLANET_LAND };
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
    RP_PLANET_LEVELS,
    RP_PLANET_FRIEND,
};

typedef enum { RP_AIM_NOWHERE, RP_AIM_BY_POINTER, RP_AIM_BY_KEYS } RpAimSource;

RP_STATE_BEGIN
/* A loose thing, and where it comes back to if it falls into a chasm. */
typedef struct RpCargo {
    RpPoint home;
    RpBodyId body;
    int32_t abandoned; /* steps for which it has been a cold torch, far from everyone */
    uint32_t unused;
} RpCargo;

typedef struct RpPlanet {
    RpTerrain terrain; /* of an expedition, only the hills behind it */
    RpCargo cargo[RP_MAX_CARGO];
    RpPoint pointer; /* as it was a step ago */
    RpVec reach;     /* from the shoulder to the goal that the keys move, with x forward */
    RpPackLevel level;
    RpAimSource aim;
    float walked;    /* seconds since the pointer last moved, of those spent walking */
    float unsettled; /* seconds for which the camera may still be carrying the pointer along */
    RpOutcome outcome;
    int32_t clock;    /* steps since he first had fire on a stick, or set out, until the game is over */
    int32_t over_for; /* steps since then */
    int32_t lit;      /* beacons */
    bool roaming;     /* the arrows move the camera, not him; an expedition is seen whole instead */
    bool leaps;       /* a jump was pressed since the last step, however briefly */
    bool is_expedition;
    bool has_set_out, has_crystal;
    uint8_t unused[7];
    float strength; /* his, for the knob */
} RpPlanet;
RP_STATE_END

/* setup.c */
bool rp_open_land_start(RpPlay *play, RpError *error);
/* rules.c */
void rp_planet_after_step(RpPlay *play);
/* expedition.c */
bool rp_expedition_start(RpPlay *play, RpError *error);
/* After each step: brings back what has fallen, and says whether everyone is still alive. */
bool rp_expedition_step(RpPlay *play);
RpGoal rp_expedition_goal(const RpPlay *play);
/* controls.c */
void rp_planet_apply(RpPlay *play, const RpCommand *command);
void rp_planet_before_step(RpPlay *play);
/* Plays the open land with a player's controls. */
void rp_planet_bot(const RpPlay *play, RpCommands *commands);

static inline bool rp_is_expedition(const RpPlay *play) { return ((const RpPlanet *)play->state)->is_expedition; }
/* The one who is being steered, and the other, who may be NULL. */
static inline int rp_planet_player_index(const RpPlay *play) {
    const RpSpaceman *second = rp_part(play->world, RP_PART_SPACEMAN, 1);
    return rp_is_expedition(play) && second && second->mind == RP_MIND_KEYS;
}
static inline RpSpaceman *rp_planet_player(const RpPlay *play) {
    return rp_part(play->world, RP_PART_SPACEMAN, rp_planet_player_index(play));
}
static inline RpSpaceman *rp_planet_friend(const RpPlay *play) {
    return rp_part(play->world, RP_PART_SPACEMAN, !rp_planet_player_index(play));
}
static inline RpPoint rp_hips_of(const RpPlay *play, const RpSpaceman *man) {
    return rp_spaceman_joint(play->world, man, RP_LEFT_THIGH);
}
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
static inline RpPoint rp_planet_place(const RpPlay *play) { return rp_hips_of(play, rp_planet_player(play)); }
static inline bool rp_planet_is_roaming(const RpPlanet *planet) { return planet->roaming && !planet->is_expedition; }
static inline double rp_planet_seconds(const RpPlanet *planet) { return (double)planet->clock / RP_STEPS_PER_SECOND; }
/* The fire, lit or not, of the stick in his hand. NULL if he holds none. */
RpFire *rp_planet_torch(const RpPlay *play);
/* On the open land, where he should go next: to a stick, to a flame, or to a beacon. */
RpPoint rp_planet_destination(const RpPlay *play);
/* Of the open lands, only the planet's own keeps a time. */
RpGoal rp_planet_goal(const RpPlay *play);
/* Where a throw would go. */
RpPoint rp_planet_mark(const RpPlay *play);
/* What he would pick up now, if anything. */
RpBodyId rp_planet_pickup(const RpPlay *play);
