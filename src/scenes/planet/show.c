/* The camera, the fireworks, and the order in which the planet is drawn. */
#include "scenes/planet/show.h"

#include "draw/shapes.h"
#include "draw/theme.h"
#include "draw/world/art.h"
#include "scenes/planet/scenery.h"

#define BEST_TIME "planet.best"
#define ROAM_SPEED 16.0f /* m/s */
#define SKY_HEIGHT 40.0  /* m, in the frame of the fireworks */
#define SKY_PARALLAX 0.15
#define FINALE_LASTS (12 * RP_STEPS_PER_SECOND)
#define SHELL_CLIMBS 50 /* steps */

static void aim_camera(RpView *view, const RpPlay *play) {
    const RpPlanetShow *show = view->state;
    const RpPlanet *planet = play->state;
    double x = show->eye.x, y = show->eye.y,
           scale = planet->quest == RP_QUEST_WON && planet->over_for < FINALE_LASTS ? 1.3 : 1;
    view->focus = (RpBox){{x - 7 * scale, y - 2.9 * scale}, {x + 7 * scale, y + 8.1 * scale}};
}

static void follow(RpPlanetShow *show, const RpPlay *play) {
    const RpPlanet *planet = play->state;
    const RpSpaceman *man = rp_planet_player(play);
    if (planet->roaming) {
        float ground = rp_terrain_height(&planet->terrain, 0, show->eye.x);
        show->eye.x += ROAM_SPEED * RP_STEP *
                       (float)(rp_play_holds(play, 0, RP_ACTION_RIGHT) - rp_play_holds(play, 0, RP_ACTION_LEFT));
        show->eye.y += ROAM_SPEED * RP_STEP *
                       (float)(rp_play_holds(play, 0, RP_ACTION_UP) - rp_play_holds(play, 0, RP_ACTION_DOWN)) / 2;
        show->eye.y += rp_terrain_height(&planet->terrain, 0, show->eye.x) - ground;
        return;
    }
    RpPoint place = rp_planet_place(play);
    if (man->wish.speed != 0) show->lead += (man->wish.speed - show->lead) * 1.5f * RP_STEP;
    show->eye = (RpPoint){place.x + show->lead, fmax(rp_terrain_height(&planet->terrain, 0, place.x), place.y - 4.5)};
}

void rp_planet_open(RpView *view, const RpPlay *play) {
    RpPlanetShow *show = view->state;
    *show = (RpPlanetShow){.lead = 3.6f, .random = {play->setup.seed}};
    if (rp_planet_is_home(play)) show->best = rp_progress_get(view->progress, BEST_TIME, 0);
    follow(show, play);
    aim_camera(view, play);
    view->focus_rate = 3;
    view->take_camera = true;
}

static void launch(RpPlanetShow *show, float low, float high, float radius) {
    RpShell *shell = &show->shells[show->launched++ % RP_MAX_SHELLS];
    shell->burst.x = SKY_PARALLAX * show->eye.x + rp_random_between(&show->random, -30, 30);
    shell->burst.y = rp_random_between(&show->random, low, high);
    shell->radius = radius * rp_random_between(&show->random, 0.7f, 1.2f);
    shell->steps_left = SHELL_CLIMBS;
}

static void fly_shells(RpView *view) {
    RpPlanetShow *show = view->state;
    for (RpShell *shell = show->shells; shell < show->shells + RP_MAX_SHELLS; shell++) {
        if (!shell->steps_left) continue;
        double left = (double)--shell->steps_left / SHELL_CLIMBS;
        RpPoint at = {shell->burst.x - 0.08 * left * (shell->burst.x - SKY_PARALLAX * show->eye.x),
                      shell->burst.y - left * left * (shell->burst.y + 8)};
        rp_particles_burst(&view->particles, &(RpBurst){RP_PARTICLE_STAR, 1, at, .speed = 0.7f, .size = 0.05f,
                                                        .life = 0.4f, .color = 0xffd9a0ff});
        if (shell->steps_left) continue;
        rp_particles_shell(&view->particles, at, shell->radius, rp_random_below(&show->random, RP_SHELL_PATTERNS));
        /* The small ones are far off: faint and dull. */
        float across = (float)((at.x - SKY_PARALLAX * show->eye.x) / SKY_HEIGHT), size = shell->radius / 8;
        rp_ear_cue(&view->ear,
                   rp_cue_at(RP_CUE_SHELL, rp_ear_point_across(&view->ear, across), size * sqrtf(size), size - 1));
    }
}

void rp_planet_watch(RpView *view, const RpPlay *play) {
    RpPlanetShow *show = view->state;
    const RpPlanet *planet = play->state;
    follow(show, play);
    aim_camera(view, play);
    bool won = planet->quest == RP_QUEST_WON;
    if (play->step % 140 == 1) launch(show, 4, 10, 2.6f);
    if (won && planet->over_for < FINALE_LASTS && play->step % 13 == 0) launch(show, 5, 15, 7);
    for (; show->lit < planet->lit; show->lit++)
        for (int i = 0; i < 3; i++) launch(show, 7, 14, 6);
    show->lit = planet->lit;
    fly_shells(view);
    if (!won) rp_ear_tally(&view->ear, rp_cue(RP_CUE_GOAL), planet->lit);
    rp_view_sound_verdict(view, won, planet->quest == RP_QUEST_LOST);
    if (won && rp_planet_is_home(play))
        rp_progress_lower(view->progress, BEST_TIME, (double)planet->clock / RP_STEPS_PER_SECOND);
}

static void add_lamp(RpScenery *scenery, RpPoint at, float reach) {
    float time = (float)fmod(scenery->time + at.x, 100);
    if (scenery->lamp_count < RP_MAX_LAMPS)
        scenery->lamps[scenery->lamp_count++] =
            (RpLamp){at, reach * (1 + 0.06f * rp_flicker(scenery->list, sinf(11 * time) * sinf(6.3f * time)))};
}

static void light_lamps(RpScenery *scenery, const RpWorld *world, float blend) {
    const RpFire *fire;
    const RpSpaceman *man;
    for (int i = 0; (fire = rp_part(world, RP_PART_FIRE, i)); i++)
        if (fire->lit) add_lamp(scenery, rp_fire_foot(world, fire, blend), 2.6f + 2.6f * fire->size);
    for (int i = 0; (man = rp_part(world, RP_PART_SPACEMAN, i)); i++)
        if (man->burning > 0) add_lamp(scenery, rp_ragdoll_center(world, &man->doll), 5);
}

void rp_planet_draw(RpView *view, const RpPlay *play) {
    const RpPlanet *planet = play->state;
    const RpCamera *camera = view->camera;
    RpScenery scenery = {view->list, camera, &planet->terrain, .time = ((double)play->step + view->blend) * RP_STEP};
    light_lamps(&scenery, play->world, view->blend);
    RpCamera sky = {
        camera->viewport, {SKY_PARALLAX * camera->center.x, 0}, .zoom = camera->viewport.height / SKY_HEIGHT};

    rp_draw_night_sky(&scenery);
    rp_draw_particle_kind(view->list, &sky, &view->particles, RP_PARTICLE_STAR, view->blend);
    rp_draw_far_hills(&scenery);
    rp_draw_plants(&scenery);
    rp_draw_hearths(&scenery, play);
    rp_draw_land(&scenery);
    rp_draw_world(view->list, camera, play->world, view->blend);
    rp_draw_hearth_fronts(&scenery, play);
    rp_draw_grass(&scenery);
    for (RpParticleKind kind = 0; kind < RP_PARTICLE_KINDS; kind++)
        if (kind != RP_PARTICLE_STAR) rp_draw_particle_kind(view->list, camera, &view->particles, kind, view->blend);
    rp_draw_ferns(&scenery);
}
