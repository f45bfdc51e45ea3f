/* Files. Paths are UTF-8 on every system, and may use / on all of them. Every error starts with the path. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

#define RP_MEGABYTE ((size_t)1024 * 1024)

/* Replaces `bytes` with the whole file, or pipe. One of more than `limit` bytes (1 GB at most) is refused unread. */
bool rp_file_read(const char *path, size_t limit, RpBytes *bytes, RpError *error);
/* Replaces `bytes` with up to `limit` from the start of an ordinary file. A pipe is left unread, and gives none. */
void rp_file_peek(const char *path, size_t limit, RpBytes *bytes);
bool rp_file_exists(const char *path);
/* Whether two paths lead to one ordinary file, which need not exist yet. */
bool rp_file_same(const char *path, const char *other);
/* Whether a name that someone has typed will do for a file on every system. The error has no path. */
bool rp_file_check_name(const char *name, RpError *error);
/* Within one disk, in one step, replacing whatever is at `to`. */
bool rp_file_move(const char *from, const char *to);
bool rp_file_remove(const char *path);

/* A file being written. It takes the old one's place only when it is whole, keeping its permissions and any link to
 * it. Pipes, devices and /dev/stdout cannot be replaced, and are written directly. */
typedef struct RpOutput RpOutput;

/* NULL if it cannot be written, so open it before the work that it is for. A name that Windows reserves is refused on
 * every system, as such a file could not be handed on; the folders on the way are the user's affair. */
RpOutput *rp_output_open(const char *path, RpError *error);
/* For reports and lists. Finishing it leaves standard output open. */
RpOutput *rp_output_standard(void);
/* Buffered. False from the first failure on, such as a full disk or a closed pipe; finishing then reports the cause. */
bool rp_output_write(RpOutput *output, const void *bytes, size_t size);
/* Both release it. Abandoning, which allows NULL, leaves the old file as it was; so does a failure to finish. */
bool rp_output_finish(RpOutput *output, RpError *error);
void rp_output_abandon(RpOutput *output);

/* Opens, writes and finishes. */
bool rp_file_write(const char *path, const void *bytes, size_t size, RpError *error);

/* Adds to the end of an ordinary file that exists. */
bool rp_file_append(const char *path, const void *bytes, size_t size, RpError *error);
/* As against a pipe, a device or nothing. */
bool rp_file_is_ordinary(const char *path);

/* Writes a user's work. If that replaces a file with other content, a copy of it is kept first, beside it, as
 * NAME.backup-N.EXTENSION. Earlier copies are never replaced, and one with the same content is used again. `backup`
 * gets the copy's path, for the caller to show, or "" if none was needed. If no copy can be made, nothing is replaced.
 * Takes the file's lock, so the caller must not hold it. */
bool rp_file_save(const char *path, const void *bytes, size_t size, RpBytes *backup, RpError *error);
/* Only the copy, for a caller that holds the lock. */
bool rp_file_back_up(const char *path, RpBytes *backup, RpError *error);
/* As rp_file_save, for an output that was opened early and is still empty. Releases it. */
bool rp_output_save(RpOutput *output, const void *bytes, size_t size, RpBytes *backup, RpError *error);

/* Keeps copies of the game from using one file at once. A lock ends with its process, however that ends. */
typedef struct RpFileLock RpFileLock;

/* NULL if another process still holds `path`, which need not exist, after `timeout` seconds. In a folder that cannot be
 * written there is nothing to guard, so locking always succeeds. */
RpFileLock *rp_file_lock(const char *path, double timeout);
/* Allows NULL. */
void rp_file_unlock(RpFileLock *lock);
/* Puts in `path` the first name like "screenshot-001.png" that is free, and that no other copy of the game is about to
 * use. Unlock it once the file is written. `folder` is empty or ends in a separator. */
RpFileLock *rp_lock_numbered_file(RpBytes *path, const char *folder, const char *stem, const char *extension);

/* As against a file or a pipe. */
bool rp_stderr_is_terminal(void);
