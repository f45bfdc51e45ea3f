#include "parts/sling/sling.h"
#include "render/world/brush.h"

#define BARK RP_RGB(0xa9683a)
#define BAND RP_RGB(0xd6453c)
#define LEATHER RP_RGB(0x6b4030)
#define FORK_WIDTH 0.85f /* from the middle to each tip */
#define FORK_DEPTH 1.55f

static RpFrame frame_of(const RpBrush *brush, const RpSling *sling) {
    return (RpFrame){rp_camera_to_screen(brush->camera, sling->position), {(float)brush->camera->zoom, 0}};
}

/* It follows the load, which is drawn between steps, and quivers after a shot. */
static RpVec pouch_of(const RpBrush *brush, const RpSling *sling) {
    const RpBody *load = rp_body(brush->world->physics, sling->load);
    if (load) return rp_frame_point(rp_body_frame(brush, load), rp_add(load->local_center, (RpVec){0, -0.2f}));
    float quiver = sling->twang * sling->twang * rp_jitter(brush->list, sinf(38 * brush->time));
    return rp_frame_at(frame_of(brush, sling), 1.3f * quiver, 0.5f * quiver - 0.35f);
}

static void draw_band(const RpBrush *brush, const RpSling *sling, float side) {
    RpFrame frame = frame_of(brush, sling);
    RpVec tip = rp_frame_at(frame, side * FORK_WIDTH, 0.12f), pouch = pouch_of(brush, sling);
    float unit = rp_frame_unit(frame), stretch = rp_length(rp_sub(pouch, tip)) / unit;
    rp_ink_capsule(brush, tip, pouch, 0.1f * unit / sqrtf(1 + 0.5f * stretch),
                   side < 0 ? BAND : rp_darken(BAND, 0.15f));
    rp_ink_block(brush, (RpFrame){tip, frame.axis}, (RpVec){-0.19f, -0.1f}, (RpVec){0.19f, 0.1f}, 0.07f, BAND);
}

static void draw_sling_back(const RpBrush *brush, const void *part) {
    const RpSling *sling = part;
    RpFrame frame = frame_of(brush, sling);
    float unit = rp_frame_unit(frame);
    RpVec crotch = rp_frame_at(frame, 0, -FORK_DEPTH), foot = rp_frame_at(frame, 0, -rp_max(sling->height, FORK_DEPTH));
    /* The outline, the bark, and the light on it. */
    for (int pass = 0; pass < 3; pass++) {
        RpColor color = pass == 0 ? rp_edge_color(BARK) : pass == 1 ? BARK : rp_lighten(BARK, 0.22f);
        float thinning = pass == 0 ? -brush->line : pass == 1 ? 0 : 0.1f * unit;
        RpVec shift = {pass == 2 ? -0.05f * unit : 0, 0};
        rp_draw_capsule(brush->list, rp_add(foot, shift), rp_add(crotch, shift), 0.18f * unit - thinning, color);
        for (int side = -1; side <= 1; side += 2) {
            RpVec elbow = rp_add(rp_frame_at(frame, 0.82f * FORK_WIDTH * (float)side, -0.8f), shift);
            RpVec tip = rp_add(rp_frame_at(frame, 1.02f * FORK_WIDTH * (float)side, 0.33f), shift);
            rp_draw_capsule(brush->list, rp_add(crotch, shift), elbow, 0.15f * unit - thinning, color);
            rp_draw_capsule(brush->list, elbow, tip, 0.135f * unit - thinning, color);
        }
    }
    for (int i = 0; i < 3; i++) {
        float y = -FORK_DEPTH - 0.3f - 0.13f * (float)i;
        rp_ink_capsule(brush, rp_frame_at(frame, -0.16f, y - 0.03f), rp_frame_at(frame, 0.16f, y), 0.07f * unit,
                       RP_SAND);
    }
    draw_band(brush, sling, 1);
}

static void draw_sling_front(const RpBrush *brush, const void *part) {
    const RpSling *sling = part;
    draw_band(brush, sling, -1);
    RpFrame pouch = {pouch_of(brush, sling), frame_of(brush, sling).axis};
    rp_ink_block(brush, pouch, (RpVec){-0.26f, -0.09f}, (RpVec){0.26f, 0.09f}, 0.08f, LEATHER);
}

const RpPartArt rp_sling_art = {draw_sling_back, draw_sling_front, .depth = 2};
