#include "world/shapes.h"

#include "world/records.h"

void rp_shapes_of(const RpPhysics *physics, RpBodyId body, RpShapes *shapes) {
    shapes->defs.count = shapes->points.count = 0;
    for (int i = rp_body(physics, body)->first_shape; i != RP_NONE; i = rp_shape(physics, i)->next)
        rp_shapes_add(shapes, rp_shape_def_of(physics, rp_shape(physics, i)));
    rp_shapes_link(shapes);
}

void rp_shapes_add(RpShapes *shapes, RpShapeDef shape) {
    for (int i = 0; i < shape.point_count; i++) rp_array_push(&shapes->points, shape.points[i]);
    rp_array_push(&shapes->defs, shape);
}

void rp_shapes_link(RpShapes *shapes) {
    for (int i = 0, first = 0; i < shapes->defs.count; i++) {
        RpShapeDef *shape = &shapes->defs.items[i];
        shape->points = shape->point_count ? shapes->points.items + first : NULL;
        first += shape->point_count;
    }
}

void rp_shapes_free(RpShapes *shapes) {
    rp_array_free(&shapes->defs);
    rp_array_free(&shapes->points);
}

double rp_shapes_mass(const RpShapes *shapes) {
    double mass = 0;
    for (int i = 0; i < shapes->defs.count; i++) mass += rp_shape_mass(&shapes->defs.items[i]).mass;
    return mass;
}

bool rp_shapes_check(const RpShapes *shapes, RpError *error) {
    double mass = 0;
    for (int i = 0; i < shapes->defs.count; i++) {
        RpShapeDef shape = shapes->defs.items[i];
        if (!rp_record_check(&rp_shape_schema, &shape, NULL, error) || !rp_shape_record_finish(&shape, error))
            return false;
        for (int n = 0; n < shape.point_count; n++)
            if (rp_length(shape.points[n]) > RP_MAX_SIZE) return rp_fail(error, "points: are too far apart");
        mass += rp_shape_mass(&shape).mass;
    }
    return mass == 0 || (mass >= RP_MIN_MASS && mass <= RP_MAX_MASS) ||
           rp_fail(error, "It would weigh %g kg, which must be from %g to %g", mass, RP_MIN_MASS, RP_MAX_MASS);
}

bool rp_check_spec(const RpWorld *world, RpBodyId body, const RpBodySpec *spec, RpError *error) {
    for (RpPartKindId kind = 0; kind < world->kinds.count; kind++)
        for (int i = 0; world->kinds.items[kind]->check_type && i < rp_part_count(world, kind); i++)
            if (!world->kinds.items[kind]->check_type(rp_part(world, kind, i), body, spec->type, error)) return false;
    if (spec->type != RP_DYNAMIC) return true;
    for (int i = rp_body(world->physics, body)->first_shape; i != RP_NONE; i = rp_shape(world->physics, i)->next)
        if (rp_shape(world->physics, i)->spec.type == RP_PLANE)
            return rp_fail(error, "type: a plane cannot be dynamic");
    return true;
}
