#include "platform/glyphs.h"

#include "base/vec.h"

/* In a surface shaded between these, a pixel's place in the palette is its coverage. */
static const SDL_Color white = {255, 255, 255, 255}, black = {0, 0, 0, 255};

void rp_glyph_crop(const uint8_t *pixels, int width, int height, int pitch, RpCoverage *coverage,
                   RpGlyphBitmap *glyph) {
    int left = width, top = height, right = 0, bottom = 0;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            if (!pixels[y * pitch + x]) continue;
            left = rp_min_int(left, x), right = rp_max_int(right, x + 1);
            top = rp_min_int(top, y), bottom = y + 1;
        }
    if (left >= right) return;
    glyph->left += left, glyph->top += top;
    glyph->width = right - left, glyph->height = bottom - top;
    rp_array_resize(coverage, glyph->width * glyph->height);
    for (int y = top; y < bottom; y++)
        SDL_memcpy(coverage->items + (y - top) * glyph->width, pixels + y * pitch + left, (size_t)glyph->width);
    glyph->coverage = coverage->items;
}

static void take(SDL_Surface *surface, RpCoverage *coverage, RpGlyphBitmap *glyph) {
    if (surface) rp_glyph_crop(surface->pixels, surface->w, surface->h, surface->pitch, coverage, glyph);
    SDL_FreeSurface(surface);
}

static bool render_character(TTF_Font *face, uint32_t codepoint, RpCoverage *coverage, RpGlyphBitmap *glyph) {
    int left, right, below, above, advance;
    if (TTF_GlyphMetrics32(face, codepoint, &left, &right, &below, &above, &advance) != 0) return false;
    *glyph = (RpGlyphBitmap){(float)advance, rp_min_int(left, 0), .top = -rp_max_int(TTF_FontAscent(face), above)};
    take(TTF_RenderGlyph32_Shaded(face, codepoint, white, black), coverage, glyph);
    return true;
}

bool rp_glyph_render(TTF_Font *face, RpGlyphRequest request, RpCoverage *coverage, RpGlyphBitmap *glyph) {
    if (!request.word) return render_character(face, request.first, coverage, glyph);
    const RpWritingSystem *system = rp_writing_system(request.first);
    TTF_SetFontScriptName(face, system->tag);
    TTF_SetFontDirection(face, system->is_right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    SDL_Surface *surface = TTF_RenderUTF8_Shaded(face, request.word, white, black);
    if (!surface) return false;
    *glyph = (RpGlyphBitmap){(float)surface->w, .top = -TTF_FontAscent(face)};
    take(surface, coverage, glyph);
    return true;
}
