/* What the games' overlays share: the title, stars and medals, and the card that shows a result. */
#pragma once

#include "play/goal.h"
#include "render/text.h"
#include "ui/ui.h"

#define RP_RESULT_CHOICES 3

/* The plates along the top of the screen. */
#define RP_BAR_HEIGHT 44.0f
#define RP_PLATE RP_RGBA(0x2b2440, 215)

/* A plate of that bar that names what is played. Returns where the next can start. */
float rp_draw_title(RpDrawList *list, float left, const char *title, float widest);

/* Gold if it is earned, and else a hollow of the colour `empty`. */
void rp_draw_star(RpDrawList *list, RpVec center, float size, bool earned, RpColor empty);
/* For 1 to 3 stars. */
void rp_draw_medal(RpDrawList *list, RpVec center, float radius, int stars);

typedef struct RpValueText {
    char text[24];
} RpValueText;
/* "28,450" or "1:07.3" */
RpValueText rp_value_text(RpRanking ranking, double value);

/* The line of a result that compares it with the record. `best` is the text of `view->best_before`. */
void rp_draw_record_note(const RpView *view, RpVec at, bool on_dark, const char *best);

typedef struct RpResultCard {
    float age; /* real seconds for which it has been shown */
    RpVec size;
    RpColor rim; /* of a dark card; 0 for one of paper */
    float side;  /* 0 is the middle of the screen; -1 or 1 is its left or right, to leave the rest in sight */
    /* Those with no label are left out, and the focus starts on the primary one. */
    RpButton choices[RP_RESULT_CHOICES];
} RpResultCard;

/* Draw its contents between these. The first returns the middle of its top edge, and the second the choice that was
 * pressed, or RP_NONE. */
RpVec rp_begin_result_card(RpView *view, const RpResultCard *card);
int rp_end_result_card(RpView *view, const RpResultCard *card);

static inline RpTextStyle rp_centered(float size, RpColor color, RpWeight weight) {
    return (RpTextStyle){.size = size, .color = color, .weight = weight, .align = RP_ALIGN_CENTER};
}
