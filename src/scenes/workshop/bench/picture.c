/* The world, on a backdrop that suits it and under the grid. */
#include "play/backdrop.h"
#include "render/theme.h"
#include "render/world/art.h"
#include "scenes/workshop/bench.h"

#define LEAST_GRID_GAP 9 /* units */
#define SOUNDINGS 15

/* The middle one of the heights at which earth lies across the view, so that raised ground does not hide the hills. */
static double find_horizon(const RpPhysics *physics, RpBox view) {
    double heights[SOUNDINGS];
    int count = 0;
    for (int i = 0; i < SOUNDINGS; i++) {
        RpPoint above = {view.low.x + (view.high.x - view.low.x) * (i + 0.5) / SOUNDINGS, view.high.y};
        RpHit hit = rp_query_ray(physics, above, (RpVec){0, (float)(view.low.y - view.high.y)}, 0, (RpQueryFilter){0});
        if (!hit.body.serial || rp_shape(physics, hit.shape)->spec.material != RP_EARTH) continue;
        int at = count++;
        for (; at > 0 && heights[at - 1] > hit.point.y; at--) heights[at] = heights[at - 1];
        heights[at] = hit.point.y;
    }
    return count ? heights[count / 2] : 0;
}

static void draw_backdrop(RpView *view, const RpWorld *world) {
    RpBench *bench = view->state;
    if (isnan(bench->horizon)) bench->horizon = find_horizon(world->physics, bench->home);
    RpCamera lowered = *view->camera;
    lowered.center.y -= bench->horizon;
    if (rp_is_in_space(world))
        rp_draw_space(view->list, view->camera->viewport);
    else if (rp_physics_settings(world->physics)->gravity.y < 0)
        rp_draw_hillside(view->list, &lowered, RP_NOON, view->time);
    else
        rp_graph_paper_draw(view->list, view->camera);
}

static void draw_grid(RpView *view, double step) {
    while (step * view->camera->zoom < LEAST_GRID_GAP) step *= 2;
    rp_graph_paper_rule(view->list, view->camera, step, rp_fade(RP_INK, 0.13f));
}

void rp_bench_draw(RpView *view, const RpPlay *play) {
    const RpBench *bench = view->state;
    draw_backdrop(view, play->world);
    if (rp_physics_settings(play->world->physics)->gravitation > 0)
        rp_trails_draw(&bench->trails, view->list, view->camera, play->world->physics, view->blend);
    rp_draw_world(view->list, view->camera, play->world, view->blend);
    rp_draw_particles(view->list, view->camera, &view->particles, view->blend);
    if (bench->snaps) draw_grid(view, bench->grid);
}
