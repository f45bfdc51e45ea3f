/* What is drawn over an expedition: its gauges, advice, the arc of a throw, and its menus. */
#include "parts/crystal/art.h"
#include "render/labels.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/planet/view.h"

#include <stdio.h>

#define HINT_STAYS (4 * RP_STEPS_PER_SECOND)
#define SIGN_PITCH 26.0f
#define LIFE_WIDTH 130.0f
#define STRENGTH_WIDTH 84.0f
#define CLOCK_WIDTH 92.0f
#define WIDEST_TITLE 220.0f
#define ARC_DOTS 40
#define DOT_SECONDS 0.06f

static bool is_empty_handed_by_a_torch(const RpPlay *play) {
    return rp_part_of(play->world, RP_PART_TORCH, rp_planet_pickup(play));
}

static const char *advice(const RpView *view, const RpPlay *play) {
    const RpPlanet *planet = play->state;
    const RpSpaceman *man = rp_planet_player(play), *friend = rp_planet_friend(play);
    const RpFire *torch = rp_planet_torch(play);
    const char *urgent = rp_planet_urgent_advice(view, play);
    if (urgent) return urgent;
    if (planet->clock < HINT_STAYS) return rp_world_text(play->world, play->world->level.hint);
    if (friend && friend->burning > 0) return "Your friend is on fire! Press {friend}, and roll";
    if (friend && rp_part_of(play->world, RP_PART_TORCH, friend->held))
        return "Your friend has the torch: {friend} steers him";
    if (torch && !torch->lit) return "Hold your torch to any flame to light it. {restart} starts again";
    if (man->held.serial && !torch) return "Point to move it. {grab} lets go, and {throw} throws";
    return is_empty_handed_by_a_torch(play) ? "{grab} picks up the torch" : NULL;
}

/* As far as the first thing that it would meet. A throw that is beyond his strength shows as falling short. */
static void draw_arc(const RpView *view, const RpPlay *play) {
    const RpPlanet *planet = play->state;
    const RpSpaceman *man = rp_planet_player(play);
    const RpPhysics *physics = play->world->physics;
    const RpBody *held = rp_body(physics, man->held);
    if (!held || planet->aim == RP_AIM_NOWHERE || man->wish.speed != 0 || man->posture != RP_STANDING) return;
    RpPoint shoulder = rp_spaceman_joint(play->world, man, RP_RIGHT_UPPER_ARM);
    RpPoint at = rp_moved(shoulder, (RpVec){0.4f * rp_spaceman_side(man), 0.6f}); /* about where he lets go */
    if (held->mass >= RP_MIN_BEARING_MASS) at = rp_body_center(held);
    RpVec velocity = rp_spaceman_throw_velocity(play->world, man, at, rp_planet_mark(play));
    RpVec fall = rp_scale(rp_physics_settings(physics)->gravity, DOT_SECONDS);
    RpQueryFilter filter = {.group = held->spec.group};
    for (int dot = 0; dot < ARC_DOTS; dot++) {
        RpVec travel = rp_scale(rp_add_scaled(velocity, fall, 0.5f), DOT_SECONDS);
        if (rp_query_ray(physics, at, travel, 0, filter).body.serial) return;
        at = rp_moved(at, travel);
        velocity = rp_add(velocity, fall);
        if (dot >= 2)
            rp_draw_circle(view->list, rp_camera_to_screen(view->camera, at), 2.2f,
                           rp_fade(RP_PAPER, 0.75f - 0.5f * (float)dot / ARC_DOTS));
    }
}

static void draw_tag(const RpView *view, RpPoint over, RpColor color, const char *text) {
    rp_draw_label(view->list, rp_add(rp_camera_to_screen(view->camera, over), (RpVec){0, -16}),
                  rp_night_style(RP_TEXT_SMALL, color, RP_ALIGN_CENTER), (RpPlate){RP_NIGHT_PLATE, 9, 24, 12}, text);
}

/* What is near him, and too heavy as yet, says how strong he would have to be. */
static void mark_heavy(const RpView *view, const RpPlay *play) {
    const RpPlanet *planet = play->state;
    const RpSpaceman *man = rp_planet_player(play);
    for (const RpCargo *cargo = planet->cargo; cargo < planet->cargo + RP_MAX_CARGO; cargo++) {
        const RpBody *body = rp_body(play->world->physics, cargo->body);
        if (!body || body->mass <= RP_LIFTS * man->strength || rp_distance(body->position, rp_planet_place(play)) > 2)
            continue;
        char text[40];
        snprintf(text, sizeof text, "Needs strength %.1f", ceilf(10 * body->mass / RP_LIFTS) / 10);
        draw_tag(view, rp_moved(rp_body_center(body), (RpVec){0, body->reach}), RP_PAPER, text);
    }
}

/* Which of the two is steered, and how to steer the other. */
static void mark_crew(const RpView *view, const RpPlay *play) {
    const RpSpaceman *friend = rp_planet_friend(play);
    if (!friend) return;
    RpPoint own = rp_moved(rp_planet_place(play), (RpVec){0, 1.45f});
    RpPoint other = rp_moved(rp_hips_of(play, friend), (RpVec){0, 1.45f});
    rp_draw_icon(view->list, RP_ICON_DOWN, rp_add(rp_camera_to_screen(view->camera, own), (RpVec){0, -12}), 20,
                 RP_YELLOW);
    if (rp_distance(own, other) > 2) draw_tag(view, other, RP_PAPER, rp_view_words(view, "{friend}: steer him").text);
}

/* A beacon that is out of sight. */
static void point_to(const RpView *view, RpPoint place) {
    RpRect inner = rp_rect_inset(view->list->screen, 24);
    inner.y += RP_BAR_HEIGHT + RP_EDGE;
    inner.height -= RP_BAR_HEIGHT + RP_EDGE + RP_HINT_BAR;
    RpVec at = rp_camera_to_screen(view->camera, place);
    if (rp_rect_holds(view->list->screen, at)) return;
    RpVec tip = rp_draw_edge_pointer(view->list, inner, at, RP_PAPER_DIM);
    RpVec sign = rp_add_scaled(tip, rp_direction(rp_sub(tip, at), (RpVec){0, 1}), 26);
    rp_draw_circle(view->list, sign, 16, RP_NIGHT_PLATE);
    rp_draw_flame_sign(view->list, sign, 20, false);
}

static void point_the_way(const RpView *view, const RpPlay *play) {
    const RpFire *beacon, *nearest = NULL;
    RpPoint place = rp_planet_place(play);
    for (int i = 0; (beacon = rp_part(play->world, RP_PART_BEACON, i)); i++)
        if (!beacon->lit && (!nearest || rp_distance(place, beacon->position) < rp_distance(place, nearest->position)))
            nearest = beacon;
    if (nearest) point_to(view, nearest->position);
}

/* At the top right, or under the title in a narrow window. Returns the height of its foot. */
static float draw_status_bar(const RpView *view, const RpPlay *play, float left) {
    const RpPlanet *planet = play->state;
    const RpSpaceman *man = rp_planet_player(play);
    RpDrawList *list = view->list;
    int beacons = rp_part_count(play->world, RP_PART_BEACON);
    float width = SIGN_PITCH * (float)(beacons + 1) + LIFE_WIDTH + STRENGTH_WIDTH + CLOCK_WIDTH + 3 * RP_GAP;
    RpRect plate = {list->screen.width - RP_EDGE - width, RP_EDGE, width, RP_BAR_HEIGHT};
    if (plate.x < left) plate.y = RP_CORNER_BAR;
    float middle = rp_rect_center(plate).y;
    rp_draw_round_rect(list, plate, RP_ROUNDING, RP_NIGHT_PLATE);
    rp_cut_left(&plate, RP_GAP, 0);
    for (int i = 0; i < beacons; i++)
        rp_draw_flame_sign(list, rp_rect_center(rp_cut_left(&plate, SIGN_PITCH, 0)), 24, i < planet->lit);
    rp_draw_crystal(list, rp_rect_center(rp_cut_left(&plate, SIGN_PITCH, RP_GAP)), 22, planet->has_crystal);
    rp_draw_life_gauges(list, (RpVec){rp_cut_left(&plate, LIFE_WIDTH, 0).x, middle}, play);

    float x = rp_rect_center(rp_cut_left(&plate, STRENGTH_WIDTH, 0)).x;
    rp_draw_textf(list, (RpVec){x, middle - 9},
                  rp_night_style(RP_TEXT_BODY, man->straining > 0 ? RP_YELLOW : RP_PAPER, RP_ALIGN_CENTER), "%.1f",
                  floorf(10 * man->strength) / 10);
    rp_draw_text(list, (RpVec){x, middle + 10}, rp_centered(RP_TEXT_SMALL, RP_PAPER_DIM, RP_REGULAR), "strength");
    rp_draw_planet_clock(view, rp_rect_center(plate), play, rp_planet_goal(play).thresholds[1]);
    return plate.y + plate.height;
}

static void give_hints(RpView *view, const RpPlay *play) {
    const RpPlanet *planet = play->state;
    const RpSpaceman *man = rp_planet_player(play);
    if (man->burning > 0) rp_view_hint_keys(view, "{down_1}", "Roll");
    rp_view_hint_keys(view, "{left_1} {right_1}", "Run");
    rp_view_hint_keys(view, "{up_1}", "Jump");
    if (rp_planet_friend(play)) rp_view_hint(view, RP_PLANET_FRIEND, "Friend");
    if (man->held.serial) rp_view_hint(view, RP_ACTION_PRIMARY, "Throw");
    rp_view_hint(view, RP_PLANET_GRAB, man->held.serial ? "Put down" : "Pick up");
    rp_view_hint(view, RP_PLANET_CAMERA, planet->roaming ? "Follow" : "See all");
}

void rp_expedition_overlay(RpView *view, const RpPlay *play) {
    RpPlanetView *look = view->state;
    const RpPlanet *planet = play->state;
    if (planet->outcome == RP_PLAYING) {
        draw_arc(view, play);
        rp_draw_hand_marks(view, play);
        mark_heavy(view, play);
        mark_crew(view, play);
        point_the_way(view, play);
        give_hints(view, play);
    } else {
        rp_view_hint_keys(view, "{restart}", "Again");
        rp_view_hint(view, RP_PLANET_LEVELS, "Expeditions");
    }
    float below = draw_status_bar(view, play, rp_level_menu_title(&look->menu, view, play, WIDEST_TITLE));
    if (planet->outcome == RP_PLAYING) rp_draw_planet_advice(view, below + 34, advice(view, play));
    rp_level_menu_result(&look->menu, view, play, planet->outcome == RP_WON ? "The beacons burn!" : "Expedition lost",
                         NULL, 0);
}

void rp_offer_open_land(RpView *view, const RpPlay *play) {
    RpButton button = {"Open land", RP_ICON_SWAP, RP_BUTTON_DARK, .tip = "Five beacons, and nothing to puzzle over"};
    if (!rp_ui_button(view->ui, (RpRect){RP_EDGE, RP_EDGE, rp_ui_button_width(view->ui, button), RP_BAR_HEIGHT},
                      button))
        return;
    if (rp_is_expedition(play))
        rp_view_send(view, rp_planet_new_land(play));
    else
        rp_view_tap(view, RP_PLANET_LEVELS);
}

static void draw_picture(RpDrawList *list, RpRect area, RpPlay *play) {
    RpBox focus = play->world->level.view;
    /* A card is too small for all of a long one. */
    double spare = fmax(focus.high.x - focus.low.x - 2.4 * (focus.high.y - focus.low.y), 0);
    focus.low.x += spare / 2, focus.high.x -= spare / 2;
    RpCamera camera = rp_camera_fitting(area, focus, true);
    rp_planet_draw(&(RpView){.list = list, .camera = &camera, .blend = 1}, play);
}

static void draw_loss(const RpView *view, const RpPlay *play, RpVec top) {
    const RpSpaceman *friend = rp_planet_friend(play);
    bool is_burnt = rp_planet_player(play)->soot >= 1 || (friend && friend->soot >= 1);
    int beacons = rp_part_count(play->world, RP_PART_BEACON);
    for (int i = 0; i < beacons; i++)
        rp_draw_flame_sign(view->list, (RpVec){top.x + 76 * ((float)i - (float)(beacons - 1) / 2), top.y + 140}, 70,
                           i < ((const RpPlanet *)play->state)->lit);
    rp_draw_text(view->list, (RpVec){top.x, top.y + 222}, rp_centered(RP_TEXT_HEADING, RP_INK, RP_BOLD),
                 is_burnt ? "A suit has burnt up" : "That chasm has no bottom");
    rp_draw_text(view->list, (RpVec){top.x, top.y + 256}, rp_centered(RP_TEXT_BODY, RP_INK_SOFT, RP_REGULAR),
                 is_burnt ? "Roll as soon as you catch fire" : "Take a run at it, or find another way over");
}

const RpLevelMenuStyle rp_expedition_menu_style = {
    RP_PLANET_LEVELS,
    .columns = 4,
    .note = "One star for the beacons, one for beating par, and one for the crystal.",
    .draw_picture = draw_picture,
    .draw_loss = draw_loss,
    .result_delay = 1.6f,
    .opens_anywhere = true};
