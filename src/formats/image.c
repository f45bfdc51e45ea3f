#include "formats/image.h"

#include "base/bytes.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

#define PNG_SIGNATURE "\x89PNG\r\n\x1a\n"
enum { SIGNATURE_SIZE = 8, CHUNK_FRAME = 12, HEADER_SIZE = 13, ANCILLARY = 0x20 };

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

/* The CRC-32 of ISO 3309, by a table of what each byte adds. */
static void fill_crc_table(uint32_t table[256]) {
    for (uint32_t byte = 0; byte < 256; byte++) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; bit++) table[byte] = table[byte] >> 1 ^ (table[byte] & 1 ? 0xedb88320u : 0);
    }
}

static uint32_t crc_of(const uint32_t table[256], const uint8_t *bytes, size_t size) {
    uint32_t sum = UINT32_MAX;
    for (size_t i = 0; i < size; i++) sum = table[(sum ^ bytes[i]) & 0xff] ^ sum >> 8;
    return ~sum;
}

static bool shapes_pixels(const uint8_t *type) { return !(type[0] & ANCILLARY) || !memcmp(type, "tRNS", 4); }

/* libpng prints its own complaints, even of a colour profile or a comment. So it gets only the chunks that make the
 * pixels, and only once they are known to be sound. */
static bool sift_chunks(const uint8_t *bytes, size_t size, RpBytes *kept, RpError *error) {
    uint32_t table[256];
    fill_crc_table(table);
    rp_bytes_add(kept, bytes, SIGNATURE_SIZE);
    for (size_t at = SIGNATURE_SIZE; size - at >= CHUNK_FRAME; at += CHUNK_FRAME + (size_t)big_endian(bytes + at)) {
        size_t length = big_endian(bytes + at);
        const uint8_t *type = bytes + at + 4;
        if (length > size - at - CHUNK_FRAME) break;
        if (!shapes_pixels(type)) continue;
        if (crc_of(table, type, 4 + length) != big_endian(type + 4 + length))
            return rp_fail(error, "the image is damaged: the chunk at byte %zu does not match its checksum", at);
        rp_bytes_add(kept, bytes + at, CHUNK_FRAME + length);
        if (!memcmp(type, "IEND", 4)) return true;
    }
    return rp_fail(error, "the image is truncated: it stops at byte %zu, before its last chunk", size);
}

static bool unpack(const RpBytes *file, RpPngDecoder *decode, RpPixels *pixels, RpError *error) {
    if (!decode) return rp_fail(error, "this program reads only TGA images");
    pixels->items = rp_allocate((size_t)pixels->width * (size_t)pixels->height, sizeof(RpPixel));
    if (decode(file->items, (size_t)file->count, pixels, error)) return true;
    free(pixels->items);
    return false;
}

static bool read_png(const uint8_t *bytes, size_t size, RpPngDecoder *decode, RpPixels *pixels, RpError *error) {
    if (size < SIGNATURE_SIZE + CHUNK_FRAME + HEADER_SIZE)
        return rp_fail(error, "the image is truncated: it stops at byte %zu, within its header", size);
    if (memcmp(bytes, PNG_SIGNATURE, SIGNATURE_SIZE) != 0 || memcmp(bytes + 12, "IHDR", 4) != 0)
        return rp_fail(error, "the PNG header is damaged, as by copying the file as text");
    uint32_t width = big_endian(bytes + 16), height = big_endian(bytes + 20);
    if (!rp_image_check_size(width, height, error)) return false;
    *pixels = (RpPixels){.width = (int)width, .height = (int)height};
    RpBytes kept = {0};
    bool read = sift_chunks(bytes, size, &kept, error) && unpack(&kept, decode, pixels, error);
    rp_array_free(&kept);
    return read;
}

bool rp_image_read(const void *bytes, size_t size, RpPngDecoder *decode_png, RpPixels *pixels, RpError *error) {
    if (!size) return rp_fail(error, "the file is empty");
    if (size >= 4 && !memcmp(bytes, PNG_SIGNATURE, 4)) return read_png(bytes, size, decode_png, pixels, error);
    if (size >= 3 && !memcmp(bytes, "\xff\xd8\xff", 3)) return rp_fail(error, "this is a JPEG: save it as PNG or TGA");
    return rp_tga_read(bytes, size, pixels, error);
}
