/* How a skilled bot keeps out of harm's way. It tries a few courses against all that a player could see coming. */
#include "parts/barrel/barrel.h"
#include "parts/bullet/bullet.h"
#include "scenes/ricochet/rules.h"
#include "world/walls.h"

#define HORIZON 0.6f     /* seconds */
#define MARGIN 0.4f      /* m: a miss by less than this is some risk */
#define AGILITY 0.4f     /* the share of the way to a new velocity that a ship gets in one sample */
#define NEAR 7.0f        /* m, within which what rams or explodes counts */
#define LAST_MOMENT 0.2f /* seconds before a hit, when it is time to dash */
#define DETOUR_COST 0.04f
enum { SAMPLES = 12, COURSES = 8, MOST_THREATS = 96 };

/* A disc that moves straight, from one time to another. */
typedef struct Threat {
    RpVec start; /* from the ship */
    RpVec velocity;
    float from, to, radius;
    float weight;
} Threat;

typedef struct Threats {
    const RpWorld *world;
    const RpShip *ship;
    RpPoint here;
    Threat items[MOST_THREATS];
    int count;
} Threats;

static void add(Threats *threats, Threat threat) {
    if (threats->count < MOST_THREATS) threats->items[threats->count++] = threat;
}

/* A leg for each bounce. The ship's own is harmless until the first. */
static void add_flight(Threats *threats, RpBullet bullet, float delay) {
    bool is_own = rp_same_body(bullet.owner, threats->ship->craft.body);
    float speed = rp_length(bullet.velocity);
    if (rp_distance(threats->here, bullet.position) > (speed + threats->ship->craft.top_speed) * HORIZON) return;
    for (int leg = 0; leg < 3 && delay < HORIZON && speed > 0; leg++, bullet.banks++) {
        RpQueryFilter filter = {.ignore = threats->ship->craft.body, .walls = true};
        RpHit hit = rp_query_ray(threats->world->physics, bullet.position, rp_scale(bullet.velocity, HORIZON - delay),
                                 0, filter);
        float until = delay + hit.distance / speed;
        if (!is_own || bullet.banks)
            add(threats, (Threat){rp_between(threats->here, bullet.position), bullet.velocity, delay, until,
                                  RP_CRAFT_RADIUS + 0.05f, is_own ? 0.5f : 1});
        if (!hit.body.serial ||
            (bullet.banks >= bullet.bounces && !rp_shape(threats->world->physics, hit.shape)->spec.mirror))
            return;
        bullet.position = hit.point;
        bullet.velocity = rp_reflect(bullet.velocity, hit.normal);
        delay = until;
    }
}

static void add_coming_shot(Threats *threats, const RpCraft *craft, double turn, float delay) {
    RpBullet bullet = rp_bullet_def(rp_craft_place(threats->world, craft),
                                    rp_scale(rp_heading(craft->angle + turn), craft->bullet_speed));
    bullet.bounces = craft->bounces;
    add_flight(threats, bullet, delay);
}

static void add_body(Threats *threats, RpBodyId id, float clearance, float weight) {
    const RpBody *body = rp_body(threats->world->physics, id);
    RpVec to = rp_between(threats->here, rp_body_center(body));
    if (rp_length(to) < NEAR && !rp_first_wall(threats->world->physics, threats->here, to).body.serial)
        add(threats, (Threat){to, body->velocity, 0, HORIZON, body->reach + clearance, weight});
}

static void add_enemy(Threats *threats, const RpEnemy *enemy) {
    if (enemy->kind == RP_ENEMY_BOMBER)
        add_body(threats, enemy->craft.body, 0.8f * RP_BOMBER_REACH, enemy->windup > 0 ? 0.8f : 0.4f);
    else if (enemy->kind == RP_ENEMY_DART || enemy->kind == RP_ENEMY_SPLITTER)
        add_body(threats, enemy->craft.body, 0.55f, 0.8f);
    else if (enemy->windup > 0)
        add_coming_shot(threats, &enemy->craft, 0, enemy->windup);
}

static void add_boss(Threats *threats, const RpBoss *boss) {
    add_body(threats, boss->craft.body, 0.6f, 1);
    if (boss->kind == RP_BOSS_BULL && boss->windup > 0)
        add(threats, (Threat){rp_between(threats->here, rp_craft_place(threats->world, &boss->craft)),
                              rp_scale(rp_heading(boss->craft.angle), RP_CHARGE_SPEED), boss->windup, HORIZON,
                              RP_BOSS_RADIUS + 0.6f, 1});
}

static void gather(Threats *threats) {
    const RpWorld *world = threats->world;
    const RpShip *ship = threats->ship;
    bool fears_own = !ship->padded && !ship->perks.has[RP_CATCH];
    for (int i = 0; i < rp_part_count(world, RP_PART_BOSS); i++) add_boss(threats, rp_part(world, RP_PART_BOSS, i));
    for (int i = 0; i < rp_part_count(world, RP_PART_ENEMY); i++) add_enemy(threats, rp_part(world, RP_PART_ENEMY, i));
    for (int i = 0; i < rp_part_count(world, RP_PART_BARREL); i++) {
        const RpBarrel *barrel = rp_part(world, RP_PART_BARREL, i);
        if (barrel->fuse > 0 && rp_body(world->physics, barrel->body))
            add_body(threats, barrel->body, 0.8f * barrel->reach, 1);
    }
    for (int i = 0; i < rp_part_count(world, RP_PART_BULLET); i++) {
        const RpBullet *bullet = rp_part(world, RP_PART_BULLET, i);
        bool is_own = rp_same_body(bullet->owner, ship->craft.body);
        if (is_own ? fears_own && !bullet->shard : bullet->team != ship->craft.team) add_flight(threats, *bullet, 0);
    }
}

typedef struct Risk {
    float cost;
    bool is_imminent;
} Risk;

/* How near a threat comes while the ship goes from one sample to the next, less its radius. */
static float miss_of(const Threat *threat, const RpVec path[2], float time, float span) {
    float from = rp_max(time, threat->from), to = rp_min(time + span, threat->to);
    if (from > to) return INFINITY;
    RpVec ship_velocity = rp_scale(rp_sub(path[1], path[0]), 1 / span),
          closing = rp_sub(threat->velocity, ship_velocity);
    RpVec gap = rp_sub(rp_add_scaled(threat->start, threat->velocity, from - threat->from),
                       rp_add_scaled(path[0], ship_velocity, from - time));
    float nearest = rp_clamp(-rp_dot(gap, closing) / rp_max(rp_dot(closing, closing), 1e-6f), 0, to - from);
    return rp_length(rp_add_scaled(gap, closing, nearest)) - threat->radius;
}

static Risk risk_of(const Threats *threats, RpVec wish) {
    const RpCraft *craft = &threats->ship->craft;
    const float span = HORIZON / SAMPLES;
    RpVec way = rp_direction(wish, wish), goal = rp_scale(wish, craft->top_speed), path[SAMPLES + 1] = {{0, 0}};
    RpVec velocity = rp_body(threats->world->physics, craft->body)->velocity;
    float room = rp_length(wish) > 0 ? rp_craft_probe(threats->world, craft, rp_scale(goal, HORIZON)).distance : 0;
    for (int i = 0; i < SAMPLES; i++) {
        velocity = rp_lerp(velocity, goal, rp_length(wish) > 0 ? AGILITY : AGILITY / 2);
        path[i + 1] = rp_add_scaled(path[i], velocity, span);
        path[i + 1] = rp_add_scaled(path[i + 1], way, rp_min(room - rp_dot(path[i + 1], way), 0));
    }
    Risk risk = {0};
    for (const Threat *threat = threats->items; threat < threats->items + threats->count; threat++) {
        float worst = 0;
        for (int i = 0; i < SAMPLES; i++) {
            float time = (float)i * span, miss = miss_of(threat, path + i, time, span);
            if (miss >= MARGIN) continue;
            float nearness = miss > 0 ? 0.3f * (1 - miss / MARGIN) : 1 - miss;
            worst = rp_max(worst, nearness * (1 - 0.6f * time / HORIZON));
            risk.cost += 0.02f * nearness; /* so that it also leaves a danger that it is already in */
            risk.is_imminent |= miss < 0 && time < LAST_MOMENT && threat->weight >= 0.5f;
        }
        risk.cost += threat->weight * worst;
    }
    return risk;
}

RpHelm rp_ricochet_evade(const RpWorld *world, const RpShip *ship, RpVec wish) {
    Threats threats = {world, ship, .here = rp_craft_place(world, &ship->craft)};
    gather(&threats);
    Risk least = threats.count ? risk_of(&threats, wish) : (Risk){0};
    RpHelm helm = {.wish = wish};
    for (int i = 0; i <= COURSES && least.cost > DETOUR_COST; i++) {
        RpVec course = i < COURSES ? rp_heading(2 * RP_PI * i / COURSES) : (RpVec){0, 0};
        Risk risk = risk_of(&threats, course);
        risk.cost += DETOUR_COST * (1.5f - 0.5f * rp_dot(course, wish));
        if (risk.cost < least.cost) least = risk, helm.wish = course;
    }
    helm.dash = least.is_imminent;
    return helm;
}
