/* Worlds with liquid in them, and ways to measure it. */
#pragma once

#include "check.h"

#include "formats/world_file.h"
#include "parts/table.h"
#include "world/liquids.h"

#define GRAVITY 9.81
#define DROP 0.05
#define WATER 42.0

/* Everything is built and measured from an origin, as no result may depend on where the grid falls. */
typedef struct Rig {
    RpWorld *world;
    RpPoint origin;
} Rig;

/* With drops of DROP, and no sleep. */
Rig rig_at(RpPoint origin);
void rig_end(Rig rig);
void allow_sleep(Rig rig);
void run_for(Rig rig, double seconds);

static inline RpPoint at(Rig rig, double x, double y) { return (RpPoint){rig.origin.x + x, rig.origin.y + y}; }
/* With no friction. */
RpShapeDef slab(double left, double bottom, double right, double top, double density);
RpBodyId add_body(Rig rig, RpBodyType type, double x, double y, const RpShapeDef *shapes, int count);
RpBodyId add_crate(Rig rig, double x, double y, double width, double height, double density);
RpBodyId add_wall(Rig rig, double left, double bottom, double right, double top);
/* Its inside runs from the origin to this width, and is 4 m high. */
void add_tank(Rig rig, double width);
RpJointId add_joint(Rig rig, RpJointType type, RpBodyId body, double x, double y);
int kind_of(Rig rig, RpLiquidKind kind);
void pour(Rig rig, RpLiquidTypeId type, double left, double bottom, double right, double top);
void *add_part(Rig rig, RpPartKindId kind, const void *record);

const RpBody *body_of(Rig rig, RpBodyId id);
RpVec place_of(Rig rig, RpBodyId id);
static inline int drop_count(Rig rig) { return rig.world->liquid->drops.count; }
static inline const RpDrop *drop_at(Rig rig, int index) { return &rig.world->liquid->drops.items[index]; }
static inline RpVec drop_place(Rig rig, int index) { return rp_between(rig.origin, drop_at(rig, index)->position); }
int drops_within(Rig rig, double left, double bottom, double right, double top);
RpVec mean_place(Rig rig);
double rms_speed(Rig rig);
/* The height of the surface over a stretch whose floor is at 0, from the top 0.4 m of the drops there. */
double level(Rig rig, double left, double right);
/* The same over a whole tank but for `clear` to either side of a body. */
double level_round(Rig rig, double width, RpBodyId body, double clear);

/* With ' for ". NULL, and the error, if it is refused. */
RpWorld *try_world(const char *text, RpError *error);
