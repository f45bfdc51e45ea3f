/* The toolkit's own state, shared by its files. */
#pragma once

#include "ui/completion.h"
#include "ui/layout.h"
#include "ui/text_edit.h"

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
    RpRect rect, visible; /* the second is what the clip leaves of the first */
    int panel;            /* whose rows it is among, from 1; or 0 */
    float lit;
    int text_at, text_limit; /* of a text field, in its frame's `texts`; the limit of any other widget is 0 */
    bool has_lines;          /* it is a text area */
} RpWidget;

/* The widgets of one frame. */
typedef struct RpWidgets {
    RP_ARRAY(RpWidget) widgets;
    RpBytes texts;       /* what the fields hold, so that typing can start between frames */
    int first_live;      /* those before it are behind a menu */
    int first_live_text; /* likewise, of the draw list's */
    bool has_menu;
} RpWidgets;

/* Something that the player did to a widget, which it has not yet seen. */
typedef struct RpWidgetAction {
    uint64_t id;
    int nudge; /* -1 or 1 from an arrow key, and 0 for a click */
    RpVec pointer;
    bool by_pointer;
    RpTrigger key;  /* that was pressed for a key field */
    RpFieldEnd end; /* how the typing in a field ended */
    RpBytes text;   /* and what it left, if that is new */
} RpWidgetAction;

typedef struct RpToast {
    RpToastKind kind;
    char text[1024];
    float age, life;
    int frames;
    RpRect rect;   /* of no width until it has a place */
    float covered; /* how much it hid when it was put there */
} RpToast;

/* What a panel keeps from frame to frame. */
typedef struct RpPanelState {
    uint64_t id;
    float scroll;
    float height; /* that its content last needed; negative before its first frame */
} RpPanelState;

/* The panel that is being filled. */
typedef struct RpOpenPanel {
    RpPanelSpec spec;
    int state; /* an index */
    RpRect rect;
    RpRect window;   /* where the rows are seen: inside the padding, the header and the footer */
    float used, gap; /* the height of the rows so far, and the space before the next */
    bool has_rows, scrolls;
    float outer_opacity;
} RpOpenPanel;

struct RpUi {
    RpDrawList *list;
    float elapsed;
    RpWidgets shown, building; /* the last frame's, and this one's */
    RpPanel panel;             /* the look of the last one drawn */
    RpOpenPanel open;
    RP_ARRAY(RpPanelState) panels;
    RP_ARRAY(uint64_t) toggled_sections;

    RpVec pointer;
    bool keyboard;          /* was used more recently than the pointer */
    uint32_t taken_buttons; /* whose press went to a widget, so that their release does too */
    uint64_t held, focus, preferred;
    bool prefer_next;
    uint64_t reveal; /* the keyboard has moved to this widget, so its panel scrolls to it */
    RP_ARRAY(RpWidgetAction) actions;
    bool defers_actions; /* until the next frame, as the caller can be told of only one */
    float wheel;
    int field_steps;      /* by Up and Down in a field of one line */
    bool pressed_outside; /* a menu */
    double drag_span;     /* of the held slider, which must not change under the pointer; 0 until it is known */
    bool drag_changed;    /* the held slider has reported a change */
    RpUiSound sound;

    uint64_t editing; /* the field that has the keyboard, or 0 */
    RpTextEdit edit;
    RpBytes typed; /* the text of the last action that a field took */
    RpClipboard clipboard;
    void (*choose_file)(void); /* may be NULL */
    RpCompletion completion;
    RpVec area_scroll;    /* of a text area */
    int area_caret;       /* where that was last scrolled to */
    bool area_is_clicked; /* so its caret goes to the pointer */
    uint64_t listening;   /* the key field that waits for a key, or 0 */

    char tip[512];
    RpRect tip_rect;
    float hover_time; /* seconds for which the pointer has been on something with a tip */
    RpToast toasts[RP_MAX_TOASTS];
    int toast_count;
};

static inline void rp_ui_sound(RpUi *ui, RpUiSound sound) {
    if (sound > ui->sound) ui->sound = sound;
}

/* ui.c. Adds a widget to this frame. `action`, which may be NULL, gets what was done to it if it was clicked. */
RpPress rp_ui_widget(RpUi *ui, RpWidgetType type, RpRect rect, const char *name, int variant, RpWidgetAction *action);
/* The same for a text field. `typed` gets the new text, or NULL, and is good until the next call. */
RpFieldEnd rp_ui_field_widget(RpUi *ui, RpWidgetType type, RpRect rect, const char *name, const char *text, int limit,
                              bool take_keyboard, const char **typed);
static inline RpWidget *rp_ui_last_widget(RpUi *ui) {
    return &ui->building.widgets.items[ui->building.widgets.count - 1];
}

/* notices.c */
void rp_ui_draw_notices(RpUi *ui);
/* True if the pointer is on an error, which then goes. */
bool rp_ui_dismiss_toast(RpUi *ui);

/* widgets.c */
RpColor rp_ui_text_color(const RpUi *ui);
/* A text field with no limit on what it shows. With a `flat_size`, it looks like right-aligned type of that size until
 * it is pointed at. Returns the new text or NULL, as rp_ui_field_widget does. */
const char *rp_ui_text_field(RpUi *ui, RpRect rect, const char *name, const char *text, float flat_size);
/* A slider in two halves, so that its value can be snapped before its knob is drawn. While it is held or clicked,
 * either `share` gets the pointer's place, from 0 to 1, or `nudge` gets an arrow key's direction. */
RpPress rp_ui_slider_input(RpUi *ui, RpRect rect, const char *name, float *share, int *nudge);
void rp_ui_draw_slider(RpUi *ui, RpRect rect, float y, float share, RpPress press);
