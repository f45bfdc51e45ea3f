/* Worlds and parts as cards. A thumbnail is drawn from its file, so any file has one. */
#pragma once

#include "scenes/workshop/view.h"

#define RP_CARD_CAPTION 26.0f

/* An example, or else a file. */
typedef struct RpCardSource {
    const char *home; /* the view's `folder` */
    RpWorldFolder folder;
    const RpFileEntry *file; /* NULL in the gallery */
    int example;
    RpTask *task; /* for reading a large file */
} RpCardSource;

void rp_draw_thumbnail(RpDrawList *list, RpRect area, const RpWorld *world, RpBox sight);
/* Round all that a part's world has. */
RpBox rp_part_sight(const RpWorld *world);
RpPress rp_show_card(RpView *view, RpRect rect, RpCardSource source, const char *title);
