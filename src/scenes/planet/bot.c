#include "play/bot_input.h"
#include "scenes/planet/rules.h"

#define STOPS_AT 1.5f /* m short of a flame or a beacon */
#define JUMPS_AT 3.0f /* m short of a flame in the way */

/* Metres to the nearest fire on the ground that lies on the way and is lit, or soon will be. */
static float room_ahead(const RpPlay *play, double x, float way, int *which) {
    float least = fabsf(way) - 0.1f;
    *which = RP_NONE;
    for (int i = RP_CAMPFIRE; i < RP_FIRST_STICK; i = i == RP_CAMPFIRE ? RP_FIRST_VENT : i + 1) {
        const RpFire *fire = rp_planet_fire(play, i);
        float ahead = (float)(fire->position.x - x) * (way > 0 ? 1.0f : -1.0f);
        bool threatens =
            fire->lit || (i >= RP_FIRST_VENT && rp_vent_pressure(rp_planet_vent(play, i - RP_FIRST_VENT)) > 0);
        if (!threatens || ahead < 1 || ahead >= least) continue;
        least = ahead;
        *which = i;
    }
    return least;
}

void rp_planet_bot(const RpPlay *play, RpCommands *commands) {
    if (rp_is_expedition(play)) return;
    const RpPlanet *planet = play->state;
    const RpSpaceman *man = rp_planet_player(play);
    RpPoint place = rp_planet_place(play), destination = rp_planet_destination(play);
    float way = (float)(destination.x - place.x);
    int hazard;
    float room = room_ahead(play, place.x, way, &hazard);
    bool has_stick = rp_planet_torch(play), busy = planet->outcome == RP_PLAYING && man->burning == 0;
    float braking = 0.055f * man->doll.approach.x * man->doll.approach.x;
    bool waits = hazard >= RP_FIRST_VENT && room < 2.5f + braking;
    bool goes =
        busy && !waits && fabsf(way) > (has_stick ? STOPS_AT - 0.2f * (float)(destination.y - place.y) : 1) + braking;
    bool blocked = man->same_way_for > 0.6f && fabsf(man->doll.approach.x) < 1;

    rp_bot_hold(play, commands, RP_ACTION_LEFT, goes && way < 0);
    rp_bot_hold(play, commands, RP_ACTION_RIGHT, goes && way > 0);
    rp_bot_hold(play, commands, RP_ACTION_UP, goes && (blocked || (hazard == RP_CAMPFIRE && room < JUMPS_AT)));
    rp_bot_hold(play, commands, RP_ACTION_DOWN, man->burning > 0);
    rp_bot_hold(play, commands, RP_PLANET_GRAB,
                busy && !has_stick && !goes && !man->wanted.serial && play->step % 20 == 0);
    RpPoint aloft = {place.x + (way > 0 ? 1.5 : -1.5), place.y + 3};
    RpPoint aim = fabsf(way) < 4 ? (RpPoint){destination.x, destination.y + (has_stick ? 0.2 : 0)} : aloft;
    rp_commands_add(commands, rp_command_point(aim));
}
