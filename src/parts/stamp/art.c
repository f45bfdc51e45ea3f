#include "parts/flock/art.h"
#include "parts/stamp/stamp.h"
#include "render/world/brush.h"

#define HOLES 6 /* along a side */

/* A postage stamp, a little askew. Its teeth are a row of discs. */
static void draw_stamp(const RpBrush *brush, const void *part) {
    const RpStamp *stamp = part;
    RpDrawList *list = brush->list;
    RpColor color = rp_letter_color(stamp->letter), rim = rp_lighten(color, 0.72f);
    RpFrame frame = {rp_camera_to_screen(brush->camera, stamp->position),
                     rp_camera_offset(brush->camera, rp_scale((RpVec){0.995f, 0.1f}, 0.76f * stamp->radius))};
    float unit = rp_frame_unit(frame);
    for (int i = 0; i < 4 * HOLES; i++) {
        float along = 2 * (float)(i % HOLES) / HOLES - 1, sign = i < 2 * HOLES ? 1 : -1;
        RpVec at = i / HOLES % 2 ? (RpVec){1, -along} : (RpVec){along, 1};
        rp_draw_circle(list, rp_frame_point(frame, rp_scale(at, sign)), 0.115f * unit, rim);
    }
    rp_fill_block(list, frame, (RpVec){-1, -1}, (RpVec){1, 1}, 0, rim);
    rp_fill_block(list, frame, (RpVec){-0.8f, -0.8f}, (RpVec){0.8f, 0.8f}, 0.04f, color);
    rp_fill_block(list, frame, (RpVec){-0.74f, -0.74f}, (RpVec){0.74f, 0.74f}, 0.02f, rp_lighten(color, 0.88f));
    rp_draw_letter(list, (RpVec){frame.origin.x, frame.origin.y + (stamp->letter % 2 ? 0.14f : 0) * unit}, 1.35f * unit,
                   stamp->letter, rp_lighten(color, 0.3f));
}

const RpPartArt rp_stamp_art = {.back = draw_stamp};
