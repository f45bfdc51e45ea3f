/* What the files that turn an Algodoo scene into a world share. docs/algodoo.md says what becomes of each thing. */
#pragma once

#include "formats/algodoo/archive.h"
#include "formats/algodoo/thyme.h"
#include "parts/table.h"
#include "world/keys.h"
#include "world/records.h"

#define RP_MAX_KEY_NAME 32

typedef enum {
    RP_ENTITY_BOX,
    RP_ENTITY_CIRCLE,
    RP_ENTITY_POLYGON,
    RP_ENTITY_PLANE, /* the last of the geometries */
    RP_ENTITY_HINGE,
    RP_ENTITY_FIXJOINT,
    RP_ENTITY_SPRING,
    RP_ENTITY_SPRING_END,
    RP_ENTITY_THRUSTER,
    RP_ENTITY_PEN,
    RP_ENTITY_LASER,
    RP_ENTITY_WATER,
    RP_ENTITY_GROUP,
    RP_ENTITY_LAYER,
    RP_ENTITY_MOTION, /* of a body of several geometries */
    RP_ENTITY_CONTACT,
    RP_ENTITY_KINDS
} RpEntityKind;

/* An entity, by the number that others know it by. */
typedef struct RpEntityEntry {
    double id;
    int32_t index;
} RpEntityEntry;

typedef RP_ARRAY(RpEntityEntry) RpEntityIndex;
typedef RP_ARRAY(const RpThymeValue *) RpEntities;

/* What Algodoo calls a geometry: a shape, with a place of its own. */
typedef struct RpGeom {
    const RpThymeValue *source;
    RpEntityKind kind;
    RpPoint position;
    double angle;
    int32_t order;
    bool is_unplaced;          /* a script gave its place */
    bool is_frozen, is_hidden; /* by its layer */
    RpBodyId body;             /* nothing if it made no shape */
    double mass, area;
} RpGeom;

typedef struct RpOmission {
    char what[160];
    int count;
} RpOmission;

typedef struct RpImportedTexture {
    const char *name;
    RpBlob picture; /* the empty one if it was left out */
} RpImportedTexture;

typedef struct RpImport {
    RpWorld *world;
    RpThyme file;
    RpArchive *archive; /* NULL for a file of text */
    RpError *error;
    bool has_failed;

    RpEntities entities[RP_ENTITY_KINDS]; /* but for the geometries */
    RP_ARRAY(RpGeom) geoms;
    RpEntityIndex geom_ids;
    const RpGeom *followed; /* by the camera, or NULL */
    RP_ARRAY(RpImportedTexture) textures;
    RP_ARRAY(RpOmission) omissions;
    char spare_key[RP_MAX_KEY_NAME]; /* the name of the key that the first spare one stands in for */

    double air_drag, air_spin_drag, air_density; /* linear drag, per metre of width; and the density that lifts */
    double frequency;                            /* of its steps */
    bool has_dry_shapes;                         /* some on layer A let water through */
} RpImport;

/* Properties of an entity. */

static inline double rp_entity_number(const RpThymeValue *entity, const char *name, double otherwise) {
    return rp_thyme_number(rp_thyme_find(entity, name), otherwise);
}
static inline bool rp_entity_flag(const RpThymeValue *entity, const char *name, bool otherwise) {
    return rp_entity_number(entity, name, otherwise) != 0;
}
/* "" if it has none. */
static inline const char *rp_entity_text(const RpImport *import, const RpThymeValue *entity, const char *name) {
    return rp_thyme_text(&import->file, rp_thyme_find(entity, name), "");
}
static inline double rp_scene_number(const RpImport *import, const char *object, const char *name, double otherwise) {
    return rp_thyme_number(rp_thyme_setting(&import->file, object, name), otherwise);
}

/* Held within a world's reach. False, with `point` left alone, if the value is none. */
bool rp_import_point(const RpThymeValue *value, RpPoint *point);
/* 0 unless it is finite. */
double rp_entity_angle(const RpThymeValue *entity, const char *name);
/* 0xRRGGBBAA, and never 0. */
uint32_t rp_import_color(const RpThymeValue *value, uint32_t otherwise);
uint32_t rp_entity_color(const RpThymeValue *entity, uint32_t otherwise);
uint32_t rp_entity_layers(const RpImport *import, const RpThymeValue *entity, uint32_t otherwise);
/* RP_NO_KEY if it names none. */
RpTrigger rp_import_key(RpImport *import, const char *name);

/* Sorts it, for the next. */
void rp_entity_index_finish(RpEntityIndex *index);
/* RP_NONE if there is none. */
int rp_entity_index_find(const RpEntityIndex *index, double id);
/* The one whose number is in a property. NULL for the background. */
RpGeom *rp_entity_geom(const RpImport *import, const RpThymeValue *entity, const char *name);
RpPoint rp_geom_to_world(const RpGeom *geom, RpPoint local);

/* Sets one value of a record's property, held to its range. A property in a group is named as "motor.speed". */
void rp_import_set(const RpSchema *schema, void *record, const char *name, int index, double value);

/* Counts one more of something that is not carried over. */
void rp_leave_out(RpImport *import, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Ends the import with the cause that is in `error`. */
/* For a loop: reports its progress, and is false once the import has failed or is cancelled. */
bool rp_import_goes_on(RpImport *import, const char *stage, int done, int count);
static inline void rp_import_fail(RpImport *import) { import->has_failed = true; }
