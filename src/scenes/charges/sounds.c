/* The scene's own sounds. The hum and the knocks are the world's. */
#include "scenes/charges/look.h"

static int charges_placed(const RpPlay *play) {
    const RpBeam *beam = &((const RpCharges *)play->state)->beam;
    int count = rp_body_count(play->world->physics);
    for (int i = 0; i < RP_BEAM_SHOTS; i++) count -= rp_body(play->world->physics, beam->shots[i]) != NULL;
    return count;
}

void rp_charges_hear(RpView *view, const RpPlay *play, const RpCommand *command) {
    const RpCharges *charges = play->state;
    RpPoint pointer = play->controls.pointer;
    int count = charges_placed(play);
    rp_ear_tally(&view->ear, rp_cue_at(RP_CUE_PLACE, pointer, 1, charges->aimed.charge > 0 ? 0.3f : -0.3f), count);
    rp_ear_tally(&view->ear, rp_cue_at(RP_CUE_REMOVE, pointer, charges->tool == RP_CHARGES_ERASE, 0), -count);
    if (command->type == RP_COMMAND_PRESS && command->id <= RP_ACTION_SECONDARY)
        rp_ear_cue(&view->ear, rp_cue_at(RP_CUE_SLIDE, pointer, 0.7f, 0));
}

void rp_beam_sound(RpView *view, const RpPlay *play) {
    const RpBeam *beam = &((const RpCharges *)play->state)->beam;
    int detected = 0;
    for (int i = 0; i < RP_DETECTORS; i++) detected += beam->detected[i];
    rp_ear_tally(&view->ear, (RpCue){.id = RP_CUE_DRIP, .strength = 0.6f}, detected);
    rp_ear_tally(&view->ear, rp_cue_at(RP_CUE_PLINK, beam->goal, 1, rp_pentatonic(beam->caught)), beam->caught);
    rp_ear_tally(&view->ear, rp_cue(RP_CUE_GOAL), beam->goals);
}
