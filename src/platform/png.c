/* Saves PNG files, by libpng. */
#include "platform/files.h"

#include "base/os/file.h"

#include <png.h>

/* The output remembers a failure, and reports its cause at the end. */
static void write_to_output(png_structp writer, png_bytep bytes, size_t size) {
    rp_output_write(png_get_io_ptr(writer), bytes, size);
}

static void flush_nothing(png_structp writer) { (void)writer; }

static bool encode(png_structp writer, png_infop info, RpImage image, RpOutput *output) {
    if (setjmp(png_jmpbuf(writer))) return false;
    png_set_write_fn(writer, output, write_to_output, flush_nothing);
    png_set_IHDR(writer, info, (png_uint_32)image.width, (png_uint_32)image.height, 8, PNG_COLOR_TYPE_RGBA,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    /* Trying every filter on every row takes most of the time, and gains little on flat art. */
    png_set_filter(writer, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_set_compression_level(writer, 3);
    png_write_info(writer, info);
    for (int y = 0; y < image.height; y++) png_write_row(writer, (png_const_bytep)(image.pixels + y * image.width));
    png_write_end(writer, NULL);
    return true;
}

bool rp_save_png(RpImage image, const char *path, RpError *error) {
    RpOutput *output = rp_output_open(path, error);
    if (!output) return false;
    png_structp writer = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(writer);
    bool encoded = info && encode(writer, info, image, output);
    png_destroy_write_struct(&writer, &info);
    if (encoded) return rp_output_finish(output, error);
    rp_output_abandon(output);
    return rp_fail(error, "%s: there is no memory to make the picture", path);
}
