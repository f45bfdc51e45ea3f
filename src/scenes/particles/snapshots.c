#include "scenes/particles/snapshots.h"

#define INTERVAL 12 /* steps */
#define MOST_SNAPSHOTS 200
#define MOST_KEPT 6000000  /* particles in all, of 36 bytes each */
#define MOST_MOVED 5000000 /* particles times steps, in one restore */

static void drop(RpParticleSnapshots *snapshots, int index) {
    rp_particles_free(&snapshots->items[index].particles);
    snapshots->count--;
    for (int i = index; i < snapshots->count; i++) snapshots->items[i] = snapshots->items[i + 1];
}

static bool is_over_budget(const RpParticleSnapshots *snapshots) {
    int kept = 0;
    for (int i = 0; i < snapshots->count; i++) kept += rp_particles_count(&snapshots->items[i].particles);
    return kept > MOST_KEPT || snapshots->count > MOST_SNAPSHOTS;
}

/* The one that leaves the least gap for its age, and never the first or the last. */
static int least_needed(const RpParticleSnapshots *snapshots, int32_t now) {
    const RpParticleSnapshot *items = snapshots->items;
    int choice = 1;
    float least = INFINITY;
    for (int i = 1; i + 1 < snapshots->count; i++) {
        float gap = (float)(items[i + 1].step - items[i - 1].step) / (float)(now - items[i].step);
        if (gap < least) least = gap, choice = i;
    }
    return choice;
}

void rp_particle_snapshots_take(RpParticleSnapshots *snapshots, const RpParticles *particles, int32_t step) {
    while (snapshots->count && snapshots->items[snapshots->count - 1].step >= step)
        drop(snapshots, snapshots->count - 1);
    if (step % INTERVAL) return;
    rp_array_push(snapshots, (RpParticleSnapshot){.step = step});
    rp_particles_copy(&snapshots->items[snapshots->count - 1].particles, particles);
    while (snapshots->count > 2 && is_over_budget(snapshots)) drop(snapshots, least_needed(snapshots, step));
}

void rp_particle_snapshots_restore(const RpParticleSnapshots *snapshots, RpParticles *particles, const RpWorld *world,
                                   int32_t step) {
    if (!snapshots->count) return;
    const RpParticleSnapshot *snapshot = &snapshots->items[snapshots->count - 1];
    while (snapshot > snapshots->items && snapshot->step > step) snapshot--;
    rp_particles_copy(particles, &snapshot->particles);
    int affordable = rp_min_int(MOST_MOVED / rp_max_int(rp_particles_count(particles), 1), 10 * INTERVAL);
    for (int left = rp_min_int(step - snapshot->step, affordable); left > 0; left--) {
        rp_particles_step_in(particles, world);
        rp_particles_emit(particles, world);
    }
}

void rp_particle_snapshots_free(RpParticleSnapshots *snapshots) {
    while (snapshots->count) drop(snapshots, snapshots->count - 1);
    rp_array_free(snapshots);
}
