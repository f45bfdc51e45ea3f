#include "base/trig.h"

#include <stdint.h>

#define LN2 0.69314718055994530942

/* Adding and removing this rounds a double to a whole number. */
#define ROUNDER 6755399441055744.0

/* Splits an angle into whole quarter turns and a rest within an eighth of a turn. */
static inline double reduce(double angle, int *quarters) {
    /* Half pi in two parts, so that the product with the first is exact. */
    const double head = 1.57079632673412561417, tail = 6.07710050650619224932e-11;
    if (!(fabs(angle) < 1e15)) angle = 0;
    double turns = (angle * (2 / RP_PI) + ROUNDER) - ROUNDER;
    *quarters = (int)((int64_t)turns & 3);
    return (angle - turns * head) - turns * tail;
}

/* The Taylor series of cos x (first = 1) or sin x / x (first = 2), by Horner's rule. */
static double series(double x, int first) {
    double sum = 1;
    for (int n = first + 14; n >= first; n -= 2) sum = 1 - sum * x * x / (n * (n + 1));
    return sum;
}

static double sine_of(double rest, int quarters) {
    double value = quarters & 1 ? series(rest, 1) : rest * series(rest, 2);
    return quarters & 2 ? -value : value;
}

double rp_sin(double angle) {
    int quarters = 0;
    double rest = reduce(angle, &quarters);
    return sine_of(rest, quarters);
}

double rp_cos(double angle) {
    int quarters = 0;
    double rest = reduce(angle, &quarters);
    return sine_of(rest, quarters + 1);
}

RpRot rp_rot(double angle) {
    static const RpRot quarter_turns[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    int quarters = 0;
    double x = reduce(angle, &quarters), x2 = x * x, x4 = x2 * x2;
    double c = (1 - x2 * (1.0 / 2)) + x4 * ((1.0 / 24 - x2 * (1.0 / 720)) + x4 * (1.0 / 40320 - x2 * (1.0 / 3628800)));
    double s = x * ((1 - x2 * (1.0 / 6)) + x4 * ((1.0 / 120 - x2 * (1.0 / 5040)) + x4 * (1.0 / 362880)));
    return rp_rot_then(quarter_turns[quarters], (RpRot){(float)c, (float)s});
}

double rp_wrap_angle(double angle) { return angle - 2 * RP_PI * ((angle / (2 * RP_PI) + ROUNDER) - ROUNDER); }

/* x - x^3 / 3 + x^5 / 5 - ..., for a small x. */
static double arctangent_series(double x) {
    double sum = 0;
    for (int n = 23; n >= 1; n -= 2) sum = 1.0 / n - x * x * sum;
    return x * sum;
}

double rp_atan2(double y, double x) {
    double across = fabs(x), up = fabs(y);
    if (across == 0 && up == 0) return 0;
    double slope = up > across ? across / up : up / across;
    for (int halving = 0; halving < 2; halving++) slope /= 1 + sqrt(1 + slope * slope);
    double angle = 4 * arctangent_series(slope);
    if (up > across) angle = RP_PI / 2 - angle;
    if (x < 0) angle = RP_PI - angle;
    return y < 0 ? -angle : angle;
}

double rp_exp(double x) {
    const double underflow = -745, overflow = 709;
    if (!(x > underflow)) return 0;
    if (x > overflow) return INFINITY;
    double twos = (x / LN2 + ROUNDER) - ROUNDER, rest = x - twos * LN2, sum = 1;
    for (int n = 14; n >= 1; n--) sum = 1 + sum * rest / n;
    return ldexp(sum, (int)twos);
}
