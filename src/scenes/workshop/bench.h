/* The Workshop as it is seen: the tool in hand, the gesture under way, panels and files. None of it is simulated. */
#pragma once

#include "base/os/claim.h"
#include "base/os/folder.h"
#include "draw/ui.h"
#include "scenes/trails.h"
#include "scenes/workshop/edits/grips.h"
#include "scenes/workshop/tools.h"

#define RP_BENCH_EDGE 10.0f
#define RP_BENCH_FLOOR (RP_HINT_BAR + 48) /* the game has what is below */
#define RP_PALETTE_WIDTH 186.0f
#define RP_INSPECTOR_WIDTH 292.0f
#define RP_USUAL_BLAST 4.0f
#define RP_MAX_NAME 96 /* bytes, of a saved world */

typedef enum {
    RP_GESTURE_NONE,
    RP_GESTURE_PRESS, /* with the hand or to select, and not yet a drag */
    RP_GESTURE_TOOL,  /* acts on release */
    RP_GESTURE_GRAB,
    RP_GESTURE_PAN,
    RP_GESTURE_BOX,
    RP_GESTURE_MOVE,
    RP_GESTURE_TURN,
    RP_GESTURE_SCALE,
    RP_GESTURE_POSE,
    RP_GESTURE_CORNER,
    RP_GESTURE_END, /* of a joint; acts on release */
} RpGestureType;

typedef struct RpGesture {
    RpGestureType type;
    RpPoint start, pivot;
    float reach; /* a fingertip, in metres */
    bool dragged;
    RpThing thing;     /* that was pressed */
    RpVec spot;        /* where, in its frame, if it is a body */
    float thing_reach; /* with which an edit finds it */
    int grip;          /* that was pressed, or RP_NONE */
    RpPoint shift;     /* that has been sent so far */
    double applied;    /* that too, of a turn or a scale */
} RpGesture;

typedef struct RpScroll {
    float offset, height; /* the height of the content, as of the last frame */
} RpScroll;

typedef enum { RP_SHELF_GALLERY, RP_SHELF_SAVED, RP_SHELF_UNSAVED, RP_SHELVES } RpShelf;
typedef enum { RP_DIALOG_NONE, RP_DIALOG_OPEN, RP_DIALOG_SAVE } RpDialog;

typedef struct RpCard {
    char title[128], hint[512];
    int example; /* in the gallery */
} RpCard;

typedef struct RpBench {
    int tool, modifiers;
    RpMaterialId material;
    bool snaps;
    float grid, degrees;
    RpGesture gesture;
    RpPath path;      /* of the stroke or polygon being drawn */
    int32_t gestures; /* so far: the edits of one are undone together */
    int32_t complaints_told;
    RpError notice; /* for the next frame to show */
    RpToastKind notice_kind;

    RpScroll palette_scroll, inspector_scroll, shelf_scroll;
    bool shows_world, note_closed;
    RpBox home;                 /* the camera's focus when the world was opened */
    bool follows, has_followed; /* a vehicle: now, and since then */
    int shape;                  /* that the inspector shows, of a body with several; RP_NONE for all */
    RP_ARRAY(uint64_t) folded;  /* headings that are not as they started */
    uint64_t sliding;           /* the row whose slider is held */
    double slider_span;

    RpTrails trails; /* of what is in orbit */

    RpDialog dialog;
    bool dialog_is_new;
    bool warns; /* the name just typed is taken, so the first try to save only says so */
    RpShelf shelf;
    RpFileEntries files; /* on that shelf */
    RP_ARRAY(RpCard) cards;
    char name[RP_MAX_NAME]; /* under which it was last saved or opened */
    RpBytes origin;         /* the text that it was then, for a restart */
    char autosave[256];     /* the name of this world's, once it has one */
    char offer[256];        /* that of one from an earlier sitting */
    int32_t edits_kept;
    bool is_fresh, has_looked; /* the world has just been opened; earlier sittings have been looked for */
    RpClaim *claim;            /* on that, which keeps other copies of the game off it */
    double next_autosave;
    bool autosave_failed;
    RpWords tool_hint;
} RpBench;

/* bench.c */
void rp_bench_open(RpView *view, const RpPlay *play);
bool rp_bench_intercept(RpView *view, const RpPlay *play, int action);
bool rp_bench_input(RpView *view, const RpPlay *play, const RpInput *input);
void rp_bench_watch(RpView *view, const RpPlay *play);
void rp_bench_jump(RpView *view, const RpPlay *play);
/* One of the scene's own actions, from 0. */
void rp_bench_do(RpView *view, const RpPlay *play, int action);
void rp_bench_take(RpBench *bench, int tool);
/* Sends an edit that can be undone, together with the others of the same gesture. */
void rp_bench_edit(RpView *view, RpEdit edit, RpPoint point, double value);
/* A world's own view, or else all that is in it. */
RpBox rp_bench_sight(const RpWorld *world);
void rp_bench_tell(RpBench *bench, RpToastKind kind, const char *text);

/* gestures.c */
void rp_bench_hear(RpView *view, const RpPlay *play, const RpCommand *command);
void rp_bench_drop_gesture(RpView *view, const RpPlay *play);
void rp_bench_finish_polygon(RpView *view);
RpPoint rp_bench_snap(const RpBench *bench, RpPoint point);
/* Where the drag with the tool in hand ends, snapped as suits the tool. */
RpPoint rp_bench_drag_end(const RpBench *bench, RpPoint pointer);
typedef struct RpHandles {
    RpBox box;
    RpPoint turn, scale;
} RpHandles;
/* False if the selection has none now. */
bool rp_bench_handles(const RpView *view, const RpPlay *play, RpHandles *handles);
RpGrips rp_bench_grips(const RpView *view, const RpPlay *play);
/* What a press would choose. It may cut `reach` down, to what an edit needs to choose the same. */
RpThing rp_bench_pick(const RpWorld *world, RpPoint point, float *reach);
/* Where the tool in hand would start, for a press at a point. */
RpPoint rp_bench_drag_start(const RpBench *bench, const RpWorld *world, RpPoint point);

/* keep.c */
void rp_keep_list(RpView *view, RpShelf shelf, RpFileEntries *files);
/* Replaces `path`. With no name it is the shelf's folder. */
void rp_keep_path(const RpView *view, RpShelf shelf, const char *name, RpBytes *path);
bool rp_keep_open(RpView *view, const RpPlay *play, const char *path);
void rp_keep_open_from(RpView *view, const RpPlay *play, RpShelf shelf, const char *name);
void rp_keep_open_example(RpView *view, const RpPlay *play, int example);
bool rp_keep_save(RpView *view, const RpPlay *play);
void rp_keep_discard(RpView *view, const char *autosave);
/* Each frame. */
void rp_keep_up(RpView *view, const RpPlay *play);
void rp_keep_now(RpView *view, const RpPlay *play);
/* Leaves the autosave as it is, so that further work gets a new one. */
void rp_keep_let_go(RpBench *bench);
void rp_keep_close(RpView *view, const RpPlay *play);

/* With the keys that are really bound. */
RpWords rp_bench_reword(const RpView *view, const char *text);
RpWords rp_bench_tip(const RpView *view, int action);

/* What is drawn. */
void rp_bench_draw(RpView *view, const RpPlay *play);
void rp_bench_draw_marks(RpView *view, const RpPlay *play);
void rp_bench_overlay(RpView *view, const RpPlay *play);
void rp_bench_palette(RpView *view, RpRect room);
void rp_bench_inspector(RpView *view, const RpPlay *play, RpRect room);
void rp_bench_dialog(RpView *view, const RpPlay *play);
void rp_bench_show_shelf(RpView *view, RpShelf shelf);
/* Of a tool before RP_TOOL_PART, or an action after it. It fits a square of side `size`. */
void rp_draw_tool_icon(RpDrawList *list, int action, RpVec center, float size);
/* A flat button for an icon that the caller draws. */
bool rp_bench_tile(RpView *view, RpRect rect, const char *tip, bool selected);
bool rp_bench_action_tile(RpView *view, const RpPlay *play, RpRect rect, int action, bool selected, bool enabled);
/* Round content that may be taller than `window`: cut rows from the top of the rectangle that the first returns. */
RpRect rp_scroll_begin(RpView *view, RpScroll *scroll, RpRect window);
void rp_scroll_end(RpView *view, RpScroll *scroll, RpRect window, RpRect rest);
