#pragma once

#include "parts/upgrade/upgrade.h"
#include "render/list.h"

void rp_draw_upgrade_icon(RpDrawList *list, RpUpgradeKind kind, RpVec center, float radius);
