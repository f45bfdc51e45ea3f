/* The replays in the player's folder, as a list over the picker. */
#pragma once

#include "app/storage/profile.h"
#include "base/os/folder.h"

/* All zero is a closed one. */
typedef struct RpReplayList {
    bool open;
    RpFileEntries files;
    RpBytes chosen; /* a path */
} RpReplayList;

void rp_replay_list_open(RpReplayList *replays, const RpProfile *profile);
/* Returns the path of the one that the player chose, or NULL. */
const char *rp_replay_list_draw(RpReplayList *replays, const RpProfile *profile, const RpKeys *keys, RpDrawList *list);
void rp_replay_list_free(RpReplayList *replays);
