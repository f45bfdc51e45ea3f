/* A world's motion as CSV: time,body,x,y,angle,vx,vy,spin. */
#pragma once

#include "base/bytes.h"

typedef struct RpWorld RpWorld;

void rp_motion_header(RpBytes *csv);
/* Adds a row for each named body that is not static, at the time of `step`. */
void rp_motion_rows(RpBytes *csv, const RpWorld *world, int64_t step);

/* The same for each drop of liquid. */
void rp_drops_header(RpBytes *csv);
void rp_drops_rows(RpBytes *csv, const RpWorld *world, int64_t step);
