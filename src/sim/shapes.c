#include "sim/shapes.h"

#include "sim/records.h"

void rp_shapes_of(const RpPhysics *physics, RpBodyId body, RpShapes *shapes) {
    shapes->defs.count = shapes->points.count = 0;
    for (int i = rp_body(physics, body)->first_shape; i != RP_NONE; i = rp_shape(physics, i)->next) {
        const RpShape *shape = rp_shape(physics, i);
        rp_array_push(&shapes->defs, (RpShapeDef){shape->spec, NULL, shape->point_count});
        for (int n = 0; n < shape->point_count; n++) rp_array_push(&shapes->points, rp_shape_points(physics, shape)[n]);
    }
    for (int i = 0, first = 0; i < shapes->defs.count; first += shapes->defs.items[i++].point_count)
        if (shapes->defs.items[i].point_count) shapes->defs.items[i].points = shapes->points.items + first;
}

void rp_shapes_free(RpShapes *shapes) {
    rp_array_free(&shapes->defs);
    rp_array_free(&shapes->points);
}

bool rp_shapes_check(const RpShapes *shapes, RpError *error) {
    double mass = 0;
    for (int i = 0; i < shapes->defs.count; i++) {
        RpShapeDef shape = shapes->defs.items[i];
        if (!rp_record_check(&rp_shape_schema, &shape, error) || !rp_shape_record_finish(&shape, error)) return false;
        for (int n = 0; n < shape.point_count; n++)
            if (rp_length(shape.points[n]) > RP_MAX_SIZE) return rp_fail(error, "points: are too far apart");
        mass += rp_shape_mass(&shape).mass;
    }
    return mass == 0 || (mass >= RP_MIN_MASS && mass <= RP_MAX_MASS) ||
           rp_fail(error, "It would weigh %g kg, which must be from %g to %g", mass, RP_MIN_MASS, RP_MAX_MASS);
}

bool rp_check_spec(const RpWorld *world, RpBodyId body, const RpBodySpec *spec, RpError *error) {
    if (spec->type != RP_DYNAMIC) return true;
    if (rp_part_owning(world, body).kind == RP_PART_PAD) return rp_fail(error, "type: a pad cannot be dynamic");
    for (int i = rp_body(world->physics, body)->first_shape; i != RP_NONE; i = rp_shape(world->physics, i)->next)
        if (rp_shape(world->physics, i)->spec.type == RP_PLANE)
            return rp_fail(error, "type: a plane cannot be dynamic");
    return true;
}
