/* Follows the play: flashes, callouts and sounds. */
#include "render/world/brush.h"
#include "scenes/ricochet/show.h"

#include <stdio.h>
#include <string.h>

#define CALLOUT_WIDTH 3.0 /* m */
#define CALLOUT_HEIGHT 0.8
enum { VOLLEYS = 14, STEPS_A_VOLLEY = 16 };

RpColor rp_ricochet_color(int player) { return rp_world_color(rp_ricochet_color_of(player)); }

void rp_ricochet_jump(RpView *view, const RpPlay *play) {
    (void)play;
    RpArenaShow *show = view->state;
    *show = (RpArenaShow){.choosing = show->choosing};
}

void rp_ricochet_open(RpView *view, const RpPlay *play) {
    rp_ricochet_jump(view, play);
    view->focus_rate = 7;
    view->take_camera = true;
    rp_ricochet_frame(view, play);
    if (view->kind == RP_VIEW_WINDOW) rp_view_send(view, rp_command_do(RP_RICOCHET_WAIT, (RpPoint){0, 0}, 1));
}

void rp_ricochet_choose(RpView *view, const RpPlay *play, bool choosing) {
    RpArenaShow *show = view->state;
    show->choosing = choosing;
    view->take_camera = true;
    rp_ricochet_frame(view, play);
    if (choosing) rp_view_send(view, (RpCommand){.type = RP_COMMAND_CANCEL});
}

bool rp_ricochet_intercept(RpView *view, const RpPlay *play, int action) {
    bool choosing = ((const RpArenaShow *)view->state)->choosing;
    if (action == RP_RICOCHET_ARENA || (action == RP_ACTION_BACK && choosing))
        rp_ricochet_choose(view, play, !choosing);
    return choosing || action == RP_RICOCHET_ARENA;
}

static void flash(RpArenaShow *show, RpPoint at, float radius, RpColor color, bool rings) {
    show->flashes[show->next_flash] = (RpFlash){at, radius, 1, color, rings};
    show->next_flash = (show->next_flash + 1) % RP_ARENA_FLASHES;
}

/* It stands above any that it would cover, or replaces one that has the same words and no points. */
static void call_out(RpArenaShow *show, RpPoint at, RpColor color, bool grand, const char *text) {
    for (int age = RP_ARENA_CALLOUTS; age > 0; age--) {
        RpCallout *old = &show->callouts[(show->next_callout + RP_ARENA_CALLOUTS - age) % RP_ARENA_CALLOUTS];
        if (old->left == 0 || fabs(old->at.x - at.x) > CALLOUT_WIDTH) continue;
        if (strcmp(old->text, text) == 0 && !strchr(text, '+'))
            old->left = 0;
        else if (fabs(old->at.y - at.y) < CALLOUT_HEIGHT)
            at.y = old->at.y + CALLOUT_HEIGHT;
    }
    RpCallout *callout = &show->callouts[show->next_callout];
    show->next_callout = (show->next_callout + 1) % RP_ARENA_CALLOUTS;
    *callout = (RpCallout){at, 1, color, grand, ""};
    snprintf(callout->text, sizeof callout->text, "%s", text);
}

static void see_harm(RpView *view, const RpMatch *match, const RpEvent *harm) {
    static const char *const praise[] = {"", "Bank shot!  ", "Double bank!  ", "Triple bank!  ", "Trick shot!  "};
    RpArenaShow *show = view->state;
    int victim = rp_match_player_with(match, harm->body), killer = rp_match_player_with(match, harm->other);
    bool wrecked = harm->type == RP_EVENT_WRECK, felt = victim != RP_NONE && !match->players[victim].is_bot;
    flash(show, harm->point, wrecked ? 2.4f : 1.2f, rp_world_color(harm->color), wrecked);
    if (felt && (wrecked || harm->amount > 0) && show->since_over <= RP_STEP) {
        show->sting = 1;
        show->hits_taken++;
        show->own_hits += victim == killer;
    }
    if (felt || killer != RP_NONE) view->shake = rp_max(view->shake, felt ? 0.45f : wrecked ? 0.22f : 0);
    if (wrecked && victim != RP_NONE) view->slow_motion = 0.6f;
    bool earned = killer != RP_NONE ? !match->players[killer].is_bot : !harm->other.serial && victim == RP_NONE;
    char text[40];
    snprintf(text, sizeof text, "%s+%d", praise[rp_min_int(harm->banks, RP_COUNT(praise) - 1)], (int)harm->amount);
    if (victim != RP_NONE && victim == killer)
        call_out(show, harm->point, RP_RGB(0xff8a7a), false, felt ? "Your own shot!" : "Its own shot!");
    else if (wrecked && earned)
        call_out(show, harm->point, harm->banks ? RP_NEON_GOLD : RP_NEON_TEXT, harm->banks > 0, text);
}

static void see_ricochet(RpArenaShow *show, const RpPlay *play, const RpEvent *hit) {
    flash(show, hit->point, 0.9f, rp_world_color(hit->color), false);
    bool is_players = rp_match_player_with(rp_ricochet_match(play), hit->other) != RP_NONE;
    if (is_players && rp_armour_stops(play->world, hit->body, hit->banks))
        call_out(show, hit->point, RP_NEON_TEXT, false, "Armoured: bank it!");
}

static void see(RpView *view, const RpPlay *play, const RpEvent *event) {
    RpArenaShow *show = view->state;
    RpColor color = rp_world_color(event->color);
    switch (event->type) {
    case RP_EVENT_RICOCHET: see_ricochet(show, play, event); break;
    case RP_EVENT_HURT:
    case RP_EVENT_WRECK: see_harm(view, rp_ricochet_match(play), event); break;
    case RP_EVENT_BLAST:
        flash(show, event->point, event->size, RP_ORANGE, true);
        view->shake = rp_max(view->shake, 0.55f);
        break;
    case RP_EVENT_UPGRADE:
        flash(show, event->point, 1.4f, color, true);
        call_out(show, event->point, color, false, rp_ricochet_upgrade_name((RpUpgradeKind)event->amount));
        break;
    default: break;
    }
}

/* A few volleys over the arena, once a person has won. */
static void celebrate(RpView *view) {
    RpArenaShow *show = view->state;
    int step = (int)lroundf(show->since_over / RP_STEP), volley = step / STEPS_A_VOLLEY;
    if (step % STEPS_A_VOLLEY || volley > VOLLEYS) return;
    RpBox sight = view->focus;
    double side = (volley % 2 ? 1 : -1) * (0.22 + 0.2 * rp_speckle(1, volley));
    RpPoint at = {sight.low.x + (0.5 + side) * (sight.high.x - sight.low.x),
                  sight.low.y + (0.2 + 0.6 * rp_speckle(2, volley)) * (sight.high.y - sight.low.y)};
    uint32_t color = rp_upgrade_color((RpUpgradeKind)(volley % RP_UPGRADES));
    flash(show, at, 3, rp_world_color(color), true);
    rp_particles_burst(&view->particles, &(RpBurst){RP_PARTICLE_SPARK, 90, at, .radius = 0.2f, .speed = 8,
                                                    .size = 0.07f, .life = 1, .color = color});
}

static void sound_match(RpView *view, const RpMatch *match) {
    if (match->outcome != RP_PLAYING) return;
    rp_listener_tally(&view->listener, rp_cue(RP_CUE_GOAL), match->lull > 0);
    rp_listener_tally(&view->listener, rp_cue(RP_CUE_ALARM), !match->lull);
}

void rp_ricochet_watch(RpView *view, const RpPlay *play) {
    RpArenaShow *show = view->state;
    const RpMatch *match = rp_ricochet_match(play);
    for (int i = 0; i < RP_ARENA_FLASHES; i++)
        show->flashes[i].left = rp_max(show->flashes[i].left - RP_STEP / 0.4f, 0);
    for (int i = 0; i < RP_ARENA_CALLOUTS; i++)
        show->callouts[i].left = rp_max(show->callouts[i].left - RP_STEP / 1.4f, 0);
    show->sting = rp_max(show->sting - RP_STEP / 0.5f, 0);
    show->since_over = match->outcome == RP_PLAYING ? 0 : show->since_over + RP_STEP;
    for (int i = 0; i < play->world->events_reported; i++) see(view, play, &play->world->events.items[i]);
    rp_ricochet_frame(view, play);
    sound_match(view, match);
    if (match->outcome == RP_WON) celebrate(view);
}
