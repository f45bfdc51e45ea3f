#include "app/measure/samples.h"

#include "formats/csv.h"
#include "formulas/formulas.h"

#include <stdio.h>
#include <string.h>

#define MAX_PAIRED_BODIES 300 /* of bodies that all act on each other */

/* A row starts with the quantities of the first body and of the world, each at its id. Then come those of each further
 * body, the places of the traced ones, and the formulas. */
#define BODY_QUANTITIES (RP_Q_PRESSURE - RP_Q_X + 1)

static int body_base(int body) { return body ? RP_STEP_QUANTITIES - RP_Q_X + (body - 1) * BODY_QUANTITIES : 0; }
static int tracers_base(const RpSampling *sampling) { return body_base(rp_max_int(sampling->body_count, 1)) + RP_Q_X; }
static int formulas_base(const RpSampling *sampling) { return tracers_base(sampling) + 2 * RP_MAX_TRACERS; }
static int row_size(const RpSampling *sampling) { return formulas_base(sampling) + sampling->formula_count; }

static int find_formula(const RpSampling *sampling, const char *text) {
    for (int i = 0; i < sampling->formula_count; i++)
        if (!strcmp(sampling->formulas[i], text)) return i;
    return RP_NONE;
}

void rp_sampling_add(RpSampling *sampling, const RpPlotted *plotted) {
    sampling->sums_all_pairs |= plotted->quantity == RP_Q_WORLD_POTENTIAL || plotted->quantity == RP_Q_WORLD_ENERGY;
    if (plotted->quantity == RP_Q_FORMULA && find_formula(sampling, plotted->formula) == RP_NONE)
        memcpy(sampling->formulas[sampling->formula_count++], plotted->formula, sizeof plotted->formula);
}

/* Measuring. */

static double kinetic_energy(const RpBody *body) {
    if (body->spec.type != RP_DYNAMIC) return 0;
    double vx = body->velocity.x, vy = body->velocity.y, spin = body->spin;
    return (body->mass * (vx * vx + vy * vy) + body->inertia * spin * spin) / 2;
}

static double height_energy(const RpPhysics *physics, const RpBody *body) {
    if (body->spec.type != RP_DYNAMIC) return 0;
    RpVec gravity = rp_physics_settings(physics)->gravity;
    RpPoint center = rp_body_center(body);
    return 0 - (double)body->mass * body->spec.gravity_scale * (gravity.x * center.x + gravity.y * center.y);
}

static double spring_energy(const RpPhysics *physics) {
    double energy = 0;
    for (int i = 0; i < rp_joint_slots(physics); i++) energy += rp_joint_read(physics, rp_joint_at(physics, i)).energy;
    return energy;
}

typedef struct Source {
    RpPoint center;
    double charge, mass;
} Source;

static double pair_energy(const RpPhysics *physics, bool sums_all_pairs) {
    double gravitation = rp_physics_settings(physics)->gravitation, energy = 0;
    RP_ARRAY(Source) sources = {0};
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, i));
        if (body && (body->spec.charge != 0 || (gravitation != 0 && body->mass > 0)))
            rp_array_push(&sources, (Source){rp_body_center(body), body->spec.charge, body->mass});
    }
    bool affordable = sums_all_pairs || sources.count <= MAX_PAIRED_BODIES;
    for (int i = 0; affordable && i < sources.count; i++) {
        const Source *a = &sources.items[i];
        for (const Source *b = sources.items; b < a; b++)
            energy += (RP_COULOMB * a->charge * b->charge - gravitation * a->mass * b->mass) /
                      rp_max(rp_distance(a->center, b->center), RP_MIN_SIZE);
    }
    rp_array_free(&sources);
    return affordable ? energy : NAN;
}

static void measure_world(double *values, const RpPhysics *physics, bool sums_all_pairs) {
    double px = 0, py = 0, angular = 0, kinetic = 0,
           potential = spring_energy(physics) + pair_energy(physics, sums_all_pairs);
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, i));
        if (!body || body->spec.type != RP_DYNAMIC) continue;
        RpPoint at = rp_body_center(body);
        px += (double)body->mass * body->velocity.x;
        py += (double)body->mass * body->velocity.y;
        angular +=
            (double)body->inertia * body->spin + body->mass * (at.x * body->velocity.y - at.y * body->velocity.x);
        kinetic += kinetic_energy(body);
        potential += height_energy(physics, body);
    }
    values[RP_Q_WORLD_PX] = px;
    values[RP_Q_WORLD_PY] = py;
    values[RP_Q_WORLD_ANGULAR_MOMENTUM] = angular;
    values[RP_Q_WORLD_KINETIC] = kinetic;
    values[RP_Q_WORLD_POTENTIAL] = potential;
    values[RP_Q_WORLD_ENERGY] = kinetic + potential;
}

static void measure_body(double *values, const RpPhysics *physics, const RpBody *body) {
    double mass = body->spec.type == RP_DYNAMIC ? body->mass : 0;
    values[RP_Q_X] = rp_body_center(body).x;
    values[RP_Q_Y] = rp_body_center(body).y;
    values[RP_Q_ANGLE] = body->angle;
    values[RP_Q_VX] = body->velocity.x;
    values[RP_Q_VY] = body->velocity.y;
    values[RP_Q_SPEED] = hypot(values[RP_Q_VX], values[RP_Q_VY]);
    values[RP_Q_SPIN] = body->spin;
    values[RP_Q_PX] = mass * values[RP_Q_VX];
    values[RP_Q_PY] = mass * values[RP_Q_VY];
    values[RP_Q_MOMENTUM] = mass * values[RP_Q_SPEED];
    values[RP_Q_ANGULAR_MOMENTUM] = mass > 0 ? (double)body->inertia * body->spin : 0;
    values[RP_Q_KINETIC] = kinetic_energy(body);
    values[RP_Q_POTENTIAL] = height_energy(physics, body);
    values[RP_Q_ENERGY] = values[RP_Q_KINETIC] + values[RP_Q_POTENTIAL];
}

static void measure_immersion(double *values, const RpWorld *world, RpBodyId body) {
    RpImmersion immersion = rp_liquid_immersion(world->liquid, body);
    RpVec down = rp_direction(rp_physics_settings(world->physics)->gravity, (RpVec){0, -1});
    values[RP_Q_UPTHRUST] = 0 - rp_dot(immersion.force, down);
    values[RP_Q_PRESSURE] = immersion.pressure;
}

static void mark_missing(double *values, int count) {
    for (int i = 0; i < count; i++) values[i] = NAN;
}

/* NULL outside the table. */
static double *row_at(const RpSamples *samples, int32_t step) {
    int size = row_size(&samples->sampling);
    int64_t at = (int64_t)(step - samples->first) * size;
    return at >= 0 && at < samples->values.count ? samples->values.items + at : NULL;
}

void rp_samples_take(RpSamples *samples, int32_t step, const RpWorld *world, double time) {
    const RpSampling *sampling = &samples->sampling;
    const RpPhysics *physics = world->physics;
    double *row = row_at(samples, step);
    mark_missing(row, row_size(sampling));
    row[RP_Q_TIME] = time;
    for (int i = 0; i < sampling->body_count; i++) {
        const RpBody *body = rp_body(physics, sampling->bodies[i]);
        if (body) measure_body(row + body_base(i), physics, body);
        if (body) measure_immersion(row + body_base(i), world, sampling->bodies[i]);
    }
    if (rp_joint(physics, sampling->joint))
        row[RP_Q_JOINT_FORCE] = rp_length(rp_joint_read(physics, sampling->joint).force);
    measure_world(row, physics, sampling->sums_all_pairs);
    for (int i = 0; i < RP_MAX_TRACERS; i++) {
        const RpBody *body = rp_body(physics, sampling->traced[i]);
        if (!body) continue;
        row[tracers_base(sampling) + 2 * i] = rp_body_center(body).x;
        row[tracers_base(sampling) + 2 * i + 1] = rp_body_center(body).y;
    }
    for (int i = 0; i < sampling->formula_count; i++) {
        double value;
        if (rp_evaluate(world, sampling->formulas[i], &value, &(RpError){0})) row[formulas_base(sampling) + i] = value;
    }
}

/* The table. */

int rp_samples_count(const RpSamples *samples) { return samples->values.count / row_size(&samples->sampling); }

void rp_samples_resize(RpSamples *samples, RpSpan span) {
    int size = row_size(&samples->sampling), count = rp_max_int(0, span.to + 1 - span.from);
    int32_t from = rp_max_int(span.from, samples->first);
    int kept = rp_max_int(0, rp_min_int(span.to + 1, samples->first + rp_samples_count(samples)) - from);
    int before = kept ? from - span.from : 0;
    rp_array_reserve(&samples->values, rp_max_int(count, 1) * size);
    double *values = samples->values.items;
    if (kept && samples->first != span.from)
        memmove(values + (size_t)before * size, row_at(samples, from), (size_t)kept * size * sizeof *values);
    mark_missing(values, before * size);
    mark_missing(values + (size_t)(before + kept) * size, (count - before - kept) * size);
    samples->values.count = count * size;
    samples->first = span.from;
}

void rp_samples_copy(RpSamples *to, const RpSamples *from, RpSpan span) {
    to->sampling = from->sampling;
    rp_samples_resize(to, span);
    for (int32_t step = span.from; step <= span.to; step++)
        if (row_at(from, step))
            memcpy(row_at(to, step), row_at(from, step), (size_t)row_size(&from->sampling) * sizeof(double));
}

double rp_samples_time(const RpSamples *samples, int32_t step) {
    const double *row = row_at(samples, step);
    return row ? row[RP_Q_TIME] : NAN;
}

bool rp_samples_has(const RpSamples *samples, int32_t step) { return !isnan(rp_samples_time(samples, step)); }

RpPoint rp_samples_traced(const RpSamples *samples, int32_t step, int tracer) {
    const double *row = row_at(samples, step);
    int at = tracers_base(&samples->sampling) + 2 * tracer;
    return row ? (RpPoint){row[at], row[at + 1]} : (RpPoint){NAN, NAN};
}

RpColumn rp_samples_column(const RpSamples *samples, RpBodyId body, const RpPlotted *plotted) {
    const RpSampling *sampling = &samples->sampling;
    RpQuantityId id = plotted->quantity;
    int formula = id == RP_Q_FORMULA ? find_formula(sampling, plotted->formula) : RP_NONE;
    if (id == RP_Q_FORMULA) return (RpColumn){id, formula == RP_NONE ? RP_NONE : formulas_base(sampling) + formula};
    if (!rp_is_of_a_body(id)) return (RpColumn){id, 0};
    for (int i = 0; i < sampling->body_count; i++)
        if (rp_same_body(sampling->bodies[i], body)) return (RpColumn){id, body_base(i)};
    return (RpColumn){id, RP_NONE};
}

static RpCycle last_cycle(const RpSamples *samples, int32_t now, int base);

double rp_samples_value(const RpSamples *samples, int32_t step, RpColumn column) {
    const double *row = row_at(samples, step);
    const RpColumn time = {RP_Q_TIME, 0}, vx = {RP_Q_VX, column.base}, vy = {RP_Q_VY, column.base};
    if (!row || column.base == RP_NONE) return NAN;
    switch (column.quantity) {
    case RP_Q_AX: return rp_samples_slope(samples, step, vx, time);
    case RP_Q_AY: return rp_samples_slope(samples, step, vy, time);
    case RP_Q_ACCELERATION:
        return hypot(rp_samples_slope(samples, step, vx, time), rp_samples_slope(samples, step, vy, time));
    case RP_Q_RANGE: return fabs(row[column.base + RP_Q_X] - samples->values.items[column.base + RP_Q_X]);
    case RP_Q_PERIOD: {
        RpCycle cycle = last_cycle(samples, step, column.base);
        return cycle.to - cycle.from;
    }
    case RP_Q_FORMULA: return row[column.base];
    default: return row[column.base + (int)column.quantity];
    }
}

/* The step one to a side, unless a restart or the body's coming or going lies between. */
static int32_t neighbour(const RpSamples *samples, int32_t step, int side, RpColumn column) {
    double later = rp_samples_time(samples, step + side) - rp_samples_time(samples, step);
    return later * side > 0 && !isnan(rp_samples_value(samples, step + side, column)) ? step + side : step;
}

double rp_samples_slope(const RpSamples *samples, int32_t step, RpColumn y, RpColumn x) {
    if (isnan(rp_samples_value(samples, step, y))) return NAN;
    int32_t before = neighbour(samples, step, -1, y), after = neighbour(samples, step, 1, y);
    double run = rp_samples_value(samples, after, x) - rp_samples_value(samples, before, x);
    return run != 0 ? (rp_samples_value(samples, after, y) - rp_samples_value(samples, before, y)) / run : NAN;
}

/* Finding the period. */

#define CROSSINGS 4    /* three half cycles, so that two whole ones can be compared */
#define AGREEMENT 0.03 /* between those two */
#define LOOK_BACK (60 * RP_STEPS_PER_SECOND)
#define MIN_SPEED 1e-3 /* m/s or rad/s */
#define PREFERENCE 0.5 /* sideways motion is timed unless it is under this share of the upright */

/* Where a velocity last changed sign, the latest first, and its greatest size since the earliest of those. */
typedef struct ZeroCrossings {
    double times[CROSSINGS], peak;
    int count;
} ZeroCrossings;

static ZeroCrossings find_crossings(const RpSamples *samples, int32_t now, int velocity) {
    ZeroCrossings crossings = {0};
    for (int32_t step = now; step > now - LOOK_BACK && crossings.count < CROSSINGS; step--) {
        const double *before = row_at(samples, step - 1), *after = row_at(samples, step);
        if (!before || !after || !(before[RP_Q_TIME] < after[RP_Q_TIME])) break;
        double from = before[velocity], to = after[velocity];
        if (isnan(from) || isnan(to)) break;
        crossings.peak = fmax(crossings.peak, fabs(to));
        if ((from < 0) != (to < 0))
            crossings.times[crossings.count++] = before[RP_Q_TIME] + from / (from - to) / RP_STEPS_PER_SECOND;
    }
    return crossings;
}

static RpCycle last_cycle(const RpSamples *samples, int32_t now, int base) {
    /* A pendulum goes up and down twice in each swing, so sideways comes first. */
    ZeroCrossings crossings = find_crossings(samples, now, base + RP_Q_VX),
                  upright = find_crossings(samples, now, base + RP_Q_VY);
    if (crossings.peak < PREFERENCE * upright.peak) crossings = upright;
    if (crossings.peak < MIN_SPEED) crossings = find_crossings(samples, now, base + RP_Q_SPIN);
    double last = crossings.times[0] - crossings.times[2], earlier = crossings.times[1] - crossings.times[3];
    bool repeats = crossings.count == CROSSINGS && crossings.peak >= MIN_SPEED &&
                   fabs(last - earlier) < AGREEMENT * last && rp_samples_time(samples, now) - crossings.times[0] < last;
    return repeats ? (RpCycle){crossings.times[2], crossings.times[0]} : (RpCycle){NAN, NAN};
}

RpCycle rp_last_cycle(const RpSamples *samples, int32_t now, RpBodyId body) {
    int base = rp_samples_quantity(samples, body, RP_Q_VX).base;
    return base == RP_NONE ? (RpCycle){NAN, NAN} : last_cycle(samples, now, base);
}

/* CSV. */

const char *rp_body_label(const RpWorld *world, RpBodyId body, RpBodyLabel *spare) {
    if (rp_world_name(world, body)) return rp_world_name(world, body);
    snprintf(spare->text, sizeof spare->text, "body %u", (unsigned)body.serial);
    return body.serial ? spare->text : "";
}

static void add_cell(RpBytes *csv, double value, bool is_single) {
    if (!isfinite(value))
        rp_csv_text(csv, "");
    else if (is_single)
        rp_csv_float(csv, (float)value);
    else
        rp_csv_double(csv, value);
}

/* Spreadsheets go by the place of a column, so those that came later follow the body's name. */
static bool is_before_the_name(RpQuantityId id) {
    return id <= RP_Q_ENERGY || id == RP_Q_JOINT_FORCE || (id >= RP_Q_WORLD_KINETIC && id <= RP_Q_WORLD_ENERGY);
}

static void add_row(const RpSamples *samples, const RpWorld *world, int32_t step, RpBodyId body, RpBytes *csv) {
    for (int is_before = 1; is_before >= 0; is_before--) {
        if (!is_before) rp_csv_text(csv, rp_body_label(world, body, &(RpBodyLabel){0}));
        for (RpQuantityId id = 0; id < RP_STEP_QUANTITIES; id++)
            if (is_before_the_name(id) == is_before)
                add_cell(csv, rp_samples_value(samples, step, rp_samples_quantity(samples, body, id)), id > RP_Q_ANGLE);
    }
    for (int i = 0; i < samples->sampling.formula_count; i++)
        add_cell(csv, row_at(samples, step)[formulas_base(&samples->sampling) + i], false);
    rp_csv_end_row(csv);
}

void rp_samples_csv(const RpSamples *samples, const RpWorld *world, RpSpan span, RpBytes *csv) {
    const RpSampling *sampling = &samples->sampling;
    for (int is_before = 1; is_before >= 0; is_before--) {
        if (!is_before) rp_csv_text(csv, "body");
        for (RpQuantityId id = 0; id < RP_STEP_QUANTITIES; id++)
            if (is_before_the_name(id) == is_before) rp_csv_text(csv, rp_quantity(id)->name);
    }
    for (int i = 0; i < sampling->formula_count; i++) rp_csv_text(csv, sampling->formulas[i] + 1);
    rp_csv_end_row(csv);
    for (int32_t step = span.from; step <= span.to; step++)
        for (int i = 0; rp_samples_has(samples, step) && i < rp_max_int(sampling->body_count, 1); i++)
            add_row(samples, world, step, sampling->bodies[i], csv);
}
