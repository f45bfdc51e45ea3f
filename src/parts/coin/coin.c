#include "parts/coin/coin.h"

#include "parts/ragdoll/ragdoll.h"
#include "world/assembly.h"

#define GOLD 0xffc93cff
#define TOUCH 0.6f /* m round its centre of mass, which is from head to knees: a stray hand or foot takes no coin */

static const RpProperty properties[] = {
    {"position", RP_PLACE(RpCoin, position), .help = "Where it is"},
    {"taken", RP_ONE(BOOL, RpCoin, taken), .flags = RP_PROGRESS},
};

int rp_coins_taken(const RpWorld *world) {
    int taken = 0;
    const RpCoin *coin;
    for (int i = 0; (coin = rp_part(world, RP_PART_COIN, i)); i++) taken += coin->taken;
    return taken;
}

/* Anywhere along its last step, so that no speed takes it through a coin. */
static bool has_reached(const RpWorld *world, const RpRagdoll *ragdoll, RpPoint coin) {
    RpAssembly whole = rp_assembly_of(world, ragdoll->limbs, RP_LIMBS);
    RpVec back = rp_scale(whole.velocity, -RP_STEP), to_coin = rp_between(whole.center, coin);
    float share = rp_clamp(rp_dot(to_coin, back) / rp_max(rp_dot(back, back), 1e-6f), 0, 1);
    return whole.count && rp_length(rp_add_scaled(to_coin, back, -share)) < RP_COIN_RADIUS + TOUCH * ragdoll->size;
}

static bool after_step(RpWorld *world, void *part) {
    RpCoin *coin = part;
    const RpRagdoll *ragdoll;
    for (int i = 0; !coin->taken && (ragdoll = rp_part(world, RP_PART_RAGDOLL, i)); i++) {
        coin->taken = has_reached(world, ragdoll, coin->position);
        if (coin->taken)
            rp_world_emit(world, (RpEvent){coin->position, RP_EVENT_UPGRADE, ragdoll->limbs[RP_TORSO],
                                           .size = RP_COIN_RADIUS, .color = GOLD});
    }
    return true;
}

const RpPartKind rp_coin_kind = {
    .schema = {"coin", sizeof(RpCoin), .properties = RP_PROPERTIES(properties)},
    .about = "For a ragdoll to collect",
    .after_step = after_step,
};
