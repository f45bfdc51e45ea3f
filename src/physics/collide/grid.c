#include "physics/collide/grid.h"

enum { BUCKETS_PER_ENTRY = 4 };

static int32_t *bucket_of(RpGrid *grid, const RpGridEntry *entry) {
    return &grid->buckets.items[(rp_grid_row(entry->y, entry->level) + (uint32_t)entry->x) & (grid->buckets.count - 1)];
}

static void enter_bucket(RpGrid *grid, int index) {
    int32_t *bucket = bucket_of(grid, &grid->entries.items[index]);
    grid->entries.items[index].next = *bucket;
    grid->links.items[index].before = RP_NONE;
    if (*bucket != RP_NONE) grid->links.items[*bucket].before = index;
    *bucket = index;
}

static void leave_bucket(RpGrid *grid, int index) {
    const RpGridEntry *entry = &grid->entries.items[index];
    int before = grid->links.items[index].before;
    *(before == RP_NONE ? bucket_of(grid, entry) : &grid->entries.items[before].next) = entry->next;
    if (entry->next != RP_NONE) grid->links.items[entry->next].before = before;
}

static void enter_level(RpGrid *grid, int index, int level) {
    RpGridLevels *levels = &grid->levels;
    int after = levels->count[level]++ ? levels->first[level] : RP_NONE;
    grid->links.items[index].level_before = RP_NONE;
    grid->links.items[index].level_after = after;
    if (after != RP_NONE) grid->links.items[after].level_before = index;
    levels->first[level] = index;
    levels->used |= (uint64_t)1 << level;
}

static void leave_level(RpGrid *grid, int index, int level) {
    RpGridLinks *links = grid->links.items;
    int before = links[index].level_before, after = links[index].level_after;
    *(before == RP_NONE ? &grid->levels.first[level] : &links[before].level_after) = after;
    if (after != RP_NONE) links[after].level_before = before;
    if (--grid->levels.count[level] == 0) grid->levels.used &= ~((uint64_t)1 << level);
}

void rp_grid_reserve(RpGrid *grid, int index) {
    if (index < grid->entries.count) return;
    rp_array_push(&grid->entries, (RpGridEntry){RP_NOWHERE, .level = RP_NONE});
    rp_array_push(&grid->links, (RpGridLinks){0});
    if (grid->buckets.count >= BUCKETS_PER_ENTRY * grid->entries.count) return;
    int count = grid->buckets.count ? 2 * grid->buckets.count : 64;
    rp_array_resize(&grid->buckets, count);
    for (int i = 0; i < count; i++) grid->buckets.items[i] = RP_NONE;
    for (int i = 0; i < grid->entries.count; i++)
        if (grid->entries.items[i].level != RP_NONE) enter_bucket(grid, i);
}

static int size_for(RpBounds bounds, float least_cell) {
    float cells = 64.01f * rp_max(least_cell, rp_max(bounds.right - bounds.left, bounds.top - bounds.bottom));
    if (!(cells < 0x1p30f)) return RP_GRID_SIZES - 1;
    return cells < 1 ? 0 : 32 - __builtin_clz((unsigned)cells);
}

void rp_grid_put(RpGrid *grid, int index, RpBounds bounds, float least_cell, bool is_static) {
    RpGridEntry *entry = &grid->entries.items[index];
    int level = size_for(bounds, least_cell) + (is_static ? RP_GRID_SIZES : 0);
    RpQuadMask cells = rp_grid_coarsened(rp_grid_cells(bounds), level);
    int32_t x = cells[0], y = cells[1];
    if (level == entry->level && x == entry->x && y == entry->y) {
        entry->bounds = bounds;
        return;
    }
    if (entry->level != RP_NONE) leave_bucket(grid, index);
    if (level != entry->level) {
        if (entry->level != RP_NONE) leave_level(grid, index, entry->level);
        enter_level(grid, index, level);
    }
    *entry = (RpGridEntry){bounds, RP_NONE, x, y, level};
    enter_bucket(grid, index);
}

void rp_grid_remove(RpGrid *grid, int index) {
    RpGridEntry *entry = &grid->entries.items[index];
    if (entry->level == RP_NONE) return;
    leave_bucket(grid, index);
    leave_level(grid, index, entry->level);
    *entry = (RpGridEntry){RP_NOWHERE, .level = RP_NONE};
}
