/* The rival in a duel, and both ships in the picker. It has the same controls as a person. */
#include "parts/bullet/bullet.h"
#include "scenes/ricochet/rules.h"

#define SHOT_RANGE 15.0f
#define TOO_CLOSE 3.5f
#define WORTH_A_DETOUR 4.0f /* m, to an upgrade */
enum { STEPS_A_TILE = 40, TARGETS = 3 };

typedef struct Skill {
    int steps_a_decision, decisions_to_react;
    float aim_error;  /* rad, either way */
    double turn_rate; /* rad/s: it cannot snap to a target as a mouse can */
    float thrust;     /* of full thrust */
    bool banks;
    bool foresees; /* it aims ahead of what moves, dodges and dashes */
} Skill;

static const Skill skills[RP_BOT_LEVELS] = {
    [RP_BOT_EASY] = {12, 4, 0.2f, 5, 0.4f, false, false},
    [RP_BOT_NORMAL] = {9, 3, 0.1f, 8, 0.5f, true, false},
    [RP_BOT_HARD] = {6, 2, 0.04f, 14, 0.8f, true, true},
};

/* The nearest few, nearest first. Gives how many. */
static int list_targets(const RpWorld *world, const RpCraft *self, const RpCraft *targets[TARGETS]) {
    float distances[TARGETS];
    int count = 0;
    for (RpPartKindId kind = RP_PART_SHIP; kind != RP_NO_PART; kind = rp_next_flying_kind(kind))
        for (int i = 0; i < rp_part_count(world, kind); i++) {
            const RpCraft *other = rp_part(world, kind, i);
            if (other->team == self->team || !rp_craft_lives(world, other)) continue;
            if (kind == RP_PART_ENEMY && ((const RpEnemy *)other)->warded > 0) continue;
            float distance = rp_distance(rp_craft_place(world, self), rp_craft_place(world, other));
            if (count == TARGETS && distance >= distances[TARGETS - 1]) continue;
            int place = count < TARGETS ? count++ : TARGETS - 1;
            for (; place > 0 && distances[place - 1] > distance; place--)
                distances[place] = distances[place - 1], targets[place] = targets[place - 1];
            distances[place] = distance, targets[place] = other;
        }
    return count;
}

/* Straight if that would hurt, and else off one wall. */
static bool find_shot_at(const RpPlay *play, const Skill *skill, RpBot *bot, const RpCraft *self, const RpCraft *target,
                         RpVec *way) {
    const RpWorld *world = play->world;
    const RpEnemy *enemy = rp_part_of(world, RP_PART_ENEMY, target->body);
    RpPoint here = rp_craft_place(world, self), there = rp_craft_place(world, target);
    RpVec to = rp_between(here, there), velocity = rp_body(world->physics, target->body)->velocity;
    RpVec drift = rp_scale(velocity, skill->foresees ? rp_length(to) / self->bullet_speed : 0);
    RpShot shot = rp_shot_trace(world, self->body, rp_direction(to, (RpVec){0, 1}), 0, SHOT_RANGE);
    if (shot.hurts && rp_same_body(shot.victim, target->body)) {
        *way = rp_direction(rp_add(to, drift), (RpVec){0, 1});
        return true;
    }
    if (!skill->banks || (enemy && enemy->meshed)) return false;
    RpSearch search = {rp_moved(there, drift), SHOT_RANGE, rp_random_between(&bot->random, 0, 1), RP_PI};
    return rp_shot_find_bank(world, self->body, search, way);
}

static void take_aim(const RpPlay *play, const Skill *skill, RpBot *bot, const RpCraft *self) {
    const RpCraft *targets[TARGETS];
    RpVec way = {0, 1};
    bool found = false;
    for (int i = 0, count = list_targets(play->world, self, targets); i < count && !found; i++)
        found = find_shot_at(play, skill, bot, self, targets[i], &way);
    bot->lined_up = found ? bot->lined_up + 1 : 0;
    bot->aim = rp_rotate(rp_rot(rp_random_between(&bot->random, -skill->aim_error, skill->aim_error)), way);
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
static int next_waypoint(const RpPlay *play, RpBot *bot, RpPoint here, RpPoint there, bool dodges) {
    const RpMap *map = rp_ricochet_map(play);
    int tile = rp_map_tile_at(map, here), best = tile, first = rp_random_below(&bot->random, 4);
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

static RpVec course(const RpPlay *play, const Skill *skill, RpBot *bot, const RpCraft *self) {
    const RpMap *map = rp_ricochet_map(play);
    const RpBody *body = rp_body(play->world->physics, self->body);
    bool stuck = bot->waypoint && --bot->patience <= 0;
    float to_go = bot->waypoint ? rp_distance(body->position, rp_map_center(map, bot->waypoint)) : 0;
    if (stuck || to_go < 0.4f || to_go > 1.8f) {
        const RpCraft *targets[TARGETS];
        const RpCraft *foe = list_targets(play->world, self, targets) ? targets[0] : NULL;
        RpPoint there = foe ? rp_craft_place(play->world, foe) : body->position;
        bool is_boss = foe && rp_part_of(play->world, RP_PART_BOSS, foe->body);
        bool dodges = stuck || !foe || ((bot->lined_up || is_boss) && rp_distance(body->position, there) < TOO_CLOSE);
        bot->waypoint = next_waypoint(play, bot, body->position, there, dodges);
        bot->patience = STEPS_A_TILE;
    }
    RpVec wish = rp_steer_seek(rp_between(body->position, rp_map_center(map, bot->waypoint)), body->velocity,
                               self->top_speed / 3);
    return rp_scale(wish, bot->lined_up ? 0.25f : skill->thrust);
}

/* Where the only way on is through an obstacle. */
static void aim_at_obstacle(const RpPlay *play, RpBot *bot, const RpCraft *self, RpVec wish) {
    RpVec way = rp_direction(wish, wish);
    RpHit hit = rp_query_ray(play->world->physics, rp_craft_place(play->world, self), way, 0,
                             (RpQueryFilter){.ignore = self->body});
    const RpBody *body =
        rp_part_of(play->world, RP_PART_OBSTACLE, hit.body) ? rp_body(play->world->physics, hit.body) : NULL;
    if (!body || rp_map_tile_at(rp_ricochet_map(play), body->position) != bot->waypoint) return;
    bot->aim = rp_rotate(rp_rot(0.6), way); /* aslant, so that it does not come straight back */
    bot->breaks_through = true;
}

RpHelm rp_ricochet_bot(const RpPlay *play, int player, RpBotLevel level, RpBot *bot) {
    const Skill *skill = &skills[level];
    const RpShip *ship = rp_ricochet_ship(play, player);
    bool decides = play->step % skill->steps_a_decision == 0;
    if (decides) take_aim(play, skill, bot, &ship->craft), bot->breaks_through = false;
    RpHelm helm = {.wish = course(play, skill, bot, &ship->craft)};
    if (decides && !bot->lined_up) aim_at_obstacle(play, bot, &ship->craft, helm.wish);
    if (decides && skill->foresees) {
        RpHelm safer = rp_ricochet_evade(play->world, ship, helm.wish);
        bot->evades = rp_length(rp_sub(safer.wish, helm.wish)) > 0;
        bot->detour = safer.wish;
        helm.dash = safer.dash;
    }
    if (bot->evades) helm.wish = bot->detour;
    if (!bot->lined_up && !bot->breaks_through) return helm;
    double goal = rp_heading_angle(bot->aim),
           angle = rp_turn_toward(ship->craft.angle, goal, skill->turn_rate * RP_STEP);
    helm.aim = rp_heading(angle);
    helm.fire = angle == goal && (bot->lined_up >= skill->decisions_to_react || bot->breaks_through);
    return helm;
}
