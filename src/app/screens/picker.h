/* The first screen: a card for each scene, which plays itself. */
#pragma once

#include "app/input/shortcuts.h"
#include "app/screens/standing.h"
#include "app/session.h"
#include "app/time/pace.h"
#include "scenes/table.h"

/* All zero is a new one. */
typedef struct RpPicker {
    RpSession **previews; /* one for each scene, from the first frame on */
    RpPace pace;
    double time;
    const RpScene *last_picked;
    bool on_pad, has_folder; /* the game sets these, and the next */
    const RpProgress *progress;

    bool knows_standings;  /* the game clears it when they may have changed */
    RpStanding *standings; /* one for each scene */
    RpStanding daily;
    int32_t today;
    int streak; /* in days */
} RpPicker;

typedef struct RpPick {
    const RpScene *scene;
    int level; /* of that scene; 0 leaves it to the scene */
    RpShortcutId shortcut;
    bool wants_replays, wants_daily;
} RpPick;

/* Lets `seconds` pass and draws. Returns what the player chose, if anything. */
RpPick rp_picker_frame(RpPicker *picker, const RpKeys *keys, RpDrawList *list, RpUi *ui, double seconds);
/* Where the card of rp_scene_at(index) is. */
RpRect rp_picker_card(RpRect screen, int index);
void rp_picker_free(RpPicker *picker);
