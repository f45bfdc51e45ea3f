/* A pixel belongs to the triangle that holds its centre, as on a GPU. Workers take bands of rows. */
#include "draw/raster.h"

#include "base/memory.h"
#include "draw/atlas.h"
#include "draw/span.h"

#define PIXELS_WORTH_SHARING 100000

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
    SPRITE,
    PICTURE,
} Paint;

typedef struct Triangle {
    RpVec top, middle, bottom;
    Paint paint;
    RpColor color;
    Slope channels[4];
    Slope u, v; /* in texels */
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

static void choose_paint(Triangle *t, const RpVertex *a, const RpVertex *b, const RpVertex *c, RpVec image_size,
                         bool is_picture) {
    RpColor changes = (a->color ^ b->color) | (a->color ^ c->color);
    bool textured = a->uv.x + b->uv.x + c->uv.x > 0;
    t->color = a->color;
    t->paint = FLAT;
    if (!changes && !textured) return;

    float per_area = 1 / rp_cross(rp_sub(t->middle, t->top), rp_sub(t->bottom, t->top));
    if (textured) {
        t->paint = is_picture ? PICTURE : SPRITE;
        t->u = slope_of(t, a->uv.x * image_size.x, b->uv.x * image_size.x, c->uv.x * image_size.x, per_area);
        t->v = slope_of(t, a->uv.y * image_size.y, b->uv.y * image_size.y, c->uv.y * image_size.y, per_area);
        return;
    }
    bool only_alpha = (changes & 0xffffff) == 0;
    float across = 0;
    for (int i = only_alpha ? 3 : 0; i < 4; i++) {
        t->channels[i] = slope_of(t, channel_of(a, i), channel_of(b, i), channel_of(c, i), per_area);
        across += fabsf(t->channels[i].per_x);
    }
    t->paint = only_alpha ? FADED : across < 1e-3f ? ROWS : SHADED;
}

static RpPixels channel_ramp(const Triangle *t, int channel, RpVec at) {
    return rp_ramp(value_at(t->channels[channel], at), t->channels[channel].per_x, 255);
}

static RpPixels shaded_pixels(const Triangle *t, RpVec at) {
    return channel_ramp(t, 0, at) | channel_ramp(t, 1, at) << 8 | channel_ramp(t, 2, at) << 16 |
           channel_ramp(t, 3, at) << 24;
}

/* Sprites and pictures are always upright, so a span keeps to one row of its image. Sprites are made so that the
 * nearest texel is good enough, and a picture has a texel for each pixel. */
static void sprite_span(const Triangle *t, RpSpan span, RpVec at, const uint8_t *atlas) {
    const uint8_t *texels = atlas + (int)rp_clamp(value_at(t->v, at), 0, RP_ATLAS_SIDE - 1) * RP_ATLAS_SIDE;
    RpPixels color = (RpPixels){0} + t->color;
    uint16_t opacity = (uint16_t)(rp_color_alpha(t->color) + 1);
    for (int x = span.left; x < span.right; x += 4, at.x += 4) {
        RpPixels u = rp_ramp(value_at(t->u, at), t->u.per_x, RP_ATLAS_SIDE - 1);
        RpPixels coverage = {texels[u[0]], texels[u[1]], texels[u[2]], texels[u[3]]};
        rp_span_put(span, x, color, (RpPixels)((RpChannels)coverage * opacity >> 8));
    }
}

static void picture_span(const Triangle *t, RpSpan span, RpVec at, const RpPicture *picture) {
    RpImage image = picture->image;
    int u = (int)rp_clamp(value_at(t->u, at), 0, (float)image.width - 1);
    int v = (int)rp_clamp(value_at(t->v, at), 0, (float)image.height - 1);
    const RpColor *texels = image.pixels + v * image.width + u;
    span.right = rp_min_int(span.right, span.left + image.width - u);
    if (picture->opaque && t->color == RP_WHITE && span.blend == RP_BLEND_ALPHA) {
        memcpy(span.row + span.left, texels, (size_t)(span.right - span.left) * sizeof *texels);
        return;
    }
    uint16_t opacity = (uint16_t)(rp_color_alpha(t->color) + 1);
    for (int x = span.left; x < span.right; x += 4, texels += 4) {
        RpPixels color = {0};
        if (x + 4 <= span.right)
            memcpy(&color, texels, sizeof color);
        else
            memcpy(&color, texels, (size_t)(span.right - x) * sizeof *texels);
        rp_span_put(span, x, color, (RpPixels)((RpChannels)(color >> 24) * opacity >> 8));
    }
}

/* `at` is the middle of the span's first pixel, from the triangle's top corner. */
static void paint_span(const Triangle *t, RpSpan span, RpVec at, const RpDrawList *list, int image) {
    switch (t->paint) {
    case FLAT: rp_span_fill(span, t->color); break;
    case ROWS: rp_span_fill(span, shaded_pixels(t, at)[0]); break;
    case FADED:
        for (int x = span.left; x < span.right; x += 4, at.x += 4)
            rp_span_put(span, x, (RpPixels){0} + t->color, channel_ramp(t, 3, at));
        break;
    case SHADED:
        for (int x = span.left; x < span.right; x += 4, at.x += 4) {
            RpPixels color = shaded_pixels(t, at);
            rp_span_put(span, x, color, color >> 24);
        }
        break;
    case SPRITE: sprite_span(t, span, at, list->atlas->coverage); break;
    case PICTURE: picture_span(t, span, at, &list->pictures[image]); break;
    }
}

/* The first pixel whose centre is at or past `edge`, held between two that are not negative. NaN gives `low`. */
static int first_pixel(float edge, int low, int high) {
    float held = rp_clamp(edge - 0.5f, (float)low, (float)high);
    int whole = (int)held;
    return whole + ((float)whole < held);
}

/* An edge is always followed from its upper end, so the triangles on its two sides agree on it to the bit. */
static float edge_lean(RpVec upper, RpVec lower) { return (lower.x - upper.x) / (lower.y - upper.y); }

static void sort_pair(const RpVertex **upper, const RpVertex **lower) {
    const RpVertex *a = *upper, *b = *lower;
    *upper = a->at.y <= b->at.y ? a : b;
    *lower = a->at.y <= b->at.y ? b : a;
}

static void draw_triangle(const Canvas *canvas, const RpBatch *batch, RpVec image_size, const int32_t *corners) {
    const RpVertex *vertices = canvas->list->vertices.items + batch->first_vertex;
    const RpVertex *a = &vertices[corners[0]], *b = &vertices[corners[1]], *c = &vertices[corners[2]];
    sort_pair(&a, &b);
    sort_pair(&b, &c);
    sort_pair(&a, &b);
    RpClip clip = batch->clip;
    int top = first_pixel(a->at.y, clip.top, clip.bottom), bottom = first_pixel(c->at.y, clip.top, clip.bottom);
    if (top >= bottom) return;

    Triangle t;
    t.top = a->at, t.middle = b->at, t.bottom = c->at;
    choose_paint(&t, a, b, c, image_size, batch->image != RP_ATLAS);
    float long_lean = edge_lean(t.top, t.bottom);
    float upper_lean = edge_lean(t.top, t.middle), lower_lean = edge_lean(t.middle, t.bottom);
    RpSpan span = {.row_width = canvas->target.width, .blend = batch->blend};
    for (int y = top; y < bottom; y++) {
        float center = (float)y + 0.5f, down = center - t.top.y;
        float one = t.top.x + down * long_lean;
        float other =
            center < t.middle.y ? t.top.x + down * upper_lean : t.middle.x + (center - t.middle.y) * lower_lean;
        span.left = first_pixel(rp_min(one, other), clip.left, clip.right);
        span.right = first_pixel(rp_max(one, other), clip.left, clip.right);
        if (span.left >= span.right) continue;
        span.row = canvas->target.pixels + (size_t)y * (size_t)span.row_width;
        paint_span(&t, span, (RpVec){(float)span.left + 0.5f - t.top.x, down}, canvas->list, batch->image);
    }
}

static void draw_bands(void *context, int first, int end, int worker) {
    (void)worker;
    const Canvas *canvas = context;
    const RpDrawList *list = canvas->list;
    RpImage target = canvas->target;
    int top = target.height * first / canvas->bands, bottom = target.height * end / canvas->bands;
    for (int y = top; canvas->clear && y < bottom; y++)
        rp_span_fill(
            (RpSpan){target.pixels + (size_t)y * (size_t)target.width, 0, target.width, target.width, RP_BLEND_ALPHA},
            RP_BLACK);

    for (int i = 0; i < list->batches.count; i++) {
        RpBatch batch = list->batches.items[i];
        batch.clip.top = rp_max_int(batch.clip.top, top);
        batch.clip.bottom = rp_min_int(batch.clip.bottom, bottom);
        batch.clip.right = rp_min_int(batch.clip.right, target.width);
        if (batch.clip.top >= batch.clip.bottom || batch.clip.left >= batch.clip.right) continue;
        RpImage image =
            batch.image == RP_ATLAS ? (RpImage){RP_ATLAS_SIDE, RP_ATLAS_SIDE, NULL} : list->pictures[batch.image].image;
        for (int index = batch.first, last = rp_batch_end(list, i); index < last; index += 3)
            draw_triangle(canvas, &batch, (RpVec){(float)image.width, (float)image.height},
                          list->indices.items + index);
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
