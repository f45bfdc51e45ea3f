#include "physics/lanes/kernels.h"
#include "physics/solve/joints.h"
#include "physics/solve/zones.h"

/* Each body has a bit for each of so many colours. A link that finds them all taken goes after its bodies' last. */
enum { MASKED_COLOURS = 32 };

typedef struct Palette {
    uint32_t taken;
    int32_t beyond;
} Palette;

typedef struct Layout {
    RpBatch *batch;
    Palette *inner, *border; /* by seat */
} Layout;

static inline int take_colour(Palette *a, Palette *b) {
    uint32_t vacant = ~(a->taken | b->taken);
    a->taken |= vacant & -vacant;
    b->taken |= vacant & -vacant;
    if (vacant) return __builtin_ctz(vacant);
    a->beyond = b->beyond = rp_max_int(a->beyond, b->beyond) + 1;
    return MASKED_COLOURS - 1 + a->beyond;
}

/* Leaves in `places` each link's group: the first colour that both its bodies have free, and its kind. */
static void colour_zones(void *context, int first, int end, int worker) {
    (void)worker;
    const Layout *layout = context;
    const RpBatch *batch = layout->batch;
    for (RpZone *zone = batch->zones + first; zone < batch->zones + end; zone++) {
        Palette *palettes = zone == rp_border(batch) ? layout->border : layout->inner;
        int group_count = 0;
        for (int i = zone->links.first; i < zone->links.end; i++) {
            const RpLink *link = &batch->links[i];
            int group = batch->places[i] =
                take_colour(&palettes[link->a], &palettes[link->b]) * RP_LINK_KINDS + link->kind;
            while (group_count <= group) zone->groups[group_count++] = 0;
            zone->groups[group]++;
        }
        zone->group_count = group_count;
    }
}

static RpRange *list_for(RpZone *zone, int kind) {
    return kind == RP_LINK_ROWS ? &zone->row_joints : kind == RP_LINK_HINGE ? &zone->hinges : &zone->contacts;
}

static int items_for(int kind, int links) { return kind == RP_LINK_ROWS ? links : (links + RP_LANES - 1) / RP_LANES; }

static void size_lists(RpBatch *batch) {
    int contacts = 0, hinges = 0, row_joints = 0;
    for (RpZone *zone = batch->zones; zone <= rp_border(batch); zone++) {
        zone->contacts = (RpRange){contacts, contacts};
        zone->hinges = (RpRange){hinges, hinges};
        zone->row_joints = (RpRange){row_joints, row_joints};
        for (int i = 0; i < zone->group_count; i++)
            list_for(zone, i % RP_LINK_KINDS)->end += items_for(i % RP_LINK_KINDS, zone->groups[i]);
        contacts = zone->contacts.end, hinges = zone->hinges.end, row_joints = zone->row_joints.end;
    }
    batch->contacts = RP_TAKE(batch->arena, RpContactBundle, contacts);
    batch->hinges = RP_TAKE(batch->arena, RpHingeBundle, hinges);
    batch->row_joints = RP_TAKE(batch->arena, RpRowJoint, row_joints);
}

/* Turns each group's count into its first place, and tells its bundles how full they will be. */
static void open_groups(const RpBatch *batch, RpZone *zone) {
    RpZone left = *zone;
    for (int group = 0; group < zone->group_count; group++) {
        int kind = group % RP_LINK_KINDS, count = zone->groups[group], item = list_for(&left, kind)->first;
        list_for(&left, kind)->first += items_for(kind, count);
        zone->groups[group] = kind == RP_LINK_ROWS ? item : item * RP_LANES;
        for (; count > 0 && kind != RP_LINK_ROWS; item++, count -= RP_LANES) {
            *(kind == RP_LINK_HINGE ? &batch->hinges[item].count : &batch->contacts[item].count) =
                rp_min_int(count, RP_LANES);
            if (kind != RP_LINK_HINGE) batch->contacts[item].point_count = kind == RP_LINK_ONE_POINT ? 1 : 2;
        }
    }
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

void rp_pack_zone(const RpBatch *batch, RpZone *zone) {
    open_groups(batch, zone);
    for (int i = zone->links.first; i < zone->links.end; i++) {
        const RpLink *link = &batch->links[i];
        unsigned place = (unsigned)(batch->places[i] = zone->groups[batch->places[i]]++), lane = place % RP_LANES;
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
    for (RpContactBundle *c = batch->contacts + zone->contacts.first; c < batch->contacts + zone->contacts.end; c++)
        fill_spare_lanes(&c->ends, c->contact, c->count);
    for (RpHingeBundle *j = batch->hinges + zone->hinges.first; j < batch->hinges + zone->hinges.end; j++)
        fill_spare_lanes(&j->ends, j->joint, j->count);
}

RpBatch rp_batch_of(RpPhysics *physics, const RpPlan *plan, int index, int worker) {
    RpRange run = plan->batches[index];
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
    rp_divide(batch);
    batch->places = RP_TAKE(batch->arena, int32_t, batch->link_count);
    Layout layout = {batch, RP_TAKE_ZEROED(batch->arena, Palette, batch->seat_count),
                     RP_TAKE_ZEROED(batch->arena, Palette, batch->zone_count > 1 ? batch->body_count : 0)};
    for (RpZone *zone = batch->zones; zone <= rp_border(batch); zone++)
        zone->groups = RP_TAKE(batch->arena, int32_t, (zone->links.end - zone->links.first) * RP_LINK_KINDS);
    rp_workers_run(batch->zone_count > 1 ? batch->workers : NULL, colour_zones, &layout, batch->zone_count + 1, 1);
    size_lists(batch);
}

/* Contacts come last, so that they have the last word. */
void rp_run_pass(const RpBatch *batch, const RpZone *zone, RpPass pass) {
    const RpKernels *kernels = batch->physics->kernels;
    for (int i = zone->row_joints.first; i < zone->row_joints.end; i++)
        rp_solve_row_joint(batch, pass, &batch->row_joints[i]);
    if (zone->hinges.first < zone->hinges.end) kernels->hinges(batch, pass, zone->hinges.first, zone->hinges.end);
    if (zone->contacts.first < zone->contacts.end)
        kernels->contacts(batch, pass, zone->contacts.first, zone->contacts.end);
}
