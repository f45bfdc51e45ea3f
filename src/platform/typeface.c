#include "platform/typeface.h"

#include "base/array.h"
#include "base/assets.h"
#include "base/memory.h"
#include "base/vec.h"

#include <SDL_ttf.h>

typedef struct Typeface {
    bool started;
    TTF_Font *faces[RP_WEIGHTS];
    int sizes[RP_WEIGHTS];
    RP_ARRAY(uint8_t) coverage;
} Typeface;

static TTF_Font *face_at(Typeface *typeface, RpWeight weight, int size) {
    TTF_Font **face = &typeface->faces[weight];
    if (!*face) {
        const RpAsset *file = rp_asset_named(weight == RP_BOLD ? "fonts/Inter-Bold.otf" : "fonts/Inter-Medium.otf");
        typeface->started = typeface->started || TTF_Init() == 0;
        *face = TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1, size);
        if (*face) TTF_SetFontHinting(*face, TTF_HINTING_LIGHT);
    } else if (typeface->sizes[weight] != size) {
        TTF_SetFontSize(*face, size);
    }
    typeface->sizes[weight] = size;
    return *face;
}

static const uint8_t *row_of(const SDL_Surface *surface, int y) {
    return (const uint8_t *)surface->pixels + y * surface->pitch;
}

/* SDL2_ttf gives a whole line's height; this keeps only what has ink. */
static void crop(Typeface *typeface, const SDL_Surface *surface, RpGlyphBitmap *glyph) {
    int left = surface->w, top = surface->h, right = 0, bottom = 0;
    for (int y = 0; y < surface->h; y++)
        for (int x = 0; x < surface->w; x++) {
            if (!row_of(surface, y)[x]) continue;
            left = rp_min_int(left, x), right = rp_max_int(right, x + 1);
            top = rp_min_int(top, y), bottom = y + 1;
        }
    if (left >= right) return;
    glyph->left += left, glyph->top += top;
    glyph->width = right - left, glyph->height = bottom - top;
    rp_array_resize(&typeface->coverage, glyph->width * glyph->height);
    for (int y = top; y < bottom; y++)
        SDL_memcpy(typeface->coverage.items + (y - top) * glyph->width, row_of(surface, y) + left,
                   (size_t)glyph->width);
    glyph->coverage = typeface->coverage.items;
}

static bool render(void *context, RpWeight weight, int size, uint32_t codepoint, RpGlyphBitmap *glyph) {
    TTF_Font *face = face_at(context, weight, size);
    int left, right, below, above, advance;
    if (!face || !TTF_GlyphIsProvided32(face, codepoint) ||
        TTF_GlyphMetrics32(face, codepoint, &left, &right, &below, &above, &advance) != 0)
        return false;
    *glyph = (RpGlyphBitmap){(float)advance, rp_min_int(left, 0), .top = -rp_max_int(TTF_FontAscent(face), above)};

    /* In a shaded surface, a pixel's place in the palette is its coverage. */
    SDL_Surface *surface =
        TTF_RenderGlyph32_Shaded(face, codepoint, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
    if (surface) crop(context, surface, glyph);
    SDL_FreeSurface(surface);
    return true;
}

RpFont rp_typeface_open(void) { return (RpFont){rp_allocate(1, sizeof(Typeface)), render}; }

void rp_typeface_close(RpFont *font) {
    Typeface *typeface = font->context;
    for (int i = 0; i < RP_WEIGHTS; i++)
        if (typeface->faces[i]) TTF_CloseFont(typeface->faces[i]);
    if (typeface->started) TTF_Quit();
    rp_array_free(&typeface->coverage);
    free(typeface);
}
