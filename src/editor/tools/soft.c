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
bool rp_place_balloon(RpWorld *world, const RpToolUse *use, RpError *error) {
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

const RpTool rp_jellify_tool = {
    "jellify",
    "I",
    "Turn to jelly",
    "Make a body soft and wobbly",
    .preview = RP_PREVIEW_TARGET,
    .readout = RP_READOUT_NONE,
    .is_clicked = true,
    .apply = jellify,
    .icon = RP_ICON_SHAPES({RP_ICON_SOLID, JELLY, 2.6f, 6, {-6, 4, -4.6f, -2, -1.5f, -5, 4.5f, -5, 5.4f, -1, 6, 4}},
                           {RP_ICON_MARK, RP_WHITE, 0.9f, 3, {-4.2f, 1, -3.2f, -2, -0.5f, -4.2f}},
                           {RP_ICON_SOLID, RP_STEEL, 0.9f, 2, {-9, 7.6f, 9, 7.6f}}),
};
