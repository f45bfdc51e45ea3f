/* The arrows and the two spare keys, which work the motors and parts that are bound to them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct RpWorld RpWorld;

/* What switches a part on. */
typedef enum {
    RP_ALWAYS,
    RP_ON_LEFT,
    RP_ON_RIGHT,
    RP_ON_UP,
    RP_ON_DOWN,
    RP_ON_SPARE_1,
    RP_ON_SPARE_2,
    RP_TRIGGERS
} RpTrigger;
/* The second key of a pair runs a motor at its speed, the first runs it backward, and with neither it brakes. */
typedef enum { RP_NO_KEYS, RP_LEFT_RIGHT, RP_DOWN_UP, RP_SPARES, RP_KEY_PAIRS } RpKeyPair;

/* Each ends with NULL. */
extern const char *const rp_trigger_names[RP_TRIGGERS + 1];
extern const char *const rp_key_pair_names[RP_KEY_PAIRS + 1];

/* `keys` has a bit each for the triggers from RP_ON_LEFT on, from the lowest. Call it before each step. */
void rp_world_hold_keys(RpWorld *world, uint32_t keys);
bool rp_is_triggered(const RpWorld *world, RpTrigger trigger);
