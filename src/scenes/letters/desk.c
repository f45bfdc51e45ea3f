#include "render/picture.h"
#include "render/world/brush.h"
#include "scenes/letters/look.h"

#define PICTURE_KEY 0x6465736b00000000u /* "desk" */
#define WOOD RP_RGB(0xa9703f)
#define PLANKS 5
#define GRAINS 26 /* to a plank */
#define GRAIN_POINTS 28

static void paint_wood(RpDrawList *list, RpRect area, const void *context) {
    (void)context;
    float height = area.height / PLANKS;
    for (int plank = 0; plank < PLANKS; plank++) {
        float top = area.y + height * (float)plank;
        RpColor color = rp_darken(WOOD, 0.04f + 0.16f * rp_speckle(3, plank));
        rp_draw_rect_gradient(list, (RpRect){area.x, top, area.width, height + 1}, rp_lighten(color, 0.06f), color);
        for (int grain = plank * GRAINS; grain < (plank + 1) * GRAINS; grain++) {
            RpVec line[GRAIN_POINTS];
            float y = top + height * (0.06f + 0.88f * rp_speckle(4, grain));
            for (int i = 0; i < GRAIN_POINTS; i++) {
                float along = (float)i / (GRAIN_POINTS - 1), wave = sinf(9 * along + 2.1f * (float)plank + 0.02f * y);
                line[i] = (RpVec){area.x + area.width * along,
                                  y + height * (0.035f * wave + 0.012f * sinf(23 * along + (float)grain))};
            }
            rp_draw_polyline(list, line, GRAIN_POINTS, height * (0.006f + 0.016f * rp_speckle(5, grain)),
                             rp_fade(grain % 3 ? RP_RGB(0x4d2a14) : RP_SAND, 0.05f + 0.11f * rp_speckle(6, grain)));
        }
        rp_draw_rect(list, (RpRect){area.x, top, area.width, 2}, RP_RGBA(0x2e180c, 130));
    }
    /* A lamp stands to the upper left. */
    enum { SIDE = 9 };
    RpColor shade[SIDE * SIDE];
    for (int i = 0; i < RP_COUNT(shade); i++) {
        int row = i / SIDE;
        RpVec from_lamp = {(float)(i % SIDE) / (SIDE - 1) - 0.38f, (float)row / (SIDE - 1) - 0.35f};
        shade[i] = rp_fade(RP_NIGHT, 0.62f * rp_dot(from_lamp, from_lamp));
    }
    rp_draw_color_grid(list, area, shade, SIDE, SIDE);
}

void rp_letters_draw_pencil(RpDrawList *list, RpVec point, RpVec lean) {
    static const struct {
        float from, to, low, high;
        RpColor color;
    } bands[] = {{0.15f, 0.86f, -1, 1, RP_YELLOW},
                 {0.15f, 0.86f, -1, -0.36f, RP_RGB(0xe8a325)},
                 {0.15f, 0.86f, 0.4f, 1, RP_RGB(0xffdd75)},
                 {0.9f, 1, -1, 1, RP_PINK},
                 {0.85f, 0.92f, -1.05f, 1.05f, RP_RGB(0xc9ceda)}};
    const float half = 0.042f;
    RpFrame frame = {point, lean};
    RpVec shadow = rp_scale((RpVec){0.02f, 0.04f}, rp_length(lean));
    rp_draw_capsule(list, rp_add(rp_frame_at(frame, 0.1f, 0), shadow), rp_add(rp_frame_at(frame, 0.97f, 0), shadow),
                    half * rp_length(lean), rp_fade(RP_SHADOW, 0.7f));
    rp_draw_polygon(list, (RpVec[]){point, rp_frame_at(frame, 0.155f, half), rp_frame_at(frame, 0.155f, -half)}, 3,
                    RP_SAND);
    rp_draw_polygon(list,
                    (RpVec[]){point, rp_frame_at(frame, 0.06f, 0.39f * half), rp_frame_at(frame, 0.06f, -0.39f * half)},
                    3, RP_INK);
    for (int i = 0; i < RP_COUNT(bands); i++)
        rp_fill_block(list, frame, (RpVec){bands[i].from, bands[i].low * half},
                      (RpVec){bands[i].to, bands[i].high * half}, 0, bands[i].color);
}

static void draw_cup(RpDrawList *list, RpVec at, float radius) {
    rp_draw_soft_ellipse(list, rp_add_scaled(at, (RpVec){0.15f, 0.25f}, radius),
                         (RpVec){1.45f * radius, 1.45f * radius}, RP_RGBA(0x1c1228, 150));
    rp_draw_capsule(list, at, rp_add_scaled(at, (RpVec){0.5f, -1.15f}, radius), 0.2f * radius,
                    rp_darken(RP_TEAL, 0.15f));
    rp_draw_circle(list, at, radius, RP_TEAL);
    rp_draw_circle(list, at, 0.9f * radius, RP_PAPER);
    rp_draw_circle_gradient(list, at, 0.77f * radius, RP_RGB(0x4a2814), RP_RGB(0x8a5530));
    rp_draw_arc(list, at, 0.58f * radius, 1.8f, 2.8f, 0.07f * radius, rp_fade(RP_PAPER, 0.35f));
}

void rp_letters_draw_desk(RpDrawList *list, const RpCamera *camera) {
    rp_draw_picture(list, camera->viewport, PICTURE_KEY, paint_wood, NULL);
    draw_cup(list, rp_camera_to_screen(camera, (RpPoint){10.65, -4.5}), rp_camera_length(camera, 0.95f));
    RpFrame eraser = {rp_camera_to_screen(camera, (RpPoint){-10.4, -4.4}),
                      rp_camera_offset(camera, (RpVec){0.45f, 0.9f})};
    RpFrame shadow = {rp_add(eraser.origin, rp_camera_offset(camera, (RpVec){0.06f, -0.1f})), eraser.axis};
    rp_fill_block(list, shadow, (RpVec){-0.7f, -0.34f}, (RpVec){0.7f, 0.34f}, 0.12f, RP_SHADOW);
    rp_fill_block(list, eraser, (RpVec){-0.7f, -0.34f}, (RpVec){0.7f, 0.34f}, 0.12f, rp_lighten(RP_PINK, 0.3f));
    rp_fill_block(list, eraser, (RpVec){-0.72f, -0.36f}, (RpVec){0.12f, 0.36f}, 0.03f, RP_PAPER);
    rp_fill_block(list, eraser, (RpVec){-0.5f, -0.36f}, (RpVec){-0.1f, 0.36f}, 0, RP_SLATE);
}
