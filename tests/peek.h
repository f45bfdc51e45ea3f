/* A look inside the game, which a window has no need of. */
#pragma once

#include "app/game_state.h"

/* What is being played; NULL on the picker. */
static inline const RpSession *rp_game_session(const RpGame *game) { return game->stage.session; }
