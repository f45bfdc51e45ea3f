/* What `rumpus list` prints: the scenes, with their options and actions. */
#pragma once

#include "play/report.h"

void rp_catalogue_text(RpBytes *text);
void rp_catalogue_report(RpReport *report);
