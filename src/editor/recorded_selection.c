#include "editor/recorded_selection.h"

#include "editor/edits.h"

void rp_list_selected(const RpPlay *play, RpObjects *objects) {
    const RpSelection *selection = rp_selection(play);
    objects->count = 0;
    for (int i = 0; i < selection->bodies.count; i++)
        rp_array_push(objects, rp_body_object(selection->bodies.items[i]));
    for (int i = 0; i < selection->joints.count; i++)
        rp_array_push(objects, rp_joint_object(selection->joints.items[i]));
    for (int i = 0; i < selection->parts.count; i++) rp_array_push(objects, rp_part_object(selection->parts.items[i]));
}

void rp_select_listed(RpPlay *play, const RpObjects *objects) {
    RpSelection *selection = &((RpEditState *)play->state)->selection;
    rp_selection_clear(selection);
    for (int i = 0; i < objects->count; i++) rp_selection_add(selection, objects->items[i]);
}
