#include "render/text.h"

#include "render/mesh.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define CAP_HEIGHT 0.727f /* Inter's, in ems */
#define LARGEST_GLYPH 224 /* in pixels; larger type is stretched from this */
#define LEAST_LEGIBLE_SIZE 10.0f
#define ELLIPSIS "\xe2\x80\xa6"
#define NOT_A_CHARACTER 0xfffd

/* A style at the list's density. */
typedef struct Type {
    RpDrawList *list;
    RpWeight weight;
    int size;
    float stretch;
} Type;

static Type type_of(RpDrawList *list, RpTextStyle style) {
    float pixels = rp_max(style.size * list->scale, 1);
    int size = (int)rp_min(pixels + 0.5f, LARGEST_GLYPH);
    return (Type){list, style.weight, size, rp_max(pixels / LARGEST_GLYPH, 1)};
}

/* Moves past one character, or one byte that does not start one. */
static uint32_t next_codepoint(const char **text) {
    const uint8_t *bytes = (const uint8_t *)(*text)++;
    if (bytes[0] < 0x80) return bytes[0] < ' ' ? ' ' : bytes[0];
    int more = bytes[0] >= 0xf8 ? 0 : bytes[0] >= 0xf0 ? 3 : bytes[0] >= 0xe0 ? 2 : bytes[0] >= 0xc2 ? 1 : 0;
    uint32_t codepoint = bytes[0] & 0x3fu >> more;
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80) return NOT_A_CHARACTER;
        codepoint = codepoint << 6 | (bytes[i] & 0x3f);
    }
    *text += more;
    return more ? codepoint : NOT_A_CHARACTER;
}

/* Its advance allows for the character that follows. */
static RpGlyph next_glyph(Type type, const char **text) {
    uint32_t codepoint = next_codepoint(text);
    RpGlyph glyph = rp_atlas_glyph(type.list->atlas, type.weight, type.size, codepoint);
    const char *after = *text;
    if (codepoint != ' ' && (uint8_t)*after > ' ') {
        float kerning = rp_atlas_kerning(type.list->atlas, type.weight, codepoint, next_codepoint(&after));
        glyph.advance += roundf(kerning * (float)type.size);
    }
    return glyph;
}

/* A stretch of text, and its width in pixels. */
typedef struct Run {
    const char *start, *end;
    float width;
} Run;

/* As much from `start` to `end` as fits in `room`. */
static Run fit_run(Type type, const char *start, const char *end, float room) {
    Run run = {start, start, 0};
    for (const char *next = start; run.end < end; run.end = next) {
        float width = run.width + next_glyph(type, &next).advance * type.stretch;
        if (width > room) break;
        run.width = width;
    }
    return run;
}

static Run whole_run(Type type, const char *text) { return fit_run(type, text, text + strlen(text), INFINITY); }

static void draw_glyphs(Type type, Run run, RpVec pen, RpColor color) {
    for (const char *next = run.start; next < run.end;) {
        RpGlyph glyph = next_glyph(type, &next);
        RpVec low =
            rp_add_scaled((RpVec){roundf(pen.x), pen.y}, (RpVec){(float)glyph.left, (float)glyph.top}, type.stretch);
        RpVec high = rp_add_scaled(low, (RpVec){(float)glyph.sprite.width, (float)glyph.sprite.height}, type.stretch);
        if (glyph.sprite.width > 0 && rp_mesh_sees(type.list, low, high, 0))
            rp_mesh_sprite(type.list, low, high, glyph.sprite, color);
        pen.x += glyph.advance * type.stretch;
    }
}

/* `at` is in pixels, at the left of the run and the middle of its capitals. */
static void draw_run(Type type, Run run, RpVec at, RpTextStyle style) {
    float em = (float)type.size * type.stretch;
    RpVec pen = {roundf(at.x), roundf(at.y + em * CAP_HEIGHT / 2)};
    if (style.shadow) draw_glyphs(type, run, (RpVec){pen.x, pen.y + rp_max(1, roundf(em / 14))}, style.shadow);
    draw_glyphs(type, run, pen, style.color);
}

static float share_before(RpAlign align) { return align == RP_ALIGN_LEFT ? 0 : align == RP_ALIGN_CENTER ? 0.5f : 1; }

/* What is shown of a line, and the ellipsis after it, which is empty if all fits. */
static void fit_line(Type type, RpTextStyle style, const char *text, Run *shown, Run *ellipsis) {
    float room = style.max_width * type.list->scale + 0.01f;
    *shown = whole_run(type, text);
    *ellipsis = (Run){0};
    if (style.max_width <= 0 || shown->width <= room) return;
    *ellipsis = whole_run(type, ELLIPSIS);
    *shown = fit_run(type, text, shown->end, room - ellipsis->width);
}

float rp_text_width(RpDrawList *list, RpTextStyle style, const char *text) {
    Run shown, ellipsis;
    fit_line(type_of(list, style), style, text, &shown, &ellipsis);
    return (shown.width + ellipsis.width) / list->scale;
}

float rp_text_size_within(RpDrawList *list, RpTextStyle style, const char *text, float width) {
    style.max_width = 0;
    while (style.size > LEAST_LEGIBLE_SIZE && rp_text_width(list, style, text) > width) style.size--;
    return style.size;
}

float rp_draw_text(RpDrawList *list, RpVec at, RpTextStyle style, const char *text) {
    Type type = type_of(list, style);
    Run shown, ellipsis;
    fit_line(type, style, text, &shown, &ellipsis);
    float width = shown.width + ellipsis.width;
    at = (RpVec){at.x * list->scale - width * share_before(style.align), at.y * list->scale};
    draw_run(type, shown, at, style);
    if (ellipsis.start) draw_run(type, ellipsis, (RpVec){at.x + shown.width, at.y}, style);
    return width / list->scale;
}

float rp_draw_textf(RpDrawList *list, RpVec at, RpTextStyle style, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return rp_draw_text(list, at, style, text);
}

/* Breaks at the last space that fits, or within a word that is too long for any line. Moves `text` past the break. */
static Run take_line(Type type, const char **text, float room) {
    const char *start = *text, *end = start + strcspn(start, "\n");
    const char *stop = fit_run(type, start, end, room).end;
    if (stop < end) {
        const char *space = stop;
        while (space > start && *space != ' ') space--;
        if (space > start) stop = space;
        if (stop == start) next_codepoint(&stop);
    }
    *text = stop + strspn(stop, " ");
    if (**text == '\n') ++*text;
    return fit_run(type, start, stop, INFINITY);
}

static float set_paragraph(RpDrawList *list, RpRect rect, RpTextStyle style, const char *text, bool draw) {
    Type type = type_of(list, style);
    float room = rect.width * list->scale + 0.01f, line_height = style.size * RP_LINE_SPACING, height = 0;
    while (*text) {
        Run line = take_line(type, &text, room);
        RpVec at = rp_in_pixels(list, (RpVec){rect.x, rect.y + height + line_height / 2});
        at.x += (room - line.width) * share_before(style.align);
        if (draw) draw_run(type, line, at, style);
        height += line_height;
    }
    return height;
}

float rp_draw_paragraph(RpDrawList *list, RpRect rect, RpTextStyle style, const char *text) {
    return set_paragraph(list, rect, style, text, true);
}

float rp_paragraph_height(RpDrawList *list, float width, RpTextStyle style, const char *text) {
    return set_paragraph(list, (RpRect){.width = width}, style, text, false);
}
