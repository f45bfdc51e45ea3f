#include "parts/boss/boss.h"

#include "parts/bullet/bullet.h"
#include "parts/enemy/enemy.h"
#include "parts/obstacle/obstacle.h"

#define SIGHT 40.0f
#define TURN_RATE 3.5  /* rad/s */
#define AIM_LOCK 0.35f /* the last seconds of a windup, in which its aim no longer follows */
#define ORBIT_RADIUS 5.0f
#define FAN_SPEED 7.0f
#define RING_SPEED 4.5f
#define CHARGE_SECONDS 2.2f
#define SPIRAL_SECONDS 3.5f
#define SPIRAL_RELOAD 0.2f
#define PLATE_TURN_RATE 0.9 /* rad/s */
enum { MOST_HATCHED = 5 };

static const struct {
    int health, points;
    uint32_t color;
    float top_speed;
    float rest, enraged_rest; /* seconds between attacks */
} usual_stats[RP_BOSS_KINDS] = {
    [RP_BOSS_SENTINEL] = {80, 2000, 0xffa02eff, 1.7f, 1, 0.5f},
    [RP_BOSS_BULL] = {130, 3000, 0xff4d6dff, 1.2f, 2.2f, 1.5f},
    [RP_BOSS_QUEEN] = {200, 5000, 0xe85cffff, 1, 1.6f, 1},
};

const char *const rp_boss_kind_names[] = {"sentinel", "bull", "queen", NULL};

static const RpProperty properties[] = {
    {"kind", RP_ONE(CHOICE, RpBoss, kind), .choices = rp_boss_kind_names, .help = "How it fights"},
    RP_CRAFT_PROPERTIES,
    {"full_health", RP_ONE(INT, RpBoss, full_health), RP_RANGE(NULL, 0, 1000), .flags = RP_PROGRESS},
    {"waking", RP_FLOAT(RpBoss, waking), RP_RANGE("s", 0, 60), .flags = RP_PROGRESS},
};

RpBoss rp_boss_def(RpBossKind kind, RpPoint position) {
    return (RpBoss){{position, .team = RP_ENEMY_TEAM, .health = usual_stats[kind].health}, .kind = kind};
}

static void set_defaults(void *part) { *(RpBoss *)part = (RpBoss){.craft.team = RP_ENEMY_TEAM}; }

/* What follows from its kind alone, which may be changed at any time. */
static void apply_kind(RpBoss *boss) {
    boss->craft.points = usual_stats[boss->kind].points;
    boss->craft.color = usual_stats[boss->kind].color;
    boss->craft.top_speed = usual_stats[boss->kind].top_speed;
    boss->craft.top_force = 1600;
    boss->craft.reload = SPIRAL_RELOAD;
    boss->full_health = rp_max_int(boss->full_health, boss->craft.health);
}

static bool build(RpWorld *world, void *part, RpError *error) {
    (void)error;
    RpBoss *boss = part;
    if (!boss->craft.health) boss->craft.health = usual_stats[boss->kind].health;
    apply_kind(boss);
    rp_craft_build(world, &boss->craft, RP_DYNAMIC, RP_BOSS_RADIUS);
    return true;
}

static RpGuard guard(const RpCraft *craft, const RpHurt *hurt) {
    if (hurt->cause != RP_HURT_BY_BULLET) return RP_ABSORBED;
    double from_plate =
        rp_wrap_angle(RP_QUEEN_PLATES * (rp_heading_angle(hurt->side) - craft->angle)) / RP_QUEEN_PLATES;
    if (((const RpBoss *)craft)->kind == RP_BOSS_QUEEN && fabs(from_plate) < RP_QUEEN_PLATE) return RP_REFLECTED;
    return hurt->banks > 0 ? RP_UNGUARDED : RP_ABSORBED;
}

/* Hurts the ships that it touches, and gives the way to the nearest: zero if there is none. */
static RpVec meet_ships(RpWorld *world, const RpBoss *boss) {
    const RpBody *body = rp_body(world->physics, boss->craft.body);
    RpVec nearest = {0, 0};
    float range = SIGHT;
    for (int i = 0; i < rp_part_count(world, RP_PART_SHIP); i++) {
        RpCraft *ship = rp_part(world, RP_PART_SHIP, i);
        if (ship->team == boss->craft.team || !rp_craft_lives(world, ship)) continue;
        RpVec to = rp_between(rp_body_center(body), rp_craft_place(world, ship));
        if (rp_length(to) < body->reach + RP_CRAFT_RADIUS + 0.1f)
            rp_craft_hurt(world, ship, (RpHurt){1, boss->craft.body, .direction = rp_direction(to, to)});
        if (rp_length(to) < range) range = rp_length(to), nearest = to;
    }
    return nearest;
}

static void fire_ring(RpWorld *world, RpBoss *boss, int count, int bounces) {
    boss->craft.bullet_speed = RING_SPEED;
    for (int i = 0; i < count; i++)
        rp_craft_fire(world, &boss->craft, boss->craft.angle + 2 * RP_PI * i / count, bounces);
}

static void rest(RpBoss *boss) {
    boss->attacking = 0;
    boss->craft.cooling =
        rp_boss_is_enraged(boss) ? usual_stats[boss->kind].enraged_rest : usual_stats[boss->kind].rest;
}

static void fire_salvo(RpWorld *world, RpBoss *boss) {
    boss->craft.bullet_speed = FAN_SPEED;
    if (rp_boss_fires_ring(boss))
        fire_ring(world, boss, 16, rp_boss_is_enraged(boss));
    else
        for (int side = -RP_SALVO_SIDES; side <= RP_SALVO_SIDES; side++)
            rp_craft_fire(world, &boss->craft, boss->craft.angle + RP_SALVO_SPREAD * side, 0);
    rest(boss);
}

/* Out of the gaps between its plates, where there is room. */
static void hatch(RpWorld *world, const RpBoss *boss) {
    for (int i = 0; i < 2 + rp_boss_is_enraged(boss) && rp_part_count(world, RP_PART_ENEMY) < MOST_HATCHED; i++) {
        double angle = rp_wrap_angle(boss->craft.angle + 2 * RP_PI * (i + 0.5) / RP_QUEEN_PLATES);
        RpVec out = rp_scale(rp_heading(angle), RP_BOSS_RADIUS + 1.3f * RP_CRAFT_RADIUS);
        RpEnemy dart = rp_enemy_def(RP_ENEMY_DART, rp_moved(rp_craft_place(world, &boss->craft), out));
        if (rp_query_point(world->physics, dart.craft.position, RP_CRAFT_RADIUS, (RpQueryFilter){0}).body.serial)
            continue;
        dart.craft.angle = angle;
        dart.craft.team = boss->craft.team;
        dart.sight_distance = SIGHT, dart.sight_angle = 2 * (float)RP_PI;
        dart.waking = 0.6f;
        dart.spent = true; /* or a player could farm them for points */
        rp_part_add(world, RP_PART_ENEMY, &dart, &(RpError){0});
    }
}

/* It goes through an obstacle, and rebounds from all else. */
static void charge(RpWorld *world, RpBoss *boss) {
    RpCraft *craft = &boss->craft;
    RpVec way = rp_heading(craft->angle);
    RpHit hit = rp_craft_probe(world, craft, rp_scale(way, RP_CHARGE_SPEED * RP_STEP));
    RpObstacle *obstacle = rp_part_of(world, RP_PART_OBSTACLE, hit.body);
    RpCraft *other = rp_craft_of(world, hit.body);
    if (other && other->team != craft->team) rp_craft_hurt(world, other, (RpHurt){1, craft->body, .direction = way});
    if (obstacle) {
        obstacle->damage = obstacle->strength;
    } else if (hit.body.serial && rp_dot(way, hit.normal) < 0) {
        bool is_hard = rp_dot(way, hit.normal) < -0.3f;
        way = rp_reflect(way, hit.normal);
        craft->angle = rp_heading_angle(way);
        if (is_hard)
            rp_world_emit(world, (RpEvent){hit.point, RP_EVENT_IMPACT, craft->body, hit.body, RP_METAL, RP_STONE,
                                           rp_neg(hit.normal), .energy = 4000});
        if (is_hard)
            rp_world_emit(world,
                          (RpEvent){hit.point, RP_EVENT_PULSE, craft->body, .size = 1.6f, .color = craft->color});
        if (is_hard && !other && rp_boss_is_enraged(boss)) fire_ring(world, boss, 7, 0);
    }
    craft->wish = way;
    rp_body_set_velocity(world->physics, craft->body, rp_scale(way, RP_CHARGE_SPEED), 0);
}

static void keep_attacking(RpWorld *world, RpBoss *boss) {
    bool is_bull = boss->kind == RP_BOSS_BULL;
    if (is_bull)
        charge(world, boss);
    else if (boss->craft.cooling == 0)
        fire_ring(world, boss, RP_QUEEN_PLATES, rp_boss_is_enraged(boss) && boss->attacks % 2);
    boss->attacking -= RP_STEP;
    if (boss->attacking > 0) return;
    if (is_bull)
        fire_ring(world, boss, 12, 0);
    else
        hatch(world, boss);
    rest(boss);
}

static void wind_up(RpWorld *world, RpBoss *boss) {
    if (boss->windup == 0) {
        boss->windup = RP_BOSS_WINDUP;
        boss->attacks++;
        rp_world_emit(world, rp_craft_event(world, &boss->craft, RP_EVENT_WARNING));
    }
    boss->windup = rp_max(boss->windup - RP_STEP, 0);
    if (boss->windup > 0) return;
    if (boss->kind == RP_BOSS_SENTINEL)
        fire_salvo(world, boss);
    else
        boss->attacking = boss->kind == RP_BOSS_BULL ? CHARGE_SECONDS : SPIRAL_SECONDS;
}

/* Round the ship, and the other way after each ring, which also gets it off a pillar. */
static RpVec orbit(const RpBoss *boss, RpVec to) {
    RpVec way = rp_direction(to, to);
    return rp_add_scaled(boss->attacks / 3 % 2 ? rp_left(way) : rp_right(way), way,
                         rp_clamp(rp_length(to) - ORBIT_RADIUS, -1, 1.5f));
}

static void turn(RpBoss *boss, RpVec to) {
    RpCraft *craft = &boss->craft;
    if (boss->kind == RP_BOSS_QUEEN)
        craft->angle = rp_wrap_angle(craft->angle + (boss->attacks % 2 ? 1 : -1) * PLATE_TURN_RATE * RP_STEP);
    else if (rp_length(to) > 0 && boss->attacking == 0 && (boss->windup == 0 || boss->windup > AIM_LOCK))
        craft->angle = rp_turn_toward(craft->angle, rp_heading_angle(to), TURN_RATE * RP_STEP);
}

static bool is_charging(const RpBoss *boss) { return boss->kind == RP_BOSS_BULL && boss->attacking > 0; }

static void before_step(RpWorld *world, void *part) {
    RpBoss *boss = part;
    apply_kind(boss);
    boss->waking = rp_max(boss->waking - RP_STEP, 0);
    if (!rp_craft_lives(world, &boss->craft)) return;
    RpVec to = boss->waking > 0 ? (RpVec){0, 0} : meet_ships(world, boss);
    turn(boss, to);
    if (boss->attacking > 0)
        keep_attacking(world, boss);
    else if (boss->windup > 0 || (boss->craft.cooling == 0 && rp_length(to) > 0))
        wind_up(world, boss);
    bool orbits = boss->kind == RP_BOSS_SENTINEL && boss->windup == 0;
    if (!is_charging(boss)) rp_craft_fly(world, &boss->craft, orbits ? orbit(boss, to) : (RpVec){0, 0}, 1);
}

static bool after_step(RpWorld *world, void *part) {
    RpBoss *boss = part;
    return rp_craft_settle(world, part, is_charging(boss) ? RP_CHARGE_SPEED / boss->craft.top_speed : 1);
}

static const RpProperty transient[] = {
    RP_CRAFT_TRANSIENTS,
    {"windup", RP_TIMER(RpBoss, windup)},
    {"attacking", RP_TIMER(RpBoss, attacking)},
    {"attacks", RP_COUNTER(RpBoss, attacks)},
    {"color", RP_ONE(COLOR, RpCraft, color), .help = "Its colour"},
};

const RpPartKind rp_boss_kind = {
    .schema = {"boss", sizeof(RpBoss), RP_PROPERTIES(properties), set_defaults},
    .transient = RP_PROPERTIES(transient),
    .about = "A large enemy of ships, which only a bank shot can hurt",
    .build = build,
    .before_step = before_step,
    .after_step = after_step,
    .craft = &(const RpCraftKind){.guard = guard, .ignores_own_bullets = true},
};
