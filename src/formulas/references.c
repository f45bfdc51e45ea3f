#include "formulas/references.h"

#include "base/sort.h"
#include "world/keys.h"

#include <stdio.h>

static bool is_plain_text(RpToken token) {
    return token.type == RP_TOKEN_STRING && *token.text != '[' && token.length > 2 &&
           !memchr(token.text, '\\', (size_t)token.length);
}

static bool is_reference(const RpReferences *walk, RpToken token) {
    RpToken last = walk->before[0], earlier = walk->before[1];
    if (is_plain_text(token))
        return (rp_token_is(last, "(") && rp_token_is(earlier, "find")) || rp_token_is(last, "find") ||
               ((rp_token_is(last, "==") || rp_token_is(last, "~=")) && rp_token_is(earlier, "name"));
    bool is_key = walk->braces > 0 && rp_token_is(rp_token_after(token), "=") &&
                  (rp_token_is(last, "{") || rp_token_is(last, ",") || rp_token_is(last, ";"));
    return token.type == RP_TOKEN_NAME && !is_key && !rp_token_is(last, ".") && !rp_token_is(last, ":") &&
           !rp_token_is_keyword(token);
}

bool rp_next_reference(RpReferences *walk) {
    for (RpToken token; (token = rp_solid_token(walk->rest)).type != RP_TOKEN_END;) {
        bool found = is_reference(walk, token);
        walk->rest = token.text + token.length;
        walk->braces += rp_token_is(token, "{") - rp_token_is(token, "}");
        walk->before[1] = walk->before[0];
        walk->before[0] = token;
        if (!found) continue;
        int quote = token.type == RP_TOKEN_STRING;
        walk->token = token;
        walk->is_called = !quote && rp_token_is(rp_token_after(token), "(");
        rp_bytes_cut(&walk->name, 0);
        rp_bytes_add(&walk->name, token.text + quote, (size_t)(token.length - 2 * quote));
        return true;
    }
    rp_array_free(&walk->name);
    return false;
}

bool rp_mentions(const char *text, const char *name) {
    bool found = false;
    if (!name || !strstr(text, name)) return false;
    for (RpReferences walk = {.rest = text}; rp_next_reference(&walk);) found |= !strcmp(walk.name.items, name);
    return found;
}

void rp_renaming_add(RpRenaming *renaming, RpBlob from, RpBlob to) {
    while (renaming->to.count <= from.entry) rp_array_push(&renaming->to, (RpBlob){0});
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): no entry is negative */
    renaming->to.items[from.entry] = to;
}

static void add_reference(RpBytes *out, const char *name, bool as_text) {
    if (!as_text && rp_is_identifier(name) && strcmp(name, "t") != 0) {
        rp_bytes_add_text(out, name);
        return;
    }
    rp_bytes_add_text(out, as_text ? "\"" : "find(\"");
    for (; *name; name++) {
        bool is_plain = (unsigned char)*name >= ' ' && *name != '"' && *name != '\\';
        rp_bytes_add_format(out, is_plain ? "%c" : "\\%03d", (unsigned char)*name);
    }
    rp_bytes_add_text(out, as_text ? "\"" : "\")");
}

/* Gives NULL for a name that stays. */
typedef const char *NewName(const void *context, const char *name);

/* What is called is a function, such as floor, even if a body has its name. */
static bool rename_by(NewName *new_name, const void *context, const char *text, RpBytes *out) {
    const char *copied = text;
    rp_bytes_cut(out, 0);
    for (RpReferences walk = {.rest = text}; rp_next_reference(&walk);) {
        const char *name = walk.is_called ? NULL : new_name(context, walk.name.items);
        if (!name) continue;
        rp_bytes_add(out, copied, (size_t)(walk.token.text - copied));
        add_reference(out, name, walk.token.type == RP_TOKEN_STRING);
        copied = walk.rest;
    }
    rp_bytes_add_text(out, copied);
    return copied != text;
}

static const char *name_by_renaming(const void *context, const char *name) {
    const RpRenaming *renaming = context;
    int entry = rp_pool_find_text(&renaming->world->pool, name).entry;
    bool changes = entry && entry < renaming->to.count && renaming->to.items[entry].entry;
    return changes ? rp_world_text(renaming->world, renaming->to.items[entry]) : NULL;
}

bool rp_rename_in(const RpRenaming *renaming, const char *text, RpBytes *out) {
    return rename_by(name_by_renaming, renaming, text, out);
}

void rp_visit_formula_texts(RpFormulas *formulas, RpTextVisitor *visit, void *context) {
    for (int i = 0; i < formulas->list.count; i++) visit(context, &formulas->list.items[i].text);
    for (int i = 0; i < formulas->watches.count; i++) visit(context, &formulas->watches.items[i].text);
    visit(context, &formulas->status.stop);
    visit(context, &formulas->status.goal);
    visit(context, &formulas->status.script);
}

static void rename_in_text(void *context, RpBlob *text) {
    const RpRenaming *renaming = context;
    RpWorld *world = (RpWorld *)renaming->world;
    RpBytes renamed = {0};
    if (rp_rename_in(renaming, rp_world_text(world, *text), &renamed))
        *text = rp_pool_add_text(&world->pool, renamed.items);
    rp_array_free(&renamed);
}

static void rename_in_braces(const RpRenaming *renaming, const char *text, RpBytes *out) {
    RpBytes formula = {0}, renamed = {0};
    for (const char *open; (open = strchr(text, '{'));) {
        size_t length = strcspn(open + 1, "{}\n");
        rp_bytes_add(out, text, (size_t)(open + 1 - text));
        text = open + 1;
        if (text[length] != '}') continue;
        rp_bytes_cut(&formula, 0);
        rp_bytes_add(&formula, text, length);
        rp_rename_in(renaming, formula.items, &renamed);
        rp_bytes_add_text(out, renamed.items);
        text += length;
    }
    rp_bytes_add_text(out, text);
    rp_array_free(&formula);
    rp_array_free(&renamed);
}

void rp_rename_in_part(const RpRenaming *renaming, RpWorld *world, RpPartId id) {
    RpProperties properties = world->kinds.items[id.kind]->schema.properties;
    for (const RpProperty *property = properties.items; property < properties.items + properties.count; property++) {
        if (property->type != RP_PROPERTY_TEXT || property->count) continue;
        RpBlob *text = rp_property_at(property, rp_part_get(world, id), 0);
        RpBytes renamed = {0};
        if (!strcmp(property->name, "only") && text->entry < renaming->to.count &&
            renaming->to.items[text->entry].entry)
            *text = renaming->to.items[text->entry];
        rename_in_braces(renaming, rp_world_text(world, *text), &renamed);
        *text = rp_pool_add_text(&world->pool, renamed.items);
        rp_array_free(&renamed);
    }
}

/* A global or a local of the script's that had the same name has been renamed with it. */
static void rename_in_memory(RpMemory *memory, const char *from, const char *to) {
    for (int at = 0; at < memory->data.count; at += 1 + memory->data.items[at].size) {
        RpDatum *head = &memory->data.items[at];
        for (int i = 1; (!at || head->type == RP_DATUM_FUNCTION) && i < head->size; i += 2)
            if (head[i].type == RP_DATUM_TEXT && !strcmp(memory->texts.items + head[i].integer, from))
                head[i] = rp_memory_add_text(memory, RP_DATUM_TEXT, to, strlen(to));
    }
}

static const char *name_by_pair(const void *context, const char *name) {
    const char *const *pair = context;
    return strcmp(name, pair[0]) ? NULL : pair[1];
}

int rp_instrument_formulas(RpInstrumentSetup *setup, char *formulas[RP_MAX_INSTRUMENT_FORMULAS]) {
    char *const others[] = {setup->plot.x.formula, setup->plot.theory, setup->sweep.y.formula, setup->sweep.theory};
    memcpy(formulas, others, sizeof others);
    for (int i = 0; i < setup->plot.y_count; i++) formulas[RP_COUNT(others) + i] = setup->plot.y[i].formula;
    return RP_COUNT(others) + setup->plot.y_count;
}

void rp_rename_in_instruments(RpInstrumentSetup *setup, const char *from, const char *to) {
    char *formulas[RP_MAX_INSTRUMENT_FORMULAS];
    RpBytes renamed = {0};
    for (int i = rp_instrument_formulas(setup, formulas); i--;)
        if (rename_by(name_by_pair, (const char *[]){from, to}, formulas[i], &renamed))
            rp_set_formula_text(formulas[i], renamed.items, &(RpError){0});
    rp_array_free(&renamed);
    if (strcmp(setup->sweep.variable, from) != 0 || strlen(to) >= sizeof setup->sweep.variable) return;
    memset(setup->sweep.variable, 0, sizeof setup->sweep.variable);
    memcpy(setup->sweep.variable, to, strlen(to) + 1);
}

void rp_rename_everywhere(RpWorld *world, RpBlob from, RpBlob to) {
    RpRenaming renaming = {.world = world};
    RpBlob script = world->formulas.status.script;
    if (!from.entry || !to.entry) return;
    rp_renaming_add(&renaming, from, to);
    rp_visit_formula_texts(&world->formulas, rename_in_text, &renaming);
    rename_in_text(&renaming, &world->level.challenge.at_win);
    rename_in_text(&renaming, &world->level.challenge.once);
    rename_in_text(&renaming, &world->level.challenge.never);
    for (RpPartKindId kind = 0; kind < world->kinds.count; kind++)
        for (int i = 0; i < rp_part_count(world, kind); i++)
            rp_rename_in_part(&renaming, world, rp_part_id(world, kind, i));
    if (rp_world_instruments(world)) {
        RpInstrumentSetup setup = *rp_world_instruments(world);
        rp_rename_in_instruments(&setup, rp_world_text(world, from), rp_world_text(world, to));
        rp_world_set_instruments(world, &setup);
    }
    if (script.entry != world->formulas.status.script.entry)
        rename_in_memory(&world->formulas.memory, rp_world_text(world, from), rp_world_text(world, to));
    rp_array_free(&renaming.to);
    rp_drop_interpreter(&world->formulas);
}

typedef struct GoneSearch {
    const RpWorld *world;
    RP_ARRAY(const char *) names; /* in the pool, with repeats */
} GoneSearch;

static void find_gone(void *context, RpBlob *text) {
    GoneSearch *search = context;
    const RpWorld *world = search->world;
    for (RpReferences walk = {.rest = rp_world_text(world, *text)}; rp_next_reference(&walk);)
        if (rp_name_look_up(world, walk.name.items, &(RpObject){0}) == RP_NAME_OF_GONE)
            rp_array_push(&search->names, rp_world_text(world, rp_pool_find_text(&world->pool, walk.name.items)));
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void rp_list_gone_names(const RpWorld *world, RpInts *entries) {
    GoneSearch search = {.world = world};
    rp_visit_formula_texts((RpFormulas *)&world->formulas, find_gone, &search);
    rp_sort(search.names.items, search.names.count, sizeof *search.names.items, compare_names);
    entries->count = 0;
    for (int i = 0; i < search.names.count; i++)
        if (!i || search.names.items[i] != search.names.items[i - 1])
            rp_array_push(entries, rp_pool_find_text(&world->pool, search.names.items[i]).entry);
    rp_array_free(&search.names);
}

typedef struct KeySearch {
    const RpWorld *world;
    uint64_t keys;
} KeySearch;

static void find_keys(void *context, RpBlob *blob) {
    KeySearch *search = context;
    const char *text = rp_world_text(search->world, *blob);
    if (!strstr(text, "key")) return;
    for (RpToken token = rp_solid_token(text); token.type != RP_TOKEN_END; token = rp_token_after(token)) {
        if (!rp_token_is(token, "key")) continue;
        RpToken mark = rp_token_after(token), word = rp_token_after(mark);
        int quote = is_plain_text(word);
        char name[32];
        snprintf(name, sizeof name, "%.*s", rp_min_int(word.length - 2 * quote, 30), word.text + quote);
        if (rp_token_is(mark, word.type == RP_TOKEN_NAME ? "." : "["))
            search->keys |= rp_key_bit(rp_machine_key_named(name));
    }
}

uint64_t rp_keys_in_formulas(const RpWorld *world) {
    KeySearch search = {world, world->formulas.status.keys_read};
    rp_visit_formula_texts((RpFormulas *)&world->formulas, find_keys, &search);
    return search.keys;
}
