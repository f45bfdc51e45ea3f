/* Islands are found afresh in each step by union and find, which costs less than keeping them up to date. */
#include "base/disjoint_sets.h"
#include "base/sort.h"
#include "physics/solve/field.h"
#include "physics/solve/mechanisms.h"

enum { BATCH_CONSTRAINTS = RP_ZONE_CONSTRAINTS * 2 / 3 };

static int if_dynamic(const RpPhysics *physics, int body) {
    return body != RP_NONE && physics->motions.items[body].dynamic ? body : RP_NONE;
}

static void list_constraints(const RpPhysics *physics, RpPlan *plan) {
    RpConstraint *constraints = plan->constraints;
    int count = 0;
    for (int i = 0; i < physics->awake_joints.count; i++) {
        int index = physics->awake_joints.items[i];
        const RpPin *pin = &physics->pins.items[index];
        constraints[count++] =
            (RpConstraint){if_dynamic(physics, pin->a), if_dynamic(physics, pin->b), index, RP_CONSTRAINT_JOINT};
    }
    for (int i = 0; i < physics->active.pairs.count; i++) {
        const RpPair *pair = &physics->active.pairs.items[i];
        constraints[count] =
            (RpConstraint){pair->both_dynamic ? pair->body_a : RP_NONE, pair->body_b, i, pair->points - 1};
        count += (pair->points > 0) & (pair->kind != RP_PAIR_SENSOR);
    }
    plan->constraint_count = count;
    plan->contact_count = count - physics->awake_joints.count;
}

/* A motor can bring the parts of two machines together within a step, before any contact has foreseen it. */
static void unite_near_machines(const RpPhysics *physics, int32_t *parents) {
    for (int i = 0; i < physics->active.pairs.count; i++) {
        const RpPair *pair = &physics->active.pairs.items[i];
        if (pair->points || !pair->both_dynamic || pair->kind == RP_PAIR_SENSOR) continue;
        if (rp_is_hard(physics, pair->body_a) && rp_is_hard(physics, pair->body_b) &&
            physics->motions.items[pair->body_a].awake && physics->motions.items[pair->body_b].awake &&
            pair->clearance < physics->active.contacts.items[i].size)
            rp_unite(parents, pair->body_a, pair->body_b);
    }
}

/* Returns one of the bodies that attract or repel each other, or RP_NONE. */
static int unite_field(const RpPhysics *physics, const RpPlan *plan, int32_t *parents) {
    if (!rp_has_field(physics)) return RP_NONE;
    bool all = physics->settings.gravitation != 0;
    const int32_t *bodies = all ? plan->bodies : physics->field_bodies.items;
    int first = RP_NONE;
    for (int i = 0; i < (all ? plan->body_count : physics->field_bodies.count); i++) {
        if (!physics->motions.items[bodies[i]].dynamic) continue;
        if (first == RP_NONE) first = bodies[i];
        rp_unite(parents, first, bodies[i]);
    }
    return first;
}

static void add_body(const RpPhysics *physics, RpIsland *island, int body) {
    const RpMassData *data = &physics->masses.items[body];
    float mass = 1 / data->inv_mass;
    if (island->body_count++ == 0) island->lightest = mass, island->is_new = true;
    island->lightest = rp_min(island->lightest, mass);
    island->heaviest = rp_max(island->heaviest, mass);
    island->mass += mass;
    island->thickness += data->thickness;
    island->stiffness += rp_max(data->stiffness, RP_BASE_SUBSTEPS);
    island->wanted += data->wanted;
    island->is_new &= data->stiffness == 0;
    island->is_pushed |= data->pushed;
    if (!data->jointed) return;
    island->jointed_count++;
    island->hard_count += physics->mechanisms.items[body].class == RP_HARD_MECHANISM;
    island->has_mesh |= physics->mechanisms.items[body].class == RP_MESH;
}

RpPlan rp_find_islands(RpPhysics *physics) {
    RpArena *arena = &physics->arena;
    rp_update_awake_lists(physics);
    rp_classify_mechanisms(physics);
    RpPlan plan = {.bodies = RP_TAKE(arena, int32_t, physics->awake_bodies.count),
                   .constraints =
                       RP_TAKE(arena, RpConstraint, physics->awake_joints.count + physics->active.pairs.count + 1),
                   .kinematic = RP_TAKE(arena, int32_t, physics->awake_bodies.count),
                   .island_of = RP_TAKE(arena, int32_t, physics->bodies.count)};
    int32_t *parents = RP_TAKE(arena, int32_t, physics->bodies.count);
    int hard_count = 0;
    for (int i = 0; i < physics->awake_bodies.count; i++) {
        int body = physics->awake_bodies.items[i];
        if (physics->motions.items[body].dynamic)
            plan.bodies[plan.body_count++] = parents[body] = body;
        else
            plan.kinematic[plan.kinematic_count++] = body;
        hard_count += physics->awake_joints.count && rp_is_hard(physics, body);
    }
    list_constraints(physics, &plan);
    for (const RpConstraint *c = plan.constraints; c < plan.constraints + plan.constraint_count; c++)
        if (c->a != RP_NONE && c->b != RP_NONE) rp_unite(parents, c->a, c->b);
    if (hard_count > 1) unite_near_machines(physics, parents);
    int field = unite_field(physics, &plan, parents);

    for (int i = 0; i < plan.body_count; i++) {
        int body = plan.bodies[i];
        plan.island_of[body] = parents[body] == body ? plan.island_count++ : plan.island_of[parents[body]];
    }
    plan.islands = RP_TAKE_ZEROED(arena, RpIsland, plan.island_count);
    for (int i = 0; i < plan.body_count; i++)
        add_body(physics, &plan.islands[plan.island_of[plan.bodies[i]]], plan.bodies[i]);
    for (int i = 0; i < plan.constraint_count; i++)
        plan.islands[rp_island_of_constraint(&plan, &plan.constraints[i])].constraint_count++;
    if (field != RP_NONE)
        plan.islands[plan.island_of[field]].in_field = plan.islands[plan.island_of[field]].restless = true;
    return plan;
}

/* Puts the islands in order of their substeps, and the bodies and constraints in order of their islands. */
static void sort_by_island(RpArena *arena, RpPlan *plan) {
    int32_t *keys = RP_TAKE(arena, int32_t, plan->island_count), *order = RP_TAKE(arena, int32_t, plan->island_count);
    int32_t starts[RP_MAX_SUBSTEPS + 2], most = 1;
    for (int i = 0; i < plan->island_count; i++) {
        keys[i] = plan->islands[i].substeps ? plan->islands[i].substeps : plan->islands[i].cluster_count > 0;
        most = rp_max_int(most, keys[i]);
    }
    rp_sort_by_key(keys, plan->island_count, most + 1, starts, order);
    plan->flying_count = starts[1], plan->direct_end = starts[2];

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
    if (plan->island_count > plan->direct_end && islands[plan->direct_end].constraint_count < plan->constraint_count) {
        RpConstraint *constraints = RP_TAKE(arena, RpConstraint, plan->constraint_count);
        for (const RpConstraint *c = plan->constraints; c < plan->constraints + plan->constraint_count; c++)
            constraints[plan->islands[rp_island_of_constraint(plan, c)].first_constraint++] = *c;
        plan->constraints = constraints;
    }
    plan->islands = islands;
    plan->bodies = bodies;
}

static bool needs_own_batch(const RpIsland *island) {
    return island->in_field || island->cluster_count || island->constraint_count > RP_LARGE_ISLAND;
}

void rp_form_batches(RpPhysics *physics, RpPlan *plan) {
    sort_by_island(&physics->arena, plan);
    plan->batches = RP_TAKE(&physics->arena, RpRange, plan->island_count - plan->direct_end);
    const RpIsland *islands = plan->islands;
    for (int first = plan->direct_end, end; first < plan->island_count; first = end) {
        int constraints = islands[first].constraint_count;
        for (end = first + 1; end < plan->island_count && !needs_own_batch(&islands[first]); end++) {
            constraints += islands[end].constraint_count;
            if (constraints > BATCH_CONSTRAINTS || islands[end].substeps != islands[first].substeps ||
                needs_own_batch(&islands[end]))
                break;
        }
        plan->batches[plan->batch_count++] = (RpRange){first, end};
    }
}
