/* The functions of libm whose last bits differ between systems, made from arithmetic alone so that ours never do. */
#pragma once

#include "base/vec.h"

double rp_sin(double angle);
double rp_cos(double angle);
double rp_atan2(double y, double x);
double rp_exp(double x);

/* The rotation by `angle`, to a float's precision. */
RpRot rp_rot(double angle);
/* The same angle in [-pi, pi]. */
double rp_wrap_angle(double angle);
