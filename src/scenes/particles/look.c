/* The night, the camera and the sounds. */
#include "scenes/particles/look.h"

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
    RpPlaygroundLook *look = view->state;
    look->uses_shown = ((const RpPlayground *)play->state)->placed;
    look->steps_held = 0;
    rp_particles_emit(&view->particles, play->world);
    /* Snow would take seconds to fill the sky. A crowd is not worth the wait. */
    const RpPlayground *ground = play->state;
    for (int step = 0; ground->knobs.count <= MOST_WARMED && step < WARM_UP; step++) {
        rp_particles_step_in(&view->particles, play->world);
        rp_particles_emit(&view->particles, play->world);
    }
    rp_particle_snapshots_free(&look->snapshots);
    if (view->kind == RP_VIEW_WINDOW) rp_particle_snapshots_take(&look->snapshots, &view->particles, 0);
}

void rp_playground_close(RpView *view, const RpPlay *play) {
    (void)play;
    rp_particle_snapshots_free(&((RpPlaygroundLook *)view->state)->snapshots);
}

bool rp_playground_intercept(RpView *view, const RpPlay *play, int action) {
    RpPlaygroundLook *look = view->state;
    if (action == RP_PLAYGROUND_PANELS) look->hides_panels = !look->hides_panels;
    if (action == RP_PLAYGROUND_NEXT_PRESET)
        rp_view_send(view, rp_command_restart(RP_PLAYGROUND_PRESET, (rp_preset_of(play) + 1) % RP_PRESETS));
    return action == RP_PLAYGROUND_PANELS || action == RP_PLAYGROUND_NEXT_PRESET;
}

void rp_playground_hear(RpView *view, const RpPlay *play, const RpCommand *command) {
    (void)command;
    const RpPlayground *ground = play->state;
    RpPoint at = play->controls.pointer;
    rp_listener_tally(&view->listener, rp_cue_at(RP_CUE_PLACE, at, 1, rp_pentatonic((int)ground->tool) - 0.5f),
                      ground->placed);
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
