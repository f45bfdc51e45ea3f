#include "formats/image.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

#define PNG_SIGNATURE "\x89PNG\r\n\x1a\n"
enum { SIGNATURE_SIZE = 8, CHUNK_FRAME = 12, HEADER_SIZE = 13 };

bool rp_image_check_size(uint32_t width, uint32_t height, RpError *error) {
    if (!width || !height) return rp_fail(error, "the image is empty: its header says %u by %u pixels", width, height);
    if (width > RP_MAX_IMAGE_SIDE || height > RP_MAX_IMAGE_SIDE)
        return rp_fail(error, "the image is too large: %u by %u pixels, and the limit is %d each way", width, height,
                       RP_MAX_IMAGE_SIDE);
    return true;
}

static uint32_t big_endian(const uint8_t *b) {
    return (uint32_t)b[0] << 24 | (uint32_t)b[1] << 16 | (uint32_t)b[2] << 8 | b[3];
}

static bool check_chunks(const uint8_t *bytes, size_t size, RpError *error) {
    for (size_t at = SIGNATURE_SIZE; size - at >= CHUNK_FRAME; at += CHUNK_FRAME + big_endian(bytes + at)) {
        if (big_endian(bytes + at) > size - at - CHUNK_FRAME) break;
        if (!memcmp(bytes + at + 4, "IEND", 4)) return true;
    }
    return rp_fail(error, "the image is truncated: it stops at byte %zu, before its last chunk", size);
}

static bool read_png(const uint8_t *bytes, size_t size, RpPngDecoder *decode, RpPixels *pixels, RpError *error) {
    if (size < SIGNATURE_SIZE + CHUNK_FRAME + HEADER_SIZE)
        return rp_fail(error, "the image is truncated: it stops at byte %zu, within its header", size);
    if (memcmp(bytes, PNG_SIGNATURE, SIGNATURE_SIZE) != 0 || memcmp(bytes + 12, "IHDR", 4) != 0)
        return rp_fail(error, "the PNG header is damaged, as by copying the file as text");
    uint32_t width = big_endian(bytes + 16), height = big_endian(bytes + 20);
    if (!rp_image_check_size(width, height, error) || !check_chunks(bytes, size, error)) return false;
    if (!decode) return rp_fail(error, "this program reads only TGA images");
    *pixels = (RpPixels){(int)width, (int)height, rp_allocate((size_t)width * height, sizeof(RpPixel))};
    if (decode(bytes, size, pixels, error)) return true;
    free(pixels->items);
    return false;
}

bool rp_image_read(const void *bytes, size_t size, RpPngDecoder *decode_png, RpPixels *pixels, RpError *error) {
    if (!size) return rp_fail(error, "the file is empty");
    if (size >= 4 && !memcmp(bytes, PNG_SIGNATURE, 4)) return read_png(bytes, size, decode_png, pixels, error);
    if (size >= 3 && !memcmp(bytes, "\xff\xd8\xff", 3)) return rp_fail(error, "this is a JPEG: save it as PNG or TGA");
    return rp_tga_read(bytes, size, pixels, error);
}
