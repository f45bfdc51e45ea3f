/* The three rules alone make a ball. What makes sheets and waves of it: the birds wheel over a roost that wanders,
 * keep to a layer of air that tilts and rolls, and pass alarm from neighbour to neighbour. */
#include "base/trig.h"
#include "scenes/murmuration/flight.h"
#include "world/world.h"

#define BIN_CAP 3
#define COMFORT 1.5f /* neighbours, for each cubic metre of a bin */
#define MOST_BINS_ACROSS 72
#define CRUISE_RATE 1.6f  /* 1/s */
#define WHEEL 11.0f       /* m/s^2: of the turn back toward the roost */
#define LAYER_SPRING 1.4f /* 1/s^2 */
#define LAYER_DAMPING 1.1f
#define FEAR_REACH 10.0f
#define FEAR 120.0f
#define CATCHING_SHARE 0.3f /* of its neighbours, whose alarm it takes up */
#define BIRDS_WORTH_SHARING 2000

/* What is the same for every bird in one step. */
typedef struct Air {
    RpMurmuration *sky;
    const RpSense *senses;
    RpSpot danger; /* where the hawk is about to be */
    RpVec roost;
    float per_roost_radius;
    float level;
    RpVec tilt;
    RpVec wave; /* cycles to a metre */
    float phase, swell;
} Air;

RpFlocking rp_murmuration_rules(const RpMurmuration *sky) {
    const float *settings = sky->settings, half = sky->hall.half, sight = settings[RP_SIGHT];
    float size = rp_max(sight, 2 * half / MOST_BINS_ACROSS);
    int across = (int)ceilf(2 * half / size);
    return (RpFlocking){
        .grid = {{-half, 0, -half}, {size, size, size}, {across, (int)ceilf(sky->hall.height / size), across}},
        .cap = BIN_CAP,
        .comfort = COMFORT * sight * sight * sight,
        .sight = sight,
        .spacing = rp_min(1.8f, sight),
        .separation = 3.6f * settings[RP_SEPARATION],
        .alignment = 4.5f * settings[RP_ALIGNMENT],
        .cohesion = 1.9f * settings[RP_COHESION]};
}

static Air air_at(RpMurmuration *sky, double time) {
    float half = sky->hall.half;
    RpRot wave = rp_rot(0.11 * time), tilt = rp_rot(-0.23 * time);
    float slope = 0.42f * (float)rp_sin(0.31 * time + 0.8);
    double cycles = 0.13 * time;
    return (Air){.sky = sky,
                 .danger = rp_spot_add(rp_spot_of(&sky->hawk.boid), rp_velocity_of(&sky->hawk.boid), 0.15f),
                 .roost = {0.2f * half * (float)rp_sin(0.21 * time), 0.2f * half * (float)rp_sin(0.33 * time + 1)},
                 .per_roost_radius = 1 / (0.42f * half),
                 .level = sky->hall.height * (0.5f + 0.08f * (float)rp_sin(0.27 * time)),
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

static RpSpot keep_to_the_air(const Air *air, const RpBoid *bird) {
    RpVec place = {bird->x, bird->z}, velocity = {bird->vx, bird->vz};
    RpVec home = rp_scale(rp_sub(air->roost, place), air->per_roost_radius);
    float far = rp_min(rp_dot(home, home), 1.6f),
          layer = air->level - rp_dot(air->tilt, rp_sub(air->roost, place)) +
                  air->swell * undulation(air->phase + rp_dot(air->wave, place));
    /* The harder for heading away, so that the flock folds back on itself rather than circles. */
    float leaving = rp_max(0.45f - 0.55f / RP_BIRD_SPEED * rp_dot(home, velocity), 0);
    float side = rp_clamp(3 / RP_BIRD_SPEED * rp_cross(velocity, home), -1, 1);
    RpVec turn = rp_scale(rp_left(velocity), WHEEL / RP_BIRD_SPEED * far * leaving * side);
    return (RpSpot){turn.x, LAYER_SPRING * rp_clamp(layer - bird->y, -10, 10) - LAYER_DAMPING * bird->vy, turn.y};
}

/* Also passes alarm on. */
static RpSpot urge_of(const Air *air, RpBoid *bird, const RpSense *sense) {
    RpSpot velocity = rp_velocity_of(bird), from_hawk = rp_spot_way(air->danger, rp_spot_of(bird));
    RpSpot urge = rp_spot_add((RpSpot){sense->ax, sense->ay, sense->az}, rp_avoid_hall(&air->sky->hall, bird), 1);
    float slack = 1 - rp_spot_dot(velocity, velocity) * (1 / (RP_BIRD_SPEED * RP_BIRD_SPEED));
    urge = rp_spot_add(urge, velocity, CRUISE_RATE / 2 * slack);
    bool startled = sense->alarm > CATCHING_SHARE;
    if (rp_spot_dot(from_hawk, from_hawk) < FEAR_REACH * FEAR_REACH) {
        float distance = rp_spot_length(from_hawk) + 0.01f;
        urge = rp_spot_add(urge, from_hawk, FEAR * (1 - distance / FEAR_REACH) / distance);
        startled |= distance < 0.7f * FEAR_REACH;
    }
    bird->alarm = startled && bird->alarm <= -RP_CALM_SECONDS ? RP_ALARM_SECONDS
                                                              : rp_max(bird->alarm - RP_STEP, -RP_CALM_SECONDS);
    return urge;
}

/* In short passes, which the processor overlaps from bird to bird as it cannot one long chain of arithmetic. */
static void fly_birds(void *context, int first, int end, int worker) {
    (void)worker;
    const Air air = *(const Air *)context;
    const RpHall hall = air.sky->hall;
    RpSpot urges[256];
    for (; first < end; first += RP_COUNT(urges)) {
        int count = rp_min_int(end - first, RP_COUNT(urges));
        RpBoid *birds = air.sky->birds.items + first;
        for (int i = 0; i < count; i++) urges[i] = keep_to_the_air(&air, &birds[i]);
        for (int i = 0; i < count; i++)
            urges[i] = rp_spot_add(urges[i], urge_of(&air, &birds[i], &air.senses[first + i]), 1);
        for (int i = 0; i < count; i++)
            rp_accelerate(&birds[i], urges[i], birds[i].alarm > 0 ? 1.6f : 0, 0.6f * RP_BIRD_SPEED,
                          1.7f * RP_BIRD_SPEED);
        for (int i = 0; i < count; i++) rp_move_in_hall(&hall, &birds[i]);
    }
}

void rp_murmuration_take_stock(RpMurmuration *sky) {
    double x = 0, y = 0, z = 0, count = sky->birds.count;
    int alarmed = 0;
    for (const RpBoid *bird = sky->birds.items; bird < sky->birds.items + sky->birds.count; bird++)
        x += bird->x, y += bird->y, z += bird->z, alarmed += bird->alarm > 0;
    sky->middle = (RpSpot){(float)(x / count), (float)(y / count), (float)(z / count)};
    sky->alarmed = alarmed;
}

void rp_murmuration_step(RpPlay *play, RpWorkers *workers) {
    RpMurmuration *sky = play->state;
    RpFlocking rules = rp_murmuration_rules(sky);
    Air air = air_at(sky, (double)play->step * RP_STEP);
    rp_arena_reset(&play->world->scratch);
    air.senses = rp_flocking_sense(&rules, sky->birds.items, sky->birds.count, (uint64_t)play->step,
                                   &play->world->scratch, workers);
    rp_workers_run(workers, fly_birds, &air, sky->birds.count, BIRDS_WORTH_SHARING);
    rp_murmuration_take_stock(sky);
    rp_hawk_step(play);
}

float rp_murmuration_alignment(const RpPlay *play) {
    const RpMurmuration *sky = play->state;
    RpFlocking rules = rp_murmuration_rules(sky);
    RpArena arena = {0};
    const RpSense *senses =
        rp_flocking_sense(&rules, sky->birds.items, sky->birds.count, (uint64_t)play->step, &arena, NULL);
    double sum = 0;
    int counted = 0;
    for (int i = 0; i < sky->birds.count; i++) sum += senses[i].agreement, counted += senses[i].crowd > 0;
    rp_arena_free(&arena);
    return counted ? rp_clamp((float)(sum / counted), 0, 1) : 0;
}
