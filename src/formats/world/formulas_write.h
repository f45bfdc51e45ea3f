/* Writes a world's formulas. One stands in its field if reading it would give what the field holds. Any other goes
 * under its item's "formulas", beside the number, so that a saved run carries on and loses none. */
#pragma once

#include "formulas/formulas.h"
#include "world/records.h"

typedef struct RpWrittenFormula {
    const RpFormula *formula;
    int64_t object;
    int32_t section, shape, offset, index;
    bool stands_in_field, is_written;
} RpWrittenFormula;

/* All zero writes none. Free `sorted`. */
typedef struct RpFormulaWriter {
    RP_ARRAY(RpWrittenFormula) sorted;
    RpObject object; /* that is being written */
    int32_t section, shape;
} RpFormulaWriter;

void rp_formula_writer_start(RpFormulaWriter *writer, const RpWorld *world);
/* Whether a property, or a member of it, must be written though it is at its default. */
bool rp_formula_writer_has(const RpFormulaWriter *writer, const RpProperty *property, const void *record);
/* Writes the formula in place of a value, and returns false if there is none. */
bool rp_formula_write(RpFormulaWriter *writer, const RpWorld *world, const RpProperty *property, int index,
                      RpBytes *text);
/* Adds the item's "formulas", if it has any that were not written, after `separator`. */
void rp_formulas_write_rest(const RpFormulaWriter *writer, const RpWorld *world, const char *separator, RpBytes *text);
/* Leaves a joint's length and anchors to be worked out again where formulas place its bodies. */
void rp_formulas_loosen_joint(const RpFormulaWriter *writer, const RpWorld *world, RpJointRecord *record);

/* "watch", "stop", "goal" and "script", each after a comma. */
void rp_formulas_write_head(const RpWorld *world, RpBytes *text);
