#include "base/bytes.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void rp_bytes_add(RpBytes *bytes, const void *more, size_t size) {
    int32_t start = bytes->count;
    rp_bytes_cut(bytes, start + (int32_t)size);
    if (size) memcpy(bytes->items + start, more, size);
}

void rp_bytes_add_text(RpBytes *bytes, const char *text) { rp_bytes_add(bytes, text, strlen(text)); }

void rp_bytes_add_vformat(RpBytes *bytes, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int size = vsnprintf(NULL, 0, format, arguments);
    if (size >= 0) {
        rp_bytes_cut(bytes, bytes->count + size);
        vsnprintf(bytes->items + bytes->count - size, (size_t)size + 1, format, again);
    }
    va_end(again);
}

void rp_bytes_add_format(RpBytes *bytes, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    rp_bytes_add_vformat(bytes, format, arguments);
    va_end(arguments);
}

void rp_bytes_cut(RpBytes *bytes, int32_t count) {
    rp_array_reserve(bytes, count + 1);
    bytes->count = count;
    bytes->items[count] = '\0';
}
