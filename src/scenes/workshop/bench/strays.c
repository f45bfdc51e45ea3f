/* Pointers at the window's edge, to ragdolls that have been flung out of sight and to the selected body. */
#include "render/labels.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "render/world/art.h"
#include "scenes/workshop/panels/panels.h"

#include <stdio.h>

#define RADIUS 19.0f
#define FLUNG 1.0f /* m/s */
#define MOST_STRAYS 6

/* With its face, if it has one. False if it is in sight. */
static bool point_to(RpView *view, RpRect room, const RpBody *body, const RpRagdoll *ragdoll) {
    RpDrawList *list = view->list;
    RpVec far = rp_camera_to_screen(view->camera, rp_body_pose_between(body, view->blend).position);
    if (rp_rect_holds(rp_rect_inset(list->screen, -rp_camera_length(view->camera, body->reach)), far)) return false;
    RpVec at = {rp_clamp(far.x, room.x, room.x + room.width), rp_clamp(far.y, room.y, room.y + room.height)};
    RpVec way = rp_direction(rp_sub(far, at), (RpVec){0, -1}), side = rp_scale(rp_left(way), 0.7f * RADIUS);
    RpVec nose[] = {rp_add_scaled(at, way, RADIUS + 13), rp_add(at, side), rp_sub(at, side)};
    rp_draw_polygon(list, nose, RP_COUNT(nose), RP_INK);
    rp_draw_circle(list, at, RADIUS, RP_INK);
    if (ragdoll)
        rp_draw_portrait(list, at, 0.66f * RADIUS, ragdoll->build, ragdoll->mood, (float)view->time);
    else
        rp_draw_tool_icon(list, RP_TOOL_SELECT, at, RADIUS);
    char text[32];
    snprintf(text, sizeof text, "%.0f m", rp_length(rp_sub(far, at)) / view->camera->zoom);
    rp_draw_label(list, (RpVec){at.x, at.y + (way.y > 0.5f ? -1.0f : 1.0f) * (RADIUS + 13)},
                  (RpTextStyle){13, RP_PAPER, .weight = RP_BOLD}, (RpPlate){rp_fade(RP_INK, 0.85f), 7, 20, 7}, text);
    return true;
}

void rp_bench_point_to_strays(RpView *view, const RpPlay *play, RpRect room) {
    const RpWorld *world = play->world;
    room = rp_rect_inset(room, RADIUS + 13);
    const RpBody *chosen = rp_body(world->physics, view->subject);
    const RpRagdoll *chosen_ragdoll = chosen ? rp_ragdoll_of(world, view->subject) : NULL;
    if (chosen && chosen->spec.type == RP_DYNAMIC) point_to(view, room, chosen, chosen_ragdoll);
    for (int i = 0, shown = 0; i < rp_part_count(world, RP_PART_RAGDOLL) && shown < MOST_STRAYS; i++) {
        const RpRagdoll *ragdoll = rp_part(world, RP_PART_RAGDOLL, i);
        const RpBody *torso = rp_body(world->physics, ragdoll->limbs[RP_TORSO]);
        if (!torso || ragdoll == chosen_ragdoll) continue;
        bool is_aloft = torso->position.y > rp_camera_sight(view->camera).high.y && rp_length(torso->velocity) > 0;
        if (is_aloft || rp_length(torso->velocity) > FLUNG) shown += point_to(view, room, torso, ragdoll);
    }
}
