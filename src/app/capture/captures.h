/* Saves screenshots, replays, plots and GIFs in the player's folder. Each gets the first number that is free, and that
 * no other copy of the game is about to use. */
#pragma once

#include "app/capture/gif_recorder.h"
#include "app/storage/profile.h"

/* One file at a time is being made. */
typedef struct RpCaptures {
    const RpProfile *profile;
    RpBytes path;
    RpFileLock *lock;
    RpGifRecorder *recorder; /* while a GIF is being made */
} RpCaptures;

/* Cancels a GIF. */
void rp_captures_free(RpCaptures *captures);

void rp_capture_screenshot(RpCaptures *captures, const RpDrawList *list, RpWorkers *workers);
void rp_capture_replay(RpCaptures *captures, RpSession *session);
/* What the instruments ask for: their CSV, once they have it all, or the world to hand out. */
void rp_capture_measurements(RpCaptures *captures, RpStage *stage);
void rp_capture_gif(RpCaptures *captures, RpStage *stage, RpRect screen);
/* In place of the stage's own frames, for as long as a GIF is being made. */
void rp_captures_gif_frame(RpCaptures *captures, RpStage *stage, RpDrawList *list, RpWorkers *workers);
