/* What each step means for the camera, the clock, the trail and the player's record. */
#include "scenes/launcher/show.h"
#include "sim/parts/target.h"

#include <string.h>

#define BIG_HIT 1500.0f /* joules */
#define SLOW_MOTION 0.55f
#define CLOSE_UP 0.7  /* of the width of the view for aiming */
#define FOOTROOM 0.12 /* likewise */
#define TRAIL_STEPS 3
#define POPUP_MERGE 3.5f /* m */

static bool has_won_any(const RpProgress *progress) {
    for (int level = 1; level <= RP_LEVELS; level++)
        if (rp_level_stars(progress, level)) return true;
    return false;
}

/* The wider a player's level, the more metres of ground it takes to keep the sling above the bars. */
static RpBox home_view(const RpPlay *play) {
    RpBox home = rp_level_view(play->world);
    const RpSling *sling = rp_launcher_sling(play);
    double floor = sling->position.y - sling->height - FOOTROOM * (home.high.x - home.low.x);
    if (!((const RpLauncher *)play->state)->level) home.low.y = fmin(home.low.y, floor);
    return home;
}

void rp_launcher_open(RpView *view, const RpPlay *play) {
    RpShow *show = view->state;
    const RpLauncher *game = play->state;
    /* A retry keeps the last shot to aim by. */
    if (show->level != game->level || play->starts == 1) show->trail_count = 0;
    if (show->trail_count)
        rp_view_send(view, (RpCommand){.type = RP_COMMAND_OWN, .id = RP_RECALL_AIM, .point = show->last_aim});
    show->level = game->level;
    show->home = home_view(play);
    show->last_turn = game->turn;
    show->last_verdict = game->verdict;
    show->best_before = game->level ? rp_level_best(view->progress, game->level) : 0;
    show->since_start = show->since_over = show->shown_score = 0;
    memset(show->popups, 0, sizeof show->popups);
    show->menu = rp_level_menu(view, play, has_won_any(view->progress));
    view->focus = show->home;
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

/* Once the shot has landed, what matters is the targets that may yet fall. */
static RpBox with_targets(RpBox view, RpBox home, const RpWorld *world) {
    for (int i = 0; i < rp_part_count(world, RP_PART_TARGET); i++) {
        const RpTarget *target = rp_part(world, RP_PART_TARGET, i);
        const RpBody *body = rp_body(world->physics, target->body);
        if (!body || !rp_box_holds(home, body->position)) continue;
        RpBox around = rp_box_around(body->position, 2 * target->size);
        around.low.y = view.low.y;
        view = rp_box_union(view, around);
    }
    return view;
}

static void direct_camera(RpView *view, const RpPlay *play) {
    const RpShow *show = view->state;
    const RpLauncher *game = play->state;
    if (game->turn != show->last_turn) view->take_camera = true;
    view->focus_rate = game->turn == RP_TURN_SHOT ? 3 : 6;
    if (game->turn == RP_TURN_LOADED) view->focus = show->home;
    if (game->turn != RP_TURN_SHOT) return;
    view->focus = view_of_shot(show, play);
    if (game->aftermath > RP_STEPS_PER_SECOND / 3) view->focus = with_targets(view->focus, show->home, play->world);
}

static void add_popup(RpShow *show, RpPoint at, int points, bool grand) {
    RpPopup *oldest = &show->popups[0];
    for (RpPopup *popup = show->popups; popup < show->popups + RP_POPUPS; popup++) {
        if (popup->points && !grand && !popup->grand && popup->age < 0.4f && rp_distance(popup->at, at) < POPUP_MERGE) {
            popup->points += points;
            return;
        }
        if (oldest->points && (!popup->points || popup->age > oldest->age)) oldest = popup;
    }
    if (grand || points >= 120) *oldest = (RpPopup){at, points, 0, grand};
}

static void react(RpView *view, const RpPlay *play, const RpHappening *happening) {
    RpShow *show = view->state;
    const RpLauncher *game = play->state;
    int points = rp_happening_points(happening);
    if (points && game->turn != RP_TURN_OVER)
        add_popup(show, happening->point, points, happening->type == RP_HAPPENING_TARGET_DOWN);

    bool blast = happening->type == RP_HAPPENING_BLAST, breaks = happening->type == RP_HAPPENING_SHATTER;
    if (!blast && !breaks && happening->type != RP_HAPPENING_IMPACT) return;
    view->shake = rp_max(view->shake, blast ? 1 : 0.7f * rp_min(sqrtf(happening->energy / (3 * BIG_HIT)), 1));
    /* A belly flop in an empty field is not worth slowing down for. */
    bool on_earth = happening->material == RP_EARTH || happening->other_material == RP_EARTH;
    bool big = blast || (happening->energy > (breaks ? BIG_HIT / 3 : BIG_HIT) && !on_earth);
    if (!big || show->slowed[blast] || game->turn != RP_TURN_SHOT) return;
    show->slowed[0] = show->slowed[blast] = true;
    view->slow_motion = SLOW_MOTION;
}

static void celebrate(RpView *view, const RpPlay *play) {
    static const uint32_t colors[] = {0xffc93cff, 0xf27ba6ff, 0x2bb3a3ff, 0xfff8ecff};
    const RpLauncher *game = play->state;
    RpBox sight = view->focus;
    float width = (float)(sight.high.x - sight.low.x);
    RpPoint top = {(sight.low.x + sight.high.x) / 2, sight.high.y};
    for (int i = 0; i < RP_COUNT(colors); i++)
        rp_particles_burst(&view->particles, &(RpBurst){.kind = RP_PARTICLE_CONFETTI,
                                                        .count = 40,
                                                        .center = top,
                                                        .radius = 0.3f * width,
                                                        .speed = 0.4f * width,
                                                        .size = 0.005f * width,
                                                        .life = 3,
                                                        .color = colors[i]});
    if (game->shots_left)
        add_popup(view->state, (RpPoint){top.x, sight.low.y + 0.65 * (top.y - sight.low.y)},
                  game->shots_left * RP_SPARE_SHOT_POINTS, true);
    view->slow_motion = SLOW_MOTION;
}

void rp_launcher_jump(RpView *view, const RpPlay *play) {
    RpShow *show = view->state;
    const RpLauncher *game = play->state;
    memset(show->popups, 0, sizeof show->popups);
    show->last_verdict = game->verdict;
    show->shown_score = (float)game->score;
    if (game->turn != RP_TURN_OVER) show->since_over = 0;
    /* The rest of the flight may now go another way. */
    int flown = game->shots_left == show->trail_shot ? game->shot_age / TRAIL_STEPS : 0;
    if (game->turn == RP_TURN_SHOT) show->trail_count = rp_min_int(show->trail_count, flown);
}

void rp_launcher_watch(RpView *view, const RpPlay *play) {
    RpShow *show = view->state;
    const RpLauncher *game = play->state;
    if (game->turn == RP_TURN_SHOT && game->shot_age == 1) {
        show->trail_count = 0;
        show->last_aim = (RpPoint){game->angle, game->power};
        show->slowed[0] = show->slowed[1] = false;
    }
    direct_camera(view, play);
    view->subject = game->doll;

    bool fresh = game->turn == RP_TURN_SHOT && game->aftermath < RP_STEPS_PER_SECOND / 4;
    int due = rp_min_int(game->shot_age / TRAIL_STEPS, RP_TRAIL_DOTS);
    if (fresh && game->shot_age % TRAIL_STEPS == 0 && show->trail_count < due) {
        show->trail[show->trail_count++] = game->doll_center;
        show->trail_shot = game->shots_left;
    }

    for (int i = 0; i < RP_POPUPS; i++) show->popups[i].age += RP_STEP;
    for (int i = 0; i < play->world->happenings.count; i++) react(view, play, &play->world->happenings.items[i]);

    if (game->verdict == RP_WON && show->last_verdict != RP_WON) celebrate(view, play);
    rp_view_sound_verdict(view, game->verdict == RP_WON, game->verdict == RP_LOST);
    /* At the win, in case the player leaves at once, and again when the score is final. */
    bool news = game->verdict != show->last_verdict || game->turn != show->last_turn;
    if (news && game->verdict == RP_WON && game->level && view->kind == RP_VIEW_WINDOW)
        rp_level_record(view->progress, game->level, rp_launcher_stars(play), game->score);
    show->last_turn = game->turn;
    show->last_verdict = game->verdict;
}
