/* It takes each magnet in turn, fetches what letters it can, and leads them home. Then it draws straight lines for the
 * capitals, which is enough for the first levels. It decides from what is on the desk alone, so it needs no memory. */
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

/* Carries the pointer to a place, and presses there. */
static void reach_for(const RpPlay *play, RpPoint place, RpCommands *commands) {
    RpPoint pointer = play->controls.pointer;
    if (rp_play_holds(play, 0, RP_ACTION_PRIMARY)) {
        rp_commands_add(commands, rp_command_release(RP_ACTION_PRIMARY));
        return;
    }
    rp_commands_add(commands, rp_command_point(rp_moved(pointer, toward(pointer, place, 3 * FETCHING_SPEED))));
    if (rp_distance(pointer, place) < 0.01f) rp_commands_add(commands, rp_command_press(RP_ACTION_PRIMARY));
}

static void draw_way(const RpPlay *play, const RpPoint way[2], RpCommands *commands) {
    RpPoint pointer = play->controls.pointer;
    if (((const RpLetters *)play->state)->holds == RP_HOLDS_PENCIL && rp_distance(pointer, way[1]) > 0.01f)
        rp_commands_add(commands, rp_command_point(rp_moved(pointer, toward(pointer, way[1], FETCHING_SPEED))));
    else
        reach_for(play, way[0], commands);
}

void rp_letters_bot(const RpPlay *play, RpCommands *commands) {
    for (int letter = 0; letter < RP_LETTER_KINDS; letter++) {
        const RpMagnet *magnet = rp_letters_magnet(play, letter);
        if (!magnet || !rp_letters_small_count(play, letter)) continue;
        if (((const RpLetters *)play->state)->holds == letter)
            rp_commands_add(commands, rp_command_point(rp_moved(play->controls.pointer, next_move(play, magnet))));
        else
            reach_for(play, magnet->position, commands);
        return;
    }
    const RpFlock *flock;
    RpPoint way[2];
    for (int i = 0; (flock = rp_part(play->world, RP_PART_FLOCK, i)); i++) {
        if (!rp_letters_way_out(play, flock, way)) continue;
        draw_way(play, way, commands);
        return;
    }
}
