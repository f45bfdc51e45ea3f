#include "audio/master.h"

#include "base/vec.h"

#define ROOM_FEEDBACK 0.6f
#define ROOM_DULLING 0.3f
#define ROOM_SHARE 0.11f
#define OFFSET_RATE (2 * (float)RP_PI * 25 / RP_SAMPLE_RATE)
#define WAIT_BLOCKS 24 /* longer than a wave of the deepest boom, which the gain would otherwise follow */
#define RECOVERY_SECONDS 0.3f
#define FAINT 2e-5f /* under the last bit of 16 */
#define QUIET_BLOCKS (RP_ROOM_FRAMES / RP_BLOCK)

/* Jot's feedback delay network: four echoes of unrelated lengths, each fed by all through a Hadamard matrix. */
static void add_room(RpMaster *master, RpBlock *block) {
    static const uint32_t lengths[RP_ROOM_WALLS] = {1327, 1801, 2311, 2903};
    float *back = master->dulled;
    for (int i = 0; i < RP_BLOCK; i++) {
        uint32_t at = master->echo_at++;
        for (int wall = 0; wall < RP_ROOM_WALLS; wall++)
            back[wall] += ROOM_DULLING * (master->echoes[wall][(at - lengths[wall]) % RP_ROOM_FRAMES] - back[wall]);
        float mixed[RP_ROOM_WALLS] = {back[0] + back[1] + back[2] + back[3], back[0] - back[1] + back[2] - back[3],
                                      back[0] + back[1] - back[2] - back[3], back[0] - back[1] - back[2] + back[3]};
        for (int wall = 0; wall < RP_ROOM_WALLS; wall++)
            master->echoes[wall][at % RP_ROOM_FRAMES] =
                (wall % 2 ? block->right[i] : block->left[i]) + 0.5f * ROOM_FEEDBACK * mixed[wall];
        block->left[i] += ROOM_SHARE * (back[0] - back[2]);
        block->right[i] += ROOM_SHARE * (back[1] - back[3]);
    }
}

/* Returns the peak. */
static float remove_offset(float *samples, float *offset) {
    float peak = 0;
    for (int i = 0; i < RP_BLOCK; i++) {
        *offset += OFFSET_RATE * (samples[i] - *offset);
        samples[i] -= *offset;
        peak = rp_max(peak, fabsf(samples[i]));
    }
    return peak;
}

/* The gain runs in a line between two values, and both are low enough for the block that it runs over. */
static void limit(RpMaster *master, RpBlock *block, float peak) {
    float needed = 1 - RP_CEILING / rp_max(RP_CEILING, rp_max(peak, master->held_peak));
    master->waiting = needed > 0 && needed >= master->cut ? WAIT_BLOCKS : rp_max_int(master->waiting - 1, 0);
    float cut = rp_max(needed, master->cut * (master->waiting ? 1 : 1 - RP_BLOCK_SECONDS / RECOVERY_SECONDS));
    RpBlock next = *block;
    for (int i = 0; i < RP_BLOCK; i++) {
        float gain = 1 - (master->cut + (cut - master->cut) * (float)i / RP_BLOCK);
        block->left[i] = rp_clamp(gain * master->held.left[i], -RP_CEILING, RP_CEILING);
        block->right[i] = rp_clamp(gain * master->held.right[i], -RP_CEILING, RP_CEILING);
    }
    master->held = next;
    master->held_peak = peak;
    master->cut = cut > FAINT ? cut : 0;
}

static bool is_empty(const RpBlock *block) {
    for (int i = 0; i < RP_BLOCK; i++)
        if (block->left[i] != 0 || block->right[i] != 0) return false;
    return true;
}

void rp_master_render(RpMaster *master, RpBlock *block) {
    bool empty = is_empty(block);
    if (empty && rp_master_is_quiet(master)) return;
    add_room(master, block);
    float peak = remove_offset(block->left, &master->offsets[0]);
    peak = rp_max(peak, remove_offset(block->right, &master->offsets[1]));
    limit(master, block, peak);
    master->ringing = empty && peak < FAINT ? master->ringing - 1 : QUIET_BLOCKS;
    if (!master->ringing) *master = (RpMaster){0};
}

bool rp_master_is_quiet(const RpMaster *master) { return !master->ringing; }
