#include "editor/world_scope.h"

#define MIN_GRIPPED 4 /* fingertips: the corners of anything smaller would leave nowhere to move it by */

static RpObject pick_in_world(const RpPlay *play, RpPoint point, float *reach) {
    return rp_pick_for_press(play->world, point, reach);
}

static bool is_arranging(const RpEditor *editor) {
    return editor->tool == RP_TOOL_SELECT || (editor->tool == RP_TOOL_HAND && editor->view->paused);
}

static unsigned list_world_handles(const RpEditor *editor, const RpPlay *play) {
    bool has_extent = rp_selection(play)->bodies.count || rp_selection(play)->parts.count;
    return is_arranging(editor) && has_extent ? RP_HANDLE_TURN | RP_HANDLE_SCALE | RP_HANDLE_STRETCH : 0;
}

static void list_world_grips(const RpEditor *editor, const RpPlay *play, RpGrips *grips) {
    const RpSelection *selection = rp_selection(play);
    RpBox box = rp_selection_box(selection, play->world);
    bool is_small =
        selection->bodies.count && rp_distance(box.low, box.high) < MIN_GRIPPED * rp_view_fingertip(editor->view);
    *grips = is_arranging(editor) && !is_small ? rp_grips_of(play->world, selection) : (RpGrips){0};
}

const RpEditScope rp_world_scope = {pick_in_world, .list_grips = list_world_grips, .list_handles = list_world_handles};
