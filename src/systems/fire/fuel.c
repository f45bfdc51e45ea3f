#include "systems/fire/fuel.h"

#include "systems/breaking/outline.h"
#include "systems/fire/liquid_fire.h"
#include "world/records.h"
#include "world/shapes.h"

#define THICKEST 2.0f /* m; past this, only the skin matters */
#define THAWS 16      /* times that ice shrinks before it is gone, each by: */
#define SHRINKAGE 0.95f

static bool is_solid(const RpShapeSpec *spec) {
    return spec->type != RP_PLANE && spec->type != RP_CHAIN && !spec->sensor;
}

RpFuel rp_fuel_of(const RpWorld *world, RpBodyId id) {
    const RpBody *body = rp_body(world->physics, id);
    RpFuel fuel = {.material = RP_NO_MATERIAL};
    if (!body || !rp_kind_owning(world, id)->breakable) return fuel;
    for (RpHullWalk walk = rp_walk_hulls(world->physics, body); rp_next_hull(&walk);) {
        RpMaterialId its = walk.shape->spec.material;
        const RpMaterial *material = rp_material(its);
        if (material->ignition_time == 0 || !is_solid(&walk.shape->spec)) continue;
        if (!fuel.material || (fuel.melts && !material->melts)) fuel = (RpFuel){its, .melts = material->melts};
        if (its == fuel.material) fuel.thickness = rp_clamp(2 * walk.hull->thickness, fuel.thickness, THICKEST);
    }
    fuel.ignition_time = rp_material(fuel.material)->ignition_time * (0.6f + fuel.thickness);
    fuel.burn_time = rp_material(fuel.material)->burn_time * (0.5f + fuel.thickness);
    return fuel;
}

static RpVec nearer(RpVec point, RpVec middle) { return rp_lerp(middle, point, SHRINKAGE); }

static void shrink(RpShapeDef *shape, RpVec *points) {
    RpShapeSpec *spec = &shape->spec;
    RpVec middle = rp_shape_mass(shape).center;
    spec->size = rp_scale(spec->size, SHRINKAGE);
    spec->radius *= SHRINKAGE;
    if (spec->type == RP_CAPSULE) {
        spec->from = nearer(spec->from, middle);
        spec->to = nearer(spec->to, middle);
    }
    for (int i = 0; i < shape->point_count; i++) points[i] = nearer(points[i], middle);
}

/* Shrinks the shapes of a material, or drops them. False, with nothing changed, if what is left makes no body. */
static bool wear_away(RpWorld *world, RpBodyId id, RpMaterialId material, bool wholly) {
    RpShapes shapes = {0};
    rp_shapes_of(world->physics, id, &shapes);
    double before = rp_shapes_mass(&shapes);
    int kept = 0;
    for (int i = 0, first_point = 0; i < shapes.defs.count; i++) {
        RpShapeDef shape = shapes.defs.items[i];
        bool goes = shape.spec.material == material && is_solid(&shape.spec);
        if (goes && !wholly) shrink(&shape, shape.point_count ? shapes.points.items + first_point : NULL);
        if (!goes || !wholly) shapes.defs.items[kept++] = shape;
        first_point += shape.point_count;
    }
    shapes.defs.count = kept;
    RpError error;
    bool remains = kept && rp_shapes_check(&shapes, &error);
    if (remains) {
        RpBodySpec spec = rp_body(world->physics, id)->spec;
        if (spec.mass > 0 && before > 0)
            spec.mass = (float)fmax(spec.mass * rp_shapes_mass(&shapes) / before, 2 * RP_MIN_MASS);
        rp_body_set_shapes(world->physics, id, shapes.defs.items, kept);
        rp_body_set_spec(world->physics, id, &spec);
    }
    rp_shapes_free(&shapes);
    return remains;
}

static void emit_event(RpWorld *world, RpBodyId id, RpFuel fuel, float share) {
    const RpBody *body = rp_body(world->physics, id);
    rp_world_emit(world, (RpEvent){rp_body_center(body), fuel.melts ? RP_EVENT_MELT : RP_EVENT_ASH, id,
                                   .material = fuel.material, .velocity = body->velocity, .size = body->reach,
                                   .amount = share});
}

/* At the material's own density, whatever the shapes have been given. */
static float mass_of(const RpWorld *world, RpBodyId id, RpMaterialId material) {
    double area = 0;
    for (int i = rp_body(world->physics, id)->first_shape; i != RP_NONE; i = rp_shape(world->physics, i)->next) {
        RpShapeDef shape = rp_shape_def_of(world->physics, rp_shape(world->physics, i));
        if (shape.spec.material == material && is_solid(&shape.spec)) area += rp_shape_mass(&shape).area;
    }
    return (float)area * rp_material(material)->density;
}

void rp_fuel_spend(RpWorld *world, RpBodyId id, RpFuel fuel, float seconds) {
    RpCondition *condition = &rp_world_body_data(world, id)->condition;
    int thaws = (int)(THAWS * condition->burnt);
    condition->burnt = rp_min(condition->burnt + seconds / fuel.burn_time, 1);
    if (condition->burnt == 1) {
        emit_event(world, id, fuel, condition->generation ? 0 : 1 - condition->damage);
        *condition = (RpCondition){.generation = condition->generation};
        if (fuel.melts) rp_add_meltwater(world, id, fuel.material, mass_of(world, id, fuel.material), true);
        if (!wear_away(world, id, fuel.material, true)) rp_body_remove(world->physics, id);
    } else if (fuel.melts && (int)(THAWS * condition->burnt) > thaws) {
        emit_event(world, id, fuel, 0);
        float before = mass_of(world, id, fuel.material);
        wear_away(world, id, fuel.material, false);
        rp_add_meltwater(world, id, fuel.material, before - mass_of(world, id, fuel.material), false);
    }
}
