#include "parts/flock/flock.h"

#include "base/trig.h"
#include "parts/corner/corner.h"
#include "parts/fence/fence.h"
#include "parts/flock/capitals.h"
#include "parts/magnet/magnet.h"
#include "parts/stamp/stamp.h"
#include "systems/fire/heat.h"

static const char *const looks[] = {"birds", "letters", NULL};

static const RpProperty properties[] = {
    {"position", RP_PLACE(RpFlock, position), .help = "The middle of where it keeps to"},
    {"range", RP_FLOATS(RpFlock, range), RP_RANGE("m", 1, 2000), .flags = RP_POSITIVE,
     .help = "The width and height that it keeps to"},
    {"count", RP_ONE(INT, RpFlock, count), RP_RANGE(NULL, 0, 3000), .help = "Of boids"},
    {"kinds", RP_ONE(INT, RpFlock, kinds), RP_RANGE(NULL, 1, RP_LETTER_KINDS),
     .help = "How many of the letters a to d"},
    {"letter", RP_ONE(CHOICE, RpFlock, letter), .choices = rp_letter_names, .help = "The first of those"},
    {"look", RP_ONE(CHOICE, RpFlock, look), .choices = looks, .help = "Birds or letters"},
    {"length", RP_FLOAT(RpFlock, length), RP_RANGE("m", 0.01, 5), .flags = RP_POSITIVE, .help = "Of one boid"},
    {"speed", RP_FLOAT(RpFlock, speed), RP_RANGE("m/s", 0.1, 30), .flags = RP_POSITIVE, .help = "At which they cruise"},
    {"separation", RP_FLOAT(RpFlock, separation), RP_RANGE(NULL, 0, 4), .help = "How much they keep apart"},
    {"alignment", RP_FLOAT(RpFlock, alignment), RP_RANGE(NULL, 0, 4), .help = "How much they fly the same way"},
    {"cohesion", RP_FLOAT(RpFlock, cohesion), RP_RANGE(NULL, 0, 4), .help = "How much they keep together"},
    {"sway", RP_FLOAT(RpFlock, sway), RP_RANGE("m", 0, 2), .help = "How far a steady breeze moves it"},
    {"gusts", RP_FLOAT(RpFlock, gusts), RP_RANGE("m", 0, 2), .help = "How far a gust moves it"},
    {"home", RP_FLOATS(RpFlock, home), RP_WITHIN("m", 1000), .help = "Where they start, from its middle"},
    {"roam", RP_FLOAT(RpFlock, roam), RP_RANGE("m", 0, 1000), RP_ZERO_IS("anywhere"),
     .help = "How far from home they go by themselves"},
    {"capitals", RP_ONE(BOOL, RpFlock, capitals), .flags = RP_ADVANCED,
     .help = "They ignore magnets, and follow pencil lines"},
};

RpFlock rp_flock_def(RpPoint position) {
    return (RpFlock){position,   {16, 10},        .count = 80,    .kinds = 1,   .length = 0.4f,
                     .speed = 3, .separation = 1, .alignment = 1, .cohesion = 1};
}

static void set_defaults(void *part) { *(RpFlock *)part = rp_flock_def((RpPoint){0, 0}); }

/* The most that it may hold, beside the other flocks. */
static int room_for(const RpWorld *world, const RpFlock *flock) {
    return RP_MAX_BOIDS - world->boids.count + flock->held;
}

/* On a sunflower's spiral, which spaces any number evenly. */
static void spawn_all(RpWorld *world, RpFlock *flock) {
    const double golden_angle = 2.399963229728653;
    rp_flock_resize(world, flock, rp_min_int(flock->count, room_for(world, flock)));
    float radius = 0.6f * flock->length * sqrtf((float)flock->held);
    if (flock->roam > 0) radius = rp_min(radius, flock->roam);
    RpVec radii = {rp_min(radius, 0.4f * flock->range.x), rp_min(radius, 0.4f * flock->range.y)};
    for (int i = 0; i < flock->held; i++) {
        RpRot turn = rp_rot(golden_angle * i);
        float out = sqrtf((float)i / (float)flock->held);
        RpVec at = {flock->home.x + turn.c * out * radii.x, flock->home.y + turn.s * out * radii.y};
        rp_flock_boids(world, flock)[i] =
            rp_flock_spawn(world, flock, at, (flock->letter + i % flock->kinds) % RP_LETTER_KINDS);
    }
    flock->spawned_count = flock->count;
    flock->spawned_kinds = flock->kinds;
    flock->spawned_letter = flock->letter;
}

static bool build(RpWorld *world, void *part, RpError *error) {
    RpFlock *flock = part;
    flock->first = flock->held = 0;
    if (flock->count > room_for(world, flock))
        return rp_fail(error, "count: makes more than a world's limit of %d boids", RP_MAX_BOIDS);
    spawn_all(world, flock);
    return true;
}

static void before_step(RpWorld *world, void *part) {
    RpFlock *flock = part;
    if (flock->count != flock->spawned_count || flock->kinds != flock->spawned_kinds ||
        flock->letter != flock->spawned_letter)
        spawn_all(world, flock);
}

static void remove_boids(RpWorld *world, void *part) { rp_flock_resize(world, part, 0); }

/* A boid's step, in order: its steering, the edges, the speed limit, and last the fences and the pencil lines, which
 * outrank all. */

#define CRUISE_RATE 2.5f /* 1/s: at which it regains its usual speed */
#define WANDER_RATE 1.1f /* 1/s: the most that it turns for no reason */
#define WANDER_STEPS 40
#define SWAY_WIND 6.0f      /* m/s^2 for each metre that the paper has swayed */
#define WIND_RATE 2.2f      /* 1/s */
#define EDGE_SPRING 15.0f   /* 1/s^2 */
#define EDGE_DAMPING 6.0f   /* 1/s */
#define EDGE_DEPTH 2.5f     /* m: past this it is drawn back no harder */
#define SINK_RATE 7.0f      /* 1/s */
#define LOOK_AHEAD 0.55f    /* seconds of flight, within which it avoids a body */
#define SWERVE 9.0f         /* 1/s */
#define FEAR_REACH 3.5f     /* m, of fire */
#define FEAR 45.0f          /* m/s^2 */
#define HOME_PULL 4.5f      /* m/s^2 */
#define CAPITALS_HEED 0.45f /* their share of the three rules */
#define LONGEST_REBOUND 15  /* steps, as between two lines a boid may never be clear */
#define MOST_FIRES 64
#define BOIDS_WORTH_SHARING 256

typedef struct Flight {
    const RpWorld *world;
    const RpFlock *flock;
    RpBoid *boids;
    const RpSense *senses;
    const RpMagnet *magnets;
    const RpCorner *corners;
    int magnet_count, corner_count;
    const RpPoint *fires;
    int fire_count;
    bool has_bodies, has_wind, has_fences, has_stamps;
    RpBarrier barrier;
    RpVec sway_wind;
} Flight;

static RpVec own_steering(const Flight *flight, int index, RpVec velocity, RpVec wind) {
    RpRandom random = {(uint64_t)((flight->world->steps + 7 * index) / WANDER_STEPS) << 32 | (uint32_t)index};
    RpVec heading = rp_direction(velocity, (RpVec){1, 0});
    const RpFlock *flock = flight->flock;
    RpBoid *boid = &flight->boids[index];
    RpVec steering = {flight->senses[index].ax, flight->senses[index].ay};
    steering =
        rp_add_scaled(steering, rp_left(heading), flock->speed * rp_random_between(&random, -WANDER_RATE, WANDER_RATE));
    if (flock->capitals)
        return rp_add_scaled(rp_capital_steering(flight->world, flock, boid, wind), steering, CAPITALS_HEED);
    return rp_add_scaled(steering, heading, CRUISE_RATE * (flock->speed - rp_length(velocity)));
}

/* A small letter's way back, which it forgets as far as a magnet lures it. */
static RpVec homing(const RpFlock *flock, RpPoint place, float lure) {
    if (flock->roam == 0 || flock->capitals) return (RpVec){0, 0};
    RpVec home = rp_between(place, rp_moved(flock->position, flock->home));
    float out = rp_clamp(2 * (rp_length(home) / flock->roam - 0.5f), 0, 1);
    return rp_scale(rp_direction(home, home), rp_max(HOME_PULL - lure, 0) * out);
}

static RpVec outside_steering(const Flight *flight, RpPoint place, int kind) {
    RpVec steering = flight->sway_wind;
    float lure = 0;
    for (int i = 0; i < flight->magnet_count; i++) {
        const RpMagnet *magnet = &flight->magnets[i];
        if (!magnet->on) continue;
        RpVec pull = rp_magnet_pull(magnet, place);
        steering = rp_add_scaled(steering, pull, magnet->letter == kind ? 1 : -1);
        if (magnet->letter == kind) lure += rp_length(pull);
    }
    steering = rp_add(steering, homing(flight->flock, place, lure));
    for (int i = 0; i < flight->corner_count; i++)
        steering = rp_add(steering, rp_corner_push(&flight->corners[i], place, kind));
    for (int i = 0; i < flight->fire_count; i++) {
        RpVec away = rp_between(flight->fires[i], place);
        float nearness = 1 - rp_length(away) / FEAR_REACH;
        if (nearness > 0) steering = rp_add_scaled(steering, rp_direction(away, (RpVec){0, 1}), FEAR * nearness);
    }
    return steering;
}

/* Away from the nearest body, and along it, so that one met head on is passed. */
static RpVec swerve(RpHit hit, RpVec velocity, float speed, float reach) {
    float nearness = 1 - hit.distance / reach, closing = rp_max(-rp_dot(velocity, hit.normal), 0);
    RpVec along = rp_cross(hit.normal, velocity) < 0 ? rp_right(hit.normal) : rp_left(hit.normal);
    RpVec turn = rp_add_scaled(rp_scale(hit.normal, closing + nearness * speed), along, 0.7f * closing);
    return rp_scale(turn, SWERVE * nearness);
}

static float short_of_edge(float at, float speed, float edge) {
    return rp_clamp(speed, rp_min((-edge - at) / RP_STEP, 1), rp_max((edge - at) / RP_STEP, -1));
}

/* A flock with a home needs no easing, so the edge of its range is a wall, which a fence can meet. */
static RpVec keep_within(const RpFlock *flock, RpVec at, RpVec velocity) {
    return (RpVec){short_of_edge(at.x, velocity.x, (flock->range.x - flock->length) / 2),
                   short_of_edge(at.y, velocity.y, (flock->range.y - flock->length) / 2)};
}

static RpVec ease_back(const RpFlock *flock, RpVec at, RpVec velocity) {
    if (flock->roam > 0) return velocity;
    RpVec outward;
    float stray = rp_min(rp_flock_stray(flock, at, &outward), EDGE_DEPTH);
    if (stray <= 0) return velocity;
    float leaving = rp_max(rp_dot(velocity, outward), 0);
    return rp_add_scaled(velocity, outward, -RP_STEP * stray * (EDGE_SPRING + EDGE_DAMPING * leaving));
}

static RpVec free_velocity(const Flight *flight, int index, RpVec at, RpVec velocity) {
    const RpFlock *flock = flight->flock;
    RpPoint place = rp_moved(flock->position, at);
    RpVec wind = rp_physics_settings(flight->world->physics)->wind;
    if (flight->has_wind) wind = rp_add(wind, rp_parts_wind(flight->world, place));
    RpVec steering =
        rp_add(own_steering(flight, index, velocity, wind), outside_steering(flight, place, flight->boids[index].kind));
    steering = rp_add_scaled(steering, wind, WIND_RATE);
    float reach = (flock->capitals ? 0 : LOOK_AHEAD * flock->speed) + flock->length;
    RpHit hit =
        flight->has_bodies ? rp_query_point(flight->world->physics, place, reach, (RpQueryFilter){0}) : (RpHit){0};
    if (hit.body.serial) steering = rp_add(steering, swerve(hit, velocity, flock->speed, reach));
    velocity = ease_back(flock, at, rp_add_scaled(velocity, steering, RP_STEP));

    float speed = rp_length(velocity), limit = RP_TOP_SPEED * flock->speed + rp_length(wind);
    if (speed > limit) velocity = rp_scale(velocity, limit / speed);
    if (!hit.body.serial) return velocity;
    /* However hard it is driven, it only slides along a body. */
    float excess = -rp_dot(velocity, hit.normal) - rp_max((hit.distance - flock->length / 3) / RP_STEP, -flock->speed);
    return excess > 0 ? rp_add_scaled(velocity, hit.normal, excess) : velocity;
}

static void fly(const Flight *flight, int index) {
    RpBoid *boid = &flight->boids[index];
    RpVec at = {boid->x, boid->y}, velocity = {boid->vx, boid->vy};
    RpPoint place = rp_moved(flight->flock->position, at);
    const RpCorner *corner =
        boid->rebounding ? NULL : rp_corner_catching(flight->corners, flight->corner_count, place, boid->kind);
    if (corner || boid->sunk) {
        RpVec inward = corner ? rp_between(place, corner->position) : (RpVec){0, 0};
        velocity = rp_scale(rp_add_scaled(inward, rp_left(inward), 0.8f), SINK_RATE);
        boid->sunk++;
    } else if (!boid->rebounding) {
        velocity = free_velocity(flight, index, at, velocity);
    }

    if (flight->flock->roam > 0) velocity = keep_within(flight->flock, at, velocity);
    if (flight->has_fences)
        velocity = rp_fences_deflect(flight->world, place, velocity, 0.4f * flight->flock->length, boid->kind);
    if (flight->has_stamps && !boid->sunk) boid->kind = (uint8_t)rp_stamped_letter(flight->world, place, boid->kind);

    RpVec to = rp_add_scaled(at, velocity, RP_STEP);
    float touch = 0.4f * flight->flock->length, clear = 3 * touch;
    float gap = rp_barrier_distance(&flight->barrier, to, clear);
    if (rp_barrier_is_crossed(&flight->barrier, at, to) ||
        (gap < touch && gap < rp_barrier_distance(&flight->barrier, at, clear))) {
        /* One that crept up to the line leaves it at its usual speed. */
        velocity = rp_scale(rp_direction(velocity, (RpVec){1, 0}), -rp_max(rp_length(velocity), flight->flock->speed));
        boid->rebounding = !boid->sunk;
        to = at;
    } else if (gap >= clear) {
        boid->rebounding = false;
    }
    if (boid->rebound_steps == LONGEST_REBOUND) boid->rebounding = false;
    boid->rebound_steps = boid->rebounding ? boid->rebound_steps + 1 : 0;
    boid->x = to.x, boid->y = to.y;
    boid->vx = velocity.x, boid->vy = velocity.y;
}

static void fly_some(void *context, int first, int end, int worker) {
    (void)worker;
    for (int i = first; i < end; i++) fly(context, i);
}

/* One that its corner refuses starts again from home. The rest keep their order. */
static void remove_sunk(RpWorld *world, RpFlock *flock) {
    RpBoid *boids = rp_flock_boids(world, flock);
    int kept = 0;
    for (int i = 0; i < flock->held; i++) {
        if (boids[i].sunk < RP_SINKING_STEPS)
            boids[kept++] = boids[i];
        else if (!rp_corner_count_in(world, rp_boid_place(flock, &boids[i], 1), boids[i].kind))
            boids[kept++] = rp_flock_spawn(world, flock, flock->home, boids[i].kind);
    }
    rp_flock_resize(world, flock, kept);
}

/* An open fire is listed twice, as it frightens twice as much as a burning body. */
static int find_fires(const RpWorld *world, RpPoint fires[MOST_FIRES]) {
    int count = 0;
    for (int pass = 0; pass < 2; pass++)
        for (RpFlameWalk walk = {0}; count < MOST_FIRES && rp_next_flame(world, &walk);)
            if (walk.flame.lit) fires[count++] = rp_moved(walk.flame.foot, (RpVec){0, walk.flame.size / 2});
    for (int i = 0; i < world->body_data.count && count < MOST_FIRES; i++) {
        const RpBody *body = rp_body(world->physics, rp_burning_at(world, i));
        if (body) fires[count++] = rp_body_center(body);
    }
    return count;
}

static void step_all(RpWorld *world, RpWorkers *workers) {
    RpPoint fires[MOST_FIRES];
    int flocks = rp_part_count(world, RP_PART_FLOCK), fire_count = find_fires(world, fires);
    for (int i = 0; i < flocks; i++) {
        RpFlock *flock = rp_part(world, RP_PART_FLOCK, i);
        if (!flock->held) continue;
        rp_arena_reset(&world->scratch);
        RpFlocking rules = rp_flock_rules(flock);
        RpBoid *boids = rp_flock_boids(world, flock);
        Flight flight = {
            .world = world,
            .flock = flock,
            .boids = boids,
            .senses = rp_flocking_sense(&rules, boids, flock->held, (uint64_t)world->steps, &world->scratch, workers),
            .magnets = rp_part(world, RP_PART_MAGNET, 0),
            .magnet_count = flock->capitals ? 0 : rp_part_count(world, RP_PART_MAGNET),
            .corners = rp_part(world, RP_PART_CORNER, 0),
            .corner_count = rp_part_count(world, RP_PART_CORNER),
            .fires = fires,
            .fire_count = fire_count,
            .has_wind = rp_parts_have_wind(world),
            .has_fences = rp_part_count(world, RP_PART_FENCE) > 0,
            .has_stamps = rp_part_count(world, RP_PART_STAMP) > 0,
            .has_bodies = rp_body_count(world->physics) > 0,
            .sway_wind = rp_scale(rp_flock_sway(flock, (double)world->steps * RP_STEP), SWAY_WIND)};
        if (!flock->capitals) flight.barrier = rp_barrier_of(&world->pencil, flock->position, &world->scratch);
        rp_workers_run(workers, fly_some, &flight, flock->held, BOIDS_WORTH_SHARING);
        remove_sunk(world, flock);
    }
}

static const RpProperty transient[] = {
    {"spawned_count", RP_COUNTER(RpFlock, spawned_count)},
    {"spawned_kinds", RP_COUNTER(RpFlock, spawned_kinds)},
    {"spawned_letter", RP_COUNTER(RpFlock, spawned_letter)},
};

const RpPartKind rp_flock_kind = {
    .schema = {"flock", sizeof(RpFlock), RP_PROPERTIES(properties), set_defaults},
    .transient = RP_PROPERTIES(transient),
    .about = "Birds that flock, steer round bodies and are blown by fans",
    .build = build,
    .before_step = before_step,
    .remove = remove_boids,
    .step_all = step_all,
};
