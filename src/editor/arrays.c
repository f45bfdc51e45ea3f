/* Actions on many at once: copies in a row, a grid or a ring, and colours to tell them apart. */
#include "base/trig.h"
#include "editor/arrange.h"
#include "editor/clipping.h"
#include "editor/operations.h"
#include "world/colors.h"
#include "world/shapes.h"

#define MOST_COPIES 10000 /* along one line */
#define USUAL_GAP 0.15    /* of the selection's size */

typedef RP_ARRAY(RpTransform) Transforms;

static RpPoint size_of(const RpWorld *world, const RpSelection *selection) {
    RpBox box = rp_selection_box(selection, world);
    return box.low.x <= box.high.x ? (RpPoint){box.high.x - box.low.x, box.high.y - box.low.y} : (RpPoint){0, 0};
}

/* To two figures, as a person would have typed it. */
static double rounded(double length) {
    double unit = 1e-3;
    while (length > 100 * unit) unit *= 10;
    return ceil(length / unit) * unit;
}

/* Frees the list. */
static bool repeat(RpWorld *world, RpSelection *selection, Transforms *copies, RpError *error) {
    bool done = rp_repeat(world, selection, copies->items, copies->count, error);
    rp_array_free(copies);
    return done;
}

#define COUNT(name, usual, text)                                                                                       \
    { name, RP_PROPERTY_INT, RP_RANGE(NULL, 1, MOST_COPIES), RP_SLIDE(1, 30), .initial = (usual), .help = (text) }
#define GAP                                                                                                            \
    {                                                                                                                  \
        "gap", RP_PROPERTY_DOUBLE, RP_WITHIN("m", 1e4), RP_SLIDE(0, 3), .initial = 0.1,                                \
                                                                        .help = "Between each and the next"            \
    }

enum { ROW_COUNT, ROW_GAP, ROW_DEGREES };
static const RpProperty row_options[] = {
    COUNT("count", 5, "How many there are to be"),
    GAP,
    {"degrees", RP_PROPERTY_DOUBLE, RP_WITHIN("°", 360), RP_SLIDE(-180, 180), .step = 5, .label = "Direction",
     .help = "0° is to the right, and 90° up"},
};

static bool make_row(RpWorld *world, RpSelection *selection, const RpActionOptions *options, RpError *error) {
    double angle = options->values[ROW_DEGREES] * RP_PI / 180, c = rp_cos(angle), s = rp_sin(angle);
    c = fabs(c) < 1e-9 ? 0 : c, s = fabs(s) < 1e-9 ? 0 : s;
    /* The least shift that way which parts their boxes. */
    RpPoint size = size_of(world, selection);
    double pitch =
        fmin(c != 0 ? size.x / fabs(c) : INFINITY, s != 0 ? size.y / fabs(s) : INFINITY) + options->values[ROW_GAP];
    Transforms copies = {0};
    for (int i = 1; i < options->values[ROW_COUNT]; i++)
        rp_array_push(&copies, (RpTransform){.shift = {i * pitch * c, i * pitch * s}, .scale = 1});
    return repeat(world, selection, &copies, error);
}

enum { GRID_COLUMNS, GRID_ROWS, GRID_GAP, GRID_STAGGERED };
static const RpProperty grid_options[] = {
    COUNT("columns", 5, "Side by side, to the right"),
    COUNT("rows", 5, "One above another"),
    GAP,
    {"staggered", RP_PROPERTY_BOOL,
     .help = "Every other row is set over by half, like bricks or the pins of a pinball"},
};

static bool make_grid(RpWorld *world, RpSelection *selection, const RpActionOptions *options, RpError *error) {
    int columns = (int)options->values[GRID_COLUMNS], count = columns * (int)options->values[GRID_ROWS];
    if (count > RP_MAX_BODIES) return rp_fail(error, "A grid can have at most %d places.", RP_MAX_BODIES);
    RpPoint size = size_of(world, selection);
    Transforms copies = {0};
    for (int i = 1; i < count; i++) {
        int row = i / columns;
        double column = i % columns + options->values[GRID_STAGGERED] * (row % 2) / 2;
        RpPoint shift = {column * (size.x + options->values[GRID_GAP]), row * (size.y + options->values[GRID_GAP])};
        rp_array_push(&copies, (RpTransform){.shift = shift, .scale = 1});
    }
    return repeat(world, selection, &copies, error);
}

enum { RING_COUNT, RING_RADIUS, RING_DEGREES, RING_TURNS };
static const RpProperty ring_options[] = {
    COUNT("count", 12, "How many there are to be"),
    {"radius", RP_PROPERTY_DOUBLE, RP_RANGE("m", 0, 1e4), RP_SLIDE(0, 10), .initial = 2,
     .help = "From the ring's centre to the middle of each"},
    {"degrees", RP_PROPERTY_DOUBLE, RP_WITHIN("°", 360), RP_SLIDE(-180, 180), .step = 5, .initial = 90,
     .label = "Centre toward", .help = "Where the ring's centre lies: 0° is to the right, and 90° up"},
    {"turns", RP_PROPERTY_BOOL, .initial = 1, .help = "Each is turned with the ring, like a spoke"},
};

static bool make_ring(RpWorld *world, RpSelection *selection, const RpActionOptions *options, RpError *error) {
    double radius = options->values[RING_RADIUS], way = options->values[RING_DEGREES] * RP_PI / 180;
    RpPoint middle = rp_middle_of(rp_selection_box(selection, world));
    Transforms copies = {0};
    for (int i = 1; i < options->values[RING_COUNT]; i++) {
        double turn = 2 * RP_PI * i / options->values[RING_COUNT];
        RpPoint shift = {radius * (rp_cos(way) - rp_cos(way + turn)), radius * (rp_sin(way) - rp_sin(way + turn))};
        rp_array_push(&copies, (RpTransform){middle, shift, options->values[RING_TURNS] * turn, .scale = 1});
    }
    return repeat(world, selection, &copies, error);
}

static void suggest_ring(const RpWorld *world, const RpSelection *selection, RpActionOptions *options) {
    RpPoint size = size_of(world, selection);
    double round = options->values[RING_COUNT] * size.x * (1 + USUAL_GAP);
    options->values[RING_RADIUS] = fmin(rounded(round / (2 * RP_PI) + size.y / 2), 1e4);
}

enum { STYLE_RANDOM, STYLE_RAINBOW };
static const RpProperty color_options[] = {
    {"style", RP_PROPERTY_CHOICE, .choices = (const char *const[]){"random", "rainbow", NULL},
     .help = "Each unlike its neighbours, or a rainbow from end to end"},
};

static bool can_paint(const RpWorld *world, RpBodyId body) {
    return rp_kind_owning(world, body)->breakable && !rp_body_has_plane(world->physics, rp_body(world->physics, body));
}

static bool has_paintable(const RpWorld *world, const RpSelection *selection) {
    for (int i = 0; i < selection->bodies.count; i++)
        if (can_paint(world, selection->bodies.items[i])) return true;
    return false;
}

static bool paint(RpWorld *world, RpSelection *selection, const RpActionOptions *options, RpError *error) {
    if (!has_paintable(world, selection)) return rp_fail(error, "Select some plain bodies to colour.");
    RpBox box = rp_selection_box(selection, world);
    RpPoint size = size_of(world, selection);
    uint32_t number = (uint32_t)rp_random_below(&world->random, 1000);
    RpShapes shapes = {0};
    for (int i = 0; i < selection->bodies.count && rp_edit_goes_on(world, selection, i); i++) {
        RpBodyId id = selection->bodies.items[i];
        if (!can_paint(world, id)) continue;
        RpPoint at = rp_body_center(rp_body(world->physics, id));
        double along = size.x >= size.y ? (at.x - box.low.x) / fmax(size.x, 1e-9) : (box.high.y - at.y) / size.y;
        uint32_t color =
            options->values[0] == STYLE_RAINBOW ? rp_rainbow_color(0.8 * along) : rp_distinct_color(number++);
        rp_shapes_of(world->physics, id, &shapes);
        for (int n = 0; n < shapes.defs.count; n++) shapes.defs.items[n].spec.color = color;
        rp_body_set_shapes(world->physics, id, shapes.defs.items, shapes.defs.count);
    }
    rp_shapes_free(&shapes);
    return true;
}

#define DOT(color, x, y)                                                                                               \
    {                                                                                                                  \
        RP_ICON_SOLID, color, 2.4f, 1, { x, y }                                                                        \
    }

const RpOperation rp_array_row_operation = {
    "array_row",
    NULL,
    "Repeat in a row",
    "Makes a line of copies",
    RP_OPERATIONS_REPEAT,
    "array many copies clone dominoes",
    RP_ICON_SHAPES(DOT(RP_ORANGE, -7, 0), DOT(RP_SKY, 0, 0), DOT(RP_SKY, 7, 0)),
    RP_PROPERTIES(row_options),
    .apply = make_row,
};

const RpOperation rp_array_grid_operation = {
    "array_grid",
    NULL,
    "Repeat in a grid",
    "Makes rows and columns of copies",
    RP_OPERATIONS_REPEAT,
    "array many copies clone wall stack pegs",
    RP_ICON_SHAPES(DOT(RP_ORANGE, -7, 4), DOT(RP_SKY, 0, 4), DOT(RP_SKY, 7, 4), DOT(RP_SKY, -7, -3), DOT(RP_SKY, 0, -3),
                   DOT(RP_SKY, 7, -3)),
    RP_PROPERTIES(grid_options),
    .apply = make_grid,
};

const RpOperation rp_array_ring_operation = {
    "array_ring",
    NULL,
    "Repeat in a ring",
    "Makes a circle of copies",
    RP_OPERATIONS_REPEAT,
    "array many copies clone circle spokes polar",
    RP_ICON_SHAPES(DOT(RP_ORANGE, 0, 7), DOT(RP_SKY, 6, 3.5f), DOT(RP_SKY, 6, -3.5f), DOT(RP_SKY, 0, -7),
                   DOT(RP_SKY, -6, -3.5f), DOT(RP_SKY, -6, 3.5f)),
    RP_PROPERTIES(ring_options),
    suggest_ring,
    .apply = make_ring,
};

const RpOperation rp_random_colors_operation = {
    "random_colors",
    NULL,
    "Random colours",
    "Gives each body a colour of its own",
    RP_OPERATIONS_LOOK,
    "color paint rainbow",
    RP_ICON_SHAPES(DOT(RP_RED, -4, -4), DOT(RP_YELLOW, 4, -4), DOT(RP_BLUE, -4, 4), DOT(RP_GREEN, 4, 4)),
    RP_PROPERTIES(color_options),
    .suits = has_paintable,
    .apply = paint,
};
