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

/* So many units of the last of `places` decimal places, with no zeros at the end. */
static RpNumberText fixed_text(long long units, int places, bool is_negative) {
    char reversed[sizeof(RpNumberText)] = "";
    int count = 0;
    for (int place = -places; place < 1 || units; place++, units /= 10) {
        if (place == 0 && count) reversed[count++] = '.';
        if (place >= 0 || count || units % 10) reversed[count++] = (char)('0' + units % 10);
    }
    if (is_negative && (count > 1 || reversed[0] != '0')) reversed[count++] = '-';
    RpNumberText number = {0};
    for (int i = 0; i < count; i++) number.text[i] = reversed[count - 1 - i];
    return number;
}

/* %g drops trailing zeros, so a value with a shorter form than `fewest` digits gets it at the first try. It is slow,
 * and is not needed for a value of a usual size and up to 15 digits: their integer and its power of ten are exact, so
 * their quotient is what a reader would get. */
static RpNumberText shortest(double value, int fewest, int most, bool single) {
    static const double tens[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8, 1e9,
                                  1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18};
    if (value == 0) return (RpNumberText){"0"};
    double size = fabs(value);
    int digits = fewest, places = 0;
    bool is_usual = size >= 1e-4 && size < tens[fewest];
    while (is_usual && places < fewest + 3 && size * tens[places] < tens[fewest - 1]) places++;
    for (; is_usual && digits <= DBL_DIG && digits <= most; digits++, places++) {
        double units = rint(size * tens[places]), read = units / tens[places];
        if ((single ? (float)read : read) == size) return fixed_text((long long)units, places, value < 0);
    }
    char printed[48];
    for (digits = digits < most ? digits : most;; digits++) {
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
    return fabs(value) < 1e9 ? fixed_text(llround(fabs(value) * 1e6), 6, value < 0) : rp_double_text(value);
}

bool rp_number_parse(const char *text, double *value) {
    size_t size = strlen(text), whole = strcspn(text, ".");
    if (!size || size > MAX_NUMBER_TEXT || strspn(text, "0123456789+-.eE") < size) return false;
    const char *point = localeconv()->decimal_point;
    char local[MAX_NUMBER_TEXT + 16], *end;
    if (whole < size && strcmp(point, ".") != 0) {
        snprintf(local, sizeof local, "%.*s%s%s", (int)whole, text, point, text + whole + 1);
        text = local;
    }
    double read = strtod(text, &end);
    if (*end || !isfinite(read)) return false;
    *value = read;
    return true;
}
