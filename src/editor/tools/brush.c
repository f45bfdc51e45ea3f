/* The tools that paint solid along a stroke, and rub it out. */
#include "base/stroke.h"
#include "editor/combine.h"
#include "editor/drawing.h"
#include "editor/selection.h"
#include "editor/tools.h"

#define ROUND_SIDES 20
#define LEAST_CLIFF 0.8f   /* m */
#define TERRAIN_DEPTH 4.0f /* m below its lowest point, where it has nothing to stand on */
#define TERRAIN_DROP 60.0f /* m: how far down it looks for that */

enum { WIDTH, ADDS };

static const RpProperty brush_options[] = {
    [WIDTH] = {"width", RP_PROPERTY_FLOAT, RP_RANGE("m", 0.02, 100), RP_SLIDE(0.05, 3), .initial = 0.4,
               .flags = RP_LOGARITHMIC, .help = "How wide its path is"},
    [ADDS] = {"adds", RP_PROPERTY_BOOL, .initial = 1, .label = "Add to bodies",
              .help = "A stroke that starts on a body becomes a part of it"},
};

static const RpProperty terrain_options[] = {
    {"adds", RP_PROPERTY_BOOL, .initial = 1, .label = "Add to terrain",
     .help = "It becomes one with any that it meets"},
};

static void add_path(RpVecs *rings, const RpToolUse *use) {
    RpVecs line = {0};
    rp_gesture_line(use, true, &line);
    rp_add_stroke(rings, line.items, line.count, (RpStrokeStyle){(float)use->options.values[WIDTH] / 2, ROUND_SIDES},
                  1);
    rp_array_free(&line);
}

static RpPose frame_of(const RpToolUse *use) { return (RpPose){use->from, {1, 0}}; }

static bool add_to(RpWorld *world, RpBodyId body, const RpToolUse *use, RpVecs *rings, RpError *error) {
    rp_rings_reframe(rings->items, rings->count, frame_of(use), rp_body_pose(rp_body(world->physics, body)));
    return rp_add_to_body(world, body, rings, error);
}

static bool paint(RpWorld *world, const RpToolUse *use, RpError *error) {
    RpVecs rings = {0};
    add_path(&rings, use);
    RpBodyId under = rp_pick_body(world, use->from, 0);
    RpBodyDef def = rp_body_def();
    def.position = use->from;
    RpShapeSpec spec = rp_painted(world, use, 0, rp_polygon_def(NULL, 0)).spec;
    bool done = use->options.values[ADDS] != 0 && rp_is_plain_solid(world, under)
                    ? add_to(world, under, use, &rings, error)
                    : rp_add_enclosed(world, def, &rings, RP_FILL_POSITIVE, spec, error).serial != 0;
    rp_array_free(&rings);
    return done;
}

static bool carve(RpWorld *world, const RpToolUse *use, RpError *error) {
    RpVecs rings = {0};
    RpShapes path = {0};
    add_path(&rings, use);
    bool done = rp_untangle(rings.items, rings.count, RP_FILL_POSITIVE, (RpShapeSpec){0}, &path, error) &&
                rp_carve_world(world, &path, frame_of(use), (RpBodyId){0}, false, error);
    rp_array_free(&rings);
    rp_shapes_free(&path);
    return done;
}

static bool is_terrain(const RpWorld *world, RpBodyId id) {
    const RpBody *body = rp_body(world->physics, id);
    return rp_is_plain_solid(world, id) && body->spec.type == RP_STATIC &&
           rp_shape(world->physics, body->first_shape)->spec.material == RP_EARTH;
}

/* The level down to which a line is filled: the floor's, or else some way below it. `*neighbour` is terrain that it
 * then runs into. */
static double find_base(const RpWorld *world, RpBox line, RpBodyId *neighbour) {
    RpInts near = {0};
    rp_query_box(world->physics, (RpBox){{line.low.x, line.low.y - TERRAIN_DROP}, line.high}, (RpQueryFilter){0},
                 &near);
    double base = line.low.y - TERRAIN_DEPTH;
    for (int i = 0; i < near.count; i++) {
        const RpBody *body = rp_body(world->physics, rp_body_at(world->physics, near.items[i]));
        const RpShapeSpec *spec = &rp_shape(world->physics, body->first_shape)->spec;
        RpVec normal = rp_direction(rp_rotate(body->rot, spec->normal), (RpVec){0, 0});
        if (spec->type == RP_PLANE && normal.y > 0.9999f && body->position.y < line.high.y &&
            body->position.y > line.low.y - TERRAIN_DROP)
            base = body->position.y;
    }
    for (int i = 0; i < near.count; i++) {
        RpBodyId id = rp_body_at(world->physics, near.items[i]);
        if (is_terrain(world, id) && rp_body_box(world->physics, id).high.y > base) *neighbour = id;
    }
    rp_array_free(&near);
    return base;
}

/* An end that only just misses the base slopes down to it, where a step would stop a wheel. */
static RpVec foot_under(RpVec end, float base, float outward) {
    return (RpVec){end.x + (end.y - base < LEAST_CLIFF ? 2 * outward * (end.y - base) : 0), base};
}

static bool fill_terrain(RpWorld *world, const RpToolUse *use, RpError *error) {
    RpVecs line = {0}, rings = {0};
    RpShapes land = {0};
    rp_gesture_line(use, true, &line);
    RpBox box = rp_rings_box(line.items, line.count, 0);
    RpBodyId neighbour = {0};
    box = (RpBox){rp_moved(use->from, rp_as_vec(box.low)), rp_moved(use->from, rp_as_vec(box.high))};
    float base = (float)(find_base(world, box, &neighbour) - use->from.y);
    for (int i = 0; i < line.count; i++) line.items[i].y = rp_max(line.items[i].y, base);
    RpVec first = line.items[0], last = line.items[line.count - 1];
    rp_array_push(&line, foot_under(last, base, last.x > first.x ? 1 : -1));
    rp_array_push(&line, foot_under(first, base, last.x > first.x ? -1 : 1));

    RpBodyDef def = rp_body_def();
    def.spec.type = RP_STATIC;
    def.position = use->from;
    RpShapeSpec earth = rp_made_of(rp_polygon_def(NULL, 0), RP_EARTH).spec;
    bool done = rp_untangle(line.items, line.count, RP_FILL_NONZERO, earth, &land, error) &&
                (land.defs.count || rp_fail(error, "Draw a line across, above the floor."));
    for (int i = 0; i < land.defs.count; i++) rp_add_boundary(&rings, &land.defs.items[i], 1);
    done =
        done && (neighbour.serial && use->options.values[0] != 0 ? add_to(world, neighbour, use, &rings, error)
                                                                 : rp_add_drawn(world, def, &land, error).serial != 0);
    rp_array_free(&line);
    rp_array_free(&rings);
    rp_shapes_free(&land);
    return done;
}

const RpTool rp_brush_tool = {
    "brush",
    NULL,
    "Brush",
    "Paint a body, or paint on from one to add to it",
    RP_TOOLS_DRAW,
    RP_INPUT_STROKE,
    RP_PREVIEW_PATH,
    RP_READOUT_NONE,
    .has_material = true,
    .options = RP_PROPERTIES(brush_options),
    .color = RP_WHITE,
    .apply = paint,
    .icon = RP_ICON_SHAPES({RP_ICON_SOLID, RP_BROWN, 1.3f, 2, {8, -8, 0, 0}},
                           {RP_ICON_SOLID, RP_STEEL, 1.9f, 2, {1, -1, -1, 1}},
                           {RP_ICON_SOLID, RP_TEAL, 0.8f, 5, {-3.5f, 0, 0, 3.5f, -2.5f, 7.5f, -8.5f, 8.5f, -6.5f, 3}}),
};

const RpTool rp_carve_tool = {
    "carve",
    NULL,
    "Carve",
    "An eraser: rub a path out of bodies and terrain, or click a hole",
    RP_TOOLS_USE,
    RP_INPUT_STROKE,
    RP_PREVIEW_PATH,
    RP_READOUT_NONE,
    .options = {brush_options, WIDTH + 1},
    .color = RP_RED,
    .apply = carve,
    .icon = RP_ICON_SHAPES({RP_ICON_SOLID, RP_ORANGE, 0.5f, 7, {-8, -7, -1, -7, -4, -1, -1, 3, 8, 3, 8, 8, -8, 8}},
                           {RP_ICON_SOLID, RP_PINK, 2.8f, 2, {2, -2, 6.5f, -6.5f}}),
};

const RpTool rp_terrain_tool = {
    "terrain",
    NULL,
    "Terrain",
    "Draw a skyline; all below it is filled with earth",
    RP_TOOLS_DRAW,
    RP_INPUT_STROKE,
    RP_PREVIEW_LINE,
    RP_READOUT_NONE,
    .options = RP_PROPERTIES(terrain_options),
    .color = RP_GREEN,
    .apply = fill_terrain,
    .icon = RP_ICON_SHAPES({RP_ICON_SOLID, RP_BROWN, 0.3f, 3, {-1, 8, 4.5f, -2, 9, 8}},
                           {RP_ICON_SOLID, RP_BROWN, 0.3f, 3, {-9, 8, -2.5f, -8, 5, 8}},
                           {RP_ICON_SOLID, RP_GREEN, 0.3f, 3, {-5, -2, -2.5f, -8, 0.3f, -2}}),
};
