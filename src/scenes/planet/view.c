/* The camera, and the order in which the planet is drawn. */
#include "scenes/planet/view.h"

#include "scenes/planet/scenery.h"

/* The fireworks in the sky: a few far off, some for each beacon, and the finale. They have a camera of their own. */

#define SKY_HEIGHT 40.0 /* m */
#define SKY_PARALLAX 0.15
#define SHELL_CLIMBS 50 /* steps */

static void launch(RpPlanetView *look, float low, float high, float radius) {
    RpShell *shell = &look->shells[look->launched++ % RP_MAX_SHELLS];
    shell->burst.x = SKY_PARALLAX * look->eye.x + rp_random_between(&look->random, -30, 30);
    shell->burst.y = rp_random_between(&look->random, low, high);
    shell->radius = radius * rp_random_between(&look->random, 0.7f, 1.2f);
    shell->steps_left = SHELL_CLIMBS;
}

static void fly_shells(RpView *view) {
    RpPlanetView *look = view->state;
    for (RpShell *shell = look->shells; shell < look->shells + RP_MAX_SHELLS; shell++) {
        if (!shell->steps_left) continue;
        double left = (double)--shell->steps_left / SHELL_CLIMBS;
        RpPoint at = {shell->burst.x - 0.08 * left * (shell->burst.x - SKY_PARALLAX * look->eye.x),
                      shell->burst.y - left * left * (shell->burst.y + 8)};
        rp_particles_burst(&view->particles, &(RpBurst){RP_PARTICLE_STAR, 1, at, .speed = 0.7f, .size = 0.05f,
                                                        .life = 0.4f, .color = 0xffd9a0ff});
        if (shell->steps_left) continue;
        rp_particles_shell(&view->particles, at, shell->radius, rp_random_below(&look->random, RP_SHELL_PATTERNS));
        /* The small ones are far off: faint and dull. */
        float across = (float)((at.x - SKY_PARALLAX * look->eye.x) / SKY_HEIGHT), size = shell->radius / 8;
        rp_listener_cue(&view->listener, rp_cue_at(RP_CUE_SHELL, rp_listener_point_across(&view->listener, across),
                                                   size * sqrtf(size), size - 1));
    }
}

/* After each step. */
static void step_fireworks(RpView *view, const RpPlay *play) {
    RpPlanetView *look = view->state;
    const RpPlanet *planet = play->state;
    if (play->step % 140 == 1) launch(look, 4, 10, 2.6f);
    if (rp_planet_is_in_finale(planet) && play->step % 13 == 0) launch(look, 5, 15, 7);
    for (; look->lit < planet->lit; look->lit++)
        for (int i = 0; i < 3; i++) launch(look, 7, 14, 6);
    look->lit = planet->lit;
    fly_shells(view);
}

static void draw_fireworks(RpView *view) {
    const RpCamera *camera = view->camera;
    RpCamera sky = {
        camera->viewport, {SKY_PARALLAX * camera->center.x, 0}, .zoom = camera->viewport.height / SKY_HEIGHT};
    rp_draw_particle_kind(view->list, &sky, &view->particles, RP_PARTICLE_STAR, view->blend);
}

#define ROAM_SPEED 16.0f  /* m/s */
#define HIGHEST_ROAM 14.0 /* m over the ground, like the next */
#define LOWEST_ROAM (-2.0)

#define NEAR_ENOUGH 19.0f /* m from him, within which the friend and what he has thrown are kept in sight */
#define BEACON_SIGHT 11.0 /* m to either side */
#define BEACON_HEADROOM 3.5

static RpBox overview(const RpPlay *play) {
    RpBox box = play->world->level.view;
    double width = box.high.x - box.low.x;
    return (RpBox){{box.low.x, box.low.y - 0.02 * width}, {box.high.x, box.high.y + 0.04 * width}};
}

/* The whole of it, until he sets out. */
static RpBox expedition_focus(const RpPlanetView *look, const RpPlay *play) {
    const RpPlanet *planet = play->state;
    RpBox all = play->world->level.view;
    if (planet->roaming || !planet->has_set_out || planet->outcome == RP_WON) return overview(play);
    RpPoint place = rp_planet_place(play);
    double x = rp_clamp_double(place.x + look->lead, all.low.x + 13, all.high.x - 13),
           y = fmax(look->eye.y, all.low.y + 3);
    RpBox focus = {{x - 13, y - 4.6}, {x + 13, y + 10}};
    const RpSpaceman *man = rp_planet_player(play), *friend = rp_planet_friend(play);
    const RpBody *thrown = rp_body(play->world->physics, man->own);
    const RpPoint others[] = {friend ? rp_hips_of(play, friend) : place, thrown ? thrown->position : place};
    for (int i = 0; i < RP_COUNT(others); i++)
        if (rp_distance(place, others[i]) < NEAR_ENOUGH && others[i].y > all.low.y + 2)
            focus = rp_box_union(focus, rp_box_around(others[i], 2.5));
    /* A high beacon has to be seen to be thrown at, and clear of the bars. */
    const RpFire *beacon;
    for (int i = 0; (beacon = rp_part(play->world, RP_PART_BEACON, i)); i++)
        if (!beacon->lit && fabs(beacon->position.x - place.x) < BEACON_SIGHT)
            focus.high.y = fmax(focus.high.y, beacon->position.y + BEACON_HEADROOM);
    return focus;
}

static void aim_camera(RpView *view, const RpPlay *play) {
    if (rp_is_expedition(play)) {
        view->focus = expedition_focus(view->state, play);
        return;
    }
    const RpPlanetView *look = view->state;
    const RpPlanet *planet = play->state;
    double x = look->eye.x, y = look->eye.y, scale = rp_planet_is_in_finale(planet) ? 1.3 : 1;
    view->focus = (RpBox){{x - 7 * scale, y - 2.9 * scale}, {x + 7 * scale, y + 8.1 * scale}};
}

static void roam(RpPlanetView *look, const RpPlay *play) {
    const RpTerrain *terrain = &((const RpPlanet *)play->state)->terrain;
    double height = look->eye.y - rp_terrain_height(terrain, 0, look->eye.x), stride = ROAM_SPEED * RP_STEP;
    double x = look->eye.x + stride * rp_play_axis(play, 0, RP_ACTION_LEFT, RP_ACTION_RIGHT);
    height += stride / 2 * rp_play_axis(play, 0, RP_ACTION_DOWN, RP_ACTION_UP);
    look->eye = rp_terrain_point(terrain, rp_clamp_double(x, -RP_TERRAIN_REACH, RP_TERRAIN_REACH));
    look->eye.y += rp_clamp_double(height, LOWEST_ROAM, HIGHEST_ROAM);
}

static void follow(RpPlanetView *look, const RpPlay *play) {
    const RpPlanet *planet = play->state;
    const RpSpaceman *man = rp_planet_player(play);
    if (rp_planet_is_roaming(planet)) {
        roam(look, play);
        return;
    }
    RpPoint place = rp_planet_place(play);
    if (man->wish.speed != 0) look->lead += (man->wish.speed - look->lead) * 1.5f * RP_STEP;
    if (planet->is_expedition) {
        /* It lets a jump go by, so that the pointer stays on its mark. */
        bool settles = man->posture == RP_STANDING || place.y < look->eye.y || !play->step;
        look->eye = (RpPoint){place.x, settles ? place.y - 0.8 : fmax(look->eye.y, place.y - 4.5)};
        return;
    }
    /* It dips toward a valley ahead, where a vent would otherwise be out of sight. */
    float here = rp_terrain_height(&planet->terrain, 0, place.x);
    float ahead = rp_terrain_height(&planet->terrain, 0, place.x + 2 * look->lead);
    look->eye = (RpPoint){place.x + look->lead, fmax(rp_min(here, rp_mix(here, ahead, 0.6f)), place.y - 4.5)};
}

void rp_planet_open(RpView *view, const RpPlay *play) {
    RpPlanetView *look = view->state;
    *look = (RpPlanetView){.lead = 3.6f, .random = {play->setup.seed}, .menu = look->menu};
    follow(look, play);
    aim_camera(view, play);
    view->focus_rate = 3;
    view->keep_floor = rp_is_expedition(play);
    view->take_camera = true;
}

void rp_planet_watch(RpView *view, const RpPlay *play) {
    RpPlanetView *look = view->state;
    const RpPlanet *planet = play->state;
    follow(look, play);
    aim_camera(view, play);
    bool won = planet->outcome == RP_WON;
    step_fireworks(view, play);
    if (!won) rp_listener_tally(&view->listener, rp_cue(RP_CUE_GOAL), planet->lit);
}

static void add_lamp(RpScenery *scenery, RpPoint at, float reach) {
    float time = (float)fmod(scenery->time + at.x, 100);
    if (scenery->lamp_count < RP_MAX_LAMPS)
        scenery->lamps[scenery->lamp_count++] =
            (RpLamp){at, reach * (1 + 0.06f * rp_flicker(scenery->list, sinf(11 * time) * sinf(6.3f * time)))};
}

static void light_lamps(RpScenery *scenery, const RpWorld *world) {
    const RpSpaceman *man;
    for (RpFlameWalk walk = {0}; rp_next_flame(world, &walk);)
        if (walk.flame.lit) add_lamp(scenery, walk.flame.foot, 2.6f + 2.6f * walk.flame.size);
    for (int i = 0; (man = rp_part(world, RP_PART_SPACEMAN, i)); i++)
        if (man->burning > 0) add_lamp(scenery, rp_ragdoll_center(world, &man->doll), 5);
}

void rp_planet_draw(RpView *view, const RpPlay *play) {
    const RpPlanet *planet = play->state;
    const RpCamera *camera = view->camera;
    RpScenery scenery = {view->list, camera, &planet->terrain, .time = ((double)play->step + view->blend) * RP_STEP,
                         .is_backdrop = planet->is_expedition};
    light_lamps(&scenery, play->world);

    rp_draw_night_sky(&scenery);
    draw_fireworks(view);
    rp_draw_far_hills(&scenery);
    if (planet->is_expedition) {
        rp_draw_on_rocks(&scenery, play->world, rp_draw_plants);
        rp_draw_rocks(&scenery, play->world);
    } else {
        rp_draw_plants(&scenery);
        rp_draw_land(&scenery);
    }
    rp_draw_world_without_ground(view->list, camera, play->world, view->blend);
    if (planet->is_expedition)
        rp_draw_on_rocks(&scenery, play->world, rp_draw_grass);
    else
        rp_draw_grass(&scenery);
    const RpFire *campfire = rp_planet_fire(play, RP_CAMPFIRE);
    if (campfire) rp_draw_campfire(&scenery, campfire->position);
    for (RpParticleKind kind = 0; kind < RP_PARTICLE_KINDS; kind++)
        if (kind != RP_PARTICLE_STAR) rp_draw_particle_kind(view->list, camera, &view->particles, kind, view->blend);
    if (planet->is_expedition)
        rp_draw_abyss(&scenery, play->world->level.view.low.y);
    else
        rp_draw_ferns(&scenery);
}
