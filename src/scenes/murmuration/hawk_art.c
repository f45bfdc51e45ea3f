/* The hawk, which is seen from close behind when it is ridden. */
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/murmuration/figure.h"

#define RUST RP_RGB(0xc2481f)
#define TAWNY RP_RGB(0xe58b45)
#define UMBER RP_RGB(0x5e2318)
#define CREAM RP_RGB(0xf6dcb4)
#define PRIMARIES 6
#define SECONDARIES 6
#define TAIL_FEATHERS 7

typedef struct Wing {
    RpDrawList *list;
    const RpFigure *figure;
    float side; /* -1 or 1 */
    float beat, fold;
} Wing;

/* `at` is how far ahead, and how far out. The tip lifts most, and sweeps back as the wing folds. */
static RpVec on_wing(const Wing *wing, RpVec at) {
    return rp_figure_point(wing->figure, at.x - 0.5f * wing->fold * at.y * at.y,
                           wing->side * at.y * (1 - 0.3f * wing->fold), wing->beat * at.y * (0.5f + 0.5f * at.y));
}

/* A blade with a blunt point, whose last quarter is of another colour. */
static void draw_feather(const Wing *wing, RpVec root, RpVec tip, float width, RpColor color, RpColor end) {
    RpVec across = rp_scale(rp_left(rp_direction(rp_sub(tip, root), (RpVec){1, 0})), width / 2);
    RpVec bar = rp_lerp(root, tip, 0.72f), neck = rp_lerp(root, tip, 0.92f);
    RpVec left = on_wing(wing, rp_add(bar, across)), right = on_wing(wing, rp_sub(bar, across));
    RpVec vane[] = {on_wing(wing, rp_add_scaled(root, across, 0.7f)), left, right,
                    on_wing(wing, rp_add_scaled(root, across, -0.7f))};
    RpVec point[] = {left, on_wing(wing, rp_add_scaled(neck, across, 0.75f)), on_wing(wing, tip),
                     on_wing(wing, rp_add_scaled(neck, across, -0.75f)), right};
    rp_draw_polygon(wing->list, vane, RP_COUNT(vane), color);
    rp_draw_polygon(wing->list, point, RP_COUNT(point), end);
}

static RpColor shade_of(int feather) { return rp_darken(RUST, feather % 2 ? 0.2f : 0.08f); }

static void draw_wing(const Wing *wing) {
    for (int i = 0; i < PRIMARIES; i++) {
        float along = (float)i / (PRIMARIES - 1);
        RpVec tip = {0.26f - 0.56f * along, 1.22f - 0.44f * along * along};
        draw_feather(wing, (RpVec){0.27f - 0.1f * along, 0.58f}, tip, 0.105f, shade_of(i), UMBER);
    }
    for (int i = SECONDARIES - 1; i >= 0; i--) {
        float out = 0.1f + 0.1f * (float)i;
        draw_feather(wing, (RpVec){0.15f, out}, (RpVec){-0.27f - 0.1f * out, 1.08f * out}, 0.135f, shade_of(i), UMBER);
    }
    static const RpVec coverts[][6] = {
        {{0.25f, 0}, {0.34f, 0.3f}, {0.36f, 0.56f}, {0.24f, 0.84f}, {0, 0.62f}, {-0.04f, 0}},
        {{0.25f, 0}, {0.34f, 0.3f}, {0.36f, 0.56f}, {0.3f, 0.7f}, {0.19f, 0.5f}, {0.11f, 0}}};
    for (int layer = 0; layer < RP_COUNT(coverts); layer++) {
        RpVec points[RP_COUNT(coverts[0])];
        for (int i = 0; i < RP_COUNT(points); i++) points[i] = on_wing(wing, coverts[layer][i]);
        rp_draw_polygon(wing->list, points, RP_COUNT(points), layer ? TAWNY : RUST);
    }
}

void rp_draw_hawk(RpDrawList *list, const RpFigure *figure, float size, float beat, float fold) {
    Wing tail = {list, figure, .side = 1};
    for (int i = 0; i < TAIL_FEATHERS; i++) {
        float across = 2 * (float)i / (TAIL_FEATHERS - 1) - 1;
        RpVec tip = {-0.88f + 0.07f * across * across, across * (0.25f - 0.13f * fold)};
        draw_feather(&tail, (RpVec){-0.25f, 0.04f * across}, tip, 0.1f, shade_of(i), CREAM);
    }
    for (int side = -1; side <= 1; side += 2) draw_wing(&(Wing){list, figure, (float)side, beat, fold});
    RpVec beak[] = {rp_figure_point(figure, 0.5f, 0.05f, 0.03f), rp_figure_point(figure, 0.66f, 0, -0.02f),
                    rp_figure_point(figure, 0.5f, -0.05f, 0.03f)};
    rp_draw_polygon(list, beak, RP_COUNT(beak), RP_YELLOW);
    rp_draw_capsule(list, rp_figure_point(figure, 0.3f, 0, 0), rp_figure_point(figure, 0.46f, 0, 0.03f), 0.085f * size,
                    CREAM);
    rp_draw_capsule(list, rp_figure_point(figure, -0.28f, 0, 0), rp_figure_point(figure, 0.2f, 0, 0), 0.115f * size,
                    rp_darken(RUST, 0.25f));
    rp_draw_capsule(list, rp_figure_point(figure, -0.2f, 0, 0.04f), rp_figure_point(figure, 0.18f, 0, 0.04f),
                    0.065f * size, RUST);
}
