/* How the launcher is shown. Nothing here is simulated. */
#pragma once

#include "play/level_menu.h"
#include "render/world/art.h"
#include "scenes/launcher/rules.h"
#include "scenes/launcher/xray.h"

#define RP_TRAIL_DOTS 120
#define RP_SCORE_POPUPS 16

typedef enum { RP_FOR_DAMAGE, RP_FOR_TARGET, RP_FOR_SPARES, RP_FOR_INJURY } RpScoreSource;

/* Points that float up from where they were won. */
typedef struct RpScorePopup {
    RpPoint at;
    int points;
    float age; /* seconds */
    RpScoreSource kind;
    RpLimb limb; /* of an injury, like the next */
    RpInjuryGrade grade;
} RpScorePopup;

typedef struct RpLauncherView {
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
    RpScorePopup popups[RP_SCORE_POPUPS];

    float since_start; /* real seconds */
    float shown_score;

    RpInjuryGrade grades[RP_LIMBS]; /* that have been announced */
    RpXray xray;

    RpLevelMenu menu;
} RpLauncherView;

/* The day wears on through the first world. */
static inline RpDaylight rp_launcher_daylight(const RpLauncher *game) {
    return (RpDaylight)(rp_min_int(game->level.chapter_place / 4, RP_DAYLIGHTS - 1));
}

/* The units in a metre, for what is drawn round the sling: it stays legible from far off. */
static inline float rp_launcher_metre(const RpView *view) { return rp_max((float)view->camera->zoom, 22); }

typedef struct RpBuildWords {
    const char *name, *about;
    const char *use, *end; /* its power; `end` is NULL if that ends by itself */
} RpBuildWords;

/* squad.c. The second is for `draw`, and the third for `overlay`. */
const RpBuildWords *rp_build_words(RpBuild build);
void rp_launcher_draw_line(const RpView *view, const RpPlay *play);
void rp_launcher_show_squad(RpView *view, const RpPlay *play);

extern const RpLevelMenuStyle rp_launcher_menu_style;
extern const RpPadLayout rp_launcher_pad_layout;

/* The scene's functions of these names. */
void rp_launcher_open(RpView *view, const RpPlay *play);
void rp_launcher_jump(RpView *view, const RpPlay *play);
void rp_launcher_watch(RpView *view, const RpPlay *play);
void rp_launcher_draw(RpView *view, const RpPlay *play);
void rp_launcher_overlay(RpView *view, const RpPlay *play);
bool rp_launcher_intercept(RpView *view, const RpPlay *play, int action);
