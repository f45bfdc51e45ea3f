/* The editor's panels. They read the play, and change it by edits. */
#pragma once

#include "editor/editor.h"
#include "ui/properties.h"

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

/* Either may be NULL. */
const RpIconShape *rp_editor_action_icon(int action);
const char *rp_editor_action_help(int action);
RpKeyName rp_editor_tool_key(const RpEditor *editor, int tool);
/* "Box (B)", and under that the help, if there is any. */
RpWords rp_editor_tip(const char *label, RpKeyName key, const char *help);

void rp_editor_tile(const RpEditor *editor, const RpPlay *play, RpRect rect, RpActionTile tile);
RpRect rp_toolbar_place(RpToolbar *bar, float width);
/* The scene's own tiles, then undo, the world, the grid, and the materials if the tool has a use for them. */
void rp_editor_toolbar(RpEditor *editor, const RpPlay *play, RpToolbar *bar, const RpActionTile *own, int own_count);
/* With `has_library`, its scene shows the player's parts at `editor->flyout` while their group is open. */
void rp_editor_palette(RpEditor *editor, const RpPlay *play, RpRect room, bool has_library);
/* The group that is open beside the palette, over the other panels and no lower than `floor`. */
void rp_editor_flyout(RpEditor *editor, const RpPlay *play, float floor);
/* A row of the open panel, with the icons of some tools. Returns the place of the one that is now chosen. */
int rp_editor_choose_tool(RpView *view, const int *tools, int count, int chosen);
/* The options of the last action, or else of the tool in hand, if it has any. It takes its room off the top. */
void rp_editor_options(RpEditor *editor, RpRect *room);
/* Each shows only while it is open, and goes last of all. */
void rp_editor_menu(RpEditor *editor, const RpPlay *play, float floor);
void rp_editor_search(RpEditor *editor, const RpPlay *play);

/* "box1", "Wood box", "Ragdoll" or "3 selected". `parts` are those of rp_selection_parts. */
RpLabel rp_selection_title(const RpWorld *world, const RpSelection *selection, const RpPartIds *parts);

static inline bool rp_editor_inspects(const RpEditor *editor, const RpPlay *play) {
    return editor->shows_world || !rp_selection_is_empty(rp_selection(play));
}
/* The properties of the selection, or else of the world. It shows nothing unless the editor inspects. */
void rp_editor_inspector(RpEditor *editor, const RpPlay *play, RpRect room);
