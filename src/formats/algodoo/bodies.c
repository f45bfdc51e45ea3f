#include "formats/algodoo/bodies.h"

#include "base/disjoint_sets.h"
#include "base/memory.h"
#include "base/sort.h"
#include "formats/algodoo/shapes.h"
#include "formats/world_file.h"

#define LAST_GLUED_BY_ENTITY 2 /* the version of the format up to which an entity's number is its body's */
#define FOLLOWED "followed"
#define RIGID_INERTIA 1e6 /* a multiplier from which nothing turns it */

/* Sets of geometries that move as one. The background is the one past the last. */
typedef struct Glue {
    int32_t *parents;
    int background;
    RpEntityIndex members; /* by the number of their body */
    RpEntityIndex parted;  /* the bodies that a key can part */
} Glue;

/* 0 for the background, and NaN if the file does not say. */
static double body_number(const RpGeom *geom, bool by_entity) {
    if (!geom || geom->kind == RP_ENTITY_PLANE || geom->is_frozen) return 0;
    double unsaid = rp_entity_flag(geom->source, "glued", false) ? 0 : NAN;
    return rp_entity_number(geom->source, "body",
                            by_entity ? rp_entity_number(geom->source, "entityID", unsaid) : unsaid);
}

static int member_of(const RpImport *import, const RpGeom *geom) {
    return geom ? (int)(geom - import->geoms.items) : import->geoms.count;
}

/* Marks the geometries that fixjoints hold. */
static void follow_fixjoints(const RpImport *import, Glue *glue, bool by_entity, bool *is_fixed) {
    const RpEntities *fixjoints = &import->entities[RP_ENTITY_FIXJOINT];
    for (int i = 0; i < fixjoints->count; i++) {
        const RpGeom *a = rp_entity_geom(import, fixjoints->items[i], "geom0");
        const RpGeom *b = rp_entity_geom(import, fixjoints->items[i], "geom1");
        double number = body_number(a ? a : b, by_entity);
        is_fixed[member_of(import, a)] = is_fixed[member_of(import, b)] = true;
        if (!*rp_entity_text(import, fixjoints->items[i], "buttonDestroy"))
            rp_unite(glue->parents, member_of(import, a), member_of(import, b));
        else if (!isnan(number))
            rp_array_push(&glue->parted, (RpEntityEntry){number, i});
    }
    rp_entity_index_finish(&glue->parted);
}

/* Algodoo numbers the bodies that its glue and fixjoints make. One that a key can part is worked out afresh. */
static void glue_geoms(const RpImport *import, Glue *glue) {
    bool by_entity = rp_scene_number(import, "FileInfo", "version", INFINITY) <= LAST_GLUED_BY_ENTITY;
    bool *is_fixed = rp_allocate((size_t)import->geoms.count + 1, sizeof *is_fixed);
    for (int i = 0; i <= import->geoms.count; i++) glue->parents[i] = i;
    follow_fixjoints(import, glue, by_entity, is_fixed);
    for (int i = 0; i < import->geoms.count; i++) {
        const RpGeom *geom = &import->geoms.items[i];
        double number = body_number(geom, by_entity);
        bool may_part = is_fixed[i] && geom->kind != RP_ENTITY_PLANE && !geom->is_frozen &&
                        !rp_entity_flag(geom->source, "glued", false) &&
                        rp_entity_index_find(&glue->parted, number) != RP_NONE;
        if (!isnan(number) && !may_part) rp_array_push(&glue->members, (RpEntityEntry){number, i});
    }
    rp_array_push(&glue->members, (RpEntityEntry){0, glue->background});
    rp_entity_index_finish(&glue->members);
    for (int i = 1; i < glue->members.count; i++)
        if (glue->members.items[i].id == glue->members.items[i - 1].id)
            rp_unite(glue->parents, glue->members.items[i].index, glue->members.items[i - 1].index);
    free(is_fixed);
}

/* The geometries of one body. */
typedef struct Members {
    RpImport *import;
    const int32_t *indices;
    int count;
} Members;

static RpGeom *member(Members members, int index) { return &members.import->geoms.items[members.indices[index]]; }

/* Of one number of a property, weighted by mass. `index` is RP_NONE unless the property is a list. */
static double mean_of(Members members, const char *name, int index, double otherwise) {
    double sum = 0, mass = 0;
    for (int i = 0; i < members.count; i++) {
        const RpThymeValue *value = rp_thyme_find(member(members, i)->source, name);
        double numbers[3], weight = rp_clamp_double(member(members, i)->mass, RP_MIN_MASS, RP_MAX_MASS);
        double number = index == RP_NONE                              ? rp_thyme_number(value, otherwise)
                        : rp_thyme_numbers(value, index + 1, numbers) ? numbers[index]
                                                                      : otherwise;
        sum += weight * rp_clamp_double(number, -1e30, 1e30);
        mass += weight;
    }
    return sum / mass;
}

static void set(RpBodyRecord *record, const char *name, int index, double value) {
    rp_import_set(&rp_body_schema, record, name, index, value);
}

static void set_motion(Members members, const RpThymeValue *motion, RpBodyRecord *record) {
    double velocity[3] = {mean_of(members, "vel", 0, 0), mean_of(members, "vel", 1, 0),
                          mean_of(members, "angvel", RP_NONE, 0)};
    rp_thyme_numbers(rp_thyme_find(motion, "vel3"), 3, velocity);
    set(record, "velocity", 0, velocity[0]);
    set(record, "velocity", 1, velocity[1]);
    set(record, "spin", 0, velocity[2]);
    double inertia = mean_of(members, "inertiaMultiplier", RP_NONE, 1);
    record->def.spec.fixed_rotation = inertia >= RIGID_INERTIA;
    if (inertia < RIGID_INERTIA && fabs(inertia - 1) > 0.01) rp_leave_out(members.import, "Multipliers of inertia");
}

/* Algodoo's air drags on a body in step with its width, and buoys it up. */
static void set_air(Members members, RpBodyId id) {
    const RpImport *import = members.import;
    const RpBody *body = rp_body(import->world->physics, id);
    double area = 0, share = mean_of(members, "airFrictionMult", RP_NONE, 1);
    for (int i = 0; i < members.count; i++) area += member(members, i)->area;
    double width = body->reach + sqrt(area) / 2;
    double damping = (mean_of(members, "velocityDamping", 0, 0) + mean_of(members, "velocityDamping", 1, 0)) / 2;
    RpBodyRecord record = {.def.spec = body->spec};
    set(&record, "drag_coefficient", 0, share);
    set(&record, "damping", 0, damping + share * import->air_drag * width / body->mass);
    set(&record, "spin_damping", 0, mean_of(members, "velocityDamping", 2, 0) + share * import->air_spin_drag);
    set(&record, "gravity_scale", 0, member(members, 0)->is_unplaced ? 0 : 1 - import->air_density * area / body->mass);
    rp_body_set_spec(import->world->physics, id, &record.def.spec);
}

static bool finish_shapes(RpImport *import, RpShapes *shapes, RpBodyRecord *record) {
    rp_shapes_link(shapes);
    if (shapes->defs.count > RP_MAX_BODY_SHAPES)
        return rp_fail(import->error, "a body has more than the limit of %d shapes", RP_MAX_BODY_SHAPES);
    record->def.shapes = shapes->defs.items;
    record->def.shape_count = shapes->defs.count;
    record->def.spec.group = shapes->defs.items->spec.group;
    for (RpShapeDef *shape = shapes->defs.items; shape < shapes->defs.items + shapes->defs.count; shape++) {
        if (!rp_shape_record_finish(shape, import->error)) return false;
        if (shape->spec.group != record->def.spec.group) record->def.spec.group = 0;
    }
    return true;
}

static void add_body(Members members, bool is_static, const RpThymeValue *motion, RpShapes *shapes) {
    RpImport *import = members.import;
    const RpGeom *first = member(members, 0);
    /* The camera follows a body's origin. */
    for (int i = 0; i < members.count; i++)
        if (member(members, i) == import->followed) first = import->followed;
    RpBodyRecord record;
    rp_record_reset(&rp_body_schema, &record);
    record.def.spec.type = is_static ? RP_STATIC : RP_DYNAMIC;
    record.def.position = first->position;
    record.def.angle = first->angle;
    shapes->defs.count = shapes->points.count = 0;
    for (int i = 0; i < members.count && (!i || rp_import_goes_on(import, "shapes", i, members.count)); i++)
        rp_import_shapes(import, member(members, i), first, shapes);
    if (!is_static) set_motion(members, motion, &record);
    RpBodyId id = {0};
    if (!import->has_failed && finish_shapes(import, shapes, &record))
        id = rp_body_record_add(import->world, &record, import->error);
    if (!id.serial) {
        rp_import_fail(import);
        return;
    }
    for (int i = 0; i < members.count; i++) member(members, i)->body = id;
    if (!is_static) set_air(members, id);
    if (first != import->followed) return;
    rp_world_set_name(import->world, id, FOLLOWED);
    import->world->level.follow = rp_pool_add_text(&import->world->pool, FOLLOWED);
}

void rp_import_bodies(RpImport *import) {
    int count = import->geoms.count;
    Glue glue = {rp_allocate((size_t)count + 1, sizeof(int32_t)), count, {0}, {0}};
    glue_geoms(import, &glue);
    const RpEntities *motions = &import->entities[RP_ENTITY_MOTION];
    RpEntityIndex motion_ids = {0};
    for (int i = 0; i < motions->count; i++)
        rp_array_push(&motion_ids, (RpEntityEntry){rp_entity_number(motions->items[i], "id", 0), i});
    rp_entity_index_finish(&motion_ids);

    /* Each geometry of the background is a body of its own, to be picked and moved by itself. */
    int32_t *keys = rp_allocate(3 * (size_t)count + 1, sizeof *keys), *order = keys + count, *starts = order + count;
    int fixed = rp_root_of(glue.parents, glue.background);
    for (int i = 0; i < count; i++) keys[i] = rp_root_of(glue.parents, i) == fixed ? i : rp_root_of(glue.parents, i);
    rp_sort_by_key(keys, count, count, starts, order);
    RpShapes shapes = {0};
    for (int key = 0; key < count && rp_import_goes_on(import, "bodies", key, count); key++) {
        Members members = {import, order + starts[key], starts[key + 1] - starts[key]};
        if (!members.count) continue;
        double number = rp_entity_number(member(members, 0)->source, "body", NAN);
        int motion =
            rp_entity_index_find(&glue.parted, number) == RP_NONE ? rp_entity_index_find(&motion_ids, number) : RP_NONE;
        add_body(members, rp_root_of(glue.parents, key) == fixed, motion == RP_NONE ? NULL : motions->items[motion],
                 &shapes);
    }
    rp_shapes_free(&shapes);
    rp_array_free(&motion_ids);
    rp_array_free(&glue.members);
    rp_array_free(&glue.parted);
    free(glue.parents);
    free(keys);
}
