/* The plate at the top: the land from end to end, the gauges and the clock. */
#include "play/menus.h"
#include "render/labels.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/planet/show.h"

#define CHART_WIDTH 230.0f
#define CHART_MARGIN 6.0  /* m beyond the last beacons */
#define CHART_RELIEF 1.3f /* units to a metre of height */
#define GAUGES_WIDTH 130.0f
#define CLOCK_WIDTH 104.0f

static void draw_flame_sign(RpDrawList *list, RpVec at, float size, bool lit) {
    for (int layer = 0; layer < 2; layer++) {
        float radius = size * (layer ? 0.17f : 0.32f);
        RpVec middle = {at.x, at.y + 0.5f * size - radius - (float)layer};
        RpVec tongue[] = {{middle.x - 0.9f * radius, middle.y - 0.45f * radius},
                          {middle.x + 0.15f * radius, middle.y - 2.3f * radius},
                          {middle.x + 0.9f * radius, middle.y - 0.45f * radius}};
        RpVec flick[] = {{middle.x - radius, middle.y}, {middle.x - 1.05f * radius, middle.y - 1.6f * radius}, middle};
        RpColor color = !lit ? (layer ? RP_RGB(0x2a2044) : RP_RGB(0x7a6a8a)) : layer ? RP_YELLOW : RP_ORANGE;
        rp_draw_circle(list, middle, radius, color);
        rp_draw_polygon(list, tongue, 3, color);
        rp_draw_polygon(list, flick, 3, color);
    }
    if (lit) rp_draw_glow(list, at, size, RP_RGBA(0xff9a40, 70));
}

typedef struct Chart {
    RpRect area;
    const RpTerrain *terrain;
    double left, right;
} Chart;

/* The ground there. What is beyond an end is shown at it. */
static RpVec on_chart(const Chart *chart, double x) {
    x = rp_clamp_double(x, chart->left, chart->right);
    float rise = rp_terrain_height(chart->terrain, 0, x) - rp_terrain_height(chart->terrain, 0, 0);
    return (RpVec){chart->area.x + chart->area.width * (float)((x - chart->left) / (chart->right - chart->left)),
                   chart->area.y + 30 - rp_clamp(CHART_RELIEF * rise, -7, 7)};
}

static void draw_chart(RpDrawList *list, RpRect area, const RpPlay *play) {
    enum { POINTS = 60 };
    Chart chart = {.area = area, .terrain = &((const RpPlanet *)play->state)->terrain};
    for (int i = RP_FIRST_BEACON; i < RP_FIRST_VENT; i++) {
        chart.left = fmin(chart.left, rp_planet_fire(play, i)->position.x - CHART_MARGIN);
        chart.right = fmax(chart.right, rp_planet_fire(play, i)->position.x + CHART_MARGIN);
    }
    RpVec ridge[POINTS];
    for (int i = 0; i < POINTS; i++)
        ridge[i] = on_chart(&chart, chart.left + (chart.right - chart.left) * i / (POINTS - 1));
    rp_draw_polyline(list, ridge, POINTS, 2, rp_fade(RP_TEAL, 0.7f));
    for (int i = RP_CAMPFIRE; i < RP_FIRST_STICK; i++) {
        const RpFire *fire = rp_planet_fire(play, i);
        RpVec foot = on_chart(&chart, fire->position.x);
        float size = i == RP_CAMPFIRE ? 11 : 19;
        if (i < RP_FIRST_VENT)
            draw_flame_sign(list, (RpVec){foot.x, foot.y - size / 2 - 1}, size, fire->lit);
        else
            rp_draw_circle(list, foot, 2 + 2 * rp_vent_pressure(rp_planet_vent(play, i - RP_FIRST_VENT)),
                           fire->lit ? RP_YELLOW : RP_RED);
    }
    RpVec him = on_chart(&chart, rp_planet_place(play).x);
    rp_draw_circle(list, him, 5.5f, RP_NIGHT);
    rp_draw_circle(list, him, 4, RP_PAPER);
}

static void draw_gauge(RpDrawList *list, RpVec at, const char *label, float share, RpColor color) {
    rp_draw_text(list, at, (RpTextStyle){.size = RP_TEXT_SMALL, .color = RP_PAPER_DIM}, label);
    rp_draw_meter(list, (RpRect){at.x + 46, at.y - 3, 70, 7}, share, RP_RGBA(0x6b6280, 130),
                  rp_fade(color, share > 0 ? 1 : 0));
}

void rp_planet_draw_standing(const RpView *view, const RpPlay *play) {
    const RpFire *torch = rp_planet_torch(play);
    RpDrawList *list = view->list;
    RpRect plate = {RP_CORNER_BAR, RP_EDGE, CHART_WIDTH + GAUGES_WIDTH + CLOCK_WIDTH + 3 * RP_GAP, RP_BAR_HEIGHT};
    float middle = rp_rect_center(plate).y, soot = rp_planet_player(play)->soot;
    rp_draw_round_rect(list, plate, RP_ROUNDING, RP_NIGHT_PLATE);
    rp_cut_left(&plate, RP_GAP, 0);
    draw_chart(list, rp_cut_left(&plate, CHART_WIDTH, RP_GAP), play);

    float x = rp_cut_left(&plate, GAUGES_WIDTH, 0).x;
    draw_gauge(list, (RpVec){x, middle - 9}, "Flame", torch && torch->lit ? 1 - torch->burnt / torch->fuel : 0,
               RP_ORANGE);
    draw_gauge(list, (RpVec){x, middle + 9}, "Suit", 1 - soot, soot > 0.6f ? RP_RED : RP_TEAL);

    x = rp_rect_center(plate).x;
    rp_draw_textf(list, (RpVec){x, middle - 9}, rp_night_style(RP_TEXT_BODY, RP_PAPER, RP_ALIGN_CENTER), "%.1f s",
                  rp_planet_seconds(play->state));
    RpTextStyle note = rp_centered(RP_TEXT_SMALL, RP_PAPER_DIM, RP_REGULAR);
    if (view->best_before > 0)
        rp_draw_textf(list, (RpVec){x, middle + 10}, note, "best %.1f s", view->best_before);
    else
        rp_draw_textf(list, (RpVec){x, middle + 10}, note, "par %.0f s", rp_planet_goal(play).thresholds[RP_STARS - 1]);
}
