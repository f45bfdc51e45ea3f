#include "scenes/ricochet/rules.h"

#define JAMMED_SPEED 0.6f /* m/s, at full thrust */
#define CRUSH_SECONDS 2.0f
enum { RETURN_STEPS = 90, TRUCE_STEPS = 180 };

bool rp_ricochet_start(RpPlay *play, RpError *error) {
    RpRicochet *game = play->state;
    RpMatch *match = &game->match;
    if (!rp_ricochet_load_map(play, error)) return false;
    match->floor = rp_ricochet_option(play, RP_RICOCHET_FLOOR);
    rp_ricochet_build_floor(play);
    int humans = rp_ricochet_option(play, RP_RICOCHET_PLAYERS);
    match->player_count = rp_ricochet_is_duel(play) ? 2 : humans;
    if (match->player_count == 2 && match->players[0].start == match->players[1].start)
        return rp_fail(error, "%s: there is no room for a second player: put a - on a floor tile", play->setup.file);
    for (int i = 0; i < match->player_count; i++) match->players[i].is_bot = i >= humans || play->setup.demo;
    if (!rp_run_start(play, error)) return false;
    RpPlayer *first = &match->players[0];
    /* Halls often end near where they began, and the bot would then strike before a person had found their ship. */
    bool crowds = match->players[1].is_bot && rp_distance(first->place, match->players[1].place) < RP_SAFE_DISTANCE;
    if (crowds && !first->is_bot) match->truce = TRUCE_STEPS;
    first->pointer = play->controls.pointer;
    first->has_pointer = first->pointer.x != 0 || first->pointer.y != 0;
    first->aims_by_pointer = first->has_pointer && humans == 1;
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
        if (player->respawn_in && --player->respawn_in == 0) rp_ricochet_respawn(play, i);
    }
}

/* A crate that will not give way breaks in the end, or one that was pushed into a dead end could wall a ship in. */
static void crush_crate(RpWorld *world, const RpShip *ship) {
    const RpBody *body = rp_body(world->physics, ship->craft.body);
    RpVec ahead = rp_scale(rp_direction(ship->helm.wish, (RpVec){0, 0}), body->reach);
    if (rp_length(body->moved) >= JAMMED_SPEED * RP_STEP * rp_length(ship->craft.wish)) return;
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
    if (rp_ricochet_is_duel(play))
        judge_duel(play, match);
    else
        rp_run_judge(play);
    rp_ricochet_lead_hunters(play);
}

/* The usual games keep a best score, at the end of each wave and of the game. A duel between people has none. */
RpGoal rp_ricochet_goal(const RpPlay *play) {
    const RpMatch *match = rp_ricochet_match(play);
    bool alone = rp_ricochet_option(play, RP_RICOCHET_PLAYERS) == 1;
    static const char *const duels[RP_BOT_LEVELS] = {"duel_easy", "duel", "duel_hard"};
    const char *duel = alone ? duels[rp_ricochet_option(play, RP_RICOCHET_BOT)] : NULL;
    const char *mode = rp_ricochet_is_duel(play) ? duel : alone ? "solo" : "pair";
    bool is_usual =
        !rp_ricochet_was_given(play, RP_RICOCHET_ENEMIES) && rp_ricochet_option(play, RP_RICOCHET_FLOOR) == 1;
    return (RpGoal){match->outcome,
                    RP_BY_SCORE,
                    rp_ricochet_score(play),
                    .pack = play->scene->name,
                    .level = is_usual ? mode : NULL,
                    .is_waiting = match->waiting || match->choosing,
                    .counts_unwon = match->outcome != RP_PLAYING || match->intermission};
}
