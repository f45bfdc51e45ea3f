#include "audio/master.h"

#include "base/vec.h"

#define REVERB_FEEDBACK 0.6f
#define REVERB_DAMPING 0.3f
#define REVERB_MIX 0.11f
#define OFFSET_RATE (2 * (float)RP_PI * 25 / RP_SAMPLE_RATE)
#define WAIT_BLOCKS 24 /* longer than a wave of the deepest boom, which the gain would otherwise follow */
#define RECOVERY_SECONDS 0.3f
#define FAINT 2e-5f /* under the last bit of 16 */
#define QUIET_BLOCKS (RP_REVERB_FRAMES / RP_BLOCK)

/* Jot's feedback delay network: four delay lines of unrelated lengths, each fed by all through a Hadamard matrix. */
static void add_reverb(RpMaster *master, RpBlock *block) {
    static const uint32_t lengths[RP_REVERB_LINES] = {1327, 1801, 2311, 2903};
    float *back = master->damped;
    for (int i = 0; i < RP_BLOCK; i++) {
        uint32_t at = master->position++;
        for (int line = 0; line < RP_REVERB_LINES; line++)
            back[line] +=
                REVERB_DAMPING * (master->delay_lines[line][(at - lengths[line]) % RP_REVERB_FRAMES] - back[line]);
        float mixed[RP_REVERB_LINES] = {back[0] + back[1] + back[2] + back[3], back[0] - back[1] + back[2] - back[3],
                                        back[0] + back[1] - back[2] - back[3], back[0] - back[1] - back[2] + back[3]};
        for (int line = 0; line < RP_REVERB_LINES; line++)
            master->delay_lines[line][at % RP_REVERB_FRAMES] =
                (line % 2 ? block->right[i] : block->left[i]) + 0.5f * REVERB_FEEDBACK * mixed[line];
        block->left[i] += REVERB_MIX * (back[0] - back[2]);
        block->right[i] += REVERB_MIX * (back[1] - back[3]);
    }
}

/* Returns the peak. */
static float block_dc(float *samples, float *offset) {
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
    add_reverb(master, block);
    float peak = block_dc(block->left, &master->offsets[0]);
    peak = rp_max(peak, block_dc(block->right, &master->offsets[1]));
    limit(master, block, peak);
    master->ringing = empty && peak < FAINT ? master->ringing - 1 : QUIET_BLOCKS;
    if (!master->ringing) *master = (RpMaster){0};
}

bool rp_master_is_quiet(const RpMaster *master) { return !master->ringing; }
