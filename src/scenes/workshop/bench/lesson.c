/* How far the player has come with the first world's note, which is read from the world and so follows undo. */
#include "scenes/workshop/bench.h"
#include "world/keys.h"

#include <string.h>

#define LEAST_CHASSIS 0.6f /* m of reach, which is more than a crate has */

bool rp_is_lesson(const RpWorld *world) {
    return strcmp(rp_world_text(world, world->level.title), "Build a car") == 0 &&
           strncmp(rp_world_text(world, world->level.hint), "1. ", 3) == 0;
}

static bool has_chassis(const RpWorld *world) {
    for (int i = 0; i < rp_body_slots(world->physics); i++) {
        RpBodyId id = rp_body_at(world->physics, i);
        const RpBody *body = rp_body(world->physics, id);
        if (body && body->spec.type == RP_DYNAMIC && body->reach > LEAST_CHASSIS &&
            rp_part_owning(world, id).kind == RP_NO_PART)
            return true;
    }
    return false;
}

static bool is_past_bridge(const RpWorld *world, RpPoint point) {
    if (!rp_part_count(world, RP_PART_BRIDGE)) return false;
    RpPoint *ends[RP_MAX_PLACES];
    for (int i = rp_part_places(world, rp_part_id(world, RP_PART_BRIDGE, 0), ends); i--;)
        if (point.x < ends[i]->x) return false;
    return true;
}

RpLesson rp_lesson_reached(const RpWorld *world) {
    int wheels = 0;
    bool crossed = false;
    for (int i = 0; i < rp_joint_slots(world->physics); i++) {
        const RpJointDef *axle = rp_joint(world->physics, rp_joint_at(world->physics, i));
        if (!axle || axle->keys != RP_LEFT_RIGHT) continue;
        wheels++;
        crossed |= is_past_bridge(world, rp_body(world->physics, axle->a)->position);
    }
    if (crossed && world->keys) return RP_LESSON_DONE;
    return wheels >= 2 ? RP_LESSON_DRIVE : wheels || has_chassis(world) ? RP_LESSON_WHEELS : RP_LESSON_BOX;
}

void rp_bench_follow_lesson(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    if (bench->lesson == RP_LESSON_DONE || !rp_is_lesson(play->world)) return;
    bench->lesson = rp_lesson_reached(play->world);
    if (bench->lesson == RP_LESSON_DONE) rp_listener_cue(&view->listener, rp_cue(RP_CUE_WIN));
}
