/* A world's settings, bodies, shapes and joints as people write them, with their schemas. Parts are their own records.
 *
 * To load: apply the world's record, add the bodies, call rp_world_close_list, add the joints, then the parts.
 * To save: the world's record, the living bodies of rp_world_list_bodies, rp_world_list_joints, then the parts by kind.
 */
#pragma once

#include "world/world.h"

typedef struct RpWorldRecord {
    RpSettings settings;
    RpLevel level;
    float drop_size;
} RpWorldRecord;

/* The schema leaves out the shapes, which the reader puts in `def`. */
typedef struct RpBodyRecord {
    RpBodyDef def;
    RpCondition condition;
    RpBlob name;
    RpLaunch launch; /* in place of the velocity; each is NaN if it is not given */
} RpBodyRecord;

/* A shape's record is an RpShapeDef, in which NaN leaves a value to the material. */

typedef struct RpJointRecord {
    RpJointDef def; /* NaN for whatever is as placed, and for limits or a motor that it lacks */
    RpPoint anchor; /* in the world, in place of both of def's */
    RpVec axis;     /* in the world, in place of def's */
    float burnt;
    uint8_t key_pair; /* in place of def's two keys */
    int8_t collide;   /* true, false, or RP_NONE for what is usual for the type */
} RpJointRecord;

extern const RpSchema rp_world_schema, rp_body_schema, rp_shape_schema, rp_joint_schema;

/* These take records that have passed rp_record_check, and check what no one property shows. Messages start with the
 * property at fault, as there. */
bool rp_world_record_apply(RpWorld *world, const RpWorldRecord *record, RpError *error);
/* Fills in what was left to the material, and checks the outline. */
bool rp_shape_record_finish(RpShapeDef *shape, RpError *error);
/* Fills in what was left to how the bodies are placed. */
bool rp_joint_record_resolve(const RpWorld *world, const RpJointRecord *record, RpJointDef *resolved, RpError *error);
/* Each gives nothing on failure. */
RpBodyId rp_body_record_add(RpWorld *world, const RpBodyRecord *record, RpError *error);
RpJointId rp_joint_record_add(RpWorld *world, const RpJointRecord *record, RpError *error);

void rp_world_record_of(const RpWorld *world, RpWorldRecord *record);
void rp_body_record_of(const RpWorld *world, RpBodyId id, RpBodyRecord *record);
/* The same with both forms of its velocity, as a panel shows it. */
void rp_full_body_record_of(const RpWorld *world, RpBodyId id, RpBodyRecord *record);
/* Sets its velocity, which is saved in this form for as long as it stays so. */
void rp_body_launch(RpWorld *world, RpBodyId id, RpLaunch launch);
void rp_shape_record_of(const RpWorld *world, const RpShape *shape, RpShapeDef *record);
void rp_joint_record_of(const RpWorld *world, RpJointId id, RpJointRecord *record);
/* Whether it is a rod or a cord that is just as long as its ends are apart. */
bool rp_joint_is_as_placed(const RpPhysics *physics, const RpJointDef *joint);
