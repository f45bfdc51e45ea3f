/* What is announced over the arena: how to play, what its things are, a floor, a boss, a cleared wave, and a point in a
 * duel. */
#include "parts/barrel/barrel.h"
#include "parts/obstacle/obstacle.h"
#include "render/labels.h"
#include "scenes/ricochet/view.h"

#include <stdio.h>

#define LABEL_HEIGHT 20.0f
enum { FIRST_UPGRADE, FIRST_ENEMY = RP_UPGRADES, BARREL = FIRST_ENEMY + RP_ENEMY_KINDS, WEAK_WALL, MIRROR, KINDS };
#define NOTICE_SECONDS 4.5f /* for which a floor, and what is new in a wave, are named */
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
    static const char *const threats[RP_ENEMY_KINDS] = {"Dart: rams you",
                                                        "Gunner: shoots",
                                                        "Banker: shoots round corners",
                                                        "Splitter: bursts into darts",
                                                        "Bomber: explodes",
                                                        "Bulwark: shielded in front",
                                                        "Sniper: aims where you are going",
                                                        "Keeper: wards another"};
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
    for (int i = 0; i < rp_part_count(world, RP_PART_OBSTACLE); i++) {
        const RpObstacle *obstacle = rp_part(world, RP_PART_OBSTACLE, i);
        bool is_mirror = obstacle->kind == RP_OBSTACLE_MIRROR;
        ThingLabel label = {is_mirror ? "Mirror" : "Breaks", rp_body(world->physics, obstacle->body)->position,
                            is_mirror ? RP_SKY : RP_SAND};
        keep_nearer(&labels[is_mirror ? MIRROR : WEAK_WALL], label, player);
    }
}

static bool is_new(const RpMatch *match, int kind) {
    if (kind >= FIRST_ENEMY && kind < BARREL)
        return match->wave == rp_wave_introducing((RpEnemyKind)(kind - FIRST_ENEMY));
    return kind > BARREL && match->wave == rp_floor_first_wave(kind == MIRROR ? 5 : 2);
}

/* The nearest thing of each kind says what it is: before the first move, and as a wave brings one that is new. */
static void draw_labels(const RpView *view, const RpPlay *play, RpRect banner) {
    ThingLabel labels[KINDS] = {0};
    RpRect taken[KINDS + 1] = {banner};
    int count = 1;
    gather(play->world, rp_ricochet_match(play)->players[0].place, labels);
    for (int n = 0; n < KINDS; n++) {
        const ThingLabel *label = &labels[(FIRST_ENEMY + n) % KINDS]; /* enemies come first, where room is short */
        if (!label->text ||
            !(rp_ricochet_match(play)->waiting || is_new(rp_ricochet_match(play), (int)(label - labels))))
            continue;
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
    for (RpPartKindId kind = RP_PART_SHIP; kind != RP_NO_PART; kind = rp_next_flying_kind(kind))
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
        snprintf(line, sizeof line, "%s",
                 view->on_pad ? "One stick flies, the other aims, and {Pad LT} dashes"
                              : "{move_1} flies, the mouse aims and fires, and a right-click dashes");
    else
        snprintf(line, sizeof line, "P1: %s      P2: %s",
                 view->has_pad[0] ? "a gamepad" : "{move_1}, {fire} and {dash}",
                 view->has_pad[1] ? "a gamepad" : "{move_2}, {fire_2} and {dash_2}");
    int floor = rp_ricochet_match(play)->floor;
    const char *title = rp_ricochet_is_duel(play) ? "First to five wins. Shoot round corners!"
                        : floor > 1               ? rp_floor_plan(floor)->advice
                                                  : "Bank shots hit harder and score more";
    draw_labels(view, play, draw_banner(view, play, title, rp_view_words(view, line).text));
}

/* With what its longest survivors have passed on. */
static void announce_wave(RpView *view, const RpMatch *match) {
    bool is_boss = rp_floor_plan(match->floor)->lair;
    RpBytes line = {0};
    for (RpTrait trait = 0; trait < RP_TRAITS; trait++) {
        int count = rp_genomes_with(match->genes.survivor_genomes, RP_SURVIVORS, trait);
        if (count)
            rp_bytes_add_format(&line, "%s%d %s",
                                line.count ? ", " : "Those that lasted longest pass on their genes: ", count,
                                rp_trait_name(trait));
    }
    if (!line.count)
        rp_bytes_add_text(&line, is_boss            ? "The way down is open"
                                 : match->floor > 1 ? "Those that lasted longest were plain"
                                 : match->wave == 1 ? "Nothing can hurt you during a dash"
                                                    : "Each bounce adds a wreck's points again");
    char title[64];
    if (is_boss)
        snprintf(title, sizeof title, "%s is wrecked", rp_floor_plan(match->floor)->title);
    else
        snprintf(title, sizeof title, "Wave %d cleared", match->wave);
    draw_strip(view->list, RP_NEON_GOLD, title, line.items);
    rp_array_free(&line);
}

static void draw_boss_bar(RpDrawList *list, const RpBoss *boss, const char *title) {
    RpColor color = rp_world_color(boss->craft.color);
    RpRect plate = rp_rect_around((RpVec){list->screen.width / 2, RP_CORNER_BAR + 9},
                                  rp_min(640, list->screen.width - 2 * RP_EDGE), STRIP_HEIGHT);
    rp_ricochet_draw_plate(list, plate, color);
    RpRect bar = {plate.x + RP_MARGIN, plate.y + 9, plate.width - 2 * RP_MARGIN, STRIP_HEIGHT - 18};
    rp_cut_left(
        &bar, rp_draw_text(list, (RpVec){bar.x, rp_rect_center(bar).y}, rp_neon_style(18, color, RP_ALIGN_LEFT), title),
        RP_GAP);
    rp_draw_meter(list, bar, (float)boss->craft.health / (float)rp_max_int(boss->full_health, 1), rp_fade(color, 0.2f),
                  boss->craft.flash > 0 ? rp_lighten(color, 0.5f * rp_flicker(list, 1)) : color);
    rp_draw_rect(list, rp_rect_around(rp_rect_center(bar), 2, bar.height), RP_NEON_PLATE);
}

static void announce_fight(RpView *view, const RpPlay *play) {
    const RpMatch *match = rp_ricochet_match(play);
    const RpFloorPlan *plan = rp_floor_plan(match->floor);
    const RpBoss *boss = rp_part(play->world, RP_PART_BOSS, 0);
    bool is_fresh = match->wave_began > 0 && rp_ricochet_wave_age(play) < NOTICE_SECONDS;
    if (is_fresh) draw_labels(view, play, (RpRect){0});
    char title[64];
    snprintf(title, sizeof title, "Floor %d: %s", match->floor, plan->title);
    if (is_fresh && match->wave == rp_floor_first_wave(match->floor))
        draw_strip(view->list, RP_NEON_GOLD, title, plan->advice);
    else if (boss)
        draw_boss_bar(view->list, boss, plan->title);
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
    bool has_descended =
        match->wave_began > 0 && match->wave == rp_floor_first_wave(match->floor) && rp_ricochet_wave_age(play) < 2.5f;
    if (!ship || (!match->waiting && !has_descended && ship->craft.grace <= ship->grace_period)) return;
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
    else if (!rp_ricochet_is_duel(play))
        announce_fight(view, play);
    for (int i = 0; i < match->player_count; i++) point_out_ship(view, play, match, i);
}
