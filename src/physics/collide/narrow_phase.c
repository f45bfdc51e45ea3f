#include "physics/collide/narrow_phase.h"

#include "physics/collide/broad_phase.h"
#include "physics/collide/contact.h"
#include "physics/collide/proxies.h"
#include "physics/lanes/kernels.h"

typedef struct Update {
    RpPhysics *physics;
    int first;
    uint8_t *changes; /* for each pair from `first` on */
} Update;

static inline uint8_t changes_of(const RpPhysics *physics, const RpPair *pair) {
    const RpMotion *a = &physics->motions.items[pair->body_a], *b = &physics->motions.items[pair->body_b];
    if ((a->refiled | b->refiled) && !rp_proxies_meet(physics, pair->a, pair->b)) return RP_PAIR_PARTED;
    if (b->awake & (a->awake | !a->dynamic)) return 0;
    return !(a->awake | b->awake) ? RP_PAIR_DORMANT : pair->points ? RP_PAIR_WAKES : 0;
}

static uint8_t changes_of_sensor(const RpPhysics *physics, const RpPair *pair) {
    bool near = physics->proxies.items[pair->b].plane ? rp_proxies_meet(physics, pair->b, pair->a)
                                                      : rp_proxies_meet(physics, pair->a, pair->b);
    bool inside = near && rp_hulls_overlap(physics, pair);
    bool awake = physics->motions.items[pair->body_a].awake || physics->motions.items[pair->body_b].awake;
    return (uint8_t)((!near   ? RP_PAIR_PARTED
                      : awake ? 0
                              : RP_PAIR_DORMANT) |
                     (inside != pair->points ? RP_PAIR_CROSSED : 0));
}

static inline void fetch_hull(const RpPhysics *physics, int index) {
    const RpHull *hull = &physics->hulls.items[index];
    __builtin_prefetch(&physics->proxies.items[index].plane), __builtin_prefetch(&physics->proxies.items[index].seams);
    __builtin_prefetch(hull), __builtin_prefetch(&hull->points[4]), __builtin_prefetch(&hull->normals[4]);
}

/* NOLINTBEGIN(clang-analyzer-core.uninitialized.ArraySubscript): a list is filled as far as its count */
/* These two return whether any contact may be the start of a crash. */
static bool update_hulls(const Update *update, const int32_t *indices, int count) {
    RpPhysics *physics = update->physics;
    RpPair *pairs = physics->active.pairs.items;
    RpContact *contacts = physics->active.contacts.items;
    bool crashes = false;
    for (int i = 0; i < count; i++) {
        if (i + 2 < count) fetch_hull(physics, pairs[indices[i + 2]].a), fetch_hull(physics, pairs[indices[i + 2]].b);
        RpPair *pair = &pairs[indices[i]];
        RpContact *contact = &contacts[indices[i]];
        const RpMotion *a = &physics->motions.items[pair->body_a], *b = &physics->motions.items[pair->body_b];
        rp_find_contact(physics, a, b, pair, contact);
        if (pair->points) crashes |= rp_dot(rp_sub(a->travel, b->travel), contact->normal) > RP_CRASH * contact->size;
    }
    return crashes;
}

static bool update_discs(const Update *update, int32_t *indices, int count) {
    RpPhysics *physics = update->physics;
    bool crashes = false;
    for (int i = count; i < RP_LANES; i++) indices[i] = indices[0];
    unsigned left_over = physics->kernels->collide_discs(physics, indices, &crashes);
    for (left_over &= (1u << count) - 1; left_over; left_over &= left_over - 1)
        update_hulls(update, &indices[__builtin_ctz(left_over)], 1);
    return crashes;
}

static void update_some(const Update *update, int first, int end) {
    RpPhysics *physics = update->physics;
    const RpPair *pairs = physics->active.pairs.items;
    RpSiftedPairs sifted;
    physics->kernels->sift_pairs(physics, first, end, &sifted);
    bool crashes = update_hulls(update, sifted.stale.pairs, sifted.stale.count);
    for (int i = 0; i < sifted.discs.count; i += RP_LANES)
        crashes |= update_discs(update, sifted.discs.pairs + i, rp_min_int(sifted.discs.count - i, RP_LANES));
    memset(update->changes + first - update->first, 0, (size_t)(end - first));
    for (const int32_t *i = sifted.changed.pairs; i < sifted.changed.pairs + sifted.changed.count; i++)
        update->changes[*i - update->first] =
            pairs[*i].kind == RP_PAIR_SENSOR ? changes_of_sensor(physics, &pairs[*i]) : changes_of(physics, &pairs[*i]);
    if (crashes) update->changes[first - update->first] |= RP_PAIR_CRASHES;
}

/* NOLINTEND(clang-analyzer-core.uninitialized.ArraySubscript) */

static void update_pairs(void *context, int first, int end, int worker) {
    (void)worker;
    const Update *update = context;
    for (int at = first; at < end; at += RP_MOST_SIFTED)
        update_some(update, update->first + at, update->first + rp_min_int(at + RP_MOST_SIFTED, end));
}

static void apply_changes(RpPhysics *physics, int index, uint8_t changes) {
    RpPair *pair = &physics->active.pairs.items[index];
    if (changes & RP_PAIR_CRASHES) physics->any_crash = true;
    if (changes & RP_PAIR_WAKES) {
        int body = physics->motions.items[pair->body_b].awake ? pair->body_a : pair->body_b;
        if (!physics->motions.items[body].awake) rp_wake(physics, body);
    }
    if (changes & RP_PAIR_CROSSED) {
        pair->points = !pair->points;
        rp_report_crossing(physics, pair,
                           pair->points ? RP_PHYSICS_EVENT_SENSOR_ENTERED : RP_PHYSICS_EVENT_SENSOR_LEFT);
    }
    if (changes & RP_PAIR_PARTED) rp_remove_pair(&physics->active, index);
    if (changes & RP_PAIR_DORMANT) rp_deactivate_pair(physics, index);
}

void rp_update_contacts(RpPhysics *physics, RpWorkers *workers) {
    physics->any_crash = false;
    /* Whatever wakes brings more pairs, which may wake more. */
    for (int first = 0; first < physics->active.pairs.count;) {
        int count = physics->active.pairs.count - first;
        Update update = {physics, first, RP_TAKE(&physics->arena, uint8_t, count)};
        rp_workers_run(workers, update_pairs, &update, count, RP_MOST_SIFTED);
        for (int i = count; i-- > 0;)
            if (update.changes[i]) apply_changes(physics, first + i, update.changes[i]);
        first = physics->active.pairs.count;
        rp_activate_pairs(physics, false);
    }
}
