#include "physics/solve/impact.h"

/* A contact supports its bodies if it would give them more than this, in m/s^2. Balls that merely touch do not. */
#define LEAST_SUPPORT 0.5f
#define TOLERANCE 1e-5f

enum { MOST_ROW_SOLVES = 4096, FEWEST_ROUNDS = 4 };

static void reach(RpImpactSolver *impact, int slot) {
    if (slot >= impact->batch->body_count || impact->slot_marks[slot] == impact->mark) return;
    impact->slot_marks[slot] = impact->mark;
    impact->changes[slot] = (RpQuad){0};
    impact->bodies[impact->slot_count++] = slot;
}

static RpImpactRow make_row(const RpImpactSolver *impact, int constraint, RpQuad a, RpQuad b, float low, float high) {
    const RpConstraint *ends = &impact->batch->constraints[constraint];
    RpQuad response_a = rp_velocity_change(impact->batch, ends->a, a),
           response_b = rp_velocity_change(impact->batch, ends->b, b);
    float inv_mass = rp_quad_dot(a, response_a) + rp_quad_dot(b, response_b);
    return (RpImpactRow){
        a, b, response_a, response_b, ends->a, ends->b, inv_mass > 0 ? 1 / inv_mass : 0, .low = low, .high = high};
}

static RpImpactRow *add_row(RpImpactSolver *impact, RpImpactRow row) {
    impact->rows[impact->row_count] = row;
    return &impact->rows[impact->row_count++];
}

static float speed_before(const RpImpactSolver *impact, const RpImpactRow *row) {
    return rp_quad_dot(row->a, impact->batch->inputs[row->slot_a].start) +
           rp_quad_dot(row->b, impact->batch->inputs[row->slot_b].start);
}

static RpImpactRow normal_row(const RpImpactSolver *impact, int constraint, int point) {
    RpLane at = rp_lane_of(impact->batch, constraint);
    float x = at.bundle->normal.x[at.lane], y = at.bundle->normal.y[at.lane];
    const RpPointLanes *lanes = &at.bundle->points[point];
    return make_row(impact, constraint, (RpQuad){-x, -y, -lanes->arm_a[at.lane], 0},
                    (RpQuad){x, y, lanes->arm_b[at.lane], 0}, 0, INFINITY);
}

static RpImpactRow friction_row(const RpImpactSolver *impact, int constraint) {
    RpLane at = rp_lane_of(impact->batch, constraint);
    float x = -at.bundle->normal.y[at.lane], y = at.bundle->normal.x[at.lane], friction = at.bundle->friction[at.lane];
    return make_row(impact, constraint, (RpQuad){-x, -y, -at.bundle->tangent_arm_a[at.lane], 0},
                    (RpQuad){x, y, at.bundle->tangent_arm_b[at.lane], 0}, -friction, friction);
}

static void add_support(RpImpactSolver *impact, int constraint) {
    RpLane at = rp_lane_of(impact->batch, constraint);
    int pressing = 0;
    for (int i = 0; i < at.bundle->point_count; i++) {
        const RpPointLanes *point = &at.bundle->points[i];
        if (point->impulse[at.lane] <= LEAST_SUPPORT * impact->batch->h * point->mass[at.lane]) continue;
        RpImpactRow *row = add_row(impact, normal_row(impact, constraint, i));
        row->speed = rp_max(speed_before(impact, row), 0);
        pressing++;
    }
    if (pressing && at.bundle->friction[at.lane] > 0)
        add_row(impact, friction_row(impact, constraint))->pressing = pressing;
}

/* A limit that is pressed on can only press harder. */
static void add_stop(RpImpactSolver *impact, int constraint, RpQuad a, RpQuad b, bool locked, float impulse) {
    if (locked || impulse != 0)
        add_row(impact, make_row(impact, constraint, a, b, locked || impulse < 0 ? -INFINITY : 0,
                                 locked || impulse > 0 ? INFINITY : 0));
}

static void add_hinge(RpImpactSolver *impact, int constraint) {
    const RpHingeBundle *hinge = &impact->batch->hinges[impact->batch->places[constraint] / RP_LANES];
    int lane = impact->batch->places[constraint] % RP_LANES;
    RpVec arm_a = {hinge->arm_a.x[lane], hinge->arm_a.y[lane]}, arm_b = {hinge->arm_b.x[lane], hinge->arm_b.y[lane]};
    /* Along and across the arm that matters more, the two rows hardly disturb each other. */
    bool by_a =
        hinge->ends.inv_inertia_a[lane] * rp_dot(arm_a, arm_a) > hinge->ends.inv_inertia_b[lane] * rp_dot(arm_b, arm_b);
    RpVec way = rp_direction(by_a ? arm_a : arm_b, (RpVec){1, 0});
    for (int i = 0; i < 2; i++, way = rp_left(way))
        add_stop(impact, constraint, (RpQuad){way.x, way.y, rp_cross(arm_a, way), 0},
                 -(RpQuad){way.x, way.y, rp_cross(arm_b, way), 0}, true, 0);
    add_stop(impact, constraint, (RpQuad){0, 0, 1, 0}, (RpQuad){0, 0, -1, 0}, hinge->low[lane] == hinge->high[lane],
             hinge->limit[lane]);
}

static void add_row_joint(RpImpactSolver *impact, int constraint) {
    const RpRowJoint *joint = &impact->batch->row_joints[impact->batch->places[constraint]];
    for (const RpJointRow *row = joint->rows; row < joint->rows + joint->count; row++)
        if (row->law == RP_ROW_HOLD)
            add_stop(impact, constraint, row->a, row->b, row->low == row->high, joint->impulses[row - joint->rows]);
}

static void spread(RpImpactSolver *impact) {
    for (int i = 0; i < impact->slot_count; i++) {
        for (int j = impact->first_constraint[impact->bodies[i]]; j < impact->first_constraint[impact->bodies[i] + 1];
             j++) {
            int constraint = impact->constraints[j], kind = impact->batch->constraints[constraint].kind,
                rows = impact->row_count;
            if (impact->constraint_count == RP_MAX_IMPACT_CONSTRAINTS) return;
            if (impact->constraint_marks[constraint] == impact->mark) continue;
            impact->constraint_marks[constraint] = impact->mark;
            (kind == RP_CONSTRAINT_HINGE  ? add_hinge
             : kind == RP_CONSTRAINT_ROWS ? add_row_joint
                                          : add_support)(impact, constraint);
            if (impact->row_count == rows) continue;
            impact->constraint_count++;
            reach(impact, impact->batch->constraints[constraint].a);
            reach(impact, impact->batch->constraints[constraint].b);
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

/* Brings the hit to a dead stop. Returns the rows that it solved. */
static int compress(RpImpactSolver *impact, float closing) {
    int solves = 0;
    for (int round = 0; round < FEWEST_ROUNDS || solves < MOST_ROW_SOLVES; round++) {
        float largest = 0;
        for (RpImpactRow *row = impact->rows; row < impact->rows + impact->row_count; row++) {
            float pressure = row->pressing ? row[-1].impulse + (row->pressing > 1 ? row[-2].impulse : 0) : 1;
            largest = rp_max(largest, solve_row(impact, row, pressure));
        }
        solves += impact->row_count;
        if (largest < TOLERANCE * closing || impact->row_count == 1) break;
    }
    return solves;
}

/* The multiple of these impulses that takes out the most energy. It is 1 if they have converged, and going by it keeps
 * a bounce from making energy if they have not. */
static float best_multiple(const RpImpactSolver *impact, int hits) {
    float gain = 0, cost = 0;
    for (const RpImpactRow *row = impact->rows; row < impact->rows + impact->row_count; row++) {
        gain -= row->impulse * (row < impact->rows + hits ? row->speed : speed_before(impact, row));
        cost += row->impulse *
                (rp_quad_dot(row->a, impact->changes[row->slot_a]) + rp_quad_dot(row->b, impact->changes[row->slot_b]));
    }
    return cost > 0 ? rp_clamp(gain / cost, 0, 2) : 0;
}

void rp_solve_impact(RpImpactSolver *impact, int constraint, const float speeds[2], float slip, int32_t *work) {
    RpLane at = rp_lane_of(impact->batch, constraint);
    impact->constraint_marks[constraint] = ++impact->mark;
    impact->slot_count = impact->row_count = 0;
    impact->constraint_count = 1;
    reach(impact, at.a);
    reach(impact, at.b);
    for (int i = 0; i < 2; i++)
        if (speeds[i] < INFINITY) add_row(impact, normal_row(impact, constraint, i))->speed = speeds[i];
    int hits = impact->row_count;
    if (*work > 0) spread(impact);
    int solves = compress(impact, -rp_min(speeds[0], speeds[1]));
    if (impact->row_count > hits) *work -= solves;

    float multiple = best_multiple(impact, hits) * (1 + at.bundle->restitution[at.lane]);
    float impulse = multiple * (impact->rows[0].impulse + (hits > 1 ? impact->rows[1].impulse : 0));
    for (int i = 0; i < impact->slot_count; i++) impact->changes[impact->bodies[i]] *= multiple;
    if (multiple == 0) impact->slot_count = 0;
    RpImpactRow friction = friction_row(impact, constraint);
    friction.speed = slip;
    solve_row(impact, &friction, impulse);
    at.bundle->total[at.lane] += impulse;
    at.bundle->closing[at.lane] = rp_max(at.bundle->closing[at.lane], -rp_min(speeds[0], speeds[1]));
}
