/* Blots, marbles and rulers. */
#include "render/world/brush.h"
#include "scenes/letters/look.h"

#define BLOT RP_RGB(RP_BLOT_COLOR)
#define BOXWOOD RP_RGB(0xe9bd6a)

static void draw_blot(RpDrawList *list, RpVec at, float radius, uint64_t seed) {
    enum { POINTS = 72, SPLASHES = 9 };
    RpVec rim[POINTS];
    float phase = 6.3f * rp_speckle(seed, 0);
    for (int i = 0; i < POINTS; i++) {
        float angle = 2 * (float)RP_PI * (float)i / POINTS;
        float out =
            1.1f + 0.04f * sinf(3 * angle + phase) + 0.035f * sinf(7 * angle + 2 * phase) + 0.02f * sinf(11 * angle);
        rim[i] = rp_add_scaled(at, (RpVec){cosf(angle), sinf(angle)}, out * radius);
    }
    for (int i = 1; i <= SPLASHES; i++) {
        float angle = 0.7f * ((float)i + rp_speckle(seed, i)), far = rp_speckle(seed, 20 + i);
        RpVec drop = rp_add_scaled(at, (RpVec){cosf(angle), sinf(angle)}, radius * (1.17f + 0.4f * far));
        if (far < 0.45f) rp_draw_capsule(list, at, drop, radius * 0.055f, BLOT);
        rp_draw_circle(list, drop, radius * (0.125f - 0.085f * far), BLOT);
    }
    rp_draw_polygon(list, rim, POINTS, BLOT);
    rp_draw_soft_ellipse(list, rp_add_scaled(at, (RpVec){-0.25f, -0.3f}, radius),
                         (RpVec){0.65f * radius, 0.55f * radius}, rp_fade(RP_BLUE, 0.35f));
    rp_draw_arc(list, at, 0.78f * radius, 1.8f, 2.6f, 0.06f * radius, rp_fade(RP_SKY, 0.5f));
}

/* A cat's eye, whose vanes turn as it rolls. */
static void draw_marble(RpDrawList *list, RpVec at, float radius, float turn, RpColor color) {
    rp_draw_soft_ellipse(list, rp_add_scaled(at, (RpVec){0.25f, 0.35f}, radius), (RpVec){1.4f * radius, 1.4f * radius},
                         RP_RGBA(0x1c1228, 150));
    rp_draw_circle(list, at, radius, rp_darken(RP_TEAL, 0.35f));
    rp_draw_circle_gradient(list, at, 0.94f * radius, rp_lighten(RP_TEAL, 0.85f), rp_lighten(RP_TEAL, 0.15f));
    for (int vane = 0; vane < 3; vane++) {
        float width = 0.12f + 0.2f * fabsf(cosf(turn + (float)vane));
        rp_draw_ellipse(list, at, (RpVec){0.8f * radius, width * radius}, 0.5f * turn + 0.45f * (float)vane,
                        rp_fade(vane == 1 ? RP_PAPER : color, 0.85f));
    }
    rp_draw_ellipse(list, rp_add_scaled(at, (RpVec){-0.38f, -0.48f}, radius), (RpVec){0.24f * radius, 0.14f * radius},
                    0.65f, RP_PAPER);
}

/* The frame's axis is a metre long. It turns on a drawing pin. */
static void draw_ruler(RpDrawList *list, RpFrame frame, const RpHazard *ruler) {
    const float tick = 0.125f, unit = rp_length(frame.axis);
    RpVec high = {ruler->length / 2 + ruler->radius, 1.25f * ruler->radius}, low = rp_scale(high, -1);
    RpFrame shadow = {rp_add_scaled(frame.origin, (RpVec){0.06f, 0.1f}, unit), frame.axis};
    rp_fill_block(list, shadow, low, high, 0.08f, RP_SHADOW);
    rp_fill_block(list, frame, low, high, 0.08f, rp_darken(BOXWOOD, 0.35f));
    rp_fill_block(list, frame, (RpVec){low.x + 0.025f, low.y + 0.025f}, (RpVec){high.x - 0.025f, high.y - 0.025f},
                  0.06f, BOXWOOD);
    for (int i = 0; tick * (float)i <= ruler->length; i++) {
        float x = tick * (float)i - ruler->length / 2, depth = i % 10 == 0 ? 0.3f : i % 5 == 0 ? 0.22f : 0.13f;
        rp_draw_line(list, rp_frame_at(frame, x, high.y), rp_frame_at(frame, x, high.y - depth), 0.022f * unit,
                     rp_darken(BOXWOOD, 0.65f));
    }
    rp_draw_circle(list, frame.origin, 0.17f * unit, rp_darken(RP_SLATE, 0.3f));
    rp_draw_circle_gradient(list, frame.origin, 0.14f * unit, RP_PAPER, RP_SLATE);
}

void rp_letters_draw_hazards(RpDrawList *list, const RpCamera *camera, const RpHazard *hazards, RpVec sway,
                             double seconds) {
    for (int i = 0; hazards[i].radius > 0; i++) {
        const RpHazard *hazard = &hazards[i];
        RpPoint place = rp_hazard_place(hazard, seconds);
        RpVec at = rp_camera_to_screen(camera, rp_moved(place, sway));
        float radius = rp_camera_length(camera, hazard->radius);
        if (hazard->length > 0) {
            double angle = rp_hazard_angle(hazard, seconds);
            draw_ruler(list, (RpFrame){at, rp_camera_offset(camera, (RpVec){(float)cos(angle), (float)sin(angle)})},
                       hazard);
        } else if (rp_length(hazard->roll) > 0) {
            draw_marble(list, at, radius, (float)(place.x + place.y) / hazard->radius, i % 2 ? RP_YELLOW : RP_ORANGE);
        } else {
            draw_blot(list, at, radius, (uint64_t)i + 1);
        }
    }
}
