#include "app/film/gif.h"

#include "app/film/palette.h"
#include "base/memory.h"
#include "base/os/file.h"

#include <gif_lib.h>

#define COLORS 256
#define UNCHANGED (COLORS - 1) /* the transparent index */

struct RpGif {
    RpOutput *output;
    GifFileType *file;
    RpBytes path;
    bool failed;
    int width, height;
    RpColor *shown; /* by the frames so far, before quantising; clear at first */
    RpPalette palette;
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
    rp_palette_clear(&gif->palette);
    for (int at = 0; at < pixels; at++)
        if ((image.pixels[at] | RP_BLACK) != gif->shown[at]) rp_palette_count(&gif->palette, image.pixels[at]);
    uint8_t entries[UNCHANGED][3];
    rp_palette_choose(&gif->palette, entries, UNCHANGED);
    for (int i = 0; i < UNCHANGED; i++) colors[i] = (GifColorType){entries[i][0], entries[i][1], entries[i][2]};
    for (int at = 0; at < pixels; at++) {
        RpColor color = image.pixels[at] | RP_BLACK;
        gif->indices[at] = color == gif->shown[at] ? UNCHANGED : rp_palette_entry(&gif->palette, color);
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
    rp_palette_free(&gif->palette);
    free(gif->shown);
    free(gif->indices);
    free(gif);
}
