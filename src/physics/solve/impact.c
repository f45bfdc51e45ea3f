#include "physics/solve/impact.h"

#define TOGETHER 1e-4f /* a point hits with the first if it is this near, in metres, when that touches */
#define TOLERANCE 1e-5f

enum { MOST_ROW_SOLVES = 4096, FEWEST_ROUNDS = 4 };

static void reach(RpImpactSolver *impact, int slot) {
    if (slot >= impact->batch->body_count || impact->slot_marks[slot] >= impact->mark) return;
    impact->slot_marks[slot] = impact->mark;
    impact->changes[slot] = (RpQuad){0};
    impact->slots[impact->slot_count++] = slot;
}

static RpImpactRow make_row(const RpBatch *batch, int slot_a, int slot_b, RpQuad a, RpQuad b, float low, float high) {
    RpQuad response_a = rp_velocity_change(batch, slot_a, a), response_b = rp_velocity_change(batch, slot_b, b);
    float inv_mass = rp_quad_dot(a, response_a) + rp_quad_dot(b, response_b);
    return (RpImpactRow){a,
                         b,
                         response_a,
                         response_b,
                         slot_a,
                         slot_b,
                         inv_mass > 0 ? 1 / inv_mass : 0,
                         .low = low,
                         .high = high,
                         .before =
                             rp_quad_dot(a, batch->inputs[slot_a].start) + rp_quad_dot(b, batch->inputs[slot_b].start)};
}

static RpImpactRow *add_row(RpImpactSolver *impact, RpImpactRow row) {
    impact->rows[impact->row_count] = row;
    return &impact->rows[impact->row_count++];
}

static RpImpactRow normal_row(const RpBatch *batch, RpLane at, int point) {
    float x = at.bundle->normal.x[at.lane], y = at.bundle->normal.y[at.lane];
    const RpPointLanes *lanes = &at.bundle->points[point];
    return make_row(batch, at.a, at.b, (RpQuad){-x, -y, -lanes->arm_a[at.lane], 0},
                    (RpQuad){x, y, lanes->arm_b[at.lane], 0}, 0, INFINITY);
}

static RpImpactRow friction_row(const RpBatch *batch, RpLane at) {
    float x = -at.bundle->normal.y[at.lane], y = at.bundle->normal.x[at.lane], friction = at.bundle->friction[at.lane];
    return make_row(batch, at.a, at.b, (RpQuad){-x, -y, -at.bundle->tangent_arm_a[at.lane], 0},
                    (RpQuad){x, y, at.bundle->tangent_arm_b[at.lane], 0}, -friction, friction);
}

static RpQuad velocity_at(const RpBatch *batch, int slot, float time) {
    return batch->inputs[slot].start + rp_steady_acceleration(batch, slot) * time;
}

/* Adds the points of a contact that touch at this instant, if one that closes faster than `least` is within `most_gap`.
 */
static bool add_hit(RpImpactSolver *impact, int constraint, float least, float most_gap) {
    const RpBatch *batch = impact->batch;
    RpLane at = rp_lane_of(batch, constraint);
    RpQuad a = velocity_at(batch, at.a, impact->time), b = velocity_at(batch, at.b, impact->time);
    float gaps[2] = {INFINITY, INFINITY}, speeds[2] = {0, 0}, nearest = INFINITY;
    for (int i = 0; i < at.bundle->point_count; i++) {
        speeds[i] = rp_opening(at, i, a, b);
        gaps[i] = at.bundle->points[i].gap[at.lane] + speeds[i] * impact->time;
        if (speeds[i] < -least) nearest = rp_min(nearest, gaps[i]);
    }
    if (!(nearest < most_gap)) return false;
    RpImpactHit *hit = &impact->hits[impact->hit_count++];
    *hit = (RpImpactHit){constraint, impact->row_count, .friction = friction_row(batch, at)};
    hit->friction.speed = rp_quad_dot(hit->friction.a, a) + rp_quad_dot(hit->friction.b, b);
    if (at.bundle->runs) hit->friction.speed += at.bundle->surface_slip[at.lane];
    for (int i = 0; i < at.bundle->point_count; i++) {
        if (gaps[i] > rp_max(nearest, 0) + TOGETHER) continue;
        RpImpactRow *row = add_row(impact, normal_row(batch, at, i));
        row->speed = row->before = speeds[i];
        hit->row_count++;
        hit->closing = rp_max(hit->closing, -speeds[i]);
    }
    return true;
}

static void add_contact(RpImpactSolver *impact, int constraint) {
    const RpBatch *batch = impact->batch;
    RpLane at = rp_lane_of(batch, constraint);
    int pressing = 0;
    for (int i = 0; i < at.bundle->point_count; i++) {
        const RpPointLanes *point = &at.bundle->points[i];
        if (point->impulse[at.lane] <= RP_LEAST_SUPPORT * batch->h * point->mass[at.lane]) continue;
        RpImpactRow *row = add_row(impact, normal_row(batch, at, i));
        row->speed = rp_max(row->before, 0);
        pressing++;
    }
    if (pressing && at.bundle->friction[at.lane] > 0) add_row(impact, friction_row(batch, at))->pressing = pressing;
    if (!pressing && at.bundle->elastic >> at.lane & 1)
        add_hit(impact, constraint, at.bundle->least_bounce[at.lane], TOGETHER);
}

static int slot_or_fixed(const RpBatch *batch, int body) {
    return body != RP_NONE && batch->physics->motions.items[body].dynamic ? batch->slot_of[body] : batch->slot_count;
}

/* A limit that is pressed on can only press harder, and a joint gives no more than its strength. */
static void add_joint(RpImpactSolver *impact, const RpJoint *joint, int a, int b) {
    const RpBatch *batch = impact->batch;
    RpJointStart start = rp_joint_start(batch->physics, &joint->def);
    RpJointRow rows[RP_MAX_JOINT_ROWS];
    float most = joint->def.break_force > 0 ? joint->def.break_force * batch->physics->step : INFINITY;
    for (int i = 0, count = rp_joint_rows_at(&start, batch->bodies[a].offset, batch->bodies[b].offset, rows); i < count;
         i++) {
        bool locked = rows[i].low == rows[i].high;
        if (rows[i].law != RP_ROW_HOLD || (!locked && joint->forces[i] == 0)) continue;
        add_row(impact, make_row(batch, a, b, rows[i].a, rows[i].b, locked || joint->forces[i] < 0 ? -most : 0,
                                 locked || joint->forces[i] > 0 ? most : 0))
            ->before = 0;
    }
}

static void note_constraint(RpImpactSolver *impact, int rows_before, int a, int b) {
    if (impact->row_count == rows_before) return;
    impact->constraint_count++;
    reach(impact, a);
    reach(impact, b);
}

/* A slot's mark is one higher once its joints have been added. */
static void spread_by_joints(RpImpactSolver *impact, int slot) {
    const RpBatch *batch = impact->batch;
    const RpPhysics *physics = batch->physics;
    int body = batch->body_indices[slot];
    if (!physics->masses.items[body].jointed) return;
    for (int i = physics->extras.items[body].first_joint;
         i != RP_NONE && impact->constraint_count < RP_MAX_IMPACT_CONSTRAINTS;
         i = rp_next_joint(&physics->joints.items[i], body)) {
        const RpJoint *joint = &physics->joints.items[i];
        int a = slot_or_fixed(batch, joint->def.a.index), b = slot_or_fixed(batch, rp_joint_b(joint)),
            rows = impact->row_count;
        if (joint->broken || (a + b - slot < batch->body_count && impact->slot_marks[a + b - slot] > impact->mark))
            continue;
        add_joint(impact, joint, a, b);
        note_constraint(impact, rows, a, b);
    }
    impact->slot_marks[slot] = impact->mark + 1;
}

static void spread(RpImpactSolver *impact) {
    for (int i = 0; i < impact->slot_count; i++) {
        int slot = impact->slots[i];
        if (impact->batch->physics->awake_joints.count) spread_by_joints(impact, slot);
        for (int j = impact->first_contact[slot]; j < impact->first_contact[slot + 1]; j++) {
            int constraint = impact->contacts[j], rows = impact->row_count;
            if (impact->constraint_count == RP_MAX_IMPACT_CONSTRAINTS) return;
            if (impact->contact_marks[constraint] == impact->mark) continue;
            impact->contact_marks[constraint] = impact->mark;
            add_contact(impact, constraint);
            note_constraint(impact, rows, impact->batch->constraints[constraint].a,
                            impact->batch->constraints[constraint].b);
        }
    }
}

/* Returns the change of speed that it made. */
static float solve_row(RpImpactSolver *impact, RpImpactRow *row, float scale) {
    RpQuad *a = &impact->changes[row->slot_a], *b = &impact->changes[row->slot_b];
    float speed = row->speed + rp_quad_dot(row->a, *a) + rp_quad_dot(row->b, *b);
    float impulse = rp_clamp(row->impulse - speed * row->mass, row->low * scale, row->high * scale),
          change = impulse - row->impulse;
    row->impulse = impulse;
    *a += row->response_a * change;
    *b += row->response_b * change;
    return change == 0 ? 0 : fabsf(speed);
}

/* The two points of a narrow face converge slowly in turn, and what is left over would tip a level landing. */
static void solve_both(RpImpactSolver *impact, RpImpactRow *rows) {
    float shared = rp_quad_dot(rows[0].a, rows[1].response_a) + rp_quad_dot(rows[0].b, rows[1].response_b);
    float independence = 1 - shared * rows[0].mass * shared * rows[1].mass, impulses[2];
    for (int i = 0; i < 2; i++)
        impulses[i] = rows[i].mass * (shared * rows[1 - i].mass * rows[1 - i].speed - rows[i].speed) / independence;
    for (int i = 0; i < 2 && independence > 1e-4f && impulses[0] > 0 && impulses[1] > 0; i++) {
        rows[i].impulse = impulses[i];
        impact->changes[rows[i].slot_a] += rows[i].response_a * impulses[i];
        impact->changes[rows[i].slot_b] += rows[i].response_b * impulses[i];
    }
}

/* Brings the hits to a dead stop. Returns the rows that it solved. */
static int compress(RpImpactSolver *impact) {
    int solves = 0;
    if (impact->hits->row_count == 2) solve_both(impact, impact->rows);
    for (int round = 0; round < FEWEST_ROUNDS || solves < MOST_ROW_SOLVES; round++) {
        float largest = 0;
        for (RpImpactRow *row = impact->rows; row < impact->rows + impact->row_count; row++) {
            float pressure = row->pressing ? row[-1].impulse + (row->pressing > 1 ? row[-2].impulse : 0) : 1;
            largest = rp_max(largest, solve_row(impact, row, pressure));
        }
        solves += impact->row_count;
        if (largest < TOLERANCE * impact->hits->closing || impact->row_count == 1) break;
    }
    return solves;
}

/* The multiple of these impulses that takes out the most energy. It is 1 if they have converged, and going by it keeps
 * a bounce from making energy if they have not. */
static float best_multiple(const RpImpactSolver *impact) {
    float gain = 0, cost = 0;
    for (const RpImpactRow *row = impact->rows; row < impact->rows + impact->row_count; row++) {
        gain -= row->impulse * row->before;
        cost += row->impulse *
                (rp_quad_dot(row->a, impact->changes[row->slot_a]) + rp_quad_dot(row->b, impact->changes[row->slot_b]));
    }
    return cost > 0 ? rp_clamp(gain / cost, 0, 2) : 0;
}

/* The hits' restitutions, weighted by their impulses. */
static float restitution_of(RpImpactSolver *impact) {
    float sum = 0, total = 0;
    for (RpImpactHit *hit = impact->hits; hit < impact->hits + impact->hit_count; hit++) {
        RpLane at = rp_lane_of(impact->batch, hit->constraint);
        for (int i = 0; i < hit->row_count; i++) hit->impulse += impact->rows[hit->first_row + i].impulse;
        sum += hit->impulse * at.bundle->restitution[at.lane], total += hit->impulse;
    }
    return total > 0 ? sum / total : 0;
}

void rp_solve_impact(RpImpactSolver *impact, int constraint, float time, int32_t *work) {
    const RpConstraint *first = &impact->batch->constraints[constraint];
    impact->contact_marks[constraint] = impact->mark += 2;
    impact->slot_count = impact->row_count = impact->hit_count = impact->constraint_count = 0;
    impact->time = time;
    if (!add_hit(impact, constraint, 0, INFINITY)) return;
    note_constraint(impact, 0, first->a, first->b);
    if (*work > 0) spread(impact);
    int solves = compress(impact);
    if (impact->constraint_count > 1) *work -= solves;

    float multiple = best_multiple(impact) * (1 + restitution_of(impact));
    for (int i = 0; i < impact->slot_count; i++) impact->changes[impact->slots[i]] *= multiple;
    if (multiple == 0) impact->slot_count = 0;
    for (int round = impact->hit_count > 1 ? FEWEST_ROUNDS : 1; round > 0; round--)
        for (RpImpactHit *hit = impact->hits; hit < impact->hits + impact->hit_count; hit++)
            solve_row(impact, &hit->friction, multiple * hit->impulse);
    for (const RpImpactHit *hit = impact->hits; hit < impact->hits + impact->hit_count; hit++) {
        RpLane at = rp_lane_of(impact->batch, hit->constraint);
        at.bundle->total[at.lane] += multiple * hit->impulse;
        at.bundle->closing[at.lane] = rp_max(at.bundle->closing[at.lane], hit->closing);
    }
}
