/* Bodies, with the markings that tell one material from another. */
#include "render/world/looks.h"
#include "systems/breaking/cracks.h"

/* A convex area of the screen to be marked. Its frame is at its middle, in units, with x along its grain. */
typedef struct Facet {
    RpVec points[RP_MAX_HULL_POINTS];
    int count;
    RpFrame frame;
    RpVec half; /* of its length and thickness */
    bool is_box;
    bool is_whole; /* and not one piece of a concave outline */
    RpColor color;
    uint32_t seed;
} Facet;

#define MOST_MARKS 24 /* along one facet, however long it is */

/* Fills in the frame and size from the points. */
static void measure_facet(Facet *facet) {
    RpVec longest = {0, 0};
    for (int i = 0; i < facet->count; i++) {
        RpVec edge = rp_sub(facet->points[(i + 1) % facet->count], facet->points[i]);
        /* By a margin, or rounding would flip the grain of a square from frame to frame. */
        if (rp_dot(edge, edge) > 1.02f * rp_dot(longest, longest)) longest = edge;
    }
    RpFrame frame = {facet->points[0], rp_direction(longest, (RpVec){1, 0})};
    RpVec low = {0, 0}, high = {0, 0};
    for (int i = 1; i < facet->count; i++) {
        RpVec offset = rp_sub(facet->points[i], frame.origin);
        float x = rp_dot(offset, frame.axis), y = rp_dot(offset, rp_right(frame.axis));
        low = (RpVec){rp_min(low.x, x), rp_min(low.y, y)};
        high = (RpVec){rp_max(high.x, x), rp_max(high.y, y)};
    }
    facet->frame = (RpFrame){rp_frame_point(frame, rp_lerp(low, high, 0.5f)), frame.axis};
    facet->half = rp_scale(rp_sub(high, low), 0.5f);
}

/* Draws the part of a line, given in the facet's frame, that keeps inside the facet. With no length it is a dot. */
static void stroke(const RpBrush *brush, const Facet *facet, RpVec from, RpVec to, float width, RpColor color) {
    from = rp_frame_point(facet->frame, from);
    RpVec travel = rp_sub(rp_frame_point(facet->frame, to), from);
    float first = 0, last = 1;
    for (int i = 0; i < facet->count; i++) {
        RpVec edge = rp_sub(facet->points[(i + 1) % facet->count], facet->points[i]);
        RpVec inward = rp_right(rp_direction(edge, (RpVec){1, 0}));
        float depth = rp_dot(inward, rp_sub(from, facet->points[i])) - width / 2 - brush->line / 2;
        float rate = rp_dot(inward, travel);
        if (rate > 1e-3f)
            first = rp_max(first, -depth / rate);
        else if (rate < -1e-3f)
            last = rp_min(last, -depth / rate);
        else if (depth < 0)
            return;
    }
    if (first >= last) return;
    RpVec start = rp_add_scaled(from, travel, first), end = rp_add_scaled(from, travel, last);
    if (width > 2.5f || rp_dot(travel, travel) == 0)
        rp_draw_capsule(brush->list, start, end, width / 2, color);
    else
        rp_draw_line(brush->list, start, end, width, color);
}

static void dot(const RpBrush *brush, const Facet *facet, RpVec at, float radius, RpColor color) {
    stroke(brush, facet, at, at, 2 * radius, color);
}

static float jitter(const Facet *facet, int turn) { return 2 * rp_speckle(facet->seed, turn) - 1; }

/* How many marks fit along it, by its proportions, which zooming does not change. */
static int marks_along(const Facet *facet, float per_thickness) {
    return (int)rp_clamp(facet->half.x / facet->half.y * per_thickness + 0.53f, 1, MOST_MARKS);
}

static void mark_crate(const RpBrush *brush, const Facet *facet) {
    RpVec inner = {facet->half.x - 0.28f * facet->half.y, 0.72f * facet->half.y};
    RpColor seam = rp_darken(facet->color, 0.4f);
    rp_fill_block(brush->list, facet->frame, rp_neg(inner), inner, 0, rp_darken(facet->color, 0.17f));
    for (int i = -1; i <= 1; i += 2) {
        float y = inner.y * (float)i / 3;
        stroke(brush, facet, (RpVec){-inner.x, y}, (RpVec){inner.x, y}, brush->line * 0.7f, seam);
    }
    stroke(brush, facet, rp_neg(inner), inner, 0.3f * facet->half.y + brush->line, rp_fade(seam, 0.6f));
    stroke(brush, facet, rp_neg(inner), inner, 0.3f * facet->half.y, rp_lighten(facet->color, 0.08f));
}

static void mark_wood(const RpBrush *brush, const Facet *facet) {
    RpVec half = facet->half;
    if (facet->is_box && half.x < 1.3f * half.y) {
        mark_crate(brush, facet);
        return;
    }
    RpColor grain = rp_fade(rp_darken(facet->color, 0.42f), 0.55f);
    for (int row = 0; row < 3; row++) {
        float y = half.y * (0.44f * (float)(row - 1) + 0.08f * jitter(facet, row));
        float gap = 0.6f * half.x * jitter(facet, row + 3), drift = 0.1f * half.y * jitter(facet, row + 6);
        stroke(brush, facet, (RpVec){-0.85f * half.x, y}, (RpVec){gap - 0.2f * half.x, y + drift}, brush->line * 0.6f,
               grain);
        stroke(brush, facet, (RpVec){gap + 0.15f * half.x, y - drift}, (RpVec){0.85f * half.x, y}, brush->line * 0.6f,
               grain);
    }
    float knot = 0.6f * half.x * jitter(facet, 4), size = rp_min(0.22f * half.y, 2 * brush->line);
    stroke(brush, facet, (RpVec){knot - size, 0}, (RpVec){knot + size, 0}, 2 * size, grain);
    for (int end = -1; facet->is_box && end <= 1; end += 2)
        dot(brush, facet, (RpVec){(float)end * (half.x - half.y), 0}, size * 0.9f, rp_darken(facet->color, 0.55f));
}

static void mark_straw(const RpBrush *brush, const Facet *facet) {
    RpVec half = facet->half;
    for (int i = 0; i < 12; i++) {
        RpVec at = {0.7f * half.x * jitter(facet, i), half.y * (0.14f * (float)i - 0.77f)};
        RpVec stalk = {0.25f * half.x, 0.15f * half.y * jitter(facet, i + 12)};
        stroke(brush, facet, rp_sub(at, stalk), rp_add(at, stalk), brush->line * 0.6f,
               i % 3 ? rp_darken(facet->color, 0.25f) : rp_lighten(facet->color, 0.5f));
    }
    for (int side = -1; facet->is_box && side <= 1; side += 2) {
        float x = 0.45f * half.x * (float)side;
        stroke(brush, facet, (RpVec){x, -half.y}, (RpVec){x, half.y}, brush->line * 0.8f,
               rp_darken(facet->color, 0.45f));
    }
}

static void mark_stone(const RpBrush *brush, const Facet *facet) {
    RpVec half = facet->half;
    int blocks = marks_along(facet, 0.5f);
    for (int i = 1; i < blocks; i++) {
        float x = half.x * (2 * ((float)i + 0.15f * jitter(facet, i)) / (float)blocks - 1);
        stroke(brush, facet, (RpVec){x, -half.y}, (RpVec){x, half.y}, brush->line * 0.8f,
               rp_darken(facet->color, 0.3f));
    }
    for (int i = 0; i < rp_min_int(3 * blocks + 3, MOST_MARKS); i++) {
        RpVec at = {0.85f * half.x * jitter(facet, 30 + i), 0.6f * half.y * jitter(facet, 60 + i)};
        float size = rp_min(half.y, 12 * brush->line) * (0.17f + 0.07f * jitter(facet, 90 + i));
        RpColor fleck = i % 3 ? rp_darken(facet->color, 0.15f) : rp_lighten(facet->color, 0.25f);
        stroke(brush, facet, at, (RpVec){at.x + size, at.y}, 1.6f * size, fleck);
    }
}

/* Slanting glints: broad and milky for ice, thin and bright for glass. */
static void mark_glints(const RpBrush *brush, const Facet *facet, float width, float opacity) {
    RpVec half = facet->half;
    int glints = marks_along(facet, 0.25f);
    float slant = 0.55f * half.y;
    for (int i = 0; i < glints; i++) {
        float x = half.x * (2 * ((float)i + 0.4f + 0.15f * jitter(facet, i)) / (float)glints - 1);
        for (int twin = 0; twin < 2; twin++, x += (width + 0.3f) * half.y)
            stroke(brush, facet, (RpVec){x - slant, -slant}, (RpVec){x + slant, slant},
                   width * half.y * (twin ? 0.45f : 1), rp_fade(RP_WHITE, opacity));
    }
}

static void mark_metal(const RpBrush *brush, const Facet *facet) {
    RpVec half = facet->half;
    bool plate = half.x < 2.1f * half.y;
    RpVec inner = {half.x - 0.5f * half.y, 0.5f * half.y};
    if (facet->is_box)
        rp_fill_block(brush->list, facet->frame, rp_neg(inner), inner, 0.15f * half.y, rp_darken(facet->color, 0.16f));
    int rivets = plate ? 4 : marks_along(facet, 0.5f) + 1;
    for (int i = 0; i < rivets; i++) {
        RpVec at = plate ? (RpVec){(i % 2 ? 1 : -1) * (half.x - 0.3f * half.y), (i / 2 ? 0.7f : -0.7f) * half.y}
                         : (RpVec){(half.x - half.y) * (2 * (float)i / (float)(rivets - 1) - 1), 0};
        dot(brush, facet, at, (plate ? 0.1f : 0.26f) * half.y, rp_lighten(facet->color, 0.55f));
    }
}

static void mark_rubber(const RpBrush *brush, const Facet *facet) {
    RpVec half = facet->half;
    int treads = marks_along(facet, 0.9f) + 1;
    for (int i = 0; i < treads; i++) {
        float x = half.x * (2 * ((float)i + 0.5f) / (float)treads - 1), depth = 0.2f * half.y;
        for (int side = -1; side <= 1; side += 2)
            stroke(brush, facet, (RpVec){x + depth, 0}, (RpVec){x - depth, (float)side * 0.5f * half.y}, depth,
                   rp_darken(facet->color, 0.25f));
    }
}

/* Edges that face the sun are lit and the others shaded, whichever way the body is turned. */
static void bevel(const RpBrush *brush, const Facet *facet, float shine) {
    const RpVec to_sun = {-0.45f, -0.89f};
    float width = rp_min(0.3f * facet->half.y, 1.6f * brush->line), inset = (width + brush->line) / 2;
    for (int i = 0; i < facet->count; i++) {
        RpVec from = facet->points[i], to = facet->points[(i + 1) % facet->count];
        RpVec along = rp_direction(rp_sub(to, from), (RpVec){1, 0}), inward = rp_right(along);
        float light = -rp_dot(inward, to_sun), trim = (facet->is_box ? 0.5f : 3) * inset;
        if (rp_length(rp_sub(to, from)) < 3 * trim) continue;
        rp_draw_line(brush->list, rp_add_scaled(rp_add_scaled(from, along, trim), inward, inset),
                     rp_add_scaled(rp_add_scaled(to, along, -trim), inward, inset), width,
                     light > 0 ? rp_fade(RP_PAPER, shine * sqrtf(light)) : rp_fade(RP_INK, 0.2f * sqrtf(-light)));
    }
}

static void mark_facet(const RpBrush *brush, const Facet *facet, RpMaterialId material) {
    if (facet->half.y < 1.5f) return;
    switch (material) {
    case RP_STRAW: mark_straw(brush, facet); break;
    case RP_WOOD: mark_wood(brush, facet); break;
    case RP_STONE:
    case RP_EARTH: mark_stone(brush, facet); break;
    case RP_ICE: mark_glints(brush, facet, 0.5f, 0.65f); break;
    case RP_GLASS: mark_glints(brush, facet, 0.24f, 0.95f); break;
    case RP_METAL: mark_metal(brush, facet); break;
    case RP_RUBBER: mark_rubber(brush, facet); break;
    default: break;
    }
    if (facet->is_whole) bevel(brush, facet, material == RP_ICE ? 0.95f : 0.45f);
}

static bool is_dark(RpColor color) {
    const uint32_t top_bits = RP_RGBA(0x808080, 0);
    return !(color & top_bits);
}

static void mark_tyre(const RpBrush *brush, RpFrame disc, RpColor color) {
    float radius = rp_frame_unit(disc);
    for (int i = 0; i < 10; i++) {
        float turn = (float)RP_PI * (float)i / 5, x = cosf(turn), y = sinf(turn);
        rp_draw_line(brush->list, rp_frame_at(disc, 0.76f * x, 0.76f * y), rp_frame_at(disc, 0.96f * x, 0.96f * y),
                     0.17f * radius, rp_darken(color, 0.45f));
    }
    rp_draw_circle(brush->list, disc.origin, 0.58f * radius, RP_PAPER);
    for (int i = 0; i < 5; i++) {
        float turn = 2 * (float)RP_PI * (float)i / 5;
        rp_draw_circle(brush->list, rp_frame_at(disc, 0.38f * cosf(turn), 0.38f * sinf(turn)), 0.1f * radius, color);
    }
}

/* In a frame where the disc has radius 1. Every material's marks show it turning. */
static void mark_disc(const RpBrush *brush, RpFrame disc, RpMaterialId material, RpColor color, uint32_t seed) {
    RpDrawList *list = brush->list;
    float radius = rp_frame_unit(disc), angle = rp_frame_angle(disc);
    RpColor dark = rp_darken(color, 0.22f), light = rp_lighten(color, 0.55f);
    switch (material) {
    case RP_WOOD:
        rp_draw_circle(list, disc.origin, 0.8f * radius, rp_lighten(color, 0.35f));
        for (int i = 1; i <= 2; i++)
            rp_draw_ring(list, rp_frame_at(disc, 0.05f, 0), 0.27f * radius * (float)i, brush->line * 0.7f, color);
        rp_draw_line(list, rp_frame_at(disc, 0.1f, 0), rp_frame_at(disc, 0.8f, 0), brush->line, dark);
        break;
    case RP_STONE:
    case RP_EARTH:
        for (int i = 0; i < 5; i++) {
            float turn = 1.3f * (float)i, out = 0.3f + 0.35f * rp_speckle(seed, i);
            rp_draw_circle(list, rp_frame_at(disc, out * cosf(turn), out * sinf(turn)),
                           radius * (0.07f + 0.12f * rp_speckle(seed, i + 5)), rp_darken(color, 0.15f));
        }
        break;
    case RP_ICE:
    case RP_GLASS:
        rp_draw_capsule(list, rp_frame_at(disc, -0.3f, -0.45f), rp_frame_at(disc, 0.45f, 0.3f), 0.09f * radius, light);
        break;
    case RP_METAL:
        rp_draw_circle(list, disc.origin, 0.45f * radius, dark);
        for (int i = 0; i < 5; i++) {
            float turn = 0.4f * (float)RP_PI * (float)i;
            rp_draw_circle(list, rp_frame_at(disc, 0.68f * cosf(turn), 0.68f * sinf(turn)), 0.08f * radius, light);
        }
        break;
    case RP_RUBBER:
        if (is_dark(color)) {
            mark_tyre(brush, disc, color);
            break;
        }
        for (int i = 0; i < 3; i++) {
            float turn = angle + 2 * (float)RP_PI * (float)i / 3;
            rp_draw_arc(list, disc.origin, 0.6f * radius, turn, turn + (float)RP_PI / 3, 0.72f * radius, RP_PAPER);
        }
        break;
    default: rp_draw_capsule(list, disc.origin, rp_frame_at(disc, 0.66f, 0), 0.13f * radius, light); break;
    }
}

typedef struct ShapeLook {
    RpFrame frame;
    RpMaterialId material;
    RpColor color, edge;
    uint32_t seed;
    bool plain; /* its middle is left clear, for a sign */
} ShapeLook;

/* Whatever reflects or lets light through has glints. */
static RpMaterialId looks_like(const RpShapeSpec *spec) {
    if (spec->mirror) return RP_ICE;
    return spec->refraction > 0 && spec->material == RP_NO_MATERIAL ? RP_GLASS : rp_material(spec->material)->like;
}

RpColor rp_shape_color(const RpBody *body, const RpShapeSpec *spec) {
    static const RpColor toys[] = {RP_ORANGE, RP_TEAL, RP_YELLOW, RP_VIOLET, RP_PINK, RP_BLUE, RP_RED};
    if (spec->color) return rp_world_color(spec->color);
    if (spec->mirror) return RP_RGB(0xd5deec);
    if (looks_like(spec) != RP_NO_MATERIAL) {
        RpColor color = rp_world_color(rp_material(spec->material ? spec->material : RP_GLASS)->color);
        if (looks_like(spec) == RP_GLASS) return rp_fade(color, 0.55f);
        return rp_darken(color, 0.07f * rp_speckle(body->serial, 0));
    }
    if (body->spec.charge != 0) return body->spec.charge > 0 ? RP_RED : RP_BLUE;
    return body->spec.type == RP_DYNAMIC ? toys[(body->serial + 5) % RP_COUNT(toys)] : RP_SLATE;
}

/* It reddens as it warms, and blackens as it burns. */
static RpColor scorched(RpColor color, RpMaterialId id, RpCondition condition) {
    const RpMaterial *material = rp_material(id);
    if (material->ignition_time == 0 || material->melts || condition.heat + condition.burnt == 0) return color;
    color = rp_color_mix(color, RP_RGB(0xd8501e), 0.5f * condition.heat);
    return rp_color_mix(color, RP_RGB(0x2a2024), rp_min(1.5f * condition.burnt, 0.95f));
}

/* Without its outline, a pale thing would be lost against the sky. */
static RpColor plain_color(const ShapeLook *look) {
    if (look->material != RP_GLASS && look->material != RP_ICE) return look->color;
    return rp_color_mix(look->color, look->material == RP_GLASS ? RP_TEAL : RP_BLUE, 0.4f);
}

static RpColor edge_of(RpMaterialId material, RpColor color) {
    if (material == RP_ICE) return rp_color_mix(color, rp_darken(RP_BLUE, 0.15f), 0.85f);
    if (material == RP_GLASS) return rp_darken(RP_TEAL, 0.3f);
    return rp_edge_color(color);
}

static bool is_detailed(const RpBrush *brush, float size) {
    return rp_draw_is_large(brush->list, size * brush->crowd_scale);
}

static void draw_disc(const RpBrush *brush, const ShapeLook *look, const RpShapeSpec *spec) {
    RpFrame disc = {rp_frame_point(look->frame, spec->center), rp_scale(look->frame.axis, spec->radius)};
    float radius = rp_camera_length(brush->camera, spec->radius);
    bool detailed = is_detailed(brush, 2.4f * radius);
    rp_draw_circle(brush->list, disc.origin, radius, detailed ? look->color : plain_color(look));
    if (!detailed) return;
    if (!look->plain) mark_disc(brush, disc, look->material, look->color, look->seed);
    if (is_detailed(brush, radius)) {
        rp_draw_arc(brush->list, disc.origin, 0.88f * radius, -2.3f, 0.3f, 0.2f * radius, rp_fade(RP_INK, 0.13f));
        rp_draw_arc(brush->list, disc.origin, 0.78f * radius, 1.6f, 2.7f, 0.12f * radius, rp_fade(RP_WHITE, 0.5f));
    }
    rp_draw_ring(brush->list, disc.origin, radius - brush->line / 4, brush->line, look->edge);
}

static void draw_capsule(const RpBrush *brush, const ShapeLook *look, const RpShapeSpec *spec) {
    RpVec from = rp_frame_point(look->frame, spec->from), to = rp_frame_point(look->frame, spec->to);
    float radius = rp_camera_length(brush->camera, spec->radius);
    if (!is_detailed(brush, 4 * radius)) {
        rp_draw_capsule(brush->list, from, to, radius, plain_color(look));
        return;
    }
    rp_draw_capsule(brush->list, from, to, radius + brush->line / 4,
                    rp_fade(look->edge, look->material == RP_GLASS ? 0.5f : 1));
    rp_draw_capsule(brush->list, from, to, radius - 0.75f * brush->line, look->color);
    RpVec lift = {-0.2f * radius, -0.4f * radius};
    rp_draw_capsule(brush->list, rp_add(from, lift), rp_add(to, lift), 0.2f * radius, rp_fade(RP_PAPER, 0.4f));
    if (look->material == RP_WOOD)
        rp_draw_line(brush->list, rp_sub(from, rp_scale(lift, 0.5f)), rp_sub(to, rp_scale(lift, 0.5f)),
                     0.6f * brush->line, rp_darken(look->color, 0.25f));
}

static void draw_outline(const RpBrush *brush, const ShapeLook *look, const RpShape *shape) {
    const RpVec *points = rp_shape_points(brush->world->physics, shape);
    for (int first = 0, end; first < shape->point_count; first = end + 1) {
        end = rp_ring_end(points, shape->point_count, first);
        RpVec from = rp_frame_point(look->frame, points[end - 1]);
        for (int i = first; i < end; i++) {
            RpVec to = rp_frame_point(look->frame, points[i]);
            rp_draw_capsule(brush->list, from, to, brush->line / 2, look->edge);
            from = to;
        }
    }
}

static void draw_polygon(const RpBrush *brush, const ShapeLook *look, const RpShape *shape, float size) {
    const RpPhysics *physics = brush->world->physics;
    bool whole = rp_hull(physics, shape->first_hull)->next == RP_NONE, detailed = is_detailed(brush, size);
    RpColor fill = detailed ? look->color : plain_color(look);
    bool is_clear = rp_color_alpha(fill) < 255;
    if (!whole && is_clear) rp_fill_pieces(brush, look->frame, shape, fill);
    for (int h = shape->first_hull; h != RP_NONE;) {
        const RpHull *hull = rp_hull(physics, h);
        h = hull->next;
        Facet facet;
        facet.count = hull->count;
        for (int i = 0; i < hull->count; i++) facet.points[i] = rp_frame_point(look->frame, hull->points[i]);
        /* Pieces overlap a little, to hide their seams. */
        if (whole)
            rp_draw_polygon(brush->list, facet.points, facet.count, fill);
        else if (!is_clear)
            rp_draw_round_polygon(brush->list, facet.points, facet.count, 0.5f / brush->list->scale, fill);
        if (!detailed || (shape->spec.smooth && !whole)) continue;
        facet.is_box = shape->spec.type == RP_BOX;
        facet.is_whole = whole;
        facet.color = look->color;
        facet.seed = look->seed;
        measure_facet(&facet);
        mark_facet(brush, &facet, look->material);
        if (whole) rp_draw_outline(brush->list, facet.points, facet.count, brush->line, look->edge);
    }
    if (!whole && detailed) draw_outline(brush, look, shape);
}

static void draw_cracks(const RpBrush *brush, RpBodyId id, const ShapeLook *look) {
    RpCrack cracks[RP_MAX_CRACKS];
    bool clear = look->material == RP_ICE || look->material == RP_GLASS;
    for (int i = 0, count = rp_cracks(brush->world, id, cracks); i < count; i++)
        rp_draw_line(brush->list, rp_frame_point(look->frame, cracks[i].from),
                     rp_frame_point(look->frame, cracks[i].to), brush->line * (0.55f + 0.8f * cracks[i].weight),
                     clear ? look->edge : rp_darken(look->color, 0.75f));
}

/* The sign stays upright, so that a plus is never a cross. */
static void draw_charge(const RpBrush *brush, const RpBody *body, RpFrame frame, float size) {
    RpVec at = rp_frame_point(frame, body->local_center);
    float arm = rp_min(0.24f * size, 16), width = 0.55f * arm;
    if (arm < 1.2f) return;
    rp_draw_line(brush->list, (RpVec){at.x - arm, at.y}, (RpVec){at.x + arm, at.y}, width, RP_WHITE);
    if (body->spec.charge > 0)
        rp_draw_line(brush->list, (RpVec){at.x, at.y - arm}, (RpVec){at.x, at.y + arm}, width, RP_WHITE);
}

static RpColor outline_color(const ShapeLook *look, const RpShapeLook *own) {
    if (own->outline == RP_OUTLINE_NONE) return 0;
    float darker = 0.4f * (float)rp_color_alpha(look->color) / 255; /* a clear shape has nothing to stand out from */
    RpColor edge = own->style == RP_STYLE_TOY ? edge_of(look->material, look->color) : rp_darken(look->color, darker);
    return own->outline == RP_OUTLINE_OPAQUE ? edge | RP_BLACK : edge;
}

static ShapeLook look_of(const RpBrush *brush, RpBodyId id, const RpBody *body, RpFrame frame, int index) {
    const RpShapeSpec *spec = &rp_shape(brush->world->physics, index)->spec;
    RpColor color = scorched(rp_shape_color(body, spec), spec->material, rp_world_condition(brush->world, id));
    ShapeLook look = {frame, looks_like(spec), rp_fade(color, spec->sensor ? 0.3f : 1),
                      .seed = body->serial * 31 + (uint32_t)index,
                      .plain = body->spec.charge != 0 || spec->look.text.entry};
    look.edge = outline_color(&look, &spec->look);
    return look;
}

/* A picture chars with its body. On a flat shape it takes any colour that the shape has been given. */
static RpColor picture_tint(const RpBrush *brush, RpBodyId id, const RpShapeSpec *spec) {
    RpColor tint = spec->look.style != RP_STYLE_TOY && spec->color ? rp_world_color(spec->color) : RP_WHITE;
    return rp_fade(scorched(tint, spec->material, rp_world_condition(brush->world, id)), spec->sensor ? 0.3f : 1);
}

static void draw_toy(const RpBrush *brush, const RpBody *body, const ShapeLook *look, const RpShape *shape) {
    if (rp_is_cave_wall(body, &shape->spec)) return;
    if ((body->spec.type != RP_DYNAMIC || shape->spec.type == RP_CHAIN) && rp_is_ground(body, shape)) {
        /* Otherwise it has been drawn with the rest of the ground. */
        if (body->spec.type == RP_DYNAMIC || rp_is_drawn_in_order(brush, shape->body))
            rp_draw_ground(brush, look->frame, shape);
        return;
    }
    switch (shape->spec.type) {
    case RP_CIRCLE: draw_disc(brush, look, &shape->spec); break;
    case RP_CAPSULE: draw_capsule(brush, look, &shape->spec); break;
    default: draw_polygon(brush, look, shape, rp_camera_length(brush->camera, 2 * body->reach)); break;
    }
}

void rp_draw_shape(const RpBrush *brush, RpBodyId id, const RpBody *body, RpFrame frame, int index) {
    const RpShape *shape = rp_shape(brush->world->physics, index);
    const RpShapeLook *own = &shape->spec.look;
    if (shape->first_hull == RP_NONE) return;
    ShapeLook look = look_of(brush, id, body, frame, index);
    RpColor fill = own->picture.entry ? picture_tint(brush, id, &shape->spec) : look.color;
    if (own->style != RP_STYLE_TOY && shape->spec.type != RP_CHAIN) {
        rp_draw_flat_shape(brush, frame, shape, fill, look.edge);
    } else {
        draw_toy(brush, body, &look, shape);
        if (own->picture.entry) rp_draw_shape_picture(brush, frame, shape, fill, look.edge);
    }
    if (own->text.entry) rp_draw_shape_text(brush, frame, shape, look.color);
}

void rp_draw_body_marks(const RpBrush *brush, RpBodyId id, const RpBody *body, RpFrame frame) {
    float size = rp_camera_length(brush->camera, 2 * body->reach);
    if (is_detailed(brush, 1.2f * size) && body->first_shape != RP_NONE &&
        rp_world_condition(brush->world, id).damage > 0) {
        ShapeLook look = look_of(brush, id, body, frame, body->first_shape);
        draw_cracks(brush, id, &look);
    }
    if (body->spec.charge != 0) draw_charge(brush, body, frame, size);
}

void rp_draw_body(const RpBrush *brush, RpBodyId id, const RpBody *body) {
    RpFrame frame = rp_body_frame(brush, body);
    for (int s = body->first_shape; s != RP_NONE; s = rp_shape(brush->world->physics, s)->next)
        rp_draw_shape(brush, id, body, frame, s);
    rp_draw_body_marks(brush, id, body, frame);
}
