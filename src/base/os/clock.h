#pragma once

/* Seconds since some fixed moment. For pacing and measuring only: nothing simulated may depend on it. */
double rp_clock_seconds(void);
