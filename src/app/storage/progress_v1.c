#include "app/storage/progress_v1.h"

#include <stdio.h>
#include <string.h>

static const char *const launcher_levels[] = {"first_flight",  "glass_house", "clean_sweep", "powder_keg", "heavy_duty",
                                              "troll_bridge",  "boing",       "thin_ice",    "seesaw",     "bank_shot",
                                              "wrecking_ball", "the_citadel", "hothead",     "short_fuse", "hang_fire"};

/* With the seconds that earned gold, silver and bronze then. */
static const struct {
    const char *id;
    int medals[3];
} letters_levels[] = {
    {"two_of_a_kind", {15, 24, 45}}, {"threes_a_crowd", {27, 42, 75}},  {"alphabet_soup", {42, 65, 115}},
    {"open_window", {42, 65, 115}},  {"leaky_pen", {62, 95, 165}},      {"thick_as_thieves", {60, 92, 160}},
    {"rough_draft", {68, 105, 180}}, {"the_swarm", {90, 135, 240}},     {"lost_marbles", {70, 108, 185}},
    {"turnstiles", {68, 105, 180}},  {"musical_chairs", {46, 72, 125}}, {"final_draft", {68, 105, 180}},
};

static void put(RpProgress *progress, const char *pack, const char *level, const char *what, double value) {
    RpRecord record = {.value = value};
    snprintf(record.name, sizeof record.name, "%s.%s.%s", pack, level, what);
    rp_progress_put(progress, record);
}

/* Removes a record, if there is one, and gives its value. */
static bool take(RpProgress *progress, const char *name, double *value) {
    RpRecord *record = rp_progress_find(progress, name);
    if (!record) return false;
    *value = record->value;
    memmove(record, record + 1, (size_t)(progress->items + --progress->count - record) * sizeof *record);
    return true;
}

void rp_progress_upgrade_v1(RpProgress *progress) {
    char name[32];
    double value;
    for (int i = 0; i < 2 * RP_COUNT(launcher_levels); i++) {
        const char *what = i % 2 ? "stars" : "score";
        snprintf(name, sizeof name, "launcher.%d.%s", i / 2 + 1, what);
        if (take(progress, name, &value)) put(progress, "launcher", launcher_levels[i / 2], what, value);
    }
    for (int i = 0; i < RP_COUNT(letters_levels); i++) {
        snprintf(name, sizeof name, "letters.%d.seconds", i + 1);
        if (!take(progress, name, &value) || value <= 0) continue;
        const int *medals = letters_levels[i].medals;
        int stars = (value <= medals[0]) + (value <= medals[1]) + (value <= medals[2]);
        put(progress, "letters", letters_levels[i].id, "seconds", value);
        if (stars) put(progress, "letters", letters_levels[i].id, "stars", stars);
    }
    if (take(progress, "planet.best", &value)) put(progress, "planet", "home", "seconds", value);
    if (take(progress, "charges.steer.goals", &value)) put(progress, "charges", "steer", "score", value);
}
