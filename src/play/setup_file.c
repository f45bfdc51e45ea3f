/* The file that a scene was opened on, whose bytes are kept for its history. */
#include "play/options.h"

#include "formats/json.h"
#include "formats/world_file.h"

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

bool rp_setup_read_world(const RpSetup *setup, RpWorld *world, RpError *error) {
    RpBytes *kept = setup->content;
    if (!kept) return rp_world_load(world, setup->file, error);
    if (!kept->items && !rp_file_read(setup->file, RP_JSON_MAX_BYTES, kept, error)) return false;
    return rp_world_read(world, setup->file, kept->items, (size_t)kept->count, error);
}

const char *rp_setup_file_name(const RpSetup *setup) {
    const char *name = setup->file;
    for (const char *at = name; *at; at++)
        if (*at == '/' || *at == '\\') name = at + 1;
    return name;
}
