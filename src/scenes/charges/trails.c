#include "scenes/charges/trails.h"

#include "draw/shapes.h"
#include "scenes/charges/field_art.h"

#define LAY_EVERY 2 /* steps */
#define STREAK_SECONDS 0.1f

static const RpBody *moving_charge(const RpPhysics *physics, int index) {
    const RpBody *body = rp_body(physics, rp_body_at(physics, index));
    return body && body->spec.charge != 0 && body->spec.type == RP_DYNAMIC ? body : NULL;
}

void rp_trails_lay(RpTrails *trails, const RpPhysics *physics, int step) {
    if (step % LAY_EVERY) return;
    for (int i = 0; i < rp_min_int(rp_body_slots(physics), RP_TRAILS); i++) {
        const RpBody *body = moving_charge(physics, i);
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
        const RpBody *body = moving_charge(physics, i);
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
        RpColor color = rp_lighten(rp_charge_light(body->spec.charge), 0.25f);
        float width = rp_clamp(rp_camera_length(camera, body->reach) * 0.35f, 1.5f, 4);
        if (count > 1) rp_draw_trail(list, points, count, width, rp_fade(color, 0), rp_fade(color, 0.85f));
    }
}
