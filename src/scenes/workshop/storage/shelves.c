#include "scenes/workshop/storage/shelves.h"

#include "base/os/file.h"
#include "formats/world_file.h"

static const char *const folders[RP_SHELVES] = {[RP_SHELF_SAVED] = "worlds", [RP_SHELF_UNSAVED] = "unsaved"};

void rp_shelf_path(const char *home, RpShelf shelf, const char *file, RpBytes *path) {
    rp_bytes_cut(path, 0);
    rp_bytes_add_format(path, "%s%s%s%s", home, folders[shelf], file[0] ? "/" : "", file);
}

void rp_shelf_list(const char *home, RpShelf shelf, RpFileEntries *files) {
    files->count = 0;
    if (!home || !folders[shelf]) return;
    RpBytes path = {0};
    rp_shelf_path(home, shelf, "", &path);
    rp_folder_list(path.items, RP_WORLD_EXTENSION, files);
    rp_array_free(&path);
}

bool rp_shelf_has(const char *home, RpShelf shelf, const char *file) {
    if (!home) return false;
    RpBytes path = {0};
    rp_shelf_path(home, shelf, file, &path);
    bool exists = rp_file_exists(path.items);
    rp_array_free(&path);
    return exists;
}

bool rp_shelf_make(const char *home, RpShelf shelf, RpError *error) {
    if (!home) return rp_fail(error, "There is no folder for your data.");
    RpBytes path = {0};
    rp_shelf_path(home, shelf, "", &path);
    bool made = rp_folder_make(path.items, error);
    rp_array_free(&path);
    return made;
}

bool rp_shelf_write(const char *home, RpShelf shelf, const char *file, const RpWorld *world, RpError *error) {
    if (!rp_shelf_make(home, shelf, error)) return false;
    RpBytes path = {0};
    rp_shelf_path(home, shelf, file, &path);
    bool written = rp_world_save(world, path.items, error);
    rp_array_free(&path);
    return written;
}
