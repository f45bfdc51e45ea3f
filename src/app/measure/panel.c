/* The instruments' panel. */
#include "app/measure/instruments.h"
#include "app/measure/plot.h"
#include "app/time/timeline.h"
#include "parts/ragdoll/ragdoll.h"
#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"
#include "ui/layout.h"

#include <stdio.h>

#define WIDTH 436.0f
#define PADDING 12.0f
#define ROW 28.0f
#define GAP 6.0f
#define PLOT_HEIGHT 206.0f
#define LEAST_PLOT_HEIGHT 156.0f
#define ABOUT_THE_PLOT 480.0f /* of a low screen, left to the rest of the panel and to what is under it */
#define LIST_COLUMNS 3

static const RpTextStyle chip_style = {.size = RP_TEXT_SMALL, .weight = RP_BOLD, .align = RP_ALIGN_CENTER};

/* A small, flat button. */
static bool chip(RpUi *ui, RpDrawList *list, RpRect rect, const char *label, bool on, const char *tip) {
    RpPress press = rp_ui_area(ui, rect, label);
    rp_ui_tip(ui, rect, press, tip);
    RpColor color = on ? RP_YELLOW : rp_color_mix(RP_INK, RP_INK_SOFT, 0.65f);
    rp_draw_round_rect(list, rect, 8, rp_lighten(color, 0.16f * press.lit));
    RpTextStyle style = chip_style;
    style.color = on ? RP_INK : RP_PAPER;
    rp_draw_text(list, rp_rect_center(rect), style, label);
    return press.clicked;
}

static void draw_title(const RpInstruments *instruments, const RpWorld *world, RpDrawList *list, RpRect rect) {
    const RpBody *body = rp_body(world->physics, instruments->subject.body);
    const char *name = rp_world_name(world, instruments->subject.body);
    bool is_limb = body && rp_ragdoll_of(world, instruments->subject.body);
    RpTextStyle style = {.size = RP_TEXT_BODY, .color = RP_PAPER, .weight = RP_BOLD, .max_width = rect.width * 0.45f};
    RpVec at = {rect.x + 2, rp_rect_center(rect).y};
    at.x += rp_draw_text(list, at, style, body && name ? name : is_limb ? "One limb" : "Measure") + 10;
    style = (RpTextStyle){.size = 13, .color = RP_PAPER_DIM, .max_width = rect.x + rect.width - at.x};
    if (body)
        rp_draw_textf(list, at, style, "%.4g kg · click another body or a joint", (double)body->mass);
    else
        rp_draw_text(list, at, style,
                     rp_body_count(world->physics) ? "Click a body or a joint" : "There are no bodies here");
}

static void draw_tools(RpInstruments *instruments, const RpView *view, RpUi *ui, RpRect row) {
    enum { PLOT, FORCES, VELOCITY, TRACER, RULER, PROTRACTOR, TOOLS };
    const struct {
        const char *label, *tip;
        bool on;
    } tools[TOOLS] = {
        [PLOT] = {"Plot", "Plot one quantity against another", instruments->plotting},
        [FORCES] = {"Forces", "Free-body arrows on the chosen body", instruments->forces},
        [VELOCITY] = {"Velocity", "An arrow on all that moves", instruments->velocities},
        [TRACER] = {"Tracer", "The path of each body that you click", instruments->tracing},
        [RULER] = {"Ruler", "Drag its ends to measure a length", instruments->ruler.shown},
        [PROTRACTOR] = {"Protractor", "Drag its corner and arms to measure an angle", instruments->protractor.shown},
    };
    float spare = row.width - (TOOLS - 1) * GAP;
    for (int i = 0; i < TOOLS; i++) spare -= rp_text_width(view->list, chip_style, tools[i].label);
    for (int i = 0; i < TOOLS; i++) {
        RpRect rect = rp_cut_left(&row, rp_text_width(view->list, chip_style, tools[i].label) + spare / TOOLS, GAP);
        if (!chip(ui, view->list, rect, tools[i].label, tools[i].on, tools[i].tip)) continue;
        instruments->plotting ^= i == PLOT;
        instruments->forces ^= i == FORCES;
        instruments->velocities ^= i == VELOCITY;
        if (i == TRACER) rp_instruments_toggle_tracing(instruments);
        if (i == RULER) rp_ruler_toggle(&instruments->ruler, view->camera);
        if (i == PROTRACTOR) rp_protractor_toggle(&instruments->protractor, view->camera);
    }
}

static RpQuantityId *quantity_on(RpInstruments *instruments, RpPlotAxis axis) {
    return axis == RP_PLOT_X ? &instruments->x : &instruments->y;
}

static void draw_axis_choice(RpInstruments *instruments, RpDrawList *list, RpUi *ui, RpRect rect, RpPlotAxis axis) {
    bool open = instruments->choosing == axis;
    const char *tip = axis == RP_PLOT_Y ? "Choose what goes up the side" : "Choose what goes along the bottom";
    if (chip(ui, list, rect, rp_quantity(*quantity_on(instruments, axis))->label, open, open ? NULL : tip))
        instruments->choosing = open ? RP_NO_PLOT_AXIS : axis;
    RpVec at = {rect.x + rect.width - 9, rp_rect_center(rect).y};
    const RpVec caret[] = {{at.x - 3.5f, at.y - 2}, {at.x + 3.5f, at.y - 2}, {at.x, at.y + 3}};
    rp_draw_polygon(list, caret, RP_COUNT(caret), open ? RP_INK : RP_PAPER_DIM);
}

static int next_span(int seconds) {
    static const int spans[] = {3, 10, 30, 60};
    for (int i = 0; i < RP_COUNT(spans); i++)
        if (spans[i] > seconds) return spans[i];
    return spans[0];
}

static void draw_axes(RpInstruments *instruments, RpDrawList *list, RpUi *ui, RpRect row) {
    instruments->wants_csv |=
        chip(ui, list, rp_cut_right(&row, 44, GAP), "CSV", false, "Save every quantity for a spreadsheet");
    char seconds[16];
    snprintf(seconds, sizeof seconds, "%d s", instruments->seconds);
    if (chip(ui, list, rp_cut_right(&row, 44, GAP), seconds, false, "How much of the past is shown"))
        instruments->seconds = next_span(instruments->seconds);
    float width = (row.width - 24) / 2;
    draw_axis_choice(instruments, list, ui, rp_cut_left(&row, width, 0), RP_PLOT_Y);
    draw_axis_choice(instruments, list, ui, rp_cut_right(&row, width, 0), RP_PLOT_X);
    rp_draw_text(list, rp_rect_center(row), (RpTextStyle){.size = 13, .color = RP_PAPER_DIM, .align = RP_ALIGN_CENTER},
                 "vs");
}

static void draw_quantities(RpInstruments *instruments, RpDrawList *list, RpUi *ui, RpRect area) {
    RpQuantityId *axis = quantity_on(instruments, instruments->choosing);
    int rows = (RP_QUANTITIES + LIST_COLUMNS - 1) / LIST_COLUMNS;
    float width = area.width / LIST_COLUMNS, height = area.height / (float)rows;
    for (RpQuantityId id = 0; id < RP_QUANTITIES; id++) {
        int column = (int)id / rows, row = (int)id % rows;
        RpRect cell = {area.x + width * (float)column, area.y + height * (float)row, width, height};
        if (!chip(ui, list, rp_rect_inset(cell, 1.5f), rp_quantity(id)->label, id == *axis, NULL)) continue;
        *axis = id;
        instruments->choosing = RP_NO_PLOT_AXIS;
    }
}

/* Until the player moves it, it is at the top right, beside any panel of the scene. */
static RpVec usual_corner(const RpView *view, RpRect screen) {
    return (RpVec){screen.width - view->side_panel - RP_EDGE - WIDTH,
                   view->dock_top > 0 ? view->dock_top : RP_CORNER_BAR + 40};
}

static RpRect place_panel(RpInstruments *instruments, const RpSession *session, RpUi *ui) {
    float height = instruments->height;
    RpRect screen = session->view.list->screen;
    if (!instruments->placed) instruments->corner = usual_corner(&session->view, screen);
    if (instruments->dragged) instruments->corner = rp_sub(rp_ui_pointer(ui), instruments->drag_offset);
    return (RpRect){
        roundf(rp_clamp(instruments->corner.x, 0, screen.width - WIDTH)),
        roundf(rp_clamp(instruments->corner.y, 0, screen.height - RP_HINT_BAR - RP_TIMELINE_HEIGHT - height)), WIDTH,
        screen.height};
}

static void drag_panel(RpInstruments *instruments, RpUi *ui, RpRect panel) {
    bool held = rp_ui_area(ui, (RpRect){panel.x, panel.y, panel.width, PADDING + ROW}, "instruments").held;
    if (held && !instruments->dragged) instruments->drag_offset = rp_sub(rp_ui_pointer(ui), (RpVec){panel.x, panel.y});
    instruments->dragged = held;
    instruments->placed |= held;
}

RpRect rp_instruments_dock(const RpInstruments *instruments, const RpSession *session, RpRect screen) {
    if (!instruments->open || instruments->placed || session->play.scene->has_depth) return (RpRect){0};
    RpVec corner = usual_corner(&session->view, screen);
    return (RpRect){corner.x, corner.y, WIDTH, instruments->height};
}

void rp_instruments_overlay(RpInstruments *instruments, const RpSession *session, RpUi *ui) {
    if (!instruments->open) return;
    const RpView *view = &session->view;
    const RpWorld *world = session->play.world;
    if (instruments->ruler.shown) rp_gauge_handles(&instruments->ruler, 2, view, ui, world->physics);
    if (instruments->protractor.shown) rp_gauge_handles(&instruments->protractor, 3, view, ui, world->physics);

    bool flat = !session->play.scene->has_depth, plotting = instruments->plotting && flat;
    RpRect room = place_panel(instruments, session, ui);
    RpRect panel = rp_ui_begin_panel(ui, (RpPanelSpec){"instruments", room, RP_PANEL_DARK, .padding = PADDING});
    rp_draw_round_rect(view->list, panel, RP_ROUNDING, RP_INK); /* nothing shows through a plot */
    drag_panel(instruments, ui, panel);
    RpRect header = rp_ui_row(ui, ROW, GAP);
    RpButton close = {.icon = RP_ICON_CLOSE, .look = RP_BUTTON_DARK, .tip = "Put the instruments away"};
    bool closed = rp_ui_button(ui, rp_rect_moved(rp_cut_right(&header, ROW + 2, GAP), 0, -2), close);
    draw_title(instruments, world, view->list, header);
    RpRect tools = rp_ui_row(ui, ROW, GAP);
    RpTextStyle note = {.size = RP_TEXT_SMALL, .color = RP_PAPER_DIM, .align = RP_ALIGN_CENTER};
    if (flat)
        draw_tools(instruments, view, ui, tools);
    else
        rp_draw_text(view->list, rp_rect_center(tools), note,
                     "The instruments are for flat worlds. Try them in another scene.");

    if (plotting) draw_axes(instruments, view->list, ui, rp_ui_row(ui, ROW, 2 * GAP));
    float plot_height = rp_clamp(view->list->screen.height - ABOUT_THE_PLOT, LEAST_PLOT_HEIGHT, PLOT_HEIGHT);
    RpRect inner = plotting ? rp_ui_row(ui, plot_height, 0) : (RpRect){0};
    const RpBody *body = rp_body(world->physics, instruments->subject.body);
    RpPlot plot = {&instruments->series, instruments->x,
                   instruments->y,       rp_recent_span(session, instruments->seconds),
                   instruments->seconds, body ? body->mass : 0};
    if (plotting && instruments->choosing)
        draw_quantities(instruments, view->list, ui, inner);
    else if (plotting)
        rp_plot_draw(&plot, view->list, inner, rp_ui_pointer(ui));
    instruments->height = rp_ui_end_panel(ui).height;
    if (closed) rp_instruments_toggle(instruments, session);
}
