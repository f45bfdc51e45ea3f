#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/charges/field_art.h"

#define MOST_FROM_ONE 20 /* lines, from the largest charge */
#define MOST_IN_ALL 400
#define MOST_POINTS 160
#define SHORTEST_STRIDE 0.06f /* metres */
#define STRIDE_SHARE 0.3f     /* of the way to the nearest charge */
#define ARROW_SPACING 4.5f    /* metres */
#define ARROW_SPEED 1.1       /* metres a second */

typedef struct Line {
    RpVec points[MOST_POINTS]; /* in the world */
    int count;
    bool ends_on_charge;
} Line;

/* By the midpoint rule, along the field or, for a `way` of -1, against it. It gives up where the field vanishes. */
static void trace(Line *line, const RpField *field, RpVec at, float way, float sight_radius, RpVec sight_center) {
    RpVec heading = {0, 0};
    float longest_stride = rp_max(sight_radius / 30, SHORTEST_STRIDE);
    line->ends_on_charge = false;
    for (line->count = 0; line->count < MOST_POINTS;) {
        line->points[line->count++] = at;
        RpFieldSample here = rp_field_sample(field, at);
        line->ends_on_charge = here.clearance < 0;
        float astray = rp_length(rp_sub(at, sight_center)) - sight_radius;
        if (line->ends_on_charge || astray > 2 * rp_max(sight_radius, 15)) return;

        float stride = rp_clamp(here.clearance * STRIDE_SHARE, SHORTEST_STRIDE, longest_stride + rp_max(astray, 0) / 4);
        RpVec middle = rp_add_scaled(at, rp_direction(here.field, heading), way * stride / 2);
        RpVec next = rp_direction(rp_field_sample(field, middle).field, (RpVec){0, 0});
        if (line->count > 1 && rp_dot(next, heading) <= 0) return;
        heading = next;
        at = rp_add_scaled(at, heading, way * stride);
    }
}

static void draw_arrowhead(RpDrawList *list, RpVec at, RpVec along, RpColor color) {
    RpVec back = rp_add_scaled(at, along, -4);
    RpVec corners[] = {rp_add_scaled(at, along, 4), rp_add_scaled(back, rp_left(along), 3),
                       rp_add_scaled(back, rp_right(along), 3)};
    rp_draw_polygon(list, corners, RP_COUNT(corners), color);
}

static void draw_line(RpDrawList *list, const RpCamera *camera, const Line *line, float way, double time) {
    RpVec points[MOST_POINTS];
    for (int i = 0; i < line->count; i++)
        points[i] = rp_camera_to_screen(camera, (RpPoint){line->points[i].x, line->points[i].y});
    rp_draw_polyline(list, points, line->count, 1.3f, rp_fade(RP_PAPER, 0.3f));

    float drift = (float)fmod(time * ARROW_SPEED, ARROW_SPACING);
    float until_arrow = way > 0 ? drift : ARROW_SPACING - drift;
    for (int i = 1; i < line->count; i++) {
        float length = rp_length(rp_sub(line->points[i], line->points[i - 1]));
        if (until_arrow < length) {
            RpVec along = rp_scale(rp_direction(rp_sub(points[i], points[i - 1]), (RpVec){1, 0}), way);
            draw_arrowhead(list, rp_lerp(points[i - 1], points[i], until_arrow / length), along,
                           rp_fade(RP_PAPER, 0.5f));
            until_arrow += ARROW_SPACING;
        }
        until_arrow -= length;
    }
}

void rp_field_draw_lines(RpDrawList *list, const RpCamera *camera, const RpField *field, double time) {
    float largest = 0, total = 0;
    for (int i = 0; i < field->count; i++) {
        if (field->radius[i] == 0) continue;
        largest = rp_max(largest, fabsf(field->strength[i]));
        total += fabsf(field->strength[i]);
    }
    if (total == 0) return;
    float lines_a_strength = rp_min(MOST_FROM_ONE / largest, MOST_IN_ALL / total);
    RpBox sight = rp_camera_sight(camera);
    RpVec sight_center = rp_between((RpPoint){0, 0}, camera->center);

    Line line;
    for (int i = 0; i < field->count; i++) {
        int count = field->radius[i] > 0 ? (int)lroundf(fabsf(field->strength[i]) * lines_a_strength) : 0;
        float way = field->strength[i] > 0 ? 1.0f : -1.0f;
        for (int k = 0; k < count; k++) {
            float angle = 2 * (float)RP_PI * ((float)k + 0.5f) / (float)count;
            RpVec start = rp_add_scaled((RpVec){field->x[i], field->y[i]}, (RpVec){cosf(angle), sinf(angle)},
                                        field->radius[i] * 1.02f);
            trace(&line, field, start, way, rp_distance(sight.low, sight.high) / 2, sight_center);
            /* A line between two charges is the positive one's to draw. */
            if (way > 0 || !line.ends_on_charge) draw_line(list, camera, &line, way, time);
        }
    }
}
