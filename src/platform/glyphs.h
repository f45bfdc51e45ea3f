/* Characters and words as bitmaps of coverage. */
#pragma once

#include "base/array.h"
#include "render/font.h"

#include <SDL_ttf.h>

/* Where a glyph's bitmap is kept until the next is made. */
typedef RP_ARRAY(uint8_t) RpCoverage;

/* What to draw: `word` in UTF-8, which starts with the character `first`; or with no word, that character alone. */
typedef struct RpGlyphRequest {
    RpWeight weight;
    int size;
    uint32_t first;
    const char *word;
} RpGlyphRequest;

/* With a face that is at the request's size. */
bool rp_glyph_render(TTF_Font *face, RpGlyphRequest request, RpCoverage *coverage, RpGlyphBitmap *glyph);
/* Gives `glyph`, whose `left` and `top` place these pixels, the part of them that has ink. */
void rp_glyph_crop(const uint8_t *pixels, int width, int height, int pitch, RpCoverage *coverage, RpGlyphBitmap *glyph);
