/* Finds the few colours that best stand for the many of a picture. giflib's own quantiser keeps only five bits of each
 * channel and ignores how common a colour is, which bands skies and tints flat art. */
#pragma once

#include "base/array.h"
#include "render/color.h"

/* Like colours, taken together. */
typedef struct RpColorBin {
    float mean[3];
    float count;
    float miss; /* the squared distance to its nearest entry so far */
    int32_t key;
    uint8_t entry;
} RpColorBin;

/* All zero is an empty one. */
typedef struct RpPalette {
    int32_t *bin_of; /* by key: one more than the index, or 0 */
    RP_ARRAY(RpColorBin) bins;
} RpPalette;

void rp_palette_free(RpPalette *palette);
/* Forgets the pixels that were counted. */
void rp_palette_clear(RpPalette *palette);
void rp_palette_count(RpPalette *palette, RpColor pixel);
/* Fills at most `most` entries, which is at most 256, with red, green and blue. */
void rp_palette_choose(RpPalette *palette, uint8_t entries[][3], int most);
/* The entry for a pixel that was counted. */
uint8_t rp_palette_entry(const RpPalette *palette, RpColor pixel);
