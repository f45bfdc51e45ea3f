/* Lines round what is selected or pointed at. */
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/workshop/bench.h"

#define MOST_OUTLINES 600

static void trace_hull(RpView *view, RpPose pose, const RpHull *hull, float width, RpColor color) {
    float radius = rp_camera_length(view->camera, hull->radius);
    for (int i = 0; i < hull->count; i++) {
        RpVec from = rp_bench_seen(view, rp_to_world(pose, hull->points[i]));
        RpVec to = rp_bench_seen(view, rp_to_world(pose, hull->points[(i + 1) % hull->count]));
        RpVec out = rp_scale(rp_direction(rp_left(rp_sub(to, from)), (RpVec){0, 0}), radius);
        float turn = atan2f(-out.y, out.x);
        if (hull->count == 1) rp_draw_ring(view->list, from, radius, width, color);
        if (hull->count == 2 && radius > 0)
            rp_draw_arc(view->list, from, radius, turn - (float)RP_PI, turn, width, color);
        if (hull->count > 1 && !(hull->buried >> i & 1))
            rp_draw_capsule(view->list, rp_add(from, out), rp_add(to, out), width / 2, color);
    }
    if (hull->count) return;
    RpVec along = rp_left(rp_rotate(pose.rot, hull->normals[0]));
    RpPoint near =
        rp_moved(pose.position, rp_scale(along, rp_dot(along, rp_between(pose.position, view->camera->center))));
    RpVec half = rp_scale((RpVec){along.x, -along.y}, view->camera->viewport.width);
    rp_draw_line(view->list, rp_sub(rp_bench_seen(view, near), half), rp_add(rp_bench_seen(view, near), half), width,
                 color);
}

void rp_trace_thing(RpView *view, const RpWorld *world, RpThing thing, float width, RpColor color) {
    const RpPhysics *physics = world->physics;
    const RpBody *body = rp_body(physics, thing.body);
    for (int s = body ? body->first_shape : RP_NONE; s != RP_NONE; s = rp_shape(physics, s)->next)
        for (int h = rp_shape(physics, s)->first_hull; h != RP_NONE; h = rp_hull(physics, h)->next)
            trace_hull(view, rp_body_pose_between(body, view->blend), rp_hull(physics, h), width, color);
    if (rp_joint(physics, thing.joint)) {
        RpJointReading joint = rp_joint_read(physics, thing.joint);
        rp_draw_ring(view->list, rp_bench_seen(view, joint.anchor_a), 11, width, color);
        rp_draw_ring(view->list, rp_bench_seen(view, joint.anchor_b), 11, width, color);
    }
    RpPoint *places[RP_MAX_PLACES];
    for (int i = thing.part.kind == RP_NO_PART ? 0 : rp_part_places(world, thing.part, places); i--;)
        rp_draw_ring(view->list, rp_bench_seen(view, rp_place_to_world(world, thing.part, *places[i])), 22, width,
                     color);
}

/* Not of earth, whose outline runs on under other earth, and which the pointer is always crossing. */
void rp_trace_hover(RpView *view, const RpWorld *world, RpThing thing) {
    const RpBody *body = rp_body(world->physics, thing.body);
    bool is_earth =
        body && body->first_shape != RP_NONE && rp_shape(world->physics, body->first_shape)->spec.material == RP_EARTH;
    if (!is_earth) rp_trace_thing(view, world, thing, 2.5f, RP_WHITE);
}

void rp_trace_selection(RpView *view, const RpPlay *play, float width, RpColor color) {
    const RpSelection *selection = rp_workshop_selection(play);
    for (int i = 0; i < rp_min_int(selection->bodies.count, MOST_OUTLINES); i++)
        rp_trace_thing(view, play->world, rp_body_thing(selection->bodies.items[i]), width, color);
    for (int i = 0; i < selection->joints.count; i++)
        rp_trace_thing(view, play->world, rp_joint_thing(selection->joints.items[i]), width, color);
    for (int i = 0; i < selection->parts.count; i++)
        rp_trace_thing(view, play->world, (RpThing){.part = selection->parts.items[i]}, width, color);
}
