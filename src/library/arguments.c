#include "library/library.h"

#include "formats/number.h"

uint64_t rp_library_handle(const RumpusWorld *world, int32_t index, uint32_t serial) {
    return serial ? (uint64_t)(serial + world->salt) << 32 | ((uint32_t)index + 1) : 0;
}

/* False unless the index is below `slots`. */
static bool open_handle(const RumpusWorld *world, uint64_t handle, int slots, int32_t *index, uint32_t *serial) {
    if ((uint32_t)handle - 1 >= (uint32_t)slots) return false;
    *index = (int32_t)((uint32_t)handle - 1);
    *serial = (uint32_t)(handle >> 32) - world->salt;
    return true;
}

bool rp_library_body(RumpusWorld *world, RumpusBody handle, const char *what, RpBodyId *id) {
    if (!world) return false;
    const RpPhysics *physics = world->sim->physics;
    if (open_handle(world, handle.id, rp_body_slots(physics), &id->index, &id->serial) && rp_body(physics, *id))
        return true;
    rp_fail(&world->error, "%s: this world has no such body", what);
    return false;
}

bool rp_library_joint(RumpusWorld *world, RumpusJoint handle, RpJointId *id) {
    if (!world) return false;
    const RpPhysics *physics = world->sim->physics;
    if (open_handle(world, handle.id, rp_joint_slots(physics), &id->index, &id->serial) && rp_joint(physics, *id))
        return true;
    rp_fail(&world->error, "joint: this world has no such joint");
    return false;
}

bool rp_library_given(RumpusWorld *world, const void *pointer, const char *what) {
    if (world && !pointer) rp_fail(&world->error, "%s: must not be NULL", what);
    return world && pointer;
}

bool rp_library_within(RumpusWorld *world, double value, double most, const char *what) {
    if (!world) return false;
    return fabs(value) <= most ||
           rp_fail(&world->error, "%s: must be a number within %s of 0", what, rp_float_text((float)most).text);
}

bool rp_library_vec_within(RumpusWorld *world, RumpusVec value, double most, const char *what) {
    return rp_library_within(world, value.x, most, what) && rp_library_within(world, value.y, most, what);
}
