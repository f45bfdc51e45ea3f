#include "play/play.h"

#include "base/memory.h"
#include "play/scene.h"
#include "world/keys.h"

#include <string.h>

static void *allocate_state(const RpScene *scene) { return rp_allocate(1, scene->state_size + 1); }

static bool start(RpPlay *play, RpError *error) {
    play->world = rp_world_create(play->setup.seed);
    play->state = allocate_state(play->scene);
    play->random = (RpRandom){rp_scramble(play->setup.seed)};
    if (play->scene->start(play, error)) return true;
    rp_play_free(play);
    return false;
}

static bool restart(RpPlay *play, const RpCommand *command, RpError *error) {
    RpPlay next = {.scene = play->scene, .setup = play->setup, .starts = play->starts + 1};
    next.world_changes = play->world_changes + (command->id != RP_NONE);
    next.controls.pointer = play->controls.pointer;
    if (command->id != RP_NONE) {
        next.setup.values[command->id] = command->value;
        next.setup.given |= 1u << command->id;
    }
    if (!start(&next, error)) return false;
    rp_play_free(play);
    *play = next;
    return true;
}

/* False for a command that changes nothing, such as the release of what was never pressed. */
static bool move_hands(RpControls *controls, const RpCommand *command) {
    uint64_t *held = &controls->held[command->player], before = *held;
    switch (command->type) {
    case RP_COMMAND_POINT: controls->pointer = command->point; return true;
    case RP_COMMAND_PRESS: *held |= (uint64_t)1 << command->id; return *held != before;
    case RP_COMMAND_RELEASE: *held &= ~((uint64_t)1 << command->id); return *held != before;
    case RP_COMMAND_CANCEL: *controls = (RpControls){.pointer = controls->pointer}; return true;
    case RP_COMMAND_TILT: controls->sticks[command->player][command->id] = rp_as_vec(command->point); return true;
    default: return true;
    }
}

bool rp_play_start(RpPlay *play, const RpScene *scene, const RpSetup *setup, RpError *error) {
    *play = (RpPlay){.scene = scene, .setup = *setup, .starts = 1};
    return start(play, error);
}

void rp_play_free(RpPlay *play) {
    if (!play->scene) return;
    rp_state_free(play->scene->state_table, play->state);
    free(play->state);
    rp_world_destroy(play->world);
    *play = (RpPlay){0};
}

bool rp_play_apply(RpPlay *play, RpCommand command, RpError *error) {
    command.step = play->step;
    if (command.type == RP_COMMAND_RESTART) return restart(play, &command, error);
    if (move_hands(&play->controls, &command) && play->scene->apply) play->scene->apply(play, &command);
    return true;
}

static uint32_t machine_keys(const RpPlay *play) {
    uint64_t held = play->controls.held[0], spares = play->scene->spare_keys ? held >> play->scene->spare_keys & 3 : 0;
    return (uint32_t)((held >> RP_ACTION_LEFT & 0xf) | spares << (RP_ON_SPARE_1 - RP_ON_LEFT));
}

void rp_play_step(RpPlay *play, RpWorkers *workers) {
    rp_world_hold_keys(play->world, machine_keys(play));
    if (play->scene->before_step) play->scene->before_step(play);
    rp_world_step(play->world, workers);
    if (play->scene->step) play->scene->step(play, workers);
    play->step++;
    if (play->scene->after_step) play->scene->after_step(play);
}

void rp_play_copy(RpPlay *to, const RpPlay *from) {
    const RpScene *scene = from->scene;
    RpWorld *world = to->scene ? to->world : rp_world_create(0);
    void *state = to->scene ? to->state : allocate_state(scene);
    *to = *from;
    to->world = world;
    to->state = state;
    rp_world_copy(world, from->world);
    if (scene->state_table.count)
        rp_state_copy(scene->state_table, state, from->state);
    else
        memcpy(state, from->state, scene->state_size);
}

/* Centred sticks add nothing, so that the checksums hold in replays that were recorded with no gamepad. */
static uint64_t hash_controls(const RpControls *controls, uint64_t hash) {
    bool tilted = false;
    for (int player = 0; player < RP_MAX_PLAYERS; player++)
        for (int stick = 0; stick < RP_STICKS; stick++) tilted |= rp_length(controls->sticks[player][stick]) > 0;
    return rp_hash_bytes(hash, controls, tilted ? sizeof *controls : offsetof(RpControls, sticks));
}

uint64_t rp_play_hash(const RpPlay *play) {
    const RpScene *scene = play->scene;
    uint64_t hash = rp_world_hash(play->world, (uint64_t)play->step);
    hash = hash_controls(&play->controls, hash);
    hash = rp_hash_bytes(hash, &play->random, sizeof play->random);
    hash = rp_hash_bytes(hash, play->setup.values, sizeof play->setup.values);
    if (scene->state_table.count) return rp_state_hash(scene->state_table, play->state, hash);
    return rp_hash_bytes(hash, play->state, scene->state_size);
}

size_t rp_play_bytes(const RpPlay *play) {
    const RpScene *scene = play->scene;
    return sizeof *play + scene->state_size + rp_state_bytes(scene->state_table, play->state) +
           rp_world_bytes(play->world);
}
