/* The points by which one selected thing is reshaped: the corners of an outline, or the ends of a plank or a joint. */
#pragma once

#include "editor/selection.h"

#define RP_MAX_CORNERS 96 /* an outline with more has no grips */
#define RP_MAX_GRIPS 288

typedef struct RpGrips {
    RpPoint at[RP_MAX_GRIPS];
    int numbers[RP_MAX_GRIPS]; /* by which an edit names each */
    int count;
    float reach;   /* in fingertips */
    bool are_ends; /* of a joint, for RP_EDIT_END; else they are for RP_EDIT_CORNER */
} RpGrips;

void rp_add_grip(RpGrips *grips, RpPoint at, int number);
RpGrips rp_grips_of(const RpWorld *world, const RpSelection *selection);
/* The joint, if it is all that is selected; else NULL. */
const RpJointDef *rp_lone_joint(const RpWorld *world, const RpSelection *selection);

/* The middle of one side of a box round the selected bodies. The box turns with a lone one. */
typedef struct RpSide {
    RpPoint at, opposite;
    RpVec outward;
} RpSide;

/* False if no body that can be stretched is selected. */
bool rp_sides_of(const RpWorld *world, const RpSelection *selection, RpSide sides[4]);

/* A corner stays where it is rather than make the outline cross itself. */
void rp_move_corner(RpWorld *world, const RpSelection *selection, int corner, RpPoint to);
/* Ties one end of the lone joint to what is within `reach` of a point, or to the background. It keeps its settings,
 * but takes the length that it now spans. */
bool rp_move_end(RpWorld *world, RpSelection *selection, int end, RpPoint to, float reach, RpError *error);
/* Has the lone hinge, weld or slider hold the bodies that it now lies on, if those are others. */
void rp_repin(RpWorld *world, RpSelection *selection);
/* After a rod or a rope has been given another length: moves what hangs on it to suit, if that is free to go. */
void rp_follow_length(RpWorld *world, RpJointId id, float old_length);
