#include "formats/base64.h"

#include <string.h>

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void rp_base64_add(RpBytes *text, const void *bytes, size_t size) {
    for (size_t at = 0; at < size; at += 3) {
        unsigned char three[3] = {0};
        size_t count = size - at < 3 ? size - at : 3;
        memcpy(three, (const char *)bytes + at, count);
        uint32_t bits = (uint32_t)three[0] << 16 | (uint32_t)three[1] << 8 | three[2];
        char four[4] = {'=', '=', '=', '='};
        for (size_t i = 0; i <= count; i++) four[i] = digits[bits >> (18 - 6 * i) & 63];
        rp_bytes_add(text, four, sizeof four);
    }
}

bool rp_base64_read(const char *text, RpBytes *bytes) {
    uint32_t bits = 0;
    int held = 0;
    for (; *text && *text != '='; text++) {
        const char *digit = strchr(digits, *text);
        if (!digit) return false;
        bits = bits << 6 | (uint32_t)(digit - digits);
        held += 6;
        if (held < 8) continue;
        held -= 8;
        rp_bytes_add(bytes, &(unsigned char){(unsigned char)(bits >> held)}, 1);
    }
    return held < 6 && !strcmp(text, &"=="[2 - held / 2]);
}
