/* What there is for a press to take hold of. */
#include "scenes/workshop/bench.h"

#define HANDLE_GAP 2.8  /* fingertips */
#define LEAST_GRIPPED 4 /* likewise: the corners of anything smaller would leave nowhere to move it by */

static bool shows_handles(const RpView *view) {
    const RpBench *bench = view->state;
    return bench->tool == RP_TOOL_SELECT || (bench->tool == RP_TOOL_HAND && view->paused);
}

RpGrips rp_bench_grips(const RpView *view, const RpPlay *play) {
    const RpSelection *selection = rp_workshop_selection(play);
    RpBox box = rp_selection_box(selection, play->world);
    bool is_small = selection->bodies.count && rp_distance(box.low, box.high) < LEAST_GRIPPED * rp_view_fingertip(view);
    return shows_handles(view) && !is_small ? rp_grips_of(play->world, selection) : (RpGrips){0};
}

bool rp_bench_handles(const RpView *view, const RpPlay *play, RpHandles *handles) {
    const RpSelection *selection = rp_workshop_selection(play);
    RpBox box = rp_selection_box(selection, play->world);
    if (!shows_handles(view) || !(selection->bodies.count || selection->parts.count) || !(box.low.x < box.high.x))
        return false;
    double tip = rp_view_fingertip(view);
    box = (RpBox){{box.low.x - tip, box.low.y - tip}, {box.high.x + tip, box.high.y + tip}};
    *handles = (RpHandles){box, {rp_middle_of(box).x, box.high.y + HANDLE_GAP * tip}, {box.high.x, box.low.y}};
    return true;
}

/* A pendulum's bob comes before the end of its rod, which can be clicked along its length. */
RpThing rp_bench_pick(const RpWorld *world, RpPoint point, float *reach) {
    RpThing thing = rp_pick(world, point, *reach);
    const RpJointDef *joint = rp_joint(world->physics, thing.joint);
    const RpBody *body = rp_body(world->physics, rp_pick_body(world, point, 0));
    if (!joint || !rp_joint_has_two_ends(joint->type) || !body) return thing;
    RpJointReading ends = rp_joint_read(world->physics, thing.joint);
    RpPoint middle = rp_middle_of((RpBox){ends.anchor_a, ends.anchor_b});
    if (!rp_joint_kind(joint->type)->has_pulleys && rp_pick_body(world, middle, 0).serial) return thing;
    *reach = 0;
    return rp_pick(world, point, 0);
}
