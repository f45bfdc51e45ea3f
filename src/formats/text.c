#include "formats/text.h"

#include <string.h>

#define REPLACEMENT_CHARACTER 0xfffd
#define SNIFFED_BYTES 512

typedef struct Encoding {
    int width; /* of a code unit, in bytes */
    bool big_endian;
    int mark_size;
} Encoding;

static bool starts_with(const RpBytes *text, const char *mark, int size) {
    return text->count >= size && !memcmp(text->items, mark, (size_t)size);
}

static Encoding encoding_of(const RpBytes *text) {
    if (starts_with(text, "\xff\xfe\0\0", 4)) return (Encoding){4, false, 4};
    if (starts_with(text, "\0\0\xfe\xff", 4)) return (Encoding){4, true, 4};
    if (starts_with(text, "\xff\xfe", 2)) return (Encoding){2, false, 2};
    if (starts_with(text, "\xfe\xff", 2)) return (Encoding){2, true, 2};
    /* With no mark, the zero bytes of ASCII letters give a wide encoding away. */
    int zeros[4] = {0}, seen = text->count < SNIFFED_BYTES ? text->count : SNIFFED_BYTES;
    for (int i = 0; i < seen; i++) zeros[i % 4] += !text->items[i];
    int even = zeros[0] + zeros[2], odd = zeros[1] + zeros[3];
    if ((even + odd) * 8 > seen * 5) return (Encoding){4, zeros[0] > zeros[3], 0};
    if (abs(even - odd) * 8 > seen) return (Encoding){2, even > odd, 0};
    return (Encoding){1, false, 0};
}

static uint32_t unit_at(const char *bytes, Encoding encoding) {
    uint32_t unit = 0;
    for (int i = 0; i < encoding.width; i++)
        unit = unit << 8 | (unsigned char)bytes[encoding.big_endian ? i : encoding.width - 1 - i];
    return unit;
}

static char *put_utf8(char *out, uint32_t code) {
    static const unsigned char leads[] = {0, 0xc0, 0xe0, 0xf0};
    if (code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) code = REPLACEMENT_CHARACTER;
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(leads[more] | code >> 6 * more);
    while (more--) *out++ = (char)(0x80 | (code >> 6 * more & 0x3f));
    return out;
}

static void narrow(RpBytes *text, Encoding encoding) {
    RpBytes utf8 = {0};
    rp_bytes_cut(&utf8, text->count + text->count / 2);
    char *out = utf8.items;
    for (int i = encoding.mark_size; i < text->count; i += encoding.width) {
        uint32_t code = unit_at(text->items + i, encoding);
        if (encoding.width == 2 && (code & 0xfc00) == 0xd800 && i + 2 < text->count) {
            uint32_t low = unit_at(text->items + i + 2, encoding);
            if ((low & 0xfc00) == 0xdc00) {
                code = 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
                i += 2;
            }
        }
        out = put_utf8(out, code);
    }
    rp_bytes_cut(&utf8, (int32_t)(out - utf8.items));
    rp_array_free(text);
    *text = utf8;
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
    Encoding encoding = encoding_of(text);
    bool whole = text->count % encoding.width == 0;
    if (!whole && encoding.mark_size) return rp_fail(error, "ends in the middle of a character: is it cut short?");
    if (whole && encoding.width > 1 && unit_at(text->items, encoding)) narrow(text, encoding);
    if (strlen(text->items) < (size_t)text->count) return rp_fail(error, "is not a text file");
    drop_marks_and_returns(text);
    return true;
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
    for (; *a && rp_text_lower(*a) == rp_text_lower(*b); a++) b++;
    return !*a && !*b;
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
