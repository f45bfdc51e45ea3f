#include "physics/collide/broad_phase.h"

#include "base/sort.h"
#include "physics/collide/filter.h"
#include "physics/collide/proxies.h"
#include "physics/collide/seams.h"
#include "physics/lanes/kernels.h"
#include "physics/spread.h"

enum {
    /* A hull stops looking once it has met this many that lie inside it, or a heap made on one spot would pair every
     * body with every other. It looks again in each step until there is room. */
    MOST_INTRUDERS = 6,
    MOST_CROWDING = 108, /* likewise, of those that merely lie near; see crowding_of */
    SEARCHES_PER_JOB = 64,
    PACKED_PER_SEARCH = 16, /* a search of the packed grid saves as much as packing so many hulls costs */
    FEWEST_PACKED_SEARCHES = 32,
    FEWEST_TOGETHER = 3,
    CANDIDATES_PER_HULL = 24,
};

/* The partners that one moved proxy found, in a worker's list. */
typedef struct Partners {
    int32_t worker, first, count, crowded;
} Partners;

typedef struct Search {
    const RpPhysics *physics;
    const RpProxy *proxy;
    RpInts *found;
    int index, intruders, crowding;
} Search;

typedef struct SearchJob {
    RpPhysics *physics;
    Partners *partners;
    int32_t *runs;
    const RpPackedGrid *packed; /* or NULL */
} SearchJob;

void rp_remove_pair(RpPairSet *set, int index) {
    rp_array_swap_remove(&set->pairs, index);
    rp_array_swap_remove(&set->contacts, index);
}

static void move_pair(RpPairSet *to, RpPairSet *from, int index) {
    rp_array_push(&to->pairs, from->pairs.items[index]);
    rp_array_push(&to->contacts, from->contacts.items[index]);
    rp_remove_pair(from, index);
}

static bool is_void(const RpPhysics *physics, const RpPair *pair) {
    return physics->proxies.items[pair->a].renewed || physics->proxies.items[pair->b].renewed;
}

static bool is_awake(const RpPhysics *physics, const RpPair *pair) {
    return physics->motions.items[pair->body_a].awake || physics->motions.items[pair->body_b].awake;
}

void rp_activate_pairs(RpPhysics *physics, bool void_too) {
    if (!physics->any_woke) return;
    physics->any_woke = !void_too && physics->moved.count;
    for (int i = physics->resting.pairs.count; i-- > 0;) {
        const RpPair *pair = &physics->resting.pairs.items[i];
        if (!is_awake(physics, pair) && !(void_too && is_void(physics, pair))) continue;
        move_pair(&physics->active, &physics->resting, i);
        physics->unsorted_pairs++;
    }
}

void rp_deactivate_pair(RpPhysics *physics, int index) { move_pair(&physics->resting, &physics->active, index); }

RpPhysicsEvent rp_pair_event(const RpPhysics *physics, const RpPair *pair, RpPhysicsEventType type) {
    const RpProxy *proxies = physics->proxies.items;
    return (RpPhysicsEvent){.point = physics->motions.items[pair->body_b].center,
                            .type = type,
                            .a = proxies[pair->a].body == RP_NONE ? (RpBodyId){0} : rp_body_at(physics, pair->body_a),
                            .b = proxies[pair->b].body == RP_NONE ? (RpBodyId){0} : rp_body_at(physics, pair->body_b),
                            .shape_a = physics->hulls.items[pair->a].shape,
                            .shape_b = physics->hulls.items[pair->b].shape};
}

static bool is_piece(const RpPhysics *physics, int hull) {
    const RpHull *piece = &physics->hulls.items[hull];
    return piece->next != RP_NONE || physics->shapes.items[piece->shape].first_hull != hull;
}

void rp_report_crossing(RpPhysics *physics, const RpPair *pair, RpPhysicsEventType type) {
    RpPhysicsEvent event = rp_pair_event(physics, pair, type);
    const RpHull *hulls = physics->hulls.items;
    if (is_piece(physics, pair->a) || is_piece(physics, pair->b)) {
        for (int i = 0; i < physics->active.pairs.count; i++) {
            const RpPair *other = &physics->active.pairs.items[i];
            if (other != pair && other->points && hulls[other->a].shape == event.shape_a &&
                hulls[other->b].shape == event.shape_b)
                return;
        }
    }
    rp_array_push(&physics->events, event);
}

static void drop_void_pairs(RpPhysics *physics) {
    bool any = false;
    for (int i = 0; i < physics->moved.count && !any; i++)
        any = physics->proxies.items[physics->moved.items[i]].renewed;
    for (int i = any ? physics->active.pairs.count : 0; i-- > 0;) {
        const RpPair *pair = &physics->active.pairs.items[i];
        if (!is_void(physics, pair)) continue;
        if (pair->kind == RP_PAIR_SENSOR && pair->points)
            rp_report_crossing(physics, pair, RP_PHYSICS_EVENT_SENSOR_LEFT);
        rp_remove_pair(&physics->active, i);
    }
}

static bool may_pair(const RpPhysics *physics, const RpProxy *a, const RpProxy *b) {
    const RpMotion *first = &physics->motions.items[a->body], *second = &physics->motions.items[b->body];
    if ((a->sensor && b->sensor) || (a->plane && (b->plane || first->dynamic)) || (b->plane && second->dynamic))
        return false;
    return (first->dynamic || second->dynamic || a->sensor || b->sensor) &&
           !rp_joint_stops_collision(physics, a->body, b->body) &&
           !rp_hulls_pass(physics, (int)(a - physics->proxies.items), (int)(b - physics->proxies.items));
}

static bool intrudes(const RpPhysics *physics, const RpProxy *a, const RpProxy *b) {
    const RpMotion *first = &physics->motions.items[a->body], *second = &physics->motions.items[b->body];
    RpVec apart = rp_between(rp_moved(first->center, rp_rotate(first->rot, a->center)),
                             rp_moved(second->center, rp_rotate(second->rot, b->center)));
    float near = rp_min(a->thickness, b->thickness);
    return rp_dot(apart, apart) < near * near && first->dynamic && second->dynamic && !a->sensor && !b->sensor;
}

/* Jointed things on one spot cannot slide apart as balls do, and their limbs cross far more than lie inside each other.
 */
static bool is_crossing_limb(const RpPhysics *physics, const RpProxy *a, const RpProxy *b) {
    float one = a->extent + a->radius, other = b->extent + b->radius;
    return b->renewed && a->grain == 0 && b->grain == 0 && !a->sensor && !b->sensor && one < 4 * other &&
           other < 4 * one && physics->masses.items[a->body].jointed && physics->masses.items[b->body].jointed;
}

static int crowding_of(const RpPhysics *physics, const RpProxy *a, const RpProxy *b) {
    if (a->extent > 0 || b->extent > 0 || a->plane || b->plane)
        return is_crossing_limb(physics, a, b) && may_pair(physics, a, b) ? 3 : 0;
    /* A disc at the edge of a crowd has few intruders, and would pass over all the rest. */
    RpVec apart = rp_between(physics->motions.items[a->body].center, physics->motions.items[b->body].center);
    float near = 3 * rp_min(a->radius, b->radius);
    bool crowds = b->renewed && !a->sensor && !b->sensor && a->radius < 2 * b->radius &&
                  rp_dot(apart, apart) < near * near && physics->motions.items[a->body].dynamic &&
                  physics->motions.items[b->body].dynamic;
    return crowds ? 4 : 0;
}

static inline bool is_crowded(const Search *search) {
    return search->intruders > MOST_INTRUDERS || search->crowding > MOST_CROWDING;
}

static inline bool consider(void *context, int index) {
    Search *search = context;
    const RpPhysics *physics = search->physics;
    const RpProxy *proxy = search->proxy, *other = &physics->proxies.items[index];
    if (proxy->plane || other->plane) {
        int plane = proxy->plane ? search->index : index, rest = search->index + index - plane;
        bool met = !physics->proxies.items[plane].renewed &&
                   rp_plane_meets(physics, plane, physics->proxies.items[rest].paired);
        if (met || !rp_proxies_meet(physics, plane, rest)) return true;
    } else if (rp_bounds_meet(proxy->paired, other->paired)) {
        return true;
    }
    if (other->body == proxy->body || !(proxy->layers & other->layers) ||
        (proxy->group && proxy->group == other->group))
        return true;
    if (other->hidden) return true;
    if (proxy->renewed) {
        int inside = intrudes(physics, proxy, other), near = crowding_of(physics, proxy, other);
        search->intruders += inside, search->crowding += near;
        if (inside + near && is_crowded(search)) return false;
    }
    /* When both have moved, both find the other. */
    if (!(other->moved && index < search->index) && may_pair(physics, proxy, other))
        rp_array_push(search->found, index);
    return true;
}

/* A crowded hull keeps only its intruders, and what is fixed or much larger. */
static void thin_partners(const Search *search, int start) {
    const RpPhysics *physics = search->physics;
    RpInts *found = search->found;
    int kept = start;
    for (int i = start; i < found->count; i++) {
        const RpProxy *other = &physics->proxies.items[found->items[i]];
        if (!physics->motions.items[other->body].dynamic ||
            (other->thickness > 2 * search->proxy->thickness && !is_crossing_limb(physics, search->proxy, other)) ||
            intrudes(physics, search->proxy, other))
            found->items[kept++] = found->items[i];
    }
    found->count = kept;
}

/* In a crowd, the cells round a hull hold thousands that it would have to pass over before it met its intruders, so it
 * tries its own first. Returns the levels that are left to search. */
static uint64_t search_at_home(Search *search, RpBounds bounds) {
    const RpGrid *grid = &search->physics->grid;
    int start = search->found->count;
    uint64_t crowded = 0;
    for (uint64_t levels = grid->levels.used & RP_GRID_MOVABLE; levels; levels &= levels - 1) {
        int level_start = search->found->count, before = search->intruders + search->crowding;
        rp_grid_visit_home(grid, bounds, __builtin_ctzll(levels), consider, search);
        if (search->intruders + search->crowding > before)
            crowded |= levels & -levels;
        else
            search->found->count = level_start;
    }
    if (is_crowded(search)) return ~crowded;
    search->found->count = start;
    search->intruders = search->crowding = 0;
    return RP_GRID_ALL;
}

static void note_partners(const SearchJob *job, int at, Search *search, int start, int worker) {
    if (is_crowded(search)) thin_partners(search, start);
    job->partners[at] = (Partners){worker, start, search->found->count - start, is_crowded(search)};
}

static inline bool list_candidate(void *context, int index) {
    RpInts *near = context;
    rp_array_push(near, index);
    return true;
}

static void search_moved(Search *search, const RpPackedGrid *packed, RpInts *near) {
    const RpPhysics *physics = search->physics;
    near->count = 0;
    if (packed && !search->proxy->plane)
        physics->kernels->find_new_boxes(physics, packed, search->index, near);
    else
        rp_grid_visit(&physics->grid, physics->grid.entries.items[search->index].bounds, RP_GRID_ALL, list_candidate,
                      near);
    for (int i = 0; i < near->count; i++) consider(search, near->items[i]);
}

static void search_alone(const SearchJob *job, int at, int worker) {
    RpPhysics *physics = job->physics;
    RpInts *found = &physics->scratch[worker].found;
    int index = physics->moved.items[at], start = found->count;
    const RpGridEntry *entry = &physics->grid.entries.items[index];
    Search search = {physics, &physics->proxies.items[index], found, index, 0, 0};
    if (entry->level != RP_NONE && !search.proxy->hidden) {
        bool is_static = entry->level >= RP_GRID_SIZES;
        if (is_static || search.proxy->renewed)
            rp_grid_visit(&physics->grid, entry->bounds,
                          is_static ? RP_GRID_MOVABLE : search_at_home(&search, entry->bounds), consider, &search);
        else
            search_moved(&search, job->packed, &physics->scratch[worker].near);
    }
    note_partners(job, at, &search, start, worker);
}

static RpBounds bounds_of_run(const RpPhysics *physics, int first, int end) {
    RpBounds bounds = RP_NOWHERE;
    for (int i = first; i < end; i++)
        bounds = rp_bounds_union(bounds, physics->grid.entries.items[physics->moved.items[i]].bounds);
    return bounds;
}

/* Halves a run until each hull has the few candidates that meet it. They are the end of the worker's list, from `from`.
 */
static void search_among(const SearchJob *job, int first, int end, int from, int worker) {
    RpPhysics *physics = job->physics;
    RpInts *near = &physics->scratch[worker].near, *found = &physics->scratch[worker].found;
    int to = near->count;
    RpBounds bounds = bounds_of_run(physics, first, end);
    for (int i = from; i < to; i++) {
        int other = near->items[i];
        if (rp_bounds_meet(physics->grid.entries.items[other].bounds, bounds)) rp_array_push(near, other);
    }
    if (end - first > 1 && near->count - to > 1) {
        search_among(job, first, (first + end) / 2, to, worker);
        search_among(job, (first + end) / 2, end, to, worker);
    } else {
        for (int at = first; at < end; at++) {
            int index = physics->moved.items[at], start = found->count;
            Search search = {physics, &physics->proxies.items[index], found, index, 0, 0};
            for (int i = to; i < near->count && !search.proxy->hidden; i++)
                if (rp_bounds_meet(physics->grid.entries.items[near->items[i]].bounds,
                                   physics->grid.entries.items[index].bounds))
                    consider(&search, near->items[i]);
            note_partners(job, at, &search, start, worker);
        }
    }
    near->count = to;
}

typedef struct Gathering {
    const RpPhysics *physics;
    const RpProxy *proxy;
    RpInts *near;
    uint32_t layers;
    int refused, most;
} Gathering;

static inline bool gather(void *context, int index) {
    Gathering *gathering = context;
    const RpProxy *proxy = gathering->proxy, *other = &gathering->physics->proxies.items[index];
    if (other->body == proxy->body || other->body == gathering->refused || !(other->layers & gathering->layers) ||
        other->hidden)
        return true;
    if ((proxy->group && proxy->group == other->group) ||
        rp_joint_stops_collision(gathering->physics, proxy->body, other->body))
        gathering->refused = other->body;
    else
        rp_array_push(gathering->near, index);
    return gathering->near->count <= gathering->most;
}

/* A body's hulls would each find mostly each other, so those that moved together search the grid once. Returns false if
 * that finds too many to be worth it. */
static bool search_together(const SearchJob *job, int first, int end, int worker) {
    RpPhysics *physics = job->physics;
    Gathering gathering = {physics, &physics->proxies.items[physics->moved.items[first]],
                           &physics->scratch[worker].near, .refused = RP_NONE,
                           .most = CANDIDATES_PER_HULL * (end - first)};
    for (int i = first; i < end; i++) gathering.layers |= physics->proxies.items[physics->moved.items[i]].layers;
    gathering.near->count = 0;
    rp_grid_visit(&physics->grid, bounds_of_run(physics, first, end), RP_GRID_ALL, gather, &gathering);
    if (gathering.near->count > gathering.most) return false;
    search_among(job, first, end, 0, worker);
    return true;
}

static void search_runs(void *context, int first, int end, int worker) {
    const SearchJob *job = context;
    for (int run = first; run < end; run++) {
        int from = job->runs[run], to = job->runs[run + 1];
        if (to - from >= FEWEST_TOGETHER && search_together(job, from, to, worker)) continue;
        for (int at = from; at < to; at++) search_alone(job, at, worker);
    }
}

/* Cuts the moved proxies into runs that are of one moving body. Returns how many. */
static int find_runs(const RpPhysics *physics, int32_t *runs) {
    int count = 0;
    for (int i = 0, last = RP_NONE; i < physics->moved.count; i++) {
        const RpProxy *proxy = &physics->proxies.items[physics->moved.items[i]];
        int body = proxy->grain > 0 ? proxy->body : RP_NONE;
        if (body == RP_NONE || body != last) runs[count++] = i;
        last = body;
    }
    runs[count] = physics->moved.count;
    return count;
}

static void add_pair(RpPhysics *physics, int first, int second) {
    const RpProxy *proxies = physics->proxies.items;
    bool swap =
        proxies[second].sensor || (!proxies[first].sensor && !physics->motions.items[proxies[second].body].dynamic);
    const RpProxy *a = &proxies[swap ? second : first], *b = &proxies[swap ? first : second];
    bool discs = a->extent == 0 && b->extent == 0 && !a->plane;
    rp_array_push(&physics->active.pairs, (RpPair){a->body,
                                                   b->body,
                                                   {{a->radius, b->radius}},
                                                   (int32_t)(a - proxies),
                                                   (int32_t)(b - proxies),
                                                   -INFINITY,
                                                   .kind = a->sensor ? RP_PAIR_SENSOR
                                                           : discs   ? RP_PAIR_DISCS
                                                                     : RP_PAIR_HULLS,
                                                   .both_dynamic = physics->motions.items[a->body].dynamic});
    if (!discs) {
        RpVec apart = rp_between(physics->motions.items[a->body].center, physics->motions.items[b->body].center);
        physics->active.pairs.items[physics->active.pairs.count - 1].away = rp_direction(apart, (RpVec){0, 1});
    }
    float radius = rp_max(a->radius, b->radius);
    if (a->radius > 0 && b->radius > 0) radius = a->radius * b->radius / (a->radius + b->radius);
    rp_array_push(&physics->active.contacts,
                  (RpContact){.size = rp_pair_size(a, b),
                              .least_overlap = RP_STALE,
                              .friction = sqrtf(a->friction * b->friction),
                              .static_friction = sqrtf(a->static_friction * b->static_friction),
                              .restitution = physics->settings.geometric_bounce ? sqrtf(a->restitution * b->restitution)
                                                                                : (a->restitution + b->restitution) / 2,
                              .rolling = rp_max(a->rolling_resistance, b->rolling_resistance) * radius});
    physics->unsorted_pairs++;
}

static void add_new_pairs(RpPhysics *physics, RpWorkers *workers) {
    RpInts *moved = &physics->moved;
    SearchJob job = {physics, RP_TAKE(&physics->arena, Partners, moved->count),
                     RP_TAKE(&physics->arena, int32_t, moved->count + 1), NULL};
    for (int i = 0; i < rp_workers_count(workers); i++) physics->scratch[i].found.count = 0;
    int runs = find_runs(physics, job.runs);
    if (runs >= FEWEST_PACKED_SEARCHES && runs * PACKED_PER_SEARCH > physics->proxies.count)
        job.packed = rp_pack_grid(physics);
    rp_workers_run(workers, search_runs, &job, runs, SEARCHES_PER_JOB);
    int crowded = 0;
    for (int i = 0; i < moved->count; i++) {
        int index = moved->items[i];
        Partners partners = job.partners[i];
        RpProxy *proxy = &physics->proxies.items[index];
        for (int j = 0; j < partners.count; j++)
            add_pair(physics, index, physics->scratch[partners.worker].found.items[partners.first + j]);
        proxy->paired = partners.crowded ? RP_NOWHERE : physics->grid.entries.items[index].bounds;
        proxy->moved = proxy->renewed = partners.crowded;
        if (partners.crowded) moved->items[crowded++] = index;
        if (proxy->body == RP_NONE)
            rp_array_push(&physics->free_hulls, index);
        else
            physics->motions.items[proxy->body].refiled = true;
    }
    moved->count = crowded;
    physics->any_woke = crowded > 0;
}

/* Every later phase runs faster through pairs that are in order of place. */
static void sort_pairs(RpPhysics *physics) {
    RpPair *pairs = physics->active.pairs.items;
    RpContact *contacts = physics->active.contacts.items;
    int count = physics->active.pairs.count;
    int32_t *keys = RP_TAKE(&physics->arena, int32_t, count), *order = RP_TAKE(&physics->arena, int32_t, count);
    for (int i = 0; i < count; i++) keys[i] = pairs[i].body_b;
    RpSpread spread = rp_spread_of(physics, keys, count);
    rp_spread_bins(physics, spread, rp_is_tall(spread), keys, count, keys);
    rp_sort_by_key(keys, count, RP_SPREAD_BINS, RP_TAKE(&physics->arena, int32_t, RP_SPREAD_BINS + 1), order);
    for (int start = 0; start < count; start++) {
        RpPair pair = pairs[start];
        RpContact contact = contacts[start];
        int at = start;
        for (int from; (from = order[at]) != start; at = from) {
            pairs[at] = pairs[from];
            contacts[at] = contacts[from];
            order[at] = at;
        }
        pairs[at] = pair;
        contacts[at] = contact;
        order[at] = at;
    }
    physics->unsorted_pairs = 0;
}

void rp_find_pairs(RpPhysics *physics, RpWorkers *workers) {
    rp_activate_pairs(physics, true);
    drop_void_pairs(physics);
    rp_seams_update(physics);
    add_new_pairs(physics, workers);
    if (physics->unsorted_pairs > physics->active.pairs.count / 2 + RP_SPREAD_BINS) sort_pairs(physics);
}
