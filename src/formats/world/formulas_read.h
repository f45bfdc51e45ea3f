/* Reads the formulas of a world file: those in its items, and the keys that hold variables, watches and the script. */
#pragma once

#include "formats/world/record_read.h"
#include "formulas/formulas.h"

#define RP_FORMULA_KEYS "variables", "watch", "stop", "goal", "script", "formulas", "progress"

/* All zero is an empty one. Free `pending`. */
typedef struct RpFormulaReader {
    RP_ARRAY(RpFormula) pending; /* of the item being read, which has no handle yet */
    bool has_failed;             /* one of those has, so a stand-in may be why the item is refused */
    RpError failure;
    bool has_unsettled; /* some formula needs what comes later in the file */
} RpFormulaReader;

/* For a record reader's `read_formula`. Gives a stand-in for one that cannot be worked out yet. */
bool rp_formula_read(RpRecordReader *records, const RpSchema *schema, const RpProperty *property, const RpNode *node,
                     double *value);
/* After each item, with what was made of it; with NULL if it was refused. Gives the pending formulas to the object. */
bool rp_formulas_end_item(RpFormulaReader *reader, RpWorld *world, const RpObject *object, const RpNode *item,
                          RpError *error);

/* Before anything else of the file. `given` may be NULL, or gives variables other values: "a=1,b=2". */
bool rp_formulas_read_head(RpWorld *world, const RpNode *root, const char *given, RpError *error);
/* After all else. Mistakes in formulas become the world's fault. */
void rp_formulas_settle(const RpFormulaReader *reader, RpWorld *world);

/* Fails if it uses a name that the world does not know, and suggests the nearest. */
bool rp_check_formula_names(const RpWorld *world, const char *text, RpError *error);
/* Looks for mistakes that no field has shown yet, and makes the first the world's fault. */
void rp_check_formulas(RpWorld *world);
/* Fails unless the world has such a variable, and suggests the nearest. */
bool rp_check_variable(const RpWorld *world, const char *name, RpError *error);
