#include "formats/algodoo/thyme.h"

#include "base/power.h"
#include "formats/number.h"
#include "formats/text.h"

#include <string.h>

#define MOST_VARIABLES 256 /* of a scene, that a script's value can be worked out from */

typedef struct Parser {
    RpThyme *file;
    const char *source, *at;
    RpError *error;
    bool has_failed;
    bool used_variable;
    int depth;
    int32_t variables[MOST_VARIABLES]; /* the values of `Scene.my` that are numbers */
    int variable_count;
} Parser;

static bool is_digit(char c) { return c >= '0' && c <= '9'; }
static bool is_letter(char c) { return (rp_text_lower(c) >= 'a' && rp_text_lower(c) <= 'z') || c == '_'; }

static bool starts_with(const char *text, const char *word) {
    while (*word && rp_text_lower(*text) == rp_text_lower(*word)) text++, word++;
    return !*word;
}

static bool is_word(const char *text, int length, const char *word) {
    return strlen(word) == (size_t)length && starts_with(text, word);
}

static bool refuse(Parser *parser, const char *at) {
    int line = 1;
    for (const char *c = parser->source; c < at; c++) line += *c == '\n';
    parser->has_failed = true;
    parser->at += strlen(parser->at);
    return rp_fail_within(parser->error, "line %d: ", line);
}

static bool refuse_unclosed(Parser *parser, const char *at, const char *what) {
    if (parser->has_failed) return false;
    rp_fail(parser->error, "this %s is never closed: is the file cut short?", what);
    return refuse(parser, at);
}

static bool is_too_deep(Parser *parser, int depth) {
    if (depth <= RP_THYME_MAX_DEPTH || parser->has_failed) return parser->has_failed;
    rp_fail(parser->error, "more than the limit of %d levels of brackets", RP_THYME_MAX_DEPTH);
    return !refuse(parser, parser->at);
}

/* Past white space, no-break spaces and comments. Returns what follows. */
static char peek(Parser *parser) {
    for (const char *at = parser->at;; parser->at = at) {
        if (*at == ' ' || *at == '\n' || *at == '\t') {
            at++;
        } else if (at[0] == '\xc2' && at[1] == '\xa0') {
            at += 2;
        } else if (at[0] == '/' && at[1] == '/') {
            at += strcspn(at, "\n");
        } else if (at[0] == '/' && at[1] == '*') {
            const char *end = strstr(at + 2, "*/");
            if (!end) return (char)refuse_unclosed(parser, at, "comment");
            at = end + 2;
        } else {
            return *at;
        }
    }
}

static bool take(Parser *parser, const char *token) {
    if (peek(parser) != *token || strncmp(parser->at, token, strlen(token)) != 0) return false;
    parser->at += strlen(token);
    return true;
}

/* A name, with any dots in it. */
static int name_length(const char *at) {
    int length = 0;
    while (is_letter(at[length]) || (length && (is_digit(at[length]) || at[length] == '.'))) length++;
    return length;
}

/* Returns its place. */
static int32_t add(Parser *parser, RpThymeValue value) {
    if (parser->file->values.count == RP_THYME_MAX_VALUES && !parser->has_failed) {
        rp_fail(parser->error, "more than the limit of %d values", RP_THYME_MAX_VALUES);
        refuse(parser, parser->at);
    }
    value.span = 1;
    rp_array_push(&parser->file->values, value);
    return parser->file->values.count - 1;
}

static void end_parent(Parser *parser, int32_t parent) {
    parser->file->values.items[parent].span = parser->file->values.count - parent;
}

/* Text. */

/* Just past its closing quote; NULL if it has none. */
static const char *end_of_text(const char *at) {
    for (at++; *at != '"'; at += *at == '\\' && at[1] ? 2 : 1)
        if (!*at) return NULL;
    return at + 1;
}

/* Phun saved text as the system had it, so a byte that is not UTF-8 is taken for Latin-1. */
static bool read_text(Parser *parser) {
    const char *end = end_of_text(parser->at);
    RpBytes *texts = &parser->file->texts;
    if (!end) return refuse_unclosed(parser, parser->at, "text");
    add(parser, (RpThymeValue){RP_THYME_TEXT, .text = texts->count});
    for (const char *at = parser->at + 1; at < end - 1;) {
        const char *escape = *at == '\\' ? strchr("nt\"\\", at[1]) : NULL;
        int size = rp_text_character_size(at);
        if (escape)
            rp_bytes_add(texts, *escape == 'n' ? "\n" : *escape == 't' ? " " : escape, 1);
        else if (size)
            rp_bytes_add(texts, at, (size_t)size);
        else
            rp_bytes_add(texts, (char[]){(char)(0xc0 | (unsigned char)*at >> 6), (char)(0x80 | (*at & 0x3f))}, 2);
        at += escape ? 2 : rp_max_int(size, 1);
    }
    rp_bytes_add(texts, "", 1);
    parser->at = end;
    return true;
}

/* Arithmetic on constants. */

static bool read_sum(Parser *parser, double *sum);

static bool read_number(Parser *parser, double *number) {
    const char *end = parser->at + strspn(parser->at, "0123456789.");
    if (*end == '#') { /* as Microsoft's C library wrote infinity and NaN: 1.#INF, -1.#IND */
        *number = starts_with(end, "#inf") ? INFINITY : NAN;
        parser->at = end + 1 + name_length(end + 1);
        return true;
    }
    if (rp_text_lower(*end) == 'e') {
        end += 1 + (end[1] == '-' || end[1] == '+');
        end += strspn(end, "0123456789");
    }
    char digits[64] = {0};
    if (end - parser->at >= (int)sizeof digits) return false;
    memcpy(digits, parser->at, (size_t)(end - parser->at));
    parser->at = end;
    return rp_number_parse(digits, number);
}

static int last_part(const char *name, int length) {
    while (length && name[length - 1] != '.') length--;
    return length;
}

static bool look_up_variable(Parser *parser, const char *name, int length, double *number) {
    for (int i = parser->variable_count; i--;) {
        const RpThymeValue *variable = &parser->file->values.items[parser->variables[i]];
        int start = last_part(variable->name, variable->name_length), same = 0;
        if (variable->name_length - start != length) continue;
        while (same < length && rp_text_lower(name[same]) == rp_text_lower(variable->name[start + same])) same++;
        if (same < length) continue;
        *number = variable->number;
        return parser->used_variable = true;
    }
    return false;
}

static bool read_name(Parser *parser, double *number) {
    static const struct {
        const char *name;
        double number;
    } constants[] = {{"true", 1}, {"false", 0}, {"inf", INFINITY}, {"nan", NAN}, {"math.pi", RP_PI}};
    static const char own[] = "scene.my.";
    const char *name = parser->at;
    int length = name_length(name), prefix = (int)strlen(own);
    parser->at += length;
    for (int i = 0; i < RP_COUNT(constants); i++) {
        *number = constants[i].number;
        if (is_word(name, length, constants[i].name)) return true;
    }
    return starts_with(name, own) && look_up_variable(parser, name + prefix, length - prefix, number);
}

static bool read_factor(Parser *parser, double *factor) {
    bool read = false;
    double power = 1;
    if (is_too_deep(parser, ++parser->depth)) return false;
    if (take(parser, "-") || take(parser, "+")) {
        double sign = parser->at[-1] == '-' ? -1 : 1;
        read = read_factor(parser, factor);
        if (read) *factor *= sign;
    } else if (take(parser, "(")) {
        read = read_sum(parser, factor) && take(parser, ")");
    } else {
        read = is_digit(*parser->at) || *parser->at == '.' ? read_number(parser, factor) : read_name(parser, factor);
    }
    if (read && take(parser, "^") && (read = read_factor(parser, &power))) *factor = rp_pow(*factor, power);
    parser->depth--;
    return read;
}

static bool read_product(Parser *parser, double *product) {
    bool read = read_factor(parser, product);
    for (double factor = 1; read && (take(parser, "*") || take(parser, "/"));) {
        bool divides = parser->at[-1] == '/';
        read = read_factor(parser, &factor);
        *product = divides ? *product / factor : *product * factor;
    }
    return read;
}

static bool read_sum(Parser *parser, double *sum) {
    bool read = read_product(parser, sum);
    for (double term = 0; read && (peek(parser) == '+' || *parser->at == '-');) {
        read = read_product(parser, &term);
        *sum += term;
    }
    return read;
}

/* Values. */

static bool read_constant(Parser *parser);

static bool read_list(Parser *parser) {
    int32_t list = add(parser, (RpThymeValue){.type = RP_THYME_LIST});
    while (!take(parser, "]"))
        if (!read_constant(parser) || !(take(parser, ",") || *parser->at == ']')) return false;
    end_parent(parser, list);
    return true;
}

/* In braces it is a function that gives the constant. */
static bool read_constant(Parser *parser) {
    bool read = false;
    double number = 0;
    if (is_too_deep(parser, ++parser->depth)) return false;
    if (peek(parser) == '"') {
        read = read_text(parser);
    } else if (take(parser, "[")) {
        read = read_list(parser);
    } else if (take(parser, "{")) {
        read = read_constant(parser) && (take(parser, ";"), take(parser, "}"));
    } else if ((read = read_sum(parser, &number))) {
        add(parser, (RpThymeValue){RP_THYME_NUMBER, .number = number});
    }
    parser->depth--;
    return read;
}

/* To the semicolon or the brace that ends it. */
static bool skip_script(Parser *parser) {
    const char *start = parser->at;
    int depth = 0;
    for (; peek(parser); parser->at++) {
        char next = *parser->at;
        if (!depth && (next == ';' || next == '}')) return true;
        depth += (next == '(' || next == '[' || next == '{') - (next == ')' || next == ']' || next == '}');
        if (depth < 0) {
            rp_fail(parser->error, "this %c closes nothing", next);
            return refuse(parser, parser->at);
        }
        if (is_too_deep(parser, parser->depth + depth)) return false;
        if (next == '"' && !end_of_text(parser->at)) return refuse_unclosed(parser, parser->at, "text");
        if (next == '"') parser->at = end_of_text(parser->at) - 1;
    }
    return depth ? refuse_unclosed(parser, start, "bracket") : !parser->has_failed;
}

static bool is_empty_function(Parser *parser) {
    if (take(parser, "(")) {
        parser->at += strcspn(parser->at, "(){}[];\"");
        if (!take(parser, ")") || !take(parser, "=>")) return false;
    }
    return take(parser, "{") && take(parser, "}");
}

/* People who type a file may leave out the semicolons. */
static bool is_at_end_of_value(Parser *parser) {
    char next = peek(parser);
    return !next || next == ';' || next == '}' || next == ',' || is_letter(next);
}

static void read_value(Parser *parser) {
    RpThyme *file = parser->file;
    const char *start = (peek(parser), parser->at);
    int32_t first = file->values.count, texts = file->texts.count;
    parser->used_variable = false;
    if (read_constant(parser) && is_at_end_of_value(parser)) {
        file->values.items[first].is_live = parser->used_variable;
        return;
    }
    file->values.count = first;
    rp_bytes_cut(&file->texts, texts);
    if (!parser->has_failed) parser->at = start;
    bool is_empty = is_empty_function(parser) && is_at_end_of_value(parser);
    if (!is_empty && !parser->has_failed) parser->at = start;
    if (!is_empty) skip_script(parser);
    add(parser, (RpThymeValue){.type = is_empty ? RP_THYME_NOTHING : RP_THYME_SCRIPT});
}

/* Statements. */

static void note_variable(Parser *parser, int32_t place) {
    if (parser->file->values.items[place].type == RP_THYME_NUMBER && parser->variable_count < MOST_VARIABLES)
        parser->variables[parser->variable_count++] = place;
}

static void read_statement(Parser *parser, bool may_be_block, bool holds_variables);

/* From just past its opening brace. */
static void read_block(Parser *parser, bool is_setting, bool holds_variables) {
    const char *start = parser->at;
    int32_t block = add(parser, (RpThymeValue){RP_THYME_BLOCK, .is_setting = is_setting});
    while (peek(parser) && *parser->at != '}') read_statement(parser, false, holds_variables);
    if (!take(parser, "}")) refuse_unclosed(parser, start, "brace");
    end_parent(parser, block);
}

/* `name = value`; `name {...}`, `name({...})` or `name -> {...}`; or anything else, which is a script with no name. */
static void read_statement(Parser *parser, bool may_be_block, bool holds_variables) {
    if (take(parser, ";") || take(parser, ",")) return;
    const char *name = parser->at;
    int length = name_length(name);
    int32_t place = parser->file->values.count;
    parser->at += length;
    bool is_setting = take(parser, "->"), is_call = !is_setting && take(parser, "(");
    if (length && may_be_block && take(parser, "{")) {
        read_block(parser, is_setting, is_word(name, length, "scene.my"));
        if (is_call && !take(parser, ")")) refuse_unclosed(parser, name, "bracket");
    } else if (length && !is_setting && !is_call && (take(parser, ":=") || take(parser, "="))) {
        read_value(parser);
    } else {
        if (!parser->has_failed) parser->at = name;
        length = 0;
        skip_script(parser);
        add(parser, (RpThymeValue){.type = RP_THYME_SCRIPT});
    }
    parser->file->values.items[place].name = name;
    parser->file->values.items[place].name_length = length;
    if (holds_variables || (may_be_block && starts_with(name, "scene.my."))) note_variable(parser, place);
}

bool rp_thyme_read(RpThyme *file, const char *source, RpTask *task, RpError *error) {
    Parser parser = {.file = file, .source = source, .at = source, .error = error};
    add(&parser, (RpThymeValue){.type = RP_THYME_BLOCK});
    for (double size = (double)strlen(source); peek(&parser);) {
        if (!rp_task_report(task, "reading", (double)(parser.at - source), size, error)) return false;
        if (*parser.at == '}') {
            rp_fail(error, "this } closes nothing");
            return refuse(&parser, parser.at);
        }
        const char *start = parser.at;
        int32_t place = file->values.count;
        read_statement(&parser, true, false);
        /* Algodoo ends a file with a block or an assignment, so anything else is the stump of one. */
        bool is_stump = place < file->values.count && file->values.items[place].type == RP_THYME_SCRIPT &&
                        !peek(&parser) && !strchr(start, ')') && !strchr(start, '}');
        if (is_stump) refuse_unclosed(&parser, start, "statement");
    }
    end_parent(&parser, 0);
    return !parser.has_failed;
}

void rp_thyme_free(RpThyme *file) {
    rp_array_free(&file->values);
    rp_array_free(&file->texts);
}

/* Looking values up. */

bool rp_thyme_is_named(const RpThymeValue *value, const char *name) {
    return value->name_length && starts_with(value->name, name) && strlen(name) == (size_t)value->name_length;
}

const RpThymeValue *rp_thyme_find(const RpThymeValue *block, const char *name) {
    const RpThymeValue *found = NULL;
    int length = (int)strlen(name);
    RP_THYME_EACH(value, block) {
        if (value->name_length == length && starts_with(value->name, name)) found = value;
    }
    return found;
}

const RpThymeValue *rp_thyme_setting(const RpThyme *file, const char *object, const char *name) {
    const RpThymeValue *found = NULL;
    int length = (int)strlen(object);
    RP_THYME_EACH(statement, file->values.items) {
        if (statement->name_length < length || !starts_with(statement->name, object)) continue;
        if (statement->name_length == length && rp_thyme_find(statement, name)) found = rp_thyme_find(statement, name);
        if (statement->name[length] == '.' &&
            is_word(statement->name + length + 1, statement->name_length - length - 1, name))
            found = statement;
    }
    return found;
}

double rp_thyme_number(const RpThymeValue *value, double otherwise) {
    return value && value->type == RP_THYME_NUMBER && !isnan(value->number) ? value->number : otherwise;
}

const char *rp_thyme_text(const RpThyme *file, const RpThymeValue *value, const char *otherwise) {
    return value && value->type == RP_THYME_TEXT ? file->texts.items + value->text : otherwise;
}

bool rp_thyme_numbers(const RpThymeValue *value, int count, double *numbers) {
    if (!value || value->type != RP_THYME_LIST || value->span <= count) return false;
    for (int i = 1; i <= count; i++)
        if (!isfinite(rp_thyme_number(value + i, NAN))) return false;
    for (int i = 1; i <= count; i++) numbers[i - 1] = value[i].number;
    return true;
}
