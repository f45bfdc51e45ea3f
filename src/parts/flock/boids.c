/* A flock's share of the world's boids, its range and its wind. */
#include "base/trig.h"
#include "parts/flock/flock.h"

#include <string.h>

#define BIN_CAP 8
#define EDGE_MARGIN 0.035f  /* of the range's shorter side */
#define EDGE_ROUNDING 0.44f /* likewise */
#define GUST_PERIOD 6.5     /* seconds */
#define GUST_SECONDS 2.6

const char *const rp_letter_names[RP_LETTER_KINDS + 1] = {"a", "b", "c", "d", NULL};
const char *const rp_letter_or_none_names[RP_NO_LETTER + 2] = {"a", "b", "c", "d", "none", NULL};

RpBoid *rp_flock_boids(const RpWorld *world, const RpFlock *flock) {
    return flock->held ? world->boids.items + flock->first : NULL;
}

void rp_flock_resize(RpWorld *world, RpFlock *flock, int held) {
    if (held == flock->held) return;
    if (!flock->held) flock->first = world->boids.count;
    int more = held - flock->held, end = flock->first + flock->held, after = world->boids.count - end;
    rp_array_resize(&world->boids, end + more + after);
    memmove(world->boids.items + end + more, world->boids.items + end, (size_t)after * sizeof(RpBoid));
    for (int i = 0; after && i < rp_part_count(world, RP_PART_FLOCK); i++) {
        RpFlock *other = rp_part(world, RP_PART_FLOCK, i);
        if (other->first >= end) other->first += more;
    }
    flock->held = held;
}

RpBoid rp_flock_spawn(RpWorld *world, const RpFlock *flock, RpVec at, int kind) {
    RpRot heading = rp_rot(rp_random_between(&world->random, 0, (float)(2 * RP_PI)));
    return (RpBoid){
        .x = at.x, .y = at.y, .vx = heading.c * flock->speed, .vy = heading.s * flock->speed, .kind = (uint8_t)kind};
}

RpFlocking rp_flock_rules(const RpFlock *flock) {
    RpVec range = flock->range;
    return (RpFlocking){.grid = {{-range.x / 2, -range.y / 2, 0},
                                 {range.x / RP_FLOCK_BINS, range.y / RP_FLOCK_BINS, 1},
                                 {RP_FLOCK_BINS, RP_FLOCK_BINS, 1}},
                        .cap = BIN_CAP,
                        .comfort = 1 + 9 * (range.x / RP_FLOCK_BINS) * (range.y / RP_FLOCK_BINS) /
                                           (flock->length * flock->length),
                        .sight = INFINITY,
                        .spacing = 1.45f * flock->length,
                        .separation = 3.2f * flock->speed * flock->separation,
                        .alignment = 2.4f * flock->alignment,
                        .cohesion = 2.6f * flock->cohesion};
}

float rp_flock_stray(const RpFlock *flock, RpVec at, RpVec *outward) {
    float side = rp_min(flock->range.x, flock->range.y), rounding = EDGE_ROUNDING * side;
    float inset = rounding + EDGE_MARGIN * side, x = flock->range.x / 2 - inset, y = flock->range.y / 2 - inset;
    RpVec beyond = {at.x - rp_clamp(at.x, -x, x), at.y - rp_clamp(at.y, -y, y)};
    *outward = rp_direction(beyond, (RpVec){0, 0});
    return rp_length(beyond) - rounding;
}

RpVec rp_flock_gust(const RpFlock *flock, double seconds) {
    int64_t number = (int64_t)(seconds / GUST_PERIOD);
    double into = seconds - (double)number * GUST_PERIOD - (GUST_PERIOD - GUST_SECONDS);
    if (into <= 0 || flock->gusts == 0) return (RpVec){0, 0};
    /* From the left and the right in turn, at a slant. */
    RpRot way = rp_rot((double)(number % 2) * RP_PI + rp_random_between(&(RpRandom){(uint64_t)number}, -0.3f, 0.3f));
    float swell = (float)rp_sin(RP_PI * into / GUST_SECONDS);
    return rp_scale((RpVec){way.c, way.s}, flock->gusts * swell * swell);
}

RpVec rp_flock_sway(const RpFlock *flock, double seconds) {
    RpVec breeze = {(float)(0.8 * rp_sin(0.9 * seconds) + 0.2 * rp_sin(2.3 * seconds)),
                    0.45f * (float)rp_sin(1.27 * seconds)};
    return rp_add_scaled(rp_flock_gust(flock, seconds), breeze, flock->sway);
}
