/* The files of assets/, which are built into the program. */
#pragma once

#include <stddef.h>

typedef struct RpAsset {
    const char *name;  /* its path within assets/: "fonts/Inter-Bold.otf" */
    const char *bytes; /* followed by a zero, which `size` does not count */
    size_t size;
} RpAsset;

/* NULL if there is none. */
const RpAsset *rp_asset_named(const char *name);
/* The files whose names start with `prefix`, such as "levels/", in order of name: the first, and how many. */
const RpAsset *rp_assets_under(const char *prefix, int *count);
