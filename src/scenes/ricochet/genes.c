#include "scenes/ricochet/genes.h"

#include <string.h>

/* Of a gene's values after a mutation, half are plain. So with no selection each trait settles at a quarter. */
#define MUTATION_RATE 0.35f

/* A gene's two traits are neighbours in RpTrait. */
static RpGenome inherit(const RpGenes *genes, RpTrait first, RpRandom *random) {
    bool mutates = rp_random_between(random, 0, 1) < MUTATION_RATE;
    int draw = rp_random_below(random, mutates ? 4 : RP_GENE_POOL);
    return (mutates ? 1 << draw & 3 : genes->pool[draw] >> first & 3) << first;
}

static bool has(RpGenome genome, RpTrait trait) { return genome >> trait & 1; }

/* What is quick and runs at a ship leaves no time to change shot, and a bulwark is only open to a straight one now and
 * then. So those go without a shell, and as they would tell nothing of which is best, they have no young. */
static bool is_drone(RpEnemyKind kind) {
    return kind == RP_ENEMY_DART || kind == RP_ENEMY_BOMBER || kind == RP_ENEMY_BULWARK;
}

void rp_genes_breed(const RpGenes *genes, RpEnemy *enemy, RpRandom *random) {
    RpGenome shell = is_drone(enemy->kind) ? 0 : inherit(genes, RP_TRAIT_ARMOURED, random);
    RpGenome physique = inherit(genes, RP_TRAIT_NIMBLE, random);
    enemy->armoured = has(shell, RP_TRAIT_ARMOURED);
    enemy->meshed = has(shell, RP_TRAIT_MESHED) && !enemy->armoured;
    enemy->physique = has(physique, RP_TRAIT_NIMBLE)  ? RP_PHYSIQUE_NIMBLE
                      : has(physique, RP_TRAIT_TOUGH) ? RP_PHYSIQUE_TOUGH
                                                      : RP_PHYSIQUE_PLAIN;
}

static bool is_untracked(const RpGenes *genes, const RpEnemy *enemy) {
    for (int i = 0; i < RP_SURVIVORS; i++)
        if (rp_same_body(genes->survivors[i], enemy->craft.body)) return false;
    return !is_drone(enemy->kind);
}

int rp_genes_lasted(const RpGenes *genes, const RpWorld *world, int slot) {
    if (!genes->survivors[slot].serial) return -1;
    return (genes->fell_at[slot] ? genes->fell_at[slot] : (int)world->steps) - genes->engaged_at[slot];
}

static int weakest_slot(const RpGenes *genes, const RpWorld *world) {
    int weakest = 0;
    for (int slot = 1; slot < RP_SURVIVORS; slot++)
        if (rp_genes_lasted(genes, world, slot) < rp_genes_lasted(genes, world, weakest)) weakest = slot;
    return weakest;
}

void rp_genes_track(RpGenes *genes, const RpWorld *world) {
    for (int slot = 0; slot < RP_SURVIVORS; slot++)
        if (genes->survivors[slot].serial && !genes->fell_at[slot] && !rp_body(world->physics, genes->survivors[slot]))
            genes->fell_at[slot] = (int32_t)world->steps;
    int slot = weakest_slot(genes, world), least = rp_genes_lasted(genes, world, slot);
    for (int i = 0; i < rp_part_count(world, RP_PART_ENEMY); i++) {
        const RpEnemy *enemy = rp_part(world, RP_PART_ENEMY, i);
        if (!enemy->engaged_at || world->steps - enemy->engaged_at <= least || !is_untracked(genes, enemy)) continue;
        genes->survivors[slot] = enemy->craft.body;
        genes->engaged_at[slot] = enemy->engaged_at;
        genes->fell_at[slot] = genes->survivor_genomes[slot] = 0;
        for (RpTrait trait = 0; trait < RP_TRAITS; trait++)
            genes->survivor_genomes[slot] |= rp_enemy_has_trait(enemy, trait) << trait;
        slot = weakest_slot(genes, world);
        least = rp_genes_lasted(genes, world, slot);
    }
}

void rp_genes_end_wave(RpGenes *genes) {
    for (int slot = 0; slot < RP_SURVIVORS; slot++) {
        if (!genes->survivors[slot].serial) {
            genes->survivor_genomes[slot] = 0;
            continue;
        }
        memmove(genes->pool + 1, genes->pool, sizeof genes->pool - sizeof *genes->pool);
        genes->pool[0] = genes->survivor_genomes[slot];
    }
    memset(genes->survivors, 0, sizeof genes->survivors);
}

int rp_genomes_with(const RpGenome *genomes, int count, RpTrait trait) {
    int with = 0;
    for (int i = 0; i < count; i++) with += has(genomes[i], trait);
    return with;
}
