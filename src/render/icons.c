/* Each icon is a few strokes on a grid that runs from -10 to 10, with y down. */
#include "render/icons.h"

#include "render/shapes.h"
#include "render/theme.h"

#define GRID 20.0f
#define MOST_STROKES 8
#define PEN 2.6f
#define DEGREE ((float)(RP_PI / 180))

typedef enum {
    END,
    LINE,     /* x, y to x, y */
    DOT,      /* x, y, radius */
    ARC,      /* x, y, radius, from and to in degrees */
    TRIANGLE, /* three corners, rounded */
    BOX,      /* x, y, width, height, rounding */
    FRAME,    /* likewise, as an outline */
    STAR,     /* x, y, radius */
} StrokeType;

typedef struct Stroke {
    StrokeType type;
    float n[6];
} Stroke;

/* clang-format off */
static const Stroke icons[RP_ICON_COUNT][MOST_STROKES] = {
    [RP_ICON_PLAY] = {{TRIANGLE, {-4.5f, -7, 7, 0, -4.5f, 7}}},
    [RP_ICON_PAUSE] = {{BOX, {-7, -8, 5, 16, 1.5f}}, {BOX, {2, -8, 5, 16, 1.5f}}},
    [RP_ICON_RESTART] = {{ARC, {0, 0.5f, 7, -160, 125}}, {TRIANGLE, {-7.2f, -7.6f, -7.2f, -2.8f, -2.4f, -2.8f}}},
    [RP_ICON_REWIND] = {{TRIANGLE, {-2, -5.5f, -9, 0, -2, 5.5f}}, {TRIANGLE, {7.5f, -5.5f, 0.5f, 0, 7.5f, 5.5f}}},
    [RP_ICON_PLOT] = {{LINE, {-8, -8, -8, 8}}, {LINE, {-8, 8, 8, 8}}, {LINE, {-3.5f, 2.5f, 0, -3}},
                      {LINE, {0, -3, 3.5f, 0.5f}}, {LINE, {3.5f, 0.5f, 8, -6.5f}}},
    [RP_ICON_MENU] = {{LINE, {-7, -6, 7, -6}}, {LINE, {-7, 0, 7, 0}}, {LINE, {-7, 6, 7, 6}}},
    [RP_ICON_LEFT] = {{LINE, {-7, 0, 7, 0}}, {LINE, {-7, 0, -1, -6}}, {LINE, {-7, 0, -1, 6}}},
    [RP_ICON_RIGHT] = {{LINE, {-7, 0, 7, 0}}, {LINE, {7, 0, 1, -6}}, {LINE, {7, 0, 1, 6}}},
    [RP_ICON_UP] = {{LINE, {0, -7, 0, 7}}, {LINE, {0, -7, -6, -1}}, {LINE, {0, -7, 6, -1}}},
    [RP_ICON_DOWN] = {{LINE, {0, -7, 0, 7}}, {LINE, {0, 7, -6, 1}}, {LINE, {0, 7, 6, 1}}},
    [RP_ICON_CLOSE] = {{LINE, {-6, -6, 6, 6}}, {LINE, {-6, 6, 6, -6}}},
    [RP_ICON_CHECK] = {{LINE, {-7, 0.5f, -2.5f, 5.5f}}, {LINE, {-2.5f, 5.5f, 7, -5.5f}}},
    [RP_ICON_PLUS] = {{LINE, {-7, 0, 7, 0}}, {LINE, {0, -7, 0, 7}}},
    [RP_ICON_MINUS] = {{LINE, {-7, 0, 7, 0}}},
    [RP_ICON_HELP] = {{ARC, {0, -4, 4.4f, -60, 170}}, {LINE, {2.2f, -0.2f, 0, 1.4f}}, {LINE, {0, 1.4f, 0, 2.8f}},
                      {DOT, {0, 7.6f, 1.8f}}},
    [RP_ICON_WARNING] = {{ARC, {0, 0, 8.6f, 0, 360}}, {LINE, {0, -4, 0, 0.2f}}, {DOT, {0, 4, 1.5f}}},
    [RP_ICON_GRID] = {{BOX, {-8, -8, 7, 7, 1.8f}}, {BOX, {1, -8, 7, 7, 1.8f}}, {BOX, {-8, 1, 7, 7, 1.8f}},
                      {BOX, {1, 1, 7, 7, 1.8f}}},
    [RP_ICON_STAR] = {{STAR, {0, 0.9f, 10.4f}}},
    [RP_ICON_LOCK] = {{ARC, {0, -4, 4.2f, 0, 180}}, {LINE, {-4.2f, -4, -4.2f, -2}}, {LINE, {4.2f, -4, 4.2f, -2}},
                      {BOX, {-7.5f, -1.5f, 15, 10.5f, 2.2f}}},
    [RP_ICON_TARGET] = {{ARC, {0, 0, 8, 0, 360}}, {DOT, {0, 0, 3.6f}}},
    [RP_ICON_FULL_SCREEN] = {{LINE, {-7, -7, -3, -7}}, {LINE, {-7, -7, -7, -3}}, {LINE, {7, -7, 3, -7}},
                             {LINE, {7, -7, 7, -3}}, {LINE, {-7, 7, -3, 7}}, {LINE, {-7, 7, -7, 3}},
                             {LINE, {7, 7, 3, 7}}, {LINE, {7, 7, 7, 3}}},
    [RP_ICON_PIN] = {{BOX, {-5, -9, 10, 3, 1.4f}}, {BOX, {-3.2f, -7, 6.4f, 8, 0}}, {BOX, {-7, -0.5f, 14, 3.4f, 1.7f}},
                     {LINE, {0, 3, 0, 8.5f}}},
    [RP_ICON_SWAP] = {{LINE, {-7, -4.5f, 4, -4.5f}}, {TRIANGLE, {4, -7.5f, 7.5f, -4.5f, 4, -1.5f}},
                      {LINE, {7, 4.5f, -4, 4.5f}}, {TRIANGLE, {-4, 7.5f, -7.5f, 4.5f, -4, 1.5f}}},
    [RP_ICON_TRASH] = {{LINE, {-7, -5.5f, 7, -5.5f}}, {BOX, {-3, -9, 6, 3, 1.2f}}, {BOX, {-6, -2.6f, 12, 11.6f, 2}}},
    [RP_ICON_MOUSE_LEFT] = {{FRAME, {-6.5f, -9, 13, 18, 6}}, {TRIANGLE, {-5, -1, -1, -1, -1, -7.6f}},
                            {DOT, {-3.4f, -4.6f, 3}}},
    [RP_ICON_MOUSE_RIGHT] = {{FRAME, {-6.5f, -9, 13, 18, 6}}, {TRIANGLE, {5, -1, 1, -1, 1, -7.6f}},
                             {DOT, {3.4f, -4.6f, 3}}},
    [RP_ICON_MOUSE_WHEEL] = {{FRAME, {-6.5f, -9, 13, 18, 6}}, {LINE, {0, -4.5f, 0, -1}}},
    [RP_ICON_SETTINGS] = {{ARC, {0, 0, 5.4f, 0, 360}}, {ARC, {0, 0, 4.4f, 0, 360}}, {LINE, {0, -6.5f, 0, -8.4f}},
                          {LINE, {0, 6.5f, 0, 8.4f}}, {LINE, {5.6f, 3.2f, 7.3f, 4.2f}},
                          {LINE, {-5.6f, 3.2f, -7.3f, 4.2f}}, {LINE, {5.6f, -3.2f, 7.3f, -4.2f}},
                          {LINE, {-5.6f, -3.2f, -7.3f, -4.2f}}},
    [RP_ICON_FOLDER] = {{BOX, {-9, -7.5f, 9, 6, 2}}, {BOX, {-9, -4.5f, 18, 12, 2}}},
    [RP_ICON_GHOST] = {{ARC, {0, -1.5f, 7.2f, 0, 180}}, {LINE, {-7.2f, -1.5f, -7.2f, 8.5f}}, {LINE, {7.2f, -1.5f, 7.2f, 8.5f}},
                       {ARC, {-3.6f, 9.6f, 3.6f, 20, 160}}, {ARC, {3.6f, 9.6f, 3.6f, 20, 160}},
                       {DOT, {-2.7f, -1.5f, 1.6f}}, {DOT, {2.7f, -1.5f, 1.6f}}},
};
/* clang-format on */

static RpVec toward(RpVec from, float angle, float distance) {
    return (RpVec){from.x + cosf(angle) * distance, from.y - sinf(angle) * distance};
}

static void draw_star(RpDrawList *list, RpVec center, float radius, RpColor color) {
    RpVec points[10];
    for (int i = 0; i < 10; i++)
        points[i] = toward(center, (float)(90 + 36 * i) * DEGREE, i % 2 ? radius * 0.52f : radius);
    rp_draw_polygon(list, points, 10, color);
}

static void draw_round_arc(RpDrawList *list, RpVec center, float radius, float from, float to, float width,
                           RpColor color) {
    rp_draw_arc(list, center, radius, from * DEGREE, to * DEGREE, width, color);
    if (to - from >= 360) return;
    rp_draw_circle(list, toward(center, from * DEGREE, radius), width / 2, color);
    rp_draw_circle(list, toward(center, to * DEGREE, radius), width / 2, color);
}

static void draw_stroke(RpDrawList *list, const Stroke *stroke, RpVec center, float unit, RpColor color) {
    const float *n = stroke->n;
    RpVec points[3];
    for (int i = 0; i < 3; i++) points[i] = rp_add_scaled(center, (RpVec){n[2 * i], n[2 * i + 1]}, unit);
    RpRect rect = {points[0].x, points[0].y, n[2] * unit, n[3] * unit};
    switch (stroke->type) {
    case END: break;
    case LINE: rp_draw_capsule(list, points[0], points[1], PEN / 2 * unit, color); break;
    case DOT: rp_draw_circle(list, points[0], n[2] * unit, color); break;
    case ARC: draw_round_arc(list, points[0], n[2] * unit, n[3], n[4], PEN * unit, color); break;
    case TRIANGLE: rp_draw_round_polygon(list, points, 3, 1.2f * unit, color); break;
    case BOX: rp_draw_round_rect(list, rect, n[4] * unit, color); break;
    case FRAME: rp_draw_round_rect_outline(list, rect, n[4] * unit, 0.75f * PEN * unit, color); break;
    case STAR: draw_star(list, points[0], n[2] * unit, color); break;
    }
}

void rp_draw_icon(RpDrawList *list, RpIcon icon, RpVec center, float size, RpColor color) {
    RpDetail detail = list->detail;
    list->detail = RP_DETAIL_FULL; /* jagged, they cannot be read */
    for (int i = 0; i < MOST_STROKES && icons[icon][i].type != END; i++)
        draw_stroke(list, &icons[icon][i], center, size / GRID, color);
    list->detail = detail;
}

/* A doll in mid-cartwheel. */
void rp_draw_logo(RpDrawList *list, RpVec center, float size) {
    static const float limbs[][5] = {
        {1, -1.6f, -0.8f, 1.8f, 1.5f}, {1, -1.6f, -2.4f, -2.8f, 0.9f}, {-2.4f, -2.8f, -3.6f, -5.8f, 0.9f},
        {1, -1.6f, 4, 0.6f, 0.9f},     {4, 0.6f, 6.8f, -0.4f, 0.9f},   {-0.8f, 1.8f, -4.2f, 1.4f, 1},
        {-4.2f, 1.4f, -6.6f, 3.6f, 1}, {-0.8f, 1.8f, 1.2f, 4.6f, 1},   {1.2f, 4.6f, -0.6f, 7, 1},
        {2.9f, -5, 2.9f, -5, 2.3f},
    };
    float unit = size / GRID;
    rp_draw_round_rect_gradient(list, rp_rect_around(center, size, size), 4.5f * unit,
                                rp_color_mix(RP_ORANGE, RP_YELLOW, 0.45f), rp_color_mix(RP_ORANGE, RP_RED, 0.6f));
    for (int i = 0; i < RP_COUNT(limbs); i++)
        rp_draw_capsule(list, rp_add_scaled(center, (RpVec){limbs[i][0], limbs[i][1]}, unit),
                        rp_add_scaled(center, (RpVec){limbs[i][2], limbs[i][3]}, unit), limbs[i][4] * unit, RP_PAPER);
}
