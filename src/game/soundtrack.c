#include "game/soundtrack.h"

#include "draw/ui.h"

void rp_sound_frame(RpMixer *mixer, RpStage *stage, RpUi *ui, bool filmed) {
    rp_mixer_set_pace(mixer, stage->session && !filmed && !stage->session->view.paused ? 1 : 0);
    RpSound click = {.modes = {{660, 1, 0.018f}, {1320, 0.3f, 0.01f}}, .gain = 0.15f, .real_time = true};
    if (rp_ui_take_stir(ui) >= RP_STIR_SLIDE) rp_mixer_play(mixer, &click);
}
