/* The small controls that the instruments' panel, its plot and its sweep share. */
#pragma once

#include "app/measure/instruments.h"
#include "ui/layout.h"

#define RP_CHIP_HEIGHT 28.0f
#define RP_CHIP_GAP 6.0f
#define RP_READOUT_HEIGHT 38.0f

/* The open panel, for one frame. */
typedef struct RpPanelFrame {
    RpInstruments *instruments;
    RpInstrumentSetup *setup;
    RpSession *session;
    RpUi *ui;
    RpDrawList *list;
    float chart_height; /* with its readout */
} RpPanelFrame;

/* A small, flat button. */
bool rp_chip(const RpPanelFrame *frame, RpRect rect, const char *label, bool on, const char *tip);
float rp_chip_text_width(const RpPanelFrame *frame, const char *label);
/* One that opens and closes a list. */
void rp_list_chip(const RpPanelFrame *frame, RpRect rect, const char *label, RpChoosing list, const char *tip);
/* "y vs x", with a chip for each, and at the right one that saves CSV and room for one more, which it returns. */
RpRect rp_show_axis_chips(const RpPanelFrame *frame, const char *y, RpChoosing y_list, const char *x,
                          RpChoosing x_list);
/* The cell for each item of a list in turn. It takes a new row when it needs one. */
RpRect rp_list_cell(const RpPanelFrame *frame, RpRect *row, int index);

const char *rp_plotted_label(const RpPlotted *plotted);
const char *rp_plotted_unit(const RpWorld *world, const RpPlotted *plotted);
/* The rows of a list of the first `quantities`, the world's watches and a field for any formula. Once one is chosen it
 * stores that, closes the list, and returns true. */
bool rp_choose_plotted(const RpPanelFrame *frame, int quantities, RpPlotted *plotted);
/* The field for a formula to lay over a chart, in which `name` stands for what goes along the bottom. */
void rp_show_theory_field(const RpPanelFrame *frame, RpRect rect, char theory[RP_PLOTTED_FORMULA_SIZE],
                          const char *name);
/* A row that says what is wrong, if anything is. */
void rp_show_mistake(const RpPanelFrame *frame, const RpError *error);
