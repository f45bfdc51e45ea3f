/* Edits are commands, so history and replays cover them. Each says below what its arguments are. */
#pragma once

#include "editor/selection.h"
#include "play/experiment.h"

#define RP_EDIT_MAX_TEXT (32 * 1024 * 1024)
#define RP_EDIT_MAX_POINTS 2000

typedef enum {
    RP_EDIT_DESELECT,
    RP_EDIT_SELECT,        /* adds what is within `value` of the point, or drops it if it was selected */
    RP_EDIT_SELECT_JOINED, /* adds the body there, and every moving one that is joined to it */
    RP_EDIT_SELECT_BOX,    /* from the first of the points to the last */
    RP_EDIT_SELECT_ALL,
    RP_EDIT_GRAB,    /* with the hand, within `value` of the point, until the primary button is released */
    RP_EDIT_USE,     /* the tool, material and options of the text ("box wood"), on the points, within `value` */
    RP_EDIT_MOVE,    /* the selection, by `point` */
    RP_EDIT_TURN,    /* by `value`, about the point */
    RP_EDIT_SCALE,   /* likewise */
    RP_EDIT_STRETCH, /* likewise, but only along the line from the point to the last of the points */
    RP_EDIT_MIRROR,
    RP_EDIT_FREEZE, /* or thaws it, if all of it is frozen */
    RP_EDIT_DELETE,
    RP_EDIT_DUPLICATE, /* `point` away */
    RP_EDIT_PASTE,     /* the text, a world file, with its middle at the point */
    RP_EDIT_OPEN,      /* the text, in place of the world; `value` is 1 if it is that world again */
    RP_EDIT_SET, /* the text is a path (see parts/path.h), to be set to `value`; or "PATH=WORDS", or one of the forms in
                    formula_edits.h. Unless `point.x` is 0, it is only for the joints of one type: that less 1 */
    RP_EDIT_POSE,   /* the ragdoll's limb that is in the slot `value`, toward the point */
    RP_EDIT_CORNER, /* the selected outline's corner number `value`, to the point */
    RP_EDIT_END,    /* the selected joint's end number `point.x`, to the last of the points, which may be `value` off */
    RP_EDIT_REPIN,  /* the selected pin, to the bodies that it now lies on */
    RP_EDIT_OPERATE, /* on the selection: the text is as for rp_operate */
    RP_EDIT_PLAY,    /* has been pressed, so this is the moment to go back to */
    RP_EDIT_GO_BACK,
    RP_EDIT_PICTURE, /* of the text, as editor/looks.h has it, on what is within `value` of the point */
    RP_EDITS
} RpEdit;

#define RP_EDIT_NAMES                                                                                                  \
    [RP_EDIT_DESELECT] = "deselect", [RP_EDIT_SELECT] = "select", [RP_EDIT_SELECT_JOINED] = "select_joined",           \
    [RP_EDIT_SELECT_BOX] = "select_box", [RP_EDIT_SELECT_ALL] = "select_all", [RP_EDIT_GRAB] = "grab",                 \
    [RP_EDIT_USE] = "use", [RP_EDIT_MOVE] = "move", [RP_EDIT_TURN] = "turn", [RP_EDIT_SCALE] = "scale",                \
    [RP_EDIT_STRETCH] = "stretch", [RP_EDIT_MIRROR] = "mirror", [RP_EDIT_FREEZE] = "freeze",                           \
    [RP_EDIT_DELETE] = "delete", [RP_EDIT_DUPLICATE] = "duplicate", [RP_EDIT_PASTE] = "paste",                         \
    [RP_EDIT_OPEN] = "open", [RP_EDIT_SET] = "set", [RP_EDIT_POSE] = "pose", [RP_EDIT_CORNER] = "corner",              \
    [RP_EDIT_END] = "end", [RP_EDIT_REPIN] = "repin", [RP_EDIT_OPERATE] = "operate", [RP_EDIT_PLAY] = "play",          \
    [RP_EDIT_GO_BACK] = "go_back", [RP_EDIT_PICTURE] = "picture"
/* For a scene's `commands`: those, then an experiment's. Ends with NULL. */
extern const char *const rp_edit_names[RP_EDITS + RP_EXPERIMENT_COMMANDS + 1];

/* What is simulated of the editor. It must be the first member of its scene's state. */
typedef struct RpEditState {
    RpSelection selection;
    RpError refusal; /* of the last edit; empty if that was carried out */
} RpEditState;

/* For the scene's state table. */
#define RP_EDIT_STATE_FIELDS                                                                                           \
    RP_STATE_ARRAY(RpEditState, selection.bodies), RP_STATE_ARRAY(RpEditState, selection.joints),                      \
        RP_STATE_ARRAY(RpEditState, selection.parts), RP_STATE_VALUE(RpEditState, refusal)

static inline const RpSelection *rp_selection(const RpPlay *play) {
    return &((const RpEditState *)play->state)->selection;
}

/* Whether its points are within range, and not too many. Its text must not be NULL. */
bool rp_edit_check_arguments(const RpCommand *command, RpError *error);

/* For the scene's hooks of the same names. */
void rp_edits_apply(RpPlay *play, const RpCommand *command);
void rp_edits_before_step(RpPlay *play);
void rp_edits_after_step(RpPlay *play);
