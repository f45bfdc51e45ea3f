/* The sound of each kind of event. */
#include "audio/hearing.h"
#include "audio/knock.h"

#define SHATTERS_A_STEP 2 /* whose pieces are heard one by one */
#define MOST_PIECES 5

static void cue(RpListener *listener, const RpEvent *event, RpCueId id, float strength, float octaves) {
    rp_listener_cue(listener, rp_cue_at(id, event->point, strength, octaves));
}

static void crunch(RpListener *listener, const RpEvent *broken, float strength) {
    cue(listener, broken, RP_CUE_CRUNCH, strength * (0.5f + rp_force_of(broken->energy)),
        rp_brittleness(broken->material) + 0.3f * rp_pitch_of(broken->size));
}

/* The whole rings once more, and then its pieces do, each smaller and later. */
static void scatter(RpListener *listener, const RpEvent *broken) {
    int pieces = rp_min_int(rp_material(broken->material)->pieces, MOST_PIECES);
    RpKnock knock = {(int)broken->material, RP_STONE, broken->size, broken->energy};
    float delay = 0;
    for (int i = 0; i < pieces; i++) {
        RpSound sound = rp_knock_sound(knock, &listener->random);
        sound.gain /= sqrtf(1 + 0.2f * listener->bustle);
        sound.delay = delay;
        rp_listener_add(listener, sound, broken->point);
        knock.size = broken->size * rp_random_between(&listener->random, 0.2f, 0.8f);
        knock.energy *= 0.2f;
        delay += rp_random_between(&listener->random, 0.015f, 0.06f);
    }
    listener->bustle += 2;
}

static void ricochet(RpListener *listener, const RpEvent *hit) {
    if (rp_length(hit->velocity) > 0)
        cue(listener, hit, RP_CUE_RICOCHET, 1, rp_pentatonic(rp_min_int(hit->banks, 5)));
    else
        cue(listener, hit, RP_CUE_RICOCHET, 0.45f, -1.3f);
}

static void react(RpListener *listener, const RpWorld *world, const RpEvent *event) {
    float force = rp_force_of(event->energy);
    switch (event->type) {
    case RP_EVENT_IMPACT: break;
    case RP_EVENT_CRACK: crunch(listener, event, 0.35f); break;
    case RP_EVENT_SHATTER: crunch(listener, event, 1); break;
    case RP_EVENT_SNAP: cue(listener, event, RP_CUE_SNAP, 1, 0); break;
    case RP_EVENT_BLAST:
        cue(listener, event, RP_CUE_BLAST, 0.4f + 0.6f * force, 0.5f * rp_pitch_of(event->size / 8));
        break;
    case RP_EVENT_TARGET_DOWN: cue(listener, event, RP_CUE_SQUEAK, 1, rp_pitch_of(event->size)); break;
    case RP_EVENT_POP: cue(listener, event, RP_CUE_POP, 1, rp_pitch_of(event->size)); break;
    case RP_EVENT_LAUNCH:
        cue(listener, event, RP_CUE_TWANG, 0.3f + 0.7f * force, 0.6f * force - 0.4f);
        cue(listener, event, RP_CUE_SWISH, 0.7f * force, 0);
        break;
    case RP_EVENT_TUCK: cue(listener, event, RP_CUE_SWISH, 1, 0.3f); break;
    case RP_EVENT_BOUNCE: cue(listener, event, RP_CUE_BOING, 0.3f + 0.7f * force, 0.5f - force); break;
    case RP_EVENT_SHOT:
        /* A player's own gun stands out from the rest. */
        if (rp_part_owning(world, event->body).kind == RP_PART_SHIP)
            cue(listener, event, RP_CUE_SHOT, 1, 0);
        else
            cue(listener, event, RP_CUE_SHOT, 0.65f, -0.7f);
        break;
    case RP_EVENT_RICOCHET: ricochet(listener, event); break;
    case RP_EVENT_HURT:
        if (event->amount <= 0)
            cue(listener, event, RP_CUE_CLACK, 0.7f, 0.5f);
        else if (rp_part_owning(world, event->body).kind == RP_PART_SHIP)
            cue(listener, event, RP_CUE_HURT, 1.2f, 0);
        else
            cue(listener, event, RP_CUE_HURT, 0.7f, 0.8f);
        break;
    case RP_EVENT_WRECK: cue(listener, event, RP_CUE_WRECK, 1, 0); break;
    case RP_EVENT_UPGRADE: cue(listener, event, RP_CUE_UPGRADE, 1, 0); break;
    case RP_EVENT_ASH: cue(listener, event, RP_CUE_CRUMBLE, 1, 0.5f * rp_pitch_of(event->size)); break;
    case RP_EVENT_MELT: cue(listener, event, RP_CUE_DRIP, event->amount > 0 ? 1.5f : 1, 0); break;
    }
}

void rp_hear_events(RpListener *listener, const RpWorld *world) {
    int shatters = 0;
    for (int i = 0; i < world->events_reported; i++) {
        const RpEvent *event = &world->events.items[i];
        react(listener, world, event);
        bool near = event->type == RP_EVENT_SHATTER && rp_listener_nearness(listener, event->point) > 0.2f;
        if (near && shatters++ < SHATTERS_A_STEP) scatter(listener, event);
    }
}
