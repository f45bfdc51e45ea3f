/* Parts: whatever can be placed in a world and is more than a body or a joint. Each is a plain struct, which is also
 * its record. Given no bodies a part builds its own, and then forgets the properties that only placed them. */
#pragma once

#include "base/property.h"
#include "physics/body.h"
#include "physics/joint.h"

/* A new kind needs its file, which defines rp_NAME_kind, and a line here. Kinds load and step in this order. */
#define RP_EACH_PART_KIND(X)                                                                                           \
    X(RAGDOLL, ragdoll)                                                                                                \
    X(SPACEMAN, spaceman)                                                                                              \
    X(FIRE, fire)                                                                                                      \
    X(SLING, sling)                                                                                                    \
    X(TARGET, target)                                                                                                  \
    X(BARREL, barrel)                                                                                                  \
    X(PAD, pad)                                                                                                        \
    X(FAN, fan)                                                                                                        \
    X(THRUSTER, thruster)                                                                                              \
    X(BULLET, bullet)                                                                                                  \
    X(SHIP, ship)                                                                                                      \
    X(ENEMY, enemy)                                                                                                    \
    X(TURRET, turret)                                                                                                  \
    X(UPGRADE, upgrade)                                                                                                \
    X(BRIDGE, bridge)                                                                                                  \
    X(CORNER, corner)                                                                                                  \
    X(FLOCK, flock)                                                                                                    \
    X(MAGNET, magnet)                                                                                                  \
    X(EMITTER, emitter)                                                                                                \
    X(FIELD, field)                                                                                                    \
    X(FIREWORK, firework)

#define RP_PART_CONSTANT(NAME, name) RP_PART_##NAME,
typedef enum { RP_NO_PART = -1, RP_EACH_PART_KIND(RP_PART_CONSTANT) RP_PART_KINDS } RpPartKindId;

typedef struct RpWorld RpWorld;
typedef RP_ARRAY(RpBodyId) RpBodyIds;
typedef RP_ARRAY(RpJointId) RpJointIds;

RP_STATE_BEGIN
/* Stands for the same part for as long as that lasts, and for none after. */
typedef struct RpPartId {
    RpPartKindId kind;
    int32_t slot;
    uint32_t generation;
} RpPartId;

typedef struct RpPartSlot {
    uint32_t generation; /* grows when its part is removed */
    int32_t index;       /* of the record */
} RpPartSlot;
RP_STATE_END

/* The records of each kind lie together, so that systems can go through them as an array. */
typedef struct RpPartStore {
    RP_ARRAY(unsigned char) records[RP_PART_KINDS];
    RpInts slots_of[RP_PART_KINDS]; /* for each record */
    RP_ARRAY(RpPartSlot) slots;
    RpInts free_slots;
} RpPartStore;

static inline bool rp_same_part(RpPartId a, RpPartId b) {
    return a.kind == b.kind && a.slot == b.slot && a.generation == b.generation;
}

/* A hit that a body takes, from another or from a blast. */
typedef struct RpImpact {
    RpBodyId body, by; /* `by` is nothing for a blast */
    RpPoint point;
    RpVec direction; /* in which it pushes `body` */
    float speed;     /* at which they closed */
    float impulse;
    float energy;
} RpImpact;

/* Any hook may be NULL. None may add or remove a part of its own kind. */
typedef struct RpPartKind {
    RpSchema schema;
    const char *about; /* a line for the Workshop's palette */
    /* Makes the bodies that it was not given, and the joints that it keeps to itself. It fails before it makes any. */
    bool (*build)(RpWorld *world, void *part, RpError *error);
    void (*before_step)(RpWorld *world, void *part);
    /* For each impact to a body that it owns. Those take no other damage, unless the kind is `breakable`. */
    void (*struck)(RpWorld *world, void *part, const RpImpact *impact);
    /* When one of its bodies is hot enough to catch fire. Without this, only a `breakable` kind takes heat. */
    void (*kindle)(RpWorld *world, void *part);
    /* Scales the damage that its bodies do to others. */
    float (*hardness)(const void *part);
    /* False when nothing is left of it. Without this hook, it goes when rp_part_is_lost. */
    bool (*after_step)(RpWorld *world, void *part);
    /* Undoes what removing its bodies would not. */
    void (*remove)(RpWorld *world, void *part);
    bool breakable;
    bool mounts;   /* placed on a body in the Workshop, it is welded to it */
    bool cushions; /* what hits it takes no damage */
} RpPartKind;

#define RP_PART_DECLARATION(NAME, name) extern const RpPartKind rp_##name##_kind;
RP_EACH_PART_KIND(RP_PART_DECLARATION)

const RpPartKind *rp_part_kind(RpPartKindId kind);

/* Checks the record, copies it and builds it. NULL on failure, with a message as from rp_record_check. */
void *rp_part_add(RpWorld *world, RpPartKindId kind, const void *record, RpError *error);
/* Its bodies go with it. */
void rp_part_remove(RpWorld *world, RpPartId id);
/* Removes a part, and gives its handle to the newest of its kind. */
void rp_part_replace(RpWorld *world, RpPartId id);

int rp_part_count(const RpWorld *world, RpPartKindId kind);
/* NULL past the last. Good until a part of that kind is added or removed. */
void *rp_part(const RpWorld *world, RpPartKindId kind, int index);
RpPartId rp_part_id(const RpWorld *world, RpPartKindId kind, int index);
/* NULL if it has gone. Good for as long as rp_part's. */
void *rp_part_get(const RpWorld *world, RpPartId id);
/* The part that owns a body; its kind is RP_NO_PART if none does. */
RpPartId rp_part_owning(const RpWorld *world, RpBodyId body);
/* The same, but NULL unless it is of this kind. */
void *rp_part_of(const RpWorld *world, RpPartKindId kind, RpBodyId body);
/* Replaces `bodies` with the living ones that a part owns; none for RP_NO_PART. */
void rp_part_bodies(const RpWorld *world, RpPartId id, RpBodyIds *bodies);
/* Whether a body that it cannot do without has gone: one that is RP_VITAL, or RP_OWNED outside a list of any length. */
bool rp_part_is_lost(const RpWorld *world, RpPartId id);

/* Adds a body of one shape. */
RpBodyId rp_part_add_body(RpWorld *world, RpBodyDef def, RpShapeDef shape, RpPoint position, double angle);
/* The `build` of a part with one body: makes that, unless `*body` was given, and zeroes the place and the angle. */
void rp_part_embody(RpWorld *world, RpBodyType type, RpShapeDef shape, RpBodyId *body, RpPoint *position,
                    double *angle);
/* Adds a joint that is never saved, because its part makes it again. */
RpJointId rp_part_add_joint(RpWorld *world, const RpJointDef *def);
/* Whether it is one of those, which are also their part's to draw. */
bool rp_part_keeps_joint(const RpWorld *world, RpJointId joint);

/* The phases of the world's step. */
void rp_parts_before_step(RpWorld *world);
void rp_parts_after_step(RpWorld *world);
