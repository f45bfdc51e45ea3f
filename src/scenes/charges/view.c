/* What each start, press and step means for the view and its sounds. */
#include "scenes/charges/view.h"

#define NEARBY 14.0            /* metres from the middle */
#define TEMPERATURE_EASE 0.08f /* of the way in a step, or the figure could not be read */

void rp_charges_fit(RpView *view) {
    RpRect screen = view->camera->viewport.width > 0 ? view->camera->viewport : (RpRect){0, 0, 1280, 720};
    RpRect clear = screen;
    if (view->kind != RP_VIEW_PREVIEW) {
        rp_cut_top(&clear, RP_CHARGES_TOP, 0);
        rp_cut_bottom(&clear, RP_HINT_BAR, 0);
        rp_cut_right(&clear, RP_CHARGES_PANEL + 10, 0);
        clear = rp_rect_inset(clear, 8);
    }
    RpCamera camera = rp_camera_fitting(clear, RP_ARENA, false);
    view->focus = (RpBox){rp_camera_to_world(&camera, (RpVec){screen.x, screen.y + screen.height}),
                          rp_camera_to_world(&camera, (RpVec){screen.x + screen.width, screen.y})};
}

static RpCrowd crowd_of(const RpPhysics *physics) {
    RpCrowd crowd = {0};
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_charge_in_slot(physics, i);
        if (!body || body->spec.type != RP_DYNAMIC ||
            !rp_box_holds(rp_box_around((RpPoint){0, 0}, NEARBY), body->position))
            continue;
        crowd.count++;
        crowd.temperature += rp_dot(body->velocity, body->velocity) / 2;
    }
    crowd.temperature /= (float)rp_max_int(crowd.count, 1);
    return crowd;
}

static RpPoint goal_place(const RpPlay *play) {
    return rp_charges_collector(play) ? rp_charges_collector(play)->position : (RpPoint){0, 0};
}

void rp_charges_open(RpView *view, const RpPlay *play) {
    RpChargesView *look = view->state;
    rp_trails_clear(&look->trails);
    look->last_goal = goal_place(play);
    look->crowd = crowd_of(play->world->physics);
    look->crowd_at_start = look->crowd.count;
    view->focus_rate = 8;
    rp_charges_fit(view);
    if (look->opened && look->example == rp_charges_example_id(play)) return;

    look->opened = view->take_camera = true;
    look->example = rp_charges_example_id(play);
    const RpChargesExample *example = rp_charges_example(look->example);
    view->side_panel = RP_CHARGES_PANEL + 10;
    look->lines = example->lines;
    look->map = example->map;
    look->trails_shown = example->trails;
}

bool rp_charges_intercept(RpView *view, const RpPlay *play, int action) {
    RpChargesView *look = view->state;
    switch (action) {
    case RP_CHARGES_LINES: look->lines = !look->lines; return true;
    case RP_CHARGES_MAP: look->map = !look->map; return true;
    case RP_CHARGES_TRAILS: look->trails_shown = !look->trails_shown; return true;
    case RP_CHARGES_NEXT:
        rp_view_send(view, rp_command_restart(RP_CHARGES_EXAMPLE, (look->example + 1) % RP_EXAMPLES));
        return true;
    case RP_ACTION_BACK:
        if (((const RpCharges *)play->state)->aiming_with == RP_NONE) return false;
        rp_view_send(view, (RpCommand){.type = RP_COMMAND_CANCEL});
        return true;
    default: return false;
    }
}

static void celebrate(RpView *view, RpPoint at) {
    static const uint32_t colors[] = {0xffc93cffu, 0x7df58affu, 0xfff8ecffu};
    for (int i = 0; i < RP_COUNT(colors); i++)
        rp_particles_burst(&view->particles, &(RpBurst){RP_PARTICLE_SPARK, 40, at, .radius = 0.55f, .speed = 14,
                                                        .size = 0.08f, .life = 0.8f, .color = colors[i]});
    view->shake = 0.45f;
}

void rp_charges_watch(RpView *view, const RpPlay *play) {
    RpChargesView *look = view->state;
    const RpSteering *game = &((const RpCharges *)play->state)->steering;
    rp_trails_lay(&look->trails, play->world->physics, play->step);
    if (game->goals && game->last_goal_step == play->step) celebrate(view, look->last_goal);
    RpCrowd crowd = crowd_of(play->world->physics);
    look->crowd = (RpCrowd){crowd.count, rp_mix(look->crowd.temperature, crowd.temperature, TEMPERATURE_EASE)};
    rp_listener_tally(&view->listener, rp_cue(RP_CUE_GOAL), game->goals);
    look->last_goal = goal_place(play);
    rp_charges_fit(view);
}

void rp_charges_jump(RpView *view, const RpPlay *play) {
    RpChargesView *look = view->state;
    rp_trails_clear(&look->trails);
    look->last_goal = goal_place(play);
}

/* Not the gun's, which come and go by themselves. */
static int charges_placed(const RpPlay *play) {
    const RpPhysics *physics = play->world->physics;
    int count = 0;
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_charge_in_slot(physics, i);
        count += body && !body->spec.group;
    }
    return count;
}

/* The count also changes as charges leave the world and as time is rewound, so only the right gesture is heard. */
void rp_charges_hear(RpView *view, const RpPlay *play, const RpCommand *command) {
    const RpCharges *charges = play->state;
    RpPoint pointer = play->controls.pointer;
    int count = charges_placed(play);
    bool places = command->type == RP_COMMAND_RELEASE;
    bool erases = charges->tool == RP_CHARGES_ERASE && rp_play_holds(play, 0, RP_ACTION_PRIMARY);
    rp_listener_tally(&view->listener,
                      rp_cue_at(RP_CUE_PLACE, pointer, places, charges->aimed.charge > 0 ? 0.3f : -0.3f), count);
    rp_listener_tally(&view->listener, rp_cue_at(RP_CUE_REMOVE, pointer, erases, 0), -count);
    if (command->type == RP_COMMAND_PRESS && command->id <= RP_ACTION_SECONDARY)
        rp_listener_cue(&view->listener, rp_cue_at(RP_CUE_SLIDE, pointer, 0.7f, 0));
}
