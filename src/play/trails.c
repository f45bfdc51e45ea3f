#include "play/trails.h"

#include "render/shapes.h"
#include "render/theme.h"
#include "render/world/art.h"
#include "render/world/brush.h"

#define LAY_EVERY 2 /* steps */
#define STREAK_SECONDS 0.1f

static const RpBody *trailed(const RpPhysics *physics, int index) {
    const RpBody *body = rp_body(physics, rp_body_at(physics, index));
    return body && body->spec.type == RP_DYNAMIC &&
                   (body->spec.charge != 0 || rp_physics_settings(physics)->gravitation > 0)
               ? body
               : NULL;
}

static RpColor color_of(const RpPhysics *physics, const RpBody *body) {
    if (body->spec.charge != 0) return rp_charge_light(body->spec.charge);
    uint32_t paint = body->first_shape == RP_NONE ? 0 : rp_shape(physics, body->first_shape)->spec.color;
    return paint ? rp_world_color(paint) : RP_PAPER_DIM;
}

void rp_trails_clear(RpTrails *trails) {
    for (int i = 0; i < RP_TRAILS; i++) trails->items[i].laid = 0;
}

void rp_trails_lay(RpTrails *trails, const RpPhysics *physics, int step) {
    if (step % LAY_EVERY) return;
    for (int i = 0; i < rp_min_int(rp_body_slots(physics), RP_TRAILS); i++) {
        const RpBody *body = trailed(physics, i);
        RpTrail *trail = &trails->items[i];
        if (!body || trail->serial != body->serial) trail->laid = 0;
        if (!body) continue;
        trail->serial = body->serial;
        /* Where it was before the step, since it is drawn somewhere between there and here. */
        trail->points[trail->laid++ % RP_TRAIL_POINTS] =
            rp_sub(rp_between((RpPoint){0, 0}, body->position), body->moved);
        if (trail->laid == 2 * RP_TRAIL_POINTS) trail->laid = RP_TRAIL_POINTS;
    }
}

void rp_trails_draw(const RpTrails *trails, RpDrawList *list, const RpCamera *camera, const RpPhysics *physics,
                    float blend) {
    bool crowded = rp_body_count(physics) > RP_TRAILS;
    RpVec points[RP_TRAIL_POINTS + 1];
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = trailed(physics, i);
        if (!body) continue;
        RpPoint now = rp_body_pose_between(body, blend).position;
        int count = 0;
        if (crowded || i >= RP_TRAILS) {
            points[count++] = rp_camera_to_screen(camera, rp_moved(now, rp_scale(body->velocity, -STREAK_SECONDS)));
        } else if (trails->items[i].serial == body->serial) {
            const RpTrail *trail = &trails->items[i];
            for (int k = rp_max_int(0, trail->laid - RP_TRAIL_POINTS); k < trail->laid; k++) {
                RpVec point = trail->points[k % RP_TRAIL_POINTS];
                points[count++] = rp_camera_to_screen(camera, (RpPoint){point.x, point.y});
            }
        }
        points[count++] = rp_camera_to_screen(camera, now);
        RpColor color = rp_lighten(color_of(physics, body), 0.25f);
        float width = rp_clamp(rp_camera_length(camera, body->reach) * 0.35f, 1.5f, 4);
        if (count > 1) rp_draw_trail(list, points, count, width, rp_fade(color, 0), rp_fade(color, 0.85f));
    }
}
