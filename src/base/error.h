/* Why something failed, in words for the user: the file, the place and the cause. */
#pragma once

#include <stdbool.h>

typedef struct RpError {
    char message[1024];
} RpError;

/* Both return false, so that a caller can `return rp_fail(...)`. */
bool rp_fail(RpError *error, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Puts text in front of the message that is there. */
bool rp_fail_within(RpError *error, const char *format, ...) __attribute__((format(printf, 2, 3)));
