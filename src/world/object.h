/* A body, a joint or a part, as one kind of handle. */
#pragma once

#include "world/part.h"

RP_STATE_BEGIN
/* At most one of the three. With none, it stands for the world itself. */
typedef struct RpObject {
    RpBodyId body;
    RpJointId joint;
    RpPartId part;
} RpObject;
RP_STATE_END

static inline RpObject rp_body_object(RpBodyId body) { return (RpObject){body, .part = {.kind = RP_NO_PART}}; }
static inline RpObject rp_joint_object(RpJointId joint) {
    return (RpObject){.joint = joint, .part = {.kind = RP_NO_PART}};
}
static inline RpObject rp_part_object(RpPartId part) { return (RpObject){.part = part}; }
static inline RpObject rp_world_object(void) { return rp_body_object((RpBodyId){0}); }
static inline bool rp_is_object(RpObject object) {
    return object.body.serial || object.joint.serial || object.part.kind != RP_NO_PART;
}

/* Differs for any two objects of a world, and orders them: bodies, joints, parts. 0 for the world. */
static inline int64_t rp_object_key(RpObject object) {
    if (object.part.kind != RP_NO_PART) return (int64_t)(object.part.slot + 2) << 32 | object.part.generation;
    return object.joint.serial ? (int64_t)1 << 32 | object.joint.serial : object.body.serial;
}
static inline bool rp_same_object(RpObject a, RpObject b) { return rp_object_key(a) == rp_object_key(b); }

/* One that has gone, and differs from that of any other `number`. */
static inline RpObject rp_gone_object(uint32_t number) { return rp_body_object((RpBodyId){0, UINT32_MAX - number}); }
