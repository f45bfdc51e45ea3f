/* Turns the players' controls into thrust, aim, fire and dashes. */
#include "parts/bullet/bullet.h"
#include "scenes/ricochet/rules.h"

#define DEAD_ZONE 0.02f  /* m: a pointer this near a ship's middle gives no direction */
#define ASSIST 0.4       /* rad: just over half the way from one of the keys' eight directions to the next */
#define STICK_ASSIST 0.1 /* rad: about as true as a thumb points */
#define REBOUND_RANGE 22.0f
#define CLEARANCE 0.35f  /* m along a wall, from the spot that would send a shot straight back */
#define DASH_BUFFER 0.2f /* seconds: a dash that is asked for this much too soon is kept */
#define WIDEST_SKEW 0.7  /* rad */

/* Alone, a player aims with the mouse once it has moved. Of two, each aims by what they last fired with, so that a
 * mouse that is not in use does not turn a ship. */
void rp_ricochet_apply(RpPlay *play, const RpCommand *command) {
    RpMatch *match = rp_ricochet_match(play);
    RpPlayer *player = &match->players[command->player];
    bool alone = rp_ricochet_option(play, RP_RICOCHET_PLAYERS) == 1;
    if (command->type == RP_COMMAND_DO && command->id == RP_RICOCHET_WAIT) match->waiting = command->value != 0;
    if (command->type == RP_COMMAND_POINT) {
        player->pointer = command->point;
        player->has_pointer = true;
        player->aims_by_pointer |= alone;
    }
    if (command->type == RP_COMMAND_TILT && (command->point.x != 0 || command->point.y != 0))
        match->waiting = player->has_pointer = player->aims_by_pointer = false;
    if (command->type != RP_COMMAND_PRESS) return;
    match->waiting = false;
    if (command->id == RP_ACTION_SECONDARY || command->id == RP_RICOCHET_DASH) player->dash_tapped = true;
    if (command->id >= RP_RICOCHET_PERK && command->id < RP_RICOCHET_PERK + RP_OFFERS)
        rp_run_choose(play, command->id - RP_RICOCHET_PERK);
    if (command->id != RP_ACTION_PRIMARY && command->id != RP_RICOCHET_FIRE) return;
    player->tapped = true;
    player->aims_by_pointer = player->has_pointer && (alone || command->id == RP_ACTION_PRIMARY);
}

/* Keys point square at the walls, so that most misses would come straight back. */
static RpVec clear_of_rebound(const RpWorld *world, RpBodyId ship, double angle) {
    RpShot shot = rp_shot_trace(world, ship, rp_heading(angle), 1, REBOUND_RANGE);
    if (!rp_same_body(shot.victim, ship)) return rp_heading(angle);
    double skew = fmin(rp_atan2(CLEARANCE, rp_distance(shot.points[0], shot.points[1])), WIDEST_SKEW);
    shot = rp_shot_trace(world, ship, rp_heading(angle + skew), 2, REBOUND_RANGE);
    return rp_heading(rp_same_body(shot.victim, ship) ? angle - skew : angle + skew);
}

/* The nose swings to where the keys point, and from there to a shot that would hit, if one is near. */
static RpVec aim_by_keys(const RpPlay *play, RpPlayer *player, RpVec wish) {
    const RpWorld *world = play->world;
    if (rp_length(wish) > 0)
        player->course = rp_turn_toward(player->course, rp_heading_angle(wish), RP_SHIP_TURN_RATE * RP_STEP);
    bool shares_keys = rp_ricochet_option(play, RP_RICOCHET_PLAYERS) > 1;
    RpVec aim = shares_keys ? clear_of_rebound(world, player->ship, player->course) : rp_heading(player->course);
    rp_ricochet_find_shot(world, rp_craft_of(world, player->ship), player->course, ASSIST, &aim);
    return aim;
}

static RpVec aim_by_stick(const RpWorld *world, RpPlayer *player, RpVec tilt) {
    player->course = rp_heading_angle(tilt);
    rp_ricochet_find_shot(world, rp_craft_of(world, player->ship), player->course, STICK_ASSIST, &tilt);
    return tilt;
}

static RpHelm helm_from_controls(RpPlay *play, int index) {
    RpPlayer *player = &rp_ricochet_match(play)->players[index];
    RpHelm helm = {.wish = rp_play_steering(play, index), .dash = player->dash_tapped};
    RpVec tilt = rp_play_stick(play, index, RP_RIGHT_STICK);
    RpVec to_pointer = rp_between(player->place, player->pointer);
    if (rp_length(tilt) > 0)
        helm.aim = aim_by_stick(play->world, player, tilt);
    else if (!player->aims_by_pointer)
        helm.aim = aim_by_keys(play, player, helm.wish);
    else if (rp_length(to_pointer) > DEAD_ZONE)
        helm.aim = to_pointer;
    helm.fire =
        player->tapped || rp_play_holds(play, index, RP_ACTION_PRIMARY) || rp_play_holds(play, index, RP_RICOCHET_FIRE);
    return helm;
}

void rp_ricochet_before_step(RpPlay *play) {
    RpMatch *match = rp_ricochet_match(play);
    bool on = !match->waiting && !match->truce && match->outcome == RP_PLAYING;
    for (int i = 0; i < match->player_count; i++) {
        RpShip *ship = rp_ricochet_ship(play, i);
        RpPlayer *player = &match->players[i];
        if (ship && (match->choosing || (player->is_bot && !on)))
            ship->helm = (RpHelm){0};
        else if (ship)
            ship->helm =
                player->is_bot
                    ? rp_ricochet_bot(play, i, (RpBotLevel)rp_ricochet_option(play, RP_RICOCHET_BOT), &player->bot)
                    : helm_from_controls(play, i);
        player->dash_tapped = player->dash_tapped && ship && ship->dash_cooling > 0 && ship->dash_cooling < DASH_BUFFER;
        if (ship && match->outcome != RP_PLAYING) ship->helm.fire = false;
        /* A click that comes just too soon after a shot is kept for the next. */
        player->tapped =
            player->tapped && ship && ship->craft.cooling > 0 && ship->craft.cooling < ship->craft.reload / 2;
    }
    for (int i = 0; match->waiting && i < rp_part_count(play->world, RP_PART_ENEMY); i++) {
        RpEnemy *enemy = rp_part(play->world, RP_PART_ENEMY, i);
        enemy->waking = rp_max(enemy->waking, 0.6f);
    }
    for (int i = 0; match->waiting && i < rp_part_count(play->world, RP_PART_BOSS); i++) {
        RpBoss *boss = rp_part(play->world, RP_PART_BOSS, i);
        boss->waking = rp_max(boss->waking, 1);
    }
}
