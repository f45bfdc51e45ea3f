/* What lies over the arena: health, upgrades, perks, genes, the wave or the duel's score, the hints and the result. */
#include "parts/craft/art.h"
#include "parts/upgrade/art.h"
#include "render/labels.h"
#include "scenes/ricochet/view.h"

#include <stdio.h>

#define RESULT_LINE 28.0f
#define PERK_ROW 42.0f
#define RESULT_DELAY 0.9f /* seconds, in which the last blast is seen and hands leave the keys */
#define LAST_HIT 2        /* health, at which one more wrecks a ship */

static RpColor color_of(const RpMatch *match) {
    if (match->winner) return rp_ricochet_color(match->winner - 1);
    return match->outcome == RP_WON ? RP_NEON_GOLD : RP_RGB(0xff5a78);
}

/* Many games are lost to the player's own rebounds. */
static bool needs_warning(const RpView *view, const RpMatch *match) {
    const RpRicochetView *display = view->state;
    return match->outcome == RP_LOST && !view->rewound && display->own_hits >= 3 &&
           3 * display->own_hits >= display->hits_taken;
}

static void draw_result(const RpView *view, const RpPlay *play, RpVec top) {
    const RpRicochetView *display = view->state;
    const RpMatch *match = rp_ricochet_match(play);
    RpDrawList *list = view->list;
    bool duel = rp_ricochet_is_duel(play), won = match->outcome == RP_WON;
    const char *title = won ? "Run complete!" : "Game over";
    if (duel)
        title = match->players[1].is_bot ? (won ? "You win!" : "The bot wins")
                : match->winner == 1     ? "P1 wins!"
                                         : "P2 wins!";
    rp_draw_text(list, (RpVec){top.x, top.y + 50}, rp_neon_style(38, color_of(match), RP_ALIGN_CENTER), title);

    int score = rp_ricochet_score(play);
    RpTextStyle large = rp_neon_style(RP_TEXT_TITLE, RP_NEON_TEXT, RP_ALIGN_CENTER),
                note = rp_neon_style(RP_TEXT_BODY, RP_NEON_DIM, RP_ALIGN_CENTER);
    RpVec figure = {top.x, top.y + 116}, line = {top.x, top.y + 166};
    if (duel) {
        rp_draw_textf(list, figure, large, "%d : %d", match->players[0].wins, match->players[1].wins);
        rp_draw_textf(list, line, note, "%d points to %d", score, match->players[1].score);
    } else {
        rp_draw_textf(list, figure, large, "%d", score);
        rp_draw_textf(list, line, note, "Floor %d, wave %d: %d wrecked, %d by bank shot", match->floor, match->wave,
                      match->kills, match->banked_kills);
    }
    line.y += RESULT_LINE;
    if (rp_perks_count(&match->perks)) {
        RpVec at = {line.x - PERK_ROW * (float)(rp_perks_count(&match->perks) - 1) / 2, line.y + 8};
        for (RpPerk perk = 0; perk < RP_PERKS; perk++)
            if (match->perks.has[perk]) rp_draw_perk_icon(list, perk, at, 17), at.x += PERK_ROW;
        line.y += PERK_ROW + 4;
    }
    char best[16];
    snprintf(best, sizeof best, "%.0f", view->best_before);
    if (rp_ricochet_goal(play).level) rp_draw_record_note(view, line, true, best);
    note.color = RP_NEON_TEXT;
    if (needs_warning(view, match))
        rp_draw_textf(list, (RpVec){line.x, line.y + RESULT_LINE}, note,
                      "%d of %d hits were your own: mind the red line", display->own_hits, display->hits_taken);
}

static void show_result(RpView *view, const RpPlay *play) {
    const RpRicochetView *display = view->state;
    const RpMatch *match = rp_ricochet_match(play);
    const char *again = rp_ricochet_is_duel(play) ? "Rematch" : "Run again";
    rp_view_hint_keys(view, "{restart}", again);
    rp_view_hint(view, RP_RICOCHET_ARENA, "Mode and map");
    enum { REMATCH, NEW_MAP, MODE };
    RpResultCard card = {display->since_over - RESULT_DELAY,
                         {500, needs_warning(view, match) ? 292 + RESULT_LINE : 292},
                         .rim = color_of(match)};
    if (card.age < 0) return;
    if (rp_perks_count(&match->perks)) card.size.y += PERK_ROW + 4;
    card.choices[REMATCH] = (RpButton){again, RP_ICON_RESTART, .look = RP_BUTTON_PRIMARY};
    if (rp_ricochet_option(play, RP_RICOCHET_MAP) != RP_MAP_FILE)
        card.choices[NEW_MAP] = (RpButton){"New map", RP_ICON_SWAP, .look = RP_BUTTON_DARK};
    card.choices[MODE] = (RpButton){"Mode", RP_ICON_GRID, .look = RP_BUTTON_DARK};
    draw_result(view, play, rp_begin_result_card(view, &card));
    int chosen = rp_end_result_card(view, &card);
    if (chosen == MODE) rp_ricochet_set_panel(view, play, true);
    if (chosen != RP_NONE)
        rp_view_send(view, chosen == NEW_MAP ? rp_ricochet_new_map(play) : rp_command_restart(RP_NONE, 0));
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

static void draw_stat(RpDrawList *list, RpRect *bar, const char *label, const char *value, RpColor color) {
    RpTextStyle small = rp_neon_style(11, RP_NEON_DIM, RP_ALIGN_CENTER),
                large = rp_neon_style(19, color, RP_ALIGN_CENTER);
    float width = rp_max(rp_max(rp_text_width(list, small, label), rp_text_width(list, large, value)) + 24, 72);
    if (width > bar->width) return;
    RpRect plate = rp_cut_left(bar, width, 8);
    rp_ricochet_draw_plate(list, plate, RP_NEON_RIM);
    rp_draw_text(list, (RpVec){plate.x + width / 2, plate.y + 11}, small, label);
    rp_draw_text(list, (RpVec){plate.x + width / 2, plate.y + 29}, large, value);
}

/* Each names itself under the pointer. A line joins the two of a combo. */
static void draw_perks(RpView *view, const RpPerks *perks, RpRect *bar) {
    const float pitch = 29;
    int count = rp_perks_count(perks);
    if (!count || pitch * (float)count + 12 > bar->width) return;
    RpRect plate = rp_cut_left(bar, pitch * (float)count + 12, 8);
    rp_ricochet_draw_plate(view->list, plate, RP_NEON_RIM);
    rp_cut_left(&plate, 6, 0);
    for (RpPerk perk = 0; perk < RP_PERKS; perk++) {
        if (!perks->has[perk]) continue;
        RpRect cell = rp_cut_left(&plate, pitch, 0);
        RpVec at = rp_rect_center(cell);
        bool is_combo = rp_has_combo(perks, perk);
        if (is_combo && perk % 2)
            rp_draw_capsule(view->list, (RpVec){at.x - pitch, at.y + 17}, (RpVec){at.x, at.y + 17}, 1.2f, RP_NEON_GOLD);
        rp_draw_perk_icon(view->list, perk, at, 12);
        char tip[200];
        int length = snprintf(tip, sizeof tip, "%s: %s", rp_perk_text(perk).title, rp_perk_text(perk).about);
        if (is_combo)
            snprintf(tip + length, sizeof tip - (size_t)length, ". %s: %s", rp_combo_text(perk).title,
                     rp_combo_text(perk).about);
        rp_ui_tip(view->ui, cell, rp_ui_pointer_area(view->ui, cell, rp_perk_names[perk]), tip);
    }
}

/* How common each trait is among those that the next wave is bred from. */
static void draw_genes(RpView *view, const RpGenes *genes, RpRect *bar) {
    const float pitch = 36;
    if (pitch * RP_TRAITS + 12 > bar->width) return;
    RpRect plate = rp_cut_left(bar, pitch * RP_TRAITS + 12, 8);
    rp_ricochet_draw_plate(view->list, plate, RP_NEON_RIM);
    rp_ui_tip(view->ui, plate, rp_ui_pointer_area(view->ui, plate, "genes"),
              "The enemies' genes: armoured, meshed, nimble and tough. Those that last longest pass theirs on");
    for (RpTrait trait = 0; trait < RP_TRAITS; trait++) {
        float x = plate.x + 6 + pitch * ((float)trait + 0.5f);
        rp_draw_trait_icon(view->list, trait, (RpVec){x, plate.y + 17}, 6.5f, 0);
        rp_draw_meter(view->list, rp_rect_around((RpVec){x, plate.y + 36}, pitch - 8, 5), rp_genes_share(genes, trait),
                      rp_fade(RP_NEON_DIM, 0.3f), rp_genes_share(genes, trait) == 0 ? 0 : RP_NEON_GOLD);
    }
}

static void draw_bar(RpView *view, const RpPlay *play) {
    const RpRicochetView *display = view->state;
    const RpMatch *match = rp_ricochet_match(play);
    RpDrawList *list = view->list;
    RpRect bar = {RP_CORNER_BAR, RP_EDGE, list->screen.width - RP_CORNER_BAR - RP_EDGE, RP_BAR_HEIGHT};
    RpWords tip = rp_view_tip(view, "Mode and map", RP_RICOCHET_ARENA);
    RpButton arena = {.icon = RP_ICON_GRID, .look = RP_BUTTON_DARK, .tip = tip.text, .selected = display->panel_open};
    if (rp_ui_button(view->ui, rp_cut_left(&bar, RP_BAR_HEIGHT, 8), arena))
        rp_ricochet_set_panel(view, play, !display->panel_open);
    for (int i = 0; i < match->player_count; i++) draw_player(view, play, i, &bar);

    char text[32];
    bool duel = rp_ricochet_is_duel(play);
    snprintf(text, sizeof text, "%d / %d", match->floor, RP_FLOORS);
    if (!duel) draw_stat(list, &bar, "FLOOR", text, RP_NEON_TEXT);
    snprintf(text, sizeof text, "%d %s %d", duel ? match->players[0].wins : match->wave, duel ? ":" : "/",
             duel ? match->players[1].wins : RP_WAVES);
    draw_stat(list, &bar, duel ? "FIRST TO 5" : "WAVE", text, RP_NEON_TEXT);
    snprintf(text, sizeof text, "%d",
             rp_part_count(play->world, RP_PART_ENEMY) + rp_part_count(play->world, RP_PART_BOSS));
    if (!duel) draw_stat(list, &bar, "ENEMIES", text, RP_NEON_TEXT);
    snprintf(text, sizeof text, "%d", rp_ricochet_score(play));
    bool leads = view->best_before > 0 && !rp_view_assist(view) && rp_ricochet_score(play) > view->best_before;
    if (!duel || match->players[1].is_bot) draw_stat(list, &bar, leads ? "NEW BEST" : "SCORE", text, RP_NEON_GOLD);
    for (int i = match->player_count - 1; i >= 0; i--)
        draw_upgrades(list, rp_ricochet_ship(play, i), rp_ricochet_color(i), &bar);
    draw_perks(view, &match->perks, &bar);
    if (!duel && match->floor > 1) draw_genes(view, &match->genes, &bar);
    snprintf(text, sizeof text, "%.0f", view->best_before);
    if (view->best_before > 0 && !leads) draw_stat(list, &bar, "BEST", text, RP_NEON_DIM);
    snprintf(text, sizeof text, "%llu", (unsigned long long)rp_ricochet_map_seed(play));
    if (rp_ricochet_option(play, RP_RICOCHET_MAP) != RP_MAP_FILE) draw_stat(list, &bar, "MAP SEED", text, RP_NEON_DIM);
}

static void draw_damage_flash(RpDrawList *list, float damage_flash) {
    RpColor red = rp_flash(list, RP_RGBA(0xff2a40, (int)(110 * damage_flash))), clear = rp_fade(red, 0);
    RpRect screen = list->screen;
    rp_draw_rect_gradient(list, rp_cut_top(&screen, 110, 0), red, clear);
    rp_draw_rect_gradient(list, rp_cut_bottom(&screen, 110, 0), clear, red);
}

/* The system's pointer is easily lost among the sparks. */
static void draw_crosshair(const RpView *view, const RpPlay *play) {
    const RpPlayer *player = &rp_ricochet_match(play)->players[0];
    if (!player->aims_by_pointer || !rp_ricochet_ship(play, 0) || rp_ui_has_pointer(view->ui)) return;
    RpVec at = rp_camera_to_screen(view->camera, player->pointer), way = {1, 0};
    rp_draw_ring(view->list, at, 9, 1.5f, rp_fade(RP_NEON_TEXT, 0.8f));
    for (int i = 0; i < 4; i++, way = rp_left(way))
        rp_draw_line(view->list, rp_add_scaled(at, way, 6), rp_add_scaled(at, way, 15), 2, rp_ricochet_color(0));
}

/* Of one of two players. */
static void hint_player_keys(RpView *view, int player) {
    rp_view_hint_keys(view, player ? "{move_2}" : "{move_1}", player ? "P2 flies" : "P1 flies");
    rp_view_hint_keys(view, player ? "{fire_2}" : "{fire}", player ? "P2 fires" : "P1 fires");
    rp_view_hint_keys(view, player ? "{dash_2}" : "{dash}", player ? "P2 dashes" : "P1 dashes");
}

static void give_hints(RpView *view, const RpPlay *play) {
    bool alone = rp_ricochet_option(play, RP_RICOCHET_PLAYERS) == 1;
    if (alone) rp_view_hint_keys(view, "{move_1}", "Fly");
    if (alone) rp_view_hint(view, RP_ACTION_PRIMARY, "Fire");
    if (alone) rp_view_hint(view, RP_RICOCHET_DASH, "Dash");
    for (int player = 0; !alone && player < RP_MAX_PLAYERS; player++) hint_player_keys(view, player);
    rp_view_hint(view, RP_RICOCHET_ARENA, "Mode and map");
    if (!view->paused) rp_view_hint_keys(view, "{pause}", "Pause");
}

void rp_ricochet_overlay(RpView *view, const RpPlay *play) {
    const RpRicochetView *display = view->state;
    const RpMatch *match = rp_ricochet_match(play);
    view->holds_clock = display->panel_open && !match->waiting && match->outcome == RP_PLAYING;
    if (display->damage_flash > 0) draw_damage_flash(view->list, display->damage_flash);
    draw_bar(view, play);
    if (display->panel_open) {
        rp_ricochet_draw_panel(view, play);
    } else if (match->outcome != RP_PLAYING) {
        show_result(view, play);
    } else if (match->choosing) {
        rp_ricochet_draw_choice(view, play);
    } else {
        rp_ricochet_draw_banners(view, play);
        draw_crosshair(view, play);
        give_hints(view, play);
    }
}

static const RpPadBinding bindings[] = {{RP_PAD_RT, RP_RICOCHET_FIRE},
                                        {RP_PAD_RB, RP_RICOCHET_FIRE},
                                        {RP_PAD_A, RP_RICOCHET_FIRE},
                                        {RP_PAD_LT, RP_RICOCHET_DASH},
                                        {RP_PAD_B, RP_RICOCHET_DASH}};
static const int listed[] = {RP_RICOCHET_ARENA};

static void give_pad_hints(RpView *view, const RpPlay *play) {
    bool alone = rp_ricochet_option(play, RP_RICOCHET_PLAYERS) == 1;
    rp_view_hint_pad(view, RP_PAD_LEFT_STICK, "Fly");
    rp_view_hint_pad(view, RP_PAD_RIGHT_STICK, "Aim");
    rp_view_hint(view, RP_RICOCHET_FIRE, "Fire");
    rp_view_hint(view, RP_RICOCHET_DASH, "Dash");
    for (int player = 0; !alone && player < RP_MAX_PLAYERS; player++)
        if (!view->has_pad[player]) hint_player_keys(view, player);
}

const RpPadLayout rp_ricochet_pad_layout = {
    .sticks = {"Fly", "Aim"},
    .dpad = "Fly",
    .bindings = bindings,
    .binding_count = RP_COUNT(bindings),
    .listed = listed,
    .listed_count = RP_COUNT(listed),
    .hint = give_pad_hints,
};
