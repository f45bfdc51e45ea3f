#include "parts/enemy/mind.h"

#include "parts/bullet/bullet.h"
#include "world/world.h"

#define TURN_RATE 7.0     /* rad/s */
#define PATIENCE 5.0f     /* seconds */
#define LOOK_ROUND 1.0f   /* the last of them, which it spends turning on the spot */
#define ARRIVED 0.5f      /* m */
#define STAND_OFF 3.5f    /* m: those that shoot come no nearer */
#define FEELER 0.95f      /* m */
#define STALL_SPEED 0.25f /* of its top speed */
#define STALL_SECONDS 0.4f
#define DETOUR_SECONDS 0.35f
#define BANK_RANGE 16.0f
#define STROLL 0.45f /* of its full thrust, like the next */
#define PROWL 0.7f
#define RETHINK_SECONDS 0.25f
enum { STEPS_A_FEEL = 4 };

static void search(RpEnemy *enemy, RpPoint where) {
    enemy->intent = RP_SEARCHING;
    enemy->last_seen = where;
    enemy->patience = PATIENCE;
}

void rp_enemy_alarm(const RpWorld *world, RpEnemy *enemy, RpVec toward) {
    RpPoint here = rp_body_center(rp_body(world->physics, enemy->craft.body));
    RpHit hit = rp_query_ray(world->physics, here, rp_scale(toward, STAND_OFF), 0,
                             (RpQueryFilter){.ignore = enemy->craft.body});
    if (enemy->intent != RP_SEEKING) search(enemy, rp_moved(here, rp_scale(toward, hit.distance - RP_CRAFT_RADIUS)));
}

void rp_enemy_lead(RpEnemy *enemy, RpVec way, float seconds) {
    if (enemy->intent != RP_WANDERING || enemy->detour > seconds) return;
    enemy->way_out = rp_scale(way, PROWL / STROLL);
    enemy->detour = seconds;
}

static const RpCraft *look(const RpWorld *world, RpEnemy *enemy) {
    /* While it holds its aim at a wall, it keeps an eye on its quarry. */
    float angle = enemy->intent == RP_SEEKING && enemy->windup > 0 ? RP_ALL_ROUND : enemy->sight_angle;
    const RpCraft *quarry = rp_craft_sees(world, &enemy->craft, enemy->sight_distance, angle);
    if (quarry) {
        enemy->intent = RP_SEEKING;
        enemy->last_seen = rp_body_center(rp_body(world->physics, quarry->body));
    } else if (enemy->intent == RP_SEEKING) {
        search(enemy, enemy->last_seen);
    } else if (enemy->intent == RP_SEARCHING) {
        enemy->patience = rp_max(enemy->patience - RP_STEP, 0);
        if (enemy->patience == 0) enemy->intent = RP_WANDERING;
    }
    return quarry;
}

static void ram(RpWorld *world, RpEnemy *enemy, const RpBody *body, RpBodyId quarry) {
    const RpBody *other = rp_body(world->physics, quarry);
    RpVec to = rp_between(rp_body_center(body), rp_body_center(other));
    if (rp_length(to) > 1.1f * (body->reach + other->reach)) return;
    RpVec way = rp_direction(to, (RpVec){0, 1});
    rp_craft_hurt(world, rp_craft_of(world, quarry), (RpHurt){1, enemy->craft.body, way, 0});
    enemy->craft.points = 0;
    rp_craft_hurt(world, &enemy->craft, (RpHurt){enemy->craft.health, enemy->craft.body, rp_neg(way), 0});
}

static void take_aim(RpWorld *world, RpEnemy *enemy, RpVec to) {
    RpCraft *craft = &enemy->craft;
    bool banks = false;
    if (enemy->kind == RP_ENEMY_BANKER) {
        float turn = rp_random_between(&world->random, 0, 1);
        banks = rp_shot_find_bank(world, craft->body, (RpSearch){enemy->last_seen, BANK_RANGE, turn, RP_PI}, &to);
        craft->cooling = RETHINK_SECONDS;
    }
    if (!banks && enemy->intent != RP_SEEKING) return;
    craft->angle = rp_heading_angle(to);
    enemy->windup = RP_WINDUP_SECONDS;
}

/* True while it stands to shoot. It stops dead, or its drift would spoil its aim. */
static bool shoot(RpWorld *world, RpEnemy *enemy, RpVec to) {
    RpCraft *craft = &enemy->craft;
    if (enemy->windup == 0 && craft->cooling == 0 && enemy->intent != RP_WANDERING) {
        take_aim(world, enemy, to);
        if (enemy->windup > 0) rp_body_set_velocity(world->physics, craft->body, (RpVec){0, 0}, 0);
    }
    if (enemy->windup == 0) return false;
    enemy->windup = rp_max(enemy->windup - RP_STEP, 0);
    if (enemy->windup == 0) rp_craft_fire(world, craft, craft->angle, craft->bounces);
    return true;
}

/* A wanderer turns away from what is ahead, and anyone from what has stopped it. */
static RpVec keep_clear(RpWorld *world, RpEnemy *enemy, const RpBody *body, RpVec wish) {
    const RpCraft *craft = &enemy->craft;
    bool slow = rp_length(wish) > 0 && rp_length(body->moved) < STALL_SPEED * craft->top_speed * RP_STEP;
    enemy->stalled = slow ? enemy->stalled + RP_STEP : 0;
    enemy->detour = rp_max(enemy->detour - RP_STEP, 0);
    bool blocked = enemy->stalled > STALL_SECONDS;
    if (enemy->intent == RP_WANDERING && enemy->detour == 0 && (world->steps + craft->body.index) % STEPS_A_FEEL == 0)
        blocked |= rp_query_ray(world->physics, rp_body_center(body), rp_scale(rp_heading(craft->angle), FEELER), 0,
                                (RpQueryFilter){.ignore = craft->body})
                       .body.serial != 0;
    if (blocked) {
        enemy->way_out = rp_steer_clear(world->physics, craft->body, wish, 2 * FEELER, &world->random);
        enemy->detour = DETOUR_SECONDS;
        enemy->stalled = 0;
    }
    return enemy->detour > 0 ? enemy->way_out : wish;
}

static void turn_to(RpCraft *craft, RpVec way) {
    if (rp_length(way) > 0) craft->angle = rp_turn_toward(craft->angle, rp_heading_angle(way), TURN_RATE * RP_STEP);
}

RpVec rp_enemy_think(RpWorld *world, RpEnemy *enemy) {
    RpCraft *craft = &enemy->craft;
    const RpBody *body = rp_body(world->physics, craft->body);
    const RpCraft *quarry = look(world, enemy);
    RpVec to = rp_between(rp_body_center(body), enemy->last_seen), still = {0, 0};
    bool rams = enemy->kind == RP_ENEMY_DART;
    if (rams && quarry) ram(world, enemy, body, quarry->body);
    if (!rams && shoot(world, enemy, to)) return still;

    if (enemy->intent == RP_WANDERING) {
        RpVec wish =
            keep_clear(world, enemy, body, rp_steer_wander(&enemy->wander, rp_heading(craft->angle), &world->random));
        turn_to(craft, enemy->detour > 0 ? wish : rp_add(wish, body->velocity));
        return rp_scale(wish, STROLL);
    }
    if (enemy->intent == RP_SEARCHING && (rp_length(to) < ARRIVED || enemy->patience <= LOOK_ROUND)) {
        enemy->patience = rp_min(enemy->patience, LOOK_ROUND);
        craft->angle = rp_wrap_angle(craft->angle + 2 * RP_PI * RP_STEP / LOOK_ROUND);
        return still;
    }
    turn_to(craft, to);
    if (quarry && !rams && rp_length(to) < STAND_OFF) return still;
    return keep_clear(world, enemy, body, rp_steer_seek(to, body->velocity, craft->top_speed));
}
