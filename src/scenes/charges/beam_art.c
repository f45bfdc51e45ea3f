/* The gun, and the detectors or the goal that it fires at. */
#include "render/ease.h"
#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"
#include "scenes/charges/field_art.h"
#include "scenes/charges/look.h"

#define TALLEST_BAR 1.3f /* metres */
#define BEAM_STEPS 240
#define GOAL_COLOR RP_RGB(0x7df58a)

/* `opening` is half the height of its mouth, in metres. */
static void draw_gun(const RpView *view, RpPoint muzzle, float opening) {
    RpVec at = rp_camera_to_screen(view->camera, muzzle);
    float metre = rp_camera_length(view->camera, 1), half = (opening + 0.35f) * metre;
    RpRect body = {at.x - 1.1f * metre, at.y - half, 1.3f * metre, 2 * half};
    rp_draw_round_rect_gradient(view->list, body, 0.3f * metre, rp_lighten(RP_SLATE, 0.2f), rp_darken(RP_SLATE, 0.4f));
    RpVec slit = {at.x + 0.15f * metre, at.y}, reach = {0, opening * metre};
    rp_draw_capsule(view->list, rp_sub(slit, reach), rp_add(slit, reach), 0.17f * metre, RP_INK);
    rp_draw_capsule(view->list, rp_sub(slit, reach), rp_add(slit, reach), 0.08f * metre, RP_POSITIVE_LIGHT);
}

/* A bar for each detector, as long as the root of its count, so that the rare wide angles show. */
static void draw_detectors(const RpView *view, const RpBeam *beam) {
    int most = 8;
    for (int i = 0; i < RP_DETECTORS; i++) most = rp_max_int(most, beam->detected[i]);
    RpVec center = rp_camera_to_screen(view->camera, (RpPoint){0, 0});
    float metre = rp_camera_length(view->camera, 1);
    for (int i = 0; i < RP_DETECTORS; i++) {
        float angle = 2 * (float)RP_PI * (float)i / RP_DETECTORS, share = sqrtf((float)beam->detected[i] / (float)most);
        RpVec out = {cosf(angle) * metre, -sinf(angle) * metre};
        rp_draw_capsule(view->list, rp_add_scaled(center, out, RP_DETECTOR_RADIUS + 0.1f),
                        rp_add_scaled(center, out, RP_DETECTOR_RADIUS + 0.1f + TALLEST_BAR * share), 0.11f * metre,
                        share > 0 ? rp_color_mix(RP_TEAL, RP_YELLOW, share) : rp_fade(RP_PAPER, 0.25f));
    }
    RpTextStyle style = {.size = RP_TEXT_SMALL, .color = RP_PAPER_DIM, .align = RP_ALIGN_CENTER, .shadow = RP_NIGHT};
    for (int degrees = -135; degrees <= 180 && view->kind != RP_VIEW_PREVIEW; degrees += 45) {
        float angle = (float)degrees * (float)RP_PI / 180;
        RpVec at = rp_add_scaled(center, (RpVec){cosf(angle), sinf(angle)}, RP_DETECTOR_RADIUS * metre - 24);
        rp_draw_textf(view->list, at, style, "%d°", abs(degrees));
    }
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

static void draw_goal(const RpView *view, const RpPlay *play, const RpBeam *beam) {
    RpVec at = rp_camera_to_screen(view->camera, beam->goal);
    float arrival = beam->goals ? rp_ease_pop((float)(play->step - beam->last_goal_step) / 24) : 1;
    float radius = rp_camera_length(view->camera, RP_GOAL_RADIUS) * arrival, share = 2 * (float)RP_PI / RP_GOAL_CATCHES;
    rp_draw_glow(view->list, at, radius * 2, rp_fade(GOAL_COLOR, 0.25f + 0.04f * (float)beam->caught));
    for (int i = 0; i < RP_GOAL_CATCHES; i++) {
        float end = (float)RP_PI / 2 - share * (float)i;
        rp_draw_arc(view->list, at, radius, end - share + 0.06f, end - 0.06f, radius * 0.18f,
                    i < beam->caught ? RP_YELLOW : rp_fade(GOAL_COLOR, 0.7f));
    }
    rp_draw_ring(view->list, at, radius * 0.45f, radius * 0.07f, GOAL_COLOR);
    rp_draw_circle(view->list, at, radius * 0.14f, GOAL_COLOR);
}

void rp_beam_draw(const RpView *view, const RpPlay *play) {
    const RpCharges *charges = play->state;
    const RpBeam *beam = &charges->beam;
    if (rp_charges_example_id(play) == RP_EXAMPLE_SCATTERING) {
        draw_detectors(view, beam);
        draw_gun(view, beam->muzzle, RP_SCATTERING_WIDTH);
    } else if (rp_charges_example_id(play) == RP_EXAMPLE_STEER) {
        /* A shot takes seconds to cross, which is too long to steer by. */
        RpChargeDef shot = rp_beam_shot(beam);
        if (charges->carried.serial || charges->aiming_with != RP_NONE)
            rp_charges_draw_path(view, play, &shot, BEAM_STEPS, RP_PAPER);
        draw_stripes(view, play->world->physics, beam->barrier);
        draw_goal(view, play, beam);
        draw_gun(view, beam->muzzle, 0.15f);
    }
}
