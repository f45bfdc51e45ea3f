/* What the game plays itself: finding a shot, finding a way, and hunting enemies. */
#include "parts/bullet/bullet.h"
#include "scenes/ricochet/rules.h"

#include <string.h>

#define SHOT_RANGE 13.0f
enum { STEPS_A_LEAD = 8 };

/* Within `spread` either side of `angle`. */
static const RpCraft *nearest_foe(const RpWorld *world, const RpCraft *self, double angle, double spread,
                                  RpPoint *there) {
    RpPoint here = rp_body(world->physics, self->body)->position;
    const RpCraft *nearest = NULL;
    for (RpPartKindId kind = RP_PART_SHIP; kind != RP_NO_PART; kind = rp_next_flying_kind(kind))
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
    const RpCraft *ahead = nearest_foe(world, self, angle, spread, &there);
    RpVec straight = rp_direction(rp_between(here, there), (RpVec){0, 1});
    RpShot shot = ahead ? rp_shot_trace(world, self->body, straight, 0, SHOT_RANGE) : (RpShot){0};
    if (shot.hurts && rp_same_body(shot.victim, ahead->body)) {
        *way = straight;
        return true;
    }
    return nearest_foe(world, self, 0, RP_PI, &there) &&
           rp_shot_find_bank(world, self->body, (RpSearch){there, SHOT_RANGE, angle, spread}, way);
}

/* Crates and barrels jam in a corner when they are pushed. */
void rp_ricochet_walk_to(const RpPlay *play, int from, RpPoint goal, RpInts *steps) {
    const RpMap *map = rp_ricochet_map(play);
    const RpPhysics *physics = play->world->physics;
    int end = rp_map_tile_at(map, goal);
    RpMap cluttered = {0};
    rp_map_reset(&cluttered, map->columns, map->rows);
    memcpy(cluttered.tiles.items, map->tiles.items, (size_t)map->tiles.count);
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, i));
        if (!body || rp_craft_of(play->world, rp_body_at(physics, i))) continue;
        if (body->spec.type != RP_DYNAMIC && !rp_part_of(play->world, RP_PART_OBSTACLE, rp_body_at(physics, i)))
            continue;
        int tile = rp_map_tile_at(map, body->position);
        if (tile != from && tile != end) cluttered.tiles.items[tile] = RP_TILE_WALL;
    }
    rp_map_walk(&cluttered, end, steps);
    rp_array_free(&cluttered.tiles);
    if (steps->items[from] == RP_NONE) rp_map_walk(map, end, steps);
}

static int next_tile(const RpMap *map, const RpInts *steps, int tile) {
    for (int way = 0; way < 4 && steps->items[tile] > 0; way++)
        if (steps->items[tile + rp_map_stride(map, way)] == steps->items[tile] - 1)
            return tile + rp_map_stride(map, way);
    return tile;
}

/* It makes for a point between the next two tiles, and so rounds a corner without stopping in it. */
static void lead(const RpPlay *play, RpEnemy *enemy, const RpInts *steps) {
    const RpMap *map = rp_ricochet_map(play);
    const RpBody *body = rp_body(play->world->physics, enemy->craft.body);
    int tile = rp_map_tile_at(map, body->position), next = next_tile(map, steps, tile),
        after = next_tile(map, steps, next);
    if (next == tile) return;
    RpVec to = rp_lerp(rp_between(body->position, rp_map_center(map, next)),
                       rp_between(body->position, rp_map_center(map, after)), 0.3f);
    rp_enemy_lead(enemy, rp_steer_seek(to, body->velocity, enemy->craft.top_speed), (STEPS_A_LEAD + 1) * RP_STEP);
}

/* From the second wave on, a few enemies that would wander are led toward the players, so that no corner is safe for
 * long. Those that hunt one ship share one search. */
void rp_ricochet_lead_hunters(RpPlay *play) {
    int wave = rp_ricochet_match(play)->wave, ships = rp_part_count(play->world, RP_PART_SHIP);
    int turn = play->step % STEPS_A_LEAD, hunters = rp_min_int(2 + wave / 3, rp_part_count(play->world, RP_PART_ENEMY));
    RpInts steps = {0};
    for (int i = turn; wave > 1 && turn < ships && i < hunters; i += ships) {
        RpEnemy *enemy = rp_part(play->world, RP_PART_ENEMY, i);
        if (enemy->intent != RP_WANDERING || enemy->waking > 0) continue;
        int tile = rp_map_tile_at(rp_ricochet_map(play), rp_craft_place(play->world, &enemy->craft));
        if (!steps.count || steps.items[tile] == RP_NONE)
            rp_ricochet_walk_to(play, tile, rp_craft_place(play->world, rp_part(play->world, RP_PART_SHIP, turn)),
                                &steps);
        lead(play, enemy, &steps);
    }
    rp_array_free(&steps);
}
