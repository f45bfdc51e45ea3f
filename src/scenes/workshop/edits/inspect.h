/* Reading and setting any property of the selection, or of the world, through the tables that world files use. */
#pragma once

#include "scenes/workshop/edits/selection.h"

/* A kind of part, or one of these. */
typedef int RpSection;
enum { RP_SECTION_WORLD = -5, RP_SECTION_BODY, RP_SECTION_SHAPE, RP_SECTION_JOINT };

const RpSchema *rp_section_schema(RpSection section);
/* The record of the first such thing that is selected, with what it leaves to be worked out filled in. NULL if there
 * is none; else free it. */
void *rp_inspect(const RpWorld *world, const RpSelection *selection, RpSection section, int shape);
/* Whether people can set it. */
bool rp_is_settable(RpSection section, const RpProperty *property, const void *record);

/* Sets it for all that is selected. The path reads "shape[2].friction", "body.position[1]", "world.shots.length", or
 * with a word in place of the number, "shape.material=wood", "body.name=Bob" or "joint.motor.speed=none". */
bool rp_inspect_set(RpWorld *world, RpSelection *selection, const char *path, double value, RpError *error);
#define RP_UNSET 1e300
