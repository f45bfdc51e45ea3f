/* Finding a shot: for the bot, and for a player whose keys point only eight ways. */
#include "parts/bullet/bullet.h"
#include "scenes/ricochet/rules.h"

#define RANGE 13.0f

const RpCraft *rp_ricochet_nearest_foe(const RpWorld *world, const RpCraft *self, double angle, double spread,
                                       RpPoint *there) {
    RpPoint here = rp_body(world->physics, self->body)->position;
    const RpCraft *nearest = NULL;
    for (RpPartKindId kind = RP_PART_SHIP; kind <= RP_PART_ENEMY; kind++)
        for (int i = 0; i < rp_part_count(world, kind); i++) {
            const RpCraft *other = rp_part(world, kind, i);
            const RpBody *body = rp_body(world->physics, other->body);
            if (!body || other->team == self->team) continue;
            RpVec to = rp_between(here, body->position);
            if (nearest && rp_length(to) >= rp_distance(here, *there)) continue;
            if (fabs(rp_wrap_angle(rp_heading_angle(to) - angle)) > spread) continue;
            nearest = other;
            *there = body->position;
        }
    return nearest;
}

bool rp_ricochet_find_shot(const RpWorld *world, const RpCraft *self, double angle, double spread, RpVec *way) {
    RpPoint here = rp_body(world->physics, self->body)->position, there = here;
    const RpCraft *ahead = rp_ricochet_nearest_foe(world, self, angle, spread, &there);
    RpVec straight = rp_direction(rp_between(here, there), (RpVec){0, 1});
    if (ahead && !rp_armour_stops(world, ahead->body, 0) &&
        rp_same_body(rp_shot_trace(world, self->body, straight, 0, RANGE).victim, ahead->body)) {
        *way = straight;
        return true;
    }
    return rp_ricochet_nearest_foe(world, self, 0, RP_PI, &there) &&
           rp_shot_find_bank(world, self->body, (RpSearch){there, RANGE, angle, spread}, way);
}
