#include "parts/enemy/enemy.h"

#include "parts/bullet/bullet.h"
#include "systems/breaking/blast.h"
#include "world/walls.h"

#define VARIATION 0.2f /* of each stat, either way */
#define SPLITTER_RADIUS 0.38f

typedef struct EnemyStats {
    int health, points, bounces;
    uint32_t color;
    float top_speed, top_force, sight_distance, sight_angle;
    RpWander wander;
    float reload, bullet_speed;
    float windup;    /* 0 for one that needs none */
    float stand_off; /* m: it comes no nearer to a ship that it sees */
    float retreat;   /* m: it backs away from one that is nearer */
} EnemyStats;

static const EnemyStats usual_stats[RP_ENEMY_KINDS] = {
    [RP_ENEMY_DART] = {1, 100, 0, 0xff4d6dff, 3.8f, 330, 7, 2.2f, {0.5f, 1.6f, 22, 0}, 1, 1, 0, 0, 0},
    [RP_ENEMY_GUNNER] = {2, 200, 0, 0xffa02eff, 2.4f, 230, 8, 1.8f, {0.4f, 1.8f, 14, 0}, 1, 8, 0.55f, 3.5f, 0},
    [RP_ENEMY_BANKER] = {3, 300, 1, 0xe85cffff, 1.9f, 200, 10, 2.8f, {0.3f, 2, 10, 0}, 1.5f, 9, 0.55f, 3.5f, 0},
    [RP_ENEMY_SPLITTER] = {3, 200, 0, 0xff8fb4ff, 2, 400, 8, 2.6f, {0.3f, 2, 10, 0}, 1, 1, 0, 0, 0},
    [RP_ENEMY_BOMBER] = {1, 150, 0, 0xffe23cff, 3.3f, 300, 8, 2.6f, {0.5f, 1.6f, 22, 0}, 1, 1, 0.8f, 0, 0},
    [RP_ENEMY_BULWARK] = {3, 350, 0, 0x7f9dffff, 1.8f, 200, 9, 3.2f, {0.3f, 2, 10, 0}, 2.4f, 7, 0.6f, 3, 0},
    [RP_ENEMY_SNIPER] = {1, 300, 0, 0xf4e9ffff, 2.2f, 220, 15, 2.4f, {0.3f, 2, 10, 0}, 2, 32, 1.2f, 12, 4},
    [RP_ENEMY_KEEPER] = {2, 400, 0, 0x46f0a0ff, 2.5f, 240, 8, 4, {0.4f, 1.8f, 14, 0}, 1, 1, 0, 7, 4.5f},
};

const char *const rp_enemy_kind_names[] = {"dart",    "gunner", "banker", "splitter", "bomber",
                                           "bulwark", "sniper", "keeper", NULL};
const char *const rp_physique_names[] = {"plain", "nimble", "tough", NULL};
static const char *const intent_names[] = {"wandering", "seeking", "searching", NULL};

static const RpProperty properties[] = {
    {"kind", RP_ONE(CHOICE, RpEnemy, kind), .choices = rp_enemy_kind_names, .help = "How it fights"},
    RP_CRAFT_PROPERTIES,
    {"armoured", RP_ONE(BOOL, RpEnemy, armoured), .help = "Only a bullet that has bounced can hurt it"},
    {"meshed", RP_ONE(BOOL, RpEnemy, meshed), .help = "A bullet that has bounced cannot hurt it"},
    {"physique", RP_ONE(CHOICE, RpEnemy, physique), .choices = rp_physique_names,
     .help = "A nimble one sidesteps long shots, and a tough one starts with twice the health"},
    {"top_speed", RP_FLOAT(RpCraft, top_speed), RP_RANGE("m/s", 0.1, 100), .flags = RP_OPTIONAL,
     .help = "The fastest that it flies"},
    {"top_force", RP_FLOAT(RpCraft, top_force), RP_RANGE("N", 0, 1e5), .flags = RP_OPTIONAL,
     .help = "The most that its engine gives"},
    {"sight_distance", RP_FLOAT(RpEnemy, sight_distance), RP_RANGE("m", 0, 200), .flags = RP_OPTIONAL,
     .help = "How far it sees"},
    {"sight_angle", RP_FLOAT(RpEnemy, sight_angle), RP_RANGE("rad", 0, 6.3), .flags = RP_OPTIONAL,
     .help = "The whole width of its cone of sight"},
    {"wander_radius", RP_FLOAT(RpEnemy, wander.radius), RP_RANGE("m", 0, 20), .flags = RP_OPTIONAL,
     .help = "Of the circle that it steers by as it wanders"},
    {"wander_lead", RP_FLOAT(RpEnemy, wander.lead), RP_RANGE("m", 0, 20), .flags = RP_OPTIONAL,
     .help = "How far ahead that circle is"},
    {"wander_jitter", RP_FLOAT(RpEnemy, wander.jitter), RP_RANGE("rad/s", 0, 200), .flags = RP_OPTIONAL,
     .help = "How fast it changes its mind as it wanders"},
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

static void set_defaults(void *part) { *(RpEnemy *)part = rp_enemy_def(RP_ENEMY_GUNNER, (RpPoint){0, 0}); }

static void vary(RpWorld *world, float *stat, float usual) {
    if (isnan(*stat)) *stat = usual * rp_random_between(&world->random, 1 - VARIATION, 1 + VARIATION);
}

/* What follows from its kind alone, which may be changed at any time. */
static void apply_kind(RpEnemy *enemy) {
    const EnemyStats *stats = &usual_stats[enemy->kind];
    RpCraft *craft = &enemy->craft;
    craft->points = enemy->spent ? 0 : stats->points;
    craft->bounces = stats->bounces;
    craft->color = stats->color;
    craft->reload = stats->reload;
    craft->bullet_speed = stats->bullet_speed;
}

static bool build(RpWorld *world, void *part, RpError *error) {
    (void)error;
    RpEnemy *enemy = part;
    const EnemyStats *stats = &usual_stats[enemy->kind];
    vary(world, &enemy->craft.top_speed, stats->top_speed);
    vary(world, &enemy->craft.top_force, stats->top_force);
    vary(world, &enemy->sight_distance, stats->sight_distance);
    vary(world, &enemy->sight_angle, stats->sight_angle);
    vary(world, &enemy->wander.radius, stats->wander.radius);
    vary(world, &enemy->wander.lead, stats->wander.lead);
    vary(world, &enemy->wander.jitter, stats->wander.jitter);
    if (!enemy->craft.health) enemy->craft.health = stats->health * (enemy->physique == RP_PHYSIQUE_TOUGH ? 2 : 1);
    apply_kind(enemy);
    rp_craft_build(world, &enemy->craft, RP_DYNAMIC,
                   enemy->kind == RP_ENEMY_SPLITTER ? SPLITTER_RADIUS : RP_CRAFT_RADIUS);
    return true;
}

#define TURN_RATE 7.0   /* rad/s */
#define PATIENCE 5.0f   /* seconds */
#define LOOK_ROUND 1.0f /* the last of them, which it spends turning on the spot */
#define ARRIVED 0.5f    /* m */
#define BULWARK_TURN_RATE 2.0
#define SEARCH_DISTANCE 3.5f /* m, toward where a hit came from */
#define PROBE_LENGTH 0.95f   /* m */
#define STALL_SPEED 0.25f    /* of its top speed */
#define STALL_SECONDS 0.4f
#define DETOUR_SECONDS 0.35f
#define BANK_RANGE 16.0f
#define WANDER_THRUST 0.45f /* of its full thrust, like the next */
#define LED_THRUST 0.7f
#define RETHINK_SECONDS 0.25f
#define SHIELD_DOWN_SECONDS 0.7f /* after a bulwark has fired */
#define PELLET_SPREAD 0.25       /* rad */
#define ARMING_DISTANCE 1.5f     /* m, at which a bomber stops */
#define BOMBER_POWER 260.0f
#define WARD_RANGE 7.0f
#define ESCORT_DISTANCE 2.5f
#define SIDESTEP_SPEED 7.0f
#define SIDESTEP_SECONDS 0.15f
#define SIDESTEP_COOLDOWN 0.7f
#define SIDESTEP_NEAREST 2.5f /* m: from any nearer, a shot is too quick for it */
enum { STEPS_A_PROBE = 4, STEPS_A_WARD_SEARCH = 20, YOUNG = 3 };

float rp_enemy_windup(RpEnemyKind kind) { return usual_stats[kind].windup; }

bool rp_enemy_has_shield_up(const RpEnemy *enemy) {
    return enemy->kind == RP_ENEMY_BULWARK && enemy->windup == 0 &&
           enemy->craft.cooling <= enemy->craft.reload - SHIELD_DOWN_SECONDS;
}

static RpGuard guard(const RpCraft *craft, const RpHurt *hurt) {
    const RpEnemy *enemy = (const RpEnemy *)craft;
    if (enemy->warded > 0 && !enemy->spent) return RP_ABSORBED;
    if (hurt->cause != RP_HURT_BY_BULLET) return RP_UNGUARDED;
    if (rp_enemy_has_shield_up(enemy) &&
        fabs(rp_wrap_angle(rp_heading_angle(hurt->side) - craft->angle)) < RP_SHIELD_SPAN)
        return RP_REFLECTED;
    return (hurt->banks ? enemy->meshed : enemy->armoured) ? RP_ABSORBED : RP_UNGUARDED;
}

static void search(RpEnemy *enemy, RpPoint where) {
    enemy->intent = RP_SEARCHING;
    enemy->last_seen = where;
    enemy->patience = PATIENCE;
}

/* It goes to look where a hit came from. */
static void on_hit(const RpWorld *world, RpCraft *craft, RpHurt *hurt) {
    RpEnemy *enemy = (RpEnemy *)craft;
    RpVec toward = rp_neg(hurt->direction);
    RpPoint here = rp_body_center(rp_body(world->physics, enemy->craft.body));
    RpHit hit = rp_query_ray(world->physics, here, rp_scale(toward, SEARCH_DISTANCE), 0,
                             (RpQueryFilter){.ignore = enemy->craft.body});
    if (enemy->intent != RP_SEEKING) search(enemy, rp_moved(here, rp_scale(toward, hit.distance - RP_CRAFT_RADIUS)));
}

void rp_enemy_lead(RpEnemy *enemy, RpVec way, float seconds) {
    if (enemy->intent != RP_WANDERING || enemy->detour > seconds) return;
    enemy->way_out = rp_scale(way, LED_THRUST / WANDER_THRUST);
    enemy->detour = seconds;
}

static const RpCraft *look(const RpWorld *world, RpEnemy *enemy) {
    /* While it holds its aim at a wall, it keeps an eye on its target. */
    float angle = enemy->intent == RP_SEEKING && enemy->windup > 0 ? RP_ALL_ROUND : enemy->sight_angle;
    const RpCraft *target = rp_craft_sees(world, &enemy->craft, enemy->sight_distance, angle);
    if (target) {
        enemy->intent = RP_SEEKING;
        enemy->last_seen = rp_body_center(rp_body(world->physics, target->body));
    } else if (enemy->intent == RP_SEEKING) {
        search(enemy, enemy->last_seen);
    } else if (enemy->intent == RP_SEARCHING) {
        enemy->patience = rp_max(enemy->patience - RP_STEP, 0);
        if (enemy->patience == 0) enemy->intent = RP_WANDERING;
    }
    return target;
}

static void self_destruct(RpWorld *world, RpEnemy *enemy, RpVec direction) {
    enemy->spent = true;
    enemy->craft.points = 0;
    rp_craft_hurt(world, &enemy->craft, (RpHurt){enemy->craft.health, enemy->craft.body, .direction = direction});
}

static void ram(RpWorld *world, RpEnemy *enemy, const RpBody *body, RpBodyId target) {
    const RpBody *other = rp_body(world->physics, target);
    RpVec to = rp_between(rp_body_center(body), rp_body_center(other));
    if (rp_length(to) > 1.1f * (body->reach + other->reach)) return;
    RpVec way = rp_direction(to, (RpVec){0, 1});
    rp_craft_hurt(world, rp_craft_of(world, target), (RpHurt){1, enemy->craft.body, .direction = way});
    self_destruct(world, enemy, rp_neg(way));
}

/* Whether it has an attack to make, which it then faces. */
static bool take_aim(RpWorld *world, RpEnemy *enemy, RpVec to) {
    RpCraft *craft = &enemy->craft;
    bool can = enemy->intent == RP_SEEKING;
    if (enemy->kind == RP_ENEMY_BANKER) {
        float turn = rp_random_between(&world->random, 0, 1);
        can |= rp_shot_find_bank(world, craft->body, (RpSearch){enemy->last_seen, BANK_RANGE, turn, RP_PI}, &to);
        craft->cooling = RETHINK_SECONDS;
    }
    if (enemy->kind == RP_ENEMY_BOMBER) can &= rp_length(to) < ARMING_DISTANCE;
    if (enemy->kind == RP_ENEMY_BULWARK)
        can &= rp_length(to) < 2 * usual_stats[enemy->kind].stand_off &&
               fabs(rp_wrap_angle(rp_heading_angle(to) - craft->angle)) < PELLET_SPREAD;
    if (can) craft->angle = rp_heading_angle(to);
    return can;
}

static void aim_ahead_of(const RpWorld *world, RpEnemy *enemy, const RpCraft *target, RpVec to) {
    float seconds = RP_SNIPER_LOCK + rp_length(to) / enemy->craft.bullet_speed;
    RpVec ahead = rp_add_scaled(to, rp_body(world->physics, target->body)->velocity, seconds);
    enemy->craft.angle = rp_turn_toward(enemy->craft.angle, rp_heading_angle(ahead), TURN_RATE / 2 * RP_STEP);
}

static void strike(RpWorld *world, RpEnemy *enemy) {
    RpCraft *craft = &enemy->craft;
    if (enemy->kind == RP_ENEMY_BOMBER) {
        self_destruct(world, enemy, (RpVec){0, 0});
        return;
    }
    for (int sides = enemy->kind == RP_ENEMY_BULWARK, side = -sides; side <= sides; side++)
        rp_craft_fire(world, craft, craft->angle + PELLET_SPREAD * side, craft->bounces);
}

/* True while it stands to attack. It stops dead, or its drift would spoil its aim. `target` may be NULL. */
static bool attack(RpWorld *world, RpEnemy *enemy, const RpCraft *target, RpVec to) {
    RpCraft *craft = &enemy->craft;
    if (enemy->windup == 0 && craft->cooling == 0 && enemy->intent != RP_WANDERING && take_aim(world, enemy, to)) {
        enemy->windup = rp_enemy_windup(enemy->kind);
        rp_body_set_velocity(world->physics, craft->body, (RpVec){0, 0}, 0);
        if (enemy->kind == RP_ENEMY_BOMBER || enemy->kind == RP_ENEMY_SNIPER)
            rp_world_emit(world, rp_craft_event(world, craft, RP_EVENT_WARNING));
    }
    if (enemy->windup == 0) return false;
    if (enemy->kind == RP_ENEMY_SNIPER && target && enemy->windup > RP_SNIPER_LOCK)
        aim_ahead_of(world, enemy, target, to);
    enemy->windup = rp_max(enemy->windup - RP_STEP, 0);
    if (enemy->windup == 0) strike(world, enemy);
    return true;
}

static bool can_ward(const RpWorld *world, const RpEnemy *keeper, const RpEnemy *other, float range) {
    return other && other->kind != RP_ENEMY_KEEPER && !other->spent && other->craft.team == keeper->craft.team &&
           rp_craft_lives(world, &other->craft) &&
           rp_distance(rp_craft_place(world, &keeper->craft), rp_craft_place(world, &other->craft)) < range;
}

static RpBodyId nearest_to_ward(const RpWorld *world, const RpEnemy *keeper) {
    RpPoint here = rp_craft_place(world, &keeper->craft);
    RpBodyId nearest = {0};
    RpInts near = {0};
    float range = WARD_RANGE;
    rp_query_box(world->physics, rp_box_around(here, range), (RpQueryFilter){0}, &near);
    for (int i = 0; i < near.count; i++) {
        const RpEnemy *other = rp_part_of(world, RP_PART_ENEMY, rp_body_at(world->physics, near.items[i]));
        if (!can_ward(world, keeper, other, range) || other->warded > 0) continue;
        nearest = other->craft.body;
        range = rp_distance(here, rp_craft_place(world, &other->craft));
    }
    rp_array_free(&near);
    return nearest;
}

/* A keeper protects one other for as long as that stays in range, and follows it about. */
static void keep_ward(RpWorld *world, RpEnemy *keeper) {
    if (!keeper->ward.serial && (world->steps + keeper->craft.body.index) % STEPS_A_WARD_SEARCH == 0)
        keeper->ward = nearest_to_ward(world, keeper);
    RpEnemy *ward = rp_part_of(world, RP_PART_ENEMY, keeper->ward);
    if (!can_ward(world, keeper, ward, WARD_RANGE)) {
        keeper->ward = (RpBodyId){0};
        return;
    }
    ward->warded = 2.5f * RP_STEP; /* it lasts a whole step, whichever of the two acts first */
    RpVec to = rp_between(rp_craft_place(world, &keeper->craft), rp_craft_place(world, &ward->craft));
    if (keeper->detour == 0 && rp_length(to) > ESCORT_DISTANCE &&
        (world->steps + keeper->craft.body.index) % STEPS_A_WARD_SEARCH == 0 &&
        !rp_first_wall(world->physics, rp_craft_place(world, &keeper->craft), to).body.serial)
        rp_enemy_lead(keeper, rp_direction(to, to), STEPS_A_WARD_SEARCH * RP_STEP - RP_STEP / 2);
}

/* A wanderer turns away from what is ahead, and anyone from what has stopped it. */
static RpVec keep_clear(RpWorld *world, RpEnemy *enemy, const RpBody *body, RpVec wish) {
    const RpCraft *craft = &enemy->craft;
    bool slow = rp_length(wish) > 0 && rp_length(body->moved) < STALL_SPEED * craft->top_speed * RP_STEP;
    enemy->stalled = slow ? enemy->stalled + RP_STEP : 0;
    enemy->detour = rp_max(enemy->detour - RP_STEP, 0);
    bool blocked = enemy->stalled > STALL_SECONDS;
    if (enemy->intent == RP_WANDERING && enemy->detour == 0 && (world->steps + craft->body.index) % STEPS_A_PROBE == 0)
        blocked |= rp_query_ray(world->physics, rp_body_center(body), rp_scale(rp_heading(craft->angle), PROBE_LENGTH),
                                0, (RpQueryFilter){.ignore = craft->body})
                       .body.serial != 0;
    if (blocked) {
        enemy->way_out = rp_steer_clear(world->physics, craft->body, wish, 2 * PROBE_LENGTH, &world->random);
        enemy->detour = DETOUR_SECONDS;
        enemy->stalled = 0;
    }
    return enemy->detour > 0 ? enemy->way_out : wish;
}

static void turn_to(RpEnemy *enemy, RpVec way) {
    double rate = enemy->kind == RP_ENEMY_BULWARK && enemy->intent != RP_WANDERING ? BULWARK_TURN_RATE : TURN_RATE;
    if (rp_length(way) > 0)
        enemy->craft.angle = rp_turn_toward(enemy->craft.angle, rp_heading_angle(way), rate * RP_STEP);
}

/* For a step: looks, turns and attacks, and gives where it wishes to go. */
static RpVec think(RpWorld *world, RpEnemy *enemy) {
    const EnemyStats *stats = &usual_stats[enemy->kind];
    RpCraft *craft = &enemy->craft;
    const RpBody *body = rp_body(world->physics, craft->body);
    const RpCraft *target = look(world, enemy);
    RpVec to = rp_between(rp_body_center(body), enemy->last_seen), still = {0, 0};
    if (target && (enemy->kind == RP_ENEMY_DART || enemy->kind == RP_ENEMY_SPLITTER))
        ram(world, enemy, body, target->body);
    if (enemy->kind == RP_ENEMY_KEEPER) keep_ward(world, enemy);
    if (stats->windup > 0 && attack(world, enemy, target, to)) return still;

    if (enemy->intent == RP_WANDERING) {
        RpVec wish =
            keep_clear(world, enemy, body, rp_steer_wander(&enemy->wander, rp_heading(craft->angle), &world->random));
        turn_to(enemy, enemy->detour > 0 ? wish : rp_add(wish, body->velocity));
        return rp_scale(wish, WANDER_THRUST);
    }
    if (enemy->intent == RP_SEARCHING && (rp_length(to) < ARRIVED || enemy->patience <= LOOK_ROUND)) {
        enemy->patience = rp_min(enemy->patience, LOOK_ROUND);
        craft->angle = rp_wrap_angle(craft->angle + 2 * RP_PI * RP_STEP / LOOK_ROUND);
        return still;
    }
    turn_to(enemy, to);
    if (target && rp_length(to) < stats->retreat)
        to = rp_neg(to);
    else if (target && rp_length(to) < stats->stand_off)
        return still;
    return keep_clear(world, enemy, body, rp_steer_seek(to, body->velocity, craft->top_speed));
}

static bool is_sidestepping(const RpEnemy *enemy) { return enemy->sidestep > SIDESTEP_COOLDOWN - SIDESTEP_SECONDS; }

static void before_step(RpWorld *world, void *part) {
    RpEnemy *enemy = part;
    apply_kind(enemy);
    enemy->waking = rp_max(enemy->waking - RP_STEP, 0);
    enemy->warded = rp_max(enemy->warded - RP_STEP, 0);
    if (!enemy->engaged_at && enemy->intent != RP_WANDERING) enemy->engaged_at = (int32_t)world->steps + 1;
    enemy->sidestep = rp_max(enemy->sidestep - RP_STEP, 0);
    if (enemy->kind != RP_ENEMY_KEEPER) enemy->ward = (RpBodyId){0};
    if (!rp_craft_lives(world, &enemy->craft) || is_sidestepping(enemy)) return;
    rp_craft_fly(world, &enemy->craft, enemy->waking > 0 ? (RpVec){0, 0} : think(world, enemy), 1);
}

/* A wreck stays until step_all, which may add others of its kind. */
static bool after_step(RpWorld *world, void *part) {
    RpEnemy *enemy = part;
    rp_craft_settle(world, part, is_sidestepping(enemy) ? SIDESTEP_SPEED / enemy->craft.top_speed : 1);
    return rp_body(world->physics, enemy->craft.body);
}

/* A nimble enemy that a ship's shot is heading for leaps to whichever side has more room. */
static void evade_shot(RpWorld *world, RpEvent shot) {
    RpHit hit = rp_query_ray(world->physics, shot.point, rp_scale(shot.normal, BANK_RANGE), 0,
                             (RpQueryFilter){.ignore = shot.body});
    RpEnemy *enemy = rp_part_of(world, RP_PART_ENEMY, hit.body);
    if (!enemy || enemy->physique != RP_PHYSIQUE_NIMBLE || hit.distance < SIDESTEP_NEAREST || enemy->sidestep > 0 ||
        enemy->windup > 0 || enemy->waking > 0)
        return;
    RpVec left = rp_left(shot.normal);
    float lean = 0.1f * rp_dot(hit.normal, left); /* with room both ways, it goes the shorter */
    bool goes_left = rp_craft_probe(world, &enemy->craft, left).distance - lean >
                     rp_craft_probe(world, &enemy->craft, rp_neg(left)).distance;
    enemy->sidestep = SIDESTEP_COOLDOWN;
    rp_body_set_velocity(world->physics, hit.body, rp_scale(left, goes_left ? SIDESTEP_SPEED : -SIDESTEP_SPEED), 0);
}

/* The young start within the room that their parent took, so that none is in a wall. */
static void split(RpWorld *world, const RpEnemy *parent, RpPoint place) {
    for (int i = 0; i < YOUNG; i++) {
        double angle = rp_wrap_angle(parent->craft.angle + 2 * RP_PI * i / YOUNG);
        RpEnemy young = rp_enemy_def(RP_ENEMY_DART,
                                     rp_moved(place, rp_scale(rp_heading(angle), SPLITTER_RADIUS - RP_CRAFT_RADIUS)));
        young.craft.angle = angle;
        young.craft.team = parent->craft.team;
        young.sight_angle = 2 * (float)RP_PI;
        young.waking = 0.6f;
        const RpCraft *added = rp_part_add(world, RP_PART_ENEMY, &young, &(RpError){0});
        if (added) rp_body_set_velocity(world->physics, added->body, rp_scale(rp_heading(angle), added->top_speed), 0);
    }
}

/* True if a blast may have left more wrecks. */
static bool clear_wrecks(RpWorld *world) {
    bool has_blasted = false;
    for (int i = rp_part_count(world, RP_PART_ENEMY); i--;) {
        if (((const RpCraft *)rp_part(world, RP_PART_ENEMY, i))->health > 0) continue;
        RpEnemy wreck = *(const RpEnemy *)rp_part(world, RP_PART_ENEMY, i);
        const RpBody *body = rp_body(world->physics, wreck.craft.body);
        if (!body) continue;
        RpPoint place = rp_body_center(body);
        rp_part_remove(world, rp_part_id(world, RP_PART_ENEMY, i));
        if (wreck.kind == RP_ENEMY_SPLITTER && !wreck.spent) split(world, &wreck, place);
        if (wreck.kind == RP_ENEMY_BOMBER) rp_blast(world, (RpBlast){place, RP_BOMBER_REACH, BOMBER_POWER, 0});
        has_blasted |= wreck.kind == RP_ENEMY_BOMBER;
    }
    return has_blasted;
}

static void step_all(RpWorld *world, RpWorkers *workers) {
    (void)workers;
    while (clear_wrecks(world)) continue;
    for (int i = 0; i < world->events.count; i++)
        if (world->events.items[i].type == RP_EVENT_SHOT &&
            rp_part_of(world, RP_PART_SHIP, world->events.items[i].body))
            evade_shot(world, world->events.items[i]);
}

static const RpProperty transient[] = {
    RP_CRAFT_TRANSIENTS,
    {"windup", RP_TIMER(RpEnemy, windup)},
    {"warded", RP_TIMER(RpEnemy, warded)},
    {"ward", RP_ONE(BODY, RpEnemy, ward)},
    {"engaged_at", RP_COUNTER(RpEnemy, engaged_at)},
    {"spent", RP_ONE(BOOL, RpEnemy, spent)},
    {"color", RP_ONE(COLOR, RpCraft, color), .help = "Its colour"},
};

const RpPartKind rp_enemy_kind = {
    .schema = {"enemy", sizeof(RpEnemy), RP_PROPERTIES(properties), set_defaults},
    .transient = RP_PROPERTIES(transient),
    .about = "Wanders until it sees a ship, then attacks in one of eight ways",
    .build = build,
    .before_step = before_step,
    .on_impact = rp_craft_on_impact,
    .after_step = after_step,
    .step_all = step_all,
    .craft = &(const RpCraftKind){.guard = guard, .on_hit = on_hit, .on_guarded = on_hit},
};
