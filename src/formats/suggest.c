#include "formats/suggest.h"

#include "base/vec.h"
#include "formats/text.h"

#include <stdio.h>
#include <string.h>

#define MAX_WORD 40
#define MIN_PART 3

static int fold(const char *word, char folded[MAX_WORD + 1]) {
    int size = 0;
    for (; *word && size < MAX_WORD; word++)
        if (!strchr("_- ", *word)) folded[size++] = rp_text_lower(*word);
    folded[size] = '\0';
    return size;
}

/* The fewest insertions, deletions, changes and swaps of neighbours that turn one into the other (Damerau, 1964). */
static int edit_distance(const char *a, int a_size, const char *b, int b_size) {
    int table[MAX_WORD + 1][MAX_WORD + 1] = {{0}};
    for (int i = 0; i <= a_size; i++) {
        for (int j = 0; j <= b_size; j++) {
            int best = i + j;
            if (i && j) {
                best = rp_min_int(table[i - 1][j], table[i][j - 1]) + 1;
                best = rp_min_int(best, table[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = rp_min_int(best, table[i - 2][j - 2] + 1);
            table[i][j] = best;
        }
    }
    return table[a_size][b_size];
}

static void list_choice(RpSuggestion *suggestion, const char *word) {
    size_t used = strlen(suggestion->choices), room = sizeof suggestion->choices - used;
    if (used && suggestion->choices[used - 1] == '.') return;
    bool fits = strlen(word) + 2 * sizeof ", ..." < room;
    snprintf(suggestion->choices + used, room, "%s%s", used ? ", " : "", fits ? word : "...");
}

void rp_suggestion_offer(RpSuggestion *suggestion, const char *word) {
    suggestion->offered++;
    list_choice(suggestion, word);
    char typed[MAX_WORD + 1], right[MAX_WORD + 1];
    int typed_size = fold(suggestion->typed, typed), right_size = fold(word, right);
    int distance = edit_distance(typed, typed_size, right, right_size);
    bool is_typo = distance * 5 <= 2 * rp_max_int(typed_size, right_size);
    bool part = rp_min_int(typed_size, right_size) >= MIN_PART && (strstr(right, typed) || strstr(typed, right));
    if (!(is_typo || part) || (suggestion->nearest && distance >= suggestion->distance)) return;
    suggestion->nearest = word;
    suggestion->distance = distance;
}

bool rp_suggestion_fail(const RpSuggestion *suggestion, const char *what, RpError *error) {
    if (suggestion->nearest)
        rp_fail(error, "; did you mean \"%s\"?", rp_text_excerpt(suggestion->nearest).text);
    else
        rp_fail(error, "; %s%s", suggestion->offered ? "choose from " : "there are none", suggestion->choices);
    return rp_fail_within(error, "unknown %s \"%s\"", what, rp_text_excerpt(suggestion->typed).text);
}
