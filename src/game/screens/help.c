#include "game/screens/help.h"

#include "draw/text.h"
#include "draw/theme.h"
#include "draw/ui.h"
#include "game/gamepad/legend.h"
#include "game/input/shortcuts.h"

#define WIDEST 1040.0f
#define PADDING 20.0f
#define HEADER 68.0f
#define LOWEST_ROW 25.9f /* about a key cap's height */
#define HIGHEST_ROW 33.0f
#define SHARED_COLUMN 190.0f
#define ROOMY_COLUMN 440.0f
#define CAMERA_ROWS 2

typedef struct Row {
    RpKeyName key, other; /* the other may be empty */
    const char *text;
} Row;

typedef struct Rows {
    Row items[RP_MAX_ACTIONS + CAMERA_ROWS];
    int count;
} Rows;

static void add_row(Rows *rows, Row row) {
    if (!row.key.text[0]) row = (Row){.key = row.other, .text = row.text};
    if (row.key.text[0] && row.text) rows->items[rows->count++] = row;
}

static void gather_own(const RpScene *scene, const RpKeys *keys, Rows *rows) {
    for (int action = 0; action < rp_action_count(scene); action++) {
        Row row = {.text = rp_action(scene, action).about};
        row.key = action <= RP_ACTION_SECONDARY ? rp_keys_name(keys, action) : rp_keys_name_for(keys, action, 0);
        row.other = rp_keys_name_for(keys, action, 1);
        add_row(rows, row);
    }
    Row pan = {.key = {"Right-drag"}, .text = scene->common[RP_ACTION_LEFT] ? "Pan" : "Pan, as do the movement keys"};
    if (scene->common[RP_ACTION_SECONDARY]) pan.key = (RpKeyName){"Middle-drag"};
    add_row(rows, pan);
    add_row(rows, (Row){.key = {"Wheel"}, .text = "Zoom"});
}

static int rows_in(const Rows *rows, int columns) { return (rows->count + columns - 1) / columns; }

static void draw_rows(RpDrawList *list, RpRect area, const char *heading, const Rows *rows, int columns, float pitch) {
    float width = area.width / (float)columns;
    bool roomy = width >= ROOMY_COLUMN - 1;
    rp_draw_text(list, (RpVec){area.x, area.y + pitch / 2}, (RpTextStyle){RP_TEXT_SMALL, RP_YELLOW, .weight = RP_BOLD},
                 heading);
    for (int i = 0, height = rows_in(rows, columns); i < rows->count; i++) {
        const Row *row = &rows->items[i];
        int column = i / height;
        RpVec at = {area.x + width * (float)column, area.y + pitch * ((float)(i % height) + 1.5f)};
        float indent = rp_draw_key_hint(list, at, row->key.text, NULL);
        if (row->other.text[0])
            indent += 4 + rp_draw_key_hint(list, (RpVec){at.x + indent + 4, at.y}, row->other.text, NULL);
        indent = rp_max(indent, roomy ? 114 : width > SHARED_COLUMN + 1 ? 56 : 38) + 8;
        RpTextStyle style = {roomy ? RP_TEXT_BODY - 1 : RP_TEXT_SMALL, RP_PAPER,
                             .max_width = rp_max(width - indent, 1)};
        rp_draw_text(list, (RpVec){at.x + indent, at.y}, style, row->text);
    }
}

static void add_pad_rows(Rows *rows, const RpHint *hints, int count) {
    for (int i = 0; i < count; i++) add_row(rows, (Row){.key = rp_key_name_of(hints[i].keys), .text = hints[i].text});
}

bool rp_help_draw(const RpScene *scene, const RpView *view, RpDrawList *list, RpUi *ui) {
    const RpKeys *keys = view->keys;
    Rows own = {0}, shared = {0};
    if (view->on_pad) {
        RpHint hints[RP_MAX_ACTIONS];
        add_pad_rows(&own, hints, rp_pad_help_here(scene, hints));
        add_pad_rows(&shared, hints, rp_pad_help_everywhere(hints));
    } else {
        gather_own(scene, keys, &own);
        for (RpShortcutId id = 0; id < RP_NO_SHORTCUT; id++)
            add_row(&shared, (Row){.key = rp_shortcut_key(keys, id), .text = rp_shortcut(id)->about});
    }
    int shared_columns = view->on_pad ? 1 : 2;

    float room = list->screen.height - 2 * (RP_GAP + PADDING) - HEADER;
    int most = (int)(room / LOWEST_ROW) - 1, columns = 1 + (own.count - 1) / most;
    float rows = (float)rp_max_int(rows_in(&own, columns), rows_in(&shared, shared_columns)) + 1;
    float pitch = rp_min(room / rows, HIGHEST_ROW);
    float width =
        columns > 1 ? rp_min(list->screen.width - RP_GAP, WIDEST) : ROOMY_COLUMN + 2 * (SHARED_COLUMN + PADDING);
    RpRect panel = rp_rect_around(rp_rect_center(list->screen), width, HEADER + pitch * rows + 2 * PADDING);
    rp_ui_menu(ui, 0.55f);
    rp_ui_panel(ui, panel, RP_PANEL_DARK);

    RpRect inner = rp_rect_inset(panel, PADDING), header = rp_cut_top(&inner, HEADER, 0);
    rp_draw_text(list, (RpVec){header.x, header.y + 16},
                 (RpTextStyle){.size = 30, .color = RP_PAPER, .weight = RP_BOLD}, scene->title);
    rp_draw_text(list, (RpVec){header.x, header.y + 48}, (RpTextStyle){.size = RP_TEXT_BODY, .color = RP_PAPER_DIM},
                 rp_keys_words(keys, scene->about).text);
    draw_rows(list, rp_cut_right(&inner, 2 * SHARED_COLUMN, 0), "EVERYWHERE", &shared, shared_columns, pitch);
    draw_rows(list, inner, "HERE", &own, columns, pitch);

    RpRect close = {header.x + header.width - 40, header.y, 40, 40};
    return rp_ui_button(ui, close, (RpButton){.icon = RP_ICON_CLOSE, .look = RP_BUTTON_DARK});
}
