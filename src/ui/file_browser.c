#include "ui/file_browser.h"

#include "base/os/file.h"
#include "formats/text.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "ui/ui_state.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#define BAR 34.0f
#define ROW 30.0f
#define MAX_TYPED_PATH 1024

RpDateText rp_date_of(const RpFileEntry *file) {
    RpDateText date = {""};
    time_t changed = (time_t)(file->changed / 1000000000);
    const struct tm *local = localtime(&changed);
    if (local) strftime(date.text, sizeof date.text, "%d %b %Y, %H:%M:%S", local);
    return date;
}

void rp_browser_free(RpFileBrowser *browser) {
    rp_array_free(&browser->folder);
    rp_array_free(&browser->entries);
    rp_array_free(&browser->places);
    rp_array_free(&browser->chosen);
}

static bool has_drive(const char *path) { return path[0] && path[1] == ':'; }

/* Replaces `path` with a whole one, in which "~" was the home folder and any other start the browser's folder. */
static void resolve(const RpFileBrowser *browser, const char *given, RpBytes *path) {
    RpBytes start = {0};
    bool is_home = given[0] == '~' && (!given[1] || given[1] == '/');
    if (is_home) rp_folder_home(&start);
    if (!is_home && given[0] != '/' && !has_drive(given) && browser->folder.count)
        rp_bytes_add_text(&start, browser->folder.items);
    rp_bytes_add_text(&start, given + is_home);
    for (char *at = start.items; has_drive(start.items) && (at = strchr(at, '\\'));) *at = '/';
    rp_array_free(path);
    *path = start;
}

/* It stays where it is if the folder cannot be read. */
static bool go_to(RpFileBrowser *browser, const char *given) {
    RpBytes path = {0};
    RpFileEntries entries = {0};
    resolve(browser, given, &path);
    if (!path.count || path.items[path.count - 1] != '/') rp_bytes_add_text(&path, "/");
    bool is_read = rp_folder_browse(path.items, browser->endings, &entries);
    rp_array_free(is_read ? &browser->folder : &path);
    rp_array_free(is_read ? &browser->entries : &entries);
    if (is_read) browser->folder = path, browser->entries = entries;
    return is_read;
}

static void add_place(RpFileBrowser *browser, const char *place) {
    RpFileEntry entry = {.is_folder = true};
    snprintf(entry.name, sizeof entry.name, "%s", place);
    resolve(browser, place, &browser->chosen);
    if (rp_file_exists(browser->chosen.items)) rp_array_push(&browser->places, entry);
}

void rp_browser_refresh(RpFileBrowser *browser) {
    static const char *const usual[] = {"~", "~/Desktop", "~/Documents", "~/Downloads"};
    if (!(browser->folder.count && go_to(browser, "")) && !go_to(browser, "~")) go_to(browser, "/");
    if (!browser->folder.count) rp_bytes_add_text(&browser->folder, "/");
    browser->places.count = 0;
    for (int i = 0; i < RP_COUNT(usual); i++) add_place(browser, usual[i]);
    if (!has_drive(browser->folder.items)) add_place(browser, "/");
    for (char drive[] = "C:/"; has_drive(browser->folder.items) && drive[0] <= 'Z'; drive[0]++)
        add_place(browser, drive);
}

static void enter(RpFileBrowser *browser, RpUi *ui, const char *folder) {
    if (go_to(browser, folder))
        rp_ui_scroll_to_top(ui);
    else
        rp_ui_toast(ui, RP_TOAST_ERROR, "%s: is no folder that can be read", rp_text_excerpt(folder).text);
}

/* True if a file's path has been typed. */
static bool show_path(RpFileBrowser *browser, RpUi *ui, RpRect bar) {
    char typed[MAX_TYPED_PATH];
    snprintf(typed, sizeof typed, "%s", browser->folder.items);
    int above = browser->folder.count - 1;
    while (above > 0 && browser->folder.items[above - 1] != '/') above--;
    RpButton up = {.icon = RP_ICON_UP, .tip = "The folder above", .disabled = !above};
    if (rp_ui_button(ui, rp_cut_left(&bar, 44, 8), up)) {
        resolve(browser, "", &browser->chosen);
        rp_bytes_cut(&browser->chosen, above);
        enter(browser, ui, browser->chosen.items);
    }
    bool is_entered = rp_ui_field(ui, bar, "path", typed, sizeof typed, false) == RP_FIELD_ENTERED;
    rp_ui_tip(ui, bar, (RpPress){.lit = ui->editing ? 0 : rp_ui_last_widget(ui)->lit},
              "Type or paste the path of a folder or a file");
    if (!is_entered) return false;
    resolve(browser, typed, &browser->chosen);
    if (rp_file_is_ordinary(browser->chosen.items)) return true;
    enter(browser, ui, typed);
    return false;
}

static void show_places(RpFileBrowser *browser, RpUi *ui, RpRect bar) {
    RpTextStyle style = {RP_TEXT_SMALL, RP_INK, RP_BOLD, .align = RP_ALIGN_CENTER};
    for (int i = 0; i < browser->places.count; i++) {
        const char *place = browser->places.items[i].name;
        const char *label = !strcmp(place, "~")   ? "Home"
                            : !strcmp(place, "/") ? "All files"
                                                  : place + (*place == '~' ? 2 : 0);
        RpRect chip = rp_cut_left(&bar, rp_text_width(ui->list, style, label) + 24, 4);
        if (bar.width < 0) return;
        if (rp_ui_flat_button(ui, chip, label, NULL, false).clicked) enter(browser, ui, place);
        rp_draw_round_rect_outline(ui->list, rp_rect_inset(chip, 1), 8, 1, RP_PAPER_DIM);
        rp_draw_text(ui->list, rp_rect_center(chip), style, label);
    }
}

static bool show_entry(RpUi *ui, RpRect row, const RpFileEntry *entry) {
    bool clicked = rp_ui_flat_button(ui, row, entry->name, NULL, false).clicked;
    float middle = rp_rect_center(row).y;
    rp_draw_icon(ui->list, entry->is_folder ? RP_ICON_FOLDER : RP_ICON_PLAY, (RpVec){row.x + 20, middle},
                 entry->is_folder ? 19 : 15, entry->is_folder ? RP_ORANGE : RP_TEAL);
    rp_draw_text(ui->list, (RpVec){row.x + 40, middle},
                 (RpTextStyle){RP_TEXT_SMALL + 1, RP_INK, .max_width = row.width - 220}, entry->name);
    if (!entry->is_folder)
        rp_draw_text(ui->list, (RpVec){row.x + row.width - 12, middle},
                     (RpTextStyle){13, RP_INK_SOFT, .align = RP_ALIGN_RIGHT}, rp_date_of(entry).text);
    return clicked;
}

void rp_set_file_chooser(RpUi *ui, void (*choose)(void)) { ui->choose_file = choose; }

bool rp_has_file_chooser(const RpUi *ui) { return ui->choose_file; }

void rp_choose_file(const RpUi *ui) { ui->choose_file(); }

static void show_chooser(RpUi *ui) {
    RpRect button = rp_rect_around(rp_rect_center(rp_ui_row(ui, 6 * ROW, 0)), 220, RP_BUTTON_HEIGHT);
    if (rp_ui_button(ui, button, (RpButton){"Choose a file…", RP_ICON_FOLDER, .look = RP_BUTTON_PRIMARY}))
        rp_choose_file(ui);
    rp_draw_text(ui->list, rp_add(rp_rect_center(button), (RpVec){0, 50}),
                 (RpTextStyle){RP_TEXT_SMALL + 1, RP_INK_SOFT, .align = RP_ALIGN_CENTER}, "or drop one here");
}

const char *rp_browser_show(RpFileBrowser *browser, RpUi *ui) {
    if (rp_has_file_chooser(ui)) {
        show_chooser(ui);
        return NULL;
    }
    bool is_typed = show_path(browser, ui, rp_ui_header(ui, BAR, 6));
    show_places(browser, ui, rp_ui_header(ui, 28, 8));
    const RpFileEntry *clicked = NULL;
    for (int i = 0; i < browser->entries.count; i++) {
        RpRect row = rp_ui_row(ui, ROW, 0);
        /* With those just out of sight, for the arrow keys to reach. */
        if (rp_ui_row_is_visible(ui, rp_rect_inset(row, -ROW)) && show_entry(ui, row, &browser->entries.items[i]))
            clicked = &browser->entries.items[i];
    }
    if (!browser->entries.count)
        rp_draw_text(ui->list, rp_rect_center(rp_ui_row(ui, 4 * ROW, 0)),
                     (RpTextStyle){RP_TEXT_SMALL + 1, RP_INK_SOFT, .align = RP_ALIGN_CENTER},
                     "Nothing here can be opened");
    if (!clicked) return is_typed ? browser->chosen.items : NULL;
    rp_bytes_cut(&browser->chosen, 0);
    rp_bytes_add_format(&browser->chosen, "%s%s", browser->folder.items, clicked->name);
    if (!clicked->is_folder) return browser->chosen.items;
    enter(browser, ui, browser->chosen.items);
    return NULL;
}
