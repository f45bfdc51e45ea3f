/* Bytes as text, by RFC 4648. */
#pragma once

#include "base/bytes.h"

#include <stdbool.h>

void rp_base64_add(RpBytes *text, const void *bytes, size_t size);
/* Appends what `text` stands for. False if it is not base64. */
bool rp_base64_read(const char *text, RpBytes *bytes);
