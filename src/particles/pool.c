/* Pools of particles, and how they move. */
#include "particles/pool.h"

#include "base/memory.h"

#include <string.h>

/* Fields. Each is a loop with no branch and no root, which the compiler does several particles at a time. */

#define WIND_RATE 4.0f /* 1/s: how soon a particle takes up the speed of a wind or a fan's stream */
#define EDDY 5.0f      /* m: the size of the largest, unless the field is smaller */

RpAir rp_air_of(const RpWorld *world) {
    const RpSettings *settings = rp_physics_settings(world->physics);
    RpAir air = {settings->gravity, settings->wind, .time = (float)(world->steps % 60000) * RP_STEP, .world = world};
    const RpParticleField *field;
    for (int i = 0; (field = rp_part(world, RP_PART_FIELD, i)); i++) {
        const RpBody *body = rp_body(world->physics, field->body);
        if (body)
            rp_array_push(&air.fields,
                          (RpPlacedField){field->effect, rp_as_vec(body->position), rp_rotate(body->rot, (RpVec){0, 1}),
                                          field->strength, field->reach});
    }
    return air;
}

/* `turn` takes the way to the middle to the way of the push. */
static void apply_pull(RpPlacedField field, RpRot turn, int count, const float *x, const float *y, float *restrict vx,
                       float *restrict vy) {
    float gain = 2 * field.reach * field.strength * RP_STEP, core = field.reach * field.reach;
    for (int i = 0; i < count; i++) {
        RpVec to = {field.at.x - x[i], field.at.y - y[i]};
        RpVec push = rp_scale(rp_rotate(turn, to), gain / (rp_dot(to, to) + core));
        vx[i] += push.x;
        vy[i] += push.y;
    }
}

/* 1 at the middle, and 0 from its reach on. */
static inline float share_at(RpPlacedField field, float x, float y) {
    RpVec from = rp_scale((RpVec){x - field.at.x, y - field.at.y}, 1 / field.reach);
    float left = 1 - rp_dot(from, from);
    return (left + fabsf(left)) / 2;
}

/* Adds `push` and takes away `drag` of the velocity, which is stable however strong. */
static void apply_flow(RpPlacedField field, RpVec push, float drag, int count, const float *x, const float *y,
                       float *restrict vx, float *restrict vy) {
    for (int i = 0; i < count; i++) {
        float step = share_at(field, x[i], y[i]) * RP_STEP, kept = 1 / (1 + drag * step);
        vx[i] = (vx[i] + push.x * step) * kept;
        vy[i] = (vy[i] + push.y * step) * kept;
    }
}

/* Like a sine of so many cycles, from two parabolas. Adding 1.5 * 2^23 rounds a float to a whole number. */
static inline float wave(float cycles) {
    float part = cycles - ((cycles + 0x1.8p23f) - 0x1.8p23f);
    return part * (8 - 16 * fabsf(part));
}

/* Four drifting waves, each of which pushes along its own crests, so that the sum stirs and never bunches. */
static void apply_turbulence(RpPlacedField field, float time, int count, const float *x, const float *y,
                             float *restrict vx, float *restrict vy) {
    float per_eddy = 1 / rp_min(EDDY, field.reach), gain = field.strength * RP_STEP / 2;
    for (int i = 0; i < count; i++) {
        float u = x[i] * per_eddy, v = y[i] * per_eddy, step = share_at(field, x[i], y[i]) * gain;
        float a = wave(0.96f * u + 0.28f * v + 0.11f * time), b = wave(0.8f * v - 0.23f * u - 0.13f * time);
        float c = wave(1.3f * u + 1.73f * v - 0.21f * time), d = wave(1.41f * v - 1.88f * u + 0.17f * time);
        vx[i] += step * (0.96f * b - 0.28f * a - 0.56f * c + 0.42f * d);
        vy[i] += step * (0.96f * a + 0.28f * b + 0.42f * c + 0.56f * d);
    }
}

static void apply_local_wind(const RpWorld *world, RpParticlePool *pool, int first, int count) {
    for (int i = first; i < first + count; i++) {
        RpVec wind = rp_parts_wind(world, (RpPoint){pool->x[i], pool->y[i]});
        float square = rp_dot(wind, wind), along = rp_dot(wind, (RpVec){pool->vx[i], pool->vy[i]});
        if (square == 0 || along >= square) continue;
        float gain = rp_min(1 - along / square, 2) * WIND_RATE * RP_STEP;
        pool->vx[i] += wind.x * gain;
        pool->vy[i] += wind.y * gain;
    }
}

/* Changes the velocities of `count` particles from `first` by a step of each field and fan. */
static void apply_fields(const RpAir *air, RpParticlePool *pool, int first, int count) {
    float *x = pool->x + first, *y = pool->y + first, *vx = pool->vx + first, *vy = pool->vy + first;
    for (int i = 0; i < air->fields.count; i++) {
        RpPlacedField field = air->fields.items[i];
        RpVec push = rp_scale(field.way, field.strength);
        switch (field.effect) {
        case RP_ATTRACTOR: apply_pull(field, (RpRot){1, 0}, count, x, y, vx, vy); break;
        case RP_REPELLER: apply_pull(field, (RpRot){-1, 0}, count, x, y, vx, vy); break;
        case RP_VORTEX: apply_pull(field, (RpRot){0.8f, -0.6f}, count, x, y, vx, vy); break;
        case RP_WIND: apply_flow(field, rp_scale(push, WIND_RATE), WIND_RATE, count, x, y, vx, vy); break;
        case RP_GRAVITY: apply_flow(field, push, 0, count, x, y, vx, vy); break;
        case RP_DRAG: apply_flow(field, (RpVec){0, 0}, field.strength, count, x, y, vx, vy); break;
        default: apply_turbulence(field, air->time, count, x, y, vx, vy); break;
        }
    }
    if (rp_parts_have_wind(air->world)) apply_local_wind(air->world, pool, first, count);
}

enum { FLOAT_ARRAYS = 8 };
#define BLOCK 512  /* particles, whose arrays stay in the nearest cache from one field to the next */
#define STAGGER 80 /* floats between arrays, so that they do not all fall in the same sets of the cache */

/* One allocation holds all of a pool's arrays, one after another. */
static void reallocate(RpParticlePool *pool, int capacity) {
    RpParticlePool old = *pool;
    pool->capacity = capacity;
    float *block = rp_allocate((size_t)pool->capacity + STAGGER, FLOAT_ARRAYS * sizeof(float) + sizeof(uint32_t));
    float **arrays[FLOAT_ARRAYS] = {&pool->x,   &pool->y,    &pool->vx,   &pool->vy,
                                    &pool->age, &pool->rate, &pool->size, &pool->turns};
    for (int i = 0; i < FLOAT_ARRAYS; i++, block += pool->capacity + STAGGER) {
        if (old.count) memcpy(block, *arrays[i], (size_t)old.count * sizeof(float));
        *arrays[i] = block;
    }
    pool->color = (uint32_t *)block;
    if (old.count) memcpy(pool->color, old.color, (size_t)old.count * sizeof(uint32_t));
}

void rp_pool_reserve(RpParticlePool *pool, int count, int most) {
    if (count <= pool->capacity) return;
    float *old = pool->x;
    reallocate(pool, rp_min_int(2 * count, most));
    free(old);
}

static void replace_with_last(RpParticlePool *pool, int i) {
    int last = --pool->count;
    float *arrays[FLOAT_ARRAYS] = {pool->x,   pool->y,    pool->vx,   pool->vy,
                                   pool->age, pool->rate, pool->size, pool->turns};
    for (int array = 0; array < FLOAT_ARRAYS; array++) arrays[array][i] = arrays[array][last];
    pool->color[i] = pool->color[last];
}

/* Returns how many have died. */
static int fly(int count, float *restrict x, float *restrict y, float *restrict vx, float *restrict vy,
               float *restrict age, const float *restrict rate, float kept, RpVec gained) {
    int dead = 0;
    for (int i = 0; i < count; i++) {
        vx[i] = vx[i] * kept + gained.x;
        vy[i] = vy[i] * kept + gained.y;
        x[i] += vx[i] * RP_STEP;
        y[i] += vy[i] * RP_STEP;
        age[i] += rate[i] * RP_STEP;
        dead += age[i] >= 1;
    }
    return dead;
}

void rp_pool_step(RpParticlePool *pool, const RpAir *air, float weight, float drag) {
    float kept = 1 / (1 + drag * RP_STEP);
    RpVec gained = rp_add_scaled(rp_scale(air->wind, 1 - kept), air->gravity, weight * RP_STEP * kept);
    RpInts dead = {0};
    for (int first = 0; first < pool->count; first += BLOCK) {
        int count = rp_min_int(BLOCK, pool->count - first);
        apply_fields(air, pool, first, count);
        int died = fly(count, pool->x + first, pool->y + first, pool->vx + first, pool->vy + first, pool->age + first,
                       pool->rate + first, kept, gained);
        for (int i = first; died; i++, died--) {
            while (pool->age[i] < 1) i++;
            rp_array_push(&dead, i);
        }
    }
    /* From the last, so that the links of a ribbon, which die together, are replaced by another's in order. */
    for (int i = dead.count - 1; i >= 0; i--) replace_with_last(pool, dead.items[i]);
    rp_array_free(&dead);
}

void rp_pool_copy(RpParticlePool *to, const RpParticlePool *from) {
    *to = *from;
    if (from->count)
        reallocate(to, from->count);
    else
        *to = (RpParticlePool){0};
}

/* A ray for each particle would cost a hundred times its flight. So each cell of a coarse grid asks once how far off
 * the nearest shape is, and only the particles that could have reached it cast one. */

#define CELLS_A_METRE 3.0f
#define SIDE 128           /* cells; further ones share their slots */
#define SEARCH_RADIUS 1.0f /* m */
#define FARTHEST 1e6f
#define WORTH_A_GRID 1000
#define SKIN 0.003f /* m, left between a particle and what it hit */
#define SLIP 0.94f  /* of its speed along the surface, kept at each bounce */

typedef struct RpClearanceCell {
    int32_t x, y;
    float clearance; /* round its middle */
    bool known;
} RpClearanceCell;

static int32_t cell_of(float place) {
    float cells = place * CELLS_A_METRE;
    return (int32_t)cells - (cells < 0);
}

static bool is_clear(RpClearanceCell *cells, const RpPhysics *physics, RpVec at, RpVec travel) {
    int32_t x = cell_of(at.x), y = cell_of(at.y);
    RpVec middle = {((float)x + 0.5f) / CELLS_A_METRE, ((float)y + 0.5f) / CELLS_A_METRE};
    RpClearanceCell *cell = &cells[(uint32_t)y % SIDE * SIDE + (uint32_t)x % SIDE];
    if (!cell->known || cell->x != x || cell->y != y) {
        RpHit nearest = rp_query_point(physics, rp_as_point(middle), SEARCH_RADIUS, (RpQueryFilter){0});
        *cell = (RpClearanceCell){x, y, nearest.body.serial ? nearest.distance : SEARCH_RADIUS, true};
    }
    RpVec end = rp_sub(at, middle), start = rp_sub(end, travel);
    return rp_max(rp_dot(end, end), rp_dot(start, start)) < cell->clearance * cell->clearance;
}

void rp_air_free(RpAir *air) {
    rp_array_free(&air->fields);
    free(air->clearances);
}

void rp_pool_bounce(RpParticlePool *pool, RpAir *air, float restitution) {
    const RpPhysics *physics = air->world->physics;
    if (!air->clearances && pool->count >= WORTH_A_GRID)
        air->clearances = rp_allocate((size_t)SIDE * SIDE, sizeof *air->clearances);
    RpClearanceCell *cells = air->clearances;
    for (int i = 0; i < pool->count; i++) {
        RpVec at = {pool->x[i], pool->y[i]}, velocity = {pool->vx[i], pool->vy[i]};
        RpVec travel = rp_scale(velocity, RP_STEP);
        if (!(fabsf(at.x) + fabsf(at.y) < FARTHEST) || (cells && is_clear(cells, physics, at, travel))) continue;
        RpPoint from = {at.x - travel.x, at.y - travel.y};
        RpHit hit = rp_query_ray(physics, from, travel, 0, (RpQueryFilter){0});
        if (!hit.body.serial) continue;
        RpVec surface = rp_body_velocity_at(rp_body(physics, hit.body), hit.point), rush = rp_sub(velocity, surface);
        float closing = rp_dot(rush, hit.normal);
        RpVec slide = rp_scale(rp_add_scaled(rush, hit.normal, -closing), SLIP);
        velocity = rp_add_scaled(rp_add(surface, slide), hit.normal, closing < 0 ? -restitution * closing : closing);
        /* Clear of where the surface will be a step from now, as a ray that starts within it would miss it. */
        float lift = SKIN + rp_max(rp_dot(surface, hit.normal), 0) * RP_STEP;
        RpPoint rest = rp_moved(hit.point, rp_scale(hit.normal, lift));
        pool->x[i] = (float)rest.x, pool->y[i] = (float)rest.y;
        pool->vx[i] = velocity.x, pool->vy[i] = velocity.y;
    }
}
