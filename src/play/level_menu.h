/* The menus of a scene that has a `pack` and a `goal`: the pages of levels, by chapter, and the result of one. The
 * scene's first option must be `level`. */
#pragma once

#include "play/menus.h"

#define RP_MAX_LEVEL_ROWS 3
#define RP_MAX_LEVEL_COLUMNS 5

typedef struct RpLevelMenuStyle {
    int action;       /* that opens and closes the grid */
    int columns;      /* a page has as many rows as the longest chapter needs, up to RP_MAX_LEVEL_ROWS */
    const char *note; /* under the grid; may be NULL */
    /* The picture on a level's card, from a fresh play of it, which it may step. */
    void (*draw_picture)(RpDrawList *list, RpRect area, RpPlay *play);
    /* The result of a lost game, under the middle of the card's top edge. With NULL, a loss has no card. */
    void (*draw_loss)(const RpView *view, const RpPlay *play, RpVec top);
    float result_delay; /* real seconds */
    /* An action that the result offers in place of a restart, if it has a label. */
    const char *retry_label;
    int retry_action;
    /* Shows more buttons on the result of a win. May be NULL. */
    void (*show_extras)(RpView *view, const RpPlay *play, RpRect row);
    bool opens_anywhere; /* the grid can be had while what is played is none of its levels */
} RpLevelMenuStyle;

/* What a card needs from its level's file. */
typedef struct RpLevelCaption {
    int place; /* whose it is; 0 for none yet */
    char title[96];
    int gold_seconds;
} RpLevelCaption;

/* Part of a scene's view state, whose `view_table` must list `pack.levels`. */
typedef struct RpLevelMenu {
    const RpLevelMenuStyle *style;
    RpPack pack;
    int current; /* the place of the level in play; 0 for a player's own file, and the daily challenge */
    bool open;
    bool is_greeting; /* it has been open from the start, so there is no game behind it to go back to */
    int cursor;       /* the place that the keyboard starts on, and whose page is shown */
    float wheel;      /* notches that have not yet turned a page */
    float result_age; /* real seconds */
    RpLevelCaption captions[RP_MAX_LEVEL_ROWS * RP_MAX_LEVEL_COLUMNS];
} RpLevelMenu;

/* From `open`. The grid greets a player who has won before, unless a level or a file was asked for. */
void rp_level_menu_reset(RpLevelMenu *menu, const RpLevelMenuStyle *style, const RpView *view, const RpPlay *play);
/* From `intercept`. Opens or closes the grid if the action asks for that, and says whether it did. */
bool rp_level_menu_toggle(RpLevelMenu *menu, const RpView *view, const RpPlay *play, int action);

/* From `overlay`, in this order. The grid is shown if it is open, and then the scene should show nothing else. */
bool rp_level_menu_grid(RpLevelMenu *menu, RpView *view, const RpPlay *play);
/* The button for the grid, and the level's place and title. Returns where the next plate can start. */
float rp_level_menu_title(const RpLevelMenu *menu, RpView *view, const RpPlay *play, float widest);
/* The result, once there is one. `remark` may be NULL, and is shown if there is no record to compare with. `side` is
 * as for any card. */
void rp_level_menu_result(RpLevelMenu *menu, RpView *view, const RpPlay *play, const char *heading, const char *remark,
                          float side);
