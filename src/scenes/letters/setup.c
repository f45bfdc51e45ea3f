/* A level's file gives the flock and the hazards. The magnets and inkwells that it lacks are added here. */
#include "formats/letters_file.h"
#include "scenes/letters/rules.h"

#include <string.h>

#define LARGEST_LETTER 0.42f
#define INKED_AREA 58.0f /* m^2: what a great many letters share */
#define INKWELL_INSET 0.7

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
        rp_flock_boids(world, flock)[i] = rp_flock_hatch(world, flock, at, kinds.items[i]);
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
    play->world->level.view = RP_DESK;
    game->holds = RP_HOLDS_NOTHING;
    for (int i = 0; i < flock->held; i++) game->total[rp_flock_boids(play->world, flock)[i].kind]++;
    memcpy(game->left, game->total, sizeof game->left);
    for (int letter = 0; letter < RP_LETTER_KINDS; letter++)
        if (game->total[letter] && !add_tools(play, letter, error)) return false;
    return true;
}
