/* Reads values out of parsed JSON, with errors that name their place. */
#pragma once

#include "base/error.h"

#include <jansson.h>
#include <stdint.h>

/* A value and the way to it, for errors such as `bodies[3].mass: must be above 0`. The root is `{.value = root}`.
 * A node points to its parent, which must outlive it. */
typedef struct RpNode {
    json_t *value; /* NULL if it is missing */
    const struct RpNode *parent;
    const char *key; /* NULL for an item of a list */
    int index;
} RpNode;

RpNode rp_node_field(const RpNode *object, const char *key);
/* The same, but one that is null counts as missing. */
RpNode rp_node_optional(const RpNode *object, const char *key);
RpNode rp_node_item(const RpNode *list, int index);

/* All return false. `fail` words the cause; `blame` puts the place before one that is already there, and `place` does
 * so with no colon between. */
bool rp_node_fail(const RpNode *node, RpError *error, const char *format, ...) __attribute__((format(printf, 3, 4)));
bool rp_node_blame(const RpNode *node, RpError *error);
bool rp_node_place(const RpNode *node, RpError *error);

/* Each fails if the node is missing, of another kind or out of range. */
bool rp_node_number(const RpNode *node, double low, double high, double *number, RpError *error);
bool rp_node_integer(const RpNode *node, int64_t low, int64_t high, int64_t *integer, RpError *error);
/* A list of exactly `count`. With NULL for `numbers`, only its length is checked. */
bool rp_node_numbers(const RpNode *node, int count, double low, double high, double *numbers, RpError *error);
bool rp_node_flag(const RpNode *node, bool *flag, RpError *error);
bool rp_node_text(const RpNode *node, const char **text, RpError *error);
/* One of `words`, in any letter case. `what` names them in the error: "action". */
bool rp_node_choice(const RpNode *node, const char *what, const char *const *words, int count, int *chosen,
                    RpError *error);
bool rp_node_list(const RpNode *node, int *count, RpError *error);
bool rp_node_is_object(const RpNode *node, RpError *error);
/* An object with no key but `keys`; for another, the error suggests the right one. */
bool rp_node_object(const RpNode *node, const char *const *keys, int count, RpError *error);
