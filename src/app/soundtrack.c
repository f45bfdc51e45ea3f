#include "app/soundtrack.h"

#include "ui/ui.h"

void rp_sound_frame(RpMixer *mixer, RpStage *stage, RpUi *ui, bool recording_gif) {
    static const RpCueId cues[] = {[RP_UI_SOUND_FOCUS] = RP_CUE_FOCUS,
                                   [RP_UI_SOUND_SLIDE] = RP_CUE_SLIDE,
                                   [RP_UI_SOUND_PRESS] = RP_CUE_PRESS,
                                   [RP_UI_SOUND_NOTE] = RP_CUE_NOTE,
                                   [RP_UI_SOUND_ERROR] = RP_CUE_ERROR};
    RpView *view = stage->session ? &stage->session->view : NULL;
    bool runs = view && (!view->paused || view->time < stage->heard_until) && !recording_gif;
    rp_mixer_set_pace(mixer, runs ? ldexpf(1, rp_stage_speed(stage)) : 0);
    if (view) rp_listener_flush(&view->listener, recording_gif ? NULL : mixer);
    RpUiSound sound = rp_ui_take_sound(ui);
    if (sound) rp_play_cue(mixer, cues[sound]);
}
