#include "app/time/pace.h"

#include "physics/types.h"

#define MOST_STEPS 6         /* in one frame */
#define STEPPING_BUDGET 0.03 /* seconds in one frame */
#define SLACK 1e-6           /* so that four 240ths of a second make a step, however they round */

int rp_pace_steps(RpPace *pace, double seconds) {
    pace->owed += fmax(seconds, 0) * RP_STEPS_PER_SECOND;
    double due = floor(pace->owed + SLACK);
    pace->owed -= due;
    /* The lesser of two, so that one hiccup is not taken for overload. */
    double cost = fmax(fmin(pace->costs[0], pace->costs[1]), STEPPING_BUDGET / (MOST_STEPS * (1 + pace->haste) + 0.5));
    return (int)fmin(due, fmax(1, floor(STEPPING_BUDGET / cost)));
}

void rp_pace_note_cost(RpPace *pace, double step_seconds) {
    pace->costs[1] = pace->costs[0];
    pace->costs[0] = step_seconds;
}

void rp_pace_hold(RpPace *pace) { pace->owed = 1; }

float rp_pace_blend(const RpPace *pace) { return rp_clamp((float)pace->owed, 0, 1); }
