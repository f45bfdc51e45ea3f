/* Replay files, as docs/time.md describes them: a session's setup, its file, its commands and its checksums. Every
 * error starts with the path. */
#pragma once

#include "app/session.h"

#define RP_REPLAY_FORMAT 2
#define RP_REPLAY_KEY "rumpus_replay"
#define RP_REPLAY_EXTENSION ".replay"
#define RP_MAX_REPLAY_ITEMS 4000000 /* in each of its lists */

/* A session at its start, with the replay as its future. NULL on failure. */
RpSession *rp_replay_open(const char *path, RpViewKind kind, RpProgress *progress, RpPngDecoder *decode_png,
                          RpError *error);
/* All of its history, even what lies after the present. */
bool rp_replay_save(const RpSession *session, const char *path, RpError *error);

/* The words for the types of command, up to RP_COMMAND_RESTART. */
#define RP_REPLAY_VERBS (RP_COMMAND_RESTART + 1)
extern const char *const rp_replay_verbs[RP_REPLAY_VERBS];
