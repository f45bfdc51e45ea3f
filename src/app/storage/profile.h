/* The player's progress and settings, and the folder that they are saved in. Failures are shown on the
 * screen, and the game goes on with what it has in memory. */
#pragma once

#include "app/host.h"
#include "app/settings/settings.h"
#include "play/progress.h"
#include "ui/ui.h"

typedef struct RpProfile {
    const RpHost *host;
    RpUi *ui;
    char folder[RP_MAX_SETUP_PATH]; /* empty if there is none */
    RpProgress progress;
    bool progress_save_failed; /* a save failed */
    RpPreferences settings;
    RpPreferences saved, tried; /* as of the last save that worked, and the last attempt */
} RpProfile;

void rp_profile_open(RpProfile *profile, const RpHost *host, RpUi *ui);
/* Saves whatever has changed since it was last called. */
void rp_profile_save_changes(RpProfile *profile);
/* Tries once more to save what could not be. */
void rp_profile_close(RpProfile *profile);

/* On the screen, and also on standard error, where it can be read at leisure and copied. */
void rp_show_error(RpUi *ui, const char *message);
