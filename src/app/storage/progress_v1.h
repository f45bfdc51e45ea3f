/* The only code that knows version 1 of the progress file, which named levels by number and stored no medals. */
#pragma once

#include "play/progress.h"

/* Gives records that were read from such a file their present names. */
void rp_progress_upgrade_v1(RpProgress *progress);
