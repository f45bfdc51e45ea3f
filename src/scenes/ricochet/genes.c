#include "scenes/ricochet/genes.h"

#include "parts/bullet/bullet.h"
#include "world/walls.h"

#include <string.h>

/* Of a gene's values after a mutation, half are plain. So with no selection and no bias each trait settles at a
 * quarter. */
#define MUTATION_RATE 0.35f
#define SHOT_RANGE 20.0f /* m */
#define AIMED_AT 0.985f  /* the cosine of 10 degrees, which allows for aiming ahead */

/* Squared, so that a clear habit leaves little of the other shell. */
float rp_genes_armour_bias(const RpGenes *genes) {
    float straight = (float)genes->straight_shots + 1, bank = (float)genes->bank_shots + 1;
    return straight * straight / (straight * straight + bank * bank);
}

/* A gene's two traits are neighbours in RpTrait. `bias` is the first one's share of the mutations that give either. */
static RpGenome inherit(const RpGenes *genes, RpTrait first, float bias, RpRandom *random) {
    if (rp_random_between(random, 0, 1) >= MUTATION_RATE)
        return genes->pool[rp_random_below(random, RP_GENE_POOL)] & 3 << first;
    float draw = rp_random_between(random, 0, 2);
    return (draw < bias ? 1 : draw < 1 ? 2 : 0) << first;
}

static bool has(RpGenome genome, RpTrait trait) { return genome >> trait & 1; }

/* What is quick and runs at a ship leaves no time to change shot, and a bulwark is only open to a straight one now and
 * then. So those go without a shell, and as they would tell nothing of which is best, they have no young. */
static bool is_drone(RpEnemyKind kind) {
    return kind == RP_ENEMY_DART || kind == RP_ENEMY_BOMBER || kind == RP_ENEMY_BULWARK;
}

void rp_genes_breed(const RpGenes *genes, RpEnemy *enemy, RpRandom *random) {
    RpGenome shell = is_drone(enemy->kind) ? 0 : inherit(genes, RP_TRAIT_ARMOURED, rp_genes_armour_bias(genes), random);
    RpGenome physique = inherit(genes, RP_TRAIT_NIMBLE, 0.5f, random);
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

static bool is_aimed_straight(const RpWorld *world, const RpEvent *shot) {
    for (int i = 0; i < rp_part_count(world, RP_PART_ENEMY); i++) {
        RpVec to = rp_between(shot->point, rp_craft_place(world, rp_part(world, RP_PART_ENEMY, i)));
        if (rp_length(to) < SHOT_RANGE && rp_dot(to, shot->normal) > AIMED_AT * rp_length(to) &&
            !rp_first_wall(world->physics, shot->point, to).body.serial)
            return true;
    }
    return false;
}

/* By where they were aimed, and not by what became of them. */
static void count_shots(RpGenes *genes, const RpWorld *world) {
    for (const RpEvent *shot = world->events.items; shot < world->events.items + world->events_reported; shot++) {
        if (shot->type != RP_EVENT_SHOT || !rp_part_of(world, RP_PART_SHIP, shot->body)) continue;
        if (is_aimed_straight(world, shot)) {
            genes->straight_shots++;
            continue;
        }
        RpShot way = rp_shot_trace(world, shot->body, shot->normal, 1, SHOT_RANGE);
        genes->bank_shots += way.count > 2 && rp_part_of(world, RP_PART_ENEMY, way.victim);
    }
}

void rp_genes_track(RpGenes *genes, const RpWorld *world) {
    count_shots(genes, world);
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
    genes->straight_shots /= 2;
    genes->bank_shots /= 2;
}

int rp_genomes_with(const RpGenome *genomes, int count, RpTrait trait) {
    int with = 0;
    for (int i = 0; i < count; i++) with += has(genomes[i], trait);
    return with;
}
