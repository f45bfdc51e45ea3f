/* Natural selection among the enemies of a run. Each has two genes: one makes it armoured, meshed or neither, and the
 * other nimble, tough or neither. Those of a wave that last longest in the fight replace the oldest of the pool that
 * the next is bred from. The time before an enemy meets a ship does not count, as that tells nothing of the player.
 *
 * Selection among so few drifts, and once perks turn misses into bank hits it favours either shell. So a shell's
 * mutations also lean against the way that the players aim. */
#pragma once

#include "parts/enemy/enemy.h"

#define RP_GENE_POOL 6
#define RP_SURVIVORS 3

typedef int32_t RpGenome; /* a bit for each RpTrait */

RP_STATE_BEGIN
/* All zero is a pool of plain enemies. */
typedef struct RpGenes {
    RpGenome pool[RP_GENE_POOL]; /* the newest first */
    /* Those of the wave that have lasted longest so far, living or not. */
    RpBodyId survivors[RP_SURVIVORS];
    RpGenome survivor_genomes[RP_SURVIVORS];
    int32_t engaged_at[RP_SURVIVORS], fell_at[RP_SURVIVORS]; /* steps of the world; the second is 0 until then */
    int32_t straight_shots, bank_shots; /* that were aimed at enemies; both are halved after each wave */
} RpGenes;
RP_STATE_END

/* Gives an enemy that has not been added yet each gene from a parent in the pool, or else by mutation. */
void rp_genes_breed(const RpGenes *genes, RpEnemy *enemy, RpRandom *random);
/* After each step. */
void rp_genes_track(RpGenes *genes, const RpWorld *world);
/* The steps for which one of the survivors has been in the fight; -1 if there is none there. */
int rp_genes_lasted(const RpGenes *genes, const RpWorld *world, int slot);
void rp_genes_end_wave(RpGenes *genes);

/* The chance that a shell which comes by mutation is armour, and not mesh. */
float rp_genes_armour_bias(const RpGenes *genes);

/* How many of so many genomes have a trait. */
int rp_genomes_with(const RpGenome *genomes, int count, RpTrait trait);
/* From 0 to 1. */
static inline float rp_genes_share(const RpGenes *genes, RpTrait trait) {
    return (float)rp_genomes_with(genes->pool, RP_GENE_POOL, trait) / RP_GENE_POOL;
}
static inline const char *rp_trait_name(RpTrait trait) {
    return (const char *const[RP_TRAITS]){"armoured", "meshed", "nimble", "tough"}[trait];
}
