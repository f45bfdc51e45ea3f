#include "formats/world_file.h"

#include "formats/algodoo/scene.h"
#include "formats/json.h"
#include "formats/world/formulas_read.h"
#include "formats/world/instruments.h"
#include "formats/world/item_read.h"
#include "formats/world/liquid_list.h"
#include "formats/world/made_item.h"
#include "formats/world/migration.h"
#include "formats/world/picture_list.h"
#include "formats/world/saved_run.h"
#include "world/records.h"

enum { BODIES, JOINTS, PARTS, LIQUIDS, DROPS, SHAPES, POINTS, VARIABLES, WATCH, PICTURES, LISTS };

typedef struct Loader {
    RpWorld *world;
    RpError *error;
    RpJsonDocument document;
    RpItemReader items;
    RpFormulaReader formulas;
    RpFileParts parts;
    const char *variables; /* that are given other values */
    int version;
} Loader;

static bool read_item(void *context, int list, const RpNode *item) {
    Loader *loader = context;
    if (list == BODIES) return rp_item_read_body(&loader->items, item).serial;
    if (list == JOINTS) return rp_item_read_joint(&loader->items, item).serial;
    if (list == LIQUIDS) return rp_liquid_read(&loader->items.records, item);
    rp_migrate_part(item->value, loader->version);
    if (!rp_item_read_part(&loader->items, item)) return false;
    rp_array_push(&loader->parts, loader->items.last.part);
    return rp_body_count(loader->world->physics) <= RP_MAX_FILE_BODIES ||
           rp_node_fail(item, loader->error, "makes more than the limit of %d bodies", RP_MAX_FILE_BODIES);
}

static bool read_list(Loader *loader, int list) {
    return rp_json_each(&loader->document, list, read_item, loader, loader->error);
}

static const char *const other_keys[] = {"rumpus",      "bodies",   "joints",        "parts", "liquids",
                                         "instruments", "pictures", RP_FORMULA_KEYS, NULL};

static bool has_a_key_of_worlds(json_t *root) {
    for (const char *const *key = other_keys; *key; key++)
        if (json_object_get(root, *key)) return true;
    for (int i = 0; i < rp_world_schema.properties.count; i++)
        if (json_object_get(root, rp_world_schema.properties.items[i].name)) return true;
    return false;
}

static bool read_version(Loader *loader, const RpNode *root) {
    RpError *error = loader->error;
    if (!has_a_key_of_worlds(root->value))
        return rp_fail(error, "is not a world file, which starts {\"rumpus\": %d, \"bodies\": [", RP_WORLD_FORMAT);
    RpNode field = rp_node_optional(root, "rumpus");
    int64_t version = RP_UNMARKED_WORLD_FORMAT;
    if (field.value && !rp_node_integer(&field, 1, INT32_MAX, &version, error)) return false;
    loader->version = (int)version;
    if (version <= RP_WORLD_FORMAT) return true;
    return rp_node_fail(&field, error, "format version %d is newer than this program, which reads up to %d; update it",
                        (int)version, RP_WORLD_FORMAT);
}

static bool read_settings(Loader *loader, const RpNode *root) {
    RpWorldRecord record;
    RpObject whole = rp_world_object();
    bool read = rp_record_read(&loader->items.records, &rp_world_schema, root, other_keys, &record) &&
                rp_world_record_apply(loader->world, &record, loader->error);
    return rp_formulas_end_item(&loader->formulas, loader->world, read ? &whole : NULL, root, loader->error);
}

static bool read_root(Loader *loader) {
    RpNode root = {.value = loader->document.root};
    if (!read_version(loader, &root)) return false;
    rp_migrate_world(root.value, loader->version);
    RpWorld *world = loader->world;
    if (!rp_saved_run_read_clock(world, &root, loader->error) ||
        !rp_formulas_read_head(world, &root, loader->variables, loader->error) || !read_settings(loader, &root) ||
        !rp_pictures_read(world, &root, loader->error) || !read_list(loader, BODIES))
        return false;
    rp_world_close_list(world);
    if (loader->formulas.has_unsettled) rp_formulas_rework(world, false); /* joints are fitted to where bodies are */
    if (!read_list(loader, JOINTS) || !read_list(loader, PARTS) ||
        !rp_saved_run_read_memory(&loader->items.records, &root, &loader->parts))
        return false;
    rp_formulas_settle(&loader->formulas, world);
    RpNode instruments = rp_node_optional(&root, "instruments");
    loader->items.records.read_formula = NULL;
    if (!read_list(loader, LIQUIDS)) return false;
    return !instruments.value || rp_instruments_read(&loader->items.records, &instruments);
}

/* Takes over `text`. */
static bool read_json(RpWorld *world, RpBytes *text, const char *variables, RpError *error) {
    RpJsonList lists[LISTS] = {
        [BODIES] = {.key = "bodies", .limit = RP_MAX_FILE_BODIES, .piecemeal = true},
        [JOINTS] = {.key = "joints", .limit = RP_MAX_FILE_JOINTS, .piecemeal = true},
        [PARTS] = {.key = "parts", .limit = RP_MAX_FILE_PARTS, .piecemeal = true},
        [LIQUIDS] = {.key = "liquids", .limit = RP_MAX_FILE_LIQUIDS, .piecemeal = true},
        [DROPS] = {.key = "drops", .limit = RP_MAX_DROPS},
        [SHAPES] = {.key = "shapes", .limit = RP_MAX_BODY_SHAPES},
        [POINTS] = {.key = "points", .limit = RP_MAX_SHAPE_POINTS},
        [VARIABLES] = {.key = "variables", .limit = RP_MAX_VARIABLES, .keeps_case = true},
        [WATCH] = {.key = "watch", .limit = RP_MAX_WATCHES, .keeps_case = true},
        [PICTURES] = {.key = "pictures", .limit = RP_MAX_WORLD_PICTURES, .keeps_case = true},
    };
    Loader loader = {.world = world,
                     .error = error,
                     .document = {.text = *text, .lists = lists, .list_count = LISTS, .task = world->task},
                     .items = rp_item_reader(world, error),
                     .variables = variables};
    loader.items.records.formulas = &loader.formulas;
    loader.items.records.read_formula = rp_formula_read;
    *text = (RpBytes){0};
    bool read = rp_json_open(&loader.document, error) && read_root(&loader);
    rp_json_close(&loader.document);
    rp_item_reader_free(&loader.items);
    rp_array_free(&loader.formulas.pending);
    rp_array_free(&loader.parts);
    return read;
}

/* Frees `text`. */
static bool read_text(RpWorld *world, RpBytes *text, const char *variables, RpError *error) {
    world->formulas.make = rp_make_item;
    rp_task_begin(world->task, "Opening");
    bool read = rp_is_algodoo_scene(text->items, (size_t)text->count)
                    ? rp_algodoo_read(world, text->items, (size_t)text->count, error)
                    : read_json(world, text, variables, error);
    rp_array_free(text);
    return rp_task_end(world->task) ? rp_fail(error, RP_CANCELLED) : read;
}

bool rp_world_read(RpWorld *world, const char *name, const void *bytes, size_t size, RpError *error) {
    return rp_world_read_with(world, name, bytes, size, NULL, error);
}

bool rp_world_read_with(RpWorld *world, const char *name, const void *bytes, size_t size, const char *variables,
                        RpError *error) {
    RpBytes text = {0};
    if (rp_json_copy_text(&text, bytes, size, error) && read_text(world, &text, variables, error)) return true;
    return rp_fail_within(error, "%s: ", name);
}

bool rp_world_load(RpWorld *world, const char *path, RpError *error) {
    RpBytes text = {0};
    bool loaded = rp_file_read(path, RP_JSON_MAX_BYTES, &text, error) &&
                  (read_text(world, &text, NULL, error) || rp_fail_within(error, "%s: ", path));
    rp_array_free(&text);
    return loaded;
}
