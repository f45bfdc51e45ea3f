#include "game/help.h"

#include "draw/text.h"
#include "draw/theme.h"
#include "draw/ui.h"
#include "game/gamepad/legend.h"
#include "game/shortcuts.h"

#define WIDTH 800.0f
#define PADDING 28.0f
#define HEADER 104.0f
#define ROW 33.0f
#define KEY_COLUMN 124.0f
#define SHARED_COLUMN 290.0f
#define CAMERA_ROWS 2
#define FLOWING_WIDTH 940.0f
#define FLOWING_COLUMNS 4

typedef struct Rows {
    RpHint items[RP_MAX_ACTIONS + CAMERA_ROWS];
    int count;
} Rows;

static void add_row(Rows *rows, const char *keys, const char *text) {
    if (keys && text) rows->items[rows->count++] = (RpHint){.keys = keys, .text = text};
}

static void draw_rows(RpDrawList *list, RpRect column, const char *heading, const Rows *rows) {
    RpTextStyle heading_style = {.size = RP_TEXT_SMALL, .color = RP_YELLOW, .weight = RP_BOLD};
    RpTextStyle style = {.size = RP_TEXT_BODY - 1, .color = RP_PAPER, .max_width = column.width - KEY_COLUMN};
    float row = rp_min(ROW, column.height / (float)(rows->count + 1));
    rp_draw_text(list, (RpVec){column.x, column.y + row / 2}, heading_style, heading);
    for (int i = 0; i < rows->count; i++) {
        float y = column.y + row * ((float)i + 1.5f);
        rp_draw_key_hint(list, (RpVec){column.x, y}, rows->items[i].keys, NULL);
        rp_draw_text(list, (RpVec){column.x + KEY_COLUMN, y}, style, rows->items[i].text);
    }
}

/* More keys than one column holds run on through several, in smaller type. */
static void draw_flowing(RpDrawList *list, RpRect area, const Rows *own, const Rows *shared) {
    int count = own->count + 1 + shared->count, height = (count + FLOWING_COLUMNS - 1) / FLOWING_COLUMNS;
    float width = area.width / FLOWING_COLUMNS, row = rp_min(ROW, area.height / (float)height);
    for (int i = 0; i < count; i++) {
        int column = i / height;
        RpVec at = {area.x + width * (float)column, area.y + row * ((float)(i % height) + 0.5f)};
        if (i == own->count) {
            rp_draw_text(list, at, (RpTextStyle){RP_TEXT_SMALL, RP_YELLOW, .weight = RP_BOLD}, "EVERYWHERE");
            continue;
        }
        const RpHint *hint = i < own->count ? &own->items[i] : &shared->items[i - own->count - 1];
        float indent = rp_max(rp_draw_key_hint(list, at, hint->keys, NULL), 62) + 10;
        RpTextStyle style = {RP_TEXT_SMALL, RP_PAPER, .max_width = width - indent};
        rp_draw_text(list, (RpVec){at.x + indent, at.y}, style, hint->text);
    }
}

bool rp_help_draw(const RpScene *scene, bool on_pad, RpDrawList *list, RpUi *ui) {
    Rows own = {0}, shared = {0};
    for (int i = 0; i < rp_action_count(scene); i++) add_row(&own, rp_action(scene, i).key, rp_action(scene, i).about);
    const char *pan = scene->common[RP_ACTION_SECONDARY] ? "Middle-drag" : "Right-drag";
    add_row(&own, pan, scene->common[RP_ACTION_LEFT] ? "Pan" : "Pan, as do the arrow keys");
    add_row(&own, "Wheel", "Zoom");
    for (RpShortcutId id = 0; id < RP_NO_SHORTCUT; id++)
        add_row(&shared, rp_shortcut(id)->label, rp_shortcut(id)->about);
    if (on_pad) own.count = rp_pad_help_here(scene, own.items), shared.count = rp_pad_help_everywhere(shared.items);

    float height = HEADER + ROW * (float)(rp_max_int(own.count, shared.count) + 1) + PADDING;
    bool flows = own.count > RP_NO_SHORTCUT;
    RpRect panel = rp_rect_around(rp_rect_center(list->screen), flows ? FLOWING_WIDTH : WIDTH,
                                  rp_min(height, list->screen.height - 2 * RP_GAP));
    rp_ui_menu(ui, 0.55f);
    rp_ui_panel(ui, panel, RP_PANEL_DARK);

    RpRect inner = rp_rect_inset(panel, PADDING), header = rp_cut_top(&inner, HEADER - PADDING, 0);
    rp_draw_text(list, (RpVec){header.x, header.y + 14},
                 (RpTextStyle){.size = 30, .color = RP_PAPER, .weight = RP_BOLD}, scene->title);
    rp_draw_text(list, (RpVec){header.x, header.y + 48}, (RpTextStyle){.size = RP_TEXT_BODY, .color = RP_PAPER_DIM},
                 scene->about);
    if (flows) {
        draw_flowing(list, inner, &own, &shared);
    } else {
        draw_rows(list, rp_cut_right(&inner, SHARED_COLUMN, RP_MARGIN), "EVERYWHERE", &shared);
        draw_rows(list, inner, "HERE", &own);
    }

    RpRect close = {header.x + header.width - 40, header.y - 4, 40, 40};
    return rp_ui_button(ui, close, (RpButton){.icon = RP_ICON_CLOSE, .look = RP_BUTTON_DARK});
}
