#include "physics/solve/batch.h"

#include "base/sort.h"
#include "physics/lanes/kernels.h"
#include "physics/spread.h"

/* Ranks `count` bodies along one axis, and adds to each one's zone which of `parts` equal shares it falls in. */
static void cut(RpBatch *batch, RpSpread spread, bool by_y, const int32_t *members, int count, int parts,
                int32_t *zones) {
    int32_t *bins = RP_TAKE(batch->arena, int32_t, count), shares[RP_SPREAD_BINS] = {0};
    for (int i = 0; i < count; i++) bins[i] = batch->body_indices[members ? members[i] : i];
    rp_spread_bins(batch->physics, spread, by_y, bins, count, bins);
    for (int i = 0; i < count; i++) shares[bins[i]]++;
    for (int bin = 0, before = 0; bin < RP_SPREAD_BINS; bin++) {
        int within = shares[bin];
        shares[bin] = (int32_t)((int64_t)(before + within / 2) * parts / (count + 1));
        before += within;
    }
    for (int i = 0; i < count; i++) {
        int32_t *zone = &zones[members ? members[i] : i];
        *zone = *zone * parts + shares[bins[i]];
    }
}

/* Cuts the island into strips across its length, and long strips into pieces. Puts the bodies in that order. */
static void sort_bodies(RpBatch *batch, int32_t *first_slots) {
    int count = batch->body_count;
    RpSpread spread = rp_spread_of(batch->physics, batch->body_indices, count);
    bool tall = rp_is_tall(spread);
    float stoutness = tall ? spread.half.x / spread.half.y : spread.half.y / spread.half.x;
    int pieces = rp_max_int(1, (int)sqrtf((float)batch->zone_count * rp_min(stoutness, 1) / 2));
    int strips = (batch->zone_count / pieces + 1) & ~1;
    batch->zone_count = strips * pieces;
    int32_t *zones = RP_TAKE_ZEROED(batch->arena, int32_t, count), *order = RP_TAKE(batch->arena, int32_t, count);
    cut(batch, spread, tall, NULL, count, strips, zones);
    rp_sort_by_key(zones, count, strips, first_slots, order);
    if (pieces > 1) {
        for (int i = 0; i < strips; i++)
            cut(batch, spread, !tall, order + first_slots[i], first_slots[i + 1] - first_slots[i], pieces, zones);
        rp_sort_by_key(zones, count, batch->zone_count, first_slots, order);
    }
    for (int slot = 0; slot < count; slot++) order[slot] = batch->body_indices[order[slot]];
    batch->body_indices = order;
}

/* Each body has a bit for each of so many colours. A constraint that finds them all taken goes after its bodies'
 * last. */
enum { MASKED_COLOURS = 32, FIRST_GROUPS = 12 * RP_CONSTRAINT_KINDS };

typedef struct ColourSet {
    uint32_t taken;
    int32_t beyond;
} ColourSet;

/* For each colour and kind of a zone's constraints: how many there are, and later where the next goes. */
typedef struct Groups {
    int32_t *items, count;
} Groups;

typedef struct Layout {
    RpBatch *batch;
    int32_t *zone_of_slot, *zone_of_constraint;
    Groups *groups; /* by zone */
    int zones;      /* with the border */
    int32_t *fixed; /* the constraints that have a fixed end */
    int fixed_count;
} Layout;

/* Divides the bodies into zones and gives each its slot, which `island_of` holds now that it has served its turn. */
static void divide(Layout *layout) {
    RpBatch *batch = layout->batch;
    /* A field ties every body to every other between the drift and the relaxing. */
    batch->zone_count = batch->islands->in_field ? 1 : (batch->constraint_count - 1) / RP_ZONE_CONSTRAINTS + 1;
    int32_t *first_slots = RP_TAKE(batch->arena, int32_t, 2 * batch->zone_count + 4);
    first_slots[0] = 0, first_slots[1] = batch->body_count;
    if (batch->zone_count > 1) sort_bodies(batch, first_slots);
    layout->zones = batch->zone_count + 1;
    first_slots[layout->zones] = batch->body_count;
    batch->zones = RP_TAKE(batch->arena, RpZone, layout->zones);
    layout->zone_of_slot = RP_TAKE(batch->arena, int32_t, batch->body_count);
    for (int i = 0; i < layout->zones; i++) {
        batch->zones[i] = (RpZone){.bodies = {{first_slots[i], first_slots[i + 1]}}};
        for (int slot = first_slots[i]; slot < first_slots[i + 1]; slot++) layout->zone_of_slot[slot] = i;
    }
    int32_t *slot_of = batch->plan->island_of;
    for (int slot = 0; slot < batch->body_count; slot++) slot_of[batch->body_indices[slot]] = slot;
    batch->island_of_slot = RP_TAKE(batch->arena, int32_t, batch->body_count);
    for (int i = 0, slot = 0; i < batch->island_count; i++)
        for (int end = slot + batch->islands[i].body_count; slot < end; slot++) batch->island_of_slot[slot] = i;
}

static inline int take_colour(ColourSet *a, ColourSet *b) {
    uint32_t vacant = ~(a->taken | b->taken);
    a->taken |= vacant & -vacant;
    b->taken |= vacant & -vacant;
    if (vacant) return __builtin_ctz(vacant);
    a->beyond = b->beyond = rp_max_int(a->beyond, b->beyond) + 1;
    return MASKED_COLOURS - 1 + a->beyond;
}

static void make_room_for(RpArena *arena, Groups *groups, int group) {
    int count = rp_max_int(2 * group, FIRST_GROUPS);
    int32_t *items = RP_TAKE_ZEROED(arena, int32_t, count);
    for (int i = 0; i < groups->count; i++) items[i] = groups->items[i];
    *groups = (Groups){items, count};
}

/* Gives the constraints their bodies' slots, and leaves in `places` the group of each, which has the first colour that
 * both its bodies have free. */
static void colour(Layout *layout) {
    const RpBatch *batch = layout->batch;
    const int32_t *slot_of = batch->slot_of, *zone_of = layout->zone_of_slot;
    int32_t *places = batch->places;
    int32_t *zone_of_constraint = layout->zone_of_constraint = RP_TAKE(batch->arena, int32_t, batch->constraint_count);
    Groups *groups = layout->groups = RP_TAKE_ZEROED(batch->arena, Groups, layout->zones);
    int zones = layout->zones;
    ColourSet *sets = RP_TAKE_ZEROED(batch->arena, ColourSet, 2 * batch->body_count); /* within, and on the border */
    RpConstraint *constraint = batch->constraints;
    for (int i = 0, count = batch->constraint_count; i < count; i++, constraint++) {
        int a, b;
        if ((constraint->a | constraint->b) >= 0) {
            a = constraint->a = slot_of[constraint->a], b = constraint->b = slot_of[constraint->b];
        } else {
            int32_t *dynamic = constraint->a == RP_NONE ? &constraint->b : &constraint->a;
            a = b = *dynamic = slot_of[*dynamic];
            layout->fixed[layout->fixed_count++] = i;
            batch->zones[zone_of[a]].bodies[1].end++;
        }
        int crosses = zone_of[a] != zone_of[b], zone = rp_max_int(zone_of[a], -crosses & (zones - 1));
        int group =
            take_colour(&sets[2 * a + crosses], &sets[2 * b + crosses]) * RP_CONSTRAINT_KINDS + constraint->kind;
        if (group >= groups[zone].count) make_room_for(batch->arena, &groups[zone], group);
        groups[zone].items[group]++;
        places[i] = group, zone_of_constraint[i] = zone;
    }
}

static void set_fixed(const RpBatch *batch, int slot, RpQuad velocity) {
    batch->bodies[slot] = (RpSolverBody){.velocity = velocity};
    batch->masses[slot] = (RpSolverMass){0};
    batch->inputs[slot] = (RpSolverInput){.start = velocity};
}

static void add_fixed_end(const Layout *layout, RpConstraint *constraint) {
    const RpBatch *batch = layout->batch;
    const RpPhysics *physics = batch->physics;
    const RpJoint *joint = constraint->kind == RP_CONSTRAINT_JOINT ? &physics->joints.items[constraint->index] : NULL;
    int body = !joint                     ? physics->active.pairs.items[constraint->index].body_a
               : constraint->a == RP_NONE ? joint->def.a.index
                                          : rp_joint_b(joint);
    int other = rp_max_int(constraint->a, constraint->b),
        slot = batch->zones[layout->zone_of_slot[other]].bodies[1].end++;
    RpQuad velocity = {0};
    if (body != RP_NONE && physics->motions.items[body].awake) {
        const RpBody *mover = &physics->bodies.items[body];
        velocity = (RpQuad){mover->velocity.x, mover->velocity.y, mover->spin, 0};
        batch->islands[batch->island_of_slot[other]].restless = true;
    }
    set_fixed(batch, slot, velocity);
    *(constraint->a == RP_NONE ? &constraint->a : &constraint->b) = slot;
}

static void make_solver_bodies(const Layout *layout) {
    RpBatch *batch = layout->batch;
    batch->slot_count = batch->body_count;
    for (RpZone *zone = batch->zones; zone <= rp_border(batch); zone++) {
        int fixed = zone->bodies[1].end;
        zone->bodies[1] = (RpRange){batch->slot_count, batch->slot_count};
        batch->slot_count += fixed;
    }
    batch->bodies = RP_TAKE(batch->arena, RpSolverBody, batch->slot_count + 1);
    batch->masses = RP_TAKE(batch->arena, RpSolverMass, batch->slot_count + 1);
    batch->inputs = RP_TAKE(batch->arena, RpSolverInput, batch->slot_count + 1);
    set_fixed(batch, batch->slot_count, (RpQuad){0});
    for (int i = 0; i < layout->fixed_count; i++) add_fixed_end(layout, &batch->constraints[layout->fixed[i]]);
}

/* Gives the groups of contacts, or those of joints, their bundles from `first` on. Returns the next. */
static int open_groups(const Layout *layout, bool joints, int first) {
    const RpBatch *batch = layout->batch;
    int bundle = first;
    for (int zone = 0; zone < layout->zones; zone++) {
        RpRange *bundles = joints ? &batch->zones[zone].joints : &batch->zones[zone].contacts;
        bundles->first = bundle - first;
        for (int group = 0; group < layout->groups[zone].count; group++) {
            if ((group % RP_CONSTRAINT_KINDS == RP_CONSTRAINT_JOINT) != joints) continue;
            int32_t *next = &layout->groups[zone].items[group], count = *next;
            *next = bundle * RP_LANES;
            bundle += (count + RP_LANES - 1) / RP_LANES;
        }
        bundles->end = bundle - first;
    }
    return bundle;
}

static void place_constraints(const Layout *layout) {
    RpBatch *batch = layout->batch;
    int contacts = open_groups(layout, false, 0), all = open_groups(layout, true, contacts);
    batch->contacts = RP_TAKE(batch->arena, RpContactBundle, contacts);
    batch->joints = RP_TAKE(batch->arena, RpJointBundle, all - contacts);
    int32_t *places = batch->places;
    int32_t *constraint_at = batch->constraint_at = RP_TAKE(batch->arena, int32_t, all * RP_LANES);
    for (int place = 0; place < all * RP_LANES; place++) constraint_at[place] = RP_NONE;
    for (int i = 0, count = batch->constraint_count; i < count; i++)
        constraint_at[places[i] = layout->groups[layout->zone_of_constraint[i]].items[places[i]]++] = i;
}

void rp_lay_out(RpBatch *batch) {
    rp_arena_reset(batch->arena);
    batch->places = RP_TAKE(batch->arena, int32_t, batch->constraint_count);
    Layout layout = {batch, .fixed = RP_TAKE(batch->arena, int32_t, batch->constraint_count)};
    divide(&layout);
    colour(&layout);
    make_solver_bodies(&layout);
    place_constraints(&layout);
}

RpBatch rp_batch_of(RpPhysics *physics, const RpPlan *plan, int index, int worker) {
    RpRange run = plan->batches[index];
    RpIsland *first = &plan->islands[run.first], *last = &plan->islands[run.end - 1];
    return (RpBatch){.physics = physics,
                     .plan = plan,
                     .slot_of = plan->island_of,
                     .arena = &physics->scratch[worker].arena,
                     .islands = first,
                     .body_indices = plan->bodies + first->first_body,
                     .constraints = plan->constraints + first->first_constraint,
                     .island_count = run.end - run.first,
                     .body_count = last->first_body + last->body_count - first->first_body,
                     .constraint_count = last->first_constraint + last->constraint_count - first->first_constraint,
                     .substeps = first->substeps,
                     .own_weight = 3 * rp_length(physics->settings.gravity) * physics->step / (float)first->substeps,
                     .h = physics->step / (float)first->substeps};
}

/* Contacts come last, so that they have the last word. */
void rp_run_passes(const RpBatch *batch, const RpZone *zone, unsigned passes) {
    const RpKernels *kernels = batch->physics->kernels;
    if (zone->joints.first < zone->joints.end) kernels->joints(batch, passes, zone->joints.first, zone->joints.end);
    if (zone->contacts.first < zone->contacts.end)
        kernels->contacts(batch, passes, zone->contacts.first, zone->contacts.end);
}
