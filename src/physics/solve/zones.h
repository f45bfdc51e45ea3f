#pragma once

#include "physics/solve/batch.h"

/* Divides a batch into zones, gives its bodies and the fixed ends of its links their seats, and sorts both by zone. */
void rp_divide(RpBatch *batch);
