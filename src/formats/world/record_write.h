/* Writes a record as the members of a JSON object, by its schema's table of properties. */
#pragma once

#include "base/bytes.h"
#include "formats/world/formulas_write.h"
#include "parts/table.h"

typedef struct RpRecordWriter {
    const RpWorld *world;
    const RpPool *pool; /* of the record's texts and lists; NULL for the world's */
    RpBytes *text;
    const char *separator; /* between members */
    RpInts numbers;        /* by body index: the "id" of an unnamed one that has been referred to, or 0 */
    int32_t last_number;
    RpFormulaWriter formulas;
} RpRecordWriter;

/* Starts a member of the object that is open at the end of the text. */
void rp_record_write_key(RpRecordWriter *writer, const char *key);
/* Its name, or an id that it is given. */
void rp_record_write_body(RpRecordWriter *writer, RpBodyId body);
/* Adds those that are required, or differ from `defaults`, a record fresh from rp_record_reset. */
void rp_record_write(RpRecordWriter *writer, const RpSchema *schema, const void *record, const void *defaults);
