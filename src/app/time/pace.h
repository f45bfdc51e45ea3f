/* Turns real time into whole steps. It only ever changes how many steps a frame takes, never what a step does. */
#pragma once

/* All zero is a new one. */
typedef struct RpPace {
    double owed;     /* steps; between frames, the fraction by which drawing is blended */
    double costs[2]; /* the wall time of the last two steps */
    int haste;       /* a frame may take this many times the usual most steps, besides those */
} RpPace;

/* How many steps to take for `seconds` of game time. Those that the machine has no time for are never taken, so that
 * under overload the game slows down and still answers its input. */
int rp_pace_steps(RpPace *pace, double seconds);
void rp_pace_note_cost(RpPace *pace, double step_seconds);
/* Shows the latest step whole, and carries on from there without a jump. */
void rp_pace_hold(RpPace *pace);
/* For rp_body_pose_between. */
float rp_pace_blend(const RpPace *pace);
