/* Follows the play with the camera, slow motion, score popups and the trail. */
#include "scenes/launcher/view.h"
#include "parts/ragdoll/powers.h"
#include "parts/target/target.h"

#include <string.h>

#define CLOSE_UP 0.7       /* of the width of the view for aiming */
#define GROUND_MARGIN 0.12 /* likewise */
#define FOLLOW_MARGIN 0.35 /* likewise: how far past its sides a target is followed */
#define FALL_SIGHT 9.0     /* m round the ragdoll in a dismount */
#define BIG_HIT 1500.0f    /* joules */
#define SLOW_MOTION 0.55f
#define TRAIL_STEPS 3
#define POPUP_MERGE 4.5f /* m */

/* The wider a player's level, the more metres of ground it takes to keep the sling above the bars. */
static RpBox home_view(const RpPlay *play) {
    RpBox home = rp_launcher_level_box(play->world);
    const RpSling *sling = rp_launcher_sling(play);
    double floor = sling->position.y - sling->height - GROUND_MARGIN * (home.high.x - home.low.x);
    if (play->setup.file[0]) home.low.y = fmin(home.low.y, floor);
    return home;
}

static void place_camera(RpView *view, const RpPlay *play) {
    RpLauncherView *display = view->state;
    view->focus = display->home = home_view(play);
    view->focus_rate = 7;
    view->keep_floor = view->take_camera = true;
}

/* Closes in as the shot nears the far side, never leaves the level sideways, and opens up for a high one. */
static RpBox view_of_shot(const RpLauncherView *display, const RpPlay *play) {
    RpPoint doll = ((const RpLauncher *)play->state)->doll_center;
    RpBox home = display->home;
    double width = home.high.x - home.low.x, height = home.high.y - home.low.y;
    if (rp_launcher_is_dismount(play)) return rp_box_around(doll, FALL_SIGHT);
    /* A dart is aimed by pointing, so the picture holds still for it. */
    const RpRagdoll *ragdoll = rp_launcher_ragdoll(play);
    if (ragdoll && rp_build_power(ragdoll->build) == RP_POWER_DART && ragdoll->power <= RP_POWER_ACTIVE) {
        home.high.y = rp_clamp_double(doll.y + 0.1 * height, home.high.y, home.high.y + height);
        return home;
    }
    double way = fabs(doll.x - rp_launcher_sling(play)->position.x) / (0.45 * width);
    double share = rp_mix(1, (float)CLOSE_UP, rp_clamp((float)way, 0, 1)), half = share * width / 2;
    double middle = rp_clamp_double(doll.x + 0.1 * width, home.low.x + half, home.high.x - half + 0.06 * width);
    double top = fmax(home.low.y + fmax(share, 0.82) * height, fmin(doll.y + 0.2 * height, home.high.y + height));
    return (RpBox){{middle - half, home.low.y + (1 - share) * 0.2 * height}, {middle + half, top}};
}

/* Widens a view to the targets that may yet fall, or are falling, unless they are far from home. One that moves gets
 * room ahead of it, as the camera lags. */
static RpBox with_targets(RpBox view, RpBox home, const RpWorld *world) {
    double pursuit = FOLLOW_MARGIN * (home.high.x - home.low.x);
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

static void move_camera(RpView *view, const RpPlay *play) {
    const RpLauncherView *display = view->state;
    const RpLauncher *game = play->state;
    if (game->turn != display->last_turn) view->take_camera = true;
    /* At home the sling has an empty field beside it, where the result hides nothing. */
    if (game->turn != RP_TURN_SHOT) {
        view->focus_rate = game->turn == RP_TURN_LOADED ? 6 : 4;
        view->focus = display->home;
        return;
    }
    view->focus_rate = rp_launcher_is_dismount(play) ? 6 : 3;
    view->focus = view_of_shot(display, play);
    if (game->aftermath > RP_STEPS_PER_SECOND / 3) view->focus = with_targets(view->focus, display->home, play->world);
}

void rp_launcher_open(RpView *view, const RpPlay *play) {
    RpLauncherView *display = view->state;
    const RpLauncher *game = play->state;
    /* A retry keeps the last shot to aim by. */
    if (display->level != game->level.number || play->starts == 1) display->trail_count = 0;
    if (display->trail_count) rp_view_send(view, rp_command_do(RP_RECALL_AIM, display->last_aim, 0));
    display->level = game->level.number;
    display->last_turn = game->turn;
    display->last_outcome = game->outcome;
    display->since_start = display->shown_score = 0;
    memset(display->popups, 0, sizeof display->popups);
    rp_level_menu_reset(&display->menu, &rp_launcher_menu_style, view, play);
    display->targets_at_shot = 0;
    memset(display->grades, 0, sizeof display->grades);
    rp_xray_cut(&display->xray, 0);
    place_camera(view, play);
}

/* Sums of one kind that come close together add up to one, or they would print over each other. */
static void add_popup(RpLauncherView *display, RpScorePopup fresh) {
    RpScorePopup *oldest = &display->popups[0];
    for (RpScorePopup *popup = display->popups; popup < display->popups + RP_SCORE_POPUPS; popup++) {
        bool can_add = popup->points && popup->kind == fresh.kind && fresh.kind != RP_FOR_INJURY;
        if (can_add && popup->age < 0.4f && rp_distance(popup->at, fresh.at) < POPUP_MERGE) {
            popup->points += fresh.points;
            return;
        }
        if (oldest->points && (!popup->points || popup->age > oldest->age)) oldest = popup;
    }
    if (fresh.kind != RP_FOR_DAMAGE || fresh.points >= 120) *oldest = fresh;
}

static void react(RpView *view, const RpPlay *play, const RpEvent *event) {
    RpLauncherView *display = view->state;
    const RpLauncher *game = play->state;
    int points = rp_event_points(event);
    RpScoreSource kind = event->type == RP_EVENT_TARGET_DOWN ? RP_FOR_TARGET : RP_FOR_DAMAGE;
    if (points && game->turn != RP_TURN_OVER && !rp_launcher_is_dismount(play))
        add_popup(display, (RpScorePopup){event->point, points, .kind = kind});

    bool blast = event->type == RP_EVENT_BLAST, breaks = event->type == RP_EVENT_SHATTER;
    if (!blast && !breaks && event->type != RP_EVENT_IMPACT) return;
    view->shake = rp_max(view->shake, blast ? 1 : 0.7f * rp_min(sqrtf(event->energy / (3 * BIG_HIT)), 1));
    /* A belly flop in an empty field is not worth slowing down for. */
    bool on_earth = event->material == RP_EARTH || event->other_material == RP_EARTH;
    bool big = blast || (event->energy > (breaks ? BIG_HIT / 3 : BIG_HIT) && !on_earth);
    if (!big || (blast ? display->slowed_for_blast : display->slowed_for_hit) || game->turn != RP_TURN_SHOT) return;
    display->slowed_for_hit = true;
    display->slowed_for_blast |= blast;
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
    RpPoint above = {top.x, sight.low.y + 0.7 * (top.y - sight.low.y)};
    int bonus = (int)fmin((double)game->shots_left * RP_SPARE_SHOT_POINTS, game->score);
    if (bonus) add_popup(view->state, (RpScorePopup){above, bonus, .kind = RP_FOR_SPARES});
    view->slow_motion = SLOW_MOTION;
}

/* Films it, and names the worst fracture of each step. */
static void watch_the_fall(RpView *view, const RpPlay *play) {
    RpLauncherView *display = view->state;
    const RpLauncher *game = play->state;
    const RpRagdoll *ragdoll = rp_launcher_ragdoll(play);
    if (ragdoll) rp_xray_record(&display->xray, game->shot_age, play->world, ragdoll, game->injuries);
    RpScorePopup worst = {game->doll_center, .kind = RP_FOR_INJURY};
    for (RpLimb limb = RP_TORSO; limb < RP_LIMBS; limb++) {
        RpInjuryGrade grade = rp_injury_grade(game->injuries[limb]);
        int points = rp_injury_points(limb, game->injuries[limb]);
        if (grade > display->grades[limb] && grade >= RP_CRACKED && points > worst.points)
            worst = (RpScorePopup){worst.at, points, 0, RP_FOR_INJURY, limb, grade};
        display->grades[limb] = grade;
    }
    if (!worst.points) return;
    /* Those that come close together stack up. */
    for (int i = 0; i < RP_SCORE_POPUPS; i++)
        if (display->popups[i].points && display->popups[i].age < 0.8f &&
            rp_distance(display->popups[i].at, worst.at) < POPUP_MERGE)
            worst.at.y = fmax(worst.at.y, display->popups[i].at.y + 1.1);
    add_popup(display, worst);
    rp_listener_cue(&view->listener, rp_cue_at(RP_CUE_CRUNCH, game->doll_center, 1, 0.5f));
    view->shake = rp_max(view->shake, 0.4f);
}

void rp_launcher_jump(RpView *view, const RpPlay *play) {
    RpLauncherView *display = view->state;
    const RpLauncher *game = play->state;
    memset(display->popups, 0, sizeof display->popups);
    display->last_outcome = game->outcome;
    display->shown_score = (float)game->score;
    for (RpLimb limb = RP_TORSO; limb < RP_LIMBS; limb++) display->grades[limb] = rp_injury_grade(game->injuries[limb]);
    /* The rest of the flight may now go another way. */
    int flown = game->shots_left == display->trail_shot ? game->shot_age / TRAIL_STEPS : 0;
    if (game->turn == RP_TURN_SHOT) display->trail_count = rp_min_int(display->trail_count, flown);
}

void rp_launcher_watch(RpView *view, const RpPlay *play) {
    RpLauncherView *display = view->state;
    const RpLauncher *game = play->state;
    if (game->turn == RP_TURN_SHOT && game->shot_age == 1) {
        display->trail_count = 0;
        display->last_aim = (RpPoint){game->angle, game->power};
        display->slowed_for_hit = display->slowed_for_blast = false;
        display->targets_at_shot = rp_targets_left(play->world);
    }
    move_camera(view, play);
    view->subject = game->doll;
    if (rp_launcher_is_dismount(play) && game->turn == RP_TURN_SHOT) watch_the_fall(view, play);

    bool fresh = game->turn == RP_TURN_SHOT && game->aftermath < RP_STEPS_PER_SECOND / 4;
    int due = rp_min_int(game->shot_age / TRAIL_STEPS, RP_TRAIL_DOTS);
    if (fresh && game->shot_age % TRAIL_STEPS == 0 && display->trail_count < due) {
        display->trail[display->trail_count++] = game->doll_center;
        display->trail_shot = game->shots_left;
    }

    for (int i = 0; i < RP_SCORE_POPUPS; i++) display->popups[i].age += RP_STEP;
    for (int i = 0; i < play->world->events_reported; i++) react(view, play, &play->world->events.items[i]);

    if (game->outcome == RP_WON && display->last_outcome != RP_WON) celebrate(view, play);
    display->last_turn = game->turn;
    display->last_outcome = game->outcome;
}

bool rp_launcher_intercept(RpView *view, const RpPlay *play, int action) {
    RpLauncherView *display = view->state;
    const RpLauncher *game = play->state;
    bool back = action == RP_ACTION_BACK, cancels = back && game->aim != RP_AIM_NONE;
    if (!rp_level_menu_toggle(&display->menu, view, play, action) && !cancels)
        return display->menu.open && !back && action != RP_ACTION_CANCEL;
    rp_view_tap(view, RP_ACTION_CANCEL);
    return true;
}
