/* The table of tools. Every type of joint and every kind of part has one as well, made from its own table. */
#pragma once

#include "editor/tool.h"

/* A new tool needs a file in tools/ that defines rp_NAME_tool, and a line here. */
#define RP_EACH_TOOL(X)                                                                                                \
    X(HAND, hand)                                                                                                      \
    X(SELECT, select)                                                                                                  \
    X(KNIFE, knife)                                                                                                    \
    X(EXPLODE, explode)                                                                                                \
    X(IGNITE, ignite)                                                                                                  \
    X(ERASE, erase)                                                                                                    \
    X(JELLIFY, jellify)                                                                                                \
    X(BOX, box)                                                                                                        \
    X(CIRCLE, circle)                                                                                                  \
    X(CAPSULE, capsule)                                                                                                \
    X(POLYGON, polygon)                                                                                                \
    X(FREEHAND, freehand)                                                                                              \
    X(GROUND, ground)                                                                                                  \
    X(BRUSH, brush)                                                                                                    \
    X(CARVE, carve)                                                                                                    \
    X(TERRAIN, terrain)                                                                                                \
    X(TEXT, text)                                                                                                      \
    X(COG, cog)                                                                                                        \
    X(RACK, rack)                                                                                                      \
    X(CHAIN, chain)                                                                                                    \
    X(POUR, pour)                                                                                                      \
    X(FILL, fill)                                                                                                      \
    X(SPONGE, sponge)                                                                                                  \
    X(LIQUEFY, liquefy)                                                                                                \
    X(LOOSE_ROPE, loose_rope)                                                                                          \
    X(PRISM, prism)                                                                                                    \
    X(TREAD, tread)                                                                                                    \
    X(PLANK, plank)                                                                                                    \
    X(ROAD, road)                                                                                                      \
    X(BEAM, beam)                                                                                                      \
    X(CABLE, cable)                                                                                                    \
    X(WHEEL, wheel)                                                                                                    \
    X(POSITIVE, positive)                                                                                              \
    X(NEGATIVE, negative)

#define RP_TOOL_CONSTANT(NAME, name) RP_TOOL_##NAME,
enum {
    RP_EACH_TOOL(RP_TOOL_CONSTANT) RP_TOOL_JOINT, /* plus a type of joint */
    RP_TOOL_MOTOR = RP_TOOL_JOINT + RP_JOINT_TYPES,
    RP_TOOL_PART, /* plus a kind of part */
    RP_TOOLS = RP_TOOL_PART + RP_PART_KINDS
};

#define RP_TOOL_DECLARATION(NAME, name) extern const RpTool rp_##name##_tool;
RP_EACH_TOOL(RP_TOOL_DECLARATION)
extern const RpTool rp_motor_tool;
RpTool rp_joint_tool(RpJointType type);
RpTool rp_part_tool(RpPartKindId kind);

#define RP_POURED_REACHES 1.5f /* the radius of what is poured at once */

RpTool rp_tool(int index);
/* RP_NONE if there is none. */
int rp_tool_named(const char *name, size_t length);
/* `substance` is a material, or a type of liquid. The bodies that it draws or places are given names. */
bool rp_tool_use(RpWorld *world, int index, const RpPoint *points, int count, float reach, int substance,
                 RpError *error);
/* The same with other options than the usual ones. */
bool rp_tool_use_with(RpWorld *world, int index, const RpPoint *points, int count, float reach, int substance,
                      const RpActionOptions *options, RpError *error);

/* The letter that picks a part with Shift: the first of its name that no earlier kind has. 0 if none is left. */
char rp_part_letter(RpPartKindId kind);
/* Gives a part's tool what it has of its own, if the part is a soft body. */
RpTool rp_adapt_soft_tool(RpTool tool);
RpTool rp_adapt_light_tool(RpTool tool);
RpTool rp_adapt_flow_tool(RpTool tool);

typedef struct RpPartToolTraits {
    RpPartKindId kind;
    bool (*apply)(RpWorld *world, const RpToolUse *use, RpError *error); /* may be NULL */
    RpProperties options;                                                /* each sets the part's property of its name */
    const RpIconShape *icon;
} RpPartToolTraits;

/* The tool, with the traits in the table that are its part's. */
RpTool rp_part_tool_with(RpTool tool, const RpPartToolTraits *table, int count);
/* The two halves of a part's usual `apply`: its record from the gesture and the options; and adding that, to ride on
 * any moving body that is `at` a point. */
void rp_part_tool_fill(const RpToolUse *use, void *record);
bool rp_part_tool_add(RpWorld *world, const RpToolUse *use, const void *record, RpPoint at, RpError *error);

/* A motor at the wheel's centre, which the left and right keys drive. */
void rp_add_axle(RpWorld *world, RpBodyId wheel, RpBodyId chassis);
/* For a link or a wheel that has just been hinged. A closed chain of rigid links binds on its wheels, since the length
 * that it needs changes as they turn. So its hinges are given some stretch, as a real track has a sprung idler. */
void rp_tension_tread_near(RpWorld *world, RpBodyId id);
