/* The menus that the games share: the title, the card at the end of one, and the grid of levels. A scene draws what
 * goes on them. Their layout, timing and focus are here. */
#pragma once

#include "play/play.h"
#include "play/view.h"
#include "render/text.h"
#include "ui/ui.h"

#define RP_RESULT_CHOICES 3

/* The plates along the top of the screen. */
#define RP_BAR_HEIGHT 44.0f
#define RP_PLATE RP_RGBA(0x2b2440, 215)

/* The first of them, which names what is played. From level 1 up, a button for `levels_action` and the number come
 * before it. Returns where the next plate can start. */
float rp_show_title(RpView *view, const char *title, int level, int levels_action, float widest);

/* The line of a result that says how it stands to the record. `best` is NULL if there is none. Returns false, and
 * draws nothing, if there is nothing to say. */
bool rp_show_record_note(const RpView *view, RpVec at, bool on_dark, bool is_new, const char *best);

typedef struct RpResultCard {
    float age; /* real seconds for which it has been up; it is not yet while this is negative */
    RpVec size;
    RpColor rim; /* of a dark card; 0 for one of paper */
    /* `top` is the middle of its top edge. */
    void (*draw)(const RpView *view, const RpPlay *play, RpVec top);
    /* Those with no label are left out, and the focus starts on the primary one. */
    RpButton choices[RP_RESULT_CHOICES];
    float side; /* 0 is the middle of the screen; -1 or 1 is its left or right, to leave the rest in sight */
} RpResultCard;

/* Returns the choice that was pressed, or RP_NONE. */
int rp_show_result_card(RpView *view, const RpPlay *play, RpResultCard card);

typedef struct RpLevelResult {
    float age;
    void (*draw)(const RpView *view, const RpPlay *play, RpVec top);
    int option, level; /* the level is 0 for a player's own */
    bool won, has_next;
    float side; /* as for any card */
} RpLevelResult;

/* A card of paper that offers the levels, a retry and the next. True if the player asks for the levels. */
bool rp_show_level_result(RpView *view, const RpPlay *play, RpLevelResult result);

/* Whether the grid of levels is up. */
typedef struct RpLevelMenu {
    bool open;
    bool at_door; /* it has been from the start, so that there is no game behind it to go back to */
} RpLevelMenu;

/* At each start. It greets a player who has won before, unless a level or a file was asked for. */
RpLevelMenu rp_level_menu(const RpView *view, const RpPlay *play, bool has_won);
/* Opens or shuts it, if the action is `own_action`, or is to go back to the game. True if it was. */
bool rp_level_menu_obey(RpLevelMenu *menu, const RpPlay *play, int action, int own_action);

typedef struct RpLevelGrid {
    int option, current; /* that sets the level, and its value */
    int count, columns;
    RpVec size;       /* at most, with the heading */
    int close_action; /* for the hints */
    const char *note; /* under it; may be NULL */
    bool (*is_open)(const RpProgress *progress, int level);
    bool (*is_won)(const RpProgress *progress, int level);
    /* On a card that is paper if it is open, and dark if not. */
    void (*draw_card)(RpView *view, RpRect card, int level, bool open);
} RpLevelGrid;

/* Returns the right end of its heading, where a tally can go. */
RpVec rp_show_level_grid(RpView *view, const RpLevelGrid *grid);

/* Over the picture of a level that is not open. */
void rp_draw_locked(RpDrawList *list, RpRect picture);

static inline RpTextStyle rp_centered(float size, RpColor color, RpWeight weight) {
    return (RpTextStyle){.size = size, .color = color, .weight = weight, .align = RP_ALIGN_CENTER};
}
