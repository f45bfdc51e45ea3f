#include "play/play.h"

#include "base/memory.h"
#include "play/record/follower.h"
#include "play/scene.h"
#include "world/keys.h"

#include <string.h>

static const RpStateField fields[] = {RP_STATE_VALUE(RpPlay, controls.pointer), RP_STATE_ARRAY(RpPlay, controls.held),
                                      RP_STATE_VALUE(RpPlay, controls.taps),    RP_STATE_VALUE(RpPlay, controls.sticks),
                                      RP_STATE_VALUE(RpPlay, random),           RP_STATE_VALUE(RpPlay, step)};
static const RpStateTable table = {fields, RP_COUNT(fields)};

static void allocate(RpPlay *play, const RpScene *scene, uint64_t seed) {
    play->scene = scene;
    play->world = rp_world_create(seed);
    play->options = rp_allocate(1, scene->options.size + 1);
    play->state = rp_allocate(1, scene->state_size + 1);
}

static bool start_as_set(RpPlay *play, const RpScene *scene, RpError *error) {
    allocate(play, scene, play->setup.seed);
    play->world->task = play->setup.task;
    play->random = (RpRandom){rp_scramble(play->setup.seed)};
    while (play->controls.held.count < rp_action_count(scene) * RP_MAX_PLAYERS)
        rp_array_push(&play->controls.held, false);
    rp_record_reset(&scene->options, play->options);
    for (int i = 0; i < play->setup.given.count && i < scene->options.properties.count; i++)
        if (rp_setup_has(&play->setup, i))
            rp_property_set(&scene->options.properties.items[i], play->options, 0, play->setup.given.items[i]);
    if (scene->start(play, error)) return true;
    rp_play_free(play);
    return false;
}

/* A record holds its own world, so it outlives the level or the example that it was made in. */
static bool start(RpPlay *play, const RpScene *scene, RpError *error) {
    RpPlay plain = {.starts = play->starts, .world_changes = play->world_changes};
    plain.setup = (RpSetup){.seed = play->setup.seed, .tape = play->setup.tape, .task = play->setup.task};
    if (start_as_set(play, scene, error)) return true;
    if (!plain.setup.tape) return false;
    *play = plain;
    return start_as_set(play, scene, error);
}

static void stop_following(RpPlay *play) {
    rp_follower_destroy(play->follower);
    play->follower = NULL;
}

static bool restart(RpPlay *play, const RpCommand *command, RpError *error) {
    RpPlay next = {.starts = play->starts + 1, .world_changes = play->world_changes + (command->id != RP_NONE)};
    next.controls.pointer = play->controls.pointer;
    rp_setup_copy(&next.setup, &play->setup);
    if (command->id != RP_NONE) {
        rp_setup_give(&next.setup, command->id, command->value);
        next.setup.date[0] = '\0';
    }
    if (!start(&next, play->scene, error)) return false;
    if (rp_task_is_cancelled(next.setup.task)) return rp_play_free(&next), rp_fail(error, RP_CANCELLED);
    RpPlay old = *play;
    *play = next;
    play->follower = old.follower;
    old.follower = NULL;
    rp_play_free(&old);
    return true;
}

/* Whether it still does. */
static bool follows(RpPlay *play, RpFollowing result) {
    if (result != RP_FOLLOWED) stop_following(play);
    if (result == RP_RECORD_INVALID) restart(play, &(RpCommand){.id = RP_NONE}, &(RpError){0});
    return play->follower;
}

/* False for a command that changes nothing, such as the release of what was never pressed. */
static bool update_controls(RpControls *controls, const RpCommand *command) {
    if (command->type == RP_COMMAND_POINT) controls->pointer = command->point;
    if (command->type == RP_COMMAND_TILT) controls->sticks[command->player][command->id] = rp_as_vec(command->point);
    if (command->type == RP_COMMAND_CANCEL) {
        memset(controls->held.items, 0, (size_t)controls->held.count * sizeof(bool));
        memset(controls->sticks, 0, sizeof controls->sticks);
    }
    if (command->type != RP_COMMAND_PRESS && command->type != RP_COMMAND_RELEASE) return true;
    bool *held = &controls->held.items[command->id * RP_MAX_PLAYERS + command->player], before = *held;
    *held = command->type == RP_COMMAND_PRESS;
    return *held != before;
}

static void set_knob(RpPlay *play, RpCommand *command) {
    const RpProperty *knob = &play->scene->knobs.items[command->id];
    double high = knob->choices ? rp_property_choice_count(knob) - 1 : knob->type == RP_PROPERTY_BOOL ? 1 : knob->high;
    rp_property_set(knob, play->state, 0, rp_clamp_double(command->value, knob->low, high));
    command->value = rp_property_get(knob, play->state, 0);
}

bool rp_play_start(RpPlay *play, const RpScene *scene, const RpSetup *setup, RpError *error) {
    *play = (RpPlay){.starts = 1};
    rp_setup_copy(&play->setup, setup);
    if (!start(play, scene, error)) return false;
    if (setup->tape) play->follower = rp_follower_create(setup->tape);
    if (play->follower) follows(play, rp_follow_commands(play, true));
    return true;
}

void rp_play_free(RpPlay *play) {
    if (!play->scene) return;
    stop_following(play);
    rp_state_free(play->scene->state_table, play->state);
    rp_state_free(table, play);
    rp_setup_free(&play->setup);
    free(play->options);
    free(play->state);
    rp_world_destroy(play->world);
    rp_play_drop_checkpoints(play);
    *play = (RpPlay){0};
}

bool rp_play_apply(RpPlay *play, RpCommand command, RpError *error) {
    command.step = play->step;
    bool restarts = command.type == RP_COMMAND_RESTART;
    if (restarts && !restart(play, &command, error)) return false;
    if (command.type == RP_COMMAND_TAKE_OVER) stop_following(play);
    if (play->follower && !rp_command_is_motion(&command)) follows(play, rp_follow_commands(play, restarts));
    if (play->follower || restarts || command.type == RP_COMMAND_TAKE_OVER) {
        update_controls(&play->controls, &command);
        return true;
    }
    if (command.type == RP_COMMAND_SET) set_knob(play, &command);
    int key = command.id - rp_machine_action(play->scene, RP_NO_KEY);
    if (command.type == RP_COMMAND_PRESS && key > RP_NO_KEY) play->controls.taps |= rp_key_bit((RpTrigger)key);
    if (update_controls(&play->controls, &command) && play->scene->apply) play->scene->apply(play, &command);
    return true;
}

static uint64_t machine_keys(const RpPlay *play) {
    const RpScene *scene = play->scene;
    uint64_t keys = play->controls.taps;
    for (RpTrigger key = RP_ON_LEFT; key < RP_TRIGGERS; key++) {
        int own = key <= RP_ON_DOWN ? RP_ACTION_LEFT + (int)key - RP_ON_LEFT : rp_scene_action_for_key(scene, key);
        if ((own != RP_NONE && rp_play_holds(play, 0, own)) ||
            (scene->works_machines && rp_play_holds(play, 0, rp_machine_action(scene, key))))
            keys |= rp_key_bit(key);
    }
    return keys;
}

void rp_play_step(RpPlay *play, RpWorkers *workers) {
    rp_world_hold_keys(play->world, machine_keys(play));
    play->controls.taps = 0;
    if (play->follower && follows(play, rp_follow_step(play, workers))) return;
    if (rp_play_stands_still(play)) {
        play->step++;
        return;
    }
    if (play->scene->before_step) play->scene->before_step(play);
    rp_world_step(play->world, workers);
    if (play->scene->step) play->scene->step(play, workers);
    play->step++;
    if (play->scene->after_step) play->scene->after_step(play);
}

void rp_play_drop_checkpoints(RpPlay *play) {
    rp_checkpoint_release(&play->start);
    rp_checkpoint_release(&play->resumed);
}

void rp_play_copy(RpPlay *to, const RpPlay *from) {
    const RpScene *scene = from->scene;
    if (!to->scene) allocate(to, scene, 0);
    to->starts = from->starts;
    to->world_changes = from->world_changes;
    stop_following(to);
    if (from->follower) rp_follower_copy(to->follower = rp_follower_create(from->setup.tape), from->follower);
    rp_setup_copy(&to->setup, &from->setup);
    memcpy(to->options, from->options, scene->options.size);
    rp_state_copy(table, to, from);
    rp_world_copy(to->world, from->world);
    rp_play_drop_checkpoints(to);
    to->start = rp_checkpoint_share(from->start);
    to->resumed = rp_checkpoint_share(from->resumed);
    if (scene->state_table.count)
        rp_state_copy(scene->state_table, to->state, from->state);
    else
        memcpy(to->state, from->state, scene->state_size);
}

double rp_play_option(const RpPlay *play, int option) {
    return rp_property_get(&play->scene->options.properties.items[option], play->options, 0);
}

bool rp_play_holds_any(const RpPlay *play) {
    return memchr(play->controls.held.items, true, (size_t)play->controls.held.count);
}

uint64_t rp_play_hash(const RpPlay *play) {
    const RpScene *scene = play->scene;
    uint64_t hash = rp_state_hash(table, play, rp_world_hash(play->world, 0));
    hash = rp_hash_bytes(hash, play->options, scene->options.size);
    if (scene->state_table.count) return rp_state_hash(scene->state_table, play->state, hash);
    return rp_hash_bytes(hash, play->state, scene->state_size);
}

size_t rp_play_bytes(const RpPlay *play) {
    const RpScene *scene = play->scene;
    return sizeof *play + scene->state_size + rp_state_bytes(scene->state_table, play->state) +
           rp_world_bytes(play->world) + rp_checkpoint_bytes(play->start) + rp_checkpoint_bytes(play->resumed) +
           rp_follower_bytes(play->follower);
}
