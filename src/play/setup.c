#include "play/setup.h"

#include "base/os/file.h"
#include "formats/json.h"
#include "formats/number.h"
#include "formats/suggest.h"
#include "formats/text.h"
#include "formats/world/formulas_read.h"
#include "formats/world_file.h"
#include "play/scene.h"

#include <stdio.h>
#include <string.h>

static const char *const switch_words[] = {"false", "true", NULL};

static bool read_word(const char *const *words, const char *text, double *value, RpError *error) {
    RpSuggestion suggestion = {.typed = text};
    for (int i = 0; words[i]; i++) {
        *value = i;
        if (rp_text_same_word(words[i], text)) return true;
        rp_suggestion_offer(&suggestion, words[i]);
    }
    return rp_suggestion_fail(&suggestion, "value", error);
}

static bool read_number(const RpProperty *option, const char *text, double *value, RpError *error) {
    bool whole = option->type == RP_PROPERTY_INT, is_number = rp_number_parse(text, value);
    double nearest = is_number ? rp_clamp_double(whole ? round(*value) : *value, option->low, option->high) : 0;
    if (is_number && nearest == *value) return true;
    rp_fail(error, "%s%s", is_number ? "; the nearest is " : "", is_number ? rp_double_text(nearest).text : "");
    return rp_fail_within(error, "must be a %snumber from %s to %s, not \"%s\"", whole ? "whole " : "",
                          rp_double_text(option->low).text, rp_double_text(option->high).text,
                          rp_text_excerpt(text).text);
}

static bool keep_path(RpSetup *setup, const char *path, RpError *error) {
    if (strlen(path) >= sizeof setup->file) return rp_fail(error, "the file's path is too long");
    snprintf(setup->file, sizeof setup->file, "%s", path);
    return true;
}

/* Where there are choices, a word that is no file and does not look like one is taken for a mistyped choice. */
static bool read_file(RpSetup *setup, const RpProperty *option, const char *text, double *value, RpError *error) {
    if (option->choices[0] && read_word(option->choices, text, value, error)) return keep_path(setup, "", error);
    if (option->choices[0] && !strpbrk(text, "./\\") && !rp_file_exists(text)) return false;
    *value = rp_property_choice_count(option);
    return *text ? keep_path(setup, text, error) : rp_fail(error, "needs the name of a file");
}

static bool read_value(RpSetup *setup, const RpProperty *option, const char *text, double *value, RpError *error) {
    if (option->flags & RP_OR_FILE) return read_file(setup, option, text, value, error);
    if (option->type == RP_PROPERTY_CHOICE) return read_word(option->choices, text, value, error);
    if (option->type == RP_PROPERTY_BOOL) return read_word(switch_words, text, value, error);
    return read_number(option, text, value, error);
}

RpProperty rp_scene_option(const RpScene *scene, int index) {
    RpProperty option = scene->options.properties.items[index];
    RpPack pack = {0};
    if (index != 0 || !scene->pack || !rp_pack_open(&pack, scene->pack, &(RpError){0})) return option;
    option.high = 1;
    for (int i = 0; i < pack.levels.count; i++) option.high = fmax(option.high, pack.levels.items[i].number);
    rp_array_free(&pack.levels);
    return option;
}

void rp_setup_give(RpSetup *setup, int option, double value) {
    while (setup->given.count <= option) rp_array_push(&setup->given, NAN);
    setup->given.items[option] = value + 0.0; /* never -0 */
}

void rp_setup_copy(RpSetup *to, const RpSetup *from) {
    rp_setup_free(to);
    RpSetup empty = *to;
    *to = *from;
    to->given = empty.given;
    for (int i = 0; i < from->given.count; i++) rp_array_push(&to->given, from->given.items[i]);
}

bool rp_setup_for_file(RpSetup *setup, const RpScene *scene, const char *path, RpError *error) {
    *setup = rp_setup_default();
    for (int i = 0; *path && i < scene->options.properties.count; i++) {
        if (!(scene->options.properties.items[i].flags & RP_OR_FILE)) continue;
        rp_setup_give(setup, i, rp_property_choice_count(&scene->options.properties.items[i]));
    }
    return keep_path(setup, path, error);
}

bool rp_setup_give_variable(RpSetup *setup, const char *name, double value, RpError *error) {
    RpBytes all = {0};
    for (const char *at = setup->variables; *at; at += strspn(at, ",")) {
        size_t length = strcspn(at, ",");
        if (strcspn(at, "=") != strlen(name) || strncmp(at, name, strlen(name)) != 0)
            rp_bytes_add_format(&all, "%.*s,", (int)length, at);
        at += length;
    }
    rp_bytes_add_format(&all, "%s=%s", name, rp_double_text(value).text);
    bool fits = all.count < RP_MAX_SETUP_VARIABLES;
    if (fits) memcpy(setup->variables, all.items, (size_t)all.count + 1);
    rp_array_free(&all);
    return fits || rp_fail(error, "more variables are given than fit in %d bytes", RP_MAX_SETUP_VARIABLES);
}

static bool set_variable(RpSetup *setup, const char *name, const char *text, RpError *error) {
    double value = 0;
    if (!rp_check_name(name, error)) return rp_fail(error, "unknown variable \"%s\"", rp_text_excerpt(name).text);
    if (!rp_number_parse(text, &value) && !read_word(switch_words, text, &value, error))
        return rp_fail(error, "%s: must be a number, true or false, not \"%s\"", name, rp_text_excerpt(text).text);
    return rp_setup_give_variable(setup, name, value, error);
}

bool rp_setup_set(RpSetup *setup, const RpScene *scene, const char *assignment, RpError *error) {
    const char *equals = strchr(assignment, '=');
    if (!equals) return rp_fail(error, "takes KEY=VALUE, not \"%s\"", rp_text_excerpt(assignment).text);
    char key[64];
    snprintf(key, sizeof key, "%.*s", (int)(equals - assignment), assignment);

    RpSuggestion suggestion = {.typed = key};
    for (int i = 0; i < scene->options.properties.count; i++) {
        RpProperty option = rp_scene_option(scene, i);
        rp_suggestion_offer(&suggestion, option.name);
        if (!rp_text_same_word(option.name, key)) continue;
        double value = 0;
        if (!read_value(setup, &option, equals + 1, &value, error)) return rp_fail_within(error, "%s: ", option.name);
        rp_setup_give(setup, i, value);
        return true;
    }
    if (setup->file[0] && !scene->options.properties.count) return set_variable(setup, key, equals + 1, error);
    return rp_suggestion_fail(&suggestion, "option", error);
}

void rp_option_add_value(RpBytes *text, const RpProperty *option, double value) {
    if (option->type == RP_PROPERTY_CHOICE)
        rp_bytes_add_text(text, value < rp_property_choice_count(option) ? option->choices[(int)value] : "none");
    else if (option->type == RP_PROPERTY_BOOL)
        rp_bytes_add_text(text, switch_words[value != 0]);
    else
        rp_bytes_add_text(text, rp_double_text(value).text);
}

bool rp_setup_read(const RpSetup *setup, size_t limit, RpBytes *bytes, RpError *error) {
    RpBytes *kept = setup->content;
    if (!kept || !kept->items) {
        if (!rp_file_read(setup->file, limit, bytes, error)) return false;
        if (kept) rp_bytes_add(kept, bytes->items, (size_t)bytes->count);
        return true;
    }
    if ((size_t)kept->count > limit)
        return rp_fail(error, "%s: is larger than the limit of %zu bytes", setup->file, limit);
    rp_bytes_cut(bytes, 0);
    rp_bytes_add(bytes, kept->items, (size_t)kept->count);
    return true;
}

static bool check_variables(const RpSetup *setup, const RpWorld *world, RpError *error) {
    for (const char *at = setup->variables; *at; at += strcspn(at, ","), at += *at != '\0') {
        char name[RP_MAX_NAME_BYTES + 1];
        snprintf(name, sizeof name, "%.*s", (int)strcspn(at, "=,"), at);
        if (!rp_check_variable(world, name, error)) return rp_fail_within(error, "--set: ");
    }
    return true;
}

bool rp_setup_read_world(const RpSetup *setup, RpWorld *world, RpError *error) {
    RpBytes own = {0}, *text = setup->content ? setup->content : &own;
    bool read = (text->items || rp_file_read(setup->file, RP_JSON_MAX_BYTES, text, error)) &&
                rp_world_read_with(world, setup->file, text->items, (size_t)text->count, setup->variables, error) &&
                check_variables(setup, world, error);
    rp_array_free(&own);
    return read;
}

const char *rp_setup_file_name(const RpSetup *setup) {
    const char *name = setup->file;
    for (const char *at = name; *at; at++)
        if (*at == '/' || *at == '\\') name = at + 1;
    return name;
}
