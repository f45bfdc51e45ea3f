#include "formats/number.h"

#include <float.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_NUMBER_TEXT 400

/* Turns what printf wrote into JSON's form: a point for the locale's mark, and 1e-7 for 1e-07. */
static RpNumberText tidy(const char *printed) {
    RpNumberText number = {0};
    char *out = number.text;
    while (*printed && *printed != 'e') {
        size_t mark = strcspn(printed, "0123456789-einfa");
        *out++ = (char)(mark ? '.' : *printed);
        printed += mark ? mark : 1;
    }
    if (*printed) snprintf(out, 8, "e%d", (short)strtol(printed + 1, NULL, 10));
    return number;
}

/* %g drops trailing zeros, so a value with a shorter form than `fewest` digits gets it at the first try. */
static RpNumberText shortest(double value, int fewest, int most, bool single) {
    char printed[48];
    if (value == 0) return (RpNumberText){"0"};
    for (int digits = fewest;; digits++) {
        snprintf(printed, sizeof printed, "%.*g", digits, value);
        if (digits == most) break;
        double read = strtod(printed, NULL);
        if ((single ? (float)read : read) == value) break;
    }
    return tidy(printed);
}

RpNumberText rp_double_text(double value) { return shortest(value, DBL_DIG, DBL_DECIMAL_DIG, false); }
RpNumberText rp_float_text(float value) { return shortest(value, FLT_DIG, FLT_DECIMAL_DIG, true); }

RpNumberText rp_rounded_text(double value) {
    if (!(fabs(value) < 1e9)) return rp_double_text(value);
    long long millionths = llround(fabs(value) * 1e6);
    char reversed[sizeof(RpNumberText)];
    int count = 0;
    for (int place = -6; place < 1 || millionths; place++, millionths /= 10) {
        if (place == 0 && count) reversed[count++] = '.';
        if (place >= 0 || count || millionths % 10) reversed[count++] = (char)('0' + millionths % 10);
    }
    if (value < 0 && (count > 1 || reversed[0] != '0')) reversed[count++] = '-';
    RpNumberText number = {0};
    for (int i = 0; i < count; i++) number.text[i] = reversed[count - 1 - i];
    return number;
}

bool rp_number_parse(const char *text, double *value) {
    size_t size = strlen(text), whole = strcspn(text, ".");
    if (!size || size > MAX_NUMBER_TEXT || strspn(text, "0123456789+-.eE") < size) return false;
    char local[MAX_NUMBER_TEXT + 16], *end;
    snprintf(local, sizeof local, "%.*s%s%s", (int)whole, text, whole < size ? localeconv()->decimal_point : "",
             text + whole + (whole < size));
    double read = strtod(local, &end);
    if (*end || !isfinite(read)) return false;
    *value = read;
    return true;
}
