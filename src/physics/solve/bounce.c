/* A bounce changes a velocity part of the way through a substep. The body is also set back along its new path to the
 * substep's start, so that the ordinary drift brings it to the right place. */
#include "physics/solve/bounce.h"

#include "physics/solve/blow.h"

/* Two points hit together if the second is this near, in metres, when the first touches. */
#define TOGETHER 1e-4f

/* What each island may spend in a step, so that a collapsing heap stays cheap: rows solved in blows through
 * neighbours, and bounces beyond one for each link. */
enum { BLOW_WORK = 12000, SPARE_BOUNCES = 2000 };

typedef struct Event {
    float time;
    int32_t link;
} Event;

typedef struct RpBouncer {
    RpBlow blow;
    int32_t *link_at;        /* by place */
    int32_t *work, *bounces; /* left, by island */
    Event *events;           /* a heap */
    int event_count, most_events;
} RpBouncer;

static RpBouncer *make_bouncer(const RpBatch *batch) {
    RpArena *arena = batch->arena;
    RpBouncer *bouncer = RP_TAKE(arena, RpBouncer, 1);
    int32_t *first = RP_TAKE_ZEROED(arena, int32_t, batch->seat_count + 1),
            *links = RP_TAKE(arena, int32_t, 2 * batch->link_count);
    bouncer->link_at = RP_TAKE(arena, int32_t, rp_border(batch)->contacts.end * RP_LANES);
    for (int i = 0; i < batch->link_count; i++) first[batch->links[i].a]++, first[batch->links[i].b]++;
    for (int seat = 0; seat < batch->seat_count; seat++) first[seat + 1] += first[seat];
    for (int i = batch->link_count; i-- > 0;) {
        links[--first[batch->links[i].a]] = links[--first[batch->links[i].b]] = i;
        if (batch->links[i].kind <= RP_LINK_TWO_POINTS) bouncer->link_at[batch->places[i]] = i;
    }
    RpBlow *blow = &bouncer->blow;
    blow->batch = batch;
    blow->first_link = first;
    blow->links = links;
    blow->changes = RP_TAKE_ZEROED(arena, RpQuad, batch->seat_count);
    blow->link_marks = RP_TAKE_ZEROED(arena, int32_t, batch->link_count);
    blow->seat_marks = RP_TAKE_ZEROED(arena, int32_t, batch->body_count);
    blow->mark = 0;
    bouncer->work = RP_TAKE(arena, int32_t, batch->island_count);
    bouncer->bounces = RP_TAKE(arena, int32_t, batch->island_count);
    for (int i = 0; i < batch->island_count; i++)
        bouncer->work[i] = BLOW_WORK, bouncer->bounces[i] = SPARE_BOUNCES + batch->islands[i].link_count;
    bouncer->most_events = 4 * batch->link_count + SPARE_BOUNCES;
    bouncer->events = RP_TAKE(arena, Event, bouncer->most_events);
    bouncer->event_count = 0;
    return bouncer;
}

static inline bool is_sooner(Event a, Event b) { return a.time < b.time || (a.time == b.time && a.link < b.link); }

static void push_event(RpBouncer *bouncer, Event event) {
    if (bouncer->event_count == bouncer->most_events) return;
    int at = bouncer->event_count++;
    for (; at > 0 && is_sooner(event, bouncer->events[(at - 1) / 2]); at = (at - 1) / 2)
        bouncer->events[at] = bouncer->events[(at - 1) / 2];
    bouncer->events[at] = event;
}

static Event pop_event(RpBouncer *bouncer) {
    Event *events = bouncer->events, first = events[0], last = events[--bouncer->event_count];
    int at = 0;
    for (int child; (child = 2 * at + 1) < bouncer->event_count; at = child) {
        if (child + 1 < bouncer->event_count && is_sooner(events[child + 1], events[child])) child++;
        if (!is_sooner(events[child], last)) break;
        events[at] = events[child];
    }
    events[at] = last;
    return first;
}

/* The kick over the substep, unless it is the echo of a knock, which the links will take back. */
static RpQuad acceleration_of(const RpBatch *batch, int seat) {
    RpQuad kick = batch->weights[seat].kick / batch->h, free = batch->drives[seat].acceleration;
    return kick[0] * kick[0] + kick[1] * kick[1] <= 1.1f * (free[0] * free[0] + free[1] * free[1])
               ? (RpQuad){kick[0], kick[1], 0, 0}
               : (RpQuad){0};
}

static RpQuad velocity_at(const RpBatch *batch, int seat, float time) {
    return batch->drives[seat].start + acceleration_of(batch, seat) * time;
}

/* A bounce must outdo what the load on the contact does in one step, or it would never end. Nor do bodies bounce that
 * are both jammed in a heap. */
static float least_speed(const RpBatch *batch, RpLane at, int point) {
    RpQuad kick_a = batch->weights[at.a].kick, kick_b = batch->weights[at.b].kick;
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
              speed = rp_opening(at, i, batch->drives[at.a].start, batch->drives[at.b].start);
        if (speed >= 0 || gap + 2 * speed * horizon > 0) continue;
        float acceleration = rp_opening(at, i, acceleration_of(batch, at.a), acceleration_of(batch, at.b)), time = now;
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

static void schedule(const RpBatch *batch, int link, float now) {
    float time = time_of_hit(batch, rp_lane_of(batch, link), now);
    if (time < INFINITY) push_event(batch->bouncer, (Event){time, link});
}

static void follow_up(const RpBatch *batch, int link, float now) {
    RpLane at = rp_lane_of(batch, link);
    for (int i = 0; i < at.bundle->point_count; i++) {
        RpPointLanes *point = &at.bundle->points[i];
        point->gap[at.lane] =
            point->first_gap[at.lane] + rp_opening(at, i, batch->seats[at.a].offset, batch->seats[at.b].offset);
        for (int spare = at.bundle->count; spare < RP_LANES; spare++) point->gap[spare] = point->gap[0];
    }
    if (at.bundle->elastic >> at.lane & 1) schedule(batch, link, now);
}

static void strike(const RpBatch *batch, Event event, int32_t *work) {
    RpBlow *blow = &batch->bouncer->blow;
    RpLane at = rp_lane_of(batch, event.link);
    RpQuad a = velocity_at(batch, at.a, event.time), b = velocity_at(batch, at.b, event.time);
    float gaps[2] = {INFINITY, INFINITY}, speeds[2] = {INFINITY, INFINITY}, nearest = INFINITY;
    for (int i = 0; i < at.bundle->point_count; i++) {
        speeds[i] = rp_opening(at, i, a, b);
        gaps[i] = at.bundle->points[i].gap[at.lane] + speeds[i] * event.time;
        if (speeds[i] < 0) nearest = rp_min(nearest, gaps[i]);
    }
    if (nearest == INFINITY) return;
    for (int i = 0; i < 2; i++)
        if (gaps[i] > rp_max(nearest, 0) + TOGETHER) speeds[i] = INFINITY;
    float slip = at.bundle->normal.x[at.lane] * (b[1] - a[1]) - at.bundle->normal.y[at.lane] * (b[0] - a[0]) +
                 at.bundle->grip_b[at.lane] * b[2] - at.bundle->grip_a[at.lane] * a[2];
    rp_solve_blow(blow, event.link, speeds, slip, work);

    for (int i = 0; i < blow->seat_count; i++) {
        int seat = blow->seats[i];
        batch->seats[seat].velocity += blow->changes[seat];
        batch->drives[seat].start += blow->changes[seat];
        batch->seats[seat].offset -= blow->changes[seat] * event.time;
    }
    for (int i = 0; i < blow->seat_count; i++)
        for (int j = blow->first_link[blow->seats[i]]; j < blow->first_link[blow->seats[i] + 1]; j++)
            if (batch->links[blow->links[j]].kind <= RP_LINK_TWO_POINTS) follow_up(batch, blow->links[j], event.time);
}

static void schedule_hits(RpBatch *batch, const RpZone *zone) {
    for (int i = zone->contacts.first; i < zone->contacts.end; i++) {
        for (unsigned hits = batch->contacts[i].hits; hits; hits &= hits - 1) {
            if (!batch->bouncer) batch->bouncer = make_bouncer(batch);
            schedule(batch, batch->bouncer->link_at[i * RP_LANES + __builtin_ctz(hits)], 0);
        }
    }
}

void rp_bounce(RpBatch *batch) {
    for (const RpZone *zone = batch->zones; zone <= rp_border(batch); zone++)
        if (zone->elastic) schedule_hits(batch, zone);
    RpBouncer *bouncer = batch->bouncer;
    while (bouncer && bouncer->event_count) {
        Event event = pop_event(bouncer);
        int island = batch->island_of_seat[batch->links[event.link].b];
        if (bouncer->bounces[island] <= 0) continue;
        /* An earlier bounce may have changed its course, in which case it has been scheduled anew. */
        if (time_of_hit(batch, rp_lane_of(batch, event.link), event.time) > event.time + 0.001f * batch->h) continue;
        bouncer->bounces[island]--;
        strike(batch, event, &bouncer->work[island]);
    }
}
