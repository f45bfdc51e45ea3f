/* Edits are commands, so history and replays cover them. Each says below what its arguments are. */
#pragma once

#include "play/play.h"
#include "scenes/workshop/edits/selection.h"

#define RP_EDIT_MAX_TEXT (32 * 1024 * 1024)
#define RP_EDIT_MAX_POINTS 2000
#define RP_EDIT_RANGE 1e6 /* metres from the origin */

typedef enum {
    RP_EDIT_DESELECT,
    RP_EDIT_SELECT,        /* adds what is within `value` of the point, or drops it if it was selected */
    RP_EDIT_SELECT_JOINED, /* adds the body there, and every moving one that is joined to it */
    RP_EDIT_SELECT_BOX,    /* two points */
    RP_EDIT_SELECT_ALL,
    RP_EDIT_GRAB,  /* with the hand, within `value` of the point, until the primary button is released */
    RP_EDIT_USE,   /* the tool and material that the text names, along the points, which may be `value` off */
    RP_EDIT_MOVE,  /* the selection, by `point` */
    RP_EDIT_TURN,  /* about the point */
    RP_EDIT_SCALE, /* likewise */
    RP_EDIT_MIRROR,
    RP_EDIT_FREEZE, /* or thaws it, if all of it is frozen */
    RP_EDIT_DELETE,
    RP_EDIT_DUPLICATE, /* `point` away */
    RP_EDIT_PASTE,     /* the text, a world file, with its middle at the point */
    RP_EDIT_OPEN,      /* the text, in place of the world; `value` is 1 if it is that world again */
    RP_EDIT_SET,       /* the property that the text names: see inspect.h. `point` is its index and shape */
    RP_EDIT_POSE,      /* the ragdoll's limb that is in the slot `value`, toward the point */
    RP_EDIT_CORNER,    /* the selected outline's corner number `value`, to the point */
    RP_EDIT_END, /* the selected joint's end, to one point: `point.x` is which, and `value` how far off a body may be */
    RP_EDIT_REPIN, /* the selected pin, to the bodies that it now lies on */
    RP_EDITS
} RpEdit;

/* Ends with NULL. */
extern const char *const rp_edit_names[RP_EDITS + 1];

typedef enum {
    RP_FIGURE_BOX,
    RP_FIGURE_CIRCLE,
    RP_FIGURE_CAPSULE,
    RP_FIGURE_POLYGON,
    RP_FIGURE_FREEHAND,
    RP_FIGURE_GROUND,
    RP_FIGURE_ROPE,
    RP_FIGURE_WHEEL,
    RP_FIGURE_POSITIVE,
    RP_FIGURE_NEGATIVE,
    RP_FIGURES
} RpFigure;

/* The types of joint that are saved, and then this. */
typedef int RpJoin;
enum { RP_JOIN_MOTOR = RP_JOINT_TYPES, RP_JOINS };

typedef RP_ARRAY(RpPoint) RpPath;

/* The scene's simulated state. */
typedef struct RpWorkshop {
    RpSelection selection;
    RpError complaint;  /* why the last edit that failed did so */
    int32_t complaints; /* how many have */
} RpWorkshop;

static inline const RpSelection *rp_workshop_selection(const RpPlay *play) {
    return &((const RpWorkshop *)play->state)->selection;
}

void rp_workshop_apply(RpPlay *play, const RpCommand *command);

static inline RpCommand rp_edit(RpEdit edit, RpPoint point, double value) { return rp_command_do(edit, point, value); }
