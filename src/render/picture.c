#include "render/picture.h"

#include "base/memory.h"
#include "render/mesh.h"
#include "render/raster.h"

#include <string.h>

/* In pixels. Every GPU takes a texture this large; a larger picture is drawn afresh each frame. */
#define LONGEST_SIDE 4096.0f

/* The picture that has this key and size, or else the stalest. NULL if this frame needs them all. */
static RpPicture *find_picture(RpDrawList *list, uint64_t key, int width, int height, bool *painted) {
    RpPicture *stalest = NULL;
    for (RpPicture *picture = list->pictures; picture < list->pictures + RP_MAX_PICTURES; picture++) {
        *painted = picture->key == key && picture->image.width == width && picture->image.height == height;
        if (*painted) return picture;
        if (picture->last_frame != list->frame && (!stalest || picture->last_frame < stalest->last_frame))
            stalest = picture;
    }
    return stalest;
}

/* The rasteriser leaves colours premultiplied. Returns whether all are opaque. */
static bool straighten_alpha(RpImage image) {
    bool opaque = true;
    for (RpColor *pixel = image.pixels; pixel < image.pixels + image.width * image.height; pixel++) {
        uint32_t alpha = rp_color_alpha(*pixel);
        opaque &= alpha == 255;
        if (alpha == 0 || alpha == 255) continue;
        RpColor straight = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8)
            straight |= (RpColor)rp_min_int(255, (int)((*pixel >> shift & 0xff) * 255 / alpha)) << shift;
        *pixel = straight;
    }
    return opaque;
}

static void paint_picture(const RpDrawList *list, RpPicture *picture, RpPicturePainter *paint, const void *context) {
    RpImage image = picture->image;
    RpDrawList *offscreen = rp_allocate(1, sizeof *offscreen);
    *offscreen = (RpDrawList){.screen = {0, 0, (float)image.width / list->scale, (float)image.height / list->scale},
                              .scale = list->scale,
                              .width = image.width,
                              .height = image.height,
                              .detail = RP_DETAIL_FULL,
                              .opacity = 1,
                              .pen = {.image = RP_ATLAS, .clip = {0, 0, image.width, image.height}},
                              .atlas = list->atlas,
                              .frame = 1};
    rp_mesh_use_pen(offscreen);
    paint(offscreen, offscreen->screen, context);
    rp_raster(offscreen, image, false, NULL);
    offscreen->atlas = NULL; /* it was borrowed */
    rp_draw_destroy(offscreen);
    picture->opaque = straighten_alpha(image);
    picture->version++;
}

static void show_picture(RpDrawList *list, RpPicture *picture, RpVec low) {
    RpVec size = {(float)picture->image.width, (float)picture->image.height};
    picture->last_frame = list->frame;
    list->pen.image = (int32_t)(picture - list->pictures);
    rp_mesh_use_pen(list);
    rp_mesh_textured_quad(list, low, rp_add(low, size), (RpVec){0, 0}, (RpVec){1, 1}, RP_WHITE);
    list->pen.image = RP_ATLAS;
    rp_mesh_use_pen(list);
}

void rp_draw_picture(RpDrawList *list, RpRect rect, uint64_t key, RpPicturePainter *paint, const void *context) {
    RpVec low = {roundf(rect.x * list->scale), roundf(rect.y * list->scale)};
    RpVec size = {ceilf(rect.width * list->scale - 0.01f), ceilf(rect.height * list->scale - 0.01f)};
    if (!(size.x > 0 && size.y > 0) || !rp_mesh_sees(list, low, rp_add(low, size), 0)) return;

    bool painted = false, fits = size.x <= LONGEST_SIDE && size.y <= LONGEST_SIDE;
    RpPicture *picture = fits ? find_picture(list, key, (int)size.x, (int)size.y, &painted) : NULL;
    if (!picture) {
        rp_draw_push_clip(list, rect);
        paint(list, rect, context);
        rp_draw_pop_clip(list);
        return;
    }
    if (!painted) {
        free(picture->image.pixels);
        picture->image = (RpImage){(int)size.x, (int)size.y, rp_allocate((size_t)(size.x * size.y), sizeof(RpColor))};
        picture->key = key;
        paint_picture(list, picture, paint, context);
    }
    show_picture(list, picture, low);
}

RpImage rp_draw_pixels(RpDrawList *list, RpRect rect, uint64_t key) {
    int width = (int)rp_clamp(ceilf(rect.width * list->scale - 0.01f), 1, LONGEST_SIDE);
    int height = (int)rp_clamp(ceilf(rect.height * list->scale - 0.01f), 1, LONGEST_SIDE);
    bool kept = false;
    RpPicture *picture = find_picture(list, key, width, height, &kept);
    /* One that is on show already holds another caller's pixels. */
    while (kept && picture->last_frame == list->frame) picture = find_picture(list, ++key, width, height, &kept);
    if (!picture) return (RpImage){0};
    if (kept) {
        memset(picture->image.pixels, 0, (size_t)width * (size_t)height * sizeof(RpColor));
    } else {
        free(picture->image.pixels);
        picture->image = (RpImage){width, height, rp_allocate((size_t)width * (size_t)height, sizeof(RpColor))};
        picture->key = key;
    }
    picture->opaque = false;
    picture->version++;
    show_picture(list, picture, (RpVec){roundf(rect.x * list->scale), roundf(rect.y * list->scale)});
    return picture->image;
}
