/* Each icon is a few coloured, outlined shapes on a grid that runs from -10 to 10, with y down. */
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/workshop/panels/panels.h"

#define STEEL RP_RGB(0xb9c0cf)
#define TYRE RP_RGB(0x4a4360)
#define FIGURE(name) (RP_TOOL_FIGURE + RP_FIGURE_##name)
#define JOIN(name) (RP_TOOL_JOIN + RP_##name)

typedef enum {
    SOLID, /* the points, grown by the radius: one makes a disc, and two a bar */
    CORD,  /* a line through them */
    MARK,  /* the same, with no outline */
    BURST, /* a star round the first point; the second has its inner radius and its number of rays */
} PieceType;

typedef struct Piece {
    PieceType type;
    RpColor color;
    float radius;
    int count;
    float n[14];
} Piece;

/* clang-format off */
static const Piece icons[RP_WORKSHOP_ACTIONS][6] = {
    [RP_TOOL_HAND] = {{CORD, RP_SAND, 1.3f, 4, {-2.8f, -6.5f, -2.4f, 3, 0.4f, 3, 0.6f, -8}},
                      {CORD, RP_SAND, 1.3f, 4, {4, -6.5f, 3, 3, 5, 3, 7, -3.5f}},
                      {SOLID, RP_SAND, 1.5f, 2, {-7.5f, 1, -3, 6}}, {MARK, RP_SAND, 4.3f, 2, {0.5f, 3.5f, 1.5f, 3.5f}}},
    [RP_TOOL_SELECT] = {{SOLID, RP_WHITE, 1.2f, 2, {0, 2, 3.5f, 8}}, {SOLID, RP_WHITE, 0.3f, 4, {-5, -9, 7, 1, -0.5f, 1.5f, -5, 6}}},
    [RP_TOOL_KNIFE] = {{SOLID, STEEL, 0.2f, 4, {9, -9, 7, -1, 1, 5, -2.5f, 1.5f}}, {SOLID, RP_BROWN, 1.7f, 2, {-2, 3, -7, 8}}},
    [RP_TOOL_EXPLODE] = {{BURST, RP_RED, 10, 2, {0, 0, 5.5f, 8}}, {MARK, RP_YELLOW, 3.4f, 1, {0, 0}}},
    [RP_TOOL_IGNITE] = {{SOLID, RP_SAND, 1.2f, 2, {-7, 8, 1, 1}}, {SOLID, RP_ORANGE, 0.8f, 5, {4, -9, 7.5f, -2, 5.5f, 2.5f, 0, 2.5f, -1.5f, -2}},
                        {MARK, RP_YELLOW, 2, 2, {2.8f, 0, 3.2f, -2}}},
    [RP_TOOL_ERASE] = {{SOLID, RP_WHITE, 0.8f, 4, {-8, 3, -4, -1, 1, 4, -3, 8}}, {SOLID, RP_PINK, 0.8f, 4, {-4, -1, 3, -8, 8, -3, 1, 4}}},
    [FIGURE(BOX)] = {{SOLID, RP_ORANGE, 0.8f, 4, {-7.5f, -6, 7.5f, -6, 7.5f, 6, -7.5f, 6}}},
    [FIGURE(CIRCLE)] = {{SOLID, RP_BLUE, 8, 1, {0, 0}}, {MARK, RP_SKY, 1.2f, 2, {-4.5f, -2, -2, -4.5f}}},
    [FIGURE(CAPSULE)] = {{SOLID, RP_TEAL, 3.6f, 2, {-5, 5, 5, -5}}},
    [FIGURE(POLYGON)] = {{SOLID, RP_VIOLET, 0.4f, 5, {-1, -8.5f, 8.5f, -3, 5, 7.5f, -6, 7, -8.5f, -1}}},
    [FIGURE(FREEHAND)] = {{CORD, RP_PINK, 3.8f, 5, {-4, -4.5f, -5, 0, -2.5f, 4.5f, 2.5f, 4, 5, -1}}},
    [FIGURE(GROUND)] = {{SOLID, RP_BROWN, 0.2f, 6, {-9, 8, -9, 1, -3, -4, 3, 1, 9, -1, 9, 8}},
                        {CORD, RP_GREEN, 1.3f, 4, {-8.5f, 0.5f, -3, -4, 3, 1, 8.5f, -1}}},
    [FIGURE(ROPE)] = {{CORD, RP_SAND, 1.4f, 7, {-8, -7, -7, 0, -4, 5.5f, 0, 7, 4, 5.5f, 7, 0, 8, -7}},
                      {SOLID, STEEL, 2, 1, {-8, -7}}, {SOLID, STEEL, 2, 1, {8, -7}}},
    [FIGURE(WHEEL)] = {{SOLID, TYRE, 8.6f, 1, {0, 0}}, {SOLID, STEEL, 4.8f, 1, {0, 0}}, {SOLID, RP_RED, 1.8f, 1, {0, 0}}},
    [FIGURE(POSITIVE)] = {{SOLID, RP_RED, 7, 1, {0, 0}}, {MARK, RP_WHITE, 1.1f, 2, {-3.5f, 0, 3.5f, 0}}, {MARK, RP_WHITE, 1.1f, 2, {0, -3.5f, 0, 3.5f}}},
    [FIGURE(NEGATIVE)] = {{SOLID, RP_BLUE, 7, 1, {0, 0}}, {MARK, RP_WHITE, 1.1f, 2, {-3.5f, 0, 3.5f, 0}}},
    [JOIN(HINGE)] = {{SOLID, RP_TEAL, 3, 2, {-4, 5, 7, 5}}, {SOLID, RP_ORANGE, 3, 2, {-4, 5, 2, -6}}, {SOLID, STEEL, 1.7f, 1, {-4, 5}}},
    [JOIN(WELD)] = {{SOLID, RP_TEAL, 0.3f, 4, {-8, -8, 3, -8, 3, 3, -8, 3}}, {SOLID, RP_ORANGE, 0.3f, 4, {-3, -3, 8, -3, 8, 8, -3, 8}},
                    {MARK, RP_INK, 0.9f, 2, {-0.5f, -0.5f, 3.5f, 3.5f}}, {MARK, RP_INK, 0.9f, 2, {-0.5f, 3.5f, 3.5f, -0.5f}}},
    [JOIN(SLIDER)] = {{SOLID, STEEL, 1.2f, 2, {-8.5f, 0, 8.5f, 0}}, {SOLID, RP_ORANGE, 0.5f, 4, {-4.5f, -4, 2, -4, 2, 4, -4.5f, 4}}},
    [JOIN(SPRING)] = {{CORD, STEEL, 0.8f, 7, {0, -9, 6, -6, -6, -3, 6, 0, -6, 3, 6, 6, 0, 9}}},
    [JOIN(ROD)] = {{SOLID, STEEL, 1.1f, 2, {-6, 6, 6, -6}}, {SOLID, RP_ORANGE, 3, 1, {-6, 6}}, {SOLID, RP_TEAL, 3, 1, {6, -6}}},
    [JOIN(ROPE)] = {{CORD, RP_SAND, 0.7f, 4, {-6, -7, -5, -1, -1, 3.5f, 5, 5}}, {SOLID, STEEL, 1.8f, 1, {-6, -7}}, {SOLID, RP_ORANGE, 3.8f, 1, {5, 5}}},
    [JOIN(GEAR)] = {{BURST, RP_YELLOW, 7.4f, 2, {-2.6f, 2.6f, 5.2f, 9}}, {BURST, RP_ORANGE, 4.8f, 2, {5.4f, -5.4f, 3, 6}}, {SOLID, STEEL, 1.6f, 1, {-2.6f, 2.6f}}},
    [JOIN(PULLEY)] = {{MARK, RP_INK, 0.6f, 4, {-4.5f, 6, -4.5f, -5, 4.5f, -5, 4.5f, 2}}, {SOLID, RP_YELLOW, 4, 1, {0, -5}},
                      {SOLID, RP_ORANGE, 2.6f, 1, {-4.5f, 6.5f}}, {SOLID, RP_TEAL, 2.6f, 1, {4.5f, 3.5f}}},
    [JOIN(JOIN_MOTOR)] = {{SOLID, RP_RED, 8, 1, {0, 0}}, {MARK, RP_YELLOW, 1.2f, 4, {1.5f, -5, -2.5f, 0.3f, 2.5f, -0.3f, -1.5f, 5}}},
    [RP_DO_UNDO] = {{MARK, RP_INK, 1.2f, 6, {-6, -3, 3, -3, 6, -1, 7, 2, 5.5f, 5, 0, 6.5f}}, {MARK, RP_INK, 1.2f, 3, {-2.5f, -7, -7, -3, -2.5f, 1}}},
    [RP_DO_REDO] = {{MARK, RP_INK, 1.2f, 6, {6, -3, -3, -3, -6, -1, -7, 2, -5.5f, 5, 0, 6.5f}}, {MARK, RP_INK, 1.2f, 3, {2.5f, -7, 7, -3, 2.5f, 1}}},
    [RP_DO_DELETE] = {{SOLID, RP_RED, 0.6f, 4, {-5.5f, -4, 5.5f, -4, 4, 8, -4, 8}}, {SOLID, RP_RED, 1, 2, {-2, -8, 2, -8}}, {SOLID, RP_RED, 1.2f, 2, {-7, -5.5f, 7, -5.5f}}},
    [RP_DO_DUPLICATE] = {{SOLID, RP_ORANGE, 0.5f, 4, {-8, -8, 2, -8, 2, 2, -8, 2}}, {SOLID, RP_ORANGE, 0.5f, 4, {-2, -2, 8, -2, 8, 8, -2, 8}}},
    [RP_DO_MIRROR] = {{SOLID, RP_TEAL, 0.3f, 3, {-2.5f, -7, -2.5f, 7, -9, 7}}, {SOLID, RP_WHITE, 0.3f, 3, {2.5f, -7, 2.5f, 7, 9, 7}}},
    [RP_DO_FREEZE] = {{MARK, RP_BLUE, 1.1f, 2, {0, -8.5f, 0, 8.5f}}, {MARK, RP_BLUE, 1.1f, 2, {-7.4f, -4.2f, 7.4f, 4.2f}},
                      {MARK, RP_BLUE, 1.1f, 2, {-7.4f, 4.2f, 7.4f, -4.2f}}, {BURST, RP_SKY, 5, 2, {0, 0, 2.6f, 6}}},
    [RP_DO_COPY] = {{SOLID, RP_WHITE, 0.5f, 4, {-7, -8, 2, -8, 2, 4, -7, 4}}, {SOLID, RP_WHITE, 0.5f, 4, {-2, -4, 7, -4, 7, 8, -2, 8}}},
    [RP_DO_SNAP] = {{MARK, RP_INK_SOFT, 0.8f, 2, {-8, -3.5f, 8, -3.5f}}, {MARK, RP_INK_SOFT, 0.8f, 2, {-8, 3.5f, 8, 3.5f}},
                    {MARK, RP_INK_SOFT, 0.8f, 2, {-3.5f, -8, -3.5f, 8}}, {MARK, RP_INK_SOFT, 0.8f, 2, {3.5f, -8, 3.5f, 8}}, {SOLID, RP_RED, 2.2f, 1, {3.5f, -3.5f}}},
    [RP_DO_WORLD] = {{SOLID, RP_BLUE, 8, 1, {0, 0}}, {MARK, RP_GREEN, 2.2f, 3, {-1, -5, -4.5f, -2, -2.5f, 0.5f}}, {MARK, RP_GREEN, 2, 2, {4, 1.5f, 2, 4.5f}}},
    [RP_DO_OPEN] = {{SOLID, RP_ORANGE, 0.5f, 5, {-8, 6, -8, -7, -2, -7, 7, -4, 7, 6}}, {SOLID, RP_YELLOW, 0.5f, 4, {-8, 6.5f, -5.5f, -2, 9, -2, 7, 6.5f}}},
    [RP_DO_SAVE] = {{SOLID, RP_BLUE, 0.6f, 5, {-7, -7, 4, -7, 7, -4, 7, 7, -7, 7}}, {SOLID, RP_WHITE, 0, 4, {-4, 1, 4, 1, 4, 7, -4, 7}},
                    {SOLID, STEEL, 0, 4, {-3.5f, -7, 2.5f, -7, 2.5f, -3.5f, -3.5f, -3.5f}}},
};
/* clang-format on */

static void draw_piece(RpDrawList *list, const Piece *piece, RpVec center, float unit, float grown, RpColor color) {
    RpVec points[24] = {0};
    for (int i = 0; i < piece->count; i++)
        points[i] = rp_add_scaled(center, (RpVec){piece->n[2 * i], piece->n[2 * i + 1]}, unit);
    float radius = (piece->radius + grown) * unit;
    if (piece->type == BURST) {
        RpVec middle = points[0];
        int corners = 2 * (int)piece->n[3];
        for (int i = 0; i < corners; i++) {
            float turn = 2 * (float)RP_PI * (float)i / (float)corners;
            points[i] =
                rp_add_scaled(middle, (RpVec){cosf(turn), sinf(turn)}, i % 2 ? (piece->n[2] + grown) * unit : radius);
        }
        rp_draw_polygon(list, points, corners, color);
    } else if (piece->count == 1) {
        rp_draw_circle(list, points[0], radius, color);
    } else if (piece->type == SOLID && piece->count > 2) {
        if (grown > 0)
            for (int i = 0; i < piece->count; i++)
                rp_draw_capsule(list, points[i], points[(i + 1) % piece->count], radius, color);
        else
            rp_draw_polygon(list, points, piece->count, color);
    } else {
        for (int i = 1; i < piece->count; i++) rp_draw_capsule(list, points[i - 1], points[i], radius, color);
    }
}

void rp_draw_tool_icon(RpDrawList *list, int action, RpVec center, float size) {
    RpDetail detail = list->detail;
    list->detail = RP_DETAIL_FULL;
    for (const Piece *piece = icons[action]; piece->count; piece++) {
        if (piece->type != MARK) draw_piece(list, piece, center, size / 20, 0.9f, rp_darken(piece->color, 0.7f));
        draw_piece(list, piece, center, size / 20, 0, piece->color);
    }
    list->detail = detail;
}
