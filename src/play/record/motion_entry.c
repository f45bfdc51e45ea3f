#include "play/record/motion_entry.h"

#include "base/trig.h"
#include "physics/playback.h"
#include "play/record/format.h"

#include <string.h>

#define LEAST_LENGTH_SHIFT 10 /* a unit is at most a millimetre, */
#define REACH_SHIFT 8         /* and at most about this share of its body */
#define CELL_TOLERANCE 128    /* units of velocity: 32 m/s, which only a jump from place to place passes */
#define MAX_UNIT_SHIFT 40
#define CELL_MARK (MAX_UNIT_SHIFT + 1) /* added to the stored shift of lengths */

static RpMotionTrack new_track(int length_shift, int angle_shift, bool is_cell) {
    return (RpMotionTrack){.units_a_metre = ldexp(1, length_shift),
                           .units_a_radian = ldexp(1, angle_shift),
                           .seconds = is_cell ? 1.0 / 128 : 1.0 / 4,
                           .is_cell = is_cell};
}

/* The cells of a soft body share an origin, which swings widely as each one turns. */
static RpPoint tracked_place(const RpMotionTrack *track, const RpBody *body) {
    return track->is_cell ? rp_body_center(body) : body->position;
}

/* Cells are many, and tremble. So a cell's velocities are stored only after a 1, and a 0 says that it goes as fast as
 * it has just moved, which is 60/128 of a unit for each. */
static uint64_t cell_velocity(uint64_t moved) { return (uint64_t)((int64_t)(moved * 15) / 32); }

static void advance_channel(RpMotionTrack *track, int channel, uint64_t value) {
    /* Before its first place, a body has no change to go on with. */
    track->change[channel] = track->is_placed ? value - track->value[channel] : 0;
    track->value[channel] = value;
}

/* Where a body is and how it moves, in the order of the channels. */
typedef struct Channels {
    double values[RP_MOTION_CHANNELS];
} Channels;

static Channels motion_of(const RpMotionTrack *track, const RpBody *body) {
    RpPoint place = tracked_place(track, body);
    return (Channels){{place.x, place.y, body->angle, body->velocity.x, body->velocity.y, body->spin}};
}

/* The units in a metre, a radian or one of those a second. Each is a power of two, so no scaling by it rounds. */
static Channels scales_of(const RpMotionTrack *track) {
    double length = track->units_a_metre, angle = track->units_a_radian, slower = track->seconds;
    return (Channels){{length, length, angle, length * slower, length * slower, angle * slower}};
}

/* What a channel comes to if it goes on as it last changed. */
static uint64_t predict(const RpMotionTrack *track, int channel) {
    return track->value[channel] + track->change[channel];
}

RpMotionTrack rp_put_motion_units(RpBytes *frame, const RpBody *body, bool is_cell) {
    float reach = body->reach + (is_cell ? rp_length(body->to_center) : 0);
    int size = reach > 0 ? ilogbf(reach) + 1 : 6; /* a plane is taken to reach 64 m */
    int length_shift = rp_min_int(rp_max_int(LEAST_LENGTH_SHIFT, REACH_SHIFT - size), MAX_UNIT_SHIFT);
    if (is_cell && length_shift == LEAST_LENGTH_SHIFT) length_shift--;
    rp_put_varint(frame, length_shift + (is_cell ? CELL_MARK : 0));
    rp_put_varint(frame, length_shift + size);
    return new_track(length_shift, length_shift + size, is_cell);
}

RpMotionTrack rp_get_motion_units(RpCursor *in) {
    int length_shift = rp_get_index(in, 2 * CELL_MARK);
    int angle_shift = rp_get_index(in, MAX_UNIT_SHIFT + 1);
    return new_track(length_shift % CELL_MARK, angle_shift, length_shift >= CELL_MARK);
}

/* False, with nothing changed, if that would be far out. */
static bool take_velocities_from_moves(const RpMotionTrack *track, uint64_t now[RP_MOTION_CHANNELS]) {
    uint64_t taken[3];
    for (int i = 0; i < 3; i++) {
        taken[i] = cell_velocity(now[i] - track->value[i]);
        if (!track->is_placed || rp_zigzag(taken[i] - now[3 + i]) > 2 * CELL_TOLERANCE) return false;
    }
    memcpy(now + 3, taken, sizeof taken);
    return true;
}

void rp_put_motion(RpBytes *frame, RpMotionTrack *tracks, const RpPhysics *physics, const RpInts *slots, bool exact) {
    const RpBody *bodies = rp_physics_bodies(physics);
    rp_array_reserve(frame, frame->count + 2 + slots->count * (2 + RP_MOTION_CHANNELS) * RP_MAX_VARINT);
    uint8_t *at = rp_varint_at((uint8_t *)frame->items + frame->count, RP_ENTRY_MOTION);
    int last = -1;
    for (int n = 0; n < slots->count; n++) {
        int slot = slots->items[n];
        const RpBody *body = &bodies[slot];
        if (!body->serial) continue;
        RpMotionTrack *track = &tracks[slot];
        Channels motion = motion_of(track, body), scales = scales_of(track);
        uint64_t now[RP_MOTION_CHANNELS];
        for (int i = 0; i < RP_MOTION_CHANNELS; i++) now[i] = rp_nearest_whole(motion.values[i] * scales.values[i]);
        bool is_stored = !track->is_cell || exact || !take_velocities_from_moves(track, now);
        if (!memcmp(now, track->value, sizeof now)) continue;
        at = rp_varint_at(at, (uint64_t)(slot - last));
        last = slot;
        for (int i = 0; i < RP_MOTION_CHANNELS; i++) {
            if (i == 3 && track->is_cell) at = rp_varint_at(at, is_stored);
            if (i < 3 || is_stored) at = rp_varint_at(at, rp_zigzag(now[i] - predict(track, i)));
            advance_channel(track, i, now[i]);
        }
        track->is_placed = true;
    }
    if (last >= 0) frame->count = (int32_t)((char *)rp_varint_at(at, 0) - frame->items);
}

void rp_get_motion(RpCursor *in, RpMotionTrack *tracks, int count) {
    for (int slot = -1, gap; (gap = rp_get_index(in, count - slot)) != 0;) {
        RpMotionTrack *track = &tracks[slot += gap];
        bool is_stored = true;
        for (int i = 0; i < RP_MOTION_CHANNELS; i++) {
            if (i == 3 && track->is_cell) is_stored = rp_get_index(in, 2);
            advance_channel(track, i,
                            is_stored ? predict(track, i) + rp_unzigzag(rp_get_varint(in))
                                      : cell_velocity(track->change[i - 3]));
        }
        track->is_placed = true;
    }
}

/* What today's physics gave is kept while it rounds to nearly the same, as its forces are then smoother. */
void rp_follow_track(RpPhysics *physics, RpBodyId id, const RpMotionTrack *track, bool is_step) {
    const RpBody *body = rp_body(physics, id);
    if (!body) return;
    RpPoint place = tracked_place(track, body);
    Channels has = motion_of(track, body), scales = scales_of(track);
    const double most[] = {RP_MAX_POSITION, RP_MAX_POSITION, RP_MAX_ANGLE, RP_MAX_SPEED, RP_MAX_SPEED, RP_MAX_SPIN};
    double to[RP_MOTION_CHANNELS];
    bool is_off[2] = {false, false};
    for (int i = 0; i < RP_MOTION_CHANNELS; i++) {
        double unit = 1 / scales.values[i];
        to[i] = rp_clamp_double((double)(int64_t)track->value[i] * unit, -most[i], most[i]);
        is_off[i / 3] |= !(fabs(to[i] - has.values[i]) <= unit);
    }
    if (is_off[1]) rp_body_set_velocity(physics, id, (RpVec){(float)to[3], (float)to[4]}, (float)to[5]);
    if (!is_off[0]) return;
    bool has_travelled = is_step && (body->spec.type == RP_DYNAMIC || rp_body_is_awake(physics, id));
    RpVec to_origin = rp_rotate(rp_rot(to[2] - body->angle), rp_between(place, body->position));
    (has_travelled ? rp_body_correct_pose : rp_body_set_pose)(physics, id, rp_moved((RpPoint){to[0], to[1]}, to_origin),
                                                              to[2]);
}
