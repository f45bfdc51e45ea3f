#include "scenes/launcher/injuries.h"

#include "parts/ragdoll/anatomy.h"

#define HARMLESS 8.0f     /* joules for each kilogram of the limb: it stops from 4 m/s */
#define RUINOUS 140.0f    /* and from 17 m/s */
#define WORST_HIT 0.45f   /* so that no bone breaks at one blow */
#define JOLT 0.35f        /* of a blow, which also goes to the limb that this one hangs from */
#define BLAST_INJURY 0.3f /* at the middle of one */

static const struct {
    const char *name;
    int worth;
} bones[RP_LIMBS] = {
    [RP_TORSO] = {"Ribs", 5000},
    [RP_HEAD] = {"Skull", 5000},
    [RP_PELVIS] = {"Pelvis", 4000},
    [RP_LEFT_UPPER_ARM] = {"Left arm", 2000},
    [RP_LEFT_FOREARM] = {"Left forearm", 1500},
    [RP_LEFT_HAND] = {"Left hand", 1000},
    [RP_RIGHT_UPPER_ARM] = {"Right arm", 2000},
    [RP_RIGHT_FOREARM] = {"Right forearm", 1500},
    [RP_RIGHT_HAND] = {"Right hand", 1000},
    [RP_LEFT_THIGH] = {"Left thigh", 2500},
    [RP_LEFT_SHIN] = {"Left shin", 2000},
    [RP_LEFT_FOOT] = {"Left foot", 1000},
    [RP_RIGHT_THIGH] = {"Right thigh", 2500},
    [RP_RIGHT_SHIN] = {"Right shin", 2000},
    [RP_RIGHT_FOOT] = {"Right foot", 1000},
};

const char *rp_bone_name(RpLimb limb) { return bones[limb].name; }

const char *rp_injury_word(RpInjuryGrade grade) {
    static const char *const words[RP_INJURY_GRADES] = {"unhurt", "bruised", "cracked", "broken"};
    return words[grade];
}

static void injure(float *injury, float more) { *injury = rp_min(*injury + rp_max(more, 0), 1); }

void rp_add_injuries(float injuries[RP_LIMBS], const RpWorld *world, const RpRagdoll *ragdoll) {
    for (const RpEvent *event = world->events.items; event < world->events.items + world->events.count; event++)
        for (RpLimb limb = RP_TORSO; limb < RP_LIMBS; limb++) {
            RpBodyId id = ragdoll->limbs[limb];
            const RpBody *body = rp_body(world->physics, id);
            if (!body) continue;
            if (event->type == RP_EVENT_IMPACT && (rp_same_body(event->body, id) || rp_same_body(event->other, id))) {
                float blow = rp_min((event->energy / body->mass - HARMLESS) / RUINOUS, WORST_HIT);
                injure(&injuries[limb], blow);
                if (limb != RP_TORSO) injure(&injuries[rp_limb_parent(limb)], JOLT * blow);
            }
            if (event->type == RP_EVENT_BLAST)
                injure(&injuries[limb], BLAST_INJURY * (1 - rp_distance(event->point, body->position) / event->size));
        }
}

RpInjuryGrade rp_injury_grade(float injury) {
    return injury >= 0.8f ? RP_BROKEN : injury >= 0.4f ? RP_CRACKED : injury >= 0.1f ? RP_BRUISED : RP_UNHURT;
}

int rp_count_fractures(const float injuries[RP_LIMBS]) {
    int count = 0;
    for (RpLimb limb = RP_TORSO; limb < RP_LIMBS; limb++) count += rp_injury_grade(injuries[limb]) >= RP_CRACKED;
    return count;
}

int rp_injury_points(RpLimb limb, float injury) { return 10 * (int)(injury * (float)bones[limb].worth / 10); }

int rp_injury_score(const float injuries[RP_LIMBS]) {
    int score = 0;
    for (RpLimb limb = RP_TORSO; limb < RP_LIMBS; limb++) score += rp_injury_points(limb, injuries[limb]);
    return score;
}
