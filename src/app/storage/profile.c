#include "app/storage/profile.h"

#include "app/screens/task_panel.h"
#include "app/storage/progress_file.h"

#include <stdio.h>

void rp_show_error(RpUi *ui, const char *message) {
    rp_show_news(ui, true, message);
    fprintf(stderr, "%s\n", message);
}

static void sync_progress(RpProfile *profile) {
    RpError notice;
    bool had_changes = profile->progress_save_failed || rp_progress_has_unsaved(&profile->progress);
    bool synced = rp_progress_sync(&profile->progress, profile->folder, &notice);
    if (!synced) rp_show_error(profile->ui, notice.message);
    profile->progress_save_failed = had_changes && !synced;
}

static void save_settings(RpProfile *profile) {
    RpError notice;
    if (!rp_settings_save(&profile->settings, &profile->saved, profile->folder, &notice))
        rp_show_error(profile->ui, notice.message);
    rp_settings_copy(&profile->tried, &profile->settings);
}

void rp_profile_open(RpProfile *profile, const RpHost *host, RpUi *ui) {
    RpError notice;
    *profile = (RpProfile){.host = host, .ui = ui};
    rp_settings_reset(&profile->settings);
    if (host->data_folder(profile->folder, sizeof profile->folder)) {
        sync_progress(profile);
        if (!rp_settings_load(&profile->settings, profile->folder, &notice)) rp_show_error(ui, notice.message);
    } else {
        profile->folder[0] = '\0';
        rp_show_error(ui, "There is no folder for your data, so progress and settings are not being saved.");
    }
    rp_settings_copy(&profile->saved, &profile->settings);
    rp_settings_copy(&profile->tried, &profile->settings);
}

void rp_profile_save_changes(RpProfile *profile) {
    if (!profile->folder[0]) return;
    if (rp_progress_has_unsaved(&profile->progress)) sync_progress(profile);
    if (!rp_settings_equal(&profile->settings, &profile->tried)) save_settings(profile);
}

void rp_profile_close(RpProfile *profile) {
    if (profile->folder[0] && (profile->progress_save_failed || rp_progress_has_unsaved(&profile->progress)))
        sync_progress(profile);
    if (profile->folder[0] && !rp_settings_equal(&profile->settings, &profile->saved)) save_settings(profile);
    rp_array_free(&profile->progress);
    rp_settings_free(&profile->settings);
    rp_settings_free(&profile->saved);
    rp_settings_free(&profile->tried);
}
