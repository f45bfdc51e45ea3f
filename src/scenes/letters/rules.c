/* A level's file gives the flocks and all that is on the page. Here are the hand, the ink and the clock. */
#include "scenes/letters/rules.h"
#include "parts/marble/marble.h"
#include "parts/track/track.h"

#define GRAB_REACH 0.85f /* m from a magnet's middle */
#define KEY_SPEED 6.5f   /* m/s */
#define KEY_RATE 9.0f    /* 1/s: so that a tap nudges */
#define KEY_MARGIN 0.6   /* m: that the keys keep the hand within the desk */
#define MOST_FINES 1e6   /* seconds */
#define FARTHEST_HAND 1000.0

RpFlock *rp_letters_flock(const RpPlay *play) { return rp_part(play->world, RP_PART_FLOCK, 0); }

RpMagnet *rp_letters_magnet(const RpPlay *play, int letter) {
    for (int i = 0; i < rp_part_count(play->world, RP_PART_MAGNET); i++) {
        RpMagnet *magnet = rp_part(play->world, RP_PART_MAGNET, i);
        if (magnet->letter == letter) return magnet;
    }
    return NULL;
}

const RpCorner *rp_letters_corner(const RpPlay *play, int letter) {
    for (int i = 0; i < rp_part_count(play->world, RP_PART_CORNER); i++) {
        const RpCorner *corner = rp_part(play->world, RP_PART_CORNER, i);
        if (corner->word.entry ? rp_corner_word_count(play->world, corner, letter, 0) : corner->letter == letter)
            return corner;
    }
    return NULL;
}

int rp_letters_small_count(const RpPlay *play, int letter) {
    const RpFlock *flock;
    int count = 0;
    for (int i = 0; (flock = rp_part(play->world, RP_PART_FLOCK, i)); i++) {
        const RpBoid *boids = rp_flock_boids(play->world, flock);
        for (int k = 0; !flock->capitals && k < flock->held; k++) count += boids[k].kind == letter;
    }
    return count;
}

bool rp_letters_way_out(const RpPlay *play, const RpFlock *flock, RpPoint way[2]) {
    const RpBoid *first = rp_flock_boids(play->world, flock);
    const RpCorner *corner = first ? rp_letters_corner(play, first->kind) : NULL;
    if (!flock->capitals || !corner || first->sunk) return false;
    if (first->waypoint > 0 && rp_pencil_joins(&play->world->pencil, (int)first->waypoint - 1)) return false;
    way[0] = rp_moved(flock->position, flock->home);
    way[1] = corner->position;
    return rp_distance(rp_boid_place(flock, first, 1), way[0]) < 2 * rp_flock_ring(flock);
}

float rp_letters_ink_left(const RpPlay *play) {
    float ink = play->world->level.ink;
    return ink > 0 ? rp_max(ink - ((const RpLetters *)play->state)->ink_used, 0) : INFINITY;
}

int rp_letters_magnet_at(const RpPlay *play, RpPoint point, float fingertip) {
    int nearest = RP_HOLDS_NOTHING;
    float least = GRAB_REACH + fingertip;
    for (int letter = 0; letter < RP_LETTER_KINDS; letter++) {
        const RpMagnet *magnet = rp_letters_magnet(play, letter);
        if (!magnet || rp_distance(magnet->position, point) >= least) continue;
        least = rp_distance(magnet->position, point);
        nearest = letter;
    }
    return nearest;
}

RpGoal rp_letters_goal(const RpPlay *play) {
    const RpLetters *game = play->state;
    const int32_t *medals = play->world->level.medals;
    return (RpGoal){game->won ? RP_WON : RP_PLAYING,
                    RP_BY_SECONDS,
                    (double)game->clock / RP_STEPS_PER_SECOND,
                    RP_AWARDS_MEDALS,
                    {medals[2], medals[1], medals[0]},
                    play->scene->pack,
                    .level = play->setup.file[0] ? NULL : game->level.id,
                    .is_waiting = !game->started};
}

static RpPoint within(RpBox box, double margin, RpPoint point) {
    return (RpPoint){rp_clamp_double(point.x, box.low.x + margin, box.high.x - margin),
                     rp_clamp_double(point.y, box.low.y + margin, box.high.y - margin)};
}

/* Lasting ink is not spilt on the desk. */
static RpPoint pencil_point(const RpPlay *play) {
    RpPoint hand = ((const RpLetters *)play->state)->hand, corner = {RP_PAPER_WIDTH / 2, RP_PAPER_HEIGHT / 2};
    return play->world->level.ink > 0 ? within((RpBox){{-corner.x, -corner.y}, corner}, 0, hand) : hand;
}

static void move_hand(RpPlay *play, RpPoint to) {
    RpLetters *game = play->state;
    game->hand = game->by_keys ? within(RP_LETTERS_BOX, KEY_MARGIN, to)
                               : within(rp_box_around((RpPoint){0, 0}, FARTHEST_HAND), 0, to);
    RpMagnet *magnet = rp_letters_magnet(play, game->holds);
    if (magnet) magnet->position = rp_moved(game->hand, game->grip);
    if (game->holds == RP_HOLDS_PENCIL)
        game->ink_used += rp_pencil_drag(&play->world->pencil, pencil_point(play), rp_letters_ink_left(play));
}

static void let_go(RpPlay *play) {
    RpLetters *game = play->state;
    RpMagnet *magnet = rp_letters_magnet(play, game->holds);
    if (magnet) magnet->on = false;
    rp_pencil_lift(&play->world->pencil);
    game->holds = RP_HOLDS_NOTHING;
}

/* There is one hand, so taking one thing drops another. */
static void take(RpPlay *play, int thing, int action, RpPoint at) {
    RpLetters *game = play->state;
    let_go(play);
    game->by_keys = action != RP_ACTION_PRIMARY;
    move_hand(play, at);
    game->holds = thing;
    game->holder = action;
    game->started = true;
    RpMagnet *magnet = rp_letters_magnet(play, thing);
    if (magnet) {
        magnet->on = true;
        game->grip = game->by_keys ? (RpVec){0, 0} : rp_between(game->hand, magnet->position);
    } else {
        if (play->world->level.ink == 0) rp_pencil_erase_all(&play->world->pencil);
        rp_pencil_press(&play->world->pencil, pencil_point(play));
    }
}

/* It gives all the ink back, so that no level is ever lost. */
static void erase(RpPlay *play) {
    RpLetters *game = play->state;
    if (play->world->level.ink == 0 || game->ink_used == 0) return;
    if (game->holds == RP_HOLDS_PENCIL) let_go(play);
    rp_pencil_erase_all(&play->world->pencil);
    game->ink_used = 0;
    game->erasures++;
}

static void press(RpPlay *play, int action, float fingertip) {
    const RpLetters *game = play->state;
    const RpMagnet *keyed = rp_letters_magnet(play, action - RP_LETTERS_MAGNET);
    if (keyed) take(play, keyed->letter, action, keyed->position);
    if (action == RP_LETTERS_PENCIL) take(play, RP_HOLDS_PENCIL, action, game->hand);
    if (action == RP_LETTERS_ERASE) erase(play);
    if (action != RP_ACTION_PRIMARY) return;
    RpPoint at = play->controls.pointer;
    int letter = rp_letters_magnet_at(play, at, fingertip);
    if (letter != RP_HOLDS_NOTHING)
        take(play, letter, action, at);
    else if (rp_letters_is_on_eraser(at))
        erase(play);
    else if (fabs(at.x) <= RP_PAPER_WIDTH / 2 + GRAB_REACH && fabs(at.y) <= RP_PAPER_HEIGHT / 2 + GRAB_REACH)
        take(play, RP_HOLDS_PENCIL, action, at);
}

void rp_letters_apply(RpPlay *play, const RpCommand *command) {
    RpLetters *game = play->state;
    if (game->won || command->player) return;
    if (command->type == RP_COMMAND_POINT) {
        game->by_keys = false;
        game->grip = game->holder == RP_ACTION_PRIMARY ? game->grip : (RpVec){0, 0};
        move_hand(play, command->point);
    }
    if (command->type == RP_COMMAND_PRESS) press(play, command->id, (float)command->value);
    if (command->type == RP_COMMAND_CANCEL || (command->type == RP_COMMAND_RELEASE && command->id == game->holder))
        let_go(play);
}

static void steer_hand(RpPlay *play) {
    RpLetters *game = play->state;
    RpVec wish = rp_play_steering(play, 0);
    if (rp_length(wish) > 1) wish = rp_direction(wish, wish);
    bool wished = wish.x != 0 || wish.y != 0;
    game->by_keys |= wished;
    game->glide = rp_lerp(game->glide, rp_scale(wish, KEY_SPEED), KEY_RATE * RP_STEP);
    if (!wished && rp_length(game->glide) < 0.05f) game->glide = (RpVec){0, 0};
    if (game->by_keys) move_hand(play, rp_moved(game->hand, rp_scale(game->glide, RP_STEP)));
}

/* What lies on the paper moves with it. */
static void sway_bodies(RpPlay *play) {
    RpPhysics *physics = play->world->physics;
    const RpFlock *flock = rp_letters_flock(play);
    RpVec shift = rp_sub(rp_flock_sway(flock, (double)(play->step + 1) * RP_STEP),
                         rp_flock_sway(flock, (double)play->step * RP_STEP));
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, i));
        if (body && body->spec.type != RP_DYNAMIC)
            rp_body_set_pose(physics, rp_body_at(physics, i), rp_moved(body->position, shift), body->angle);
    }
}

static bool meets_marble(const RpWorld *world, int first, int end) {
    const RpMarble *marble;
    for (int i = 0; (marble = rp_part(world, RP_PART_MARBLE, i)); i++) {
        const RpBody *body = rp_body(world->physics, marble->body);
        for (int k = first; body && k < end; k++)
            if (rp_distance(world->pencil.points.items[k], body->position) < marble->radius) return true;
    }
    return false;
}

/* A marble rubs out the whole of any line that it rolls over. Capitals on later lines keep their places. */
static void smudge_lines(RpPlay *play) {
    RpLetters *game = play->state;
    RpWorld *world = play->world;
    for (int first = 0; rp_part_count(world, RP_PART_MARBLE) && first < world->pencil.points.count;) {
        int end = rp_pencil_line_end(&world->pencil, first);
        if (!meets_marble(world, first, end)) {
            first = end;
            continue;
        }
        rp_pencil_erase(&world->pencil, first);
        game->smudges++;
        for (RpBoid *boid = world->boids.items; boid < world->boids.items + world->boids.count; boid++)
            if (boid->waypoint > (float)first)
                boid->waypoint = boid->waypoint > (float)end ? boid->waypoint - (float)(end - first) : 0;
    }
}

/* Once silver has gone by, the first level shows a player who has not found the pencil what it is for. */
static void show_the_way(RpPlay *play) {
    RpLetters *game = play->state;
    RpWorld *world = play->world;
    if (game->level.place != 1 || game->was_shown || game->holds == RP_HOLDS_PENCIL ||
        game->clock <= world->level.medals[1] * RP_STEPS_PER_SECOND)
        return;
    game->was_shown = true;
    const RpFlock *flock;
    for (int i = 0; (flock = rp_part(world, RP_PART_FLOCK, i)); i++) {
        RpPoint way[2];
        if (!rp_letters_way_out(play, flock, way)) continue;
        rp_pencil_press(&world->pencil, way[0]);
        game->ink_used += rp_pencil_drag(&world->pencil, way[1], INFINITY);
        rp_pencil_lift(&world->pencil);
    }
}

/* Until the clock starts, the inkwells stand still and take nothing, so that waiting gains nothing. */
void rp_letters_before_step(RpPlay *play) {
    bool started = ((const RpLetters *)play->state)->started;
    steer_hand(play);
    sway_bodies(play);
    smudge_lines(play);
    show_the_way(play);
    for (int i = 0; i < rp_part_count(play->world, RP_PART_CORNER); i++)
        ((RpCorner *)rp_part(play->world, RP_PART_CORNER, i))->closed = !started;
    for (int i = 0; i < rp_part_count(play->world, RP_PART_TRACK); i++)
        ((RpTrack *)rp_part(play->world, RP_PART_TRACK, i))->stopped = !started;
}

/* What the inkwells have taken, and what they and the eraser have cost. */
static void count_up(RpPlay *play) {
    RpLetters *game = play->state;
    double seconds = (double)game->erasures * RP_ERASING_SECONDS;
    int taken[RP_LETTER_KINDS] = {0};
    const RpCorner *corner;
    for (int i = 0; (corner = rp_part(play->world, RP_PART_CORNER, i)); i++) {
        seconds += (double)corner->refused * corner->fine;
        if (!corner->word.entry && corner->letter != RP_NO_LETTER) taken[corner->letter] += corner->taken;
        for (int letter = 0; corner->word.entry && letter < RP_LETTER_KINDS; letter++)
            taken[letter] += rp_corner_word_count(play->world, corner, letter, 0) -
                             rp_corner_word_count(play->world, corner, letter, corner->taken);
    }
    for (int letter = 0; letter < RP_LETTER_KINDS; letter++)
        game->left[letter] = rp_max_int(game->total[letter] - taken[letter], 0);
    int32_t fines = (int32_t)(fmin(seconds, MOST_FINES) * RP_STEPS_PER_SECOND + 0.5);
    game->clock += fines - game->fines;
    game->fines = fines;
}

void rp_letters_after_step(RpPlay *play) {
    RpLetters *game = play->state;
    if (game->won) return;
    game->clock += game->started;
    count_up(play);
    game->won = !play->world->boids.count;
    if (game->won) let_go(play);
}
