#include "game/time/checksum.h"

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

static RpChecksum checksum_of(const RpPlay *play, int32_t step) {
    return (RpChecksum){step, hash_motion(play->world->physics), (uint32_t)rp_play_hash(play)};
}

/* The index of the first at or after `step`. */
static int find(const RpChecksums *checksums, int32_t step) {
    int low = 0, high = checksums->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (checksums->items[middle].step < step)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool rp_checksum_visit(RpHistory *history, const RpPlay *play, RpDrift *drift) {
    RpChecksums *checksums = &history->checksums;
    int32_t now = history->head.now;
    int index = find(checksums, now);
    if (index == checksums->count) {
        if (now % RP_CHECKSUM_STEPS == 0) rp_array_push(checksums, checksum_of(play, now));
        return false;
    }
    RpChecksum recorded = checksums->items[index];
    if (recorded.step != now || drift->kind == RP_DRIFT_SEEN) return false;
    RpChecksum found = checksum_of(play, now);
    bool seen = found.motion != recorded.motion;
    if (!seen && (found.state == recorded.state || drift->kind == RP_DRIFT_UNSEEN)) return false;
    *drift = (RpDrift){seen ? RP_DRIFT_SEEN : RP_DRIFT_UNSEEN, index ? checksums->items[index - 1].step : RP_NONE, now};
    return true;
}

static RpNumberText seconds_text(int32_t step) {
    return rp_double_text(round(100.0 * step / RP_STEPS_PER_SECOND) / 100);
}

void rp_drift_describe(const RpDrift *drift, RpError *notice) {
    const char *unseen = drift->kind == RP_DRIFT_UNSEEN ? ", though not in how any body moves" : "";
    if (drift->last_agreed == RP_NONE)
        rp_fail(notice, "Playback differs from the recording from step %d on%s.", drift->step, unseen);
    else
        rp_fail(notice, "Playback starts to differ from the recording between steps %d and %d (%s s and %s s)%s.",
                drift->last_agreed, drift->step, seconds_text(drift->last_agreed).text, seconds_text(drift->step).text,
                unseen);
}
