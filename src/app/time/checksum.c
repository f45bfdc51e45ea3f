#include "app/time/checksum.h"

#include "formats/number.h"

static uint32_t hash_motion(const RpPhysics *physics) {
    uint64_t hash = 0;
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, i));
        if (!body) continue;
        const double motion[] = {body->position.x, body->position.y, body->angle,
                                 body->velocity.x, body->velocity.y, body->spin};
        hash = rp_hash_bytes(hash, motion, sizeof motion);
    }
    return (uint32_t)hash;
}

RpChecksum rp_checksum_of(const RpPlay *play, int32_t step) {
    return (RpChecksum){step, hash_motion(play->world->physics), (uint32_t)rp_play_hash(play)};
}

/* The index of the first at or after `step`. */
static int find(const RpChecks *checks, int32_t step) {
    int low = 0, high = checks->sums.count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (checks->sums.items[middle].step < step)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void rp_checks_visit(RpChecks *checks, const RpPlay *play, int32_t step) {
    if (checks->off) return;
    int index = find(checks, step);
    if (index == checks->sums.count) {
        if (step % RP_CHECKSUM_STEPS == 0) rp_array_push(&checks->sums, rp_checksum_of(play, step));
        return;
    }
    RpChecksum recorded = checks->sums.items[index];
    if (recorded.step != step) return;
    RpChecksum found = checks->sums.items[index] = rp_checksum_of(play, step);
    /* Where there are bodies and nothing else, their motion tells all. */
    const RpWorld *world = play->world;
    if (checks->is_foreign && rp_body_count(world->physics) && !world->boids.count) recorded.state = found.state;
    RpDrift drift = found.motion != recorded.motion ? RP_DRIFT_SEEN
                    : found.state != recorded.state ? RP_DRIFT_UNSEEN
                                                    : RP_DRIFT_NONE;
    if (drift <= checks->drift) return;
    checks->drift = drift;
    checks->agreed_at = index ? checks->sums.items[index - 1].step : RP_NONE;
    checks->differed_at = step;
    checks->is_news = true;
}

static RpNumberText seconds_text(int32_t step) {
    return rp_double_text(round(100.0 * step / RP_STEPS_PER_SECOND) / 100);
}

bool rp_checks_take_news(RpChecks *checks, RpError *notice) {
    if (!checks->is_news) return false;
    checks->is_news = false;
    const char *unseen = checks->drift == RP_DRIFT_UNSEEN ? ", though not yet in how any body moves" : "";
    int32_t agreed = checks->agreed_at, differed = checks->differed_at;
    if (agreed == RP_NONE)
        rp_fail(notice, "Playback differs from the recording from step %d on%s.", differed, unseen);
    else
        rp_fail(notice, "Playback starts to differ from the recording between steps %d and %d (%s s and %s s)%s.",
                agreed, differed, seconds_text(agreed).text, seconds_text(differed).text, unseen);
    return true;
}
