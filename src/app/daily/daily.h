/* The daily challenge: a scene, a level and a seed that come from the date alone. */
#pragma once

#include "app/daily/date.h"
#include "play/scene.h"

#define RP_DAILY_ABOUT "A game chosen by the date, the same for everyone, with a record of its own"

/* Returns the scene, and makes a new setup for it, which needs rp_setup_free. */
const RpScene *rp_daily_setup(int32_t day, RpSetup *setup);
/* How many days running have a record, up to `today` or the day before it. */
int rp_daily_streak(const RpProgress *progress, int32_t today);
