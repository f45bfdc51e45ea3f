#include "parts/fence/fence.h"

#include "parts/flock/flock.h"

#define OPENING_SECONDS 0.25f
#define LEAVING_SPEED 2.0f /* m/s: of a boid that a gate has shut on */

static const RpProperty properties[] = {
    {"from", RP_PLACE(RpFence, from), .flags = RP_REQUIRED, .help = "One end"},
    {"to", RP_PLACE(RpFence, to), .flags = RP_REQUIRED, .help = "The other end"},
    {"passes", RP_ONE(CHOICE, RpFence, passes), .choices = rp_letter_or_none_names, .initial = RP_NO_LETTER,
     .help = "The letter that it lets through"},
    {"gate", RP_ONE(BOOL, RpFence, is_gate), .flags = RP_ADVANCED,
     .help = "It is open while one pencil line joins its two dots"},
    {"first_dot", RP_PLACE(RpFence, dots[0]), .flags = RP_ADVANCED, .help = "Of a gate"},
    {"second_dot", RP_PLACE(RpFence, dots[1]), .flags = RP_ADVANCED, .help = "Of a gate"},
};

static bool stops(const RpFence *fence, int letter) { return !fence->is_open && fence->passes != letter; }

bool rp_fences_block(const RpWorld *world, RpPoint from, RpPoint to, int letter) {
    const RpFence *fences = rp_part(world, RP_PART_FENCE, 0);
    for (int i = 0, count = rp_part_count(world, RP_PART_FENCE); i < count; i++)
        if (stops(&fences[i], letter) && rp_strokes_cross(fences[i].from, fences[i].to, from, to)) return true;
    return false;
}

RpVec rp_fences_deflect(const RpWorld *world, RpPoint place, RpVec velocity, float radius, int letter) {
    const RpFence *fences = rp_part(world, RP_PART_FENCE, 0);
    for (int i = 0, count = rp_part_count(world, RP_PART_FENCE); i < count; i++) {
        if (!stops(&fences[i], letter)) continue;
        RpVec away = rp_offset_from_stroke(fences[i].from, fences[i].to, place), normal = rp_direction(away, away);
        float gap = rp_length(away) - radius - RP_FENCE_RADIUS;
        float excess = -rp_dot(velocity, normal) - rp_max(gap / RP_STEP, -LEAVING_SPEED);
        if (excess > 0) velocity = rp_add_scaled(velocity, normal, excess);
    }
    /* In a corner, sliding along one fence can lead into another. */
    return rp_fences_block(world, place, rp_moved(place, rp_scale(velocity, RP_STEP)), letter) ? (RpVec){0, 0}
                                                                                               : velocity;
}

static bool are_dots_joined(const RpFence *fence, const RpPencil *pencil) {
    for (int first = 0, end; first < pencil->points.count; first = end) {
        end = rp_pencil_line_end(pencil, first);
        int touched = 0;
        for (int i = first; i < end; i++)
            for (int dot = 0; dot < 2; dot++)
                touched |= (rp_distance(pencil->points.items[i], fence->dots[dot]) < RP_DOT_REACH) << dot;
        if (touched == 3) return true;
    }
    return false;
}

static void before_step(RpWorld *world, void *part) {
    RpFence *fence = part;
    fence->is_open = fence->is_gate && are_dots_joined(fence, &world->pencil);
    fence->opening = rp_clamp(fence->opening + (fence->is_open ? RP_STEP : -RP_STEP) / OPENING_SECONDS, 0, 1);
}

static const RpProperty transient[] = {
    {"open", RP_ONE(BOOL, RpFence, is_open)},
    {"opening", RP_FLOAT(RpFence, opening), RP_RANGE(NULL, 0, 1)},
};

const RpPartKind rp_fence_kind = {
    .schema = {"fence", sizeof(RpFence), .properties = RP_PROPERTIES(properties)},
    .transient = RP_PROPERTIES(transient),
    .about = "Tape that flocks cannot cross. It may let one letter through",
    .before_step = before_step,
};
