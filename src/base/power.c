#include "base/power.h"

#include <math.h>
#include <stdbool.h>

/* An unevaluated sum, with the arithmetic of Dekker's "A floating-point technique for extending the available
 * precision" (1971). */
typedef struct Pair {
    double high, low;
} Pair;

static const Pair ln2 = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

static Pair exact_sum(double a, double b) {
    double sum = a + b, from_b = sum - a;
    return (Pair){sum, (a - (sum - from_b)) + (b - from_b)};
}

static Pair halves(double x) {
    double spread = x * 134217729.0, high = spread - (spread - x);
    return (Pair){high, x - high};
}

static Pair single(double x) { return (Pair){x, 0}; }

static Pair add(Pair a, Pair b) {
    Pair sum = exact_sum(a.high, b.high);
    return exact_sum(sum.high, sum.low + (a.low + b.low));
}

static Pair multiply(Pair a, Pair b) {
    Pair x = halves(a.high), y = halves(b.high);
    double product = a.high * b.high;
    double lost = ((x.high * y.high - product) + x.high * y.low + x.low * y.high) + x.low * y.low;
    return exact_sum(product, lost + (a.high * b.low + a.low * b.high));
}

static Pair divide(Pair a, Pair b) {
    double quotient = a.high / b.high;
    return exact_sum(quotient, add(a, multiply(b, single(-quotient))).high / b.high);
}

/* log m = 2 (s + s^3 / 3 + s^5 / 5 + ...), with s = (m - 1) / (m + 1). For a finite x above 0. */
static Pair logarithm(double x) {
    int twos = 0;
    double m = frexp(x, &twos);
    if (m < 0.7071) m *= 2, twos--;
    Pair s = divide(single(m - 1), exact_sum(m, 1)), square = multiply(s, s);
    double tail = 0;
    for (int n = 27; n >= 5; n -= 2) tail = (tail + 1.0 / n) * square.high;
    Pair series = add(single(1), multiply(square, add(divide(single(1), single(3)), single(tail))));
    return add(multiply(ln2, single(twos)), multiply((Pair){2 * s.high, 2 * s.low}, series));
}

static double exponential(Pair x) {
    double twos = floor(x.high / ln2.high + 0.5), tail = 0;
    Pair rest = add(x, multiply(ln2, single(-twos)));
    for (int n = 17; n >= 3; n--) tail = (1 + tail) * rest.high / n;
    Pair half_square = multiply(rest, (Pair){rest.high / 2, rest.low / 2});
    return ldexp(add(add(single(1), rest), multiply(half_square, exact_sum(1, tail))).high, (int)twos);
}

static bool is_ordinary(double x) { return x > 0 && isfinite(x); }

double rp_log(double x) {
    if (is_ordinary(x)) return logarithm(x).high;
    return x == 0 ? -INFINITY : x > 0 ? x : NAN;
}

double rp_log_in_base(double x, double base) {
    if (!is_ordinary(x) || !is_ordinary(base) || base == 1) return rp_log(x) / rp_log(base);
    return divide(logarithm(x), logarithm(base)).high;
}

double rp_pow(double x, double y) {
    if (y == 2) return x * x;
    if (y == 0 || x == 1) return 1;
    if (isnan(x) || isnan(y) || (x < 0 && isfinite(x) && y != floor(y))) return NAN;
    if (y == 0.5 && x > 0) return sqrt(x);
    double size = fabs(x), sign = signbit(x) && isfinite(y) && fabs(fmod(y, 2)) == 1 ? -1 : 1;
    if (size == 1) return sign;
    Pair log = is_ordinary(size) ? logarithm(size) : single(rp_log(size));
    if (fabs(y * log.high) > 800) return sign * (y * log.high > 0 ? INFINITY : 0);
    return sign * exponential(multiply(log, single(y)));
}
