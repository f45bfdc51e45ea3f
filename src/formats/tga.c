/* Truevision TGA. SDL_image's reader takes truncated files, and loses the alpha of palettes and of 16-bit pixels. */
#include "base/memory.h"
#include "formats/image.h"

#include <stdlib.h>

enum { HEADER_SIZE = 18 };
enum { MAPPED = 1, TRUE_COLOR = 2, GREY = 3, PACKED = 8 };
enum { ALPHA_BITS = 0x0f, FROM_RIGHT = 0x10, FROM_TOP = 0x20 };

typedef struct Tga {
    const uint8_t *bytes;
    size_t size, palette, first_pixel;
    int type, depth, layout;
    int palette_first, palette_count, palette_depth;
    int width, height;
    bool packed;
} Tga;

static int little_endian(const uint8_t *b) { return b[0] | b[1] << 8; }
static size_t bytes_of(int depth) { return (size_t)(depth + 7) / 8; }
static bool is_color_depth(int depth) { return depth == 15 || depth == 16 || depth == 24 || depth == 32; }

static bool read_header(Tga *tga, RpError *error) {
    const uint8_t *header = tga->bytes;
    if (tga->size > 2 && (header[1] > 1 || (header[2] & ~PACKED) > GREY))
        return rp_fail(error, "this is not a TGA or PNG image");
    if (tga->size < HEADER_SIZE)
        return rp_fail(error, "the image is truncated: it stops at byte %zu, within its header", tga->size);
    tga->type = header[2] & ~PACKED;
    tga->packed = header[2] & PACKED;
    tga->palette_first = little_endian(header + 3);
    tga->palette_count = header[1] ? little_endian(header + 5) : 0;
    tga->palette_depth = header[7];
    tga->width = little_endian(header + 12);
    tga->height = little_endian(header + 14);
    tga->depth = header[16];
    tga->layout = header[17];
    tga->palette = HEADER_SIZE + (size_t)header[0];
    tga->first_pixel = tga->palette + (size_t)tga->palette_count * bytes_of(tga->palette_depth);
    if (!tga->type) return rp_fail(error, "the image is empty: its header says that it has no pixels");
    if (!rp_image_check_size((uint32_t)tga->width, (uint32_t)tga->height, error)) return false;
    if (tga->type == TRUE_COLOR ? !is_color_depth(tga->depth) : tga->depth != 8 && tga->depth != 16)
        return rp_fail(error, "the header gives %d bits a pixel, which this kind of TGA never has", tga->depth);
    if (tga->type == MAPPED && (!tga->palette_count || !is_color_depth(tga->palette_depth)))
        return rp_fail(error, "the header asks for a palette, but describes none");
    return true;
}

static uint8_t widened(int five_bits) { return (uint8_t)((five_bits & 31) * 255 / 31); }

static RpPixel color_at(const Tga *tga, const uint8_t *b, int depth) {
    if (depth >= 24) return (RpPixel){b[2], b[1], b[0], depth == 32 ? b[3] : 255};
    int bits = little_endian(b);
    bool clear = depth == 16 && tga->layout & ALPHA_BITS && !(bits >> 15);
    return (RpPixel){widened(bits >> 10), widened(bits >> 5), widened(bits), clear ? 0 : 255};
}

static bool read_pixel(const Tga *tga, size_t at, RpPixel *pixel, RpError *error) {
    const uint8_t *b = tga->bytes + at;
    if (tga->type == TRUE_COLOR) *pixel = color_at(tga, b, tga->depth);
    if (tga->type == GREY) *pixel = (RpPixel){b[0], b[0], b[0], tga->depth == 16 ? b[1] : 255};
    if (tga->type != MAPPED) return true;
    int entry = (tga->depth == 8 ? b[0] : little_endian(b)) - tga->palette_first;
    if (entry < 0 || entry >= tga->palette_count)
        return rp_fail(error, "byte %zu: colour %d is not in the palette", at, entry + tga->palette_first);
    *pixel =
        color_at(tga, tga->bytes + tga->palette + (size_t)entry * bytes_of(tga->palette_depth), tga->palette_depth);
    return true;
}

static RpPixel *place_of(const Tga *tga, RpPixel *pixels, int index) {
    int x = index % tga->width, y = index / tga->width;
    if (tga->layout & FROM_RIGHT) x = tga->width - 1 - x;
    return pixels + (tga->layout & FROM_TOP ? y : tga->height - 1 - y) * tga->width + x;
}

/* With no `pixels` it only sees that they are all there. An unpacked image is one long run of different ones. */
static bool read_runs(const Tga *tga, RpPixel *pixels, RpError *error) {
    size_t at = tga->first_pixel, stride = bytes_of(tga->depth);
    for (int done = 0, total = tga->width * tga->height; done < total;) {
        int count = total;
        bool repeats = false;
        if (tga->packed && at < tga->size) {
            repeats = tga->bytes[at] >> 7;
            count = (tga->bytes[at++] & 0x7f) + 1;
        }
        if (count > total - done) count = total - done;
        size_t needed = stride * (size_t)(repeats ? 1 : count);
        if (at > tga->size || needed > tga->size - at)
            return rp_fail(error, "the image is truncated: it stops at byte %zu, short of its %d by %d pixels",
                           tga->size, tga->width, tga->height);
        for (int i = 0; pixels && i < count; i++)
            if (!read_pixel(tga, at + (repeats ? 0 : stride * (size_t)i), place_of(tga, pixels, done + i), error))
                return false;
        at += needed;
        done += count;
    }
    return true;
}

bool rp_tga_read(const uint8_t *bytes, size_t size, RpPixels *pixels, RpError *error) {
    Tga tga = {.bytes = bytes, .size = size};
    if (!read_header(&tga, error) || !read_runs(&tga, NULL, error)) return false;
    *pixels = (RpPixels){tga.width, tga.height, rp_allocate((size_t)tga.width * (size_t)tga.height, sizeof(RpPixel))};
    if (read_runs(&tga, pixels->items, error)) return true;
    free(pixels->items);
    return false;
}
