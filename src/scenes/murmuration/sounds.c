/* The flock's wings and the hawk, as heard from the lens. */
#include "scenes/murmuration/look.h"

#define USUAL_DISTANCE 55.0f /* m */
#define USUAL_FLOCK 5000.0f

static RpCue heard_at(const RpView *view, RpCueId id, RpSpot spot, float strength, float octaves) {
    const RpMurmurationLook *look = view->state;
    RpSpot seen = rp_lens_see(&look->lens, spot);
    float distance = rp_max(rp_spot_length(seen), 1);
    return rp_cue_at(id, rp_listener_point_across(&view->listener, rp_clamp(1.6f * seen.x / distance, -1, 1)),
                     strength * rp_min(sqrtf(USUAL_DISTANCE / distance), 1.5f), octaves);
}

void rp_murmuration_sound(RpView *view, const RpPlay *play) {
    const RpMurmuration *sky = play->state;
    const RpBoid *hawk = &sky->hawk.boid;
    float birds = (float)rp_max_int(sky->birds.count, 1), panic = sqrtf((float)sky->alarmed / birds);
    float crowd = sqrtf(sqrtf(birds / USUAL_FLOCK));
    rp_listener_cue(&view->listener,
                    heard_at(view, RP_CUE_WINGS, sky->middle, crowd * (0.3f + 1.5f * panic), 0.8f * panic));

    float haste = rp_max(rp_spot_length(rp_velocity_of(hawk)) / RP_BIRD_SPEED - 1.2f, 0);
    rp_listener_cue(&view->listener, heard_at(view, RP_CUE_RUSH, rp_spot_of(hawk), 0.8f * haste, haste - 0.4f));
    rp_listener_tally(&view->listener, heard_at(view, RP_CUE_SCREECH, rp_spot_of(hawk), 1, 0), rp_hawk_dives(play));
}
