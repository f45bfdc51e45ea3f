/* They steer by pure pursuit: each heads for a point of the line a little ahead of it. */
#include "parts/flock/capitals.h"

#include "parts/fence/fence.h"

/* In metres. */
#define LOOK_AHEAD 0.55f
#define PASSING_REACH 0.6f /* within which one on the move notices a line */
#define WAITING_REACH 0.95f
#define LEAST_WAY 1.0f /* that a line must go on for, to be worth changing to */
#define LOST_BEYOND 1.5f

#define MARCHING_RATE 11.0f /* 1/s: at which it takes up the velocity that it wants */
#define STROLLING_RATE 3.0f
#define ARRIVAL_RATE 3.0f
#define DRAUGHT 2.5f /* m/s */
#define STROLL 0.6f  /* times its speed, like the next */
#define IDLE 0.15f

typedef struct Marcher {
    const RpWorld *world;
    const RpPencil *pencil;
    int finished; /* points */
    RpPoint place;
    int letter;
} Marcher;

static RpPoint point_at(const Marcher *marcher, int index) { return marcher->pencil->points.items[index]; }

static bool goes_on(const Marcher *marcher, int index) {
    return rp_pencil_joins(marcher->pencil, index) &&
           !rp_fences_block(marcher->world, point_at(marcher, index), point_at(marcher, index + 1), marcher->letter);
}

static bool leads_away(const Marcher *marcher, int index) {
    for (float way = 0; way < LEAST_WAY; index++) {
        if (!goes_on(marcher, index)) return false;
        way += rp_distance(point_at(marcher, index), point_at(marcher, index + 1));
    }
    return true;
}

/* Where to join a line, from the point `first` on: the newest that leads away, or if `takes_any`, else the newest. */
static int find_line(const Marcher *marcher, int first, RpPoint near, float reach, bool takes_any) {
    int found = RP_NONE, stub = RP_NONE;
    for (int end; first < marcher->finished; first = end) {
        end = rp_pencil_line_end(marcher->pencil, first);
        int nearest = RP_NONE;
        float least = reach * reach;
        for (int i = first; i < end; i++) {
            RpVec to = rp_between(near, point_at(marcher, i));
            if (rp_dot(to, to) >= least ||
                rp_fences_block(marcher->world, marcher->place, point_at(marcher, i), marcher->letter))
                continue;
            least = rp_dot(to, to);
            nearest = i;
        }
        if (nearest != RP_NONE) *(leads_away(marcher, nearest) ? &found : &stub) = nearest;
    }
    return found == RP_NONE && takes_any ? stub : found;
}

static int advance(const Marcher *marcher, int index) {
    for (; goes_on(marcher, index); index++) {
        RpPoint here = point_at(marcher, index), next = point_at(marcher, index + 1);
        RpVec past = rp_between(here, marcher->place);
        bool is_reached = rp_length(past) < LOOK_AHEAD || rp_dot(past, rp_between(here, next)) > 0;
        if (!is_reached || rp_fences_block(marcher->world, marcher->place, next, marcher->letter)) break;
    }
    return index;
}

static int next_waypoint(const Marcher *marcher, const RpFlock *flock, int index) {
    RpPoint home = rp_moved(flock->position, flock->home);
    float ring = rp_flock_ring(flock);
    if (index >= marcher->finished ||
        (index != RP_NONE && rp_distance(marcher->place, point_at(marcher, index)) > LOST_BEYOND + ring))
        index = RP_NONE;
    int other;
    if (index == RP_NONE && rp_distance(marcher->place, home) < ring + LOOK_AHEAD)
        other = find_line(marcher, 0, home, ring, true);
    else if (index == RP_NONE)
        other = find_line(marcher, 0, marcher->place, PASSING_REACH, true);
    else if (goes_on(marcher, index))
        other = find_line(marcher, rp_pencil_line_end(marcher->pencil, index), marcher->place, PASSING_REACH, false);
    else
        other = find_line(marcher, 0, point_at(marcher, index), WAITING_REACH, false);
    /* One that has come to the end of a loop would find the start of it again. */
    bool is_same_line = index != RP_NONE && other != RP_NONE &&
                        rp_pencil_line_end(marcher->pencil, other) == rp_pencil_line_end(marcher->pencil, index);
    if (other != RP_NONE && !is_same_line) index = other;
    return index == RP_NONE ? index : advance(marcher, index);
}

RpVec rp_capital_steering(const RpWorld *world, const RpFlock *flock, RpBoid *boid, RpVec wind) {
    Marcher marcher = {world, &world->pencil, rp_pencil_finished(&world->pencil), rp_boid_place(flock, boid, 1),
                       boid->kind};
    int index = next_waypoint(&marcher, flock, (int)boid->waypoint - 1);
    boid->waypoint = (float)(index + 1);

    RpVec velocity = {boid->vx, boid->vy};
    RpVec to = rp_between(marcher.place,
                          index == RP_NONE ? rp_moved(flock->position, flock->home) : point_at(&marcher, index));
    if (index != RP_NONE && goes_on(&marcher, index))
        return rp_scale(rp_sub(rp_scale(rp_direction(to, to), flock->speed), velocity), MARCHING_RATE);
    if (rp_length(wind) > DRAUGHT) return rp_scale(velocity, -STROLLING_RATE);
    float room = index == RP_NONE ? 0.6f * flock->roam : 0, far = rp_length(to) - room;
    RpVec wanted = rp_scale(rp_direction(velocity, (RpVec){1, 0}), IDLE * flock->speed);
    if (far > 0 && (index != RP_NONE || flock->roam > 0))
        wanted = rp_add_scaled(wanted, rp_direction(to, to), rp_min(ARRIVAL_RATE * far, STROLL * flock->speed));
    return rp_scale(rp_sub(wanted, velocity), STROLLING_RATE);
}
