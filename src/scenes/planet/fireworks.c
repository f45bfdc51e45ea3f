/* The fireworks in the sky: a few far off, some for each beacon, and the finale. They have a camera of their own. */
#include "scenes/planet/show.h"

#include "render/world/art.h"

#define SKY_HEIGHT 40.0 /* m */
#define SKY_PARALLAX 0.15
#define SHELL_CLIMBS 50 /* steps */

static void launch(RpPlanetShow *show, float low, float high, float radius) {
    RpShell *shell = &show->shells[show->launched++ % RP_MAX_SHELLS];
    shell->burst.x = SKY_PARALLAX * show->eye.x + rp_random_between(&show->random, -30, 30);
    shell->burst.y = rp_random_between(&show->random, low, high);
    shell->radius = radius * rp_random_between(&show->random, 0.7f, 1.2f);
    shell->steps_left = SHELL_CLIMBS;
}

static void fly_shells(RpView *view) {
    RpPlanetShow *show = view->state;
    for (RpShell *shell = show->shells; shell < show->shells + RP_MAX_SHELLS; shell++) {
        if (!shell->steps_left) continue;
        double left = (double)--shell->steps_left / SHELL_CLIMBS;
        RpPoint at = {shell->burst.x - 0.08 * left * (shell->burst.x - SKY_PARALLAX * show->eye.x),
                      shell->burst.y - left * left * (shell->burst.y + 8)};
        rp_particles_burst(&view->particles, &(RpBurst){RP_PARTICLE_STAR, 1, at, .speed = 0.7f, .size = 0.05f,
                                                        .life = 0.4f, .color = 0xffd9a0ff});
        if (shell->steps_left) continue;
        rp_particles_shell(&view->particles, at, shell->radius, rp_random_below(&show->random, RP_SHELL_PATTERNS));
        /* The small ones are far off: faint and dull. */
        float across = (float)((at.x - SKY_PARALLAX * show->eye.x) / SKY_HEIGHT), size = shell->radius / 8;
        rp_listener_cue(&view->listener, rp_cue_at(RP_CUE_SHELL, rp_listener_point_across(&view->listener, across),
                                                   size * sqrtf(size), size - 1));
    }
}

void rp_planet_let_off_fireworks(RpView *view, const RpPlay *play) {
    RpPlanetShow *show = view->state;
    const RpPlanet *planet = play->state;
    if (play->step % 140 == 1) launch(show, 4, 10, 2.6f);
    if (rp_planet_is_in_finale(planet) && play->step % 13 == 0) launch(show, 5, 15, 7);
    for (; show->lit < planet->lit; show->lit++)
        for (int i = 0; i < 3; i++) launch(show, 7, 14, 6);
    show->lit = planet->lit;
    fly_shells(view);
}

void rp_planet_draw_fireworks(RpView *view) {
    const RpCamera *camera = view->camera;
    RpCamera sky = {
        camera->viewport, {SKY_PARALLAX * camera->center.x, 0}, .zoom = camera->viewport.height / SKY_HEIGHT};
    rp_draw_particle_kind(view->list, &sky, &view->particles, RP_PARTICLE_STAR, view->blend);
}
