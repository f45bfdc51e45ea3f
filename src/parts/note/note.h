/* Text that lies in the world, or rides on a body. A formula in braces is shown as its value. */
#pragma once

#include "parts/table.h"

/* In sizes of its type. */
#define RP_NOTE_PADDING 0.6f
#define RP_NOTE_LINE 1.35f

typedef enum {
    RP_NOTE_CARD,  /* hangs from its place, and wraps to its width */
    RP_NOTE_LABEL, /* stands over its place, and is as wide as its longest line */
} RpNoteLook;

RP_STATE_BEGIN
typedef struct RpTextNote {
    RpPoint position;
    RpBodyId body;
    RpBlob text;
    RpNoteLook look;
    float size, width;
    int32_t decimals;
    uint32_t color;
} RpTextNote;
RP_STATE_END

/* What it shows while it has no text. */
#define RP_NOTE_PROMPT "A note.\nSelect it, and type\nin the inspector."

/* How far above its place a label's foot is. */
float rp_note_lift(const RpWorld *world, const RpTextNote *note);
/* About what it covers, by the count of its letters, as the rules cannot ask a typeface. */
RpBox rp_note_box(const RpWorld *world, const RpTextNote *note);
/* The next formula in braces at or after `text`: where it starts, and its length without them. NULL if there is none.
 */
const char *rp_note_next_formula(const char *text, int *length);
