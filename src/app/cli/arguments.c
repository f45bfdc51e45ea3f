#include "app/cli/arguments.h"

#include "app/cli/output.h"
#include "app/daily/daily.h"
#include "base/os/file.h"
#include "formats/suggest.h"
#include "formats/text.h"
#include "scenes/table.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define LEAST_SIDE 16
#define MOST_SIDE 8192

typedef enum {
    SEED,
    SET,
    THREADS,
    SIZE,
    STEPS,
    INPUT,
    JSON,
    CSV,
    DROPS,
    EVERY,
    SAVE,
    SCREENSHOT,
    RECORD,
    SWEEP,
    HELP,
    VERSION,
    FLAGS
} FlagId;

enum { FOR_PLAY = 1 << RP_CLI_PLAY, FOR_RUN = 1 << RP_CLI_RUN, FOR_LIST = 1 << RP_CLI_LIST };

static const struct {
    const char *name;
    const char *value; /* what it takes, if anything */
    unsigned modes;
} flags[FLAGS] = {
    [SEED] = {"--seed", "a number", FOR_PLAY | FOR_RUN},
    [SET] = {"--set", "KEY=VALUE", FOR_PLAY | FOR_RUN},
    [THREADS] = {"--threads", "a number", FOR_PLAY | FOR_RUN},
    [SIZE] = {"--size", "WIDTHxHEIGHT", FOR_PLAY | FOR_RUN},
    [STEPS] = {"--steps", "a number", FOR_RUN},
    [INPUT] = {"--input", "a file", FOR_RUN},
    [JSON] = {"--json", NULL, FOR_RUN | FOR_LIST},
    [CSV] = {"--csv", "a file", FOR_RUN},
    [DROPS] = {"--drops", "a file", FOR_RUN},
    [EVERY] = {"--every", "a number", FOR_RUN},
    [SAVE] = {"--save", "a file", FOR_RUN},
    [SCREENSHOT] = {"--screenshot", "a file", FOR_RUN},
    [RECORD] = {"--record", "a file", FOR_PLAY | FOR_RUN},
    [SWEEP] = {"--sweep", "NAME=FROM:TO:STEP", FOR_RUN},
    [HELP] = {"--help", NULL, 0},
    [VERSION] = {"--version", NULL, 0},
};

/* The command line, sorted but not yet understood. */
typedef struct Words {
    const char *values[FLAGS]; /* the last of each; "" for one that takes none */
    RP_ARRAY(const char *) settings;
    RP_ARRAY(const char *) plain;
} Words;

static bool find_flag(const char *word, FlagId *found, RpError *error) {
    char name[64];
    if (!strcmp(word, "-h")) word = flags[HELP].name;
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    RpSuggestion suggestion = {.typed = name};
    for (*found = 0; *found < FLAGS; (*found)++) {
        if (!strcmp(flags[*found].name, name)) return true;
        rp_suggestion_offer(&suggestion, flags[*found].name);
    }
    return rp_suggestion_fail(&suggestion, "option", error);
}

/* Takes the flag at `*at`, and its value, which follows an equals sign or is the next word. */
static bool take_flag(Words *words, int argc, char **argv, int *at, RpError *error) {
    FlagId flag;
    if (!find_flag(argv[*at], &flag, error)) return false;
    const char *equals = strchr(argv[*at], '='), *value = equals ? equals + 1 : "";
    if (equals && !flags[flag].value) return rp_fail(error, "%s takes no value", flags[flag].name);
    if (!equals && flags[flag].value && *at + 1 < argc && strncmp(argv[*at + 1], "--", 2) != 0) value = argv[++*at];
    if (flags[flag].value && !*value) return rp_fail(error, "%s needs %s", flags[flag].name, flags[flag].value);
    words->values[flag] = value;
    if (flag == SET) rp_array_push(&words->settings, value);
    return true;
}

static bool sort_words(Words *words, int argc, char **argv, RpError *error) {
    bool flags_ended = false;
    for (int at = 1; at < argc; at++) {
        if (flags_ended || argv[at][0] != '-')
            rp_array_push(&words->plain, argv[at]);
        else if (!strcmp(argv[at], "--"))
            flags_ended = true;
        else if (!take_flag(words, argc, argv, &at, error))
            return false;
    }
    return true;
}

/* Reads the digits at the start of `*text`, and moves past them. */
static bool take_digits(const char **text, uint64_t low, uint64_t high, uint64_t *value) {
    const char *first = *text;
    for (*value = 0; **text >= '0' && **text <= '9'; (*text)++) {
        uint64_t digit = (uint64_t)(**text - '0');
        if (*value > (UINT64_MAX - digit) / 10) return false;
        *value = *value * 10 + digit;
    }
    return *text > first && *value >= low && *value <= high;
}

/* Leaves `value` alone if the flag was not given. */
static bool read_count(const Words *words, FlagId flag, uint64_t low, uint64_t high, uint64_t *value, RpError *error) {
    const char *text = words->values[flag];
    if (!text || (take_digits(&text, low, high, value) && !*text)) return true;
    return rp_fail(error, "%s: must be a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\"", flags[flag].name,
                   low, high, rp_text_excerpt(words->values[flag]).text);
}

static bool read_size(RpArguments *arguments, const char *size, RpError *error) {
    const char *text = size;
    uint64_t width, height;
    if (!take_digits(&text, LEAST_SIDE, MOST_SIDE, &width) || rp_text_lower(*text++) != 'x' ||
        !take_digits(&text, LEAST_SIDE, MOST_SIDE, &height) || *text)
        return rp_fail(error, "--size: must be like 1280x720, with each side from %d to %d, not \"%s\"", LEAST_SIDE,
                       MOST_SIDE, rp_text_excerpt(size).text);
    arguments->width = (int)width;
    arguments->height = (int)height;
    return true;
}

static bool read_daily(RpArguments *arguments, const Words *words, RpError *error) {
    static const char key[] = "date=";
    int32_t day = rp_today();
    if (words->values[SEED]) return rp_fail(error, "the daily challenge has its own seed, so it takes no --seed");
    for (int i = 0; i < words->settings.count; i++) {
        const char *setting = words->settings.items[i];
        if (strncmp(setting, key, sizeof key - 1) != 0 || !rp_day_parse(setting + sizeof key - 1, &day))
            return rp_fail(error,
                           "--set: the daily challenge takes only a date from 1970 on, as date=2027-01-31, not \"%s\"",
                           rp_text_excerpt(setting).text);
    }
    arguments->scene = rp_daily_setup(day, &arguments->setup);
    arguments->has_seed = true;
    return true;
}

static bool read_values(RpArguments *arguments, const Words *words, RpError *error) {
    uint64_t threads = 0, steps = 0, every = 1;
    if (!read_count(words, SEED, 0, UINT64_MAX, &arguments->setup.seed, error) ||
        !read_count(words, THREADS, 1, RP_MAX_WORKERS, &threads, error) ||
        !read_count(words, STEPS, 0, INT32_MAX, &steps, error) ||
        !read_count(words, EVERY, 1, INT32_MAX, &every, error) ||
        (words->values[SIZE] && !read_size(arguments, words->values[SIZE], error)))
        return false;
    arguments->has_seed = words->values[SEED];
    arguments->threads = (int)threads;
    arguments->steps = words->values[STEPS] ? (int)steps : RP_NONE;
    arguments->json = words->values[JSON];
    arguments->input = words->values[INPUT];
    arguments->csv = words->values[CSV];
    arguments->drops = words->values[DROPS];
    arguments->every = (int)every;
    arguments->save = words->values[SAVE];
    arguments->screenshot = words->values[SCREENSHOT];
    arguments->record = words->values[RECORD];

    if (arguments->is_daily) return read_daily(arguments, words, error);
    if (arguments->is_replay && (words->settings.count || arguments->has_seed))
        return rp_fail(error, "a replay has its own seed and options, so it takes no --seed or --set");
    if (words->settings.count && !arguments->scene) return rp_fail(error, "--set needs a scene to go with it");
    for (int i = 0; i < words->settings.count; i++)
        if (!rp_setup_set(&arguments->setup, arguments->scene, words->settings.items[i], error))
            return rp_fail_within(error, "--set: ");
    return true;
}

/* A word that names no scene is a file, unless there is no such file and it does not look like the name of one. */
static bool read_subject(RpArguments *arguments, const char *word, RpError *error) {
    arguments->is_daily = rp_text_same_word(word, RP_DAILY);
    if (arguments->is_daily) return true;
    const RpScene *named = rp_scene_named(word);
    if (!named && !strpbrk(word, "./\\") && !rp_file_exists(word)) {
        RpSuggestion suggestion = {.typed = word};
        for (int i = 0; i < rp_scene_count(); i++) rp_suggestion_offer(&suggestion, rp_scene_at(i)->name);
        rp_suggestion_offer(&suggestion, RP_DAILY);
        if (arguments->mode == RP_CLI_RUN) return rp_suggestion_fail(&suggestion, "scene or file", error);
        rp_suggestion_offer(&suggestion, "run");
        rp_suggestion_offer(&suggestion, "list");
        return rp_suggestion_fail(&suggestion, "command, scene or file", error);
    }
    arguments->is_replay = !named && rp_file_kind(word) == RP_FILE_REPLAY;
    arguments->scene = named ? named : rp_scene_for_file(word);
    return rp_setup_for_file(&arguments->setup, arguments->scene, named ? "" : word, error);
}

static bool read_mode(RpArguments *arguments, const Words *words, RpError *error) {
    int at = 0, count = words->plain.count;
    const char *const *plain = words->plain.items;
    if (count && !strcmp(plain[0], "run")) arguments->mode = RP_CLI_RUN;
    if (count && !strcmp(plain[0], "list")) arguments->mode = RP_CLI_LIST;
    if (arguments->mode != RP_CLI_PLAY) at++;
    if (arguments->mode == RP_CLI_RUN && at == count) return rp_fail(error, "run needs a scene or a file");
    if (arguments->mode != RP_CLI_LIST && at < count && !read_subject(arguments, plain[at++], error)) return false;
    if (at < count)
        return rp_fail(error, "did not expect \"%s\"%s", rp_text_excerpt(plain[at]).text,
                       strchr(plain[at], '=') ? "; put --set before it" : "");

    for (FlagId flag = 0; flag < FLAGS; flag++)
        if (words->values[flag] && !(flags[flag].modes >> arguments->mode & 1))
            return rp_fail(error, "%s goes with \"rumpus run\"", flags[flag].name);
    return true;
}

/* No output may take the place of another, or of an input; but a world may be saved over its own file. */
static bool check_outputs(const RpArguments *arguments, const Words *words, RpError *error) {
    static const FlagId files[] = {CSV, DROPS, SAVE, SCREENSHOT, RECORD, INPUT};
    if (rp_is_standard_output(arguments->screenshot)) return rp_fail(error, "--screenshot needs a file");
    if (rp_is_standard_output(arguments->record)) return rp_fail(error, "--record needs a file");
    if (arguments->json + rp_is_standard_output(arguments->csv) + rp_is_standard_output(arguments->drops) +
            rp_is_standard_output(arguments->save) >
        1)
        return rp_fail(error, "only one of --json, --csv, --drops and --save can have standard output");
    bool is_world = arguments->scene && arguments->scene->file_kind == RP_FILE_WORLD && !arguments->is_replay;
    const char *subject = is_world ? "world" : arguments->is_replay ? "replay" : "scene's";
    for (int i = 0; files[i] != INPUT; i++) {
        const char *name = flags[files[i]].name, *path = words->values[files[i]];
        if (!path || rp_is_standard_output(path)) continue;
        if (!(is_world && files[i] == SAVE) && arguments->setup.file[0] && rp_file_same(path, arguments->setup.file))
            return rp_fail(error, "%s would overwrite the %s file, %s", name, subject, path);
        for (int j = i + 1; j < RP_COUNT(files); j++)
            if (words->values[files[j]] && rp_file_same(path, words->values[files[j]]))
                return rp_fail(error, "%s and %s name the same file, %s", name, flags[files[j]].name, path);
    }
    return true;
}

static bool read_sweep(RpArguments *arguments, const Words *words, RpError *error) {
    static const FlagId of_one_run[] = {JSON, CSV, DROPS, EVERY, SAVE, SCREENSHOT, RECORD};
    if (!words->values[SWEEP]) return true;
    if (arguments->is_replay || arguments->scene != rp_scene_for_files())
        return rp_fail(error, "--sweep needs a world file");
    for (int i = 0; i < RP_COUNT(of_one_run); i++)
        if (words->values[of_one_run[i]])
            return rp_fail(error, "--sweep prints its own CSV, so it takes no %s", flags[of_one_run[i]].name);
    return rp_sweep_range_parse(words->values[SWEEP], &arguments->sweep, error) || rp_fail_within(error, "--sweep: ");
}

static bool understand(RpArguments *arguments, const Words *words, RpError *error) {
    bool help = words->values[HELP] || (words->plain.count && !strcmp(words->plain.items[0], "help"));
    if (help || words->values[VERSION]) {
        arguments->mode = help ? RP_CLI_HELP : RP_CLI_VERSION;
        return true;
    }
    return read_mode(arguments, words, error) && read_values(arguments, words, error) &&
           read_sweep(arguments, words, error) && check_outputs(arguments, words, error);
}

bool rp_arguments_parse(RpArguments *arguments, int argc, char **argv, RpError *error) {
    *arguments = (RpArguments){0};
    Words words = {0};
    bool good = sort_words(&words, argc, argv, error) && understand(arguments, &words, error);
    rp_array_free(&words.settings);
    rp_array_free(&words.plain);
    return good;
}
