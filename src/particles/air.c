/* Fields. Each is a loop with no branch and no root, which the compiler does several particles at a time. */
#include "particles/pool.h"

#define WIND_GRIP 4.0f /* 1/s: how soon a particle takes up the speed of a wind or a fan's stream */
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
static void pull(RpPlacedField field, RpRot turn, int count, const float *x, const float *y, float *restrict vx,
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

/* Adds `push` and takes away `grip` of the velocity, which is stable however strong. */
static void blow(RpPlacedField field, RpVec push, float grip, int count, const float *x, const float *y,
                 float *restrict vx, float *restrict vy) {
    for (int i = 0; i < count; i++) {
        float step = share_at(field, x[i], y[i]) * RP_STEP, kept = 1 / (1 + grip * step);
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
static void churn(RpPlacedField field, float time, int count, const float *x, const float *y, float *restrict vx,
                  float *restrict vy) {
    float per_eddy = 1 / rp_min(EDDY, field.reach), gain = field.strength * RP_STEP / 2;
    for (int i = 0; i < count; i++) {
        float u = x[i] * per_eddy, v = y[i] * per_eddy, step = share_at(field, x[i], y[i]) * gain;
        float a = wave(0.96f * u + 0.28f * v + 0.11f * time), b = wave(0.8f * v - 0.23f * u - 0.13f * time);
        float c = wave(1.3f * u + 1.73f * v - 0.21f * time), d = wave(1.41f * v - 1.88f * u + 0.17f * time);
        vx[i] += step * (0.96f * b - 0.28f * a - 0.56f * c + 0.42f * d);
        vy[i] += step * (0.96f * a + 0.28f * b + 0.42f * c + 0.56f * d);
    }
}

static void catch_fans(const RpWorld *world, RpParticlePool *pool, int first, int count) {
    for (int i = first; i < first + count; i++) {
        RpVec wind = rp_parts_wind(world, (RpPoint){pool->x[i], pool->y[i]});
        float square = rp_dot(wind, wind), along = rp_dot(wind, (RpVec){pool->vx[i], pool->vy[i]});
        if (square == 0 || along >= square) continue;
        float gain = rp_min(1 - along / square, 2) * WIND_GRIP * RP_STEP;
        pool->vx[i] += wind.x * gain;
        pool->vy[i] += wind.y * gain;
    }
}

void rp_air_stir(const RpAir *air, RpParticlePool *pool, int first, int count) {
    float *x = pool->x + first, *y = pool->y + first, *vx = pool->vx + first, *vy = pool->vy + first;
    for (int i = 0; i < air->fields.count; i++) {
        RpPlacedField field = air->fields.items[i];
        RpVec push = rp_scale(field.way, field.strength);
        switch (field.effect) {
        case RP_ATTRACTOR: pull(field, (RpRot){1, 0}, count, x, y, vx, vy); break;
        case RP_REPELLER: pull(field, (RpRot){-1, 0}, count, x, y, vx, vy); break;
        case RP_VORTEX: pull(field, (RpRot){0.8f, -0.6f}, count, x, y, vx, vy); break;
        case RP_WIND: blow(field, rp_scale(push, WIND_GRIP), WIND_GRIP, count, x, y, vx, vy); break;
        case RP_GRAVITY: blow(field, push, 0, count, x, y, vx, vy); break;
        case RP_DRAG: blow(field, (RpVec){0, 0}, field.strength, count, x, y, vx, vy); break;
        default: churn(field, air->time, count, x, y, vx, vy); break;
        }
    }
    if (rp_parts_have_wind(air->world)) catch_fans(air->world, pool, first, count);
}
