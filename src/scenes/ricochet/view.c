/* Follows the play with the camera, flashes, callouts and sounds. */
#include "scenes/ricochet/view.h"

#include <stdio.h>
#include <string.h>

#define WHOLE_WIDTH 36 /* m: a map up to this size is shown whole */
#define WHOLE_HEIGHT 22
#define CLOSE_HEIGHT 15.0 /* m, that is shown of a larger one */
#define BORDER 0.6        /* m of it that need not be seen */
#define ASPECT 2.0
#define TOP_BAR 0.12 /* of the height shown, kept free for the interface */
#define BOTTOM_BAR 0.12
#define SIDE_BAR 0.02
#define CALLOUT_WIDTH 4.5 /* m */
#define CALLOUT_HEIGHT 0.8
#define CALLOUT_CEILING 0.22 /* of the height shown: room to rise in, under the bar */
enum { VOLLEYS = 14, STEPS_A_VOLLEY = 16 };

/* Slides a span until it is within 0 to `size`, or centres it there if it is longer. */
static void keep_within(double *low, double *high, double size) {
    double length = *high - *low;
    *low = length > size ? (size - length) / 2 : rp_clamp_double(*low, 0, size - length);
    *high = *low + length;
}

/* Sets the camera's focus. */
static void frame_arena(RpView *view, const RpPlay *play) {
    const RpRicochetView *display = view->state;
    const RpRicochet *game = play->state;
    RpBox box = {{BORDER, BORDER}, {game->map.columns - BORDER, game->map.rows - BORDER}};
    bool preview = view->kind == RP_VIEW_PREVIEW;
    if (preview || (!display->panel_open && (game->map.columns > WHOLE_WIDTH || game->map.rows > WHOLE_HEIGHT))) {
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
    if (display->panel_open && screen.width > 2 * RP_ARENA_PANEL) {
        RpRect free = {0, 0, screen.width - RP_ARENA_PANEL - 2 * RP_GAP, screen.height};
        box.high.x += (RP_ARENA_PANEL + 2 * RP_GAP) / rp_camera_fitting(free, box, false).zoom;
    }
    view->focus = box;
}

void rp_ricochet_jump(RpView *view, const RpPlay *play) {
    RpRicochetView *display = view->state;
    *display = (RpRicochetView){.floor = rp_ricochet_match(play)->floor, .panel_open = display->panel_open};
}

void rp_ricochet_open(RpView *view, const RpPlay *play) {
    rp_ricochet_jump(view, play);
    view->focus_rate = 7;
    view->take_camera = true;
    frame_arena(view, play);
    if (view->kind == RP_VIEW_WINDOW) rp_view_send(view, rp_command_do(RP_RICOCHET_WAIT, (RpPoint){0, 0}, 1));
}

void rp_ricochet_set_panel(RpView *view, const RpPlay *play, bool panel_open) {
    RpRicochetView *display = view->state;
    display->panel_open = panel_open;
    view->take_camera = true;
    frame_arena(view, play);
    if (panel_open) rp_view_send(view, (RpCommand){.type = RP_COMMAND_CANCEL});
}

bool rp_ricochet_intercept(RpView *view, const RpPlay *play, int action) {
    bool panel_open = ((const RpRicochetView *)view->state)->panel_open;
    if (action == RP_RICOCHET_ARENA || (action == RP_ACTION_BACK && panel_open))
        rp_ricochet_set_panel(view, play, !panel_open);
    return panel_open || action == RP_RICOCHET_ARENA;
}

static void flash(RpRicochetView *display, RpPoint at, float radius, RpColor color, bool rings) {
    display->flashes[display->next_flash] = (RpFlash){at, radius, 1, color, .rings = rings};
    display->next_flash = (display->next_flash + 1) % RP_ARENA_FLASHES;
}

/* It stands clear of any that it would cover, toward the middle of the screen, or replaces one that has the same words
 * and no points. */
static void call_out(RpView *view, RpPoint at, RpColor color, bool is_large, const char *text) {
    RpRicochetView *display = view->state;
    double height = view->focus.high.y - view->focus.low.y;
    double aside = at.y > view->focus.low.y + height / 2 ? -CALLOUT_HEIGHT : CALLOUT_HEIGHT;
    at.y = fmin(at.y, view->focus.high.y - CALLOUT_CEILING * height);
    for (int age = RP_ARENA_CALLOUTS; age > 0; age--) {
        RpCallout *old = &display->callouts[(display->next_callout + RP_ARENA_CALLOUTS - age) % RP_ARENA_CALLOUTS];
        if (old->left == 0 || fabs(old->at.x - at.x) > CALLOUT_WIDTH) continue;
        if (strcmp(old->text, text) == 0 && !strchr(text, '+'))
            old->left = 0;
        else if (fabs(old->at.y - at.y) < CALLOUT_HEIGHT)
            at.y = old->at.y + aside;
    }
    RpCallout *callout = &display->callouts[display->next_callout];
    display->next_callout = (display->next_callout + 1) % RP_ARENA_CALLOUTS;
    *callout = (RpCallout){at, 1, color, is_large, ""};
    snprintf(callout->text, sizeof callout->text, "%s", text);
}

/* A boss goes up in rings, and time slows to show it. */
static void on_boss_wreck(RpView *view, const RpEvent *wreck) {
    for (int i = 1; i <= 3; i++) flash(view->state, wreck->point, 2.5f * (float)i, rp_world_color(wreck->color), true);
    rp_particles_burst(&view->particles, &(RpBurst){RP_PARTICLE_SPARK, 260, wreck->point, .radius = wreck->size,
                                                    .speed = 13, .size = 0.06f, .life = 1.1f, .color = wreck->color});
    rp_listener_cue(&view->listener, rp_cue_at(RP_CUE_BLAST, wreck->point, 1.2f, -0.4f));
    view->shake = 0.9f;
    view->slow_motion = 1.2f;
}

static void on_damage(RpView *view, const RpMatch *match, const RpEvent *damage) {
    static const char *const praise[] = {"", "Bank shot!  ", "Double bank!  ", "Triple bank!  ", "Trick shot!  "};
    RpRicochetView *display = view->state;
    int victim = rp_match_player_with(match, damage->body), killer = rp_match_player_with(match, damage->other);
    bool wrecked = damage->type == RP_EVENT_WRECK, felt = victim != RP_NONE && !match->players[victim].is_bot;
    flash(display, damage->point, wrecked ? 2.4f : 1.2f, rp_world_color(damage->color), wrecked);
    if (felt && (wrecked || damage->amount > 0) && display->since_over <= RP_STEP) {
        display->damage_flash = 1;
        display->hits_taken++;
        display->own_hits += victim == killer;
    }
    if (felt || killer != RP_NONE) view->shake = rp_max(view->shake, felt ? 0.45f : wrecked ? 0.22f : 0);
    if (wrecked && victim != RP_NONE) view->slow_motion = 0.6f;
    if (wrecked && damage->size >= 0.9f * RP_BOSS_RADIUS) on_boss_wreck(view, damage);
    bool earned = killer != RP_NONE ? !match->players[killer].is_bot : !damage->other.serial && victim == RP_NONE;
    char text[40];
    snprintf(text, sizeof text, "%s+%d", praise[rp_min_int(damage->banks, RP_COUNT(praise) - 1)], (int)damage->amount);
    if (victim != RP_NONE && victim == killer)
        call_out(view, damage->point, RP_RGB(0xff8a7a), false, felt ? "Your own shot!" : "Its own shot!");
    else if (wrecked && earned && damage->amount > 0)
        call_out(view, damage->point, damage->banks ? RP_NEON_GOLD : RP_NEON_TEXT, damage->banks > 0, text);
}

/* What to do about a guard that has stopped a shot; NULL if none has. */
static const char *advice_on(const RpWorld *world, const RpEvent *hit) {
    const RpEnemy *enemy = rp_part_of(world, RP_PART_ENEMY, hit->body);
    const RpCraft *craft = enemy ? &enemy->craft : rp_part_of(world, RP_PART_BOSS, hit->body);
    RpHurt hurt = {.banks = hit->banks, .cause = RP_HURT_BY_BULLET, .side = hit->normal};
    RpGuard guard = craft ? rp_craft_guard(world, craft, &hurt) : RP_UNGUARDED;
    if (guard == RP_UNGUARDED || (!enemy && hit->banks)) return NULL;
    if (enemy && enemy->warded > 0) return "Warded: wreck its keeper!";
    if (enemy && guard == RP_REFLECTED) return "Shielded: hit its back!";
    return hit->banks ? "Meshed: shoot it straight!" : "Armoured: bank it!";
}

static void on_ricochet(RpView *view, const RpPlay *play, const RpEvent *hit) {
    flash(view->state, hit->point, 0.9f, rp_world_color(hit->color), false);
    bool is_players = rp_match_player_with(rp_ricochet_match(play), hit->other) != RP_NONE;
    const char *advice = is_players ? advice_on(play->world, hit) : NULL;
    if (advice) call_out(view, hit->point, RP_NEON_TEXT, false, advice);
}

static void on_arc(RpRicochetView *display, const RpEvent *arc) {
    RpFlash *bolt = &display->flashes[display->next_flash];
    flash(display, arc->point, 0.8f, rp_world_color(arc->color), false);
    bolt->bolt = rp_scale(arc->normal, arc->size);
}

static void on_event(RpView *view, const RpPlay *play, const RpEvent *event) {
    RpRicochetView *display = view->state;
    RpColor color = rp_world_color(event->color);
    switch (event->type) {
    case RP_EVENT_RICOCHET: on_ricochet(view, play, event); break;
    case RP_EVENT_HURT:
    case RP_EVENT_WRECK: on_damage(view, rp_ricochet_match(play), event); break;
    case RP_EVENT_BLAST:
        flash(display, event->point, event->size, RP_ORANGE, true);
        view->shake = rp_max(view->shake, 0.55f);
        break;
    case RP_EVENT_ARC: on_arc(display, event); break;
    case RP_EVENT_PULSE:
        flash(display, event->point, event->size, rp_fade(color, 0.7f), true);
        if (event->body.serial) view->shake = rp_max(view->shake, 0.35f);
        break;
    case RP_EVENT_REPAIR: call_out(view, event->point, color, false, "Repaired"); break;
    case RP_EVENT_UPGRADE:
        flash(display, event->point, 1.4f, color, true);
        call_out(view, event->point, color, false, rp_ricochet_upgrade_name((RpUpgradeKind)event->amount));
        break;
    default: break;
    }
}

/* A few volleys over the arena, once a person has won. */
static void celebrate(RpView *view) {
    RpRicochetView *display = view->state;
    int step = (int)lroundf(display->since_over / RP_STEP), volley = step / STEPS_A_VOLLEY;
    if (step % STEPS_A_VOLLEY || volley > VOLLEYS) return;
    RpBox sight = view->focus;
    double side = (volley % 2 ? 1 : -1) * (0.22 + 0.2 * rp_speckle(1, volley));
    RpPoint at = {sight.low.x + (0.5 + side) * (sight.high.x - sight.low.x),
                  sight.low.y + (0.2 + 0.6 * rp_speckle(2, volley)) * (sight.high.y - sight.low.y)};
    uint32_t color = rp_upgrade_color((RpUpgradeKind)(volley % RP_UPGRADES));
    flash(display, at, 3, rp_world_color(color), true);
    rp_particles_burst(&view->particles, &(RpBurst){RP_PARTICLE_SPARK, 90, at, .radius = 0.2f, .speed = 8,
                                                    .size = 0.07f, .life = 1, .color = color});
}

static void sound_match(RpView *view, const RpMatch *match) {
    if (match->outcome != RP_PLAYING) return;
    rp_listener_tally(&view->listener, rp_cue(RP_CUE_GOAL), match->intermission > 0);
    rp_listener_tally(&view->listener, rp_cue(RP_CUE_STAR), match->choosing);
    rp_listener_tally(&view->listener, rp_cue(RP_CUE_ALARM), match->wave);
}

static void enter_floor(RpView *view, const RpPlay *play) {
    rp_ricochet_jump(view, play);
    rp_particles_clear(&view->particles);
    view->take_camera = true;
}

void rp_ricochet_watch(RpView *view, const RpPlay *play) {
    RpRicochetView *display = view->state;
    const RpMatch *match = rp_ricochet_match(play);
    if (display->floor != match->floor) enter_floor(view, play);
    display->since_offer = match->choosing ? display->since_offer + RP_STEP : 0;
    for (int i = 0; i < RP_ARENA_FLASHES; i++)
        display->flashes[i].left = rp_max(display->flashes[i].left - RP_STEP / 0.4f, 0);
    for (int i = 0; i < RP_ARENA_CALLOUTS; i++)
        display->callouts[i].left = rp_max(display->callouts[i].left - RP_STEP / 1.4f, 0);
    display->damage_flash = rp_max(display->damage_flash - RP_STEP / 0.5f, 0);
    display->since_over = match->outcome == RP_PLAYING ? 0 : display->since_over + RP_STEP;
    for (int i = 0; i < play->world->events_reported; i++) on_event(view, play, &play->world->events.items[i]);
    frame_arena(view, play);
    sound_match(view, match);
    if (match->outcome == RP_WON) celebrate(view);
}
