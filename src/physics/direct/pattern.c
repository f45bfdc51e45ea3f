#include "physics/direct/pattern.h"

#include <string.h>

enum { WAITING = -1, QUEUED = -2 }; /* as a position */

/* The bodies that are yet to be eliminated. */
typedef struct Remainder {
    int32_t *degree; /* among themselves */
    int32_t *bodies; /* may still hold some that have gone */
    int32_t *queue;  /* a ring of those with the least degree */
    int count, head, queued, least;
} Remainder;

RpPattern rp_pattern(RpArena *arena, int body_count) {
    int count = body_count + 1, room = 2 * count;
    int32_t *lists = RP_TAKE(arena, int32_t, 6 * count);
    for (int i = 0; i < count; i++) lists[i] = RP_NONE, lists[count + i] = 0;
    return (RpPattern){.arena = arena,
                       .body_count = body_count,
                       .first_edge = lists,
                       .degree = lists + count,
                       .order = lists + 2 * count,
                       .position = lists + 3 * count,
                       .first_entry = lists + 4 * count,
                       .first_update = lists + 5 * count,
                       .edges = RP_TAKE(arena, RpPatternEdge, room),
                       .entries = RP_TAKE(arena, RpPatternEntry, room),
                       .updates = RP_TAKE(arena, RpPatternUpdate, room),
                       .edge_room = room,
                       .entry_room = room,
                       .update_room = room};
}

/* Returns the list, with room for one more than `count`. */
static inline void *with_room(RpArena *arena, void *items, int count, int *room, size_t size) {
    if (count < *room) return items;
    *room *= 2;
    return memcpy(rp_arena_take(arena, (size_t)*room * size), items, (size_t)count * size);
}

static inline int next_edge(const RpPatternEdge *edge, int body) { return edge->next[edge->ends[1] == body]; }
static inline int other_end(const RpPatternEdge *edge, int body) { return edge->ends[0] + edge->ends[1] - body; }

int rp_pattern_find(const RpPattern *pattern, int a, int b) {
    int body = pattern->degree[a] < pattern->degree[b] ? a : b, edge = pattern->first_edge[body];
    while (edge != RP_NONE && other_end(&pattern->edges[edge], body) != a + b - body)
        edge = next_edge(&pattern->edges[edge], body);
    return edge;
}

int rp_pattern_join(RpPattern *pattern, int a, int b) {
    int edge = rp_pattern_find(pattern, a, b);
    if (edge != RP_NONE) return edge;
    edge = pattern->edge_count++;
    pattern->edges = with_room(pattern->arena, pattern->edges, edge, &pattern->edge_room, sizeof *pattern->edges);
    pattern->edges[edge] = (RpPatternEdge){{a, b}, {pattern->first_edge[a], pattern->first_edge[b]}};
    pattern->first_edge[a] = pattern->first_edge[b] = edge;
    pattern->degree[a]++, pattern->degree[b]++;
    return edge;
}

static inline void offer(RpPattern *pattern, Remainder *left, int body) {
    if (pattern->position[body] != WAITING || left->degree[body] > left->least) return;
    int at = left->head + left->queued++;
    left->queue[at < pattern->body_count ? at : at - pattern->body_count] = body;
    pattern->position[body] = QUEUED;
}

static void refill(RpPattern *pattern, Remainder *left) {
    int kept = 0;
    left->least = INT32_MAX;
    for (int i = 0; i < left->count; i++) {
        int body = left->bodies[i];
        if (pattern->position[body] >= 0) continue;
        left->bodies[kept++] = body;
        left->least = rp_min_int(left->least, left->degree[body]);
    }
    left->count = kept;
    for (int i = 0; i < kept; i++) offer(pattern, left, left->bodies[i]);
}

static int take_next(RpPattern *pattern, Remainder *left) {
    for (;;) {
        if (!left->queued) refill(pattern, left);
        int body = left->queue[left->head];
        left->head = left->head + 1 < pattern->body_count ? left->head + 1 : 0;
        left->queued--;
        if (left->degree[body] <= left->least) return body;
        pattern->position[body] = WAITING;
    }
}

static void eliminate(RpPattern *pattern, Remainder *left, int body, int position) {
    RpArena *arena = pattern->arena;
    int first = pattern->first_entry[position], end = first, updates = pattern->first_update[position];
    pattern->order[position] = body;
    pattern->position[body] = position;
    for (int edge = pattern->first_edge[body]; edge != RP_NONE; edge = next_edge(&pattern->edges[edge], body)) {
        int other = other_end(&pattern->edges[edge], body);
        if (pattern->position[other] >= 0) continue;
        pattern->entries = with_room(arena, pattern->entries, end, &pattern->entry_room, sizeof *pattern->entries);
        pattern->entries[end++] = (RpPatternEntry){other, edge};
        left->degree[other]--;
    }
    for (const RpPatternEntry *a = pattern->entries + first; a < pattern->entries + end; a++) {
        for (const RpPatternEntry *b = a + 1; b < pattern->entries + end; b++) {
            int before = pattern->edge_count, target = rp_pattern_join(pattern, a->body, b->body);
            if (target == before) left->degree[a->body]++, left->degree[b->body]++;
            pattern->updates =
                with_room(arena, pattern->updates, updates, &pattern->update_room, sizeof *pattern->updates);
            pattern->updates[updates++] = (RpPatternUpdate){a->edge, b->edge, target};
        }
    }
    for (int i = first; i < end; i++) offer(pattern, left, pattern->entries[i].body);
    pattern->first_entry[position + 1] = end;
    pattern->first_update[position + 1] = updates;
}

/* Which of two neighbours goes first is known only at the end. */
static void orient_updates(RpPattern *pattern) {
    for (int position = 0; position < pattern->body_count; position++) {
        for (int i = pattern->first_update[position]; i < pattern->first_update[position + 1]; i++) {
            RpPatternUpdate update = pattern->updates[i];
            int body = pattern->order[position];
            if (pattern->position[other_end(&pattern->edges[update.earlier], body)] >
                pattern->position[other_end(&pattern->edges[update.later], body)])
                pattern->updates[i] = (RpPatternUpdate){update.later, update.earlier, update.target};
        }
    }
}

bool rp_pattern_order(RpPattern *pattern, int most_updates) {
    int count = pattern->body_count;
    int32_t *lists = RP_TAKE(pattern->arena, int32_t, 3 * count);
    Remainder left = {lists, lists + count, lists + 2 * count, .count = count};
    for (int i = 0; i < count; i++)
        left.degree[i] = pattern->degree[i], left.bodies[i] = i, pattern->position[i] = WAITING;
    pattern->first_entry[0] = pattern->first_update[0] = 0;
    for (int position = 0; position < count; position++) {
        eliminate(pattern, &left, take_next(pattern, &left), position);
        if (pattern->first_update[position + 1] > most_updates) return false;
    }
    orient_updates(pattern);
    return true;
}
