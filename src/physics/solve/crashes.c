#include "physics/solve/crashes.h"

#include "base/disjoint_sets.h"
#include "physics/collide/contact.h"

/* A pace is in thicknesses a step. */
#define FAST 1.0f
#define SUBSTEPS_PER_PACE 10.0f
#define MOST_SUBSTEPS 192.0f
#define FEWEST_SUBSTEPS 12.0f
#define CRASH_WORK 100000.0f /* pairs times substeps */

enum { FEWEST_BODIES = 12 };

/* Fast bodies whose boxes meet, and the slow ones that they may hit. */
typedef struct Swarm {
    int32_t fast_count, pair_count;
    RpVec travel; /* the sum of the fast ones', */
    float length; /* and of their lengths */
    float pace;   /* of its worst hit */
} Swarm;

typedef struct Search {
    RpPhysics *physics;
    bool *is_fast;  /* by body */
    int32_t *roots; /* likewise */
    Swarm *swarms;  /* by root */
} Search;

/* Jointed ones have their own ways of coping. Returns how many there are. */
static int find_fast_bodies(const Search *search) {
    const RpPhysics *physics = search->physics;
    int count = 0;
    for (int i = 0; i < physics->awake_bodies.count; i++) {
        int body = physics->awake_bodies.items[i];
        const RpMotion *motion = &physics->motions.items[body];
        float least = FAST * physics->masses.items[body].thickness;
        count += search->is_fast[body] = (rp_dot(motion->travel, motion->travel) > least * least) & !motion->precise;
    }
    return count;
}

/* Returns whether any is hit hard. */
static bool find_swarms(const Search *search) {
    const RpPhysics *physics = search->physics;
    const RpMotion *motions = physics->motions.items;
    bool any = false;
    for (int i = 0; i < physics->bodies.count; i++) search->roots[i] = i;
    for (int i = 0; i < physics->active.pairs.count; i++) {
        const RpPair *pair = &physics->active.pairs.items[i];
        int a = pair->body_a, b = pair->body_b;
        if (!(search->is_fast[a] | search->is_fast[b]) || pair->kind == RP_PAIR_SENSOR) continue;
        if (pair->both_dynamic) rp_unite(search->roots, a, b);
        Swarm *own = &search->swarms[b];
        own->pair_count++;
        if (!pair->points) continue;
        const RpContact *contact = &physics->active.contacts.items[i];
        float closing = rp_dot(rp_sub(motions[a].travel, motions[b].travel), contact->normal);
        own->pace = rp_max(own->pace, closing / (contact->size + RP_MIN_SIZE));
        any |= own->pace > RP_CRASH;
    }
    return any;
}

static void sum_swarms(const Search *search) {
    for (int body = 0; body < search->physics->bodies.count; body++) {
        int root = search->roots[body] = search->roots[search->roots[body]];
        Swarm *swarm = &search->swarms[root];
        if (root != body) {
            swarm->pair_count += search->swarms[body].pair_count;
            swarm->pace = rp_max(swarm->pace, search->swarms[body].pace);
        }
        if (!search->is_fast[body]) continue;
        RpVec travel = search->physics->motions.items[body].travel;
        swarm->fast_count++, swarm->travel = rp_add(swarm->travel, travel), swarm->length += rp_length(travel);
    }
}

/* 0 if it is a gas, is not about to crash, or is too large for that to be followed. */
static float substeps_for(const Swarm *swarm) {
    if (swarm->fast_count < FEWEST_BODIES || swarm->pace <= RP_CRASH || 2 * rp_length(swarm->travel) < swarm->length)
        return 0;
    float substeps = rp_min(SUBSTEPS_PER_PACE * swarm->pace, CRASH_WORK / (float)swarm->pair_count);
    return substeps < FEWEST_SUBSTEPS ? 0 : rp_min(substeps, MOST_SUBSTEPS);
}

/* A contact between discs follows them round each other. Any other is a plane, which must not be in their way. */
static void brace(RpPhysics *physics, int index, float substeps) {
    RpPair *pair = &physics->active.pairs.items[index];
    RpContact *contact = &physics->active.contacts.items[index];
    const RpMotion *a = &physics->motions.items[pair->body_a], *b = &physics->motions.items[pair->body_b];
    if (pair->kind == RP_PAIR_SENSOR || !b->awake || a->dynamic > a->awake) return;
    float *of_a = &physics->masses.items[pair->body_a].stiffness,
          *of_b = &physics->masses.items[pair->body_b].stiffness;
    *of_b = rp_max(*of_b, substeps);
    if (a->dynamic) *of_a = rp_max(*of_a, substeps);
    if (pair->points) return;
    float reach = substeps / SUBSTEPS_PER_PACE * contact->size;
    physics->tracked[index] = pair->kind == RP_PAIR_DISCS;
    rp_find_contact_within(physics, pair, contact, reach, pair->kind == RP_PAIR_DISCS);
}

void rp_foresee_crashes(RpPhysics *physics) {
    RpArena *arena = &physics->arena;
    int count = physics->bodies.count;
    physics->tracked = NULL;
    if (!physics->any_crash) return;
    rp_update_awake_lists(physics);
    Search search = {.physics = physics, .is_fast = RP_TAKE_ZEROED(arena, bool, count)};
    if (find_fast_bodies(&search) < FEWEST_BODIES) return;
    search.roots = RP_TAKE(arena, int32_t, count), search.swarms = RP_TAKE_ZEROED(arena, Swarm, count);
    if (!find_swarms(&search)) return;
    sum_swarms(&search);
    float *substeps = RP_TAKE(arena, float, count), most = 0;
    for (int i = 0; i < count; i++) {
        substeps[i] = search.roots[i] == i ? substeps_for(&search.swarms[i]) : substeps[search.roots[i]];
        most = rp_max(most, substeps[i]);
    }
    if (most == 0) return;
    physics->tracked = RP_TAKE_ZEROED(arena, bool, physics->active.pairs.count);
    for (int i = 0; i < physics->active.pairs.count; i++) {
        const RpPair *pair = &physics->active.pairs.items[i];
        float wanted = rp_max(substeps[pair->body_a], substeps[pair->body_b]);
        if (wanted > 0) brace(physics, i, wanted);
    }
}
