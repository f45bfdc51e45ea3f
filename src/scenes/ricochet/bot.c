/* A player that the game plays itself: the rival in a duel, and both ships in the picker. It works the same helm. */
#include "scenes/ricochet/rules.h"

#define AIM_ERROR 0.1f /* rad, either way */
#define TURN_RATE 8.0  /* rad/s: it cannot snap to a target as a mouse can */
#define TOO_CLOSE 3.5f
#define WORTH_A_DETOUR 4.0f /* m, to an upgrade */
#define PACE 0.5f           /* of full thrust */
enum { STEPS_A_THOUGHT = 9, STEPS_A_TILE = 40, THOUGHTS_TO_REACT = 3 };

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
    rp_ricochet_walk_to(play, rp_map_tile_at(map, here), here, steps);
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
static int next_tile(RpPlay *play, RpPoint here, RpPoint there, bool dodges) {
    const RpMap *map = rp_ricochet_map(play);
    int tile = rp_map_tile_at(map, here), best = tile, first = rp_random_below(&play->random, 4);
    if (!rp_map_is_open(map, tile)) return tile;
    RpInts steps = {0};
    rp_ricochet_walk_to(play, tile, goal_for(play, here, there, &steps), &steps);
    for (int i = 0; i < 4; i++) {
        int next = tile + rp_map_stride(map, (first + i) % 4);
        if (rp_map_is_open(map, next) && (best == tile || (!dodges && is_nearer(steps.items[next], steps.items[best]))))
            best = next;
    }
    rp_array_free(&steps);
    return best;
}

RpHelm rp_ricochet_bot(RpPlay *play, int player) {
    RpRicochet *game = play->state;
    RpBot *bot = &game->match.players[player].bot;
    const RpCraft *self = &rp_ricochet_ship(play, player)->craft;
    const RpBody *body = rp_body(play->world->physics, self->body);
    RpPoint here = body->position, there = here;
    const RpCraft *foe = rp_ricochet_nearest_foe(play->world, self, 0, RP_PI, &there);
    if (play->step % STEPS_A_THOUGHT == 0) take_aim(play, bot, self);

    bool stuck = bot->waypoint && --bot->patience <= 0;
    if (!bot->waypoint || stuck || rp_distance(here, rp_map_center(&game->map, bot->waypoint)) < 0.4f) {
        bool dodges = stuck || !foe || (bot->lined_up && rp_distance(here, there) < TOO_CLOSE);
        bot->waypoint = next_tile(play, here, there, dodges);
        bot->patience = STEPS_A_TILE;
    }
    RpVec wish =
        rp_steer_seek(rp_between(here, rp_map_center(&game->map, bot->waypoint)), body->velocity, self->top_speed / 3);
    RpHelm helm = {.wish = rp_scale(wish, bot->lined_up ? PACE / 2 : PACE)};
    if (!bot->lined_up) return helm;
    double goal = rp_heading_angle(bot->aim), angle = rp_turn_toward(self->angle, goal, TURN_RATE * RP_STEP);
    helm.aim = rp_heading(angle);
    helm.fire = angle == goal && bot->lined_up >= THOUGHTS_TO_REACT;
    return helm;
}
