/* Keeping the player's work. Each world that is worked on has an autosave of its own until it is saved, so opening
 * another, or a second copy of the game, never writes over unsaved work. */
#pragma once

#include "scenes/workshop/bench.h"

/* files.c. A failure is told to the player, and changes nothing. */
bool rp_keep_open(RpView *view, const RpPlay *play, const char *path);
void rp_keep_open_from(RpView *view, const RpPlay *play, RpShelf shelf, const char *file);
void rp_keep_open_example(RpView *view, const RpPlay *play, int example);
bool rp_keep_save(RpView *view, const RpPlay *play, const char *name);
bool rp_keep_name_is_taken(const RpView *view, const char *name);

/* autosave.c */
/* Each frame. */
void rp_keep_up(RpView *view, const RpPlay *play);
void rp_keep_now(RpView *view, const RpPlay *play);
/* Undo and rewind can bring back an earlier world, which must not take this one's name or autosave. */
void rp_keep_worlds_apart(RpView *view, const RpPlay *play);
/* Further work goes to this autosave. False if another copy of the game has it. */
bool rp_keep_adopt(RpView *view, const char *autosave);
/* Leaves the autosave as it is, so that further work gets a new one. */
void rp_keep_let_go(RpBench *bench);
void rp_keep_discard(RpView *view, const char *autosave);
/* Before leaving. True, once, if there is work that cannot be autosaved. */
bool rp_keep_warn_of_loss(RpView *view, const RpPlay *play, RpLoss loss);
void rp_keep_close(RpView *view, const RpPlay *play);
