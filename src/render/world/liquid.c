/* The surface is found by marching squares. */
#include "render/world/liquid.h"

#include "base/memory.h"
#include "render/mesh.h"
#include "systems/fire/liquid_fire.h"

#define DEEP 2.2f    /* m, at which half of the darkening is reached */
#define SHALLOW 0.3f /* m, within which it is paler */
#define VEIL 0.45f
#define OIL_GLOW 0.12f /* of a lone flame's, as those of a slick add up */
#define AIR_FILL 0.1f  /* a bubble has more, and leaves the depth as it is */
#define RIM 2.0f       /* units */

enum { MOST_COLOR_DRIFT = 2, LONGEST_RUN = 48 };

/* What marching squares draws: where `values` are above 0. */
typedef struct Sheet {
    RpDrawList *list;
    const RpLiquidField *field;
    const float *values;
    const RpColor *shades;
    RpVec origin; /* of the first site, in pixels */
    float step;
    float rim; /* its width in pixels, or 0 */
} Sheet;

typedef struct Crossing {
    RpVec at, out;
    RpColor color, rim_color;
} Crossing;

static Sheet sheet_of(const RpBrush *brush, const RpLiquidField *field, const float *values, const RpColor *shades) {
    return (Sheet){brush->list,
                   field,
                   values,
                   shades,
                   rp_in_pixels(brush->list, rp_camera_to_screen(brush->camera, field->box.low)),
                   (float)(field->spacing * brush->camera->zoom) * brush->list->scale,
                   0};
}

static inline RpVec place_of(const Sheet *sheet, int column, int row) {
    return (RpVec){sheet->origin.x + (float)column * sheet->step, sheet->origin.y - (float)row * sheet->step};
}

static inline RpVertex vertex(const Sheet *sheet, RpVec at, RpColor color) {
    return (RpVertex){at, rp_mesh_color(sheet->list, color), {0, 0}};
}

static RpVec downhill(const Sheet *sheet, int site) {
    const float *at = sheet->values + site;
    return (RpVec){at[-1] - at[1], at[sheet->field->columns] - at[-sheet->field->columns]};
}

/* From a site that is inside to one that is not. */
static Crossing cross(const Sheet *sheet, int inner, int outer, RpVec from, RpVec to) {
    float share = sheet->values[inner] / (sheet->values[inner] - sheet->values[outer]);
    Crossing crossing = {rp_lerp(from, to, share), .color = sheet->shades[inner]};
    if (sheet->rim <= 0) return crossing;
    const RpLiquidField *field = sheet->field;
    crossing.out = rp_direction(rp_lerp(downhill(sheet, inner), downhill(sheet, outer), share),
                                rp_direction(rp_sub(to, from), (RpVec){0, -1}));
    float grains = field->traits[inner][2] / rp_max(field->colors[inner][0], 1e-6f);
    RpColor opaque = crossing.color | RP_BLACK;
    crossing.rim_color =
        rp_color_mix(rp_color_mix(opaque, RP_WHITE, 0.42f - 0.36f * crossing.out.y), rp_darken(opaque, 0.4f), grains);
    return crossing;
}

static void draw_rim(const Sheet *sheet, const Crossing *a, const Crossing *b) {
    const RpContour contours[] = {{0.9f, 0}, {0, 1}, {-0.55f * sheet->rim, 1}, {-1.3f * sheet->rim, 0}};
    RpMesh mesh = rp_mesh_add(sheet->list, 2 * RP_COUNT(contours), 2 * (RP_COUNT(contours) - 1));
    for (int i = 0; i < RP_COUNT(contours); i++) {
        mesh.vertices[2 * i] = vertex(sheet, rp_add_scaled(a->at, a->out, contours[i].distance),
                                      rp_fade(a->rim_color, contours[i].opacity));
        mesh.vertices[2 * i + 1] = vertex(sheet, rp_add_scaled(b->at, b->out, contours[i].distance),
                                          rp_fade(b->rim_color, contours[i].opacity));
        if (i) rp_mesh_quad(&mesh, 2 * i - 2, 2 * i - 1, 2 * i + 1, 2 * i);
    }
}

/* Draws the part of a square that is inside, or else the rim that runs through it. */
static void draw_square(const Sheet *sheet, int column, int row, bool only_rim) {
    int site = row * sheet->field->columns + column;
    const int sites[4] = {site, site + 1, site + 1 + sheet->field->columns, site + sheet->field->columns};
    const RpVec places[4] = {place_of(sheet, column, row), place_of(sheet, column + 1, row),
                             place_of(sheet, column + 1, row + 1), place_of(sheet, column, row + 1)};
    Crossing corners[6];
    bool leaves[6] = {0}, is_hidden = true;
    int count = 0;
    for (int i = 0; i < 4; i++) {
        int next = (i + 1) & 3;
        bool inside = sheet->values[sites[i]] > 0;
        is_hidden &= sheet->field->covers[sites[i]] != RP_SITE_OPEN;
        if (inside) corners[count++] = (Crossing){places[i], .color = sheet->shades[sites[i]]};
        if (inside == (sheet->values[sites[next]] > 0)) continue;
        leaves[count] = inside;
        corners[count++] = inside ? cross(sheet, sites[i], sites[next], places[i], places[next])
                                  : cross(sheet, sites[next], sites[i], places[next], places[i]);
    }
    for (int i = 0; i < count && only_rim && !is_hidden; i++)
        if (leaves[i]) draw_rim(sheet, &corners[i], &corners[(i + 1) % count]);
    if (only_rim || count < 3) return;
    RpMesh mesh = rp_mesh_add(sheet->list, count, count - 2);
    for (int i = 0; i < count; i++) mesh.vertices[i] = vertex(sheet, corners[i].at, corners[i].color);
    for (int i = 2; i < count; i++) rp_mesh_triangle(&mesh, 0, i - 1, i);
}

static inline bool is_near(RpColor a, RpColor b) {
    int drift = 0;
    for (int shift = 0; shift < 32; shift += 8)
        drift = rp_max_int(drift, abs((int)(a >> shift & 255) - (int)(b >> shift & 255)));
    return drift <= MOST_COLOR_DRIFT;
}

/* As many whole squares as are of about one colour. Returns the column after them. */
static int draw_run(const Sheet *sheet, int column, int row) {
    int columns = sheet->field->columns, end = column + 1, most = rp_min_int(column + LONGEST_RUN, columns - 2);
    const float *below = sheet->values + row * columns, *above = below + columns;
    const RpColor *low = sheet->shades + row * columns, *high = low + columns;
    while (end < most && below[end + 1] > 0 && above[end + 1] > 0 && is_near(low[column], low[end + 1]) &&
           is_near(high[column], high[end + 1]))
        end++;
    /* A colour that changes only from row to row is far quicker to draw. */
    int left = end - column > 1 ? (column + end) / 2 : column, right = end - column > 1 ? left : end;
    RpMesh mesh = rp_mesh_add(sheet->list, 4, 2);
    mesh.vertices[0] = vertex(sheet, place_of(sheet, column, row), low[left]);
    mesh.vertices[1] = vertex(sheet, place_of(sheet, end, row), low[right]);
    mesh.vertices[2] = vertex(sheet, place_of(sheet, end, row + 1), high[right]);
    mesh.vertices[3] = vertex(sheet, place_of(sheet, column, row + 1), high[left]);
    rp_mesh_quad(&mesh, 0, 1, 2, 3);
    return end;
}

static void draw_sheet(const Sheet *sheet) {
    int columns = sheet->field->columns;
    RpInts edges = {0};
    for (int row = 1; row + 2 < sheet->field->rows; row++) {
        const float *below = sheet->values + row * columns, *above = below + columns;
        for (int column = 1; column + 2 < columns;) {
            int inside = (below[column] > 0) + (below[column + 1] > 0) + (above[column] > 0) + (above[column + 1] > 0);
            if (inside && inside < 4) rp_array_push(&edges, row * columns + column);
            column = inside == 4 ? draw_run(sheet, column, row) : column + 1;
        }
    }
    for (int pass = 0; pass <= (sheet->rim > 0); pass++)
        for (int i = 0; i < edges.count; i++)
            draw_square(sheet, edges.items[i] % columns, edges.items[i] / columns, pass);
    rp_array_free(&edges);
}

/* In sites, from the nearest air, by two sweeps of a chamfer. */
static float *find_depths(const RpLiquidField *field) {
    int columns = field->columns, count = columns * field->rows;
    float *depths = rp_allocate((size_t)count, sizeof *depths);
    for (int i = 0; i < count; i++)
        depths[i] = field->fills[i] > AIR_FILL || field->covers[i] != RP_SITE_OPEN ? (float)field->rows : 0;
    /* The sides and the bottom are left out, as the liquid may go on beyond them. */
    for (int row = field->rows - 2; row >= 0; row--) {
        float *at = depths + row * columns;
        const float *fills = field->fills + row * columns;
        for (int i = 1; i < columns - 1; i++) {
            float slant = rp_min(at[i + columns - 1], at[i + columns + 1]) + 1.6f;
            at[i] =
                rp_min(at[i], rp_min(at[i + columns] + 1,
                                     fills[i - 1] > RP_SURFACE_FILL && fills[i + 1] > RP_SURFACE_FILL ? slant : at[i]));
        }
        for (int i = 2; i < columns - 1; i++)
            at[i] = rp_min(at[i], fills[i - 1] > RP_SURFACE_FILL ? at[i - 1] + 1 : at[i]);
        for (int i = columns - 3; i > 0; i--)
            at[i] = rp_min(at[i], fills[i + 1] > RP_SURFACE_FILL ? at[i + 1] + 1 : at[i]);
    }
    return depths;
}

static RpColor shade_of(RpQuad color, RpQuad traits, float depth) {
    float per_weight = 1 / color[0];
    color *= per_weight, traits *= per_weight;
    float dark = (0.62f - 0.4f * traits[2]) * depth / (depth + DEEP),
          pale = 0.22f * SHALLOW / (depth + SHALLOW) * (1 - traits[2]);
    pale = rp_min(pale + 0.85f * traits[1], 1);
    color += ((RpQuad){0, 0.2f, 0.42f, 0.66f} * color - color) * dark;
    color += (255 - color) * pale;
    float opacity = traits[0] + (255 - traits[0]) * rp_min(dark + traits[1], 1);
    return (RpColor)color[1] | (RpColor)color[2] << 8 | (RpColor)color[3] << 16 | (RpColor)(opacity + 0.4f) << 24;
}

static bool is_spray(const RpLiquidField *field, RpPoint point) {
    RpVec at = rp_scale(rp_between(field->box.low, point), 1 / (float)field->spacing);
    int column = (int)(at.x + 0.5f), row = (int)(at.y + 0.5f);
    return column < 0 || row < 0 || column >= field->columns || row >= field->rows ||
           field->fills[row * field->columns + column] < 0;
}

static void draw_speck(RpDrawList *list, RpVec at, float size, RpColor color) {
    RpMesh mesh = rp_mesh_add(list, 3, 1);
    const RpVec corners[3] = {{-1, 0.7f}, {1, 0.5f}, {0.1f, -1.1f}};
    for (int i = 0; i < 3; i++)
        mesh.vertices[i] =
            (RpVertex){rp_in_pixels(list, rp_add_scaled(at, corners[i], size)), rp_mesh_color(list, color), {0, 0}};
    rp_mesh_triangle(&mesh, 0, 1, 2);
}

/* Drops that are too few to have a surface, and some of the grains that do. The fills are from the surface by now. */
static void draw_drops(const RpBrush *brush, const RpLiquidField *field) {
    const RpLiquid *liquid = brush->world->liquid;
    float size = rp_camera_length(brush->camera, liquid->drop_size);
    bool shows_grains = size * brush->list->scale > 2 && brush->list->detail > RP_DETAIL_LOW;
    for (RpDropWalk walk = rp_drops_in(liquid, field->box); rp_next_drop(&walk);) {
        const RpDrop *drop = walk.drop;
        const RpLiquidKind *kind = rp_drop_kind(liquid, drop);
        RpPoint point = rp_drop_seen(brush, drop);
        bool is_loose = is_spray(field, point);
        if (!is_loose && (kind->repose <= 0 || !shows_grains || drop->shade & 1)) continue;
        RpVec at = rp_camera_to_screen(brush->camera, point);
        RpColor color = rp_world_color(kind->color | 0xff);
        float chance = (float)drop->shade / 255, radius = rp_max(size * (0.3f + 0.2f * chance), 0.6f);
        if (!is_loose) {
            draw_speck(brush->list, at, rp_max(0.6f * radius, 0.9f),
                       drop->shade & 2 ? rp_lighten(color, 0.45f) : rp_darken(color, 0.3f));
        } else if (kind->repose > 0) {
            rp_draw_circle(brush->list, at, 1.15f * radius, rp_darken(color, 0.3f * chance));
        } else {
            RpVec streak = rp_camera_offset(brush->camera, rp_scale(drop->velocity, -0.8f * RP_STEP));
            float foam = rp_is_runny(kind) ? (float)drop->foam / 255 : 0;
            rp_draw_capsule(brush->list, at, rp_add(at, streak), radius,
                            rp_color_mix(color, RP_WHITE, 0.12f + 0.6f * foam));
        }
    }
}

RpLiquidArt rp_draw_liquid_behind(const RpBrush *brush) {
    RpLiquidArt art = {0};
    RpLiquidField *field = &art.field;
    if (!brush->world->liquid->drops.count || !rp_liquid_field_make(field, brush)) return (RpLiquidArt){0};
    int count = field->columns * field->rows;
    float *depths = find_depths(field);
    art.shades = rp_allocate((size_t)count, sizeof *art.shades);
    for (int i = 0; i < count; i++) {
        field->fills[i] -= RP_SURFACE_FILL;
        if (field->fills[i] > 0)
            art.shades[i] = shade_of(field->colors[i], field->traits[i], depths[i] * (float)field->spacing);
    }
    free(depths);
    Sheet sheet = sheet_of(brush, field, field->fills, art.shades);
    sheet.rim = rp_clamp(0.4f * sheet.step, 1, RIM * brush->list->scale);
    draw_sheet(&sheet);
    draw_drops(brush, field);
    return art;
}

/* It reaches a little beyond each body, where it adds liquid to liquid, and so fades. */
static void draw_veil(const RpBrush *brush, RpLiquidArt *art) {
    RpLiquidField *field = &art->field;
    int columns = field->columns, count = columns * field->rows;
    if (!memchr(field->covers, RP_SITE_LOOSE, (size_t)count)) return;
    for (int i = columns; i < count - columns; i++) {
        if (field->fills[i] <= 0) continue;
        const uint8_t *at = field->covers + i;
        bool is_by_a_body = (at[0] | at[-1] | at[1] | at[-columns] | at[columns]) & RP_SITE_LOOSE;
        float grains = field->traits[i][2] / field->colors[i][0];
        art->shades[i] = rp_fade(art->shades[i], VEIL * (1 - grains) * (at[0] ? 1 : 0.3f));
        field->fills[i] = is_by_a_body && !(at[0] & ~RP_SITE_LOOSE) && grains < 0.9f ? field->fills[i] : -1;
    }
    Sheet sheet = sheet_of(brush, field, field->fills, art->shades);
    draw_sheet(&sheet);
}

void rp_draw_liquid_in_front(const RpBrush *brush, RpLiquidArt *art) {
    if (!art->shades) return;
    draw_veil(brush, art);
    RpOpenFlame flames[RP_MAX_OIL_FLAMES];
    for (int i = rp_oil_flames(brush->world, flames); i-- > 0;)
        rp_draw_open_flame(brush, flames[i], fabs(1.7 * floor(flames[i].foot.x / RP_OIL_FLAME_WIDTH)), OIL_GLOW);
    rp_liquid_field_free(&art->field);
    free(art->shades);
}

/* It grows darker all the way, so that it reads without its hues. */
RpColor rp_pressure_color(float share) {
    static const RpColor colors[] = {RP_RGB(0xfff6c8), RP_RGB(0xffc24a), RP_RGB(0xf0683c), RP_RGB(0xa82c6e),
                                     RP_RGB(0x3a1a5e)};
    float at = rp_clamp(share, 0, 0.9999f) * (RP_COUNT(colors) - 1);
    return rp_color_mix(colors[(int)at], colors[(int)at + 1], at - floorf(at));
}

/* 1, 2 or 5 times a power of ten, which holds all but the highest pressures of a splash. */
static float pressure_scale(const RpLiquid *liquid) {
    double sum = 0;
    for (int i = 0; i < liquid->drops.count; i++) sum += liquid->drops.items[i].pressure;
    float wanted = rp_max(2 * (float)(sum / liquid->drops.count), 1), scale = 1;
    for (int i = 0; scale < wanted && i < 90; i++) scale *= i % 3 == 1 ? 2.5f : 2;
    return scale;
}

float rp_draw_liquid_pressure(const RpBrush *brush) {
    RpLiquidField field;
    if (!brush->world->liquid->drops.count || !rp_liquid_field_make(&field, brush)) return 0;
    int count = field.columns * field.rows;
    float scale = pressure_scale(brush->world->liquid);
    RpColor *shades = rp_allocate((size_t)count, sizeof *shades);
    for (int i = 0; i < count; i++) {
        field.fills[i] =
            field.covers[i] ? rp_min(RP_SURFACE_FILL - field.fills[i], -0.01f) : field.fills[i] - RP_SURFACE_FILL;
        if (field.fills[i] > 0) shades[i] = rp_pressure_color(field.traits[i][3] / field.colors[i][0] / scale);
    }
    Sheet sheet = sheet_of(brush, &field, field.fills, shades);
    draw_sheet(&sheet);
    free(shades);
    rp_liquid_field_free(&field);
    return scale;
}
