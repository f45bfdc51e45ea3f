/* How bodies move in a replay's record, written and read. */
#pragma once

#include "physics/physics.h"
#include "play/record/codec.h"

RP_STATE_BEGIN
/* A body's x, y, angle, velocity and spin, in whole units that suit its size. Each is stored as its difference from
 * going on as it last changed, which is mostly -1, 0 or 1. The arithmetic wraps. */
#define RP_MOTION_CHANNELS 6
typedef struct RpMotionTrack {
    uint64_t value[RP_MOTION_CHANNELS], change[RP_MOTION_CHANNELS];
    double units_a_metre, units_a_radian;
    double seconds; /* in which a unit of velocity covers one of position */
    bool is_placed;
    bool is_cell; /* of a soft body */
    uint8_t unused[6];
} RpMotionTrack;
RP_STATE_END

/* A new track for a body, whose units are put in the frame. */
RpMotionTrack rp_put_motion_units(RpBytes *frame, const RpBody *body, bool is_cell);
RpMotionTrack rp_get_motion_units(RpCursor *in);

/* Adds an RP_ENTRY_MOTION for those bodies of `slots` that have changed, if any have. `tracks` go by slot. */
void rp_put_motion(RpBytes *frame, RpMotionTrack *tracks, const RpPhysics *physics, const RpInts *slots, bool exact);
/* Reads what follows the entry's type. */
void rp_get_motion(RpCursor *in, RpMotionTrack *tracks, int count);
/* Moves a body, which may have gone, to where its track is. */
void rp_follow_track(RpPhysics *physics, RpBodyId id, const RpMotionTrack *track, bool is_step);
