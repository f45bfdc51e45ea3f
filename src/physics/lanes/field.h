/* Each lane is one body and sums its sources in the same order, so the sum does not depend on lanes or threads. */
#pragma once

#include "physics/lanes/bodies.h"

static inline void sum_field(const RpField *field, int first, int end) {
    for (int i = first; i < end; i += RP_LANES) {
        RpWide x = rp_wide_load(field->x + i), y = rp_wide_load(field->y + i), radius = rp_wide_load(field->radius + i);
        RpWide response = rp_wide_load(field->response + i), gradient = rp_wide(0);
        RpWideVec push = {0};
        for (int j = 0; j < field->source_count; j++) {
            RpWideVec apart = {x - field->x[j], y - field->y[j]};
            /* Where two overlap the force falls to nothing, as it does inside a uniform ball. */
            RpWide near = radius + field->radius[j], actual = dot(apart, apart),
                   square = rp_wide_max(actual, near * near);
            RpWide strength = (response * field->charge[j] - field->pull[j]) / (square * rp_wide_sqrt(square));
            strength = rp_where(rp_positive(actual), strength);
            push.x += strength * apart.x, push.y += strength * apart.y;
            gradient = rp_wide_max(gradient, rp_wide_abs(strength));
        }
        push = (RpWideVec){sane(push.x), sane(push.y)};
        memcpy(field->push_x + i, &push.x, sizeof push.x);
        memcpy(field->push_y + i, &push.y, sizeof push.y);
        memcpy(field->gradient + i, &gradient, sizeof gradient);
    }
}
