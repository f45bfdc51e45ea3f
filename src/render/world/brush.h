/* What the art of worlds and of parts is drawn with. */
#pragma once

#include "render/shapes.h"
#include "render/theme.h"
#include "render/world/art.h"

typedef struct RpBrush {
    RpDrawList *list;
    const RpCamera *camera;
    const RpWorld *world;
    float blend;
    float time;             /* seconds of the world's own, for what flutters */
    float line;             /* the width of an outline, in units */
    float crowd_scale;      /* 1, or less in a crowd, where a body must be that much larger to get its details */
    bool lone_floor;        /* there is one static body, so nothing lies under it */
    const bool *is_ordered; /* by slot: whether a body has its own place in the order. NULL if none has */
} RpBrush;

static inline bool rp_is_drawn_in_order(const RpBrush *brush, int slot) {
    return brush->is_ordered && brush->is_ordered[slot];
}

/* A body's frame as it is seen: where its origin is on the screen, and where a metre along its x axis leads. */
typedef struct RpFrame {
    RpVec origin, axis;
} RpFrame;

static inline RpVec rp_frame_offset(RpFrame frame, RpVec local) {
    return rp_add_scaled(rp_scale(frame.axis, local.x), rp_right(frame.axis), local.y);
}
static inline RpVec rp_frame_point(RpFrame frame, RpVec local) {
    return rp_add(frame.origin, rp_frame_offset(frame, local));
}
static inline RpVec rp_frame_at(RpFrame frame, float x, float y) { return rp_frame_point(frame, (RpVec){x, y}); }
/* The same frame, in which 1 is `length` of the old. */
static inline RpFrame rp_frame_scaled(RpFrame frame, float length) {
    return (RpFrame){frame.origin, rp_scale(frame.axis, length)};
}
static inline float rp_frame_unit(RpFrame frame) { return rp_length(frame.axis); }
static inline float rp_frame_angle(RpFrame frame) { return atan2f(-frame.axis.y, frame.axis.x); }

static inline RpFrame rp_body_frame(const RpBrush *brush, const RpBody *body) {
    RpPose pose = rp_body_pose_between(body, brush->blend);
    return (RpFrame){rp_camera_to_screen(brush->camera, pose.position),
                     rp_camera_offset(brush->camera, (RpVec){pose.rot.c, pose.rot.s})};
}

/* From the world's 0xRRGGBBAA. */
static inline RpColor rp_world_color(uint32_t color) { return RP_RGBA(color >> 8, color & 0xff); }
/* The two orders of bytes mirror each other. */
static inline uint32_t rp_color_in_world(RpColor color) { return rp_world_color(color); }
static inline RpColor rp_edge_color(RpColor fill) { return rp_darken(fill, 0.55f); }

/* From 0 to 1, and always the same for a seed and a turn, so that grain and tufts need no storing. */
static inline float rp_speckle(uint64_t seed, int64_t turn) {
    return (float)(rp_scramble(seed * 0x9e3779b97f4a7c15u + (uint64_t)turn) >> 40) * 0x1p-24f;
}

/* Filled and outlined. A block is a rectangle of a frame, with corners rounded by `rounding` of that frame. */
void rp_ink_circle(const RpBrush *brush, RpVec center, float radius, RpColor color);
void rp_ink_capsule(const RpBrush *brush, RpVec from, RpVec to, float radius, RpColor color);
void rp_ink_block(const RpBrush *brush, RpFrame frame, RpVec low, RpVec high, float rounding, RpColor color);
/* The same with no outline. */
void rp_fill_block(RpDrawList *list, RpFrame frame, RpVec low, RpVec high, float rounding, RpColor color);
/* Of at most 8 rays, one of them along the frame's y. */
void rp_fill_star(RpDrawList *list, RpFrame frame, int rays, float inner, float outer, RpColor color);
/* A rope of `length` units, which sags if that is more than the way between its ends. It chars as `burnt` nears 1. */
void rp_ink_rope(const RpBrush *brush, RpVec from, RpVec to, float length, float burnt);
/* A spring's zigzag, `width` units across. */
void rp_ink_coil(const RpBrush *brush, RpVec from, RpVec to, int turns, float width);

RpColor rp_shape_color(const RpBody *body, const RpShapeSpec *spec);
void rp_draw_body(const RpBrush *brush, RpBodyId id, const RpBody *body);
/* The same in parts: each of its shapes, and then its cracks and its charge. */
void rp_draw_shape(const RpBrush *brush, RpBodyId id, const RpBody *body, RpFrame frame, int index);
void rp_draw_body_marks(const RpBrush *brush, RpBodyId id, const RpBody *body, RpFrame frame);
/* Planes, chains, and static outlines of earth or of no material. */
bool rp_is_ground(const RpBody *body, const RpShape *shape);
/* A static sensor of earth is scenery: the back of a cave, which goes behind all else. */
bool rp_is_cave_wall(const RpBody *body, const RpShapeSpec *spec);
void rp_draw_cave_wall(const RpBrush *brush, RpFrame frame, const RpShape *shape);
void rp_draw_ground(const RpBrush *brush, RpFrame frame, const RpShape *shape);
/* Four corners round what is seen of a plane, the first two on its surface. False if none of it is. */
bool rp_plane_in_sight(const RpBrush *brush, RpFrame frame, const RpHull *hull, RpVec corners[4]);
/* Earth over the turf of a plane, where a hill stands on it. */
void rp_draw_footing(const RpBrush *brush, RpFrame frame, const RpShape *shape);

/* Cords, rods and springs go behind the bodies, and the pins that hold them in front. */
void rp_draw_joint_link(const RpBrush *brush, int slot);
void rp_draw_joint_pin(const RpBrush *brush, int slot);
void rp_draw_pencil_line(const RpBrush *brush);
/* Of those of the bodies that are burning. */
void rp_draw_flames(const RpBrush *brush, const RpBodyIds *bodies);

/* Flames with different seeds flicker out of step. */
void rp_draw_open_flame(const RpBrush *brush, RpOpenFlame flame, double seed, float glow);

typedef void RpPainter(const RpBrush *brush, const void *part);

/* How a kind of part is drawn. Any painter may be NULL. */
typedef struct RpPartArt {
    RpPainter *back;   /* behind the ground and the bodies */
    RpPainter *front;  /* in front of them, and in place of its own bodies */
    RpPainter *debug;  /* over all, in the debug view */
    int depth;         /* of `front`, from 0 to 2: the higher, the nearer */
    RpPainter *middle; /* in place of its own bodies, behind the other moving ones and the joints' pins */
} RpPartArt;

#define RP_ART_DECLARATION(NAME, name, sound) extern const RpPartArt rp_##name##_art;
RP_EACH_PART_KIND(RP_ART_DECLARATION)

/* For a scene that draws only some of its world this way. */
RpBrush rp_brush(RpDrawList *list, const RpCamera *camera, const RpWorld *world, float blend);
/* Every part of a kind, with one painter, which may be NULL. */
void rp_paint_parts(const RpBrush *brush, RpPartKindId kind, RpPainter *paint);
