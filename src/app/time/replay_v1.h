/* The migration from version 1 of replays, and the only code that knows it. That version gave choices and the scenes'
 * own commands as numbers, and sent an edit's text and points ahead of it, a little at a time. */
#pragma once

#include "base/bytes.h"
#include "formats/node.h"

/* All zero is a new one. */
typedef struct RpReplayUpgrade {
    const char *scene;
    RpBytes text;   /* for the next edit */
    json_t *points; /* likewise */
} RpReplayUpgrade;

/* Changes the keys that are not lists in place. What it cannot understand is left for the reader to refuse. */
void rp_replay_upgrade_head(RpReplayUpgrade *upgrade, json_t *root);
/* A new reference to the command in today's form, or NULL for one that only goes into a later one. */
json_t *rp_replay_upgrade_command(RpReplayUpgrade *upgrade, json_t *command);
void rp_replay_upgrade_free(RpReplayUpgrade *upgrade);
