/* A rope of links that collide. */
#include "base/trig.h"
#include "editor/selection.h"
#include "editor/tools.h"

#define LINK 0.4f /* m */
#define MAX_LINKS 80
#define MIN_LENGTH 0.04f

typedef RP_ARRAY(RpPoint) Knots;

/* At equal distances along the path, from where it leaves one body to where it enters the other. */
static void place_knots(const RpToolUse *use, int first, int last, Knots *knots) {
    float length = 0;
    for (int i = first; i < last; i++) length += rp_distance(use->points[i], use->points[i + 1]);
    float link = length / (float)rp_clamp_int((int)(length / LINK), 1, MAX_LINKS), next = link;
    rp_array_push(knots, use->points[first]);
    for (int i = first; i < last && length > MIN_LENGTH; i++) {
        RpVec step = rp_between(use->points[i], use->points[i + 1]);
        while (next < rp_length(step) + 0.01f * link) {
            rp_array_push(knots, rp_moved(use->points[i], rp_scale(rp_direction(step, (RpVec){0, 0}), next)));
            next += link;
        }
        next -= rp_length(step);
    }
}

static void tie(RpPhysics *physics, RpBodyId link, RpBodyId to, RpPoint knot) {
    RpJointDef def = rp_joint_def(physics, RP_HINGE, link, to, knot, knot);
    rp_joint_add(physics, &def);
}

static bool make_rope(RpWorld *world, const RpToolUse *use, RpError *error) {
    int first = 0, last = use->count - 1;
    RpBodyId start = rp_pick_body(world, use->points[first], 0.1f), end = rp_pick_body(world, use->points[last], 0.1f);
    while (start.serial && first + 2 < last && rp_same_body(rp_pick_body(world, use->points[first + 1], 0), start))
        first++;
    while (end.serial && last - 2 > first && rp_same_body(rp_pick_body(world, use->points[last - 1], 0), end)) last--;
    Knots knots = {0};
    place_knots(use, first, last, &knots);
    RpBodyDef def = rp_body_def();
    def.spec.group = rp_world_new_group(world);
    def.spec.damping = 0.3f;
    RpBodyId before = start;
    for (int i = 1; i < knots.count; i++) {
        RpVec half = rp_scale(rp_between(knots.items[i - 1], knots.items[i]), 0.5f);
        RpShapeDef shape = rp_capsule_def((RpVec){-rp_length(half), 0}, (RpVec){rp_length(half), 0}, 0.08f);
        shape.spec.material = RP_STRAW;
        shape.spec.density = 18;
        shape.spec.color = 0xc99a5bff;
        RpBodyId link =
            rp_part_add_body(world, def, shape, rp_moved(knots.items[i - 1], half), rp_atan2(half.y, half.x));
        tie(world->physics, link, before, knots.items[i - 1]);
        if (i == knots.count - 1 && end.serial) tie(world->physics, link, end, knots.items[i]);
        before = link;
    }
    bool made = knots.count > 1 || rp_fail(error, "Drag to draw the rope.");
    rp_array_free(&knots);
    return made;
}

const RpTool rp_loose_rope_tool = {
    "loose_rope",
    "L",
    "Loose rope",
    "Draw a rope; its ends tie to what is there",
    RP_TOOLS_DRAW,
    RP_INPUT_STROKE,
    RP_PREVIEW_LINE,
    RP_READOUT_NONE,
    .color = RP_SAND,
    .apply = make_rope,
    .icon = RP_ICON_SHAPES({RP_ICON_LINE, RP_SAND, 1.4f, 7, {-8, -7, -7, 0, -4, 5.5f, 0, 7, 4, 5.5f, 7, 0, 8, -7}},
                           {RP_ICON_SOLID, RP_STEEL, 2, 1, {-8, -7}}, {RP_ICON_SOLID, RP_STEEL, 2, 1, {8, -7}}),
};
