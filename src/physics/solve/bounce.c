/* A bounce changes a velocity part of the way through a substep. The body is also set back along its new path to the
 * substep's start, so that the ordinary drift brings it to the right place. */
#include "physics/solve/bounce.h"

#include "physics/solve/impact.h"

/* What each island may spend in a step, so that a collapsing heap stays cheap: rows solved in blows through
 * neighbours, and bounces beyond one for each constraint. */
enum { IMPACT_WORK = 12000, SPARE_BOUNCES = 2000 };

typedef struct Event {
    float time;
    int32_t constraint;
} Event;

typedef struct RpBounceQueue {
    RpImpactSolver impact;
    int32_t *work, *bounces; /* left, by island */
    Event *events;           /* a heap */
    int event_count, most_events;
} RpBounceQueue;

static RpBounceQueue *make_queue(const RpBatch *batch) {
    RpArena *arena = batch->arena;
    RpBounceQueue *queue = RP_TAKE(arena, RpBounceQueue, 1);
    int32_t *first = RP_TAKE_ZEROED(arena, int32_t, batch->slot_count + 1);
    int32_t *contacts = RP_TAKE(arena, int32_t, 2 * batch->constraint_count);
    for (const RpConstraint *c = batch->constraints; c < batch->constraints + batch->constraint_count; c++)
        if (c->kind != RP_CONSTRAINT_JOINT) first[c->a]++, first[c->b]++;
    for (int slot = 0; slot < batch->slot_count; slot++) first[slot + 1] += first[slot];
    for (int i = batch->constraint_count; i-- > 0;) {
        const RpConstraint *c = &batch->constraints[i];
        if (c->kind != RP_CONSTRAINT_JOINT) contacts[--first[c->a]] = contacts[--first[c->b]] = i;
    }
    RpImpactSolver *impact = &queue->impact;
    impact->batch = batch;
    impact->first_contact = first;
    impact->contacts = contacts;
    impact->changes = RP_TAKE_ZEROED(arena, RpQuad, batch->slot_count + 1);
    impact->contact_marks = RP_TAKE_ZEROED(arena, int32_t, batch->constraint_count);
    impact->slot_marks = RP_TAKE_ZEROED(arena, int32_t, batch->body_count);
    impact->mark = 0;
    queue->work = RP_TAKE(arena, int32_t, batch->island_count);
    queue->bounces = RP_TAKE(arena, int32_t, batch->island_count);
    for (int i = 0; i < batch->island_count; i++)
        queue->work[i] = IMPACT_WORK, queue->bounces[i] = SPARE_BOUNCES + batch->islands[i].constraint_count;
    queue->most_events = 4 * batch->constraint_count + SPARE_BOUNCES;
    queue->events = RP_TAKE(arena, Event, queue->most_events);
    queue->event_count = 0;
    return queue;
}

static inline bool is_sooner(Event a, Event b) {
    return a.time < b.time || (a.time == b.time && a.constraint < b.constraint);
}

static void push_event(RpBounceQueue *queue, Event event) {
    if (queue->event_count == queue->most_events) return;
    int at = queue->event_count++;
    for (; at > 0 && is_sooner(event, queue->events[(at - 1) / 2]); at = (at - 1) / 2)
        queue->events[at] = queue->events[(at - 1) / 2];
    queue->events[at] = event;
}

static Event pop_event(RpBounceQueue *queue) {
    Event *events = queue->events, first = events[0], last = events[--queue->event_count];
    int at = 0;
    for (int child; (child = 2 * at + 1) < queue->event_count; at = child) {
        if (child + 1 < queue->event_count && is_sooner(events[child + 1], events[child])) child++;
        if (!is_sooner(events[child], last)) break;
        events[at] = events[child];
    }
    events[at] = last;
    return first;
}

/* A bounce must outdo what the load on the contact does in one step, or it would never end. Nor do bodies bounce that
 * are both jammed in a heap. */
static float least_speed(const RpBatch *batch, RpLane at, int point) {
    RpQuad kick_a = batch->masses[at.a].kick, kick_b = batch->masses[at.b].kick;
    const RpPointLanes *lanes = &at.bundle->points[point];
    float pressed = rp_max(-rp_opening(at, point, kick_a, kick_b), lanes->impulse[at.lane] / lanes->mass[at.lane]);
    float jam = (at.a < batch->body_count ? rp_min(kick_a[3], kick_b[3]) : kick_b[3]) - batch->own_weight;
    return rp_max(at.bundle->least_bounce[at.lane], rp_max(pressed, jam) * (float)batch->substeps);
}

/* When the contact next bounces, from `now` on; INFINITY if not in this substep. */
static float time_of_hit(const RpBatch *batch, RpLane at, float now) {
    float soonest = INFINITY, horizon = RP_BOUNCE_LOOKAHEAD * batch->h;
    for (int i = 0; i < at.bundle->point_count; i++) {
        float gap = at.bundle->points[i].gap[at.lane],
              speed = rp_opening(at, i, batch->inputs[at.a].start, batch->inputs[at.b].start);
        if (speed >= 0 || gap + 2 * speed * horizon > 0) continue;
        float acceleration =
                  rp_opening(at, i, rp_steady_acceleration(batch, at.a), rp_steady_acceleration(batch, at.b)),
              time = now;
        gap += (speed + acceleration * now / 2) * now;
        speed += acceleration * now;
        if (gap > 0) {
            float square = speed * speed - 2 * acceleration * gap;
            if (square <= 0 || speed >= 0) continue;
            time += 2 * gap / (sqrtf(square) - speed);
            speed = -sqrtf(square);
        }
        if (time <= horizon && -speed > least_speed(batch, at, i)) soonest = rp_min(soonest, rp_min(time, batch->h));
    }
    return soonest;
}

static void schedule(const RpBatch *batch, int constraint, float now) {
    float time = time_of_hit(batch, rp_lane_of(batch, constraint), now);
    if (time < INFINITY) push_event(batch->queue, (Event){time, constraint});
}

static void follow_up(const RpBatch *batch, int constraint, float now) {
    RpLane at = rp_lane_of(batch, constraint);
    for (int i = 0; i < at.bundle->point_count; i++) {
        RpPointLanes *point = &at.bundle->points[i];
        point->gap[at.lane] =
            point->first_gap[at.lane] + rp_opening(at, i, batch->bodies[at.a].offset, batch->bodies[at.b].offset);
        for (int spare = at.bundle->count; spare < RP_LANES; spare++) point->gap[spare] = point->gap[0];
    }
    if (at.bundle->elastic >> at.lane & 1) schedule(batch, constraint, now);
}

static void strike(const RpBatch *batch, Event event, int32_t *work) {
    RpImpactSolver *impact = &batch->queue->impact;
    rp_solve_impact(impact, event.constraint, event.time, work);
    for (int i = 0; i < impact->slot_count; i++) {
        int slot = impact->slots[i];
        batch->bodies[slot].velocity += impact->changes[slot];
        batch->inputs[slot].start += impact->changes[slot];
        batch->bodies[slot].offset -= impact->changes[slot] * event.time;
    }
    for (const int32_t *slot = impact->slots; slot < impact->slots + impact->slot_count; slot++)
        for (int j = impact->first_contact[*slot]; j < impact->first_contact[*slot + 1]; j++)
            follow_up(batch, impact->contacts[j], event.time);
}

static void schedule_hits(RpBatch *batch, const RpZone *zone) {
    for (int i = zone->contacts.first; i < zone->contacts.end; i++) {
        for (unsigned hits = batch->contacts[i].hits; hits; hits &= hits - 1) {
            if (!batch->queue) batch->queue = make_queue(batch);
            schedule(batch, batch->constraint_at[i * RP_LANES + __builtin_ctz(hits)], 0);
        }
    }
}

void rp_bounce(RpBatch *batch) {
    for (const RpZone *zone = batch->zones; zone <= rp_border(batch); zone++)
        if (zone->scans) schedule_hits(batch, zone);
    RpBounceQueue *queue = batch->queue;
    while (queue && queue->event_count) {
        Event event = pop_event(queue);
        int island = batch->island_of_slot[batch->constraints[event.constraint].b];
        if (queue->bounces[island] <= 0) continue;
        /* An earlier bounce may have changed its course, in which case it has been scheduled anew. */
        if (time_of_hit(batch, rp_lane_of(batch, event.constraint), event.time) > event.time + 0.001f * batch->h)
            continue;
        queue->bounces[island]--;
        strike(batch, event, &queue->work[island]);
    }
}
