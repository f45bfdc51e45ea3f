#include "scenes/charges/field.h"

#define LANES 8 /* sums are kept this many apart, which lets the compiler use vectors */
#define FAR_OFF 1e9f

#define BIN_COLUMNS 16
#define BIN_ROWS 10
#define BIN_SIZE 2.0f
#define MERGED_BELOW 0.05f /* of the largest charge */

typedef struct MergedCharge {
    RpVec moment; /* places, weighted by the size of their charge */
    float weight, strength;
} MergedCharge;

static void add_source(RpElectricField *field, RpVec at, float strength, float radius) {
    field->x[field->count] = at.x;
    field->y[field->count] = at.y;
    field->strength[field->count] = strength;
    field->radius[field->count++] = radius;
}

static void fill_last_lanes(RpElectricField *field) {
    int count = field->count;
    while (field->count % LANES) add_source(field, (RpVec){FAR_OFF, FAR_OFF}, 0, 0);
    field->count = count;
}

static int bin_along(float place, int bins) {
    return (int)rp_clamp(place / BIN_SIZE + (float)bins / 2, 0, (float)bins - 1);
}

static void merge(MergedCharge *bins, RpVec at, float strength) {
    MergedCharge *bin = &bins[bin_along(at.y, BIN_ROWS) * BIN_COLUMNS + bin_along(at.x, BIN_COLUMNS)];
    bin->moment = rp_add_scaled(bin->moment, at, fabsf(strength));
    bin->weight += fabsf(strength);
    bin->strength += strength;
}

static float largest_charge(const RpPhysics *physics) {
    float largest = 0;
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, i));
        if (body) largest = rp_max(largest, fabsf(body->spec.charge));
    }
    return largest;
}

void rp_field_gather(RpElectricField *field, const RpPhysics *physics, float blend) {
    MergedCharge bins[BIN_COLUMNS * BIN_ROWS] = {0};
    bool crowded = rp_body_count(physics) > RP_FIELD_SOURCES;
    float merged_below = crowded ? MERGED_BELOW * largest_charge(physics) : 0;
    int room = crowded ? RP_FIELD_SOURCES - RP_COUNT(bins) : RP_FIELD_SOURCES;
    field->count = 0;
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, i));
        if (!body || body->spec.charge == 0) continue;
        RpVec at = rp_between((RpPoint){0, 0}, rp_body_pose_between(body, blend).position);
        float strength = (float)RP_COULOMB * body->spec.charge;
        if (fabsf(body->spec.charge) >= merged_below && field->count < room)
            add_source(field, at, strength, body->reach);
        else
            merge(bins, at, strength);
    }
    for (int i = 0; i < RP_COUNT(bins); i++)
        if (bins[i].weight > 0) add_source(field, rp_scale(bins[i].moment, 1 / bins[i].weight), bins[i].strength, 0);
    fill_last_lanes(field);
}

void rp_field_add(RpElectricField *field, RpPoint at, float charge, float radius) {
    if (field->count == RP_FIELD_SOURCES) return;
    add_source(field, rp_as_vec(at), (float)RP_COULOMB * charge, radius);
    fill_last_lanes(field);
}

/* A merged source has no surface, and is spread over its bin. */
static float core_of(float radius) { return radius > 0 ? radius : BIN_SIZE / 2; }

float rp_field_potential(const RpElectricField *field, RpVec at) {
    float sums[LANES] = {0}, potential = 0;
    for (int first = 0; first < field->count; first += LANES) {
        for (int lane = 0; lane < LANES; lane++) {
            int i = first + lane;
            float dx = at.x - field->x[i], dy = at.y - field->y[i];
            sums[lane] += field->strength[i] / rp_max(sqrtf(dx * dx + dy * dy), core_of(field->radius[i]));
        }
    }
    for (int lane = 0; lane < LANES; lane++) potential += sums[lane];
    return potential;
}

RpFieldSample rp_field_sample(const RpElectricField *field, RpVec at) {
    float x[LANES] = {0}, y[LANES] = {0}, clearance[LANES];
    for (int lane = 0; lane < LANES; lane++) clearance[lane] = FAR_OFF;
    for (int first = 0; first < field->count; first += LANES) {
        for (int lane = 0; lane < LANES; lane++) {
            int i = first + lane;
            float dx = at.x - field->x[i], dy = at.y - field->y[i], distance = sqrtf(dx * dx + dy * dy);
            float softened = rp_max(distance, core_of(field->radius[i]));
            float pull = field->strength[i] / (softened * softened * softened);
            x[lane] += dx * pull;
            y[lane] += dy * pull;
            clearance[lane] = rp_min(clearance[lane], field->radius[i] > 0 ? distance - field->radius[i] : FAR_OFF);
        }
    }
    RpFieldSample sample = {.clearance = FAR_OFF};
    for (int lane = 0; lane < LANES; lane++) {
        sample.field = rp_add(sample.field, (RpVec){x[lane], y[lane]});
        sample.clearance = rp_min(sample.clearance, clearance[lane]);
    }
    return sample;
}

RpProbe rp_field_probe(const RpPhysics *physics, RpPoint at) {
    RpProbe probe = {0};
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, i));
        if (!body || body->spec.charge == 0) continue;
        RpVec away = rp_between(rp_body_center(body), at);
        double distance = rp_max(rp_length(away), RP_MIN_SIZE), potential = RP_COULOMB * body->spec.charge / distance;
        probe.potential += potential;
        probe.field = rp_add_scaled(probe.field, away, (float)(potential / (distance * distance)));
    }
    return probe;
}
