/* A cluster's rows: how they are laid out, and their values and derivatives at any pose. */
#include "base/trig.h"
#include "physics/collide/contact.h"
#include "physics/collide/proxies.h"
#include "physics/direct/skin_rows.h"
#include "physics/solve/rejoin.h"

/* Weights, as multiples of the heaviest mass. A contact's is less, or micrometres would decide which of several bears a
 * load, and its friction's is less again. */
#define JOINT_WEIGHT 5e4
#define CONTACT_WEIGHT 30.0
#define FRICTION_SHARE 0.1
#define BULK_SHARE 0.03f /* of all its mass, if that is more: two points may have to bear it all */
/* As a multiple of a row's lighter body, whose mass would otherwise be lost in rounding. */
#define MOST_WEIGHT 1e11

#define TOOTH_SHARE 0.25f
#define MOST_TOOTH_TUMBLE 5.0f

#define CLOSED 0.001f     /* m, or radians */
#define HUGE_INERTIA 1e60 /* of a body that cannot turn */
#define MOST_SLIDE 0.1f   /* of the thinner hull, before a contact is measured again */

enum {
    MOST_CONTACT_ROWS = 4,
    /* What a step may cost beyond so much for each row; see laws.h. The second is for when a soft body is struck. */
    SPARE_WORK = 30000,
    SKIN_WORK = 15 * SPARE_WORK,
    RAGDOLL_WORK = 1500,
    FEWEST_RAGDOLL_JOINTS = 8,
    FRICTION_PASSES = 3,
    FIRST_FRICTION_PASSES = 30, /* when there are no loads to start from */
};

static const RpClusterPose AT_START = {.turn = {1, 0}};

static void add_body(RpCluster *cluster, int place, int index) {
    const RpPhysics *physics = cluster->physics;
    RpClusterBody *body = &cluster->bodies[place];
    *body = (RpClusterBody){.now = AT_START, .next = AT_START, .index = index};
    if (index == RP_NONE) return;
    const RpBody *state = &physics->bodies.items[index];
    const RpMassData *data = &physics->masses.items[index];
    body->velocity = body->mean = (RpQuad){state->velocity.x, state->velocity.y, state->spin, 0};
    body->inverses = (RpQuad){data->inv_mass, data->inv_mass, data->inv_inertia, 0};
}

static int place_of(RpCluster *cluster, const RpClusterPlan *plan, int index) {
    const RpMotion *motion = index == RP_NONE ? NULL : &cluster->physics->motions.items[index];
    if (motion && motion->dynamic) return plan->place_of[index];
    if (!motion || !motion->awake) return cluster->system.pattern.body_count;
    int *count = &cluster->system.body_count;
    cluster->is_driven = true;
    if (cluster->bodies[*count - 1].index != index) add_body(cluster, (*count)++, index);
    return *count - 1;
}

static void add_dynamic_bodies(RpCluster *cluster, const RpClusterPlan *plan) {
    const RpPhysics *physics = cluster->physics;
    cluster->system.friction_passes = FRICTION_PASSES;
    RpPoint first = physics->motions.items[plan->bodies[0]].center;
    for (int i = 0; i < plan->body_count; i++) {
        int index = plan->bodies[i];
        const RpBody *body = &physics->bodies.items[index];
        RpVec away = rp_between(first, physics->motions.items[index].center);
        add_body(cluster, i, index);
        const float *trend = physics->extras.items[index].trend;
        if (physics->motions.items[index].direct) cluster->bodies[i].trend = (RpQuad){trend[0], trend[1], trend[2], 0};
        cluster->system.reaches[i] = body->reach;
        cluster->bodies[i].mass =
            (RpTriple){body->mass, body->mass, cluster->bodies[i].inverses[2] > 0 ? body->inertia : HUGE_INERTIA, 0};
        cluster->heaviest = rp_max(cluster->heaviest, body->mass);
        cluster->bulk += body->mass * BULK_SHARE;
        cluster->span = rp_max(cluster->span, rp_max(fabsf(away.x), fabsf(away.y)) + body->reach + RP_MIN_SIZE);
        if (physics->masses.items[index].stiffness == 0) cluster->system.friction_passes = FIRST_FRICTION_PASSES;
        cluster->rate = rp_max(cluster->rate, physics->masses.items[index].direct_rate);
    }
    cluster->bulk = rp_max(cluster->bulk / cluster->heaviest, 1);
    cluster->inv_heaviest = 1.0 / cluster->heaviest,
    cluster->inv_span_squared = 1 / ((double)cluster->span * cluster->span);
    cluster->system.body_count = cluster->system.pattern.body_count + 1;
    for (int i = plan->body_count; i < cluster->system.body_count; i++) add_body(cluster, i, RP_NONE);
}

/* A row that only turns its bodies is weighed as if it acted at the end of the cluster's span. */
static inline double stiff_weight(const RpCluster *cluster, const RpRowSpan *span, const RpJointRow *row,
                                  double multiple) {
    RpQuad none = {0}, a = span->a < cluster->body_count ? row->a * row->a : none,
           b = span->b < cluster->body_count ? row->b * row->b : none;
    RpQuad inverses = cluster->bodies[span->a].inverses + cluster->bodies[span->b].inverses;
    double moving = rp_max(a[0] + a[1], b[0] + b[1]), turning = rp_max(a[2], b[2]);
    double compliance = (moving + turning * cluster->inv_span_squared) * cluster->inv_heaviest * (1 / multiple);
    double softest = (moving > 0 ? moving * inverses[0] : turning * inverses[2]) * (1 / MOST_WEIGHT);
    return softest > 0 ? 1 / (compliance > softest ? compliance : softest) : 0;
}

static void open_rows(RpCluster *cluster, const RpRowSpan *span, int count, int edge) {
    RpQuad inverses_a = cluster->bodies[span->a].inverses, inverses_b = cluster->bodies[span->b].inverses;
    for (int i = span->first; i < span->first + count; i++) {
        const RpJointRow *now = &cluster->now[i];
        RpSystemRow *row = &cluster->system.rows[i];
        RpQuad inv_mass = now->a * now->a * inverses_a + now->b * now->b * inverses_b;
        row->body_a = span->a, row->body_b = span->b, row->edge = edge;
        row->mass = 1 / (inv_mass[0] + inv_mass[1] + inv_mass[2] + 1e-30f);
        row->friction = 0;
        cluster->memory[i] = (RpRowMemory){0};
    }
    cluster->system.row_count = span->first + count;
}

static int edge_for(RpCluster *cluster, const RpRowSpan *span) {
    bool both = span->a < cluster->body_count && span->b < cluster->body_count;
    return both ? rp_pattern_join(&cluster->system.pattern, span->a, span->b) : RP_NONE;
}

/* An arm matters by its length beside the body's radius of gyration. */
static void note_arm(RpClusterBody *body, RpVec arm) {
    if (body->swing >= 1) return;
    float square = rp_dot(arm, arm) * (body->inverses[0] > 0 ? body->inverses[2] / body->inverses[0] : 1);
    body->swing = square > 1 / 81.0f ? 1 : rp_max(body->swing, 3 * sqrtf(sqrtf(square)));
}

/* Moves at right angles to a row that has a curvature. */
static inline RpJointRow row_across(const RpJointRow *row) {
    return (RpJointRow){
        {-row->a[1], row->a[0], -row->a[3], 0}, {-row->b[1], row->b[0], -row->b[3], 0}, .law = RP_ROW_SPRING};
}

static inline int make_joint_rows(const RpClusterJoint *joint, const RpJointFrame *frame, RpJointRow *rows) {
    int count = rp_joint_kind(joint->start.def->type)->make_rows(&joint->start, frame, rows), extra = 0;
    for (int i = 0; i < count && extra < joint->extra_rows; i++)
        if (rows[i].curvature != 0) rows[count + extra++] = row_across(&rows[i]);
    for (int i = extra; i < joint->extra_rows; i++) rows[count + i] = (RpJointRow){.law = RP_ROW_SPRING};
    return count;
}

static void add_joint(RpCluster *cluster, const RpClusterPlan *plan, RpClusterJoint *joint, RpJoint *state) {
    int first = cluster->system.row_count;
    RpJointRow *rows = cluster->now + first;
    joint->joint = state;
    joint->start = rp_joint_start(cluster->physics, &state->def);
    joint->impulse = (RpVec){0, 0};
    joint->extra_rows = 0;
    int count = make_joint_rows(joint, &joint->start.frame, rows);
    for (int i = 0; i < count; i++)
        if (rows[i].curvature != 0) rows[count + joint->extra_rows++] = row_across(&rows[i]);
    joint->rows.a = place_of(cluster, plan, state->def.a.index);
    joint->rows.b = place_of(cluster, plan, rp_joint_b(state));
    joint->rows.first = first, joint->rows.count = count;
    open_rows(cluster, &joint->rows, count + joint->extra_rows, edge_for(cluster, &joint->rows));
    bool is_closed = true;
    for (int i = 0; i < count; i++) {
        cluster->memory[first + i].force = state->forces[i];
        float error = fabsf(rows[i].value - rows[i].low);
        is_closed &= rows[i].law != RP_ROW_HOLD || rows[i].low != rows[i].high || error < CLOSED;
        /* Gears that could not be kept in step skip teeth instead; see rp_joint_carry_over. */
        cluster->memory[first + i].first_error = rp_joint_kind(state->def.type)->is_geared ? INFINITY
                                                 : state->was_closed                       ? 0
                                                                                           : error;
        cluster->memory[first + i].stiff_weight = stiff_weight(cluster, &joint->rows, &rows[i], JOINT_WEIGHT);
    }
    state->was_closed |= is_closed;
    note_arm(&cluster->bodies[joint->rows.a], joint->start.frame.arm_a);
    note_arm(&cluster->bodies[joint->rows.b], joint->start.frame.arm_b);
}

/* Finds, from a contact that has just been measured, the points of the two cores that it is between. */
static void fix_points(RpClusterPair *pair) {
    const RpContact *contact = pair->contact;
    RpVec normal = pair->made_normal = contact->normal;
    float nearest = rp_min(contact->points[0].gap, contact->points[pair->pair.points - 1].gap);
    float core_a = contact->tangent_arm_a - rp_min(nearest, 0) / 2 - pair->radius_a;
    float core_b = contact->tangent_arm_b + rp_min(nearest, 0) / 2 + pair->radius_b;
    bool on_b = pair->contact->feature == RP_FACE_OF_B;
    for (int i = 0; i < pair->pair.points; i++) {
        const struct RpContactPoint *point = &contact->points[i];
        float farther = point->gap - nearest;
        RpVec a = rp_add_scaled(rp_scale(normal, core_a - (on_b ? farther : 0)), rp_right(normal), point->arm_a);
        RpVec b = rp_add_scaled(rp_scale(normal, core_b + (on_b ? 0 : farther)), rp_right(normal), point->arm_b);
        pair->cores_a[i] = pair->extent_a > 0 ? a : (RpVec){0, 0};
        pair->cores_b[i] = pair->extent_b > 0 ? b : (RpVec){0, 0};
        pair->gaps[i] = point->gap;
    }
}

/* A large body's turning matters to a small one that it may sweep up, even before they touch. */
static void note_wall(RpCluster *cluster, int place, int other, float clearance) {
    RpClusterBody *body = &cluster->bodies[place];
    if (body->index == RP_NONE) return;
    const RpMotion *motion = &cluster->physics->motions.items[body->index];
    if (clearance < fabsf(motion->turn) * motion->extent && cluster->physics->motions.items[other].dynamic &&
        motion->extent > 2 * cluster->physics->bodies.items[other].reach)
        body->is_wall = true;
}

static void add_pair(RpCluster *cluster, const RpClusterPlan *plan, RpClusterPair *pair, int index) {
    const RpPhysics *physics = cluster->physics;
    pair->pair = physics->active.pairs.items[index];
    pair->contact = &physics->active.contacts.items[index];
    pair->index = index;
    pair->rows.a = place_of(cluster, plan, pair->pair.body_a);
    pair->rows.b = plan->place_of[pair->pair.body_b];
    pair->made_a = pair->made_b = AT_START;
    pair->impulse = pair->closing = 0;
    pair->remeasured = false;
    const RpProxy *a = &physics->proxies.items[pair->pair.a], *b = &physics->proxies.items[pair->pair.b];
    pair->radius_a = a->radius, pair->extent_a = a->extent;
    pair->radius_b = b->radius, pair->extent_b = b->extent;
    /* Small pieces far out on two bodies are teeth, which must be followed by less than their own length. */
    pair->tumble = a->grain > 0 && b->grain > 0
                       ? rp_clamp(TOOTH_SHARE * rp_min(a->extent, b->extent) / (pair->contact->size + RP_MIN_SIZE), 1,
                                  MOST_TOOTH_TUMBLE)
                       : 1;
    if (a->plane) {
        const RpMotion *motions = physics->motions.items;
        pair->extent_a = rp_distance(motions[a->body].center, motions[b->body].center) + b->extent + b->radius;
    }
    note_wall(cluster, pair->rows.a, pair->pair.body_b, pair->pair.clearance);
    note_wall(cluster, pair->rows.b, pair->pair.body_a, pair->pair.clearance);
    if (pair->pair.kind == RP_PAIR_DISCS) {
        /* Their own kernel tells only of the moment when they first touch. */
        pair->pair.kind = RP_PAIR_HULLS, pair->contact->feature = RP_AHEAD, pair->pair.clearance = -INFINITY;
        pair->pair.away = (RpVec){0, 0};
        pair->remeasured = true;
    } else if (pair->pair.points) {
        fix_points(pair);
    }
}

/* Many bodies, in mechanisms that the lanes would take if they were in a heap. */
static bool is_ragdolls(const RpPhysics *physics, const RpClusterPlan *plan) {
    for (int i = 0; i < plan->body_count; i++)
        if (rp_is_hard(physics, plan->bodies[i])) return false;
    return plan->joint_count >= FEWEST_RAGDOLL_JOINTS;
}

RpCluster *rp_cluster_begin(RpPhysics *physics, const RpClusterPlan *plan, RpArena *arena) {
    RpClusterSkin *skins = NULL;
    int skin_count = rp_find_cluster_skins(physics, plan, arena, &skins), nodes = plan->body_count + skin_count;
    int most_bodies = nodes + 1 + plan->joint_count + plan->pair_count;
    int most_rows = 2 * RP_MAX_JOINT_ROWS * plan->joint_count + MOST_CONTACT_ROWS * plan->pair_count;
    RpCluster *cluster = RP_TAKE(arena, RpCluster, 1);
    *cluster = (RpCluster){.physics = physics,
                           .arena = arena,
                           .bodies = RP_TAKE(arena, RpClusterBody, most_bodies),
                           .joints = RP_TAKE(arena, RpClusterJoint, plan->joint_count),
                           .pairs = RP_TAKE(arena, RpClusterPair, plan->pair_count),
                           .contacts = RP_TAKE(arena, RpClusterPair *, plan->pair_count),
                           .body_count = plan->body_count,
                           .joint_count = plan->joint_count,
                           .pair_count = plan->pair_count,
                           .now = RP_TAKE(arena, RpJointRow, most_rows),
                           .next = RP_TAKE(arena, RpJointRow, most_rows),
                           .memory = RP_TAKE(arena, RpRowMemory, most_rows),
                           .system = {rp_pattern(arena, nodes), .reaches = RP_TAKE_ZEROED(arena, float, nodes),
                                      .rows = RP_TAKE(arena, RpSystemRow, most_rows)}};
    add_dynamic_bodies(cluster, plan);
    cluster->spare_work = skin_count ? SKIN_WORK : is_ragdolls(physics, plan) ? RAGDOLL_WORK : SPARE_WORK;
    cluster->skins = skins, cluster->system.wide_count = skin_count;
    if (skin_count) rp_open_skin_rows(cluster, JOINT_WEIGHT * cluster->heaviest);
    for (int i = 0; i < plan->joint_count; i++)
        add_joint(cluster, plan, &cluster->joints[i], &physics->joints.items[plan->joints[i]]);
    cluster->joint_rows = cluster->system.row_count;
    for (int i = 0; i < plan->pair_count; i++) add_pair(cluster, plan, &cluster->pairs[i], plan->pairs[i]);

    RpSystem *system = &cluster->system;
    int count = system->body_count;
    system->masses = RP_TAKE_ZEROED(arena, RpTriple, 5 * count);
    system->steady_impulses = system->masses + 4 * count;
    system->bounded = RP_TAKE(arena, RpSystemRow *, most_rows);
    system->free = system->masses + count, system->velocities = system->free + count;
    system->steps = system->velocities + count;
    system->diagonal = RP_TAKE(arena, RpMatrixBlock, count);
    return cluster;
}

/* The rows of a contact that lies ahead are those at the moment of touching, and its gaps change in a straight line. */
static void make_rows_ahead(const RpClusterPair *pair, RpQuad moved_a, RpQuad moved_b, RpJointRow *rows,
                            RpVec *levers) {
    const RpContact *contact = pair->contact;
    RpVec normal = contact->normal;
    for (int i = 0; i < pair->pair.points; i++) {
        RpJointRow row = {{-normal.x, -normal.y, -contact->points[i].arm_a, 0},
                          {normal.x, normal.y, contact->points[i].arm_b, 0},
                          .high = INFINITY};
        row.value = pair->gaps[i] + rp_quad_dot(row.a, moved_a) + rp_quad_dot(row.b, moved_b);
        rows[i] = row;
    }
    *levers = (RpVec){contact->tangent_arm_a, contact->tangent_arm_b};
}

/* Those of any other follow a corner over a face, or one corner round another. */
static void make_rows_on_features(const RpClusterPair *pair, RpQuad moved_a, RpQuad moved_b, RpRot turn_a, RpRot turn_b,
                                  RpJointRow *rows, RpVec *levers) {
    RpContactFeature feature = pair->contact->feature;
    float radii = pair->radius_a + pair->radius_b;
    for (int i = 0; i < pair->pair.points; i++) {
        RpVec a = rp_rotate(turn_a, pair->cores_a[i]), b = rp_rotate(turn_b, pair->cores_b[i]);
        RpVec swept = rp_sub(rp_sub(b, pair->cores_b[i]), rp_sub(a, pair->cores_a[i]));
        RpVec apart = rp_add(rp_scale(pair->made_normal, pair->gaps[i] + radii),
                             rp_add((RpVec){moved_b[0] - moved_a[0], moved_b[1] - moved_a[1]}, swept));
        RpVec normal = feature == RP_CORNERS ? rp_direction(apart, pair->made_normal)
                                             : rp_rotate(feature == RP_FACE_OF_A ? turn_a : turn_b, pair->made_normal);
        float gap = rp_dot(apart, normal) - radii, aside = rp_cross(apart, normal);
        rows[i] = (RpJointRow){{-normal.x, -normal.y, -rp_cross(a, normal) - (feature == RP_FACE_OF_A ? aside : 0), 0},
                               {normal.x, normal.y, rp_cross(b, normal) - (feature == RP_FACE_OF_B ? aside : 0), 0},
                               .value = gap,
                               .high = INFINITY};
        if (feature == RP_FACE_OF_A) rows[i].a[3] = -rp_dot(rp_add(a, apart), normal);
        if (feature == RP_FACE_OF_B) rows[i].b[3] = rp_dot(rp_sub(b, apart), normal);
        float sunk = rp_min(gap, 0) / 2;
        if (i == 0 || gap < rows[0].value)
            *levers = (RpVec){rp_dot(a, normal) + pair->radius_a + sunk, rp_dot(b, normal) - pair->radius_b - sunk};
    }
}

static inline RpRot turn_since(RpRot then, RpRot now) { return rp_rot_then((RpRot){then.c, -then.s}, now); }

static void make_contact_rows(const RpClusterPair *pair, const RpClusterPose *a, const RpClusterPose *b,
                              RpJointRow *rows) {
    RpQuad moved_a = a->offset - pair->made_a.offset, moved_b = b->offset - pair->made_b.offset;
    RpVec levers = {0, 0};
    int points = pair->pair.points;
    if (pair->contact->feature == RP_AHEAD)
        make_rows_ahead(pair, moved_a, moved_b, rows, &levers);
    else
        make_rows_on_features(pair, moved_a, moved_b, turn_since(pair->made_a.turn, a->turn),
                              turn_since(pair->made_b.turn, b->turn), rows, &levers);
    RpVec tangent = {-rows->b[1], rows->b[0]};
    rows[points] = (RpJointRow){{-tangent.x, -tangent.y, -levers.x, 0},
                                {tangent.x, tangent.y, levers.y, 0},
                                .law = RP_ROW_MOTOR,
                                .speed = 0 - pair->surface_slip};
    if (pair->rows.count > points + 1)
        rows[points + 1] = (RpJointRow){{0, 0, -1, 0}, {0, 0, 1, 0}, .law = RP_ROW_MOTOR};
}

void rp_cluster_evaluate(RpCluster *cluster) {
    const RpClusterBody *bodies = cluster->bodies;
    if (cluster->skins) rp_evaluate_skins(cluster);
    for (const RpClusterJoint *joint = cluster->joints; joint < cluster->joints + cluster->joint_count; joint++) {
        const RpClusterPose *a = &bodies[joint->rows.a].next, *b = &bodies[joint->rows.b].next;
        RpJointFrame frame = rp_move_frame(&joint->start.frame, a->offset, a->turn, b->offset, b->turn);
        make_joint_rows(joint, &frame, cluster->next + joint->rows.first);
    }
    for (int i = 0; i < cluster->contact_count; i++) {
        const RpClusterPair *pair = cluster->contacts[i];
        make_contact_rows(pair, &bodies[pair->rows.a].next, &bodies[pair->rows.b].next,
                          cluster->next + pair->rows.first);
    }
}

static RpMotion motion_of(const RpCluster *cluster, int place, int index, float h) {
    const RpClusterBody *body = &cluster->bodies[place];
    RpMotion motion = cluster->physics->motions.items[index];
    motion.center = rp_moved(motion.center, (RpVec){body->now.offset[0], body->now.offset[1]});
    motion.rot = rp_rot_then(motion.rot, body->now.turn);
    motion.travel = (RpVec){body->mean[0] * h, body->mean[1] * h};
    motion.turn = body->mean[2] * h;
    motion.direct = true;
    return motion;
}

static bool needs_measuring(const RpCluster *cluster, const RpClusterPair *pair, float h) {
    const RpClusterBody *a = &cluster->bodies[pair->rows.a], *b = &cluster->bodies[pair->rows.b];
    RpQuad moved_a = a->now.offset - pair->made_a.offset, moved_b = b->now.offset - pair->made_b.offset;
    RpQuad moved = moved_b - moved_a, coming = (b->mean - a->mean) * h;
    float swept = (fabsf(moved_a[2]) + fabsf(a->mean[2]) * h) * pair->extent_a +
                  (fabsf(moved_b[2]) + fabsf(b->mean[2]) * h) * pair->extent_b;
    if (pair->pair.points)
        return pair->contact->feature == RP_AHEAD ||
               fabsf(moved[0]) + fabsf(moved[1]) + fabsf(coming[0]) + fabsf(coming[1]) + swept >
                   MOST_SLIDE * pair->contact->size;
    RpVec away = pair->pair.away;
    float opened = moved[0] * away.x + moved[1] * away.y + rp_min(coming[0] * away.x + coming[1] * away.y, 0);
    return pair->pair.clearance + opened <= swept;
}

static void measure(RpCluster *cluster, RpClusterPair *pair, float h) {
    RpMotion a = motion_of(cluster, pair->rows.a, pair->pair.body_a, h),
             b = motion_of(cluster, pair->rows.b, pair->pair.body_b, h);
    rp_find_contact(cluster->physics, &a, &b, &pair->pair, pair->contact);
    pair->made_a = cluster->bodies[pair->rows.a].now;
    pair->made_b = cluster->bodies[pair->rows.b].now;
    pair->remeasured = true;
    if (pair->pair.points) fix_points(pair);
}

static void add_contact(RpCluster *cluster, RpClusterPair *pair) {
    const RpContact *contact = pair->contact;
    RpClusterBody *a = &cluster->bodies[pair->rows.a], *b = &cluster->bodies[pair->rows.b];
    int points = pair->pair.points, first = pair->rows.first = cluster->system.row_count;
    int count = pair->rows.count = points + 1 + (contact->rolling > 0);
    const RpJointRow *rows = cluster->now + first;
    cluster->contacts[cluster->contact_count++] = pair;
    pair->surface_slip = rp_surface_slip(cluster->physics, &pair->pair);
    cluster->is_driven |= pair->surface_slip != 0;
    make_contact_rows(pair, &a->now, &b->now, cluster->now + first);
    open_rows(cluster, &pair->rows, count, edge_for(cluster, &pair->rows));
    a->tumble = rp_max(a->tumble, pair->extent_a > 0 ? pair->tumble : 0);
    b->tumble = rp_max(b->tumble, pair->extent_b > 0 ? pair->tumble : 0);

    RpRowMemory *memory = cluster->memory + first;
    double weight = stiff_weight(cluster, &pair->rows, rows, CONTACT_WEIGHT * cluster->bulk);
    for (int i = 0; i <= points; i++) {
        memory[i].stiff_weight = i < points ? weight : FRICTION_SHARE * weight;
        memory[i].force = i < points ? contact->points[i].force : contact->friction_force;
        float closing = -rp_quad_dot(rows[i].a, a->velocity) - rp_quad_dot(rows[i].b, b->velocity);
        if (i == points) {
            cluster->system.rows[first + i].friction =
                fabsf(closing - pair->surface_slip) < RP_SLIPPING ? contact->static_friction : contact->friction;
        } else if (pair->impulse == 0 && (contact->points[0].force + contact->points[points - 1].force == 0 ||
                                          closing > RP_LEAST_IMPACT_UNDER_LOAD)) {
            pair->closing = rp_max(pair->closing, closing);
        }
    }
    if (count > points + 1) {
        memory[points + 1] = (RpRowMemory){stiff_weight(cluster, &pair->rows, &rows[points + 1], CONTACT_WEIGHT),
                                           .force = contact->rolling_torque};
        cluster->system.rows[first + points + 1].friction = contact->rolling;
    }
    for (int i = points; i < count; i++) {
        cluster->system.rows[first + i].first_load = (uint8_t)i;
        cluster->system.rows[first + i].load_count = (uint8_t)points;
    }
}

bool rp_cluster_find_contacts(RpCluster *cluster, float h, bool only_new) {
    bool found = false;
    for (RpClusterPair *pair = cluster->pairs; pair < cluster->pairs + cluster->pair_count; pair++) {
        bool is_current =
            only_new ? pair->pair.points : !cluster->has_moved && !(pair->remeasured && pair->pair.points);
        if (is_current || !needs_measuring(cluster, pair, h)) continue;
        measure(cluster, pair, h);
        found |= pair->pair.points;
    }
    if (only_new && !found) return false;

    RpSystem *system = &cluster->system;
    int edge_count = system->pattern.edge_count;
    system->row_count = cluster->joint_rows;
    cluster->contact_count = 0;
    for (int i = 0; i < system->body_count; i++) cluster->bodies[i].tumble = cluster->bodies[i].is_wall;
    for (RpClusterPair *pair = cluster->pairs; pair < cluster->pairs + cluster->pair_count; pair++)
        if (pair->pair.points) add_contact(cluster, pair);
    if (!system->edges || system->pattern.edge_count > edge_count) {
        rp_pattern_order(&system->pattern, INT32_MAX);
        system->edges = RP_TAKE(cluster->arena, RpMatrixBlock, 2 * system->pattern.edge_count + system->body_count);
        system->steady_blocks = system->edges + system->pattern.edge_count;
    }
    return true;
}

void rp_cluster_keep_forces(const RpCluster *cluster) {
    for (int i = 0; i < cluster->contact_count; i++) {
        const RpClusterPair *pair = cluster->contacts[i];
        const RpRowMemory *memory = cluster->memory + pair->rows.first;
        int points = pair->pair.points;
        for (int j = 0; j < points; j++) pair->contact->points[j].force = rp_sane(memory[j].force);
        pair->contact->friction_force = rp_sane(memory[points].force);
        if (pair->rows.count > points + 1) pair->contact->rolling_torque = rp_sane(memory[points + 1].force);
    }
}

/* As it is at the step's end, so that the next may use it again. */
static void store_contact(const RpCluster *cluster, const RpClusterPair *pair) {
    RpContact *contact = pair->contact;
    const RpJointRow *rows = cluster->now + pair->rows.first, *friction = rows + pair->pair.points;
    RpQuad moved_a = cluster->bodies[pair->rows.a].now.offset - pair->made_a.offset,
           moved_b = cluster->bodies[pair->rows.b].now.offset - pair->made_b.offset;
    contact->normal = (RpVec){rp_sane(rows->b[0]), rp_sane(rows->b[1])};
    contact->tangent_arm_a = rp_sane(-friction->a[2]), contact->tangent_arm_b = rp_sane(friction->b[2]);
    for (int i = 0; i < pair->pair.points; i++) {
        struct RpContactPoint *point = &contact->points[i];
        point->arm_a = rp_sane(-rows[i].a[2]), point->arm_b = rp_sane(rows[i].b[2]),
        point->gap = rp_sane(rows[i].value);
    }
    float slid = rp_cross(contact->normal, (RpVec){moved_b[0] - moved_a[0], moved_b[1] - moved_a[1]});
    contact->slid = rp_min(contact->slid + slid, RP_STALE);
    contact->turned_a = rp_min(contact->turned_a + moved_a[2], RP_STALE);
    contact->turned_b = rp_min(contact->turned_b + moved_b[2], RP_STALE);
}

static void store_pair(const RpCluster *cluster, const RpClusterPair *pair) {
    RpPair *state = &cluster->physics->active.pairs.items[pair->index];
    RpContact *contact = pair->contact;
    contact->direct = true;
    if (pair->pair.points) store_contact(cluster, pair);
    if (pair->impulse > 0 && pair->closing > RP_LEAST_IMPACT) {
        state->outcome |= RP_PAIR_STRUCK;
        contact->impulse = rp_sane(pair->impulse), contact->closing = rp_sane(pair->closing);
    }
    if (pair->pair.points &&
        rp_min(contact->points[0].gap, contact->points[pair->pair.points - 1].gap) < -RP_SUNK * contact->size)
        state->outcome |= RP_PAIR_SUNK;
    if (!pair->remeasured) return;
    state->points = pair->pair.points;
    state->clearance = -INFINITY;
    if (!state->points) contact->points[0].force = contact->friction_force = contact->rolling_torque = 0;
}

/* A hinge that is a spring, or whose gap this step has widened beyond closing. */
static void note_parting(const RpCluster *cluster, const RpClusterJoint *joint) {
    int body = joint->joint->def.a.index, first = joint->rows.first;
    if (!cluster->physics->mechanisms.items[body].is_small_tree) return;
    float gap = rp_length((RpVec){cluster->now[first].value, cluster->now[first + 1].value});
    float before = rp_length((RpVec){cluster->memory[first].first_error, cluster->memory[first + 1].first_error});
    if (gap > RP_WIDEST_GAP && (gap > before || joint->joint->def.stiffness > 0))
        cluster->physics->masses.items[body].parted = true;
}

void rp_cluster_end(const RpCluster *cluster) {
    for (int i = 0; i < cluster->pair_count; i++) store_pair(cluster, &cluster->pairs[i]);
    for (const RpClusterJoint *joint = cluster->joints; joint < cluster->joints + cluster->joint_count; joint++) {
        for (int i = 0; i < joint->rows.count; i++)
            joint->joint->forces[i] = rp_sane(cluster->memory[joint->rows.first + i].force);
        note_parting(cluster, joint);
        rp_joint_carry_over(joint->joint, &joint->start, cluster->bodies[joint->rows.a].now.offset,
                            cluster->bodies[joint->rows.b].now.offset);
    }
    for (const RpClusterBody *body = cluster->bodies; body < cluster->bodies + cluster->body_count; body++) {
        cluster->physics->masses.items[body->index].direct_rate = rp_max(rp_sane(cluster->rate), 1);
        for (int i = 0; i < 3; i++) cluster->physics->extras.items[body->index].trend[i] = rp_sane(body->trend[i]);
    }
}
