#include "physics/solve/field.h"

#include "physics/lanes/kernels.h"

enum {
    MOST_FINE_BODIES = 300, /* the forces among more than this are summed once a step */
    MOST_SLICES = 32,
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

enum { SLICE_WORK = 2000 }; /* slices times bodies and pairs: a large world has fewer */

int rp_field_slices(RpPhysics *physics) {
    if (!rp_has_field(physics)) return 1;
    RpField field = {0};
    list_sources(physics, &physics->arena, &field);
    if (!field.fine) return 1;
    fill_field(physics, &physics->arena, &field);
    physics->kernels->field(&field, 0, field.count);
    /* In a slice, none may fall by more than a quarter of its radius. */
    float need = 0;
    for (int i = 0; i < field.count; i++)
        if (physics->masses.items[field.bodies[i]].thickness > 0)
            need = rp_max(need, 2 * rp_length((RpVec){field.push_x[i], field.push_y[i]}) / field.radius[i] *
                                    (RP_STEP * RP_STEP));
    int slices = 1;
    int most = rp_min_int(MOST_SLICES, SLICE_WORK / (physics->bodies.count + physics->active.pairs.count + 1));
    while (slices < most && (float)(slices * slices) < need) slices *= 2;
    return slices;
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
        if (field->fine && i < field->count) {
            RpQuad offset = batch->bodies[batch->slot_of[field->bodies[i]]].offset;
            moved = (RpVec){offset[0], offset[1]};
        }
        field->x[i] = field->first_x[i] + moved.x;
        field->y[i] = field->first_y[i] + moved.y;
    }
    rp_workers_run(batch->workers, sum_forces, batch, (field->count + RP_LANES - 1) / RP_LANES,
                   1 + PAIRS_PER_JOB / RP_LANES / rp_max_int(field->source_count, 1));
    for (int i = 0; i < field->count; i++) {
        int slot = batch->slot_of[field->bodies[i]];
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
    RpField *field = &batch->field;
    list_sources(batch->physics, batch->arena, field);
    fill_field(batch->physics, batch->arena, field);
    field->applied = RP_TAKE_ZEROED(batch->arena, RpVec, field->count);
    /* One sum, halfway along each body's way, keeps energy as well as two at its ends do. */
    rp_update_field(batch, field->fine ? 0 : batch->physics->duration / 2);
}
