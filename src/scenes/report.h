/* JSON, written as it is made. Numbers read back to the same bits. Inside a list, `key` is NULL. */
#pragma once

#include "base/vec.h"

typedef struct RpReport RpReport;

void rp_report_number(RpReport *report, const char *key, double value);
void rp_report_bool(RpReport *report, const char *key, bool value);
/* NULL gives null. */
void rp_report_text(RpReport *report, const char *key, const char *text);
void rp_report_point(RpReport *report, const char *key, RpPoint point);

/* Each is ended by rp_report_end. */
void rp_report_object(RpReport *report, const char *key);
void rp_report_list(RpReport *report, const char *key);
void rp_report_end(RpReport *report);
