/* Keeping the player's work, by one rule: whatever replaces or removes it leaves it within reach, and says how.
 *
 * A world that is being worked on has an autosave of its own until it is saved. When that world is replaced, the
 * autosave is let go as it stands, and further work gets another. No autosave is ever deleted but by saving its world.
 * Each function here tells the player of a failure, which changes nothing. */
#pragma once

#include "scenes/workshop/view.h"

/* Replaces `path`. With no file it is the folder's own. `home` is the view's `folder`, and must not be NULL. */
void rp_storage_path(const char *home, RpWorldFolder folder, const char *file, RpBytes *path);
/* The same, once it has made the folder. `home` may be NULL, which fails. */
bool rp_storage_prepare_path(const char *home, RpWorldFolder folder, const char *file, RpBytes *path, RpError *error);
/* Replaces `files`, the newest first. */
void rp_storage_list(const char *home, RpWorldFolder folder, RpFileEntries *files);

/* These take effect once the play has taken the command that they send. */
bool rp_storage_open(RpView *view, const RpPlay *play, const char *path);
void rp_storage_open_from(RpView *view, const RpPlay *play, RpWorldFolder folder, const char *file);
/* Both take the moment that the Save dialog has chosen. */
bool rp_storage_write(RpView *view, const RpPlay *play, const char *name, RpBytes *text, RpError *error);
bool rp_storage_save(RpView *view, const RpPlay *play, const char *name);
/* Of a saved world. */
void rp_storage_note_renamed(RpView *view, const char *from, const char *to);
bool rp_storage_name_is_taken(const RpView *view, RpWorldFolder folder, const char *name);
/* Takes an autosave out of the list, unless it is being worked on. */
void rp_storage_discard(RpView *view, const char *autosave);

/* Each frame. */
void rp_storage_update(RpView *view, const RpPlay *play);
/* After each start and restart, which goes back to the file that was last opened or saved, if there is one. */
void rp_storage_follow_start(RpView *view, const RpPlay *play);
/* After each step and jump. A world that an undo, a redo or a rewind brings back has its own name, file and camera. */
void rp_storage_follow_world(RpView *view, const RpPlay *play);
/* After each command. */
void rp_storage_hear(RpView *view, const RpPlay *play, const RpCommand *command);
void rp_storage_close(RpView *view, const RpPlay *play);
/* The scene's `keep_work`. */
bool rp_storage_keep_work(RpView *view, const RpPlay *play, RpLoss loss);
/* The world is as a file has it. Any autosave is left as it is, so that further work gets a new one. */
void rp_storage_start_afresh(RpView *view);
