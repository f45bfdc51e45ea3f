#include "physics/solve/substep_count.h"

#include "base/sort.h"

#define MOST_SAG 0.003f       /* metres, on average over an island's mass */
#define MOST_SAG_SHARE 0.012f /* of its bodies' thickness */
#define MOST_SWING 0.06f      /* radians that a joint's arm turns in a substep */
#define MOST_RINGING 0.1f     /* radians of a spring's or an orbit's phase in a substep */
#define STIFFNESS_PER_ROOT_RATIO 1.7f
#define STIFFNESS_PER_JOINT 1.0f /* an error passes along a chain by one constraint a substep */
#define MOST_CHAIN_STIFFNESS 32.0f
#define FIRST_STIFFNESS_PER_CONSTRAINT 4.0f
/* A change of stiffness does work on a loaded island, so it is made gently, and only for a clear need. */
#define SLOWEST_RISE 1.06f
#define FASTEST_RISE 4.0f
#define FALL 0.98f
#define RISE_ABOVE 1.15f
#define FALL_BELOW 0.7f

/* Extra work, in constraints times substeps. A small world has time to spare, and a large one keeps a little. */
enum { SPARE_WORK = 45000, SPARE_LOST_PER_CONSTRAINT = 10, LEAST_SPARE_WORK = 3000, SIZE_CLASSES = 64 };

static float mass_ratio_need(const RpIsland *island) {
    return STIFFNESS_PER_ROOT_RATIO * sqrtf(island->heaviest / island->lightest);
}

static void gather_needs(const RpPhysics *physics, RpPlan *plan) {
    for (int i = 0; i < plan->island_count; i++) plan->islands[i].lightest = INFINITY, plan->islands[i].unloaded = true;
    for (int i = 0; i < plan->body_count; i++) {
        int body = plan->bodies[i];

        const RpMassData *mass_data = &physics->masses.items[body];
        RpIsland *island = &plan->islands[plan->island_of[body]];
        if (island->constraint_count == 0 && !island->in_field) continue;
        float mass = 1 / mass_data->inv_mass;
        if (mass_data->jointed) {
            const RpBodyExtras *extras = &physics->extras.items[body];
            island->jointed_count++;
            float ringing = sqrtf(extras->stiffness * mass_data->inv_mass + extras->twisting * mass_data->inv_inertia);
            island->wanted = rp_max(island->wanted, ringing * RP_STEP / MOST_RINGING);
            if (extras->arm > 0.05f * mass_data->thickness)
                island->wanted = rp_max(island->wanted, fabsf(physics->motions.items[body].turn) / MOST_SWING);
        }
        island->strained = rp_max(island->strained, mass_data->wanted);
        island->stiffness += rp_max(mass_data->stiffness, RP_BASE_SUBSTEPS) * mass;
        island->unloaded &= mass_data->stiffness < RP_BASE_SUBSTEPS;
        island->mass += mass;
        island->lightest = rp_min(island->lightest, mass);
        island->heaviest = rp_max(island->heaviest, mass);
    }
}

static int work_of(const RpIsland *island) {
    int field = island->in_field ? rp_min_int(island->body_count, RP_MAX_FINE_FIELD) : 0;
    return island->constraint_count + (field ? field * field / 32 + island->body_count / 8 + 1 : 0);
}

static int spare_work(const RpPlan *plan) {
    return rp_max_int(SPARE_WORK - SPARE_LOST_PER_CONSTRAINT * rp_min_int(plan->constraint_count, SPARE_WORK),
                      LEAST_SPARE_WORK);
}

float rp_first_stiffness(const RpPlan *plan, const RpIsland *island) {
    float fair_share = (float)spare_work(plan) / (float)plan->constraint_count / 2;
    return rp_clamp(rp_min(FIRST_STIFFNESS_PER_CONSTRAINT * (float)island->constraint_count, fair_share),
                    RP_BASE_SUBSTEPS, 0.5f * RP_MAX_SUBSTEPS);
}

/* The factor that takes back, in one step, half of the sag that is allowed. */
static float most_rise(float stiffness, float strained) {
    float left = 1 - 0.5f * stiffness * stiffness / (strained * strained);
    return left > 0 ? rp_clamp(1 / sqrtf(left), SLOWEST_RISE, FASTEST_RISE) : FASTEST_RISE;
}

static float next_stiffness(const RpIsland *island) {
    float chain = rp_min(STIFFNESS_PER_JOINT * (float)island->jointed_count, MOST_CHAIN_STIFFNESS),
          stiffness = island->stiffness / island->mass;
    float wanted = rp_max(rp_max(island->wanted, island->strained), rp_max(mass_ratio_need(island), chain));
    if (!island->unloaded && island->constraint_count)
        wanted = wanted > RISE_ABOVE * stiffness
                     ? rp_min(wanted, stiffness * most_rise(stiffness, rp_max(island->strained, 1)))
                 : wanted < FALL_BELOW * stiffness || wanted < RP_BASE_SUBSTEPS ? stiffness * FALL
                                                                                : stiffness;
    return rp_clamp(wanted, RP_BASE_SUBSTEPS, RP_MAX_SUBSTEPS);
}

/* Two classes to each doubling. */
static int size_class(int work) {
    int top = 31 - __builtin_clz((unsigned)work | 2);
    return 2 * top + (work >> (top - 1) & 1);
}

void rp_choose_substeps(RpPhysics *physics, RpPlan *plan) {
    gather_needs(physics, plan);
    int32_t *sizes = RP_TAKE(&physics->arena, int32_t, plan->island_count), starts[SIZE_CLASSES + 1];
    int32_t *order = RP_TAKE(&physics->arena, int32_t, plan->island_count);
    for (int i = 0; i < plan->island_count; i++) sizes[i] = size_class(work_of(&plan->islands[i]));
    rp_sort_by_key(sizes, plan->island_count, SIZE_CLASSES, starts, order);

    int spare = spare_work(plan);
    double all_work = 0, all_constraints = 0;
    physics->stats.most_substeps = 0;
    for (int i = 0; i < plan->island_count; i++) {
        RpIsland *island = &plan->islands[order[i]];
        int work = work_of(island), substeps = RP_BASE_SUBSTEPS;
        if (work == 0) continue;
        float stiffness = next_stiffness(island);
        for (; (float)substeps < stiffness && work <= spare / substeps; substeps *= 2) spare -= work * substeps;
        island->substeps = substeps;
        island->stiffness = rp_min(stiffness, (float)substeps);
        all_work += (double)work * substeps, all_constraints += work;
        physics->stats.most_substeps = rp_max_int(physics->stats.most_substeps, substeps);
    }
    physics->stats.mean_substeps = all_constraints > 0 ? (float)(all_work / all_constraints) : 0;
}

/* Sums over an island's constraints, in impulses. */
typedef struct Strain {
    float energy;  /* twice what springs of the base stiffness would store */
    float largest; /* squared */
    float swing;   /* the fastest turning of a rod or rope, in radians a step */
} Strain;

static void add_load(Strain *strain, float impulse, float inv_mass, float stiffness) {
    strain->energy += impulse * impulse * inv_mass / (stiffness * stiffness);
    strain->largest = rp_max(strain->largest, impulse * impulse);
}

static void add_constraint(const RpBatch *batch, int constraint, Strain *strain) {
    int kind = batch->constraints[constraint].kind, bundle = batch->places[constraint] / RP_LANES,
        lane = batch->places[constraint] % RP_LANES;
    if (kind == RP_CONSTRAINT_ROWS) {
        const RpRowJoint *joint = &batch->row_joints[batch->places[constraint]];
        for (const RpJointRow *row = joint->rows; row < joint->rows + joint->count; row++)
            if (row->law == RP_ROW_HOLD)
                add_load(strain, joint->impulses[row - joint->rows], joint->inv_masses[row - joint->rows],
                         RP_JOINT_STIFFNESS);
        strain->swing = rp_max(strain->swing, joint->swing * (float)batch->substeps);
    } else if (kind == RP_CONSTRAINT_HINGE) {
        const RpHingeBundle *h = &batch->hinges[bundle];
        RpVec impulse = {h->impulse.x[lane], h->impulse.y[lane]};
        float turn_a = rp_cross((RpVec){h->arm_a.x[lane], h->arm_a.y[lane]}, impulse) + h->limit[lane];
        float turn_b = rp_cross((RpVec){h->arm_b.x[lane], h->arm_b.y[lane]}, impulse) + h->limit[lane];
        add_load(strain, rp_length(impulse), h->ends.inv_mass_a[lane] + h->ends.inv_mass_b[lane], RP_JOINT_STIFFNESS);
        strain->energy +=
            (turn_a * turn_a * h->ends.inv_inertia_a[lane] + turn_b * turn_b * h->ends.inv_inertia_b[lane]) /
            (RP_JOINT_STIFFNESS * RP_JOINT_STIFFNESS);
    } else {
        for (int i = 0; i <= kind; i++) {
            const RpPointLanes *point = &batch->contacts[bundle].points[i];
            add_load(strain, point->impulse[lane], 1 / point->mass[lane], RP_CONTACT_STIFFNESS);
        }
    }
}

static float sag_need(const RpBatch *batch, const RpIsland *island) {
    Strain strain = {0};
    float thickness = 0;
    int first = island->first_constraint - batch->islands->first_constraint;
    for (int i = first; i < first + island->constraint_count; i++) add_constraint(batch, i, &strain);
    for (int i = 0; i < island->body_count; i++)
        thickness += batch->physics->masses.items[batch->plan->bodies[island->first_body + i]].thickness;
    float load = rp_max(sqrtf(strain.largest), island->mass * rp_length(batch->physics->settings.gravity) * batch->h);
    float base_h = RP_STEP / RP_BASE_SUBSTEPS, sag = load > 0 ? strain.energy / load * base_h * base_h / batch->h : 0;
    float allowed = rp_clamp(MOST_SAG_SHARE * thickness / (float)island->body_count, MOST_SAG / 10, MOST_SAG);
    return rp_max(RP_BASE_SUBSTEPS * sqrtf(sag / allowed), strain.swing / MOST_SWING);
}

void rp_measure_need(const RpBatch *batch) {
    for (RpIsland *island = batch->islands; island < batch->islands + batch->island_count; island++) {
        bool affordable = work_of(island) <= spare_work(batch->plan) / RP_BASE_SUBSTEPS;
        float wanted = affordable
                           ? rp_max(sag_need(batch, island), sqrtf(batch->field.ringing) * RP_STEP / (MOST_RINGING / 4))
                           : 0;
        island->strained = wanted < RP_MAX_SUBSTEPS ? wanted : RP_MAX_SUBSTEPS;
    }
}
