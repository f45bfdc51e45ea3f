#include "app/film/palette.h"

#include "base/memory.h"

#define KEYS (1 << 18) /* six bits of each channel */
#define MOST_ENTRIES 256

static int32_t key_of(RpColor pixel) {
    return (int32_t)((pixel >> 2 & 0x3f) | (pixel >> 4 & 0xfc0) | (pixel >> 6 & 0x3f000));
}

void rp_palette_free(RpPalette *palette) {
    free(palette->bin_of);
    rp_array_free(&palette->bins);
}

void rp_palette_clear(RpPalette *palette) {
    if (!palette->bin_of) palette->bin_of = rp_allocate(KEYS, sizeof *palette->bin_of);
    for (int i = 0; i < palette->bins.count; i++) palette->bin_of[palette->bins.items[i].key] = 0;
    palette->bins.count = 0;
}

void rp_palette_count(RpPalette *palette, RpColor pixel) {
    int32_t key = key_of(pixel);
    if (!palette->bin_of[key]) {
        rp_array_push(&palette->bins, (RpColorBin){.key = key, .miss = INFINITY});
        palette->bin_of[key] = palette->bins.count;
    }
    RpColorBin *bin = &palette->bins.items[palette->bin_of[key] - 1];
    bin->count++;
    /* A running mean, as a float's sum of a whole sky would lose its last bits. */
    for (int i = 0; i < 3; i++) bin->mean[i] += ((float)(pixel >> 8 * i & 255) - bin->mean[i]) / bin->count;
}

/* Gives `entry` the bins that are nearer to `seed` than to any before. Returns the bin that is then worst served. */
static const RpColorBin *claim(RpPalette *palette, const RpColorBin *seed, int entry) {
    const RpColorBin *worst = NULL;
    float most_error = 0;
    for (int i = 0; i < palette->bins.count; i++) {
        RpColorBin *bin = &palette->bins.items[i];
        float red = bin->mean[0] - seed->mean[0], green = bin->mean[1] - seed->mean[1],
              blue = bin->mean[2] - seed->mean[2];
        float miss = 2 * red * red + 4 * green * green + blue * blue;
        if (miss < bin->miss) {
            bin->miss = miss;
            bin->entry = (uint8_t)entry;
        }
        if (bin->miss * bin->count <= most_error) continue;
        most_error = bin->miss * bin->count;
        worst = bin;
    }
    return worst;
}

void rp_palette_choose(RpPalette *palette, uint8_t entries[][3], int most) {
    const RpColorBin *seed = palette->bins.items;
    for (int entry = 0; palette->bins.count && entry < most; entry++) {
        seed = claim(palette, seed, entry);
        if (!seed) break;
    }

    double sums[MOST_ENTRIES][3] = {0}, counts[MOST_ENTRIES] = {0};
    for (int i = 0; i < palette->bins.count; i++) {
        const RpColorBin *bin = &palette->bins.items[i];
        counts[bin->entry] += bin->count;
        for (int k = 0; k < 3; k++) sums[bin->entry][k] += (double)bin->mean[k] * bin->count;
    }
    for (int entry = 0; entry < most; entry++)
        for (int k = 0; k < 3; k++) entries[entry][k] = (uint8_t)lround(sums[entry][k] / fmax(counts[entry], 1));
}

uint8_t rp_palette_entry(const RpPalette *palette, RpColor pixel) {
    return palette->bins.items[palette->bin_of[key_of(pixel)] - 1].entry;
}
