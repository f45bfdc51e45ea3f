#include "scenes/ricochet/rules.h"

#define ARRIVAL_GRACE 1.5f
#define DUEL_POINTS 500
#define WAVE_POINTS 50 /* for each point of health left */
#define WAVE_REPAIR 3
#define JAMMED_SPEED 0.1f /* m/s */
#define CRUSH_SECONDS 2.0f
#define SAFE_DISTANCE 6.0f /* m */
enum { INTERMISSION_STEPS = 130, RETURN_STEPS = 90, TRUCE_STEPS = 180, TILES_AN_ENEMY = 70, MOST_UNASKED = 200 };

/* A new ship faces down the longest way that is open. */
static double open_heading(const RpMap *map, int tile) {
    int best = 0, longest = 0;
    for (int way = 0; way < 4; way++) {
        int length = 0;
        while (rp_map_is_open(map, tile + (length + 1) * rp_map_stride(map, way))) length++;
        if (length > longest) longest = length, best = way;
    }
    return -best * RP_PI / 2;
}

static void spawn_ship(RpPlay *play, int index, int tile, float grace) {
    RpRicochet *game = play->state;
    RpPlayer *player = &game->match.players[index];
    player->place = rp_map_center(&game->map, tile);
    RpShip ship = rp_ship_def(player->place);
    ship.pilot = RP_PILOT_SCENE;
    ship.craft.angle = player->course = open_heading(&game->map, tile);
    ship.craft.health = rp_ricochet_full_health(play);
    ship.craft.grace = grace;
    ship.craft.color = rp_ricochet_color_of(index);
    if (rp_ricochet_is_duel(play))
        ship.craft.team = 1 + index, ship.craft.points = DUEL_POINTS, ship.grace_period = 0.4f;
    RpError unused;
    player->ship = ((const RpShip *)rp_part_add(play->world, RP_PART_SHIP, &ship, &unused))->craft.body;
    player->bot = (RpBot){0};
}

/* Unless a number is asked for, a large map has more, or they would take too long to find. */
static int first_wave(const RpPlay *play) {
    const RpMap *map = rp_ricochet_map(play);
    int asked = rp_ricochet_option(play, RP_RICOCHET_ENEMIES), open = 0;
    if (rp_ricochet_was_given(play, RP_RICOCHET_ENEMIES)) return asked;
    for (int tile = 0; tile < map->tiles.count; tile++) open += rp_map_is_open(map, tile);
    return rp_ricochet_is_duel(play) ? 0 : rp_max_int(asked, rp_min_int(open / TILES_AN_ENEMY, MOST_UNASKED));
}

bool rp_ricochet_start(RpPlay *play, RpError *error) {
    RpRicochet *game = play->state;
    RpMatch *match = &game->match;
    if (!rp_ricochet_build_arena(play, error)) return false;
    int humans = rp_ricochet_option(play, RP_RICOCHET_PLAYERS);
    match->player_count = rp_ricochet_is_duel(play) ? 2 : humans;
    match->wave = 1;
    if (match->player_count == 2 && match->players[0].start == match->players[1].start)
        return rp_fail(error, "%s: there is no room for a second player: put a - on a floor tile", play->setup.file);
    for (int i = 0; i < match->player_count; i++) {
        match->players[i].is_bot = i >= humans || play->setup.demo;
        spawn_ship(play, i, match->players[i].start, 0);
    }
    RpPlayer *first = &match->players[0];
    /* Halls often end near where they began, and the bot would then strike before a person had found their ship. */
    bool crowds = match->players[1].is_bot && rp_distance(first->place, match->players[1].place) < SAFE_DISTANCE;
    if (crowds && !first->is_bot) match->truce = TRUCE_STEPS;
    first->pointer = play->controls.pointer;
    first->has_pointer = first->pointer.x != 0 || first->pointer.y != 0;
    first->aims_by_pointer = first->has_pointer && humans == 1;

    int wanted = first_wave(play), added = rp_ricochet_add_enemies(play, wanted);
    match->first_wave = added;
    if (added < wanted && rp_ricochet_was_given(play, RP_RICOCHET_ENEMIES))
        return rp_fail(error, "enemies: this map has room for %d, not %d; ask for fewer, or for a larger map", added,
                       wanted);
    rp_ricochet_add_props(play);
    return true;
}

int rp_match_player_with(const RpMatch *match, RpBodyId ship) {
    for (int i = 0; ship.serial && i < match->player_count; i++)
        if (rp_same_body(match->players[i].ship, ship)) return i;
    return RP_NONE;
}

/* What a blast wrecks counts for the first player, as a wave's score is the team's. */
static void score_wreck(RpPlay *play, const RpEvent *wreck) {
    RpMatch *match = rp_ricochet_match(play);
    int victim = rp_match_player_with(match, wreck->body), killer = rp_match_player_with(match, wreck->other);
    if (victim != RP_NONE && rp_ricochet_is_duel(play)) {
        match->players[!victim].wins++;
        match->players[victim].respawn_in = RETURN_STEPS;
    }
    if (!wreck->other.serial && victim == RP_NONE && !rp_ricochet_is_duel(play)) killer = 0;
    if (killer == RP_NONE || killer == victim) return;
    match->players[killer].score += (int)wreck->amount;
    match->kills += !match->players[killer].is_bot;
    match->banked_kills += !match->players[killer].is_bot && wreck->banks > 0;
}

/* Of the tiles that a ship at `place` can get to and that nothing is on. */
static int farthest_free_tile(const RpPlay *play, RpPoint place, int otherwise) {
    const RpMap *map = rp_ricochet_map(play);
    RpInts steps = {0};
    rp_map_walk(map, rp_map_tile_at(map, place), &steps);
    int best = otherwise;
    for (int tile = 0; tile < steps.count; tile++)
        if (steps.items[tile] != RP_NONE &&
            rp_distance(place, rp_map_center(map, tile)) > rp_distance(place, rp_map_center(map, best)) &&
            rp_ricochet_is_free(play, tile))
            best = tile;
    rp_array_free(&steps);
    return best;
}

/* At whichever start is farther from the other ship, so that nobody can lie in wait. Some maps have both close
 * together. */
static void respawn(RpPlay *play, int index) {
    const RpRicochet *game = play->state;
    const RpPlayer *players = game->match.players;
    RpPoint other = players[!index].place;
    int own = players[index].start, spare = players[!index].start;
    bool swap = rp_ricochet_ship(play, !index) && rp_distance(other, rp_map_center(&game->map, spare)) >
                                                      rp_distance(other, rp_map_center(&game->map, own));
    int tile = swap ? spare : own;
    bool exposed = rp_ricochet_is_duel(play) && rp_ricochet_ship(play, !index) &&
                   rp_distance(other, rp_map_center(&game->map, tile)) < SAFE_DISTANCE;
    if (exposed) tile = farthest_free_tile(play, other, tile);
    spawn_ship(play, index, tile, ARRIVAL_GRACE);
}

/* If both reach five in one step, the duel goes on until one leads. */
static void judge_duel(RpPlay *play, RpMatch *match) {
    const RpShip *rival = rp_ricochet_ship(play, 1);
    if (!rival || rival->craft.flash > 0) match->truce = 0;
    if (match->truce && !match->waiting) match->truce--;
    for (int i = 0; i < 2; i++) {
        RpPlayer *player = &match->players[i];
        if (player->wins >= RP_DUEL_WINS && player->wins > match->players[!i].wins) {
            match->winner = i + 1;
            match->outcome = i == 1 && player->is_bot ? RP_LOST : RP_WON;
        }
        if (player->respawn_in && --player->respawn_in == 0) respawn(play, i);
    }
}

static void end_wave(RpPlay *play, RpMatch *match) {
    for (int i = 0; i < match->player_count; i++) {
        RpShip *ship = rp_ricochet_ship(play, i);
        if (ship) match->players[i].score += WAVE_POINTS * ship->craft.health;
        if (ship)
            ship->craft.health = rp_min_int(ship->craft.health + WAVE_REPAIR, rp_ricochet_full_health(play));
        else
            respawn(play, i);
    }
    if (match->wave == RP_WAVES) match->outcome = RP_WON;
    match->intermission = INTERMISSION_STEPS;
}

/* With no enemies asked for it is a practice range, and never ends in a win. */
static void judge_waves(RpPlay *play, RpMatch *match) {
    if (!rp_part_count(play->world, RP_PART_SHIP)) {
        match->outcome = RP_LOST;
    } else if (match->intermission && --match->intermission == 0) {
        int count = rp_match_next_wave(match);
        match->wave++;
        rp_ricochet_add_enemies(play, count);
        rp_ricochet_add_props(play);
    } else if (!match->intermission && match->first_wave && !rp_part_count(play->world, RP_PART_ENEMY)) {
        end_wave(play, match);
    }
}

/* A crate that will not give way breaks in the end, or one that was pushed into a dead end could wall a ship in. */
static void crush_crate(RpWorld *world, const RpShip *ship) {
    const RpBody *body = rp_body(world->physics, ship->craft.body);
    RpVec ahead = rp_scale(rp_direction(ship->helm.wish, (RpVec){0, 0}), body->reach);
    if (rp_length(ahead) == 0 || rp_length(body->velocity) > JAMMED_SPEED) return;
    RpHit hit = rp_query_ray(world->physics, body->position, ahead, body->reach / 2,
                             (RpQueryFilter){.ignore = ship->craft.body});
    const RpBody *crate = rp_body(world->physics, hit.body);
    if (!crate || crate->spec.type != RP_DYNAMIC || rp_part_owning(world, hit.body).kind != RP_NO_PART) return;
    if ((rp_world_body_data(world, hit.body)->condition.damage += RP_STEP / CRUSH_SECONDS) < 1) return;
    rp_world_emit(world, (RpEvent){crate->position, RP_EVENT_SHATTER, hit.body, .material = RP_WOOD, .energy = 500,
                                   .size = crate->reach});
    rp_body_remove(world->physics, hit.body);
}

void rp_ricochet_after_step(RpPlay *play) {
    RpMatch *match = rp_ricochet_match(play);
    for (int i = 0; i < match->player_count; i++) {
        const RpBody *body = rp_body(play->world->physics, match->players[i].ship);
        if (body) match->players[i].place = body->position;
        if (rp_ricochet_ship(play, i)) crush_crate(play->world, rp_ricochet_ship(play, i));
    }
    if (match->outcome != RP_PLAYING) return;
    for (int i = 0; i < play->world->events_reported; i++)
        if (play->world->events.items[i].type == RP_EVENT_WRECK) score_wreck(play, &play->world->events.items[i]);
    (rp_ricochet_is_duel(play) ? judge_duel : judge_waves)(play, match);
    rp_ricochet_lead_hunters(play);
}

/* The usual games keep a best score, at the end of each wave and of the game. A duel between people has none. */
RpGoal rp_ricochet_goal(const RpPlay *play) {
    const RpMatch *match = rp_ricochet_match(play);
    bool alone = rp_ricochet_option(play, RP_RICOCHET_PLAYERS) == 1;
    const char *mode = rp_ricochet_is_duel(play) ? (alone ? "duel" : NULL) : alone ? "solo" : "pair";
    return (RpGoal){match->outcome,
                    RP_BY_SCORE,
                    rp_ricochet_score(play),
                    .pack = play->scene->name,
                    .level = rp_ricochet_was_given(play, RP_RICOCHET_ENEMIES) ? NULL : mode,
                    .is_waiting = match->waiting,
                    .counts_unwon = match->outcome != RP_PLAYING || match->intermission};
}
