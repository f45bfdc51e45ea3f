/* The Workshop as it is seen: the tool in hand, the gesture under way, panels and files. None of it is simulated. */
#pragma once

#include "base/os/file.h"
#include "base/trig.h"
#include "play/trails.h"
#include "scenes/workshop/edits/grips.h"
#include "scenes/workshop/storage/shelves.h"
#include "scenes/workshop/tools.h"
#include "ui/ui.h"

#define RP_BENCH_FLOOR (RP_HINT_BAR + 48) /* the game has what is below */
#define RP_PALETTE_WIDTH 186.0f
#define RP_INSPECTOR_WIDTH 292.0f
#define RP_USUAL_BLAST 4.0f
#define RP_DRAG_STARTS 0.5f /* fingertips from the press */
#define RP_MAX_NAME 96      /* bytes, of a saved world */

typedef enum {
    RP_GESTURE_NONE,
    RP_GESTURE_PRESS, /* with the hand or to select, and not yet a drag */
    RP_GESTURE_TOOL,  /* acts on release */
    RP_GESTURE_GRAB,
    RP_GESTURE_PAN,
    RP_GESTURE_BOX,
    RP_GESTURE_MOVE, /* from here on, time stands still */
    RP_GESTURE_TURN,
    RP_GESTURE_SCALE,
    RP_GESTURE_POSE,
    RP_GESTURE_CORNER,
    RP_GESTURE_END, /* of a joint; acts on release */
} RpBenchGestureType;

typedef struct RpBenchGesture {
    RpBenchGestureType type;
    RpPoint start, pivot;
    RpVec start_seen; /* on the screen */
    float reach;      /* a fingertip, in metres */
    bool dragged;
    RpThing thing;     /* that was pressed */
    RpVec spot;        /* where, in its frame, if it is a body */
    float thing_reach; /* with which an edit finds it */
    int grip;          /* that was pressed, or RP_NONE */
    RpPoint shift;     /* that has been sent so far */
    double applied;    /* that too, of a turn or a scale */
} RpBenchGesture;

typedef struct RpScroll {
    float offset, height; /* the height of the content, as of the last frame */
} RpScroll;

typedef enum { RP_DIALOG_NONE, RP_DIALOG_OPEN, RP_DIALOG_SAVE } RpDialog;

typedef enum { RP_LESSON_BOX, RP_LESSON_WHEELS, RP_LESSON_DRIVE, RP_LESSON_DONE } RpLesson;

typedef struct RpCard {
    char title[128], hint[512];
    int example; /* in the gallery */
} RpCard;

typedef struct RpBench {
    int tool, modifiers;
    RpMaterialId material;
    bool snaps;
    float grid, degrees;
    RpBenchGesture gesture;
    RpPath path;      /* of the stroke or polygon being drawn */
    int32_t gestures; /* so far: the edits of one are undone together */
    int32_t complaints_told;
    RpError notice; /* for the next frame to show */
    RpToastKind notice_kind;

    RpScroll palette_scroll, inspector_scroll, shelf_scroll;
    RpBox home;     /* the camera's focus when the world was opened */
    double horizon; /* the height on which the backdrop stands; NaN until it has been found */
    RpLesson lesson;
    int shape; /* that the inspector shows, of a body with several; RP_NONE for all */
    bool shows_world, note_closed;
    bool has_clicked;           /* on something, since the last frame */
    bool follows, has_followed; /* a vehicle: now, and since then */
    RP_ARRAY(uint64_t) folded;  /* headings that are not as they started */
    uint64_t sliding;           /* the row whose slider is held */
    double slider_span;

    RpTrails trails; /* of what is in orbit */

    RpDialog dialog;
    bool dialog_is_new;
    char typed_name[RP_MAX_NAME];
    bool warns; /* the name just typed is taken, so the first try to save only says so */
    RpShelf shelf;
    RpFileEntries files; /* on that shelf */
    RP_ARRAY(RpCard) cards;
    char name[RP_MAX_NAME];              /* under which it was last saved or opened */
    RpBytes origin;                      /* the text that it was then, for a restart */
    char autosave[256];                  /* the name of this world's, once it has one */
    char offer[256];                     /* that of one from an earlier sitting */
    RpFileLock *claim;                   /* on the autosave, which keeps other copies of the game off it */
    int32_t world_changes;               /* the play's, as of the world that the name and the autosave belong to */
    int32_t edits_kept, edits_warned_of; /* as the view counts them */
    bool is_fresh;                       /* the world has just been opened */
    bool has_looked;                     /* for the work of earlier sittings */
    bool autosave_failed;
    double next_autosave;
    RpWords tool_hint;
} RpBench;

/* The scene's hooks. */
void rp_bench_open(RpView *view, const RpPlay *play);
bool rp_bench_intercept(RpView *view, const RpPlay *play, int action);
bool rp_bench_input(RpView *view, const RpPlay *play, const RpInput *input);
void rp_bench_hear(RpView *view, const RpPlay *play, const RpCommand *command);
void rp_bench_watch(RpView *view, const RpPlay *play);
void rp_bench_jump(RpView *view, const RpPlay *play);
void rp_bench_draw(RpView *view, const RpPlay *play);

/* One of the scene's own actions, from 0. */
void rp_bench_do(RpView *view, const RpPlay *play, int action);
void rp_bench_take(RpBench *bench, int tool);
static inline bool rp_bench_draws(const RpBench *bench, RpFigure figure) {
    return bench->tool == RP_TOOL_FIGURE + (int)figure;
}
void rp_bench_drop_gesture(RpBench *bench);
/* `how` is one of the edits that add to the selection. */
void rp_bench_select_only(RpView *view, RpEdit how, RpPoint point, float reach);
/* Sends an edit that can be undone, together with the others of the same gesture. */
void rp_bench_send(RpView *view, RpCommand edit);
static inline void rp_bench_edit(RpView *view, RpEdit edit, RpPoint point, double value) {
    rp_bench_send(view, rp_edit(edit, point, value));
}
/* As a toast, in the next frame. */
void rp_bench_tell(RpBench *bench, RpToastKind kind, const char *format, ...) __attribute__((format(printf, 3, 4)));
/* A world's own view, or else all that is in it. */
RpBox rp_bench_sight(const RpWorld *world);
void rp_bench_draw_marks(RpView *view, const RpPlay *play);

/* Keeps its pointers within `room`. */
void rp_bench_point_to_strays(RpView *view, const RpPlay *play, RpRect room);

/* tool_use.c: for the tools after RP_TOOL_SELECT. */
void rp_tool_press(RpView *view, const RpPlay *play, RpPoint at);
void rp_tool_drag(RpView *view, const RpPlay *play, RpPoint pointer);
void rp_tool_release(RpView *view, const RpWorld *world, RpPoint pointer);
void rp_bench_finish_polygon(RpView *view);

/* outlines.c */
void rp_trace_thing(RpView *view, const RpWorld *world, RpThing thing, float width, RpColor color);
void rp_trace_hover(RpView *view, const RpWorld *world, RpThing thing);
void rp_trace_selection(RpView *view, const RpPlay *play, float width, RpColor color);
static inline RpVec rp_bench_seen(const RpView *view, RpPoint point) {
    return rp_camera_to_screen(view->camera, point);
}

/* lesson.c */
bool rp_is_lesson(const RpWorld *world);
RpLesson rp_lesson_reached(const RpWorld *world);
void rp_bench_follow_lesson(RpView *view, const RpPlay *play);

/* snap.c. With the grid off, each gives back what it got. */
double rp_bench_snap_number(const RpBench *bench, double value, double step);
double rp_bench_snap_angle(const RpBench *bench, double angle);
RpPoint rp_bench_snap(const RpBench *bench, RpPoint point);
/* Where a drag with the tool in hand starts and ends, as suits the tool. */
RpPoint rp_bench_drag_start(const RpBench *bench, const RpWorld *world, RpPoint point);
RpPoint rp_bench_drag_end(const RpBench *bench, RpPoint pointer);
static inline double rp_bearing(RpPoint from, RpPoint to) { return rp_atan2(to.y - from.y, to.x - from.x); }

/* handles.c */
typedef struct RpHandles {
    RpBox box;
    RpPoint turn, scale;
} RpHandles;
/* False if the selection has none now. */
bool rp_bench_handles(const RpView *view, const RpPlay *play, RpHandles *handles);
RpGrips rp_bench_grips(const RpView *view, const RpPlay *play);
/* What a press would choose. It may cut `reach` down, to what an edit needs to choose the same. */
RpThing rp_bench_pick(const RpWorld *world, RpPoint point, float *reach);

/* wording.c: with the keys that are really bound. */
RpWords rp_bench_reword(const RpView *view, const char *text);
RpWords rp_bench_tip(const RpView *view, int action);
