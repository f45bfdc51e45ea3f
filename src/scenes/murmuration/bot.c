/* Flies the hawk with a player's keys, which it changes ten times a second. */
#include "base/trig.h"
#include "play/bot_input.h"
#include "scenes/murmuration/rules.h"

#define STEPS_A_THOUGHT 6
#define CLOSING_SPEED 22.0f /* m/s, by which it leads its mark */
#define DIVES_FROM 26.0f    /* m */
#define ON_COURSE 0.3f      /* of a full tilt */
#define SETTLES_IN 0.2f     /* seconds for which a climb carries on */

RpVec rp_hawk_tilt_toward(const RpBoid *hawk, RpVec3 point) {
    RpVec3 way = rp_vec3_between(rp_position_of(hawk), point);
    RpVec heading = {hawk->vx, hawk->vz}, level = {way.x, way.z};
    float turn = (float)rp_atan2(rp_cross(heading, level), rp_dot(heading, level));
    float climb = (way.y - SETTLES_IN * hawk->vy) / rp_clamp(rp_length(level), 6, 15);
    return (RpVec){rp_clamp(3 * turn, -1, 1), rp_clamp(3 * climb, -1, 1)};
}

/* The nearest, where what is behind counts as farther. NULL if there is none. */
static const RpBoid *likeliest_straggler(const RpMurmuration *game) {
    const RpBoid *hawk = &game->hawk.boid, *best = NULL;
    float least = INFINITY;
    for (int i = 0; i < RP_MAX_STRAGGLERS; i++) {
        RpVec3 way = rp_vec3_between(rp_position_of(hawk), rp_position_of(&game->chase.stragglers[i]));
        float distance = rp_vec3_length(way) + 0.01f;
        float cost = distance - 1.2f * rp_vec3_dot(way, rp_velocity_of(hawk)) / distance;
        if (game->chase.straggling[i] > 1 && cost < least) least = cost, best = &game->chase.stragglers[i];
    }
    return best;
}

void rp_hawk_bot(const RpPlay *play, RpCommands *commands) {
    if (play->step % STEPS_A_THOUGHT) return;
    const RpMurmuration *game = play->state;
    const RpBoid *hawk = &game->hawk.boid, *prey = likeliest_straggler(game);
    RpVec3 mark = prey ? rp_position_of(prey) : rp_position_of(&game->birds.items[0]);
    float distance = rp_vec3_length(rp_vec3_between(rp_position_of(hawk), mark));
    if (prey) mark = rp_vec3_add_scaled(mark, rp_velocity_of(prey), rp_min(distance / CLOSING_SPEED, 1.5f));
    RpVec tilt = rp_hawk_tilt_toward(hawk, mark);
    bool is_lined_up = fabsf(tilt.x) < 1 && fabsf(tilt.y) < 1, is_diving = rp_hawk_dives(play);
    bool strikes = prey && distance < DIVES_FROM &&
                   (is_diving ? distance < 8 || is_lined_up : is_lined_up && game->chase.fatigue < 0.5f);
    rp_bot_hold(play, commands, RP_ACTION_LEFT, tilt.x < -ON_COURSE);
    rp_bot_hold(play, commands, RP_ACTION_RIGHT, tilt.x > ON_COURSE);
    rp_bot_hold(play, commands, RP_ACTION_DOWN, tilt.y < -ON_COURSE);
    rp_bot_hold(play, commands, RP_ACTION_UP, tilt.y > ON_COURSE);
    rp_bot_hold(play, commands, RP_MURMURATION_DIVE, strikes);
}
