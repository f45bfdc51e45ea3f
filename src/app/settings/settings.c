#include "app/settings/settings.h"

#include "formats/json.h"
#include "formats/text.h"

#include <string.h>

#define VERSION_KEY "rumpus_settings"
#define NOT_SAVED "Your settings are not being saved. "

/* All but the keys. One whose highest value is 0 is a switch. */
static const struct {
    const char *key;
    size_t offset;
    int lowest, highest;
} plain[] = {
    {"volume", offsetof(RpPreferences, volume), 0, 100},
    {"interface_scale", offsetof(RpPreferences, interface_scale), RP_SMALLEST_INTERFACE, RP_LARGEST_INTERFACE},
    {"full_screen", offsetof(RpPreferences, full_screen), 0, 0},
    {"reduce_shake", offsetof(RpPreferences, reduce_shake), 0, 0},
    {"reduce_flashing", offsetof(RpPreferences, reduce_flashing), 0, 0},
};

static int plain_value(const RpPreferences *settings, int index) {
    const void *place = (const char *)settings + plain[index].offset;
    return plain[index].highest ? *(const int *)place : *(const bool *)place;
}

static bool same_keys(const RpControl *a, const RpControl *b) { return memcmp(a->keys, b->keys, sizeof a->keys) == 0; }

void rp_settings_reset(RpPreferences *settings) {
    *settings = (RpPreferences){.volume = 80, .interface_scale = 100};
    rp_keymap_reset(&settings->keymap);
}

bool rp_settings_equal(const RpPreferences *a, const RpPreferences *b) {
    for (int i = 0; i < RP_COUNT(plain); i++)
        if (plain_value(a, i) != plain_value(b, i)) return false;
    for (int i = 0; i < a->keymap.count; i++)
        if (!same_keys(&a->keymap.controls[i], &b->keymap.controls[i])) return false;
    return true;
}

static bool read_plain(RpPreferences *settings, const RpNode *root, int index, RpError *error) {
    RpNode node = rp_node_field(root, plain[index].key);
    void *place = (char *)settings + plain[index].offset;
    if (!node.value) return true;
    if (!plain[index].highest) return rp_node_flag(&node, place, error);
    int64_t percent;
    if (!rp_node_integer(&node, plain[index].lowest, plain[index].highest, &percent, error)) return false;
    *(int *)place = (int)percent;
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

static bool read_keys_of(RpControl *control, const RpNode *root, RpError *error) {
    RpNode keys = rp_node_field(root, "keys"), group = rp_node_field(&keys, rp_group_name(control->group));
    RpNode node = rp_node_field(&group, control->name);
    return (!keys.value || rp_node_is_object(&keys, error)) && (!group.value || rp_node_is_object(&group, error)) &&
           (!node.value || read_control(control, &node, error));
}

static void read_values(RpPreferences *settings, const RpNode *root, RpError *error) {
    RpError later;
    for (int i = 0; i < RP_COUNT(plain); i++) read_plain(settings, root, i, error->message[0] ? &later : error);
    for (int i = 0; i < settings->keymap.count; i++)
        read_keys_of(&settings->keymap.controls[i], root, error->message[0] ? &later : error);
}

/* `context` gets the JSON, unless it is damaged. */
static RpReadResult parse(void *context, const void *bytes, size_t size, RpError *error) {
    RpNode root = {.value = rp_json_parse(bytes, size, error)}, stamp = rp_node_field(&root, VERSION_KEY);
    int64_t version = RP_SETTINGS_FORMAT;
    if (!root.value || !rp_node_is_object(&root, error) ||
        (stamp.value && !rp_node_integer(&stamp, 1, INT32_MAX, &version, error))) {
        json_decref(root.value);
        return RP_READ_DAMAGED;
    }
    *(json_t **)context = root.value;
    if (version <= RP_SETTINGS_FORMAT) return RP_READ_OK;
    rp_fail(error, "is from a later version of Rumpus");
    return RP_READ_LEAVE_ALONE;
}

/* Sets what a file's bytes set, and leaves the rest. A file that reads well may still have wrong values: those are
 * passed over, and `error` tells of the first. Otherwise its message is empty. */
static RpReadResult read_into(void *settings, const void *bytes, size_t size, RpError *error) {
    RpNode root = {0};
    RpReadResult reading = parse(&root.value, bytes, size, error);
    if (reading == RP_READ_OK) error->message[0] = '\0';
    if (root.value) read_values(settings, &root, error);
    json_decref(root.value);
    return reading;
}

bool rp_settings_load(RpPreferences *settings, const char *folder, RpError *notice) {
    notice->message[0] = '\0';
    RpStoredFile file = rp_stored_open(folder, RP_SETTINGS_FILE, read_into, settings, notice);
    if (!file.may_write)
        rp_fail_within(notice, NOT_SAVED);
    else if (file.reading == RP_READ_OK && notice->message[0])
        rp_fail_within(notice, "A setting was passed over. %s: ", file.path.items);
    rp_stored_close(&file);
    return !notice->message[0];
}

static json_t *object_at(json_t *parent, const char *key) {
    if (!json_is_object(json_object_get(parent, key))) json_object_set_new(parent, key, json_object());
    return json_object_get(parent, key);
}

static void put_changes(json_t *root, const RpPreferences *settings, const RpPreferences *saved) {
    json_object_set_new(root, VERSION_KEY, json_integer(RP_SETTINGS_FORMAT));
    for (int i = 0; i < RP_COUNT(plain); i++) {
        int value = plain_value(settings, i);
        if (value != plain_value(saved, i))
            json_object_set_new(root, plain[i].key, plain[i].highest ? json_integer(value) : json_boolean(value));
    }
    for (int i = 0; i < settings->keymap.count; i++) {
        const RpControl *control = &settings->keymap.controls[i];
        if (same_keys(control, &saved->keymap.controls[i])) continue;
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

bool rp_settings_save(const RpPreferences *settings, RpPreferences *saved, const char *folder, RpError *notice) {
    json_t *root = NULL;
    RpStoredFile file = rp_stored_open(folder, RP_SETTINGS_FILE, parse, &root, notice);
    bool kept = file.may_write;
    if (kept && !root) {
        root = json_object();
        rp_settings_reset(saved); /* a new file needs all that was ever changed */
    }
    if (kept) put_changes(root, settings, saved);
    kept = kept && write_file(file.path.items, root, notice);
    if (kept)
        *saved = *settings;
    else
        rp_fail_within(notice, NOT_SAVED);
    json_decref(root);
    rp_stored_close(&file);
    return kept && file.reading == RP_READ_OK;
}
