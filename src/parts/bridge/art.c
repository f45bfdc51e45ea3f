#include "parts/bridge/bridge.h"
#include "render/world/brush.h"

#define RAIL_HEIGHT 0.9f

/* Posts, and a hand rope over each plank that still hangs beside its neighbour. The planks draw themselves. */
static void draw_bridge(const RpBrush *brush, const void *part) {
    const RpBridge *bridge = part;
    float unit = (float)brush->camera->zoom;
    int count;
    const RpBodyId *planks = rp_bridge_planks(brush->world, bridge, &count);
    float longest = 1.5f * unit * rp_distance(bridge->from, bridge->to) / (float)rp_max_int(count, 1);
    RpVec ends[] = {rp_camera_to_screen(brush->camera, bridge->from), rp_camera_to_screen(brush->camera, bridge->to)};
    RpVec up = {0, -RAIL_HEIGHT * unit}, last = ends[0];
    bool hangs = true;
    for (int i = 0; i <= count; i++) {
        const RpBody *plank = i < count ? rp_body(brush->world->physics, planks[i]) : NULL;
        if (!plank && i < count) {
            hangs = false;
            continue;
        }
        RpVec next = plank ? rp_body_frame(brush, plank).origin : ends[1], step = rp_sub(next, last);
        hangs = hangs && rp_length(step) < longest && fabsf(step.y) < 1.5f * fabsf(step.x);
        if (hangs) {
            if (plank) rp_draw_line(brush->list, next, rp_add(next, up), brush->line, rp_darken(RP_SAND, 0.35f));
            rp_ink_rope(brush, rp_add(last, up), rp_add(next, up), 0, 0);
        }
        last = next;
        hangs = true;
    }
    for (int i = 0; i < 2; i++)
        rp_ink_capsule(brush, ends[i], rp_add_scaled(ends[i], up, 1.15f), 0.12f * unit, RP_BROWN);
}

const RpPartArt rp_bridge_art = {.back = draw_bridge};
