#include "parts/cloud/cloud.h"
#include "render/world/brush.h"

#define FAIR RP_RGB(0xd9cdf0)
#define STORMY RP_RGB(0x565a8e)
#define RAIN RP_RGB(0xb4e2ff)
#define COLUMN 0.2f      /* m between streaks, or more when seen from afar */
#define NARROWEST 5.0f   /* units, likewise */
#define FALL_SPEED 13.0f /* m/s */
#define DROP_GAP 2.6f    /* m, in one column */
#define STREAK 0.55f
#define PUFF 1.1f /* m between the middles of two */

enum { DROP_PHASE = 1, PUFF_SIZE };

static RpVec at(const RpBrush *brush, const RpCloud *cloud, float x, float y) {
    return rp_camera_to_screen(brush->camera, rp_moved(cloud->position, (RpVec){x, y}));
}

static void draw_column(const RpBrush *brush, const RpCloud *cloud, float x, float width, int column) {
    RpDrawList *list = brush->list;
    float fall = rp_cloud_fall(brush->world, cloud, cloud->position.x + x, (RpBodyId){0});
    float metre = rp_camera_length(brush->camera, 1);
    float phase = fmodf(FALL_SPEED * brush->time / DROP_GAP + rp_speckle(DROP_PHASE, column), 1);
    /* A veil shows where it is wet, between the drops too. */
    RpVec left = at(brush, cloud, x - width / 2, 0), right = at(brush, cloud, x + width / 2, -fall);
    rp_draw_rect(list, (RpRect){left.x, left.y, right.x - left.x, right.y - left.y}, rp_fade(RAIN, 0.13f));
    for (int drop = 0; ((float)drop + phase) * DROP_GAP < fall + STREAK; drop++) {
        float depth = ((float)drop + phase) * DROP_GAP;
        RpVec ends[] = {at(brush, cloud, x, -rp_max(depth - STREAK, 0)), at(brush, cloud, x, -rp_min(depth, fall))};
        rp_draw_trail(list, ends, 2, rp_max(0.035f * metre, 1), rp_fade(RAIN, 0.1f), rp_fade(RAIN, 0.9f));
    }
    float age = fmodf(phase + 1 - fmodf(fall / DROP_GAP, 1), 1);
    for (int side = -1; fall < cloud->reach && side <= 1; side += 2)
        rp_draw_circle(list, at(brush, cloud, x + 0.2f * age * (float)side, 0.7f * age * (1 - age) - fall),
                       0.025f * metre, rp_fade(RAIN, 1 - age));
}

static void draw_rain(const RpBrush *brush, const RpCloud *cloud) {
    int columns = (int)ceilf(cloud->width / rp_max(COLUMN, NARROWEST / rp_camera_length(brush->camera, 1)));
    float width = cloud->width / (float)columns;
    RpBox sight = rp_camera_sight(brush->camera);
    for (int i = 0; i < columns; i++) {
        float x = ((float)i + 0.5f) * width - cloud->width / 2;
        if (cloud->position.x + x > sight.low.x - width && cloud->position.x + x < sight.high.x + width)
            draw_column(brush, cloud, x, width, i);
    }
}

static void draw_cloud(const RpBrush *brush, const void *part) {
    const RpCloud *cloud = part;
    if (rp_cloud_is_raining(brush->world, cloud)) draw_rain(brush, cloud);
    RpColor color = rp_color_mix(FAIR, STORMY, rp_cloud_darkness(brush->world, cloud));
    float metre = rp_camera_length(brush->camera, 1), half = cloud->width / 2;
    int puffs = (int)ceilf(cloud->width / PUFF);
    /* A bright rim, and then the body a little lower. */
    for (int layer = 0; layer < 2; layer++) {
        RpColor shade = layer ? color : rp_lighten(color, 0.35f);
        float lift = layer ? 0 : 0.1f;
        for (int i = 0; i < puffs; i++) {
            float along = ((float)i + 0.5f) / (float)puffs;
            float radius = 0.45f + 0.3f * rp_speckle(PUFF_SIZE, i) + along * (1 - along) * rp_min(0.5f * half, 1.4f);
            float bob = 0.04f * sinf(0.9f * brush->time + 2 * (float)i);
            rp_draw_circle(brush->list, at(brush, cloud, cloud->width * along - half, radius + lift + bob),
                           radius * metre, shade);
        }
        rp_draw_capsule(brush->list, at(brush, cloud, -half, 0.3f + lift), at(brush, cloud, half, 0.3f + lift),
                        0.42f * metre, shade);
    }
    rp_draw_capsule(brush->list, at(brush, cloud, -half, 0.02f), at(brush, cloud, half, 0.02f), 0.14f * metre,
                    rp_darken(color, 0.18f));
}

const RpPartArt rp_cloud_art = {.front = draw_cloud, .depth = 1};
