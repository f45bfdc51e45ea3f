/* Which kind of file the player has given us. */
#pragma once

#include "base/bytes.h"

#include <stdbool.h>

typedef enum { RP_FILE_WORLD, RP_FILE_REPLAY, RP_FILE_MAP, RP_FILE_LETTERS, RP_FILE_IMAGE } RpFileKind;

/* By its content, even if that has mistakes, so that the right reader reports them. The name decides only where the
 * content cannot: for a pipe, and for a file that is missing, empty or like none of ours. */
RpFileKind rp_file_kind(const char *path);
/* By the extension alone, for a file that is yet to be written. An unknown one means a world. */
RpFileKind rp_file_kind_by_name(const char *path);

/* A frame that zstd's own tools skip. */
#define RP_REPLAY_SIGNATURE "\x50\x2a\x4d\x18\x0d\0\0\0rumpus_replay"
#define RP_REPLAY_SIGNATURE_SIZE ((int)sizeof RP_REPLAY_SIGNATURE - 1)
bool rp_is_packed_replay(const RpBytes *bytes);
