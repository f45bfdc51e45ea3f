#include "render/detail.h"

/* At 30 frames a second, this leaves a third of each to the game. */
#define TOO_SLOW 0.022f
#define TIME_TO_SPARE 0.009f
#define TIME_FOR_MORE_PIXELS 0.006f /* which may be four times as many */
#define SECONDS_TO_DROP 0.5f
#define SECONDS_TO_RISE 1.0f
#define MOST_RELAPSES 5
#define LONGEST_COUNTED 0.1f /* one hitch proves nothing */

RpDetail rp_detail_for(RpDetailMeter *meter, float drawing, float elapsed) {
    elapsed = rp_min(elapsed, LONGEST_COUNTED);
    int lowest = meter->resolution_steps + RP_DETAIL_FULL;
    meter->drops = rp_min_int(meter->drops, lowest);
    float to_spare = meter->drops && meter->drops <= meter->resolution_steps ? TIME_FOR_MORE_PIXELS : TIME_TO_SPARE;
    meter->slow = rp_max(0, meter->slow + (drawing > TOO_SLOW ? elapsed : -elapsed));
    meter->fast = rp_max(0, meter->fast + (drawing < to_spare ? elapsed : -elapsed));
    if (meter->slow > SECONDS_TO_DROP) {
        bool can_drop = meter->drops < lowest;
        *meter = (RpDetailMeter){meter->resolution_steps, meter->drops + can_drop,
                                 .backoff = rp_min_int(meter->backoff + can_drop, MOST_RELAPSES)};
    } else if (meter->fast > SECONDS_TO_RISE * (float)(1 << meter->backoff)) {
        *meter = (RpDetailMeter){meter->resolution_steps, rp_max_int(meter->drops - 1, 0),
                                 .backoff = meter->backoff - (meter->drops == 0 && meter->backoff > 0)};
    }
    return (RpDetail)(RP_DETAIL_FULL - rp_max_int(meter->drops - meter->resolution_steps, 0));
}
