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

/* Cuts the island into strips across its length, and those into pieces that are about square. Returns each slot's zone.
 */
static const int32_t *sort_bodies(RpBatch *batch, int32_t *first_slots) {
    int count = batch->body_count;
    RpSpread spread = rp_spread_of(batch->physics, batch->body_indices, count);
    bool tall = rp_is_tall(spread);
    float stoutness = tall ? spread.half.x / spread.half.y : spread.half.y / spread.half.x;
    int pieces = rp_max_int(1, (int)sqrtf((float)batch->zone_count * rp_min(stoutness, 1)));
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
    for (int zone = 0; zone < batch->zone_count; zone++)
        for (int slot = first_slots[zone]; slot < first_slots[zone + 1]; slot++) zones[slot] = zone;
    return zones;
}

static inline bool has_fixed_end(const RpConstraint *constraint) { return (constraint->a | constraint->b) < 0; }

static void set_fixed(const RpBatch *batch, int slot, RpQuad velocity) {
    batch->bodies[slot] = (RpSolverBody){.velocity = velocity};
    batch->masses[slot] = (RpSolverMass){0};
    batch->inputs[slot] = (RpSolverInput){.start = velocity};
}

/* `island_of` has served its turn, and now holds each body's slot. */
static void give_slots(RpBatch *batch) {
    int32_t *slot_of = batch->plan->island_of;
    for (int i = 0; i < batch->body_count; i++) slot_of[batch->body_indices[i]] = i;
    batch->slot_count = batch->body_count;
    for (RpConstraint *constraint = batch->constraints; constraint < batch->constraints + batch->constraint_count;
         constraint++) {
        batch->slot_count += has_fixed_end(constraint);
        constraint->a = constraint->a == RP_NONE ? RP_NONE : slot_of[constraint->a];
        constraint->b = constraint->b == RP_NONE ? RP_NONE : slot_of[constraint->b];
    }
    batch->bodies = RP_TAKE(batch->arena, RpSolverBody, batch->slot_count + 1);
    batch->masses = RP_TAKE(batch->arena, RpSolverMass, batch->slot_count + 1);
    batch->inputs = RP_TAKE(batch->arena, RpSolverInput, batch->slot_count + 1);
    set_fixed(batch, batch->slot_count, (RpQuad){0});
    batch->island_of_slot = RP_TAKE(batch->arena, int32_t, batch->body_count);
    for (int i = 0, slot = 0; i < batch->island_count; i++)
        for (int j = 0; j < batch->islands[i].body_count; j++) batch->island_of_slot[slot++] = i;
}

static void sort_constraints(RpBatch *batch, const int32_t *zone_of_slot, int32_t *first_constraints) {
    int32_t *zones = RP_TAKE(batch->arena, int32_t, batch->constraint_count),
            *order = RP_TAKE(batch->arena, int32_t, batch->constraint_count);
    for (int i = 0; i < batch->constraint_count; i++) {
        const RpConstraint *constraint = &batch->constraints[i];
        int a = zone_of_slot[constraint->a == RP_NONE ? constraint->b : constraint->a],
            b = zone_of_slot[constraint->b == RP_NONE ? constraint->a : constraint->b];
        zones[i] = a == b ? a : batch->zone_count;
    }
    rp_sort_by_key(zones, batch->constraint_count, batch->zone_count + 1, first_constraints, order);
    RpConstraint *sorted = RP_TAKE(batch->arena, RpConstraint, batch->constraint_count);
    for (int i = 0; i < batch->constraint_count; i++) sorted[i] = batch->constraints[order[i]];
    batch->constraints = sorted;
}

static void add_fixed_end(RpBatch *batch, RpConstraint *constraint, int slot) {
    const RpPhysics *physics = batch->physics;
    const RpJoint *joint = constraint->kind == RP_CONSTRAINT_JOINT ? &physics->joints.items[constraint->index] : NULL;
    int body = !joint                     ? physics->active.pairs.items[constraint->index].body_a
               : constraint->a == RP_NONE ? joint->def.a.index
                                          : rp_joint_b(joint);
    RpQuad velocity = {0};
    if (body != RP_NONE && physics->motions.items[body].awake) {
        const RpBody *mover = &physics->bodies.items[body];
        velocity = (RpQuad){mover->velocity.x, mover->velocity.y, mover->spin, 0};
        batch->islands[batch->island_of_slot[constraint->a == RP_NONE ? constraint->b : constraint->a]].restless = true;
    }
    set_fixed(batch, slot, velocity);
    *(constraint->a == RP_NONE ? &constraint->a : &constraint->b) = slot;
}

/* Divides a batch into zones, makes its solver bodies, and sorts both them and its constraints by zone. */
static void divide(RpBatch *batch) {
    /* A field ties every body to every other between the drift and the relaxing. */
    batch->zone_count = batch->islands->in_field ? 1 : (batch->constraint_count - 1) / RP_ZONE_CONSTRAINTS + 1;
    int32_t *first_slots = RP_TAKE(batch->arena, int32_t, 2 * batch->zone_count + 4);
    int32_t *first_constraints = RP_TAKE(batch->arena, int32_t, 2 * batch->zone_count + 4);
    if (batch->zone_count > 1) {
        const int32_t *zone_of_slot = sort_bodies(batch, first_slots);
        give_slots(batch);
        sort_constraints(batch, zone_of_slot, first_constraints);
    } else {
        give_slots(batch);
        first_slots[0] = first_constraints[0] = 0;
        first_slots[1] = batch->body_count;
        first_constraints[1] = first_constraints[2] = batch->constraint_count;
    }
    first_slots[batch->zone_count + 1] = batch->body_count;
    batch->zones = RP_TAKE(batch->arena, RpZone, batch->zone_count + 1);
    for (int i = 0, slot = batch->body_count; i <= batch->zone_count; i++) {
        RpZone *zone = &batch->zones[i];
        *zone = (RpZone){.bodies = {{first_slots[i], first_slots[i + 1]}, {slot, slot}},
                         .constraints = {first_constraints[i], first_constraints[i + 1]}};
        for (int j = zone->constraints.first; j < zone->constraints.end; j++)
            if (has_fixed_end(&batch->constraints[j])) add_fixed_end(batch, &batch->constraints[j], slot++);
        zone->bodies[1].end = slot;
    }
}

/* Each body has a bit for each of so many colours. A constraint that finds them all taken goes after its bodies'
 * last. */
enum { MASKED_COLOURS = 32 };

typedef struct ColourSet {
    uint32_t taken;
    int32_t beyond;
} ColourSet;

typedef struct Layout {
    RpBatch *batch;
    ColourSet *inner, *border; /* by slot */
} Layout;

static inline int take_colour(ColourSet *a, ColourSet *b) {
    uint32_t vacant = ~(a->taken | b->taken);
    a->taken |= vacant & -vacant;
    b->taken |= vacant & -vacant;
    if (vacant) return __builtin_ctz(vacant);
    a->beyond = b->beyond = rp_max_int(a->beyond, b->beyond) + 1;
    return MASKED_COLOURS - 1 + a->beyond;
}

/* Leaves in `places` each constraint's group: the first colour that both its bodies have free, and its kind. */
static void colour_zones(void *context, int first, int end, int worker) {
    (void)worker;
    const Layout *layout = context;
    const RpBatch *batch = layout->batch;
    for (RpZone *zone = batch->zones + first; zone < batch->zones + end; zone++) {
        ColourSet *sets = zone == rp_border(batch) ? layout->border : layout->inner;
        int group_count = 0;
        for (int i = zone->constraints.first; i < zone->constraints.end; i++) {
            const RpConstraint *constraint = &batch->constraints[i];
            int group = batch->places[i] =
                take_colour(&sets[constraint->a], &sets[constraint->b]) * RP_CONSTRAINT_KINDS + constraint->kind;
            while (group_count <= group) zone->groups[group_count++] = 0;
            zone->groups[group]++;
        }
        zone->group_count = group_count;
    }
}

static int bundles_for(int constraints) { return (constraints + RP_LANES - 1) / RP_LANES; }

static RpRange *list_for(RpZone *zone, int group) {
    return group % RP_CONSTRAINT_KINDS == RP_CONSTRAINT_JOINT ? &zone->joints : &zone->contacts;
}

static void size_lists(RpBatch *batch) {
    int contacts = 0, joints = 0;
    for (RpZone *zone = batch->zones; zone <= rp_border(batch); zone++) {
        zone->contacts = (RpRange){contacts, contacts};
        zone->joints = (RpRange){joints, joints};
        for (int i = 0; i < zone->group_count; i++) list_for(zone, i)->end += bundles_for(zone->groups[i]);
        contacts = zone->contacts.end, joints = zone->joints.end;
    }
    batch->contacts = RP_TAKE(batch->arena, RpContactBundle, contacts);
    batch->joints = RP_TAKE(batch->arena, RpJointBundle, joints);
}

/* Turns each group's count into its first place, and tells its bundles how full they will be. */
static void open_groups(const RpBatch *batch, RpZone *zone) {
    RpZone left = *zone;
    for (int group = 0; group < zone->group_count; group++) {
        int kind = group % RP_CONSTRAINT_KINDS, count = zone->groups[group], bundle = list_for(&left, group)->first;
        list_for(&left, group)->first += bundles_for(count);
        zone->groups[group] = bundle * RP_LANES;
        for (; count > 0; bundle++, count -= RP_LANES) {
            if (kind == RP_CONSTRAINT_JOINT) {
                batch->joints[bundle].count = rp_min_int(count, RP_LANES);
            } else {
                batch->contacts[bundle].count = rp_min_int(count, RP_LANES);
                batch->contacts[bundle].point_count = kind == RP_CONSTRAINT_ONE_POINT ? 1 : 2;
            }
        }
    }
}

static inline void fill_lane(RpLaneBodies *ends, int32_t *indices, int lane, const RpConstraint *constraint,
                             int index) {
    ends->a[lane] = constraint->a * RP_SOLVER_BODY_FLOATS;
    ends->b[lane] = constraint->b * RP_SOLVER_BODY_FLOATS;
    indices[lane] = index;
}

static void fill_spare_lanes(RpLaneBodies *ends, int32_t *indices, int count) {
    for (int lane = count; lane < RP_LANES; lane++)
        ends->a[lane] = ends->a[0], ends->b[lane] = ends->b[0], indices[lane] = indices[0];
}

void rp_pack_zone(const RpBatch *batch, RpZone *zone) {
    open_groups(batch, zone);
    for (int i = zone->constraints.first; i < zone->constraints.end; i++) {
        const RpConstraint *constraint = &batch->constraints[i];
        unsigned place = (unsigned)(batch->places[i] = zone->groups[batch->places[i]]++), lane = place % RP_LANES;
        if (constraint->kind == RP_CONSTRAINT_JOINT) {
            RpJointBundle *bundle = &batch->joints[place / RP_LANES];
            fill_lane(&bundle->ends, bundle->joint, (int)lane, constraint, constraint->index);
        } else {
            RpContactBundle *bundle = &batch->contacts[place / RP_LANES];
            fill_lane(&bundle->ends, bundle->contact, (int)lane, constraint, constraint->index * RP_CONTACT_FLOATS);
        }
    }
    for (RpContactBundle *c = batch->contacts + zone->contacts.first; c < batch->contacts + zone->contacts.end; c++)
        fill_spare_lanes(&c->ends, c->contact, c->count);
    for (RpJointBundle *j = batch->joints + zone->joints.first; j < batch->joints + zone->joints.end; j++)
        fill_spare_lanes(&j->ends, j->joint, j->count);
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

void rp_lay_out(RpBatch *batch) {
    rp_arena_reset(batch->arena);
    divide(batch);
    batch->places = RP_TAKE(batch->arena, int32_t, batch->constraint_count);
    Layout layout = {batch, RP_TAKE_ZEROED(batch->arena, ColourSet, batch->slot_count),
                     RP_TAKE_ZEROED(batch->arena, ColourSet, batch->zone_count > 1 ? batch->body_count : 0)};
    for (RpZone *zone = batch->zones; zone <= rp_border(batch); zone++)
        zone->groups =
            RP_TAKE(batch->arena, int32_t, (zone->constraints.end - zone->constraints.first) * RP_CONSTRAINT_KINDS);
    rp_workers_run(batch->zone_count > 1 ? batch->workers : NULL, colour_zones, &layout, batch->zone_count + 1, 1);
    size_lists(batch);
}

/* Contacts come last, so that they have the last word. */
void rp_run_pass(const RpBatch *batch, const RpZone *zone, RpPass pass) {
    const RpKernels *kernels = batch->physics->kernels;
    if (zone->joints.first < zone->joints.end) kernels->joints(batch, pass, zone->joints.first, zone->joints.end);
    if (zone->contacts.first < zone->contacts.end)
        kernels->contacts(batch, pass, zone->contacts.first, zone->contacts.end);
}
