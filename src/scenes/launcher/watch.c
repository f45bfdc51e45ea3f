/* What each step means for the clock, the popups and the trail. */
#include "parts/target/target.h"
#include "scenes/launcher/show.h"

#include <string.h>

#define BIG_HIT 1500.0f /* joules */
#define SLOW_MOTION 0.55f
#define TRAIL_STEPS 3
#define POPUP_MERGE 3.5f /* m */

void rp_launcher_open(RpView *view, const RpPlay *play) {
    RpShow *show = view->state;
    const RpLauncher *game = play->state;
    /* A retry keeps the last shot to aim by. */
    if (show->level != game->level.number || play->starts == 1) show->trail_count = 0;
    if (show->trail_count) rp_view_send(view, rp_command_do(RP_RECALL_AIM, show->last_aim, 0));
    show->level = game->level.number;
    show->last_turn = game->turn;
    show->last_outcome = game->outcome;
    show->since_start = show->shown_score = 0;
    memset(show->popups, 0, sizeof show->popups);
    rp_level_menu_reset(&show->menu, &rp_launcher_menu_style, view, play);
    show->targets_at_shot = 0;
    rp_launcher_place_camera(view, play);
}

/* Small sums that come close together add up to one. */
static void add_popup(RpShow *show, RpPopup fresh) {
    RpPopup *oldest = &show->popups[0];
    for (RpPopup *popup = show->popups; popup < show->popups + RP_POPUPS; popup++) {
        bool both_small = popup->points && fresh.kind == RP_POPUP_DAMAGE && popup->kind == RP_POPUP_DAMAGE;
        if (both_small && popup->age < 0.4f && rp_distance(popup->at, fresh.at) < POPUP_MERGE) {
            popup->points += fresh.points;
            return;
        }
        if (oldest->points && (!popup->points || popup->age > oldest->age)) oldest = popup;
    }
    if (fresh.kind != RP_POPUP_DAMAGE || fresh.points >= 120) *oldest = fresh;
}

static void react(RpView *view, const RpPlay *play, const RpEvent *event) {
    RpShow *show = view->state;
    const RpLauncher *game = play->state;
    int points = rp_event_points(event);
    RpPopupKind kind = event->type == RP_EVENT_TARGET_DOWN ? RP_POPUP_TARGET : RP_POPUP_DAMAGE;
    if (points && game->turn != RP_TURN_OVER) add_popup(show, (RpPopup){event->point, points, .kind = kind});

    bool blast = event->type == RP_EVENT_BLAST, breaks = event->type == RP_EVENT_SHATTER;
    if (!blast && !breaks && event->type != RP_EVENT_IMPACT) return;
    view->shake = rp_max(view->shake, blast ? 1 : 0.7f * rp_min(sqrtf(event->energy / (3 * BIG_HIT)), 1));
    /* A belly flop in an empty field is not worth slowing down for. */
    bool on_earth = event->material == RP_EARTH || event->other_material == RP_EARTH;
    bool big = blast || (event->energy > (breaks ? BIG_HIT / 3 : BIG_HIT) && !on_earth);
    if (!big || (blast ? show->slowed_for_blast : show->slowed_for_hit) || game->turn != RP_TURN_SHOT) return;
    show->slowed_for_hit = true;
    show->slowed_for_blast |= blast;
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
    if (bonus) add_popup(view->state, (RpPopup){above, bonus, .kind = RP_POPUP_SPARES});
    view->slow_motion = SLOW_MOTION;
}

void rp_launcher_jump(RpView *view, const RpPlay *play) {
    RpShow *show = view->state;
    const RpLauncher *game = play->state;
    memset(show->popups, 0, sizeof show->popups);
    show->last_outcome = game->outcome;
    show->shown_score = (float)game->score;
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
        show->slowed_for_hit = show->slowed_for_blast = false;
        show->targets_at_shot = rp_targets_left(play->world);
    }
    rp_launcher_direct_camera(view, play);
    view->subject = game->doll;

    bool fresh = game->turn == RP_TURN_SHOT && game->aftermath < RP_STEPS_PER_SECOND / 4;
    int due = rp_min_int(game->shot_age / TRAIL_STEPS, RP_TRAIL_DOTS);
    if (fresh && game->shot_age % TRAIL_STEPS == 0 && show->trail_count < due) {
        show->trail[show->trail_count++] = game->doll_center;
        show->trail_shot = game->shots_left;
    }

    for (int i = 0; i < RP_POPUPS; i++) show->popups[i].age += RP_STEP;
    for (int i = 0; i < play->world->events_reported; i++) react(view, play, &play->world->events.items[i]);

    if (game->outcome == RP_WON && show->last_outcome != RP_WON) celebrate(view, play);
    show->last_turn = game->turn;
    show->last_outcome = game->outcome;
}
