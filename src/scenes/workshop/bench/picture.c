/* The world, on a backdrop that suits it and under the grid. */
#include "draw/shapes.h"
#include "draw/theme.h"
#include "draw/world/art.h"
#include "scenes/viewer/backdrop.h"
#include "scenes/workshop/bench.h"

#define LEAST_GRID_GAP 9 /* units */

static void draw_backdrop(RpDrawList *list, const RpCamera *camera, const RpWorld *world, double time) {
    if (rp_is_in_space(world))
        rp_draw_space(list, camera->viewport);
    else if (rp_physics_settings(world->physics)->gravity.y < 0)
        rp_draw_hillside(list, camera, RP_NOON, time);
    else
        rp_graph_paper_draw(list, camera);
}

static void draw_grid(RpView *view, double step) {
    RpBox sight = rp_camera_sight(view->camera);
    RpRect screen = view->camera->viewport;
    while (step * view->camera->zoom < LEAST_GRID_GAP) step *= 2;
    RpVec first = rp_camera_to_screen(view->camera,
                                      (RpPoint){ceil(sight.low.x / step) * step, floor(sight.high.y / step) * step});
    float gap = (float)(step * view->camera->zoom);
    RpColor color = rp_fade(RP_INK, 0.13f);
    for (int i = 0; (float)i * gap < screen.width; i++)
        rp_draw_rect(view->list, (RpRect){first.x + (float)i * gap - 0.5f, screen.y, 1, screen.height}, color);
    for (int i = 0; (float)i * gap < screen.height; i++)
        rp_draw_rect(view->list, (RpRect){screen.x, first.y + (float)i * gap - 0.5f, screen.width, 1}, color);
}

void rp_bench_draw(RpView *view, const RpPlay *play) {
    const RpBench *bench = view->state;
    draw_backdrop(view->list, view->camera, play->world, view->time);
    if (rp_physics_settings(play->world->physics)->gravitation > 0)
        rp_trails_draw(&bench->trails, view->list, view->camera, play->world->physics, view->blend);
    rp_draw_world(view->list, view->camera, play->world, view->blend);
    rp_draw_particles(view->list, view->camera, &view->particles, view->blend);
    if (bench->snaps) draw_grid(view, bench->grid);
}
