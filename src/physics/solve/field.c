#include "physics/solve/field.h"

#include "physics/collide/proxies.h"
#include "physics/lanes/kernels.h"
#include "physics/solve/field_tree.h"

#define SUPPORTED_SHARE 0.01f
#define NEAREST_SHARE 0.25f
#define FINER_BODIES 27.0f
#define MOST_FALL 0.25f /* of its radius: how far a field may draw a body from its straight path within a step */

enum {
    MOST_FINE_BODIES = 300,   /* the forces among more than this are summed once a step */
    MOST_STRONG_BODIES = 120, /* among more, the direct solver would cost too much */
    MOST_COLLISION_STEPS = 64,
    COLLISION_STEP_WORK = 50000, /* their number times the bodies' */
    PAIRS_PER_JOB = 40000,
};

static bool is_source(const RpPhysics *physics, int index) {
    const RpBody *body = &physics->bodies.items[index];
    return body->spec.charge != 0 || (physics->settings.gravitation != 0 && body->mass > 0);
}

static void list_sources(const RpPhysics *physics, RpArena *arena, RpField *field) {
    bool all = physics->settings.gravitation != 0;
    int most = all ? physics->bodies.count : physics->field_bodies.count;
    field->bodies = RP_TAKE(arena, int32_t, most);
    for (int fixed = 0; fixed < 2; fixed++) {
        field->count = field->source_count;
        for (int i = 0; i < most; i++) {
            int body = all ? i : physics->field_bodies.items[i];
            const RpMotion *motion = &physics->motions.items[body];
            if ((motion->dynamic && motion->awake) != fixed && is_source(physics, body))
                field->bodies[field->source_count++] = body;
        }
    }
    field->fine = field->count <= MOST_FINE_BODIES;
}

static void fill_field(const RpPhysics *physics, RpArena *arena, RpField *field) {
    float **lists[] = {&field->first_x, &field->first_y, &field->x,       &field->y,
                       &field->radius,  &field->charge,  &field->pull,    &field->response,
                       &field->push_x,  &field->push_y,  &field->gradient};
    for (int i = 0; i < RP_COUNT(lists); i++) *lists[i] = RP_TAKE_ZEROED(arena, float, field->source_count + RP_LANES);
    for (int i = 0; i < field->source_count; i++) {
        const RpBody *body = &physics->bodies.items[field->bodies[i]];
        const RpMassData *data = &physics->masses.items[field->bodies[i]];
        RpVec place = rp_between(physics->motions.items[field->bodies[0]].center, rp_body_center(body));
        field->x[i] = field->first_x[i] = place.x;
        field->y[i] = field->first_y[i] = place.y;
        field->radius[i] = rp_max(0.9f * data->thickness, RP_MIN_SIZE);
        field->charge[i] = body->spec.charge;
        field->pull[i] = physics->settings.gravitation * body->mass;
        field->response[i] = (float)(RP_COULOMB * body->spec.charge * data->inv_mass);
    }
}

/* The steepest that any body must follow. One that contacts hold up is in no orbit, and needs far fewer substeps. */
static float steepest_gradient(RpPhysics *physics, const RpField *field) {
    bool *is_supported = RP_TAKE_ZEROED(&physics->arena, bool, physics->bodies.count);
    for (int i = 0; i < physics->active.pairs.count; i++) {
        const RpPair *pair = &physics->active.pairs.items[i];
        if (pair->points && physics->active.contacts.items[i].points[0].force > 0)
            is_supported[pair->body_a] = is_supported[pair->body_b] = true;
    }
    float steepest = 0;
    for (int i = 0; i < field->count; i++) {
        /* What draws it is about as far off as the pull over the gradient, and it may be heading straight there. */
        float pull = rp_length((RpVec){field->push_x[i], field->push_y[i]}), gradient = field->gradient[i];
        float way =
            rp_length(physics->motions.items[field->bodies[i]].travel) + pull * (physics->step * physics->step / 2);
        float distance = rp_max(pull / (gradient + 1e-20f), 2 * field->radius[i]),
              nearest = rp_max(1 - way / distance, NEAREST_SHARE);
        steepest = rp_max(steepest, gradient * (is_supported[field->bodies[i]] ? SUPPORTED_SHARE
                                                                               : 1 / (nearest * nearest * nearest)));
    }
    return steepest;
}

void rp_foresee_field(RpPhysics *physics) {
    if (!rp_has_field(physics)) return;
    RpField field = {0};
    list_sources(physics, &physics->arena, &field);
    if (field.count > MOST_STRONG_BODIES) return;
    fill_field(physics, &physics->arena, &field);
    physics->kernels->field(&field, 0, field.count);
    /* A few bodies can afford three times as many substeps, which keeps an eccentric orbit from precessing. */
    float gradient = steepest_gradient(physics, &field) * rp_clamp(FINER_BODIES / (float)field.count, 1, 9);
    for (int i = 0; i < field.count; i++) {
        int body = field.bodies[i];
        RpMassData *data = &physics->masses.items[body];
        data->wanted = rp_max(data->wanted, rp_field_substeps(physics, gradient));
        float pull = rp_length((RpVec){field.push_x[i], field.push_y[i]}),
              fall = pull * (physics->step * physics->step / 2);
        if (!(data->thickness > 0 && fall > MOST_FALL * field.radius[i])) continue;
        physics->motions.items[body].in_strong_field = true;
        /* It falls no farther than past what draws it, whose distance is about the pull over the gradient. */
        rp_proxies_widen(physics, body, rp_min(2 * fall, 2 * pull / field.gradient[i]));
    }
}

static void sum_forces(void *context, int first, int end, int worker) {
    (void)worker;
    const RpBatch *batch = context;
    batch->physics->kernels->field(&batch->field, first * RP_LANES, end * RP_LANES);
}

/* Twice the root mean square of the bodies' pulls over their radii. One close pair among many does not count. */
static float strength_of(const RpField *field) {
    double sum = 0;
    for (int i = 0; i < field->count; i++) {
        double x = field->push_x[i], y = field->push_y[i], radius = field->radius[i];
        if (radius > RP_MIN_SIZE) sum += (x * x + y * y) / (radius * radius);
    }
    return rp_sane((float)(2 * sqrt(sum / field->count)));
}

static void sum_field(RpBatch *batch) {
    RpField *field = &batch->field;
    if (rp_field_needs_tree(field))
        rp_sum_field_by_tree(batch);
    else
        rp_workers_run(batch->workers, sum_forces, batch, (field->count + RP_LANES - 1) / RP_LANES,
                       1 + PAIRS_PER_JOB / RP_LANES / rp_max_int(field->source_count, 1));
}

static int collision_steps_for(RpPhysics *physics, RpWorkers *workers) {
    if (!rp_has_field(physics)) return 1;
    RpBatch batch = {.physics = physics, .arena = &physics->arena, .workers = workers};
    list_sources(physics, batch.arena, &batch.field);
    if (batch.field.count <= MOST_STRONG_BODIES) return 1;
    if (physics->field_strength < 0) {
        fill_field(physics, batch.arena, &batch.field);
        sum_field(&batch);
        physics->field_strength = strength_of(&batch.field);
    }
    float needed = sqrtf(physics->field_strength / (2 * MOST_FALL)) * RP_STEP;
    int most = rp_min_int(MOST_COLLISION_STEPS, COLLISION_STEP_WORK / batch.field.count), steps = 1;
    while ((float)steps < needed && 2 * steps <= most) steps *= 2;
    /* Each change does some work on a loaded clump. */
    return 2 * steps == physics->collision_steps && needed > 0.75f * (float)steps ? 2 * steps : steps;
}

void rp_choose_collision_steps(RpPhysics *physics, RpWorkers *workers) {
    int steps = collision_steps_for(physics, workers);
    if (steps == physics->collision_steps) return;
    float share = (float)physics->collision_steps / (float)steps;
    physics->collision_steps = steps;
    physics->step = RP_STEP / (float)steps;
    for (int i = 0; i < physics->bodies.count; i++) {
        RpMotion *motion = &physics->motions.items[i];
        RpMassData *data = &physics->masses.items[i];
        motion->travel = rp_scale(motion->travel, share), motion->turn *= share;
        data->stiffness *= share, data->wanted *= share;
        if (motion->awake) rp_proxies_refit(physics, i);
    }
}

void rp_update_field(RpBatch *batch, float time) {
    RpField *field = &batch->field;
    for (int i = 0; i < field->source_count; i++) {
        RpVec moved = rp_scale(batch->physics->bodies.items[field->bodies[i]].velocity, time);
        if (field->fine && i < field->count) {
            RpQuad offset = batch->bodies[batch->slot_of[field->bodies[i]]].offset;
            moved = (RpVec){offset[0], offset[1]};
        }
        field->x[i] = field->first_x[i] + moved.x;
        field->y[i] = field->first_y[i] + moved.y;
    }
    sum_field(batch);
    for (int i = 0; i < field->count; i++) {
        int slot = batch->slot_of[field->bodies[i]];
        RpQuad change = {field->push_x[i] - field->applied[i].x, field->push_y[i] - field->applied[i].y, 0, 0};
        field->applied[i] = (RpVec){field->push_x[i], field->push_y[i]};
        batch->inputs[slot].acceleration += change;
        if (!field->fine) continue;
        if (!batch->physics->motions.items[field->bodies[i]].direct)
            field->ringing = rp_max(field->ringing, field->gradient[i]);
        if (time == 0) continue;
        /* Half of the change is due now. Taking the other half from the start puts all of it in the next kick. */
        batch->bodies[slot].velocity += change * (batch->h / 2);
        batch->inputs[slot].start -= change * (batch->h / 2);
    }
}

void rp_start_field(RpBatch *batch) {
    RpField *field = &batch->field;
    list_sources(batch->physics, batch->arena, field);
    fill_field(batch->physics, batch->arena, field);
    field->applied = RP_TAKE_ZEROED(batch->arena, RpVec, field->count);
    /* One sum, halfway along each body's way, keeps energy as well as two at its ends do. */
    rp_update_field(batch, field->fine ? 0 : batch->physics->step / 2);
    batch->physics->field_strength = field->count > MOST_STRONG_BODIES ? strength_of(field) : -1;
}
