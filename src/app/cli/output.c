#include "app/cli/output.h"

#include <string.h>

bool rp_is_standard_output(const char *path) { return path && (!strcmp(path, "-") || !strcmp(path, "/dev/stdout")); }

bool rp_open_if_asked(const char *path, RpOutput **output, RpError *error) {
    if (path) *output = rp_is_standard_output(path) ? rp_output_standard() : rp_output_open(path, error);
    return !path || *output;
}

bool rp_can_write(const char *path, RpError *error) {
    RpOutput *output = NULL;
    bool opened = rp_open_if_asked(path, &output, error);
    rp_output_abandon(output);
    return opened;
}

bool rp_print(const RpBytes *text, RpError *error) {
    if (!text->count) return true;
    RpOutput *output = rp_output_standard();
    rp_output_write(output, text->items, (size_t)text->count);
    return rp_output_finish(output, error);
}
