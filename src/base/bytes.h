/* A growable run of bytes or text. All zero is an empty one; release it with rp_array_free. These functions keep a
 * NUL after the last byte, so `items` is also a C string once anything, even nothing, has been added. */
#pragma once

#include "base/array.h"

#include <stdarg.h>

typedef RP_ARRAY(char) RpBytes;

void rp_bytes_add(RpBytes *bytes, const void *more, size_t size);
void rp_bytes_add_text(RpBytes *bytes, const char *text);
/* Not for real numbers, whose decimal mark printf takes from the locale: see formats/number.h. */
void rp_bytes_add_format(RpBytes *bytes, const char *format, ...) __attribute__((format(printf, 2, 3)));
void rp_bytes_add_vformat(RpBytes *bytes, const char *format, va_list arguments) __attribute__((format(printf, 2, 0)));
/* Keeps the first `count`. */
void rp_bytes_cut(RpBytes *bytes, int32_t count);
