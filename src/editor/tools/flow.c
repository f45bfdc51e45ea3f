/* The tools of the parts that make, carry, time and remove many bodies. */
#include "base/trig.h"
#include "editor/arrange.h"
#include "editor/clipping.h"
#include "editor/tools.h"
#include "formats/json.h"
#include "formats/world/item_read.h"
#include "parts/bin/bin.h"
#include "parts/conveyor/conveyor.h"
#include "parts/drain/drain.h"
#include "parts/finish/finish.h"
#include "parts/spawner/spawner.h"
#include "parts/zone/zone.h"
#include "world/walls.h"

#define THROW 3.0f        /* m/s for each metre of a drag */
#define MARBLE_MOUTH 1.6f /* m */
#define BELT RP_RGB(0x4a4360)

static float span_of(const RpToolUse *use) { return rp_min(rp_distance(use->from, use->to), 1000); }
static RpPoint middle_of(const RpToolUse *use) { return rp_middle_of((RpBox){use->from, use->to}); }

/* The body, at rest and in the spawner's frame, becomes what that makes. */
static bool take_body(RpWorld *world, RpBodyId id, RpSpawner *spawner, RpError *error) {
    const RpBody *body = rp_body(world->physics, id);
    RpSelection selection = {.bodies = {&id, 1, 1}};
    RpBytes file = {0};
    json_t *root =
        rp_copy_text(world, &selection, &file, error) ? rp_json_parse(file.items, (size_t)file.count, error) : NULL;
    RpNode item = {.value = json_array_get(json_object_get(root, "bodies"), 0)};
    static const char *const dropped[] = {"id",      "position", "velocity", "speed",
                                          "degrees", "spin",     "asleep",   "formulas"};
    for (int i = 0; root && i < RP_COUNT(dropped); i++) json_object_del(item.value, dropped[i]);
    if (root) json_object_set_new(item.value, "angle", json_real(rp_wrap_angle(body->angle - spawner->angle)));
    spawner->position = body->position;
    bool taken = root && rp_body_text_of(world, &item, &spawner->makes, error);
    json_decref(root);
    rp_array_free(&file);
    return taken;
}

static bool place_spawner(RpWorld *world, const RpToolUse *use, RpError *error) {
    RpSpawner spawner;
    RpBodyId model = rp_pick_loose_body(world, use->from, 0);
    RpPartKindId owner = rp_part_owning(world, model).kind;
    if (owner != RP_NO_PART)
        return rp_fail(error, "A spawner makes plain bodies, and that is a %s.", rp_part_kind(owner)->schema.name);
    rp_part_tool_fill(use, &spawner);
    spawner.speed = rp_min(THROW * span_of(use), 1000);
    spawner.width = model.serial || spawner.speed > 0 ? 0 : MARBLE_MOUTH;
    spawner.waits = true;
    if ((model.serial && !take_body(world, model, &spawner, error)) ||
        !rp_part_tool_add(world, use, &spawner, use->from, error))
        return false;
    RpSelection taken = {0};
    if (model.serial) rp_array_push(&taken.bodies, model);
    rp_delete(world, &taken);
    rp_selection_free(&taken);
    return true;
}

static bool place_conveyor(RpWorld *world, const RpToolUse *use, RpError *error) {
    RpConveyor conveyor;
    RpVec drag = rp_between(use->from, use->to);
    rp_part_tool_fill(use, &conveyor);
    conveyor.position = middle_of(use);
    conveyor.angle = drag.x < 0 ? rp_atan2(-drag.y, -drag.x) : rp_atan2(drag.y, drag.x);
    if (drag.x < 0) conveyor.speed = 0 - conveyor.speed;
    if (span_of(use) > 0) conveyor.length = rp_max(span_of(use), 0.1f);
    return rp_part_tool_add(world, use, &conveyor, use->from, error);
}

/* A click leaves the size as it is. */
static void span_box(const RpToolUse *use, RpPoint *middle, RpVec *size) {
    RpVec drag = rp_between(use->from, use->to);
    *middle = middle_of(use);
    if (span_of(use) > 0) *size = (RpVec){rp_max(fabsf(drag.x), 0.3f), rp_max(fabsf(drag.y), 0.3f)};
}

static bool place_drain(RpWorld *world, const RpToolUse *use, RpError *error) {
    RpDrain drain;
    rp_part_tool_fill(use, &drain);
    span_box(use, &drain.position, &drain.size);
    return rp_part_tool_add(world, use, &drain, use->from, error);
}

static bool place_zone(RpWorld *world, const RpToolUse *use, RpError *error) {
    RpBuildZone zone;
    rp_part_tool_fill(use, &zone);
    span_box(use, &zone.position, &zone.size);
    return rp_part_tool_add(world, use, &zone, use->from, error);
}

/* A click stands it there, a little into the ground. */
static bool place_finish(RpWorld *world, const RpToolUse *use, RpError *error) {
    RpFinish finish;
    rp_part_tool_fill(use, &finish);
    finish.position = middle_of(use);
    if (span_of(use) > 0) {
        finish.length = rp_max(span_of(use), 0.1f);
    } else {
        RpHit ground = rp_first_wall(world->physics, rp_moved(use->from, (RpVec){0, 0.3f}), (RpVec){0, -finish.length});
        finish.position.y = (ground.body.serial ? ground.point.y : use->from.y) + 0.4f * finish.length;
    }
    return rp_part_tool_add(world, use, &finish, use->from, error);
}

static const RpProperty spawner_options[] = {
    {"count", RP_PROPERTY_INT, RP_RANGE(NULL, 1, 1e9), RP_SLIDE(1, 200), .initial = 100,
     .help = "How many it makes in all"},
    {"every", RP_PROPERTY_DOUBLE, RP_RANGE("s", 1e-4, 1e6), RP_SLIDE(0.02, 5), .initial = 0.05, .flags = RP_LOGARITHMIC,
     .help = "Seconds between them, or longer while one is in the way"},
    {"random_colors", RP_PROPERTY_BOOL, .initial = 1, .label = "Random colours",
     .help = "Each gets a colour of its own"},
};

static const RpProperty conveyor_options[] = {
    {"speed", RP_PROPERTY_FLOAT, RP_RANGE("m/s", 0, 1000), RP_SLIDE(0, 10), .initial = 2, .help = "Of its belt"},
};

static const RpProperty teleporter_options[] = {
    {"radius", RP_PROPERTY_FLOAT, RP_RANGE("m", 0.01, 1e4), RP_SLIDE(0.2, 5), .initial = 0.8, .help = "Of its rings"},
    {"both_ways", RP_PROPERTY_BOOL, .help = "The orange ring leads back to the blue"},
};

static const RpProperty finish_options[] = {
    {"removes", RP_PROPERTY_BOOL, .initial = 1,
     .help = "Marbles leave once they have finished, so none blocks the line"},
};

static const RpProperty bin_options[] = {
    {"tool", RP_PROPERTY_CHOICE, .choices = rp_bin_tools, .help = "What it holds"},
    {"count", RP_PROPERTY_INT, RP_RANGE(NULL, 1, 99), RP_SLIDE(1, 20), .initial = 2, .help = "How many of them"},
};

static const RpPartToolTraits traits[] = {
    {RP_PART_SPAWNER, place_spawner, RP_PROPERTIES(spawner_options),
     RP_ICON_SHAPES({RP_ICON_SOLID, RP_RED, 2.2f, 1, {-2.5f, 3.5f}}, {RP_ICON_SOLID, RP_BLUE, 2.2f, 1, {3, 7.5f}},
                    {RP_ICON_SOLID, RP_GREEN, 0.4f, 4, {-8, -8.5f, 8, -8.5f, 4, -1.5f, -4, -1.5f}})},
    {RP_PART_CONVEYOR, place_conveyor, RP_PROPERTIES(conveyor_options),
     RP_ICON_SHAPES({RP_ICON_SOLID, RP_ORANGE, 0.4f, 4, {-3.5f, -7, 3.5f, -7, 3.5f, 0, -3.5f, 0}},
                    {RP_ICON_SOLID, BELT, 3.6f, 2, {-6, 4.5f, 6, 4.5f}},
                    {RP_ICON_MARK, RP_YELLOW, 2, 2, {-6, 4.5f, 6, 4.5f}},
                    {RP_ICON_MARK, BELT, 0.6f, 3, {-1, 3, 1, 4.5f, -1, 6}})},
    {RP_PART_TELEPORTER, NULL, RP_PROPERTIES(teleporter_options),
     RP_ICON_SHAPES({RP_ICON_SOLID, RP_BLUE, 5.2f, 1, {-4.5f, 4}}, {RP_ICON_MARK, RP_NIGHT, 3.2f, 1, {-4.5f, 4}},
                    {RP_ICON_SOLID, RP_ORANGE, 5.2f, 1, {4.5f, -4}}, {RP_ICON_MARK, RP_NIGHT, 3.2f, 1, {4.5f, -4}})},
    {RP_PART_DRAIN, .apply = place_drain},
    {RP_PART_ZONE, .apply = place_zone},
    {RP_PART_BIN, .options = RP_PROPERTIES(bin_options)},
    {RP_PART_FINISH, place_finish, RP_PROPERTIES(finish_options),
     RP_ICON_SHAPES({RP_ICON_SOLID, RP_STEEL, 0.3f, 4, {-9, 0, -3, 0, -3, 8, -9, 8}},
                    {RP_ICON_SOLID, RP_BROWN, 0.3f, 4, {3, 3, 9, 3, 9, 8, 3, 8}},
                    {RP_ICON_SOLID, RP_YELLOW, 0.3f, 4, {-3, -3, 3, -3, 3, 8, -3, 8}},
                    {RP_ICON_SOLID, RP_RED, 2.8f, 1, {0, -6.5f}})},
};

RpTool rp_adapt_flow_tool(RpTool tool) {
    bool is_box = tool.kind == RP_PART_DRAIN || tool.kind == RP_PART_ZONE;
    if (is_box) tool.input = RP_INPUT_SPAN, tool.readout = RP_READOUT_SIZE;
    if (is_box || tool.kind == RP_PART_CONVEYOR || tool.kind == RP_PART_TELEPORTER) tool.is_clicked = false;
    return rp_part_tool_with(tool, traits, RP_COUNT(traits));
}
