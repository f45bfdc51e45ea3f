/* A pixel belongs to the triangle that holds its centre, as on a GPU. Workers take bands of rows. */
#include "render/raster.h"

#include "base/memory.h"
#include "render/atlas.h"
#include "render/list.h"

#include <string.h>

typedef uint32_t FourPixels __attribute__((vector_size(16)));
typedef int32_t FourInts __attribute__((vector_size(16)));
typedef float FourFloats __attribute__((vector_size(16)));
/* Two channels of each of four pixels, with room to multiply. */
typedef uint16_t Channels __attribute__((vector_size(16)));

/* `alpha` runs from 0 to 255. */
static inline FourPixels blend_pixels(FourPixels under, FourPixels color, FourPixels alpha, RpBlend blend) {
    alpha += alpha >> 7;
    color |= 0xff000000u;
    Channels weight = (Channels)(alpha | alpha << 16);
    Channels even = ((Channels)color & 0xff) * weight + 128, odd = ((Channels)color >> 8) * weight + 128;
    Channels under_even = (Channels)under & 0xff, under_odd = (Channels)under >> 8;
    if (blend == RP_BLEND_ALPHA)
        return (FourPixels)((even + under_even * (256 - weight)) >> 8 | ((odd + under_odd * (256 - weight)) & 0xff00));
    even = (even >> 8) + under_even;
    odd = (odd >> 8) + under_odd;
    return (FourPixels)(((even | -(even >> 8)) & 0xff) | (odd | -(odd >> 8)) << 8);
}

/* A run of pixels within a row. The inner loops take four at a time. */
typedef struct PixelSpan {
    RpColor *row;
    int left, right;
    int row_width;
    RpBlend blend;
} PixelSpan;

/* Blends the four pixels from `x`, or as many as the span has left. Near the row's end it reads and writes no further,
 * as the next row may be another worker's. */
__attribute__((always_inline)) static inline void span_put(PixelSpan span, int x, FourPixels color, FourPixels alpha) {
    alpha &= (FourPixels)((FourInts){0, 1, 2, 3} < span.right - x);
    if (__builtin_expect(x + 4 <= span.row_width, 1)) {
        FourPixels pixels;
        memcpy(&pixels, span.row + x, sizeof pixels);
        pixels = blend_pixels(pixels, color, alpha, span.blend);
        memcpy(span.row + x, &pixels, sizeof pixels);
        return;
    }
    RpColor *last = span.row + span.row_width - 1, *first = span.row + x, *second = first + (first < last);
    FourPixels pixels = blend_pixels((FourPixels){*first, *second, *last}, color, alpha, span.blend);
    *last = pixels[2];
    *second = pixels[1];
    *first = pixels[0];
}

/* The same for colours that are opaque. */
__attribute__((always_inline)) static inline void span_set(PixelSpan span, int x, FourPixels color) {
    if (__builtin_expect(x + 4 > span.row_width, 0)) {
        span_put(span, x, color, color >> 24);
        return;
    }
    FourPixels pixels, inside = (FourPixels)((FourInts){0, 1, 2, 3} < span.right - x);
    memcpy(&pixels, span.row + x, sizeof pixels);
    pixels ^= (pixels ^ color) & inside;
    memcpy(span.row + x, &pixels, sizeof pixels);
}

static inline void span_fill(PixelSpan span, RpColor color) {
    FourPixels colors = {color, color, color, color};
    int x = span.left;
    if (rp_color_alpha(color) == 255 && span.blend == RP_BLEND_ALPHA) {
        for (; x + 4 <= span.right; x += 4) memcpy(span.row + x, &colors, sizeof colors);
        if (x < span.right) span_set(span, x, colors);
        return;
    }
    for (; x < span.right; x += 4) span_put(span, x, colors, colors >> 24);
}

/* `alpha` times `opacity`, both from 0 to 255. */
static inline FourPixels scale_alpha(FourPixels alpha, uint32_t opacity) {
    return (FourPixels)((Channels)alpha * (uint16_t)(opacity + 1) >> 8);
}

/* Paints through a row of coverage, from `at` and by `step` a pixel, both in 65536ths of a texel. */
static inline void span_stencil(PixelSpan span, RpColor color, const uint8_t *coverage, int32_t at, int32_t step) {
    FourPixels colors = {color, color, color, color};
    int x = span.left;
    for (; x + 4 <= span.right; x += 4, at += 4 * step) {
        uint32_t first = coverage[at >> 16], second = coverage[(at + step) >> 16],
                 third = coverage[(at + 2 * step) >> 16], fourth = coverage[(at + 3 * step) >> 16];
        if (first | second | third | fourth)
            span_put(span, x, colors, scale_alpha((FourPixels){first, second, third, fourth}, rp_color_alpha(color)));
    }
    int left = span.right - x;
    if (left <= 0) return;
    FourPixels alpha = {coverage[at >> 16], coverage[(left > 1 ? at + step : at) >> 16],
                        coverage[(left > 2 ? at + 2 * step : at) >> 16]};
    span_put(span, x, colors, scale_alpha(alpha, rp_color_alpha(color)));
}

static inline void span_copy(PixelSpan span, const RpColor *pixels, bool opaque, uint32_t opacity) {
    if (opaque && opacity == 255 && span.blend == RP_BLEND_ALPHA) {
        memcpy(span.row + span.left, pixels, (size_t)(span.right - span.left) * sizeof *pixels);
        return;
    }
    for (int x = span.left; x < span.right; x += 4) {
        FourPixels colors = {0};
        if (x + 4 <= span.right)
            memcpy(&colors, pixels + (x - span.left), sizeof colors);
        else
            for (int i = 0; x + i < span.right; i++) colors[i] = pixels[x + i - span.left];
        span_put(span, x, colors, scale_alpha(colors >> 24, opacity));
    }
}

/* Four values of a quantity that is `first` at one pixel and grows by `step` at each, held from 0 to `most`. */
static inline FourPixels ramp(float first, float step, int32_t most) {
    FourInts values = __builtin_convertvector(first + step * (FourFloats){0, 1, 2, 3}, FourInts);
    FourInts over = values > most;
    return (FourPixels)((values & ~(over | values >> 31)) | (over & most));
}

#define PIXELS_WORTH_SHARING 100000
#define PIXELS_IN_CACHE 110000
/* Levels a pixel, over all channels. Rounding cannot carry a gentler shade out of range, so it needs no clamps. */
#define GENTLE 32.0f

/* Something that changes evenly across a triangle. */
typedef struct Slope {
    float value; /* at the top corner */
    float per_x, per_y;
} Slope;

typedef enum {
    FLAT,
    FADED,    /* only alpha changes, as in every fringe */
    ROWS,     /* the colour changes only from row to row */
    SHADED,   /* it changes every way */
    SOLID,    /* likewise, but gently, and it hides what is under it: hills and ground */
    TEXTURED, /* by a texture or the atlas, times a colour of which only alpha changes */
} Shading;

typedef struct Texturing {
    Slope u, v;              /* in texels, from the middle of the first */
    RpImage image;           /* with no pixels, it is the size of the atlas */
    const uint8_t *coverage; /* of the atlas */
} Texturing;

typedef struct Triangle {
    RpVec top, middle, bottom;
    Shading paint;
    RpColor color;
    Slope channels[4];
    const Texturing *texturing;
} Triangle;

typedef struct RasterJob {
    const RpDrawList *list;
    RpImage target;
    int bands;
    bool clear;
} RasterJob;

static Slope slope_of(const Triangle *t, float top, float middle, float bottom, float per_area) {
    RpVec a = rp_sub(t->middle, t->top), b = rp_sub(t->bottom, t->top);
    return (Slope){top, ((middle - top) * b.y - (bottom - top) * a.y) * per_area,
                   ((bottom - top) * a.x - (middle - top) * b.x) * per_area};
}

static float value_at(Slope slope, RpVec from_top) {
    return slope.value + slope.per_x * from_top.x + slope.per_y * from_top.y;
}

/* Half is added so that cutting off the fraction rounds. */
static float channel_of(const RpVertex *vertex, int channel) {
    return (float)(vertex->color >> 8 * channel & 0xff) + 0.5f;
}

static void choose_shading(Triangle *t, const RpVertex *a, const RpVertex *b, const RpVertex *c, RpBlend blend) {
    RpColor changes = (a->color ^ b->color) | (a->color ^ c->color);
    t->color = a->color;
    t->paint = FLAT;
    if (!changes) return;

    float per_area = 1 / rp_cross(rp_sub(t->middle, t->top), rp_sub(t->bottom, t->top));
    bool only_alpha = (changes & 0xffffff) == 0;
    float across = 0, down = 0;
    for (int i = only_alpha ? 3 : 0; i < 4; i++) {
        t->channels[i] = slope_of(t, channel_of(a, i), channel_of(b, i), channel_of(c, i), per_area);
        across += fabsf(t->channels[i].per_x);
        down += fabsf(t->channels[i].per_y);
    }
    bool hides = blend == RP_BLEND_ALPHA && rp_color_alpha(a->color & b->color & c->color) == 255;
    t->paint = only_alpha ? FADED : across < 1e-3f ? ROWS : hides && across + down < GENTLE ? SOLID : SHADED;
}

static Texturing choose_texture(Triangle *t, const RpVertex *a, const RpVertex *b, const RpVertex *c,
                                const RpDrawList *list, int number) {
    float per_area = 1 / rp_cross(rp_sub(t->middle, t->top), rp_sub(t->bottom, t->top));
    t->paint = TEXTURED;
    t->color = a->color;
    t->channels[3] = slope_of(t, channel_of(a, 3), channel_of(b, 3), channel_of(c, 3), per_area);
    RpImage image = number < 0 ? (RpImage){RP_ATLAS_SIDE, RP_ATLAS_SIDE, NULL} : rp_list_image(list, number)->image;
    float width = (float)image.width, height = (float)image.height;
    return (Texturing){slope_of(t, a->uv.x * width - 0.5f, b->uv.x * width - 0.5f, c->uv.x * width - 0.5f, per_area),
                       slope_of(t, a->uv.y * height - 0.5f, b->uv.y * height - 0.5f, c->uv.y * height - 0.5f, per_area),
                       image, list->atlas->coverage};
}

static FourPixels channel_ramp(const Triangle *t, int channel, RpVec at) {
    return ramp(value_at(t->channels[channel], at), t->channels[channel].per_x, 255);
}

static inline FourPixels shaded_pixels(const Triangle *t, RpVec at) {
    return channel_ramp(t, 0, at) | channel_ramp(t, 1, at) << 8 | channel_ramp(t, 2, at) << 16 |
           channel_ramp(t, 3, at) << 24;
}

static FourPixels level_of(Slope slope, FourFloats across, float down) {
    return (FourPixels) __builtin_convertvector(slope.value + slope.per_y * down + slope.per_x * across, FourInts);
}

static void paint_solid(const Triangle *t, PixelSpan span, RpVec at) {
    const Slope red = t->channels[0], green = t->channels[1], blue = t->channels[2];
    FourFloats across = at.x + (FourFloats){0, 1, 2, 3};
    for (int x = span.left; x < span.right; x += 4, across += 4)
        span_set(span, x,
                 level_of(red, across, at.y) | level_of(green, across, at.y) << 8 | level_of(blue, across, at.y) << 16 |
                     0xff000000u);
}

/* `share` runs from 0 to 256. */
static inline FourPixels mix_pixels(FourPixels from, FourPixels to, FourPixels share) {
    Channels weight = (Channels)(share | share << 16), rest = 256 - weight;
    return (FourPixels)((((Channels)from & 0xff) * rest + ((Channels)to & 0xff) * weight) >> 8 |
                        ((((Channels)from >> 8) * rest + ((Channels)to >> 8) * weight) & 0xff00));
}

static inline FourPixels texels_at(const Texturing *t, FourPixels at) {
    const RpColor *pixels = t->image.pixels;
    if (pixels) return (FourPixels){pixels[at[0]], pixels[at[1]], pixels[at[2]], pixels[at[3]]};
    return (FourPixels){t->coverage[at[0]], t->coverage[at[1]], t->coverage[at[2]], t->coverage[at[3]]} << 24 |
           0xffffff;
}

/* Filtered between the four nearest texels. */
static void paint_textured(const Triangle *t, PixelSpan span, RpVec at) {
    const Texturing from = *t->texturing;
    uint32_t width = (uint32_t)from.image.width, even = t->color & 0xff00ff, odd = (t->color >> 8 & 0xff) | 0xff0000;
    Channels tint_even = (Channels)((FourPixels){0} + even) + 1, tint_odd = (Channels)((FourPixels){0} + odd) + 1;
    for (int x = span.left; x < span.right; x += 4, at.x += 4) {
        FourPixels u = ramp(256 * value_at(from.u, at), 256 * from.u.per_x, 256 * (from.image.width - 1));
        FourPixels v = ramp(256 * value_at(from.v, at), 256 * from.v.per_x, 256 * (from.image.height - 1));
        FourPixels left = u >> 8, right = (u + 255) >> 8, top = (v >> 8) * width, bottom = ((v + 255) >> 8) * width;
        FourPixels color =
            mix_pixels(mix_pixels(texels_at(&from, top + left), texels_at(&from, top + right), u & 255),
                       mix_pixels(texels_at(&from, bottom + left), texels_at(&from, bottom + right), u & 255), v & 255);
        color =
            (FourPixels)((((Channels)color & 0xff) * tint_even) >> 8 | ((((Channels)color >> 8) * tint_odd) & 0xff00));
        FourPixels opacity = ramp(value_at(t->channels[3], at), t->channels[3].per_x, 255);
        span_put(span, x, color, (FourPixels)((Channels)(color >> 24) * (Channels)(opacity + 1) >> 8));
    }
}

/* `at` is the middle of the span's first pixel, from the triangle's top corner. */
static void paint_span(const Triangle *t, PixelSpan span, RpVec at) {
    switch (t->paint) {
    case FLAT: span_fill(span, t->color); break;
    case ROWS: span_fill(span, shaded_pixels(t, at)[0]); break;
    case SOLID: paint_solid(t, span, at); break;
    case TEXTURED: paint_textured(t, span, at); break;
    case FADED:
        for (int x = span.left; x < span.right; x += 4, at.x += 4)
            span_put(span, x, (FourPixels){0} + t->color, channel_ramp(t, 3, at));
        break;
    case SHADED:
        for (int x = span.left; x < span.right; x += 4, at.x += 4) {
            FourPixels color = shaded_pixels(t, at);
            span_put(span, x, color, color >> 24);
        }
        break;
    }
}

static FourFloats choose(FourInts condition, FourFloats yes, FourFloats no) {
    return (FourFloats)(((FourInts)yes & condition) | ((FourInts)no & ~condition));
}

/* The first pixel whose centre is at or past each edge, held between two that are not negative. NaN gives `low`. */
static FourInts first_pixels(FourFloats edges, int low, int high) {
    FourFloats least = (FourFloats){0} + (float)low, most = (FourFloats){0} + (float)high, held = edges - 0.5f;
    held = choose(held > least, held, least);
    held = choose(held < most, held, most);
    FourInts whole = __builtin_convertvector(held, FourInts);
    return whole - (__builtin_convertvector(whole, FourFloats) < held);
}

/* An edge is always followed from its upper end, so the triangles on its two sides agree on it to the bit. */
static float edge_slope(RpVec upper, RpVec lower) { return (lower.x - upper.x) / (lower.y - upper.y); }

static void sort_pair(const RpVertex **upper, const RpVertex **lower) {
    const RpVertex *a = *upper, *b = *lower;
    *upper = a->at.y <= b->at.y ? a : b;
    *lower = a->at.y <= b->at.y ? b : a;
}

static RpColor *row_of(RpImage image, int y) { return image.pixels + (size_t)y * (size_t)image.width; }

static void draw_triangle(const RasterJob *job, const RpDrawBatch *batch, const RpVertex *a, const RpVertex *b,
                          const RpVertex *c) {
    sort_pair(&a, &b);
    sort_pair(&b, &c);
    sort_pair(&a, &b);
    RpClip clip = batch->clip;
    FourInts ends = first_pixels((FourFloats){a->at.y, c->at.y}, clip.top, clip.bottom);
    int top = ends[0], bottom = ends[1];
    if (top >= bottom) return;

    Triangle t;
    Texturing texturing = {0};
    t.top = a->at, t.middle = b->at, t.bottom = c->at, t.texturing = &texturing;
    t.channels[3] = (Slope){0}; /* gcc cannot tell that whatever reads it has set it */
    if (batch->image == RP_ATLAS)
        choose_shading(&t, a, b, c, batch->blend);
    else
        texturing = choose_texture(&t, a, b, c, job->list, batch->image);
    float long_slope = edge_slope(t.top, t.bottom);
    float upper_slope = edge_slope(t.top, t.middle), lower_slope = edge_slope(t.middle, t.bottom);
    PixelSpan span = {.row_width = job->target.width, .blend = batch->blend};
    /* Four rows' ends are found at once, and with no branch: on slivers, which are most of a frame, one would be
     * mispredicted.
     */
    for (int y = top; y < bottom; y += 4) {
        FourFloats center = (float)y + (FourFloats){0.5f, 1.5f, 2.5f, 3.5f}, down = center - t.top.y;
        FourFloats short_side =
            choose(center < t.middle.y, t.top.x + down * upper_slope, t.middle.x + (center - t.middle.y) * lower_slope);
        FourFloats long_side = t.top.x + down * long_slope;
        FourInts left = first_pixels(choose(long_side < short_side, long_side, short_side), clip.left, clip.right);
        FourInts right = first_pixels(choose(long_side < short_side, short_side, long_side), clip.left, clip.right);
        for (int i = 0, rows = rp_min_int(bottom - y, 4); i < rows; i++) {
            span.left = left[i], span.right = right[i], span.row = row_of(job->target, y + i);
            paint_span(&t, span, (RpVec){(float)span.left + 0.5f - t.top.x, down[i]});
        }
    }
}

/* Where pixels fall along one side of an image, in 65536ths of a texel. */
typedef struct TexelSteps {
    int32_t first, step;
} TexelSteps;

/* For pixels from `first` to before `end`, on a quad that shows from `uv_low` at `low` to `uv_high` at `high`. */
static TexelSteps texel_steps(int first, int end, float low, float high, float uv_low, float uv_high, int texels) {
    float whole = (float)texels * 65536, last = uv_high * whole - 32, step = (uv_high - uv_low) * whole / (high - low);
    float start = rp_clamp(uv_low * whole + ((float)first + 0.5f - low) * step, 0, last);
    return (TexelSteps){(int32_t)start,
                        (int32_t)rp_clamp(step, 0, (last - start) / (float)rp_max_int(end - first - 1, 1))};
}

/* Sprites are made so that the nearest texel is good enough, and a
 * picture has a texel for each pixel. */
static void draw_textured_quad(const RasterJob *job, const RpDrawBatch *batch, RpVertex low, RpVertex high) {
    RpClip clip = batch->clip;
    FourInts rows = first_pixels((FourFloats){low.at.y, high.at.y}, clip.top, clip.bottom);
    FourInts columns = first_pixels((FourFloats){low.at.x, high.at.x}, clip.left, clip.right);
    int top = rows[0], bottom = rows[1];
    PixelSpan span = {NULL, columns[0], columns[1], job->target.width, batch->blend};
    if (top >= bottom || span.left >= span.right) return;

    if (batch->image != RP_ATLAS) {
        const RpPicture *picture = &job->list->pictures[batch->image];
        for (int y = top; y < bottom; y++) {
            span.row = row_of(job->target, y);
            const RpColor *texels = row_of(picture->image, y - (int)low.at.y) + (span.left - (int)low.at.x);
            span_copy(span, texels, picture->opaque, rp_color_alpha(low.color));
        }
        return;
    }
    TexelSteps u = texel_steps(span.left, span.right, low.at.x, high.at.x, low.uv.x, high.uv.x, RP_ATLAS_SIDE);
    TexelSteps v = texel_steps(top, bottom, low.at.y, high.at.y, low.uv.y, high.uv.y, RP_ATLAS_SIDE);
    for (int y = top; y < bottom; y++, v.first += v.step) {
        span.row = row_of(job->target, y);
        span_stencil(span, low.color, job->list->atlas->coverage + (v.first >> 16) * RP_ATLAS_SIDE, u.first, u.step);
    }
}

static void draw_batch(const RasterJob *job, const RpDrawBatch *batch, int end) {
    const RpVertex *vertices = job->list->vertices.items + batch->first_vertex;
    bool is_turned = batch->image == RP_TURNED_ATLAS || batch->image >= RP_FIRST_TEXTURE;
    float top = (float)batch->clip.top, bottom = (float)batch->clip.bottom;
    for (int index = batch->first; index < end; index += 3) {
        const int32_t *corners = job->list->indices.items + index;
        if (is_turned || vertices[corners[2]].uv.x == 0) {
            const RpVertex *a = &vertices[corners[0]], *b = &vertices[corners[1]], *c = &vertices[corners[2]];
            if (rp_max(rp_max(a->at.y, b->at.y), c->at.y) >= top && rp_min(rp_min(a->at.y, b->at.y), c->at.y) <= bottom)
                draw_triangle(job, batch, a, b, c);
        } else {
            draw_textured_quad(job, batch, vertices[corners[0]], vertices[corners[2]]);
            index += 3;
        }
    }
}

static void draw_band(const RasterJob *job, int band) {
    RpImage target = job->target;
    int top = target.height * band / job->bands, bottom = target.height * (band + 1) / job->bands;
    for (int y = top; job->clear && y < bottom; y++)
        span_fill((PixelSpan){row_of(target, y), 0, target.width, target.width, RP_BLEND_ALPHA}, RP_BLACK);

    for (int i = 0; i < job->list->batches.count; i++) {
        RpDrawBatch batch = job->list->batches.items[i];
        batch.clip.top = rp_max_int(batch.clip.top, top);
        batch.clip.bottom = rp_min_int(batch.clip.bottom, bottom);
        if (batch.clip.top < batch.clip.bottom) draw_batch(job, &batch, rp_batch_end(job->list, i));
    }
}

static void draw_bands(void *context, int first, int end, int worker) {
    (void)worker;
    for (int band = first; band < end; band++) draw_band(context, band);
}

void rp_raster(const RpDrawList *list, RpImage target, bool clear, RpWorkers *workers) {
    /* A band that stays in the cache is painted over faster, but every band reads every triangle. */
    int cached = target.width * target.height / rp_max_int(PIXELS_IN_CACHE, 3 * list->indices.count);
    int threads = (double)target.width * target.height < PIXELS_WORTH_SHARING ? 1 : rp_workers_count(workers);
    RasterJob job = {list, target, rp_max_int(cached, threads > 1 ? 2 * threads : 1), clear};
    rp_workers_run(workers, draw_bands, &job, job.bands, 1);
}

RpImage rp_raster_frame(const RpDrawList *list, RpWorkers *workers) {
    RpImage image = {list->width, list->height,
                     rp_allocate((size_t)list->width * (size_t)list->height, sizeof(RpColor))};
    rp_raster(list, image, true, workers);
    return image;
}
