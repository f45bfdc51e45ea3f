/* Where the ends of a drag go, with the grid and without. */
#include "parts/sling/sling.h"
#include "scenes/workshop/bench.h"

double rp_bench_snap_number(const RpBench *bench, double value, double step) {
    return bench->snaps ? step * floor(value / step + 0.5) : value;
}

double rp_bench_snap_angle(const RpBench *bench, double angle) {
    return rp_bench_snap_number(bench, angle, bench->degrees * RP_PI / 180);
}

RpPoint rp_bench_snap(const RpBench *bench, RpPoint point) {
    return (RpPoint){rp_bench_snap_number(bench, point.x, bench->grid),
                     rp_bench_snap_number(bench, point.y, bench->grid)};
}

/* A sling is placed by its pouch, so a click on the ground would bury it. */
RpPoint rp_bench_drag_start(const RpBench *bench, const RpWorld *world, RpPoint point) {
    point = rp_bench_snap(bench, point);
    if (bench->tool != RP_TOOL_PART + RP_PART_SLING) return point;
    float height = rp_sling_def(point).height;
    RpHit hit = rp_query_ray(world->physics, rp_moved(point, (RpVec){0, height / 2}), (RpVec){0, -2 * height}, 0,
                             (RpQueryFilter){0});
    return hit.body.serial ? (RpPoint){point.x, hit.point.y + height} : point;
}

RpPoint rp_bench_drag_end(const RpBench *bench, RpPoint pointer) {
    RpPoint start = rp_bench_snap(bench, bench->gesture.start);
    if (!bench->gesture.dragged) return start;
    bool is_polar = rp_bench_draws(bench, RP_FIGURE_CIRCLE) || rp_bench_draws(bench, RP_FIGURE_CAPSULE) ||
                    rp_bench_draws(bench, RP_FIGURE_WHEEL) || bench->tool >= RP_TOOL_PART;
    if (!bench->snaps || !is_polar) return rp_bench_snap(bench, pointer);
    double angle = rp_bench_snap_angle(bench, rp_bearing(start, pointer));
    double length = fmax(rp_bench_snap_number(bench, rp_distance(start, pointer), bench->grid / 2), bench->grid / 2);
    return (RpPoint){start.x + length * rp_cos(angle), start.y + length * rp_sin(angle)};
}
