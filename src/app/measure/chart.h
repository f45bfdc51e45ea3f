/* Curves on a pair of axes that fit them, on a dark panel. */
#pragma once

#include "render/list.h"
#include "world/world.h"

#define RP_CURSOR_COLOR RP_SKY

typedef enum {
    RP_CURVE_LINE,
    RP_CURVE_DOTS,   /* a line with a dot at each point */
    RP_CURVE_POINTS, /* the dots alone, while there is room for them, so that a theory shows between */
    RP_CURVE_FAINT,  /* of an earlier run */
    RP_CURVE_DASHED, /* of a theory: the axes do not make room for all of it */
} RpCurveLook;

typedef struct RpCurve {
    RP_ARRAY(RpPoint) points; /* one that is not finite leaves a gap */
    RpCurveLook look;
    RpColor color;
    char tag[48]; /* written beside it */
} RpCurve;

typedef struct RpAxis {
    double low, high;
} RpAxis;

/* All zero is an empty one. */
typedef struct RpChart {
    RP_ARRAY(RpCurve) curves;
    RpAxis x, y;
    RpRect rect; /* within the axes */
} RpChart;

typedef struct RpChartPick {
    int curve, point; /* RP_NONE if there is none */
} RpChartPick;

void rp_chart_free(RpChart *chart);
/* Good until the next is added. */
RpCurve *rp_chart_add(RpChart *chart, RpCurveLook look, RpColor color);
/* Takes `rect` for itself, with the numbers along its axes. */
void rp_chart_lay_out(RpChart *chart, RpRect rect);
/* A change of less than `finest`, or than a thousandth of the values, is shown as none. False if there is no value. */
bool rp_chart_fit(RpChart *chart, bool is_y, double finest);
/* Adds a formula as a dashed curve across the x axis, which `name` stands for, and makes some room for it. */
bool rp_chart_add_theory(RpChart *chart, const RpWorld *world, const char *formula, const char *name, RpError *error);

RpVec rp_chart_place(const RpChart *chart, RpPoint point);
/* The nearest point of a line or of dots. `by_x` goes first by the distance across. */
RpChartPick rp_chart_pick(const RpChart *chart, RpVec pointer, bool by_x);

void rp_chart_draw_grid(const RpChart *chart, RpDrawList *list);
void rp_chart_draw_curves(const RpChart *chart, RpDrawList *list);
/* With an upright line if it is pointed at, and with a tangent if the slope is a number. */
void rp_chart_draw_cursor(const RpChart *chart, RpDrawList *list, RpPoint point, bool is_pointed, double slope);
/* In place of all those. */
void rp_chart_draw_message(const RpChart *chart, RpDrawList *list, const char *message);
/* A figure under a chart, with its label over it. */
void rp_draw_reading(RpDrawList *list, RpRect cell, RpColor color, const char *label, double value, const char *unit);
