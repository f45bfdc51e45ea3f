/* What the recorder and the follower agree on. docs/replay_format.md describes it. A number here never changes. */
#pragma once

#include "play/record/codec.h"
#include "play/scene.h"
#include "world/records.h"

/* A frame is its length, these flags, and entries. */
enum {
    RP_FRAME_STEP = 1,     /* what a step did; without this, what commands did before it */
    RP_FRAME_SNAPSHOT = 2, /* it starts from an empty world */
};

typedef enum {
    RP_ENTRY_SINGLE,      /* table, changes: to one of the things that a play has one of */
    RP_ENTRY_BODY_ADD,    /* slot, serial, changes, shapes */
    RP_ENTRY_BODY_SET,    /* slot, changes */
    RP_ENTRY_BODY_SHAPES, /* slot, shapes */
    RP_ENTRY_BODY_REMOVE, /* slot */
    RP_ENTRY_JOINT_ADD,   /* slot, changes */
    RP_ENTRY_JOINT_SET,
    RP_ENTRY_JOINT_REMOVE,
    RP_ENTRY_PART_ADD,    /* table, changes */
    RP_ENTRY_PART_SET,    /* table, index, changes */
    RP_ENTRY_PART_REMOVE, /* table, index; the last of its kind takes that index */
    RP_ENTRY_REFIT,       /* the joints that parts keep to themselves have changed */
    RP_ENTRY_MOTION,      /* for each body: its slot less the last one's, and six differences; then 0 */
    RP_ENTRY_EVENT,       /* changes from the last event */
    RP_ENTRY_PENCIL,      /* points kept, points added, their coordinates */
    RP_ENTRY_BOIDS,       /* 0 for the scene's or a flock's index from 1, count, two scales, columns of bytes */
    RP_ENTRY_SCENE_FILE,  /* text */
    RP_ENTRY_FORMULAS,    /* see formula_entry.c */
    RP_ENTRY_LIQUID,      /* 1 if it adds to the drops, their size, their kinds, their count, columns of numbers */
    RP_ENTRY_SELECTION,   /* count, and a table and a slot or an index for each */
    RP_ENTRY_PICTURE,     /* name, size, the bytes of an image file */
    RP_ENTRY_TYPES
} RpEntryType;

/* A file's tables start with these, in this order. Those of the kinds of part follow, and go by name. */
typedef enum {
    RP_TABLE_WORLD,
    RP_TABLE_MOMENT,
    RP_TABLE_OPTIONS,
    RP_TABLE_RULES,
    RP_SINGLE_TABLES,
    RP_TABLE_BODY = RP_SINGLE_TABLES,
    RP_TABLE_SHAPE,
    RP_TABLE_JOINT,
    RP_TABLE_EVENT,
    RP_FIRST_PART_TABLE
} RpTableId;

typedef RP_ARRAY(RpRecordTable) RpRecordTables;

RpRecordTables rp_record_tables(const RpScene *scene);
void rp_record_tables_free(RpRecordTables *tables);

/* What a play has that neither a world file nor its scene's table holds. */
typedef struct RpMomentRecord {
    int64_t world_steps;
    RpPoint hand_goal;
    RpVec hand_anchor; /* in the held body's frame */
    RpBodyId hand_body;
    int32_t step, listed_bodies, lost, pencil_lifted;
} RpMomentRecord;

/* A boid is stored as x, y and z in two bytes each, its velocity in three, its letter, and how far it has sunk. */
enum { RP_BOID_BYTES = 11, RP_BOID_PLACE_UNITS = 32767, RP_BOID_SPEED_UNITS = 127 };
