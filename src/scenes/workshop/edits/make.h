/* Making things from a click or a drag. Sizes and strengths that were not drawn suit what they are put on. */
#pragma once

#include "scenes/workshop/edits/edit.h"

/* A click, whose path has one point, gives a figure of a usual size. */
bool rp_make_figure(RpWorld *world, RpFigure figure, const RpPath *path, RpMaterialId material, RpError *error);
bool rp_make_joint(RpWorld *world, RpJoin join, RpPoint from, RpPoint to, float reach, RpError *error);
/* A part with two places spans the points. Any other stands at the first, and is aimed at the second. */
bool rp_make_part(RpWorld *world, RpPartKindId kind, RpPoint from, RpPoint to, RpError *error);

/* The centre of a circle, for a point that is near it; else the point. */
RpPoint rp_hub_or(const RpPhysics *physics, RpBodyId id, RpPoint point);
/* A motor at the wheel's centre, which the left and right keys drive. */
void rp_make_axle(RpWorld *world, RpBodyId wheel, RpBodyId chassis);
/* Enough to lift what it drives, and too little to turn a car over. */
float rp_usual_motor_force(const RpPhysics *physics, const RpJointDef *joint);
