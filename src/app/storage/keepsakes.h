/* What the player takes away: screenshots, replays, plots and GIFs. Each gets the first number that is free, and that
 * no other copy of the game is about to use. */
#pragma once

#include "app/film/film.h"
#include "app/storage/home.h"

/* One file at a time is being made. */
typedef struct RpKeepsakes {
    const RpHome *home;
    RpBytes path;
    RpFileLock *claim;
    RpFilm *film; /* while a GIF is being made */
} RpKeepsakes;

/* Cancels a film. */
void rp_keepsakes_free(RpKeepsakes *keepsakes);

void rp_keep_screenshot(RpKeepsakes *keepsakes, const RpDrawList *list, RpWorkers *workers);
void rp_keep_replay(RpKeepsakes *keepsakes, const RpSession *session);
void rp_keep_plot(RpKeepsakes *keepsakes, RpStage *stage);
void rp_keep_film(RpKeepsakes *keepsakes, RpStage *stage, RpRect screen);
/* In place of the stage's own frames, for as long as there is a film. */
void rp_keepsakes_film_frame(RpKeepsakes *keepsakes, RpStage *stage, RpDrawList *list, RpWorkers *workers);
