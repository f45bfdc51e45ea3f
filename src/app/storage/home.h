/* The player's own folder, with the progress and the settings that are kept in it. What goes wrong there is told on the
 * screen, and the game goes on with what it has in memory. */
#pragma once

#include "app/host.h"
#include "app/settings/settings.h"
#include "play/progress.h"
#include "ui/ui.h"

typedef struct RpHome {
    const RpHost *host;
    RpUi *ui;
    char folder[RP_MAX_SETUP_PATH]; /* empty if there is none */
    RpProgress progress;
    bool owes_progress; /* a save failed */
    RpPreferences settings;
    RpPreferences saved, tried; /* as of the last save that worked, and the last attempt */
} RpHome;

void rp_home_open(RpHome *home, const RpHost *host, RpUi *ui);
/* Saves whatever has changed since it was last called. */
void rp_home_keep(RpHome *home);
/* Tries once more to save what could not be. */
void rp_home_close(RpHome *home);

/* On the screen, and also on standard error, where it can be read at leisure and copied. */
void rp_complain(RpUi *ui, const char *message);
