/* What the files of the interface share. */
#pragma once

#include "ui/ui.h"

#define RP_MAX_TOASTS 4

typedef enum {
    RP_WIDGET_BLOCK, /* only stops the pointer */
    RP_WIDGET_POINT, /* is pressed by the pointer alone */
    RP_WIDGET_PRESS,
    RP_WIDGET_SLIDE, /* takes the left and right keys for itself */
} RpWidgetType;

typedef struct RpWidget {
    uint64_t id; /* never 0 */
    RpWidgetType type;
    RpRect rect;
    float lit;
} RpWidget;

typedef RP_ARRAY(RpWidget) RpWidgets;

/* Done to a widget, and not yet seen by it. */
typedef struct RpDeed {
    uint64_t id;
    int nudge; /* -1 or 1 from an arrow key, and 0 for a click */
    RpVec pointer;
    bool by_pointer;
} RpDeed;

typedef struct RpToast {
    RpToastKind kind;
    char text[1024];
    float age, life;
    RpRect rect; /* as last drawn */
} RpToast;

/* The field that has the keyboard. */
typedef struct RpTyping {
    uint64_t id; /* 0 if none has */
    RpRect rect;
    char text[1024];
    int room, caret; /* in bytes */
    bool all_selected, changed;
    RpFieldEnd end;
} RpTyping;

struct RpUi {
    RpDrawList *list;
    float elapsed;
    RpWidgets shown, building;     /* the last frame's, and this one's */
    int shown_live, building_live; /* the first that is not behind a menu */
    bool shown_menu, building_menu;
    RpPanel panel; /* the last one drawn */

    RpVec pointer;
    bool keyboard;          /* was used more lately than the pointer */
    uint32_t taken_buttons; /* whose press went to a widget, so that their release does too */
    uint64_t held, focus, preferred;
    bool prefer_next;
    RP_ARRAY(RpDeed) deeds;
    RpTyping typing;
    RpTyping typed; /* that has ended since the last frame, for its field to collect */
    float wheel;
    RpUiSound stir;

    char tip[128];
    RpRect tip_rect;
    float resting; /* seconds for which the pointer has been on something with a tip */
    RpToast toasts[RP_MAX_TOASTS];
    int toast_count;
};

/* Adds a widget to this frame. `deed`, which may be NULL, gets what was done to it if the press says it was clicked. */
RpPress rp_ui_widget(RpUi *ui, RpWidgetType type, RpRect rect, const char *name, int variant, RpDeed *deed);
static inline void rp_ui_sound(RpUi *ui, RpUiSound stir) {
    if (stir > ui->stir) ui->stir = stir;
}
void rp_ui_draw_notices(RpUi *ui);
/* True if the pointer is on an error, which then goes. */
bool rp_ui_dismiss_toast(RpUi *ui);
/* True if the field that has the keyboard took it. */
bool rp_ui_type(RpUi *ui, const RpInput *input);
