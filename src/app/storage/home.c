#include "app/storage/home.h"

#include "app/storage/progress_file.h"

#include <stdio.h>

void rp_complain(RpUi *ui, const char *message) {
    rp_ui_toast(ui, RP_TOAST_ERROR, "%s", message);
    fprintf(stderr, "%s\n", message);
}

static void sync_progress(RpHome *home) {
    RpError notice;
    bool had_news = home->owes_progress || rp_progress_has_unsaved(&home->progress);
    bool synced = rp_progress_sync(&home->progress, home->folder, &notice);
    if (!synced) rp_complain(home->ui, notice.message);
    home->owes_progress = had_news && !synced;
}

static void save_settings(RpHome *home) {
    RpError notice;
    if (!rp_settings_save(&home->settings, &home->saved, home->folder, &notice)) rp_complain(home->ui, notice.message);
    home->tried = home->settings;
}

void rp_home_open(RpHome *home, const RpHost *host, RpUi *ui) {
    RpError notice;
    *home = (RpHome){.host = host, .ui = ui};
    rp_settings_reset(&home->settings);
    if (host->data_folder(home->folder, sizeof home->folder)) {
        sync_progress(home);
        if (!rp_settings_load(&home->settings, home->folder, &notice)) rp_complain(ui, notice.message);
    } else {
        home->folder[0] = '\0';
        rp_complain(ui, "There is no folder for your data, so progress and settings are not being saved.");
    }
    home->saved = home->tried = home->settings;
}

void rp_home_keep(RpHome *home) {
    if (!home->folder[0]) return;
    if (rp_progress_has_unsaved(&home->progress)) sync_progress(home);
    if (!rp_settings_equal(&home->settings, &home->tried)) save_settings(home);
}

void rp_home_close(RpHome *home) {
    if (home->folder[0] && (home->owes_progress || rp_progress_has_unsaved(&home->progress))) sync_progress(home);
    if (home->folder[0] && !rp_settings_equal(&home->settings, &home->saved)) save_settings(home);
    rp_array_free(&home->progress);
}
