#include "platform/gpu.h"

#include "base/memory.h"
#include "render/atlas.h"

#define GL_RENDERER_NAME 0x1f01
#define UPLOAD_ROWS 64

_Static_assert(SDL_BYTEORDER == SDL_LIL_ENDIAN, "an RpColor is handed to SDL as four bytes, red first");

typedef struct Uploaded {
    SDL_Texture *texture;
    uint32_t version;
} Uploaded;

struct RpGpu {
    SDL_Renderer *renderer;
    SDL_Texture *atlas, *overlay_atlas;
    SDL_Texture *frame;        /* is kept, as the screen's own pixels are lost once they are shown */
    RP_ARRAY(Uploaded) images; /* the list's pictures and textures */
};

static bool is_software_renderer(SDL_Renderer *renderer) {
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || info.flags & SDL_RENDERER_SOFTWARE) return true;
    if (SDL_strncmp(info.name, "opengl", 6) != 0) return false;

    /* ISO C has no cast from an object's address to a function's. */
    union {
        void *address;
        const char *(*call)(unsigned);
    } get_string = {SDL_GL_GetProcAddress("glGetString")};
    const char *name = get_string.address ? get_string.call(GL_RENDERER_NAME) : NULL;
    static const char *const software_names[] = {"llvmpipe", "softpipe", "Software Rasterizer", "SwiftShader",
                                                 "GDI Generic"};
    for (int i = 0; name && i < RP_COUNT(software_names); i++)
        if (SDL_strstr(name, software_names[i])) return true;
    return false;
}

/* On a window of its own, as one that has had a renderer cannot go back to plain pixels. */
bool rp_gpu_exists(void) {
    SDL_Window *window = SDL_CreateWindow("", 0, 0, 16, 16, SDL_WINDOW_HIDDEN);
    if (!window) return false;
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED);
    bool exists = renderer && !is_software_renderer(renderer);
    if (renderer) SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    return exists;
}

RpGpu *rp_gpu_open(SDL_Window *window) {
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!renderer) return NULL;
    RpGpu *gpu = rp_allocate(1, sizeof *gpu);
    gpu->renderer = renderer;
    return gpu;
}

static void drop_texture(SDL_Texture **texture) {
    if (*texture) SDL_DestroyTexture(*texture);
    *texture = NULL;
}

void rp_gpu_drop_textures(RpGpu *gpu) {
    drop_texture(&gpu->atlas), drop_texture(&gpu->overlay_atlas), drop_texture(&gpu->frame);
    for (int i = 0; i < gpu->images.count; i++) drop_texture(&gpu->images.items[i].texture);
}

void rp_gpu_close(RpGpu *gpu) {
    rp_gpu_drop_textures(gpu);
    SDL_DestroyRenderer(gpu->renderer);
    rp_array_free(&gpu->images);
    free(gpu);
}

void rp_gpu_size(const RpGpu *gpu, int *width, int *height) { SDL_GetRendererOutputSize(gpu->renderer, width, height); }

static SDL_Texture *make_texture(RpGpu *gpu, int width, int height) {
    return SDL_CreateTexture(gpu->renderer, SDL_PIXELFORMAT_ABGR8888, SDL_TEXTUREACCESS_STATIC, width, height);
}

/* SDL has no texture of coverage alone, so it becomes the alpha of white. */
static void update_atlas(RpGpu *gpu, SDL_Texture **texture, RpAtlas *atlas) {
    int top = atlas->changed_top, bottom = atlas->changed_bottom;
    if (!*texture) {
        *texture = make_texture(gpu, RP_ATLAS_SIDE, RP_ATLAS_SIDE);
        SDL_SetTextureScaleMode(*texture, SDL_ScaleModeLinear);
        top = 0, bottom = RP_ATLAS_SIDE;
    }
    if (top >= bottom) return;
    RpColor *pixels = rp_allocate(UPLOAD_ROWS * RP_ATLAS_SIDE, sizeof *pixels);
    for (int y = top; y < bottom; y += UPLOAD_ROWS) {
        SDL_Rect rows = {0, y, RP_ATLAS_SIDE, rp_min_int(UPLOAD_ROWS, bottom - y)};
        for (int i = 0; i < rows.w * rows.h; i++) pixels[i] = RP_RGBA(0xffffff, atlas->coverage[y * RP_ATLAS_SIDE + i]);
        SDL_UpdateTexture(*texture, &rows, pixels, RP_ATLAS_SIDE * (int)sizeof *pixels);
    }
    free(pixels);
    atlas->changed_top = atlas->changed_bottom = 0;
}

static void drop_stale_images(RpGpu *gpu, const RpDrawList *list) {
    while (gpu->images.count < RP_FIRST_TEXTURE + list->textures.count) rp_array_push(&gpu->images, (Uploaded){0});
    for (int i = 0; i < RP_FIRST_TEXTURE + list->textures.count; i++)
        if (gpu->images.items[i].version != rp_list_image(list, i)->version || !rp_list_image(list, i)->image.pixels)
            drop_texture(&gpu->images.items[i].texture);
}

static SDL_Texture *image_texture(RpGpu *gpu, const RpDrawList *list, int index) {
    const RpPicture *picture = rp_list_image(list, index);
    Uploaded *uploaded = &gpu->images.items[index];
    if (uploaded->texture) return uploaded->texture;
    *uploaded = (Uploaded){make_texture(gpu, picture->image.width, picture->image.height), picture->version};
    SDL_UpdateTexture(uploaded->texture, NULL, picture->image.pixels, picture->image.width * (int)sizeof(RpColor));
    if (index >= RP_FIRST_TEXTURE) SDL_SetTextureScaleMode(uploaded->texture, SDL_ScaleModeLinear);
    return uploaded->texture;
}

static void draw_batch(RpGpu *gpu, SDL_Texture *atlas, const RpDrawList *list, int index) {
    RpDrawBatch batch = list->batches.items[index];
    int count = rp_batch_end(list, index) - batch.first;
    SDL_Rect clip = {batch.clip.left, batch.clip.top, batch.clip.right - batch.clip.left,
                     batch.clip.bottom - batch.clip.top};
    if (count == 0 || SDL_RectEmpty(&clip)) return;

    SDL_Texture *texture = batch.image < 0 ? atlas : image_texture(gpu, list, batch.image);
    SDL_SetTextureBlendMode(texture, batch.blend == RP_BLEND_ADD ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    SDL_RenderSetClipRect(gpu->renderer, &clip);
    /* SDL checks every vertex that it is given, so it gets only this batch's. */
    const RpVertex *vertices = list->vertices.items + batch.first_vertex;
    int vertex_end =
        index + 1 < list->batches.count ? list->batches.items[index + 1].first_vertex : list->vertices.count;
    SDL_RenderGeometry(gpu->renderer, texture, (const SDL_Vertex *)vertices, vertex_end - batch.first_vertex,
                       list->indices.items + batch.first, count);
}

_Static_assert(sizeof(RpVertex) == sizeof(SDL_Vertex) && offsetof(RpVertex, color) == offsetof(SDL_Vertex, color) &&
                   offsetof(RpVertex, uv) == offsetof(SDL_Vertex, tex_coord),
               "vertices go to SDL as they are");

static void draw_list(RpGpu *gpu, SDL_Texture **atlas, RpDrawList *list) {
    update_atlas(gpu, atlas, list->atlas);
    for (int i = 0; i < list->batches.count; i++) draw_batch(gpu, *atlas, list, i);
}

static void clear(RpGpu *gpu, SDL_Texture *target) {
    SDL_SetRenderTarget(gpu->renderer, target);
    SDL_RenderSetClipRect(gpu->renderer, NULL);
    SDL_SetRenderDrawColor(gpu->renderer, 0, 0, 0, 255);
    SDL_RenderClear(gpu->renderer);
}

static void copy_frame(RpGpu *gpu) {
    clear(gpu, NULL);
    if (gpu->frame) SDL_RenderCopy(gpu->renderer, gpu->frame, NULL, NULL);
}

void rp_gpu_draw(RpGpu *gpu, RpDrawList *list) {
    int width = 0, height = 0;
    if (gpu->frame) SDL_QueryTexture(gpu->frame, NULL, NULL, &width, &height);
    if (width != list->width || height != list->height) drop_texture(&gpu->frame);
    if (!gpu->frame)
        gpu->frame = SDL_CreateTexture(gpu->renderer, SDL_PIXELFORMAT_ABGR8888, SDL_TEXTUREACCESS_TARGET, list->width,
                                       list->height);
    drop_stale_images(gpu, list);
    clear(gpu, gpu->frame);
    draw_list(gpu, &gpu->atlas, list);
    if (gpu->frame) copy_frame(gpu);
    SDL_RenderFlush(gpu->renderer);
}

void rp_gpu_draw_over(RpGpu *gpu, RpDrawList *overlay) {
    copy_frame(gpu);
    draw_list(gpu, &gpu->overlay_atlas, overlay);
}

void rp_gpu_present(RpGpu *gpu) { SDL_RenderPresent(gpu->renderer); }
