/* The player's best run of a level: kept as a replay in their folder, and played beside each later run. The two are
 * held level by the steps that each has been under way, so waiting before the first move counts for neither. */
#pragma once

#include "app/session.h"

/* All zero is a new one. */
typedef struct RpGhost {
    RpBytes path;    /* of the ghost of what is being played; empty if that keeps none */
    int32_t starts;  /* the play's count, when that was worked out */
    bool exists;     /* there is one to show */
    double value;    /* its score or seconds */
    RpInts progress; /* of the player's run: the steps that it had been under way, after each step */

    RpSession *replay; /* NULL until it is needed */
    int32_t steps;     /* that the replay has been under way */
} RpGhost;

void rp_ghost_free(RpGhost *ghost);
/* After each step of the session: keeps the run if it has just ended as the best. A failure is told to the view. */
void rp_ghost_watch(RpGhost *ghost, RpSession *session);
/* Each frame in which it is to be seen: brings it level with the player, or as near as a frame allows. */
void rp_ghost_follow(RpGhost *ghost, RpSession *session, RpWorkers *workers);
/* Its play, if that is level with the player's and still going; else NULL. */
const RpPlay *rp_ghost_play(const RpGhost *ghost, const RpSession *session);
/* Over the scene, which has just been drawn. */
void rp_ghost_draw(const RpGhost *ghost, RpSession *session);
