/* What the player has chosen, and its file: see docs/settings.md. */
#pragma once

#include "app/input/keymap.h"
#include "app/storage/stored_file.h"
#include "base/property.h"

#define RP_SETTINGS_FORMAT 1
#define RP_SETTINGS_FILE "settings.json"

typedef struct RpPreferences {
    int32_t volume, interface_scale; /* in percent */
    bool full_screen, reduce_shake, reduce_flashing, ghost;
    RpKeymap keymap;
} RpPreferences;

/* All but the keys. */
extern const RpSchema rp_settings_schema;

/* `settings` and `to` are all zero or in use. */
void rp_settings_reset(RpPreferences *settings);
void rp_settings_copy(RpPreferences *to, const RpPreferences *from);
void rp_settings_free(RpPreferences *settings);
bool rp_settings_equal(const RpPreferences *a, const RpPreferences *b);

/* Both are false when there is something to tell the player. `folder` ends in a separator. */
bool rp_settings_load(RpPreferences *settings, const char *folder, RpError *notice);
/* Writes only what differs from `saved`, into the file as it is now, so that what another copy or a later version has
 * put there stays. Once that is done, `saved` is as `settings`. */
bool rp_settings_save(const RpPreferences *settings, RpPreferences *saved, const char *folder, RpError *notice);
