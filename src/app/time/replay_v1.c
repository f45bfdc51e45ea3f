#include "app/time/replay_v1.h"

#include "base/vec.h"

#include <string.h>

/* Each list is in version 1's order, and has today's names. */
#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

static const struct {
    const char *scene, *option;
    const char *const *names;
} choices[] = {
    {"workshop", "example",
     NAMES("yard", "empty", "car", "chain_reaction", "siege", "cradle", "double_pendulum", "resonance", "ramp", "gas",
           "clockwork", "orbits", "pulleys", "lander", "toys", "fans", "level", "flocks", "bank_shots", "bonfire",
           "fairground", "wildfire", "burning_bridge", "contraption", "contraption", "siege")},
    {"charges", "example", NAMES("orbit", "dipole", "scattering", "crystal", "swarm", "steer", "empty")},
    {"particles", "preset", NAMES("galaxy", "fountain", "bonfire", "fireworks", "silk", "ribbons", "snow", "comets")},
    {"ricochet", "map", NAMES("halls", "caves", "file")},
    {"ricochet", "mode", NAMES("waves", "duel")},
    {"planet", "terrain", NAMES("file")},
    {"letters", "file", NAMES("file")},
    {"particles", "mode", NAMES("points", "streaks", "quads", "ribbons")},
    {"particles", "texture", NAMES("puff", "star", "flake", "petal")},
};

/* A scene's own commands: the first `knobs` of them set those. */
static const struct {
    const char *scene;
    int knobs;
    const char *const *names;
} own_commands[] = {
    {"launcher", 0, NAMES("recall_aim")},
    {"ricochet", 0, NAMES("wait")},
    {"planet", 1, NAMES("strength")},
    {"charges", 3, NAMES("charge", "mass", "elasticity")},
    {"murmuration", 5, NAMES("separation", "alignment", "cohesion", "sight", "birds", "lure_hawk")},
    {"particles", 10, NAMES("count", "size", "life", "gravity", "drag", "wind", "mode", "texture", "glow", "bounce")},
    {"workshop", 0,
     NAMES("point", "text", "deselect", "select", "select_joined", "select_box", "select_all", "grab", "draw", "join",
           "place", "move", "turn", "scale", "mirror", "freeze", "delete", "duplicate", "paste", "open", "set", "pose",
           "knife", "explode", "ignite", "corner", "end", "repin")},
};

static const char *const retired_options[] = {"propped_kings", "light_orbiters", "past_specks", "aims",
                                              "solid",         "refuel",         "relight",     "scatter",
                                              "safe_return",   "detours",        "lively"};
static const char *const figures[] = {"box",        "circle", "capsule",  "polygon",  "freehand", "ground",
                                      "loose_rope", "wheel",  "positive", "negative", NULL};
static const char *const joins[] = {"hinge", "weld", "slider", "spring", "rod",
                                    "rope",  "gear", "pulley", "motor",  NULL};
static const char *const materials[] = {"none",  "wood",   "stone", "ice",   "glass",
                                        "metal", "rubber", "straw", "earth", NULL};

static bool is(const char *text, const char *word) { return text && strcmp(text, word) == 0; }

/* "" if there is none. */
static const char *name_at(const char *const *names, double number) {
    for (int i = 0; names[i]; i++)
        if (i == number) return names[i];
    return "";
}

static json_t *upgraded_value(const RpReplayUpgrade *upgrade, const char *option, double value) {
    for (int i = 0; i < RP_COUNT(choices); i++)
        if (is(upgrade->scene, choices[i].scene) && is(option, choices[i].option) && *name_at(choices[i].names, value))
            return json_string(name_at(choices[i].names, value));
    return json_real(value);
}

void rp_replay_upgrade_head(RpReplayUpgrade *upgrade, json_t *root) {
    upgrade->scene = json_string_value(json_object_get(root, "scene"));
    for (int i = 0; i < RP_COUNT(retired_options); i++)
        json_object_del(json_object_get(root, "options"), retired_options[i]);
    /* They have not changed, and are no longer stored. */
    json_object_del(root, "defaults");
    const char *option;
    json_t *value;
    json_object_foreach(json_object_get(root, "options"), option, value) {
        if (!json_is_number(value)) continue;
        json_object_iter_set_new(json_object_get(root, "options"), json_object_key_to_iter(option),
                                 upgraded_value(upgrade, option, json_number_value(value)));
    }
}

/* Six bytes to a number, the first in its lowest bits. */
static void take_text(RpBytes *text, double number) {
    if (!(number >= 0 && number < 0x1p48)) return;
    for (uint64_t bytes = (uint64_t)number; bytes; bytes >>= 8) rp_bytes_add(text, &(uint8_t){(uint8_t)bytes}, 1);
}

static void add_point(RpReplayUpgrade *upgrade, RpPoint point) {
    if (!upgrade->points) upgrade->points = json_array();
    json_array_append_new(upgrade->points, json_pack("[f,f]", point.x, point.y));
}

/* "shape.friction", with the item and the shape in a point, becomes "shape[2].friction[0]". */
static void upgrade_path(RpBytes *path, RpPoint at, double *value) {
    RpBytes old = *path;
    *path = (RpBytes){0};
    int head = (int)strcspn(old.items, "."), end = (int)strcspn(old.items, "=");
    head = rp_min_int(head, end);
    rp_bytes_add(path, old.items, (size_t)head);
    if (at.y >= 0 && at.y < INT32_MAX && !strncmp(old.items, "shape.", 6)) rp_bytes_add_format(path, "[%d]", (int)at.y);
    rp_bytes_add(path, old.items + head, (size_t)(end - head));
    if (at.x < 0) rp_bytes_add_text(path, ".length");
    if (at.x >= 0 && at.x < INT32_MAX && !old.items[end]) rp_bytes_add_format(path, "[%d]", (int)at.x);
    rp_bytes_add_text(path, *value == 1e300 ? "=none" : old.items + end);
    if (*value == 1e300) *value = 0;
    rp_array_free(&old);
}

/* What draws, joins, places or destroys is now the use of a tool, by its name. */
static const char *upgrade_edit(RpReplayUpgrade *upgrade, const char *name, RpPoint *at, double *value) {
    RpBytes *text = &upgrade->text;
    rp_bytes_add_text(text, "");
    if (is(name, "set")) {
        upgrade_path(text, *at, value);
        return name;
    }
    double reach = 0;
    if (is(name, "draw")) {
        rp_bytes_add_format(text, "%s %s", name_at(figures, *value), name_at(materials, at->x));
    } else if (is(name, "join")) {
        rp_bytes_add_text(text, name_at(joins, *value));
        reach = at->x;
    } else if (is(name, "knife") || is(name, "explode") || is(name, "ignite")) {
        rp_bytes_add_text(text, name);
        if (!is(name, "knife")) add_point(upgrade, *at);
        if (is(name, "explode")) add_point(upgrade, (RpPoint){at->x + rp_clamp_double(*value, 0, 1e3), at->y});
        if (is(name, "ignite")) reach = *value;
    } else if (!is(name, "place")) {
        return name;
    }
    *at = (RpPoint){0, 0};
    *value = reach;
    return "use";
}

static json_t *upgrade_own(RpReplayUpgrade *upgrade, json_t *command) {
    double numbers[4]; /* any that are left out are 0 */
    for (int i = 0; i < RP_COUNT(numbers); i++) numbers[i] = json_number_value(json_array_get(command, 2 + i));
    json_t *step = json_array_get(command, 0);
    double id = numbers[0], value = numbers[1];
    RpPoint at = {numbers[2], numbers[3]};
    const char *name = "";
    for (int i = 0; i < RP_COUNT(own_commands); i++) {
        if (!is(upgrade->scene, own_commands[i].scene)) continue;
        name = name_at(own_commands[i].names, id);
        if (is(name, "charge")) value = fmin(fabs(value), 1) * 1e6;
        if (id < own_commands[i].knobs)
            return json_pack("[O,s,s,o]", step, "set", name, upgraded_value(upgrade, name, value));
    }
    if (is(name, "point")) add_point(upgrade, at);
    for (int i = 0; is(name, "text") && i < 3; i++) take_text(&upgrade->text, i == 0 ? at.x : i == 1 ? at.y : value);
    if (is(name, "point") || is(name, "text")) return NULL;

    if (is(upgrade->scene, "workshop")) name = upgrade_edit(upgrade, name, &at, &value);
    /* A paste that was not UTF-8 failed, as an empty one does. */
    json_t *text = upgrade->text.count ? json_string(upgrade->text.items) : NULL;
    json_t *upgraded = json_pack("[O,s,s,{s:f,s:[f,f],s:o*,s:o*}]", step, "do", name, "value", value, "point", at.x,
                                 at.y, "points", upgrade->points, "text", text);
    upgrade->points = NULL;
    rp_bytes_cut(&upgrade->text, 0);
    return upgraded;
}

json_t *rp_replay_upgrade_command(RpReplayUpgrade *upgrade, json_t *command) {
    const char *verb = json_string_value(json_array_get(command, 1));
    const char *option = json_string_value(json_array_get(command, 2));
    if (is(verb, "own")) return upgrade_own(upgrade, command);
    if (!is(verb, "restart") || !option) return json_incref(command);
    return json_pack("[O,s,s,o]", json_array_get(command, 0), verb, option,
                     upgraded_value(upgrade, option, json_number_value(json_array_get(command, 3))));
}

void rp_replay_upgrade_free(RpReplayUpgrade *upgrade) {
    rp_array_free(&upgrade->text);
    json_decref(upgrade->points);
}
