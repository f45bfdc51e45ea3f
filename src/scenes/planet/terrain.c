#include "scenes/planet/terrain.h"

#define LAST_COLUMN (RP_TERRAIN_COLUMNS - 1)
#define WALL_HEIGHT 200.0f

typedef struct TerrainSample {
    float red, green, blue, height;
} TerrainSample;

static TerrainSample mixed(TerrainSample a, TerrainSample b, float t) {
    return (TerrainSample){rp_mix(a.red, b.red, t), rp_mix(a.green, b.green, t), rp_mix(a.blue, b.blue, t),
                           rp_mix(a.height, b.height, t)};
}

static RpPixel color_of(TerrainSample sample) {
    return (RpPixel){(uint8_t)(sample.red + 0.5f), (uint8_t)(sample.green + 0.5f), (uint8_t)(sample.blue + 0.5f), 255};
}

static TerrainSample sample_of(RpPixel pixel, bool by_alpha) {
    /* The luma of ITU-R BT.601. */
    float brightness = (float)(299 * pixel.red + 587 * pixel.green + 114 * pixel.blue) / 1000;
    return (TerrainSample){pixel.red, pixel.green, pixel.blue, by_alpha ? (float)pixel.alpha : brightness};
}

static bool alpha_varies(const RpPixels *image) {
    for (int i = 1; i < image->width * image->height; i++)
        if (image->items[i].alpha != image->items[0].alpha) return true;
    return false;
}

static TerrainSample between_pixels(const RpPixel *row, int width, float x, bool by_alpha) {
    x = rp_clamp(x, 0, (float)(width - 1));
    int left = (int)x, right = rp_min_int(left + 1, width - 1);
    return mixed(sample_of(row[left], by_alpha), sample_of(row[right], by_alpha), x - (float)left);
}

/* A column of a wide image is the mean of the pixels that it covers. */
static TerrainSample column_of(const RpPixel *row, int width, int column, bool by_alpha) {
    float pitch = (float)(width - 1) / LAST_COLUMN;
    int taps = (int)pitch + 1;
    TerrainSample mean = {0};
    for (int tap = 0; tap < taps; tap++) {
        float x = pitch * ((float)column + ((float)tap + 0.5f) / (float)taps - 0.5f);
        mean = mixed(mean, between_pixels(row, width, x, by_alpha), 1 / (float)(tap + 1));
    }
    return mean;
}

static void store(RpTerrain *terrain, int row, int column, TerrainSample sample) {
    terrain->heights[row][column] = sample.height / 255 * RP_TERRAIN_HEIGHT;
    terrain->colors[row][column] = color_of(sample);
}

void rp_terrain_from_image(RpTerrain *terrain, const RpPixels *image) {
    bool by_alpha = alpha_varies(image);
    int middle = image->height / 2;
    for (int row = 0; row < RP_TERRAIN_ROWS; row++) {
        float y = (float)(middle * (RP_TERRAIN_ROWS - 1 - row)) / (RP_TERRAIN_ROWS - 1);
        const RpPixel *far = image->items + (int)y * image->width;
        const RpPixel *near = (int)y < middle ? far + image->width : far;
        for (int column = 0; column <= LAST_COLUMN; column++)
            store(terrain, row, column,
                  mixed(column_of(far, image->width, column, by_alpha), column_of(near, image->width, column, by_alpha),
                        y - floorf(y)));
    }
}

static float lattice(uint64_t seed, int at) {
    RpRandom random = {rp_scramble(seed) + (uint64_t)at};
    return rp_random_between(&random, -1, 1);
}

/* From -1 to 1, with a new value every `wavelength` metres and a slope of at most 3 / wavelength. */
static float noise(uint64_t seed, float x, float wavelength) {
    float cell = floorf(x / wavelength), t = x / wavelength - cell;
    return rp_mix(lattice(seed, (int)cell), lattice(seed, (int)cell + 1), t * t * (3 - 2 * t));
}

void rp_terrain_from_seed(RpTerrain *terrain, uint64_t seed) {
    const TerrainSample grass = {58, 196, 160, 0}, dirt = {170, 104, 132, 0};
    for (int row = 0; row < RP_TERRAIN_ROWS; row++) {
        uint64_t own = rp_scramble(seed) + 8 * (uint64_t)row;
        float rugged = 1 + 0.14f * (float)row;
        for (int column = 0; column <= LAST_COLUMN; column++) {
            float x = (float)(column * RP_TERRAIN_SPACING);
            float height = 6 + 2.6f * noise(own, x, 23) + rugged * 0.9f * noise(own + 1, x, 9) +
                           rugged * rugged * 0.16f * noise(own + 2, x, 3.5f);
            TerrainSample sample = mixed(grass, dirt, rp_clamp(3 * noise(own + 3, x, 7) - 0.6f, 0, 1));
            sample.height = height / RP_TERRAIN_HEIGHT * 255;
            store(terrain, row, column, sample);
        }
    }
}

/* The column to the left of `x`, and how far it is to the next. */
static int column_at(double x, float *share) {
    double place = fabs(x + RP_TERRAIN_REACH) / RP_TERRAIN_SPACING;
    place -= 2 * LAST_COLUMN * floor(place / (2 * LAST_COLUMN));
    if (place > LAST_COLUMN) place = 2 * LAST_COLUMN - place;
    int column = rp_min_int((int)place, LAST_COLUMN - 1);
    *share = (float)(place - column);
    return column;
}

float rp_terrain_height(const RpTerrain *terrain, int row, double x) {
    float share;
    const float *left = &terrain->heights[row][column_at(x, &share)];
    return rp_mix(left[0], left[1], share);
}

RpPixel rp_terrain_color(const RpTerrain *terrain, int row, double x) {
    float share;
    const RpPixel *left = &terrain->colors[row][column_at(x, &share)];
    return color_of(mixed(sample_of(left[0], true), sample_of(left[1], true), share));
}

void rp_terrain_build(const RpTerrain *terrain, RpWorld *world) {
    RpVec points[RP_TERRAIN_COLUMNS + 2];
    for (int column = 0; column <= LAST_COLUMN; column++)
        points[column + 1] =
            (RpVec){(float)(column * RP_TERRAIN_SPACING - RP_TERRAIN_REACH), terrain->heights[0][column]};
    points[0] = (RpVec){points[1].x, WALL_HEIGHT};
    points[LAST_COLUMN + 2] = (RpVec){points[LAST_COLUMN + 1].x, WALL_HEIGHT};
    RpShapeDef shape = rp_made_of(rp_chain_def(points, RP_COUNT(points)), RP_EARTH);
    RpBodyDef def = rp_body_def();
    def.spec.type = RP_STATIC;
    rp_part_add_body(world, def, shape, (RpPoint){0, 0}, 0);
}
