#include "platform/screen.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/os/clock.h"
#include "formats/image.h"
#include "platform/blit.h"
#include "play/view.h"
#include "render/raster.h"

#define SMALLEST_WIDTH 640
#define SMALLEST_HEIGHT 360
#define USUAL_REFRESH_SECONDS (1.0 / 60)

static bool driver_is(const char *name) { return SDL_strcmp(SDL_GetCurrentVideoDriver(), name) == 0; }

static bool start_video(RpError *error) {
#ifdef __linux__
    /* Without this folder, merely trying Wayland prints a complaint. */
    if (!SDL_getenv("XDG_RUNTIME_DIR") && !SDL_getenv("WAYLAND_DISPLAY")) SDL_SetHint("SDL_VIDEODRIVER", "x11,kmsdrm");
#endif
    SDL_SetHint("SDL_APP_NAME", "Rumpus");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    /* With no display, SDL quietly picks a driver that shows nothing. */
    if (SDL_Init(SDL_INIT_VIDEO) == 0 && !driver_is("offscreen") && !driver_is("dummy") && !driver_is("evdev"))
        return true;
    SDL_Quit();
    return rp_fail(error,
                   "there is no display to open a window on. `rumpus run SCENE` needs none: see `rumpus --help`");
}

static bool wants_gpu(void) {
    const char *choice = SDL_getenv("RUMPUS_GPU");
    if (choice && SDL_strcasecmp(choice, "on") == 0) return true;
    if (choice && SDL_strcasecmp(choice, "off") == 0) return false;
    return rp_gpu_exists();
}

/* X11 counts in pixels however small they are, so a dense display gets a window that is larger to match. */
static void choose_size(int *width, int *height) {
    SDL_Rect desktop = {0, 0, RP_USUAL_WIDTH, RP_USUAL_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &desktop);
    float fit = rp_min((float)desktop.w / RP_USUAL_WIDTH, (float)desktop.h / RP_USUAL_HEIGHT);
    float scale = fit >= 2 ? fit * 2 / 3 : rp_min(fit, 1);
    *width = (int)(RP_USUAL_WIDTH * scale);
    *height = (int)(RP_USUAL_HEIGHT * scale);
}

static void set_icon(SDL_Window *window) {
    const RpAsset *png = rp_asset_named("icon/window.png");
    RpPixels pixels;
    if (!rp_image_read(png->bytes, png->size, &pixels, &(RpError){0})) return;
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(pixels.items, pixels.width, pixels.height, 32,
                                                           pixels.width * 4, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
    free(pixels.items);
}

bool rp_screen_open(RpScreen *screen, int width, int height, RpError *error) {
    if (!start_video(error)) return false;
    bool gpu = wants_gpu();
    /* Or SDL would pass our pixels through the software GPU driver after all. */
    if (!gpu && driver_is("x11")) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (width <= 0 || height <= 0) choose_size(&width, &height);
    /* In a browser, SDL's plain pixels are the page's and not the display's. */
    Uint32 density = gpu || !driver_is("emscripten") ? SDL_WINDOW_ALLOW_HIGHDPI : 0;

    *screen = (RpScreen){.window = SDL_CreateWindow("Rumpus", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                                    height, SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | density)};
    if (screen->window && gpu) screen->gpu = rp_gpu_open(screen->window);
    if (!screen->window || (!screen->gpu && !SDL_GetWindowSurface(screen->window))) {
        rp_fail(error, "cannot open a window of %d by %d: %s", width, height, SDL_GetError());
        rp_screen_close(screen);
        return false;
    }
    if (!screen->gpu) screen->workers = rp_workers_create(0);
    SDL_SetWindowMinimumSize(screen->window, rp_min_int(width, SMALLEST_WIDTH), rp_min_int(height, SMALLEST_HEIGHT));
    set_icon(screen->window);
    SDL_ShowWindow(screen->window);
    return true;
}

void rp_screen_close(RpScreen *screen) {
    if (screen->gpu) rp_gpu_close(screen->gpu);
    if (screen->workers) rp_workers_destroy(screen->workers);
    if (screen->window) SDL_DestroyWindow(screen->window);
    free(screen->canvas.pixels);
    SDL_Quit();
}

static void size_in_pixels(const RpScreen *screen, int *width, int *height) {
    SDL_GetWindowSize(screen->window, width, height);
    SDL_Surface *surface = screen->gpu ? NULL : SDL_GetWindowSurface(screen->window);
    if (screen->gpu) rp_gpu_size(screen->gpu, width, height);
    if (surface) *width = surface->w, *height = surface->h;
}

int rp_screen_max_pixel_size(const RpScreen *screen) {
    SDL_Surface *surface = screen->gpu ? NULL : SDL_GetWindowSurface(screen->window);
    return surface && rp_blit_can_enlarge(surface) ? rp_max_int((int)rp_draw_scale(surface->w, surface->h), 1) : 1;
}

void rp_screen_begin(const RpScreen *screen, RpDrawList *list, int pixel_size) {
    int width, height;
    size_in_pixels(screen, &width, &height);
    rp_draw_begin(list, (width + pixel_size - 1) / pixel_size, (height + pixel_size - 1) / pixel_size);
}

/* NULL if the window has changed size since the list was begun. */
static SDL_Surface *surface_for(const RpScreen *screen, const RpDrawList *list, int pixel_size) {
    SDL_Surface *surface = SDL_GetWindowSurface(screen->window);
    bool fits = surface && (surface->w + pixel_size - 1) / pixel_size == list->width &&
                (surface->h + pixel_size - 1) / pixel_size == list->height;
    return fits ? surface : NULL;
}

/* Handing the pixels to the display takes as long at any pixel size or detail, so that is not counted. */
static double show_without_gpu(RpScreen *screen, const RpDrawList *list, int pixel_size) {
    double start = rp_clock_seconds();
    SDL_Surface *surface = surface_for(screen, list, pixel_size);
    if (!surface) return 0;
    screen->pixel_size = pixel_size;
    RpImage *canvas = &screen->canvas;
    if (canvas->width != list->width || canvas->height != list->height)
        *canvas = (RpImage){list->width, list->height,
                            rp_reallocate(canvas->pixels, (size_t)list->width * (size_t)list->height, sizeof(RpColor))};
    rp_raster(list, *canvas, true, screen->workers);
    rp_blit(*canvas, pixel_size, surface, screen->workers);
    double drawn = rp_clock_seconds();
    SDL_UpdateWindowSurface(screen->window);
    return drawn - start;
}

double rp_screen_show(RpScreen *screen, RpDrawList *list, int pixel_size) {
    if (!screen->gpu) return show_without_gpu(screen, list, pixel_size);
    double start = rp_clock_seconds();
    rp_gpu_draw(screen->gpu, list);
    double drawn = rp_clock_seconds();
    rp_gpu_present(screen->gpu);
    /* A wait for more than one refresh was for the GPU to finish. */
    return drawn - start + fmax(0, rp_clock_seconds() - drawn - USUAL_REFRESH_SECONDS);
}

void rp_screen_begin_overlay(const RpScreen *screen, RpDrawList *overlay) {
    rp_screen_begin(screen, overlay, rp_max_int(screen->pixel_size, 1));
}

void rp_screen_show_overlay(RpScreen *screen, RpDrawList *overlay) {
    if (screen->gpu) {
        rp_gpu_draw_over(screen->gpu, overlay);
        rp_gpu_present(screen->gpu);
        return;
    }
    int pixel_size = rp_max_int(screen->pixel_size, 1);
    SDL_Surface *surface = surface_for(screen, overlay, pixel_size);
    if (!surface) return;
    size_t count = (size_t)overlay->width * (size_t)overlay->height;
    RpImage image = {overlay->width, overlay->height, rp_reallocate(NULL, count, sizeof(RpColor))};
    bool has_frame = screen->canvas.width == image.width && screen->canvas.height == image.height;
    if (has_frame) SDL_memcpy(image.pixels, screen->canvas.pixels, count * sizeof(RpColor));
    rp_raster(overlay, image, !has_frame, screen->workers);
    rp_blit(image, pixel_size, surface, screen->workers);
    SDL_UpdateWindowSurface(screen->window);
    free(image.pixels);
}

void rp_screen_set_full(RpScreen *screen, bool full) {
    if (driver_is("emscripten")) return; /* that is the page's to do */
    SDL_SetWindowFullscreen(screen->window, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}
