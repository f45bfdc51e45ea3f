/* The particles that no emitter makes: the player's paint, and the stars of shells. The knobs work on them too. */
#include "scenes/particles/look.h"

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
static float crowding_of(const RpPlayground *ground) {
    return rp_is_turned(ground, RP_KNOB_COUNT) ? rp_playground_crowding(ground) : 1;
}

static RpShellStyle shell_style(const RpPlayground *ground) {
    float crowding = rp_max(crowding_of(ground), 0.1f);
    RpEmission tuned = rp_playground_tuned(ground, stars, rp_clamp(crowding, 1, 16));
    return (RpShellStyle){tuned, crowding, ground->knobs.size, ground->knobs.life,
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
    RpPlaygroundLook *look = view->state;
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
    RpPlaygroundLook *look = view->state;
    const RpPlayground *ground = play->state;
    view->particles.shell_style = shell_style(ground);
    if (look->has_jumped)
        rp_particle_snapshots_restore(&look->snapshots, &view->particles, play->world, play->step);
    else if (view->kind == RP_VIEW_WINDOW)
        rp_particle_snapshots_take(&look->snapshots, &view->particles, play->step);
    look->has_jumped = false;
    bool pressed = ground->placed != look->uses_shown;
    bool held = look->steps_held && rp_play_holds(play, 0, RP_ACTION_PRIMARY);
    look->uses_shown = ground->placed;
    if (pressed || !held) look->steps_held = 0;
    if (ground->tool < RP_PAINTS || !(pressed || held)) return;
    RpPoint at = play->controls.pointer;
    if (!rp_box_holds(rp_box_around((RpPoint){0, 0}, RP_PLAYGROUND_RANGE), at)) return;
    if (ground->tool == RP_PAINTS) {
        lay_paint(view, play);
    } else if (look->steps_held % STEPS_A_SHELL == 0) {
        rp_particles_shell(&view->particles, at, SHELL_RADIUS, RP_SHELL_PATTERNS);
        rp_listener_cue(&view->listener, rp_cue_at(RP_CUE_SHELL, at, 1, 0));
    }
    look->steps_held++;
}

void rp_playground_jump(RpView *view, const RpPlay *play) {
    RpPlaygroundLook *look = view->state;
    look->uses_shown = ((const RpPlayground *)play->state)->placed;
    look->steps_held = 0;
    look->has_jumped = true;
}
