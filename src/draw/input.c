#include "draw/input.h"

#include "base/array.h"

#include <string.h>

static const struct {
    const char *name;
    RpKey key;
} named_keys[] = {
    {"SPACE", RP_KEY_SPACE},   {"ENTER", RP_KEY_ENTER},     {"ESCAPE", RP_KEY_ESCAPE},
    {"ESC", RP_KEY_ESCAPE},    {"TAB", RP_KEY_TAB},         {"BACKSPACE", RP_KEY_BACKSPACE},
    {"DELETE", RP_KEY_DELETE}, {"LEFT", RP_KEY_LEFT},       {"RIGHT", RP_KEY_RIGHT},
    {"UP", RP_KEY_UP},         {"DOWN", RP_KEY_DOWN},       {"HOME", RP_KEY_HOME},
    {"END", RP_KEY_END},       {"PAGE UP", RP_KEY_PAGE_UP}, {"PAGE DOWN", RP_KEY_PAGE_DOWN},
};

RpKey rp_key_named(const char *name) {
    char capitals[16] = {0};
    size_t length = name ? strlen(name) : 0;
    if (length >= sizeof capitals) return RP_KEY_NONE;
    for (size_t i = 0; i < length; i++) capitals[i] = (char)(name[i] >= 'a' && name[i] <= 'z' ? name[i] - 32 : name[i]);

    if (length == 1) return capitals[0] >= ' ' && capitals[0] <= '~' ? capitals[0] : RP_KEY_NONE;
    for (int i = 0; i < RP_COUNT(named_keys); i++)
        if (strcmp(capitals, named_keys[i].name) == 0) return named_keys[i].key;
    char *end = NULL;
    long number = capitals[0] == 'F' ? strtol(capitals + 1, &end, 10) : 0;
    return number >= 1 && number <= 12 && !*end ? RP_KEY_F((int)number) : RP_KEY_NONE;
}
