/* The playground as it is seen and heard. */
#pragma once

#include "scenes/particles/rules.h"
#include "scenes/particles/snapshots.h"

typedef struct RpPlaygroundView {
    bool hides_panels;
    bool has_jumped; /* in time, since the last watch */
    RpParticleSnapshots snapshots;
    int32_t uses_shown; /* of the tools, as the play counts them */
    int32_t steps_held; /* for which the tool has been making particles */
    RpPoint brush;      /* where it was a step ago */
} RpPlaygroundView;

/* The scene's hooks. */
void rp_playground_open(RpView *view, const RpPlay *play);
bool rp_playground_intercept(RpView *view, const RpPlay *play, int action);
void rp_playground_hear(RpView *view, const RpPlay *play, const RpCommand *command);
void rp_playground_watch(RpView *view, const RpPlay *play);
void rp_playground_jump(RpView *view, const RpPlay *play);
void rp_playground_close(RpView *view, const RpPlay *play);
void rp_playground_draw(RpView *view, const RpPlay *play);
void rp_playground_overlay(RpView *view, const RpPlay *play);

/* Tells the camera and the instruments how much of each side the panels take. */
void rp_playground_claim_sides(RpView *view);

static inline int rp_preset_of(const RpPlay *play) { return (int)rp_play_option(play, RP_PLAYGROUND_PRESET); }
