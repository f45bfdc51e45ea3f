/* The editor's panels. They read the play, and change it by edits. */
#pragma once

#include "editor/editor.h"

#define RP_PALETTE_WIDTH 186.0f
#define RP_INSPECTOR_WIDTH 292.0f

/* A row of plates. What does not fit goes on a row of its own, which is taken from `below`. */
typedef struct RpToolbar {
    RpRect row, *below;
} RpToolbar;

/* A flat button for one of the scene's own actions, counted from RP_COMMON_ACTIONS. */
typedef struct RpActionTile {
    int action;
    const RpIconShape *icon; /* NULL for one of the editor's */
    const char *label;       /* may be NULL */
    float width;
    bool selected, disabled;
} RpActionTile;

void rp_editor_tile(const RpEditor *editor, const RpPlay *play, RpRect rect, RpActionTile tile);
RpRect rp_toolbar_place(RpToolbar *bar, float width);
/* The scene's own tiles, then undo, the world, the grid, and the materials if the tool has a use for them. */
void rp_editor_toolbar(RpEditor *editor, const RpPlay *play, RpToolbar *bar, const RpActionTile *own, int own_count);
void rp_editor_palette(RpEditor *editor, RpRect room);

static inline bool rp_editor_inspects(const RpEditor *editor, const RpPlay *play) {
    return editor->shows_world || !rp_selection_is_empty(rp_selection(play));
}
/* The properties of the selection, or else of the world. It shows nothing unless the editor inspects. */
void rp_editor_inspector(RpEditor *editor, const RpPlay *play, RpRect room);
