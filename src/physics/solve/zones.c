#include "physics/solve/zones.h"

#include "base/sort.h"
#include "physics/spread.h"

/* Ranks `count` bodies along one axis, and adds to each one's zone which of `parts` equal shares it falls in. */
static void cut(RpBatch *batch, RpSpread spread, bool by_y, const int32_t *members, int count, int parts,
                int32_t *zones) {
    int32_t *bins = RP_TAKE(batch->arena, int32_t, count), shares[RP_SPREAD_BINS] = {0};
    for (int i = 0; i < count; i++) bins[i] = batch->bodies[members ? members[i] : i];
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

/* Cuts the island into strips across its length, and those into pieces that are about square. Returns each seat's zone.
 */
static const int32_t *sort_bodies(RpBatch *batch, int32_t *first_seats) {
    int count = batch->body_count;
    RpSpread spread = rp_spread_of(batch->physics, batch->bodies, count);
    bool tall = rp_is_tall(spread);
    float stoutness = tall ? spread.half.x / spread.half.y : spread.half.y / spread.half.x;
    int pieces = rp_max_int(1, (int)sqrtf((float)batch->zone_count * rp_min(stoutness, 1)));
    int strips = (batch->zone_count / pieces + 1) & ~1;
    batch->zone_count = strips * pieces;
    int32_t *zones = RP_TAKE_ZEROED(batch->arena, int32_t, count), *order = RP_TAKE(batch->arena, int32_t, count);
    cut(batch, spread, tall, NULL, count, strips, zones);
    rp_sort_by_key(zones, count, strips, first_seats, order);
    if (pieces > 1) {
        for (int i = 0; i < strips; i++)
            cut(batch, spread, !tall, order + first_seats[i], first_seats[i + 1] - first_seats[i], pieces, zones);
        rp_sort_by_key(zones, count, batch->zone_count, first_seats, order);
    }
    for (int seat = 0; seat < count; seat++) order[seat] = batch->bodies[order[seat]];
    batch->bodies = order;
    for (int zone = 0; zone < batch->zone_count; zone++)
        for (int seat = first_seats[zone]; seat < first_seats[zone + 1]; seat++) zones[seat] = zone;
    return zones;
}

static inline bool has_fixed_end(const RpLink *link) { return (link->a | link->b) < 0; }

/* `island_of` has served its turn, and now holds each body's seat. */
static void seat_links(RpBatch *batch) {
    int32_t *seat_of = batch->plan->island_of;
    for (int i = 0; i < batch->body_count; i++) seat_of[batch->bodies[i]] = i;
    batch->seat_count = batch->body_count;
    for (RpLink *link = batch->links; link < batch->links + batch->link_count; link++) {
        batch->seat_count += has_fixed_end(link);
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

static void sort_links(RpBatch *batch, const int32_t *zone_of_seat, int32_t *first_links) {
    int32_t *zones = RP_TAKE(batch->arena, int32_t, batch->link_count),
            *order = RP_TAKE(batch->arena, int32_t, batch->link_count);
    for (int i = 0; i < batch->link_count; i++) {
        const RpLink *link = &batch->links[i];
        int a = zone_of_seat[link->a == RP_NONE ? link->b : link->a],
            b = zone_of_seat[link->b == RP_NONE ? link->a : link->b];
        zones[i] = a == b ? a : batch->zone_count;
    }
    rp_sort_by_key(zones, batch->link_count, batch->zone_count + 1, first_links, order);
    RpLink *sorted = RP_TAKE(batch->arena, RpLink, batch->link_count);
    for (int i = 0; i < batch->link_count; i++) sorted[i] = batch->links[order[i]];
    batch->links = sorted;
}

static void seat_fixed_end(RpBatch *batch, RpLink *link, int seat) {
    const RpPhysics *physics = batch->physics;
    const RpJoint *joint = link->kind >= RP_LINK_HINGE ? &physics->joints.items[link->index] : NULL;
    int body = !joint               ? physics->active.pairs.items[link->index].body_a
               : link->a == RP_NONE ? joint->def.a.index
                                    : rp_joint_b(joint);
    RpQuad velocity = {0};
    if (body != RP_NONE && physics->motions.items[body].awake) {
        const RpBody *mover = &physics->bodies.items[body];
        velocity = (RpQuad){mover->velocity.x, mover->velocity.y, mover->spin, 0};
        batch->islands[batch->island_of_seat[link->a == RP_NONE ? link->b : link->a]].restless = true;
    }
    batch->seats[seat] = (RpSeat){.velocity = velocity};
    batch->weights[seat] = (RpSeatWeight){0};
    batch->drives[seat] = (RpSeatDrive){.start = velocity};
    *(link->a == RP_NONE ? &link->a : &link->b) = seat;
}

void rp_divide(RpBatch *batch) {
    /* A field ties every body to every other between the drift and the relaxing. */
    batch->zone_count = batch->islands->in_field ? 1 : (batch->link_count - 1) / RP_ZONE_LINKS + 1;
    int32_t *first_seats = RP_TAKE(batch->arena, int32_t, 2 * batch->zone_count + 4);
    int32_t *first_links = RP_TAKE(batch->arena, int32_t, 2 * batch->zone_count + 4);
    if (batch->zone_count > 1) {
        const int32_t *zone_of_seat = sort_bodies(batch, first_seats);
        seat_links(batch);
        sort_links(batch, zone_of_seat, first_links);
    } else {
        seat_links(batch);
        first_seats[0] = first_links[0] = 0;
        first_seats[1] = batch->body_count;
        first_links[1] = first_links[2] = batch->link_count;
    }
    first_seats[batch->zone_count + 1] = batch->body_count;
    batch->zones = RP_TAKE(batch->arena, RpZone, batch->zone_count + 1);
    for (int i = 0, seat = batch->body_count; i <= batch->zone_count; i++) {
        RpZone *zone = &batch->zones[i];
        *zone = (RpZone){.seats = {{first_seats[i], first_seats[i + 1]}, {seat, seat}},
                         .links = {first_links[i], first_links[i + 1]}};
        for (int j = zone->links.first; j < zone->links.end; j++)
            if (has_fixed_end(&batch->links[j])) seat_fixed_end(batch, &batch->links[j], seat++);
        zone->seats[1].end = seat;
    }
}
