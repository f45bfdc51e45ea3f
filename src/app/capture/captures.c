#include "app/capture/captures.h"

#include "app/time/replay.h"
#include "base/os/file.h"
#include "play/experiment.h"
#include "render/raster.h"
#include "scenes/workshop/workshop.h"

#include <stdio.h>
#include <string.h>

static void unlock(RpCaptures *captures) {
    rp_file_unlock(captures->lock);
    captures->lock = NULL;
}

static const char *lock_next_name(RpCaptures *captures, const char *stem, const char *extension) {
    captures->lock = rp_lock_numbered_file(&captures->path, captures->profile->folder, stem, extension);
    return captures->path.items;
}

static void finish_capture(RpCaptures *captures, bool saved, const RpError *error) {
    unlock(captures);
    if (saved)
        rp_ui_toast(captures->profile->ui, RP_TOAST_NOTE, "Saved %s", captures->path.items);
    else
        rp_show_error(captures->profile->ui, error->message);
}

void rp_capture_screenshot(RpCaptures *captures, const RpDrawList *list, RpWorkers *workers) {
    RpImage image = rp_raster_frame(list, workers);
    RpError error;
    finish_capture(captures,
                   captures->profile->host->save_png(image, lock_next_name(captures, "screenshot", ".png"), &error),
                   &error);
    free(image.pixels);
}

/* The present run alone, played again from a fresh start. NULL if its scene cannot give that. */
static RpSession *rerun(const RpSession *session, RpError *error) {
    const RpPlay *play = &session->play;
    RpCommands commands = {0};
    if (play->scene->rerun && !play->setup.tape) play->scene->rerun(play, &commands);
    RpSession *again =
        commands.count ? rp_session_open(play->scene, &play->setup, RP_VIEW_HEADLESS, NULL, error) : NULL;
    if (again) again->history.budget = RP_HISTORY_BUDGET, again->history.recording.budget = RP_RECORDING_BUDGET;
    for (int i = 0; again && i < commands.count; i++) rp_session_enter(again, commands.items[i]);
    for (int i = 0; again && i < play->step && rp_task_report(play->setup.task, "steps", i, play->step, error); i++)
        rp_session_step(again, NULL);
    rp_commands_free(&commands);
    return again;
}

void rp_capture_replay(RpCaptures *captures, RpSession *session) {
    RpError error;
    const char *path = lock_next_name(captures, session->play.scene->name, RP_REPLAY_EXTENSION);
    rp_task_begin(session->play.setup.task, "Saving a replay");
    RpSession *again = rerun(session, &error);
    bool saved = rp_replay_save(again ? again : session, path, &error);
    rp_task_end(session->play.setup.task);
    rp_session_close(again);
    finish_capture(captures, saved, &error);
    if (saved && captures->profile->folder[0])
        rp_ui_toast(captures->profile->ui, RP_TOAST_NOTE, "Watch it under Replays, where you choose a scene.");
}

void rp_capture_measurements(RpCaptures *captures, RpStage *stage) {
    RpInstruments *instruments = &stage->instruments;
    const RpSession *session = stage->session;
    const RpProfile *profile = captures->profile;
    bool is_csv = instruments->wanted == RP_EXPORT_CSV, made = true;
    RpBytes text = {0};
    RpError error;
    if (is_csv && instruments->behind) return;
    if (instruments->wanted == RP_EXPORT_SHOW_FOLDER) {
        if (!profile->host->show_folder(profile->folder, &error)) rp_show_error(profile->ui, error.message);
        instruments->wanted = RP_EXPORT_NOTHING;
        return;
    }
    if (is_csv)
        rp_instruments_csv(instruments, session, &text);
    else if (session->play.scene == &rp_workshop_scene)
        made = rp_workshop_hand_out(&session->view, &session->play, &text, &error);
    else
        made = rp_experiment_write(&session->view, &session->play, &text, &error);
    const char *stem = !is_csv ? "lesson" : session->view.instruments.chart == RP_SHOWS_SWEEP ? "sweep" : "plot";
    const char *path = lock_next_name(captures, stem, is_csv ? ".csv" : ".json");
    made = made && rp_file_write(path, text.items, (size_t)text.count, &error);
    finish_capture(captures, made, &error);
    if (made && profile->folder[0] && profile->host->show_folder)
        snprintf(instruments->saved, sizeof instruments->saved, "%s", path + strlen(profile->folder));
    rp_array_free(&text);
    instruments->wanted = RP_EXPORT_NOTHING;
}

void rp_capture_gif(RpCaptures *captures, RpStage *stage, RpRect screen) {
    RpError error;
    const char *path = lock_next_name(captures, stage->session->play.scene->name, ".gif");
    stage->help = false;
    captures->recorder = rp_gif_recorder_start(stage, captures->profile->host->font, screen, path, &error);
    if (!captures->recorder) finish_capture(captures, false, &error);
}

static void end_gif(RpCaptures *captures) {
    RpError error;
    bool cancelled = rp_gif_recorder_is_cancelled(captures->recorder),
         saved = rp_gif_recorder_finish(captures->recorder, &error);
    captures->recorder = NULL;
    if (cancelled)
        unlock(captures);
    else
        finish_capture(captures, saved, &error);
}

void rp_captures_gif_frame(RpCaptures *captures, RpStage *stage, RpDrawList *list, RpWorkers *workers) {
    bool goes_on = rp_gif_recorder_advance(captures->recorder, workers, list);
    rp_stage_draw_world(stage, list);
    rp_gif_recorder_draw(captures->recorder, list, captures->profile->ui);
    if (!goes_on) end_gif(captures);
}

void rp_captures_free(RpCaptures *captures) {
    if (captures->recorder) {
        rp_gif_recorder_cancel(captures->recorder);
        end_gif(captures);
    }
    rp_array_free(&captures->path);
}
