/* Islands are found afresh in each step by union and find, which costs less than keeping them up to date. */
#include "base/sort.h"
#include "physics/solve/solve.h"

enum { BATCH_CONSTRAINTS = RP_ZONE_CONSTRAINTS * 2 / 3, SUBSTEP_CLASSES = 10 };

static inline int root_of(int32_t *parents, int body) {
    while (parents[body] != body) body = parents[body] = parents[parents[body]];
    return body;
}

/* The lowest index is always the root. */
static inline void unite(int32_t *parents, int a, int b) {
    a = root_of(parents, a), b = root_of(parents, b);
    parents[rp_max_int(a, b)] = rp_min_int(a, b);
}

static int if_dynamic(const RpPhysics *physics, int body) {
    return body != RP_NONE && physics->motions.items[body].dynamic ? body : RP_NONE;
}

static void list_constraints(const RpPhysics *physics, RpPlan *plan) {
    RpConstraint *constraints = plan->constraints;
    int count = 0;
    for (int i = 0; i < physics->awake_joints.count; i++) {
        int index = physics->awake_joints.items[i];
        const RpJoint *joint = &physics->joints.items[index];
        bool hinge =
            rp_joint_kind(joint->def.type)->placement == RP_AT_POINT && !rp_joint_kind(joint->def.type)->is_hand;
        constraints[count++] =
            (RpConstraint){if_dynamic(physics, joint->def.a.index), if_dynamic(physics, rp_joint_b(joint)), index,
                           hinge ? RP_CONSTRAINT_HINGE : RP_CONSTRAINT_ROWS};
    }
    for (int i = 0; i < physics->active.pairs.count; i++) {
        const RpPair *pair = &physics->active.pairs.items[i];
        constraints[count] =
            (RpConstraint){pair->both_dynamic ? pair->body_a : RP_NONE, pair->body_b, i, pair->points - 1};
        count += (pair->points > 0) & (pair->kind != RP_PAIR_SENSOR);
    }
    plan->constraint_count = count;
}

/* Returns one of the bodies that attract or repel each other, or RP_NONE. */
static int unite_field(const RpPhysics *physics, const RpPlan *plan, int32_t *parents) {
    bool all = physics->settings.gravitation != 0;
    if (!all && physics->field_bodies.count < 2) return RP_NONE;
    const int32_t *bodies = all ? plan->bodies : physics->field_bodies.items;
    int first = RP_NONE;
    for (int i = 0; i < (all ? plan->body_count : physics->field_bodies.count); i++) {
        if (!physics->motions.items[bodies[i]].dynamic) continue;
        if (first == RP_NONE) first = bodies[i];
        unite(parents, first, bodies[i]);
    }
    return first;
}

static inline int island_of_constraint(const RpPlan *plan, const RpConstraint *constraint) {
    return plan->island_of[constraint->b != RP_NONE ? constraint->b : constraint->a];
}

RpPlan rp_find_islands(RpPhysics *physics) {
    RpArena *arena = &physics->arena;
    rp_update_awake_lists(physics);
    RpPlan plan = {.bodies = RP_TAKE(arena, int32_t, physics->awake_bodies.count),
                   .constraints =
                       RP_TAKE(arena, RpConstraint, physics->awake_joints.count + physics->active.pairs.count + 1),
                   .kinematic = RP_TAKE(arena, int32_t, physics->awake_bodies.count),
                   .island_of = RP_TAKE(arena, int32_t, physics->bodies.count)};
    int32_t *parents = RP_TAKE(arena, int32_t, physics->bodies.count);
    for (int i = 0; i < physics->awake_bodies.count; i++) {
        int body = physics->awake_bodies.items[i];
        if (physics->motions.items[body].dynamic)
            plan.bodies[plan.body_count++] = parents[body] = body;
        else
            plan.kinematic[plan.kinematic_count++] = body;
    }
    list_constraints(physics, &plan);
    for (const RpConstraint *constraint = plan.constraints; constraint < plan.constraints + plan.constraint_count;
         constraint++)
        if (constraint->a != RP_NONE && constraint->b != RP_NONE) unite(parents, constraint->a, constraint->b);
    int field = unite_field(physics, &plan, parents);

    for (int i = 0; i < plan.body_count; i++) {
        int body = plan.bodies[i];
        plan.island_of[body] = parents[body] == body ? plan.island_count++ : plan.island_of[parents[body]];
    }
    plan.islands = RP_TAKE_ZEROED(arena, RpIsland, plan.island_count);
    for (int i = 0; i < plan.body_count; i++) plan.islands[plan.island_of[plan.bodies[i]]].body_count++;
    for (int i = 0; i < plan.constraint_count; i++)
        plan.islands[island_of_constraint(&plan, &plan.constraints[i])].constraint_count++;
    if (field != RP_NONE)
        plan.islands[plan.island_of[field]].in_field = plan.islands[plan.island_of[field]].restless = true;
    return plan;
}

/* Puts the islands in order of their substeps, and the bodies and constraints in order of their islands. */
static void sort_by_island(RpArena *arena, RpPlan *plan) {
    int32_t *classes = RP_TAKE(arena, int32_t, plan->island_count),
            *order = RP_TAKE(arena, int32_t, plan->island_count);
    int32_t starts[SUBSTEP_CLASSES + 1];
    for (int i = 0; i < plan->island_count; i++)
        classes[i] = plan->islands[i].substeps ? __builtin_ctz((unsigned)plan->islands[i].substeps) : 0;
    rp_sort_by_key(classes, plan->island_count, SUBSTEP_CLASSES, starts, order);
    plan->flying_count = starts[1];

    RpIsland *islands = RP_TAKE(arena, RpIsland, plan->island_count);
    for (int i = 0, bodies = 0, constraints = 0; i < plan->island_count; i++) {
        RpIsland *island = &plan->islands[order[i]];
        island->first_body = bodies, island->first_constraint = constraints;
        bodies += island->body_count, constraints += island->constraint_count;
        islands[i] = *island;
    }
    int32_t *bodies = RP_TAKE(arena, int32_t, plan->body_count);
    for (int i = 0; i < plan->body_count; i++)
        bodies[plan->islands[plan->island_of[plan->bodies[i]]].first_body++] = plan->bodies[i];
    if (plan->island_count > plan->flying_count &&
        islands[plan->flying_count].constraint_count < plan->constraint_count) {
        RpConstraint *constraints = RP_TAKE(arena, RpConstraint, plan->constraint_count);
        for (int i = 0; i < plan->constraint_count; i++)
            constraints[plan->islands[island_of_constraint(plan, &plan->constraints[i])].first_constraint++] =
                plan->constraints[i];
        plan->constraints = constraints;
    }
    plan->islands = islands;
    plan->bodies = bodies;
}

void rp_form_batches(RpPhysics *physics, RpPlan *plan) {
    sort_by_island(&physics->arena, plan);
    plan->batches = RP_TAKE(&physics->arena, RpRange, plan->island_count - plan->flying_count);
    for (int first = plan->flying_count, end; first < plan->island_count; first = end) {
        const RpIsland *islands = plan->islands;
        int constraints = islands[first].constraint_count;
        for (end = first + 1; end < plan->island_count; end++) {
            constraints += islands[end].constraint_count;
            if (constraints > BATCH_CONSTRAINTS || islands[end].substeps != islands[first].substeps ||
                islands[end].in_field || islands[first].in_field)
                break;
        }
        plan->batches[plan->batch_count++] = (RpRange){first, end};
    }
}
