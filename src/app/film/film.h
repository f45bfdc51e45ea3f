/* Films the last seconds as a GIF. The stage itself plays them again, a picture each frame, so the window stays alive
 * and the GIF shows what the player had on show. It ends on the very moment at which it began. */
#pragma once

#include "app/stage.h"

#define RP_FILM_SECONDS 8

typedef struct RpFilm RpFilm;

/* NULL on failure. `screen` gives it its shape. */
RpFilm *rp_film_start(RpStage *stage, const RpFont *font, RpRect screen, const char *path, RpError *error);
/* In place of rp_stage_advance. False once there is no more to do. */
bool rp_film_advance(RpFilm *film, RpWorkers *workers, const RpDrawList *window);
/* Its progress, over all else. */
void rp_film_draw(RpFilm *film, RpDrawList *list, RpUi *ui);
/* It still needs advancing, to find its way back. */
void rp_film_cancel(RpFilm *film);
bool rp_film_is_cancelled(const RpFilm *film);
/* Releases it. The file is written only if all was filmed. */
bool rp_film_finish(RpFilm *film, RpError *error);
