/* What stays on the screen during play: health, upgrades, the wave or the duel's tally, and the controls. */
#include "parts/craft/art.h"
#include "parts/upgrade/art.h"
#include "play/menus.h"
#include "render/shapes.h"
#include "render/world/brush.h"
#include "scenes/ricochet/show.h"
#include "ui/ui.h"

#include <stdio.h>

#define LAST_HIT 2 /* health, at which one more wrecks a ship */

void rp_ricochet_draw_plate(RpDrawList *list, RpRect rect, RpColor rim) {
    rp_draw_round_rect(list, rect, RP_ROUNDING, RP_NEON_PLATE);
    rp_draw_round_rect_outline(list, rect, RP_ROUNDING, 1.5f, rim);
}

const char *rp_ricochet_name(const RpMatch *match, int player) {
    if (match->players[player].is_bot) return "BOT";
    return match->player_count == 1 || match->players[1].is_bot ? "YOU" : player ? "P2" : "P1";
}

static void draw_player(RpView *view, const RpPlay *play, int player, RpRect *bar) {
    const RpMatch *match = rp_ricochet_match(play);
    const RpShip *ship = rp_ricochet_ship(play, player);
    RpDrawList *list = view->list;
    RpColor color = rp_ricochet_color(player);
    int cells = rp_ricochet_full_health(play) / 2, health = ship ? ship->craft.health : 0;
    if (ship && health <= LAST_HIT)
        color = rp_color_mix(RP_RED, RP_WHITE, 0.2f + 0.2f * rp_flicker(view->list, sinf(5 * (float)view->time)));
    RpRect plate = rp_cut_left(bar, 68 + 17 * (float)cells, 8);
    float y = rp_rect_center(plate).y;
    rp_ricochet_draw_plate(list, plate, color);
    rp_draw_text(list, (RpVec){plate.x + 31, y}, rp_neon_style(18, color, RP_ALIGN_CENTER),
                 rp_ricochet_name(match, player));
    for (int i = 0; i < cells; i++) {
        RpRect cell = {plate.x + 60 + 17 * (float)i, y - 10, 12, 20};
        rp_draw_round_rect_outline(list, cell, 3, 1.2f, rp_fade(color, 0.4f));
        if (health == 2 * i + 1) rp_cut_top(&cell, cell.height / 2, 0);
        if (health > 2 * i) rp_draw_round_rect(list, cell, 3, color);
    }
}

/* From the right of the bar, each ringed by the time that it has left. */
static void draw_upgrades(RpDrawList *list, const RpShip *ship, RpColor color, RpRect *bar) {
    for (RpUpgradeKind kind = 0; ship && kind < RP_UPGRADES; kind++) {
        float share = rp_min(ship->upgrades[kind] / RP_UPGRADE_SECONDS, 1), top = (float)RP_PI / 2;
        if (share == 0 || bar->width < RP_BAR_HEIGHT) continue;
        RpVec at = rp_rect_center(rp_cut_right(bar, RP_BAR_HEIGHT - 4, 2));
        rp_draw_upgrade_icon(list, kind, at, 14);
        rp_draw_arc(list, at, 18, top, top + 2 * (float)RP_PI * share, 2.5f, color);
    }
}

static void draw_figure(RpDrawList *list, RpRect *bar, const char *label, const char *value, RpColor color) {
    RpTextStyle small = rp_neon_style(11, RP_NEON_DIM, RP_ALIGN_CENTER),
                large = rp_neon_style(19, color, RP_ALIGN_CENTER);
    float width = rp_max(rp_max(rp_text_width(list, small, label), rp_text_width(list, large, value)) + 24, 72);
    if (width > bar->width) return;
    RpRect plate = rp_cut_left(bar, width, 8);
    rp_ricochet_draw_plate(list, plate, RP_NEON_RIM);
    rp_draw_text(list, (RpVec){plate.x + width / 2, plate.y + 11}, small, label);
    rp_draw_text(list, (RpVec){plate.x + width / 2, plate.y + 29}, large, value);
}

static void draw_bar(RpView *view, const RpPlay *play) {
    const RpArenaShow *show = view->state;
    const RpMatch *match = rp_ricochet_match(play);
    RpDrawList *list = view->list;
    RpRect bar = {RP_CORNER_BAR, RP_EDGE, list->screen.width - RP_CORNER_BAR - RP_EDGE, RP_BAR_HEIGHT};
    RpWords tip = rp_view_tip(view, "Mode and map", RP_RICOCHET_ARENA);
    RpButton arena = {.icon = RP_ICON_GRID, .look = RP_BUTTON_DARK, .tip = tip.text, .selected = show->choosing};
    if (rp_ui_button(view->ui, rp_cut_left(&bar, RP_BAR_HEIGHT, 8), arena))
        rp_ricochet_choose(view, play, !show->choosing);
    for (int i = 0; i < match->player_count; i++) draw_player(view, play, i, &bar);

    char text[32];
    bool duel = rp_ricochet_is_duel(play);
    snprintf(text, sizeof text, "%d %s %d", duel ? match->players[0].wins : match->wave, duel ? ":" : "/",
             duel ? match->players[1].wins : RP_WAVES);
    draw_figure(list, &bar, duel ? "FIRST TO 5" : "WAVE", text, RP_NEON_TEXT);
    snprintf(text, sizeof text, "%d", rp_part_count(play->world, RP_PART_ENEMY));
    if (!duel) draw_figure(list, &bar, "ENEMIES", text, RP_NEON_TEXT);
    snprintf(text, sizeof text, "%d", rp_ricochet_score(play));
    bool leads = view->best_before && !rp_view_assist(view) && rp_ricochet_score(play) > view->best_before;
    if (!duel || match->players[1].is_bot) draw_figure(list, &bar, leads ? "NEW BEST" : "SCORE", text, RP_NEON_GOLD);
    for (int i = match->player_count - 1; i >= 0; i--)
        draw_upgrades(list, rp_ricochet_ship(play, i), rp_ricochet_color(i), &bar);
    snprintf(text, sizeof text, "%.0f", view->best_before);
    if (view->best_before && !leads) draw_figure(list, &bar, "BEST", text, RP_NEON_DIM);
    snprintf(text, sizeof text, "%llu", (unsigned long long)rp_ricochet_map_seed(play));
    if (rp_ricochet_option(play, RP_RICOCHET_MAP) != RP_MAP_FILE)
        draw_figure(list, &bar, "MAP SEED", text, RP_NEON_DIM);
}

static void draw_sting(RpDrawList *list, float sting) {
    RpColor red = rp_flash(list, RP_RGBA(0xff2a40, (int)(110 * sting))), clear = rp_fade(red, 0);
    RpRect screen = list->screen;
    rp_draw_rect_gradient(list, rp_cut_top(&screen, 110, 0), red, clear);
    rp_draw_rect_gradient(list, rp_cut_bottom(&screen, 110, 0), clear, red);
}

/* The system's pointer is easily lost among the sparks. */
static void draw_sights(const RpView *view, const RpPlay *play) {
    const RpPlayer *player = &rp_ricochet_match(play)->players[0];
    if (!player->aims_by_pointer || !rp_ricochet_ship(play, 0) || rp_ui_has_pointer(view->ui)) return;
    RpVec at = rp_camera_to_screen(view->camera, player->pointer), way = {1, 0};
    rp_draw_ring(view->list, at, 9, 1.5f, rp_fade(RP_NEON_TEXT, 0.8f));
    for (int i = 0; i < 4; i++, way = rp_left(way))
        rp_draw_line(view->list, rp_add_scaled(at, way, 6), rp_add_scaled(at, way, 15), 2, rp_ricochet_color(0));
}

void rp_ricochet_hint_keys(RpView *view, int player) {
    rp_view_hint_keys(view, player ? "{move_2}" : "{move_1}", player ? "P2 flies" : "P1 flies");
    rp_view_hint_keys(view, player ? "{fire_2}" : "{fire}", player ? "P2 fires" : "P1 fires");
}

static void give_hints(RpView *view, const RpPlay *play) {
    bool alone = rp_ricochet_option(play, RP_RICOCHET_PLAYERS) == 1;
    if (alone) rp_view_hint_keys(view, "{move_1}", "Fly");
    if (alone) rp_view_hint(view, RP_ACTION_PRIMARY, "Fire");
    for (int player = 0; !alone && player < RP_MAX_PLAYERS; player++) rp_ricochet_hint_keys(view, player);
    rp_view_hint(view, RP_RICOCHET_ARENA, "Mode and map");
    if (!view->paused) rp_view_hint_keys(view, "{pause}", "Pause");
}

void rp_ricochet_overlay(RpView *view, const RpPlay *play) {
    const RpArenaShow *show = view->state;
    const RpMatch *match = rp_ricochet_match(play);
    view->holds_clock = show->choosing && !match->waiting && match->outcome == RP_PLAYING;
    if (show->sting > 0) draw_sting(view->list, show->sting);
    draw_bar(view, play);
    if (show->choosing) {
        rp_ricochet_draw_panel(view, play);
    } else if (match->outcome != RP_PLAYING) {
        rp_ricochet_draw_result(view, play);
    } else {
        rp_ricochet_draw_news(view, play);
        draw_sights(view, play);
        give_hints(view, play);
    }
}
