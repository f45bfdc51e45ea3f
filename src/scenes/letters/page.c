/* Sets out a level's page, or one with the player's own letters. */
#include "formats/letters_file.h"
#include "scenes/letters/rules.h"

#include <string.h>

#define LARGEST_LETTER 0.42f
#define INKED_AREA 58.0f /* m^2: what a great many letters share */
#define FASTEST_OWN 2.6f /* m/s */
#define INKWELL_INSET 0.7

/* Leaves the wind and the hazards, and one flock of small letters that has the whole page. */
static void clear_puzzle(RpWorld *world) {
    static const RpPartKindId kinds[] = {RP_PART_FLOCK, RP_PART_CORNER, RP_PART_FENCE, RP_PART_STAMP};
    for (int i = 0; i < RP_COUNT(kinds); i++)
        for (int count; (count = rp_part_count(world, kinds[i])) > (kinds[i] == RP_PART_FLOCK);)
            rp_part_remove(world, rp_part_id(world, kinds[i], count - 1));
    RpFlock *flock = rp_part(world, RP_PART_FLOCK, 0);
    flock->capitals = false;
    flock->home = (RpVec){0, 0};
    flock->roam = 0;
    flock->speed = rp_min(flock->speed, FASTEST_OWN);
}

/* Replaces the level's letters with the player's own, as a paragraph in the middle of the page. */
static bool read_own_letters(RpPlay *play, RpError *error) {
    RpWorld *world = play->world;
    clear_puzzle(world);
    RpFlock *flock = rp_letters_flock(play);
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

/* Stamps can make the letters of a word, so those are counted in the word and not on the page. */
static void count_letters(RpPlay *play) {
    RpLetters *game = play->state;
    for (int i = 0; i < play->world->boids.count; i++) game->total[play->world->boids.items[i].kind]++;
    for (int letter = 0; letter < RP_LETTER_KINDS; letter++) {
        const RpCorner *corner = rp_letters_corner(play, letter);
        if (corner && corner->word.entry) game->total[letter] = rp_corner_word_count(play->world, corner, letter, 0);
    }
    memcpy(game->left, game->total, sizeof game->left);
}

bool rp_letters_start(RpPlay *play, RpError *error) {
    RpLetters *game = play->state;
    int number = (int)rp_play_option(play, RP_LETTERS_LEVEL);
    if (!rp_pack_load_number(play->scene->pack, number, &game->level, play->world, error)) return false;
    if (!rp_letters_flock(play)) return rp_fail(error, "%s: a level needs a flock", game->level.id);
    if (play->setup.file[0] && !read_own_letters(play, error)) return false;
    play->world->level.view = RP_LETTERS_BOX;
    game->holds = RP_HOLDS_NOTHING;
    count_letters(play);
    for (int letter = 0; letter < RP_LETTER_KINDS; letter++)
        if (game->total[letter] && !add_tools(play, letter, error)) return false;
    return true;
}
