/* Which dynamic bodies touch something. It is found from the poses alone, so a world just loaded gives the same. */
#pragma once

#include "physics/body.h"

/* Replaces `bodies` with the indices, ascending, of those that touch the body or lie in its sensor shapes. Those that
 * struck it in the last step count, though they may have bounced clear. Returns how much it had to look at. */
int rp_query_touching(const RpPhysics *physics, RpBodyId id, RpInts *bodies);
/* Whether a body, in some pose, would overlap a box that is centred on `frame`. Its sensor shapes do not count. */
bool rp_body_meets_box(const RpPhysics *physics, const RpBody *body, RpPose pose, RpPose frame, RpVec size);
