#include "app/settings/settings.h"

#include "formats/json.h"
#include "formats/suggest.h"
#include "formats/text.h"

#include <string.h>

#define VERSION_KEY "rumpus_settings"
#define NOT_SAVED "Your settings are not being saved. "

#define MOST_NAMED_FAULTS 6

#define PERCENT(field, least, most) #field, RP_ONE(INT, RpPreferences, field), RP_RANGE("%", least, most)
#define SWITCH(field) #field, RP_ONE(BOOL, RpPreferences, field)

static const RpProperty general[] = {
    {PERCENT(volume, 0, 100), .initial = 80, .step = 5, .help = "Of every sound"},
    {PERCENT(interface_scale, 50, 120), .initial = 100, .step = 10},
    {SWITCH(full_screen), .help = "The game starts as you leave it"},
    {SWITCH(reduce_shake), .help = "Blasts and impacts leave the camera still"},
    {SWITCH(reduce_flashing), .help = "Nothing blinks or flickers, and flashes and fireworks are dimmed"},
    {SWITCH(ghost), .initial = 1, .help = "Your best run of a level plays beside you"},
};

const RpSchema rp_settings_schema = {"settings", sizeof(RpPreferences), .properties = RP_PROPERTIES(general)};

static bool same_keys(const RpControl *a, const RpControl *b) { return memcmp(a->keys, b->keys, sizeof a->keys) == 0; }

static bool same_value(const RpProperty *property, const RpPreferences *a, const RpPreferences *b) {
    return rp_property_get(property, a, 0) == rp_property_get(property, b, 0);
}

void rp_settings_reset(RpPreferences *settings) {
    rp_settings_free(settings);
    rp_record_reset(&rp_settings_schema, settings);
    rp_keymap_reset(&settings->keymap);
}

void rp_settings_copy(RpPreferences *to, const RpPreferences *from) {
    rp_record_copy(rp_settings_schema.properties, to, NULL, from, NULL);
    to->keymap.count = 0;
    for (int i = 0; i < from->keymap.count; i++) rp_array_push(&to->keymap, from->keymap.items[i]);
}

void rp_settings_free(RpPreferences *settings) { rp_array_free(&settings->keymap); }

bool rp_settings_equal(const RpPreferences *a, const RpPreferences *b) {
    for (int i = 0; i < RP_COUNT(general); i++)
        if (!same_value(&general[i], a, b)) return false;
    for (int i = 0; i < a->keymap.count; i++)
        if (!same_keys(&a->keymap.items[i], &b->keymap.items[i])) return false;
    return true;
}

static bool read_key(const RpControl *control, const RpNode *node, RpChord *chord, RpError *error) {
    const char *name;
    if (!rp_node_text(node, &name, error)) return false;
    *chord = rp_chord_named(name);
    if (!chord->key) return rp_node_fail(node, error, "there is no key \"%s\"", rp_text_excerpt(name).text);
    const char *refusal = rp_control_refusal(control, *chord);
    bool is_its_own = rp_control_is_fixed(control, 0) && rp_same_chord(*chord, control->keys[0]);
    return !refusal || is_its_own || rp_node_fail(node, error, "%s", refusal);
}

static bool read_control(RpControl *control, const RpNode *node, RpError *error) {
    bool is_list = json_is_array(node->value);
    RpChord keys[RP_KEYS_A_CONTROL] = {0};
    int count = 0, named = is_list ? (int)json_array_size(node->value) : !json_is_null(node->value);
    if (rp_control_is_fixed(control, 0)) keys[count++] = control->keys[0];
    for (int i = 0; i < named; i++) {
        RpNode item = is_list ? rp_node_item(node, i) : *node;
        RpChord chord;
        if (!read_key(control, &item, &chord, error)) return false;
        if (rp_same_chord(chord, keys[0])) continue;
        if (count == RP_KEYS_A_CONTROL) return rp_node_fail(node, error, "can have at most %d keys", count);
        keys[count++] = chord;
    }
    memcpy(control->keys, keys, sizeof keys);
    return true;
}

/* A wrong entry is skipped, and named in `faults`. */
typedef struct SettingsReader {
    RpPreferences *settings;
    RpBytes faults; /* a line each */
    int fault_count;
} SettingsReader;

typedef bool MemberReader(SettingsReader *reader, const RpNode *node, RpError *error);

static bool read_members(SettingsReader *reader, const RpNode *object, MemberReader *read, RpError *error) {
    if (!rp_node_is_object(object, error)) return false;
    for (void *at = json_object_iter(object->value); at; at = json_object_iter_next(object->value, at)) {
        RpNode member = rp_node_field(object, json_object_iter_key(at));
        if (!read(reader, &member, error) && reader->fault_count++ < MOST_NAMED_FAULTS)
            rp_bytes_add_format(&reader->faults, "\n%s", error->message);
    }
    return true;
}

static bool unknown(const RpNode *node, const char *what, const RpSuggestion *suggestion, RpError *error) {
    if (suggestion->nearest)
        rp_suggestion_fail(suggestion, what, error);
    else
        rp_fail(error, "unknown %s \"%s\"", what, rp_text_excerpt(node->key).text);
    return rp_node_blame(node->parent, error);
}

static bool read_named_control(SettingsReader *reader, const RpNode *node, RpError *error) {
    RpSuggestion suggestion = {.typed = node->key};
    for (int i = 0; i < reader->settings->keymap.count; i++) {
        RpControl *control = &reader->settings->keymap.items[i];
        if (strcmp(rp_group_name(control->group), node->parent->key) != 0) continue;
        if (strcmp(control->name, node->key) == 0) return read_control(control, node, error);
        rp_suggestion_offer(&suggestion, control->name);
    }
    return unknown(node, "control", &suggestion, error);
}

static bool read_group(SettingsReader *reader, const RpNode *node, RpError *error) {
    RpSuggestion suggestion = {.typed = node->key};
    for (int group = 0; group < rp_group_count(); group++) {
        if (strcmp(rp_group_name(group), node->key) == 0) return read_members(reader, node, read_named_control, error);
        rp_suggestion_offer(&suggestion, rp_group_name(group));
    }
    return unknown(node, "group", &suggestion, error);
}

static bool read_setting(SettingsReader *reader, const RpNode *node, RpError *error) {
    int64_t value;
    if (strcmp(node->key, VERSION_KEY) == 0) return rp_node_integer(node, 1, INT32_MAX, &value, error);
    if (strcmp(node->key, "keys") == 0) return read_members(reader, node, read_group, error);
    const RpProperty *property = rp_property_find(rp_settings_schema.properties, node->key);
    if (!property) {
        RpSuggestion suggestion = {.typed = node->key};
        for (int i = 0; i < RP_COUNT(general); i++) rp_suggestion_offer(&suggestion, general[i].name);
        rp_suggestion_offer(&suggestion, "keys");
        rp_suggestion_offer(&suggestion, VERSION_KEY);
        return unknown(node, "setting", &suggestion, error);
    }
    if (property->type == RP_PROPERTY_BOOL)
        return rp_node_flag(node, rp_property_at(property, reader->settings, 0), error);
    if (!rp_node_integer(node, (int64_t)property->low, (int64_t)property->high, &value, error)) return false;
    rp_property_set(property, reader->settings, 0, (double)value);
    return true;
}

typedef struct SettingsFile {
    json_t *root;        /* NULL if it is missing or damaged */
    bool is_handwritten; /* it is not strict JSON, so it may have comments */
} SettingsFile;

static RpReadResult parse(void *context, const void *bytes, size_t size, RpError *error) {
    RpNode root = {.value = rp_json_parse(bytes, size, error)}, stamp = rp_node_field(&root, VERSION_KEY);
    if (!root.value || !rp_node_is_object(&root, error)) {
        json_decref(root.value);
        return RP_READ_DAMAGED;
    }
    json_t *strict = json_loadb(bytes, size, 0, NULL);
    *(SettingsFile *)context = (SettingsFile){root.value, !strict};
    json_decref(strict);
    if (json_number_value(stamp.value) <= RP_SETTINGS_FORMAT) return RP_READ_OK;
    rp_fail(error, "is from a later version of Rumpus");
    return RP_READ_LEAVE_ALONE;
}

bool rp_settings_load(RpPreferences *settings, const char *folder, RpError *notice) {
    SettingsFile parsed = {0};
    SettingsReader reader = {.settings = settings};
    RpStoredFile file = rp_stored_open(folder, RP_SETTINGS_FILE, parse, &parsed, notice);
    if (parsed.root) read_members(&reader, &(RpNode){.value = parsed.root}, read_setting, &(RpError){0});
    if (reader.fault_count > MOST_NAMED_FAULTS)
        rp_bytes_add_format(&reader.faults, "\nand %d more", reader.fault_count - MOST_NAMED_FAULTS);
    if (!file.may_write)
        rp_fail_within(notice, NOT_SAVED);
    else if (reader.fault_count)
        rp_fail(notice, "%s: some of it was skipped.%s", file.path.items, reader.faults.items);
    bool clean = file.may_write && file.reading == RP_READ_OK && !reader.fault_count;
    rp_array_free(&reader.faults);
    json_decref(parsed.root);
    rp_stored_close(&file);
    return clean;
}

static json_t *object_at(json_t *parent, const char *key) {
    if (!json_is_object(json_object_get(parent, key))) json_object_set_new(parent, key, json_object());
    return json_object_get(parent, key);
}

static void put_changes(json_t *root, const RpPreferences *settings, const RpPreferences *saved) {
    json_object_set_new(root, VERSION_KEY, json_integer(RP_SETTINGS_FORMAT));
    for (const RpProperty *property = general; property < general + RP_COUNT(general); property++) {
        if (same_value(property, settings, saved)) continue;
        json_int_t value = (json_int_t)rp_property_get(property, settings, 0);
        json_object_set_new(root, property->name,
                            property->type == RP_PROPERTY_BOOL ? json_boolean(value) : json_integer(value));
    }
    for (int i = 0; i < settings->keymap.count; i++) {
        const RpControl *control = &settings->keymap.items[i];
        if (same_keys(control, &saved->keymap.items[i])) continue;
        json_t *names = json_array();
        for (int slot = 0; slot < RP_KEYS_A_CONTROL && control->keys[slot].key; slot++)
            json_array_append_new(names, json_string(rp_chord_name(control->keys[slot]).text));
        json_object_set_new(object_at(object_at(root, "keys"), rp_group_name(control->group)), control->name, names);
    }
}

/* Our parser makes every number a real, which would be written as 80.0. Returns a new reference. */
static json_t *with_integers(json_t *value) {
    double number = json_real_value(value);
    if (json_is_real(value) && fabs(number) < 1e15 && number == floor(number)) return json_integer((json_int_t)number);
    for (size_t i = 0; i < json_array_size(value); i++)
        json_array_set_new(value, i, with_integers(json_array_get(value, i)));
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        json_object_iter_set_new(value, at, with_integers(json_object_iter_value(at)));
    return json_incref(value);
}

static int add_to_text(const char *bytes, size_t size, void *text) {
    rp_bytes_add(text, bytes, size);
    return 0;
}

static bool write_file(const char *path, json_t *root, RpError *error) {
    RpBytes text = {0};
    json_decref(with_integers(root));
    bool made = json_dump_callback(root, add_to_text, &text, JSON_INDENT(2) | JSON_REAL_PRECISION(15)) == 0;
    rp_bytes_add_text(&text, "\n");
    bool written = made ? rp_file_write(path, text.items, (size_t)text.count, error)
                        : rp_fail(error, "%s: has text that is not UTF-8", path);
    rp_array_free(&text);
    return written;
}

/* Saving would drop its comments. */
static bool keep_handwritten(const char *path, RpError *notice) {
    RpBytes backup = {0};
    bool kept = rp_file_back_up(path, &backup, notice);
    if (kept)
        rp_fail(notice, "Your settings were saved without their comments. What you wrote is kept as %s", backup.items);
    rp_array_free(&backup);
    return kept;
}

bool rp_settings_save(const RpPreferences *settings, RpPreferences *saved, const char *folder, RpError *notice) {
    SettingsFile parsed = {0};
    RpStoredFile file = rp_stored_open(folder, RP_SETTINGS_FILE, parse, &parsed, notice);
    bool kept = file.may_write && (!parsed.is_handwritten || keep_handwritten(file.path.items, notice));
    if (kept && !parsed.root) {
        parsed.root = json_object();
        rp_settings_reset(saved); /* a new file needs all that was ever changed */
    }
    if (kept) put_changes(parsed.root, settings, saved);
    kept = kept && write_file(file.path.items, parsed.root, notice);
    if (kept)
        rp_settings_copy(saved, settings);
    else
        rp_fail_within(notice, NOT_SAVED);
    json_decref(parsed.root);
    rp_stored_close(&file);
    return kept && file.reading == RP_READ_OK && !parsed.is_handwritten;
}
