#include "render/world/surface.h"
#include "systems/breaking/cracks.h"

typedef struct ShapeLook {
    RpFrame frame;
    RpMaterialId material;
    RpColor color, edge;
    uint32_t seed;
    bool plain; /* its middle is left clear, for a sign */
} ShapeLook;

static RpColor color_of(const RpBody *body, const RpShapeSpec *spec) {
    static const RpColor toys[] = {RP_ORANGE, RP_TEAL, RP_YELLOW, RP_VIOLET, RP_PINK, RP_BLUE, RP_RED};
    if (spec->color) return rp_world_color(spec->color);
    if (spec->material != RP_NO_MATERIAL) {
        RpColor color = rp_world_color(rp_material(spec->material)->color);
        if (rp_material(spec->material)->like == RP_GLASS) return rp_fade(color, 0.55f);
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
static RpColor untrimmed(const ShapeLook *look) {
    if (look->material != RP_GLASS && look->material != RP_ICE) return look->color;
    return rp_color_mix(look->color, look->material == RP_GLASS ? RP_TEAL : RP_BLUE, 0.4f);
}

static RpColor edge_of(RpMaterialId material, RpColor color) {
    if (material == RP_ICE) return rp_color_mix(color, rp_darken(RP_BLUE, 0.15f), 0.85f);
    if (material == RP_GLASS) return rp_darken(RP_TEAL, 0.3f);
    return rp_edge_color(color);
}

static bool is_trimmed(const RpBrush *brush, float size) {
    return rp_draw_is_large(brush->list, size * brush->trimming);
}

static void draw_disc(const RpBrush *brush, const ShapeLook *look, const RpShapeSpec *spec) {
    RpFrame disc = {rp_frame_point(look->frame, spec->center), rp_scale(look->frame.axis, spec->radius)};
    float radius = rp_camera_length(brush->camera, spec->radius);
    bool trimmed = is_trimmed(brush, 2.4f * radius);
    rp_draw_circle(brush->list, disc.origin, radius, trimmed ? look->color : untrimmed(look));
    if (!trimmed) return;
    if (!look->plain) rp_mark_disc(brush, disc, look->material, look->color, look->seed);
    if (is_trimmed(brush, radius)) {
        rp_draw_arc(brush->list, disc.origin, 0.88f * radius, -2.3f, 0.3f, 0.2f * radius, rp_fade(RP_INK, 0.13f));
        rp_draw_arc(brush->list, disc.origin, 0.78f * radius, 1.6f, 2.7f, 0.12f * radius, rp_fade(RP_WHITE, 0.5f));
    }
    rp_draw_ring(brush->list, disc.origin, radius - brush->line / 4, brush->line, look->edge);
}

static void draw_capsule(const RpBrush *brush, const ShapeLook *look, const RpShapeSpec *spec) {
    RpVec from = rp_frame_point(look->frame, spec->from), to = rp_frame_point(look->frame, spec->to);
    float radius = rp_camera_length(brush->camera, spec->radius);
    if (!is_trimmed(brush, 4 * radius)) {
        rp_draw_capsule(brush->list, from, to, radius, untrimmed(look));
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
    RpVec from = rp_frame_point(look->frame, points[shape->point_count - 1]);
    for (int i = 0; i < shape->point_count; i++) {
        RpVec to = rp_frame_point(look->frame, points[i]);
        rp_draw_capsule(brush->list, from, to, brush->line / 2, look->edge);
        from = to;
    }
}

static void draw_polygon(const RpBrush *brush, const ShapeLook *look, const RpShape *shape, float size) {
    const RpPhysics *physics = brush->world->physics;
    bool whole = rp_hull(physics, shape->first_hull)->next == RP_NONE, trimmed = is_trimmed(brush, size);
    RpColor fill = trimmed ? look->color : untrimmed(look);
    for (int h = shape->first_hull; h != RP_NONE;) {
        const RpHull *hull = rp_hull(physics, h);
        h = hull->next;
        RpFacet facet;
        facet.count = hull->count;
        for (int i = 0; i < hull->count; i++) facet.points[i] = rp_frame_point(look->frame, hull->points[i]);
        /* Pieces overlap a little, to hide their seams. */
        if (whole)
            rp_draw_polygon(brush->list, facet.points, facet.count, fill);
        else
            rp_draw_round_polygon(brush->list, facet.points, facet.count, 0.5f / brush->list->scale, fill);
        if (!trimmed) continue;
        facet.is_box = shape->spec.type == RP_BOX;
        facet.is_whole = whole;
        facet.color = look->color;
        facet.seed = look->seed;
        rp_facet_measure(&facet);
        rp_mark_facet(brush, &facet, look->material);
        if (whole) rp_draw_outline(brush->list, facet.points, facet.count, brush->line, look->edge);
    }
    if (!whole && trimmed) draw_outline(brush, look, shape);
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

void rp_draw_body(const RpBrush *brush, RpBodyId id, const RpBody *body) {
    ShapeLook look = {.frame = rp_body_frame(brush, body), .plain = body->spec.charge != 0};
    float size = rp_camera_length(brush->camera, 2 * body->reach);
    bool trimmed = is_trimmed(brush, 1.2f * size);
    RpCondition condition = rp_world_condition(brush->world, id);
    for (int s = body->first_shape; s != RP_NONE;) {
        const RpShape *shape = rp_shape(brush->world->physics, s);
        look.seed = body->serial * 31 + (uint32_t)s;
        s = shape->next;
        if (shape->first_hull == RP_NONE) continue;
        if ((body->spec.type != RP_DYNAMIC || shape->spec.type == RP_CHAIN) && rp_is_ground(body, shape)) {
            if (body->spec.type == RP_DYNAMIC) rp_draw_ground(brush, look.frame, shape);
            continue;
        }
        look.material = rp_material(shape->spec.material)->like;
        look.color = rp_fade(scorched(color_of(body, &shape->spec), shape->spec.material, condition),
                             shape->spec.sensor ? 0.3f : 1);
        if (trimmed) look.edge = edge_of(look.material, look.color);
        switch (shape->spec.type) {
        case RP_CIRCLE: draw_disc(brush, &look, &shape->spec); break;
        case RP_CAPSULE: draw_capsule(brush, &look, &shape->spec); break;
        default: draw_polygon(brush, &look, shape, size); break;
        }
    }
    if (trimmed && look.material != RP_NO_MATERIAL) draw_cracks(brush, id, &look);
    if (body->spec.charge != 0) draw_charge(brush, body, look.frame, size);
}
