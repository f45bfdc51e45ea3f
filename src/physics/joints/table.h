/* The types of joint that files can name. Each has a file here, which defines the RpJointKind on its line. */
#pragma once

/* clang-format off */
#define RP_JOINT_TABLE(JOINT) \
    JOINT(RP_HINGE, hinge) \
    JOINT(RP_WELD, weld) \
    JOINT(RP_SLIDER, slider) \
    JOINT(RP_SPRING, spring) \
    JOINT(RP_ROD, rod) \
    JOINT(RP_ROPE, rope) \
    JOINT(RP_GEAR, gear) \
    JOINT(RP_PULLEY, pulley)
/* clang-format on */
