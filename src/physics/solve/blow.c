#include "physics/solve/blow.h"

/* A contact supports its bodies if it would give them more than this, in m/s^2. Balls that merely touch do not. */
#define LEAST_SUPPORT 0.5f
#define TOLERANCE 1e-5f

enum { MOST_ROW_SOLVES = 4096, FEWEST_ROUNDS = 4 };

static void reach(RpBlow *blow, int seat) {
    if (seat >= blow->batch->body_count || blow->seat_marks[seat] == blow->mark) return;
    blow->seat_marks[seat] = blow->mark;
    blow->changes[seat] = (RpQuad){0};
    blow->seats[blow->seat_count++] = seat;
}

static RpBlowRow make_row(const RpBlow *blow, int link, RpQuad a, RpQuad b, float low, float high) {
    const RpLink *ends = &blow->batch->links[link];
    RpQuad response_a = rp_seat_response(blow->batch, ends->a, a),
           response_b = rp_seat_response(blow->batch, ends->b, b);
    float inv_mass = rp_quad_dot(a, response_a) + rp_quad_dot(b, response_b);
    return (RpBlowRow){
        a, b, response_a, response_b, ends->a, ends->b, inv_mass > 0 ? 1 / inv_mass : 0, .low = low, .high = high};
}

static RpBlowRow *add_row(RpBlow *blow, RpBlowRow row) {
    blow->rows[blow->row_count] = row;
    return &blow->rows[blow->row_count++];
}

static float speed_before(const RpBlow *blow, const RpBlowRow *row) {
    return rp_quad_dot(row->a, blow->batch->drives[row->seat_a].start) +
           rp_quad_dot(row->b, blow->batch->drives[row->seat_b].start);
}

static RpBlowRow normal_row(const RpBlow *blow, int link, int point) {
    RpLane at = rp_lane_of(blow->batch, link);
    float x = at.bundle->normal.x[at.lane], y = at.bundle->normal.y[at.lane];
    const RpPointLanes *lanes = &at.bundle->points[point];
    return make_row(blow, link, (RpQuad){-x, -y, -lanes->arm_a[at.lane], 0}, (RpQuad){x, y, lanes->arm_b[at.lane], 0},
                    0, INFINITY);
}

static RpBlowRow friction_row(const RpBlow *blow, int link) {
    RpLane at = rp_lane_of(blow->batch, link);
    float x = -at.bundle->normal.y[at.lane], y = at.bundle->normal.x[at.lane], friction = at.bundle->friction[at.lane];
    return make_row(blow, link, (RpQuad){-x, -y, -at.bundle->grip_a[at.lane], 0},
                    (RpQuad){x, y, at.bundle->grip_b[at.lane], 0}, -friction, friction);
}

static void add_support(RpBlow *blow, int link) {
    RpLane at = rp_lane_of(blow->batch, link);
    int pressing = 0;
    for (int i = 0; i < at.bundle->point_count; i++) {
        const RpPointLanes *point = &at.bundle->points[i];
        if (point->impulse[at.lane] <= LEAST_SUPPORT * blow->batch->h * point->mass[at.lane]) continue;
        RpBlowRow *row = add_row(blow, normal_row(blow, link, i));
        row->speed = rp_max(speed_before(blow, row), 0);
        pressing++;
    }
    if (pressing && at.bundle->friction[at.lane] > 0) add_row(blow, friction_row(blow, link))->pressing = pressing;
}

/* A limit that is pressed on can only press harder. */
static void add_stop(RpBlow *blow, int link, RpQuad a, RpQuad b, bool locked, float impulse) {
    if (locked || impulse != 0)
        add_row(blow, make_row(blow, link, a, b, locked || impulse < 0 ? -INFINITY : 0,
                               locked || impulse > 0 ? INFINITY : 0));
}

static void add_hinge(RpBlow *blow, int link) {
    const RpHingeBundle *hinge = &blow->batch->hinges[blow->batch->places[link] / RP_LANES];
    int lane = blow->batch->places[link] % RP_LANES;
    RpVec arm_a = {hinge->arm_a.x[lane], hinge->arm_a.y[lane]}, arm_b = {hinge->arm_b.x[lane], hinge->arm_b.y[lane]};
    /* Along and across the arm that matters more, the two rows hardly disturb each other. */
    bool by_a = hinge->ends.spin_a[lane] * rp_dot(arm_a, arm_a) > hinge->ends.spin_b[lane] * rp_dot(arm_b, arm_b);
    RpVec way = rp_direction(by_a ? arm_a : arm_b, (RpVec){1, 0});
    for (int i = 0; i < 2; i++, way = rp_left(way))
        add_stop(blow, link, (RpQuad){way.x, way.y, rp_cross(arm_a, way), 0},
                 -(RpQuad){way.x, way.y, rp_cross(arm_b, way), 0}, true, 0);
    add_stop(blow, link, (RpQuad){0, 0, 1, 0}, (RpQuad){0, 0, -1, 0}, hinge->low[lane] == hinge->high[lane],
             hinge->limit[lane]);
}

static void add_row_joint(RpBlow *blow, int link) {
    const RpRowJoint *joint = &blow->batch->row_joints[blow->batch->places[link]];
    for (const RpRow *row = joint->rows; row < joint->rows + joint->count; row++)
        if (row->kind == RP_ROW_HOLD)
            add_stop(blow, link, row->a, row->b, row->low == row->high, joint->impulses[row - joint->rows]);
}

static void spread(RpBlow *blow) {
    for (int i = 0; i < blow->seat_count; i++) {
        for (int j = blow->first_link[blow->seats[i]]; j < blow->first_link[blow->seats[i] + 1]; j++) {
            int link = blow->links[j], kind = blow->batch->links[link].kind, rows = blow->row_count;
            if (blow->link_count == RP_MAX_BLOW_LINKS) return;
            if (blow->link_marks[link] == blow->mark) continue;
            blow->link_marks[link] = blow->mark;
            (kind == RP_LINK_HINGE ? add_hinge : kind == RP_LINK_ROWS ? add_row_joint : add_support)(blow, link);
            if (blow->row_count == rows) continue;
            blow->link_count++;
            reach(blow, blow->batch->links[link].a);
            reach(blow, blow->batch->links[link].b);
        }
    }
}

/* Returns the change of speed that it made. */
static float solve_row(RpBlow *blow, RpBlowRow *row, float scale) {
    RpQuad *a = &blow->changes[row->seat_a], *b = &blow->changes[row->seat_b];
    float speed = row->speed + rp_quad_dot(row->a, *a) + rp_quad_dot(row->b, *b);
    float impulse = rp_clamp(row->impulse - speed * row->mass, row->low * scale, row->high * scale),
          change = impulse - row->impulse;
    row->impulse = impulse;
    *a += row->response_a * change;
    *b += row->response_b * change;
    return change == 0 ? 0 : fabsf(speed);
}

/* Brings the hit to a dead stop. Returns the rows that it solved. */
static int compress(RpBlow *blow, float closing) {
    int solves = 0;
    for (int round = 0; round < FEWEST_ROUNDS || solves < MOST_ROW_SOLVES; round++) {
        float largest = 0;
        for (RpBlowRow *row = blow->rows; row < blow->rows + blow->row_count; row++) {
            float pressure = row->pressing ? row[-1].impulse + (row->pressing > 1 ? row[-2].impulse : 0) : 1;
            largest = rp_max(largest, solve_row(blow, row, pressure));
        }
        solves += blow->row_count;
        if (largest < TOLERANCE * closing || blow->row_count == 1) break;
    }
    return solves;
}

/* The multiple of these impulses that takes out the most energy. It is 1 if they have converged, and going by it keeps
 * a bounce from making energy if they have not. */
static float best_multiple(const RpBlow *blow, int hits) {
    float gain = 0, cost = 0;
    for (const RpBlowRow *row = blow->rows; row < blow->rows + blow->row_count; row++) {
        gain -= row->impulse * (row < blow->rows + hits ? row->speed : speed_before(blow, row));
        cost += row->impulse *
                (rp_quad_dot(row->a, blow->changes[row->seat_a]) + rp_quad_dot(row->b, blow->changes[row->seat_b]));
    }
    return cost > 0 ? rp_clamp(gain / cost, 0, 2) : 0;
}

void rp_solve_blow(RpBlow *blow, int link, const float speeds[2], float slip, int32_t *work) {
    RpLane at = rp_lane_of(blow->batch, link);
    blow->link_marks[link] = ++blow->mark;
    blow->seat_count = blow->row_count = 0;
    blow->link_count = 1;
    reach(blow, at.a);
    reach(blow, at.b);
    for (int i = 0; i < 2; i++)
        if (speeds[i] < INFINITY) add_row(blow, normal_row(blow, link, i))->speed = speeds[i];
    int hits = blow->row_count;
    if (*work > 0) spread(blow);
    int solves = compress(blow, -rp_min(speeds[0], speeds[1]));
    if (blow->row_count > hits) *work -= solves;

    float multiple = best_multiple(blow, hits) * (1 + at.bundle->restitution[at.lane]);
    float impulse = multiple * (blow->rows[0].impulse + (hits > 1 ? blow->rows[1].impulse : 0));
    for (int i = 0; i < blow->seat_count; i++) blow->changes[blow->seats[i]] *= multiple;
    if (multiple == 0) blow->seat_count = 0;
    RpBlowRow friction = friction_row(blow, link);
    friction.speed = slip;
    solve_row(blow, &friction, impulse);
    at.bundle->total[at.lane] += impulse;
    at.bundle->closing[at.lane] = rp_max(at.bundle->closing[at.lane], -rp_min(speeds[0], speeds[1]));
}
