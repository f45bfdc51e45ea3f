/* Uniform grids, one for each size of cell, hashed into one table. A box is filed once: in the finest grid whose cells
 * are as large as it, under its lower left corner. Static shapes have grids of their own. */
#pragma once

#include "base/array.h"
#include "base/wide.h"
#include "physics/types.h"

enum {
    RP_GRID_SIZES = 32, /* the last is for what no cell can hold */
    RP_GRID_LEVELS = 2 * RP_GRID_SIZES,
};

/* Sets of levels to search. */
#define RP_GRID_MOVABLE 0x00000000ffffffffu
#define RP_GRID_STATIC 0xffffffff00000000u
#define RP_GRID_ALL 0xffffffffffffffffu

RP_STATE_BEGIN
typedef struct RpBounds {
    float left, bottom, right, top;
} RpBounds;

typedef struct RpGridEntry {
    RpBounds bounds;
    int32_t next;  /* in its bucket */
    int32_t x, y;  /* its cell */
    int32_t level; /* RP_NONE if it is not filed */
} RpGridEntry;

typedef struct RpGridLinks {
    int32_t before;                    /* in its bucket */
    int32_t level_before, level_after; /* a list of all in its level, for a search that spans more cells than that */
} RpGridLinks;

typedef struct RpGridLevels {
    uint64_t used;
    int32_t first[RP_GRID_LEVELS], count[RP_GRID_LEVELS];
} RpGridLevels;
RP_STATE_END

typedef struct RpGrid {
    RP_ARRAY(RpGridEntry) entries;
    RP_ARRAY(RpGridLinks) links;
    RpInts buckets; /* a power of two of them */
    RpGridLevels levels;
} RpGrid;

#define RP_NOWHERE ((RpBounds){INFINITY, INFINITY, -INFINITY, -INFINITY})
#define RP_EVERYWHERE ((RpBounds){-INFINITY, -INFINITY, INFINITY, INFINITY})

/* Makes room for an entry, which is not yet filed. */
void rp_grid_reserve(RpGrid *grid, int index);
/* Files an entry, or moves it, in cells no smaller than `least_cell`. */
void rp_grid_put(RpGrid *grid, int index, RpBounds bounds, float least_cell, bool is_static);
void rp_grid_remove(RpGrid *grid, int index);

static inline bool rp_bounds_meet(RpBounds a, RpBounds b) {
    RpQuad one = rp_quad_load(&a), other = rp_quad_load(&b);
    return rp_quad_bits(__builtin_shufflevector(one, other, 0, 1, 4, 5) <=
                        __builtin_shufflevector(other, one, 2, 3, 6, 7)) == 15;
}

static inline RpBounds rp_bounds_union(RpBounds a, RpBounds b) {
    return (RpBounds){rp_min(a.left, b.left), rp_min(a.bottom, b.bottom), rp_max(a.right, b.right),
                      rp_max(a.top, b.top)};
}

/* The smallest of floats that holds it, or nearly. */
static inline RpBounds rp_bounds_around(RpBox box) {
    const double ulp = 0x1p-23;
    return (RpBounds){(float)(box.low.x - fabs(box.low.x) * ulp), (float)(box.low.y - fabs(box.low.y) * ulp),
                      (float)(box.high.x + fabs(box.high.x) * ulp), (float)(box.high.y + fabs(box.high.y) * ulp)};
}

/* Cells run from 1/64 m, doubling. */
static inline double rp_grid_cell_size(int level) { return (double)(1u << level % RP_GRID_SIZES) / 64; }

/* The finest cells that a box's four sides lie in, counted from far off so that none is negative. */
static inline RpQuadMask rp_grid_cells(RpBounds bounds) {
    const float most = 0x1p30f - 256;
    RpQuad cells = rp_quad_min(rp_quad_max(rp_quad_load(&bounds) * 64, (RpQuad){0} - most), (RpQuad){0} + most);
    RpQuadMask whole = __builtin_convertvector(cells, RpQuadMask);
    return whole + (cells < __builtin_convertvector(whole, RpQuad)) + (1 << 30);
}

static inline RpQuadMask rp_grid_coarsened(RpQuadMask finest, int level) { return finest >> level % RP_GRID_SIZES; }

/* The first and last cells of a level in which a box may be filed that meets one with these `finest` cells. */
static inline RpQuadMask rp_grid_span(RpQuadMask finest, int level) {
    RpQuadMask cells = rp_grid_coarsened(finest, level);
    return cells + ((cells > 0) & (RpQuadMask){-1, -1, 0, 0});
}

static inline bool rp_grid_is_unbounded(int level) { return level % RP_GRID_SIZES == RP_GRID_SIZES - 1; }

static inline uint32_t rp_grid_row(int32_t y, int level) {
    return ((uint32_t)y + (uint32_t)level * 7919u) * 0x9e3779b1u >> 7;
}

/* Returns false to skip the rest of that level. */
typedef bool RpGridVisitor(void *context, int index);

static inline __attribute__((always_inline)) bool rp_grid_visit_cell(const RpGrid *grid, RpBounds bounds, int level,
                                                                     int32_t x, int32_t y, RpGridVisitor *visit,
                                                                     void *context) {
    const RpGridEntry *entries = grid->entries.items;
    uint32_t bucket = (rp_grid_row(y, level) + (uint32_t)x) & ((uint32_t)grid->buckets.count - 1);
    for (int i = grid->buckets.items[bucket]; i != RP_NONE; i = entries[i].next) {
        const RpGridEntry *entry = &entries[i];
        bool here = (entry->x == x) & (entry->y == y) & (entry->level == level);
        if ((here & rp_bounds_meet(entry->bounds, bounds)) && !visit(context, i)) return false;
    }
    return true;
}

enum { RP_GRID_CHAINS = 36 };

/* For a few cells. Their chains are walked side by side, without a branch that depends on what is in them. */
static inline __attribute__((always_inline)) void rp_grid_visit_few(const RpGrid *grid, RpBounds bounds, int level,
                                                                    RpQuadMask span, RpGridVisitor *visit,
                                                                    void *context) {
    struct {
        int32_t index, x, y;
    } chains[RP_GRID_CHAINS];
    int count = 0;
    for (int32_t y = span[1]; y <= span[3]; y++) {
        uint32_t row = rp_grid_row(y, level), mask = (uint32_t)grid->buckets.count - 1;
        for (int32_t x = span[0]; x <= span[2]; x++) {
            chains[count].index = grid->buckets.items[(row + (uint32_t)x) & mask], chains[count].x = x,
            chains[count].y = y;
            count += chains[count].index != RP_NONE;
        }
    }
    while (count) {
        int32_t met[RP_GRID_CHAINS];
        int kept = 0, met_count = 0;
        for (int i = 0; i < count; i++) {
            int32_t x = chains[i].x, y = chains[i].y;
            const RpGridEntry *entry = &grid->entries.items[met[met_count] = chains[i].index];
            met_count +=
                (entry->x == x) & (entry->y == y) & (entry->level == level) & rp_bounds_meet(entry->bounds, bounds);
            chains[kept].index = entry->next, chains[kept].x = x, chains[kept].y = y;
            kept += entry->next != RP_NONE;
        }
        for (int i = 0; i < met_count; i++)
            /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): it is filled as far as its count */
            if (!visit(context, met[i])) return;
        count = kept;
    }
}

static inline __attribute__((always_inline)) void rp_grid_visit_level(const RpGrid *grid, RpBounds bounds, int level,
                                                                      RpGridVisitor *visit, void *context) {
    const RpGridEntry *entries = grid->entries.items;
    RpQuadMask span = rp_grid_span(rp_grid_cells(bounds), level);
    int64_t cells = ((int64_t)span[2] - span[0] + 1) * ((int64_t)span[3] - span[1] + 1);
    if (rp_grid_is_unbounded(level) || cells >= grid->levels.count[level]) {
        for (int i = grid->levels.first[level]; i != RP_NONE; i = grid->links.items[i].level_after)
            if (rp_bounds_meet(entries[i].bounds, bounds) && !visit(context, i)) return;
        return;
    }
    if (cells <= RP_GRID_CHAINS) {
        rp_grid_visit_few(grid, bounds, level, span, visit, context);
        return;
    }
    for (int32_t y = span[1]; y <= span[3]; y++)
        for (int32_t x = span[0]; x <= span[2]; x++)
            if (!rp_grid_visit_cell(grid, bounds, level, x, y, visit, context)) return;
}

/* Only those filed where `bounds` itself would be in that level: the likeliest to lie right on it. */
static inline __attribute__((always_inline)) void rp_grid_visit_home(const RpGrid *grid, RpBounds bounds, int level,
                                                                     RpGridVisitor *visit, void *context) {
    RpQuadMask cells = rp_grid_coarsened(rp_grid_cells(bounds), level);
    rp_grid_visit_cell(grid, bounds, level, cells[0], cells[1], visit, context);
}

/* Visits, once each, the entries of the given levels that meet `bounds`. */
static inline __attribute__((always_inline)) void rp_grid_visit(const RpGrid *grid, RpBounds bounds, uint64_t levels,
                                                                RpGridVisitor *visit, void *context) {
    for (levels &= grid->levels.used; levels; levels &= levels - 1)
        rp_grid_visit_level(grid, bounds, __builtin_ctzll(levels), visit, context);
}
