/* The tools that pour liquid, and take it away. */
#include "world/liquids.h"
#include "editor/selection.h"
#include "editor/tools.h"

#define STREAM 0.22f /* m: the least radius of what is poured by hand */
#define SPONGE 0.6f
#define WATER RP_RGB(0x3fa3e8)

static int kind_of(RpWorld *world, const RpToolUse *use, RpError *error) {
    int kind = rp_liquid_kind_index(world, rp_plain_liquid(use->liquid), error);
    if (kind == RP_NONE) rp_fail_within(error, "That ");
    return kind;
}

static bool say(bool done, RpError *error) {
    if (done) return true;
    RpError cause = *error;
    return rp_fail(error, "That %s.", cause.message);
}

typedef struct Stream {
    RpPoint center;
    float radius;
} Stream;

static bool is_in_stream(const void *context, RpPoint point) {
    const Stream *stream = context;
    return rp_distance(point, stream->center) <= stream->radius;
}

/* It is two fingertips wide at least, so that it fills what is in sight at about the same rate at any zoom. */
static bool pour(RpWorld *world, const RpToolUse *use, RpError *error) {
    float size = world->liquid->drop_size;
    int kind = kind_of(world, use, error),
        drops = (int)rp_clamp(rp_max(STREAM, RP_POURED_REACHES * use->reach) / size + 0.5f, 2, 12);
    Stream stream = {use->to, (float)drops * size};
    RpPouring pouring = {kind, rp_box_around(use->to, stream.radius), is_in_stream, &stream, {0}};
    return kind != RP_NONE && say(rp_pour(world, pouring, error), error);
}

static bool fill(RpWorld *world, const RpToolUse *use, RpError *error) {
    int kind = kind_of(world, use, error);
    RpBox box = rp_box_union(rp_box_around(use->from, 0), rp_box_around(use->to, 0));
    if (kind == RP_NONE) return false;
    if (use->count == 1) return say(rp_fill_hollow(world, kind, use->to, error), error);
    return box.low.x == box.high.x || say(rp_pour(world, (RpPouring){.kind = kind, .box = box}, error), error);
}

static bool sponge(RpWorld *world, const RpToolUse *use, RpError *error) {
    (void)error;
    rp_sponge(world, use->to, SPONGE);
    return true;
}

static bool liquefy(RpWorld *world, const RpToolUse *use, RpError *error) {
    RpBodyId id = rp_pick_body(world, use->to, use->reach);
    const RpBody *body = rp_body(world->physics, id);
    if (!body) return true;
    if (body->first_shape != RP_NONE && rp_shape(world->physics, body->first_shape)->spec.type == RP_PLANE)
        return rp_fail(error, "The ground has no end, so it cannot be turned to liquid.");
    int kind = kind_of(world, use, error);
    RpPartId part = rp_part_owning(world, id);
    RpBodyIds bodies = {0};
    rp_part_bodies(world, part, &bodies);
    if (!bodies.count) rp_array_push(&bodies, id);
    bool done = kind != RP_NONE;
    for (int i = 0; i < bodies.count && done; i++) done = say(rp_liquefy(world, bodies.items[i], kind, error), error);
    if (part.kind != RP_NO_PART && (done || rp_part_is_lost(world, part))) rp_part_remove(world, part);
    rp_array_free(&bodies);
    return done;
}

const RpTool rp_pour_tool = {
    "pour",
    "Ctrl+P",
    "Pour",
    "Hold to pour water, oil, honey or sand",
    RP_TOOLS_POUR,
    RP_INPUT_FLOW,
    RP_PREVIEW_LINE,
    RP_READOUT_NONE,
    .has_liquid = true,
    .apply = pour,
    .icon = RP_ICON_SHAPES(
        {RP_ICON_SOLID, WATER, 1, 7, {0, -8.5f, 5, 1, 5, 4.5f, 2.5f, 7.5f, -2.5f, 7.5f, -5, 4.5f, -5, 1}},
        {RP_ICON_MARK, RP_WHITE, 0.9f, 2, {-2.8f, 2.5f, -1.8f, 4.8f}}),
};

const RpTool rp_fill_tool = {
    "fill",
    "Ctrl+I",
    "Fill",
    "Fill a hollow up to where you click, or drag a box",
    RP_TOOLS_POUR,
    RP_INPUT_SPAN,
    RP_PREVIEW_BOX,
    RP_READOUT_SIZE,
    .is_clicked = true,
    .has_liquid = true,
    .color = WATER,
    .apply = fill,
    .icon = RP_ICON_SHAPES({RP_ICON_SOLID, WATER, 0.2f, 4, {-7, -2, 7, -2, 5.5f, 7, -5.5f, 7}},
                           {RP_ICON_LINE, RP_STEEL, 1, 4, {-8, -7.5f, -6, 7.5f, 6, 7.5f, 8, -7.5f}}),
};

const RpTool rp_sponge_tool = {
    "sponge",
    "Ctrl+U",
    "Sponge",
    "Hold to soak up liquid and sand",
    RP_TOOLS_POUR,
    RP_INPUT_FLOW,
    RP_PREVIEW_CIRCLE,
    RP_READOUT_NONE,
    .radius = SPONGE,
    .apply = sponge,
    .icon =
        RP_ICON_SHAPES({RP_ICON_SOLID, RP_YELLOW, 2.2f, 4, {-6.5f, -2, 5, -5, 6.5f, 2, -5, 5}},
                       {RP_ICON_MARK, RP_BROWN, 1.1f, 1, {-4, 0.5f}}, {RP_ICON_MARK, RP_BROWN, 0.9f, 1, {0.5f, 2.2f}},
                       {RP_ICON_MARK, RP_BROWN, 1.3f, 1, {3.2f, -2}}, {RP_ICON_MARK, RP_BROWN, 0.7f, 1, {-1, -2.2f}}),
};

const RpTool rp_liquefy_tool = {
    "liquefy",
    "Ctrl+L",
    "Turn to liquid",
    "Turn a body to liquid or sand",
    RP_TOOLS_POUR,
    RP_INPUT_SPAN,
    RP_PREVIEW_TARGET,
    RP_READOUT_NONE,
    .is_clicked = true,
    .has_liquid = true,
    .apply = liquefy,
    .icon =
        RP_ICON_SHAPES({RP_ICON_SOLID, WATER, 1.8f, 2, {-7, 7, 7, 7}}, {RP_ICON_SOLID, WATER, 1.5f, 2, {3, 0, 3, 2.5f}},
                       {RP_ICON_SOLID, WATER, 1.5f, 2, {-3, 0, -3, 6}},
                       {RP_ICON_SOLID, RP_ORANGE, 0.5f, 4, {-5.5f, -8.5f, 5.5f, -8.5f, 5.5f, -0.5f, -5.5f, -0.5f}}),
};
