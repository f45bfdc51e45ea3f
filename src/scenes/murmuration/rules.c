/* The starlings and the hawk. The three rules of flocking alone make a ball. What makes sheets and waves of it: the
 * birds wheel over a roost that wanders, keep to a layer of air that tilts and rolls, and pass alarm on. */
#include "scenes/murmuration/rules.h"
#include "base/trig.h"

#define WALL_RANGE 9.0f   /* m, within which a wall is heeded */
#define PILLAR_RANGE 7.0f /* likewise */
#define WALL_PUSH 46.0f   /* m/s^2, close to it */
#define BANK_RATE 7.0f    /* 1/s */
#define STEEPEST_BANK 1.35f

#define GLIDE_SPEED 14.0f /* m/s */
#define DIVE_SPEED 25.0f
#define AGILITY 3.2f     /* 1/s */
#define LURE_AHEAD 60.0f /* seconds of flight, until the pointer says where */

#define BIN_CAP 3
#define COMFORT 1.5f /* neighbours, for each cubic metre of a bin */
#define MOST_BINS_ACROSS 72
#define CRUISE_RATE 1.6f  /* 1/s */
#define ROOST_TURN 11.0f  /* m/s^2: of the turn back toward the roost */
#define LAYER_SPRING 1.4f /* 1/s^2 */
#define LAYER_DAMPING 1.1f
#define FEAR_REACH 10.0f
#define FEAR 120.0f
#define CATCHING_SHARE 0.3f /* of its neighbours, whose alarm it takes up */
#define BIRDS_WORTH_SHARING 2000

static inline float wall_push(float place, float low, float high) {
    return WALL_PUSH / WALL_RANGE * (rp_max(low + WALL_RANGE - place, 0) - rp_max(place + WALL_RANGE - high, 0));
}

/* There is a pillar in each quarter of the floor, in the order of this index. */
static inline RpVec from_pillar(const RpHall *hall, const RpBoid *boid) {
    return rp_sub((RpVec){boid->x, boid->z}, hall->pillars[(boid->x > 0) + 2 * (boid->z > 0)]);
}

static inline RpVec3 avoid_hall(const RpHall *hall, const RpBoid *boid) {
    RpVec3 push = {wall_push(boid->x, -hall->half, hall->half), wall_push(boid->y, 0, hall->height),
                   wall_push(boid->z, -hall->half, hall->half)};
    RpVec away = from_pillar(hall, boid), velocity = {boid->vx, boid->vz};
    float reach = hall->pillar_radius + PILLAR_RANGE;
    if (rp_dot(away, away) >= reach * reach) return push;
    float nearness = (reach - rp_length(away)) / PILLAR_RANGE;
    away = rp_direction(away, (RpVec){1, 0});
    RpVec along = rp_cross(away, velocity) < 0 ? rp_right(away) : rp_left(away);
    float closing = rp_max(-rp_dot(away, velocity), 0) / RP_BIRD_SPEED;
    RpVec swerve =
        rp_scale(rp_add_scaled(rp_scale(away, nearness * nearness), along, 1.4f * closing), WALL_PUSH * nearness);
    return (RpVec3){push.x + swerve.x, push.y, push.z + swerve.y};
}

/* `roll` is added to the bank that the turn asks for. */
static inline void accelerate(RpBoid *boid, RpVec3 acceleration, float roll, float slowest, float fastest) {
    RpVec3 velocity = rp_vec3_add_scaled(rp_velocity_of(boid), acceleration, RP_STEP);
    float speed = rp_vec3_length(velocity) + 1e-6f, each = 1 / speed, scale = rp_clamp(speed, slowest, fastest) * each;
    float sideways = (velocity.x * acceleration.z - velocity.z * acceleration.x) * each;
    boid->bank +=
        BANK_RATE * RP_STEP * (rp_clamp(sideways * (1 / 9.81f) + roll, -STEEPEST_BANK, STEEPEST_BANK) - boid->bank);
    boid->vx = velocity.x * scale, boid->vy = velocity.y * scale, boid->vz = velocity.z * scale;
}

static inline void move_in_hall(const RpHall *hall, RpBoid *boid) {
    float side = hall->half - RP_CLEARANCE, least = hall->pillar_radius + RP_CLEARANCE;
    boid->x = rp_clamp(boid->x + boid->vx * RP_STEP, -side, side);
    boid->y = rp_clamp(boid->y + boid->vy * RP_STEP, RP_CLEARANCE, hall->height - RP_CLEARANCE);
    boid->z = rp_clamp(boid->z + boid->vz * RP_STEP, -side, side);
    RpVec away = from_pillar(hall, boid);
    if (rp_dot(away, away) >= least * least) return;
    RpVec out = rp_scale(rp_direction(away, (RpVec){1, 0}), least - rp_length(away));
    boid->x += out.x, boid->z += out.y;
}

static RpVec3 to_patrol(const RpHall *hall, const RpBoid *boid) {
    RpVec out = rp_direction((RpVec){boid->x, boid->z}, (RpVec){1, 0});
    RpVec ahead = rp_scale(rp_rotate((RpRot){0.906f, 0.423f}, out), 0.62f * hall->half);
    return rp_vec3_between(rp_position_of(boid), (RpVec3){ahead.x, 0.95f * hall->height, ahead.y});
}

bool rp_flock_is_usual(const RpPlay *play) {
    const RpMurmuration *game = play->state;
    bool fair =
        (float)game->birds.count >= play->scene->knobs.items[RP_BIRDS].initial && game->hall.half >= RP_USUAL_HALF;
    for (RpFlockKnob id = 0; id < RP_BIRDS; id++) fair &= game->settings[id] == play->scene->knobs.items[id].initial;
    return fair;
}

RpVec3 rp_avoid_hall(const RpHall *hall, const RpBoid *boid) { return avoid_hall(hall, boid); }

void rp_fly_alone(const RpHall *hall, RpBoid *boid, RpVec3 acceleration, float slowest, float fastest) {
    accelerate(boid, acceleration, 0, slowest, fastest);
    move_in_hall(hall, boid);
}

/* The hawk follows the keys or the pointer. Left alone outside a chase, it goes back to circling the hall. */
static void step_hawk(RpPlay *play) {
    RpMurmuration *game = play->state;
    RpHawk *hawk = &game->hawk;
    RpBoid *boid = &hawk->boid;
    RpVec steer = rp_play_steering(play, 0);
    bool steered = rp_length(steer) > 0;
    bool lured = rp_play_holds(play, 0, RP_ACTION_SECONDARY), dives = rp_hawk_dives(play);
    hawk->idle = steered || lured || rp_play_holds(play, 0, RP_MURMURATION_DIVE)
                     ? 0
                     : rp_min(hawk->idle + RP_STEP, RP_HAWK_PATIENCE);

    RpVec heading = rp_direction((RpVec){boid->vx, boid->vz}, (RpVec){1, 0});
    RpVec course = rp_add_scaled(heading, rp_left(heading), 0.7f * steer.x);
    RpVec3 wish = {course.x, 0.8f * steer.y, course.y};
    if (lured) wish = rp_vec3_between(rp_position_of(boid), hawk->lure);
    if (hawk->idle >= RP_HAWK_PATIENCE && !rp_chase_is_on(&game->chase)) wish = to_patrol(&game->hall, boid);
    /* It cannot fly backward, so what is behind it is reached by a turn. */
    RpVec level = {wish.x, wish.z};
    if (rp_dot(level, heading) < 0) {
        level = rp_scale(rp_cross(heading, level) < 0 ? rp_right(heading) : rp_left(heading), rp_length(level));
        wish = (RpVec3){level.x, wish.y, level.y};
    }

    float speed = dives ? DIVE_SPEED : GLIDE_SPEED;
    RpVec3 change = rp_vec3_between(rp_velocity_of(boid), rp_vec3_scale(wish, speed / (rp_vec3_length(wish) + 1e-3f)));
    RpVec3 steering = rp_vec3_add_scaled(rp_vec3_scale(avoid_hall(&game->hall, boid), speed / 8), change, AGILITY);
    rp_fly_alone(&game->hall, boid, steering, 0.8f * GLIDE_SPEED, DIVE_SPEED);
}

/* What is the same for every bird in one step. */
typedef struct Air {
    RpMurmuration *game;
    const RpSense *senses;
    RpVec3 danger; /* where the hawk is about to be */
    RpVec roost;
    float per_roost_radius;
    float level;
    RpVec tilt;
    RpVec wave; /* cycles to a metre */
    float phase, swell;
} Air;

RpFlocking rp_murmuration_rules(const RpMurmuration *game) {
    const float *settings = game->settings, half = game->hall.half, sight = settings[RP_SIGHT];
    float size = rp_max(sight, 2 * half / MOST_BINS_ACROSS);
    int across = (int)ceilf(2 * half / size);
    return (RpFlocking){
        .grid = {{-half, 0, -half}, {size, size, size}, {across, (int)ceilf(game->hall.height / size), across}},
        .cap = BIN_CAP,
        .comfort = COMFORT * sight * sight * sight,
        .sight = sight,
        .spacing = rp_min(1.8f, sight),
        .separation = 3.6f * settings[RP_SEPARATION],
        .alignment = 4.5f * settings[RP_ALIGNMENT],
        .cohesion = 1.9f * settings[RP_COHESION]};
}

static Air air_at(RpMurmuration *game, double time) {
    float half = game->hall.half;
    RpRot wave = rp_rot(0.11 * time), tilt = rp_rot(-0.23 * time);
    float slope = 0.42f * (float)rp_sin(0.31 * time + 0.8);
    double cycles = 0.13 * time;
    return (Air){.game = game,
                 .danger =
                     rp_vec3_add_scaled(rp_position_of(&game->hawk.boid), rp_velocity_of(&game->hawk.boid), 0.15f),
                 .roost = {0.2f * half * (float)rp_sin(0.21 * time), 0.2f * half * (float)rp_sin(0.33 * time + 1)},
                 .per_roost_radius = 1 / (0.42f * half),
                 .level = game->hall.height * (0.5f + 0.08f * (float)rp_sin(0.27 * time)),
                 .tilt = {slope * tilt.c, slope * tilt.s},
                 .wave = {wave.c / half, wave.s / half},
                 .phase = 8 + (float)(cycles - floor(cycles)),
                 .swell = 0.11f * half};
}

/* Like a sine of so many cycles, from two parabolas. */
static float undulation(float cycles) {
    float x = 2 * (cycles - (float)(int)cycles) - 1;
    return 4 * x * (1 - fabsf(x));
}

static RpVec3 keep_to_roost_and_layer(const Air *air, const RpBoid *bird) {
    RpVec place = {bird->x, bird->z}, velocity = {bird->vx, bird->vz};
    RpVec home = rp_scale(rp_sub(air->roost, place), air->per_roost_radius);
    float far = rp_min(rp_dot(home, home), 1.6f),
          layer = air->level - rp_dot(air->tilt, rp_sub(air->roost, place)) +
                  air->swell * undulation(air->phase + rp_dot(air->wave, place));
    /* The harder for heading away, so that the flock folds back on itself rather than circles. */
    float leaving = rp_max(0.45f - 0.55f / RP_BIRD_SPEED * rp_dot(home, velocity), 0);
    float side = rp_clamp(3 / RP_BIRD_SPEED * rp_cross(velocity, home), -1, 1);
    RpVec turn = rp_scale(rp_left(velocity), ROOST_TURN / RP_BIRD_SPEED * far * leaving * side);
    return (RpVec3){turn.x, LAYER_SPRING * rp_clamp(layer - bird->y, -10, 10) - LAYER_DAMPING * bird->vy, turn.y};
}

/* Also passes alarm on. */
static RpVec3 steering_of(const Air *air, RpBoid *bird, const RpSense *sense) {
    RpVec3 velocity = rp_velocity_of(bird), from_hawk = rp_vec3_between(air->danger, rp_position_of(bird));
    RpVec3 steering =
        rp_vec3_add_scaled((RpVec3){sense->ax, sense->ay, sense->az}, avoid_hall(&air->game->hall, bird), 1);
    float slack = 1 - rp_vec3_dot(velocity, velocity) * (1 / (RP_BIRD_SPEED * RP_BIRD_SPEED));
    steering = rp_vec3_add_scaled(steering, velocity, CRUISE_RATE / 2 * slack);
    bool startled = sense->alarm > CATCHING_SHARE;
    if (rp_vec3_dot(from_hawk, from_hawk) < FEAR_REACH * FEAR_REACH) {
        float distance = rp_vec3_length(from_hawk) + 0.01f;
        steering = rp_vec3_add_scaled(steering, from_hawk, FEAR * (1 - distance / FEAR_REACH) / distance);
        startled |= distance < 0.7f * FEAR_REACH;
    }
    bird->alarm = startled && bird->alarm <= -RP_CALM_SECONDS ? RP_ALARM_SECONDS
                                                              : rp_max(bird->alarm - RP_STEP, -RP_CALM_SECONDS);
    return steering;
}

/* In short passes, which the processor overlaps from bird to bird as it cannot one long chain of arithmetic. */
static void fly_birds(void *context, int first, int end, int worker) {
    (void)worker;
    const Air air = *(const Air *)context;
    const RpHall hall = air.game->hall;
    RpVec3 steerings[256];
    for (; first < end; first += RP_COUNT(steerings)) {
        int count = rp_min_int(end - first, RP_COUNT(steerings));
        RpBoid *birds = air.game->birds.items + first;
        for (int i = 0; i < count; i++) steerings[i] = keep_to_roost_and_layer(&air, &birds[i]);
        for (int i = 0; i < count; i++)
            steerings[i] = rp_vec3_add_scaled(steerings[i], steering_of(&air, &birds[i], &air.senses[first + i]), 1);
        for (int i = 0; i < count; i++)
            accelerate(&birds[i], steerings[i], birds[i].alarm > 0 ? 1.6f : 0, 0.6f * RP_BIRD_SPEED,
                       1.7f * RP_BIRD_SPEED);
        for (int i = 0; i < count; i++) move_in_hall(&hall, &birds[i]);
    }
}

/* Finds the middle of the birds, and counts the alarmed. */
static void update_totals(RpMurmuration *game) {
    double x = 0, y = 0, z = 0, count = game->birds.count;
    int alarmed = 0;
    for (const RpBoid *bird = game->birds.items; bird < game->birds.items + game->birds.count; bird++)
        x += bird->x, y += bird->y, z += bird->z, alarmed += bird->alarm > 0;
    game->middle = (RpVec3){(float)(x / count), (float)(y / count), (float)(z / count)};
    game->alarmed = alarmed;
}

void rp_murmuration_step(RpPlay *play, RpWorkers *workers) {
    RpMurmuration *game = play->state;
    RpFlocking rules = rp_murmuration_rules(game);
    Air air = air_at(game, (double)play->step * RP_STEP);
    rp_arena_reset(&play->world->scratch);
    air.senses = rp_flocking_sense(&rules, game->birds.items, game->birds.count, (uint64_t)play->step,
                                   &play->world->scratch, workers);
    rp_workers_run(workers, fly_birds, &air, game->birds.count, BIRDS_WORTH_SHARING);
    const RpChase *chase = &game->chase;
    for (int i = 0; i < RP_MAX_STRAGGLERS; i++)
        if (chase->straggling[i] > 0 && chase->birds[i] < game->birds.count)
            game->birds.items[chase->birds[i]] = chase->stragglers[i];
    update_totals(game);
    step_hawk(play);
}

float rp_murmuration_alignment(const RpPlay *play) {
    const RpMurmuration *game = play->state;
    RpFlocking rules = rp_murmuration_rules(game);
    RpArena arena = {0};
    const RpSense *senses =
        rp_flocking_sense(&rules, game->birds.items, game->birds.count, (uint64_t)play->step, &arena, NULL);
    double sum = 0;
    int counted = 0;
    for (int i = 0; i < game->birds.count; i++) sum += senses[i].agreement, counted += senses[i].crowd > 0;
    rp_arena_free(&arena);
    return counted ? rp_clamp((float)(sum / counted), 0, 1) : 0;
}

static RpVec3 random_in_ball(RpRandom *random) {
    RpVec3 point;
    do {
        point.x = rp_random_between(random, -1, 1);
        point.y = rp_random_between(random, -1, 1);
        point.z = rp_random_between(random, -1, 1);
    } while (rp_vec3_dot(point, point) > 1);
    return point;
}

/* The first birds are a cloud that heads every way. Later ones each join one that is there. */
static void set_count(RpPlay *play, int count) {
    RpMurmuration *game = play->state;
    int before = game->birds.count;
    float spread = 0.42f * game->hall.half;
    game->wanted = count;
    rp_array_resize(&game->birds, count);
    for (int i = before; i < count; i++) {
        RpBoid *bird = &game->birds.items[i];
        RpVec3 at = random_in_ball(&play->random);
        if (before) {
            *bird = game->birds.items[rp_random_below(&play->random, before)];
            bird->x += at.x, bird->y += at.y, bird->z += at.z;
            continue;
        }
        RpRot heading = rp_rot(rp_random_between(&play->random, -0.85f, 0.85f) * RP_PI);
        *bird = (RpBoid){.x = at.x * spread,
                         .y = game->hall.height * (0.5f + 0.16f * at.y),
                         .z = at.z * spread,
                         .alarm = -RP_CALM_SECONDS,
                         .vx = heading.c * RP_BIRD_SPEED,
                         .vz = heading.s * RP_BIRD_SPEED};
    }
    update_totals(game);
}

bool rp_murmuration_start(RpPlay *play, RpError *error) {
    (void)error;
    RpMurmuration *game = play->state;
    float half = (float)rp_play_option(play, RP_MURMURATION_ROOM) / 2;
    game->hall = (RpHall){half,
                          0.9f * half,
                          0.03f * half,
                          {{-0.56f * half, -0.56f * half},
                           {0.56f * half, -0.56f * half},
                           {-0.56f * half, 0.56f * half},
                           {0.56f * half, 0.56f * half}}};
    game->hawk =
        (RpHawk){.boid = {.y = 0.8f * game->hall.height, .z = -0.8f * half, .vx = RP_BIRD_SPEED}, .idle = 1000};
    for (int i = 0; i < RP_BIRDS; i++) game->settings[i] = (float)play->scene->knobs.items[i].initial;
    set_count(play, (int)rp_play_option(play, RP_MURMURATION_COUNT));
    return true;
}

void rp_murmuration_apply(RpPlay *play, const RpCommand *command) {
    RpMurmuration *game = play->state;
    const RpHall *hall = &game->hall;
    if (command->type == RP_COMMAND_PRESS && command->id == RP_ACTION_SECONDARY)
        game->hawk.lure =
            rp_vec3_add_scaled(rp_position_of(&game->hawk.boid), rp_velocity_of(&game->hawk.boid), LURE_AHEAD);
    if (command->type == RP_COMMAND_SET && command->id == RP_BIRDS) set_count(play, game->wanted);
    if (command->type == RP_COMMAND_DO)
        game->hawk.lure = (RpVec3){rp_clamp((float)command->point.x, -hall->half, hall->half),
                                   rp_clamp((float)command->value, 0, hall->height),
                                   rp_clamp((float)command->point.y, -hall->half, hall->half)};
}
