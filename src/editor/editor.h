/* The editor as the player meets it: the tool in hand and the gesture under way, which it turns into edits. None of it
 * is simulated. Any scene can have one: it keeps an RpEditor in its view's state and an RpEditState in its own, starts
 * its actions with rp_editor_action's, and hands its hooks on to those here and in marks.h and panels.h. */
#pragma once

#include "editor/build.h"
#include "editor/edits.h"
#include "editor/operations.h"
#include "editor/palette_groups.h"
#include "editor/reshape.h"
#include "editor/tools.h"
#include "play/scene.h"

/* Counted from RP_COMMON_ACTIONS. Each tool before the parts is the action of its own number. */
enum {
    RP_DO_NEXT_PART = RP_TOOL_PART,
    RP_DO_UNDO,
    RP_DO_REDO,
    RP_DO_SELECT_ALL,
    RP_DO_PASTE,
    RP_DO_SNAP,
    RP_DO_WORLD,
    RP_DO_FINISH,
    RP_DO_GO_BACK,
    RP_DO_STRESS,
    RP_DO_SEARCH,
    RP_DO_OPERATION, /* plus its place in the table */
    RP_EDITOR_ACTIONS = RP_DO_OPERATION + RP_OPERATIONS
};
#define RP_OPERATION_ACTION(NAME, name) RP_DO_##NAME = RP_DO_OPERATION + RP_OPERATION_##NAME,
enum { RP_EACH_OPERATION(RP_OPERATION_ACTION) };

typedef enum {
    RP_DRAG_NONE,
    RP_DRAG_PRESS, /* with the hand or to select, and not yet a drag */
    RP_DRAG_TOOL,
    RP_DRAG_CARRY,  /* of the tool in hand, from its tile */
    RP_DRAG_REMOVE, /* a press on that handle */
    RP_DRAG_GRAB,
    RP_DRAG_PAN,
    RP_DRAG_BOX,
    RP_DRAG_MOVE, /* from here on, time stands still */
    RP_DRAG_TURN,
    RP_DRAG_SCALE,
    RP_DRAG_STRETCH,
    RP_DRAG_POSE,
    RP_DRAG_CORNER,
    RP_DRAG_END, /* of a joint; acts on release */
} RpDragType;

/* From a press to its release. */
typedef struct RpDrag {
    RpDragType type;
    RpPoint start, pivot;
    RpSide side;      /* that is being stretched, as it was */
    RpVec start_seen; /* on the screen */
    float reach;      /* a fingertip, in metres */
    bool has_moved;
    RpObject object;    /* that was pressed */
    RpVec spot;         /* where, in its frame, if it is a body */
    float object_reach; /* with which an edit finds it */
    int grip;           /* the number of the one that was pressed, or RP_NONE */
    RpPoint grip_at;
    RpPoint shift;  /* so far */
    double applied; /* that too, of a turn or a scale */
} RpDrag;

typedef enum { RP_EDITOR_NO_POPUP, RP_EDITOR_MENU, RP_EDITOR_SEARCH } RpEditorPopupType;

typedef struct RpEditorPopup {
    RpEditorPopupType type;
    bool is_new;
    RpVec at;      /* where the right button went down */
    RpPoint point; /* the same in the world */
    bool is_armed; /* it is still down, and has not been dragged */
    char query[64];
    int chosen; /* of what the search has found */
} RpEditorPopup;

/* The action that has just been done, while its options can still be changed. */
typedef struct RpLastOperation {
    int index;       /* RP_NONE for none */
    int32_t gesture; /* any other ends it */
    int undos;       /* that there were before it */
    bool was_paused;
} RpLastOperation;

/* A clipping that is in hand in place of a tool: each click pastes it. */
typedef struct RpStamp {
    RpWorld *world; /* NULL for none */
    RpBytes text;
    RpPoint middle;
} RpStamp;

/* Where the objects of a large selection differ, which is found over several frames. */
typedef struct RpComparison {
    RpSection section;
    RpObject first;
    int next;
    uint8_t *marks;
} RpComparison;

/* A build as it would be, if the gesture under way ended now. */
typedef struct RpDraft {
    bool is_shown, is_sound;
    uint64_t key; /* of the edit that it was made for */
    RpPuzzleBuild build;
    RpSelection selection; /* in the build's world */
    RpError refusal;
    char reading[32];   /* for beside the pointer */
    RpPoint reach_from; /* and how far from there the piece can be drawn, if that is to be shown */
    float reach;
} RpDraft;

typedef struct RpEditor RpEditor;

enum { RP_HANDLE_TURN = 1, RP_HANDLE_SCALE = 2, RP_HANDLE_STRETCH = 4, RP_HANDLE_REMOVE = 8 };

/* What an editor may change: all of a world (world_scope.h), or only a puzzle's pieces (build_scope.h). The gestures,
 * the marks and the edits are the same for both. */
typedef struct RpEditScope {
    /* As rp_pick_for_press. */
    RpObject (*pick)(const RpPlay *play, RpPoint point, float *reach);
    /* May be NULL. Whether a press, or a click, is to select and move, though a tool that builds is in hand. */
    bool (*takes_hold)(const RpEditor *editor, const RpPlay *play, RpPoint point, float reach);
    bool (*click_selects)(const RpEditor *editor, const RpPlay *play, RpPoint point);
    void (*list_grips)(const RpEditor *editor, const RpPlay *play, RpGrips *grips);
    /* Those that a selection has now, as bits. */
    unsigned (*list_handles)(const RpEditor *editor, const RpPlay *play);
    /* NULL if a drag edits as it goes. Otherwise what it passes through may be against the rules, so it is shown as a
     * draft, and is one edit at its release. */
    void (*make_draft)(RpDraft *draft, const RpPlay *play, const RpCommand *edit);
} RpEditScope;

struct RpEditor {
    RpView *view;
    const RpEditScope *scope; /* at first, all of the world */
    RpDraft draft;
    RpRect tray; /* what is dragged there is removed; it may be empty */
    int tool, modifiers;
    bool has_used_tool; /* since it was taken */
    RpMaterialId material;
    RpLiquidTypeId liquid;
    RpActionOptions options[RP_TOOLS], operation_options[RP_OPERATIONS];
    bool snaps;
    float grid, degrees;
    RpDrag drag;
    RP_ARRAY(RpPoint) points; /* of the stroke or polygon being drawn */
    int32_t gestures;         /* so far: the edits of one are undone together */
    int shape;                /* that the inspector shows, of a body with several; RP_NONE for all */
    bool shows_world, shows_script, shows_stress;
    bool wants_part_kept; /* by its scene, which has the files and clears this */
    int open_group;       /* of the palette, RP_PALETTE_LIBRARY or RP_NONE */
    RpVec flyout;         /* where that is shown */
    RpPalette palette;
    RpEditorPopup popup;
    RpLastOperation last_operation;
    RpStamp stamp;
    bool has_clicked;                   /* on something, since the last frame */
    RP_ARRAY(RpComparison) comparisons; /* of the inspector's sections, while `compared` stays the same */
    uint64_t compared;
    RpBytes clipboard; /* where the system has none, as for a script */
};

RpEditor rp_editor_create(RpView *view);
void rp_editor_forget_comparisons(RpEditor *editor);
void rp_editor_free(RpEditor *editor);
RpAction rp_editor_action(int action);

/* For the scene's hooks of the same names. */
bool rp_editor_intercept(RpEditor *editor, const RpPlay *play, int action);
bool rp_editor_input(RpEditor *editor, const RpPlay *play, const RpInput *input);
void rp_editor_hear(RpEditor *editor, const RpPlay *play, const RpCommand *command);
void rp_editor_resume(RpView *view, const RpPlay *play);
void rp_editor_watch(RpEditor *editor, const RpPlay *play);

/* Before the world is drawn. Returns the draft's world while that is shown, and else the play's. */
const RpWorld *rp_editor_update_draft(RpEditor *editor, const RpPlay *play);

void rp_editor_take(RpEditor *editor, int tool);
/* Each frame, for a tool's tile: a click takes it, and a drag puts one down where it ends. True if it has been taken.
 */
bool rp_editor_offer(RpEditor *editor, const RpPlay *play, bool is_held, bool is_clicked, int tool);
/* `text` is a world file. */
bool rp_editor_take_stamp(RpEditor *editor, const char *name, const RpBytes *text, RpTask *task, RpError *error);
void rp_editor_drop_stamp(RpEditor *editor);
/* `how` is one of the edits that select by a point. */
void rp_editor_select_only(RpEditor *editor, RpEdit how, RpPoint point, float reach);
/* Uses the corners that have been clicked so far. */
void rp_editor_close_polygon(RpEditor *editor);
void rp_editor_paste(RpEditor *editor, RpPoint at);
/* Undoes the last operation, and does it with its options as they now are. */
void rp_editor_operate_again(RpEditor *editor);
static inline bool rp_editor_holds_clock(const RpEditor *editor) {
    return editor->popup.type || editor->drag.type >= RP_DRAG_MOVE;
}
void rp_editor_cancel_drag(RpEditor *editor);
/* Sends an edit that can be undone, together with the others of the same gesture. */
void rp_editor_send(RpEditor *editor, RpCommand edit);
/* The same, for one that is undone by itself. */
void rp_editor_send_alone(RpEditor *editor, RpCommand edit);
/* Whether a press there would select and move, as against use the tool. */
bool rp_editor_takes_hold(const RpEditor *editor, const RpPlay *play, RpPoint point, float reach);
/* Whether a release now would remove what is being dragged. */
bool rp_editor_is_over_tray(const RpEditor *editor, const RpPlay *play);

/* With the grid off, it gives back what it got. */
RpPoint rp_editor_snap(const RpEditor *editor, RpPoint point);
/* The one or two points that the tool in hand would get if it were let go at `pointer`. Returns how many. */
int rp_editor_span(const RpEditor *editor, const RpWorld *world, RpPoint pointer, RpPoint ends[2]);

/* Appends the points that an edit with the tool in hand carries, for those of a gesture. */
bool rp_editor_tool_points(const RpEditor *editor, const RpPoint *gesture, int count, RpPoints *points, RpError *error);

typedef struct RpHandles {
    RpBox box;
    unsigned shown; /* as bits */
    RpPoint turn, scale, remove;
    RpPoint stretches[4]; /* just outside the sides */
    RpSide sides[4];
    int side_count;
} RpHandles;

/* False if the selection has none now. */
bool rp_editor_handles(const RpEditor *editor, const RpPlay *play, RpHandles *handles);
RpGrips rp_editor_grips(const RpEditor *editor, const RpPlay *play);
