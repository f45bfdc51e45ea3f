/* JSON as people type it: any encoding that text.h knows, comments, trailing commas, and keys in any letter case. */
#pragma once

#include "base/bytes.h"
#include "base/os/file.h"
#include "base/task.h"
#include "formats/node.h"

#define RP_JSON_MAX_BYTES (128 * RP_MEGABYTE)
#define RP_JSON_MAX_DEPTH 32
/* Of numbers, texts, lists and objects in what is parsed at one time. */
#define RP_JSON_MAX_VALUES 2000000

/* NULL on an error, which gives line and column. Keys come out in lower case and every number as a real. Release the
 * result with json_decref. Only `load` puts a name in front of its errors. */
json_t *rp_json_load(const char *path, RpError *error);
json_t *rp_json_parse(const void *bytes, size_t size, RpError *error);

/* Writes `text` in quotes, with what needs it escaped. */
void rp_json_add_string(RpBytes *json, const char *text);

/* Writes any value on one line, with the shortest numbers that read back exactly. */
void rp_json_add_value(RpBytes *json, json_t *value);

/* A long file is parsed a piece at a time, as all of it at once would take ten times its size in memory. */
typedef struct RpJsonSpan {
    int32_t start, end;
} RpJsonSpan;

/* A rule for the lists that stand under one key. */
typedef struct RpJsonList {
    const char *key;
    int limit;                  /* on its items; held before anything is parsed */
    bool piecemeal;             /* at the top level it is left empty in `root`, for rp_json_each to parse */
    bool keeps_case;            /* it is an object at the top level, whose keys are names */
    RP_ARRAY(RpJsonSpan) items; /* of a piecemeal one; filled in */
} RpJsonList;

typedef struct RpJsonDocument {
    RpBytes text; /* the file's bytes */
    RpJsonList *lists;
    int list_count;
    RpTask *task; /* is told of each piece; may be NULL */
    json_t *root; /* filled in */
} RpJsonDocument;

/* Fills a document's text from memory, unless that is past the limit. */
bool rp_json_copy_text(RpBytes *text, const void *bytes, size_t size, RpError *error);
/* Checks the syntax and limits of the whole, and parses the root. Close it whether or not this fails. */
bool rp_json_open(RpJsonDocument *document, RpError *error);
/* Hands `read` each item of a piecemeal list in turn, until it fails. A list that is missing has none. */
typedef bool RpJsonItemReader(void *context, int list, const RpNode *item);
bool rp_json_each(const RpJsonDocument *document, int list, RpJsonItemReader *read, void *context, RpError *error);
void rp_json_close(RpJsonDocument *document);
