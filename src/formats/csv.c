#include "formats/csv.h"

#include "formats/number.h"

#include <string.h>

static void start_cell(RpBytes *csv) {
    if (csv->count && csv->items[csv->count - 1] != '\n') rp_bytes_add_text(csv, ",");
}

static bool starts_formula(const char *text) {
    static const char *const signs[] = {"=", "+", "-", "@", "\t", "\r", "\n", "＝", "＋", "－", "＠"};
    text += strspn(text, " \"");
    for (int i = 0; i < RP_COUNT(signs); i++)
        if (!strncmp(text, signs[i], strlen(signs[i]))) return true;
    return false;
}

void rp_csv_text(RpBytes *csv, const char *text) {
    bool quoted = !*text || text[strcspn(text, ",;\"\t\r\n")];
    start_cell(csv);
    if (quoted) rp_bytes_add_text(csv, "\"");
    for (const char *at = text; *at; at++) {
        /* Where the list separator is a semicolon, spreadsheets start a new cell at one even inside these quotes. */
        if ((at == text || at[-1] == ';') && starts_formula(at)) rp_bytes_add_text(csv, "'");
        if (*at == '"') rp_bytes_add_text(csv, "\"");
        rp_bytes_add(csv, at, 1);
    }
    if (quoted) rp_bytes_add_text(csv, "\"");
}

void rp_csv_double(RpBytes *csv, double value) {
    start_cell(csv);
    rp_bytes_add_text(csv, rp_double_text(value).text);
}

void rp_csv_float(RpBytes *csv, float value) {
    start_cell(csv);
    rp_bytes_add_text(csv, rp_float_text(value).text);
}

void rp_csv_rounded(RpBytes *csv, double value) {
    start_cell(csv);
    rp_bytes_add_text(csv, rp_rounded_text(value).text);
}

void rp_csv_end_row(RpBytes *csv) { rp_bytes_add_text(csv, "\n"); }
