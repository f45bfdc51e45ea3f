/* It takes each magnet in turn, fetches what letters it can, and leads them home. It decides from what is on the desk
 * alone, so it needs no memory. */
#include "scenes/letters/rules.h"

#define FETCHING_SPEED 9.0f
#define FOLLOW_RANGE 1.9f /* m: letters this near will follow */

static RpVec toward(RpPoint from, RpPoint to, float speed) {
    RpVec way = rp_between(from, to);
    return rp_scale(rp_direction(way, way), rp_min(speed * RP_STEP, rp_length(way)));
}

static RpVec next_move(const RpPlay *play, const RpMagnet *magnet) {
    const RpFlock *flock = rp_letters_flock(play);
    const RpBoid *boids = rp_flock_boids(play->world, flock);
    RpPoint home = rp_letters_corner(play, magnet->letter)->position, nearest = home;
    float least = INFINITY, lag = 0;
    int followers = 0, outside = 0;
    for (int i = 0; i < flock->held; i++) {
        if (boids[i].kind != magnet->letter || boids[i].sunk) continue;
        RpPoint place = rp_boid_place(flock, &boids[i], 1);
        float distance = rp_distance(place, magnet->position);
        if (distance < FOLLOW_RANGE) {
            followers++;
            lag += distance;
            continue;
        }
        outside++;
        if (distance < least) least = distance, nearest = place;
    }
    if (followers * 6 < outside || !followers) return toward(magnet->position, nearest, FETCHING_SPEED);
    return toward(magnet->position, home,
                  1.9f * RP_TOP_SPEED * flock->speed * (1 - lag / (float)followers / FOLLOW_RANGE));
}

void rp_letters_bot(const RpPlay *play, RpCommands *commands) {
    const RpLetters *game = play->state;
    int letter = 0;
    while (letter < RP_LETTER_KINDS && !game->left[letter]) letter++;
    const RpMagnet *magnet = rp_letters_magnet(play, letter);
    RpPoint pointer = play->controls.pointer;
    if (!magnet) return;
    if (game->holds == letter) {
        rp_commands_add(commands, rp_command_point(rp_moved(pointer, next_move(play, magnet))));
    } else if (rp_play_holds(play, 0, RP_ACTION_PRIMARY)) {
        rp_commands_add(commands, rp_command_release(RP_ACTION_PRIMARY));
    } else {
        rp_array_push(commands,
                      rp_command_point(rp_moved(pointer, toward(pointer, magnet->position, 3 * FETCHING_SPEED))));
        if (rp_distance(pointer, magnet->position) < 0.01f)
            rp_commands_add(commands, rp_command_press(RP_ACTION_PRIMARY));
    }
}
