/* What helps with a formula while it is being typed: room for all of it, its value or its mistake, and names that the
 * word at the caret could become. Up and Down choose one, and Tab or a click takes it. */
#pragma once

#include "render/list.h"
#include "ui/text_edit.h"
#include "world/world.h"

/* All zero is an empty one. Free `names`. */
typedef struct RpCompletion {
    bool is_shown;   /* in this frame */
    bool widens;     /* the field, which is a single line, is drawn again over its neighbours */
    bool is_offered; /* the last input was typing, so the arrows are free to choose */
    RpRect anchor;   /* the field, or the caret */
    RpRect panel, first_row;
    char status[300];
    bool is_mistake;
    RpBytes names; /* each ends with a zero */
    int count, chosen;
} RpCompletion;

/* Each frame while a formula is being typed. The caller fills in the status. */
void rp_completion_update(RpCompletion *completion, const RpTextEdit *edit, const RpWorld *world, RpRect anchor);
/* Before the text gets it. True if it was used up. */
bool rp_completion_input(RpCompletion *completion, RpTextEdit *edit, const RpInput *input);
/* True if the pointer is on it. */
bool rp_completion_click(RpCompletion *completion, RpTextEdit *edit, RpVec pointer);
/* Over all else. */
void rp_completion_draw(RpCompletion *completion, const RpTextEdit *edit, RpDrawList *list);
