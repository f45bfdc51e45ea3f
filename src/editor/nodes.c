#include "editor/nodes.h"

#include "physics/query.h"

#define NODE_RADIUS 0.12f
#define NODE_MASS 3.0f

RpBodyId rp_add_truss_node(RpWorld *world, RpPoint at) {
    RpShapeDef shape = rp_circle_def(NODE_RADIUS);
    shape.spec.layers = 0;
    shape.spec.color = 0xffc93cff;
    shape.spec.look.order = 1;
    RpBodyDef def = rp_body_def();
    def.spec.mass = NODE_MASS;
    def.spec.fixed_rotation = true;
    return rp_part_add_body(world, def, shape, at, 0);
}

bool rp_is_truss_node(const RpPhysics *physics, RpBodyId id) {
    const RpBody *body = rp_body(physics, id);
    if (!body || body->first_shape == RP_NONE) return false;
    const RpShapeSpec *shape = &rp_shape(physics, body->first_shape)->spec;
    return shape->type == RP_CIRCLE && !shape->layers;
}

RpBodyId rp_truss_node_near(const RpWorld *world, RpPoint point, float reach) {
    RpBodyId nearest = {0};
    for (int i = 0; i < rp_body_slots(world->physics); i++) {
        RpBodyId id = rp_body_at(world->physics, i);
        const RpBody *body = rp_body(world->physics, id);
        if (!body || rp_distance(body->position, point) > reach || !rp_is_truss_node(world->physics, id)) continue;
        nearest = id;
        reach = rp_distance(body->position, point);
    }
    return nearest;
}

/* An anchor in rock gives way to the rock, so that a road which is hinged there does not hit it. */
RpBodyId rp_find_hold(const RpWorld *world, RpPoint *point, float reach) {
    RpBodyId node = rp_truss_node_near(world, *point, rp_max(reach, NODE_RADIUS));
    const RpBody *body = rp_body(world->physics, node);
    if (body) *point = body->position;
    if (body && body->spec.type != RP_STATIC) return node;
    RpQueryFilter solid = {.layers = RP_ALL_LAYERS, .ignore = node, .walls = body};
    RpBodyId under = rp_query_point(world->physics, *point, NODE_RADIUS, solid).body;
    return under.serial ? under : node;
}
