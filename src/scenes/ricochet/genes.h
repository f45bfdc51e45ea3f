/* Natural selection among the enemies of a run. Each has two genes: one makes it armoured, meshed or neither, and the
 * other nimble, tough or neither. The last of a wave to fall replace the oldest of the pool that the next is bred from.
 */
#pragma once

#include "parts/enemy/enemy.h"

#define RP_GENE_POOL 6
#define RP_SURVIVORS 3

typedef int32_t RpGenome; /* a bit for each RpTrait */

RP_STATE_BEGIN
/* All zero is a pool of plain enemies. */
typedef struct RpGenes {
    RpGenome pool[RP_GENE_POOL]; /* the newest first */
    /* Some of the wave's living, each replaced by another when it falls, so that in the end these are the last. */
    RpBodyId survivors[RP_SURVIVORS];
    RpGenome survivor_genomes[RP_SURVIVORS];
} RpGenes;
RP_STATE_END

/* Gives an enemy that has not been added yet each gene from a parent in the pool, or else by mutation. */
void rp_genes_breed(const RpGenes *genes, RpEnemy *enemy, RpRandom *random);
/* After each step. */
void rp_genes_track(RpGenes *genes, const RpWorld *world);
/* Whether `survivors` are the last of the wave that can have young. */
bool rp_genes_are_decided(const RpGenes *genes, const RpWorld *world);
void rp_genes_end_wave(RpGenes *genes);

/* How many of so many genomes have a trait. */
int rp_genomes_with(const RpGenome *genomes, int count, RpTrait trait);
/* From 0 to 1. */
static inline float rp_genes_share(const RpGenes *genes, RpTrait trait) {
    return (float)rp_genomes_with(genes->pool, RP_GENE_POOL, trait) / RP_GENE_POOL;
}
static inline const char *rp_trait_name(RpTrait trait) {
    return (const char *const[RP_TRAITS]){"armoured", "meshed", "nimble", "tough"}[trait];
}
