/* A dismount's skeleton: as a chart of its injuries, and in a slow replay of the fall. */
#pragma once

#include "play/view.h"
#include "scenes/launcher/injuries.h"

typedef struct RpXrayPose {
    RpBodyId body;
    RpPose pose;
} RpXrayPose;

typedef struct RpXrayFrame {
    int step;         /* since the release */
    int first, count; /* its poses: the limbs in their order, and then other things that move */
    float injuries[RP_LIMBS];
} RpXrayFrame;

/* Part of a view's state, whose table must list both arrays. */
typedef struct RpXray {
    RP_ARRAY(RpXrayFrame) frames;
    RP_ARRAY(RpXrayPose) poses;
    RpVec sizes[RP_LIMBS];
    float playhead; /* in frames */
} RpXray;

/* Forgets that step and all after it. */
void rp_xray_cut(RpXray *xray, int step);
void rp_xray_record(RpXray *xray, int step, const RpWorld *world, const RpRagdoll *ragdoll,
                    const float injuries[RP_LIMBS]);
/* Plays on by the view's elapsed time, over and over. */
void rp_show_xray(RpXray *xray, const RpView *view, const RpWorld *world, RpRect panel);
void rp_draw_injury_chart(RpDrawList *list, RpRect panel, const float injuries[RP_LIMBS]);
RpColor rp_injury_color(RpInjuryGrade grade);
