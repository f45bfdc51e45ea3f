#include "formulas/notes.h"

#include "formulas/interpreter.h"

#include <stdio.h>

#define MOST_SHOWN 8000 /* bytes */

static void add_value(RpBytes *shown, double value, int decimals) {
    char text[48] = "–";
    if (fabs(value) < 0.5 * pow(10, -decimals)) value = 0; /* and not -0.00 */
    if (isfinite(value)) snprintf(text, sizeof text, fabs(value) < 1e9 ? "%.*f" : "%.*e", decimals, value);
    rp_bytes_add_text(shown, text);
}

void rp_note_fill_in(const RpWorld *world, const RpTextNote *note, RpBytes *shown) {
    const char *text = note->text.entry ? rp_world_text(world, note->text) : RP_NOTE_PROMPT, *formula;
    RpBytes typed = {0};
    for (int length; shown->count < MOST_SHOWN && (formula = rp_note_next_formula(text, &length));) {
        RpEvaluation result;
        rp_bytes_cut(&typed, 0);
        rp_bytes_add(&typed, formula, (size_t)length);
        bool has_value = rp_interpreter_evaluate(world, (RpExpression){.text = typed.items}, &result, &(RpError){0});
        rp_bytes_add(shown, text, (size_t)((has_value ? formula - 1 : formula + length + 1) - text));
        if (has_value) add_value(shown, result.is_absent ? NAN : result.value, note->decimals);
        text = formula + length + 1;
    }
    rp_bytes_add_text(shown, text);
    int kept = rp_min_int(shown->count, MOST_SHOWN);
    while (kept && (shown->items[kept] & 0xc0) == 0x80) kept--;
    rp_bytes_cut(shown, kept);
    rp_array_free(&typed);
}
