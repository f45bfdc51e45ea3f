/* Lays out the desk. */
#include "base/assets.h"
#include "formats/letters_file.h"
#include "scenes/letters/rules.h"

#define SWAY 0.2f
#define LARGEST_LETTER 0.42f
#define INKED_AREA 58.0f /* m^2: what a great many letters share */

bool rp_letters_are_from_file(const RpPlay *play) { return play->setup.file[0]; }

static bool read_letters(const RpPlay *play, int level, RpBytes *kinds, RpError *error) {
    if (rp_letters_are_from_file(play))
        return rp_setup_read(&play->setup, RP_MAX_LETTERS_BYTES, kinds, error) &&
               rp_letters_read(kinds, play->setup.file, error);
    int count = 0;
    const RpAsset *file = rp_assets_under("letters/", &count) + level - 1;
    rp_bytes_add(kinds, file->bytes, file->size);
    return rp_letters_read(kinds, file->name, error);
}

/* They start as a paragraph in the middle of the page, in the file's order. */
static bool write_letters(RpPlay *play, const RpLettersLevel *level, const RpBytes *kinds, RpError *error) {
    RpLetters *game = play->state;
    RpFlock record = rp_flock_def((RpPoint){0, 0});
    record.range = (RpVec){RP_PAPER_WIDTH, RP_PAPER_HEIGHT};
    record.look = RP_LOOK_LETTERS;
    record.count = 0;
    record.length = rp_min(LARGEST_LETTER, sqrtf(INKED_AREA / (float)(kinds->count + 250)));
    record.speed = level->speed;
    record.alignment = record.cohesion = level->loyalty;
    record.separation = rp_max(1, 0.75f * level->loyalty);
    record.sway = SWAY;
    record.gusts = level->gusts;
    RpFlock *flock = rp_part_add(play->world, RP_PART_FLOCK, &record, error);
    if (!flock) return false;

    rp_flock_resize(play->world, flock, kinds->count);
    int columns = 1 + (int)sqrtf(1.7f * (float)kinds->count), rows = (kinds->count + columns - 1) / columns;
    float pitch = rp_min(1.4f * flock->length, (level->hazards[0].radius > 0 ? 7.0f : 11) / (float)columns);
    for (int i = 0; i < kinds->count; i++) {
        int column = i % columns, row = i / columns, kind = (unsigned char)kinds->items[i];
        RpVec at = {pitch * ((float)column - (float)(columns - 1) / 2), pitch * ((float)(rows - 1) / 2 - (float)row)};
        rp_flock_boids(play->world, flock)[i] = rp_flock_hatch(play->world, flock, at, kind);
        game->left[kind] = ++game->total[kind];
    }
    return true;
}

/* Each magnet lies on the desk beside its own inkwell. */
static bool add_tools(RpWorld *world, int letter, RpError *error) {
    double x = letter % 2 ? 1 : -1, y = letter < 2 ? 1 : -1;
    RpCorner corner = rp_corner_def(rp_letters_inkwell_place(letter, 0));
    RpMagnet magnet = rp_magnet_def((RpPoint){x * (RP_PAPER_WIDTH / 2 + 1.2), y * 2});
    corner.letter = magnet.letter = letter;
    magnet.strength = 20;
    magnet.reach = 4.4f;
    magnet.on = false;
    return rp_part_add(world, RP_PART_CORNER, &corner, error) && rp_part_add(world, RP_PART_MAGNET, &magnet, error);
}

static void add_hazard(RpWorld *world, const RpHazard *hazard) {
    RpBodyDef def = rp_body_def();
    def.spec.type = RP_STATIC;
    RpVec end = {hazard->length / 2, 0};
    RpShapeDef shape =
        end.x > 0 ? rp_capsule_def(rp_scale(end, -1), end, hazard->radius) : rp_circle_def(hazard->radius);
    shape.spec.color = RP_BLOT_COLOR << 8 | 0xff;
    rp_part_add_body(world, def, shape, hazard->center, rp_hazard_angle(hazard, 0));
}

bool rp_letters_start(RpPlay *play, RpError *error) {
    RpLetters *game = play->state;
    game->level = (int)rp_play_option(play, RP_LETTERS_LEVEL);
    game->holds = RP_HOLDS_NOTHING;
    const RpLettersLevel *level = rp_letters_level(game->level);
    RpSettings settings = rp_default_settings();
    settings.gravity = (RpVec){0, 0};
    rp_physics_set_settings(play->world->physics, &settings);
    play->world->level.view = RP_DESK;

    RpBytes kinds = {0};
    bool made = read_letters(play, game->level, &kinds, error) && write_letters(play, level, &kinds, error);
    rp_array_free(&kinds);
    for (int letter = 0; made && letter < RP_LETTER_KINDS; letter++)
        if (game->total[letter]) made = add_tools(play->world, letter, error);
    for (const RpHazard *hazard = level->hazards; hazard->radius > 0; hazard++) add_hazard(play->world, hazard);
    return made;
}
