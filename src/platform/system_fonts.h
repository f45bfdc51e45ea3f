/* The system's fonts, for characters that Inter lacks. None is looked at until one is needed. Each system's folder has
 * its own way to them. */
#pragma once

#include "platform/glyphs.h"

typedef struct RpSystemFonts RpSystemFonts;

RpSystemFonts *rp_system_fonts_open(void);
/* Before SDL2_ttf is stopped. Allows NULL. */
void rp_system_fonts_close(RpSystemFonts *fonts);
/* In the font most like ours that has the first character. False if it is known that none has. */
bool rp_system_fonts_render(RpSystemFonts *fonts, RpGlyphRequest request, RpCoverage *coverage, RpGlyphBitmap *glyph);
