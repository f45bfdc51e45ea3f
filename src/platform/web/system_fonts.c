/* A page may not read the system's fonts, but the browser will draw with them. There is nothing to keep open. */
#include "platform/system_fonts.h"

#include "platform/web/page.h"

RpSystemFonts *rp_system_fonts_open(void) { return NULL; }

void rp_system_fonts_close(RpSystemFonts *fonts) { (void)fonts; }

bool rp_system_fonts_render(RpSystemFonts *fonts, RpGlyphRequest request, RpCoverage *coverage, RpGlyphBitmap *glyph) {
    enum { LEFT, TOP, WIDTH, HEIGHT, ADVANCE, MEASURES };
    (void)fonts;
    float box[MEASURES];
    uint8_t *pixels = rp_page_draw_text(request.word, request.first, request.size, request.weight == RP_BOLD, box);
    *glyph = (RpGlyphBitmap){box[ADVANCE], (int)box[LEFT], .top = (int)box[TOP]};
    rp_glyph_crop(pixels, (int)box[WIDTH], (int)box[HEIGHT], (int)box[WIDTH], coverage, glyph);
    free(pixels);
    return true;
}
