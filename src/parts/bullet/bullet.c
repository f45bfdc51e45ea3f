#include "parts/bullet/bullet.h"

#include "parts/ship/ship.h"
#include "systems/breaking/impacts.h"
#include "world/walls.h"

#define MASS 0.5f     /* kg, for the push that it gives */
#define ENERGY 240.0f /* J, for the damage: enough to light a barrel or crack glass */
#define LIFE 40.0f
#define ONE_CORNER 1e-3f /* m: two bounces this close together are one, in a corner */
#define SEEKER_RANGE 10.0f
#define SEEKER_BEND 0.93f /* the cosine of the most that it bends */
#define SNOWBALL_GAIN 1.15f
#define SNOWBALL_SPEED 30.0f /* m/s, past which it gains no more */
enum { MOST_BOUNCES_A_STEP = 16, MOST_DAMAGE = 7 };

static const RpProperty properties[] = {
    {"position", RP_PLACE(RpBullet, position), .help = "Where it is"},
    {"velocity", RP_FLOATS(RpBullet, velocity), RP_WITHIN("m/s", RP_MAX_SPEED),
     .help = "How fast it moves, along each axis"},
    {"bounces", RP_ONE(INT, RpBullet, bounces), RP_RANGE(NULL, 0, RP_MAX_BOUNCES), .help = "How often it rebounds"},
    {"team", RP_ONE(INT, RpBullet, team), RP_RANGE(NULL, 0, 9),
     .help = "A team's bullets do not hurt its other members"},
    {"color", RP_ONE(COLOR, RpBullet, color), .help = "Its colour"},
    {"life", RP_FLOAT(RpBullet, life), RP_RANGE("s", 0, 3600), .help = "The time until it fades"},
    {"shard", RP_ONE(BOOL, RpBullet, shard), .flags = RP_PROGRESS},
    {"owner", RP_ONE(BODY, RpBullet, owner), .flags = RP_PROGRESS},
    {"banks", RP_ONE(INT, RpBullet, banks), RP_RANGE(NULL, 0, RP_MAX_BOUNCES), .flags = RP_PROGRESS},
};

RpBullet rp_bullet_def(RpPoint position, RpVec velocity) {
    return (RpBullet){position, velocity, .team = 9, .bounces = 3, .color = 0xffd54aff, .life = LIFE};
}

static void set_defaults(void *part) { *(RpBullet *)part = rp_bullet_def((RpPoint){0, 0}, (RpVec){12, 0}); }

void rp_craft_fire(RpWorld *world, RpCraft *craft, double angle, int bounces) {
    RpEvent shot = rp_craft_event(world, craft, RP_EVENT_SHOT);
    shot.normal = rp_heading(angle);
    RpBullet bullet = rp_bullet_def(shot.point, rp_scale(shot.normal, craft->bullet_speed));
    bullet.owner = craft->body;
    bullet.team = craft->team;
    bullet.color = craft->color;
    bullet.bounces = bounces;
    RpError unused;
    if (rp_part_count(world, RP_PART_BULLET) < RP_MAX_BULLETS && rp_part_add(world, RP_PART_BULLET, &bullet, &unused))
        rp_world_emit(world, shot);
    craft->cooling = craft->reload;
}

static bool build(RpWorld *world, void *part, RpError *error) {
    (void)world;
    return rp_length(((RpBullet *)part)->velocity) <= RP_MAX_SPEED ||
           rp_fail(error, "velocity: must be at most %d m/s in all", (int)RP_MAX_SPEED);
}

RpVec rp_reflect(RpVec v, RpVec normal) {
    double x = normal.x, y = normal.y, twice = 2 * (v.x * x + v.y * y) / (x * x + y * y);
    return (RpVec){(float)(v.x - twice * x), (float)(v.y - twice * y)};
}

/* A bullet has the perks of the ship that fired it, for as long as that lasts. */
static const RpPerks *perks_of(const RpWorld *world, const RpBullet *bullet) {
    static const RpPerks none = {0};
    const RpShip *ship = bullet->shard ? NULL : rp_part_of(world, RP_PART_SHIP, bullet->owner);
    return ship ? &ship->perks : &none;
}

/* What a bullet does where it meets a body, worked out without changing anything. */
typedef struct Meeting {
    RpCraft *craft;
    RpHurt hurt;
    RpGuard guard;
    bool is_hostile; /* to the craft */
    bool is_free;    /* a mirror does not use up a bounce */
    bool rebounds;
    bool same_corner;
    RpVec after; /* its velocity */
} Meeting;

/* A bank shot hurts an enemy twice as much. */
static int damage_to(const RpCraft *craft, const RpBullet *bullet, const RpPerks *perks) {
    if (!bullet->banks || bullet->shard || craft->team != RP_ENEMY_TEAM || craft->team == bullet->team) return 1;
    return perks->has[RP_SNOWBALL] ? rp_min_int(2 + bullet->banks, MOST_DAMAGE) : 2;
}

/* Toward the nearest enemy or boss in plain sight whose direction has at least this cosine with the velocity. */
static RpVec bend_to_foe(const RpWorld *world, const RpBullet *bullet, const RpHit *hit, RpVec velocity, float cosine) {
    RpVec way = rp_direction(velocity, hit->normal), bent = velocity;
    float nearest = SEEKER_RANGE;
    for (RpPartKindId kind = RP_PART_ENEMY; kind != RP_NO_PART; kind = rp_next_flying_kind(kind))
        for (int i = 0; i < rp_part_count(world, kind); i++) {
            const RpCraft *foe = rp_part(world, kind, i);
            if (!rp_craft_lives(world, foe) || foe->team == bullet->team || rp_same_body(foe->body, hit->body))
                continue;
            RpVec to = rp_between(hit->point, rp_craft_place(world, foe));
            float distance = rp_length(to);
            if (distance >= nearest || rp_dot(to, way) < cosine * distance || rp_dot(to, hit->normal) <= 0 ||
                rp_first_wall(world->physics, hit->point, to).body.serial)
                continue;
            nearest = distance;
            bent = rp_scale(to, rp_length(velocity) / distance);
        }
    return bent;
}

static Meeting foresee(const RpWorld *world, const RpBullet *bullet, const RpHit *hit) {
    const RpPerks *perks = perks_of(world, bullet);
    Meeting meeting = {.craft = rp_craft_of(world, hit->body)};
    bool is_hard = true;
    if (meeting.craft) {
        bool own = rp_same_body(bullet->owner, hit->body);
        meeting.is_hostile = own ? !bullet->shard && !rp_kind_owning(world, hit->body)->craft->ignores_own_bullets
                                 : meeting.craft->team != bullet->team;
        meeting.hurt = (RpHurt){damage_to(meeting.craft, bullet, perks),
                                bullet->owner,
                                rp_direction(bullet->velocity, hit->normal),
                                bullet->banks,
                                RP_HURT_BY_BULLET,
                                hit->normal};
        meeting.guard = rp_craft_guard(world, meeting.craft, &meeting.hurt);
        is_hard = meeting.is_hostile && !own && (meeting.guard == RP_REFLECTED || perks->has[RP_CAROM]);
    } else {
        meeting.is_free =
            rp_shape(world->physics, hit->shape)->spec.mirror && !bullet->shard && bullet->bounces < RP_MAX_BOUNCES;
        meeting.same_corner = bullet->banks > 0 && bullet->straight < ONE_CORNER && !bullet->shard;
    }
    meeting.rebounds = is_hard && (meeting.same_corner || meeting.is_free || bullet->banks < bullet->bounces);
    if (!meeting.rebounds) return meeting;
    meeting.after = rp_reflect(bullet->velocity, hit->normal);
    if (perks->has[RP_SEEKER])
        meeting.after =
            bend_to_foe(world, bullet, hit, meeting.after, meeting.craft && perks->has[RP_CAROM] ? -1 : SEEKER_BEND);
    if (perks->has[RP_SNOWBALL] && !meeting.same_corner && rp_length(meeting.after) < SNOWBALL_SPEED)
        meeting.after = rp_scale(meeting.after, SNOWBALL_GAIN);
    return meeting;
}

static void leave(RpBullet *bullet, const Meeting *meeting) {
    bullet->velocity = meeting->after;
    bullet->banks += meeting->rebounds && !meeting->same_corner;
    bullet->bounces += meeting->is_free && !meeting->same_corner;
    bullet->straight = 0;
}

/* Whether it goes straight on through a craft that it has wrecked. */
static bool drills(const RpWorld *world, RpBullet *bullet, const RpCraft *craft) {
    if (craft->health > 0 || !bullet->banks || !perks_of(world, bullet)->has[RP_DRILL]) return false;
    if (rp_has_combo(perks_of(world, bullet), RP_DRILL) && bullet->bounces < RP_MAX_BOUNCES)
        bullet->banks++, bullet->bounces++;
    return true;
}

/* False if that is the end of it. `passed` is set to a body that it is going through. */
static bool meet(RpWorld *world, RpBullet *bullet, RpHit hit, RpBodyId *passed) {
    Meeting meeting = foresee(world, bullet, &hit);
    if (meeting.is_hostile) rp_craft_hurt(world, meeting.craft, meeting.hurt);
    if (meeting.is_hostile && drills(world, bullet, meeting.craft)) {
        *passed = hit.body;
        return true;
    }
    if (rp_body(world->physics, hit.body)->spec.type == RP_DYNAMIC) {
        RpVec push = rp_scale(rp_sub(bullet->velocity, meeting.after), MASS);
        rp_body_apply_impulse(world->physics, hit.body, push, hit.point);
        RpImpact impact = {hit.body,        {0},   hit.point, rp_neg(hit.normal), rp_length(bullet->velocity),
                           rp_length(push), ENERGY};
        if (!meeting.craft) rp_strike(world, &impact, hit.shape);
    }
    rp_world_emit(world, (RpEvent){hit.point, RP_EVENT_RICOCHET, hit.body, bullet->owner, .normal = hit.normal,
                                   .velocity = meeting.after, .color = bullet->color, .banks = bullet->banks});
    leave(bullet, &meeting);
    return meeting.rebounds;
}

static bool after_step(RpWorld *world, void *part) {
    RpBullet *bullet = part;
    float seconds = RP_STEP;
    RpBodyId passed = {0};
    for (int i = 0; i < MOST_BOUNCES_A_STEP && seconds > 0; i++) {
        RpVec travel = rp_scale(bullet->velocity, seconds);
        RpQueryFilter filter = {.ignore = bullet->banks ? passed : bullet->owner, .overtaken = true};
        RpHit hit = rp_query_ray(world->physics, bullet->position, travel, 0, filter);
        bullet->straight += hit.distance;
        bullet->position = hit.body.serial ? hit.point : rp_moved(bullet->position, travel);
        if (!hit.body.serial) {
            bullet->life -= RP_STEP;
            return bullet->life > 0 &&
                   rp_box_holds(rp_settings_bounds(rp_physics_settings(world->physics)), bullet->position);
        }
        seconds -= hit.distance / rp_length(bullet->velocity);
        if (!meet(world, bullet, hit, &passed)) return false;
    }
    /* One that has bounced so often in a step is being crushed. */
    return seconds <= 0;
}

/* Looking ahead along a bullet's way: for aim lines, and for those who bank their shots. */

enum { PROBES = 16 };

RpShot rp_shot_trace(const RpWorld *world, RpBodyId shooter, RpVec direction, int bounces, float range) {
    RpShot shot = {.points = {rp_body_center(rp_body(world->physics, shooter))}, .count = 1};
    const RpCraft *craft = rp_craft_of(world, shooter);
    RpBullet bullet = rp_bullet_def(shot.points[0], direction);
    bullet.owner = shooter;
    bullet.bounces = bounces;
    if (craft) bullet.team = craft->team;
    while (shot.count < RP_MAX_SHOT_POINTS && range > 0) {
        RpPoint from = shot.points[shot.count - 1];
        RpVec travel = rp_scale(rp_direction(bullet.velocity, direction), range);
        RpHit hit = rp_query_ray(world->physics, from, travel, 0,
                                 (RpQueryFilter){.ignore = bullet.banks ? (RpBodyId){0} : shooter, .overtaken = true});
        shot.points[shot.count++] = hit.body.serial ? hit.point : rp_moved(from, travel);
        if (!hit.body.serial) break;
        bullet.straight = hit.distance;
        Meeting meeting = foresee(world, &bullet, &hit);
        shot.hurts = meeting.is_hostile && meeting.guard == RP_UNGUARDED;
        if (meeting.craft && (shot.hurts || !meeting.rebounds)) shot.victim = hit.body;
        if (shot.hurts || !meeting.rebounds) break;
        leave(&bullet, &meeting);
        range -= hit.distance;
    }
    return shot;
}

static bool passes_through(const RpWorld *world, RpBodyId shooter, const RpShot *shot, RpPoint goal) {
    if (shot->count < 3 || rp_same_body(shot->victim, shooter) || (shot->victim.serial && !shot->hurts)) return false;
    RpVec leg = rp_between(shot->points[1], shot->points[2]), to = rp_between(shot->points[1], goal);
    RpVec way = rp_direction(leg, (RpVec){0, 0});
    const RpBody *victim = rp_body(world->physics, shot->victim);
    float along = rp_dot(to, way), reach = rp_length(leg) + (victim ? 1.5f * victim->reach : 0);
    return along > 0 && along <= reach && fabsf(rp_cross(way, to)) < RP_CRAFT_RADIUS / 2;
}

/* Each probe finds a wall. The shot is at the goal's image in that mirror, if nothing else is in the way. */
bool rp_shot_find_bank(const RpWorld *world, RpBodyId shooter, RpSearch search, RpVec *direction) {
    RpPoint goal = search.goal;
    RpPoint from = rp_body_center(rp_body(world->physics, shooter));
    float shortest = search.range;
    for (int i = 0; i < PROBES; i++) {
        RpVec probe = rp_scale(rp_heading(search.angle + search.spread * (2.0 * i / PROBES - 1)), search.range);
        RpHit wall = rp_query_ray(world->physics, from, probe, 0, (RpQueryFilter){.ignore = shooter});
        float height = rp_dot(rp_between(wall.point, goal), wall.normal);
        if (!wall.body.serial || height <= 0) continue;
        RpVec to_image = rp_add_scaled(rp_between(from, goal), wall.normal, -2 * height);
        if (rp_length(to_image) >= shortest ||
            fabs(rp_wrap_angle(rp_heading_angle(to_image) - search.angle)) > search.spread)
            continue;
        RpVec way = rp_direction(to_image, wall.normal);
        RpShot shot = rp_shot_trace(world, shooter, way, 1, rp_length(to_image) + RP_CRAFT_RADIUS);
        if (!passes_through(world, shooter, &shot, goal)) continue;
        shortest = rp_length(to_image);
        *direction = way;
    }
    return shortest < search.range;
}

static const RpProperty transient[] = {
    {"straight", RP_FLOAT(RpBullet, straight), RP_RANGE("m", 0, RP_MAX_POSITION)},
};

const RpPartKind rp_bullet_kind = {
    .schema = {"bullet", sizeof(RpBullet), RP_PROPERTIES(properties), set_defaults},
    .transient = RP_PROPERTIES(transient),
    .about = "Flies straight, and bounces off any body and pushes it",
    .build = build,
    .after_step = after_step,
};
