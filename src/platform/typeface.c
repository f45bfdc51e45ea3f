#include "platform/typeface.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/vec.h"
#include "platform/system_fonts.h"

#define MEASURING_SIZE 512
#define MOST_KERNING 0.15f /* in ems; more is a ligature, which we do not draw */

typedef struct Typeface {
    bool started;
    TTF_Font *faces[RP_WEIGHTS];
    int sizes[RP_WEIGHTS];
    TTF_Font *measuring_faces[RP_WEIGHTS]; /* the same at a large size, to measure with */
    RpSystemFonts *system_fonts;           /* NULL until one is needed */
    RpCoverage coverage;
} Typeface;

static TTF_Font *open_face(Typeface *typeface, RpWeight weight, int size) {
    const RpAsset *file = rp_asset_named(weight == RP_BOLD ? "fonts/Inter-Bold.otf" : "fonts/Inter-Medium.otf");
    typeface->started = typeface->started || TTF_Init() == 0;
    TTF_Font *face = TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1, size);
    if (face) TTF_SetFontHinting(face, TTF_HINTING_LIGHT);
    return face;
}

static TTF_Font *face_at(Typeface *typeface, RpWeight weight, int size) {
    if (!typeface->faces[weight])
        typeface->faces[weight] = open_face(typeface, weight, size);
    else if (typeface->sizes[weight] != size)
        TTF_SetFontSize(typeface->faces[weight], size);
    typeface->sizes[weight] = size;
    return typeface->faces[weight];
}

/* In Inter, or else in one of the system's fonts. */
static bool render_request(Typeface *typeface, RpGlyphRequest request, RpGlyphBitmap *glyph) {
    TTF_Font *face = face_at(typeface, request.weight, request.size);
    if (!face) return false;
    if (TTF_GlyphIsProvided32(face, request.first)) return rp_glyph_render(face, request, &typeface->coverage, glyph);
    if (!typeface->system_fonts) typeface->system_fonts = rp_system_fonts_open();
    return rp_system_fonts_render(typeface->system_fonts, request, &typeface->coverage, glyph);
}

static bool render(void *context, RpWeight weight, int size, uint32_t codepoint, RpGlyphBitmap *glyph) {
    return render_request(context, (RpGlyphRequest){weight, size, codepoint, NULL}, glyph);
}

static bool render_word(void *context, RpWeight weight, int size, const char *word, uint32_t first,
                        RpGlyphBitmap *glyph) {
    return render_request(context, (RpGlyphRequest){weight, size, first, word}, glyph);
}

/* Between two Hs, which keep overhangs out of the width. Either character may be 0, for none. */
static int width_of(TTF_Font *face, uint32_t left, uint32_t right) {
    uint16_t text[5] = {'H'}, *end = text + 1;
    if (left) *end++ = (uint16_t)left;
    if (right) *end++ = (uint16_t)right;
    *end = 'H';
    int width = 0;
    TTF_SizeUNICODE(face, text, &width, NULL);
    return width;
}

/* SDL2_ttf applies this font's kerning but does not expose it, so a pair is measured together and apart. */
static float kerning(void *context, RpWeight weight, uint32_t left, uint32_t right) {
    Typeface *typeface = context;
    if (!typeface->measuring_faces[weight])
        typeface->measuring_faces[weight] = open_face(typeface, weight, MEASURING_SIZE);
    TTF_Font *face = typeface->measuring_faces[weight];
    if (!face || left > UINT16_MAX || right > UINT16_MAX) return 0;
    if (!TTF_GlyphIsProvided32(face, left) || !TTF_GlyphIsProvided32(face, right)) return 0;
    int apart = width_of(face, left, 0) + width_of(face, 0, right) - width_of(face, 0, 0);
    float ems = (float)(width_of(face, left, right) - apart) / MEASURING_SIZE;
    return fabsf(ems) <= MOST_KERNING ? ems : 0;
}

RpFont rp_typeface_open(void) { return (RpFont){rp_allocate(1, sizeof(Typeface)), render, kerning, render_word}; }

void rp_typeface_close(RpFont *font) {
    Typeface *typeface = font->context;
    for (int i = 0; i < RP_WEIGHTS; i++) {
        if (typeface->faces[i]) TTF_CloseFont(typeface->faces[i]);
        if (typeface->measuring_faces[i]) TTF_CloseFont(typeface->measuring_faces[i]);
    }
    rp_system_fonts_close(typeface->system_fonts);
    if (typeface->started) TTF_Quit();
    rp_array_free(&typeface->coverage);
    free(typeface);
}
