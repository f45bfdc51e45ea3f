/* The tools of soft bodies: turning a body to jelly, and tying on a balloon. */
#include "editor/selection.h"
#include "editor/tools.h"
#include "parts/balloon/balloon.h"
#include "parts/jelly/jelly.h"

#define STRING 1.5f /* m */
#define JELLY RP_RGB(0xf0456b)

static bool jellify(RpWorld *world, const RpToolUse *use, RpError *error) {
    RpBodyId body = rp_pick_loose_body(world, use->to, use->reach);
    if (!body.serial) body = rp_pick_body(world, use->to, use->reach);
    if (!body.serial) return rp_fail(error, "Click a body to turn it to jelly.");
    RpPartKindId kind = rp_part_owning(world, body).kind;
    if (kind == RP_PART_JELLY) return rp_fail(error, "That is jelly already.");
    if (kind != RP_NO_PART) return rp_fail(error, "A %s cannot be jelly.", rp_part_kind(kind)->schema.name);
    return rp_jellify(world, body, error) || rp_fail_within(error, "That stays as it is: ");
}

/* A click on a body ties it there. A drag is its string, from whatever is at the start. */
static bool place_balloon(RpWorld *world, const RpToolUse *use, RpError *error) {
    RpBodyId holder = rp_pick_body(world, use->from, 0);
    bool is_dragged = rp_distance(use->from, use->to) > 0, is_tied = holder.serial || is_dragged;
    RpBalloon record;
    rp_record_reset(&rp_balloon_kind.schema, &record);
    record.position = use->to;
    if (is_tied) record.position.y += RP_BALLOON_KNOT * record.size + (is_dragged ? 0 : STRING);
    const RpBalloon *balloon = rp_part_add(world, RP_PART_BALLOON, &record, error);
    if (balloon && is_tied) rp_balloon_tie(world, balloon, holder, use->from);
    return balloon || rp_fail_within(error, "balloon: ");
}

/* Building one for each frame, only to draw its icon, would cost too much. */
static const RpIconShape *const block_icon =
    RP_ICON_SHAPES({RP_ICON_SOLID, JELLY, 0.3f, 7, {-8.5f, 8, -7.5f, 0, -5, -7, 2, -8, 8.5f, -7, 7, 0, 6.5f, 8}},
                   {RP_ICON_MARK, RP_WHITE, 0.9f, 3, {-4.8f, 0, -3.2f, -4.6f, 1.5f, -5.2f}},
                   {RP_ICON_MARK, RP_RGB(0xf9a9bb), 1.3f, 1, {2, 3}});
static const RpIconShape *const balloon_icon = RP_ICON_SHAPES(
    {RP_ICON_MARK, RP_INK, 0.5f, 3, {0, 6, -1, 8.5f, 0.5f, 10.5f}},
    {RP_ICON_SOLID, RP_RED, 1, 2, {-0.4f, 5.4f, 0.4f, 5.4f}}, {RP_ICON_SOLID, RP_RED, 6, 2, {0, -3.6f, 0, -2}},
    {RP_ICON_MARK, RP_WHITE, 0.9f, 3, {-3.7f, -3.2f, -3, -5.4f, -1.2f, -6.8f}});

RpTool rp_adapt_soft_tool(RpTool tool) {
    if (tool.kind == RP_PART_JELLY) tool.icon = block_icon;
    if (tool.kind == RP_PART_BALLOON) tool.icon = balloon_icon, tool.apply = place_balloon;
    return tool;
}

const RpTool rp_jellify_tool = {
    "jellify",
    "I",
    "Turn to jelly",
    "Make a body soft and wobbly",
    .preview = RP_PREVIEW_TARGET,
    .readout = RP_READOUT_NONE,
    .is_clicked = true,
    .apply = jellify,
    .icon = RP_ICON_SHAPES(
        {RP_ICON_SOLID, JELLY, 0.3f, 7, {-8, 7, -6.5f, -1, -3, -6.5f, 1.5f, -7.5f, 6, -6, 6.5f, 0, 8, 7}},
        {RP_ICON_MARK, RP_WHITE, 0.9f, 3, {-4.6f, 3, -3.8f, -0.8f, -1.4f, -4.2f}},
        {RP_ICON_SOLID, RP_STEEL, 0.9f, 2, {-9, 7.6f, 9, 7.6f}}),
};
