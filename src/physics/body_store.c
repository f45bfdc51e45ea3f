/* The store of bodies: finding one, and giving it its shapes, their hulls and its mass. */
#include "physics/collide/hidden.h"
#include "physics/collide/proxies.h"

#define MOST_GRAIN 32.0f /* times a hull's own size, for a body whose hulls lie far apart */

const RpBody *rp_body(const RpPhysics *physics, RpBodyId id) {
    bool known = id.serial && id.index >= 0 && id.index < physics->bodies.count;
    return known && physics->bodies.items[id.index].serial == id.serial ? &physics->bodies.items[id.index] : NULL;
}

int rp_body_slots(const RpPhysics *physics) { return physics->bodies.count; }
int rp_body_count(const RpPhysics *physics) { return physics->bodies.count - physics->free_bodies.count; }
RpBodyId rp_body_at(const RpPhysics *physics, int index) {
    return (RpBodyId){index, physics->bodies.items[index].serial};
}

const RpShape *rp_shape(const RpPhysics *physics, int index) { return &physics->shapes.items[index]; }
const RpHull *rp_hull(const RpPhysics *physics, int index) { return &physics->hulls.items[index]; }

const RpVec *rp_shape_points(const RpPhysics *physics, const RpShape *shape) {
    return shape->point_count ? physics->points.items + shape->first_point : NULL;
}

static void attach_hulls(RpPhysics *physics, int shape, const RpHulls *hulls) {
    for (int i = 0, previous = RP_NONE; i < hulls->count; i++) {
        int index = rp_take_slot(&physics->free_hulls, physics->hulls.count);
        if (index == physics->hulls.count) rp_array_resize(&physics->hulls, index + 1);
        physics->hulls.items[index] = hulls->items[i];
        physics->hulls.items[index].shape = shape;
        *(previous == RP_NONE ? &physics->shapes.items[shape].first_hull : &physics->hulls.items[previous].next) =
            index;
        rp_proxy_add(physics, index);
        previous = index;
    }
}

/* The new points may lie in the pool itself, as when a body is given its own shapes again, so the pool is never
 * grown in place: the live points and the new ones move to a new one. Returns where the new ones start. */
static int store_points(RpPhysics *physics, const RpShapeDef *shapes, int count, RpVec **old_pool) {
    int added = 0;
    for (int i = 0; i < count; i++) added += shapes[i].point_count;
    if (physics->points.count + added > physics->points.capacity) {
        int held = physics->points.count;
        *old_pool = physics->points.items;
        physics->points.items = NULL;
        physics->points.count = physics->points.capacity = 0;
        rp_array_reserve(&physics->points, held + added);
        for (int i = 0; i < held; i++) rp_array_push(&physics->points, (*old_pool)[i]);
    }
    int first = physics->points.count;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < shapes[i].point_count; j++) /* arithmetic may have changed a break's bits */
            rp_array_push(&physics->points,
                          rp_is_ring_break(shapes[i].points[j]) ? RP_RING_BREAK : shapes[i].points[j]);
    return first;
}

static void pack_points(RpPhysics *physics) {
    RpVec *old = physics->points.items;
    if (!old) return;
    physics->points.items = NULL;
    physics->points.count = physics->points.capacity = physics->wasted_points = 0;
    for (RpShape *shape = physics->shapes.items; shape < physics->shapes.items + physics->shapes.count; shape++) {
        int first = physics->points.count;
        for (int i = 0; i < shape->point_count; i++) rp_array_push(&physics->points, old[shape->first_point + i]);
        shape->first_point = first;
    }
    free(old);
}

void rp_attach_shapes(RpPhysics *physics, int body, const RpShapeDef *shapes, int count) {
    RpVec *old_pool = NULL;
    RpHulls hulls = {0};
    int first_point = store_points(physics, shapes, count, &old_pool);
    for (int i = 0, previous = RP_NONE; i < count; i++) {
        int index = rp_take_slot(&physics->free_shapes, physics->shapes.count);
        if (index == physics->shapes.count) rp_array_resize(&physics->shapes, index + 1);
        physics->shapes.items[index] =
            (RpShape){shapes[i].spec, body, RP_NONE, first_point, shapes[i].point_count, RP_NONE};
        *(previous == RP_NONE ? &physics->bodies.items[body].first_shape : &physics->shapes.items[previous].next) =
            index;
        physics->running_surfaces += shapes[i].spec.surface_speed != 0;
        hulls.count = 0;
        rp_shape_cut(&shapes[i], &hulls);
        attach_hulls(physics, index, &hulls);
        first_point += shapes[i].point_count;
        previous = index;
    }
    rp_hide_covered_hulls(physics, body);
    rp_array_free(&hulls);
    free(old_pool);
    if (physics->wasted_points > physics->points.count / 2 + physics->shapes.count) pack_points(physics);
}

void rp_detach_shapes(RpPhysics *physics, int body) {
    rp_proxies_remove(physics, body);
    for (int index = physics->bodies.items[body].first_shape; index != RP_NONE;) {
        RpShape *shape = &physics->shapes.items[index];
        physics->wasted_points += shape->point_count;
        physics->running_surfaces -= shape->spec.surface_speed != 0;
        rp_array_push(&physics->free_shapes, index);
        index = shape->next;
        *shape = (RpShape){.body = RP_NONE, .next = RP_NONE, .first_hull = RP_NONE};
    }
    physics->bodies.items[body].first_shape = RP_NONE;
}

/* With `evenly`, as though all had a density of 1. */
static RpMass total_mass(const RpPhysics *physics, const RpBody *body, bool evenly) {
    RpMass total = {0};
    double x = 0, y = 0;
    for (int i = body->first_shape; i != RP_NONE; i = physics->shapes.items[i].next) {
        const RpShape *shape = &physics->shapes.items[i];
        RpShapeDef def = {shape->spec, rp_shape_points(physics, shape), shape->point_count};
        if (evenly) def.spec.density = 1, def.spec.sensor = false;
        RpMass part = rp_shape_mass(&def);
        if (part.mass <= 0) continue;
        double dx = part.center.x - x, dy = part.center.y - y, share = part.mass / (total.mass + part.mass);
        total.inertia += part.inertia + total.mass * share * (dx * dx + dy * dy);
        total.mass += part.mass;
        total.area += part.area;
        x += share * dx, y += share * dy;
    }
    total.center = (RpVec){(float)x, (float)y};
    return total;
}

/* Cauchy: a convex shape's mean width is its perimeter over pi. */
static float mean_width(const RpHull *hull) {
    float perimeter = 0;
    for (int i = 0; i < hull->count; i++)
        perimeter += rp_length(rp_sub(hull->points[(i + 1) % hull->count], hull->points[i]));
    return perimeter / (float)RP_PI + 2 * hull->radius;
}

void rp_update_mass(RpPhysics *physics, int index) {
    RpBody *body = &physics->bodies.items[index];
    RpBodyExtras *extras = &physics->extras.items[index];
    RpMassData *mass_data = &physics->masses.items[index];
    RpMass mass = total_mass(physics, body, false);
    double wanted = body->spec.mass > 0 ? body->spec.mass : mass.mass > 0 ? mass.mass : 1;
    if (mass.mass <= 0) mass = total_mass(physics, body, true);
    bool weightless = body->spec.type != RP_DYNAMIC && body->spec.mass <= 0 && mass.mass <= 0;
    body->mass = weightless ? 0 : rp_clamp((float)wanted, RP_MIN_MASS, RP_MAX_MASS);
    body->inertia = mass.mass > 0 ? (float)(mass.inertia * body->mass / mass.mass) : 0;
    /* A kinematic body turns about its origin, where its maker put the axle. */
    body->local_center = body->spec.type == RP_KINEMATIC ? (RpVec){0, 0} : mass.center;
    RpMotion *motion = &physics->motions.items[index];
    mass_data->inv_mass = motion->dynamic ? 1 / body->mass : 0;
    mass_data->inv_inertia = motion->dynamic && body->inertia > 0 && !body->spec.fixed_rotation ? 1 / body->inertia : 0;
    int hull_count = 0;
    body->reach = motion->extent = mass_data->thickness = extras->width = 0;
    for (int i = motion->first_proxy; i != RP_NONE; i = physics->proxies.items[i].next) {
        const RpHull *hull = &physics->hulls.items[i];
        rp_proxy_fit(physics, i);
        motion->extent = rp_max(motion->extent, physics->proxies.items[i].extent);
        body->reach = rp_max(body->reach, physics->proxies.items[i].extent + hull->radius);
        mass_data->thickness = rp_max(mass_data->thickness, hull->thickness);
        extras->width += mean_width(hull);
        hull_count++;
    }
    float grain = body->spec.type == RP_STATIC || hull_count < 2 ? 0 : 2 * body->reach / sqrtf((float)hull_count);
    for (int i = motion->first_proxy; i != RP_NONE; i = physics->proxies.items[i].next)
        physics->proxies.items[i].grain =
            rp_min(grain, MOST_GRAIN * rp_length(physics->proxies.items[i].half) + physics->proxies.items[i].radius);
    extras->width = rp_min(extras->width, 2 * body->reach);
}
