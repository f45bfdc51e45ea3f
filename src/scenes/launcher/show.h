/* How the launcher is shown. Nothing here is simulated. */
#pragma once

#include "play/level_menu.h"
#include "render/world/art.h"
#include "scenes/launcher/rules.h"

#define RP_TRAIL_DOTS 120
#define RP_POPUPS 16

typedef enum { RP_POPUP_DAMAGE, RP_POPUP_TARGET, RP_POPUP_SPARES } RpPopupKind;

/* Points that float up from where they were won. */
typedef struct RpPopup {
    RpPoint at;
    int points;
    float age; /* seconds */
    RpPopupKind kind;
} RpPopup;

typedef struct RpShow {
    int level;
    RpBox home; /* the view for aiming */
    RpTurn last_turn;
    RpOutcome last_outcome;
    bool slowed_for_hit, slowed_for_blast; /* this shot has had its slow motion */
    int targets_at_shot;                   /* that were left as the last one was fired */

    RpPoint trail[RP_TRAIL_DOTS];
    int trail_count;
    int trail_shot;   /* whose it is, by the shots left after it */
    RpPoint last_aim; /* its angle and power */
    RpPopup popups[RP_POPUPS];

    /* In real seconds. */
    float since_start;
    float shown_score;

    RpLevelMenu menu;
} RpShow;

/* The day wears on through the pack. */
static inline RpDaylight rp_launcher_daylight(const RpLauncher *game) {
    return (RpDaylight)(game->level.place ? (game->level.place - 1) * RP_DAYLIGHTS / game->level.out_of : 0);
}

/* The units in a metre, for what is drawn round the sling: it stays legible from far off. */
static inline float rp_show_metre(const RpView *view) { return rp_max((float)view->camera->zoom, 22); }

extern const RpLevelMenuStyle rp_launcher_menu_style;
extern const RpPadLayout rp_launcher_pad_layout;

/* The scene's functions of these names. */
void rp_launcher_open(RpView *view, const RpPlay *play);
void rp_launcher_jump(RpView *view, const RpPlay *play);
void rp_launcher_watch(RpView *view, const RpPlay *play);
void rp_launcher_draw(RpView *view, const RpPlay *play);
void rp_launcher_overlay(RpView *view, const RpPlay *play);
bool rp_launcher_intercept(RpView *view, const RpPlay *play, int action);

void rp_launcher_place_camera(RpView *view, const RpPlay *play);
/* After each step. */
void rp_launcher_direct_camera(RpView *view, const RpPlay *play);

/* The last shot's trail and the next one's path, which go behind the world. */
void rp_show_paths(const RpView *view, const RpPlay *play);
/* Names the controls that matter now, and says what a drag does. */
void rp_show_controls(RpView *view, const RpPlay *play);
/* What a press does now that a shot is under way; NULL if nothing. */
const char *rp_show_shot_press(const RpPlay *play);
