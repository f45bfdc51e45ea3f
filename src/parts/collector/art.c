#include "parts/collector/collector.h"
#include "render/ease.h"
#include "render/world/brush.h"

#define GREEN RP_RGB(0x7df58a)

static void draw_collector(const RpBrush *brush, const void *part) {
    const RpCollector *collector = part;
    RpVec at = rp_camera_to_screen(brush->camera, collector->position);
    float radius = rp_camera_length(brush->camera, collector->radius) *
                   rp_ease_pop(1 - collector->growing / RP_COLLECTOR_GROWS_IN);
    float share = 2 * (float)RP_PI / (float)collector->needs,
          full = rp_min((float)collector->caught / (float)collector->needs, 1);
    rp_draw_circle(brush->list, at, 1.16f * radius, rp_fade(RP_NIGHT, 0.85f));
    rp_draw_glow(brush->list, at, radius * 2, rp_fade(GREEN, 0.25f + 0.4f * full));
    for (int i = 0; i < collector->needs; i++) {
        float end = (float)RP_PI / 2 - share * (float)i;
        rp_draw_arc(brush->list, at, radius, end - 0.9f * share, end - 0.1f * share, radius * 0.18f,
                    i < collector->caught ? RP_YELLOW : rp_fade(GREEN, 0.7f));
    }
    rp_draw_ring(brush->list, at, radius * 0.45f, radius * 0.07f, GREEN);
    rp_draw_circle(brush->list, at, radius * 0.14f, GREEN);
}

const RpPartArt rp_collector_art = {.back = draw_collector};
