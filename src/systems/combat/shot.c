/* Looking ahead along a bullet's way: for aim lines, and for those who bank their shots. */
#include "parts/bullet/bullet.h"
#include "systems/combat/craft.h"
#include "world/world.h"

enum { PROBES = 16 };

RpShot rp_shot_trace(const RpWorld *world, RpBodyId shooter, RpVec direction, int bounces, float range) {
    RpShot shot = {.points = {rp_body_center(rp_body(world->physics, shooter))}, .count = 1};
    for (int banks = 0; banks <= bounces && shot.count < RP_MAX_SHOT_POINTS && range > 0; banks++) {
        RpPoint from = shot.points[shot.count - 1];
        RpVec travel = rp_scale(direction, range);
        RpHit hit = rp_query_ray(world->physics, from, travel, 0,
                                 (RpQueryFilter){.ignore = banks ? (RpBodyId){0} : shooter, .overtaken = true});
        shot.points[shot.count++] = hit.body.serial ? hit.point : rp_moved(from, travel);
        if (rp_craft_of(world, hit.body)) shot.victim = hit.body;
        if (!hit.body.serial || shot.victim.serial) break;
        direction = rp_reflect(direction, hit.normal);
        range -= hit.distance;
    }
    return shot;
}

static bool passes_through(const RpWorld *world, RpBodyId shooter, const RpShot *shot, RpPoint goal) {
    if (shot->count < 3 || rp_same_body(shot->victim, shooter)) return false;
    RpVec leg = rp_between(shot->points[1], shot->points[2]), to = rp_between(shot->points[1], goal);
    RpVec way = rp_direction(leg, (RpVec){0, 0});
    const RpBody *victim = rp_body(world->physics, shot->victim);
    float along = rp_dot(to, way), reach = rp_length(leg) + (victim ? 1.5f * victim->reach : 0);
    return along > 0 && along <= reach && fabsf(rp_cross(way, to)) < RP_CRAFT_RADIUS / 2;
}

/* Each probe finds a wall. The shot is at the goal's image in that mirror, if nothing else is in the way. */
bool rp_shot_find_bank(const RpWorld *world, RpBodyId shooter, RpSearch search, RpVec *direction) {
    RpPoint goal = search.goal;
    RpPoint from = rp_body_center(rp_body(world->physics, shooter));
    float shortest = search.range;
    for (int i = 0; i < PROBES; i++) {
        RpVec probe = rp_scale(rp_heading(search.angle + search.spread * (2.0 * i / PROBES - 1)), search.range);
        RpHit wall = rp_query_ray(world->physics, from, probe, 0, (RpQueryFilter){.ignore = shooter});
        float height = rp_dot(rp_between(wall.point, goal), wall.normal);
        if (!wall.body.serial || height <= 0) continue;
        RpVec to_image = rp_add_scaled(rp_between(from, goal), wall.normal, -2 * height);
        if (rp_length(to_image) >= shortest ||
            fabs(rp_wrap_angle(rp_heading_angle(to_image) - search.angle)) > search.spread)
            continue;
        RpVec way = rp_direction(to_image, wall.normal);
        RpShot shot = rp_shot_trace(world, shooter, way, 1, rp_length(to_image) + RP_CRAFT_RADIUS);
        if (!passes_through(world, shooter, &shot, goal)) continue;
        shortest = rp_length(to_image);
        *direction = way;
    }
    return shortest < search.range;
}
