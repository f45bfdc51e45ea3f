/* The store of everything that is simulated. Bodies may be added to `physics` and removed from it directly. */
#pragma once

#include "base/random.h"
#include "base/task.h"
#include "physics/liquid/liquid.h"
#include "physics/physics.h"
#include "world/boid.h"
#include "world/event.h"
#include "world/force_meter.h"
#include "world/formulas.h"
#include "world/hand.h"
#include "world/ink.h"
#include "world/level.h"
#include "world/names.h"
#include "world/part.h"
#include "world/pencil.h"
#include "world/pictures.h"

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

/* A velocity as a speed, and an angle in degrees, anticlockwise from the right. */
typedef struct RpLaunch {
    float speed, degrees;
} RpLaunch;

/* What this layer knows of a body. A bare body has none. */
typedef struct RpBodyData {
    uint32_t serial;
    RpBlob name;
    RpPartId part;
    RpCondition condition;
    RpLaunch launch; /* as last given */
    bool started_asleep, was_launched;
    uint8_t unused[2];
} RpBodyData;

/* How far a rope has burnt through. */
typedef struct RpScorch {
    uint32_t serial;
    float burnt;
} RpScorch;
RP_STATE_END

#define RP_MAX_BODIES 300000

struct RpBodyRecord;
struct RpShapes;
/* Reads a body from the text of an item of a world file. `shapes` is empty, and is the caller's to free. */
typedef bool RpBodyReader(RpWorld *world, RpBlob json, struct RpBodyRecord *record, struct RpShapes *shapes,
                          RpError *error);

struct RpWorld {
    RpPhysics *physics;
    RpLiquid *liquid;
    RpPartKinds kinds;
    int64_t steps;
    RpRandom random;
    RpPool pool; /* the texts and lists of everything in it */
    RpPictures pictures;
    RpLevel level;
    RpHand hand;
    uint64_t keys;         /* that are down: see world/keys.h */
    uint64_t pressed_keys; /* by parts, which add to these after each step */
    RpFormulas formulas;
    int32_t lost; /* bodies, by RP_EVENT_LOST */
    RpPencil pencil;
    RpArena scratch; /* for one phase of a step at a time; not part of the state */
    RpTask *task;    /* that long work on it reports to; not part of the state, but copies have it too */
    RpForceMeter force_meter;
    /* After a step: those of that step, and of whatever was done to the world just before it. */
    RP_ARRAY(RpEvent) events;

    /* The rest is reached through functions. */
    uint64_t held_keys, driven_keys; /* by the player; and those that motors last followed */
    RpNames names;
    int32_t events_reported;
    uint32_t listed_bodies;
    int32_t lowest_group;
    RpBodyIds named;                /* by the entry of a name: the last body to have it */
    RP_ARRAY(RpBodyData) body_data; /* by body index */
    RP_ARRAY(uint32_t) part_joints; /* by joint index: the serial of one that a part keeps to itself */
    RP_ARRAY(RpScorch) scorches;    /* by joint index */
    bool may_be_warm;               /* false only if no body has heat in it; not part of the state */
    int32_t replacements;           /* after one, no handle or slot means what it did; it is in no hash */
    RpBoids boids;
    RpInk ink;
    RpBodyReader *read_body; /* how a spawner reaches the layer that reads files; not part of the state */
    RpPartStore parts;
};

/* The table of kinds must outlast it. For a world with all of them, see rp_world_create in parts/table.h. */
RpWorld *rp_world_create_with(RpPartKinds kinds, uint64_t seed);
void rp_world_destroy(RpWorld *world);

/* Makes `to` the same as `from`, to the bit. To restore is to copy back. */
void rp_world_copy(RpWorld *to, const RpWorld *from);
/* The same as a part of play, as when another world is opened. */
void rp_world_replace(RpWorld *world, const RpWorld *with);
uint64_t rp_world_hash(const RpWorld *world, uint64_t hash);
/* What a copy would take on the heap. */
size_t rp_world_bytes(const RpWorld *world);

/* Adds to `events`. */
void rp_world_emit(RpWorld *world, RpEvent event);

/* Good until the pool grows. */
static inline const char *rp_world_text(const RpWorld *world, RpBlob text) { return rp_pool_text(&world->pool, text); }
/* The builds of the level's ragdolls, and how many. Good until the pool grows. */
static inline const int32_t *rp_world_shots(const RpWorld *world) {
    return rp_pool_bytes(&world->pool, world->level.shots);
}
static inline int rp_world_shot_count(const RpWorld *world) {
    return (int)(rp_pool_size(&world->pool, world->level.shots) / sizeof(int32_t));
}

/* NULL if it has none. Good until the pool grows. */
const char *rp_world_name(const RpWorld *world, RpBodyId body);
/* Nothing, if no living body has the name. */
RpBodyId rp_world_find(const RpWorld *world, const char *name);
/* False if another living body has it. An empty name takes the old one away. */
bool rp_world_set_name(RpWorld *world, RpBodyId body, const char *name);
/* Both must be alive. */
void rp_world_move_name(RpWorld *world, RpBodyId from, RpBodyId to);

RpCondition rp_world_condition(const RpWorld *world, RpBodyId body);
/* To change it; the body must be alive. Good until another body's is asked for. */
RpBodyData *rp_world_body_data(RpWorld *world, RpBodyId body);
/* NULL for a bare body. */
const RpBodyData *rp_world_find_body_data(const RpWorld *world, RpBodyId body);

/* How far a rope has burnt through, from 0 to 1, at which it breaks. */
float rp_cord_burnt(const RpWorld *world, RpJointId joint);
void rp_cord_set_burnt(RpWorld *world, RpJointId joint, float burnt);

/* A collision group that no body of a file, and no part, has yet. */
int32_t rp_world_new_group(RpWorld *world);
void rp_world_set_group(RpWorld *world, RpBodyId body, int32_t group);
/* Keeps rp_world_new_group clear of one that a file has. */
void rp_world_reserve_group(RpWorld *world, int32_t group);

/* Makes the bodies so far the file's own, which keep their places in the list for good. */
void rp_world_close_list(RpWorld *world);
/* Replaces `bodies` with the file's own in its order, nothing for each that has gone, then the living later ones. */
void rp_world_list_bodies(const RpWorld *world, RpBodyIds *bodies);
/* Replaces `joints` with those to save, in order of making: all but the ones that parts keep to themselves. */
void rp_world_list_joints(const RpWorld *world, RpJointIds *joints);
