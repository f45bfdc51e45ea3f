/* Forces on one body that come from neither a contact nor a joint, for measuring. The body must be alive. */
#pragma once

#include "physics/types.h"

/* All that has been applied to it for the next step. */
RpVec rp_body_applied_force(const RpPhysics *physics, RpBodyId id);
/* Of the air and of its own damping, if it had this velocity. */
RpVec rp_body_drag(const RpPhysics *physics, RpBodyId id, RpVec velocity);
