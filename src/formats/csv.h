/* CSV by RFC 4180, in UTF-8, with decimal points whatever the locale. */
#pragma once

#include "base/bytes.h"

/* Each adds a cell to the last row. Text that a spreadsheet would run as a formula gets an apostrophe in front. */
void rp_csv_text(RpBytes *csv, const char *text);
void rp_csv_double(RpBytes *csv, double value);
void rp_csv_float(RpBytes *csv, float value);
void rp_csv_rounded(RpBytes *csv, double value);
void rp_csv_end_row(RpBytes *csv);
