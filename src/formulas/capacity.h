/* The limits on a world's formulas and script. The budgets of a step are in lua/sandbox.h. */
#pragma once

#define RP_MAX_FORMULA_BYTES 4000
#define RP_MAX_SCRIPT_BYTES 100000
#define RP_MAX_NAME_BYTES 63 /* of a variable or a watch */
#define RP_MAX_VARIABLES 10000
#define RP_MAX_WATCHES 10000

/* Of what a script keeps between steps. */
#define RP_MAX_KEPT_VALUES 200000
#define RP_MAX_KEPT_TEXT 1000000
/* A script makes nothing in a world that has so many bodies, joints or parts. */
#define RP_MAX_MADE 20000
