/* The scene's own sounds. The hum and the knocks are the world's. */
#include "scenes/charges/look.h"

/* Not the gun's, which come and go by themselves. */
static int charges_placed(const RpPlay *play) {
    const RpPhysics *physics = play->world->physics;
    int count = 0;
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_charge_in_slot(physics, i);
        count += body && !body->spec.group;
    }
    return count;
}

/* The count also changes as charges leave the world and as time is rewound, so only the right gesture is heard. */
void rp_charges_hear(RpView *view, const RpPlay *play, const RpCommand *command) {
    const RpCharges *charges = play->state;
    RpPoint pointer = play->controls.pointer;
    int count = charges_placed(play);
    bool places = command->type == RP_COMMAND_RELEASE;
    bool erases = charges->tool == RP_CHARGES_ERASE && rp_play_holds(play, 0, RP_ACTION_PRIMARY);
    rp_listener_tally(&view->listener,
                      rp_cue_at(RP_CUE_PLACE, pointer, places, charges->aimed.charge > 0 ? 0.3f : -0.3f), count);
    rp_listener_tally(&view->listener, rp_cue_at(RP_CUE_REMOVE, pointer, erases, 0), -count);
    if (command->type == RP_COMMAND_PRESS && command->id <= RP_ACTION_SECONDARY)
        rp_listener_cue(&view->listener, rp_cue_at(RP_CUE_SLIDE, pointer, 0.7f, 0));
}
