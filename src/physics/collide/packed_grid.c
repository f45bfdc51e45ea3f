#include "physics/collide/packed_grid.h"

#include "base/sort.h"
#include "physics/lanes/kernels.h"

RpPackedGrid *rp_pack_grid(RpPhysics *physics) {
    const RpGrid *grid = &physics->grid;
    RpArena *arena = &physics->arena;
    RpPackedGrid *packed = RP_TAKE_ZEROED(arena, RpPackedGrid, 1);
    int32_t *firsts = packed->first_buckets;
    for (int level = 0; level < RP_GRID_LEVELS; level++) {
        int filed = grid->levels.count[level];
        firsts[level + 1] = firsts[level] + (filed ? 1 << (32 - __builtin_clz((unsigned)filed)) : 0);
    }
    int count = grid->entries.count, room = count + 2 * RP_LANES, unfiled = firsts[RP_GRID_LEVELS];
    int32_t *keys = RP_TAKE(arena, int32_t, count);
    for (int i = 0; i < count; i++) {
        const RpGridEntry *entry = &grid->entries.items[i];
        keys[i] = unfiled;
        if (entry->level == RP_NONE) continue;
        uint32_t mask = (uint32_t)(firsts[entry->level + 1] - firsts[entry->level] - 1);
        keys[i] = firsts[entry->level] + (int32_t)((rp_grid_row(entry->y, entry->level) + (uint32_t)entry->x) & mask);
    }
    packed->starts = RP_TAKE(arena, int32_t, unfiled + 2);
    packed->indices = RP_TAKE(arena, int32_t, room);
    rp_sort_by_key(keys, count, unfiled + 1, packed->starts, packed->indices);
    for (int i = count; i < room; i++) packed->indices[i] = 0;
    packed->rows = RP_TAKE(arena, int32_t, room), packed->ranks = RP_TAKE(arena, int32_t, room);
    for (int side = 0; side < 4; side++)
        packed->bounds[side] = RP_TAKE(arena, float, room), packed->paired[side] = RP_TAKE(arena, float, room);
    physics->kernels->pack_boxes(physics, packed, count + RP_LANES);
    return packed;
}
