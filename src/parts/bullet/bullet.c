#include "parts/bullet/bullet.h"

#include "parts/enemy/enemy.h"
#include "systems/breaking/impacts.h"

#define MASS 0.5f     /* kg, for the push that it gives */
#define ENERGY 240.0f /* J, for the damage: enough to light a barrel or crack glass */
#define LIFE 40.0f
#define ONE_CORNER 1e-3f /* m: two bounces this close together are one, in a corner */
enum { MOST_BOUNCES_A_STEP = 16 };

static const RpProperty properties[] = {
    {"position", RP_PLACE(RpBullet, position)},
    {"velocity", RP_FLOATS(RpBullet, velocity), RP_WITHIN("m/s", RP_MAX_SPEED)},
    {"bounces", RP_ONE(INT, RpBullet, bounces), RP_RANGE(NULL, 0, RP_MAX_BOUNCES)},
    {"team", RP_ONE(INT, RpBullet, team), RP_RANGE(NULL, 0, 9)},
    {"color", RP_ONE(COLOR, RpBullet, color)},
    {"life", RP_FLOAT(RpBullet, life), RP_RANGE("s", 0, 3600)},
    {"owner", RP_ONE(BODY, RpBullet, owner), .flags = RP_PROGRESS},
    {"banks", RP_ONE(INT, RpBullet, banks), RP_RANGE(NULL, 0, RP_MAX_BOUNCES), .flags = RP_PROGRESS},
};

RpBullet rp_bullet_def(RpPoint position, RpVec velocity) {
    return (RpBullet){position, velocity, .team = 9, .bounces = 3, .color = 0xffd54aff, .life = LIFE};
}

static void set_defaults(void *part) { *(RpBullet *)part = rp_bullet_def((RpPoint){0, 0}, (RpVec){12, 0}); }

static bool build(RpWorld *world, void *part, RpError *error) {
    (void)world;
    return rp_length(((RpBullet *)part)->velocity) <= RP_MAX_SPEED ||
           rp_fail(error, "velocity: must be at most %d m/s in all", (int)RP_MAX_SPEED);
}

RpVec rp_reflect(RpVec v, RpVec normal) {
    double x = normal.x, y = normal.y, twice = 2 * (v.x * x + v.y * y) / (x * x + y * y);
    return (RpVec){(float)(v.x - twice * x), (float)(v.y - twice * y)};
}

/* A bank shot hurts an enemy twice as much. A turret cannot dodge its own rebounds, and so is proof against them. */
static void wound(RpWorld *world, const RpBullet *bullet, RpCraft *craft, RpVec direction) {
    bool own = rp_same_body(bullet->owner, craft->body);
    if (own ? rp_part_of(world, RP_PART_TURRET, craft->body) != NULL : craft->team == bullet->team) return;
    if (rp_armour_stops(world, craft->body, bullet->banks)) {
        rp_enemy_alarm(world, rp_part_of(world, RP_PART_ENEMY, craft->body), rp_neg(direction));
        return;
    }
    int damage = bullet->banks && !own && craft->team == RP_ENEMY_TEAM ? 2 : 1;
    rp_craft_hurt(world, craft, (RpHurt){damage, bullet->owner, direction, bullet->banks});
}

/* False if that is the end of it. */
static bool meet(RpWorld *world, RpBullet *bullet, RpHit hit) {
    RpCraft *craft = rp_craft_of(world, hit.body);
    bool same_corner = bullet->banks > 0 && bullet->straight < ONE_CORNER;
    bool goes_on = !craft && (same_corner || bullet->banks < bullet->bounces);
    RpVec before = bullet->velocity, after = goes_on ? rp_reflect(before, hit.normal) : (RpVec){0, 0};
    if (rp_body(world->physics, hit.body)->spec.type == RP_DYNAMIC) {
        RpVec push = rp_scale(rp_sub(before, after), MASS);
        rp_body_apply_impulse(world->physics, hit.body, push, hit.point);
        RpImpact impact = {hit.body, {0}, hit.point, rp_neg(hit.normal), rp_length(before), rp_length(push), ENERGY};
        if (!craft) rp_strike(world, &impact, hit.shape);
    }
    if (craft) wound(world, bullet, craft, rp_direction(before, hit.normal));
    rp_world_emit(world, (RpEvent){hit.point, RP_EVENT_RICOCHET, hit.body, bullet->owner, .normal = hit.normal,
                                   .velocity = after, .color = bullet->color, .banks = bullet->banks});
    bullet->velocity = after;
    bullet->banks += goes_on && !same_corner;
    bullet->straight = 0;
    return goes_on;
}

static bool after_step(RpWorld *world, void *part) {
    RpBullet *bullet = part;
    float seconds = RP_STEP;
    for (int i = 0; i < MOST_BOUNCES_A_STEP && seconds > 0; i++) {
        RpVec travel = rp_scale(bullet->velocity, seconds);
        RpQueryFilter filter = {.ignore = bullet->banks ? (RpBodyId){0} : bullet->owner, .overtaken = true};
        RpHit hit = rp_query_ray(world->physics, bullet->position, travel, 0, filter);
        bullet->straight += hit.distance;
        bullet->position = hit.body.serial ? hit.point : rp_moved(bullet->position, travel);
        if (!hit.body.serial) {
            bullet->life -= RP_STEP;
            return bullet->life > 0 && rp_box_holds(rp_physics_settings(world->physics)->bounds, bullet->position);
        }
        seconds -= hit.distance / rp_length(bullet->velocity);
        if (!meet(world, bullet, hit)) return false;
    }
    /* One that has bounced so often in a step is being crushed. */
    return seconds <= 0;
}

const RpPartKind rp_bullet_kind = {
    .schema = {"bullet", sizeof(RpBullet), RP_PROPERTIES(properties), set_defaults},
    .about = "Flies straight, and bounces off any body and pushes it",
    .build = build,
    .after_step = after_step,
};
