/* Play that gets somewhere: chance alone seldom wins a level. */
#include "soak.h"

#include "base/trig.h"
#include "scenes/launcher/launcher.h"
#include "scenes/launcher/rules.h"
#include "scenes/letters/letters.h"
#include "scenes/letters/rules.h"
#include "scenes/planet/planet.h"
#include "scenes/planet/rules.h"
#include "scenes/ricochet/ricochet.h"
#include "scenes/ricochet/rules.h"
#include "scenes/workshop/workshop.h"

static void shoot_the_sling(Soak *soak) {
    const RpSling *sling = rp_launcher_sling(play_of(soak, &rp_launcher_scene));
    RpRot way = rp_rot(between(soak, 5, 45) * RP_PI / 180);
    RpVec pull = rp_scale((RpVec){way.c, way.s}, -between(soak, 0.75f, 1.05f) * sling->reach);
    drag(soak, SDL_BUTTON_LEFT, on_screen(soak, sling->position), on_screen(soak, rp_moved(sling->position, pull)), 1);
    frames(soak, 2);
    if (one_in(soak, 2)) tap(soak, "T");
    frames(soak, 30);
    tap(soak, "Space");
}

static void shoot_at_foes(Soak *soak) {
    static const char *const ways[] = {"W", "A", "S", "D"};
    const char *way = ANY_OF(soak, ways);
    key(soak, way, true);
    button(soak, SDL_BUTTON_LEFT, true);
    const RpPlay *play;
    for (int i = 0; i < 30 && (play = play_of(soak, &rp_ricochet_scene)); i++) {
        const RpShip *ship = rp_ricochet_ship(play, 0);
        RpVec aim;
        if (ship && rp_ricochet_find_shot(play->world, &ship->craft, 0, RP_PI, &aim))
            point(soak, on_screen(soak, rp_moved(rp_body(play->world->physics, ship->craft.body)->position,
                                                 rp_scale(aim, 2))));
        frames(soak, 1);
    }
    button(soak, SDL_BUTTON_LEFT, false);
    key(soak, way, false);
}

static void give(Soak *soak, const RpScene *scene, RpCommand command) {
    bool down = command.type == RP_COMMAND_PRESS;
    if (command.type == RP_COMMAND_POINT)
        point(soak, on_screen(soak, command.point));
    else if (command.id == RP_ACTION_PRIMARY)
        button(soak, SDL_BUTTON_LEFT, down);
    else
        key(soak, rp_action(scene, command.id).key, down);
}

/* The picker's own bot, which was made to decide at every step. It jumps to what it would reach for. */
static void follow_bot(Soak *soak, const RpScene *scene, void (*bot)(const RpPlay *, RpCommands *), int count) {
    enum { STEPS_A_FRAME = 4 };
    count = rp_min_int(count, soak->trial.steps / 10);
    RpCommands commands = {0};
    const RpPlay *play;
    for (; count > 0 && (play = play_of(soak, scene)) && !soak->ui->shown.has_menu; count--) {
        RpPlay ahead = *play;
        commands.count = 0;
        for (int step = 0; step < STEPS_A_FRAME && !(commands.count && commands.items[0].type != RP_COMMAND_POINT);
             step++, ahead.step++) {
            int first = commands.count;
            bot(&ahead, &commands);
            for (int i = first; i < commands.count; i++)
                if (commands.items[i].type == RP_COMMAND_POINT) ahead.controls.pointer = commands.items[i].point;
        }
        for (int i = 0; i < commands.count; i++) give(soak, scene, commands.items[i]);
        frame(soak, (double)STEPS_A_FRAME / RP_STEPS_PER_SECOND);
    }
    rp_array_free(&commands);
}

void play_with_skill(Soak *soak) {
    if (soak->ui->shown.has_menu) tap(soak, "Enter");
    if (!one_in(soak, 5)) tap(soak, "Home");
    if (play_of(soak, &rp_launcher_scene))
        shoot_the_sling(soak);
    else if (play_of(soak, &rp_ricochet_scene))
        shoot_at_foes(soak);
    else if (play_of(soak, &rp_letters_scene))
        follow_bot(soak, &rp_letters_scene, rp_letters_bot, one_in(soak, 4) ? 500 : 40);
    else if (play_of(soak, &rp_planet_scene))
        follow_bot(soak, &rp_planet_scene, rp_planet_bot, one_in(soak, 40) ? 2500 : 30);
    else if (play_of(soak, &rp_workshop_scene))
        build_something(soak);
    else
        frames(soak, 10);
}
