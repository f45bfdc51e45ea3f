/* A line of text while it is being typed. */
#pragma once

#include "base/bytes.h"
#include "ui/input.h"

/* Release `text` with rp_array_free. */
typedef struct RpTextEdit {
    RpBytes text;
    int limit, caret; /* in bytes */
    bool all_selected, changed;
} RpTextEdit;

/* Starts with all of `text` selected. */
RpTextEdit rp_text_edit_begin(const char *text, int limit);
/* Takes typed text, or a key that edits or moves the caret. False if a paste fails, and `error` says why. */
bool rp_text_edit_input(RpTextEdit *edit, const RpInput *input, RpClipboard clipboard, RpError *error);
