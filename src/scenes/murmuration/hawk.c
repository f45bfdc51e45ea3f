/* The hawk follows the keys, the lure or the flock. Left alone, it goes back to circling the hall. */
#include "scenes/murmuration/flight.h"

#define GLIDE 14.0f /* m/s */
#define STOOP 25.0f
#define AGILITY 3.2f /* 1/s */
#define GLANCE 400   /* birds, that stand for all */
#define CROWD 14.0f  /* m: birds within this are about equally tempting */

static RpSpot to_patrol(const RpHall *hall, const RpBoid *boid) {
    RpVec out = rp_direction((RpVec){boid->x, boid->z}, (RpVec){1, 0});
    RpVec ahead = rp_scale(rp_rotate((RpRot){0.906f, 0.423f}, out), 0.62f * hall->half);
    return rp_spot_way(rp_spot_of(boid), (RpSpot){ahead.x, 0.95f * hall->height, ahead.y});
}

/* The middle of a ring, or of a flock in two, is empty air. So the birds count for more the nearer they are. */
static RpSpot to_quarry(const RpPlay *play) {
    const RpMurmuration *sky = play->state;
    RpSpot hawk = rp_spot_of(&sky->hawk.boid), sum = {0};
    float weights = 0;
    for (int i = 0; i < sky->birds.count; i += 1 + sky->birds.count / GLANCE) {
        RpSpot way = rp_spot_way(hawk, rp_spot_of(&sky->birds.items[i]));
        float nearness = 1 / (1 + rp_spot_dot(way, way) / (CROWD * CROWD)), weight = nearness * nearness;
        sum = rp_spot_add(sum, way, weight);
        weights += weight;
    }
    return rp_spot_scale(sum, 1 / weights);
}

bool rp_hawk_dives(const RpPlay *play) {
    return rp_play_holds(play, 0, RP_MURMURATION_STOOP) || rp_play_holds(play, 0, RP_ACTION_SECONDARY);
}

void rp_hawk_step(RpPlay *play) {
    RpMurmuration *sky = play->state;
    RpHawk *hawk = &sky->hawk;
    RpBoid *boid = &hawk->boid;
    RpVec steer = rp_play_steering(play, 0);
    bool steered = rp_length(steer) > 0;
    bool lured = rp_play_holds(play, 0, RP_ACTION_SECONDARY), dives = rp_hawk_dives(play);
    hawk->idle = steered || dives ? 0 : rp_min(hawk->idle + RP_STEP, RP_HAWK_PATIENCE);

    RpVec heading = rp_direction((RpVec){boid->vx, boid->vz}, (RpVec){1, 0});
    RpVec course = rp_add_scaled(heading, rp_left(heading), 0.7f * steer.x);
    RpSpot wish = {course.x, 0.8f * steer.y, course.y};
    if (dives && !steered) wish = to_quarry(play);
    if (lured) wish = rp_spot_way(rp_spot_of(boid), hawk->lure);
    if (hawk->idle >= RP_HAWK_PATIENCE) wish = to_patrol(&sky->hall, boid);
    /* It cannot fly backward, so what is behind it is reached by a turn. */
    RpVec level = {wish.x, wish.z};
    if (rp_dot(level, heading) < 0) {
        level = rp_scale(rp_cross(heading, level) < 0 ? rp_right(heading) : rp_left(heading), rp_length(level));
        wish = (RpSpot){level.x, wish.y, level.y};
    }

    float speed = dives ? STOOP : GLIDE;
    RpSpot change = rp_spot_way(rp_velocity_of(boid), rp_spot_scale(wish, speed / (rp_spot_length(wish) + 1e-3f)));
    RpSpot urge = rp_spot_add(rp_spot_scale(rp_avoid_hall(&sky->hall, boid), speed / 8), change, AGILITY);
    rp_accelerate(boid, urge, 0, 0.8f * GLIDE, STOOP);
    rp_move_in_hall(&sky->hall, boid);
}
