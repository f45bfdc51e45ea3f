/* Everything that is simulated, and its step. Use `physics` freely: bodies need no word to this layer to come or go. */
#pragma once

#include "base/random.h"
#include "physics/physics.h"
#include "systems/flocks/flocking.h"
#include "systems/flocks/pencil.h"
#include "world/event.h"
#include "world/hand.h"
#include "world/level.h"
#include "world/names.h"
#include "world/part.h"

#define RP_NAME_SIZE 1024 /* bytes, with the closing zero */

RP_STATE_BEGIN
/* What a body has been through. All zero is as new. */
typedef struct RpCondition {
    float damage;       /* it shatters at 1 */
    RpVec wound;        /* where its cracks start, in its own frame */
    int32_t generation; /* how many breakings made it */
    float heat;         /* it catches, or melts, at 1 */
    float burnt;        /* or melted: it is gone at 1 */
    bool burning;
    uint8_t unused[3];
} RpCondition;

/* What this layer knows of a body. A bare body has none. */
typedef struct RpBodyData {
    uint32_t serial;
    int32_t name; /* an entry of the names, or RP_NONE */
    RpPartId part;
    RpCondition condition;
} RpBodyData;

/* How far a rope has burnt through. */
typedef struct RpScorch {
    uint32_t serial;
    float burnt;
} RpScorch;
RP_STATE_END

struct RpWorld {
    RpPhysics *physics;
    int64_t steps;
    RpRandom random;
    RpLevel level;
    RpHand hand;
    uint32_t keys; /* that are held: see world/keys.h */
    RpPencil pencil;
    RpArena scratch; /* for one phase of a step at a time; not part of the state */
    /* After a step: those of that step, and of whatever was done to the world just before it. */
    RP_ARRAY(RpEvent) events;

    /* The rest is reached through functions. */
    int32_t events_reported;
    uint32_t listed_bodies;
    int32_t lowest_group;
    RpNames names;
    RP_ARRAY(RpBodyData) notes;     /* by body index */
    RP_ARRAY(uint32_t) part_joints; /* by joint index: the serial of one that a part keeps to itself */
    RP_ARRAY(RpScorch) scorches;    /* by joint index */
    bool may_be_warm;               /* false only if no notes have heat in them; not part of the state */
    RP_ARRAY(RpBoid) boids;
    RP_ARRAY(unsigned char) parts[RP_PART_KINDS];
};

RpWorld *rp_world_create(uint64_t seed);
void rp_world_destroy(RpWorld *world);

/* Advances by RP_STEP. `workers` may be NULL, and never changes the result. */
void rp_world_step(RpWorld *world, RpWorkers *workers);

/* Makes `to` the same as `from`, to the bit. To restore is to copy back. */
void rp_world_copy(RpWorld *to, const RpWorld *from);
uint64_t rp_world_hash(const RpWorld *world, uint64_t hash);
/* What a copy would take on the heap. */
size_t rp_world_bytes(const RpWorld *world);

/* Adds to `events`. */
void rp_world_emit(RpWorld *world, RpEvent event);

/* NULL if it has none. Good until the next name is given. */
const char *rp_world_name(const RpWorld *world, RpBodyId body);
/* Nothing, if no living body has the name. */
RpBodyId rp_world_find(const RpWorld *world, const char *name);
/* False if another living body has it. An empty name takes the old one away. */
bool rp_world_set_name(RpWorld *world, RpBodyId body, const char *name);

RpCondition rp_world_condition(const RpWorld *world, RpBodyId body);
/* To change them; the body must be alive. Good until those of another body are asked for. */
RpBodyData *rp_world_body_data(RpWorld *world, RpBodyId body);
/* NULL for a bare body. */
const RpBodyData *rp_world_find_body_data(const RpWorld *world, RpBodyId body);

/* A collision group that no body of a file, and no part, has yet. */
int32_t rp_world_new_group(RpWorld *world);
void rp_world_set_group(RpWorld *world, RpBodyId body, int32_t group);
/* Keeps rp_world_new_group clear of one that a file has. */
void rp_world_reserve_group(RpWorld *world, int32_t group);

/* Makes the bodies so far the file's own, which keep their places in the roll call for good. */
void rp_world_close_list(RpWorld *world);
/* Replaces `bodies` with the file's own in its order, nothing for each that has gone, then the living later ones. */
void rp_world_list_bodies(const RpWorld *world, RpBodyIds *bodies);
/* Replaces `joints` with those to save, in order of making: all but the ones that parts keep to themselves. */
void rp_world_list_joints(const RpWorld *world, RpJointIds *joints);
