/* What is announced over the arena: how to play, what its things are, a cleared wave, and a point in a duel. */
#include "parts/barrel/barrel.h"
#include "scenes/ricochet/view.h"

#include <stdio.h>

#define LABEL_HEIGHT 20.0f
enum { FIRST_UPGRADE, FIRST_ENEMY = RP_UPGRADES, BARREL = FIRST_ENEMY + RP_ENEMY_KINDS, KINDS };
#define BANNER_HEIGHT 76.0f
#define STRIP_HEIGHT 30.0f
#define CLEARANCE 30.0f /* units round a craft, for its ring and its label */

typedef struct ThingLabel {
    const char *text; /* NULL if there is no such thing */
    RpPoint at;
    RpColor color;
} ThingLabel;

static void keep_nearer(ThingLabel *kept, ThingLabel label, RpPoint player) {
    if (!kept->text || rp_distance(label.at, player) < rp_distance(kept->at, player)) *kept = label;
}

static void gather(const RpWorld *world, RpPoint player, ThingLabel labels[KINDS]) {
    static const char *const threats[RP_ENEMY_KINDS] = {"Rams you", "Shoots", "Banks its shots"};
    for (int i = 0; i < rp_part_count(world, RP_PART_UPGRADE); i++) {
        const RpUpgrade *upgrade = rp_part(world, RP_PART_UPGRADE, i);
        ThingLabel label = {rp_ricochet_upgrade_name(upgrade->kind), upgrade->position,
                            rp_world_color(rp_upgrade_color(upgrade->kind))};
        if (upgrade->away == 0) keep_nearer(&labels[FIRST_UPGRADE + (int)upgrade->kind], label, player);
    }
    for (int i = 0; i < rp_part_count(world, RP_PART_ENEMY); i++) {
        const RpEnemy *enemy = rp_part(world, RP_PART_ENEMY, i);
        ThingLabel label = {threats[enemy->kind], rp_body(world->physics, enemy->craft.body)->position,
                            rp_world_color(enemy->craft.color)};
        keep_nearer(&labels[FIRST_ENEMY + (int)enemy->kind], label, player);
    }
    for (int i = 0; i < rp_part_count(world, RP_PART_BARREL); i++) {
        const RpBody *body = rp_body(world->physics, ((const RpBarrel *)rp_part(world, RP_PART_BARREL, i))->body);
        if (body) keep_nearer(&labels[BARREL], (ThingLabel){"Explodes", body->position, RP_ORANGE}, player);
    }
}

/* Before the first move, the nearest thing of each kind says what it is. */
static void draw_labels(const RpView *view, const RpPlay *play, RpRect banner) {
    ThingLabel labels[KINDS] = {0};
    RpRect taken[KINDS + 1] = {banner};
    int count = 1;
    gather(play->world, rp_ricochet_match(play)->players[0].place, labels);
    for (const ThingLabel *label = labels; label < labels + KINDS; label++) {
        if (!label->text) continue;
        RpTextStyle style = rp_neon_style(13, rp_lighten(label->color, 0.3f), RP_ALIGN_CENTER);
        RpVec at = rp_camera_to_screen(view->camera, label->at);
        at.y += rp_camera_length(view->camera, 0.42f) + LABEL_HEIGHT / 2;
        RpRect plate = rp_rect_around(at, rp_text_width(view->list, style, label->text) + 14, LABEL_HEIGHT);
        bool clear = plate.y > RP_CORNER_BAR;
        for (int i = 0; i < count; i++) {
            RpRect shared = rp_rect_overlap(plate, taken[i]);
            clear &= shared.width * shared.height == 0;
        }
        if (!clear) continue;
        taken[count++] = plate;
        rp_draw_round_rect(view->list, plate, LABEL_HEIGHT / 2, RP_NEON_PLATE);
        rp_draw_text(view->list, at, style, label->text);
    }
}

/* How much a plate would hide. A ship counts for many enemies. */
static int hidden_by(const RpView *view, const RpWorld *world, RpRect plate) {
    int hidden = 0;
    for (RpPartKindId kind = RP_PART_SHIP; kind <= RP_PART_ENEMY; kind++)
        for (int i = 0; i < rp_part_count(world, kind); i++) {
            const RpBody *body = rp_body(world->physics, ((const RpCraft *)rp_part(world, kind, i))->body);
            if (rp_rect_holds(rp_rect_inset(plate, -CLEARANCE), rp_camera_to_screen(view->camera, body->position)))
                hidden += kind == RP_PART_SHIP ? 100 : 1;
        }
    return hidden;
}

/* Nothing moves yet, so the banner can go where it hides least. */
static RpRect draw_banner(RpView *view, const RpPlay *play, const char *title, const char *line) {
    RpDrawList *list = view->list;
    RpTextStyle large = rp_neon_style(26, RP_NEON_GOLD, RP_ALIGN_CENTER),
                small = rp_neon_style(RP_TEXT_BODY, RP_NEON_TEXT, RP_ALIGN_CENTER);
    float width = rp_max(rp_text_width(list, large, title), rp_text_width(list, small, line)) + 56;
    float highest = RP_CORNER_BAR + 4, lowest = list->screen.height - 2 * RP_HINT_BAR - BANNER_HEIGHT;
    const float tops[] = {highest, lowest, rp_mix(highest, lowest, 0.25f), rp_mix(highest, lowest, 0.75f)};
    RpRect plate = {(list->screen.width - width) / 2, highest, width, BANNER_HEIGHT};
    for (int i = 1; i < RP_COUNT(tops); i++) {
        RpRect other = {plate.x, tops[i], width, BANNER_HEIGHT};
        if (hidden_by(view, play->world, other) < hidden_by(view, play->world, plate)) plate = other;
    }
    RpVec middle = rp_rect_center(plate);
    rp_ricochet_draw_plate(list, plate, RP_NEON_RIM);
    rp_draw_text(list, (RpVec){middle.x, middle.y - 13}, large, title);
    rp_draw_text(list, (RpVec){middle.x, middle.y + 18}, small, line);
    return plate;
}

/* During play, announcements keep to the strip between the bar and the arena. */
static void draw_strip(RpDrawList *list, RpColor color, const char *title, const char *line) {
    RpTextStyle large = rp_neon_style(20, color, RP_ALIGN_LEFT),
                small = rp_neon_style(RP_TEXT_BODY, RP_NEON_TEXT, RP_ALIGN_RIGHT);
    float width = rp_text_width(list, large, title) + rp_text_width(list, small, line) + 3 * RP_MARGIN;
    RpVec middle = {list->screen.width / 2, RP_CORNER_BAR + 9};
    rp_ricochet_draw_plate(list, rp_rect_around(middle, width, STRIP_HEIGHT), color);
    rp_draw_text(list, (RpVec){middle.x - width / 2 + RP_MARGIN, middle.y}, large, title);
    rp_draw_text(list, (RpVec){middle.x + width / 2 - RP_MARGIN, middle.y}, small, line);
}

static void draw_instructions(RpView *view, const RpPlay *play) {
    char line[96];
    if (rp_ricochet_option(play, RP_RICOCHET_PLAYERS) == 1)
        snprintf(line, sizeof line, "%s. Mind your own rebounds.",
                 view->on_pad ? "One stick flies, the other aims" : "{move_1} flies, the mouse aims and fires");
    else
        snprintf(line, sizeof line, "P1: %s.    P2: %s.", view->has_pad[0] ? "a gamepad" : "{move_1} and {fire}",
                 view->has_pad[1] ? "a gamepad" : "{move_2} and {fire_2}");
    const char *title =
        rp_ricochet_is_duel(play) ? "First to five wins. Shoot round corners!" : "Bank shots hit harder and score more";
    draw_labels(view, play, draw_banner(view, play, title, rp_view_words(view, line).text));
}

static void announce_wave(RpView *view, const RpMatch *match) {
    static const char *const advice[RP_WAVES] = {[1] = "Diamonds bank their shots too",
                                                 [RP_FIRST_ARMOURED_WAVE - 1] = "Only a bank shot gets through armour",
                                                 [3] = "Half are diamonds: no corner is safe",
                                                 [4] = "Each bounce adds a wreck's points again",
                                                 [5] = "A barrel's blast takes out a crowd",
                                                 [6] = "They see only ahead, so come from behind",
                                                 [7] = "The diamonds are back in force",
                                                 [8] = "Upgrades come back where you took them",
                                                 [9] = "They are the last"};
    char title[64];
    snprintf(title, sizeof title, "Wave %d cleared. %d more come", match->wave, rp_match_next_wave(match));
    draw_strip(view->list, RP_NEON_GOLD, title, advice[match->wave]);
}

static void announce_point(RpView *view, const RpMatch *match) {
    const RpPlayer *players = match->players;
    int scorer = players[1].respawn_in > players[0].respawn_in ? 0 : 1;
    bool match_point = rp_max_int(players[0].wins, players[1].wins) >= RP_DUEL_WINS - 1;
    char title[48];
    snprintf(title, sizeof title, "%s  %d : %d  %s", rp_ricochet_name(match, 0), players[0].wins, players[1].wins,
             rp_ricochet_name(match, 1));
    draw_strip(view->list, rp_ricochet_color(scorer), title, match_point ? "Match point!" : "First to five wins");
}

/* At the start, and as it comes back, which may be anywhere. */
static void point_out_ship(const RpView *view, const RpPlay *play, const RpMatch *match, int player) {
    const RpShip *ship = rp_ricochet_ship(play, player);
    if (!ship || (!match->waiting && ship->craft.grace <= ship->grace_period)) return;
    float beat = (float)fmod(view->time, 1);
    RpVec at = rp_camera_to_screen(view->camera, match->players[player].place);
    RpTextStyle style = rp_neon_style(18, rp_ricochet_color(player), RP_ALIGN_CENTER);
    style.shadow = RP_BLACK;
    rp_draw_ring(view->list, at, 18 + 22 * beat, 2, rp_fade(style.color, 1 - beat));
    rp_draw_text(view->list, (RpVec){at.x, at.y - 32}, style, rp_ricochet_name(match, player));
}

void rp_ricochet_draw_banners(RpView *view, const RpPlay *play) {
    const RpMatch *match = rp_ricochet_match(play);
    if (match->waiting)
        draw_instructions(view, play);
    else if (match->intermission)
        announce_wave(view, match);
    else if (match->players[0].respawn_in || match->players[1].respawn_in)
        announce_point(view, match);
    for (int i = 0; i < match->player_count; i++) point_out_ship(view, play, match, i);
}
