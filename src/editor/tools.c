#include "editor/tools.h"

#include "editor/selection.h"

#include <string.h>

#define TOOL_ENTRY(NAME, name) &rp_##name##_tool,
static const RpTool *const tools[RP_TOOL_JOINT] = {RP_EACH_TOOL(TOOL_ENTRY)};

RpTool rp_tool(int index) {
    if (index < RP_TOOL_JOINT) return *tools[index];
    if (index < RP_TOOL_MOTOR) return rp_joint_tool((RpJointType)(index - RP_TOOL_JOINT));
    if (index == RP_TOOL_MOTOR) return rp_motor_tool;
    return rp_adapt_flow_tool(rp_adapt_light_tool(rp_adapt_soft_tool(rp_part_tool(index - RP_TOOL_PART))));
}

int rp_tool_named(const char *name, size_t length) {
    for (int i = 0; i < RP_TOOLS; i++)
        if (strncmp(rp_tool(i).name, name, length) == 0 && !rp_tool(i).name[length]) return i;
    return RP_NONE;
}

static uint32_t last_serial(const RpPhysics *physics) {
    uint32_t last = 0;
    for (int i = 0; i < rp_body_slots(physics); i++)
        if (rp_body_at(physics, i).serial > last) last = rp_body_at(physics, i).serial;
    return last;
}

/* A part is known by its first body. */
static void name_new_bodies(RpWorld *world, const RpTool *tool, uint32_t last_old) {
    RpBodyIds owned = {0};
    for (int i = 0; i < rp_body_slots(world->physics); i++) {
        RpBodyId body = rp_body_at(world->physics, i);
        if (body.serial <= last_old) continue;
        if (!owned.count) rp_part_bodies(world, rp_part_owning(world, body), &owned);
        if (!owned.count || rp_same_body(owned.items[0], body))
            rp_name_by_number(world, rp_body_object(body), tool->name, 0);
    }
    rp_array_free(&owned);
}

bool rp_tool_use(RpWorld *world, int index, const RpPoint *points, int count, float reach, int substance,
                 RpError *error) {
    RpActionOptions options = rp_action_options_usual(rp_tool(index).options);
    return rp_tool_use_with(world, index, points, count, reach, substance, &options, error);
}

bool rp_tool_use_with(RpWorld *world, int index, const RpPoint *points, int count, float reach, int substance,
                      const RpActionOptions *options, RpError *error) {
    RpTool tool = rp_tool(index);
    if (!count || !tool.apply) return true;
    uint32_t last_old = last_serial(world->physics);
    bool is_part = index >= RP_TOOL_PART;
    int parts = is_part ? rp_part_count(world, tool.kind) : 0;
    if (!tool.apply(
            world,
            &(RpToolUse){
                &tool, points, count, points[0], points[count - 1], reach, {(RpMaterialId)substance}, *options, NULL},
            error))
        return false;
    if (is_part && last_serial(world->physics) == last_old && rp_part_count(world, tool.kind) > parts)
        rp_name_by_number(world, rp_part_object(rp_part_id(world, tool.kind, rp_part_count(world, tool.kind) - 1)),
                          tool.name, 0);
    if (tool.group == RP_TOOLS_DRAW || tool.group == RP_TOOLS_PLACE) name_new_bodies(world, &tool, last_old);
    return true;
}
