/* Colours are quantised here, and giflib does the rest. giflib's own quantiser keeps only five bits of each
 * channel and ignores how common a colour is, which bands skies and tints flat art. */
#include "app/capture/gif.h"

#include "base/array.h"
#include "base/memory.h"
#include "base/os/file.h"
#include "render/color.h"

#include <gif_lib.h>

/* Like colours, taken together. */
typedef struct ColorBin {
    float mean[3];
    float count;
    float error; /* the squared distance to its nearest entry so far */
    int32_t key;
    uint8_t entry;
} ColorBin;

/* All zero is an empty one. */
typedef struct Quantiser {
    int32_t *bin_of; /* by key: one more than the index, or 0 */
    RP_ARRAY(ColorBin) bins;
} Quantiser;

#define KEYS (1 << 18) /* six bits of each channel */
#define MOST_ENTRIES 256

static int32_t key_of(RpColor pixel) {
    return (int32_t)((pixel >> 2 & 0x3f) | (pixel >> 4 & 0xfc0) | (pixel >> 6 & 0x3f000));
}

static void palette_free(Quantiser *palette) {
    free(palette->bin_of);
    rp_array_free(&palette->bins);
}

static void palette_clear(Quantiser *palette) {
    if (!palette->bin_of) palette->bin_of = rp_allocate(KEYS, sizeof *palette->bin_of);
    for (int i = 0; i < palette->bins.count; i++) palette->bin_of[palette->bins.items[i].key] = 0;
    palette->bins.count = 0;
}

static void palette_count(Quantiser *palette, RpColor pixel) {
    int32_t key = key_of(pixel);
    if (!palette->bin_of[key]) {
        rp_array_push(&palette->bins, (ColorBin){.key = key, .error = INFINITY});
        palette->bin_of[key] = palette->bins.count;
    }
    ColorBin *bin = &palette->bins.items[palette->bin_of[key] - 1];
    bin->count++;
    /* A running mean, as a float's sum of a whole sky would lose its last bits. */
    for (int i = 0; i < 3; i++) bin->mean[i] += ((float)(pixel >> 8 * i & 255) - bin->mean[i]) / bin->count;
}

/* Gives `entry` the bins that are nearer to `seed` than to any before. Returns the bin that is then worst served. */
static const ColorBin *assign_bins(Quantiser *palette, const ColorBin *seed, int entry) {
    const ColorBin *worst = NULL;
    float most_error = 0;
    for (int i = 0; i < palette->bins.count; i++) {
        ColorBin *bin = &palette->bins.items[i];
        float red = bin->mean[0] - seed->mean[0], green = bin->mean[1] - seed->mean[1],
              blue = bin->mean[2] - seed->mean[2];
        float error = 2 * red * red + 4 * green * green + blue * blue;
        if (error < bin->error) {
            bin->error = error;
            bin->entry = (uint8_t)entry;
        }
        if (bin->error * bin->count <= most_error) continue;
        most_error = bin->error * bin->count;
        worst = bin;
    }
    return worst;
}

/* Fills at most `most` entries, which is at most 256, with red, green and blue. */
static void palette_choose(Quantiser *palette, uint8_t entries[][3], int most) {
    const ColorBin *seed = palette->bins.items;
    for (int entry = 0; palette->bins.count && entry < most; entry++) {
        seed = assign_bins(palette, seed, entry);
        if (!seed) break;
    }

    double sums[MOST_ENTRIES][3] = {0}, counts[MOST_ENTRIES] = {0};
    for (int i = 0; i < palette->bins.count; i++) {
        const ColorBin *bin = &palette->bins.items[i];
        counts[bin->entry] += bin->count;
        for (int k = 0; k < 3; k++) sums[bin->entry][k] += (double)bin->mean[k] * bin->count;
    }
    for (int entry = 0; entry < most; entry++)
        for (int k = 0; k < 3; k++) entries[entry][k] = (uint8_t)lround(sums[entry][k] / fmax(counts[entry], 1));
}

/* For a pixel that was counted. */
static uint8_t palette_entry(const Quantiser *palette, RpColor pixel) {
    return palette->bins.items[palette->bin_of[key_of(pixel)] - 1].entry;
}

#define COLORS 256
#define UNCHANGED (COLORS - 1) /* the transparent index */

struct RpGif {
    RpOutput *output;
    GifFileType *file;
    RpBytes path;
    bool failed;
    int width, height;
    RpColor *shown; /* by the frames so far, before quantising; clear at first */
    Quantiser palette;
    GifByteType *indices;
};

static int write_bytes(GifFileType *file, const GifByteType *bytes, int count) {
    const RpGif *gif = file->UserData;
    if (gif->output) rp_output_write(gif->output, bytes, (size_t)count);
    return count; /* the output remembers a failure */
}

static void expect(RpGif *gif, int result) { gif->failed |= result != GIF_OK; }

static void write_header(RpGif *gif) {
    static const GifByteType for_ever[] = {1, 0, 0};
    EGifSetGifVersion(gif->file, true);
    expect(gif, EGifPutScreenDesc(gif->file, gif->width, gif->height, 8, 0, NULL));
    expect(gif, EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE));
    expect(gif, EGifPutExtensionBlock(gif->file, 11, "NETSCAPE2.0"));
    expect(gif, EGifPutExtensionBlock(gif->file, sizeof for_ever, for_ever));
    expect(gif, EGifPutExtensionTrailer(gif->file));
}

RpGif *rp_gif_open(const char *path, int width, int height, RpError *error) {
    RpOutput *output = rp_output_open(path, error);
    if (!output) return NULL;
    size_t pixels = (size_t)width * (size_t)height;
    RpGif *gif = rp_allocate(1, sizeof *gif);
    *gif = (RpGif){.output = output, .width = width, .height = height};
    rp_bytes_add_text(&gif->path, path);
    gif->shown = rp_allocate(pixels, sizeof(RpColor));
    gif->indices = rp_allocate(pixels, 1);
    int cause;
    gif->file = EGifOpen(gif, write_bytes, &cause);
    gif->failed = !gif->file;
    if (gif->file) write_header(gif);
    return gif;
}

/* Each frame has a palette of its own, for just the pixels that changed. */
static void index_changes(RpGif *gif, RpImage image, GifColorType *colors) {
    int pixels = gif->width * gif->height;
    palette_clear(&gif->palette);
    for (int at = 0; at < pixels; at++)
        if ((image.pixels[at] | RP_BLACK) != gif->shown[at]) palette_count(&gif->palette, image.pixels[at]);
    uint8_t entries[UNCHANGED][3];
    palette_choose(&gif->palette, entries, UNCHANGED);
    for (int i = 0; i < UNCHANGED; i++) colors[i] = (GifColorType){entries[i][0], entries[i][1], entries[i][2]};
    for (int at = 0; at < pixels; at++) {
        RpColor color = image.pixels[at] | RP_BLACK;
        gif->indices[at] = color == gif->shown[at] ? UNCHANGED : palette_entry(&gif->palette, color);
        gif->shown[at] = color;
    }
}

void rp_gif_add(RpGif *gif, RpImage image, int hundredths_of_a_second) {
    if (gif->failed) return;
    GifColorType colors[COLORS] = {0};
    index_changes(gif, image, colors);
    GraphicsControlBlock control = {
        .DisposalMode = DISPOSE_DO_NOT, .DelayTime = hundredths_of_a_second, .TransparentColor = UNCHANGED};
    GifByteType extension[4];
    EGifGCBToExtension(&control, extension);
    ColorMapObject palette = {.ColorCount = COLORS, .BitsPerPixel = 8, .Colors = colors};
    expect(gif, EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, sizeof extension, extension));
    expect(gif, EGifPutImageDesc(gif->file, 0, 0, gif->width, gif->height, false, &palette));
    expect(gif, EGifPutLine(gif->file, gif->indices, gif->width * gif->height));
}

static void close_file(RpGif *gif) {
    int cause;
    if (gif->file) expect(gif, EGifCloseFile(gif->file, &cause));
    gif->file = NULL;
}

bool rp_gif_finish(RpGif *gif, RpError *error) {
    close_file(gif);
    bool finished = gif->failed ? rp_fail(error, "%s: the pictures could not be encoded", gif->path.items)
                                : rp_output_finish(gif->output, error);
    if (!gif->failed) gif->output = NULL;
    rp_gif_abandon(gif);
    return finished;
}

void rp_gif_abandon(RpGif *gif) {
    if (!gif) return;
    close_file(gif);
    rp_output_abandon(gif->output);
    rp_array_free(&gif->path);
    palette_free(&gif->palette);
    free(gif->shown);
    free(gif->indices);
    free(gif);
}
