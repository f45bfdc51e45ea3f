/* The score of a dismount: what each limb has been through, from 0 to 1. */
#pragma once

#include "parts/ragdoll/ragdoll.h"

typedef enum { RP_UNHURT, RP_BRUISED, RP_CRACKED, RP_BROKEN, RP_INJURY_GRADES } RpInjuryGrade;

/* Adds the impacts and blasts of the last step. */
void rp_add_injuries(float injuries[RP_LIMBS], const RpWorld *world, const RpRagdoll *ragdoll);
RpInjuryGrade rp_injury_grade(float injury);
/* The limbs that are cracked or broken. */
int rp_count_fractures(const float injuries[RP_LIMBS]);
int rp_injury_points(RpLimb limb, float injury);
int rp_injury_score(const float injuries[RP_LIMBS]);

const char *rp_bone_name(RpLimb limb);
const char *rp_injury_word(RpInjuryGrade grade);
