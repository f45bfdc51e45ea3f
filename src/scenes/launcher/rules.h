/* The launcher's turns and scoring. Everything that flies, breaks or explodes is the world's. */
#pragma once

#include "parts/sling/sling.h"
#include "parts/table.h"
#include "play/challenge.h"
#include "play/scene.h"
#include "scenes/launcher/feats.h"
#include "scenes/launcher/injuries.h"

#define RP_SPARE_SHOT_POINTS 5000

enum { RP_LAUNCHER_LEVEL }; /* its options */
enum { RP_ACTION_FIRE = RP_COMMON_ACTIONS, RP_ACTION_TUCK, RP_ACTION_CANCEL, RP_ACTION_LEVELS, RP_ACTION_SWAP };

/* Its own commands. */
enum {
    RP_RECALL_AIM, /* the keys start from the angle and power in `point` */
    RP_PICK_BUILD, /* loads a waiting ragdoll of the build in `value` */
};

typedef enum {
    RP_TURN_LOADED,
    RP_TURN_SHOT, /* from a release until things have settled */
    RP_TURN_OVER, /* the result is final */
} RpTurn;
typedef enum {
    RP_AIM_NONE,
    RP_AIM_PRESSED, /* on the sling, but not yet dragged */
    RP_AIM_POINTER,
    RP_AIM_KEYS,
    RP_AIM_STICK,
} RpAim;

RP_STATE_BEGIN
typedef struct RpLauncher {
    RpPackLevel level; /* all zero for a player's own file */
    RpOutcome outcome;
    RpTurn turn;
    int32_t shots_left; /* with the one in the sling */
    int32_t score;

    /* The one in the sling, or else the last shot. These stay as they were if it leaves the world. */
    RpBodyId doll;
    float doll_mass;
    RpPoint doll_center;
    RpBuild build;
    RpBodyId last_doll;        /* the one before */
    int32_t loaded[RP_BUILDS]; /* how many of each have left the queue */

    int32_t shot_age;  /* steps since the release */
    int32_t aftermath; /* steps since the shot first touched something, or since the win */
    int32_t calm;      /* steps for which nothing has moved */
    int32_t tucked;

    RpAim aim;
    float angle, power; /* of the last aim: the shot's direction, and the pull from 0 to 1 */
    int32_t keys_held;  /* steps */
    RpPoint pressed_at;

    RpFeats feats;
    RpChallenge challenge;
    float injuries[RP_LIMBS];   /* in a dismount */
    bool has_met_challenge;     /* at the win, or while things settled after it */
    bool is_darting_by_pointer; /* the button is held, and aims the ragdoll that hangs in the air */
    uint8_t unused[2];
} RpLauncher;
RP_STATE_END

/* The world's first: any other is scenery. */
static inline RpSling *rp_launcher_sling(const RpPlay *play) { return rp_part(play->world, RP_PART_SLING, 0); }

/* NULL if the one in play has left the world, or is some other body. */
static inline RpRagdoll *rp_launcher_ragdoll(const RpPlay *play) {
    return rp_ragdoll_of(play->world, ((const RpLauncher *)play->state)->doll);
}
/* A level with no target is a course for one ragdoll, whose injuries are the score. */
static inline bool rp_launcher_is_dismount(const RpPlay *play) { return !rp_part_count(play->world, RP_PART_TARGET); }
static inline int rp_launcher_shots_given(const RpPlay *play) {
    return rp_launcher_is_dismount(play) ? 1 : rp_world_shot_count(play->world);
}
/* How many ragdolls have yet to be loaded. The first `most` of them go in `builds`. */
int rp_launcher_waiting(const RpPlay *play, RpBuild *builds, int most);

bool rp_launcher_start(RpPlay *play, RpError *error);
void rp_launcher_before_step(RpPlay *play);
void rp_launcher_after_step(RpPlay *play);

/* aim.c. The second runs before each step, for the stick and the keys that are held. */
void rp_launcher_apply(RpPlay *play, const RpCommand *command);
void rp_launcher_update_aim(RpPlay *play);

/* Each does nothing unless the turn allows it. */
void rp_launcher_fire(RpPlay *play);
bool rp_launcher_can_pick(const RpPlay *play);
/* False if none of that build is waiting. */
bool rp_launcher_pick(RpPlay *play, RpBuild build);
bool rp_launcher_can_use_power(const RpPlay *play);
void rp_launcher_use_power(RpPlay *play);
/* A glide, a swing, or a dart that hangs in the air, can be ended by the player. */
bool rp_launcher_can_end_power(const RpPlay *play);
bool rp_launcher_can_tuck(const RpPlay *play);
void rp_launcher_tuck(RpPlay *play);
/* To hurry is to load the next ragdoll, or show a win, without waiting for things to settle. */
bool rp_launcher_can_hurry(const RpPlay *play);
void rp_launcher_hurry(RpPlay *play);

static inline bool rp_launcher_has_fired(const RpPlay *play) {
    return ((const RpLauncher *)play->state)->shots_left < rp_launcher_shots_given(play);
}

int rp_event_points(const RpEvent *event);
RpGoal rp_launcher_goal(const RpPlay *play);
/* What the camera shows while the player aims: as the level asks, or else round all that matters in it. */
RpBox rp_launcher_level_box(const RpWorld *world);
