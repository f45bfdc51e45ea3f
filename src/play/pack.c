#include "play/pack.h"

#include "base/assets.h"
#include "formats/json.h"
#include "formats/world_file.h"

#include <stdio.h>
#include <string.h>

#define FORMAT 1

static const RpAsset *find_file(const char *pack, const char *stem, RpError *error) {
    char path[128];
    snprintf(path, sizeof path, "packs/%s/%s.json", pack, stem);
    const RpAsset *file = rp_asset_named(path);
    if (!file) rp_fail(error, "assets/%s: there is no such file", path);
    return file;
}

/* `taken` is a JSON object that serves as a set. */
static bool is_unique(json_t *taken, const char *key, const RpNode *node, RpError *error) {
    if (json_object_get(taken, key)) return rp_node_fail(node, error, "is the same as an earlier level's");
    json_object_set_new(taken, key, json_true());
    return true;
}

static bool read_level(const RpNode *node, json_t *taken, RpPackLevel *level, RpError *error) {
    static const char *const keys[] = {"number", "id"};
    RpNode number_node = rp_node_field(node, "number"), id_node = rp_node_field(node, "id");
    int64_t number;
    const char *id;
    if (!rp_node_object(node, keys, RP_COUNT(keys), error) ||
        !rp_node_integer(&number_node, 1, RP_MAX_LEVEL_NUMBER, &number, error) || !rp_node_text(&id_node, &id, error))
        return false;
    size_t length = strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789_");
    if (!length || id[length] || length >= sizeof level->id)
        return rp_node_fail(&id_node, error, "must be 1 to %zu small letters, digits and _", sizeof level->id - 1);
    memcpy(level->id, id, length);
    level->number = (int32_t)number;
    char number_key[16];
    snprintf(number_key, sizeof number_key, "#%d", level->number);
    return is_unique(taken, number_key, &number_node, error) && is_unique(taken, id, &id_node, error);
}

/* Adds a chapter of the levels that `node` lists. */
static bool read_levels(RpPack *pack, const RpNode *node, json_t *taken, RpError *error) {
    RpNode list = rp_node_field(node, "levels");
    int index = pack->chapter_count++;
    RpChapter *chapter = &pack->chapters[index];
    chapter->first = pack->levels.count + 1;
    if (!rp_node_list(&list, &chapter->count, error)) return false;
    for (int i = 0; i < chapter->count; i++) {
        RpNode item = rp_node_item(&list, i);
        RpPackLevel level = {.place = chapter->first + i, .chapter = index, .chapter_place = i + 1};
        if (!read_level(&item, taken, &level, error)) return false;
        rp_array_push(&pack->levels, level);
    }
    return chapter->count || rp_node_fail(&list, error, "needs a level");
}

static bool read_text(const RpNode *node, char *into, size_t size, RpError *error) {
    const char *text;
    if (!rp_node_text(node, &text, error)) return false;
    return (size_t)snprintf(into, size, "%s", text) < size ||
           rp_node_fail(node, error, "is longer than %zu bytes", size - 1);
}

static bool read_chapter(RpPack *pack, const RpNode *node, json_t *taken, RpError *error) {
    static const char *const keys[] = {"title", "about", "bonus", "levels"};
    RpChapter *chapter = &pack->chapters[pack->chapter_count];
    RpNode title = rp_node_field(node, "title"), about = rp_node_optional(node, "about"),
           bonus = rp_node_optional(node, "bonus");
    return rp_node_object(node, keys, RP_COUNT(keys), error) &&
           read_text(&title, chapter->title, sizeof chapter->title, error) &&
           (!about.value || read_text(&about, chapter->about, sizeof chapter->about, error)) &&
           (!bonus.value || rp_node_flag(&bonus, &chapter->is_bonus, error)) && read_levels(pack, node, taken, error);
}

static bool read_chapters(RpPack *pack, const RpNode *root, json_t *taken, RpError *error) {
    RpNode list = rp_node_optional(root, "chapters"), levels = rp_node_optional(root, "levels");
    int count;
    if (!list.value) return read_levels(pack, root, taken, error);
    if (levels.value) return rp_node_fail(&levels, error, "belongs in a chapter, as the pack has chapters");
    if (!rp_node_list(&list, &count, error)) return false;
    if (count < 1 || count > RP_MAX_CHAPTERS)
        return rp_node_fail(&list, error, "needs 1 to %d chapters", RP_MAX_CHAPTERS);
    for (int i = 0; i < count; i++) {
        RpNode item = rp_node_item(&list, i);
        if (!read_chapter(pack, &item, taken, error)) return false;
    }
    return true;
}

static bool read_root(RpPack *pack, const RpNode *root, RpError *error) {
    static const char *const keys[] = {"rumpus_pack", "lookahead", "levels", "chapters"};
    RpNode version = rp_node_field(root, "rumpus_pack"), lookahead = rp_node_field(root, "lookahead");
    int64_t number;
    if (!rp_node_object(root, keys, RP_COUNT(keys), error) || !rp_node_integer(&version, 1, FORMAT, &number, error) ||
        !rp_node_integer(&lookahead, 1, RP_MAX_LEVEL_NUMBER, &number, error))
        return false;
    pack->lookahead = (int)number;
    json_t *taken = json_object();
    bool read = read_chapters(pack, root, taken, error);
    json_decref(taken);
    for (int i = 0; i < pack->levels.count; i++) pack->levels.items[i].out_of = pack->levels.count;
    return read;
}

static void empty(RpPack *pack) {
    rp_array_free(&pack->levels);
    *pack = (RpPack){.name = pack->name};
}

bool rp_pack_read(RpPack *pack, const char *name, const void *bytes, size_t size, RpError *error) {
    pack->name = name;
    empty(pack);
    RpNode root = {.value = rp_json_parse(bytes, size, error)};
    bool read = root.value && read_root(pack, &root, error);
    json_decref(root.value);
    if (!read) empty(pack);
    return read || rp_fail_within(error, "assets/packs/%s/pack.json: ", name);
}

bool rp_pack_open(RpPack *pack, const char *name, RpError *error) {
    empty(pack);
    const RpAsset *file = find_file(name, "pack", error);
    return file && rp_pack_read(pack, name, file->bytes, file->size, error);
}

const RpPackLevel *rp_pack_find(const RpPack *pack, int number) {
    for (int i = 0; i < pack->levels.count; i++)
        if (pack->levels.items[i].number == number) return &pack->levels.items[i];
    return NULL;
}

bool rp_pack_load(const char *name, const RpPackLevel *level, RpWorld *world, RpError *error) {
    const RpAsset *file = find_file(name, level->id, error);
    return file &&
           (rp_world_read(world, file->name, file->bytes, file->size, error) || rp_fail_within(error, "assets/"));
}

bool rp_pack_load_number(const char *name, int number, RpPackLevel *level, RpWorld *world, RpError *error) {
    RpPack pack = {0};
    if (!rp_pack_open(&pack, name, error)) return false;
    const RpPackLevel *found = rp_pack_find(&pack, number);
    if (found) *level = *found;
    bool loaded = found ? rp_pack_load(name, level, world, error) : rp_fail(error, "there is no level %d", number);
    rp_array_free(&pack.levels);
    return loaded;
}
