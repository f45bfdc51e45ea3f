/* What the camera shows: the whole of a small map, or the part of a large one that is round the players. */
#include "scenes/ricochet/show.h"

#define WHOLE_WIDTH 36 /* m: a map up to this size is shown whole */
#define WHOLE_HEIGHT 22
#define CLOSE_HEIGHT 15.0 /* m, that is shown of a larger one */
#define BORDER 0.6        /* m of it that need not be seen */
#define ASPECT 2.0
#define TOP_BAR 0.12 /* of the height shown, kept free for the interface */
#define BOTTOM_BAR 0.12
#define SIDE_BAR 0.02

/* Slides a span until it is within 0 to `size`, or centres it there if it is longer. */
static void keep_within(double *low, double *high, double size) {
    double length = *high - *low;
    *low = length > size ? (size - length) / 2 : rp_clamp_double(*low, 0, size - length);
    *high = *low + length;
}

void rp_ricochet_frame(RpView *view, const RpPlay *play) {
    const RpArenaShow *show = view->state;
    const RpRicochet *game = play->state;
    RpBox box = {{BORDER, BORDER}, {game->map.columns - BORDER, game->map.rows - BORDER}};
    bool preview = view->kind == RP_VIEW_PREVIEW;
    if (preview || (!show->choosing && (game->map.columns > WHOLE_WIDTH || game->map.rows > WHOLE_HEIGHT))) {
        RpPoint first = game->match.players[0].place;
        RpPoint second = game->match.players[rp_ricochet_option(play, RP_RICOCHET_PLAYERS) - 1].place;
        box = rp_box_union(rp_box_around(first, 0), rp_box_around(second, 0));
        double half = (preview ? 0.3 : 0.5) * CLOSE_HEIGHT;
        box = (RpBox){{box.low.x - ASPECT * half, box.low.y - half}, {box.high.x + ASPECT * half, box.high.y + half}};
        keep_within(&box.low.x, &box.high.x, game->map.columns);
        keep_within(&box.low.y, &box.high.y, game->map.rows);
    }
    if (preview) {
        view->focus = box;
        return;
    }
    double height = fmax(box.high.y - box.low.y, CLOSE_HEIGHT / 2), middle = (box.low.y + box.high.y) / 2;
    box.low.y = middle - (0.5 + BOTTOM_BAR) * height;
    box.high.y = middle + (0.5 + TOP_BAR) * height;
    box.low.x -= SIDE_BAR * height;
    box.high.x += SIDE_BAR * height;
    RpRect screen = view->camera->viewport;
    if (show->choosing && screen.width > 2 * RP_ARENA_PANEL) {
        RpRect free = {0, 0, screen.width - RP_ARENA_PANEL - 2 * RP_GAP, screen.height};
        box.high.x += (RP_ARENA_PANEL + 2 * RP_GAP) / rp_camera_fitting(free, box, false).zoom;
    }
    view->focus = box;
}
