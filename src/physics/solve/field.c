#include "physics/solve/field.h"

#include "physics/lanes/kernels.h"

enum { PAIRS_PER_JOB = 40000 };

static bool is_source(const RpPhysics *physics, int index) {
    const RpBody *body = &physics->bodies.items[index];
    return body->spec.charge != 0 || (physics->settings.gravitation != 0 && body->mass > 0);
}

static void list_sources(RpBatch *batch) {
    const RpPhysics *physics = batch->physics;
    RpField *field = &batch->field;
    bool all = physics->settings.gravitation != 0;
    int most = all ? physics->bodies.count : physics->field_bodies.count;
    field->bodies = RP_TAKE(batch->arena, int32_t, most);
    field->slots = RP_TAKE(batch->arena, int32_t, most);
    for (int slot = 0; slot < batch->body_count; slot++) {
        if (!is_source(physics, batch->body_indices[slot])) continue;
        field->slots[field->count] = slot;
        field->bodies[field->count++] = batch->body_indices[slot];
    }
    field->source_count = field->count;
    for (int i = 0; i < most; i++) {
        int body = all ? i : physics->field_bodies.items[i];
        if (!physics->motions.items[body].dynamic && is_source(physics, body))
            field->bodies[field->source_count++] = body;
    }
}

static void sum_forces(void *context, int first, int end, int worker) {
    (void)worker;
    const RpBatch *batch = context;
    batch->physics->kernels->field(&batch->field, first * RP_LANES, end * RP_LANES);
}

void rp_update_field(RpBatch *batch, float time) {
    RpField *field = &batch->field;
    for (int i = 0; i < field->source_count; i++) {
        RpVec moved = rp_scale(batch->physics->bodies.items[field->bodies[i]].velocity, time);
        if (field->fine && i < field->count)
            moved = (RpVec){batch->bodies[field->slots[i]].offset[0], batch->bodies[field->slots[i]].offset[1]};
        field->x[i] = field->first_x[i] + moved.x;
        field->y[i] = field->first_y[i] + moved.y;
    }
    rp_workers_run(batch->workers, sum_forces, batch, (field->count + RP_LANES - 1) / RP_LANES,
                   1 + PAIRS_PER_JOB / RP_LANES / field->source_count);
    for (int i = 0; i < field->count; i++) {
        int slot = field->slots[i];
        RpQuad change = {field->push_x[i] - field->applied[i].x, field->push_y[i] - field->applied[i].y, 0, 0};
        field->applied[i] = (RpVec){field->push_x[i], field->push_y[i]};
        batch->inputs[slot].acceleration += change;
        if (!field->fine) continue;
        field->ringing = rp_max(field->ringing, field->gradient[i]);
        if (time == 0) continue;
        /* Half of the change is due now. Taking the other half from the start puts all of it in the next kick. */
        batch->bodies[slot].velocity += change * (batch->h / 2);
        batch->inputs[slot].start -= change * (batch->h / 2);
    }
}

void rp_start_field(RpBatch *batch) {
    const RpPhysics *physics = batch->physics;
    RpField *field = &batch->field;
    list_sources(batch);
    float **lists[] = {&field->first_x, &field->first_y, &field->x,       &field->y,
                       &field->radius,  &field->charge,  &field->pull,    &field->response,
                       &field->push_x,  &field->push_y,  &field->gradient};
    for (int i = 0; i < RP_COUNT(lists); i++)
        *lists[i] = RP_TAKE_ZEROED(batch->arena, float, field->source_count + RP_LANES);
    field->applied = RP_TAKE_ZEROED(batch->arena, RpVec, field->count);
    for (int i = 0; i < field->source_count; i++) {
        const RpBody *body = &physics->bodies.items[field->bodies[i]];
        RpVec place = rp_between(physics->motions.items[field->bodies[0]].center, rp_body_center(body));
        field->first_x[i] = place.x;
        field->first_y[i] = place.y;
        field->radius[i] = rp_max(0.9f * physics->masses.items[field->bodies[i]].thickness, RP_MIN_SIZE);
        field->charge[i] = body->spec.charge;
        field->pull[i] = physics->settings.gravitation * body->mass;
        field->response[i] = (float)(RP_COULOMB * body->spec.charge * physics->masses.items[field->bodies[i]].inv_mass);
    }
    /* One sum, halfway along each body's way, keeps energy as well as two at its ends do. */
    field->fine = field->count <= RP_MAX_FINE_FIELD;
    rp_update_field(batch, field->fine ? 0 : RP_STEP / 2);
}
