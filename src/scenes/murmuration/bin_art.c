/* How birds find their neighbours. */
#include "render/theme.h"
#include "scenes/murmuration/look.h"

#include <string.h>

/* Each bin that holds a bird is a box, the brighter the fuller. The lines on the floor are the grid's. */
void rp_draw_bird_bins(const RpLens *lens, const RpMurmuration *sky, RpInts *scratch) {
    RpBinGrid grid = rp_murmuration_rules(sky).grid;
    const float size = grid.size[0], half = sky->hall.half;
    for (int i = 0; i < grid.count[0]; i++) {
        float at = grid.low[0] + size * (float)i;
        rp_lens_draw_line(lens, (RpSpot){at, 0, -half}, (RpSpot){at, 0, half}, 0.05f, rp_fade(RP_PAPER, 0.4f));
        rp_lens_draw_line(lens, (RpSpot){-half, 0, at}, (RpSpot){half, 0, at}, 0.05f, rp_fade(RP_PAPER, 0.4f));
    }
    rp_array_resize(scratch, rp_bin_total(&grid));
    memset(scratch->items, 0, (size_t)scratch->count * sizeof *scratch->items);
    for (int i = 0; i < sky->birds.count; i++) scratch->items[rp_bin_of(&grid, &sky->birds.items[i])]++;
    for (int bin = 0; bin < scratch->count; bin++) {
        if (!scratch->items[bin]) continue;
        int x = bin % grid.count[0], y = bin / grid.count[0] % grid.count[1], z = bin / grid.count[0] / grid.count[1];
        RpSpot low = {grid.low[0] + size * (float)x, size * (float)y, grid.low[2] + size * (float)z};
        RpColor color = rp_fade(RP_RGB(0x7dfbe0), rp_min(0.2f + 0.04f * (float)scratch->items[bin], 0.8f));
        for (int edge = 0; edge < 12; edge++) {
            float a = size * (float)(edge & 1), b = size * (float)(edge >> 1 & 1);
            RpSpot start = edge < 4 ? (RpSpot){0, a, b} : edge < 8 ? (RpSpot){a, 0, b} : (RpSpot){a, b, 0};
            RpSpot from = rp_spot_add(low, start, 1), along = {edge < 4, edge / 4 == 1, edge >= 8};
            rp_lens_draw_line(lens, from, rp_spot_add(from, along, size), 0.07f, color);
        }
    }
}
