/* What a player hears of a world: it gathers the sounds of each step, as seen from the camera, until the game hands
 * them to the mixer. Like particles, it only reads the world, has its own random numbers, and is in no hash. */
#pragma once

#include "audio/cues.h"
#include "audio/mixer.h"
#include "parts/table.h"

#define RP_LISTENER_SOUNDS 32 /* in a frame; past this, the quietest is dropped */
#define RP_LISTENER_HITS 256

typedef struct RpCue {
    RpCueId id;
    float strength; /* scales its patch's gain */
    float octaves;
    bool placed; /* otherwise it is in the middle */
    RpPoint at;
} RpCue;

/* What the listener knows of each kind of cue. */
typedef struct RpCueState {
    float power, pan, octaves; /* of a loop in this step; the other two are sums weighted by the first */
    bool looping;              /* the mixer has it */
    float fatigue;             /* rises while it is heard, and makes it quieter */
    float mask;                /* another that is weaker than this would be masked by the last */
    int tally;                 /* INT_MAX after a jump in time */
    uint64_t memory;           /* for the code that cues it, to tell what has changed since the last step */
} RpCueState;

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
    RpCueState cues[RP_CUES];
    RpRecentHit recent[RP_LISTENER_HITS]; /* by a hash of the pair */
    float recent_impacts;                 /* about the impacts of the last half second */
    bool cut;                             /* time has jumped, so what the mixer is playing must stop */

    /* Of the last step. */
    RpPoint pencil;
    int pencil_points;
} RpListener;

static inline RpCue rp_cue(RpCueId id) { return (RpCue){.id = id, .strength = 1}; }
static inline RpCue rp_cue_at(RpCueId id, RpPoint at, float strength, float octaves) {
    return (RpCue){id, strength, octaves, true, at};
}

/* All that a world needs after each step: its impacts, its events and its parts. In world_sounds.c. */
void rp_listener_follow(RpListener *listener, const RpWorld *world, RpBox sight);
/* For a scene's own sounds. A loop is cued after each step. */
void rp_listener_cue(RpListener *listener, RpCue cue);
/* Plays the cue when `count`, such as of goals or of wins, is more than the last time. Give it after each step. */
void rp_listener_tally(RpListener *listener, RpCue cue, int count);
/* Call at a start or a jump in time, so that what has changed is not heard as happening. */
void rp_listener_forget(RpListener *listener);
/* Each frame. With a NULL mixer, what has been heard is dropped. */
void rp_listener_flush(RpListener *listener, RpMixer *mixer);

/* For the code that finds a world's sounds. */
void rp_listener_begin_step(RpListener *listener, RpBox sight);
/* 1 in sight, and less the farther out of it. */
float rp_listener_nearness(const RpListener *listener, RpPoint at);
/* Pans and attenuates a sound by where it is, and keeps it for the mixer. */
void rp_listener_add(RpListener *listener, RpSound sound, RpPoint at);

/* For what is not in the world's plane: the point that is so far across the screen, from -1 to 1. */
RpPoint rp_listener_point_across(const RpListener *listener, float across);
/* Plays a patch at once, with no listener. */
void rp_play_cue(RpMixer *mixer, RpCueId id);
