/* The game: frighten the flock until birds fall out of it, and strike those before dusk. */
#include "base/trig.h"
#include "scenes/murmuration/rules.h"

#define DIVES_FOR 3.0f   /* seconds, from fresh */
#define RESTS_IN 7.0f    /* likewise, from spent */
#define SECOND_WIND 0.6f /* the fatigue at which a winded hawk can dive again */
#define MEAL 0.4f        /* of its stamina, that a catch gives back */

#define PANIC_A_STRAGGLER 0.3f /* of the flock */
#define CANDIDATES 200
#define TIRED_SPEED 8.0f  /* m/s */
#define TIRED_LEVEL 0.26f /* of the hall's height, to which it sinks */
#define WATCHES 14.0f     /* m, within which it swerves from the hawk */
#define SWERVE 13.0f      /* m/s^2, like the next */
#define WEAVE 3.0f

static const double catches_for_stars[RP_STARS] = {3, 7, 12};

static void tire_hawk(const RpPlay *play, RpChase *chase) {
    chase->fatigue = rp_clamp(chase->fatigue + RP_STEP / (rp_hawk_dives(play) ? DIVES_FOR : -RESTS_IN), 0, 1);
    chase->is_winded = chase->fatigue == 1 || (chase->is_winded && chase->fatigue > SECOND_WIND);
}

static bool is_straggling(const RpChase *chase, int bird) {
    bool found = false;
    for (int i = 0; i < RP_MAX_STRAGGLERS; i++) found |= chase->straggling[i] > 0 && chase->birds[i] == bird;
    return found;
}

/* The lowest of some, so that it is soon clear of the rest. */
static void shake_one_loose(RpPlay *play) {
    RpMurmuration *game = play->state;
    RpChase *chase = &game->chase;
    int slot = 0, lowest = RP_NONE;
    while (slot < RP_MAX_STRAGGLERS && chase->straggling[slot] > 0) slot++;
    for (int i = 0; i < CANDIDATES; i++) {
        int bird = rp_random_below(&play->random, game->birds.count);
        if (!is_straggling(chase, bird) &&
            (lowest == RP_NONE || game->birds.items[bird].y < game->birds.items[lowest].y))
            lowest = bird;
    }
    if (slot == RP_MAX_STRAGGLERS || lowest == RP_NONE) return;
    chase->birds[slot] = lowest;
    chase->stragglers[slot] = game->birds.items[lowest];
    chase->stragglers[slot].alarm = -RP_CALM_SECONDS;
    chase->straggling[slot] = RP_STRAGGLES_FOR;
}

/* Across the hawk's line of flight, and level. So the faster that comes, the less far it gets. */
static RpVec3 swerve_from(const RpBoid *hawk, const RpBoid *bird) {
    RpVec3 away = rp_vec3_between(rp_position_of(hawk), rp_position_of(bird));
    if (rp_vec3_length(away) > WATCHES || rp_vec3_dot(away, rp_velocity_of(hawk)) < 0) return (RpVec3){0};
    RpVec heading = rp_direction((RpVec){hawk->vx, hawk->vz}, (RpVec){1, 0});
    RpVec side = rp_cross(heading, (RpVec){away.x, away.z}) < 0 ? rp_right(heading) : rp_left(heading);
    return (RpVec3){SWERVE * side.x, 0, SWERVE * side.y};
}

static void fly_straggler(RpMurmuration *game, int slot) {
    RpChase *chase = &game->chase;
    RpBoid *bird = &chase->stragglers[slot];
    float left = chase->straggling[slot], level = left < 2 ? game->middle.y : TIRED_LEVEL * game->hall.height;
    RpVec weave = rp_scale(rp_left(rp_direction((RpVec){bird->vx, bird->vz}, (RpVec){1, 0})),
                           WEAVE * (float)rp_sin(0.9 * left + 2 * slot));
    RpVec inward = rp_scale((RpVec){bird->x, bird->z}, -4 / game->hall.half);
    RpVec3 steering = {weave.x + inward.x, 1.2f * rp_clamp(level - bird->y, -6, 6) - 2 * bird->vy, weave.y + inward.y};
    steering = rp_vec3_add_scaled(steering, rp_avoid_hall(&game->hall, bird), 1);
    steering = rp_vec3_add_scaled(steering, swerve_from(&game->hawk.boid, bird), 1);
    rp_fly_alone(&game->hall, bird, steering, 0.8f * TIRED_SPEED, TIRED_SPEED);
    game->birds.items[chase->birds[slot]] = *bird;
    chase->straggling[slot] = rp_max(left - RP_STEP, 0);
}

static bool is_struck(const RpBoid *hawk, const RpBoid *bird) {
    return rp_vec3_length(rp_velocity_of(hawk)) >= RP_STRIKE_SPEED &&
           rp_vec3_length(rp_vec3_between(rp_position_of(hawk), rp_position_of(bird))) <= RP_TALON_REACH;
}

/* A newcomer takes its place in the flock, which so keeps its count. */
static void catch_straggler(RpPlay *play, int slot) {
    RpMurmuration *game = play->state;
    RpChase *chase = &game->chase;
    RpBoid newcomer = game->birds.items[rp_random_below(&play->random, game->birds.count)];
    newcomer.y += 0.5f;
    game->birds.items[chase->birds[slot]] = newcomer;
    chase->straggling[slot] = 0;
    chase->caught++;
    chase->fatigue = rp_max(chase->fatigue - MEAL, 0);
}

void rp_chase_step(RpPlay *play) {
    RpMurmuration *game = play->state;
    RpChase *chase = &game->chase;
    tire_hawk(play, chase);
    if (rp_chase_is_on(chase) || (!chase->clock && game->hawk.idle == 0)) chase->clock++;
    bool is_on = rp_chase_is_on(chase);
    for (int i = 0; i < RP_MAX_STRAGGLERS; i++) {
        if (!is_on || chase->birds[i] >= game->birds.count) chase->straggling[i] = 0;
        if (chase->straggling[i] > 0 && is_struck(&game->hawk.boid, &chase->stragglers[i])) catch_straggler(play, i);
        if (chase->straggling[i] > 0) fly_straggler(game, i);
    }
    if (!is_on) return;
    chase->is_unfair |= !rp_flock_is_usual(play);
    chase->fright += (float)game->alarmed / (float)game->birds.count * RP_STEP / RP_ALARM_SECONDS / PANIC_A_STRAGGLER;
    if (chase->fright < 1) return;
    chase->fright = 0;
    shake_one_loose(play);
}

RpGoal rp_chase_goal(const RpPlay *play) {
    const RpChase *chase = &((const RpMurmuration *)play->state)->chase;
    const double *stars = catches_for_stars;
    return (RpGoal){chase->clock < RP_DAYLIGHT_STEPS ? RP_PLAYING
                    : chase->caught >= stars[0]      ? RP_WON
                                                     : RP_LOST,
                    RP_BY_SCORE,
                    chase->caught,
                    RP_AWARDS_STARS,
                    {stars[0], stars[1], stars[2]},
                    play->scene->name,
                    .level = chase->is_unfair ? NULL : "dusk",
                    .is_waiting = !chase->clock};
}
