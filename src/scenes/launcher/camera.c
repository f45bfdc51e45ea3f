/* Where the camera looks: at the whole level while the player aims, and then at what the shot does. */
#include "parts/target/target.h"
#include "scenes/launcher/show.h"

#define CLOSE_UP 0.7  /* of the width of the view for aiming */
#define FOOTROOM 0.12 /* likewise */
#define PURSUIT 0.35  /* likewise: how far past its sides a target is followed */

/* The wider a player's level, the more metres of ground it takes to keep the sling above the bars. */
static RpBox home_view(const RpPlay *play) {
    RpBox home = rp_launcher_level_box(play->world);
    const RpSling *sling = rp_launcher_sling(play);
    double floor = sling->position.y - sling->height - FOOTROOM * (home.high.x - home.low.x);
    if (play->setup.file[0]) home.low.y = fmin(home.low.y, floor);
    return home;
}

void rp_launcher_place_camera(RpView *view, const RpPlay *play) {
    RpShow *show = view->state;
    view->focus = show->home = home_view(play);
    view->focus_rate = 7;
    view->keep_floor = view->take_camera = true;
}

/* Closes in as the shot nears the far side, never leaves the level sideways, and opens up for a high one. */
static RpBox view_of_shot(const RpShow *show, const RpPlay *play) {
    RpPoint doll = ((const RpLauncher *)play->state)->doll_center;
    RpBox home = show->home;
    double width = home.high.x - home.low.x, height = home.high.y - home.low.y;
    double way = fabs(doll.x - rp_launcher_sling(play)->position.x) / (0.45 * width);
    double share = rp_mix(1, (float)CLOSE_UP, rp_clamp((float)way, 0, 1)), half = share * width / 2;
    double middle = rp_clamp_double(doll.x + 0.1 * width, home.low.x + half, home.high.x - half + 0.06 * width);
    double top = fmax(home.low.y + fmax(share, 0.82) * height, fmin(doll.y + 0.2 * height, home.high.y + height));
    return (RpBox){{middle - half, home.low.y + (1 - share) * 0.2 * height}, {middle + half, top}};
}

/* Widens a view to the targets that may yet fall, or are falling, unless they are far from home. One that moves gets
 * room ahead of it, as the camera lags. */
static RpBox with_targets(RpBox view, RpBox home, const RpWorld *world) {
    double pursuit = PURSUIT * (home.high.x - home.low.x);
    RpBox range = {{home.low.x - pursuit, home.low.y}, {home.high.x + pursuit, home.high.y}};
    for (int i = 0; i < rp_part_count(world, RP_PART_TARGET); i++) {
        const RpTarget *target = rp_part(world, RP_PART_TARGET, i);
        const RpBody *body = rp_body(world->physics, target->body);
        if (!body || !rp_box_holds(range, body->position)) continue;
        RpPoint ahead = rp_box_nearest(range, rp_moved(body->position, (RpVec){0.6f * body->velocity.x, 0}));
        RpBox around =
            rp_box_union(rp_box_around(body->position, 2 * target->size), rp_box_around(ahead, 2 * target->size));
        around.low.y = view.low.y;
        view = rp_box_union(view, around);
    }
    return view;
}

void rp_launcher_direct_camera(RpView *view, const RpPlay *play) {
    const RpShow *show = view->state;
    const RpLauncher *game = play->state;
    if (game->turn != show->last_turn) view->take_camera = true;
    /* At home the sling has an empty field beside it, where the result hides nothing. */
    if (game->turn != RP_TURN_SHOT) {
        view->focus_rate = game->turn == RP_TURN_LOADED ? 6 : 4;
        view->focus = show->home;
        return;
    }
    view->focus_rate = 3;
    view->focus = view_of_shot(show, play);
    if (game->aftermath > RP_STEPS_PER_SECOND / 3) view->focus = with_targets(view->focus, show->home, play->world);
}
