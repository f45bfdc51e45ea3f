/* The camera, and the order in which the planet is drawn. */
#include "scenes/planet/show.h"

#include "render/world/art.h"
#include "scenes/planet/scenery.h"

#define ROAM_SPEED 16.0f  /* m/s */
#define HIGHEST_ROAM 14.0 /* m over the ground, like the next */
#define LOWEST_ROAM (-2.0)

static void aim_camera(RpView *view, const RpPlay *play) {
    const RpPlanetShow *show = view->state;
    const RpPlanet *planet = play->state;
    double x = show->eye.x, y = show->eye.y, scale = rp_planet_is_in_finale(planet) ? 1.3 : 1;
    view->focus = (RpBox){{x - 7 * scale, y - 2.9 * scale}, {x + 7 * scale, y + 8.1 * scale}};
}

static void roam(RpPlanetShow *show, const RpPlay *play) {
    const RpTerrain *terrain = &((const RpPlanet *)play->state)->terrain;
    double height = show->eye.y - rp_terrain_height(terrain, 0, show->eye.x), stride = ROAM_SPEED * RP_STEP;
    double x = show->eye.x + stride * rp_play_axis(play, 0, RP_ACTION_LEFT, RP_ACTION_RIGHT);
    height += stride / 2 * rp_play_axis(play, 0, RP_ACTION_DOWN, RP_ACTION_UP);
    show->eye = rp_terrain_point(terrain, rp_clamp_double(x, -RP_TERRAIN_REACH, RP_TERRAIN_REACH));
    show->eye.y += rp_clamp_double(height, LOWEST_ROAM, HIGHEST_ROAM);
}

static void follow(RpPlanetShow *show, const RpPlay *play) {
    const RpPlanet *planet = play->state;
    const RpSpaceman *man = rp_planet_player(play);
    if (planet->roaming) {
        roam(show, play);
        return;
    }
    RpPoint place = rp_planet_place(play);
    if (man->wish.speed != 0) show->lead += (man->wish.speed - show->lead) * 1.5f * RP_STEP;
    /* It dips toward a valley ahead, where a vent would otherwise be out of sight. */
    float here = rp_terrain_height(&planet->terrain, 0, place.x);
    float ahead = rp_terrain_height(&planet->terrain, 0, place.x + 2 * show->lead);
    show->eye = (RpPoint){place.x + show->lead, fmax(rp_min(here, rp_mix(here, ahead, 0.6f)), place.y - 4.5)};
}

void rp_planet_open(RpView *view, const RpPlay *play) {
    RpPlanetShow *show = view->state;
    *show = (RpPlanetShow){.lead = 3.6f, .random = {play->setup.seed}};
    follow(show, play);
    aim_camera(view, play);
    view->focus_rate = 3;
    view->take_camera = true;
}

void rp_planet_watch(RpView *view, const RpPlay *play) {
    RpPlanetShow *show = view->state;
    const RpPlanet *planet = play->state;
    follow(show, play);
    aim_camera(view, play);
    bool won = planet->outcome == RP_WON;
    rp_planet_let_off_fireworks(view, play);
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
    RpScenery scenery = {view->list, camera, &planet->terrain, .time = ((double)play->step + view->blend) * RP_STEP};
    light_lamps(&scenery, play->world);

    rp_draw_night_sky(&scenery);
    rp_planet_draw_fireworks(view);
    rp_draw_far_hills(&scenery);
    rp_draw_plants(&scenery);
    rp_draw_land(&scenery);
    rp_draw_world(view->list, camera, play->world, view->blend);
    rp_draw_grass(&scenery);
    rp_draw_campfire(&scenery);
    for (RpParticleKind kind = 0; kind < RP_PARTICLE_KINDS; kind++)
        if (kind != RP_PARTICLE_STAR) rp_draw_particle_kind(view->list, camera, &view->particles, kind, view->blend);
    rp_draw_ferns(&scenery);
}
