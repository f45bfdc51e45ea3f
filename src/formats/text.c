#include "formats/text.h"

#include <string.h>

typedef struct Encoding {
    const char *name, *mark;
    int unit_size; /* which is also its mark's */
    bool is_big_endian;
} Encoding;

/* UTF-32LE comes first, as its mark starts with UTF-16LE's. */
static const Encoding encodings[] = {{"UTF-32LE", "\xff\xfe\0\0", 4, false},
                                     {"UTF-32BE", "\0\0\xfe\xff", 4, true},
                                     {"UTF-16LE", "\xff\xfe", 2, false},
                                     {"UTF-16BE", "\xfe\xff", 2, true}};

static uint32_t unit_at(const char *bytes, const Encoding *encoding) {
    uint32_t unit = 0;
    for (int i = 0; i < encoding->unit_size; i++)
        unit = unit << 8 | (unsigned char)bytes[encoding->is_big_endian ? i : encoding->unit_size - 1 - i];
    return unit;
}

static void add_utf8(RpBytes *text, uint32_t code) {
    static const unsigned char leads[] = {0, 0xc0, 0xe0, 0xf0};
    int tail = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    unsigned char bytes[4] = {(unsigned char)(leads[tail] | code >> 6 * tail)};
    for (int i = 1; i <= tail; i++) bytes[i] = (unsigned char)(0x80 | (code >> 6 * (tail - i) & 0x3f));
    rp_bytes_add(text, bytes, (size_t)tail + 1);
}

/* Windows has no iconv. On failure `utf8` has the text up to the fault. */
static bool decode_units(const RpBytes *text, const Encoding *encoding, RpBytes *utf8, RpError *error) {
    for (int32_t at = 0, size; at < text->count; at += size) {
        uint32_t code = text->count - at >= encoding->unit_size ? unit_at(text->items + at, encoding) : 0;
        bool is_pair = encoding->unit_size == 2 && code >= 0xd800 && code < 0xdc00;
        size = is_pair ? 4 : encoding->unit_size;
        if (text->count - at < size) return rp_fail(error, "ends in the middle of a character: is it cut short?");
        uint32_t low = is_pair ? unit_at(text->items + at + 2, encoding) : 0;
        if (low >= 0xdc00 && low < 0xe000) code = 0x10000 + ((code - 0xd800) << 10) + (low - 0xdc00);
        if (code > 0x10ffff || (code >= 0xd800 && code < 0xe000))
            return rp_fail(error, "byte %d: is not valid %s: save it as UTF-8", at, encoding->name);
        add_utf8(utf8, code);
    }
    return true;
}

static bool convert_to_utf8(RpBytes *text, const Encoding *encoding, RpError *error) {
    RpBytes utf8 = {0};
    rp_bytes_cut(&utf8, 0);
    bool whole = decode_units(text, encoding, &utf8, error);
    rp_array_free(text);
    *text = utf8;
    return whole;
}

static void drop_marks_and_returns(RpBytes *text) {
    const char *in = text->items;
    while (!strncmp(in, "\xef\xbb\xbf", 3)) in += 3;
    if (in == text->items && !strchr(in, '\r')) return;
    char *out = text->items;
    for (; *in; in++) {
        if (*in != '\r')
            *out++ = *in;
        else if (in[1] != '\n')
            *out++ = '\n';
    }
    rp_bytes_cut(text, (int32_t)(out - text->items));
}

bool rp_text_decode(RpBytes *text, RpError *error) {
    rp_bytes_cut(text, text->count);
    bool converted = true;
    for (int i = 0; i < RP_COUNT(encodings); i++) {
        int size = encodings[i].unit_size;
        if (text->count < size || memcmp(text->items, encodings[i].mark, (size_t)size) != 0) continue;
        converted = convert_to_utf8(text, &encodings[i], error);
        break;
    }
    if (strlen(text->items) < (size_t)text->count)
        return rp_fail(error, "is not a text file in UTF-8: save it as UTF-8");
    drop_marks_and_returns(text);
    return converted;
}

int rp_text_character_size(const char *text) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80) return bytes[0] != 0;
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8) return 0;
    int size = 2 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t code = bytes[0] & 0x7fu >> size;
    for (int i = 1; i < size; i++) {
        if ((bytes[i] & 0xc0) != 0x80) return 0;
        code = code << 6 | (bytes[i] & 0x3f);
    }
    return code >= smallest[size] && code <= 0x10ffff && (code < 0xd800 || code >= 0xe000) ? size : 0;
}

bool rp_text_is_utf8(const char *text) {
    for (int size; (size = rp_text_character_size(text));) text += size;
    return !*text;
}

bool rp_text_same_word(const char *a, const char *b) {
    a += strspn(a, " ");
    b += strspn(b, " ");
    for (; *a && rp_text_lower(*a) == rp_text_lower(*b); a++) b++;
    return !a[strspn(a, " ")] && !b[strspn(b, " ")];
}

static bool is_control(const char *character) {
    unsigned char first = (unsigned char)character[0];
    return first < ' ' || first == 0x7f || (first == 0xc2 && (unsigned char)character[1] < 0xa0);
}

RpExcerpt rp_text_excerpt(const char *text) {
    RpExcerpt excerpt = {0};
    size_t used = 0;
    while (*text && used + 4 + sizeof "..." <= sizeof excerpt.text) {
        size_t size = (size_t)rp_text_character_size(text);
        bool plain = size && !is_control(text);
        memcpy(excerpt.text + used, plain ? text : "?", plain ? size : 1);
        used += plain ? size : 1;
        text += size ? size : 1;
    }
    if (*text) memcpy(excerpt.text + used, "...", sizeof "...");
    return excerpt;
}

const char *rp_text_skip_blanks(const char *at) {
    for (;;) {
        at += strspn(at, " \t\n\xc2\xa0");
        if (at[0] == '#' || (at[0] == '/' && at[1] == '/'))
            at += strcspn(at, "\n");
        else if (at[0] == '/' && at[1] == '*')
            at = strstr(at + 2, "*/") ? strstr(at + 2, "*/") + 2 : at + strlen(at);
        else
            return at;
    }
}
