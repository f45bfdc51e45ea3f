#include "play/challenge.h"

#include "formulas/formulas.h"

void rp_challenge_set_variable(RpWorld *world, const char *name, double value) {
    int index = rp_variable_named(world, name);
    if (index != RP_NONE) world->formulas.variables.items[index].value = value;
}

void rp_challenge_step(RpChallenge *challenge, RpWorld *world) {
    RpChallengeDef def = world->level.challenge;
    challenge->has_happened = challenge->has_happened || rp_condition_holds(world, def.once, "challenge_once");
    challenge->is_spoilt = challenge->is_spoilt || rp_condition_holds(world, def.never, "challenge_never");
    challenge->is_met = !challenge->is_spoilt && (challenge->has_happened || !def.once.entry) &&
                        (!def.at_win.entry || rp_condition_holds(world, def.at_win, "challenge_if"));
}

RpStarCondition rp_challenge_condition(const RpChallenge *challenge, const RpWorld *world) {
    RpBlob name = world->level.challenge.name;
    return (RpStarCondition){name.entry ? rp_world_text(world, name) : NULL, challenge->is_met};
}
