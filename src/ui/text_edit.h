/* A text while it is being typed. */
#pragma once

#include "base/bytes.h"
#include "render/list.h"
#include "ui/input.h"

#define RP_FIELD_PADDING 7.0f

/* Release `text` with rp_array_free. */
typedef struct RpTextEdit {
    RpBytes text;
    int limit, caret; /* in bytes */
    bool all_selected, changed;
    bool has_lines; /* Enter starts one */
} RpTextEdit;

/* Starts with all of `text` selected. */
RpTextEdit rp_text_edit_begin(const char *text, int limit);
/* Takes typed text, or a key that edits or moves the caret. False if a paste fails, and `error` says why. */
bool rp_text_edit_input(RpTextEdit *edit, const RpInput *input, RpClipboard clipboard, RpError *error);
/* At the caret. False if the result would be too long. */
bool rp_text_edit_insert(RpTextEdit *edit, const char *text);
/* Of the line that holds the byte at `at`. */
int rp_text_edit_line_start(const RpTextEdit *edit, int at);
/* As a field of one line. */
void rp_text_edit_draw(const RpTextEdit *edit, RpDrawList *list, RpRect rect);
