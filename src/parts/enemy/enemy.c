/* What an enemy is. What it does is in mind.c. */
#include "parts/enemy/mind.h"
#include "world/world.h"

#define VARIATION 0.2f /* of each gene, either way */

typedef struct Breed {
    int health, points, bounces;
    uint32_t color;
    float top_speed, top_force, sight_distance, sight_angle;
    RpWander wander;
    float reload, bullet_speed;
} Breed;

static const Breed breeds[RP_ENEMY_KINDS] = {
    [RP_ENEMY_DART] = {1, 100, 0, 0xff4d6dff, 3.8f, 330, 7, 2.2f, {0.5f, 1.6f, 22, 0}, 1, 1},
    [RP_ENEMY_GUNNER] = {2, 200, 0, 0xffa02eff, 2.4f, 230, 8, 1.8f, {0.4f, 1.8f, 14, 0}, 1, 8},
    [RP_ENEMY_BANKER] = {3, 300, 1, 0xe85cffff, 1.9f, 200, 10, 2.8f, {0.3f, 2, 10, 0}, 1.5f, 9},
};

const char *const rp_enemy_kind_names[] = {"dart", "gunner", "banker", NULL};
static const char *const intent_names[] = {"wandering", "seeking", "searching", NULL};

static const RpProperty properties[] = {
    {"kind", RP_ONE(CHOICE, RpEnemy, kind), .choices = rp_enemy_kind_names},
    RP_CRAFT_PROPERTIES,
    {"armoured", RP_ONE(BOOL, RpEnemy, armoured)},
    {"top_speed", RP_FLOAT(RpCraft, top_speed), RP_RANGE("m/s", 0.1, 100), .flags = RP_OPTIONAL},
    {"top_force", RP_FLOAT(RpCraft, top_force), RP_RANGE("N", 0, 1e5), .flags = RP_OPTIONAL},
    {"sight_distance", RP_FLOAT(RpEnemy, sight_distance), RP_RANGE("m", 0, 200), .flags = RP_OPTIONAL},
    {"sight_angle", RP_FLOAT(RpEnemy, sight_angle), RP_RANGE("rad", 0, 6.3), .flags = RP_OPTIONAL},
    {"wander_radius", RP_FLOAT(RpEnemy, wander.radius), RP_RANGE("m", 0, 20), .flags = RP_OPTIONAL},
    {"wander_lead", RP_FLOAT(RpEnemy, wander.lead), RP_RANGE("m", 0, 20), .flags = RP_OPTIONAL},
    {"wander_jitter", RP_FLOAT(RpEnemy, wander.jitter), RP_RANGE("rad/s", 0, 200), .flags = RP_OPTIONAL},
    {"intent", RP_ONE(CHOICE, RpEnemy, intent), .choices = intent_names, .flags = RP_PROGRESS},
    {"last_seen", RP_PLACE(RpEnemy, last_seen), .flags = RP_PROGRESS},
    {"patience", RP_FLOAT(RpEnemy, patience), RP_RANGE("s", 0, 60), .flags = RP_PROGRESS},
    {"waking", RP_FLOAT(RpEnemy, waking), RP_RANGE("s", 0, 60), .flags = RP_PROGRESS},
};

RpEnemy rp_enemy_def(RpEnemyKind kind, RpPoint position) {
    return (RpEnemy){.craft = {position, .team = RP_ENEMY_TEAM, .top_speed = NAN, .top_force = NAN},
                     .kind = kind,
                     .sight_distance = NAN,
                     .sight_angle = NAN,
                     .wander = {NAN, NAN, NAN, 0}};
}

bool rp_armour_stops(const RpWorld *world, RpBodyId body, int banks) {
    const RpEnemy *enemy = rp_part_of(world, RP_PART_ENEMY, body);
    return enemy && enemy->armoured && banks == 0;
}

static void set_defaults(void *part) { *(RpEnemy *)part = rp_enemy_def(RP_ENEMY_GUNNER, (RpPoint){0, 0}); }

static void inherit(RpWorld *world, float *gene, float usual) {
    if (isnan(*gene)) *gene = usual * rp_random_between(&world->random, 1 - VARIATION, 1 + VARIATION);
}

/* What follows from its kind alone, which may be changed at any time. */
static void take_after_kind(RpEnemy *enemy) {
    const Breed *breed = &breeds[enemy->kind];
    RpCraft *craft = &enemy->craft;
    craft->points = breed->points;
    craft->bounces = breed->bounces;
    craft->color = breed->color;
    craft->reload = breed->reload;
    craft->bullet_speed = breed->bullet_speed;
}

static bool build(RpWorld *world, void *part, RpError *error) {
    (void)error;
    RpEnemy *enemy = part;
    const Breed *breed = &breeds[enemy->kind];
    inherit(world, &enemy->craft.top_speed, breed->top_speed);
    inherit(world, &enemy->craft.top_force, breed->top_force);
    inherit(world, &enemy->sight_distance, breed->sight_distance);
    inherit(world, &enemy->sight_angle, breed->sight_angle);
    inherit(world, &enemy->wander.radius, breed->wander.radius);
    inherit(world, &enemy->wander.lead, breed->wander.lead);
    inherit(world, &enemy->wander.jitter, breed->wander.jitter);
    if (!enemy->craft.health) enemy->craft.health = breed->health;
    take_after_kind(enemy);
    rp_craft_build(world, &enemy->craft, RP_DYNAMIC);
    return true;
}

static void before_step(RpWorld *world, void *part) {
    RpEnemy *enemy = part;
    take_after_kind(enemy);
    enemy->waking = rp_max(enemy->waking - RP_STEP, 0);
    if (!rp_body(world->physics, enemy->craft.body)) return;
    rp_craft_fly(world, &enemy->craft, enemy->waking > 0 ? (RpVec){0, 0} : rp_enemy_think(world, enemy), 1);
}

static bool after_step(RpWorld *world, void *part) { return rp_craft_settle(world, part, 1); }

const RpPartKind rp_enemy_kind = {
    .schema = {"enemy", sizeof(RpEnemy), RP_PROPERTIES(properties), set_defaults},
    .about = "Wanders until it sees a ship, then rams, shoots or banks shots",
    .build = build,
    .before_step = before_step,
    .struck = rp_craft_struck,
    .after_step = after_step,
};
