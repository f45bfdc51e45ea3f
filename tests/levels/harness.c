#include "harness.h"

#include "app/cli/script.h"
#include "base/os/file.h"
#include "check.h"
#include "formats/number.h"

#define WINDOW ((RpRect){0, 0, RP_USUAL_WIDTH, RP_USUAL_HEIGHT})
#define GOLDEN_ANGLE 2.39996
#define WANDER_STEPS 30 /* in which the pointer's error goes over to another */

RpPack pack_of(const RpScene *scene) {
    RpPack pack = {0};
    RpError error;
    if (!rp_pack_open(&pack, scene->pack, &error)) fail_msg("%s", error.message);
    return pack;
}

RpSession *open_level(const RpScene *scene, int level, uint64_t seed) {
    RpSetup setup = {.seed = seed};
    RpError error;
    RpBytes assignment = {0};
    rp_bytes_add_format(&assignment, "level=%d", level);
    RpSession *session = rp_setup_set(&setup, scene, assignment.items, &error)
                             ? rp_session_open(scene, &setup, RP_VIEW_HEADLESS, NULL, &error)
                             : NULL;
    rp_array_free(&assignment);
    rp_setup_free(&setup);
    if (session)
        session->history.checks.off = true;
    else
        fail_msg("%s, level %d: %s", scene->name, level, error.message);
    return session;
}

GameResult play_bot(RpSession *session, BotTurn *bot, void *memory, int most_steps, RpCommands *log) {
    const RpPlay *play = &session->play;
    RpCommands commands = {0};
    RpGoal goal = play->scene->goal(play);
    int steps = 0;
    for (; steps < most_steps && (goal.outcome == RP_PLAYING || goal.is_settling); steps++) {
        rp_commands_cut(&commands, 0);
        if (!bot(play, memory, &commands)) break;
        for (int i = 0; i < commands.count; i++) {
            commands.items[i].step = session->history.head.now;
            if (log) rp_commands_add(log, commands.items[i]);
            rp_session_enter(session, commands.items[i]);
        }
        rp_session_step(session, NULL);
        rp_session_look(session, WINDOW, RP_STEP);
        goal = play->scene->goal(play);
    }
    rp_commands_free(&commands);
    return (GameResult){goal.outcome, rp_goal_stars(&goal), goal.value, steps};
}

typedef struct Mouse {
    BotTurn *bot;
    void *memory;
    const RpCamera *camera;
    double slip;
    RpPoint meant;
    bool has_moved;
} Mouse;

static RpPoint under_mouse(const Mouse *mouse) {
    RpRot way = rp_rot(mouse->slip);
    RpVec slip = rp_scale((RpVec){way.c, way.s}, 1 / (float)mouse->camera->zoom);
    return rp_box_nearest(rp_camera_sight(mouse->camera), rp_moved(mouse->meant, slip));
}

static bool move_mouse(const RpPlay *play, void *memory, RpCommands *commands) {
    Mouse *mouse = memory;
    if (mouse->has_moved && rp_distance(under_mouse(mouse), play->controls.pointer) > 0)
        rp_commands_add(commands, rp_command_point(under_mouse(mouse)));
    int first = commands->count;
    bool goes_on = mouse->bot(play, mouse->memory, commands);
    for (int i = first; i < commands->count; i++) {
        RpCommand *command = &commands->items[i];
        if (command->type == RP_COMMAND_POINT) {
            if (mouse->has_moved) mouse->slip += GOLDEN_ANGLE;
            mouse->has_moved = true;
            mouse->meant = command->point;
            command->point = under_mouse(mouse);
        }
        if (command->type == RP_COMMAND_PRESS && command->id == RP_ACTION_PRIMARY)
            goes_on &= rp_box_holds(rp_camera_sight(mouse->camera), mouse->meant);
    }
    return goes_on;
}

GameResult play_by_mouse(RpSession *session, BotTurn *bot, void *memory, double slip, int most_steps) {
    rp_session_look(session, WINDOW, 0);
    Mouse mouse = {bot, memory, session->view.camera, .slip = slip};
    return play_bot(session, move_mouse, &mouse, most_steps, NULL);
}

bool follow_script(const RpPlay *play, void *memory, RpCommands *commands) {
    (void)play;
    ScriptReader *at = memory;
    while (at->next < at->script->count && at->script->items[at->next].step <= at->step)
        rp_commands_add(commands, at->script->items[at->next++]);
    at->step++;
    return true;
}

GameResult play_script(RpSession *session, const RpCommands *script, int most_steps) {
    return play_bot(session, follow_script, &(ScriptReader){.script = script}, most_steps, NULL);
}

static RpBytes solution_path(const RpScene *scene, int level) {
    RpPack pack = pack_of(scene);
    const RpPackLevel *found = rp_pack_find(&pack, level);
    RpBytes path = {0};
    if (found) rp_bytes_add_format(&path, TESTS_DIR "/levels/solutions/%s/%s.json", scene->pack, found->id);
    rp_array_free(&pack.levels);
    if (!path.count) fail_msg("%s has no level %d", scene->name, level);
    return path;
}

RpCommands load_solution(const RpScene *scene, int level) {
    RpBytes path = solution_path(scene, level);
    RpCommands script = {0};
    RpError error;
    bool loaded = rp_script_load(path.items, scene, &script, &error);
    rp_array_free(&path);
    if (!loaded) fail_msg("%s", error.message);
    return script;
}

static void add_entry(RpBytes *text, const RpScene *scene, const RpCommand *command) {
    rp_bytes_add_format(text, "{\"step\": %d, ", command->step);
    if (command->player) rp_bytes_add_format(text, "\"player\": %d, ", command->player + 1);
    bool is_button = command->type == RP_COMMAND_PRESS || command->type == RP_COMMAND_RELEASE;
    if (command->type == RP_COMMAND_POINT)
        rp_bytes_add_format(text, "\"pointer\": [%s, %s]}", rp_double_text(command->point.x).text,
                            rp_double_text(command->point.y).text);
    else if (is_button && !command->text)
        rp_bytes_add_format(text, "\"%s\": \"%s\"}", command->type == RP_COMMAND_PRESS ? "press" : "release",
                            rp_action(scene, command->id).name);
    else if (command->type == RP_COMMAND_RESTART && command->id == RP_NONE)
        rp_bytes_add_text(text, "\"press\": \"" RP_RESTART_ACTION "\"}");
    else
        fail_msg("the command at step %d cannot be written as a script", command->step);
}

void save_solution(const RpScene *scene, int level, const RpCommands *script) {
    RpBytes path = solution_path(scene, level), text = {0};
    rp_bytes_add_text(&text, "[");
    for (int i = 0; i < script->count; i++) {
        if (i) rp_bytes_add_text(&text, ",\n ");
        add_entry(&text, scene, &script->items[i]);
    }
    rp_bytes_add_text(&text, "]\n");
    RpError error;
    bool saved = rp_file_write(path.items, text.items, (size_t)text.count, &error);
    rp_array_free(&text);
    rp_array_free(&path);
    if (!saved) fail_msg("%s", error.message);
}

static RpVec in_unit_disc(RpRandom *random) {
    RpVec point;
    do {
        point.x = rp_random_between(random, -1, 1);
        point.y = rp_random_between(random, -1, 1);
    } while (rp_length(point) > 1);
    return point;
}

void add_input_error(RpCommands *script, InputError error, uint64_t seed) {
    RpRandom random = {rp_scramble(seed)};
    RpVec from = {0, 0}, to = in_unit_disc(&random);
    int since = -WANDER_STEPS, delay = 0, earliest = 0;
    for (RpCommand *command = script->items; command < script->items + script->count; command++) {
        if (command->type == RP_COMMAND_POINT) {
            if (command->step - since >= WANDER_STEPS) {
                from = to;
                to = in_unit_disc(&random);
                since = command->step;
            }
            RpVec off = rp_lerp(from, to, (float)(command->step - since) / WANDER_STEPS);
            command->point = rp_moved(command->point, rp_scale(off, (float)error.metres));
        } else {
            delay = rp_random_below(&random, 2 * error.steps + 1) - error.steps;
            since = command->step - WANDER_STEPS;
        }
        earliest = command->step = rp_max_int(earliest, command->step + delay);
    }
}

GameResult play_solution(const RpScene *scene, int level, InputError error, uint64_t error_seed, int most_steps) {
    RpCommands script = load_solution(scene, level);
    add_input_error(&script, error, error_seed);
    RpSession *session = open_level(scene, level, 1);
    GameResult result = play_script(session, &script, most_steps);
    rp_session_close(session);
    rp_commands_free(&script);
    return result;
}
