/* What the player can pick up or ask for. Each is one of the scene's actions, so keys, buttons and scripts are alike.
 */
#pragma once

#include "play/scene.h"
#include "scenes/workshop/edits/edit.h"

enum {
    RP_TOOL_HAND,
    RP_TOOL_SELECT,
    RP_TOOL_KNIFE,
    RP_TOOL_EXPLODE,
    RP_TOOL_IGNITE,
    RP_TOOL_ERASE,
    RP_TOOL_FIGURE,                             /* plus an RpFigure */
    RP_TOOL_JOIN = RP_TOOL_FIGURE + RP_FIGURES, /* plus an RpJoin */
    RP_TOOL_PART = RP_TOOL_JOIN + RP_JOINS,     /* plus a kind of part; as an action, the next kind */

    RP_DO_UNDO = RP_TOOL_PART + 1,
    RP_DO_REDO,
    RP_DO_DELETE,
    RP_DO_DUPLICATE,
    RP_DO_MIRROR,
    RP_DO_FREEZE,
    RP_DO_SELECT_ALL,
    RP_DO_COPY,
    RP_DO_CUT,
    RP_DO_PASTE,
    RP_DO_SNAP,
    RP_DO_WORLD,
    RP_DO_OPEN,
    RP_DO_SAVE,
    RP_DO_FINISH,
    RP_HOLD_SPARE_1,
    RP_HOLD_SPARE_2,
    RP_WORKSHOP_ACTIONS
};
#define RP_TOOLS (RP_TOOL_PART + RP_PART_KINDS)

/* From RP_COMMON_ACTIONS on. */
extern const RpAction rp_workshop_actions[RP_WORKSHOP_ACTIONS];

typedef struct RpToolText {
    char title[48];
    RpKeyName key;   /* of a part; other tools have actions, whose keys the player chooses */
    const char *how; /* "Click" or "Drag" */
    const char *hint;
} RpToolText;

RpToolText rp_tool_text(int tool);
/* The letter that picks it with Shift: the first of its name that no earlier kind has. 0 if none is left. */
char rp_part_letter(RpPartKindId kind);
/* Writes "left_upper_arm" as "Left upper arm". */
void rp_title_of(const char *name, char *title, size_t size);
