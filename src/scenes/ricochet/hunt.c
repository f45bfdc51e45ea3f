/* From the second wave on, a few of the enemies that would wander are led toward the players. So no corner is safe for
 * long, and the last of a wave need not be looked for. */
#include "scenes/ricochet/rules.h"

#include <string.h>

enum { STEPS_A_LEAD = 8 };

void rp_ricochet_walk_to(const RpPlay *play, int from, RpPoint goal, RpInts *steps) {
    const RpMap *map = rp_ricochet_map(play);
    const RpPhysics *physics = play->world->physics;
    int end = rp_map_tile_at(map, goal);
    RpMap cluttered = {0};
    rp_map_reset(&cluttered, map->columns, map->rows);
    memcpy(cluttered.tiles.items, map->tiles.items, (size_t)map->tiles.count);
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, i));
        if (!body || body->spec.type != RP_DYNAMIC || rp_craft_of(play->world, rp_body_at(physics, i))) continue;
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
static void lead(const RpPlay *play, RpEnemy *enemy, RpPoint quarry) {
    const RpMap *map = rp_ricochet_map(play);
    const RpBody *body = rp_body(play->world->physics, enemy->craft.body);
    RpInts steps = {0};
    int tile = rp_map_tile_at(map, body->position);
    rp_ricochet_walk_to(play, tile, quarry, &steps);
    int next = next_tile(map, &steps, tile), after = next_tile(map, &steps, next);
    rp_array_free(&steps);
    if (next == tile) return;
    RpVec to = rp_lerp(rp_between(body->position, rp_map_center(map, next)),
                       rp_between(body->position, rp_map_center(map, after)), 0.3f);
    rp_enemy_lead(enemy, rp_steer_seek(to, body->velocity, enemy->craft.top_speed), (STEPS_A_LEAD + 1) * RP_STEP);
}

/* They take turns, one a step. */
void rp_ricochet_lead_hunters(RpPlay *play) {
    int wave = rp_ricochet_match(play)->wave, turn = play->step % STEPS_A_LEAD;
    int ships = rp_part_count(play->world, RP_PART_SHIP);
    RpEnemy *enemy = rp_part(play->world, RP_PART_ENEMY, turn);
    if (wave == 1 || turn > wave / 2 || !ships || !enemy || enemy->intent != RP_WANDERING) return;
    const RpCraft *quarry = rp_part(play->world, RP_PART_SHIP, turn % ships);
    lead(play, enemy, rp_body(play->world->physics, quarry->body)->position);
}
