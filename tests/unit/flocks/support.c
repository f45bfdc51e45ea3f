#include "support.h"

#include "formats/world_file.h"
#include "scenes/letters/letters.h"

int level_count(void) { return (int)rp_scene_option(&rp_letters_scene, RP_LETTERS_LEVEL).high; }

void start_letters(RpPlay *play, int level, uint64_t seed) {
    RpSetup setup = rp_setup_default();
    setup.seed = seed;
    rp_setup_give(&setup, RP_LETTERS_LEVEL, level);
    RpError error;
    if (!rp_play_start(play, &rp_letters_scene, &setup, &error)) fail_msg("%s", error.message);
    rp_setup_free(&setup);
}

void start_plain_page(RpPlay *play, uint64_t seed) {
    start_letters(play, 1, seed);
    for (int count; (count = rp_part_count(play->world, RP_PART_FLOCK)) > 1;)
        rp_part_remove(play->world, rp_part_id(play->world, RP_PART_FLOCK, count - 1));
    rp_letters_flock(play)->roam = 0;
    play->world->level.ink = 0;
}

void start_with_parts(RpPlay *play, const char *parts) {
    start_letters(play, 2, 1);
    RpBytes text = {0};
    RpError error;
    rp_bytes_add_format(&text,
                        "{'rumpus': 3, 'ink': 40, 'gravity': [0, 0], 'parts': [%s,"
                        " {'type': 'magnet', 'position': [-10, 2], 'on': false}]}",
                        parts);
    for (char *at = text.items; (at = strchr(at, '\''));) *at = '"';
    RpWorld *world = rp_world_create(1);
    if (!rp_world_read(world, "page", text.items, (size_t)text.count, &error)) fail_msg("%s", error.message);
    rp_world_replace(play->world, world);
    rp_world_destroy(world);
    rp_array_free(&text);
    ((RpLetters *)play->state)->started = true;
}

void enter(RpPlay *play, RpCommand command) {
    RpError error;
    assert_true(rp_play_apply(play, command, &error));
}

void advance(RpPlay *play, int steps) {
    for (int i = 0; i < steps; i++) rp_play_step(play, NULL);
}

bool bot_wins(RpPlay *play, int seconds) {
    const RpLetters *game = play->state;
    RpCommands commands = {0};
    while (!game->won && play->step < seconds * RP_STEPS_PER_SECOND) {
        commands.count = 0;
        rp_letters_bot(play, &commands);
        for (int i = 0; i < commands.count; i++) {
            assert_in_range(commands.items[i].type, RP_COMMAND_POINT, RP_COMMAND_RELEASE);
            enter(play, commands.items[i]);
        }
        advance(play, 1);
    }
    rp_array_free(&commands);
    return game->won;
}
