#include "parts/track/track.h"
#include "render/world/brush.h"

#define SPACING 0.9 /* m between chevrons */
#define MOST_CHEVRONS 200

/* A line, and chevrons that point the way that it runs. */
static void draw_track(const RpBrush *brush, const void *part) {
    const RpTrack *track = part;
    RpVec half = rp_scale(track->size, 0.5f);
    RpVec low = rp_camera_to_screen(brush->camera, rp_moved(track->position, (RpVec){-half.x, half.y}));
    float unit = rp_camera_length(brush->camera, 1), size = rp_max(0.13f * unit, 2);
    rp_draw_round_rect_outline(brush->list, (RpRect){low.x, low.y, track->size.x * unit, track->size.y * unit}, size,
                               rp_max(0.04f * unit, 1), rp_fade(RP_SLATE, 0.65f));
    double length = 2 * ((double)track->size.x + track->size.y);
    int count = (int)rp_clamp_double(length / SPACING, 4, MOST_CHEVRONS);
    for (int i = 0; i < count; i++) {
        double along = length * (i + 0.5) / count;
        RpVec at = rp_camera_to_screen(brush->camera, rp_track_point(track, along));
        RpVec next = rp_camera_to_screen(brush->camera, rp_track_point(track, along + copysign(0.05, track->speed)));
        RpFrame frame = {at, rp_scale(rp_direction(rp_sub(next, at), (RpVec){1, 0}), size)};
        RpVec chevron[] = {rp_frame_at(frame, -0.5f, 1), rp_frame_at(frame, 0.5f, 0), rp_frame_at(frame, -0.5f, -1)};
        rp_draw_polyline(brush->list, chevron, RP_COUNT(chevron), 0.4f * size, RP_SLATE);
    }
}

const RpPartArt rp_track_art = {.back = draw_track};
