#include "scenes/launcher/rules.h"

#include "parts/barrel/barrel.h"
#include "parts/ragdoll/powers.h"
#include "parts/target/target.h"
#include "systems/fire/heat.h"

#define SECONDS(count) ((int)((count)*RP_STEPS_PER_SECOND))
#define USUAL_SHOTS 3
#define CALM_SPEED 0.5f /* m/s */
#define TUCK_SPEED 7.0f /* after a graze or a bounce, it can still tuck or use its power while it is this fast */
#define LONGEST_FALL 25 /* seconds */
#define BLAST_POINTS 500
#define MOST_POINTS 999999999

static void follow_doll(RpPlay *play) {
    RpLauncher *game = play->state;
    const RpRagdoll *ragdoll = rp_ragdoll_of(play->world, game->doll);
    const RpBody *body = rp_body(play->world->physics, game->doll);
    if (!body) return;
    game->doll_mass = ragdoll ? rp_ragdoll_mass(play->world, ragdoll) : body->mass;
    game->doll_center = ragdoll ? rp_ragdoll_center(play->world, ragdoll) : rp_body_center(body);
}

static void dismiss(RpWorld *world, RpBodyId doll) {
    const RpRagdoll *ragdoll = rp_ragdoll_of(world, doll);
    if (!ragdoll) return;
    rp_world_emit(world, (RpEvent){.type = RP_EVENT_POP, .point = rp_ragdoll_center(world, ragdoll), .size = 0.7f});
    rp_part_remove(world, rp_part_owning(world, doll));
}

/* The level's own order, less those that were picked out of it. The count of shots says how many have gone. */
int rp_launcher_waiting(const RpPlay *play, RpBuild *builds, int most) {
    const RpLauncher *game = play->state;
    int passed[RP_BUILDS], count = 0;
    int64_t first =
        (int64_t)rp_launcher_shots_given(play) - game->shots_left + (rp_launcher_sling(play)->load.serial != 0);
    for (int build = 0; build < RP_BUILDS; build++) first -= passed[build] = game->loaded[build];
    for (int64_t i = first > 0 ? first : 0; i < rp_world_shot_count(play->world); i++) {
        RpBuild build = (RpBuild)rp_world_shots(play->world)[i];
        if (passed[build]-- > 0) continue;
        if (count < most) builds[count] = build;
        count++;
    }
    return count;
}

static void load(RpPlay *play, RpBuild build) {
    RpLauncher *game = play->state;
    rp_sling_load(play->world, rp_launcher_sling(play), build);
    game->doll = rp_launcher_sling(play)->load;
    game->build = build;
    game->loaded[build]++;
    game->turn = RP_TURN_LOADED;
    follow_doll(play);
}

/* A ragdoll that fell short would be in the way of the next. */
static void load_next(RpPlay *play) {
    RpLauncher *game = play->state;
    const RpSling *sling = rp_launcher_sling(play);
    if (rp_distance(game->doll_center, sling->position) <= sling->reach + 2) dismiss(play->world, game->doll);
    game->last_doll = game->doll;
    RpBuild next = RP_BUILD_REGULAR;
    rp_launcher_waiting(play, &next, 1);
    load(play, next);
}

bool rp_launcher_can_pick(const RpPlay *play) {
    const RpLauncher *game = play->state;
    return game->turn == RP_TURN_LOADED ? rp_launcher_ragdoll(play) != NULL
                                        : game->outcome == RP_PLAYING && rp_launcher_can_hurry(play);
}

bool rp_launcher_pick(RpPlay *play, RpBuild build) {
    RpLauncher *game = play->state;
    if (!rp_launcher_can_pick(play)) return false;
    rp_launcher_hurry(play);
    int given = 0;
    for (int i = 0; i < rp_world_shot_count(play->world); i++)
        given += rp_world_shots(play->world)[i] == (int32_t)build;
    if (build == game->build) return true;
    if (game->loaded[build] >= given || !rp_launcher_ragdoll(play)) return false;
    game->loaded[game->build] = rp_max_int(game->loaded[game->build] - 1, 0);
    game->aim = RP_AIM_NONE;
    dismiss(play->world, game->doll);
    load(play, build);
    return true;
}

bool rp_launcher_start(RpPlay *play, RpError *error) {
    RpLauncher *game = play->state;
    RpWorld *world = play->world;
    const char *file = play->setup.file;
    int number = (int)rp_play_option(play, RP_LAUNCHER_LEVEL);
    if (!(file[0] ? rp_setup_read_world(&play->setup, world, error)
                  : rp_pack_load_number(play->scene->pack, number, &game->level, world, error)))
        return false;
    if (!rp_part_count(world, RP_PART_SLING) || (file[0] && !rp_part_count(world, RP_PART_TARGET)))
        return rp_fail(error, "%s: a level needs a sling and a target", file[0] ? file : game->level.id);
    if (!rp_world_shot_count(world))
        world->level.shots = rp_pool_add(&world->pool, (int32_t[USUAL_SHOTS]){0}, sizeof(int32_t[USUAL_SHOTS]));
    game->shots_left = rp_launcher_shots_given(play);
    game->angle = 0.5f;
    game->power = 0.8f;
    load(play, (RpBuild)rp_world_shots(world)[0]);
    /* The ragdoll settles into the sling before play begins. A player's file starts exactly as it was written. */
    for (int step = 0; !file[0] && step < SECONDS(1); step++) rp_world_step(world, NULL);
    follow_doll(play);
    return true;
}

void rp_launcher_fire(RpPlay *play) {
    RpLauncher *game = play->state;
    game->aim = RP_AIM_NONE;
    if (game->turn != RP_TURN_LOADED || !rp_sling_fire(play->world, rp_launcher_sling(play)).serial) return;
    game->turn = RP_TURN_SHOT;
    game->shots_left--;
    game->shot_age = game->aftermath = game->calm = game->tucked = game->feats.felled = 0;
    game->feats.shots++;
    /* The last one would block a gap that this one needs, unless it is still at work. */
    const RpRagdoll *last = rp_ragdoll_of(play->world, game->last_doll);
    if (last && last->rest > 0 && last->alight == 0) dismiss(play->world, game->last_doll);
    follow_doll(play);
}

static bool is_in_flight(const RpPlay *play) {
    const RpRagdoll *ragdoll = rp_launcher_ragdoll(play);
    return ((const RpLauncher *)play->state)->turn == RP_TURN_SHOT && ragdoll && ragdoll->restraint == RP_STANCE_LIMP &&
           (ragdoll->airborne > 0 || rp_length(rp_ragdoll_velocity(play->world, ragdoll)) > TUCK_SPEED);
}

/* A burst can wait until he has landed, for as long as he burns. */
bool rp_launcher_can_use_power(const RpPlay *play) {
    const RpLauncher *game = play->state;
    const RpRagdoll *ragdoll = rp_launcher_ragdoll(play);
    if (!ragdoll || ragdoll->power != RP_POWER_READY || game->turn != RP_TURN_SHOT || game->outcome != RP_PLAYING)
        return false;
    if (rp_build_power(ragdoll->build) != RP_POWER_BURST) return is_in_flight(play);
    return ragdoll->alight > 0 && (is_in_flight(play) || game->aftermath < SECONDS(1.5));
}

void rp_launcher_use_power(RpPlay *play) {
    RpLauncher *game = play->state;
    if (!rp_launcher_can_use_power(play)) return;
    rp_ragdoll_use_power(play->world, rp_launcher_ragdoll(play));
    game->feats.powers++;
    game->tucked = rp_launcher_ragdoll(play)->tuck > 0;
    game->aftermath = game->calm = 0;
}

bool rp_launcher_can_end_power(const RpPlay *play) {
    const RpRagdoll *ragdoll = rp_launcher_ragdoll(play);
    return ragdoll && ragdoll->power == RP_POWER_ACTIVE && !rp_ragdoll_is_using(ragdoll, RP_POWER_SLAM);
}

bool rp_launcher_can_tuck(const RpPlay *play) {
    return !((const RpLauncher *)play->state)->tucked && is_in_flight(play);
}

void rp_launcher_tuck(RpPlay *play) {
    RpLauncher *game = play->state;
    if (!rp_launcher_can_tuck(play)) return;
    rp_ragdoll_end_power(play->world, rp_launcher_ragdoll(play));
    game->tucked = rp_ragdoll_tuck(play->world, rp_launcher_ragdoll(play));
}

static void end_turn(RpPlay *play) {
    RpLauncher *game = play->state;
    if (game->outcome == RP_PLAYING && game->shots_left > 0) {
        load_next(play);
        return;
    }
    bool has_passed = rp_launcher_is_dismount(play) && game->score >= play->world->level.stars[0];
    if (game->outcome == RP_PLAYING) game->outcome = has_passed ? RP_WON : RP_LOST;
    game->has_met_challenge |= game->outcome == RP_WON && game->challenge.is_met;
    game->turn = RP_TURN_OVER;
}

/* The last shot cannot be hurried: a click must not lose a game that a falling tower was about to win. */
bool rp_launcher_can_hurry(const RpPlay *play) {
    const RpLauncher *game = play->state;
    return game->turn == RP_TURN_SHOT && game->aftermath > SECONDS(0.5) &&
           (game->shots_left > 0 || game->outcome == RP_WON);
}

void rp_launcher_hurry(RpPlay *play) {
    if (rp_launcher_can_hurry(play)) end_turn(play);
}

int rp_event_points(const RpEvent *event) {
    static const int worth[RP_MATERIALS] = {
        [RP_WOOD] = 250, [RP_STONE] = 500, [RP_ICE] = 200, [RP_GLASS] = 150, [RP_METAL] = 1000};
    switch (event->type) {
    case RP_EVENT_TARGET_DOWN: return (int)event->amount;
    case RP_EVENT_BLAST: return BLAST_POINTS;
    case RP_EVENT_ASH:
    case RP_EVENT_MELT:
    case RP_EVENT_CRACK:
    case RP_EVENT_SHATTER: return 10 * (int)(event->amount * (float)worth[event->material] / 10 + 0.5f);
    default: return 0;
    }
}

static void award(RpLauncher *game, double points) { game->score = (int)fmin(game->score + points, MOST_POINTS); }

/* Any win earns the first star. The last is for the challenge, if there is one. Where a level sets no scores, each
 * shot that is saved earns a star. */
RpGoal rp_launcher_goal(const RpPlay *play) {
    const RpLauncher *game = play->state;
    const RpWorld *world = play->world;
    RpGoal goal = {game->outcome,
                   RP_BY_SCORE,
                   game->score,
                   RP_AWARDS_STARS,
                   .pack = play->scene->pack,
                   .level = game->level.number ? game->level.id : NULL,
                   .is_waiting = !rp_launcher_has_fired(play),
                   .is_settling = game->turn != RP_TURN_OVER};
    double targets = 0;
    for (int i = 0; i < rp_part_count(world, RP_PART_TARGET); i++)
        targets += ((const RpTarget *)rp_part(world, RP_PART_TARGET, i))->points;
    for (int i = 1; i < RP_STARS; i++) {
        double usual =
            fmin(targets + RP_SPARE_SHOT_POINTS * rp_min_int(i, rp_world_shot_count(world) - 1), MOST_POINTS);
        goal.thresholds[i] = world->level.stars[i] ? world->level.stars[i] : usual;
    }
    if (rp_launcher_is_dismount(play)) goal.thresholds[0] = world->level.stars[0];
    goal.conditions[RP_STARS - 1] = rp_challenge_condition(&game->challenge, world);
    goal.conditions[RP_STARS - 1].is_met = game->has_met_challenge;
    return goal;
}

RpBox rp_launcher_level_box(const RpWorld *world) {
    RpBox view = world->level.view;
    const RpSling *sling = rp_part(world, RP_PART_SLING, 0);
    /* A world that became a level in the Workshop may have a view from before it had a sling. */
    RpPoint below_sling = {sling->position.x, sling->position.y - sling->height - 1};
    if (view.high.x > view.low.x && rp_box_holds(view, below_sling)) return view;
    view = rp_box_around(sling->position, rp_max(sling->reach, sling->height));
    for (int i = 0; i < rp_body_slots(world->physics); i++) {
        RpBodyId id = rp_body_at(world->physics, i);
        const RpBody *body = rp_body(world->physics, id);
        if (body && body->spec.type == RP_DYNAMIC) view = rp_box_union(view, rp_body_box(world->physics, id));
    }
    double margin = 0.08 * fmax(view.high.x - view.low.x, view.high.y - view.low.y);
    return (RpBox){{view.low.x - margin, view.low.y - 1.5 * margin}, {view.high.x + margin, view.high.y + 2 * margin}};
}

/* Whether all that is in play has stopped, and no fuse or fire is burning. What has left the view no longer counts. */
static bool is_calm(const RpWorld *world) {
    RpBox view = rp_launcher_level_box(world);
    view.high.y = INFINITY;
    for (int i = 0; i < rp_body_slots(world->physics); i++) {
        const RpBody *body = rp_body(world->physics, rp_body_at(world->physics, i));
        if (body && body->spec.type == RP_DYNAMIC && rp_box_holds(view, body->position) &&
            rp_length(body->velocity) + fabsf(body->spin) * body->reach > CALM_SPEED)
            return false;
    }
    for (int i = 0; i < rp_part_count(world, RP_PART_BARREL); i++)
        if (((const RpBarrel *)rp_part(world, RP_PART_BARREL, i))->fuse > 0) return false;
    return !rp_is_ablaze(world);
}

static void watch_the_shot(RpPlay *play) {
    RpLauncher *game = play->state;
    const RpRagdoll *ragdoll = rp_ragdoll_of(play->world, game->doll);
    bool flying = ragdoll ? (ragdoll->airborne > 0 && game->shot_age < SECONDS(12)) || rp_launcher_can_end_power(play)
                          : game->shot_age < SECONDS(1);
    game->shot_age++;
    if (flying && game->outcome == RP_PLAYING) return;
    game->aftermath++;
    game->calm = is_calm(play->world) ? game->calm + 1 : 0;
    int longest_wait = game->outcome == RP_WON ? SECONDS(3) : game->shots_left ? SECONDS(4) : SECONDS(7);
    /* A shot is not over while its fire may still win, though the player can hurry on. */
    if (game->outcome == RP_PLAYING && rp_is_ablaze(play->world) && game->shot_age < SECONDS(60))
        game->aftermath = rp_min_int(game->aftermath, SECONDS(2));
    if (game->aftermath >= longest_wait || (game->aftermath > SECONDS(1.2) && game->calm > SECONDS(0.5)))
        end_turn(play);
}

/* It lasts until the ragdoll lies still. */
static void watch_the_fall(RpPlay *play) {
    RpLauncher *game = play->state;
    const RpRagdoll *ragdoll = rp_launcher_ragdoll(play);
    if (ragdoll) rp_add_injuries(game->injuries, play->world, ragdoll);
    game->score = rp_injury_score(game->injuries);
    game->shot_age++;
    bool flying = ragdoll && (ragdoll->airborne > 0 || rp_launcher_can_end_power(play));
    game->aftermath += !flying;
    if (!ragdoll || (!flying && ragdoll->rest > 1) || game->shot_age >= SECONDS(LONGEST_FALL)) end_turn(play);
}

static void judge_challenge(RpPlay *play) {
    RpLauncher *game = play->state;
    rp_count_feats(&game->feats, play->world, rp_launcher_ragdoll(play));
    if (!play->world->level.challenge.name.entry) return;
    rp_publish_feats(&game->feats, play->world);
    rp_challenge_set_variable(play->world, "fractures", rp_count_fractures(game->injuries));
    rp_challenge_step(&game->challenge, play->world);
}

/* It may come late: while the next shot is being aimed, or even after the game seemed lost. */
static void win(RpPlay *play) {
    RpLauncher *game = play->state;
    rp_sling_cancel(play->world, rp_launcher_sling(play));
    award(game, (double)game->shots_left * RP_SPARE_SHOT_POINTS);
    game->outcome = RP_WON;
    game->turn = RP_TURN_SHOT;
    game->aim = RP_AIM_NONE;
    game->aftermath = game->calm = 0;
}

/* Before the step, because an event that is emitted after one would be counted both then and in the next. */
void rp_launcher_before_step(RpPlay *play) {
    if (rp_launcher_has_fired(play)) rp_fell_propped_targets(play->world);
}

void rp_launcher_after_step(RpPlay *play) {
    RpLauncher *game = play->state;
    const RpWorld *world = play->world;
    follow_doll(play);
    if (game->turn == RP_TURN_OVER && game->outcome == RP_WON) return;
    judge_challenge(play);
    if (rp_launcher_is_dismount(play)) {
        if (game->turn == RP_TURN_SHOT) watch_the_fall(play);
        return;
    }
    for (int i = 0; i < world->events.count; i++) award(game, rp_event_points(&world->events.items[i]));
    if (game->outcome != RP_WON && (rp_targets_left(world) == 0 || world->formulas.status.won)) win(play);
    game->has_met_challenge |= game->outcome == RP_WON && game->challenge.is_met;
    if (game->turn == RP_TURN_SHOT) watch_the_shot(play);
    /* Something has taken the ragdoll out of the sling, such as the world's bounds. */
    if (game->turn == RP_TURN_LOADED && !rp_body(world->physics, rp_launcher_sling(play)->load)) {
        game->aim = RP_AIM_NONE;
        game->shots_left--;
        end_turn(play);
    }
}
