#include "formats/algodoo/scene.h"

#include "base/sort.h"
#include "base/trig.h"
#include "formats/algodoo/attachments.h"
#include "formats/algodoo/bodies.h"
#include "formats/algodoo/joints.h"
#include "formats/algodoo/water.h"
#include "formats/text.h"

#include <stdio.h>
#include <string.h>

#define FIRST_LOOK 65536    /* bytes */
#define SCREEN_HEIGHT 800.0 /* pixels, of the window that a scene's zoom is taken to suit */
#define FOOTROOM 0.138      /* of that height, which our window adds under a view for its bars */
#define USUAL_SKY 0x738cffffu
#define MOST_HINT_BYTES 500
#define FIRST_SEVEN_LAYERS 127 /* all that Phun had */

static const char *const kind_names[RP_ENTITY_KINDS] = {
    "Box",      "Circle", "Polygon",  "Plane", "Hinge", "Fixjoint", "Spring",        "LineEndPoint",
    "Thruster", "Pen",    "LaserPen", "Water", "Group", "Layer",    "setBodyAttrib", "Contact"};

/* The name of a value, or what follows `prefix` in it. */
static RpExcerpt name_after(const RpThymeValue *value, const char *prefix) {
    char name[sizeof(RpExcerpt)];
    RpThymeValue start = *value;
    start.name_length = rp_min_int(value->name_length, (int)strlen(prefix));
    int skipped = rp_thyme_is_named(&start, prefix) ? start.name_length : 0;
    snprintf(name, sizeof name, "%.*s", value->name_length - skipped, value->name + skipped);
    return rp_text_excerpt(name);
}

/* What is left out. */

static void count_scripts(RpImport *import, const RpThymeValue *entity) {
    RP_THYME_EACH(property, entity) {
        if (property->type == RP_THYME_SCRIPT || property->is_live)
            rp_leave_out(import, "Scripts in %s", property->name_length ? name_after(property, "").text : "entities");
    }
}

static void count_unsupported(RpImport *import, const RpThymeValue *entity, RpEntityKind kind) {
    static const struct {
        const char *name, *what;
        double usual;
    } numbers[] = {{"timeToLive", "Limits on how long things live", INFINITY},
                   {"adhesion", "Adhesion", 0},
                   {"edgeBlur", "Blurred edges", 0},
                   {"killer", "Killers, which are only solid here", false},
                   {"ruler", "Rulers and protractors", false},
                   {"protractor", "Rulers and protractors", false},
                   {"controllerReverseXY", "Swapped axes of controllers", false}};
    count_scripts(import, entity);
    for (int i = 0; i < RP_COUNT(numbers); i++)
        if (rp_entity_number(entity, numbers[i].name, numbers[i].usual) != numbers[i].usual)
            rp_leave_out(import, "%s", numbers[i].what);
    if (*rp_entity_text(import, entity, "buttonMirror")) rp_leave_out(import, "Keys that mirror things");
    bool is_joint = kind >= RP_ENTITY_HINGE && kind <= RP_ENTITY_SPRING;
    if (!is_joint && *rp_entity_text(import, entity, "buttonDestroy")) rp_leave_out(import, "Keys that destroy things");
}

/* The first geometry of a group; NULL if it has none. */
static const RpGeom *first_of(const RpImport *import, const RpThymeValue *members) {
    RpEntityIndex ids = {0};
    int found = RP_NONE;
    for (int i = 0; i < import->geoms.count; i++)
        rp_array_push(&ids, (RpEntityEntry){rp_entity_number(import->geoms.items[i].source, "entityID", 0), i});
    rp_entity_index_finish(&ids);
    RP_THYME_EACH(member, members) {
        if (found == RP_NONE) found = rp_entity_index_find(&ids, rp_thyme_number(member, NAN));
    }
    rp_array_free(&ids);
    return found == RP_NONE ? NULL : &import->geoms.items[found];
}

static void take_groups(RpImport *import) {
    const RpThymeValue *tracked = NULL;
    const RpEntities *groups = &import->entities[RP_ENTITY_GROUP];
    for (int i = 0; i < groups->count; i++) {
        const char *name = rp_entity_text(import, groups->items[i], "name");
        const RpThymeValue *members = rp_thyme_find(groups->items[i], "entityIDs");
        if (!rp_thyme_first(members) || !strcmp(name, "selected") || rp_entity_flag(groups->items[i], "chain", false))
            continue;
        if (!strcmp(name, "tracked"))
            tracked = members;
        else
            rp_leave_out(import, "Groups that are selected together");
    }
    if (tracked && !(import->followed = first_of(import, tracked))) rp_leave_out(import, "The camera's following");
}

static void list_omissions(const RpImport *import) {
    RpBytes lines = {0};
    for (int i = 0; i < import->omissions.count; i++)
        rp_bytes_add_format(&lines, "%s%s (%d)", i ? "\n" : "", import->omissions.items[i].what,
                            import->omissions.items[i].count);
    import->world->level.left_out = rp_pool_add(&import->world->pool, lines.items, (size_t)lines.count);
    rp_array_free(&lines);
}

/* Sorting the statements. */

/* Algodoo walls every scene in with planes that destroy what touches them. */
static bool is_bound(const RpThymeValue *plane, RpBox *bounds) {
    RpPoint at = {0, 0};
    rp_import_point(rp_thyme_find(plane, "pos"), &at);
    double layers = rp_entity_number(plane, "collideSet", FIRST_SEVEN_LAYERS);
    RpRot normal = rp_rot(rp_entity_angle(plane, "angle"));
    if (!rp_entity_flag(plane, "killer", false) || layers < FIRST_SEVEN_LAYERS || fabsf(normal.c * normal.s) > 1e-4f)
        return false;
    RpBox within = *bounds;
    if (normal.c > 0.5f) within.low.x = fmax(within.low.x, at.x);
    if (normal.c < -0.5f) within.high.x = fmin(within.high.x, at.x);
    if (normal.s > 0.5f) within.low.y = fmax(within.low.y, at.y);
    if (normal.s < -0.5f) within.high.y = fmin(within.high.y, at.y);
    if (within.low.x >= within.high.x || within.low.y >= within.high.y) return false;
    *bounds = within;
    return true;
}

static void take_statement(RpImport *import, const RpThymeValue *statement, RpBox *bounds) {
    if (statement->type != RP_THYME_BLOCK || statement->is_setting) {
        if (statement->type == RP_THYME_SCRIPT) rp_leave_out(import, "Scripts of the scene");
        RP_THYME_EACH(setting, statement) {
            if (setting->type == RP_THYME_SCRIPT) rp_leave_out(import, "Scripts of the scene");
        }
        return;
    }
    RpExcerpt in_scene = name_after(statement, "Scene."), added = name_after(statement, "Scene.add");
    RpEntityKind kind = 0;
    while (kind < RP_ENTITY_KINDS && !rp_text_same_word(added.text, kind_names[kind]) &&
           !rp_text_same_word(in_scene.text, kind_names[kind]))
        kind++;
    if (kind == RP_ENTITY_KINDS) {
        if (rp_text_same_word(added.text, "Widget"))
            rp_leave_out(import, "Plots and other windows");
        else if (strcmp(added.text, name_after(statement, "").text) != 0)
            rp_leave_out(import, "Things of the kind %s", added.text);
        return;
    }
    if (kind == RP_ENTITY_PLANE && is_bound(statement, bounds)) return;
    count_unsupported(import, statement, kind);
    if (kind <= RP_ENTITY_PLANE)
        rp_array_push(&import->geoms, (RpGeom){.source = statement, .kind = kind});
    else
        rp_array_push(&import->entities[kind], statement); /* NOLINT(bugprone-sizeof-expression): of pointers */
}

/* Geometries. */

typedef struct Depth {
    int layer, geom;
    double z;
} Depth;

static int compare_depths(const void *first, const void *second) {
    const Depth *a = first, *b = second;
    return a->layer != b->layer ? a->layer - b->layer
           : a->z != b->z       ? (a->z > b->z) - (a->z < b->z)
                                : a->geom - b->geom;
}

/* All are below 0, so that what the player adds is in front. */
static void order_geoms(RpImport *import) {
    const RpEntities *layers = &import->entities[RP_ENTITY_LAYER];
    RpEntityIndex layer_ids = {0};
    RP_ARRAY(Depth) depths = {0};
    for (int i = 0; i < layers->count; i++)
        rp_array_push(&layer_ids, (RpEntityEntry){rp_entity_number(layers->items[i], "id", 0), i});
    rp_entity_index_finish(&layer_ids);
    for (int i = 0; i < import->geoms.count; i++) {
        RpGeom *geom = &import->geoms.items[i];
        int layer = rp_entity_index_find(&layer_ids, rp_entity_number(geom->source, "layer", 0));
        geom->is_hidden = layer != RP_NONE && !rp_entity_flag(layers->items[layer], "visible", true);
        geom->is_frozen = layer != RP_NONE && !rp_entity_flag(layers->items[layer], "dynamic", true);
        rp_array_push(&depths, (Depth){layer, i, rp_entity_number(geom->source, "zDepth", INFINITY)});
    }
    rp_sort(depths.items, depths.count, sizeof(Depth), compare_depths);
    for (int i = 0; i < depths.count; i++) import->geoms.items[depths.items[i].geom].order = i - depths.count;
    rp_array_free(&depths);
    rp_array_free(&layer_ids);
}

/* One that a script places is where a hinge or a fixjoint shows it to be. */
static void place_by_pins(RpImport *import, const RpEntities *pins) {
    static const char *const names[2][2] = {{"geom0", "geom0pos"}, {"geom1", "geom1pos"}};
    for (int i = 0; i < 2 * pins->count; i++) {
        const RpThymeValue *pin = pins->items[i / 2];
        RpGeom *geom = rp_entity_geom(import, pin, names[i % 2][0]);
        if (!geom || !geom->is_unplaced) continue;
        const RpGeom *other = rp_entity_geom(import, pin, names[1 - i % 2][0]);
        RpPoint own, theirs;
        if ((other && other->is_unplaced) || !rp_import_point(rp_thyme_find(pin, names[i % 2][1]), &own) ||
            !rp_import_point(rp_thyme_find(pin, names[1 - i % 2][1]), &theirs))
            continue;
        geom->position = rp_geom_to_world(other, theirs);
        geom->position = rp_geom_to_world(geom, (RpPoint){-own.x, -own.y});
        geom->is_unplaced = false;
    }
}

static void place_geoms(RpImport *import, RpPoint middle) {
    for (int i = 0; i < import->geoms.count; i++) {
        RpGeom *geom = &import->geoms.items[i];
        const RpThymeValue *position = rp_thyme_find(geom->source, "pos");
        geom->is_unplaced = position && !rp_import_point(position, &geom->position);
        if (geom->is_unplaced) geom->position = middle;
        geom->angle = rp_entity_angle(geom->source, "angle");
        rp_array_push(&import->geom_ids, (RpEntityEntry){rp_entity_number(geom->source, "geomID", 0), i});
        import->has_dry_shapes |=
            import->entities[RP_ENTITY_WATER].count && !rp_entity_flag(geom->source, "collideWater", true);
    }
    rp_entity_index_finish(&import->geom_ids);
    place_by_pins(import, &import->entities[RP_ENTITY_FIXJOINT]);
    place_by_pins(import, &import->entities[RP_ENTITY_HINGE]);
    for (int i = 0; i < import->geoms.count; i++)
        if (import->geoms.items[i].is_unplaced)
            rp_leave_out(import, "Places of things, which now float and touch nothing");
}

/* Settings. */

static void set(RpWorldRecord *record, const char *name, int index, double value) {
    rp_import_set(&rp_world_schema, record, name, index, value);
}

static void set_polar(RpWorldRecord *record, const char *name, double length, double angle) {
    RpRot way = rp_rot(fabs(angle) < 1e9 ? angle : 0);
    length = rp_clamp_double(length, -1e9, 1e9);
    set(record, name, 0, fabsf(way.c) < 1e-6f ? 0 : length * way.c);
    set(record, name, 1, fabsf(way.s) < 1e-6f ? 0 : length * way.s);
}

static double sim_number(const RpImport *import, const char *name, double otherwise) {
    return rp_clamp_double(rp_scene_number(import, "Sim", name, otherwise), -1e9, 1e9);
}

static void set_physics(RpImport *import, RpWorldRecord *record) {
    double gravity[2], air = sim_number(import, "airSwitch", true) != 0;
    double drag = air * sim_number(import, "airFrictionMultiplier", 1);
    set_polar(record, "gravity", sim_number(import, "gravityStrength", 9.8),
              sim_number(import, "gravityAngleOffset", 0) - RP_PI / 2);
    for (int i = 0; i < 2 && rp_thyme_numbers(rp_thyme_setting(&import->file, "Sim", "gravity"), 2, gravity); i++)
        set(record, "gravity", i, gravity[i]);
    if (sim_number(import, "gravitySwitch", true) == 0) record->settings.gravity = (RpVec){0, 0};
    set_polar(record, "wind", air * sim_number(import, "windStrength", 0), sim_number(import, "windAngle", 0));
    set(record, "air_density", 0, 2 * drag * sim_number(import, "airFrictionQuadratic", 0.001));
    record->settings.geometric_bounce = true;
    import->air_drag = drag * sim_number(import, "airFrictionLinear", 0.01);
    import->air_spin_drag = drag * sim_number(import, "rotFrictionLinear", 0.0314);
    import->air_density = air * sim_number(import, "airDensity", 0.01);
    import->frequency = fmax(sim_number(import, "frequency", 60), 1);
    if (fabs(sim_number(import, "timeFactor", 1) - 1) > 0.1) rp_leave_out(import, "The speed of time");
}

/* With no blank lines, and cut short at a whole character. */
static RpBlob info_text(RpImport *import, const char *name, int most) {
    const char *text = rp_thyme_text(&import->file, rp_thyme_setting(&import->file, "FileInfo", name), "");
    RpBytes shown = {0};
    for (int size; (size = rp_text_character_size(text)) && shown.count < most; text += size)
        if (*text != '\n' || (text[1] && text[1] != '\n')) rp_bytes_add(&shown, text, (size_t)size);
    if (*text) rp_leave_out(import, "The end of the %s", name);
    RpBlob kept = rp_pool_add(&import->world->pool, shown.items, (size_t)shown.count);
    rp_array_free(&shown);
    return kept;
}

static RpPoint set_scenery(RpImport *import, RpLevel *level) {
    const RpThyme *file = &import->file;
    const char *camera = rp_thyme_setting(file, "Scene.Camera", "zoom") ? "Scene.Camera" : "Camera";
    double zoom = rp_scene_number(import, camera, "zoom", 0);
    RpPoint pan = {0, 0};
    if (rp_import_point(rp_thyme_setting(file, camera, "pan"), &pan) && zoom > 0) {
        double height = rp_clamp_double(SCREEN_HEIGHT / zoom, 0.02, 2e4);
        level->view = rp_box_around(pan, height / 2);
        level->view.low.y += FOOTROOM * height;
    }
    if (fabs(rp_scene_number(import, camera, "rotation", 0)) > 0.01) rp_leave_out(import, "The camera's turn");
    level->sky_color = rp_import_color(rp_thyme_setting(file, "App.Background", "skyColor"), USUAL_SKY) | 0xff;
    level->title = info_text(import, "title", MOST_HINT_BYTES);
    level->hint = info_text(import, "description", MOST_HINT_BYTES);
    if (rp_thyme_first(rp_thyme_setting(file, "Scene", "sounds"))) rp_leave_out(import, "Sounds");
    return pan;
}

static bool check_counts(const RpImport *import, RpError *error) {
    int others = 0;
    for (RpEntityKind kind = RP_ENTITY_HINGE; kind <= RP_ENTITY_WATER; kind++) others += import->entities[kind].count;
    if (import->geoms.count + others > RP_MAX_SCENE_ENTITIES)
        return rp_fail(error, "has more than the limit of %d geometries, joints and attachments",
                       RP_MAX_SCENE_ENTITIES);
    return import->geoms.count || others || rp_thyme_setting(&import->file, "FileInfo", "version") ||
           rp_fail(error, "has nothing of an Algodoo scene in it");
}

static bool make_world(RpImport *import) {
    RpWorldRecord record;
    rp_record_reset(&rp_world_schema, &record);
    RpBox bounds = rp_settings_bounds(&record.settings), everywhere = bounds;
    RP_THYME_EACH(statement, import->file.values.items) take_statement(import, statement, &bounds);
    if (!check_counts(import, import->error)) return false;
    if (bounds.low.y > everywhere.low.y || bounds.high.y < everywhere.high.y || bounds.low.x > everywhere.low.x ||
        bounds.high.x < everywhere.high.x)
        record.settings.bounds = bounds;
    set_physics(import, &record);
    place_geoms(import, set_scenery(import, &record.level));
    order_geoms(import);
    take_groups(import);
    if (!rp_world_record_apply(import->world, &record, import->error)) return false;
    rp_import_bodies(import);
    rp_world_close_list(import->world);
    if (!import->has_failed) rp_import_joints(import);
    if (!import->has_failed) rp_import_attachments(import);
    if (!import->has_failed) rp_import_water(import);
    list_omissions(import);
    return !import->has_failed;
}

static bool read_source(RpImport *import, const void *bytes, size_t size, RpBytes *source) {
    RpError *error = import->error;
    if (!rp_is_archive(bytes, size)) {
        if (size > RP_MAX_UNPACKED_FILE)
            return rp_fail(error, "is larger than the limit of %zu MB", RP_MAX_UNPACKED_FILE / RP_MEGABYTE);
        rp_bytes_add(source, bytes, size);
        return true;
    }
    if (!(import->archive = rp_archive_open(bytes, size, error))) return false;
    int entry = rp_archive_find(import->archive, "scene.phn", ".phn");
    if (entry == RP_NONE) return rp_fail(error, "is a zip, but has no Algodoo scene in it: that would be scene.phn");
    return rp_archive_read(import->archive, entry, source, error);
}

bool rp_algodoo_read(RpWorld *world, const void *bytes, size_t size, RpError *error) {
    RpImport import = {.world = world, .error = error};
    RpBytes source = {0};
    bool read = read_source(&import, bytes, size, &source);
    if (read && !(rp_text_decode(&source, error) && rp_thyme_read(&import.file, source.items, world->task, error)))
        read = import.archive && rp_fail_within(error, "scene.phn: ");
    read = read && make_world(&import);
    rp_archive_close(import.archive);
    rp_thyme_free(&import.file);
    for (int kind = 0; kind < RP_ENTITY_KINDS; kind++) rp_array_free(&import.entities[kind]);
    rp_array_free(&import.geoms);
    rp_array_free(&import.geom_ids);
    rp_array_free(&import.textures);
    rp_array_free(&import.omissions);
    rp_array_free(&source);
    return read;
}

bool rp_is_algodoo_scene(const void *bytes, size_t size) {
    static const char *const signs[] = {"scene.add", "fileinfo", "// fileversion", "// phun", "// algodoo"};
    if (rp_is_archive(bytes, size)) return true;
    RpBytes text = {0};
    rp_bytes_add(&text, bytes, size < FIRST_LOOK ? size : FIRST_LOOK);
    rp_text_decode(&text, &(RpError){0}); /* the last character may be cut in two */
    const char *start = rp_text_skip_blanks(text.items);
    bool may_be = *start != '{' && *start != '[', is_scene = false;
    for (char *at = text.items; may_be && *at; at++) *at = rp_text_lower(*at);
    for (int i = 0; may_be && i < RP_COUNT(signs); i++) is_scene |= strstr(text.items, signs[i]) != NULL;
    rp_array_free(&text);
    return is_scene;
}
