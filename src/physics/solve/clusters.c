/* Chooses what the direct solver takes. The lanes pass a force on by one body in each substep, which suits a heap but
 * not a machine, nor a heavy thing on a light one. An island that has either is solved directly as a whole, unless it
 * is also a heap. Then only those parts of it are. */
#include "base/disjoint_sets.h"
#include "base/sort.h"
#include "physics/solve/field.h"

#define HEAVY_RATIO 100.0f
#define FAST_TURN 0.08f
#define COASTING_TURN 0.005f

enum {
    MOST_LOOSE_BODIES = 32, /* in an island that is solved as a whole, beside those of its hard mechanisms */
    FEWEST_COASTING = 6,
    MOST_OWN_CONTACTS = 400, /* among the direct bodies of an island; the lanes take more */
    SKIN_CONTACT = 4,        /* a contact between two soft bodies fills in the factor as much as this many others */
    HEAP_CONTACTS = 2000,    /* with more, they are a heap, and the lanes take their joints too, but for a skin's */
};

typedef struct Choice {
    int32_t own_contacts; /* between two dynamic bodies; later, two direct ones */
    bool is_hard, is_whole, coasts;
} Choice;

typedef struct Chooser {
    RpPhysics *physics;
    RpPlan *plan;
    Choice *choices;     /* by island */
    int32_t *cluster_of; /* by body: RP_NONE if it is not direct; until they are numbered, its parent in a set */
} Chooser;

static bool is_loose_or_hard(const RpPhysics *physics, int body) {
    return !physics->masses.items[body].jointed || rp_is_hard(physics, body);
}

static bool keeps_own_contacts(const Chooser *chooser, int body) {
    return chooser->choices[chooser->plan->island_of[body]].own_contacts <= MOST_OWN_CONTACTS;
}

/* In a heap, only a heavy body that lies on a light one is worth it. */
static void weigh_contact(const Chooser *chooser, const RpConstraint *contact, Choice *choice) {
    const RpPhysics *physics = chooser->physics;
    float a = physics->masses.items[contact->a].inv_mass, b = physics->masses.items[contact->b].inv_mass;
    if (a <= HEAVY_RATIO * b && b <= HEAVY_RATIO * a) return;
    choice->is_hard = true;
    RpVec gravity = physics->settings.gravity, normal = physics->active.contacts.items[contact->index].normal;
    if (rp_dot(normal, gravity) * (a < b ? 2.0f : -2.0f) > rp_length(gravity) &&
        is_loose_or_hard(physics, contact->a) && is_loose_or_hard(physics, contact->b))
        chooser->cluster_of[contact->a] = contact->a, chooser->cluster_of[contact->b] = contact->b;
}

/* The lanes keep a contact for a whole step, which will not do against a driven wall that turns this far in one. */
static bool is_whirling(const RpPhysics *physics, int wall, int body) {
    const RpMotion *motion = &physics->motions.items[wall];
    return fabsf(motion->turn) > FAST_TURN && motion->extent > 2 * physics->bodies.items[body].reach &&
           (!motion->dynamic || rp_is_hard(physics, wall)) && physics->motions.items[body].dynamic &&
           physics->motions.items[body].awake && is_loose_or_hard(physics, body);
}

static void choose_whirled(const Chooser *chooser) {
    const RpPhysics *physics = chooser->physics;
    for (const RpPair *pair = physics->active.pairs.items;
         pair < physics->active.pairs.items + physics->active.pairs.count; pair++) {
        const RpMotion *a = &physics->motions.items[pair->body_a], *b = &physics->motions.items[pair->body_b];
        if (pair->kind != RP_PAIR_HULLS ||
            (!pair->points && pair->clearance > fabsf(a->turn) * a->extent + fabsf(b->turn) * b->extent))
            continue;
        int body = is_whirling(physics, pair->body_a, pair->body_b)   ? pair->body_b
                   : is_whirling(physics, pair->body_b, pair->body_a) ? pair->body_a
                                                                      : RP_NONE;
        if (body != RP_NONE)
            chooser->cluster_of[body] = body, chooser->choices[chooser->plan->island_of[body]].is_hard = true;
    }
}

/* Two bodies of one island that a strong field may bring together within the step, or such a body and a wall. */
static bool is_drawn_together(const Chooser *chooser, const RpPair *pair) {
    const RpMotion *a = &chooser->physics->motions.items[pair->body_a],
                   *b = &chooser->physics->motions.items[pair->body_b];
    if (pair->kind == RP_PAIR_SENSOR || !(a->in_strong_field || b->in_strong_field) || !b->awake) return false;
    return !a->dynamic ||
           (a->awake && chooser->plan->island_of[pair->body_a] == chooser->plan->island_of[pair->body_b]);
}

static void choose_drawn(const Chooser *chooser) {
    const RpPhysics *physics = chooser->physics;
    for (const RpPair *pair = physics->active.pairs.items;
         pair < physics->active.pairs.items + physics->active.pairs.count; pair++) {
        if (!is_drawn_together(chooser, pair)) continue;
        if (pair->both_dynamic && is_loose_or_hard(physics, pair->body_a))
            chooser->cluster_of[pair->body_a] = pair->body_a;
        if (is_loose_or_hard(physics, pair->body_b)) chooser->cluster_of[pair->body_b] = pair->body_b;
    }
}

/* One cluster must have both bodies of a pair, to see them meet. */
static void unite_drawn(const Chooser *chooser) {
    const RpPairSet *active = &chooser->physics->active;
    for (const RpPair *pair = active->pairs.items; pair < active->pairs.items + active->pairs.count; pair++)
        if (pair->both_dynamic && is_drawn_together(chooser, pair) && chooser->cluster_of[pair->body_a] != RP_NONE &&
            chooser->cluster_of[pair->body_b] != RP_NONE && keeps_own_contacts(chooser, pair->body_b))
            rp_unite(chooser->cluster_of, pair->body_a, pair->body_b);
}

static bool turns_fast(const RpPhysics *physics, const int32_t *bodies, int count, bool if_hard) {
    for (int i = 0; i < count; i++)
        if ((!if_hard || rp_is_hard(physics, bodies[i])) && fabsf(physics->motions.items[bodies[i]].turn) > FAST_TURN)
            return true;
    return false;
}

static inline bool is_between_dynamic(const RpConstraint *constraint) {
    return constraint->kind != RP_CONSTRAINT_JOINT && constraint->a != RP_NONE;
}

static inline int weight_of(const RpPhysics *physics, const RpConstraint *contact) {
    return physics->skins.count && physics->extras.items[contact->a].skin && physics->extras.items[contact->b].skin
               ? SKIN_CONTACT
               : 1;
}

/* Ragdolls that touch nothing, and barely turn, are as well off in the lanes, which take eight at a time. */
static void find_coasting(const Chooser *chooser) {
    const RpPlan *plan = chooser->plan;
    for (int i = 0; i < plan->island_count; i++) {
        const RpIsland *island = &plan->islands[i];
        chooser->choices[i].coasts = !island->hard_count && !island->in_field && island->body_count >= FEWEST_COASTING;
    }
    for (const RpConstraint *c = plan->constraints; c < plan->constraints + plan->constraint_count; c++)
        if (c->kind != RP_CONSTRAINT_JOINT) chooser->choices[plan->island_of[c->b]].coasts = false;
    for (const int32_t *body = plan->bodies; body < plan->bodies + plan->body_count; body++)
        if (fabsf(chooser->physics->motions.items[*body].turn) > COASTING_TURN ||
            chooser->physics->masses.items[*body].pushed)
            chooser->choices[plan->island_of[*body]].coasts = false;
}

/* Returns whether any is direct. */
static bool choose_bodies(const Chooser *chooser) {
    const RpPlan *plan = chooser->plan;
    for (int i = 0; i < chooser->physics->bodies.count; i++) chooser->cluster_of[i] = RP_NONE;
    if (turns_fast(chooser->physics, plan->kinematic, plan->kinematic_count, false) ||
        turns_fast(chooser->physics, plan->bodies, plan->body_count, true))
        choose_whirled(chooser);
    if (rp_has_field(chooser->physics)) choose_drawn(chooser);
    for (const RpConstraint *c = plan->constraints; c < plan->constraints + plan->constraint_count; c++) {
        if (!is_between_dynamic(c)) continue;
        int island = plan->island_of[c->b];
        chooser->choices[island].own_contacts += weight_of(chooser->physics, c);
        if (plan->islands[island].heaviest > HEAVY_RATIO * plan->islands[island].lightest)
            weigh_contact(chooser, c, &chooser->choices[island]);
    }
    if (chooser->physics->awake_joints.count) find_coasting(chooser);
    for (int i = 0; i < plan->island_count; i++) {
        const RpIsland *island = &plan->islands[i];
        Choice *choice = &chooser->choices[i];
        choice->is_whole = (island->jointed_count || choice->is_hard) && !island->has_mesh && !choice->coasts &&
                           island->body_count - island->hard_count <= MOST_LOOSE_BODIES &&
                           choice->own_contacts <= MOST_OWN_CONTACTS;
        choice->own_contacts = 0;
    }
    bool any = false;
    for (int i = 0; i < plan->body_count; i++) {
        int body = plan->bodies[i];
        if (chooser->choices[plan->island_of[body]].is_whole || rp_is_hard(chooser->physics, body))
            chooser->cluster_of[body] = body;
        any |= chooser->cluster_of[body] != RP_NONE;
    }
    return any;
}

static inline bool has_direct_ends(const Chooser *chooser, const RpConstraint *constraint) {
    return (constraint->a == RP_NONE || chooser->cluster_of[constraint->a] != RP_NONE) &&
           (constraint->b == RP_NONE || chooser->cluster_of[constraint->b] != RP_NONE);
}

/* Returns whether any body is still direct. */
static bool leave_out_heaps(const Chooser *chooser) {
    const RpPlan *plan = chooser->plan;
    for (const RpConstraint *c = plan->constraints; c < plan->constraints + plan->constraint_count; c++)
        if (is_between_dynamic(c) && has_direct_ends(chooser, c))
            chooser->choices[plan->island_of[c->b]].own_contacts += weight_of(chooser->physics, c);
    bool any = false;
    for (int i = 0; i < plan->body_count; i++) {
        int body = plan->bodies[i];
        if (chooser->choices[plan->island_of[body]].own_contacts > HEAP_CONTACTS &&
            !chooser->physics->extras.items[body].skin)
            chooser->cluster_of[body] = RP_NONE;
        any |= chooser->cluster_of[body] != RP_NONE;
    }
    return any;
}

/* Unites the direct bodies by the constraints that the lanes give up. Returns how many of those are joints. */
static int take_constraints(const Chooser *chooser, int32_t *joints) {
    RpPlan *plan = chooser->plan;
    RpConstraint *end = plan->constraints + plan->constraint_count;

    int joint_count = plan->constraint_count = 0;
    for (const RpConstraint *c = plan->constraints; c < end; c++) {
        if (!has_direct_ends(chooser, c) || (is_between_dynamic(c) && !keeps_own_contacts(chooser, c->b))) {
            plan->constraints[plan->constraint_count++] = *c;
            continue;
        }
        plan->islands[rp_island_of_constraint(plan, c)].constraint_count--;
        if (c->kind == RP_CONSTRAINT_JOINT) joints[joint_count++] = c->index;
        if (c->a != RP_NONE && c->b != RP_NONE) rp_unite(chooser->cluster_of, c->a, c->b);
    }
    if (rp_has_field(chooser->physics)) unite_drawn(chooser);
    return joint_count;
}

/* Numbers the clusters, island by island, and lists the direct bodies. Returns how many of those there are. */
static int number_clusters(const Chooser *chooser, int32_t *bodies) {
    RpPlan *plan = chooser->plan;
    int32_t *cluster_of = chooser->cluster_of;
    int count = 0;
    for (int i = 0; i < plan->body_count; i++) {
        int body = plan->bodies[i], island = plan->island_of[body];
        if (cluster_of[body] == RP_NONE) continue;
        bodies[count++] = body;
        bool is_one = chooser->choices[island].is_whole && !plan->islands[island].in_field;
        cluster_of[body] = is_one                     ? 0
                           : cluster_of[body] == body ? plan->islands[island].cluster_count++
                                                      : cluster_of[cluster_of[body]];
        if (is_one) plan->islands[island].cluster_count = 1;
    }
    for (RpIsland *island = plan->islands; island < plan->islands + plan->island_count; island++) {
        island->first_cluster = plan->cluster_count;
        plan->cluster_count += island->cluster_count;
    }
    for (int i = 0; i < count; i++) cluster_of[bodies[i]] += plan->islands[plan->island_of[bodies[i]]].first_cluster;
    return count;
}

/* Lists the pairs that clusters are to watch, with the cluster of each. */
static int list_pairs(const Chooser *chooser, int32_t *pairs, int32_t *keys) {
    const RpPhysics *physics = chooser->physics;
    int count = 0;
    for (int i = 0; i < physics->active.pairs.count; i++) {
        const RpPair *pair = &physics->active.pairs.items[i];
        int a = pair->body_a, b = pair->body_b;
        if (chooser->cluster_of[b] == RP_NONE || pair->kind == RP_PAIR_SENSOR) continue;
        if (pair->both_dynamic && (chooser->cluster_of[a] != chooser->cluster_of[b] || !keeps_own_contacts(chooser, b)))
            continue;
        keys[count] = chooser->cluster_of[b];
        pairs[count++] = i;
    }
    return count;
}

/* Returns the items in order of their clusters, and where each cluster's begin. */
static const int32_t *sort_by_cluster(const Chooser *chooser, const int32_t *items, const int32_t *keys, int count,
                                      int32_t *starts) {
    int32_t *sorted = RP_TAKE(&chooser->physics->arena, int32_t, count);
    rp_sort_by_key(keys, count, chooser->plan->cluster_count, starts, sorted);
    for (int i = 0; i < count; i++) sorted[i] = items[sorted[i]];
    return sorted;
}

static void make_clusters(const Chooser *chooser) {
    RpPhysics *physics = chooser->physics;
    RpPlan *plan = chooser->plan;
    RpArena *arena = &physics->arena;
    int most = rp_max_int(rp_max_int(physics->awake_joints.count, physics->active.pairs.count), plan->body_count);
    int32_t *joints = RP_TAKE(arena, int32_t, physics->awake_joints.count), *items = RP_TAKE(arena, int32_t, most);
    int32_t *keys = RP_TAKE(arena, int32_t, most), *place_of = RP_TAKE(arena, int32_t, physics->bodies.count);
    int joint_count = take_constraints(chooser, joints), body_count = number_clusters(chooser, items);
    int32_t *first_bodies = RP_TAKE(arena, int32_t, 3 * (plan->cluster_count + 1));
    int32_t *first_joints = first_bodies + plan->cluster_count + 1,
            *first_pairs = first_joints + plan->cluster_count + 1;

    for (int i = 0; i < body_count; i++) keys[i] = chooser->cluster_of[items[i]];
    const int32_t *bodies = sort_by_cluster(chooser, items, keys, body_count, first_bodies);
    for (int i = 0; i < body_count; i++) place_of[bodies[i]] = i - first_bodies[chooser->cluster_of[bodies[i]]];
    for (int i = 0; i < joint_count; i++) {
        const RpJoint *joint = &physics->joints.items[joints[i]];
        keys[i] = chooser->cluster_of[physics->motions.items[joint->def.a.index].dynamic ? joint->def.a.index
                                                                                         : joint->def.b.index];
    }
    const int32_t *sorted_joints = sort_by_cluster(chooser, joints, keys, joint_count, first_joints);
    const int32_t *pairs = sort_by_cluster(chooser, items, keys, list_pairs(chooser, items, keys), first_pairs);

    plan->clusters = RP_TAKE(arena, RpClusterPlan, plan->cluster_count);
    for (int i = 0; i < plan->cluster_count; i++)
        plan->clusters[i] = (RpClusterPlan){bodies + first_bodies[i],
                                            sorted_joints + first_joints[i],
                                            pairs + first_pairs[i],
                                            first_bodies[i + 1] - first_bodies[i],
                                            first_joints[i + 1] - first_joints[i],
                                            first_pairs[i + 1] - first_pairs[i],
                                            place_of};
}

static bool was_direct(const RpPhysics *physics, int body) {
    return body != RP_NONE && physics->motions.items[body].direct;
}

/* The lanes repeat the last forces before they solve, and could not take back those of a crash or a jam that was solved
 * directly. That goes for a contact that passes to them even while its bodies stay direct. */
static void forget_direct_forces(RpPhysics *physics, const RpPlan *plan) {
    bool any = false;
    for (const int32_t *body = plan->bodies; body < plan->bodies + plan->body_count; body++) {
        if (physics->masses.items[*body].direct_rate == 0) continue;
        any = true;
        if (!plan->cluster_of || plan->cluster_of[*body] == RP_NONE) physics->masses.items[*body].direct_rate = 0;
    }
    for (const RpConstraint *c = plan->constraints; any && c < plan->constraints + plan->constraint_count; c++) {
        if (!was_direct(physics, c->b) && !was_direct(physics, c->a)) continue;
        if (c->kind == RP_CONSTRAINT_JOINT) {
            for (int i = 0; i < RP_MAX_JOINT_ROWS; i++) physics->joints.items[c->index].forces[i] = 0;
            continue;
        }
        RpContact *contact = &physics->active.contacts.items[c->index];
        if (!contact->direct) continue;
        contact->points[0].force = contact->points[1].force = contact->friction_force = contact->rolling_torque = 0;
        contact->direct = false;
    }
}

void rp_choose_clusters(RpPhysics *physics, RpPlan *plan) {
    bool any = turns_fast(physics, plan->kinematic, plan->kinematic_count, false);
    for (const RpIsland *island = plan->islands; !any && island < plan->islands + plan->island_count; island++)
        any = island->hard_count || island->in_field ||
              (island->jointed_count && island->body_count <= MOST_LOOSE_BODIES) ||
              island->heaviest > HEAVY_RATIO * island->lightest;
    if (any) {
        Chooser chooser = {physics, plan, RP_TAKE_ZEROED(&physics->arena, Choice, plan->island_count),
                           RP_TAKE(&physics->arena, int32_t, physics->bodies.count)};
        plan->cluster_of = chooser.cluster_of;
        if (choose_bodies(&chooser) && leave_out_heaps(&chooser)) make_clusters(&chooser);
    }
    forget_direct_forces(physics, plan);
}
