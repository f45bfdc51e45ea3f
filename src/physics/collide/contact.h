/* The contact of one pair for the coming step, taken at the moment within it when the hulls first touch. */
#pragma once

#include "physics/engine.h"

/* Sets the pair's points and clearance, and its contact. Forces carry over from the contact that it had. */
void rp_find_contact(const RpPhysics *physics, const RpMotion *a, const RpMotion *b, RpPair *pair, RpContact *contact);
/* For a pair that has none: a contact as the hulls now lie, if they are within a distance. Unless it `may_close`, none
 * is made that their expected paths would run into. */
void rp_find_contact_within(const RpPhysics *physics, RpPair *pair, RpContact *contact, float distance, bool may_close);
bool rp_hulls_overlap(const RpPhysics *physics, const RpPair *pair);

/* One of a contact's points, in the world. */
RpPoint rp_contact_point(const RpPhysics *physics, const RpPair *pair, const RpContact *contact, int point);
