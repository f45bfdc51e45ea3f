#include "play/graph_paper.h"

#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"

#define LEAST_SQUARE 40.0 /* units: the large squares are from one to ten times this */

static double large_square(const RpCamera *camera) { return pow(10, ceil(log10(LEAST_SQUARE / camera->zoom))); }

void rp_graph_paper_rule(RpDrawList *list, const RpCamera *camera, double spacing, RpColor color) {
    RpBox sight = rp_camera_sight(camera);
    RpRect view = camera->viewport;
    float pixel = 1 / list->scale * rp_max(1, floorf(list->scale));
    RpPoint first = {ceil(sight.low.x / spacing) * spacing, ceil(sight.low.y / spacing) * spacing};
    for (int i = 0; first.x + i * spacing < sight.high.x; i++) {
        float x = rp_camera_to_screen(camera, (RpPoint){first.x + i * spacing, first.y}).x;
        rp_draw_rect(list, (RpRect){x - pixel / 2, view.y, pixel, view.height}, color);
    }
    for (int i = 0; first.y + i * spacing < sight.high.y; i++) {
        float y = rp_camera_to_screen(camera, (RpPoint){first.x, first.y + i * spacing}).y;
        rp_draw_rect(list, (RpRect){view.x, y - pixel / 2, view.width, pixel}, color);
    }
}

void rp_graph_paper_draw(RpDrawList *list, const RpCamera *camera) {
    rp_draw_rect_gradient(list, camera->viewport, rp_lighten(RP_SKY, 0.6f), RP_PAPER);
    double large = large_square(camera);
    /* The small squares fade in as they grow, so that they are the large ones by the time that they take over. */
    float grown = (float)((large * camera->zoom / LEAST_SQUARE - 2) / 8);
    if (grown > 0) rp_graph_paper_rule(list, camera, large / 10, rp_fade(RP_BLUE, 0.14f * sqrtf(grown)));
    rp_graph_paper_rule(list, camera, large, rp_fade(RP_BLUE, 0.2f));
}

void rp_graph_paper_draw_scale(RpDrawList *list, const RpCamera *camera, RpVec end) {
    double metres = large_square(camera);
    float length = (float)(metres * camera->zoom);
    RpVec start = {end.x - length, end.y};
    RpVec bar[] = {{start.x, end.y - 6}, start, end, {end.x, end.y - 6}};
    rp_draw_polyline(list, bar, RP_COUNT(bar), 2, RP_INK_SOFT);

    double unit = metres >= 1000 ? 1000 : metres >= 1 ? 1 : metres >= 0.01 ? 0.01 : 0.001;
    const char *name = metres >= 1000 ? "km" : metres >= 1 ? "m" : metres >= 0.01 ? "cm" : "mm";
    RpTextStyle style = {.size = RP_TEXT_SMALL, .color = RP_INK_SOFT, .weight = RP_BOLD, .align = RP_ALIGN_CENTER};
    rp_draw_textf(list, (RpVec){end.x - length / 2, end.y + 13}, style, "%g %s", metres / unit, name);
}
