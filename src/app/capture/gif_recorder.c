#include "app/capture/gif_recorder.h"

#include "app/capture/gif.h"
#include "app/screens/task_panel.h"
#include "base/memory.h"
#include "render/raster.h"

#define LONGER_SIDE 720.0f /* pixels */
#define WHOLE_RUN_SECONDS 35
#define STEPS_A_PICTURE 3
#define LAST_PICTURE_HOLD 60 /* hundredths of a second */
#define PRE_ROLL 60          /* steps before the first picture, in which the camera and the particles settle */
#define SEEKING_SECONDS 0.03

typedef enum { GOING_BACK, RECORDING, RETURNING } Phase;

struct RpGifRecorder {
    RpStage *stage;
    RpGif *gif;
    RpDrawList *list;
    RpSpan span;
    int32_t pre_roll_from;
    Phase phase;
    bool complete, cancelled;
    bool was_rewound;
    RpFraming framing; /* as the player had it */
};

RpGifRecorder *rp_gif_recorder_start(RpStage *stage, const RpFont *font, RpRect screen, const char *path,
                                     RpError *error) {
    RpSession *session = stage->session;
    int seconds = session->play.scene->rerun ? WHOLE_RUN_SECONDS : RP_GIF_SECONDS;
    RpSpan span = rp_recent_span(session, seconds);
    if (span.to - span.from < STEPS_A_PICTURE) {
        rp_fail(error, "There is nothing to record yet: let it run first.");
        return NULL;
    }
    float scale = LONGER_SIDE / rp_max(screen.width, screen.height);
    int width = (int)ceilf(screen.width * scale - 0.01f), height = (int)ceilf(screen.height * scale - 0.01f);
    RpGif *gif = rp_gif_open(path, width, height, error);
    if (!gif) return NULL;
    rp_stage_wait_for_player(stage);
    RpGifRecorder *recorder = rp_allocate(1, sizeof *recorder);
    *recorder =
        (RpGifRecorder){.stage = stage,
                        .gif = gif,
                        .list = rp_draw_create(font),
                        .span = span,
                        .pre_roll_from = rp_max_int(span.from - PRE_ROLL, rp_recent_span(session, 2 * seconds).from),
                        .was_rewound = session->view.rewound,
                        .framing = session->framing};
    session->framing.covered = 0;
    rp_draw_begin(recorder->list, width, height);
    return recorder;
}

static void add_frame(RpGifRecorder *recorder, RpWorkers *workers) {
    rp_draw_begin(recorder->list, recorder->list->width, recorder->list->height);
    rp_stage_draw_world(recorder->stage, recorder->list);
    RpImage image = rp_raster_frame(recorder->list, workers);
    rp_gif_add(recorder->gif, image,
               recorder->complete ? LAST_PICTURE_HOLD : 100 * STEPS_A_PICTURE / RP_STEPS_PER_SECOND);
    free(image.pixels);
}

static void record_frame(RpGifRecorder *recorder, RpWorkers *workers, RpRect screen) {
    RpSession *session = recorder->stage->session;
    const int32_t *now = &session->history.head.now;
    for (int i = 0; i < STEPS_A_PICTURE && *now < recorder->span.to; i++) {
        rp_session_step(session, workers);
        rp_instruments_note(&recorder->stage->instruments, session);
    }
    rp_instruments_update(&recorder->stage->instruments, session, workers, true);
    rp_session_look(session, screen, STEPS_A_PICTURE * RP_STEP);
    recorder->complete = *now >= recorder->span.to;
    if (*now >= recorder->span.from) add_frame(recorder, workers);
    if (recorder->complete) recorder->phase = RETURNING;
}

bool rp_gif_recorder_advance(RpGifRecorder *recorder, RpWorkers *workers, const RpDrawList *window) {
    RpSession *session = recorder->stage->session;
    recorder->list->reduces_shake = window->reduces_shake;
    recorder->list->reduces_flashing = window->reduces_flashing;
    session->view.blend = 1;
    session->view.paused = false;
    if (recorder->phase == RECORDING) {
        record_frame(recorder, workers, window->screen);
    } else if (recorder->phase == RETURNING) {
        return !rp_session_seek(session, recorder->span.to, workers, SEEKING_SECONDS);
    } else if (rp_session_seek(session, recorder->pre_roll_from, workers, SEEKING_SECONDS)) {
        rp_particles_clear(&session->view.particles);
        session->framing.placed = session->framing.by_player; /* a camera that follows the scene jumps to it */
        recorder->phase = RECORDING;
    }
    return true;
}

void rp_gif_recorder_draw(RpGifRecorder *recorder, RpDrawList *list, RpUi *ui) {
    int32_t done =
        recorder->phase == GOING_BACK ? 0 : recorder->stage->session->history.head.now - recorder->pre_roll_from;
    RpTask task = {.title = "Making a GIF",
                   .share = (float)done / (float)(recorder->span.to - recorder->pre_roll_from),
                   .depth = 1,
                   .is_cancelled = recorder->cancelled};
    rp_ui_menu(ui, 0.25f);
    if (rp_task_panel(ui, list, &task)) rp_gif_recorder_cancel(recorder);
}

void rp_gif_recorder_cancel(RpGifRecorder *recorder) {
    recorder->cancelled = !recorder->complete;
    recorder->phase = RETURNING;
}

bool rp_gif_recorder_is_cancelled(const RpGifRecorder *recorder) { return recorder->cancelled; }

bool rp_gif_recorder_finish(RpGifRecorder *recorder, RpError *error) {
    RpSession *session = recorder->stage->session;
    session->view.rewound = recorder->was_rewound;
    session->view.take_camera = false;
    session->framing = recorder->framing;
    bool finished = !recorder->complete || rp_gif_finish(recorder->gif, error);
    if (!recorder->complete) rp_gif_abandon(recorder->gif);
    rp_draw_destroy(recorder->list);
    free(recorder);
    return finished;
}
