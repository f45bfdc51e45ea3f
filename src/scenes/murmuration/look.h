/* How the murmuration is seen. */
#pragma once

#include "scenes/murmuration/feats.h"
#include "scenes/murmuration/lens.h"

#define RP_HAZE RP_RGB(0xd9909a)
#define RP_PANIC RP_RGB(0xf5222d)
#define RP_SUN ((RpSpot){-0.42f, 0.085f, -0.9f}) /* the way to it */
#define RP_USUAL_PITCH (-0.07f)
#define RP_GAUGE_WIDTH 276.0f
#define RP_SLIDERS_WIDTH 188.0f

typedef enum { RP_RIDE_NOTHING, RP_RIDE_HAWK, RP_RIDE_BIRD, RP_RIDES } RpRide;

typedef struct RpMurmurationLook {
    RpVec orbit;  /* the eye's yaw and pitch */
    RpVec wanted; /* which it eases to */
    int camera_resets;
    RpVec pointer; /* at the last frame */
    RpRide ride;
    float boarded;       /* from 0, in orbit, to 1, riding */
    RpSpot seat, course; /* of what is ridden, smoothed */
    RpSpot interest;     /* what the orbit looks at */
    bool bins, hides_sliders, placed;
    RpHunt hunt;
    float invited; /* from 0 to 1: how plainly the invitation shows */
    RpLens lens;   /* of the last frame */
    RpInts depths; /* scratch */
} RpMurmurationLook;

extern const RpPadLayout rp_murmuration_pad_layout;

void rp_murmuration_open(RpView *view, const RpPlay *play);
bool rp_murmuration_intercept(RpView *view, const RpPlay *play, int action);
void rp_murmuration_watch(RpView *view, const RpPlay *play);
void rp_murmuration_draw(RpView *view, const RpPlay *play);
void rp_murmuration_overlay(RpView *view, const RpPlay *play);
/* Each frame: orbits, and calls the hawk to the pointer. */
void rp_murmuration_follow_hands(RpView *view, const RpPlay *play);
/* After each step. */
void rp_murmuration_sound(RpView *view, const RpPlay *play);
/* The gauge of panic, and under it the feat to try for. */
void rp_murmuration_draw_hunt(const RpView *view, const RpPlay *play);
void rp_murmuration_offer_sliders(RpView *view, const RpPlay *play);
/* What the key for riding does next. */
const char *rp_next_ride_name(RpRide ride);

void rp_draw_outdoors(const RpLens *lens, const RpHall *hall);
/* The floor and the far walls. */
void rp_draw_hall(const RpLens *lens, const RpHall *hall);
void rp_draw_pillar(const RpLens *lens, const RpHall *hall, int pillar);

/* The shadows, then the birds and the pillars from back to front, and over all the hawk, which must not be lost.
 * `ridden` is the bird to pick out, or -1. */
void rp_draw_birds(const RpLens *lens, const RpMurmuration *sky, float blend, float time, int ridden, RpInts *scratch);
void rp_draw_bird_bins(const RpLens *lens, const RpMurmuration *sky, RpInts *scratch);

static inline RpSpot rp_spot_between_steps(const RpBoid *boid, float blend) {
    return rp_spot_add(rp_spot_of(boid), rp_velocity_of(boid), (blend - 1) * RP_STEP);
}
