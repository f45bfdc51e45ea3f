#include "render/world/liquid_field.h"

#include "base/memory.h"
#include "physics/liquid/solid.h"

#define FINEST 3.6f     /* units between sites */
#define COARSEST 9.0f   /* and the most, unless that would take more than four to a drop */
#define BLUR 1.9f       /* drops: the reach of one */
#define LEAST_BLUR 1.4f /* in sites */

enum { MOST_TAPS = 17 };

static float blur_of(const RpLiquidField *field, const RpLiquid *liquid) {
    return rp_max(BLUR * liquid->drop_size / (float)field->spacing, LEAST_BLUR);
}

static bool lay_out(RpLiquidField *field, const RpBrush *brush) {
    const RpLiquid *liquid = brush->world->liquid;
    double spacing = liquid->drop_size, zoom = brush->camera->zoom;
    while (spacing * zoom < FINEST) spacing *= 2;
    for (int i = 0; i < 2 && spacing * zoom > COARSEST; i++) spacing /= 2;
    *field = (RpLiquidField){.spacing = spacing};
    double margin = (blur_of(field, liquid) + 2) * spacing;
    RpBox sight = rp_camera_sight(brush->camera), box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    sight = rp_box_union(rp_box_around(sight.low, margin), rp_box_around(sight.high, margin));
    for (int i = 0; i < liquid->spans.count; i++)
        if (rp_boxes_meet(liquid->spans.items[i], sight)) box = rp_box_union(box, liquid->spans.items[i]);
    if (box.low.x > box.high.x) return false;
    box = (RpBox){rp_box_nearest(sight, box.low), rp_box_nearest(sight, box.high)};
    margin += 2 * spacing;
    field->box.low =
        (RpPoint){floor((box.low.x - margin) / spacing) * spacing, floor((box.low.y - margin) / spacing) * spacing};
    field->columns = (int)((box.high.x + margin - field->box.low.x) / spacing) + 2;
    field->rows = (int)((box.high.y + margin - field->box.low.y) / spacing) + 2;
    field->box.high =
        (RpPoint){field->box.low.x + (field->columns - 1) * spacing, field->box.low.y + (field->rows - 1) * spacing};
    return true;
}

static inline float tap_weight(float away, float per_blur) {
    float near = rp_max(1 - away * away * per_blur * per_blur, 0);
    return near * near;
}

/* Returns the first site. The weights add up to 1, so that a coarse lattice shows no pattern. */
static inline int find_taps(float at, float blur, int taps, float *weights) {
    int first = (int)(at - blur + 1);
    float total = 0;
    for (int i = 0; i < taps; i++) total += weights[i] = tap_weight((float)(first + i) - at, 1 / blur);
    for (int i = 0; i < taps; i++) weights[i] *= 1 / total;
    return first;
}

static void splat(RpLiquidField *field, const RpBrush *brush) {
    const RpLiquid *liquid = brush->world->liquid;
    float blur = blur_of(field, liquid), per_site = 1 / (float)field->spacing,
          area = liquid->drop_size * per_site * liquid->drop_size * per_site;
    int taps = (int)(2 * blur) + 1;
    RpQuad colors[RP_MAX_LIQUID_KINDS], traits[RP_MAX_LIQUID_KINDS];
    for (int i = 0; i < liquid->kinds.count; i++) {
        uint32_t color = liquid->kinds.items[i].color;
        colors[i] = (RpQuad){1, (float)(color >> 24), (float)(color >> 16 & 255), (float)(color >> 8 & 255)} * area;
        traits[i] = (RpQuad){(float)(color & 255), 0, liquid->kinds.items[i].repose > 0, 0} * area;
    }
    for (RpDropWalk walk = rp_drops_in(liquid, field->box); rp_next_drop(&walk);) {
        const RpDrop *drop = walk.drop;
        RpVec at = rp_scale(rp_between(field->box.low, rp_drop_seen(brush, drop)), per_site);
        if (!(at.x > blur && at.y > blur && at.x + blur + 2 < (float)field->columns &&
              at.y + blur + 2 < (float)field->rows))
            continue;
        float across[MOST_TAPS], up[MOST_TAPS];
        int left = find_taps(at.x, blur, taps, across), bottom = find_taps(at.y, blur, taps, up);
        float foam = rp_is_runny(&liquid->kinds.items[drop->kind]) ? (float)drop->foam / 255 : 0;
        RpQuad color = colors[drop->kind], trait = traits[drop->kind] + (RpQuad){0, foam, 0, drop->pressure} * area;
        for (int row = 0; row < taps; row++) {
            int site = (bottom + row) * field->columns + left;
            RpQuad row_color = color * up[row], row_trait = trait * up[row];
            for (int i = 0; i < taps; i++)
                field->colors[site + i] += row_color * across[i], field->traits[site + i] += row_trait * across[i];
        }
    }
}

static bool holds_center(const RpPhysics *physics, int hull, const RpBody *body) {
    RpSolid solid;
    rp_solid_place(&solid, physics, hull, rp_body_pose_between(body, 1), rp_body_center(body), 1);
    return rp_solid_distance(&solid, (RpVec){0, 0}, &(RpVec){0, 0}) < 1e-3f;
}

/* A body whose centre of mass is outside it, as a cup's or a boat's is. `hull` is any of its own. */
static bool is_vessel(const RpPhysics *physics, int hull, const RpBody *body) {
    if (holds_center(physics, hull, body)) return false;
    RpInts near = {0};
    rp_find_solid_hulls(physics, rp_box_around(rp_body_center(body), 1e-3), &near);
    bool is_solid = false;
    for (int i = 0; i < near.count && !is_solid; i++)
        is_solid = rp_body_of_hull(physics, near.items[i]) == rp_body_of_hull(physics, hull) &&
                   holds_center(physics, near.items[i], body);
    rp_array_free(&near);
    return !is_solid;
}

static void cover(RpLiquidField *field, const RpBrush *brush) {
    const RpPhysics *physics = brush->world->physics;
    RpInts hulls = {0};
    rp_find_solid_hulls(physics, field->box, &hulls);
    float last = (float)field->columns - 1;
    for (int i = 0; i < hulls.count; i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, rp_body_of_hull(physics, hulls.items[i])));
        uint8_t kind = body->spec.type != RP_DYNAMIC              ? RP_SITE_FIXED
                       : is_vessel(physics, hulls.items[i], body) ? RP_SITE_VESSEL
                                                                  : RP_SITE_LOOSE;
        RpSolid solid;
        rp_solid_place(&solid, physics, hulls.items[i], rp_body_pose_between(body, brush->blend), field->box.low,
                       1 / field->spacing);
        int end = (int)rp_clamp(solid.high.y + 1, 0, (float)field->rows);
        for (int row = (int)rp_clamp(solid.low.y, 0, (float)field->rows); row < end; row++) {
            RpInterval part = rp_solid_clip(&solid, (RpVec){0, (float)row}, (RpVec){last, 0}, 0.01f);
            int first = (int)ceilf(part.low * last), count = (int)(part.high * last) + 1 - first;
            if (part.low < part.high && count > 0)
                memset(field->covers + row * field->columns + first, kind, (size_t)count);
        }
    }
    rp_array_free(&hulls);
}

static void blur_along(const float *from, float *to, int count, int stride, const float *weights, int reach) {
    memset(to, 0, (size_t)count * sizeof *to);
    for (int tap = -reach; tap <= reach; tap++) {
        int i = reach * stride, end = count - reach * stride;
        for (; i + 4 <= end; i += 4) {
            RpQuad sum = rp_quad_load(to + i) + rp_quad_load(from + i + tap * stride) * weights[abs(tap)];
            memcpy(to + i, &sum, sizeof sum);
        }
    }
}

/* The fill is the drops' share of what is open, and so does not fall off toward a wall. */
static void find_fills(RpLiquidField *field, float blur) {
    int count = field->columns * field->rows, reach = (int)blur;
    float weights[MOST_TAPS] = {0}, total = -1, *covered = rp_allocate((size_t)count, sizeof *covered);
    for (int i = 0; i <= reach; i++) total += 2 * (weights[i] = tap_weight((float)i, 1 / blur));
    for (int i = 0; i <= reach; i++) weights[i] /= total;
    for (int i = 0; i < count; i++) field->fills[i] = field->covers[i] != RP_SITE_OPEN;
    blur_along(field->fills, covered, count, 1, weights, reach);
    blur_along(covered, field->fills, count, field->columns, weights, reach);
    for (int i = 0; i < count; i++) field->fills[i] = field->colors[i][0] / rp_max(1 - field->fills[i], 0.12f);
    free(covered);
}

/* From the sites at either end of a run that bodies cover, so that the surface goes straight across a float, and stops
 * within the side of a boat. */
static void bridge(RpLiquidField *field, int before, int after) {
    float fill_before = field->fills[before], fill_after = field->fills[after];
    if (fill_before < 0.01f && fill_after < 0.01f) return;
    RpQuad colors[2] = {field->colors[before], field->colors[after]},
           traits[2] = {field->traits[before], field->traits[after]};
    for (int site = before + 1; site < after; site++) {
        float share = (float)(site - before) / (float)(after - before);
        field->fills[site] = rp_mix(rp_min(fill_before, 1), rp_min(fill_after, 1), share);
        field->colors[site] = colors[0] + (colors[1] - colors[0]) * share;
        field->traits[site] = traits[0] + (traits[1] - traits[0]) * share;
    }
}

static void bridge_bodies(RpLiquidField *field) {
    for (int row = 0; row < field->rows; row++) {
        int site = row * field->columns, end = site + field->columns - 1;
        while (++site < end) {
            if (field->covers[site] < RP_SITE_LOOSE) continue;
            int before = site - 1;
            while (site < end && field->covers[site] >= RP_SITE_LOOSE) site++;
            bridge(field, before, site);
        }
    }
}

bool rp_liquid_field_make(RpLiquidField *field, const RpBrush *brush) {
    if (!lay_out(field, brush)) return false;
    size_t count = (size_t)field->columns * (size_t)field->rows;
    field->colors = rp_allocate(count, sizeof *field->colors);
    field->traits = rp_allocate(count, sizeof *field->traits);
    field->fills = rp_allocate(count, sizeof *field->fills);
    field->covers = rp_allocate(count, 1);
    splat(field, brush);
    cover(field, brush);
    find_fills(field, blur_of(field, brush->world->liquid));
    bridge_bodies(field);
    return true;
}

void rp_liquid_field_free(RpLiquidField *field) {
    free(field->colors), free(field->traits), free(field->fills), free(field->covers);
    *field = (RpLiquidField){0};
}
