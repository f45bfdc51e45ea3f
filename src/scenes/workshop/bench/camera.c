/* What the camera shows: the world as it was opened, and then whatever is being driven. */
#include "parts/thruster/thruster.h"
#include "play/lookout.h"
#include "scenes/workshop/bench.h"
#include "scenes/workshop/workshop.h"
#include "world/keys.h"

#define FOLLOW_MARGIN 0.38 /* of the view, on each side, that a vehicle is kept out of */
#define FLOOR_MARGIN 0.24  /* the same below it, where there is mostly earth */
#define FORESIGHT 0.5      /* seconds, which makes up for the camera's lag and shows the road ahead */

RpBox rp_bench_sight(const RpWorld *world) {
    RpBox view = world->level.view;
    return view.high.x > view.low.x ? view : rp_lookout_start(world->physics).shown;
}

void rp_workshop_look_at(RpView *view, RpBox box) {
    double width = box.high.x - box.low.x, height = fmax(box.high.y - box.low.y, 0.4 * width);
    RpBox roomy = {{box.low.x - 0.25 * width, box.low.y - 0.36 * height},
                   {box.high.x + 0.02 * width, box.high.y + 0.24 * height}};
    view->focus = view->kind == RP_VIEW_PREVIEW ? box : roomy;
    view->take_camera = true;
    view->keep_floor = view->kind != RP_VIEW_PREVIEW && box.low.y == 0; /* it stands on the ground */
    RpBench *bench = view->state;
    bench->home = view->focus;
    bench->horizon = NAN;
    bench->lesson = RP_LESSON_BOX;
    rp_trails_clear(&bench->trails);
    bench->follows = bench->has_followed = bench->note_closed = false;
}

/* Of what the keys work, the nearest to a point that is free to travel. */
static const RpBody *vehicle_near(const RpWorld *world, RpPoint point) {
    const RpBody *nearest = NULL;
    int joints = rp_joint_slots(world->physics);
    for (int i = 0; i < joints + rp_part_count(world, RP_PART_THRUSTER); i++) {
        const RpJointDef *motor = i < joints ? rp_joint(world->physics, rp_joint_at(world->physics, i)) : NULL;
        const RpThruster *thruster = rp_part(world, RP_PART_THRUSTER, i - joints);
        const RpBody *body = motor && motor->keys                     ? rp_body(world->physics, motor->b)
                             : thruster && thruster->key != RP_ALWAYS ? rp_body(world->physics, thruster->body)
                                                                      : NULL;
        if (!body || body->spec.type != RP_DYNAMIC) continue;
        if (!nearest || rp_distance(body->position, point) < rp_distance(nearest->position, point)) nearest = body;
    }
    return nearest;
}

static double overshoot(double at, double low, double high, double low_margin) {
    return at - rp_clamp_double(at, low + low_margin * (high - low), high - FOLLOW_MARGIN * (high - low));
}

/* Until the player builds again. */
static void follow_vehicle(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    if (!bench->follows && !play->world->keys) return;
    const RpBody *vehicle = vehicle_near(play->world, rp_middle_of(view->focus));
    if (!vehicle) return;
    if (!bench->follows && view->kind == RP_VIEW_WINDOW) view->focus = rp_camera_sight(view->camera);
    view->take_camera |= !bench->follows;
    bench->has_followed = true;
    bench->follows = play->world->keys || (!bench->gesture.type && rp_length(vehicle->velocity) > 0.5f);
    RpBox *focus = &view->focus;
    double ahead = vehicle->position.x + FORESIGHT * vehicle->velocity.x;
    RpVec by = {(float)overshoot(ahead, focus->low.x, focus->high.x, FOLLOW_MARGIN),
                (float)overshoot(vehicle->position.y, focus->low.y, focus->high.y, FLOOR_MARGIN)};
    *focus = (RpBox){rp_moved(focus->low, by), rp_moved(focus->high, by)};
}

void rp_bench_watch(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    for (int i = 0; i < play->world->events_reported; i++)
        if (play->world->events.items[i].type == RP_EVENT_BLAST) view->shake = 0.5f;
    if (rp_physics_settings(play->world->physics)->gravitation > 0)
        rp_trails_lay(&bench->trails, play->world->physics, play->step);
    follow_vehicle(view, play);
}

/* A camera that has gone with a vehicle comes back with it. */
void rp_bench_jump(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    rp_bench_drop_gesture(view->state);
    rp_trails_clear(&bench->trails);
    bench->follows = bench->has_followed && vehicle_near(play->world, rp_middle_of(view->focus));
    if (bench->has_followed && !bench->follows) view->focus = bench->home;
}
