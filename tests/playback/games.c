#include "games.h"

#include "editor/edits.h"
#include "formats/world_file.h"
#include "parts/table.h"
#include "scenes/table.h"
#include "scenes/workshop/workshop.h"

#include <stdio.h>
#include <string.h>

enum { QUICK_GAMES = 14 };

const Game games[] = {
    {"launcher", "level=1", true},
    {"ricochet", "enemies=12", true},
    {"workshop", "example=yard", true},
    {"workshop", "example=robot", true},
    {"workshop", "example=water_wheel", true},
    {"workshop", "example=laser_works", true},
    {"workshop", "example=pictures", true},
    {"planet", NULL, true},
    {"letters", "level=9", false},
    {"murmuration", "count=300", false},
    {"charges", "example=crystal", false},
    {"particles", "count=100", false},
    {"lessons", "lesson=range", false},
    {"puzzles", "level=7", true},
    /* Past QUICK_GAMES. */
    {"launcher", "level=11", true},
    {"planet", "level=6", true},
    {"workshop", "example=contraption", true},
    {"workshop", "example=chain_reaction", true},
    {"workshop", "example=car", true},
    {"workshop", "example=pinball", true},
    {"workshop", "example=boat", true},
    {"workshop", "example=jelly_car", true},
    {"workshop", "example=marble_race", true},
    {"workshop", "example=spirograph", false},
    {"charges", "example=steer", false},
};

int count_played(void) { return getenv("ALL_GAMES") ? RP_COUNT(games) : QUICK_GAMES; }

/* Points at a body and presses or lets go of any action but those that open a file, a menu or the like. */
static void fidget(RpSession *session, RpRandom *random) {
    const RpPlay *play = &session->play;
    const RpPhysics *physics = play->world->physics;
    int slots = rp_body_slots(physics);
    const RpBody *body = slots ? rp_body(physics, rp_body_at(physics, rp_random_below(random, slots))) : NULL;
    int action = rp_random_below(random, RP_COMMON_ACTIONS);
    if (body) rp_session_enter(session, rp_command_point(rp_body_center(body)));
    rp_session_enter(session, (rp_play_holds(play, 0, action) ? rp_command_release : rp_command_press)(action));
}

static void play_on(RpSession *session, RpRandom *random, int until) {
    RpCommands commands = {0};
    const RpScene *scene = session->play.scene;
    while (session->history.head.now < until) {
        if (scene->demo) scene->demo(&session->play, &commands);
        for (int i = 0; i < commands.count; i++) rp_session_enter(session, commands.items[i]);
        rp_commands_cut(&commands, 0);
        if (!scene->pack && rp_random_below(random, 20) == 0) fidget(session, random);
        rp_session_step(session, NULL);
    }
    rp_commands_free(&commands);
}

/* Draws, joins, cuts, undoes and goes back, and then opens the world afresh, as it is now. */
static void edit(RpSession *session, RpRandom *random) {
    static const char *const tools[] = {"box stone", "circle wood", "hinge", "ragdoll",    "rope",
                                        "knife",     "explode",     "carve", "cog teeth=9"};
    for (int i = 0; i < 2 * RP_COUNT(tools); i++) {
        const RpPoint points[] = {{rp_random_between(random, -3, -1), 2}, {1, rp_random_between(random, 2.5f, 4)}};
        bool is_click = strstr(tools[i % RP_COUNT(tools)], "teeth"); /* a drag would give its size instead */
        rp_session_enter(session, rp_command_mark(RP_MARK_WORK, 0));
        rp_session_enter(session,
                         (RpCommand){RP_COMMAND_DO, RP_EDIT_USE, .value = 0.1, .text = tools[i % RP_COUNT(tools)],
                                     .points = points, .point_count = 2 - is_click});
        if (i % 2) rp_session_step(session, NULL);
        if (i % 5 == 4) rp_session_enter(session, (RpCommand){.type = RP_COMMAND_UNDO});
        if (i == 3) rp_session_resume(session);
        if (i == 10) rp_session_enter(session, rp_command_do(RP_EDIT_GO_BACK, (RpPoint){0, 0}, 0));
    }
    RpBytes text = {0};
    RpError error;
    rp_session_step(session, NULL);
    if (!rp_world_write(session->play.world, &text, &error)) abort();
    rp_session_enter(session, (RpCommand){RP_COMMAND_DO, RP_EDIT_OPEN, .text = text.items});
    rp_session_enter(session, rp_command_do(RP_EDIT_SELECT_ALL, (RpPoint){0, 0}, 0));
    rp_array_free(&text);
}

RpSession *play_game(const Game *game, int steps) {
    const RpScene *scene = rp_scene_named(game->scene);
    RpSetup setup = rp_setup_default();
    RpError error;
    RpSession *session = !game->option || rp_setup_set(&setup, scene, game->option, &error)
                             ? rp_session_open(scene, &setup, RP_VIEW_HEADLESS, NULL, &error)
                             : NULL;
    rp_setup_free(&setup);
    if (!session) {
        fprintf(stderr, "%s\n", error.message);
        abort();
    }
    session->history.budget = RP_HISTORY_BUDGET;
    session->history.recording.budget = RP_RECORDING_BUDGET;
    RpRandom random = {7};
    play_on(session, &random, steps * 3 / 4);
    rp_session_seek(session, steps * 2 / 3, NULL, INFINITY);
    rp_session_take_over(session);
    if (scene == &rp_workshop_scene) edit(session, &random);
    play_on(session, &random, steps);
    return session;
}

void add_sight(Sight *sight, const RpPlay *play) {
    const RpWorld *world = play->world;
    RpBodyIds bodies = {0};
    RpJointIds joints = {0};
    rp_world_list_bodies(world, &bodies);
    rp_world_list_joints(world, &joints);
    rp_array_push(sight, bodies.count);
    double burning = 0, shapes = 0, events = 0;
    for (int i = 0; i < bodies.count; i++) {
        const RpBody *found = rp_body(world->physics, bodies.items[i]), body = found ? *found : (RpBody){0};
        const double numbers[BODY_NUMBERS] = {body.serial, body.reach, body.position.x, body.position.y, body.angle};
        for (int n = 0; n < BODY_NUMBERS; n++) rp_array_push(sight, numbers[n]);
        burning += rp_world_condition(world, bodies.items[i]).burning;
        for (int n = body.first_shape; found && n != RP_NONE; n = rp_shape(world->physics, n)->next) shapes++;
    }
    for (int i = 0; i < world->events.count; i++) events += 1 + 100.0 * world->events.items[i].type;
    RpGoal goal = play->scene->goal ? play->scene->goal(play) : (RpGoal){0};
    const double exact[] = {play->step,
                            goal.outcome,
                            goal.value,
                            joints.count,
                            burning,
                            shapes,
                            events,
                            rp_hand_grip(world, &(RpPoint){0}),
                            world->pencil.points.count};
    for (int i = 0; i < RP_COUNT(exact); i++) rp_array_push(sight, exact[i]);
    RpObjects selected = {0};
    if (play->scene->list_selected) play->scene->list_selected(play, &selected);
    rp_array_push(sight, selected.count);
    for (int i = 0; i < selected.count; i++) rp_array_push(sight, selected.items[i].body.serial);
    rp_array_free(&selected);
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++) rp_array_push(sight, rp_part_count(world, kind));
    for (int i = 0; i < world->formulas.variables.count; i++)
        rp_array_push(sight, world->formulas.variables.items[i].value);
    rp_array_free(&bodies);
    rp_array_free(&joints);
}
