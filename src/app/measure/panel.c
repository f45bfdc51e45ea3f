#include "app/measure/panel.h"

#include "app/measure/gauges.h"
#include "app/measure/plot.h"
#include "app/measure/sweep_plot.h"
#include "app/time/timeline.h"
#include "parts/ragdoll/ragdoll.h"
#include "play/experiment.h"
#include "render/shapes.h"
#include "render/theme.h"

#define WIDTH 436.0f
#define PADDING 12.0f
#define PLOT_HEIGHT 206.0f
#define LEAST_PLOT_HEIGHT 156.0f
#define ABOUT_THE_PLOT 500.0f  /* of a low screen, left to the rest of the panel and to what is under it */
#define ROOM_FOR_ADVICE 175.0f /* beside the mass */
#define TABLE_HEIGHT 404.0f    /* of the panel, while it scrolls through a table */

static void draw_title(const RpPanelFrame *frame, RpRect rect) {
    const RpWorld *world = frame->session->play.world;
    RpBodyId chosen = rp_chosen_body(frame->setup);
    const RpBody *body = rp_body(world->physics, chosen);
    const char *name = rp_world_name(world, chosen);
    bool is_limb = body && rp_ragdoll_of(world, chosen);
    RpTextStyle style = {.size = RP_TEXT_BODY, .color = RP_PAPER, .weight = RP_BOLD, .max_width = rect.width * 0.45f};
    RpVec at = {rect.x + 2, rp_rect_center(rect).y};
    at.x += rp_draw_text(frame->list, at, style, body && name ? name : is_limb ? "One limb" : "Measure") + 10;
    style = (RpTextStyle){.size = 13, .color = RP_PAPER_DIM, .max_width = rect.x + rect.width - at.x};
    if (frame->instruments->adds_body)
        rp_draw_text(frame->list, at, (RpTextStyle){13, RP_YELLOW, .weight = RP_BOLD}, "Click the body to add");
    else if (body)
        rp_draw_textf(frame->list, at, style, "%.4g kg%s", (double)body->mass,
                      style.max_width > ROOM_FOR_ADVICE ? " · or click another" : "");
    else
        rp_draw_text(frame->list, at, style,
                     rp_body_count(world->physics) ? "Click a body or a joint" : "There are no bodies here");
}

static void show_header(const RpPanelFrame *frame, RpRect header) {
    RpButton close = {.icon = RP_ICON_CLOSE, .look = RP_BUTTON_DARK, .tip = "Put the instruments away"};
    if (rp_ui_button(frame->ui, rp_rect_moved(rp_cut_right(&header, RP_CHIP_HEIGHT + 2, RP_CHIP_GAP), 0, -2), close))
        frame->setup->open = false;
    if (rp_runs_experiments(frame->session->play.scene) &&
        rp_chip(frame, rp_cut_right(&header, 78, RP_CHIP_GAP), "Hand out", false,
                "Save one file that opens paused at the start, with these sliders and plots"))
        frame->instruments->wanted = RP_EXPORT_WORLD;
    if (frame->session->play.world->liquid->drops.count)
        frame->setup->pressure ^= rp_chip(frame, rp_cut_right(&header, 76, RP_CHIP_GAP), "Pressure",
                                          frame->setup->pressure, "Colour the liquid by its pressure");
    draw_title(frame, header);
}

static void show_saved(const RpPanelFrame *frame, RpRect row) {
    RpInstruments *instruments = frame->instruments;
    if (rp_chip(frame, rp_cut_right(&row, 36, RP_CHIP_GAP), "OK", false, NULL)) instruments->saved[0] = '\0';
    if (rp_chip(frame, rp_cut_right(&row, 120, RP_CHIP_GAP), "Open the folder", false, NULL))
        instruments->wanted = RP_EXPORT_SHOW_FOLDER;
    RpTextStyle style = {RP_TEXT_SMALL, rp_lighten(RP_GREEN, 0.4f), RP_BOLD, .max_width = row.width};
    rp_draw_textf(frame->list, (RpVec){row.x + 2, rp_rect_center(row).y}, style, "Saved %s", instruments->saved);
}

static void show_tools(const RpPanelFrame *frame, RpRect row) {
    RpInstrumentSetup *setup = frame->setup;
    enum { PLOT, SWEEP, FORCES, VELOCITY, TRACER, RULER, PROTRACTOR, TOOLS };
    const struct {
        const char *label, *tip;
        bool on;
    } tools[TOOLS] = {
        [PLOT] = {"Plot", "Plot one quantity against another", setup->chart == RP_SHOWS_PLOT},
        [SWEEP] = {"Sweep", "Run it for every angle, speed or other variable, and plot the results",
                   setup->chart == RP_SHOWS_SWEEP},
        [FORCES] = {"Forces", "Free-body arrows on the chosen body", setup->forces},
        [VELOCITY] = {"Velocity", "An arrow on all that moves", setup->velocities},
        [TRACER] = {"Tracer", "The path of each body that you click", setup->tracing},
        [RULER] = {"Ruler", "Drag its ends to measure a length", setup->ruler.shown},
        [PROTRACTOR] = {"Protractor", "Drag its corner and arms to measure an angle", setup->protractor.shown},
    };
    const float gap = 4;
    float spare = row.width - (TOOLS - 1) * gap;
    for (int i = 0; i < TOOLS; i++) spare -= rp_chip_text_width(frame, tools[i].label);
    for (int i = 0; i < TOOLS; i++) {
        RpRect rect = rp_cut_left(&row, rp_chip_text_width(frame, tools[i].label) + spare / TOOLS, gap);
        if (!rp_chip(frame, rect, tools[i].label, tools[i].on, tools[i].tip)) continue;
        if (i <= SWEEP) setup->chart = tools[i].on ? RP_SHOWS_NO_CHART : i == PLOT ? RP_SHOWS_PLOT : RP_SHOWS_SWEEP;
        if (i <= SWEEP) frame->instruments->choosing = RP_CHOOSING_NOTHING;
        setup->forces ^= i == FORCES;
        setup->velocities ^= i == VELOCITY;
        if (i == TRACER) rp_toggle_tracing(setup);
        if (i == RULER) rp_ruler_toggle(&setup->ruler, frame->session->view.camera);
        if (i == PROTRACTOR) rp_protractor_toggle(&setup->protractor, frame->session->view.camera);
    }
}

/* Until the player moves it, it is at the top right, beside any panel of the scene. */
static RpVec usual_corner(const RpView *view, RpRect screen) {
    return (RpVec){screen.width - view->side_panel - RP_EDGE - WIDTH,
                   view->dock_top > 0 ? view->dock_top : RP_CORNER_BAR + 40};
}

static RpRect place_panel(RpInstruments *instruments, const RpSession *session, RpUi *ui) {
    RpRect screen = session->view.list->screen;
    float floor = screen.height - RP_HINT_BAR - RP_TIMELINE_HEIGHT;
    if (!instruments->placed) instruments->corner = usual_corner(&session->view, screen);
    if (instruments->dragged) instruments->corner = rp_sub(rp_ui_pointer(ui), instruments->drag_offset);
    bool scrolls = instruments->shows_table && session->view.instruments.chart == RP_SHOWS_SWEEP;
    /* In its usual place a long one scrolls. Elsewhere it is kept whole on the screen. */
    float top = roundf(instruments->placed ? rp_clamp(instruments->corner.y, 0, rp_max(floor - instruments->height, 0))
                                           : instruments->corner.y);
    float room = instruments->placed ? floor : floor - top;
    return (RpRect){roundf(rp_clamp(instruments->corner.x, 0, screen.width - WIDTH)), top, WIDTH,
                    scrolls ? rp_min(TABLE_HEIGHT, room) : room};
}

static void drag_panel(RpInstruments *instruments, RpUi *ui, RpRect panel) {
    bool held = rp_ui_area(ui, (RpRect){panel.x, panel.y, panel.width, PADDING + RP_CHIP_HEIGHT}, "instruments").held;
    if (held && !instruments->dragged) instruments->drag_offset = rp_sub(rp_ui_pointer(ui), (RpVec){panel.x, panel.y});
    instruments->dragged = held;
    instruments->placed |= held;
}

RpRect rp_instruments_dock(const RpInstruments *instruments, const RpSession *session, RpRect screen) {
    if (!session->view.instruments.open || instruments->placed || session->play.scene->has_depth) return (RpRect){0};
    RpVec corner = usual_corner(&session->view, screen);
    return (RpRect){corner.x, corner.y, WIDTH, instruments->height};
}

void rp_instruments_overlay(RpInstruments *instruments, RpSession *session, RpUi *ui) {
    const RpView *view = &session->view;
    RpInstrumentSetup *setup = &session->view.instruments;
    if (!setup->open) return;
    const RpPhysics *physics = session->play.world->physics;
    if (setup->ruler.shown) rp_gauge_handles(&setup->ruler, 2, view, ui, physics);
    if (setup->protractor.shown) rp_gauge_handles(&setup->protractor, 3, view, ui, physics);

    RpPanelFrame frame = {
        instruments, setup,      session,
        ui,          view->list, rp_clamp(view->list->screen.height - ABOUT_THE_PLOT, LEAST_PLOT_HEIGHT, PLOT_HEIGHT)};
    RpRect room = place_panel(instruments, session, ui);
    RpRect panel = rp_ui_begin_panel(ui, (RpPanelSpec){"instruments", room, RP_PANEL_DARK, .padding = PADDING});
    rp_draw_round_rect(view->list, panel, RP_ROUNDING, RP_INK); /* nothing shows through a plot */
    drag_panel(instruments, ui, panel);
    show_header(&frame, rp_ui_header(ui, RP_CHIP_HEIGHT, RP_CHIP_GAP));
    if (*instruments->saved) show_saved(&frame, rp_ui_footer(ui, RP_CHIP_HEIGHT - 2, RP_CHIP_GAP));
    RpChartChoice chart = session->play.scene->has_depth ? RP_SHOWS_NO_CHART : setup->chart;
    RpRect tools = rp_ui_header(ui, RP_CHIP_HEIGHT, chart == RP_SHOWS_NO_CHART ? 0 : RP_CHIP_GAP);
    RpTextStyle note = {.size = RP_TEXT_SMALL, .color = RP_PAPER_DIM, .align = RP_ALIGN_CENTER};
    if (session->play.scene->has_depth)
        rp_draw_text(view->list, rp_rect_center(tools), note,
                     "The instruments are for flat worlds. Try them in another scene.");
    else
        show_tools(&frame, tools);
    if (chart == RP_SHOWS_PLOT) rp_show_plot(&frame);
    if (chart == RP_SHOWS_SWEEP) rp_show_sweep(&frame);
    instruments->height = rp_ui_end_panel(ui).height;
    instruments->panel_count = rp_ui_list_blocks(ui, instruments->panels, RP_MAX_COVERING_PANELS);
}
