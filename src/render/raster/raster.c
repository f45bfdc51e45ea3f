/* A pixel belongs to the triangle that holds its centre, as on a GPU. Workers take bands of rows. */
#include "render/raster.h"

#include "base/memory.h"
#include "render/atlas.h"
#include "render/raster/span.h"

#define PIXELS_WORTH_SHARING 100000
/* Levels a pixel, over all channels. Rounding cannot carry a gentler shade out of range, so it needs no clamps. */
#define GENTLE 32.0f

/* Something that changes evenly across a triangle. */
typedef struct Slope {
    float value; /* at the top corner */
    float per_x, per_y;
} Slope;

typedef enum {
    FLAT,
    FADED,  /* only alpha changes, as in every fringe */
    ROWS,   /* the colour changes only from row to row */
    SHADED, /* it changes every way */
    SOLID,  /* likewise, but gently, and it hides what is under it: hills and ground */
} Paint;

typedef struct Triangle {
    RpVec top, middle, bottom;
    Paint paint;
    RpColor color;
    Slope channels[4];
} Triangle;

typedef struct Canvas {
    const RpDrawList *list;
    RpImage target;
    int bands;
    bool clear;
} Canvas;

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

static void choose_paint(Triangle *t, const RpVertex *a, const RpVertex *b, const RpVertex *c, RpBlend blend) {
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

static RpFourPixels channel_ramp(const Triangle *t, int channel, RpVec at) {
    return rp_ramp(value_at(t->channels[channel], at), t->channels[channel].per_x, 255);
}

static inline RpFourPixels shaded_pixels(const Triangle *t, RpVec at) {
    return channel_ramp(t, 0, at) | channel_ramp(t, 1, at) << 8 | channel_ramp(t, 2, at) << 16 |
           channel_ramp(t, 3, at) << 24;
}

static RpFourPixels level_of(Slope slope, RpFourFloats across, float down) {
    return (RpFourPixels) __builtin_convertvector(slope.value + slope.per_y * down + slope.per_x * across, RpFourInts);
}

static void paint_solid(const Triangle *t, RpSpan span, RpVec at) {
    const Slope red = t->channels[0], green = t->channels[1], blue = t->channels[2];
    RpFourFloats across = at.x + (RpFourFloats){0, 1, 2, 3};
    for (int x = span.left; x < span.right; x += 4, across += 4)
        rp_span_set(span, x,
                    level_of(red, across, at.y) | level_of(green, across, at.y) << 8 |
                        level_of(blue, across, at.y) << 16 | 0xff000000u);
}

/* `at` is the middle of the span's first pixel, from the triangle's top corner. */
static void paint_span(const Triangle *t, RpSpan span, RpVec at) {
    switch (t->paint) {
    case FLAT: rp_span_fill(span, t->color); break;
    case ROWS: rp_span_fill(span, shaded_pixels(t, at)[0]); break;
    case SOLID: paint_solid(t, span, at); break;
    case FADED:
        for (int x = span.left; x < span.right; x += 4, at.x += 4)
            rp_span_put(span, x, (RpFourPixels){0} + t->color, channel_ramp(t, 3, at));
        break;
    case SHADED:
        for (int x = span.left; x < span.right; x += 4, at.x += 4) {
            RpFourPixels color = shaded_pixels(t, at);
            rp_span_put(span, x, color, color >> 24);
        }
        break;
    }
}

static RpFourFloats choose(RpFourInts condition, RpFourFloats yes, RpFourFloats no) {
    return (RpFourFloats)(((RpFourInts)yes & condition) | ((RpFourInts)no & ~condition));
}

/* The first pixel whose centre is at or past each edge, held between two that are not negative. NaN gives `low`. */
static RpFourInts first_pixels(RpFourFloats edges, int low, int high) {
    RpFourFloats least = (RpFourFloats){0} + (float)low, most = (RpFourFloats){0} + (float)high, held = edges - 0.5f;
    held = choose(held > least, held, least);
    held = choose(held < most, held, most);
    RpFourInts whole = __builtin_convertvector(held, RpFourInts);
    return whole - (__builtin_convertvector(whole, RpFourFloats) < held);
}

/* An edge is always followed from its upper end, so the triangles on its two sides agree on it to the bit. */
static float edge_lean(RpVec upper, RpVec lower) { return (lower.x - upper.x) / (lower.y - upper.y); }

static void sort_pair(const RpVertex **upper, const RpVertex **lower) {
    const RpVertex *a = *upper, *b = *lower;
    *upper = a->at.y <= b->at.y ? a : b;
    *lower = a->at.y <= b->at.y ? b : a;
}

static RpColor *row_of(RpImage image, int y) { return image.pixels + (size_t)y * (size_t)image.width; }

static void draw_triangle(const Canvas *canvas, const RpBatch *batch, const RpVertex *a, const RpVertex *b,
                          const RpVertex *c) {
    sort_pair(&a, &b);
    sort_pair(&b, &c);
    sort_pair(&a, &b);
    RpClip clip = batch->clip;
    RpFourInts ends = first_pixels((RpFourFloats){a->at.y, c->at.y}, clip.top, clip.bottom);
    int top = ends[0], bottom = ends[1];
    if (top >= bottom) return;

    Triangle t;
    t.top = a->at, t.middle = b->at, t.bottom = c->at;
    choose_paint(&t, a, b, c, batch->blend);
    float long_lean = edge_lean(t.top, t.bottom);
    float upper_lean = edge_lean(t.top, t.middle), lower_lean = edge_lean(t.middle, t.bottom);
    RpSpan span = {.row_width = canvas->target.width, .blend = batch->blend};
    /* Four rows' ends are found at once, and with no branch: on slivers, which are most of a frame, it would be a toss.
     */
    for (int y = top; y < bottom; y += 4) {
        RpFourFloats center = (float)y + (RpFourFloats){0.5f, 1.5f, 2.5f, 3.5f}, down = center - t.top.y;
        RpFourFloats short_side =
            choose(center < t.middle.y, t.top.x + down * upper_lean, t.middle.x + (center - t.middle.y) * lower_lean);
        RpFourFloats long_side = t.top.x + down * long_lean;
        RpFourInts left = first_pixels(choose(long_side < short_side, long_side, short_side), clip.left, clip.right);
        RpFourInts right = first_pixels(choose(long_side < short_side, short_side, long_side), clip.left, clip.right);
        for (int i = 0, rows = rp_min_int(bottom - y, 4); i < rows; i++) {
            span.left = left[i], span.right = right[i], span.row = row_of(canvas->target, y + i);
            paint_span(&t, span, (RpVec){(float)span.left + 0.5f - t.top.x, down[i]});
        }
    }
}

/* Where pixels fall along one side of an image, in 65536ths of a texel. */
typedef struct Walk {
    int32_t first, step;
} Walk;

/* For pixels from `first` to before `end`, on a quad that shows from `uv_low` at `low` to `uv_high` at `high`. */
static Walk walk_of(int first, int end, float low, float high, float uv_low, float uv_high, int texels) {
    float whole = (float)texels * 65536, last = uv_high * whole - 32, step = (uv_high - uv_low) * whole / (high - low);
    float start = rp_clamp(uv_low * whole + ((float)first + 0.5f - low) * step, 0, last);
    return (Walk){(int32_t)start, (int32_t)rp_clamp(step, 0, (last - start) / (float)rp_max_int(end - first - 1, 1))};
}

/* What has an image is always an upright quad. Sprites are made so that the nearest texel is good enough, and a
 * picture has a texel for each pixel. */
static void draw_stamp(const Canvas *canvas, const RpBatch *batch, RpVertex low, RpVertex high) {
    RpClip clip = batch->clip;
    RpFourInts rows = first_pixels((RpFourFloats){low.at.y, high.at.y}, clip.top, clip.bottom);
    RpFourInts columns = first_pixels((RpFourFloats){low.at.x, high.at.x}, clip.left, clip.right);
    int top = rows[0], bottom = rows[1];
    RpSpan span = {NULL, columns[0], columns[1], canvas->target.width, batch->blend};
    if (top >= bottom || span.left >= span.right) return;

    if (batch->image != RP_ATLAS) {
        const RpPicture *picture = &canvas->list->pictures[batch->image];
        for (int y = top; y < bottom; y++) {
            span.row = row_of(canvas->target, y);
            const RpColor *texels = row_of(picture->image, y - (int)low.at.y) + (span.left - (int)low.at.x);
            rp_span_copy(span, texels, picture->opaque, rp_color_alpha(low.color));
        }
        return;
    }
    Walk u = walk_of(span.left, span.right, low.at.x, high.at.x, low.uv.x, high.uv.x, RP_ATLAS_SIDE);
    Walk v = walk_of(top, bottom, low.at.y, high.at.y, low.uv.y, high.uv.y, RP_ATLAS_SIDE);
    for (int y = top; y < bottom; y++, v.first += v.step) {
        span.row = row_of(canvas->target, y);
        rp_span_stencil(span, low.color, canvas->list->atlas->coverage + (v.first >> 16) * RP_ATLAS_SIDE, u.first,
                        u.step);
    }
}

static void draw_batch(const Canvas *canvas, const RpBatch *batch, int end) {
    const RpVertex *vertices = canvas->list->vertices.items + batch->first_vertex;
    for (int index = batch->first; index < end; index += 3) {
        const int32_t *corners = canvas->list->indices.items + index;
        if (vertices[corners[2]].uv.x == 0) {
            draw_triangle(canvas, batch, &vertices[corners[0]], &vertices[corners[1]], &vertices[corners[2]]);
        } else {
            draw_stamp(canvas, batch, vertices[corners[0]], vertices[corners[2]]);
            index += 3;
        }
    }
}

static void draw_bands(void *context, int first, int end, int worker) {
    (void)worker;
    const Canvas *canvas = context;
    RpImage target = canvas->target;
    int top = target.height * first / canvas->bands, bottom = target.height * end / canvas->bands;
    for (int y = top; canvas->clear && y < bottom; y++)
        rp_span_fill((RpSpan){row_of(target, y), 0, target.width, target.width, RP_BLEND_ALPHA}, RP_BLACK);

    for (int i = 0; i < canvas->list->batches.count; i++) {
        RpBatch batch = canvas->list->batches.items[i];
        batch.clip.top = rp_max_int(batch.clip.top, top);
        batch.clip.bottom = rp_min_int(batch.clip.bottom, bottom);
        if (batch.clip.top < batch.clip.bottom) draw_batch(canvas, &batch, rp_batch_end(canvas->list, i));
    }
}

void rp_raster(const RpDrawList *list, RpImage target, bool clear, RpWorkers *workers) {
    /* Every band reads every triangle, so there are only enough to even out the load. */
    int threads = (double)target.width * target.height < PIXELS_WORTH_SHARING ? 1 : rp_workers_count(workers);
    Canvas canvas = {list, target, threads > 1 ? 2 * threads : 1, clear};
    rp_workers_run(workers, draw_bands, &canvas, canvas.bands, 1);
}

RpImage rp_raster_frame(const RpDrawList *list, RpWorkers *workers) {
    RpImage image = {list->width, list->height,
                     rp_allocate((size_t)list->width * (size_t)list->height, sizeof(RpColor))};
    rp_raster(list, image, true, workers);
    return image;
}
