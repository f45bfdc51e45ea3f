#include "world/hand.h"

#include "world/assembly.h"
#include "world/walls.h"
#include "world/world.h"

#define STRENGTH 300.0f   /* m/s^2 that it can give what it holds */
#define LONGEST_LEAD 4.0f /* m: a far pointer pulls no faster than a near one */

void rp_hand_hold(RpWorld *world, RpBodyId body, RpPoint grip) {
    rp_hand_release(world);
    RpJointDef def = rp_joint_def(world->physics, RP_GRAB, body, (RpBodyId){0}, grip, grip);
    def.motor_force =
        rp_assembly_with(world, body).mass * (STRENGTH + rp_length(rp_physics_settings(world->physics)->gravity));
    world->hand = (RpHand){grip, body, rp_part_add_joint(world, &def)};
}

bool rp_hand_grab(RpWorld *world, RpPoint point, float reach) {
    rp_hand_release(world);
    RpHit hit = rp_query_point(world->physics, point, reach, (RpQueryFilter){0});
    /* The ground must not hide a small thing that lies on it. */
    if (!rp_assembly_with(world, hit.body).count)
        hit = rp_query_point(world->physics, point, reach, (RpQueryFilter){.ignore = hit.body});
    if (!rp_assembly_with(world, hit.body).count) return false;
    rp_hand_hold(world, hit.body, hit.distance > 0 ? hit.point : point);
    return true;
}

void rp_hand_move(RpWorld *world, RpPoint goal) {
    if (world->hand.body.serial)
        world->hand.goal = rp_box_nearest(rp_box_around((RpPoint){0, 0}, RP_MAX_POSITION), goal);
}

void rp_hand_release(RpWorld *world) {
    rp_joint_remove(world->physics, world->hand.joint);
    world->hand = (RpHand){0};
}

bool rp_hand_grip(const RpWorld *world, RpPoint *grip) {
    if (!rp_joint(world->physics, world->hand.joint)) return false;
    *grip = rp_joint_read(world->physics, world->hand.joint).anchor_a;
    return true;
}

void rp_hand_before_step(RpWorld *world) {
    if (!world->hand.body.serial) return;
    RpPoint grip;
    if (!rp_hand_grip(world, &grip)) {
        rp_hand_release(world);
        return;
    }
    RpVec lead = rp_between(grip, world->hand.goal);
    float length = rp_length(lead);
    if (length > LONGEST_LEAD) lead = rp_scale(lead, LONGEST_LEAD / length);

    /* It never aims beyond a wall, so it does not even strain against one. */
    RpPoint middle = rp_body_center(rp_body(world->physics, world->hand.body));
    RpHit wall = rp_first_wall(world->physics, middle, lead);
    if (wall.body.serial) lead = rp_add(rp_between(middle, wall.point), rp_slide_after(wall, lead));

    RpJointDef def = *rp_joint(world->physics, world->hand.joint);
    def.anchor_b = rp_moved(grip, lead);
    rp_joint_set(world->physics, world->hand.joint, &def);
}
