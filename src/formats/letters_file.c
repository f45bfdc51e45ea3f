#include "formats/letters_file.h"

#include "formats/text.h"

#include <string.h>

/* The size of the character that starts `text` if it is one to pass over, or else 0. */
static int blank_size(const char *text) {
    /* Unicode's other spaces, as word processors and web pages have them, and the mark that joined files keep. */
    static const char *const wide[] = {"\xc2\xa0",     "\xc2\x85",     "\xe2\x80\xa8", "\xe2\x80\xa9",
                                       "\xe2\x80\xaf", "\xe2\x81\x9f", "\xe3\x80\x80", "\xef\xbb\xbf"};
    if (strchr(" \t\n\v\f,;", *text)) return 1;
    if (!strncmp(text, "\xe2\x80", 2) && (unsigned char)text[2] >= 0x80 && (unsigned char)text[2] <= 0x8b) return 3;
    for (int i = 0; i < RP_COUNT(wide); i++)
        if (!strncmp(text, wide[i], strlen(wide[i]))) return (int)strlen(wide[i]);
    return 0;
}

static bool refuse(const char *text, int line, int column, RpError *error) {
    char character[5] = {0};
    int size = rp_text_character_size(text);
    memcpy(character, text, (size_t)size);
    if (size && !strcmp(rp_text_excerpt(character).text, character))
        rp_fail(error, "\"%s\" is not one of the letters a, b, c and d; a comment starts with #", character);
    else
        rp_fail(error, "byte 0x%02x is not one of the letters a, b, c and d", (unsigned char)*text);
    return rp_fail_within(error, "line %d, column %d: ", line, column);
}

/* No letter is shorter than its byte, so the kinds take the text's place. */
static bool parse(RpBytes *text, RpError *error) {
    if (!rp_text_decode(text, error)) return false;
    int count = 0, line = 1, column = 1;
    for (const char *at = text->items; *at; column++) {
        char letter = rp_text_lower(*at);
        if (letter == '\n') line++, column = 0;
        if (letter >= 'a' && letter <= 'd') {
            if (count == RP_MAX_LETTERS)
                return rp_fail(error, "line %d, column %d: has more than the limit of %d letters", line, column,
                               RP_MAX_LETTERS);
            at++;
            text->items[count++] = (char)(letter - 'a');
        } else if (letter == '#') {
            at += strcspn(at, "\n");
        } else if (blank_size(at)) {
            at += blank_size(at);
        } else {
            return refuse(at, line, column, error);
        }
    }
    rp_bytes_cut(text, count);
    return count || rp_fail(error, "has no letters: it needs at least one a, b, c or d");
}

bool rp_letters_read(RpBytes *text, const char *name, RpError *error) {
    return parse(text, error) || rp_fail_within(error, "%s: ", name);
}
