/* Numbers as text, the same in every locale. */
#pragma once

#include <stdbool.h>

typedef struct RpNumberText {
    char text[32];
} RpNumberText;

/* The fewest digits that read back as the same value. Valid JSON, for any finite one. */
RpNumberText rp_double_text(double value);
RpNumberText rp_float_text(float value);
/* Rounded to six decimals, and far quicker: for what comes in thousands. */
RpNumberText rp_rounded_text(double value);

/* Reads a finite decimal number, with a point for its mark, that fills the whole of `text`. */
bool rp_number_parse(const char *text, double *value);
