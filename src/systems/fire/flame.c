#include "systems/fire/flame.h"

#include "systems/breaking/outline.h"
#include "systems/fire/fuel.h"

#define RISE 4.0f   /* m/s, of hot air: a wind of this speed leans a flame by 45 degrees */
#define GALE 16.0f  /* m/s: doubles its length */
#define GLOW 0.45f  /* m to which it heats, all round */
#define SAMPLES 4   /* along the plume */
#define INSET 0.03f /* m; bodies that rest on each other overlap by less */

RpVec rp_draught_at(const RpWorld *world, RpPoint point) {
    RpVec wind = rp_add(rp_physics_settings(world->physics)->wind, rp_parts_wind(world, point)), still = {0, 0};
    RpVec air = rp_add_scaled(wind, rp_direction(rp_physics_settings(world->physics)->gravity, still), -RISE);
    return rp_scale(rp_direction(air, still), 1 + rp_min(rp_length(wind) / GALE, 1));
}

static RpFlame with_plume(const RpWorld *world, RpFlame flame, RpBox source, float height) {
    flame.plume = rp_scale(rp_draught_at(world, flame.center), height);
    flame.box.low = rp_moved(source.low, (RpVec){rp_min(flame.plume.x, 0) - GLOW, rp_min(flame.plume.y, 0) - GLOW});
    flame.box.high = rp_moved(source.high, (RpVec){rp_max(flame.plume.x, 0) + GLOW, rp_max(flame.plume.y, 0) + GLOW});
    return flame;
}

RpFlame rp_flame_of_body(const RpWorld *world, RpBodyId id) {
    const RpBody *body = rp_body(world->physics, id);
    return with_plume(world, (RpFlame){id, body, .center = rp_body_center(body)}, rp_body_box(world->physics, id),
                      rp_min(0.7f + 0.6f * body->reach, 1.5f));
}

RpFlame rp_flame_of_fire(const RpWorld *world, RpOpenFlame fire) {
    RpFlame flame = {fire.body, .center = rp_moved(fire.foot, (RpVec){0, 0.2f * fire.size}),
                     .radius = 0.25f * fire.size};
    return with_plume(world, flame, rp_box_around(flame.center, flame.radius), 0.8f * fire.size);
}

static RpVec nearest_in_disc(RpVec center, float radius, RpVec point) {
    float distance = rp_length(rp_sub(point, center));
    return distance <= radius ? point : rp_lerp(center, point, radius / distance);
}

static RpVec nearest_in_hull(const RpHull *hull, RpVec point) {
    RpVec nearest = point;
    float least = INFINITY;
    for (int i = 0; i < hull->count; i++) {
        if (hull->count > 2 && rp_dot(hull->normals[i], rp_sub(point, hull->points[i])) <= 0) continue;
        RpVec on_edge = rp_nearest_on_segment(hull->points[i], hull->points[i + 1 < hull->count ? i + 1 : 0], point);
        float distance = rp_length(rp_sub(on_edge, point));
        if (distance >= least) continue;
        least = distance;
        nearest = on_edge;
    }
    return nearest_in_disc(nearest, hull->radius, point);
}

/* One end of a flame's way. Points are from the flame's centre, which keeps them exact far from the origin. */
typedef struct HeatShape {
    const RpPhysics *physics;
    const RpBody *body;    /* or NULL for the capsule below */
    RpMaterialId material; /* of the shapes that count; none for all */
    RpVec from, to;        /* a body's origin is `from` */
    float radius;
} HeatShape;

static HeatShape shape_of_body(const RpWorld *world, const RpFlame *flame, RpBodyId id) {
    const RpBody *body = rp_body(world->physics, id);
    return (HeatShape){world->physics, body, rp_fuel_of(world, id).material,
                       .from = rp_between(flame->center, body->position)};
}

static RpVec nearest_in(const HeatShape *shape, RpVec point) {
    if (!shape->body)
        return nearest_in_disc(rp_nearest_on_segment(shape->from, shape->to, point), shape->radius, point);
    RpVec local = rp_unrotate(shape->body->rot, rp_sub(point, shape->from)), nearest = shape->body->local_center;
    float least = INFINITY;
    for (RpHullWalk walk = rp_walk_hulls(shape->physics, shape->body); rp_next_hull(&walk);) {
        if (!walk.hull->count || (shape->material && walk.shape->spec.material != shape->material)) continue;
        RpVec own = nearest_in_hull(walk.hull, local);
        float distance = rp_length(rp_sub(own, local));
        if (distance >= least) continue;
        least = distance;
        nearest = own;
    }
    return rp_add(shape->from, rp_rotate(shape->body->rot, nearest));
}

static bool is_shielded(const RpWorld *world, const RpFlame *flame, RpVec from, RpVec to, RpBodyId goal) {
    if (rp_length(rp_sub(to, from)) < 2 * INSET) return false;
    RpVec way = rp_direction(rp_sub(to, from), (RpVec){0, 1});
    from = rp_add_scaled(from, way, -INSET);
    RpHit hit = rp_query_ray(world->physics, rp_moved(flame->center, from),
                             rp_sub(rp_add_scaled(to, way, -INSET), from), 0, (RpQueryFilter){.ignore = flame->body});
    return hit.body.serial && !rp_same_body(hit.body, goal) && rp_part_owning(world, hit.body).kind == RP_NO_PART &&
           rp_material(rp_shape(world->physics, hit.shape)->spec.material)->ignition_time == 0;
}

/* Going to and fro between two convex things, each time to the nearest point, closes in on their gap. */
static float exposure(const RpWorld *world, const RpFlame *flame, const HeatShape *target, RpBodyId goal,
                      RpVec *hottest) {
    HeatShape source = flame->log ? shape_of_body(world, flame, flame->body) : (HeatShape){.radius = flame->radius};
    float sum = 0, most = 0;
    *hottest = (RpVec){0, 0};
    for (int i = 0; i < SAMPLES; i++) {
        RpVec shift = rp_scale(flame->plume, (float)i / (SAMPLES - 1)), here = shift, there;
        for (int round = 0; round < 2; round++) {
            there = nearest_in(target, here);
            here = rp_add(nearest_in(&source, rp_sub(there, shift)), shift);
        }
        float share = rp_max(1 - rp_length(rp_sub(there, here)) / GLOW, 0);
        if (share > most) *hottest = there;
        most = rp_max(most, share);
        sum += share;
    }
    if (sum == 0) return 0;
    RpVec start = flame->log ? nearest_in(&source, *hottest) : (RpVec){0, 0};
    return is_shielded(world, flame, start, *hottest, goal) ? 0 : sum / SAMPLES;
}

float rp_flame_on_body(const RpWorld *world, const RpFlame *flame, RpBodyId body) {
    HeatShape target = shape_of_body(world, flame, body);
    RpVec hottest;
    return exposure(world, flame, &target, body, &hottest);
}

float rp_flame_on_cord(const RpWorld *world, const RpFlame *flame, RpPoint from, RpPoint to, RpPoint *hottest) {
    if (!rp_boxes_meet(flame->box, rp_box_union(rp_box_around(from, 0), rp_box_around(to, 0)))) return 0;
    HeatShape cord = {.from = rp_between(flame->center, from), .to = rp_between(flame->center, to)};
    RpVec place;
    float share = exposure(world, flame, &cord, (RpBodyId){0}, &place);
    *hottest = rp_moved(flame->center, place);
    return share;
}

RpFlameRow rp_flame_row(const RpWorld *world, RpBodyId id) {
    const RpBody *body = rp_body(world->physics, id);
    RpFuel fuel = rp_fuel_of(world, id);
    RpFlameRow row = {body->local_center, body->local_center, 1, rp_clamp(3.4f * body->reach, 0.5f, 1)};
    if (!fuel.material) return row;
    RpHullWalk walk = rp_walk_hulls(world->physics, body);
    while (rp_next_hull(&walk) && (walk.shape->spec.material != fuel.material || !walk.hull->count)) continue;
    RpOutline outline = rp_outline_of(walk.hull);
    RpVec middle = rp_outline_center(&outline), along = rp_left(rp_outline_across(&outline));
    float length = rp_outline_width(&outline, along), half = rp_max(length - fuel.thickness, 0) * 0.42f;
    float burnt = rp_world_condition(world, id).burnt, vigour = rp_min(rp_min(0.45f + 6 * burnt, 1), 3.5f - 3 * burnt);
    float size = rp_min(0.55f + 1.3f * fuel.thickness, 0.25f + 1.6f * length);
    return (RpFlameRow){rp_add_scaled(middle, along, -half), rp_add_scaled(middle, along, half),
                        rp_min_int(1 + (int)(4 * half / size), 12), size * vigour};
}
