/* The rows of the terrain: the ground, and the hills behind it. */
#include "render/mesh.h"
#include "scenes/planet/scenery.h"

#define MOST_SHADES 7
#define NARROWEST 5.0    /* units between two columns that are drawn */
#define UNLIT_DEPTH 2.2f /* m: firelight fades out by there */

enum { TREE = 20, PEBBLE, PEBBLE_DEPTH, PEBBLE_SIZE };

/* The share of the camera's motion that a row shows, the size at which it is seen, and how far it is raised. The far
 * rows stand for mountains, and so shrink less than their distance would have it. */
static const struct {
    float parallax, width, height, lift, haze;
} depths[RP_TERRAIN_ROWS] = {
    {1, 1, 1, 0, 0},
    {0.8f, 0.85f, 0.5f, -0.85f, 0.1f},
    {0.62f, 0.68f, 0.42f, -1.05f, 0.22f},
    {0.46f, 0.56f, 0.38f, -1.05f, 0.36f},
    {0.32f, 0.46f, 0.36f, -0.95f, 0.5f},
    {0.2f, 0.38f, 0.34f, -0.85f, 0.64f},
    {0.12f, 0.33f, 0.38f, -0.55f, 0.78f},
    {0.06f, 0.3f, 0.46f, -0.1f, 0.9f},
};

typedef struct TerrainRow {
    const RpScenery *scenery;
    int index;
    double level;        /* the mean height of the ground */
    double first, pitch; /* the metres along it of the columns in sight */
    int count;
} TerrainRow;

static double along_row(const RpScenery *scenery, int row, float screen_x) {
    const RpCamera *camera = scenery->camera;
    double off = (screen_x - rp_rect_center(camera->viewport).x - camera->shake.x) / camera->zoom;
    return (off + camera->center.x * depths[row].parallax) / depths[row].width;
}

static RpVec ridge_at(const TerrainRow *row, int index, double x) {
    const RpCamera *camera = row->scenery->camera;
    double height = rp_terrain_height(row->scenery->terrain, index, x) - row->level, near = depths[index].parallax;
    return rp_camera_to_screen(camera, (RpPoint){x * depths[index].width + camera->center.x * (1 - near),
                                                 height * depths[index].height + depths[index].lift +
                                                     row->level * near + camera->center.y * (1 - near)});
}

static TerrainRow row_in_sight(const RpScenery *scenery, int index) {
    TerrainRow row = {scenery, index, .pitch = RP_TERRAIN_SPACING};
    for (int i = 0; i < RP_TERRAIN_COLUMNS; i++) row.level += scenery->terrain->heights[0][i] / RP_TERRAIN_COLUMNS;
    while (row.pitch * depths[index].width * scenery->camera->zoom < NARROWEST) row.pitch *= 2;
    RpRect area = scenery->camera->viewport;
    row.first = row.pitch * floor(along_row(scenery, index, area.x) / row.pitch);
    row.count = 2 + (int)((along_row(scenery, index, area.x + area.width) - row.first) / row.pitch);
    return row;
}

/* A slice down from the ridge: colours at ever greater depths, in units. */
typedef struct Slice {
    float depths[MOST_SHADES];
    RpColor colors[MOST_SHADES];
} Slice;

typedef Slice Shader(const TerrainRow *row, double x, RpVec ridge);

static void draw_slices(const TerrainRow *row, Shader *shade, int shades) {
    RpDrawList *list = row->scenery->list;
    int stride = shades + 1;
    RpMesh mesh = rp_mesh_add(list, row->count * stride, 2 * (row->count - 1) * shades);
    for (int column = 0; column < row->count; column++) {
        double x = row->first + column * row->pitch;
        RpVec ridge = ridge_at(row, row->index, x);
        Slice slice = shade(row, x, ridge);
        RpVertex *vertices = mesh.vertices + column * stride;
        for (int i = 0; i < shades; i++)
            vertices[i + 1] = (RpVertex){.at = rp_in_pixels(list, (RpVec){ridge.x, ridge.y + slice.depths[i]}),
                                         .color = rp_mesh_color(list, slice.colors[i])};
        /* A clear fringe smooths the edge. */
        vertices[0] =
            (RpVertex){.at = {vertices[1].at.x, vertices[1].at.y - 1.3f}, .color = rp_fade(slice.colors[0], 0)};
        for (int i = column * stride; column && i < column * stride + shades; i++)
            rp_mesh_quad(&mesh, i - stride, i, i + 1, i + 1 - stride);
    }
}

static RpColor hill_color(int row) { return rp_color_mix(RP_RGB(0x17183f), RP_RGB(0x70408e), depths[row].haze); }

/* Slopes that face the moon catch its light, and mist lies in the valleys. */
static Slice shade_hill(const TerrainRow *row, double x, RpVec ridge) {
    const RpScenery *scenery = row->scenery;
    float haze = depths[row->index].haze, metre = (float)scenery->camera->zoom, moon = rp_moon_place(scenery->time);
    float slope = (rp_terrain_height(scenery->terrain, row->index, x + 1) -
                   rp_terrain_height(scenery->terrain, row->index, x - 1)) /
                  2;
    float moonlight = rp_clamp(1.5f - fabsf(moon), 0, 1);
    float light = rp_clamp(0.4f + slope * (0.7f - 1.6f * moon * moonlight) + 0.2f * moonlight, 0, 1);
    RpColor own = rp_land_color(scenery, row->index, x),
            body = rp_color_mix(hill_color(row->index), own, (0.05f + 0.17f * light) * (1 - 0.6f * haze));
    RpColor rim = rp_color_mix(body, rp_color_mix(own, RP_RGB(0xff9cc0), 1.6f * haze), 0.25f + 0.5f * light);
    RpColor mist = rp_color_mix(RP_RGB(0x2c2466), RP_RGB(0xc8629a), haze * (0.3f + 0.7f * haze));
    if (scenery->is_backdrop && row->index == 1) {
        /* Nothing stands before it in a chasm. */
        RpRect area = scenery->camera->viewport;
        float deep = 3 * metre, bottom = rp_max(area.y + area.height - ridge.y, deep);
        return (Slice){{0, 0.05f * metre, deep, bottom}, {rim, body, mist, mist}};
    }
    RpVec nearer = ridge_at(row, row->index - 1, along_row(scenery, row->index - 1, ridge.x));
    float seen = rp_max(nearer.y + 0.3f * metre + 4 - ridge.y, 0), misty = 1.9f * metre;
    RpColor low = rp_color_mix(body, mist, seen / misty);
    return (Slice){{0, rp_min(0.05f * metre, seen), rp_min(misty, seen), seen}, {rim, body, low, low}};
}

static void draw_woods(const TerrainRow *row) {
    const RpScenery *scenery = row->scenery;
    float metre = 0.85f * depths[row->index].parallax * (float)scenery->camera->zoom;
    if (metre < 5) return;
    for (int64_t i = (int64_t)floor(row->first / 3) - 1; (double)i * 3 < row->first + row->count * row->pitch + 3;
         i++) {
        int64_t number = i * RP_TERRAIN_ROWS + row->index;
        if (rp_speckle(TREE, number) > 0.36f) continue;
        RpVec foot = ridge_at(row, row->index, 3 * ((double)i + rp_speckle(TREE, -number)));
        rp_draw_toadstool(scenery, foot, metre, number, hill_color(row->index), 0.75f - depths[row->index].haze);
    }
}

/* Tufts along the ridge, and specks of glowing moss down the slope. */
static void draw_meadow(const TerrainRow *row) {
    const RpScenery *scenery = row->scenery;
    float metre = depths[row->index].parallax * (float)scenery->camera->zoom;
    if (metre < 12) return;
    for (int64_t i = (int64_t)floor(6 * row->first); (double)i < 6 * (row->first + row->count * row->pitch); i++) {
        int64_t number = i * RP_TERRAIN_ROWS + row->index;
        double x = ((double)i + rp_speckle(PEBBLE, number)) / 6;
        float down = rp_speckle(PEBBLE_DEPTH, number), size = rp_speckle(PEBBLE_SIZE, number);
        RpVec at = ridge_at(row, row->index, x);
        RpColor own = rp_land_color(scenery, row->index, x),
                color = rp_color_mix(hill_color(row->index), own, 0.42f - 0.22f * down);
        at.y += metre * (0.04f + 1.7f * down * down);
        for (int blade = -1; blade <= 1; blade++) {
            float height = metre * (0.08f + 0.14f * size) * (blade ? 0.7f : 1), out = 0.035f * metre * (float)blade;
            RpVec points[] = {{at.x + out - 0.02f * metre, at.y},
                              {at.x + 2.2f * out, at.y - height},
                              {at.x + out + 0.02f * metre, at.y}};
            rp_draw_polygon(scenery->list, points, 3, color);
        }
        float pulse = 0.65f + 0.35f * (float)sin(1.1 * scenery->time + (double)i);
        if (size > 0.72f)
            rp_draw_circle(scenery->list, (RpVec){at.x, at.y - 0.24f * metre}, 0.024f * metre,
                           rp_fade(i % 3 ? RP_RGB(0x7ff5dc) : RP_RGB(0xffa0e0), pulse));
    }
}

/* It sets the hills back, so that an expedition's rocks stand out from them. */
static void draw_haze(const RpScenery *scenery) {
    RpRect area = scenery->camera->viewport;
    RpRect top = rp_cut_top(&area, 0.32f * area.height, 0), fade = rp_cut_top(&area, 0.75f * top.height, 0);
    RpColor thick = RP_RGBA(0xa86cb4, 150);
    rp_draw_rect_gradient(scenery->list, fade, rp_fade(thick, 0), thick);
    rp_draw_rect_gradient(scenery->list, area, thick, RP_RGBA(0x6a4aa0, 190));
}

void rp_draw_far_hills(const RpScenery *scenery) {
    for (int index = RP_TERRAIN_ROWS - 1; index > 0; index--) {
        TerrainRow row = row_in_sight(scenery, index);
        if (index <= 4) draw_woods(&row);
        draw_slices(&row, shade_hill, 4);
        if (index <= 2 && !scenery->is_backdrop) draw_meadow(&row);
    }
    if (scenery->is_backdrop) draw_haze(scenery);
}

static Slice shade_ground(const TerrainRow *row, double x, RpVec ridge) {
    const RpScenery *scenery = row->scenery;
    RpRect area = scenery->camera->viewport;
    RpColor own = rp_land_color(scenery, row->index, x), turf = rp_color_mix(own, RP_RGB(0x1a1c50), 0.5f),
            soil = rp_color_mix(RP_SOIL, own, 0.08f);
    float ragged = 0.3f + 0.1f * rp_speckle(PEBBLE, (int64_t)floor(x / RP_TERRAIN_SPACING));
    float deep = rp_max(3.2f, 0.28f * area.height / (float)scenery->camera->zoom);
    Slice slice = {{0, 0.08f, ragged, ragged + 0.04f, UNLIT_DEPTH, deep},
                   {rp_darken(own, 0.1f), rp_color_mix(own, turf, 0.6f), turf, soil,
                    rp_color_mix(soil, RP_BEDROCK, UNLIT_DEPTH / deep), RP_BEDROCK, RP_BEDROCK}};
    RpPoint top = rp_terrain_point(scenery->terrain, x);
    for (int i = 0; i < MOST_SHADES - 1; i++) {
        if (i < 4)
            slice.colors[i] = rp_scenery_lit(scenery, slice.colors[i], (RpPoint){x, top.y - 4.5 * slice.depths[i]});
        slice.depths[i] *= (float)scenery->camera->zoom;
    }
    slice.depths[MOST_SHADES - 1] = rp_max(area.y + area.height - ridge.y, slice.depths[MOST_SHADES - 2]);
    return slice;
}

static void draw_shards(const RpScenery *scenery, RpVec at, float size, int64_t number) {
    RpColor color = number % 2 ? RP_RGB(0x58e6d8) : RP_RGB(0xe87ce0);
    float pulse = 0.7f + 0.3f * (float)sin(1.3 * scenery->time + (double)number);
    rp_draw_soft_ellipse(scenery->list, at, (RpVec){3 * size, 3 * size}, rp_fade(color, 0.25f * pulse));
    for (int shard = -1; shard <= 1; shard++) {
        float angle = 0.6f * (float)shard + rp_speckle(PEBBLE_SIZE, -number) - 0.5f,
              length = size * (shard ? 1.1f : 1.7f);
        RpVec up = {length * sinf(angle), -length * cosf(angle)}, out = rp_scale(rp_left(up), 0.2f);
        RpVec root = {at.x, at.y + 0.6f * size}, waist = rp_add_scaled(root, up, 0.7f);
        RpVec points[] = {root, rp_add(waist, out), rp_add(root, up), rp_sub(waist, out)};
        rp_draw_polygon(scenery->list, points, 4, rp_color_mix(RP_SOIL, color, pulse * (shard ? 0.6f : 0.95f)));
    }
}

void rp_draw_buried_stone(const RpScenery *scenery, RpVec at, float fade, int64_t number) {
    float metre = (float)scenery->camera->zoom, size = rp_speckle(PEBBLE_SIZE, number);
    RpVec radii = rp_scale((RpVec){0.2f, 0.12f}, metre * (0.2f + size * size * size));
    if (size < 0.06f)
        draw_shards(scenery, at, 0.17f * metre, number);
    else
        rp_draw_ellipse(scenery->list, at, radii, fade * 9 * size, rp_fade(RP_RGB(0x8a6ac0), 0.26f - 0.18f * fade));
}

static void draw_stones(const TerrainRow *row) {
    float metre = (float)row->scenery->camera->zoom;
    if (metre < 12) return;
    for (int64_t i = (int64_t)floor(4 * row->first) - 2; (double)i < 4 * (row->first + row->count * row->pitch) + 2;
         i++) {
        float depth = rp_speckle(PEBBLE_DEPTH, i);
        RpVec at = ridge_at(row, 0, ((double)i + rp_speckle(PEBBLE, i)) / 4);
        at.y += metre * (0.7f + 3.6f * depth * depth);
        rp_draw_buried_stone(row->scenery, at, depth, i);
    }
}

static void draw_strata(const TerrainRow *row) {
    enum { RUN = 16 };
    float metre = (float)row->scenery->camera->zoom;
    for (int layer = 1; metre >= 12 && layer <= 3; layer++)
        for (int first = 0; first < row->count - 1; first += RUN - 1) {
            RpVec points[RUN];
            int count = rp_min_int(RUN, row->count - first);
            for (int i = 0; i < count; i++) {
                double x = row->first + (first + i) * row->pitch;
                points[i] = ridge_at(row, 0, x);
                points[i].y +=
                    metre * (float)(0.3 + 0.62 * layer + 0.14 * sin(0.7 * x + 2 * layer) + 0.06 * sin(1.7 * x - layer));
            }
            rp_draw_polyline(row->scenery->list, points, count, 0.035f * metre * (float)layer, RP_RGBA(0x120d28, 60));
        }
}

void rp_draw_land(const RpScenery *scenery) {
    TerrainRow row = row_in_sight(scenery, 0);
    draw_slices(&row, shade_ground, MOST_SHADES);
    draw_strata(&row);
    draw_stones(&row);
}

/* These are in metres from its foot. An expedition's stands on a level rock. */
static RpVec by_campfire(const RpScenery *scenery, RpPoint foot, float x, float y) {
    return rp_camera_to_screen(scenery->camera, rp_moved(foot, (RpVec){x, y}));
}

static float ground_by_campfire(const RpScenery *scenery, RpPoint foot, float x) {
    return scenery->is_backdrop ? 0 : rp_terrain_height(scenery->terrain, 0, foot.x + x) - (float)foot.y;
}

void rp_draw_campfire(const RpScenery *scenery, RpPoint foot) {
    RpDrawList *list = scenery->list;
    for (int log = -1; log <= 1; log += 2) {
        RpVec low = by_campfire(scenery, foot, 0.55f * (float)log,
                                ground_by_campfire(scenery, foot, 0.55f * (float)log) + 0.06f),
              high = by_campfire(scenery, foot, -0.15f * (float)log, 0.26f);
        rp_draw_capsule(list, low, high, rp_camera_length(scenery->camera, 0.1f), RP_RGB(0xff8a30));
        low.y += rp_camera_length(scenery->camera, 0.025f), high.y += rp_camera_length(scenery->camera, 0.025f);
        rp_draw_capsule(list, low, high, rp_camera_length(scenery->camera, 0.09f),
                        log < 0 ? RP_RGB(0x54261e) : RP_RGB(0x6e3522));
    }
    for (int stone = -3; stone <= 3; stone++) {
        float x = 0.27f * (float)stone, y = ground_by_campfire(scenery, foot, x) + 0.02f,
              size = 0.8f + 0.4f * rp_speckle(1, stone);
        RpVec radii = {rp_camera_length(scenery->camera, 0.17f * size),
                       rp_camera_length(scenery->camera, 0.11f * size)};
        rp_draw_ellipse(list, by_campfire(scenery, foot, 0.97f * x, y + 0.025f), radii, 0, RP_RGB(0xf09a58));
        rp_draw_ellipse(list, by_campfire(scenery, foot, x, y), radii, 0, RP_RGB(0x684c68));
    }
}
