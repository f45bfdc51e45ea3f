#include "scenes/charges/look.h"

#include "draw/icons.h"
#include "draw/shapes.h"
#include "draw/theme.h"
#include "draw/world/art.h"
#include "scenes/charges/field_art.h"

#define PATH_DOTS 60
#define STEPS_A_DOT 3
#define GLOWING_RADIUS 3.0f /* units; a smaller charge has no glow */

/* Puts the arena in the part of the screen that the panels leave. */
static void fit(RpView *view) {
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

void rp_charges_open(RpView *view, const RpPlay *play) {
    RpChargesLook *look = view->state;
    rp_trails_clear(&look->trails);
    look->last_goal = ((const RpCharges *)play->state)->beam.goal;
    view->focus_rate = 8;
    fit(view);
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
    RpChargesLook *look = view->state;
    switch (action) {
    case RP_CHARGES_LINES: look->lines = !look->lines; return true;
    case RP_CHARGES_MAP: look->map = !look->map; return true;
    case RP_CHARGES_TRAILS: look->trails_shown = !look->trails_shown; return true;
    case RP_CHARGES_NEXT: rp_view_send(view, rp_command_restart(0, (look->example + 1) % RP_EXAMPLES)); return true;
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
        rp_particles_burst(&view->particles, &(RpBurst){RP_PARTICLE_SPARK, 40, at, .radius = RP_GOAL_RADIUS / 2,
                                                        .speed = 14, .size = 0.08f, .life = 0.8f, .color = colors[i]});
    view->shake = 0.45f;
}

void rp_charges_watch(RpView *view, const RpPlay *play) {
    RpChargesLook *look = view->state;
    const RpBeam *beam = &((const RpCharges *)play->state)->beam;
    rp_trails_lay(&look->trails, play->world->physics, play->step);
    if (beam->goals && beam->last_goal_step == play->step) {
        celebrate(view, look->last_goal);
        rp_progress_raise(view->progress, RP_CHARGES_BEST, beam->goals);
    }
    rp_beam_sound(view, play);
    look->last_goal = beam->goal;
    fit(view);
}

void rp_charges_jump(RpView *view, const RpPlay *play) {
    (void)play;
    rp_trails_clear(&((RpChargesLook *)view->state)->trails);
}

static void draw_glows(const RpView *view, const RpPhysics *physics) {
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, i));
        if (!body || body->spec.charge == 0) continue;
        float radius = rp_camera_length(view->camera, body->reach);
        if (radius < GLOWING_RADIUS) continue;
        RpVec at = rp_camera_to_screen(view->camera, rp_body_pose_between(body, view->blend).position);
        rp_draw_glow(view->list, at, rp_min(2.6f * radius, radius + 60),
                     rp_fade(rp_charge_light(body->spec.charge), 0.4f));
    }
}

static void draw_pin(RpDrawList *list, RpVec center, float radius) {
    float size = rp_clamp(radius * 0.42f, 4, 12);
    RpVec at = {center.x + radius * 0.8f, center.y - radius * 0.8f};
    rp_draw_ring(list, center, radius + 2, 1.5f, rp_fade(RP_PAPER, 0.8f));
    rp_draw_circle(list, at, size, RP_PAPER);
    rp_draw_icon(list, RP_ICON_PIN, at, size * 1.4f, RP_INK);
}

static void draw_pins(const RpView *view, const RpPhysics *physics) {
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, i));
        if (body && body->spec.charge != 0 && body->spec.type == RP_STATIC)
            draw_pin(view->list, rp_camera_to_screen(view->camera, body->position),
                     rp_camera_length(view->camera, body->reach));
    }
}

/* Where the aimed charge would go if all the others stood still, up to the first fixed thing that it would hit. */
static void draw_path(const RpView *view, const RpPlay *play, const RpChargeDef *aimed) {
    const RpField *field = &((const RpChargesLook *)view->state)->field;
    const RpPhysics *physics = play->world->physics;
    RpVec at = rp_between((RpPoint){0, 0}, aimed->position), velocity = aimed->velocity;
    for (int step = 1; step <= PATH_DOTS * STEPS_A_DOT; step++) {
        at = rp_add_scaled(at, velocity, RP_STEP / 2);
        RpHit hit = rp_query_point(physics, (RpPoint){at.x, at.y}, 0.9f * rp_charge_radius(aimed), (RpQueryFilter){0});
        if (hit.body.serial && rp_body(physics, hit.body)->spec.type == RP_STATIC) return;
        velocity = rp_add_scaled(velocity, rp_field_sample(field, at).field, aimed->charge / aimed->mass * RP_STEP);
        at = rp_add_scaled(at, velocity, RP_STEP / 2);
        if (step % STEPS_A_DOT == 0)
            rp_draw_circle(view->list, rp_camera_to_screen(view->camera, (RpPoint){at.x, at.y}), 2.4f,
                           rp_fade(RP_YELLOW, 1.15f - (float)step / (PATH_DOTS * STEPS_A_DOT)));
    }
}

static void draw_aim(const RpView *view, const RpPlay *play, const RpChargeDef *aimed) {
    RpDrawList *list = view->list;
    RpVec at = rp_camera_to_screen(view->camera, aimed->position);
    float radius = rp_camera_length(view->camera, rp_charge_radius(aimed));
    if (!aimed->pinned) draw_path(view, play, aimed);
    if (rp_length(aimed->velocity) > 0)
        rp_draw_arrow(list, at, rp_camera_to_screen(view->camera, play->controls.pointer), 3, RP_PAPER);
    rp_draw_circle(list, at, radius, rp_charge_light(aimed->charge));
    rp_draw_icon(list, aimed->charge > 0 ? RP_ICON_PLUS : RP_ICON_MINUS, at, radius * 1.3f, RP_PAPER);
    if (aimed->pinned) draw_pin(list, at, radius);
}

/* A dot every other metre gives empty space a scale. */
static void draw_dots(const RpView *view) {
    for (int y = -6; y <= 6; y += 2)
        for (int x = -12; x <= 12; x += 2)
            rp_draw_circle(view->list, rp_camera_to_screen(view->camera, (RpPoint){x, y}), 1.3f,
                           rp_fade(RP_PAPER, 0.13f));
}

/* Walls show as a rim of light, and not as the solid ground that they are. */
static void draw_bodies(const RpView *view, const RpPlay *play, bool walled) {
    RpVec low = rp_camera_to_screen(view->camera, RP_ARENA.low),
          high = rp_camera_to_screen(view->camera, RP_ARENA.high);
    RpRect rim = {low.x, high.y, high.x - low.x, low.y - high.y};
    rp_draw_push_clip(view->list, walled ? rim : view->camera->viewport);
    rp_draw_world(view->list, view->camera, play->world, view->blend);
    rp_draw_pop_clip(view->list);
    if (walled) rp_draw_round_rect_outline(view->list, rim, 4, 4, rp_lighten(RP_VIOLET, 0.2f));
}

void rp_charges_draw(RpView *view, const RpPlay *play) {
    RpChargesLook *look = view->state;
    const RpCharges *charges = play->state;
    const RpPhysics *physics = play->world->physics;
    RpDrawList *list = view->list;
    fit(view);
    rp_field_gather(&look->field, physics, view->blend);

    if (look->map)
        rp_field_draw_map(list, view->camera, &look->field);
    else
        rp_draw_rect(list, view->camera->viewport, RP_NIGHT);
    draw_dots(view);
    if (look->lines)
        rp_field_draw_lines(list, view->camera, &look->field, (double)play->step * RP_STEP + view->blend * RP_STEP);
    if (look->trails_shown) rp_trails_draw(&look->trails, list, view->camera, physics, view->blend);
    draw_glows(view, physics);
    draw_bodies(view, play, rp_charges_example(look->example)->walled);
    draw_pins(view, physics);
    rp_beam_draw(view, play);
    rp_draw_particles(list, view->camera, &view->particles, view->blend);
    if (charges->aiming_with != RP_NONE) draw_aim(view, play, &charges->aimed);
}
