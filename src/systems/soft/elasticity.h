/* The law of a soft body: its links' springs, and the swelling that keeps its area. */
#pragma once

#include "systems/soft/soft_body.h"

/* `damping` is the damping ratio of its slowest wobble. */
RpElasticity rp_soft_elasticity(const RpSoftBody *soft, float modulus, float density, float damping);
/* Gives its links their springs at once. */
void rp_soft_set_links(RpWorld *world, RpSoftBody *soft, RpElasticity elasticity);
/* Before each step. */
void rp_soft_update(RpWorld *world, RpSoftBody *soft, RpElasticity elasticity);
/* The mean of the pressure that loads put on it, in N/m. */
float rp_soft_pressure(const RpWorld *world, const RpSoftBody *soft);
/* What its deformation stores. */
double rp_soft_energy(const RpWorld *world, const RpSoftBody *soft);
