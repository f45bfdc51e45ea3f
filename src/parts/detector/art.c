#include "parts/detector/detector.h"
#include "render/text.h"
#include "render/world/brush.h"

#define TALLEST_BAR 0.21f /* of its radius, like the next */
#define BAR_RADIUS 0.018f
#define LABELLED_FROM 150.0f /* units of radius */

/* Each bar is as long as the root of its count, so that the rare wide angles show. */
static void draw_detector(const RpBrush *brush, const void *part) {
    const RpDetector *detector = part;
    int most = 8;
    for (int i = 0; i < RP_DETECTOR_BINS; i++) most = rp_max_int(most, detector->counts[i]);
    RpVec center = rp_camera_to_screen(brush->camera, detector->position);
    float radius = rp_camera_length(brush->camera, detector->radius), bar = rp_max(BAR_RADIUS * radius, 0.6f);
    rp_draw_ring(brush->list, center, radius + bar, 4 * bar, rp_fade(RP_NIGHT, 0.85f));
    for (int i = 0; i < RP_DETECTOR_BINS; i++) {
        float angle = 2 * (float)RP_PI * (float)i / RP_DETECTOR_BINS,
              share = sqrtf((float)detector->counts[i] / (float)most);
        RpVec out = {cosf(angle), -sinf(angle)};
        rp_draw_capsule(brush->list, rp_add_scaled(center, out, radius + bar),
                        rp_add_scaled(center, out, radius * (1 + TALLEST_BAR * share) + bar), bar,
                        share > 0 ? rp_color_mix(RP_TEAL, RP_YELLOW, share) : rp_fade(RP_TEAL, 0.6f));
    }
    RpTextStyle style = {.size = RP_TEXT_SMALL, .color = RP_PAPER_DIM, .align = RP_ALIGN_CENTER, .shadow = RP_NIGHT};
    for (int degrees = -135; degrees <= 180 && radius >= LABELLED_FROM; degrees += 45) {
        float angle = (float)degrees * (float)RP_PI / 180;
        rp_draw_textf(brush->list, rp_add_scaled(center, (RpVec){cosf(angle), sinf(angle)}, radius - 32), style, "%d°",
                      abs(degrees));
    }
}

const RpPartArt rp_detector_art = {.front = draw_detector};
