/* What is under the pointer, and what has been selected. A part that has bodies is selected through them. */
#pragma once

#include "world/world.h"

#define RP_MAX_PLACES 8

typedef RP_ARRAY(RpPartId) RpPartIds;

typedef struct RpSelection {
    RpBodyIds bodies;
    RpJointIds joints;
    RpPartIds parts; /* that have no bodies */
} RpSelection;

/* At most one of the three. */
typedef struct RpThing {
    RpBodyId body;
    RpJointId joint;
    RpPartId part;
} RpThing;

static inline RpThing rp_body_thing(RpBodyId body) { return (RpThing){body, .part = {.kind = RP_NO_PART}}; }
static inline RpThing rp_joint_thing(RpJointId joint) {
    return (RpThing){.joint = joint, .part = {.kind = RP_NO_PART}};
}

/* What is small comes before what is large, so that all can be reached. */
RpThing rp_pick(const RpWorld *world, RpPoint point, float reach);
RpBodyId rp_pick_body(const RpWorld *world, RpPoint point, float reach);
/* A dynamic one, even where the ground is nearer. */
RpBodyId rp_pick_loose_body(const RpWorld *world, RpPoint point, float reach);
static inline bool rp_is_thing(RpThing thing) {
    return thing.body.serial || thing.joint.serial || thing.part.kind != RP_NO_PART;
}

void rp_selection_clear(RpSelection *selection);
void rp_selection_free(RpSelection *selection);
bool rp_selection_is_empty(const RpSelection *selection);
bool rp_selection_has(const RpSelection *selection, RpThing thing);
/* Forgets what has gone. */
void rp_selection_tidy(RpSelection *selection, const RpWorld *world);

void rp_selection_toggle(RpSelection *selection, const RpWorld *world, RpThing thing);
void rp_select_joined(RpSelection *selection, const RpWorld *world, RpBodyId body);
/* Whatever has its middle in the box. */
void rp_select_box(RpSelection *selection, const RpWorld *world, RpBox box);
void rp_select_all(RpSelection *selection, const RpWorld *world);

/* A flag for each slot of a body. Free it. */
bool *rp_selection_marks(const RpSelection *selection, const RpWorld *world);
/* Replaces `parts` with all that are selected, with bodies or without, or ride on what is. */
void rp_selection_parts(const RpSelection *selection, const RpWorld *world, RpPartIds *parts);
/* Adds the parts that ride on selected bodies, and are not selected themselves. */
void rp_add_riders(const RpSelection *selection, const RpWorld *world, RpPartIds *parts);
/* Its low corner is above its high one if nothing is selected. */
RpBox rp_selection_box(const RpSelection *selection, const RpWorld *world);
static inline RpPoint rp_middle_of(RpBox box) {
    return (RpPoint){(box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2};
}

/* What the tables say of where parts are. */
RpPartKindId rp_part_named(const char *name);
bool rp_is_place(const RpProperty *property);
/* Whether the property only placed the part's bodies, and has been forgotten since. */
bool rp_only_places(const RpSchema *schema, const RpProperty *property, const void *part);
/* The property that can name a body for it to ride on, or NULL. */
const RpProperty *rp_carrier_property(RpPartKindId kind);
/* Nothing, if it rides on none. */
RpBodyId rp_part_carrier(const RpWorld *world, RpPartId id);
/* Between one of its places and the world. */
RpPoint rp_place_to_world(const RpWorld *world, RpPartId id, RpPoint place);
RpPoint rp_place_from_world(const RpWorld *world, RpPartId id, RpPoint point);
/* The points at which it is fixed, and how many. */
int rp_part_places(const RpWorld *world, RpPartId id, RpPoint *places[RP_MAX_PLACES]);
