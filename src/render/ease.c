#include "render/ease.h"

#include <cglm/ease.h>
#include <cglm/util.h>

float rp_ease_share(float rate, float seconds) { return 1 - expf(-rate * seconds); }

float rp_ease_out(float t) { return glm_ease_cubic_out(glm_clamp_zo(t)); }

float rp_ease_pop(float t) { return t > 0 ? glm_ease_back_out(glm_clamp_zo(t)) : 0; }
