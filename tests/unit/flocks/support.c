#include "support.h"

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
