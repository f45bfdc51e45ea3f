/* Reading and changing what is already in a world. */
#include "library/library.h"

#include "formats/text.h"

static RpVec to_vec(RumpusVec v) { return (RpVec){(float)v.x, (float)v.y}; }
static RpPoint to_point(RumpusVec v) { return (RpPoint){v.x, v.y}; }

bool rumpus_remove_body(RumpusWorld *world, RumpusBody body) {
    RpBodyId id;
    if (!rp_library_body(world, body, "body", &id)) return false;
    rp_body_remove(world->sim->physics, id);
    return true;
}

bool rumpus_remove_joint(RumpusWorld *world, RumpusJoint joint) {
    RpJointId id;
    if (!rp_library_joint(world, joint, &id)) return false;
    rp_joint_remove(world->sim->physics, id);
    return true;
}

bool rumpus_set_pose(RumpusWorld *world, RumpusBody body, RumpusVec position, double angle) {
    RpBodyId id;
    if (!rp_library_body(world, body, "body", &id) ||
        !rp_library_vec_within(world, position, RP_MAX_POSITION, "position") ||
        !rp_library_within(world, angle, RP_MAX_ANGLE, "angle"))
        return false;
    rp_body_set_pose(world->sim->physics, id, to_point(position), angle);
    return true;
}

bool rumpus_set_velocity(RumpusWorld *world, RumpusBody body, RumpusVec velocity, double spin) {
    RpBodyId id;
    if (!rp_library_body(world, body, "body", &id) ||
        !rp_library_vec_within(world, velocity, RP_MAX_SPEED, "velocity") ||
        !rp_library_within(world, spin, RP_MAX_SPIN, "spin"))
        return false;
    if (rp_body(world->sim->physics, id)->spec.type == RP_STATIC)
        return rp_fail(&world->error, "body: a static one cannot move");
    rp_body_set_velocity(world->sim->physics, id, to_vec(velocity), (float)spin);
    return true;
}

/* A push is held to what would bring the body from rest to the top speed within `seconds`. */
static bool check_push(RumpusWorld *world, RpBodyId id, RumpusVec push, RumpusVec at, double seconds,
                       const char *what) {
    const RpBody *body = rp_body(world->sim->physics, id);
    if (body->spec.type != RP_DYNAMIC) return rp_fail(&world->error, "body: only a dynamic one can be pushed");
    RumpusVec arm = {at.x - body->position.x, at.y - body->position.y};
    return rp_library_vec_within(world, push, body->mass * RP_MAX_SPEED / seconds, what) &&
           rp_library_vec_within(world, arm, RP_MAX_SIZE, "at, from the body");
}

bool rumpus_apply_force(RumpusWorld *world, RumpusBody body, RumpusVec force, RumpusVec at) {
    RpBodyId id;
    if (!rp_library_body(world, body, "body", &id) || !check_push(world, id, force, at, RP_STEP, "force")) return false;
    rp_body_apply_force(world->sim->physics, id, to_vec(force), to_point(at));
    return true;
}

bool rumpus_apply_impulse(RumpusWorld *world, RumpusBody body, RumpusVec impulse, RumpusVec at) {
    RpBodyId id;
    if (!rp_library_body(world, body, "body", &id) || !check_push(world, id, impulse, at, 1, "impulse")) return false;
    rp_body_apply_impulse(world->sim->physics, id, to_vec(impulse), to_point(at));
    return true;
}

bool rumpus_read_body(RumpusWorld *world, RumpusBody body, RumpusBodyState *state) {
    RpBodyId id;
    if (!rp_library_body(world, body, "body", &id) || !rp_library_given(world, state, "state")) return false;
    const RpBody *read = rp_body(world->sim->physics, id);
    RpPoint center = rp_body_center(read);
    *state = (RumpusBodyState){.name = rp_world_name(world->sim, id),
                               .position = {read->position.x, read->position.y},
                               .center = {center.x, center.y},
                               .velocity = {read->velocity.x, read->velocity.y},
                               .angle = read->angle,
                               .spin = read->spin,
                               .mass = read->mass,
                               .inertia = read->inertia,
                               .awake = rp_body_is_awake(world->sim->physics, id)};
    return true;
}

bool rumpus_read_joint_force(RumpusWorld *world, RumpusJoint joint, RumpusVec *force) {
    RpJointId id;
    if (!rp_library_joint(world, joint, &id) || !rp_library_given(world, force, "force")) return false;
    RpVec read = rp_joint_read(world->sim->physics, id).force;
    *force = (RumpusVec){read.x, read.y};
    return true;
}

RumpusBody rumpus_find_body(RumpusWorld *world, const char *name) {
    if (!rp_library_given(world, name, "name")) return (RumpusBody){0};
    RpBodyId id = rp_world_find(world->sim, name);
    if (!id.serial) rp_fail(&world->error, "no body is named \"%s\"", rp_text_excerpt(name).text);
    return (RumpusBody){rp_library_handle(world, id.index, id.serial)};
}

int rumpus_list_bodies(const RumpusWorld *world, RumpusBody *bodies, int capacity) {
    if (!world) return 0;
    RpBodyIds ids = {0};
    rp_world_list_bodies(world->sim, &ids);
    int count = 0;
    for (int i = 0; i < ids.count; i++) {
        RpBodyId id = ids.items[i];
        if (!id.serial) continue;
        if (bodies && count < capacity) bodies[count].id = rp_library_handle(world, id.index, id.serial);
        count++;
    }
    rp_array_free(&ids);
    return count;
}
