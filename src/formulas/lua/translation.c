#include "formulas/lua/translation.h"

#include "formulas/lexer.h"
#include "physics/types.h"

typedef struct Translator {
    RpTranslation *out;
    RpInts blocks; /* that are open: the function that each is, or RP_NONE */
    int line;      /* of the source */
    enum { IN_CODE, IN_FUNCTION_NAME, IN_PARAMETERS } place;
    int dropped; /* tokens still to leave out */
} Translator;

bool rp_is_reserved_name(const char *name, size_t length) {
    static const char *const names[] = {"_ENV", "__pow", "__concat", "__length", "__rest"};
    for (int i = 0; i < RP_COUNT(names); i++)
        if (rp_token_is((RpToken){RP_TOKEN_NAME, name, (int)length}, names[i])) return true;
    return false;
}

void rp_unmangle(char *text) {
    static const char digits[] = "0123456789ABCDEF";
    char *out = text;
    while (*text) {
        const char *high = text[0] == '_' && text[1] == '_' && text[2] ? strchr(digits + 8, text[2]) : NULL;
        const char *low = high && text[3] ? strchr(digits, text[3]) : NULL;
        *out++ = (char)(low ? (high - digits) * 16 + (low - digits) : *text);
        text += low ? 4 : 1;
    }
    *out = '\0';
}

/* Comments and carriage returns are left out, so that Lua cannot read either otherwise than the lexer has. */
static void add_token(RpBytes *text, RpToken token) {
    if (token.type == RP_TOKEN_SPACE) rp_bytes_add_text(text, " ");
    for (const char *at = token.text; at < token.text + token.length; at++) {
        if (token.type == RP_TOKEN_NAME && *at & 0x80)
            rp_bytes_add_format(text, "__%02X", (unsigned char)*at);
        else if (token.type == RP_TOKEN_SPACE ? *at == '\n' : *at != '\r')
            rp_bytes_add(text, at, 1);
    }
}

/* Comparing texts takes a call for each zero in them. */
static bool spells_a_zero(RpToken token) {
    for (const char *at = token.text; *token.text != '[' && at < token.text + token.length - 1; at++) {
        if (*at != '\\') continue;
        at++;
        size_t digits = strspn(at, "0123456789");
        if (digits && strspn(at, "0") >= (digits < 3 ? digits : 3)) return true;
        if (!strncmp(at, "x00", 3) || (!strncmp(at, "u{", 2) && at[2 + strspn(at + 2, "0")] == '}')) return true;
    }
    return false;
}

static bool check(RpToken token, RpError *error) {
    if (token.type != RP_TOKEN_SPACE && token.length > RP_MAX_STRING)
        return rp_fail(error, "a text can have at most %d bytes", RP_MAX_STRING);
    if (token.type == RP_TOKEN_STRING && memchr(token.text, '\r', (size_t)token.length) && *token.text != '[')
        return rp_fail(error, "unfinished string");
    if (token.type == RP_TOKEN_STRING && spells_a_zero(token)) return rp_fail(error, "a text cannot hold a zero byte");
    if (token.type == RP_TOKEN_NAME && rp_is_reserved_name(token.text, (size_t)token.length))
        return rp_fail(error, "the name %.*s is reserved", token.length, token.text);
    return true;
}

/* NULL for a token that stays as it is. */
static const char *replacement(const Translator *translator, RpToken token) {
    if (translator->dropped) return " ";
    if (rp_token_is(token, "^")) return "^ __pow ^";
    if (rp_token_is(token, "..")) return " .. __concat .. ";
    if (rp_token_is(token, "#")) return " __length ^";
    if (rp_token_is(token, "function")) return "\nfunction";
    return rp_token_is(token, "...") && translator->place == IN_CODE ? " __rest(...)" : NULL;
}

/* After the token has been written. */
static void follow_blocks(Translator *translator, RpToken token) {
    RpTranslation *out = translator->out;
    if (rp_token_is(token, "function")) {
        rp_array_push(&translator->blocks, out->functions.count);
        rp_array_push(&out->functions, (RpFunctionSpan){.line = translator->line + out->functions.count + 1});
        translator->place = IN_FUNCTION_NAME;
    } else if (translator->place == IN_FUNCTION_NAME) {
        RpFunctionSpan *function = &out->functions.items[out->functions.count - 1];
        function->is_method |= rp_token_is(token, ":");
        function->start = out->text.count;
        if (rp_token_is(token, "(")) translator->place = IN_PARAMETERS;
    } else if (rp_token_is(token, ")")) {
        translator->place = IN_CODE;
    } else if (rp_token_is(token, "do") || rp_token_is(token, "if")) {
        rp_array_push(&translator->blocks, RP_NONE);
    } else if (rp_token_is(token, "end") && translator->blocks.count) {
        int function = translator->blocks.items[--translator->blocks.count];
        if (function != RP_NONE) out->functions.items[function].end = out->text.count;
    }
}

/* Lua folds a <const> into the code that uses it, where a function that is compiled by itself would miss it. */
static bool starts_const(RpToken token) {
    return rp_token_is(token, "<") && rp_token_is(rp_token_after(token), "const") &&
           rp_token_is(rp_token_after(rp_token_after(token)), ">");
}

static void translate_token(Translator *translator, RpToken token) {
    bool is_space = token.type == RP_TOKEN_SPACE;
    if (starts_const(token)) translator->dropped = 3;
    const char *other = is_space ? NULL : replacement(translator, token);
    add_token(&translator->out->plain, token);
    if (other)
        rp_bytes_add_text(&translator->out->text, other);
    else
        add_token(&translator->out->text, token);
    if (translator->dropped && !is_space) translator->dropped--;
    follow_blocks(translator, token);
    for (int i = 0; i < token.length; i++) translator->line += token.text[i] == '\n';
}

bool rp_translate(RpTranslation *translation, const char *source, RpError *error) {
    Translator translator = {translation, .line = 1};
    rp_bytes_cut(&translation->plain, 0);
    rp_bytes_cut(&translation->text, 0);
    rp_bytes_add_text(&translation->plain, "");
    rp_bytes_add_text(&translation->text, "");
    translation->functions.count = 0;
    RpToken token = rp_token(source);
    for (; token.type != RP_TOKEN_END && check(token, error); token = rp_token(token.text + token.length))
        translate_token(&translator, token);
    rp_array_free(&translator.blocks);
    return token.type == RP_TOKEN_END || rp_fail_within(error, "%d: ", translator.line);
}

void rp_translation_free(RpTranslation *translation) {
    rp_array_free(&translation->plain);
    rp_array_free(&translation->text);
    rp_array_free(&translation->functions);
}

int rp_functions_up_to(const RpTranslation *translation, int line) {
    int low = 0;
    for (int high = translation->functions.count; low < high;) {
        int middle = (low + high) / 2;
        if (translation->functions.items[middle].line <= line)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
