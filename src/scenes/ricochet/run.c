/* A run: its waves, the choice of a perk after each floor, and the way down to the next. */
#include "parts/bullet/bullet.h"
#include "scenes/ricochet/rules.h"

#define WAVE_POINTS 50   /* for each point of health left */
#define WAVE_WAKING 1.5f /* seconds before its enemies stir */
#define FLOOR_WAKING 3.0f
enum { REPAIR = 3, INTERMISSION_STEPS = 150, TILES_AN_ENEMY = 70, MOST_UNASKED = 200 };

static int wave_size(const RpMatch *match) {
    int usual = rp_wave_plan(match->wave).size * (1 + match->player_count) / 2;
    return match->wave == 1 ? match->first_wave : rp_max_int(usual + match->first_wave - rp_wave_plan(1).size, 1);
}

static void add_boss(RpPlay *play, const RpMatch *match) {
    const RpMap *map = rp_ricochet_map(play);
    RpBoss boss = rp_boss_def(rp_floor_plan(match->floor)->boss, (RpPoint){map->columns / 2.0, map->rows / 2.0});
    boss.craft.health = boss.craft.health * (1 + match->player_count) / 2;
    boss.craft.angle = RP_PI / 2;
    boss.waking = FLOOR_WAKING;
    rp_part_add(play->world, RP_PART_BOSS, &boss, &(RpError){0});
}

/* Gives how many enemies there was room for. */
static int begin_wave(RpPlay *play, float waking) {
    RpMatch *match = rp_ricochet_match(play);
    bool is_lair = !rp_wave_plan(match->wave).size;
    match->wave_began = play->step;
    match->intermission = 0;
    if (is_lair && match->first_wave) add_boss(play, match);
    int added = is_lair || !match->first_wave ? 0 : rp_ricochet_add_enemies(play, wave_size(match), waking);
    rp_ricochet_add_props(play);
    return added;
}

/* At random from those that are neither held nor in `offers`; half the time, one that completes a combo comes first. */
static RpPerk draw_perk(RpPlay *play, const RpPerk *offers, int offered) {
    const RpPerks *held = &rp_ricochet_match(play)->perks;
    RpPerk left[RP_PERKS] = {0}, partners[RP_PERKS];
    int count = 0, partner_count = 0;
    for (RpPerk perk = 0; perk < RP_PERKS; perk++) {
        bool is_left = !held->has[perk];
        for (int i = 0; i < offered; i++) is_left &= offers[i] != perk;
        if (is_left) left[count++] = perk;
        if (is_left && held->has[rp_perk_partner(perk)]) partners[partner_count++] = perk;
    }
    if (offered == 0 && partner_count && rp_random_below(&play->random, 2))
        return partners[rp_random_below(&play->random, partner_count)];
    return left[rp_random_below(&play->random, count)];
}

/* Unless a number is asked for, a large map has more, or they would take too long to find. */
static int first_wave(const RpPlay *play) {
    const RpMap *map = rp_ricochet_map(play);
    int asked = rp_ricochet_option(play, RP_RICOCHET_ENEMIES), open = 0;
    if (rp_ricochet_was_given(play, RP_RICOCHET_ENEMIES)) return asked;
    for (int tile = 0; tile < map->tiles.count; tile++) open += rp_map_is_open(map, tile);
    int by_size = rp_min_int(open / TILES_AN_ENEMY, MOST_UNASKED);
    return rp_ricochet_is_duel(play) ? 0 : rp_ricochet_match(play)->floor > 1 ? asked : rp_max_int(asked, by_size);
}

bool rp_run_start(RpPlay *play, RpError *error) {
    RpMatch *match = rp_ricochet_match(play);
    match->wave = rp_ricochet_is_duel(play) ? 1 : rp_floor_first_wave(match->floor);
    match->first_wave = first_wave(play);
    for (int floor = 1; floor < match->floor && !rp_ricochet_is_duel(play); floor++)
        match->perks.has[draw_perk(play, NULL, 0)] = true;
    for (int i = 0; i < match->player_count; i++) rp_ricochet_add_ship(play, i, match->players[i].start, 0);
    int wanted = match->first_wave, added = begin_wave(play, match->wave > 1 ? FLOOR_WAKING : 0);
    if (match->wave > 1) return true;
    match->first_wave = added;
    return added == wanted || !rp_ricochet_was_given(play, RP_RICOCHET_ENEMIES) ||
           rp_fail(error, "enemies: this map has room for %d, not %d; ask for fewer, or for a larger map", added,
                   wanted);
}

static void repair(const RpPlay *play, RpShip *ship, int health) {
    ship->craft.health = rp_min_int(health + REPAIR, rp_ricochet_full_health(play));
}

/* The floor is a new world, so that a replay records it whole. */
static void descend(RpPlay *play, RpMatch *match) {
    int healths[RP_MAX_PLAYERS];
    for (int i = 0; i < match->player_count; i++) {
        const RpShip *ship = rp_ricochet_ship(play, i);
        healths[i] = ship ? ship->craft.health : 0;
    }
    RpWorld *fresh = rp_world_create(rp_random_bits(&play->random));
    fresh->steps = play->world->steps;
    rp_world_replace(play->world, fresh);
    rp_world_destroy(fresh);
    match->floor = rp_wave_plan(++match->wave).floor;
    rp_ricochet_build_floor(play);
    for (int i = 0; i < match->player_count; i++) {
        rp_ricochet_add_ship(play, i, match->players[i].start, 0);
        repair(play, rp_ricochet_ship(play, i), healths[i]);
    }
    begin_wave(play, FLOOR_WAKING);
}

void rp_run_choose(RpPlay *play, int offer) {
    RpMatch *match = rp_ricochet_match(play);
    if (!match->choosing || match->outcome != RP_PLAYING) return;
    match->choosing = false;
    match->perks.has[match->offers[offer]] = true;
    descend(play, match);
}

static void remove_bullets(RpWorld *world, bool only_hostile) {
    for (int i = rp_part_count(world, RP_PART_BULLET); i--;)
        if (!only_hostile || ((const RpBullet *)rp_part(world, RP_PART_BULLET, i))->team == RP_ENEMY_TEAM)
            rp_part_remove(world, rp_part_id(world, RP_PART_BULLET, i));
}

static void end_wave(RpPlay *play, RpMatch *match) {
    for (int i = 0; i < match->player_count; i++) {
        RpShip *ship = rp_ricochet_ship(play, i);
        if (ship) match->players[i].score += WAVE_POINTS * ship->craft.health;
        if (ship)
            repair(play, ship, ship->craft.health);
        else
            rp_ricochet_respawn(play, i);
    }
    remove_bullets(play->world, true);
    rp_genes_end_wave(&match->genes);
    if (match->wave >= RP_WAVES) match->outcome = RP_WON;
    match->intermission = INTERMISSION_STEPS;
}

static void end_intermission(RpPlay *play, RpMatch *match) {
    if (rp_wave_plan(match->wave + 1).floor == rp_wave_plan(match->wave).floor) {
        match->wave++;
        begin_wave(play, WAVE_WAKING);
        return;
    }
    remove_bullets(play->world, false);
    for (int i = 0; i < RP_OFFERS; i++) match->offers[i] = draw_perk(play, match->offers, i);
    match->choosing = true;
}

/* What a boss has hatched does not outlive it. */
static void wreck_hatchlings(RpWorld *world) {
    for (int i = 0; i < rp_part_count(world, RP_PART_ENEMY); i++) {
        RpEnemy *enemy = rp_part(world, RP_PART_ENEMY, i);
        if (enemy->spent) rp_craft_hurt(world, &enemy->craft, (RpHurt){enemy->craft.health, .by = enemy->craft.body});
    }
}

/* With no enemies asked for it is a practice range, and never ends in a win. */
void rp_run_judge(RpPlay *play) {
    RpMatch *match = rp_ricochet_match(play);
    RpWorld *world = play->world;
    rp_genes_track(&match->genes, world);
    if (!rp_part_count(world, RP_PART_SHIP)) {
        match->outcome = RP_LOST;
    } else if (match->choosing) {
        if (match->players[0].is_bot) rp_run_choose(play, 0);
    } else if (match->intermission) {
        if (--match->intermission == 0) end_intermission(play, match);
    } else if (match->first_wave && !rp_part_count(world, RP_PART_BOSS)) {
        if (!rp_wave_plan(match->wave).size) wreck_hatchlings(world);
        if (!rp_part_count(world, RP_PART_ENEMY)) end_wave(play, match);
    }
}
