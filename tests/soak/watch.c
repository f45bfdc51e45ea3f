/* What must hold, and the count of what has been reached. */
#include "soak.h"

#include "abuse/finite.h"
#include "abuse/stand_in.h"
#include "editor/panels.h"
#include "scenes/murmuration/murmuration.h"
#include "scenes/murmuration/rules.h"
#include "scenes/workshop/view.h"
#include "scenes/workshop/workshop.h"

#include <stdio.h>
#include <string.h>

#define MOST_SPARE (128 * RP_MEGABYTE)
#define MOST_GROWTH (4 * RP_MEGABYTE) /* of the least that is spare, from one quarter of a run to the last */
#define LONG_RUN 36000 /* steps; a quarter of a shorter one may have no calm moment, and gets four times as much */
#define MOST_LEFT (RP_MEGABYTE / 4) /* which SDL and the C library keep; the leak sanitizer is exact */

static int weight_of_play(const RpPlay *play) {
    const RpStepStats *stats = rp_physics_stats(play->world->physics);
    int birds = play->scene == &rp_murmuration_scene ? ((const RpMurmuration *)play->state)->birds.count : 0;
    return (int)((float)(stats->awake_bodies + stats->contacts) * stats->mean_substeps / 2) + stats->pairs / 4 +
           rp_body_count(play->world->physics) / 4 + birds + play->world->boids.count;
}

int weight_of(const RpSession *session) {
    return weight_of_play(&session->play) + rp_particles_count(&session->view.particles) / 8;
}

STAND_IN(void, rp_play_step, RpPlay *play, RpWorkers *workers) {
    Soak *soak = machine_soak();
    real_rp_play_step(play, workers);
    soak->clock += 1e-6 * weight_of_play(play);
    soak->outcome.all_steps++;
    RpError error;
    if (!bodies_are_finite(play, &error)) soak_fail(soak, error.message);
}

STAND_IN(void, rp_session_step, RpSession *session, RpWorkers *workers) {
    Soak *soak = machine_soak();
    real_rp_session_step(session, workers);
    session->step_seconds = 1e-6 * weight_of(session);
    if (!soak->advancing) return;
    soak->outcome.steps += session->play.scene == soak->trial.scene;
    if (soak->trial.sabotage) soak->trial.sabotage(soak);
}

STAND_IN(void, rp_stage_advance, RpStage *stage, RpWorkers *workers, RpRect screen, double seconds) {
    Soak *soak = machine_soak();
    int32_t before = stage->session->history.head.now;
    soak->stage = stage;
    soak->advancing = true;
    real_rp_stage_advance(stage, workers, screen, seconds);
    soak->advancing = false;
    int *tallies = soak->outcome.tallies;
    tallies[TALLY_REWOUND] += stage->session->history.head.now < before;
    tallies[TALLY_REPLAYED] += stage->session->history.head.now > before && rp_session_is_replaying(stage->session);
    tallies[TALLY_MEASURED] += stage->session->view.instruments.open;
}

STAND_IN(void, rp_settings_menu_draw, RpSettingsMenu *menu, RpDrawList *list, RpUi *ui) {
    machine_soak()->menu = menu;
    machine_soak()->outcome.tallies[TALLY_SETTINGS]++;
    real_rp_settings_menu_draw(menu, list, ui);
}

STAND_IN(bool, rp_stage_obey, RpStage *stage, RpShortcutId shortcut) {
    bool leaves = shortcut == RP_SHORTCUT_BACK || shortcut == RP_SHORTCUT_WORKSHOP;
    return real_rp_stage_obey(stage, shortcut) || (leaves && machine_soak()->stays);
}

STAND_IN(RpSession *, rp_session_open, const RpScene *scene, const RpSetup *setup, RpViewKind kind,
         RpProgress *progress, RpError *error) {
    RpSession *session = real_rp_session_open(scene, setup, kind, progress, error);
    Soak *soak = machine_soak();
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): it is an array of pointers */
    if (session) rp_array_push(&soak->sessions, session);
    if (session && soak->doubts_next) soak->doubted = session;
    return session;
}

STAND_IN(void, rp_session_close, RpSession *session) {
    Soak *soak = machine_soak();
    for (int i = 0; i < soak->sessions.count; i++)
        if (soak->sessions.items[i] == session) rp_array_swap_remove(&soak->sessions, i);
    if (soak->last_session == session) soak->last_session = NULL;
    if (soak->doubted == session) soak->doubted = NULL;
    real_rp_session_close(session);
}

static void note_use(bool used[MOST_KINDS_USED], int which, int *tally) {
    if (which < 0 || which >= MOST_KINDS_USED) abort();
    *tally += !used[which];
    used[which] = true;
}

STAND_IN(bool, rp_undo_back, RpUndo *undo) {
    machine_soak()->outcome.tallies[TALLY_UNDOS] += undo->done > 0;
    return real_rp_undo_back(undo);
}

STAND_IN(bool, rp_undo_forward, RpUndo *undo) {
    machine_soak()->outcome.tallies[TALLY_REDOS] += undo->done < undo->steps.count;
    return real_rp_undo_forward(undo);
}

/* Every command that a player gives ends here. */
STAND_IN(void, rp_history_log, RpHistory *history, RpCommand command) {
    Soak *soak = machine_soak();
    int *tallies = soak->outcome.tallies;
    real_rp_history_log(history, command);
    if (history->scene != &rp_workshop_scene) return;
    const RpSession *session = (const RpSession *)((const char *)history - offsetof(RpSession, history));
    if (command.type == RP_COMMAND_PRESS && command.id == RP_ACTION_PRIMARY)
        note_use(soak->tools, ((const RpWorkshopView *)session->view.state)->editor.tool, &tallies[TALLY_TOOLS]);
    if (command.type != RP_COMMAND_DO) return;
    note_use(soak->edits, command.id, &tallies[TALLY_EDITS]);
    tallies[TALLY_INSPECTED] += command.id == RP_EDIT_SET;
    tallies[TALLY_OPENS] += command.id == RP_EDIT_OPEN;
}

static size_t undo_bytes(const RpUndo *undo) {
    size_t bytes = 0;
    for (int i = 0; i < undo->steps.count; i++) {
        const RpUndoStep *step = &undo->steps.items[i];
        bytes += step->before.play ? rp_play_bytes(step->before.play) : 0;
        bytes += step->after.play ? rp_play_bytes(step->after.play) : 0;
    }
    return bytes;
}

/* Each is charged its share of a checkpoint as it was at first, which is more than it holds once others share that. */
static size_t held_by_keyframes(const RpHistory *history) {
    size_t bytes = 0;
    for (int i = 0; i < history->keyframes.count; i++) bytes += rp_play_bytes(history->keyframes.items[i].play);
    return bytes;
}

/* These keep the room of the largest frame, and of the most particles. */
static size_t picture_bytes(const Soak *soak) {
    const RpDrawList *list = soak->window.list;
    RpImage canvas = soak->window.screen.canvas;
    size_t floats = (size_t)list->indices.capacity + (size_t)canvas.width * (size_t)canvas.height;
    for (int i = 0; i < RP_MAX_PICTURES; i++)
        floats += (size_t)list->pictures[i].image.width * (size_t)list->pictures[i].image.height;
    for (int i = 0; i < soak->sessions.count; i++) {
        const RpParticles *particles = &soak->sessions.items[i]->view.particles;
        for (int spray = 0; spray < particles->sprays.count; spray++)
            floats += 9 * (size_t)particles->sprays.items[spray].pool.capacity;
    }
    return 4 * floats + (size_t)list->vertices.capacity * sizeof(RpVertex) + soak->surface_bytes;
}

static void watch_memory(Soak *soak) {
    Outcome *outcome = &soak->outcome;
    size_t live = live_heap() - soak->live_before, accounted = picture_bytes(soak);
    int64_t overcharged = 0;
    for (int i = 0; i < soak->sessions.count; i++) {
        const RpSession *session = soak->sessions.items[i];
        const RpHistory *history = &session->history;
        size_t kept = history->keyframe_bytes + rp_recording_room(&history->recording) +
                      (size_t)history->commands.count * sizeof(RpCommand);
        size_t undone = undo_bytes(&session->undo);
        if (kept > RP_HISTORY_BUDGET) soak_fail(soak, "memory: history is over its budget");
        if (undone > RP_UNDO_BUDGET) soak_fail(soak, "memory: undo is over its budget");
        if (kept > outcome->most_history) outcome->most_history = kept;
        int64_t by_plays = (int64_t)(held_by_keyframes(history) + rp_play_bytes(&session->play));
        overcharged += (int64_t)history->keyframe_bytes - by_plays;
        accounted += kept + undone + (size_t)(history->commands.capacity - history->commands.count) * sizeof(RpCommand);
    }
    if (soak->stage) {
        const RpSeries *series = &soak->stage->instruments.series;
        if (rp_samples_count(&series->samples) > 2 * RP_RECENT_STEPS)
            soak_fail(soak, "memory: the plot keeps over ten minutes");
        accounted += (size_t)series->samples.values.capacity * sizeof(double);
    }
    int quarter = rp_min_int(QUARTERS * outcome->steps / soak->trial.steps, QUARTERS - 1);
    int64_t beyond = (int64_t)live - (int64_t)accounted;
    size_t spare = beyond + overcharged > 0 ? (size_t)(beyond + overcharged) : 1;
    size_t *least = &outcome->least_spare[quarter];
    if (!*least || spare < *least) *least = spare;
    if (live > outcome->most_live) outcome->most_live = live;
    if (beyond > (int64_t)MOST_SPARE) soak_fail(soak, "memory: far more is live than the budgets account for");
}

static bool camera_is_finite(const RpCamera *camera) {
    return isfinite(camera->center.x + camera->center.y + camera->zoom + camera->shake.x + camera->shake.y);
}

static void watch_session(Soak *soak, const RpSession *session) {
    RpError error;
    if (!play_is_finite(&session->play, &error)) soak_fail(soak, error.message);
    if (!camera_is_finite(&session->framing.camera) || !camera_is_finite(&session->framing.goal))
        soak_fail(soak, "NaN in the camera");
    if (session->history.checks.drift && session != soak->doubted)
        soak_fail(soak, "playing the past again gave another state");

    int *tallies = soak->outcome.tallies;
    tallies[TALLY_SCENE_CHANGES] += session != soak->last_session;
    tallies[TALLY_RESTARTS] += session == soak->last_session && session->play.starts > soak->last_starts;
    soak->last_session = session;
    soak->last_starts = session->play.starts;
}

void watch_frame(Soak *soak) {
    const RpDrawList *list = soak->window.list;
    soak->outcome.tallies[TALLY_FRAMES]++;
    if (session_of(soak)) watch_session(soak, session_of(soak));
    for (int i = 0; i < list->vertices.count; i++)
        if (isnan(list->vertices.items[i].at.x) || isnan(list->vertices.items[i].at.y))
            soak_fail(soak, "NaN in what is drawn");
    watch_memory(soak);
}

void watch_outcome(Soak *soak) {
    const RpSession *session = session_of(soak);
    if (!session) return;
    soak->outcome.trace = rp_scramble(soak->outcome.trace ^ rp_play_hash(&session->play));
    if (session->play.scene != soak->trial.scene || rp_session_is_replaying(session)) return;
    RpReport report = {0};
    rp_report_object(&report, NULL);
    session->play.scene->report ? session->play.scene->report(&session->play, &report) : (void)0;
    bool won = strstr(report.text.items, "\"state\": \"won\""), lost = strstr(report.text.items, "\"state\": \"lost\"");
    soak->outcome.tallies[TALLY_WINS] += won && !soak->was_over;
    soak->outcome.tallies[TALLY_LOSSES] += lost && !soak->was_over;
    soak->was_over = won || lost;
    rp_array_free(&report.text);
}

void watch_remains(Soak *soak) {
    const size_t *least = soak->outcome.least_spare;
    size_t allowed = soak->trial.steps < LONG_RUN ? 4 * MOST_GROWTH : MOST_GROWTH;
    for (int quarter = 1; quarter < QUARTERS - 1; quarter++)
        if (least[quarter] && least[QUARTERS - 1] > least[quarter] + allowed)
            soak_fail(soak, "memory: it grows as time passes");
    if (live_heap() > soak->live_before + MOST_LEFT) soak_fail(soak, "memory: some is left after the game has closed");
}
