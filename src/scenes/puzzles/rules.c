#include "scenes/puzzles/rules.h"

#include "editor/zones.h"
#include "formulas/formulas.h"
#include "formulas/references.h"
#include "parts/goal/goal.h"
#include "scenes/puzzles/puzzles.h"

#include <stdio.h>
#include <string.h>

#define USUAL_TIME_LIMIT 30 /* seconds */
#define AT_REST 0.03f       /* m/s */
#define CALM_STEPS 75
#define LEVEL_SEED 1 /* so that a build runs the same way in every sitting */

bool rp_world_is_puzzle(const RpWorld *world) {
    return rp_part_count(world, RP_PART_BIN) &&
           (rp_part_count(world, RP_PART_GOAL) || world->formulas.status.goal.entry);
}

RpCostText rp_cost_text(const RpWorld *level, double cost) {
    RpCostText words;
    if (rp_has_prices(level))
        snprintf(words.text, sizeof words.text, "$%.0f", floor(cost));
    else
        snprintf(words.text, sizeof words.text, "%.0f part%s", floor(cost), floor(cost) == 1 ? "" : "s");
    return words;
}

/* What a challenge's formulas can ask of the build. */
static void count_pieces(RpWorld *world, const RpPieces *pieces, double cost) {
    rp_challenge_set_variable(world, "cost", cost);
    rp_challenge_set_variable(world, "parts", pieces->count);
    for (int sort = 0; world->formulas.variables.count && rp_bin_tools[sort]; sort++) {
        char name[32];
        int used = 0;
        for (int i = 0; i < pieces->count; i++) used += pieces->items[i].sort == sort;
        snprintf(name, sizeof name, "used_%s", rp_bin_tools[sort]);
        rp_challenge_set_variable(world, name, used);
    }
}

static RpBlob name_par(RpWorld *world, const RpWorld *level) {
    char name[64] = "At any cost";
    float par = level->level.puzzle.par;
    const char *ending = rp_has_prices(level) ? "or less" : "or fewer";
    if (par > 0) snprintf(name, sizeof name, "%s %s", rp_cost_text(level, par).text, ending);
    if (par == 1 && !rp_has_prices(level)) snprintf(name, sizeof name, "With one part");
    return rp_pool_add_text(&world->pool, name);
}

static void take_build(RpPlay *play, RpPuzzleBuild *build) {
    RpPuzzle *puzzle = play->state;
    puzzle->now.par_name = name_par(build->world, build->level);
    puzzle->now.cost = (float)rp_pieces_cost(build->level, &build->pieces);
    puzzle->now.run = (RpPuzzleRun){0};
    count_pieces(build->world, &build->pieces, puzzle->now.cost);
    rp_build_to_play(build, play);
}

/* False if it is refused, and then nothing has changed. */
static bool edit(RpPlay *play, const RpCommand *command, RpError *error) {
    RpPuzzleBuild build = {.level = rp_build_level(play)};
    if (command->id != RP_EDIT_OPEN) rp_build_from_play(&build, play);
    bool done = rp_build_edit(&build, command, error);
    if (done) take_build(play, &build);
    rp_build_free(&build);
    return done;
}

static void go_back(RpPlay *play) {
    edit(play, &(RpCommand){RP_COMMAND_DO, RP_EDIT_OPEN, .text = rp_build_text(play)}, &(RpError){0});
}

static bool check_level(const RpWorld *level, RpError *error) {
    RpPieces solution;
    if (!rp_world_is_puzzle(level)) return rp_fail(error, "is no puzzle, which needs a goal and a bin");
    if (!rp_pieces_read(&solution, rp_world_text(level, level->level.puzzle.solution), error))
        return rp_fail_within(error, "solution: ");
    return rp_build_check_bins(level, error) && rp_check_zones(level, error);
}

bool rp_puzzle_start(RpPlay *play, RpError *error) {
    RpPuzzle *puzzle = play->state;
    RpWorld *level = rp_world_create(LEVEL_SEED);
    bool loaded = play->setup.file[0] ? rp_setup_read_world(&play->setup, level, error)
                                      : rp_pack_load_number(RP_PUZZLE_PACK, (int)rp_play_option(play, 0),
                                                            &puzzle->now.level, level, error);
    loaded = loaded && (check_level(level, error) || rp_fail_within(error, "%s: ", rp_setup_file_name(&play->setup)));
    if (loaded) {
        level->formulas.status.won = level->formulas.status.stop_holds = false;
        level->formulas.status.steps = 0;
        play->start = rp_checkpoint_take(level);
        go_back(play);
    }
    rp_world_destroy(level);
    return loaded;
}

void rp_puzzle_apply(RpPlay *play, const RpCommand *given) {
    RpPuzzle *puzzle = play->state;
    if (given->type != RP_COMMAND_DO || given->id == RP_EDIT_PLAY) return;
    RpCommand command = *given;
    RpError error;
    bool done = true;
    if (!command.text) command.text = "";
    if (command.id == RP_PUZZLE_GO || command.id == RP_EDIT_GO_BACK) {
        go_back(play);
        puzzle->now.run.is_on = command.id == RP_PUZZLE_GO;
        play->step = 0;
    } else if (command.id > RP_EDIT_SELECT_ALL || !puzzle->now.run.is_on) {
        done = rp_edit_check_arguments(&command, &error) && edit(play, &command, &error);
        bool restores = command.id == RP_EDIT_OPEN && command.value == 1;
        puzzle->build.now.changes += done && command.id > RP_EDIT_SELECT_ALL && !restores;
    }
    strncpy(puzzle->build.edits.refusal.message, done ? "" : error.message,
            sizeof error.message); /* all of it is hashed */
}

bool rp_puzzle_stands_still(const RpPlay *play) { return !rp_puzzle_run(play)->is_on; }

/* Wheels and thrusters wait for these, and no key of the player's gets through. */
void rp_puzzle_before_step(RpPlay *play) {
    rp_world_hold_keys(play->world, rp_key_bit(RP_ON_RIGHT) | rp_key_bit(RP_ON_UP));
}

/* Whether something may yet happen, though no body moves. */
static bool has_clockwork(const RpWorld *world) {
    static const RpPartKindId kinds[] = {RP_PART_TIMER, RP_PART_SPAWNER, RP_PART_TAP,      RP_PART_GUN,  RP_PART_BARREL,
                                         RP_PART_VENT,  RP_PART_TURRET,  RP_PART_FIREWORK, RP_PART_FLOCK};
    const RpFormulas *formulas = &world->formulas;
    const RpGoalZone *goal;
    for (int i = 0; i < RP_COUNT(kinds); i++)
        if (rp_part_count(world, kinds[i])) return true;
    for (int i = 0; (goal = rp_part(world, RP_PART_GOAL, i)); i++)
        if (goal->held > 0) return true;
    return world->liquid->drops.count || formulas->status.script.entry || formulas->list.count ||
           rp_mentions(rp_world_text(world, formulas->status.goal), "t");
}

static bool stirs(const RpWorld *world) {
    const RpPhysics *physics = world->physics;
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, i));
        if (!body) continue;
        RpCondition condition = rp_world_condition(world, rp_body_at(physics, i));
        if (rp_length(body->velocity) + fabsf(body->spin) * body->reach > AT_REST || condition.burning ||
            condition.heat > 0)
            return true;
    }
    for (int i = 0; i < rp_joint_slots(physics); i++)
        if (rp_cord_burnt(world, rp_joint_at(physics, i)) > 0) return true;
    return has_clockwork(world);
}

/* What a challenge's formulas can ask of the run: how many joints have broken, and the greatest share of its strength
 * that any has borne. */
static void measure_joints(RpWorld *world) {
    int broken = rp_variable_named(world, "broken"), strain = rp_variable_named(world, "strain");
    RpVariable *variables = world->formulas.variables.items;
    for (int i = 0; broken != RP_NONE && i < world->events.count; i++)
        variables[broken].value += world->events.items[i].type == RP_EVENT_SNAP;
    for (int i = 0; strain != RP_NONE && i < rp_joint_slots(world->physics); i++) {
        RpJointId id = rp_joint_at(world->physics, i);
        const RpJointDef *joint = rp_joint(world->physics, id);
        if (joint && joint->break_force > 0)
            variables[strain].value =
                fmax(variables[strain].value, rp_length(rp_joint_read(world->physics, id).force) / joint->break_force);
    }
}

void rp_puzzle_after_step(RpPlay *play) {
    RpPuzzleRun *run = &((RpPuzzle *)play->state)->now.run;
    RpWorld *world = play->world;
    RpFormulaStatus *status = &world->formulas.status;
    status->pauses = false; /* what follows the outcome is worth seeing */
    if (run->outcome != RP_PLAYING) return;
    measure_joints(world);
    rp_challenge_step(&run->challenge, world);
    run->steps++;
    run->calm = stirs(world) ? 0 : run->calm + 1;
    float limit = world->level.puzzle.time_limit > 0 ? world->level.puzzle.time_limit : USUAL_TIME_LIMIT;
    run->loss = status->stop_holds ? RP_WENT_WRONG : run->calm >= CALM_STEPS ? RP_CAME_TO_REST : RP_RAN_OUT_OF_TIME;
    if (status->won)
        run->outcome = RP_WON;
    else if (run->loss != RP_RAN_OUT_OF_TIME || (float)run->steps >= limit * RP_STEPS_PER_SECOND)
        run->outcome = RP_LOST;
}

RpGoal rp_puzzle_goal(const RpPlay *play) {
    const RpPuzzle *puzzle = play->state;
    const RpPuzzleRun *run = &puzzle->now.run;
    RpStarCondition twist = rp_challenge_condition(&run->challenge, play->world);
    if (!twist.name) twist = (RpStarCondition){"No twist is asked for", true};
    return (RpGoal){
        run->outcome,
        RP_BY_SECONDS,
        (double)run->steps / RP_STEPS_PER_SECOND,
        RP_AWARDS_STARS,
        {INFINITY},
        RP_PUZZLE_PACK,
        puzzle->now.level.number ? puzzle->now.level.id : NULL,
        .is_waiting = true, /* as no hand is in it, slow motion gains nothing */
        .conditions = {[1] = {rp_world_text(play->world, puzzle->now.par_name), rp_is_under_par(play)}, twist}};
}
