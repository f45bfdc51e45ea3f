/* Lasting changes to what a ship's bounces and its dash do. */
#pragma once

#include "parts/table.h"

/* A line for each: its constant, its name in files, its title and what it does. They come in pairs, and the two of a
 * pair together make a combo. */
#define RP_EACH_PERK(X)                                                                                                \
    X(FORK, fork, "Fork", "A bullet throws off two shards at its first bounce")                                        \
    X(RUBBER_ROUNDS, rubber, "Rubber", "Bullets bounce twice more")                                                    \
    X(SEEKER, seeker, "Seeker", "Each bounce bends a bullet toward an enemy ahead")                                    \
    X(CAROM, carom, "Carom", "Bullets bounce off the enemies that they hit")                                           \
    X(ARC, arc, "Arc", "A bank hit sends a spark to the nearest enemy")                                                \
    X(SHOCKWAVE, shockwave, "Shockwave", "Each bounce hurts the enemies next to it")                                   \
    X(DRILL, drill, "Drill", "A bank shot goes on through what it wrecks")                                             \
    X(SNOWBALL, snowball, "Snowball", "Each bounce makes a bullet faster and adds 1 damage")                           \
    X(CATCH, catch, "Catch", "Your own rebounds do no harm, and recharge your dash")                                   \
    X(RALLY, rally, "Rally", "A bank hit gives a second of rapid fire")                                                \
    X(SALVAGE, salvage, "Salvage", "Every fourth wreck by bank shot repairs 1")                                        \
    X(JAMMER, jammer, "Jammer", "Each bounce wipes out the enemy bullets near it")                                     \
    X(PINBALL, pinball, "Pinball", "A longer dash, which rebounds and rams for 3 damage")                              \
    X(PARRY, parry, "Parry", "A dash sends bullets back as bank shots")

#define RP_PERK_CONSTANT(NAME, ...) RP_##NAME,
typedef enum { RP_EACH_PERK(RP_PERK_CONSTANT) RP_PERKS } RpPerk;

typedef struct RpPerks {
    bool has[RP_PERKS];
} RpPerks;

typedef struct RpPerkText {
    const char *title, *about;
} RpPerkText;

RpPerkText rp_perk_text(RpPerk perk);
/* In files and reports. It ends with NULL. */
extern const char *const rp_perk_names[RP_PERKS + 1];
/* Of the combo that a perk is half of. */
RpPerkText rp_combo_text(RpPerk perk);

static inline int rp_perks_count(const RpPerks *perks) {
    int count = 0;
    for (RpPerk perk = 0; perk < RP_PERKS; perk++) count += perks->has[perk];
    return count;
}
static inline RpPerk rp_perk_partner(RpPerk perk) { return (RpPerk)(perk ^ 1); }
static inline bool rp_has_combo(const RpPerks *perks, RpPerk perk) {
    return perks->has[perk] && perks->has[rp_perk_partner(perk)];
}

/* For ship.c. Perks that change a bullet's own flight are in bullet.c. */
struct RpShip;
/* Last in a step: does what follows from its bounces and hits. */
void rp_perks_follow_events(RpWorld *world);
/* In each step of a dash. */
void rp_perks_parry(RpWorld *world, const struct RpShip *ship);
