/* The hall at the start, and what the sliders and the pointer do to it. */
#include "scenes/murmuration/rules.h"

#include "base/trig.h"

static RpSpot any_spot_in_ball(RpRandom *random) {
    RpSpot spot;
    do {
        spot.x = rp_random_between(random, -1, 1);
        spot.y = rp_random_between(random, -1, 1);
        spot.z = rp_random_between(random, -1, 1);
    } while (rp_spot_dot(spot, spot) > 1);
    return spot;
}

/* The first birds are a cloud that heads every way. Later ones each join one that is there. */
static void set_count(RpPlay *play, int count) {
    RpMurmuration *sky = play->state;
    int before = sky->birds.count;
    float spread = 0.42f * sky->hall.half;
    sky->wanted = count;
    rp_array_resize(&sky->birds, count);
    for (int i = before; i < count; i++) {
        RpBoid *bird = &sky->birds.items[i];
        RpSpot at = any_spot_in_ball(&play->random);
        if (before) {
            *bird = sky->birds.items[rp_random_below(&play->random, before)];
            bird->x += at.x, bird->y += at.y, bird->z += at.z;
            continue;
        }
        RpRot heading = rp_rot(rp_random_between(&play->random, -0.85f, 0.85f) * RP_PI);
        *bird = (RpBoid){.x = at.x * spread,
                         .y = sky->hall.height * (0.5f + 0.16f * at.y),
                         .z = at.z * spread,
                         .alarm = -RP_CALM_SECONDS,
                         .vx = heading.c * RP_BIRD_SPEED,
                         .vz = heading.s * RP_BIRD_SPEED};
    }
    rp_murmuration_take_stock(sky);
}

bool rp_murmuration_start(RpPlay *play, RpError *error) {
    (void)error;
    RpMurmuration *sky = play->state;
    float half = (float)rp_play_option(play, RP_MURMURATION_ROOM) / 2;
    sky->hall = (RpHall){half,
                         0.9f * half,
                         0.03f * half,
                         {{-0.56f * half, -0.56f * half},
                          {0.56f * half, -0.56f * half},
                          {-0.56f * half, 0.56f * half},
                          {0.56f * half, 0.56f * half}}};
    sky->hawk = (RpHawk){.boid = {.y = 0.8f * sky->hall.height, .z = -0.8f * half, .vx = RP_BIRD_SPEED}, .idle = 1000};
    for (int i = 0; i < RP_BIRDS; i++) sky->settings[i] = (float)play->scene->knobs.items[i].initial;
    set_count(play, (int)rp_play_option(play, RP_MURMURATION_COUNT));
    return true;
}

void rp_murmuration_apply(RpPlay *play, const RpCommand *command) {
    RpMurmuration *sky = play->state;
    const RpHall *hall = &sky->hall;
    if (command->type == RP_COMMAND_PRESS && command->id == RP_ACTION_SECONDARY) sky->hawk.lure = sky->middle;
    if (command->type == RP_COMMAND_SET && command->id == RP_BIRDS) set_count(play, sky->wanted);
    if (command->type == RP_COMMAND_DO)
        sky->hawk.lure = (RpSpot){rp_clamp((float)command->point.x, -hall->half, hall->half),
                                  rp_clamp((float)command->value, 0, hall->height),
                                  rp_clamp((float)command->point.y, -hall->half, hall->half)};
}
