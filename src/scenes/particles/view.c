/* The night, the camera and the sounds. */
#include "scenes/particles/view.h"

#include "render/shapes.h"
#include "render/theme.h"
#include "render/world/art.h"

#define STARS 140
#define HALF_WIDTH 12.5 /* m, of what every preset keeps between the panels */
#define WARM_UP (4 * RP_STEPS_PER_SECOND)
#define MOST_WARMED 5000

void rp_playground_open(RpView *view, const RpPlay *play) {
    view->focus = play->world->level.view;
    view->focus.low.x = -HALF_WIDTH;
    view->focus.high.x = HALF_WIDTH;
    view->take_camera = view->between_panels = true;
    if (view->kind != RP_VIEW_PREVIEW) rp_playground_claim_sides(view);
    RpPlaygroundView *look = view->state;
    look->uses_shown = ((const RpPlayground *)play->state)->placed;
    look->steps_held = 0;
    rp_particles_emit(&view->particles, play->world);
    /* Snow would take seconds to fill the sky. A crowd is not worth the wait. */
    const RpPlayground *playground = play->state;
    if (playground->knobs.count <= MOST_WARMED) rp_particles_warm_up(&view->particles, play->world, WARM_UP);
    rp_particle_snapshots_free(&look->snapshots);
    if (view->kind == RP_VIEW_WINDOW) rp_particle_snapshots_take(&look->snapshots, &view->particles, 0);
}

void rp_playground_close(RpView *view, const RpPlay *play) {
    (void)play;
    rp_particle_snapshots_free(&((RpPlaygroundView *)view->state)->snapshots);
}

bool rp_playground_intercept(RpView *view, const RpPlay *play, int action) {
    RpPlaygroundView *look = view->state;
    if (action == RP_PLAYGROUND_PANELS) look->hides_panels = !look->hides_panels;
    if (action == RP_PLAYGROUND_NEXT_PRESET)
        rp_view_send(view, rp_command_restart(RP_PLAYGROUND_PRESET, (rp_preset_of(play) + 1) % RP_PRESETS));
    return action == RP_PLAYGROUND_PANELS || action == RP_PLAYGROUND_NEXT_PRESET;
}

void rp_playground_hear(RpView *view, const RpPlay *play, const RpCommand *command) {
    (void)command;
    const RpPlayground *playground = play->state;
    RpPoint at = play->controls.pointer;
    rp_listener_tally(&view->listener,
                      rp_cue_at(RP_CUE_PLACE, at, 1, rp_pentatonic(playground->tool % RP_DRAWS_WALLS) - 0.5f),
                      playground->placed);
    rp_listener_tally(&view->listener, rp_cue_at(RP_CUE_REMOVE, at, 1, 0), -rp_part_count(play->world, RP_PART_FIELD));
}

void rp_playground_draw(RpView *view, const RpPlay *play) {
    RpRect sky = view->camera->viewport;
    rp_draw_rect_gradient(view->list, sky, RP_RGB(0x05040e), RP_RGB(0x16112e));
    RpRandom random = {1};
    for (int i = 0; i < STARS; i++) {
        float x = rp_random_between(&random, 0, sky.width), y = rp_random_between(&random, 0, sky.height);
        float light = rp_random_between(&random, 0.3f, 1);
        rp_draw_circle(view->list, (RpVec){sky.x + x, sky.y + y}, light, rp_fade(RP_PAPER, 0.45f * light));
    }
    rp_draw_particles(view->list, view->camera, &view->particles, view->blend);
    rp_draw_world(view->list, view->camera, play->world, view->blend);
}

/* The particles that no emitter makes: the player's paint, and the stars of shells. The knobs work on them too. */

#define PAINT_A_STEP 300
#define BRUSH_CHASE 0.3f /* of the way to the pointer, in a step */
#define STEPS_A_HUE 24
#define SHELL_RADIUS 3.0f
#define STEPS_A_SHELL 20 /* while the button is held */

/* Each takes its own hue, and fades in the second half of its life. */
#define SPARKLE                                                                                                        \
    .spread = 3.2f, .restitution = 0.4f, .color = 0xffffffff, .middle_color = 0xfffffff0, .end_color = 0xffffff00,     \
    .variety = 0.9f, .additive = true, .bounces = true

static const RpEmission paint = {SPARKLE,         .cap = 500000, .life = 4,      .speed = 0.2f,     .radius = 0.22f,
                                 .weight = 0.15f, .drag = 0.8f,  .size = 0.021f, .end_size = 0.016f};
static const RpEmission stars = {SPARKLE,   .cap = 1000000, .life = 1.8f,      .speed = 0.25f,       .weight = 0.4f,
                                 .drag = 2, .size = 0.07f,  .end_size = 0.05f, .draw = RP_AS_STREAKS};

/* A count from the command line is a promise about the emitters, so only the slider adds to the rest. */
static float crowding_of(const RpPlayground *playground) {
    return rp_is_turned(playground, RP_KNOB_COUNT) ? rp_playground_crowding(playground) : 1;
}

static RpShellStyle shell_style(const RpPlayground *playground) {
    float crowding = rp_max(crowding_of(playground), 0.1f);
    RpEmission tuned = rp_playground_tuned(playground, stars, rp_clamp(crowding, 1, 16));
    return (RpShellStyle){tuned, crowding, playground->knobs.size, playground->knobs.life,
                          .trails = tuned.draw == stars.draw && tuned.additive && tuned.drag == stars.drag};
}

/* 0xRRGGBBAA, round the rainbow. */
static uint32_t hue_at(int32_t step) {
    static const RpColor hues[] = {RP_RGB(0xff3050), RP_RGB(0xff9020), RP_RGB(0xffe030), RP_RGB(0x30f070),
                                   RP_RGB(0x20c8ff), RP_RGB(0x5060ff), RP_RGB(0xe040ff)};
    int at = step / STEPS_A_HUE;
    RpColor hue = rp_color_mix(hues[at % RP_COUNT(hues)], hues[(at + 1) % RP_COUNT(hues)],
                               (float)(step % STEPS_A_HUE) / STEPS_A_HUE);
    return (hue & 0xff) << 24 | (hue & 0xff00) << 8 | (hue >> 8 & 0xff00) | 0xff;
}

static void lay_paint(RpView *view, const RpPlay *play) {
    RpPlaygroundView *look = view->state;
    float crowding = rp_clamp(crowding_of(play->state), 0.1f, 5);
    RpEmission emission = rp_playground_tuned(play->state, paint, crowding);
    /* A sprite covers what fifty points would. */
    float count = PAINT_A_STEP * crowding / (emission.draw == RP_AS_QUADS ? 50.0f : 1);
    /* The brush trails the pointer, which moves by frames and would lay beads. */
    RpPoint from = look->steps_held ? look->brush : play->controls.pointer;
    look->brush = rp_moved(from, rp_scale(rp_between(from, play->controls.pointer), BRUSH_CHASE));
    rp_particles_paint(&view->particles, &emission, from, look->brush, (int)ceilf(count), hue_at((int32_t)play->step));
}

void rp_playground_watch(RpView *view, const RpPlay *play) {
    RpPlaygroundView *look = view->state;
    const RpPlayground *playground = play->state;
    view->particles.shell_style = shell_style(playground);
    if (look->has_jumped)
        rp_particle_snapshots_restore(&look->snapshots, &view->particles, play->world, play->step);
    else if (view->kind == RP_VIEW_WINDOW)
        rp_particle_snapshots_take(&look->snapshots, &view->particles, play->step);
    look->has_jumped = false;
    bool pressed = playground->placed != look->uses_shown;
    bool held = look->steps_held && rp_play_holds(play, 0, RP_ACTION_PRIMARY);
    look->uses_shown = playground->placed;
    if (pressed || !held) look->steps_held = 0;
    bool makes_particles = playground->tool == RP_PAINTS || playground->tool == RP_BURSTS_SHELLS;
    if (!makes_particles || !(pressed || held)) return;
    RpPoint at = play->controls.pointer;
    if (!rp_box_holds(rp_box_around((RpPoint){0, 0}, RP_PLAYGROUND_RANGE), at)) return;
    if (playground->tool == RP_PAINTS) {
        lay_paint(view, play);
    } else if (look->steps_held % STEPS_A_SHELL == 0) {
        rp_particles_shell(&view->particles, at, SHELL_RADIUS, RP_SHELL_PATTERNS);
        rp_listener_cue(&view->listener, rp_cue_at(RP_CUE_SHELL, at, 1, 0));
    }
    look->steps_held++;
}

void rp_playground_jump(RpView *view, const RpPlay *play) {
    RpPlaygroundView *look = view->state;
    look->uses_shown = ((const RpPlayground *)play->state)->placed;
    look->steps_held = 0;
    look->has_jumped = true;
}
