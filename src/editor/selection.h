/* What is under the pointer, and what has been selected. A part that has bodies is selected through them. */
#pragma once

#include "parts/path.h"
#include "parts/places.h"

#define RP_EDIT_RANGE 1e6 /* metres from the origin */

typedef RP_ARRAY(RpPartId) RpPartIds;

typedef struct RpSelection {
    RpBodyIds bodies;
    RpJointIds joints;
    RpPartIds parts; /* that have no bodies */
} RpSelection;

/* What is small comes before what is large, so that all can be reached. */
RpObject rp_pick(const RpWorld *world, RpPoint point, float reach);
RpBodyId rp_pick_body(const RpWorld *world, RpPoint point, float reach);
/* A dynamic one, even where the ground is nearer. */
RpBodyId rp_pick_loose_body(const RpWorld *world, RpPoint point, float reach);
/* The same as rp_pick, for a press. It may cut `reach` down, to what rp_pick needs to choose the same. */
RpObject rp_pick_for_press(const RpWorld *world, RpPoint point, float *reach);
/* The centre of a circle, for a point that is near it; else the point. */
RpPoint rp_snap_to_hub(const RpPhysics *physics, RpBodyId id, RpPoint point);

void rp_selection_clear(RpSelection *selection);
void rp_selection_free(RpSelection *selection);
bool rp_selection_is_empty(const RpSelection *selection);
bool rp_selection_has(const RpSelection *selection, RpObject object);
/* Forgets what has gone. */
void rp_selection_tidy(RpSelection *selection, const RpWorld *world);

/* Just that, which it must not have yet. */
void rp_selection_add(RpSelection *selection, RpObject object);
void rp_selection_toggle(RpSelection *selection, const RpWorld *world, RpObject object);
void rp_select_joined(RpSelection *selection, const RpWorld *world, RpBodyId body);
/* Replaces `group` with a body and all that moves with it, but for the joints whose serials are from `first_ignored` to
 * `last_ignored`. False if that is fixed to the background, or to a body that does not move. */
bool rp_select_group(RpSelection *group, const RpWorld *world, RpBodyId body, uint32_t first_ignored,
                     uint32_t last_ignored);
/* Whatever has its middle in the box, and the joints that have both ends there. */
void rp_select_box(RpSelection *selection, const RpWorld *world, RpBox box);
/* After a selected part has been changed, which may have given it other bodies. */
void rp_select_new_bodies(RpSelection *selection, const RpWorld *world, RpPartId part);
void rp_select_all(RpSelection *selection, const RpWorld *world);

double rp_selection_mass(const RpSelection *selection, const RpWorld *world);
/* A flag for each slot of a body. Free it. */
bool *rp_selection_marks(const RpSelection *selection, const RpWorld *world);
/* Replaces `parts` with all that are selected, with bodies or without. */
void rp_selection_parts(const RpSelection *selection, const RpWorld *world, RpPartIds *parts);
/* Adds the parts that ride on selected bodies, and are not selected themselves. */
void rp_add_riders(const RpSelection *selection, const RpWorld *world, RpPartIds *parts);
/* Its low corner is above its high one if nothing is selected. */
RpBox rp_selection_box(const RpSelection *selection, const RpWorld *world);
static inline RpPoint rp_middle_of(RpBox box) {
    return (RpPoint){(box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2};
}
/* The selected joint at `index`, or nothing. A body that is selected alone stands for its motor too. */
RpJointId rp_selection_joint(const RpSelection *selection, const RpWorld *world, int index);
bool rp_body_has_plane(const RpPhysics *physics, const RpBody *body);
/* Names it by the stem, without any digits at its end, and a number that is free: "box3". Returns the number, which
 * as `last` spares the next call its search; else that is 0. */
int rp_name_by_number(RpWorld *world, RpObject object, const char *stem, int last);
