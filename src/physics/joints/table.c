#include "physics/joints/rows.h"

#define KIND(TYPE, name) [TYPE] = &rp_##name##_joint,
#define NAME(TYPE, name) #name,

const char *const rp_joint_names[RP_JOINT_TYPES + 1] = {RP_JOINT_TABLE(NAME)};
const RpJointKind *const rp_joint_kinds[RP_JOINT_TYPES + 1] = {RP_JOINT_TABLE(KIND) KIND(RP_GRAB, grab)};
