/* Edits of a whole selection. */
#pragma once

#include "editor/selection.h"

/* Stretched, mirrored left to right, scaled and turned about the pivot, and then shifted. */
typedef struct RpTransform {
    RpPoint pivot, shift;
    double turn;
    float scale;
    bool mirror;
    RpVec axis;    /* of a stretch: a unit vector, or zero for none. Parts are moved by one, and keep their shapes */
    float stretch; /* the scale along that */
} RpTransform;

/* What pins the selection to the background goes with it. Refused if it would pass a limit of size or place. */
bool rp_transform(RpWorld *world, RpSelection *selection, RpTransform change, RpError *error);
/* The least and the greatest of its points along a unit vector, from an origin. Planes have none. */
RpInterval rp_body_span(const RpPhysics *physics, const RpBody *body, RpPoint origin, RpVec axis);
/* Has a part that can ride do so on that body, where it now is. */
void rp_put_on_carrier(RpWorld *world, RpPartId id, RpBodyId carrier);
bool rp_is_frozen(const RpWorld *world, const RpSelection *selection);
void rp_freeze(RpWorld *world, const RpSelection *selection);
void rp_delete(RpWorld *world, RpSelection *selection);

/* For a loop over the selected bodies: reports its progress, and is false once it is cancelled. It may then leave its
 * work half done, as the session takes the whole edit back. */
bool rp_edit_goes_on(const RpWorld *world, const RpSelection *selection, int done);
