#include "physics/solve/batch.h"

/* Each body has a bit for each of so many colours. A link that finds them all taken goes after its bodies' last. */
enum { MASKED_COLOURS = 64 };

/* `island_of` has served its turn, and now holds each body's seat. */
static void seat_links(RpBatch *batch) {
    int32_t *seat_of = batch->plan->island_of;
    for (int i = 0; i < batch->body_count; i++) seat_of[batch->bodies[i]] = i;
    batch->seat_count = batch->body_count;
    for (RpLink *link = batch->links; link < batch->links + batch->link_count; link++) {
        batch->seat_count += link->a == RP_NONE || link->b == RP_NONE;
        link->a = link->a == RP_NONE ? RP_NONE : seat_of[link->a];
        link->b = link->b == RP_NONE ? RP_NONE : seat_of[link->b];
    }
    batch->seats = RP_TAKE(batch->arena, RpSeat, batch->seat_count);
    batch->weights = RP_TAKE(batch->arena, RpSeatWeight, batch->seat_count);
    batch->drives = RP_TAKE(batch->arena, RpSeatDrive, batch->seat_count);
    batch->island_of_seat = RP_TAKE(batch->arena, int32_t, batch->body_count);
    for (int i = 0, seat = 0; i < batch->island_count; i++)
        for (int j = 0; j < batch->islands[i].body_count; j++) batch->island_of_seat[seat++] = i;
}

/* Gives a seat to the end of a link that is not dynamic. */
static void seat_fixed_end(RpBatch *batch, RpLink *link, int *first_static) {
    const RpPhysics *physics = batch->physics;
    const RpJoint *joint = link->kind >= RP_LINK_HINGE ? &physics->joints.items[link->index] : NULL;
    int body = !joint               ? physics->active.pairs.items[link->index].body_a
               : link->a == RP_NONE ? joint->def.a.index
                                    : rp_joint_b(joint);
    bool moving = body != RP_NONE && physics->motions.items[body].awake;
    int seat = moving ? batch->moving_count++ : --*first_static, other = link->a == RP_NONE ? link->b : link->a;
    RpQuad velocity = {0};
    if (moving) {
        const RpBody *mover = &physics->bodies.items[body];
        velocity = (RpQuad){mover->velocity.x, mover->velocity.y, mover->spin, 0};
        batch->islands[batch->island_of_seat[other]].restless = true;
    }
    batch->seats[seat] = (RpSeat){.velocity = velocity};
    batch->weights[seat] = (RpSeatWeight){0};
    batch->drives[seat] = (RpSeatDrive){.start = velocity};
    *(link->a == RP_NONE ? &link->a : &link->b) = seat;
}

/* Gives each link the first colour that both its bodies have free, and leaves in `places` its group: colour and kind.
 */
static void colour_links(RpBatch *batch) {
    uint64_t *taken = RP_TAKE_ZEROED(batch->arena, uint64_t, batch->seat_count);
    int32_t *beyond = RP_TAKE_ZEROED(batch->arena, int32_t, batch->seat_count);
    int first_static = batch->seat_count, last = -1;
    batch->moving_count = batch->body_count;
    for (int i = 0; i < batch->link_count; i++) {
        RpLink *link = &batch->links[i];
        if (link->a == RP_NONE || link->b == RP_NONE) seat_fixed_end(batch, link, &first_static);
        uint64_t vacant = ~(taken[link->a] | taken[link->b]);
        int colour;
        if (vacant) {
            colour = __builtin_ctzll(vacant);
            taken[link->a] |= vacant & -vacant;
            taken[link->b] |= vacant & -vacant;
        } else {
            colour = MASKED_COLOURS + rp_max_int(beyond[link->a], beyond[link->b]);
            beyond[link->a] = beyond[link->b] = colour - MASKED_COLOURS + 1;
        }
        batch->places[i] = colour * RP_LINK_KINDS + link->kind;
        last = rp_max_int(last, colour);
    }
    batch->colour_count = last + 1;
}

static int bundles_for(int links) { return (links + RP_LANES - 1) / RP_LANES; }

/* Sizes the lists, and returns the first place of each group. */
static int32_t *size_groups(RpBatch *batch, const int32_t *counts) {
    int32_t *next = RP_TAKE(batch->arena, int32_t, batch->colour_count * RP_LINK_KINDS);
    RpColour *all = &batch->all;
    batch->colours = RP_TAKE(batch->arena, RpColour, batch->colour_count);
    for (int group = 0; group < batch->colour_count * RP_LINK_KINDS; group++) {
        int kind = group % RP_LINK_KINDS;
        int32_t *end = kind == RP_LINK_ROWS ? &all->row_joints : kind == RP_LINK_HINGE ? &all->hinges : &all->contacts;
        next[group] = kind == RP_LINK_ROWS ? *end : *end * RP_LANES;
        *end += kind == RP_LINK_ROWS ? counts[group] : bundles_for(counts[group]);
        batch->colours[group / RP_LINK_KINDS] = *all;
    }
    batch->contacts = RP_TAKE(batch->arena, RpContactBundle, all->contacts);
    batch->hinges = RP_TAKE(batch->arena, RpHingeBundle, all->hinges);
    batch->row_joints = RP_TAKE(batch->arena, RpRowJoint, all->row_joints);
    return next;
}

static inline void fill_lane(RpEnds *ends, int32_t *indices, int lane, const RpLink *link, int index) {
    ends->a[lane] = link->a * RP_SEAT_FLOATS;
    ends->b[lane] = link->b * RP_SEAT_FLOATS;
    indices[lane] = index;
}

static void fill_spare_lanes(RpEnds *ends, int32_t *indices, int count) {
    for (int lane = count; lane < RP_LANES; lane++)
        ends->a[lane] = ends->a[0], ends->b[lane] = ends->b[0], indices[lane] = indices[0];
}

static void close_group(RpBatch *batch, int kind, int count, int end) {
    for (int i = (end - count) / RP_LANES; count > 0; i++, count -= RP_LANES) {
        if (kind == RP_LINK_HINGE) {
            RpHingeBundle *bundle = &batch->hinges[i];
            bundle->count = rp_min_int(count, RP_LANES);
            fill_spare_lanes(&bundle->ends, bundle->joint, bundle->count);
        } else {
            RpContactBundle *bundle = &batch->contacts[i];
            bundle->count = rp_min_int(count, RP_LANES);
            bundle->point_count = kind == RP_LINK_ONE_POINT ? 1 : 2;
            fill_spare_lanes(&bundle->ends, bundle->contact, bundle->count);
        }
    }
}

static void pack_links(RpBatch *batch) {
    int groups = batch->colour_count * RP_LINK_KINDS;
    int32_t *counts = RP_TAKE_ZEROED(batch->arena, int32_t, groups);
    for (int i = 0; i < batch->link_count; i++) counts[batch->places[i]]++;
    int32_t *next = size_groups(batch, counts);
    for (int i = 0; i < batch->link_count; i++) {
        const RpLink *link = &batch->links[i];
        unsigned place = (unsigned)(batch->places[i] = next[batch->places[i]]++), lane = place % RP_LANES;
        if (link->kind <= RP_LINK_TWO_POINTS) {
            RpContactBundle *bundle = &batch->contacts[place / RP_LANES];
            fill_lane(&bundle->ends, bundle->contact, (int)lane, link, link->index * RP_CONTACT_FLOATS);
        } else if (link->kind == RP_LINK_HINGE) {
            RpHingeBundle *bundle = &batch->hinges[place / RP_LANES];
            fill_lane(&bundle->ends, bundle->joint, (int)lane, link, link->index);
        } else {
            batch->row_joints[place] =
                (RpRowJoint){.joint = &batch->physics->joints.items[link->index], .a = link->a, .b = link->b};
        }
    }
    for (int group = 0; group < groups; group++)
        if (group % RP_LINK_KINDS != RP_LINK_ROWS)
            close_group(batch, group % RP_LINK_KINDS, counts[group], next[group]);
}

RpBatch rp_batch_of(RpPhysics *physics, const RpPlan *plan, int index, int worker) {
    RpIslandRun run = plan->batches[index];
    RpIsland *first = &plan->islands[run.first], *last = &plan->islands[run.end - 1];
    return (RpBatch){.physics = physics,
                     .plan = plan,
                     .arena = &physics->desks[worker].arena,
                     .islands = first,
                     .bodies = plan->bodies + first->first_body,
                     .links = plan->links + first->first_link,
                     .island_count = run.end - run.first,
                     .body_count = last->first_body + last->body_count - first->first_body,
                     .link_count = last->first_link + last->link_count - first->first_link,
                     .substeps = first->substeps,
                     .own_weight = 3 * rp_length(physics->settings.gravity) * RP_STEP / (float)first->substeps,
                     .h = RP_STEP / (float)first->substeps};
}

void rp_lay_out(RpBatch *batch) {
    rp_arena_reset(batch->arena);
    batch->places = RP_TAKE(batch->arena, int32_t, batch->link_count);
    seat_links(batch);
    colour_links(batch);
    pack_links(batch);
}
