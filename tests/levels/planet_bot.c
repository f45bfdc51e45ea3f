#include "planet_bot.h"

#include "scenes/planet/rules.h"

#define PATIENCE (25 * RP_STEPS_PER_SECOND) /* for one step of a plan */
#define NEAR_ENOUGH 0.12f                   /* m */
#define SETTLES_IN 30                       /* steps, which leave a script some slack */
#define STUCK_AFTER 45                      /* steps */
#define TORCH_REACH 1.45                    /* m */
#define BRAKES_AT 9.0f                      /* m/s^2 on the ground, like the next in the air */
#define BRAKES_IN_AIR 4.0f

static void head(const RpPlay *play, RpCommands *commands, float way) {
    rp_bot_hold(play, commands, RP_ACTION_LEFT, way < 0);
    rp_bot_hold(play, commands, RP_ACTION_RIGHT, way > 0);
}

static void tap(RpCommands *commands, int action) {
    rp_commands_add(commands, rp_command_press(action));
    rp_commands_add(commands, rp_command_release(action));
}

/* To the centimetre, which keeps a script short. */
static void point(RpCommands *commands, double x, double y) {
    rp_commands_add(commands, rp_command_point((RpPoint){round(100 * x) / 100, round(100 * y) / 100}));
}

static float speed_of(const RpPlay *play) { return rp_planet_player(play)->doll.approach.x; }

/* Says whether he has stopped within `slack` of the place. */
static bool go_to(const RpPlay *play, RpCommands *commands, double x, float slack) {
    float way = (float)(x - rp_planet_place(play).x), speed = speed_of(play);
    float coasting = way * speed > 0 ? speed * speed / (2 * BRAKES_AT) : 0;
    bool is_going = rp_planet_player(play)->wish.speed * way > 0;
    bool goes = fabsf(way) - coasting > (is_going ? slack - NEAR_ENOUGH : slack);
    head(play, commands, goes ? way : 0);
    return !goes && fabsf(speed) < 0.4f && rp_planet_player(play)->posture == RP_STANDING;
}

static bool jump_to(const RpPlay *play, const Explorer *bot, RpCommands *commands) {
    const RpSpaceman *man = rp_planet_player(play);
    float way = (float)(bot->now.x - rp_planet_place(play).x) * bot->way, speed = speed_of(play) * bot->way;
    rp_bot_hold(play, commands, RP_PLANET_JUMP, bot->age < 9 || (bot->age < 20 && man->doll.approach.y < 1));
    bool overshoots = speed > 0.3f && speed * speed / (2 * BRAKES_IN_AIR) > way + 0.25f;
    head(play, commands, overshoots ? -bot->way : way > 0.3f ? bot->way : 0);
    bool has_bounced = man->doll.approach.y > 8;
    return bot->age > 20 && (has_bounced || (man->posture == RP_STANDING && man->since > 0.1f));
}

static RpBodyId thing_named(const RpPlay *play, const char *name) {
    if (name) return rp_world_find(play->world, name);
    RpBodyId best = {0};
    float least = INFINITY;
    const RpTorch *torch;
    for (int i = 0; (torch = rp_part(play->world, RP_PART_TORCH, i)); i++) {
        float distance = rp_distance(rp_body(play->world->physics, torch->fire.body)->position, rp_planet_place(play));
        if (distance < least) least = distance, best = torch->fire.body;
    }
    return best;
}

static bool fetch(const RpPlay *play, Explorer *bot, RpCommands *commands) {
    const RpSpaceman *man = rp_planet_player(play);
    RpBodyId id = thing_named(play, bot->now.name);
    const RpBody *body = rp_body(play->world->physics, id);
    if (!body || man->held.serial) {
        head(play, commands, 0);
        return body && ++bot->settled > SETTLES_IN;
    }
    RpPoint at = bot->now.name ? rp_body_center(body) : body->position;
    if (man->wanted.serial || !go_to(play, commands, at.x, bot->now.name ? body->reach + 0.5f : 0.8f)) return false;
    if (rp_length(body->velocity) > 1) return false;
    point(commands, at.x, at.y);
    tap(commands, RP_ACTION_PRIMARY);
    return false;
}

static int count_joints(const RpPhysics *physics) {
    int count = 0;
    for (int i = 0; i < rp_joint_slots(physics); i++) count += rp_joint(physics, rp_joint_at(physics, i)) != NULL;
    return count;
}

static bool is_in_phase(const RpPlay *play, const PlanStep *step) {
    return fmod((double)play->step * RP_STEP - step->x + 100 * step->y, step->y) < 0.15;
}

/* Over whatever has stopped him on his way. */
static void jump_if_stuck(const RpPlay *play, Explorer *bot, RpCommands *commands) {
    bool is_stopped = rp_planet_player(play)->wish.speed != 0 && fabsf(speed_of(play)) < 0.5f;
    bot->stuck = is_stopped ? bot->stuck + 1 : 0;
    if (bot->stuck % STUCK_AFTER == STUCK_AFTER - 1) tap(commands, RP_PLANET_JUMP);
}

/* Says whether the step is done. */
static bool take_step(const RpPlay *play, Explorer *bot, RpCommands *commands) {
    const PlanStep *step = &bot->now;
    double x = rp_planet_place(play).x;
    if (step->verb > PLAN_BURN && step->verb != PLAN_FOLLOW) head(play, commands, 0);
    if (!bot->age && (step->verb == PLAN_POINT || step->verb == PLAN_BURN || step->verb == PLAN_THROW))
        point(commands, step->x, step->y);
    if (step->verb != PLAN_JUMP) jump_if_stuck(play, bot, commands);
    switch (step->verb) {
    case PLAN_GO: return go_to(play, commands, step->x, 2 * NEAR_ENOUGH) && ++bot->settled > SETTLES_IN / 3;
    case PLAN_PASS: head(play, commands, bot->way); return (step->x - x) * bot->way <= 0;
    case PLAN_JUMP: return jump_to(play, bot, commands);
    case PLAN_FETCH: return fetch(play, bot, commands);
    case PLAN_BURN:
        if (!bot->age) bot->joints = count_joints(play->world->physics);
        go_to(play, commands, step->x - TORCH_REACH, 2 * NEAR_ENOUGH);
        return count_joints(play->world->physics) < bot->joints;
    case PLAN_DROP:
        if (!bot->age) tap(commands, RP_PLANET_GRAB);
        return bot->age > 6;
    case PLAN_THROW:
        if (bot->age == 12) tap(commands, RP_ACTION_PRIMARY);
        return bot->age > 36;
    case PLAN_FRIEND: tap(commands, RP_PLANET_FRIEND); return true;
    case PLAN_WAIT: return bot->age >= step->x * RP_STEPS_PER_SECOND;
    case PLAN_AWAIT: return is_in_phase(play, step);
    case PLAN_FOLLOW:
        go_to(play, commands, rp_body(play->world->physics, thing_named(play, step->name))->position.x + step->y, 0.8f);
        return x > step->x;
    default: return true;
    }
}

static void begin_step(Explorer *bot) {
    float off = (float)bot->error.metres;
    bool is_a_place = bot->step->verb != PLAN_WAIT && bot->step->verb != PLAN_AWAIT;
    bot->now = *bot->step;
    bot->settled = 0;
    if (is_a_place) bot->now.x += rp_random_between(&bot->random, -off, off);
    if (is_a_place) bot->now.y += rp_random_between(&bot->random, -off, off);
    bot->age = -rp_random_below(&bot->random, bot->error.steps + 1);
}

Explorer explorer_with(const PlanStep *plan, InputError error, uint64_t seed) {
    Explorer bot = {plan, error, .random = {rp_scramble(seed)}};
    begin_step(&bot);
    return bot;
}

bool follow_plan(const RpPlay *play, void *memory, RpCommands *commands) {
    Explorer *bot = memory;
    if (!bot->age) bot->way = bot->now.x > rp_planet_place(play).x ? 1 : -1;
    if (bot->now.verb == PLAN_END) {
        head(play, commands, 0);
        return bot->age++ < 5 * RP_STEPS_PER_SECOND;
    }
    if (bot->age < 0 || !take_step(play, bot, commands)) return ++bot->age < PATIENCE;
    bot->step++;
    begin_step(bot);
    return true;
}

bool run_to_and_fro(const RpPlay *play, void *memory, RpCommands *commands) {
    Runner *bot = memory;
    if (bot->steps_left-- <= 0) {
        bot->way = bot->way > 0 ? -1 : 1;
        /* It leans to the right, where the beacons are. */
        float longest = bot->longest * (bot->way > 0 ? 1 : 0.5f);
        bot->steps_left = (int)(rp_random_between(&bot->random, 0.1f, 1) * longest * RP_STEPS_PER_SECOND);
    }
    head(play, commands, (float)bot->way);
    rp_bot_hold(play, commands, RP_ACTION_UP, rp_random_between(&bot->random, 0, 1) < bot->jumpiness);
    return true;
}
