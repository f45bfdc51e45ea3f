/* Icons, drawn from shapes. */
#pragma once

#include "render/list.h"

typedef enum {
    RP_ICON_NONE,
    RP_ICON_PLAY,
    RP_ICON_PAUSE,
    RP_ICON_RESTART,
    RP_ICON_REWIND,
    RP_ICON_PLOT,
    RP_ICON_MENU,
    RP_ICON_LEFT,
    RP_ICON_RIGHT,
    RP_ICON_UP,
    RP_ICON_DOWN,
    RP_ICON_CLOSE,
    RP_ICON_CHECK,
    RP_ICON_PLUS,
    RP_ICON_MINUS,
    RP_ICON_HELP,
    RP_ICON_WARNING,
    RP_ICON_GRID,
    RP_ICON_STAR,
    RP_ICON_LOCK,
    RP_ICON_TARGET,
    RP_ICON_FULL_SCREEN,
    RP_ICON_PIN,
    RP_ICON_SWAP,
    RP_ICON_TRASH,
    RP_ICON_MOUSE_LEFT,
    RP_ICON_MOUSE_RIGHT,
    RP_ICON_MOUSE_WHEEL,
    RP_ICON_SETTINGS,
    RP_ICON_FOLDER,
    RP_ICON_GHOST,
    RP_ICON_COUNT
} RpIcon;

/* It fits a square of side `size`. */
void rp_draw_icon(RpDrawList *list, RpIcon icon, RpVec center, float size, RpColor color);
/* The game's own mark, in colour. */
void rp_draw_logo(RpDrawList *list, RpVec center, float size);
