/* Makes a play do what a record says, in place of what its own rules would.
 *
 * Today's physics still takes each step, which gives the forces and the contacts that are shown and heard, and each
 * body is then put where the record has it. Boids are simulated, and put right from time to time. */
#pragma once

#include "play/play.h"

/* A tape is a record as a file has it. It never changes, and must outlast the plays that follow it. This takes over
 * `bytes`: a dictionary and frames. NULL if the dictionary makes no sense. */
RpTape *rp_tape_create(const RpScene *scene, RpBytes *bytes);
/* Allows NULL. */
void rp_tape_destroy(RpTape *tape);

/* A follower is plain data, and is copied with its play. The first two allow NULL. */
void rp_follower_destroy(RpFollower *follower);
size_t rp_follower_bytes(const RpFollower *follower);
RpFollower *rp_follower_create(const RpTape *tape);
void rp_follower_copy(RpFollower *to, const RpFollower *from);

typedef enum {
    RP_FOLLOWED,
    RP_RECORD_ENDED,   /* nothing was done, and the play can go on by itself */
    RP_RECORD_INVALID, /* the play may be left in any state, and must start again */
} RpFollowing;

/* Shows what this step's commands did, unless it has since the play last started. */
RpFollowing rp_follow_commands(RpPlay *play, bool has_restarted);
RpFollowing rp_follow_step(RpPlay *play, RpWorkers *workers);
