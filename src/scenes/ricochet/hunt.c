/* Once the fight is on, a few of the enemies that would wander are led toward the players. So no corner is safe for
 * long, and the last of a wave need not be looked for. */
#include "scenes/ricochet/rules.h"

enum { STEPS_A_LEAD = 8 };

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
    int tile = rp_map_tile_at(map, body->position), next = next_tile(map, steps, tile);
    if (next == tile) return;
    RpVec to = rp_lerp(rp_between(body->position, rp_map_center(map, next)),
                       rp_between(body->position, rp_map_center(map, next_tile(map, steps, next))), 0.3f);
    rp_enemy_lead(enemy, rp_steer_seek(to, body->velocity, enemy->craft.top_speed), (STEPS_A_LEAD + 1) * RP_STEP);
}

void rp_ricochet_lead_hunters(RpPlay *play) {
    const RpMatch *match = rp_ricochet_match(play);
    const RpMap *map = rp_ricochet_map(play);
    int hunters = rp_min_int(1 + match->wave / 2, rp_part_count(play->world, RP_PART_ENEMY));
    int ships = rp_part_count(play->world, RP_PART_SHIP);
    bool is_on = match->kills || match->wave > 1;
    if (!is_on || play->step % STEPS_A_LEAD) return;
    RpInts steps = {0};
    for (int i = 0; i < rp_min_int(ships, hunters); i++) {
        const RpCraft *quarry = rp_part(play->world, RP_PART_SHIP, i);
        rp_map_walk(map, rp_map_tile_at(map, rp_body(play->world->physics, quarry->body)->position), &steps);
        for (int hunter = i; hunter < hunters; hunter += ships)
            lead(play, rp_part(play->world, RP_PART_ENEMY, hunter), &steps);
    }
    rp_array_free(&steps);
}
