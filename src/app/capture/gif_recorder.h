/* Records the last seconds as a GIF. The stage itself plays them again, a picture each frame, so the window stays alive
 * and the GIF shows what the player had on show. It ends on the very moment at which it began. */
#pragma once

#include "app/stage.h"

#define RP_GIF_SECONDS 8

typedef struct RpGifRecorder RpGifRecorder;

/* NULL on failure. `screen` gives it its shape. */
RpGifRecorder *rp_gif_recorder_start(RpStage *stage, const RpFont *font, RpRect screen, const char *path,
                                     RpError *error);
/* In place of rp_stage_advance. False once there is no more to do. */
bool rp_gif_recorder_advance(RpGifRecorder *recorder, RpWorkers *workers, const RpDrawList *window);
/* Its progress, over all else. */
void rp_gif_recorder_draw(RpGifRecorder *recorder, RpDrawList *list, RpUi *ui);
/* It still needs advancing, to find its way back. */
void rp_gif_recorder_cancel(RpGifRecorder *recorder);
bool rp_gif_recorder_is_cancelled(const RpGifRecorder *recorder);
/* Releases it. The file is written only if all was recorded. */
bool rp_gif_recorder_finish(RpGifRecorder *recorder, RpError *error);
