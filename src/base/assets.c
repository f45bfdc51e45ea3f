#include "base/assets.h"

#include <string.h>

/* Made by assets/CMakeLists.txt: in order of name, and ended by one with none. */
extern const RpAsset rp_asset_table[];

const RpAsset *rp_asset_named(const char *name) {
    for (const RpAsset *asset = rp_asset_table; asset->name; asset++)
        if (strcmp(asset->name, name) == 0) return asset;
    return NULL;
}

const RpAsset *rp_assets_under(const char *prefix, int *count) {
    size_t length = strlen(prefix);
    const RpAsset *first = rp_asset_table;
    while (first->name && strncmp(first->name, prefix, length) != 0) first++;
    *count = 0;
    while (first[*count].name && strncmp(first[*count].name, prefix, length) == 0) ++*count;
    return first;
}
