/* PNG files, by SDL2_image. */
#include "platform/files.h"

#include "base/os/file.h"

#include <SDL_image.h>

static size_t write_to_output(SDL_RWops *stream, const void *bytes, size_t size, size_t count) {
    /* The output remembers a failure, and reports its cause at the end. */
    rp_output_write(stream->hidden.unknown.data1, bytes, size * count);
    return count;
}

static bool encode_png(RpImage image, RpOutput *output) {
    SDL_Surface *pixels = SDL_CreateRGBSurfaceWithFormatFrom(image.pixels, image.width, image.height, 32,
                                                             image.width * 4, SDL_PIXELFORMAT_ABGR8888);
    SDL_RWops stream = {.write = write_to_output, .hidden.unknown.data1 = output};
    bool encoded = pixels && IMG_SavePNG_RW(pixels, &stream, 0) == 0;
    SDL_FreeSurface(pixels);
    return encoded;
}

bool rp_save_png(RpImage image, const char *path, RpError *error) {
    RpOutput *output = rp_output_open(path, error);
    if (!output) return false;
    if (encode_png(image, output)) return rp_output_finish(output, error);
    rp_output_abandon(output);
    return rp_fail(error, "%s: cannot make the picture: %s", path, SDL_GetError());
}

/* SDL_image unpacks grey with a transparent shade to a byte of grey and one of alpha, but labels that as RGB565. */
static bool is_grey_and_alpha(const SDL_Surface *surface) { return surface->format->BytesPerPixel == 2; }

static RpPixel pixel_at(const SDL_Surface *surface, int x, int y) {
    const uint8_t *b = (const uint8_t *)surface->pixels + y * surface->pitch + x * surface->format->BytesPerPixel;
    return is_grey_and_alpha(surface) ? (RpPixel){b[0], b[0], b[0], b[1]} : (RpPixel){b[0], b[1], b[2], b[3]};
}

bool rp_decode_png(const void *bytes, size_t size, RpPixels *pixels, RpError *error) {
    SDL_Surface *surface = IMG_LoadTyped_RW(SDL_RWFromConstMem(bytes, (int)size), 1, "PNG");
    if (surface && !is_grey_and_alpha(surface)) {
        SDL_Surface *converted = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGBA32, 0);
        SDL_FreeSurface(surface);
        surface = converted;
    }
    bool done = surface && surface->w == pixels->width && surface->h == pixels->height;
    for (int y = 0; done && y < surface->h; y++)
        for (int x = 0; x < surface->w; x++) pixels->items[y * surface->w + x] = pixel_at(surface, x, y);
    SDL_FreeSurface(surface);
    return done || rp_fail(error, "the image is damaged: its pixels cannot be unpacked");
}
