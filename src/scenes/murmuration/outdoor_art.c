/* The sun going down outside the hall, over a lake and woods. */
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/murmuration/look.h"

#define SKY_BANDS 24
#define RIDGE_POINTS 65
#define BELTS 4  /* of trees */
#define TREES 44 /* to a belt */
#define FOLIAGE RP_RGB(0x4a3a74)

/* By the sine of the height above the horizon. */
static RpColor sky_color(float height) {
    static const struct {
        float height;
        RpColor color;
    } stops[] = {{-1, RP_RGB(0x66548e)},    {-0.2f, RP_RGB(0x856296)}, {-0.01f, RP_RGB(0xab7394)},
                 {0.01f, RP_RGB(0xffd591)}, {0.12f, RP_RGB(0xfdb98c)}, {0.27f, RP_RGB(0xeb9fa6)},
                 {0.48f, RP_RGB(0xab8cc4)}, {1, RP_RGB(0x555aa0)}};
    int i = 1;
    while (i < RP_COUNT(stops) - 1 && stops[i].height < height) i++;
    return rp_color_mix(stops[i - 1].color, stops[i].color,
                        (height - stops[i - 1].height) / (stops[i].height - stops[i - 1].height));
}

static RpSpot way_through(const RpLens *lens, RpVec at) {
    RpSpot way = rp_spot_way(lens->eye, rp_lens_unproject(lens, at, 1));
    return rp_spot_scale(way, 1 / rp_spot_length(way));
}

/* Bands of the sky from `top` to `bottom`, which lie on one side of the horizon. */
static void draw_bands(const RpLens *lens, float top, float bottom, float side) {
    float height = ceilf(lens->viewport.height / SKY_BANDS);
    for (int band = 0; top + height * (float)band < bottom; band++) {
        float from = top + height * (float)band, to = rp_min(from + height, bottom);
        float upper = side * way_through(lens, (RpVec){lens->center.x, from}).y,
              lower = side * way_through(lens, (RpVec){lens->center.x, to}).y;
        rp_draw_rect_gradient(lens->list, (RpRect){lens->viewport.x, from, lens->viewport.width, to - from},
                              sky_color(side * rp_max(upper, 0.01f)), sky_color(side * rp_max(lower, 0.01f)));
    }
}

static void draw_clouds(const RpLens *lens) {
    RpRandom random = {11};
    for (int i = 0; lens->list->detail != RP_DETAIL_LOW && i < 26; i++) {
        float bearing = rp_random_between(&random, 0, 6.28f), height = rp_random_between(&random, 0.09f, 0.42f);
        float width = rp_random_between(&random, 0.09f, 0.22f) * lens->focal;
        RpSpot seen = rp_lens_turn(lens, (RpSpot){cosf(bearing), height, sinf(bearing)});
        if (seen.z > 0.3f)
            rp_draw_soft_ellipse(lens->list, rp_lens_project(lens, seen), (RpVec){width, 0.085f * width},
                                 i % 3 ? RP_RGBA(0xffe3c0, 150) : RP_RGBA(0xb9789f, 120));
    }
}

/* The land is laid out in units of `half`, from the middle of the hall. */
static RpVec lake_middle(void) { return rp_scale((RpVec){RP_SUN.x, RP_SUN.z}, 6.4f); }

static void draw_lake(const RpLens *lens, float half) {
    static const RpColor waters[] = {RP_RGB(0xb98aa8), RP_RGB(0xd69ca6), RP_RGB(0xf0b39e)};
    for (int depth = 0; depth < RP_COUNT(waters); depth++) {
        RpVec middle = rp_scale(lake_middle(), 1 + 0.07f * (float)depth);
        RpSpot shore[RP_MAX_CORNERS];
        for (int i = 0; i < RP_MAX_CORNERS; i++) {
            float angle = 2 * (float)RP_PI * (float)i / RP_MAX_CORNERS, radius = 3.7f - 0.85f * (float)depth;
            shore[i] =
                rp_spot_scale((RpSpot){middle.x + radius * cosf(angle), 0, middle.y + radius * sinf(angle)}, half);
        }
        rp_lens_draw_polygon(lens, shore, RP_MAX_CORNERS, waters[depth]);
    }
}

/* A poplar, or a round one with a smaller beside it. */
static void draw_tree(const RpLens *lens, RpSpot foot, float height, bool is_poplar, RpColor color) {
    RpSpot low = rp_lens_see(lens, foot), high = rp_lens_see(lens, (RpSpot){foot.x, height, foot.z});
    if (rp_min(low.z, high.z) < 4 * height) return;
    RpVec root = rp_lens_project(lens, low), top = rp_lens_project(lens, high);
    float size = height * lens->focal / low.z;
    if (!rp_draw_sees(lens->list, root, 1.5f * size)) return;
    rp_draw_line(lens->list, root, rp_lerp(root, top, 0.4f), 0.05f * size, color);
    if (is_poplar) {
        RpVec side = {0.05f * size, 0}, waist = rp_lerp(root, top, 0.3f);
        rp_draw_round_polygon(lens->list, (RpVec[]){rp_lerp(root, top, 1.2f), rp_add(waist, side), rp_sub(waist, side)},
                              3, 0.09f * size, color);
        return;
    }
    rp_draw_circle(lens->list, rp_lerp(root, top, 0.58f), 0.3f * size, color);
    rp_draw_capsule(lens->list, rp_add(rp_lerp(root, top, 0.36f), (RpVec){-0.2f * size, 0}),
                    rp_add(rp_lerp(root, top, 0.38f), (RpVec){0.22f * size, 0}), 0.19f * size, color);
}

static void draw_woods(const RpLens *lens, float half) {
    RpRandom random = {5};
    for (int belt = BELTS - 1; belt >= 0; belt--) {
        RpColor color = rp_color_mix(FOLIAGE, sky_color(-0.01f), 0.3f + 0.13f * (float)belt);
        for (int i = 0; i < TREES; i++) {
            float bearing = rp_random_between(&random, 0, 6.28f), height = rp_random_between(&random, 0.2f, 0.34f);
            float out = (1.9f + 0.55f * (float)(belt * (belt + 1))) * rp_random_between(&random, 1, 1.25f);
            RpVec at = {out * cosf(bearing), out * sinf(bearing)};
            if (rp_length(rp_sub(at, lake_middle())) > 3.8f)
                draw_tree(lens, (RpSpot){half * at.x, 0, half * at.y}, half * height, i % 3 == 0, color);
        }
    }
}

void rp_draw_outdoors(const RpLens *lens, const RpHall *hall) {
    RpRect area = lens->viewport;
    float horizon = lens->center.y + lens->focal * lens->forward.y / lens->up.y, bottom = area.y + area.height;
    float split = rp_clamp(horizon, area.y, bottom);
    draw_bands(lens, area.y, split, 1);
    RpSpot seen = rp_lens_turn(lens, RP_SUN);
    if (seen.z > 0.2f) {
        RpVec at = rp_lens_project(lens, seen);
        if (lens->list->detail != RP_DETAIL_LOW)
            rp_draw_soft_ellipse(lens->list, at, (RpVec){0.42f * lens->focal, 0.22f * lens->focal},
                                 RP_RGBA(0xfff0b8, 190));
        rp_draw_circle(lens->list, at, 0.042f * lens->focal, RP_RGB(0xfff8dc));
    }
    draw_clouds(lens);
    for (int ridge = 0; ridge < 2 && horizon > area.y; ridge++) {
        RpVec line[RIDGE_POINTS];
        for (int i = 0; i < RIDGE_POINTS; i++) {
            float x = area.x + area.width * (float)i / (RIDGE_POINTS - 1);
            RpSpot way = way_through(lens, (RpVec){x, horizon});
            float bearing = atan2f(way.z, way.x) + 2 * (float)ridge;
            float height =
                0.03f + 0.012f * sinf(5 * bearing) + 0.008f * sinf(11 * bearing + 1) + 0.003f * sinf(27 * bearing);
            line[i] = (RpVec){x, horizon - lens->focal * height * (ridge ? 0.6f : 1.3f)};
        }
        rp_draw_skyline(lens->list, line, RIDGE_POINTS, horizon + 1, ridge ? RP_RGB(0xb57b96) : RP_HAZE,
                        ridge ? sky_color(-0.01f) : RP_RGB(0xe8a795));
    }
    draw_bands(lens, split, bottom, -1);
    draw_lake(lens, hall->half);
    draw_woods(lens, hall->half);
}
