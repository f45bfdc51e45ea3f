/* The field, the charges in it, and the one that is being aimed. */
#include "render/icons.h"
#include "render/labels.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/charges/field_art.h"
#include "scenes/charges/view.h"

#define THROW_STEPS 480 /* long enough to see whether an orbit closes */
#define BEAM_STEPS 240
#define STEPS_A_DOT 3
#define GLOWING_RADIUS 3.0f /* units; a smaller charge has no glow */
#define MOST_POINTERS 12

static void draw_glows(const RpView *view, const RpPhysics *physics) {
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_charge_in_slot(physics, i);
        if (!body) continue;
        float radius = rp_camera_length(view->camera, body->reach);
        if (radius < GLOWING_RADIUS) continue;
        RpVec at = rp_camera_to_screen(view->camera, rp_body_pose_between(body, view->blend).position);
        rp_draw_glow(view->list, at, rp_min(2.6f * radius, radius + 60),
                     rp_fade(rp_charge_light(body->spec.charge), 0.4f));
    }
}

/* A red ball would be lost in the heat of its own potential. */
static void draw_rims(const RpView *view, const RpPhysics *physics) {
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_charge_in_slot(physics, i);
        if (body && !rp_is_tiny_charge(body))
            rp_draw_circle(view->list,
                           rp_camera_to_screen(view->camera, rp_body_pose_between(body, view->blend).position),
                           rp_camera_length(view->camera, body->reach) + 2.5f, rp_fade(RP_NIGHT, 0.75f));
    }
}

/* Toward charges that have left the screen, and may yet be back. */
static void draw_pointers(const RpView *view, const RpPhysics *physics) {
    RpRect inner = rp_rect_inset(view->camera->viewport, 18);
    rp_cut_top(&inner, RP_CHARGES_TOP, 0);
    rp_cut_bottom(&inner, RP_HINT_BAR, 0);
    rp_cut_right(&inner, view->side_panel, 0);
    for (int i = 0, shown = 0; i < rp_body_slots(physics) && shown < MOST_POINTERS; i++) {
        const RpBody *body = rp_charge_in_slot(physics, i);
        if (!body || rp_is_tiny_charge(body)) continue;
        RpVec at = rp_camera_to_screen(view->camera, body->position);
        if (rp_rect_holds(view->camera->viewport, at)) continue;
        rp_draw_edge_pointer(view->list, inner, at, rp_fade(rp_charge_light(body->spec.charge), 0.8f));
        shown++;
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
        const RpBody *body = rp_charge_in_slot(physics, i);
        if (body && body->spec.type == RP_STATIC)
            draw_pin(view->list, rp_camera_to_screen(view->camera, body->position),
                     rp_camera_length(view->camera, body->reach));
    }
}

/* Where a charge would go in `steps` if all the others stood still, up to the first fixed thing that it would hit. */
static void draw_path(const RpView *view, const RpPlay *play, const RpChargeDef *charge, int steps, RpColor color) {
    const RpElectricField *field = &((const RpChargesView *)view->state)->field;
    const RpPhysics *physics = play->world->physics;
    float kept = 1 / (1 + rp_charges_example(rp_charges_example_id(play))->damping * RP_STEP);
    RpVec at = rp_as_vec(charge->position), velocity = charge->velocity;
    for (int step = 1; step <= steps; step++) {
        at = rp_add_scaled(at, velocity, RP_STEP / 2);
        RpHit hit = rp_query_point(physics, rp_as_point(at), 0.9f * rp_charge_radius(charge),
                                   (RpQueryFilter){.group = charge->group});
        if (hit.body.serial && rp_body(physics, hit.body)->spec.type == RP_STATIC) return;
        velocity = rp_add_scaled(rp_scale(velocity, kept), rp_field_sample(field, at).field,
                                 charge->charge / charge->mass * RP_STEP);
        at = rp_add_scaled(at, velocity, RP_STEP / 2);
        if (step % STEPS_A_DOT == 0)
            rp_draw_circle(view->list, rp_camera_to_screen(view->camera, rp_as_point(at)), 2.4f,
                           rp_fade(color, rp_min(1.25f - (float)step / (float)steps, 1)));
    }
}

static void draw_aim(const RpView *view, const RpPlay *play, const RpChargeDef *aimed) {
    RpDrawList *list = view->list;
    RpVec at = rp_camera_to_screen(view->camera, aimed->position);
    float radius = rp_camera_length(view->camera, rp_charge_radius(aimed));
    if (!aimed->pinned) draw_path(view, play, aimed, THROW_STEPS, RP_YELLOW);
    if (rp_length(aimed->velocity) > 0)
        rp_draw_arrow(list, at, rp_camera_to_screen(view->camera, play->controls.pointer), 3, RP_PAPER);
    rp_draw_circle(list, at, radius, rp_charge_light(aimed->charge));
    rp_draw_icon(list, aimed->charge > 0 ? RP_ICON_PLUS : RP_ICON_MINUS, at, radius * 1.3f, RP_PAPER);
    if (aimed->pinned) draw_pin(list, at, radius);
}

/* A barrier's stripes, which say that it is in the way. It is one capsule, and its body is never turned. */
static void draw_stripes(const RpView *view, const RpPhysics *physics, RpBodyId barrier) {
    const RpBody *body = rp_body(physics, barrier);
    if (!body) return;
    const RpShapeSpec *bar = &rp_shape(physics, body->first_shape)->spec;
    RpVec from = rp_camera_to_screen(view->camera, rp_moved(body->position, bar->from)),
          to = rp_camera_to_screen(view->camera, rp_moved(body->position, bar->to));
    float radius = rp_camera_length(view->camera, bar->radius);
    rp_draw_capsule(view->list, from, to, radius + 1.5f, RP_PAPER_DIM);
    rp_draw_capsule(view->list, from, to, radius, RP_INK);
    int bands = 2 * (int)(rp_length(rp_sub(bar->to, bar->from)) / 0.7f) + 1;
    for (int i = 0; i < bands; i += 2)
        rp_draw_line(view->list, rp_lerp(from, to, (float)i / (float)bands),
                     rp_lerp(from, to, (float)(i + 1) / (float)bands), 2 * radius, RP_YELLOW);
}

/* A shot takes seconds to cross, which is too long to steer by. */
static void draw_beam_path(const RpView *view, const RpPlay *play) {
    const RpGun *gun = rp_charges_gun(play);
    const RpBody *body = rp_body(play->world->physics, gun->body);
    RpChargeDef shot = {body->position,
                        rp_rotate(body->rot, (RpVec){0, gun->speed}),
                        gun->charge,
                        gun->mass,
                        .radius = RP_SHOT_RADIUS,
                        .group = RP_SHOT_GROUP};
    draw_path(view, play, &shot, BEAM_STEPS, RP_PAPER);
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
    RpChargesView *look = view->state;
    const RpCharges *charges = play->state;
    const RpPhysics *physics = play->world->physics;
    RpDrawList *list = view->list;
    rp_charges_fit(view);
    rp_field_gather(&look->field, physics, view->blend);
    /* One that will stay where it is put already shows what it will do there. */
    const RpChargeDef *aimed = &charges->aimed;
    if (charges->aiming_with != RP_NONE && aimed->pinned)
        rp_field_add(&look->field, aimed->position, aimed->charge, rp_charge_radius(aimed));

    if (look->map)
        rp_field_draw_map(list, view->camera, &look->field);
    else
        rp_draw_rect(list, view->camera->viewport, RP_NIGHT);
    draw_dots(view);
    if (look->lines)
        rp_field_draw_lines(list, view->camera, &look->field, (double)play->step * RP_STEP + view->blend * RP_STEP);
    if (look->trails_shown) rp_trails_draw(&look->trails, list, view->camera, physics, view->blend);
    draw_glows(view, physics);
    if (look->map) draw_rims(view, physics);
    draw_bodies(view, play, rp_charges_example(look->example)->walled);
    draw_pins(view, physics);
    if (rp_charges_collector(play) && (charges->carried.serial || charges->aiming_with != RP_NONE))
        draw_beam_path(view, play);
    draw_stripes(view, physics, charges->steering.barrier);
    rp_draw_particles(list, view->camera, &view->particles, view->blend);
    if (view->kind != RP_VIEW_PREVIEW) draw_pointers(view, physics);
    if (charges->aiming_with != RP_NONE) draw_aim(view, play, &charges->aimed);
}
