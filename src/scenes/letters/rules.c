/* A level's file gives the flock and the hazards. Here are the magnets and inkwells, the hand and the clock. */
#include "scenes/letters/rules.h"
#include "formats/letters_file.h"
#include "parts/track/track.h"

#include <string.h>

#define GRAB_REACH 0.85f /* m from a magnet's middle */
#define KEY_SPEED 6.5f   /* m/s */
#define KEY_RATE 9.0f    /* 1/s: so that a tap nudges */
#define KEY_MARGIN 0.6   /* m: that the keys keep the hand within the desk */
#define FARTHEST_HAND 1000.0
#define LARGEST_LETTER 0.42f
#define INKED_AREA 58.0f /* m^2: what a great many letters share */
#define INKWELL_INSET 0.7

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
        if (corner->letter == letter) return corner;
    }
    return NULL;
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

static void move_hand(RpPlay *play, RpPoint to) {
    RpLetters *game = play->state;
    game->hand = game->by_keys ? within(RP_LETTERS_BOX, KEY_MARGIN, to)
                               : within(rp_box_around((RpPoint){0, 0}, FARTHEST_HAND), 0, to);
    RpMagnet *magnet = rp_letters_magnet(play, game->holds);
    if (magnet) magnet->position = rp_moved(game->hand, game->grip);
    if (game->holds == RP_HOLDS_PENCIL) rp_pencil_drag(&play->world->pencil, game->hand);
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
        rp_pencil_press(&play->world->pencil, game->hand);
    }
}

static void press(RpPlay *play, int action, float fingertip) {
    const RpLetters *game = play->state;
    const RpMagnet *keyed = rp_letters_magnet(play, action - RP_LETTERS_MAGNET);
    if (keyed) take(play, keyed->letter, action, keyed->position);
    if (action == RP_LETTERS_PENCIL) take(play, RP_HOLDS_PENCIL, action, game->hand);
    if (action != RP_ACTION_PRIMARY) return;
    RpPoint at = play->controls.pointer;
    int letter = rp_letters_magnet_at(play, at, fingertip);
    if (letter != RP_HOLDS_NOTHING)
        take(play, letter, action, at);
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

/* Until the clock starts, the inkwells stand still and take nothing, so that waiting gains nothing. */
void rp_letters_before_step(RpPlay *play) {
    bool started = ((const RpLetters *)play->state)->started;
    steer_hand(play);
    sway_bodies(play);
    for (int i = 0; i < rp_part_count(play->world, RP_PART_CORNER); i++)
        ((RpCorner *)rp_part(play->world, RP_PART_CORNER, i))->closed = !started;
    for (int i = 0; i < rp_part_count(play->world, RP_PART_TRACK); i++)
        ((RpTrack *)rp_part(play->world, RP_PART_TRACK, i))->stopped = !started;
}

void rp_letters_after_step(RpPlay *play) {
    RpLetters *game = play->state;
    if (game->won) return;
    game->clock += game->started;
    for (int letter = 0; letter < RP_LETTER_KINDS; letter++)
        if (game->total[letter]) game->left[letter] = game->total[letter] - rp_letters_corner(play, letter)->taken;
    game->won = !rp_letters_flock(play)->held;
    if (game->won) let_go(play);
}

/* Replaces the level's letters with the player's own, as a paragraph in the middle of the page. */
static bool read_own_letters(RpPlay *play, RpFlock *flock, RpError *error) {
    RpWorld *world = play->world;
    RpBytes kinds = {0};
    bool read = rp_setup_read(&play->setup, RP_MAX_LETTERS_BYTES, &kinds, error) &&
                rp_letters_read(&kinds, play->setup.file, error);
    int count = read ? kinds.count : 0, columns = 1 + (int)sqrtf(1.7f * (float)count),
        rows = (count + columns - 1) / columns;
    flock->length = rp_min(LARGEST_LETTER, sqrtf(INKED_AREA / (float)(count + 250)));
    rp_flock_resize(world, flock, count);
    float pitch = rp_min(1.4f * flock->length, (rp_body_count(world->physics) ? 7.0f : 11) / (float)columns);
    for (int i = 0; i < count; i++) {
        int column = i % columns, row = i / columns;
        RpVec at = {pitch * ((float)column - (float)(columns - 1) / 2), pitch * ((float)(rows - 1) / 2 - (float)row)};
        rp_flock_boids(world, flock)[i] = rp_flock_spawn(world, flock, at, kinds.items[i]);
    }
    rp_array_free(&kinds);
    const char *hint = "Hold a magnet, and lead its letters to the inkwell of the same letter.";
    world->level = (RpLevel){.hint = rp_pool_add_text(&world->pool, hint)};
    return read;
}

/* The inkwells are in the corners, in reading order, and each magnet lies beside the page. */
static bool add_tools(RpPlay *play, int letter, RpError *error) {
    double x = letter % 2 ? 1 : -1, y = letter < 2 ? 1 : -1;
    RpCorner corner =
        rp_corner_def((RpPoint){x * (RP_PAPER_WIDTH / 2 - INKWELL_INSET), y * (RP_PAPER_HEIGHT / 2 - INKWELL_INSET)});
    RpMagnet magnet = rp_magnet_def((RpPoint){x * (RP_PAPER_WIDTH / 2 + 1.2), y * 2});
    corner.letter = magnet.letter = letter;
    magnet.strength = 20;
    magnet.reach = 4.4f;
    magnet.on = false;
    return (rp_letters_corner(play, letter) || rp_part_add(play->world, RP_PART_CORNER, &corner, error)) &&
           (rp_letters_magnet(play, letter) || rp_part_add(play->world, RP_PART_MAGNET, &magnet, error));
}

bool rp_letters_start(RpPlay *play, RpError *error) {
    RpLetters *game = play->state;
    int number = (int)rp_play_option(play, RP_LETTERS_LEVEL);
    if (!rp_pack_load_number(play->scene->pack, number, &game->level, play->world, error)) return false;
    if (rp_part_count(play->world, RP_PART_FLOCK) != 1)
        return rp_fail(error, "%s: a level needs one flock", game->level.id);
    RpFlock *flock = rp_letters_flock(play);
    if (play->setup.file[0] && !read_own_letters(play, flock, error)) return false;
    play->world->level.view = RP_LETTERS_BOX;
    game->holds = RP_HOLDS_NOTHING;
    for (int i = 0; i < flock->held; i++) game->total[rp_flock_boids(play->world, flock)[i].kind]++;
    memcpy(game->left, game->total, sizeof game->left);
    for (int letter = 0; letter < RP_LETTER_KINDS; letter++)
        if (game->total[letter] && !add_tools(play, letter, error)) return false;
    return true;
}
