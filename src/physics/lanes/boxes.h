/* The broad phase's search of the packed grid. */
#pragma once

#include "physics/collide/packed_grid.h"
#include "physics/lanes/pairs.h"

enum { PROXY_FLOATS = sizeof(RpProxy) / sizeof(float) };

RP_INLINE void store_sides(float *const sides[4], int at, RpWideQuad box) {
    rp_wide_store(sides[0] + at, box.x), rp_wide_store(sides[1] + at, box.y);
    rp_wide_store(sides[2] + at, box.z), rp_wide_store(sides[3] + at, box.w);
}

static inline void pack_boxes(const RpPhysics *physics, RpPackedGrid *packed, int count) {
    const RpGridEntry *entries = physics->grid.entries.items;
    for (int at = 0; at < count; at += RP_LANES) {
        RpMask indices = (RpMask)rp_wide_load(packed->indices + at);
        Indices of_entries = {indices * ENTRY_FLOATS}, of_proxies = {indices * PROXY_FLOATS};
        RpWideQuad paired = rp_gather(physics->proxies.items, of_proxies.at);
        RpWide flags = rp_gather(&physics->proxies.items->body, of_proxies.at).w;
        RpMask moved = FLAG_OF(flags, RpProxy, moved);
        /* A plane's box does not tell what it is paired with. */
        paired.w = rp_select(FLAG_OF(flags, RpProxy, plane), rp_wide(NAN), paired.w);
        store_sides(packed->bounds, at, rp_gather(entries, of_entries.at));
        store_sides(packed->paired, at, paired);
        rp_wide_store(packed->rows + at, rp_gather(&entries->next, of_entries.at).z);
        rp_wide_store(packed->ranks + at, (RpWide)(indices | (~moved & INT32_MAX)));
    }
}

typedef struct Seeker {
    RpWideQuad bounds, paired;
    int index;
    RpInts *found;
} Seeker;

RP_INLINE RpWideQuad spread_box(RpBounds box) {
    return (RpWideQuad){rp_wide(box.left), rp_wide(box.bottom), rp_wide(box.right), rp_wide(box.top)};
}

RP_INLINE RpMask boxes_meet(float *const sides[4], int at, const RpWideQuad *box) {
    return rp_at_most(rp_wide_load(sides[0] + at), box->z) & rp_at_most(rp_wide_load(sides[1] + at), box->w) &
           rp_at_most(box->x, rp_wide_load(sides[2] + at)) & rp_at_most(box->y, rp_wide_load(sides[3] + at));
}

/* Rows share buckets, so only the entries of `row` count, unless that is RP_NONE. */
RP_INLINE void seek_in(const RpPackedGrid *packed, const Seeker *seeker, int at, int end, int32_t row) {
    do {
        RpMask wanted =
            boxes_meet(packed->bounds, at, &seeker->bounds) & ~boxes_meet(packed->paired, at, &seeker->paired);
        wanted &= seeker->index - (RpMask)rp_wide_load(packed->ranks + at);
        wanted &= (RpMask){0, 1, 2, 3, 4, 5, 6, 7} + (at - end);
        if (row != RP_NONE) wanted &= is_equal((RpMask)rp_wide_load(packed->rows + at), row);
        for (unsigned lanes = rp_mask_bits(wanted); lanes; lanes &= lanes - 1)
            rp_array_push(seeker->found, packed->indices[at + __builtin_ctz(lanes)]);
    } while ((at += RP_LANES) < end);
}

static inline void find_new_boxes(const RpPhysics *physics, const RpPackedGrid *packed, int index, RpInts *found) {
    RpBounds bounds = physics->grid.entries.items[index].bounds;
    const Seeker seeker = {spread_box(bounds), spread_box(physics->proxies.items[index].paired), index, found};
    RpQuadMask finest = rp_grid_cells(bounds);
    for (uint64_t levels = physics->grid.levels.used; levels; levels &= levels - 1) {
        int level = __builtin_ctzll(levels), size = packed->first_buckets[level + 1] - packed->first_buckets[level];
        const int32_t *starts = packed->starts + packed->first_buckets[level];
        RpQuadMask span = rp_grid_span(finest, level);
        int64_t columns = (int64_t)span[2] - span[0] + 1, rows = (int64_t)span[3] - span[1] + 1;
        if (rp_grid_is_unbounded(level) || rows * (columns + 2 * RP_LANES) >= size) {
            seek_in(packed, &seeker, starts[0], starts[size], RP_NONE);
            continue;
        }
        for (int32_t y = span[1]; y <= span[3]; y++) {
            int first = (int)((rp_grid_row(y, level) + (uint32_t)span[0]) & (uint32_t)(size - 1));
            int end = first + (int)columns;
            seek_in(packed, &seeker, starts[first], starts[rp_min_int(end, size)], y);
            if (end > size) seek_in(packed, &seeker, starts[0], starts[end - size], y);
        }
    }
}
