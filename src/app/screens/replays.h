/* The replays in the player's folder, as a list over the picker. */
#pragma once

#include "app/session.h"
#include "app/storage/profile.h"
#include "base/os/folder.h"

/* What is shown of a file. It is read when its row comes into sight. */
typedef struct RpReplayCard {
    bool is_read;
    RpSession *preview; /* NULL if it cannot be opened */
    int32_t steps;
} RpReplayCard;

/* All zero is a closed one. */
typedef struct RpReplayList {
    bool open, is_stale;
    RpFileEntries files;
    RP_ARRAY(RpReplayCard) cards;  /* by file */
    RpBytes chosen;                /* a path */
    int renaming;                  /* a file's index, from 1 */
    RpBytes deleted, deleted_from; /* where the last to be deleted is now, and where it was */
} RpReplayList;

void rp_replay_list_open(RpReplayList *replays, const RpProfile *profile);
/* Returns the path of the one that the player chose, or NULL. */
const char *rp_replay_list_draw(RpReplayList *replays, const RpProfile *profile, const RpKeys *keys, RpDrawList *list);
void rp_replay_list_free(RpReplayList *replays);
