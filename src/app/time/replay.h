/* Replay files, as docs/replay_format.md describes them: a session's setup, its commands, and a record of what they
 * did. Every error starts with the path. */
#pragma once

#include "app/session.h"

#define RP_REPLAY_FORMAT 3
#define RP_REPLAY_KEY "rumpus_replay"
#define RP_REPLAY_EXTENSION ".replay"
#define RP_MAX_REPLAY_ITEMS 4000000             /* in each of its lists */
#define RP_MAX_REPLAY_BYTES (512 * RP_MEGABYTE) /* unpacked */

/* Differs between builds that might simulate differently. */
extern const char rp_build_id[];

/* A session at its start, with the replay as its future. NULL on failure. If only a part of the file is whole, the
 * view's notice says so. */
RpSession *rp_replay_open(const char *path, RpViewKind kind, RpProgress *progress, RpError *error);
/* The same with a task for its setup. */
RpSession *rp_replay_open_with(const char *path, RpViewKind kind, RpProgress *progress, RpTask *task, RpError *error);
/* A preview of its last moment, with no future, or of its first if the file does not hold that. `steps` gets its
 * length, or RP_NONE if it is cut short. It unpacks only the two ends of the file. */
RpSession *rp_replay_preview(const char *path, int32_t *steps, RpError *error);

/* All of its history, even what lies after the present. */
bool rp_replay_save(RpSession *session, const char *path, RpError *error);
/* The same for any history, with the play at its head. */
bool rp_replay_save_history(RpHistory *history, const RpPlay *present, const char *path, RpError *error);

/* A replay that is written as it grows. All zero is a new one. */
typedef struct RpReplayPiece {
    RpHead end;
    int32_t checksums, packed, unpacked; /* up to its end */
} RpReplayPiece;

typedef struct RpReplayWriter {
    RP_ARRAY(RpReplayPiece) pieces;
    RpBytes packed;
    int32_t on_disk; /* bytes */
    bool is_full, has_failed;
} RpReplayWriter;

/* Brings the file to within two seconds of the history's end. It is cheap while there is nothing to add. */
bool rp_replay_keep_up(RpReplayWriter *writer, RpSession *session, const char *path, RpError *error);
void rp_replay_writer_free(RpReplayWriter *writer);

/* The words for the types of command, up to RP_COMMAND_RESTART. */
#define RP_REPLAY_VERBS (RP_COMMAND_RESTART + 1)
extern const char *const rp_replay_verbs[RP_REPLAY_VERBS];
