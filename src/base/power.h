/* Logarithms and powers, made from arithmetic alone like those in trig.h, and carried in twice a double's precision so
 * that a result that a double can hold, such as 8^(1/3) or log(1000, 10), comes out exact. Special values are as in C.
 */
#pragma once

double rp_log(double x);
double rp_log_in_base(double x, double base);
double rp_pow(double x, double y);
