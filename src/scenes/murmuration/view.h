/* How the murmuration is seen. */
#pragma once

#include "scenes/murmuration/camera.h"
#include "scenes/murmuration/feats.h"

#define RP_HAZE RP_RGB(0xd9909a)
#define RP_PANIC RP_RGB(0xf5222d)
#define RP_SUN ((RpVec3){-0.42f, 0.085f, -0.9f}) /* the way to it */
#define RP_USUAL_PITCH (-0.07f)
#define RP_GAUGE_WIDTH 276.0f
#define RP_SLIDERS_WIDTH 188.0f

typedef enum { RP_RIDE_NOTHING, RP_RIDE_HAWK, RP_RIDE_BIRD, RP_RIDES } RpRide;

typedef struct RpMurmurationView {
    RpVec orbit;  /* the eye's yaw and pitch */
    RpVec wanted; /* which it eases to */
    int camera_resets;
    RpVec pointer; /* at the last frame */
    RpRide ride;
    float riding;                /* from 0, in orbit, to 1, riding */
    RpVec3 ridden_place, course; /* of what is ridden, smoothed */
    RpVec3 orbit_center;         /* what the orbit looks at */
    bool bins, hides_sliders, placed;
    RpHunt hunt;
    bool has_mounted;  /* he has been put on the hawk, as this chase began */
    bool flies_on;     /* he has closed its result */
    int32_t caught;    /* as of the last step */
    float since_catch; /* seconds, like the next */
    float result_age;
    float instructions_opacity; /* from 0 to 1: fades at the first catch */
    RpCamera3 camera;           /* of the last frame */
    RpInts depths;              /* scratch */
} RpMurmurationView;

extern const RpPadLayout rp_murmuration_pad_layout;

void rp_murmuration_open(RpView *view, const RpPlay *play);
bool rp_murmuration_intercept(RpView *view, const RpPlay *play, int action);
void rp_murmuration_watch(RpView *view, const RpPlay *play);
void rp_murmuration_draw(RpView *view, const RpPlay *play);
void rp_murmuration_draw_ghost(RpView *view, const RpPlay *ghost);
void rp_murmuration_overlay(RpView *view, const RpPlay *play);
/* Each frame: orbits, and calls the hawk to the pointer. */
void rp_murmuration_follow_controls(RpView *view, const RpPlay *play);

/* chase_hud.c. A tag points down at a point, from `height` metres above it. While that is out of sight, the tag waits
 * at the nearest edge and points off that. */
void rp_draw_tag(const RpView *view, RpVec3 point, float height, const char *name, RpColor color);
/* The stragglers, the hawk's line of flight, and the plate with the score, its stamina and the daylight. */
void rp_draw_chase(const RpView *view, const RpPlay *play);
void rp_show_chase_result(RpView *view, const RpPlay *play);

/* The land outside, the floor and the far walls. */
void rp_draw_hall(const RpCamera3 *camera, const RpHall *hall);
void rp_draw_pillar(const RpCamera3 *camera, const RpHall *hall, int pillar);

/* The shadows, then the birds and the pillars from back to front, and over all the hawk, which must not be lost.
 * `ridden` is the bird to pick out, or -1. */
void rp_draw_birds(const RpCamera3 *camera, const RpMurmuration *game, float blend, float time, int ridden,
                   RpInts *scratch);
void rp_draw_lone_hawk(const RpCamera3 *camera, const RpMurmuration *game, float blend, float time);
void rp_draw_bird_bins(const RpCamera3 *camera, const RpMurmuration *game, RpInts *scratch);

static inline RpVec3 rp_position_between_steps(const RpBoid *boid, float blend) {
    return rp_vec3_add_scaled(rp_position_of(boid), rp_velocity_of(boid), (blend - 1) * RP_STEP);
}
