/* Names of joints and parts. They share one namespace with those of bodies. */
#pragma once

#include "world/object.h"

RP_STATE_BEGIN
typedef struct RpNameTag {
    uint32_t owner; /* a joint's serial, or a part's generation */
    RpBlob name;
} RpNameTag;
RP_STATE_END

typedef RP_ARRAY(RpNameTag) RpNameTags;

typedef struct RpNames {
    RP_ARRAY(RpObject) bearers; /* by the entry of a name: the last joint or part to have it */
    RpNameTags joints, parts;   /* by slot */
} RpNames;

/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot have them */
#define RP_STATE_NAMES(Struct, field)                                                                                  \
    RP_STATE_ARRAY(Struct, field.bearers), RP_STATE_ARRAY(Struct, field.joints), RP_STATE_ARRAY(Struct, field.parts)
/* NOLINTEND(bugprone-macro-parentheses) */

typedef enum { RP_NAME_UNKNOWN, RP_NAME_OF_GONE, RP_NAME_IN_USE } RpNameUse;

/* The world itself always does. */
bool rp_object_exists(const RpWorld *world, RpObject object);
/* NULL if it has none. Good until the pool grows. */
const char *rp_object_name(const RpWorld *world, RpObject object);
/* False if something else has it. An empty name takes the old one away. */
bool rp_object_set_name(RpWorld *world, RpObject object, const char *name);

/* Unless the name is unknown, `bearer` gets what has it, or had it last. */
RpNameUse rp_name_look_up(const RpWorld *world, const char *name, RpObject *bearer);
static inline bool rp_name_is_in_use(const RpWorld *world, const char *name) {
    return rp_name_look_up(world, name, &(RpObject){0}) == RP_NAME_IN_USE;
}
/* For a saved world: something once had this name. */
void rp_name_mark_gone(RpWorld *world, const char *name);
