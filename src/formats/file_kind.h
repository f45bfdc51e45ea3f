/* Which kind of file the player has given us. */
#pragma once

typedef enum { RP_FILE_WORLD, RP_FILE_REPLAY, RP_FILE_MAP, RP_FILE_LETTERS, RP_FILE_IMAGE } RpFileKind;

/* By its content, even if that has mistakes, so that the right reader reports them. The name decides only where the
 * content cannot: for a pipe, and for a file that is missing, empty or like none of ours. */
RpFileKind rp_file_kind(const char *path);
/* By the extension alone, for a file that is yet to be written. An unknown one means a world. */
RpFileKind rp_file_kind_by_name(const char *path);
