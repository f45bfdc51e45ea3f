/* What the files of the puzzles' view share. None of it is simulated. */
#pragma once

#include "editor/build_scope.h"
#include "play/level_menu.h"
#include "scenes/puzzles/rules.h"

/* After the editor's, and counted like them. Then each part that a bin can hold has one, which takes it in hand. */
enum { RP_DO_GO = RP_EDITOR_ACTIONS, RP_DO_HINT, RP_DO_CLEAR, RP_DO_NEXT_PIECE, RP_DO_LEVELS, RP_DO_FIRST_PART };

typedef enum { RP_MARK_BODY, RP_MARK_DROP, RP_MARK_BREAK } RpTraceKind;

typedef struct RpTraceMark {
    RpPoint at;
    RpTraceKind kind;
} RpTraceMark;

#define RP_TRACE_CELLS 65536

/* Where things went in the last try. */
typedef struct RpTrace {
    RP_ARRAY(RpTraceMark) marks;
    uint8_t taken[RP_TRACE_CELLS / 8]; /* a bit for each small square that has one */
    int32_t steps;                     /* of the run, that it covers */
} RpTrace;

/* What is on disk for the level in play. */
typedef struct RpKeptBuilds {
    bool has_looked;
    bool needs_backup; /* the file could not be read, or holds pieces that the level refuses */
    int32_t edits;     /* the view's count, when it was last written */
    RpBytes solution;
} RpKeptBuilds;

typedef struct RpPuzzleView {
    RpLevelMenu menu;
    RpEditor editor;
    RpTrace trace;
    RpKeptBuilds kept;
    bool is_own_run; /* the player pressed Go, as against a replay */
    bool has_kept_win;
    int hints; /* that have been asked for: the clue, and then more and more of the solution */
    bool shows_hint;
    int32_t level; /* the number of the one that the hints and the trace are of */
} RpPuzzleView;

/* trace.c */
void rp_trace_clear(RpTrace *trace);
/* After each step of a run, which are counted from 1. */
void rp_trace_follow(RpTrace *trace, const RpWorld *world, int step);
void rp_trace_draw(const RpTrace *trace, RpDrawList *list, const RpCamera *camera, bool on_dark);

/* draw.c */
/* All that must be in sight. */
RpBox rp_puzzle_sight(const RpWorld *level);
void rp_puzzle_draw(RpView *view, const RpPlay *play);
void rp_puzzle_draw_ghost(RpView *view, const RpPlay *ghost);
void rp_puzzle_draw_picture(RpDrawList *list, RpRect area, RpPlay *play);
/* The editor's marks, and hints: first in the overlay. */
void rp_puzzle_draw_marks(RpView *view, const RpPlay *play);

/* hud.c */
extern const RpLevelMenuStyle rp_puzzle_menu_style;
/* Fits the level into what the panels leave of a screen. */
void rp_puzzle_frame(RpView *view, const RpPlay *play, RpRect screen);
void rp_puzzle_overlay(RpView *view, const RpPlay *play);

/* storage.c */
/* Each frame: brings back the kept build once, and then keeps each change. */
void rp_puzzle_update_storage(RpView *view, const RpPlay *play);
bool rp_puzzle_keep_work(RpView *view, const RpPlay *play, RpLoss loss);
/* The level as a file, with the build that has just solved it. Its par and its twist are ones that the build meets. */
bool rp_puzzle_write_solved(const RpPlay *play, RpBytes *text, RpError *error);
/* Writes a player's own puzzle, which has just been solved, as one file with that solution. */
void rp_puzzle_share(RpView *view, const RpPlay *play);
