/* What the player's hands make the spaceman do. */
#include "scenes/planet/rules.h"

#define REACH_SPEED 2.6f             /* m/s at which the keys move the goal */
#define FARTHEST_REACH 1.6f          /* m */
#define FARTHEST_THROW 16.0f         /* m: of the mark that the keys or a stick move, on an expedition */
#define WALK_THAT_RESTS_THE_ARM 0.4f /* seconds */
#define CAMERA_SETTLES_IN 1.5f
#define STICK_WALKS 0.25f /* of a full tilt */
#define STICK_CROUCHES 0.65f

RpBodyId rp_planet_pickup(const RpPlay *play) {
    const RpPlanet *planet = play->state;
    const RpSpaceman *man = rp_planet_player(play);
    RpPoint near = planet->aim == RP_AIM_NOWHERE ? rp_planet_place(play) : man->wish.goal;
    if (man->held.serial) return (RpBodyId){0};
    return rp_is_expedition(play) ? rp_spaceman_cargo_within_reach(play->world, man, near, RP_LIFTS * man->strength)
                                  : rp_spaceman_within_reach(play->world, man, near);
}

static void grab_or_drop(RpPlay *play) {
    RpSpaceman *man = rp_planet_player(play);
    if (man->held.serial)
        rp_spaceman_drop(play->world, man);
    else
        rp_spaceman_fetch(man, rp_planet_pickup(play));
}

RpPoint rp_planet_mark(const RpPlay *play) {
    const RpPlanet *planet = play->state;
    const RpSpaceman *man = rp_planet_player(play);
    float scale = rp_is_expedition(play) ? FARTHEST_THROW / FARTHEST_REACH : 5;
    RpVec way = planet->aim == RP_AIM_BY_KEYS ? rp_scale(planet->reach, scale) : (RpVec){7, 1};
    RpPoint mark = rp_moved(rp_planet_place(play), (RpVec){way.x * rp_spaceman_side(man), way.y});
    return planet->aim == RP_AIM_BY_POINTER ? play->controls.pointer : mark;
}

static void throw_by_key(RpPlay *play) { rp_spaceman_throw(play->world, rp_planet_player(play), rp_planet_mark(play)); }

/* The one who is left stands where he is. */
static void change_places(RpPlay *play) {
    RpSpaceman *man = rp_planet_player(play), *friend = rp_planet_friend(play);
    if (!friend || !rp_is_expedition(play)) return;
    man->mind = RP_MIND_NONE;
    man->wish = (RpWish){0};
    friend->mind = RP_MIND_KEYS;
    ((RpPlanet *)play->state)->aim = RP_AIM_NOWHERE;
}

static void click(RpPlay *play) {
    RpPlanet *planet = play->state;
    RpSpaceman *man = rp_planet_player(play);
    planet->aim = RP_AIM_BY_POINTER;
    planet->walked = 0;
    man->wish.goal = play->controls.pointer;
    (man->held.serial ? throw_by_key : grab_or_drop)(play);
}

void rp_planet_apply(RpPlay *play, const RpCommand *command) {
    RpPlanet *planet = play->state;
    RpSpaceman *man = rp_planet_player(play);
    /* On an expedition, strength has to be earned. */
    if (command->type == RP_COMMAND_SET && !planet->is_expedition) man->strength = planet->strength;
    bool arm_is_let_go = command->id == RP_RIGHT_STICK && command->point.x == 0 && command->point.y == 0;
    if (command->type == RP_COMMAND_TILT && arm_is_let_go) planet->aim = RP_AIM_NOWHERE;
    if (command->type != RP_COMMAND_PRESS || command->player) return;
    bool only_looks = command->id == RP_ACTION_SECONDARY || command->id == RP_PLANET_CAMERA;
    planet->has_set_out |= planet->is_expedition && !only_looks;
    switch (command->id) {
    case RP_ACTION_PRIMARY: click(play); break;
    case RP_ACTION_UP: planet->leaps |= !rp_planet_is_roaming(planet); break;
    case RP_PLANET_JUMP: planet->leaps = true; break;
    case RP_PLANET_GRAB: grab_or_drop(play); break;
    case RP_PLANET_THROW: throw_by_key(play); break;
    case RP_PLANET_SLUMP: man->walking = !man->walking; break;
    case RP_PLANET_WAVE: rp_spaceman_gesture(man, RP_WAVE); break;
    case RP_PLANET_CHEER: rp_spaceman_gesture(man, RP_CHEER); break;
    case RP_PLANET_FRIEND: change_places(play); break;
    case RP_PLANET_STRENGTH:
        if (planet->is_expedition) break;
        man->strength = man->strength >= RP_MAX_STRENGTH ? RP_MIN_STRENGTH : floorf(man->strength + 1);
        planet->strength = man->strength;
        break;
    case RP_PLANET_CAMERA: planet->roaming = !planet->roaming; break;
    default: break;
    }
}

static void aim_by_keys(const RpPlay *play, RpPlanet *planet, const RpSpaceman *man) {
    RpVec push = {(float)rp_play_axis(play, 0, RP_PLANET_REACH_LEFT, RP_PLANET_REACH_RIGHT) * rp_spaceman_side(man),
                  (float)rp_play_axis(play, 0, RP_PLANET_REACH_DOWN, RP_PLANET_REACH_UP)};
    if (push.x == 0 && push.y == 0) return;
    if (planet->aim != RP_AIM_BY_KEYS) planet->reach = (RpVec){0.7f, 0.3f};
    planet->aim = RP_AIM_BY_KEYS;
    planet->reach = rp_add_scaled(planet->reach, push, REACH_SPEED * RP_STEP);
    planet->reach = rp_scale(planet->reach, FARTHEST_REACH / rp_max(rp_length(planet->reach), FARTHEST_REACH));
}

static void aim_by_stick(const RpPlay *play, RpPlanet *planet, const RpSpaceman *man) {
    RpVec tilt = rp_play_stick(play, 0, RP_RIGHT_STICK);
    if (rp_length(tilt) == 0) return;
    planet->aim = RP_AIM_BY_KEYS;
    planet->reach = rp_scale((RpVec){tilt.x * rp_spaceman_side(man), tilt.y}, FARTHEST_REACH);
}

/* Up is left out, as a thumb that is walking strays there. */
static uint32_t keys_of_stick(RpVec tilt) {
    return (uint32_t)(tilt.x < -STICK_WALKS) | (uint32_t)(tilt.x > STICK_WALKS) << (RP_ON_RIGHT - RP_ON_LEFT) |
           (uint32_t)(tilt.y < -STICK_CROUCHES) << (RP_ON_DOWN - RP_ON_LEFT);
}

/* A mouse that lies still is carried through the world by the camera, which is not to count as aiming. */
static void aim_by_pointer(const RpPlay *play, RpPlanet *planet, const RpSpaceman *man) {
    bool moving = rp_length(man->doll.approach) > 0.5f;
    planet->unsettled = moving ? CAMERA_SETTLES_IN : rp_max(planet->unsettled - RP_STEP, 0);
    float drift = 0.01f + 0.12f * planet->unsettled;
    if (rp_distance(planet->pointer, play->controls.pointer) > drift) {
        planet->aim = RP_AIM_BY_POINTER;
        planet->walked = 0;
    }
    planet->pointer = play->controls.pointer;
    bool behind = (planet->pointer.x - rp_planet_place(play).x) * man->wish.speed < 0;
    if (behind) planet->walked += RP_STEP;
    if (planet->aim == RP_AIM_BY_POINTER && planet->walked > WALK_THAT_RESTS_THE_ARM) planet->aim = RP_AIM_NOWHERE;
}

void rp_planet_before_step(RpPlay *play) {
    RpPlanet *planet = play->state;
    RpSpaceman *man = rp_planet_player(play);
    uint64_t keys = play->world->keys | keys_of_stick(rp_play_stick(play, 0, RP_LEFT_STICK));
    if (rp_planet_is_roaming(planet)) keys = 0;
    planet->has_set_out |= planet->is_expedition && keys;
    if (planet->leaps || rp_play_holds(play, 0, RP_PLANET_JUMP)) keys |= 1u << (RP_ON_UP - RP_ON_LEFT);
    planet->leaps = false;
    rp_world_hold_keys(play->world, keys);

    aim_by_pointer(play, planet, man);
    aim_by_keys(play, planet, man);
    /* A goal that the keys have taken behind him turns him round, and is then in front. */
    if (planet->reach.x < -0.3f && man->turning > 0) planet->reach.x = -planet->reach.x;
    aim_by_stick(play, planet, man);
    RpVec reach = {planet->reach.x * rp_spaceman_side(man), planet->reach.y};
    RpPoint shoulder = rp_spaceman_joint(play->world, man, RP_RIGHT_UPPER_ARM);
    man->wish.reaching = planet->aim != RP_AIM_NOWHERE;
    man->wish.goal = planet->aim == RP_AIM_BY_KEYS ? rp_moved(shoulder, reach) : play->controls.pointer;
}
