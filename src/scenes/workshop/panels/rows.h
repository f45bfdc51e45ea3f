/* The inspector's rows: a widget for each type of property, which sends an edit when it is used. */
#pragma once

#include "scenes/workshop/edits/inspect.h"
#include "scenes/workshop/panels/panels.h"

typedef struct RpRows {
    RpView *view;
    RpRect rest, window; /* rows are cut from the top of the first, and seen through the second */
    RpSection section;
    const void *record;
    const RpPool *pool;
    bool slides; /* some row's slider is held */
} RpRows;

/* A heading that folds what is under it away. Returns whether that is to be shown. */
bool rp_rows_heading(RpRows *rows, const char *title, bool starts_open, bool is_minor);
/* All of the record's properties that can be set. */
void rp_rows_of_record(RpRows *rows);
/* "‹ text ›". Returns -1, 0 or 1. */
int rp_rows_stepper(RpRows *rows, const char *label, const char *text);

/* One value of a property. */
typedef struct RpRow {
    RpRows *rows;
    const RpProperty *property;
    const char *path;
    int index;
    double value;
    RpRect rect; /* right of the label */
} RpRow;

/* What the kinds of row share. */
void rp_row_send(const RpRow *row, double value, const char *text);
/* Never 0. */
uint64_t rp_row_key(const char *text, int number);
bool rp_is_among(const char *name, const char *const *names);
#define RP_AMONG(name, ...) rp_is_among(name, (const char *const[]){__VA_ARGS__, NULL})

/* number_row.c */
void rp_number_row(RpRow *row);
/* Reads "1.5" or "1,5", with or without the unit after it. For radians it also reads "30°" and "30 deg". */
bool rp_read_typed_number(const char *text, const char *unit, double *value);
