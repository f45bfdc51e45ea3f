#include "app/soundtrack.h"

#include "ui/ui.h"

void rp_sound_frame(RpMixer *mixer, RpStage *stage, RpUi *ui, bool filmed) {
    static const RpCueId cues[] = {[RP_STIR_FOCUS] = RP_CUE_FOCUS,
                                   [RP_STIR_SLIDE] = RP_CUE_SLIDE,
                                   [RP_STIR_PRESS] = RP_CUE_PRESS,
                                   [RP_STIR_NOTE] = RP_CUE_NOTE,
                                   [RP_STIR_ERROR] = RP_CUE_ERROR};
    RpView *view = stage->session ? &stage->session->view : NULL;
    bool runs = view && !view->paused && !filmed;
    rp_mixer_set_pace(mixer, runs ? ldexpf(1, rp_stage_speed(stage)) : 0);
    if (view) rp_ear_hand_over(&view->ear, filmed ? NULL : mixer);
    RpStir stir = rp_ui_take_stir(ui);
    if (stir) rp_play_cue(mixer, cues[stir]);
}
