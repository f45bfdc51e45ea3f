/* A look inside the game, which a window has no need of. */
#pragma once

#include "app/game_state.h"
#include "ui/ui_state.h"

#include <string.h>

/* What is being played; NULL on the picker. */
static inline const RpSession *rp_game_session(const RpGame *game) { return game->stage.session; }

/* The middle of the button or area that had this name in the last frame; off the screen if none had. */
static inline RpVec rp_game_widget_of(const RpGame *game, int kind, const char *name) {
    uint64_t id = rp_hash_bytes((uint64_t)kind, name, strlen(name)) | 1;
    const RpWidgets *shown = &game->ui->shown;
    for (int i = 0; i < shown->widgets.count; i++) {
        if (shown->widgets.items[i].id != id) continue;
        if (i >= shown->first_live) return rp_rect_center(shown->widgets.items[i].rect);
        id = rp_scramble(id) | 1; /* one of the same name is behind a dialog */
    }
    return (RpVec){-1, -1};
}

static inline RpVec rp_game_widget(const RpGame *game, const char *name) {
    return rp_game_widget_of(game, RP_WIDGET_PRESS, name);
}
