/* Fills a record from a JSON object, by its schema's table of properties. */
#pragma once

#include "formats/node.h"
#include "parts/table.h"
#include "world/shapes.h"

#define RP_MAX_BODY_NUMBER 1000000
#define RP_LAYER_COUNT 32

typedef struct RpRecordReader {
    RpWorld *world;     /* where names of bodies are looked up, and texts are kept */
    RpBodyIds numbered; /* by the "id" that the file gives them */
    RpShapes shapes;    /* of the body being read; a shape's record adds its points */
    RpError *error;
    /* NULL where there can be no formulas. Otherwise it gives the value of one. */
    bool (*read_formula)(struct RpRecordReader *reader, const RpSchema *schema, const RpProperty *property,
                         const RpNode *node, double *value);
    struct RpFormulaReader *formulas;
} RpRecordReader;

static inline bool rp_is_formula(const json_t *value) {
    return json_is_string(value) && *json_string_value(value) == '=';
}

/* `other_keys`, which ends with NULL, are the caller's to read. Any further key is an error. */
bool rp_record_read(RpRecordReader *reader, const RpSchema *schema, const RpNode *object, const char *const *other_keys,
                    void *record);

/* By its name or its id. */
bool rp_record_read_body(const RpRecordReader *reader, const RpNode *node, RpBodyId *body);

/* Puts the object's place before a message from the world, which may start with the property at fault. */
bool rp_record_blame(const RpNode *object, RpError *error);
