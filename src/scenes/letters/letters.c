#include "scenes/letters/letters.h"

#include "scenes/letters/view.h"

#define DEMO_LEVEL 2

typedef struct LettersOptions {
    int32_t level, file;
} LettersOptions;

static const RpProperty options[] = {
    [RP_LETTERS_LEVEL] = RP_LEVEL_OPTION(LettersOptions, level),
    [RP_LETTERS_FILE] = {"file", RP_FILE(LettersOptions, file), .help = "Your own letters, in place of the level's"},
};

/* From RP_LETTERS_MAGNET on. */
static const RpAction actions[] = {
    {"magnet_a", "1", .about = "Hold the magnet of a"},   {"magnet_b", "2", .about = "Hold the magnet of b"},
    {"magnet_c", "3", .about = "Hold the magnet of c"},   {"magnet_d", "4", .about = "Hold the magnet of d"},
    {"pencil", "Space", .about = "Hold the pencil down"}, {"bins", "B", .about = "Show how letters find neighbours"},
    {"levels", "L", .about = "Choose a level"},           {"erase", "E", .about = "Rub out all lines, for a fine"},
};

static const RpStateField view_fields[] = {RP_STATE_ARRAY(RpLettersView, menu.pack.levels)};

static void report_flock(const RpWorld *world, const RpFlock *flock, RpReport *out) {
    const RpBoid *boids = rp_flock_boids(world, flock);
    for (int i = 0; i < flock->held; i++) {
        rp_report_object(out, NULL);
        rp_report_text(out, "kind", rp_letter_names[boids[i].kind]);
        rp_report_point(out, "position", rp_boid_place(flock, &boids[i], 1));
        if (flock->capitals) rp_report_bool(out, "capital", true);
        rp_report_end(out);
    }
}

static void report(const RpPlay *play, RpReport *out) {
    const RpLetters *game = play->state;
    rp_goal_report(play, out);
    rp_report_number(out, "level", game->level.number);
    rp_report_number(out, "seconds", rp_letters_goal(play).value);
    rp_report_number(out, "fines", (double)game->fines / RP_STEPS_PER_SECOND);
    if (play->world->level.ink > 0) rp_report_float(out, "ink", rp_letters_ink_left(play));
    rp_report_list(out, "boids");
    for (int i = 0; i < rp_part_count(play->world, RP_PART_FLOCK); i++)
        report_flock(play->world, rp_part(play->world, RP_PART_FLOCK, i), out);
    rp_report_end(out);
    rp_report_object(out, "magnets");
    for (int i = 0; i < RP_LETTER_KINDS; i++)
        if (game->total[i]) rp_report_point(out, rp_letter_names[i], rp_letters_magnet(play, i)->position);
    rp_report_end(out);
    rp_report_object(out, "corners");
    for (int i = 0; i < RP_LETTER_KINDS; i++)
        if (game->total[i]) rp_report_point(out, rp_letter_names[i], rp_letters_corner(play, i)->position);
    rp_report_end(out);
}

static void demo(const RpPlay *play, RpCommands *commands) {
    const RpLetters *game = play->state;
    if (game->won || game->level.number != DEMO_LEVEL)
        rp_commands_add(commands, rp_command_restart(RP_LETTERS_LEVEL, DEMO_LEVEL));
    else
        rp_letters_bot(play, commands);
}

static bool is_playable(const RpPlay *play) {
    const RpLetters *game = play->state;
    for (int i = 0; i < RP_LETTER_KINDS; i++)
        if ((game->total[i] || game->left[i]) && !(rp_letters_magnet(play, i) && rp_letters_corner(play, i)))
            return false;
    return rp_letters_flock(play);
}

static const RpProperty recorded[] = {
    {"hand", RP_PLACE(RpLetters, hand)},
    {"holds", RP_ONE(INT, RpLetters, holds), RP_RANGE(NULL, RP_HOLDS_NOTHING, RP_HOLDS_PENCIL)},
    {"clock", RP_COUNTER(RpLetters, clock)},
    {"fines", RP_COUNTER(RpLetters, fines)},
    {"erasures", RP_COUNTER(RpLetters, erasures)},
    {"smudges", RP_COUNTER(RpLetters, smudges)},
    {"ink_used", RP_FLOAT(RpLetters, ink_used), RP_RANGE("m", 0, 1e9)},
    {"was_shown", RP_ONE(BOOL, RpLetters, was_shown)},
    {"total", RP_LIST(INT, int32_t, RpLetters, total), RP_RANGE(NULL, 0, RP_MAX_BOIDS)},
    {"left", RP_LIST(INT, int32_t, RpLetters, left), RP_RANGE(NULL, 0, RP_MAX_BOIDS)},
    {"started", RP_ONE(BOOL, RpLetters, started)},
    {"won", RP_ONE(BOOL, RpLetters, won)},
    {"by_keys", RP_ONE(BOOL, RpLetters, by_keys)},
};

const RpScene rp_letters_scene = {
    .name = "letters",
    .title = "Letters",
    .about = "Sort and spell with magnets and a pencil",
    .accent = 0x22964f,
    .file_kind = RP_FILE_LETTERS,
    .options = {"option", sizeof(LettersOptions), .properties = RP_PROPERTIES(options)},
    .pack = "letters",
    .common = {[RP_ACTION_PRIMARY] = "Drag a magnet, or draw a line",
               [RP_ACTION_LEFT] = "Move the hand left",
               [RP_ACTION_RIGHT] = "Move it right",
               [RP_ACTION_UP] = "Move it up",
               [RP_ACTION_DOWN] = "Move it down"},
    .actions = actions,
    .action_count = RP_COUNT(actions),
    .pad_layout = &rp_letters_pad_layout,
    .state_size = sizeof(RpLetters),
    .recorded = RP_PROPERTIES(recorded),
    .is_playable = is_playable,
    .start = rp_letters_start,
    .apply = rp_letters_apply,
    .before_step = rp_letters_before_step,
    .after_step = rp_letters_after_step,
    .goal = rp_letters_goal,
    .report = report,
    .demo = demo,
    .view_size = sizeof(RpLettersView),
    .view_table = {view_fields, RP_COUNT(view_fields)},
    .open = rp_letters_open,
    .intercept = rp_letters_intercept,
    .watch = rp_letters_watch,
    .draw = rp_letters_draw,
    .draw_ghost = rp_letters_draw_ghost,
    .overlay = rp_letters_overlay,
};
