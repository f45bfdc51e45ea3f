/* By Fontconfig. */
#include "platform/system_fonts.h"

#include "base/memory.h"

#include <fontconfig/fontconfig.h>

/* All fonts, the most like ours first, and those of them that have been opened. */
typedef struct Choice {
    FcFontSet *set;
    TTF_Font **faces;
} Choice;

struct RpSystemFonts {
    FcConfig *config;
    Choice choices[RP_WEIGHTS];
};

RpSystemFonts *rp_system_fonts_open(void) {
    RpSystemFonts *fonts = rp_allocate(1, sizeof *fonts);
    fonts->config = FcInitLoadConfigAndFonts();
    for (RpWeight weight = 0; fonts->config && weight < RP_WEIGHTS; weight++) {
        Choice *choice = &fonts->choices[weight];
        FcPattern *wanted = FcNameParse((const FcChar8 *)(weight == RP_BOLD ? "sans-serif:bold" : "sans-serif"));
        FcResult result;
        FcConfigSubstitute(fonts->config, wanted, FcMatchPattern);
        FcDefaultSubstitute(wanted);
        choice->set = FcFontSort(fonts->config, wanted, FcFalse, NULL, &result);
        if (choice->set) choice->faces = rp_allocate((size_t)choice->set->nfont + 1, sizeof(TTF_Font *));
        FcPatternDestroy(wanted);
    }
    return fonts;
}

void rp_system_fonts_close(RpSystemFonts *fonts) {
    if (!fonts) return;
    for (Choice *choice = fonts->choices; choice < fonts->choices + RP_WEIGHTS; choice++) {
        for (int i = 0; choice->set && i < choice->set->nfont; i++)
            if (choice->faces[i]) TTF_CloseFont(choice->faces[i]);
        if (choice->set) FcFontSetDestroy(choice->set);
        free(choice->faces);
    }
    if (fonts->config) FcConfigDestroy(fonts->config);
    free(fonts);
}

/* The atlas holds coverage alone, at any size, so fonts of coloured or fixed pictures are passed over. */
static bool can_draw(const FcPattern *font, uint32_t codepoint) {
    FcCharSet *characters = NULL;
    FcBool has_outlines = FcFalse, has_color = FcFalse;
    FcPatternGetCharSet(font, FC_CHARSET, 0, &characters);
    FcPatternGetBool(font, FC_OUTLINE, 0, &has_outlines);
    FcPatternGetBool(font, FC_COLOR, 0, &has_color);
    return has_outlines && !has_color && characters && FcCharSetHasChar(characters, codepoint);
}

static TTF_Font *face_with(RpSystemFonts *fonts, RpWeight weight, int size, uint32_t codepoint) {
    const Choice *choice = &fonts->choices[weight];
    for (int i = 0; choice->set && i < choice->set->nfont; i++) {
        const FcPattern *font = choice->set->fonts[i];
        FcChar8 *path = NULL;
        int index = 0;
        if (!can_draw(font, codepoint) || FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch) continue;
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        if (!choice->faces[i]) choice->faces[i] = TTF_OpenFontIndex((const char *)path, size, index);
        if (choice->faces[i] && TTF_SetFontSize(choice->faces[i], size) == 0) return choice->faces[i];
    }
    return NULL;
}

bool rp_system_fonts_render(RpSystemFonts *fonts, RpGlyphRequest request, RpCoverage *coverage, RpGlyphBitmap *glyph) {
    TTF_Font *face = face_with(fonts, request.weight, request.size, request.first);
    return face && rp_glyph_render(face, request, coverage, glyph);
}
