/* A small black screen to draw on, on which a unit is a pixel, and ways to read what was drawn. */
#pragma once

#include "render/list.h"

#define SHEET_WIDTH 203 /* not a multiple of the four pixels that are blended at once */
#define SHEET_HEIGHT 160

/* Every glyph is a solid block, half an em wide and 0.7 tall, that advances 0.6. "AV" is kerned by -0.1. */
extern const RpFont block_font;

RpDrawList *sheet_create(void);
void sheet_clear(RpDrawList *list);

/* The red light on the sheet, where a white pixel gives 1. */
typedef struct Ink {
    double amount;
    RpVec center;
    RpClip bounds;
} Ink;

Ink sheet_ink(const RpDrawList *list);
RpColor sheet_pixel(const RpDrawList *list, int x, int y);
