/* The camera, which shows the world as it was opened and then whatever is being driven; and the backdrop. */
#include "editor/marks.h"
#include "parts/ragdoll/face_art.h"
#include "parts/thruster/thruster.h"
#include "play/auto_frame.h"
#include "play/graph_paper.h"
#include "render/labels.h"
#include "render/shapes.h"
#include "render/world/art.h"
#include "scenes/workshop/view.h"
#include "scenes/workshop/workshop.h"
#include "world/keys.h"

#include <stdio.h>

#define LEAST_HEIGHT 0.4 /* of the width, by which margins are reckoned */
#define SOUNDINGS 15
#define MARKER_RADIUS 19.0f
#define MAX_MARKERS 6
#define FLUNG 1.0f         /* m/s */
#define FOLLOW_MARGIN 0.38 /* of the view, on each side, that a vehicle is kept out of */
#define FLOOR_MARGIN 0.24  /* the same below it, where there is mostly earth */
#define FORESIGHT 0.5      /* seconds, which makes up for the camera's lag and shows the road ahead */

RpBox rp_workshop_sight(const RpWorld *world) {
    RpBox view = world->level.view;
    return view.high.x > view.low.x ? view : rp_auto_frame_start(world).shown;
}

RpWorkshopLook rp_workshop_look(const RpView *view) {
    const RpWorkshopView *shop = view->state;
    bool is_chosen = !view->take_camera && !rp_box_is_zero(view->chosen_sight);
    return (RpWorkshopLook){is_chosen ? view->chosen_sight : view->focus, shop->home, shop->lesson, view->keep_floor,
                            shop->note_closed};
}

void rp_workshop_look_again(RpView *view, RpWorkshopLook look) {
    RpWorkshopView *shop = view->state;
    view->focus = shop->before_following = shop->sight_at_play = look.focus;
    view->take_camera = true;
    view->keep_floor = look.keeps_floor;
    shop->home = look.home;
    shop->horizon = NAN;
    shop->lesson = look.lesson;
    shop->note_closed = look.note_closed;
    shop->follows = shop->has_followed = false;
    rp_trails_clear(&shop->trails);
}

void rp_workshop_look_at(RpView *view, RpBox box) {
    double width = box.high.x - box.low.x, height = fmax(box.high.y - box.low.y, LEAST_HEIGHT * width);
    const RpBox margins = view->margins = (RpBox){{0.25, 0.36}, {0.02, 0.24}};
    RpBox roomy = {{box.low.x - margins.low.x * width, box.low.y - margins.low.y * height},
                   {box.high.x + margins.high.x * width, box.high.y + margins.high.y * height}};
    RpBox focus = view->kind == RP_VIEW_PREVIEW ? box : roomy;
    bool is_on_ground = view->kind != RP_VIEW_PREVIEW && box.low.y == 0;
    rp_workshop_look_again(view, (RpWorkshopLook){focus, focus, RP_LESSON_BOX, .keeps_floor = is_on_ground});
}

/* Takes off the margins that rp_workshop_look_at will put on. */
RpBox rp_workshop_view_to_save(const RpView *view, const RpWorld *world, RpWorldMoment moment) {
    const RpWorkshopView *shop = view->state;
    RpBox margins = view->margins, own = world->level.view;
    RpBox seen = rp_box_is_zero(view->chosen_sight) ? view->focus : view->chosen_sight;
    if (shop->has_followed && moment != RP_MOMENT_NOW)
        seen = moment == RP_MOMENT_START ? shop->before_following : shop->sight_at_play;
    double width = (seen.high.x - seen.low.x) / (1 + margins.low.x + margins.high.x);
    double height = fmax((seen.high.y - seen.low.y) / (1 + margins.low.y + margins.high.y), LEAST_HEIGHT * width);
    RpPoint low = {seen.low.x + margins.low.x * width, seen.low.y + margins.low.y * height};
    if (fabs(low.y) < 1e-9 * width) low.y = 0;
    RpBox box = {low, {low.x + width, fmax(seen.high.y - margins.high.y * height, low.y + 0.01 * width)}};
    RpBox range = rp_box_around((RpPoint){0, 0}, RP_MAX_POSITION);
    bool is_new = rp_distance(box.low, own.low) + rp_distance(box.high, own.high) > 1e-6 * width;
    return is_new && width > 0 && rp_box_holds(range, box.low) && rp_box_holds(range, box.high) ? box : own;
}

/* A vehicle that is still being driven is followed at the usual zoom. */
void rp_workshop_heed_reset(RpView *view, const RpPlay *play) {
    RpWorkshopView *shop = view->state;
    if (shop->camera_resets == view->camera_resets) return;
    shop->camera_resets = view->camera_resets;
    view->focus = shop->home;
    shop->has_followed = shop->follows = shop->follows && play->world->keys;
}

/* A camera that has gone with a vehicle goes back too. */
void rp_workshop_follow_edit(RpView *view, const RpPlay *play, const RpCommand *command) {
    RpWorkshopView *shop = view->state;
    if (command->type == RP_COMMAND_DO && command->id == RP_EDIT_PLAY)
        shop->sight_at_play = rp_camera_sight(view->camera);
    if (command->type != RP_COMMAND_DO || command->id != RP_EDIT_GO_BACK) return;
    rp_trails_clear(&shop->trails);
    if (!shop->has_followed) return;
    view->focus = play->start ? shop->sight_at_play : shop->before_following;
    view->take_camera = true;
    shop->follows = false;
}

/* Of what the keys work, the nearest to a point that is free to travel. */
static const RpBody *vehicle_near(const RpWorld *world, RpPoint point) {
    const RpBody *nearest = NULL;
    int joints = rp_joint_slots(world->physics);
    for (int i = 0; i < joints + rp_part_count(world, RP_PART_THRUSTER); i++) {
        const RpJointDef *motor = i < joints ? rp_joint(world->physics, rp_joint_at(world->physics, i)) : NULL;
        const RpThruster *thruster = rp_part(world, RP_PART_THRUSTER, i - joints);
        const RpBody *body = motor && rp_joint_has_keys(motor) ? rp_body(world->physics, motor->b)
                             : thruster && thruster->key != RP_ALWAYS
                                 ? rp_body(world->physics, rp_thruster_pushes(thruster))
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
    RpWorkshopView *shop = view->state;
    if (!shop->follows && !play->world->keys) return;
    const RpBody *vehicle = vehicle_near(play->world, rp_middle_of(view->focus));
    if (!vehicle) return;
    if (!shop->follows && view->kind == RP_VIEW_WINDOW) view->focus = rp_camera_sight(view->camera);
    view->take_camera |= !shop->follows;
    if (!shop->has_followed) shop->before_following = view->focus;
    shop->has_followed = true;
    shop->follows = play->world->keys || (!shop->editor.drag.type && rp_length(vehicle->velocity) > 0.5f);
    RpBox *focus = &view->focus;
    double ahead = vehicle->position.x + FORESIGHT * vehicle->velocity.x;
    RpVec by = {(float)overshoot(ahead, focus->low.x, focus->high.x, FOLLOW_MARGIN),
                (float)overshoot(vehicle->position.y, focus->low.y, focus->high.y, FLOOR_MARGIN)};
    *focus = (RpBox){rp_moved(focus->low, by), rp_moved(focus->high, by)};
}

void rp_workshop_watch(RpView *view, const RpPlay *play) {
    RpWorkshopView *shop = view->state;
    for (int i = 0; i < play->world->events_reported; i++)
        if (play->world->events.items[i].type == RP_EVENT_BLAST) view->shake = 0.5f;
    if (rp_physics_settings(play->world->physics)->gravitation > 0)
        rp_trails_lay(&shop->trails, play->world->physics, play->step);
    follow_vehicle(view, play);
    rp_editor_watch(&shop->editor, play);
}

/* A camera that has gone with a vehicle comes back with it. */
void rp_workshop_jump(RpView *view, const RpPlay *play) {
    RpWorkshopView *shop = view->state;
    rp_editor_cancel_drag(&shop->editor);
    rp_trails_clear(&shop->trails);
    shop->follows = shop->has_followed && vehicle_near(play->world, rp_middle_of(view->focus));
    if (shop->has_followed && !shop->follows) view->focus = shop->home;
}

/* The middle one of the heights at which earth lies across the view, so that raised ground does not hide the hills. */
static double find_horizon(const RpPhysics *physics, RpBox view) {
    double heights[SOUNDINGS];
    int count = 0;
    for (int i = 0; i < SOUNDINGS; i++) {
        RpPoint above = {view.low.x + (view.high.x - view.low.x) * (i + 0.5) / SOUNDINGS, view.high.y};
        RpHit hit = rp_query_ray(physics, above, (RpVec){0, (float)(view.low.y - view.high.y)}, 0, (RpQueryFilter){0});
        if (!hit.body.serial || rp_shape(physics, hit.shape)->spec.material != RP_EARTH) continue;
        int at = count++;
        for (; at > 0 && heights[at - 1] > hit.point.y; at--) heights[at] = heights[at - 1];
        heights[at] = hit.point.y;
    }
    return count ? heights[count / 2] : 0;
}

static void draw_backdrop(RpView *view, const RpWorld *world) {
    RpWorkshopView *shop = view->state;
    if (rp_draw_plain_sky(view->list, view->camera->viewport, world)) return;
    if (isnan(shop->horizon)) shop->horizon = find_horizon(world->physics, shop->home);
    RpCamera lowered = *view->camera;
    lowered.center.y -= shop->horizon;
    if (rp_is_in_space(world))
        rp_draw_space(view->list, view->camera->viewport);
    else if (rp_physics_settings(world->physics)->gravity.y < 0)
        rp_draw_landscape(view->list, &lowered, world, RP_NOON, view->time);
    else
        rp_graph_paper_draw(view->list, view->camera);
}

void rp_workshop_draw(RpView *view, const RpPlay *play) {
    const RpWorkshopView *shop = view->state;
    draw_backdrop(view, play->world);
    if (rp_physics_settings(play->world->physics)->gravitation > 0)
        rp_trails_draw(&shop->trails, view->list, view->camera, play->world->physics, view->blend);
    rp_draw_world(view->list, view->camera, play->world, view->blend);
    rp_draw_particles(view->list, view->camera, &view->particles, view->blend);
    rp_editor_draw_grid(&shop->editor);
}

/* With its face, if it has one. False if it is in sight. */
static bool point_to(RpView *view, RpRect room, const RpBody *body, const RpRagdoll *ragdoll) {
    RpDrawList *list = view->list;
    RpVec far = rp_camera_to_screen(view->camera, rp_body_pose_between(body, view->blend).position);
    if (rp_rect_holds(rp_rect_inset(list->screen, -rp_camera_length(view->camera, body->reach)), far)) return false;
    RpVec at = {rp_clamp(far.x, room.x, room.x + room.width), rp_clamp(far.y, room.y, room.y + room.height)};
    RpVec way = rp_direction(rp_sub(far, at), (RpVec){0, -1}), side = rp_scale(rp_left(way), 0.7f * MARKER_RADIUS);
    RpVec nose[] = {rp_add_scaled(at, way, MARKER_RADIUS + 13), rp_add(at, side), rp_sub(at, side)};
    rp_draw_polygon(list, nose, RP_COUNT(nose), RP_INK);
    rp_draw_circle(list, at, MARKER_RADIUS, RP_INK);
    if (ragdoll)
        rp_draw_portrait(list, at, 0.66f * MARKER_RADIUS, ragdoll->build, ragdoll->mood, (float)view->time);
    else
        rp_draw_icon_shapes(list, rp_select_tool.icon, at, MARKER_RADIUS);
    char text[32];
    snprintf(text, sizeof text, "%.0f m", rp_length(rp_sub(far, at)) / view->camera->zoom);
    rp_draw_label(list, (RpVec){at.x, at.y + (way.y > 0.5f ? -1.0f : 1.0f) * (MARKER_RADIUS + 13)},
                  (RpTextStyle){13, RP_PAPER, .weight = RP_BOLD}, (RpPlate){rp_fade(RP_INK, 0.85f), 7, 20, 7}, text);
    return true;
}

/* Of the selected body, and of ragdolls that have been flung. */
void rp_workshop_mark_offscreen(RpView *view, const RpPlay *play, RpRect room) {
    const RpWorld *world = play->world;
    room = rp_rect_inset(room, MARKER_RADIUS + 13);
    const RpBody *chosen = rp_body(world->physics, view->subject);
    const RpRagdoll *chosen_ragdoll = chosen ? rp_ragdoll_of(world, view->subject) : NULL;
    if (chosen && chosen->spec.type == RP_DYNAMIC) point_to(view, room, chosen, chosen_ragdoll);
    for (int i = 0, shown = 0; i < rp_part_count(world, RP_PART_RAGDOLL) && shown < MAX_MARKERS; i++) {
        const RpRagdoll *ragdoll = rp_part(world, RP_PART_RAGDOLL, i);
        const RpBody *torso = rp_body(world->physics, ragdoll->limbs[RP_TORSO]);
        if (!torso || ragdoll == chosen_ragdoll) continue;
        bool is_aloft = torso->position.y > rp_camera_sight(view->camera).high.y && rp_length(torso->velocity) > 0;
        if (is_aloft || rp_length(torso->velocity) > FLUNG) shown += point_to(view, room, torso, ragdoll);
    }
}
