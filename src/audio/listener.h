/* What a player hears of a world: it gathers the sounds of each step, as seen from the camera, until the game hands
 * them to the mixer. Like particles, it only reads the world, has its own chance, and is in no hash. */
#pragma once

#include "audio/cues.h"
#include "audio/mixer.h"
#include "world/world.h"

#define RP_LISTENER_SOUNDS 32 /* in a frame; past this, the quietest is dropped */
#define RP_LISTENER_HITS 256

typedef struct RpCue {
    RpCueId id;
    float strength; /* scales its recipe's gain */
    float octaves;
    bool placed; /* otherwise it is in the middle */
    RpPoint at;
} RpCue;

/* What the listener knows of each kind of cue. */
typedef struct RpCueMemory {
    float power, pan, octaves; /* of a drone in this step; the other two are sums weighted by the first */
    bool droning;              /* the mixer has it */
    float habit;               /* how used the listener has grown to it */
    float mask;                /* the strength under which another would be lost in the last */
    int tally;
} RpCueMemory;

/* Two bodies that have lately struck each other. */
typedef struct RpRecentHit {
    uint64_t pair;
    int64_t step;
    float speed;
} RpRecentHit;

/* All zero is a new one. */
typedef struct RpListener {
    RpBox sight;
    RpRandom random;
    RpSound sounds[RP_LISTENER_SOUNDS];
    int sound_count;
    RpCueMemory cues[RP_CUES];
    RpRecentHit recent[RP_LISTENER_HITS]; /* by a hash of the pair */
    float bustle;                         /* about the knocks of the last half second */
    bool cut;                             /* what the mixer is playing is of another moment */

    /* Of the last step. */
    uint64_t lifted_feet, unlit_fires; /* a bit for each */
    int sling_notches;
    RpPoint pencil;
    int pencil_points;
} RpListener;

static inline RpCue rp_cue(RpCueId id) { return (RpCue){.id = id, .strength = 1}; }
static inline RpCue rp_cue_at(RpCueId id, RpPoint at, float strength, float octaves) {
    return (RpCue){id, strength, octaves, true, at};
}

/* All that a world needs after each step: its impacts, its events and its parts. */
void rp_listener_follow(RpListener *listener, const RpWorld *world, RpBox sight);
/* For a scene's own sounds. A drone is cued after each step. */
void rp_listener_cue(RpListener *listener, RpCue cue);
/* Plays the cue when `count`, such as of goals or of wins, is more than the last time. Give it after each step. */
void rp_listener_tally(RpListener *listener, RpCue cue, int count);
/* At a start, or a jump in time: nothing that is different afterward has happened. */
void rp_listener_forget(RpListener *listener);
/* Each frame. With a NULL mixer, what has been heard is dropped. */
void rp_listener_hand_over(RpListener *listener, RpMixer *mixer);

/* For what is not in the world's plane: the point that is so far across the screen, from -1 to 1. */
RpPoint rp_listener_point_across(const RpListener *listener, float across);
/* Plays a recipe at once, with no listener. */
void rp_play_cue(RpMixer *mixer, RpCueId id);
