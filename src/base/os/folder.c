#include "base/os/folder.h"

#include "base/os/system.h"

#include <errno.h>
#include <string.h>

bool rp_folder_make(const char *path, RpError *error) {
    int cause = rp_system_make_folder(path);
    return !cause || cause == EEXIST || rp_fail(error, "%s: cannot be made: %s", path, strerror(cause));
}

static bool is_wanted(const char *name, const char *ending) {
    size_t length = strlen(name), tail = strlen(ending);
    return name[0] != '.' && length > tail && strcmp(name + length - tail, ending) == 0;
}

void rp_folder_list(const char *path, const char *ending, RpFileEntries *entries) {
    entries->count = 0;
    rp_system_list(path, entries);
    int kept = 0;
    for (int i = 0; i < entries->count; i++) {
        RpFileEntry entry = entries->items[i];
        if (!is_wanted(entry.name, ending)) continue;
        int place = kept++;
        for (; place > 0 && entries->items[place - 1].changed < entry.changed; place--)
            entries->items[place] = entries->items[place - 1];
        entries->items[place] = entry;
    }
    entries->count = kept;
}
