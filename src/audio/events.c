/* The sound of each kind of happening. */
#include "audio/hearing.h"
#include "audio/knock.h"

#define SHATTERS_A_STEP 2 /* whose pieces are heard one by one */
#define MOST_PIECES 5

static void cue(RpEar *ear, const RpHappening *happening, RpCueId id, float strength, float octaves) {
    rp_ear_cue(ear, rp_cue_at(id, happening->point, strength, octaves));
}

static void crunch(RpEar *ear, const RpHappening *broken, float strength) {
    cue(ear, broken, RP_CUE_CRUNCH, strength * (0.5f + rp_force_of(broken->energy)),
        rp_brittleness(broken->material) + 0.3f * rp_pitch_of(broken->size));
}

/* The whole rings once more, and then its pieces do, each smaller and later. */
static void scatter(RpEar *ear, const RpHappening *broken) {
    int pieces = rp_min_int(rp_material(broken->material)->pieces, MOST_PIECES);
    RpKnock knock = {(int)broken->material, RP_STONE, broken->size, broken->energy};
    float delay = 0;
    for (int i = 0; i < pieces; i++) {
        RpSound sound = rp_knock_sound(knock, &ear->random);
        sound.gain /= sqrtf(1 + 0.2f * ear->bustle);
        sound.delay = delay;
        rp_ear_add(ear, sound, broken->point);
        knock.size = broken->size * rp_random_between(&ear->random, 0.2f, 0.8f);
        knock.energy *= 0.2f;
        delay += rp_random_between(&ear->random, 0.015f, 0.06f);
    }
    ear->bustle += 2;
}

static void ricochet(RpEar *ear, const RpHappening *hit) {
    if (rp_length(hit->velocity) > 0)
        cue(ear, hit, RP_CUE_RICOCHET, 1, rp_pentatonic(rp_min_int(hit->banks, 5)));
    else
        cue(ear, hit, RP_CUE_RICOCHET, 0.45f, -1.3f);
}

static void react(RpEar *ear, const RpWorld *world, const RpHappening *happening) {
    float force = rp_force_of(happening->energy);
    switch (happening->type) {
    case RP_HAPPENING_IMPACT: break;
    case RP_HAPPENING_CRACK: crunch(ear, happening, 0.35f); break;
    case RP_HAPPENING_SHATTER: crunch(ear, happening, 1); break;
    case RP_HAPPENING_SNAP: cue(ear, happening, RP_CUE_SNAP, 1, 0); break;
    case RP_HAPPENING_BLAST:
        cue(ear, happening, RP_CUE_BLAST, 0.4f + 0.6f * force, 0.5f * rp_pitch_of(happening->size / 8));
        break;
    case RP_HAPPENING_TARGET_DOWN: cue(ear, happening, RP_CUE_SQUEAK, 1, rp_pitch_of(happening->size)); break;
    case RP_HAPPENING_POP: cue(ear, happening, RP_CUE_POP, 1, rp_pitch_of(happening->size)); break;
    case RP_HAPPENING_LAUNCH:
        cue(ear, happening, RP_CUE_TWANG, 0.3f + 0.7f * force, 0.6f * force - 0.4f);
        cue(ear, happening, RP_CUE_SWISH, 0.7f * force, 0);
        break;
    case RP_HAPPENING_TUCK: cue(ear, happening, RP_CUE_SWISH, 1, 0.3f); break;
    case RP_HAPPENING_BOUNCE: cue(ear, happening, RP_CUE_BOING, 0.3f + 0.7f * force, 0.5f - force); break;
    case RP_HAPPENING_SHOT:
        /* A player's own gun stands out from the rest. */
        if (rp_part_owning(world, happening->body).kind == RP_PART_SHIP)
            cue(ear, happening, RP_CUE_SHOT, 1, 0);
        else
            cue(ear, happening, RP_CUE_SHOT, 0.65f, -0.7f);
        break;
    case RP_HAPPENING_RICOCHET: ricochet(ear, happening); break;
    case RP_HAPPENING_HURT:
        if (happening->amount <= 0)
            cue(ear, happening, RP_CUE_CLACK, 0.7f, 0.5f);
        else if (rp_part_owning(world, happening->body).kind == RP_PART_SHIP)
            cue(ear, happening, RP_CUE_HURT, 1.2f, 0);
        else
            cue(ear, happening, RP_CUE_HURT, 0.7f, 0.8f);
        break;
    case RP_HAPPENING_WRECK: cue(ear, happening, RP_CUE_WRECK, 1, 0); break;
    case RP_HAPPENING_UPGRADE: cue(ear, happening, RP_CUE_UPGRADE, 1, 0); break;
    case RP_HAPPENING_ASH: cue(ear, happening, RP_CUE_CRUMBLE, 1, 0.5f * rp_pitch_of(happening->size)); break;
    case RP_HAPPENING_MELT: cue(ear, happening, RP_CUE_DRIP, happening->amount > 0 ? 1.5f : 1, 0); break;
    }
}

void rp_hear_happenings(RpEar *ear, const RpWorld *world) {
    int shatters = 0;
    for (int i = 0; i < world->happenings_told; i++) {
        const RpHappening *happening = &world->happenings.items[i];
        react(ear, world, happening);
        bool near = happening->type == RP_HAPPENING_SHATTER && rp_ear_nearness(ear, happening->point) > 0.2f;
        if (near && shatters++ < SHATTERS_A_STEP) scatter(ear, happening);
    }
}
