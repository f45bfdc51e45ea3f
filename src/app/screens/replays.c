#include "app/screens/replays.h"

#include "app/time/replay.h"
#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"
#include "scenes/table.h"
#include "ui/layout.h"

#include <string.h>
#include <time.h>

#define WIDTH 680.0f
#define HEADING 44.0f
#define NOTE 44.0f
#define ROW 44.0f
#define MAX_HEIGHT 548.0f
#define AGE_WIDTH 140.0f

void rp_replay_list_open(RpReplayList *replays, const RpProfile *profile) {
    rp_folder_list(profile->folder, RP_REPLAY_EXTENSION, &replays->files);
    replays->open = true;
}

static void draw_age(RpDrawList *list, RpVec at, const RpFileEntry *file) {
    static const struct {
        const char *name;
        int seconds;
    } units[] = {{"day", 24 * 3600}, {"hour", 3600}, {"minute", 60}};
    RpTextStyle style = {RP_TEXT_SMALL, RP_INK_SOFT, .align = RP_ALIGN_RIGHT};
    int64_t seconds = (int64_t)time(NULL) - file->changed / 1000000000;
    for (int i = 0; i < RP_COUNT(units); i++) {
        int count = (int)(seconds / units[i].seconds);
        if (count < 1) continue;
        rp_draw_textf(list, at, style, "%d %s%s ago", count, units[i].name, count > 1 ? "s" : "");
        return;
    }
    rp_draw_text(list, at, style, "Just now");
}

/* The game names a replay after its scene. */
static RpColor accent_of(const char *name) {
    for (int i = 0; i < rp_scene_count(); i++)
        if (!strncmp(name, rp_scene_at(i)->name, strlen(rp_scene_at(i)->name))) return RP_RGB(rp_scene_at(i)->accent);
    return RP_SLATE;
}

static bool offer_file(RpDrawList *list, RpUi *ui, RpRect row, const RpFileEntry *file) {
    RpPress press = rp_ui_area(ui, row, file->name);
    rp_draw_round_rect(list, rp_rect_inset(row, 2), RP_ROUNDING,
                       rp_color_mix(rp_color_mix(RP_PAPER, RP_PAPER_DIM, 0.28f), RP_YELLOW, press.lit));
    RpVec badge = rp_rect_center(rp_cut_left(&row, ROW + 4, 0));
    rp_draw_circle(list, badge, 13, accent_of(file->name));
    rp_draw_icon(list, RP_ICON_PLAY, badge, 13, RP_PAPER);
    draw_age(list, (RpVec){row.x + row.width - RP_MARGIN, badge.y}, file);
    RpTextStyle style = {RP_TEXT_BODY, RP_INK, RP_BOLD, .max_width = row.width - AGE_WIDTH};
    rp_draw_textf(list, (RpVec){row.x, badge.y}, style, "%.*s", (int)(strlen(file->name) - strlen(RP_REPLAY_EXTENSION)),
                  file->name);
    return press.clicked;
}

static void say_there_are_none(RpDrawList *list, RpRect area, const RpKeys *keys) {
    RpWords words = rp_keys_words(keys, "None yet. In any scene, {save_replay} saves all that you have played.");
    RpTextStyle style = {RP_TEXT_BODY, RP_INK, .align = RP_ALIGN_CENTER, .max_width = area.width};
    rp_draw_text(list, rp_rect_center(area), style,
                 words.lacks_a_key ? "None yet. Save one from the menu of any scene." : words.text);
}

static void draw_note(RpDrawList *list, RpRect area, const char *folder) {
    RpTextStyle style = {RP_TEXT_SMALL, RP_INK_SOFT, .max_width = area.width};
    rp_draw_text(list, (RpVec){area.x, area.y + 10}, style, "Your replays, GIFs, screenshots and plots are in");
    style.weight = RP_BOLD;
    style.size = rp_text_size_within(list, style, folder, area.width);
    rp_draw_text(list, (RpVec){area.x, area.y + 30}, style, folder);
}

static void draw_footer(RpReplayList *replays, const RpProfile *profile, RpRect footer) {
    RpError error;
    if (rp_ui_button(profile->ui, rp_cut_right(&footer, 110, 8), (RpButton){"Close", .look = RP_BUTTON_PRIMARY}))
        replays->open = false;
    if (profile->host->show_folder &&
        rp_ui_button(profile->ui, rp_cut_left(&footer, 200, 0),
                     (RpButton){"Open the folder", .icon = RP_ICON_FOLDER}) &&
        !profile->host->show_folder(profile->folder, &error))
        rp_show_error(profile->ui, error.message);
}

const char *rp_replay_list_draw(RpReplayList *replays, const RpProfile *profile, const RpKeys *keys, RpDrawList *list) {
    const RpFileEntries *files = &replays->files;
    RpUi *ui = profile->ui;
    RpRect room = rp_rect_around(rp_rect_center(list->screen), WIDTH, MAX_HEIGHT);
    rp_ui_menu(ui, 0.6f);
    rp_ui_begin_panel(ui, (RpPanelSpec){"replays", room, RP_PANEL_PAPER, RP_MARGIN, .anchor = RP_ANCHOR_MIDDLE});
    RpRect heading = rp_ui_header(ui, HEADING, 0), footer = rp_ui_footer(ui, RP_BUTTON_HEIGHT, RP_GAP);
    rp_draw_text(list, (RpVec){heading.x, heading.y + 14}, (RpTextStyle){28, RP_INK, .weight = RP_BOLD}, "Replays");
    draw_note(list, rp_ui_footer(ui, NOTE, RP_GAP), profile->folder);

    rp_bytes_cut(&replays->chosen, 0);
    if (!files->count) say_there_are_none(list, rp_ui_row(ui, 2 * ROW, 0), keys);
    for (int i = 0; i < files->count; i++) {
        RpRect row = rp_ui_row(ui, ROW, 0);
        /* The rows just out of sight are there for the arrow keys to move to. */
        if (rp_ui_row_is_visible(ui, rp_rect_inset(row, -ROW)) && offer_file(list, ui, row, &files->items[i]) &&
            !replays->chosen.count)
            rp_bytes_add_format(&replays->chosen, "%s%s", profile->folder, files->items[i].name);
    }
    rp_ui_end_panel(ui);
    draw_footer(replays, profile, footer);
    return replays->chosen.count ? replays->chosen.items : NULL;
}

void rp_replay_list_free(RpReplayList *replays) {
    rp_array_free(&replays->files);
    rp_array_free(&replays->chosen);
}
