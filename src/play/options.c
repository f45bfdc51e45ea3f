#include "play/options.h"

#include "base/os/file.h"
#include "formats/number.h"
#include "formats/suggest.h"
#include "formats/text.h"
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

static bool read_number(const RpOption *option, const char *text, double *value, RpError *error) {
    bool whole = option->type == RP_OPTION_INTEGER, is_number = rp_number_parse(text, value);
    double nearest = is_number ? rp_clamp_double(whole ? round(*value) : *value, option->low, option->high) : 0;
    if (is_number && nearest == *value) return true;
    rp_fail(error, "%s%s", is_number ? "; the nearest is " : "", is_number ? rp_double_text(nearest).text : "");
    return rp_fail_within(error, "must be a %snumber from %s to %s, not \"%s\"", whole ? "whole " : "",
                          rp_double_text(option->low).text, rp_double_text(option->high).text,
                          rp_text_excerpt(text).text);
}

static int count_choices(const RpOption *option) {
    int count = 0;
    while (option->choices && option->choices[count]) count++;
    return count;
}

static bool keep_path(RpSetup *setup, const char *path, RpError *error) {
    if (strlen(path) >= sizeof setup->file) return rp_fail(error, "the file's path is too long");
    snprintf(setup->file, sizeof setup->file, "%s", path);
    return true;
}

/* Where there are choices, a word that is no file and does not look like one is taken for a mistyped choice. */
static bool read_file(RpSetup *setup, const RpOption *option, const char *text, double *value, RpError *error) {
    if (option->choices && read_word(option->choices, text, value, error)) return keep_path(setup, "", error);
    if (option->choices && !strpbrk(text, "./\\") && !rp_file_exists(text)) return false;
    *value = count_choices(option);
    return *text ? keep_path(setup, text, error) : rp_fail(error, "needs the name of a file");
}

static bool read_value(RpSetup *setup, const RpOption *option, const char *text, double *value, RpError *error) {
    if (option->type == RP_OPTION_FILE) return read_file(setup, option, text, value, error);
    if (option->type == RP_OPTION_CHOICE) return read_word(option->choices, text, value, error);
    if (option->type == RP_OPTION_SWITCH) return read_word(switch_words, text, value, error);
    return read_number(option, text, value, error);
}

RpSetup rp_setup_default(const RpScene *scene) {
    RpSetup setup = {.seed = 1};
    for (int i = 0; i < scene->option_count; i++) setup.values[i] = scene->options[i].initial;
    return setup;
}

bool rp_setup_for_file(RpSetup *setup, const RpScene *scene, const char *path, RpError *error) {
    *setup = rp_setup_default(scene);
    for (int i = 0; *path && i < scene->option_count; i++) {
        if (scene->options[i].type != RP_OPTION_FILE) continue;
        setup->values[i] = count_choices(&scene->options[i]);
        setup->given |= 1u << i;
    }
    return keep_path(setup, path, error);
}

bool rp_setup_set(RpSetup *setup, const RpScene *scene, const char *assignment, RpError *error) {
    const char *equals = strchr(assignment, '=');
    if (!equals) return rp_fail(error, "takes KEY=VALUE, not \"%s\"", rp_text_excerpt(assignment).text);
    char key[64];
    snprintf(key, sizeof key, "%.*s", (int)(equals - assignment), assignment);

    RpSuggestion suggestion = {.typed = key};
    for (int i = 0; i < scene->option_count; i++) {
        const RpOption *option = &scene->options[i];
        if (option->is_later) continue;
        rp_suggestion_offer(&suggestion, option->name);
        if (!rp_text_same_word(option->name, key)) continue;
        double value = 0;
        if (!read_value(setup, option, equals + 1, &value, error)) return rp_fail_within(error, "%s: ", option->name);
        setup->values[i] = value + 0.0; /* never -0 */
        setup->given |= 1u << i;
        return true;
    }
    return rp_suggestion_fail(&suggestion, "option", error);
}

bool rp_option_allows(const RpOption *option, double value) {
    if (option->type != RP_OPTION_NUMBER && value != floor(value)) return false;
    if (option->type == RP_OPTION_INTEGER || option->type == RP_OPTION_NUMBER)
        return value >= option->low && value <= option->high;
    int last = option->type == RP_OPTION_SWITCH ? 1 : count_choices(option) - (option->type == RP_OPTION_CHOICE);
    return value >= 0 && value <= last;
}

void rp_option_add_value(RpBytes *text, const RpOption *option, double value) {
    if (option->type == RP_OPTION_CHOICE || option->type == RP_OPTION_FILE)
        rp_bytes_add_text(text, value < count_choices(option) ? option->choices[(int)value] : "none");
    else if (option->type == RP_OPTION_SWITCH)
        rp_bytes_add_text(text, switch_words[value != 0]);
    else
        rp_bytes_add_text(text, rp_double_text(value).text);
}
