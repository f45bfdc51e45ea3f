#include "platform/blit.h"

#define PIXELS_WORTH_SHARING 250000

typedef struct Blit {
    RpImage canvas;
    int pixel_size;
    SDL_Surface *surface;
} Blit;

/* Nearly every display has red and blue the other way round from us, and SDL swaps them a byte at a time. */
static inline uint32_t shown(RpColor color, bool swaps) {
    return !swaps ? color : (color & 0xff00ff00) | (color >> 16 & 0xff) | (color & 0xff) << 16;
}

static inline void stretch_row(const RpColor *from, uint32_t *to, int width, int pixel_size, bool swaps) {
    int whole = width / pixel_size;
    for (int x = 0; x < whole; x++)
        for (int i = 0; i < pixel_size; i++) to[x * pixel_size + i] = shown(from[x], swaps);
    for (int x = whole * pixel_size; x < width; x++) to[x] = shown(from[whole], swaps);
}

static void blit_rows(void *context, int first, int end, int worker) {
    (void)worker;
    const Blit *blit = context;
    int pixel_size = blit->pixel_size, width = blit->surface->w, pitch = blit->surface->pitch;
    bool is_ours = blit->surface->format->format == SDL_PIXELFORMAT_BGR888; /* as in a browser */
    for (int y = first; y < end; y++) {
        const RpColor *from = blit->canvas.pixels + y * blit->canvas.width;
        uint8_t *to = (uint8_t *)blit->surface->pixels + y * pixel_size * pitch;
        /* Constants let the compiler use vectors. */
        if (is_ours && pixel_size == 1)
            stretch_row(from, (uint32_t *)to, width, 1, false);
        else if (is_ours)
            stretch_row(from, (uint32_t *)to, width, pixel_size, false);
        else if (pixel_size == 1)
            stretch_row(from, (uint32_t *)to, width, 1, true);
        else if (pixel_size == 2)
            stretch_row(from, (uint32_t *)to, width, 2, true);
        else
            stretch_row(from, (uint32_t *)to, width, pixel_size, true);
        for (int i = 1; i < pixel_size && y * pixel_size + i < blit->surface->h; i++)
            SDL_memcpy(to + i * pitch, to, (size_t)width * sizeof(uint32_t));
    }
}

bool rp_blit_can_enlarge(const SDL_Surface *surface) {
    Uint32 format = surface->format->format;
    return format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888 || format == SDL_PIXELFORMAT_BGR888;
}

void rp_blit(RpImage canvas, int pixel_size, SDL_Surface *surface, RpWorkers *workers) {
    if (rp_blit_can_enlarge(surface))
        rp_workers_run(workers, blit_rows, &(Blit){canvas, pixel_size, surface}, canvas.height,
                       1 + PIXELS_WORTH_SHARING / (surface->w * pixel_size));
    else
        SDL_ConvertPixels(canvas.width, canvas.height, SDL_PIXELFORMAT_ABGR8888, canvas.pixels, canvas.width * 4,
                          surface->format->format, surface->pixels, surface->pitch);
}
