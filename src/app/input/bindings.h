/* Turns the keyboard and the mouse into a session's commands, and into pans and zooms of its camera. */
#pragma once

#include "app/session.h"
#include "ui/input.h"

#define RP_MAX_HELD_KEYS 16

/* A key that is down, and what it was for then. */
typedef struct RpHeldKey {
    RpKey key; /* as rp_key_identity */
    int action, player;
} RpHeldKey;

/* All zero has nothing held. */
typedef struct RpBindings {
    RpVec pointer;    /* on the screen */
    bool has_pointer; /* it has been seen */
    unsigned buttons; /* a bit for each that went down on the scene */
    unsigned arrows;  /* a bit for each held action that pans */
    RpVec drag;       /* with the primary button, since it last panned */
    bool drag_is_new; /* the scene has not yet had a frame in which to say whether it pans */
    RpHeldKey held[RP_MAX_HELD_KEYS];
    int held_count;
} RpBindings;

/* True if it was one of the scene's keys. */
bool rp_bindings_input(RpBindings *bindings, RpSession *session, const RpInput *input);
/* True if it was the press of a key that a machine of the world uses. */
bool rp_bindings_work_machine(RpBindings *bindings, RpSession *session, const RpInput *input);
/* Once a frame: pans, and tells the play where the pointer is, which also changes when the camera moves. */
void rp_bindings_update(RpBindings *bindings, RpSession *session, float seconds);
/* Lets go of all keys and buttons. */
void rp_bindings_cancel(RpBindings *bindings, RpSession *session);
