/* How the launcher is shown. Nothing here is simulated. */
#pragma once

#include "play/menus.h"
#include "play/pad_layout.h"
#include "play/view.h"
#include "render/world/art.h"
#include "scenes/launcher/levels.h"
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
    RpVerdict last_verdict;
    int best_before;
    bool slowed_for_hit, slowed_for_blast; /* this shot has had its slow motion */
    int targets_at_shot;                   /* that were left as the last one was fired */

    RpPoint trail[RP_TRAIL_DOTS];
    int trail_count;
    int trail_shot;   /* whose it is, by the shots left after it */
    RpPoint last_aim; /* its angle and power */
    RpPopup popups[RP_POPUPS];

    /* In real seconds. */
    float since_start, since_over;
    float shown_score;

    RpLevelMenu menu;
    char titles[RP_LEVELS][sizeof((RpLevel *)0)->title];
} RpShow;

static inline RpDaylight rp_level_daylight(int level) {
    return (RpDaylight)(rp_max_int(level - 1, 0) * RP_DAYLIGHTS / RP_LEVELS);
}

/* The units in a metre, for what is drawn round the sling: it stays legible from far off. */
static inline float rp_show_metre(const RpView *view) { return rp_max((float)view->camera->zoom, 22); }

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
void rp_show_result(RpView *view, const RpPlay *play);
void rp_show_levels(RpView *view, const RpPlay *play);

/* With commas between its thousands. */
typedef struct RpScoreText {
    char text[16];
} RpScoreText;
RpScoreText rp_score_text(int score);
/* Gold if it is earned, and else a hollow of the colour `empty`. */
void rp_show_star(RpDrawList *list, RpVec center, float size, bool earned, RpColor empty);
