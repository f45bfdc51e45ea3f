/* What stands behind the public header. */
#pragma once

#include "parts/table.h"
#include "rumpus/rumpus.h"

struct RumpusWorld {
    RpWorld *sim;
    RpWorkers *workers; /* NULL for one thread */
    /* Added to the serial in each handle, and new with each load, so that no other world's handle matches. */
    uint32_t salt;
    RpError error;
};

/* 0 for the serial 0. */
uint64_t rp_library_handle(const RumpusWorld *world, int32_t index, uint32_t serial);

/* Each of these fails, with the cause in the world, for what the public header refuses; `world` may be NULL. */
bool rp_library_body(RumpusWorld *world, RumpusBody handle, const char *what, RpBodyId *id);
bool rp_library_joint(RumpusWorld *world, RumpusJoint handle, RpJointId *id);
bool rp_library_given(RumpusWorld *world, const void *pointer, const char *what);
bool rp_library_within(RumpusWorld *world, double value, double most, const char *what);
bool rp_library_vec_within(RumpusWorld *world, RumpusVec value, double most, const char *what);
