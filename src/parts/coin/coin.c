#include "parts/coin/coin.h"

#include "parts/ragdoll/ragdoll.h"

#define GOLD 0xffc93cff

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

/* Anywhere along the limb's last step, so that no speed takes it through a coin. */
static bool has_touched(const RpBody *limb, RpPoint coin) {
    RpVec back = rp_scale(limb->velocity, -RP_STEP), to_coin = rp_between(limb->position, coin);
    float share = rp_clamp(rp_dot(to_coin, back) / rp_max(rp_dot(back, back), 1e-6f), 0, 1);
    return rp_length(rp_add_scaled(to_coin, back, -share)) < RP_COIN_RADIUS + limb->reach;
}

static bool after_step(RpWorld *world, void *part) {
    RpCoin *coin = part;
    const RpRagdoll *ragdoll;
    for (int i = 0; !coin->taken && (ragdoll = rp_part(world, RP_PART_RAGDOLL, i)); i++)
        for (int limb = 0; limb < RP_LIMBS && !coin->taken; limb++) {
            const RpBody *body = rp_body(world->physics, ragdoll->limbs[limb]);
            coin->taken = body && has_touched(body, coin->position);
            if (coin->taken)
                rp_world_emit(world, (RpEvent){coin->position, RP_EVENT_UPGRADE, ragdoll->limbs[limb],
                                               .size = RP_COIN_RADIUS, .color = GOLD});
        }
    return true;
}

const RpPartKind rp_coin_kind = {
    .schema = {"coin", sizeof(RpCoin), .properties = RP_PROPERTIES(properties)},
    .about = "For a ragdoll to collect",
    .after_step = after_step,
};
