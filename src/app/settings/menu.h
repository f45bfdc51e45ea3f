/* The Settings screen. It changes the settings as the player goes, and the game acts on them and saves them. */
#pragma once

#include "app/settings/settings.h"
#include "ui/ui.h"

typedef enum { RP_ASKING_NOTHING, RP_ASKING_FOR_KEY, RP_ASKING_TO_TAKE, RP_ASKING_TO_RESET } RpAsking;

/* All zero but for the first two is a closed one. */
typedef struct RpSettingsMenu {
    RpPreferences *settings;
    const RpLayout *layout;
    bool open;
    int page; /* 0 is the general one, and then comes one for each group of controls */
    RpAsking asking;
    RpRebinding rebinding;
    const char *refusal; /* of the last key that was offered */
    bool has_asked;      /* so the keyboard goes back to the rebinding's key */
    bool wants_removal;  /* of the key that the keyboard is on */
} RpSettingsMenu;

void rp_settings_menu_open(RpSettingsMenu *menu);
/* Before the widgets have had it. True if it took it. */
bool rp_settings_menu_input(RpSettingsMenu *menu, const RpInput *input);
/* Drops the question that is being asked, or else closes. */
void rp_settings_menu_back(RpSettingsMenu *menu);
void rp_settings_menu_draw(RpSettingsMenu *menu, RpDrawList *list, RpUi *ui);
