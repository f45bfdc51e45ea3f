#include "app/film/film.h"

#include "app/film/gif.h"
#include "base/memory.h"
#include "render/labels.h"
#include "render/raster.h"
#include "render/theme.h"
#include "ui/ui.h"

#define LONGER_SIDE 720.0f /* pixels */
#define STEPS_A_PICTURE 3
#define LAST_PICTURE_HOLD 60 /* hundredths of a second */
#define RUN_UP 60            /* steps before the first picture, in which the camera and the particles settle */
#define SEEKING_SECONDS 0.03

typedef enum { GOING_BACK, FILMING, RETURNING } Phase;

struct RpFilm {
    RpStage *stage;
    RpGif *gif;
    RpDrawList *list;
    RpSpan span;
    int32_t run_up_from;
    Phase phase;
    bool complete, cancelled;
    bool was_rewound;
    RpFraming framing; /* as the player had it */
};

RpFilm *rp_film_start(RpStage *stage, const RpFont *font, RpRect screen, const char *path, RpError *error) {
    RpSession *session = stage->session;
    RpSpan span = rp_recent_span(session, RP_FILM_SECONDS);
    if (span.to - span.from < STEPS_A_PICTURE) {
        rp_fail(error, "There is nothing to film yet: let it run first.");
        return NULL;
    }
    float scale = LONGER_SIDE / rp_max(screen.width, screen.height);
    int width = (int)ceilf(screen.width * scale - 0.01f), height = (int)ceilf(screen.height * scale - 0.01f);
    RpGif *gif = rp_gif_open(path, width, height, error);
    if (!gif) return NULL;
    rp_stage_wait_for_player(stage);
    RpFilm *film = rp_allocate(1, sizeof *film);
    *film = (RpFilm){.stage = stage,
                     .gif = gif,
                     .list = rp_draw_create(font),
                     .span = span,
                     .run_up_from = rp_max_int(span.from - RUN_UP, rp_recent_span(session, 2 * RP_FILM_SECONDS).from),
                     .was_rewound = session->view.rewound,
                     .framing = session->framing};
    session->framing.covered = 0;
    rp_draw_begin(film->list, width, height);
    return film;
}

static void take_picture(RpFilm *film, RpWorkers *workers) {
    rp_draw_begin(film->list, film->list->width, film->list->height);
    rp_stage_draw_world(film->stage, film->list);
    RpImage image = rp_raster_frame(film->list, workers);
    rp_gif_add(film->gif, image, film->complete ? LAST_PICTURE_HOLD : 100 * STEPS_A_PICTURE / RP_STEPS_PER_SECOND);
    free(image.pixels);
}

static void film_on(RpFilm *film, RpWorkers *workers, RpRect screen) {
    RpSession *session = film->stage->session;
    const int32_t *now = &session->history.head.now;
    for (int i = 0; i < STEPS_A_PICTURE && *now < film->span.to; i++) {
        rp_session_step(session, workers);
        rp_instruments_note(&film->stage->instruments, session);
    }
    rp_instruments_update(&film->stage->instruments, session, workers);
    rp_session_look(session, screen, STEPS_A_PICTURE * RP_STEP);
    film->complete = *now >= film->span.to;
    if (*now >= film->span.from) take_picture(film, workers);
    if (film->complete) film->phase = RETURNING;
}

bool rp_film_advance(RpFilm *film, RpWorkers *workers, const RpDrawList *window) {
    RpSession *session = film->stage->session;
    film->list->steady = window->steady;
    film->list->calm = window->calm;
    session->view.blend = 1;
    session->view.paused = false;
    if (film->phase == FILMING) {
        film_on(film, workers, window->screen);
    } else if (film->phase == RETURNING) {
        return !rp_session_seek(session, film->span.to, workers, SEEKING_SECONDS);
    } else if (rp_session_seek(session, film->run_up_from, workers, SEEKING_SECONDS)) {
        rp_particles_clear(&session->view.particles);
        session->framing.placed = session->framing.by_player; /* a camera that follows the scene jumps to it */
        film->phase = FILMING;
    }
    return true;
}

void rp_film_draw(RpFilm *film, RpDrawList *list, RpUi *ui) {
    int32_t done = film->phase == GOING_BACK ? 0 : film->stage->session->history.head.now - film->run_up_from;
    float share = rp_clamp((float)done / (float)(film->span.to - film->run_up_from), 0, 1);
    RpRect panel = rp_rect_around((RpVec){list->screen.width / 2, list->screen.height - 120}, 520, 84);
    rp_ui_menu(ui, 0.25f);
    rp_ui_panel(ui, panel, RP_PANEL_DARK);
    RpRect inner = rp_rect_inset(panel, RP_MARGIN);
    if (rp_ui_button(ui, rp_cut_right(&inner, 100, RP_MARGIN), (RpButton){.label = "Cancel", .look = RP_BUTTON_DARK}))
        rp_film_cancel(film);
    RpTextStyle style = {.size = RP_TEXT_BODY, .color = RP_PAPER, .weight = RP_BOLD};
    rp_draw_text(list, (RpVec){inner.x, inner.y + 8}, style, "Making a GIF");
    style = (RpTextStyle){.size = RP_TEXT_BODY, .color = RP_PAPER_DIM, .align = RP_ALIGN_RIGHT};
    rp_draw_textf(list, (RpVec){inner.x + inner.width, inner.y + 8}, style, "%d%%", (int)(100 * share));
    rp_draw_meter(list, (RpRect){inner.x, inner.y + 31, inner.width, 10}, share, RP_NIGHT, RP_ACCENT);
}

void rp_film_cancel(RpFilm *film) {
    film->cancelled = !film->complete;
    film->phase = RETURNING;
}

bool rp_film_is_cancelled(const RpFilm *film) { return film->cancelled; }

bool rp_film_finish(RpFilm *film, RpError *error) {
    RpSession *session = film->stage->session;
    session->view.rewound = film->was_rewound;
    session->view.take_camera = false;
    session->framing = film->framing;
    bool finished = !film->complete || rp_gif_finish(film->gif, error);
    if (!film->complete) rp_gif_abandon(film->gif);
    rp_draw_destroy(film->list);
    free(film);
    return finished;
}
