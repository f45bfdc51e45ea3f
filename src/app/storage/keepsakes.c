#include "app/storage/keepsakes.h"

#include "app/time/replay.h"
#include "base/os/file.h"
#include "render/raster.h"

static void let_go(RpKeepsakes *keepsakes) {
    rp_file_unlock(keepsakes->claim);
    keepsakes->claim = NULL;
}

static const char *claim_name(RpKeepsakes *keepsakes, const char *stem, const char *extension) {
    keepsakes->claim = rp_lock_numbered_file(&keepsakes->path, keepsakes->home->folder, stem, extension);
    return keepsakes->path.items;
}

static void conclude(RpKeepsakes *keepsakes, bool saved, const RpError *error) {
    let_go(keepsakes);
    if (saved)
        rp_ui_toast(keepsakes->home->ui, RP_TOAST_NOTE, "Saved %s", keepsakes->path.items);
    else
        rp_complain(keepsakes->home->ui, error->message);
}

void rp_keep_screenshot(RpKeepsakes *keepsakes, const RpDrawList *list, RpWorkers *workers) {
    RpImage image = rp_raster_frame(list, workers);
    RpError error;
    conclude(keepsakes, keepsakes->home->host->save_png(image, claim_name(keepsakes, "screenshot", ".png"), &error),
             &error);
    free(image.pixels);
}

void rp_keep_replay(RpKeepsakes *keepsakes, const RpSession *session) {
    RpError error;
    const char *path = claim_name(keepsakes, session->play.scene->name, RP_REPLAY_EXTENSION);
    bool saved = rp_replay_save(session, path, &error);
    conclude(keepsakes, saved, &error);
    if (saved && keepsakes->home->folder[0])
        rp_ui_toast(keepsakes->home->ui, RP_TOAST_NOTE, "Watch it under Replays, where you choose a scene.");
}

void rp_keep_plot(RpKeepsakes *keepsakes, RpStage *stage) {
    RpInstruments *instruments = &stage->instruments;
    RpBytes csv = {0};
    RpError error;
    rp_series_csv(&instruments->series, rp_recent_span(stage->session, instruments->seconds), &csv);
    const char *path = claim_name(keepsakes, "plot", ".csv");
    conclude(keepsakes, rp_file_write(path, csv.items, (size_t)csv.count, &error), &error);
    rp_array_free(&csv);
    instruments->wants_csv = false;
}

void rp_keep_film(RpKeepsakes *keepsakes, RpStage *stage, RpRect screen) {
    RpError error;
    const char *path = claim_name(keepsakes, stage->session->play.scene->name, ".gif");
    stage->help = false;
    keepsakes->film = rp_film_start(stage, keepsakes->home->host->font, screen, path, &error);
    if (!keepsakes->film) conclude(keepsakes, false, &error);
}

static void end_film(RpKeepsakes *keepsakes) {
    RpError error;
    bool cancelled = rp_film_is_cancelled(keepsakes->film), saved = rp_film_finish(keepsakes->film, &error);
    keepsakes->film = NULL;
    if (cancelled)
        let_go(keepsakes);
    else
        conclude(keepsakes, saved, &error);
}

void rp_keepsakes_film_frame(RpKeepsakes *keepsakes, RpStage *stage, RpDrawList *list, RpWorkers *workers) {
    bool goes_on = rp_film_advance(keepsakes->film, workers, list);
    rp_stage_draw_world(stage, list);
    rp_film_draw(keepsakes->film, list, keepsakes->home->ui);
    if (!goes_on) end_film(keepsakes);
}

void rp_keepsakes_free(RpKeepsakes *keepsakes) {
    if (keepsakes->film) {
        rp_film_cancel(keepsakes->film);
        end_film(keepsakes);
    }
    rp_array_free(&keepsakes->path);
}
