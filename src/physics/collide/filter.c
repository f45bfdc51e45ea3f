#include "physics/collide/filter.h"

#include "physics/collide/manifold.h"

bool rp_shape_holds(const RpPhysics *physics, const RpShape *shape, RpVec point) {
    static const RpPlaced origin = {.count = 1};
    for (int i = shape->first_hull; i != RP_NONE; i = physics->hulls.items[i].next) {
        RpPlaced placed;
        RpManifold manifold;
        rp_place_hull_from(&placed, &physics->hulls.items[i], (RpPose){.rot = {1, 0}}, rp_as_point(point));
        rp_find_manifold(&manifold, &placed, &origin, (RpVec){0, 1});
        if (manifold.distance < RP_MIN_SIZE) return true;
    }
    return false;
}

bool rp_hulls_pass(const RpPhysics *physics, int a, int b) {
    const RpProxy *first = &physics->proxies.items[a], *second = &physics->proxies.items[b];
    if (first->shape_group && first->shape_group == second->shape_group) return true;
    if (!physics->motions.items[first->body].precise && !physics->motions.items[second->body].precise) return false;
    int body = physics->motions.items[first->body].dynamic ? first->body : second->body;
    for (int i = physics->extras.items[body].first_joint; i != RP_NONE;
         i = rp_next_joint(&physics->joints.items[i], body)) {
        const RpJoint *joint = &physics->joints.items[i];
        if (!joint->def.overlaps) continue;
        const RpShape *own = &physics->shapes.items[physics->hulls.items[a].shape];
        const RpShape *other = &physics->shapes.items[physics->hulls.items[b].shape];
        const RpShape *on_a = joint->def.a.index == own->body ? own : other, *on_b = on_a == own ? other : own;
        if (joint->def.a.index == on_a->body && rp_joint_b(joint) == on_b->body &&
            rp_shape_holds(physics, on_a, rp_as_vec(joint->def.anchor_a)) &&
            rp_shape_holds(physics, on_b, rp_as_vec(joint->def.anchor_b)))
            return true;
    }
    return false;
}
