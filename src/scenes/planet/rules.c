#include "scenes/planet/rules.h"

#define BOWL_REACH 1.0f   /* m from the head of a stick */
#define LIT_STICK_BONUS 4 /* he is sent this many times as far for a stick that burns */
#define BEST_PACE 3.0     /* m/s along the shortest route, for three stars and for two */
#define GOOD_PACE 2.2

RpFire *rp_planet_torch(const RpPlay *play) {
    RpBodyId held = rp_planet_player(play)->held;
    RpTorch *torch = rp_part_of(play->world, RP_PART_TORCH, held);
    if (torch) return &torch->fire;
    RpFire *fire;
    for (int i = RP_FIRST_STICK; held.serial && (fire = rp_planet_fire(play, i)); i++)
        if (rp_same_body(fire->body, held)) return fire;
    return NULL;
}

static RpPoint likeliest_stick(const RpPlay *play, RpPoint place) {
    const RpFire *fire;
    RpPoint best = place;
    float least = INFINITY;
    for (int i = RP_FIRST_STICK; (fire = rp_planet_fire(play, i)); i++) {
        RpPoint at = rp_body_center(rp_body(play->world->physics, fire->body));
        float cost = rp_distance(place, at) / (fire->lit ? LIT_STICK_BONUS : 1);
        if (cost < least) least = cost, best = at;
    }
    return best;
}

/* Of the campfire and the beacons. */
static RpPoint nearest_fixed_fire(const RpPlay *play, RpPoint place, bool lit) {
    RpPoint best = place;
    float least = INFINITY;
    for (int i = RP_CAMPFIRE; i < RP_FIRST_VENT; i++) {
        const RpFire *fire = rp_planet_fire(play, i);
        float distance = rp_distance(place, fire->position);
        if (fire->lit == lit && distance < least) least = distance, best = fire->position;
    }
    return best;
}

RpPoint rp_planet_destination(const RpPlay *play) {
    const RpFire *torch = rp_planet_torch(play);
    RpPoint place = rp_planet_place(play);
    return torch ? nearest_fixed_fire(play, place, !torch->lit) : likeliest_stick(play, place);
}

/* Any win earns a star. The times for the others go by the shortest route, which is to the nearer end first. */
RpGoal rp_planet_goal(const RpPlay *play) {
    if (rp_is_expedition(play)) return rp_expedition_goal(play);
    const RpPlanet *planet = play->state;
    double left = 0, right = 0;
    for (int i = RP_FIRST_BEACON; i < RP_FIRST_VENT; i++) {
        left = fmax(left, -rp_planet_fire(play, i)->position.x);
        right = fmax(right, rp_planet_fire(play, i)->position.x);
    }
    double route = left + right + fmin(left, right);
    bool is_home = !play->setup.file[0] && rp_play_option(play, RP_PLANET_LAND) == 0;
    return (RpGoal){planet->outcome,
                    RP_BY_SECONDS,
                    rp_planet_seconds(planet),
                    RP_AWARDS_STARS,
                    {INFINITY, ceil(route / GOOD_PACE), ceil(route / BEST_PACE)},
                    play->scene->name,
                    .level = is_home ? "home" : NULL,
                    .is_waiting = !planet->clock};
}

static void cheer(RpPlay *play) {
    RpSpaceman *man;
    for (int i = 0; (man = rp_part(play->world, RP_PART_SPACEMAN, i)); i++)
        if (man->gesture == RP_NO_GESTURE &&
            (man != rp_planet_player(play) || ((RpPlanet *)play->state)->outcome == RP_WON))
            rp_spaceman_gesture(man, RP_CHEER);
}

/* A bowl catches from a stick that is too far below its flame to be lit by that. */
static void renew_at_bowls(const RpPlay *play, RpFire *torch, bool has_just_lit) {
    if (has_just_lit && torch->lit) torch->burnt = 0;
    const RpFire *beacon;
    for (int i = 0; (beacon = rp_part(play->world, RP_PART_BEACON, i)); i++) {
        if (!beacon->lit || rp_distance(rp_fire_foot(play->world, torch, 1), beacon->position) > BOWL_REACH) continue;
        torch->lit = true;
        torch->burnt = 0;
    }
}

/* Says whether he is still alive. */
static bool step_open_land(RpPlay *play) {
    RpPlanet *planet = play->state;
    const RpFire *torch = rp_planet_torch(play);
    for (int vent = 0; vent < RP_VENTS; vent++) rp_planet_vent(play, vent)->dormant = !planet->lit;
    planet->has_set_out = planet->clock || planet->lit || (torch && torch->lit);
    return rp_planet_player(play)->soot < 1;
}

void rp_planet_after_step(RpPlay *play) {
    RpPlanet *planet = play->state;
    int before = planet->lit, beacons = rp_part_count(play->world, RP_PART_BEACON);
    planet->lit = 0;
    for (int i = 0; i < beacons; i++) planet->lit += ((const RpFire *)rp_part(play->world, RP_PART_BEACON, i))->lit;

    RpFire *torch = rp_planet_torch(play);
    if (torch) renew_at_bowls(play, torch, planet->lit > before);
    bool is_alive = rp_is_expedition(play) ? rp_expedition_step(play) : step_open_land(play);
    if (planet->outcome != RP_PLAYING) {
        planet->over_for++;
    } else {
        planet->clock += planet->has_set_out;
        if (!is_alive) planet->outcome = RP_LOST;
        if (planet->lit == beacons) planet->outcome = RP_WON;
    }
    if (planet->lit > before) cheer(play);
}
