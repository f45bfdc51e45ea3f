#include "play/auto_frame.h"

#define LEAST_SIZE 14.0 /* times the reach of the smallest body */
#define NEARBY 3.0      /* times the size of what moves: scenery within this is shown */
#define STRAY 5.0       /* times the size of the first frame */
#define LOOK_AHEAD 0.3f /* seconds, which makes up for the camera's lag */

static const RpBox nowhere = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

static double size_of(RpBox box) { return fmax(box.high.x - box.low.x, box.high.y - box.low.y); }

static RpBox grown(RpBox box, double by) {
    return (RpBox){{box.low.x - by, box.low.y - by}, {box.high.x + by, box.high.y + by}};
}

static RpBox overlap(RpBox a, RpBox b) {
    return (RpBox){{fmax(a.low.x, b.low.x), fmax(a.low.y, b.low.y)},
                   {fmin(a.high.x, b.high.x), fmin(a.high.y, b.high.y)}};
}

static bool is_empty(RpBox box) { return box.low.x > box.high.x; }

static RpBox at_least(RpBox box, double size) { return grown(box, fmax(size - size_of(box), 0) / 2); }

static RpBox moving_box(const RpPhysics *physics) {
    RpBox box = nowhere;
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, i));
        if (body && body->spec.type != RP_STATIC) box = rp_box_union(box, rp_body_box(physics, rp_body_at(physics, i)));
    }
    for (int i = 0; i < rp_joint_slots(physics); i++) {
        if (!rp_joint(physics, rp_joint_at(physics, i))) continue;
        RpJointReading joint = rp_joint_read(physics, rp_joint_at(physics, i));
        box = rp_box_union(box, rp_box_union(rp_box_around(joint.anchor_a, 0), rp_box_around(joint.anchor_b, 0)));
    }
    return box;
}

/* The part of a static body that is worth seeing with `near`: for a plane, the point of it that is closest. */
static RpBox scenery_box(const RpPhysics *physics, RpBodyId id, RpBox near) {
    const RpBody *body = rp_body(physics, id);
    const RpShape *shape = body->first_shape == RP_NONE ? NULL : rp_shape(physics, body->first_shape);
    if (!shape || shape->spec.type != RP_PLANE) return rp_body_box(physics, id);
    RpPoint middle = {(near.low.x + near.high.x) / 2, (near.low.y + near.high.y) / 2};
    RpVec normal = rp_direction(rp_rotate(body->rot, shape->spec.normal), (RpVec){0, 1});
    return rp_box_around(rp_moved(middle, rp_scale(normal, rp_dot(rp_between(middle, body->position), normal))), 0);
}

static double least_size(const RpPhysics *physics) {
    double reach = INFINITY;
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, i));
        if (body && body->spec.type != RP_STATIC && body->reach > 0) reach = fmin(reach, body->reach);
    }
    return LEAST_SIZE * (isfinite(reach) ? reach : 0.25);
}

/* A ground that is a kilometre wide must not make a speck of what moves on it. */
RpAutoFrame rp_auto_frame_start(const RpWorld *world) {
    const RpPhysics *physics = world->physics;
    RpBox frame = moving_box(physics);
    for (int i = 0; i < world->liquid->spans.count; i++) frame = rp_box_union(frame, world->liquid->spans.items[i]);
    RpBox core = is_empty(frame) ? rp_box_around((RpPoint){0, 0}, 0) : frame;
    double least = least_size(physics);
    RpBox near = grown(core, is_empty(frame) ? INFINITY : NEARBY * fmax(size_of(core), least));
    for (int i = 0; i < rp_body_slots(physics); i++) {
        RpBodyId id = rp_body_at(physics, i);
        if (!rp_body(physics, id) || rp_body(physics, id)->spec.type != RP_STATIC) continue;
        RpBox scenery = scenery_box(physics, id, core);
        if (rp_boxes_meet(scenery, near)) frame = rp_box_union(frame, overlap(scenery, near));
    }
    frame = at_least(is_empty(frame) ? core : frame, least);
    return (RpAutoFrame){frame, frame, 0};
}

/* Round where it is and where it soon will be, short of whatever is in its way. */
static RpBox course(const RpPhysics *physics, RpBodyId id, RpBox shown) {
    const RpBody *body = rp_body(physics, id);
    RpPoint center = rp_body_center(body);
    RpVec travel = rp_scale(body->velocity, LOOK_AHEAD);
    RpPoint ahead = rp_moved(center, travel);
    if (!rp_box_holds(shown, ahead)) {
        RpHit hit = rp_query_ray(physics, center, travel, 0, (RpQueryFilter){.ignore = id, .group = body->spec.group});
        if (hit.body.serial) ahead = hit.point;
    }
    return rp_box_union(rp_box_around(center, 0), rp_box_around(ahead, 0));
}

void rp_auto_frame_update(RpAutoFrame *auto_frame, const RpPhysics *physics) {
    RpBox limit = grown(auto_frame->first, STRAY * size_of(auto_frame->first)), near = nowhere, far = nowhere;
    int strays = 0;
    for (int i = 0; i < rp_body_slots(physics); i++) {
        RpBodyId id = rp_body_at(physics, i);
        const RpBody *body = rp_body(physics, id);
        if (!body || body->spec.type == RP_STATIC) continue;
        bool strayed = !rp_box_holds(limit, rp_body_center(body));
        RpBox *box = strayed ? &far : &near;
        *box = rp_box_union(*box, course(physics, id, auto_frame->shown));
        strays += strayed;
    }
    if (is_empty(near) && !is_empty(far))
        auto_frame->shown = at_least(far, STRAY * size_of(auto_frame->first));
    else
        auto_frame->shown = rp_box_union(strays == auto_frame->strays ? auto_frame->shown : auto_frame->first, near);
    auto_frame->strays = strays;
}
