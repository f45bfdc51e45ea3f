/* What the game plays itself: finding a shot, finding a way, hunting enemies and the bot. */
#include "parts/bullet/bullet.h"
#include "scenes/ricochet/rules.h"

#include <string.h>

#define SHOT_RANGE 13.0f
enum { STEPS_A_LEAD = 8 };
#define AIM_ERROR 0.1f /* rad, either way */
#define TURN_RATE 8.0  /* rad/s: it cannot snap to a target as a mouse can */
#define TOO_CLOSE 3.5f
#define WORTH_A_DETOUR 4.0f /* m, to an upgrade */
#define BOT_THRUST 0.5f     /* of full thrust */
enum { STEPS_A_DECISION = 9, STEPS_A_TILE = 40, DECISIONS_TO_REACT = 3 };

/* Within `spread` either side of `angle`. */
static const RpCraft *nearest_foe(const RpWorld *world, const RpCraft *self, double angle, double spread,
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
    const RpCraft *ahead = nearest_foe(world, self, angle, spread, &there);
    RpVec straight = rp_direction(rp_between(here, there), (RpVec){0, 1});
    if (ahead && !rp_armour_stops(world, ahead->body, 0) &&
        rp_same_body(rp_shot_trace(world, self->body, straight, 0, SHOT_RANGE).victim, ahead->body)) {
        *way = straight;
        return true;
    }
    return nearest_foe(world, self, 0, RP_PI, &there) &&
           rp_shot_find_bank(world, self->body, (RpSearch){there, SHOT_RANGE, angle, spread}, way);
}

/* The steps to the goal's tile: round the crates and barrels if there is a way, as they jam in a corner when pushed. */
static void walk_to(const RpPlay *play, int from, RpPoint goal, RpInts *steps) {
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
static void lead(const RpPlay *play, RpEnemy *enemy, RpPoint target) {
    const RpMap *map = rp_ricochet_map(play);
    const RpBody *body = rp_body(play->world->physics, enemy->craft.body);
    RpInts steps = {0};
    int tile = rp_map_tile_at(map, body->position);
    walk_to(play, tile, target, &steps);
    int next = next_tile(map, &steps, tile), after = next_tile(map, &steps, next);
    rp_array_free(&steps);
    if (next == tile) return;
    RpVec to = rp_lerp(rp_between(body->position, rp_map_center(map, next)),
                       rp_between(body->position, rp_map_center(map, after)), 0.3f);
    rp_enemy_lead(enemy, rp_steer_seek(to, body->velocity, enemy->craft.top_speed), (STEPS_A_LEAD + 1) * RP_STEP);
}

/* From the second wave on, a few enemies that would wander are led toward the players, so that no corner is safe for
 * long. They take turns, one a step. */
void rp_ricochet_lead_hunters(RpPlay *play) {
    int wave = rp_ricochet_match(play)->wave, turn = play->step % STEPS_A_LEAD;
    int ships = rp_part_count(play->world, RP_PART_SHIP);
    RpEnemy *enemy = rp_part(play->world, RP_PART_ENEMY, turn);
    if (wave == 1 || turn > wave / 2 || !ships || !enemy || enemy->intent != RP_WANDERING) return;
    const RpCraft *target = rp_part(play->world, RP_PART_SHIP, turn % ships);
    lead(play, enemy, rp_body(play->world->physics, target->body)->position);
}

static void take_aim(RpPlay *play, RpBot *bot, const RpCraft *self) {
    RpVec way = {0, 1};
    bool found = rp_ricochet_find_shot(play->world, self, rp_random_between(&play->random, 0, 1), RP_PI, &way);
    bot->lined_up = found ? bot->lined_up + 1 : 0;
    bot->aim = rp_rotate(rp_rot(rp_random_between(&play->random, -AIM_ERROR, AIM_ERROR)), way);
}

static bool is_nearer(int steps, int other) { return steps != RP_NONE && (other == RP_NONE || steps < other); }

/* An upgrade that is worth a detour, or else the foe. Only the nearest on foot stays the same all the way there. */
static RpPoint goal_for(const RpPlay *play, RpPoint here, RpPoint foe, RpInts *steps) {
    const RpMap *map = rp_ricochet_map(play);
    walk_to(play, rp_map_tile_at(map, here), here, steps);
    RpPoint goal = foe;
    for (int i = 0, least = (int)WORTH_A_DETOUR + 1; i < rp_part_count(play->world, RP_PART_UPGRADE); i++) {
        const RpUpgrade *upgrade = rp_part(play->world, RP_PART_UPGRADE, i);
        if (upgrade->away > 0) continue;
        int walk = steps->items[rp_map_tile_at(map, upgrade->position)];
        if (is_nearer(walk, least)) least = walk, goal = upgrade->position;
    }
    return goal;
}

/* The next tile on the way to the goal; or, to dodge or where there is no way, any that is open. */
static int next_waypoint(RpPlay *play, RpPoint here, RpPoint there, bool dodges) {
    const RpMap *map = rp_ricochet_map(play);
    int tile = rp_map_tile_at(map, here), best = tile, first = rp_random_below(&play->random, 4);
    if (!rp_map_is_open(map, tile)) return tile;
    RpInts steps = {0};
    walk_to(play, tile, goal_for(play, here, there, &steps), &steps);
    for (int i = 0; i < 4; i++) {
        int next = tile + rp_map_stride(map, (first + i) % 4);
        if (rp_map_is_open(map, next) && (best == tile || (!dodges && is_nearer(steps.items[next], steps.items[best]))))
            best = next;
    }
    rp_array_free(&steps);
    return best;
}

/* The rival in a duel, and both ships in the picker. It has the same controls as a person. */
RpHelm rp_ricochet_bot(RpPlay *play, int player) {
    RpRicochet *game = play->state;
    RpBot *bot = &game->match.players[player].bot;
    const RpCraft *self = &rp_ricochet_ship(play, player)->craft;
    const RpBody *body = rp_body(play->world->physics, self->body);
    RpPoint here = body->position, there = here;
    const RpCraft *foe = nearest_foe(play->world, self, 0, RP_PI, &there);
    if (play->step % STEPS_A_DECISION == 0) take_aim(play, bot, self);

    bool stuck = bot->waypoint && --bot->patience <= 0;
    if (!bot->waypoint || stuck || rp_distance(here, rp_map_center(&game->map, bot->waypoint)) < 0.4f) {
        bool dodges = stuck || !foe || (bot->lined_up && rp_distance(here, there) < TOO_CLOSE);
        bot->waypoint = next_waypoint(play, here, there, dodges);
        bot->patience = STEPS_A_TILE;
    }
    RpVec wish =
        rp_steer_seek(rp_between(here, rp_map_center(&game->map, bot->waypoint)), body->velocity, self->top_speed / 3);
    RpHelm helm = {.wish = rp_scale(wish, bot->lined_up ? BOT_THRUST / 2 : BOT_THRUST)};
    if (!bot->lined_up) return helm;
    double goal = rp_heading_angle(bot->aim), angle = rp_turn_toward(self->angle, goal, TURN_RATE * RP_STEP);
    helm.aim = rp_heading(angle);
    helm.fire = angle == goal && bot->lined_up >= DECISIONS_TO_REACT;
    return helm;
}
