#include "scenes/particles/rules.h"

#include "base/assets.h"
#include "base/trig.h"
#include "formats/world_file.h"
#include "physics/query.h"
#include "play/grab.h"

#include <stdio.h>

#define HANDLE_REACH 0.35f /* m */
#define TURNING_DRAG 1.2f  /* m of dragging, over which a field comes to point that way */

const char *const rp_preset_names[RP_PRESETS + 1] = {"galaxy",  "fountain", "bonfire", "fireworks", "silk",
                                                     "ribbons", "snow",     "comets",  NULL};

static int preset_count(const RpPlayground *ground) {
    int count = 0;
    for (int i = 0; i < ground->preset.count; i++) count += ground->preset.items[i].cap;
    return count;
}

float rp_playground_crowding(const RpPlayground *ground) {
    return (float)ground->knobs.count / (float)rp_max_int(preset_count(ground), 1);
}

RpEmission rp_playground_tuned(const RpPlayground *ground, RpEmission emission, float crowding) {
    static const float least_size[RP_DRAW_MODES] = {0, 0.02f, 0.2f, 0.025f}, most_size[] = {0.06f, 0.04f, 1, 0.05f};
    /* More are smaller, so that the picture stays as bright. */
    float scale = rp_min(1 / sqrtf(crowding), 3);
    if (rp_is_turned(ground, RP_KNOB_MODE) && emission.draw != (RpDrawMode)ground->knobs.mode) {
        emission.draw = (RpDrawMode)ground->knobs.mode;
        float size = rp_max(emission.size, emission.end_size);
        scale = rp_clamp(size * scale, least_size[emission.draw], most_size[emission.draw]) / size;
    }
    emission.size *= scale * ground->knobs.size;
    emission.end_size *= scale * ground->knobs.size;
    emission.life *= ground->knobs.life;
    emission.drag += ground->knobs.drag;
    if (rp_is_turned(ground, RP_KNOB_TEXTURE)) emission.texture = (RpTexture)ground->knobs.texture;
    if (rp_is_turned(ground, RP_KNOB_GLOW)) emission.additive = ground->knobs.glow;
    if (rp_is_turned(ground, RP_KNOB_BOUNCE)) emission.bounces = ground->knobs.bounce;
    return emission;
}

/* The emitters share the count as the preset's do, and to the last particle. */
static void obey_knobs(RpPlay *play) {
    const RpPlayground *ground = play->state;
    int64_t count = (int64_t)ground->knobs.count, usual = rp_max_int(preset_count(ground), 1), before = 0;
    RpEmitter *emitter;
    for (int i = 0; i < ground->preset.count && (emitter = rp_part(play->world, RP_PART_EMITTER, i)); i++) {
        int64_t after = before + ground->preset.items[i].cap;
        emitter->emission = rp_playground_tuned(ground, ground->preset.items[i], rp_playground_crowding(ground));
        emitter->emission.cap = (int32_t)(count * after / usual - count * before / usual);
        before = after;
    }
    RpSettings settings = *rp_physics_settings(play->world->physics);
    settings.gravity.y = -ground->knobs.gravity;
    settings.wind.x = ground->knobs.wind;
    rp_physics_set_settings(play->world->physics, &settings);
}

bool rp_playground_start(RpPlay *play, RpError *error) {
    RpPlayground *ground = play->state;
    char path[64];
    snprintf(path, sizeof path, "particles/%s.json", rp_preset_names[(int)rp_play_option(play, RP_PLAYGROUND_PRESET)]);
    const RpAsset *file = rp_asset_named(path);
    if (!rp_world_read(play->world, path, file->bytes, file->size, error)) return false;
    const RpEmitter *emitter;
    for (int i = 0; (emitter = rp_part(play->world, RP_PART_EMITTER, i)); i++)
        rp_array_push(&ground->preset, emitter->emission);

    const RpSettings *settings = rp_physics_settings(play->world->physics);
    const RpEmission *first = &ground->preset.items[0];
    bool counted = rp_setup_has(&play->setup, RP_PLAYGROUND_COUNT);
    ground->knobs.count = counted ? (int)rp_play_option(play, RP_PLAYGROUND_COUNT) : preset_count(ground);
    ground->knobs.size = ground->knobs.life = 1;
    ground->knobs.gravity = -settings->gravity.y;
    ground->knobs.wind = settings->wind.x;
    ground->knobs.mode = (uint8_t)first->draw;
    ground->knobs.texture = (uint8_t)first->texture;
    ground->knobs.glow = first->additive;
    ground->knobs.bounce = first->bounces;
    obey_knobs(play);
    return true;
}

static void turn(RpPlay *play, RpKnob knob) {
    RpPlayground *ground = play->state;
    ground->turned |= 1u << knob;
    obey_knobs(play);
}

RpBodyId rp_playground_pointed(const RpPlay *play) {
    RpQueryFilter filter = {.sensors = true};
    RpBodyId body = rp_query_point(play->world->physics, play->controls.pointer, HANDLE_REACH, filter).body;
    bool fixed = body.serial && rp_body(play->world->physics, body)->spec.type == RP_STATIC;
    return fixed && rp_part_owning(play->world, body).kind != RP_NO_PART ? body : (RpBodyId){0};
}

static void remove_field(RpPlay *play, int index) {
    rp_part_remove(play->world, rp_part_id(play->world, RP_PART_FIELD, index));
}

static RpPoint within_reach(RpPoint point) {
    return (RpPoint){rp_clamp((float)point.x, -RP_PLAYGROUND_RANGE, RP_PLAYGROUND_RANGE),
                     rp_clamp((float)point.y, -RP_PLAYGROUND_RANGE, RP_PLAYGROUND_RANGE)};
}

static RpBodyId place_field(RpPlay *play) {
    static const RpParticleField tools[RP_FIELD_EFFECTS] = {
        [RP_ATTRACTOR] = {.strength = 22, .reach = 1.2f},
        [RP_REPELLER] = {.strength = 24, .reach = 1},
        [RP_VORTEX] = {.strength = 22, .reach = 1.5f},
        [RP_WIND] = {.angle = -RP_PI / 2, .strength = 16, .reach = 4},
        [RP_GRAVITY] = {.angle = RP_PI, .strength = 40, .reach = 4},
        [RP_DRAG] = {.strength = 14, .reach = 3},
        [RP_TURBULENCE] = {.strength = 70, .reach = 4},
    };
    const RpPlayground *ground = play->state;
    if (rp_part_count(play->world, RP_PART_FIELD) == RP_MAX_FIELDS) remove_field(play, ground->placed % RP_MAX_FIELDS);
    RpParticleField field = tools[ground->tool];
    field.effect = (RpFieldEffect)ground->tool;
    field.position = within_reach(play->controls.pointer);
    RpError error;
    const RpParticleField *made = rp_part_add(play->world, RP_PART_FIELD, &field, &error);
    return made ? made->body : (RpBodyId){0};
}

/* Particles are not simulated, so a tool that makes them is only counted here, for the view to see. */
static RpBodyId use_tool(RpPlay *play) {
    RpPlayground *ground = play->state;
    RpBodyId made = ground->tool < RP_PAINTS ? place_field(play) : (RpBodyId){0};
    ground->placed++;
    return made;
}

static void carry(RpPlay *play, RpBodyId id) {
    const RpBody *body = rp_body(play->world->physics, id);
    if (!body) return;
    const RpParticleField *field = rp_part_of(play->world, RP_PART_FIELD, id);
    RpPoint to = within_reach(play->controls.pointer);
    double angle = body->angle;
    if (field && (field->effect == RP_WIND || field->effect == RP_GRAVITY)) {
        RpVec way = rp_add(rp_rotate(body->rot, (RpVec){0, TURNING_DRAG}), rp_scale(rp_between(body->position, to), 3));
        angle = rp_atan2(-way.x, way.y);
    }
    rp_body_set_pose(play->world->physics, id, to, angle);
}

static void press(RpPlay *play, int action) {
    RpPlayground *ground = play->state;
    RpBodyId pointed = rp_playground_pointed(play);
    RpPartId part = rp_part_owning(play->world, pointed);
    if (action == RP_ACTION_PRIMARY && !rp_grab_is_holding(play))
        ground->held = pointed.serial ? pointed : use_tool(play);
    if (action == RP_ACTION_SECONDARY && part.kind == RP_PART_FIELD) rp_part_remove(play->world, part);
    for (RpPlaygroundTool tool = 0; tool < RP_PLAYGROUND_TOOLS; tool++)
        if (action == rp_playground_action_of(tool)) ground->tool = tool;
    if (action == RP_PLAYGROUND_NEXT_MODE) {
        ground->knobs.mode = (uint8_t)((ground->knobs.mode + 1) % RP_DRAW_MODES);
        turn(play, RP_KNOB_MODE);
    }
    while (action == RP_PLAYGROUND_CLEAR && rp_part_count(play->world, RP_PART_FIELD)) remove_field(play, 0);
}

void rp_playground_apply(RpPlay *play, const RpCommand *command) {
    RpPlayground *ground = play->state;
    bool lets_go = command->type == RP_COMMAND_RELEASE && command->id == RP_ACTION_PRIMARY;
    rp_grab_apply(play, command);
    if (lets_go || command->type == RP_COMMAND_CANCEL) ground->held = (RpBodyId){0};
    if (command->type == RP_COMMAND_POINT) carry(play, ground->held);
    if (command->type == RP_COMMAND_PRESS) press(play, command->id);
    if (command->type == RP_COMMAND_SET) turn(play, command->id);
}
