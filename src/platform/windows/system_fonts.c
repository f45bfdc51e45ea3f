/* By GDI, which shapes words too. Its own fallback depends on tables in the registry, so a font is looked for first. */
#include "platform/system_fonts.h"

#include "base/memory.h"

#include <wchar.h>
#include <windows.h>

#define MOST_LETTERS 256

typedef struct Family {
    wchar_t name[LF_FACESIZE];
    GLYPHSET *characters; /* NULL until they are asked for */
} Family;

struct RpSystemFonts {
    HDC context;
    RP_ARRAY(Family) families; /* the likeliest first */
    RpCoverage pixels;
};

static void add_family(RpSystemFonts *fonts, const wchar_t *name) {
    for (int i = 0; i < fonts->families.count; i++)
        if (!wcscmp(fonts->families.items[i].name, name)) return;
    Family family = {0};
    lstrcpynW(family.name, name, LF_FACESIZE);
    rp_array_push(&fonts->families, family);
}

/* A name that starts with @ is of a font turned on its side. */
static int CALLBACK add_installed(const LOGFONTW *font, const TEXTMETRICW *metrics, DWORD type, LPARAM fonts) {
    (void)metrics;
    if (!(type & RASTER_FONTTYPE) && font->lfCharSet != SYMBOL_CHARSET && font->lfFaceName[0] != L'@')
        add_family((RpSystemFonts *)fonts, font->lfFaceName); /* NOLINT(performance-no-int-to-ptr): GDI's way */
    return TRUE;
}

RpSystemFonts *rp_system_fonts_open(void) {
    static const wchar_t *const of_labels[] = {L"Segoe UI",      L"Microsoft YaHei UI", L"Yu Gothic UI",
                                               L"Malgun Gothic", L"Leelawadee UI",      L"Nirmala UI",
                                               L"Ebrima",        L"Segoe UI Symbol"};
    RpSystemFonts *fonts = rp_allocate(1, sizeof *fonts);
    fonts->context = CreateCompatibleDC(NULL);
    SetTextColor(fonts->context, RGB(255, 255, 255));
    SetBkMode(fonts->context, TRANSPARENT);
    /* This one suits the user's language, which decides between the Chinese and Japanese forms of a character. */
    NONCLIENTMETRICSW desktop = {.cbSize = sizeof desktop};
    if (SystemParametersInfoW(SPI_GETNONCLIENTMETRICS, sizeof desktop, &desktop, 0))
        add_family(fonts, desktop.lfMessageFont.lfFaceName);
    for (int i = 0; i < RP_COUNT(of_labels); i++) add_family(fonts, of_labels[i]);
    EnumFontFamiliesExW(fonts->context, &(LOGFONTW){.lfCharSet = DEFAULT_CHARSET}, add_installed, (LPARAM)fonts, 0);
    return fonts;
}

void rp_system_fonts_close(RpSystemFonts *fonts) {
    if (!fonts) return;
    DeleteDC(fonts->context);
    for (int i = 0; i < fonts->families.count; i++) free(fonts->families.items[i].characters);
    rp_array_free(&fonts->families);
    rp_array_free(&fonts->pixels);
    free(fonts);
}

/* Returns the font that it replaces, for restore_font. */
static HGDIOBJ select_font(RpSystemFonts *fonts, const Family *family, RpGlyphRequest request) {
    LOGFONTW font = {.lfHeight = -request.size,
                     .lfWeight = request.weight == RP_BOLD ? FW_BOLD : FW_NORMAL,
                     .lfCharSet = DEFAULT_CHARSET,
                     .lfQuality = ANTIALIASED_QUALITY};
    lstrcpynW(font.lfFaceName, family->name, LF_FACESIZE);
    return SelectObject(fonts->context, CreateFontIndirectW(&font));
}

static void restore_font(RpSystemFonts *fonts, HGDIOBJ before) { DeleteObject(SelectObject(fonts->context, before)); }

static bool has_first(RpSystemFonts *fonts, Family *family, RpGlyphRequest request) {
    if (!family->characters) {
        HGDIOBJ before = select_font(fonts, family, request);
        family->characters = rp_allocate(1, sizeof(GLYPHSET) + GetFontUnicodeRanges(fonts->context, NULL));
        GetFontUnicodeRanges(fonts->context, family->characters);
        restore_font(fonts, before);
    }
    const WCRANGE *ranges = family->characters->ranges;
    for (DWORD i = 0; i < family->characters->cRanges; i++)
        if (request.first - ranges[i].wcLow < ranges[i].cGlyphs) return true;
    return false;
}

/* GDI does not tell of characters past U+FFFF, so those are left to its fallback, with any that no font has. */
static const Family *family_for(RpSystemFonts *fonts, RpGlyphRequest request) {
    for (int i = 0; request.first <= 0xffff && i < fonts->families.count; i++)
        if (has_first(fonts, &fonts->families.items[i], request)) return &fonts->families.items[i];
    return &fonts->families.items[0];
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
    HGDIOBJ before = select_font(fonts, family_for(fonts, request), request);
    bool drawn = length && draw(fonts, text, length, request.size / 2, coverage, glyph);
    restore_font(fonts, before);
    return drawn;
}
