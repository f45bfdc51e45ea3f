/* Windows chooses the font for each character and shapes words, as it does for its own labels. */
#include "platform/system_fonts.h"

#include "base/memory.h"

#include <windows.h>

#define MOST_LETTERS 256

struct RpSystemFonts {
    HDC context;
    RpCoverage pixels;
};

RpSystemFonts *rp_system_fonts_open(void) {
    RpSystemFonts *fonts = rp_allocate(1, sizeof *fonts);
    fonts->context = CreateCompatibleDC(NULL);
    SetTextColor(fonts->context, RGB(255, 255, 255));
    SetBkMode(fonts->context, TRANSPARENT);
    return fonts;
}

void rp_system_fonts_close(RpSystemFonts *fonts) {
    if (!fonts) return;
    DeleteDC(fonts->context);
    rp_array_free(&fonts->pixels);
    free(fonts);
}

/* Returns its length. */
static int to_utf16(RpGlyphRequest request, wchar_t text[MOST_LETTERS]) {
    if (request.word)
        return MultiByteToWideChar(CP_UTF8, 0, request.word, (int)strlen(request.word), text, MOST_LETTERS);
    bool is_pair = request.first > 0xffff;
    text[0] = (wchar_t)(is_pair ? 0xd800 + ((request.first - 0x10000) >> 10) : request.first);
    text[1] = (wchar_t)(0xdc00 + (request.first & 0x3ff));
    return 1 + is_pair;
}

/* With the font that is selected. `margin` leaves room for ink outside the line. */
static bool draw(RpSystemFonts *fonts, const wchar_t *text, int length, int margin, RpCoverage *coverage,
                 RpGlyphBitmap *glyph) {
    const UINT format = DT_SINGLELINE | DT_NOPREFIX | DT_NOCLIP;
    RECT line = {margin, margin, margin, margin};
    TEXTMETRICW metrics;
    if (!GetTextMetricsW(fonts->context, &metrics) ||
        !DrawTextW(fonts->context, text, length, &line, format | DT_CALCRECT))
        return false;
    int width = (int)line.right + margin, height = (int)line.bottom + margin;
    BITMAPINFO layout = {.bmiHeader = {sizeof(BITMAPINFOHEADER), width, -height, 1, .biBitCount = 32}};
    void *colors = NULL;
    HBITMAP bitmap = CreateDIBSection(fonts->context, &layout, DIB_RGB_COLORS, &colors, NULL, 0);
    if (!bitmap) return false;
    HGDIOBJ before = SelectObject(fonts->context, bitmap);
    DrawTextW(fonts->context, text, length, &line, format);
    GdiFlush();
    rp_array_resize(&fonts->pixels, width * height);
    for (int i = 0; i < width * height; i++) fonts->pixels.items[i] = ((const RGBQUAD *)colors)[i].rgbGreen;
    DeleteObject(SelectObject(fonts->context, before));
    *glyph = (RpGlyphBitmap){(float)(line.right - line.left), -margin, .top = -margin - (int)metrics.tmAscent};
    rp_glyph_crop(fonts->pixels.items, width, height, width, coverage, glyph);
    return true;
}

bool rp_system_fonts_render(RpSystemFonts *fonts, RpGlyphRequest request, RpCoverage *coverage, RpGlyphBitmap *glyph) {
    wchar_t text[MOST_LETTERS];
    int length = to_utf16(request, text);
    HFONT font = CreateFontIndirectW(&(LOGFONTW){.lfHeight = -request.size,
                                                 .lfWeight = request.weight == RP_BOLD ? FW_BOLD : FW_NORMAL,
                                                 .lfCharSet = DEFAULT_CHARSET,
                                                 .lfQuality = ANTIALIASED_QUALITY,
                                                 .lfFaceName = L"Segoe UI"});
    if (!font) return false;
    HGDIOBJ before = SelectObject(fonts->context, font);
    bool drawn = length && draw(fonts, text, length, request.size / 2, coverage, glyph);
    DeleteObject(SelectObject(fonts->context, before));
    return drawn;
}
