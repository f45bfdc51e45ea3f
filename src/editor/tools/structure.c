/* Planks that stay put, and the members of a truss. Members meet at nodes, which are small bodies that hit nothing. */
#include "base/trig.h"
#include "editor/drawing.h"
#include "editor/nodes.h"
#include "editor/selection.h"
#include "editor/tools.h"

#define USUAL_LENGTH 2.0f
#define SHORTEST 0.3f
#define PLANK_RADIUS 0.12f
#define ROAD_RADIUS 0.1f
#define ROAD_GROUP (-999999) /* roads overlap where they meet */
#define ASPHALT 0x5b5470ff
/* Its hinges give a little, or a wheel that met the least kink would snap them. */
#define ROAD_STIFFNESS 3e5f /* N/m */
#define ROAD_DAMPING 600.0f /* N s/m */
/* Newtons. A road that only hangs from its ends cannot carry a car. */
#define ROAD_STRENGTH 5000.0f
#define BEAM_STRENGTH 6000.0f
#define CABLE_STRENGTH 9000.0f

/* A click gives a level one. */
static bool find_ends(const RpToolUse *use, RpPoint ends[2], RpError *error) {
    ends[0] = use->count > 1 ? use->from : rp_moved(use->from, (RpVec){-USUAL_LENGTH / 2, 0});
    ends[1] = use->count > 1 ? use->to : rp_moved(use->from, (RpVec){USUAL_LENGTH / 2, 0});
    return rp_distance(ends[0], ends[1]) >= SHORTEST || rp_fail(error, "Draw a longer one.");
}

static RpBodyId add_bar(RpWorld *world, RpBodyDef def, RpShapeDef shape, const RpPoint ends[2], RpError *error) {
    RpVec span = rp_between(ends[0], ends[1]);
    shape.spec.to = (RpVec){rp_length(span) / 2, 0};
    shape.spec.from = rp_neg(shape.spec.to);
    def.position = rp_middle_of((RpBox){ends[0], ends[1]});
    def.angle = rp_atan2(span.y, span.x);
    return rp_add_drawn(world, def, &(RpShapes){.defs = {&shape, 1, 1}}, error);
}

static bool make_plank(RpWorld *world, const RpToolUse *use, RpError *error) {
    RpPoint ends[2];
    RpBodyDef def = rp_body_def();
    def.spec.type = RP_STATIC;
    RpShapeDef shape = rp_made_of(rp_capsule_def((RpVec){0, 0}, (RpVec){0, 0}, PLANK_RADIUS), RP_WOOD);
    return find_ends(use, ends, error) && add_bar(world, def, shape, ends, error).serial;
}

/* What each end holds on to. The ends move onto any nodes that they are near. */
static bool find_holds(RpWorld *world, const RpToolUse *use, RpPoint ends[2], RpBodyId holds[2], RpError *error) {
    if (!find_ends(use, ends, error)) return false;
    for (int i = 0; i < 2; i++) holds[i] = rp_find_hold(world, &ends[i], use->reach);
    if (rp_distance(ends[0], ends[1]) < SHORTEST) return rp_fail(error, "Draw a longer one.");
    if (rp_distance(ends[0], ends[1]) > RP_MAX_SIZE) return rp_fail(error, "That is too long.");
    if (holds[0].serial && rp_same_body(holds[0], holds[1]) && use->tool->kind != RP_HINGE)
        return rp_fail(error, "Both of its ends would be on the same thing.");
    for (int i = 0; i < 2; i++)
        if (!holds[i].serial) holds[i] = rp_add_truss_node(world, ends[i]);
    return true;
}

static bool make_road(RpWorld *world, const RpToolUse *use, RpError *error) {
    RpPoint ends[2];
    RpBodyId holds[2];
    if (!find_holds(world, use, ends, holds, error)) return false;
    RpBodyDef def = rp_body_def();
    def.spec.group = ROAD_GROUP;
    RpShapeDef shape = rp_capsule_def((RpVec){0, 0}, (RpVec){0, 0}, ROAD_RADIUS);
    shape.spec.density = 30;
    shape.spec.friction = shape.spec.static_friction = 0.9f;
    shape.spec.color = ASPHALT;
    RpBodyId road = add_bar(world, def, shape, ends, error);
    for (int i = 0; road.serial && i < 2; i++) {
        RpJointDef hinge = rp_joint_def(world->physics, RP_HINGE, road, holds[i], ends[i], ends[i]);
        hinge.break_force = ROAD_STRENGTH;
        hinge.stiffness = ROAD_STIFFNESS;
        hinge.damping = ROAD_DAMPING;
        hinge.size = ROAD_RADIUS;
        rp_joint_add(world->physics, &hinge);
    }
    return road.serial;
}

static bool make_link(RpWorld *world, const RpToolUse *use, RpError *error) {
    RpPoint ends[2];
    RpBodyId holds[2];
    if (!find_holds(world, use, ends, holds, error)) return false;
    RpJointDef def = rp_joint_def(world->physics, (RpJointType)use->tool->kind, holds[0], holds[1], ends[0], ends[1]);
    def.break_force = def.type == RP_ROD ? BEAM_STRENGTH : CABLE_STRENGTH;
    rp_joint_add(world->physics, &def);
    return true;
}

const RpTool rp_plank_tool = {
    "plank",
    NULL,
    "Plank",
    "Draw a ramp or a wall that stays put",
    RP_TOOLS_DRAW,
    .apply = make_plank,
    .icon = RP_ICON_SHAPES({RP_ICON_SOLID, RP_RGB(0xd9a05f), 2.1f, 2, {-8, -4, 8, 4}},
                           {RP_ICON_MARK, RP_INK_SOFT, 0.8f, 1, {-6.4f, -3.2f}},
                           {RP_ICON_MARK, RP_INK_SOFT, 0.8f, 1, {6.4f, 3.2f}}),
};

const RpTool rp_road_tool = {
    "road",
    NULL,
    "Road",
    "Draw a length of deck, hinged at both ends",
    RP_TOOLS_PLACE,
    .kind = RP_HINGE,
    .apply = make_road,
    .icon =
        RP_ICON_SHAPES({RP_ICON_SOLID, RP_RGB(ASPHALT >> 8), 2.2f, 2, {-7.5f, 0, 7.5f, 0}},
                       {RP_ICON_MARK, RP_WHITE, 0.45f, 2, {-2, 0, 2, 0}},
                       {RP_ICON_SOLID, RP_YELLOW, 1.8f, 1, {-7.5f, 0}}, {RP_ICON_SOLID, RP_YELLOW, 1.8f, 1, {7.5f, 0}}),
};

const RpTool rp_beam_tool = {
    "beam",
    NULL,
    "Beam",
    "Draw a strut of a truss. Triangles are stiff",
    RP_TOOLS_PLACE,
    .kind = RP_ROD,
    .apply = make_link,
    .icon =
        RP_ICON_SHAPES({RP_ICON_LINE, RP_STEEL, 1.1f, 4, {-7.5f, 6, 0, -6.5f, 7.5f, 6, -7.5f, 6}},
                       {RP_ICON_SOLID, RP_YELLOW, 1.8f, 1, {-7.5f, 6}}, {RP_ICON_SOLID, RP_YELLOW, 1.8f, 1, {7.5f, 6}},
                       {RP_ICON_SOLID, RP_YELLOW, 1.8f, 1, {0, -6.5f}}),
};

const RpTool rp_cable_tool = {
    "cable",
    NULL,
    "Cable",
    "Draw a stay of a truss, which only pulls",
    RP_TOOLS_PLACE,
    .kind = RP_ROPE,
    .apply = make_link,
    .icon = RP_ICON_SHAPES({RP_ICON_LINE, RP_SAND, 0.7f, 3, {-1, 7, -6.5f, -7, 7.5f, 7}},
                           {RP_ICON_SOLID, RP_RED, 2.2f, 1, {-6.5f, -7}}, {RP_ICON_SOLID, RP_YELLOW, 1.8f, 1, {-1, 7}},
                           {RP_ICON_SOLID, RP_YELLOW, 1.8f, 1, {7.5f, 7}}),
};
