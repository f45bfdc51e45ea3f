#include "scenes/particles/rules.h"

#include "base/assets.h"
#include "base/trig.h"
#include "formats/world_file.h"
#include "parts/tap/tap.h"
#include "play/grab.h"
#include "world/look.h"

#include <stdio.h>

#define HANDLE_REACH 0.35f /* m */
#define TURNING_DRAG 1.2f  /* m of dragging, over which a field comes to point that way */
#define WALL_COLOR 0xb9aef2ff
#define WALL_RADIUS 0.13f /* m, like the next three */
#define WALL_PIECE 0.3f   /* at least */
#define RUBBER_REACH 0.4f
#define DROP_SIZE 0.15f

const char *const rp_preset_names[RP_PRESETS + 1] = {"galaxy",  "fountain", "bonfire", "fireworks", "silk",
                                                     "ribbons", "snow",     "comets",  "cascade",   NULL};

static int preset_count(const RpPlayground *playground) {
    int count = 0;
    for (int i = 0; i < playground->preset.count; i++) count += playground->preset.items[i].cap;
    return count;
}

float rp_playground_crowding(const RpPlayground *playground) {
    return (float)playground->knobs.count / (float)rp_max_int(preset_count(playground), 1);
}

RpEmission rp_playground_tuned(const RpPlayground *playground, RpEmission emission, float crowding) {
    static const float least_size[RP_DRAW_MODES] = {0, 0.02f, 0.2f, 0.025f}, most_size[] = {0.06f, 0.04f, 1, 0.05f};
    /* More are smaller, so that the picture stays as bright. */
    float scale = rp_min(1 / sqrtf(crowding), 3);
    if (rp_is_turned(playground, RP_KNOB_MODE) && emission.draw != (RpDrawMode)playground->knobs.mode) {
        emission.draw = (RpDrawMode)playground->knobs.mode;
        float size = rp_max(emission.size, emission.end_size);
        scale = rp_clamp(size * scale, least_size[emission.draw], most_size[emission.draw]) / size;
    }
    emission.size *= scale * playground->knobs.size;
    emission.end_size *= scale * playground->knobs.size;
    emission.life *= playground->knobs.life;
    emission.drag += playground->knobs.drag;
    if (rp_is_turned(playground, RP_KNOB_TEXTURE)) emission.texture = (RpTexture)playground->knobs.texture;
    if (rp_is_turned(playground, RP_KNOB_GLOW)) emission.additive = playground->knobs.glow;
    if (rp_is_turned(playground, RP_KNOB_BOUNCE)) emission.bounces = playground->knobs.bounce;
    return emission;
}

/* The emitters share the count as the preset's do, and to the last particle. */
static void apply_knobs(RpPlay *play) {
    const RpPlayground *playground = play->state;
    int64_t count = (int64_t)playground->knobs.count, usual = rp_max_int(preset_count(playground), 1), before = 0;
    RpEmitter *emitter;
    for (int i = 0; i < playground->preset.count && (emitter = rp_part(play->world, RP_PART_EMITTER, i)); i++) {
        int64_t after = before + playground->preset.items[i].cap;
        emitter->emission =
            rp_playground_tuned(playground, playground->preset.items[i], rp_playground_crowding(playground));
        emitter->emission.cap = (int32_t)(count * after / usual - count * before / usual);
        before = after;
    }
    RpSettings settings = *rp_physics_settings(play->world->physics);
    settings.gravity.y = -playground->knobs.gravity;
    settings.wind.x = playground->knobs.wind;
    rp_physics_set_settings(play->world->physics, &settings);
}

bool rp_playground_start(RpPlay *play, RpError *error) {
    RpPlayground *playground = play->state;
    char path[64];
    snprintf(path, sizeof path, "particles/%s.json", rp_preset_names[(int)rp_play_option(play, RP_PLAYGROUND_PRESET)]);
    const RpAsset *file = rp_asset_named(path);
    if (!rp_world_read(play->world, path, file->bytes, file->size, error)) return false;
    if (!play->world->liquid->drops.count) play->world->liquid->drop_size = DROP_SIZE;
    const RpEmitter *emitter;
    for (int i = 0; (emitter = rp_part(play->world, RP_PART_EMITTER, i)); i++)
        rp_array_push(&playground->preset, emitter->emission);

    const RpSettings *settings = rp_physics_settings(play->world->physics);
    const RpEmission *first = &playground->preset.items[0];
    bool counted = rp_setup_has(&play->setup, RP_PLAYGROUND_COUNT);
    playground->knobs.count = counted ? (int)rp_play_option(play, RP_PLAYGROUND_COUNT) : preset_count(playground);
    playground->knobs.size = playground->knobs.life = 1;
    playground->knobs.gravity = -settings->gravity.y;
    playground->knobs.wind = settings->wind.x;
    playground->knobs.mode = (uint8_t)first->draw;
    playground->knobs.texture = (uint8_t)first->texture;
    playground->knobs.glow = first->additive;
    playground->knobs.bounce = first->bounces;
    apply_knobs(play);
    return true;
}

static void turn(RpPlay *play, RpKnob knob) {
    RpPlayground *playground = play->state;
    playground->turned |= 1u << knob;
    apply_knobs(play);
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
    const RpPlayground *playground = play->state;
    if (rp_part_count(play->world, RP_PART_FIELD) == RP_MAX_FIELDS)
        remove_field(play, playground->placed % RP_MAX_FIELDS);
    RpParticleField field = tools[playground->tool];
    field.effect = (RpFieldEffect)playground->tool;
    field.position = within_reach(play->controls.pointer);
    RpError error;
    const RpParticleField *made = rp_part_add(play->world, RP_PART_FIELD, &field, &error);
    return made ? made->body : (RpBodyId){0};
}

static bool is_wall(const RpWorld *world, RpBodyId id) {
    const RpBody *body = rp_body(world->physics, id);
    return body && body->first_shape != RP_NONE &&
           rp_shape(world->physics, body->first_shape)->spec.color == WALL_COLOR;
}

int rp_playground_wall_pieces(const RpWorld *world) {
    int count = 0;
    for (int i = 0; i < rp_body_slots(world->physics); i++) count += is_wall(world, rp_body_at(world->physics, i));
    return count;
}

/* Each piece is a body of its own, so that any can be rubbed out. A wall is there to be hit, so it turns bouncing on.
 */
static void extend_wall(RpPlay *play, bool is_start) {
    RpPlayground *playground = play->state;
    RpPoint to = within_reach(play->controls.pointer), from = is_start ? to : playground->wall_end;
    RpVec half = rp_scale(rp_between(from, to), 0.5f);
    if ((!is_start && 2 * rp_length(half) < WALL_PIECE) || rp_playground_wall_pieces(play->world) >= RP_MAX_WALL_PIECES)
        return;
    RpShapeDef shape = is_start ? rp_circle_def(WALL_RADIUS) : rp_capsule_def(rp_neg(half), half, WALL_RADIUS);
    shape.spec.color = WALL_COLOR;
    shape.spec.look.style = RP_STYLE_FLAT;
    shape.spec.look.outline = RP_OUTLINE_NONE;
    RpBodyDef def = rp_body_def();
    def.spec.type = RP_STATIC;
    rp_part_add_body(play->world, def, shape, rp_moved(from, half), 0);
    playground->wall_end = to;
    playground->is_drawing = true;
    if (!is_start) return;
    playground->knobs.bounce = true;
    turn(play, RP_KNOB_BOUNCE);
}

static void rub_out_walls(RpPlay *play) {
    RpPhysics *physics = play->world->physics;
    RpInts near = {0};
    rp_query_box(physics, rp_box_around(within_reach(play->controls.pointer), RUBBER_REACH), (RpQueryFilter){0}, &near);
    for (int i = 0; i < near.count; i++)
        if (is_wall(play->world, rp_body_at(physics, near.items[i])))
            rp_body_remove(physics, rp_body_at(physics, near.items[i]));
    rp_array_free(&near);
}

/* It runs dry as the playground fills. */
static RpBodyId open_tap(RpPlay *play) {
    RpPlayground *playground = play->state;
    const RpLiquid *liquid = play->world->liquid;
    RpTap tap;
    rp_record_reset(&rp_tap_kind.schema, &tap);
    tap.position = within_reach(play->controls.pointer);
    tap.liquid.type = playground->tool - RP_POURS;
    if (tap.liquid.type == RP_LIQUID_OIL) tap.liquid.color = RP_NIGHT_OIL;
    tap.width = 0.6f;
    tap.speed = 4;
    tap.amount = (float)(RP_MAX_POURED - liquid->drops.count) * liquid->drop_size * liquid->drop_size;
    const RpTap *made = tap.amount > 0 ? rp_part_add(play->world, RP_PART_TAP, &tap, &(RpError){0}) : NULL;
    playground->is_pouring = made;
    return made ? made->body : (RpBodyId){0};
}

static void let_go(RpPlay *play) {
    RpPlayground *playground = play->state;
    RpPartId held = rp_part_owning(play->world, playground->held);
    if (playground->is_pouring && held.kind == RP_PART_TAP) rp_part_remove(play->world, held);
    playground->held = (RpBodyId){0};
    playground->is_drawing = playground->is_pouring = false;
}

static void clear(RpPlay *play) {
    RpPhysics *physics = play->world->physics;
    while (rp_part_count(play->world, RP_PART_FIELD)) remove_field(play, 0);
    for (int i = 0; i < rp_body_slots(physics); i++)
        if (is_wall(play->world, rp_body_at(physics, i))) rp_body_remove(physics, rp_body_at(physics, i));
    rp_liquid_clear(play->world->liquid);
}

/* Particles are not simulated, so a tool that makes them is only counted here, for the view to see. */
static RpBodyId use_tool(RpPlay *play) {
    RpPlayground *playground = play->state;
    RpBodyId made = playground->tool < RP_PAINTS ? place_field(play) : (RpBodyId){0};
    if (playground->tool == RP_DRAWS_WALLS) extend_wall(play, true);
    if (playground->tool >= RP_POURS) made = open_tap(play);
    playground->placed++;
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
    RpPlayground *playground = play->state;
    RpBodyId pointed = rp_playground_pointed(play);
    RpPartId part = rp_part_owning(play->world, pointed);
    if (action == RP_ACTION_PRIMARY && !rp_grab_is_holding(play))
        playground->held = pointed.serial ? pointed : use_tool(play);
    if (action == RP_ACTION_SECONDARY && part.kind == RP_PART_FIELD) rp_part_remove(play->world, part);
    for (RpPlaygroundTool tool = 0; tool < RP_PLAYGROUND_TOOLS; tool++)
        if (action == rp_playground_action_of(tool)) playground->tool = tool;
    if (action == RP_PLAYGROUND_NEXT_MODE) {
        playground->knobs.mode = (uint8_t)((playground->knobs.mode + 1) % RP_DRAW_MODES);
        turn(play, RP_KNOB_MODE);
    }
    if (action == RP_PLAYGROUND_CLEAR) clear(play);
}

void rp_playground_apply(RpPlay *play, const RpCommand *command) {
    RpPlayground *playground = play->state;
    bool lets_go = command->type == RP_COMMAND_RELEASE && command->id == RP_ACTION_PRIMARY;
    rp_grab_apply(play, command);
    if (lets_go || command->type == RP_COMMAND_CANCEL) let_go(play);
    if (command->type == RP_COMMAND_POINT) carry(play, playground->held);
    if (command->type == RP_COMMAND_PRESS) press(play, command->id);
    if (command->type == RP_COMMAND_POINT && playground->is_drawing) extend_wall(play, false);
    if (rp_play_holds(play, 0, RP_ACTION_SECONDARY)) rub_out_walls(play);
    if (command->type == RP_COMMAND_SET) turn(play, command->id);
}
