#include "formats/world_file.h"

#include "base/memory.h"
#include "formats/json.h"
#include "formats/record_read.h"
#include "sim/records.h"

#include <string.h>

enum { BODIES, JOINTS, PARTS, SHAPES, POINTS, LISTS };

typedef struct Loader {
    RpWorld *world;
    RpError *error;
    RpJsonDocument document;
    RpRecordReader records;
    RP_ARRAY(RpShapeDef) shapes;
} Loader;

typedef bool ItemReader(Loader *loader, const RpNode *item);

static bool read_shapes(Loader *loader, const RpNode *list, RpBodyDef *body) {
    int count = 0;
    if (list->value && !rp_node_list(list, &count, loader->error)) return false;
    rp_array_resize(&loader->shapes, count);
    loader->records.points.count = 0;
    for (int i = 0; i < count; i++) {
        RpNode item = rp_node_item(list, i);
        RpShapeDef *shape = &loader->shapes.items[i];
        if (!rp_record_read(&loader->records, &rp_shape_schema, &item, NULL, shape)) return false;
        if (!rp_shape_record_finish(shape, loader->error)) return rp_record_blame(&item, loader->error);
    }
    /* The points have now stopped moving. */
    for (int i = 0, first = 0; i < count; first += loader->shapes.items[i++].point_count)
        if (loader->shapes.items[i].point_count) loader->shapes.items[i].points = loader->records.points.items + first;
    body->shapes = loader->shapes.items;
    body->shape_count = count;
    return true;
}

static bool number_body(Loader *loader, const RpNode *field, RpBodyId body) {
    RpBodyIds *numbered = &loader->records.numbered;
    int64_t number = 0;
    if (!rp_node_integer(field, 0, RP_MAX_BODY_NUMBER, &number, loader->error)) return false;
    while (numbered->count <= number) rp_array_push(numbered, (RpBodyId){0});
    if (numbered->items[number].serial)
        return rp_node_fail(field, loader->error, "another body already has the id %d", (int)number);
    numbered->items[number] = body;
    return true;
}

static bool read_body(Loader *loader, const RpNode *item) {
    static const char *const other_keys[] = {"shapes", "id", NULL};
    RpNode shapes = rp_node_field(item, "shapes"), number = rp_node_field(item, "id");
    RpBodyRecord record;
    if (!rp_record_read(&loader->records, &rp_body_schema, item, other_keys, &record)) return false;
    if (!read_shapes(loader, &shapes, &record.def)) return false;
    RpBodyId body = rp_body_record_add(loader->world, &record, loader->error);
    if (!body.serial) return rp_record_blame(item, loader->error);
    return !number.value || number_body(loader, &number, body);
}

static bool read_joint(Loader *loader, const RpNode *item) {
    RpJointRecord record;
    if (!rp_record_read(&loader->records, &rp_joint_schema, item, NULL, &record)) return false;
    return rp_joint_record_add(loader->world, &record, loader->error).serial || rp_record_blame(item, loader->error);
}

static bool read_part(Loader *loader, const RpNode *item) {
    static const char *const other_keys[] = {"type", NULL};
    const char *kinds[RP_PART_KINDS];
    for (int i = 0; i < RP_PART_KINDS; i++) kinds[i] = rp_part_kind(i)->schema.name;
    RpNode type = rp_node_field(item, "type");
    int kind = 0;
    if (!rp_node_is_object(item, loader->error)) return false;
    if (!rp_node_choice(&type, "type", kinds, RP_PART_KINDS, &kind, loader->error)) return false;

    const RpSchema *schema = &rp_part_kind(kind)->schema;
    void *record = rp_allocate(1, schema->size);
    bool added = rp_record_read(&loader->records, schema, item, other_keys, record) &&
                 (rp_part_add(loader->world, kind, record, loader->error) || rp_record_blame(item, loader->error));
    free(record);
    if (added && rp_body_count(loader->world->physics) > RP_MAX_FILE_BODIES)
        return rp_node_fail(item, loader->error, "makes more than the limit of %d bodies", RP_MAX_FILE_BODIES);
    return added;
}

static bool read_list(Loader *loader, const RpNode *root, int which, ItemReader *read_item) {
    const RpJsonList *list = &loader->document.lists[which];
    RpNode field = rp_node_field(root, list->key);
    int unscanned = 0;
    if (field.value && !rp_node_list(&field, &unscanned, loader->error)) return false;
    if (unscanned) return rp_node_fail(&field, loader->error, "write this key in plain letters, with no \\u");
    for (int i = 0; i < list->items.count; i++) {
        json_t *value = rp_json_piece(&loader->document, list->items.items[i], loader->error);
        bool read = value && read_item(loader, &(RpNode){.value = value, .parent = &field, .index = i});
        json_decref(value);
        if (!read) return false;
    }
    return true;
}

static bool check_version(const RpNode *root, RpError *error) {
    RpNode field = rp_node_field(root, "rumpus");
    if (!json_is_object(root->value) || (!field.value && !rp_node_field(root, "bodies").value))
        return rp_fail(error, "is not a world file, which starts {\"rumpus\": %d, \"bodies\": [", RP_WORLD_FORMAT);
    int64_t version = RP_WORLD_FORMAT;
    if (field.value && !rp_node_integer(&field, 1, INT32_MAX, &version, error)) return false;
    if (version <= RP_WORLD_FORMAT) return true;
    return rp_node_fail(&field, error, "format version %d is newer than this program, which reads up to %d; update it",
                        (int)version, RP_WORLD_FORMAT);
}

static bool read_root(Loader *loader) {
    static const char *const other_keys[] = {"rumpus", "bodies", "joints", "parts", NULL};
    RpNode root = {.value = loader->document.root};
    RpWorldRecord record;
    if (!check_version(&root, loader->error) ||
        !rp_record_read(&loader->records, &rp_world_schema, &root, other_keys, &record) ||
        !rp_world_record_apply(loader->world, &record, loader->error) || !read_list(loader, &root, BODIES, read_body))
        return false;
    rp_world_close_list(loader->world);
    return read_list(loader, &root, JOINTS, read_joint) && read_list(loader, &root, PARTS, read_part);
}

/* Takes over `text`. */
static bool read_text(RpWorld *world, RpBytes *text, RpError *error) {
    RpJsonList lists[LISTS] = {
        [BODIES] = {.key = "bodies", .limit = RP_MAX_FILE_BODIES, .piecemeal = true},
        [JOINTS] = {.key = "joints", .limit = RP_MAX_FILE_JOINTS, .piecemeal = true},
        [PARTS] = {.key = "parts", .limit = RP_MAX_FILE_PARTS, .piecemeal = true},
        [SHAPES] = {.key = "shapes", .limit = RP_MAX_BODY_SHAPES},
        [POINTS] = {.key = "points", .limit = RP_MAX_CHAIN_POINTS},
    };
    Loader loader = {.world = world,
                     .error = error,
                     .document = {.text = *text, .lists = lists, .list_count = LISTS},
                     .records = {.world = world, .error = error}};
    *text = (RpBytes){0};
    bool read = rp_json_open(&loader.document, error) && read_root(&loader);
    rp_json_close(&loader.document);
    rp_array_free(&loader.records.numbered);
    rp_array_free(&loader.records.points);
    rp_array_free(&loader.shapes);
    return read;
}

bool rp_world_read(RpWorld *world, const char *name, const void *bytes, size_t size, RpError *error) {
    RpBytes text = {0};
    if (rp_json_copy_text(&text, bytes, size, error) && read_text(world, &text, error)) return true;
    return rp_fail_within(error, "%s: ", name);
}

bool rp_world_load(RpWorld *world, const char *path, RpError *error) {
    RpBytes text = {0};
    bool loaded = rp_file_read(path, RP_JSON_MAX_BYTES, &text, error) &&
                  (read_text(world, &text, error) || rp_fail_within(error, "%s: ", path));
    rp_array_free(&text);
    return loaded;
}
