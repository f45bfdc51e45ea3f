#include "physics/collide/narrow_phase.h"

#include "physics/collide/broad_phase.h"
#include "physics/collide/contact.h"
#include "physics/collide/proxies.h"
#include "physics/lanes/kernels.h"

/* A contact that has barely moved is used again, normal and arms and all. That is quicker, and it is what keeps a tall
 * stack from buckling on its soft contacts. */
#define MOST_SLIDE 0.03f         /* of the thinner hull */
#define MOST_TURN 0.015f         /* radians */
#define MOST_PRECISE_TURN 0.002f /* or a tilted ramp's friction angle would read late */

enum { PAIRS_PER_JOB = 256 };

typedef struct Update {
    RpPhysics *physics;
    int first;
    uint8_t *changes; /* for each pair from `first` on */
} Update;

static inline bool has_turned(const RpMotion *motion, float turned) {
    return fabsf(turned) + fabsf(motion->turn) > (motion->precise ? MOST_PRECISE_TURN : MOST_TURN);
}

static inline bool can_reuse(const RpContact *contact, const RpMotion *a, const RpMotion *b) {
    float travel = fabsf(b->travel.x - a->travel.x) + fabsf(b->travel.y - a->travel.y);
    return !(contact->feature == RP_AHEAD && b->direct) &&
           rp_max(fabsf(contact->slid) + travel, contact->points[0].gap) < MOST_SLIDE * contact->size &&
           !has_turned(a, contact->turned_a) && !has_turned(b, contact->turned_b);
}

/* Uses up some of a distant pair's clearance, in place of measuring it. */
static inline bool stays_clear(RpPair *pair, const RpMotion *a, const RpMotion *b) {
    pair->clearance +=
        rp_dot(rp_sub(b->moved, a->moved), pair->away) - (fabsf(a->turned) * a->extent + fabsf(b->turned) * b->extent);
    float closing =
        fabsf(a->turn) * a->extent + fabsf(b->turn) * b->extent - rp_dot(rp_sub(b->travel, a->travel), pair->away);
    return pair->clearance > RP_LOOKAHEAD * rp_max(closing, 0);
}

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

static void update_discs(const Update *update, int32_t *indices, int count) {
    RpPhysics *physics = update->physics;
    for (int i = count; i < RP_LANES; i++) indices[i] = indices[0];
    unsigned left_over = physics->kernels->collide_discs(physics, indices);
    for (int i = 0; i < count; i++) {
        RpPair *pair = &physics->active.pairs.items[indices[i]];
        if (left_over >> i & 1)
            rp_find_contact(physics, &physics->motions.items[pair->body_a], &physics->motions.items[pair->body_b], pair,
                            &physics->active.contacts.items[indices[i]]);
        update->changes[indices[i] - update->first] = changes_of(physics, pair);
    }
}

static void update_pairs(void *context, int first, int end, int worker) {
    (void)worker;
    const Update *update = context;
    RpPhysics *physics = update->physics;
    int32_t discs[RP_LANES];
    int disc_count = 0;
    for (int i = update->first + first; i < update->first + end; i++) {
        RpPair *pair = &physics->active.pairs.items[i];
        RpContact *contact = &physics->active.contacts.items[i];
        if (pair->kind == RP_PAIR_DISCS) {
            discs[disc_count++] = i;
            if (disc_count == RP_LANES) update_discs(update, discs, RP_LANES), disc_count = 0;
        } else if (pair->kind == RP_PAIR_SENSOR) {
            update->changes[i - update->first] = changes_of_sensor(physics, pair);
        } else {
            const RpMotion *a = &physics->motions.items[pair->body_a], *b = &physics->motions.items[pair->body_b];
            if (!(pair->points ? can_reuse(contact, a, b) : stays_clear(pair, a, b)))
                rp_find_contact(physics, a, b, pair, contact);
            update->changes[i - update->first] = changes_of(physics, pair);
        }
    }
    if (disc_count) update_discs(update, discs, disc_count);
}

static void apply_changes(RpPhysics *physics, int index, uint8_t changes) {
    RpPair *pair = &physics->active.pairs.items[index];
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
    /* Whatever wakes brings more pairs, which may wake more. */
    for (int first = 0; first < physics->active.pairs.count;) {
        int count = physics->active.pairs.count - first;
        Update update = {physics, first, RP_TAKE(&physics->arena, uint8_t, count)};
        rp_workers_run(workers, update_pairs, &update, count, PAIRS_PER_JOB);
        for (int i = count; i-- > 0;)
            if (update.changes[i]) apply_changes(physics, first + i, update.changes[i]);
        first = physics->active.pairs.count;
        rp_activate_pairs(physics, false);
    }
}
