#include "scenes/launcher/feats.h"

#include "base/trig.h"
#include "parts/coin/coin.h"
#include "parts/ragdoll/powers.h"
#include "parts/target/target.h"
#include "play/challenge.h"

static void count_flight(RpFeats *feats, const RpWorld *world, const RpRagdoll *ragdoll) {
    if (ragdoll->power != RP_POWER_ACTIVE) return;
    RpVec moved = rp_scale(rp_ragdoll_velocity(world, ragdoll), RP_STEP);
    if (rp_ragdoll_is_using(ragdoll, RP_POWER_GLIDE)) feats->glided += rp_length(moved);
    const RpBody *held = rp_body(world->physics, ragdoll->hold);
    if (!held) return;
    RpVec arm = rp_between(rp_to_world(rp_body_pose(held), ragdoll->hold_point), rp_ragdoll_center(world, ragdoll));
    feats->swung += fabsf(rp_cross(arm, moved)) / rp_max(rp_dot(arm, arm), 1) * 180 / (float)RP_PI;
}

void rp_count_feats(RpFeats *feats, const RpWorld *world, const RpRagdoll *ragdoll) {
    for (const RpEvent *event = world->events.items; event < world->events.items + world->events.count; event++) {
        feats->broken += event->type == RP_EVENT_SHATTER && event->amount > 0;
        feats->felled += event->type == RP_EVENT_TARGET_DOWN;
        feats->sunk += event->type == RP_EVENT_TARGET_DOWN && rp_target_is_wet(world, event->body);
        feats->blasts += event->type == RP_EVENT_BLAST;
        feats->teleports += event->type == RP_EVENT_TELEPORT;
    }
    feats->best_shot = rp_max_int(feats->best_shot, feats->felled);
    if (ragdoll) count_flight(feats, world, ragdoll);
}

void rp_publish_feats(const RpFeats *feats, RpWorld *world) {
    const struct {
        const char *name;
        double value;
    } variables[] = {{"shots", feats->shots},         {"powers", feats->powers}, {"broken", feats->broken},
                     {"best_shot", feats->best_shot}, {"sunk", feats->sunk},     {"blasts", feats->blasts},
                     {"teleports", feats->teleports}, {"glided", feats->glided}, {"swung", feats->swung},
                     {"coins", rp_coins_taken(world)}};
    for (int i = 0; i < RP_COUNT(variables); i++)
        rp_challenge_set_variable(world, variables[i].name, variables[i].value);
}
