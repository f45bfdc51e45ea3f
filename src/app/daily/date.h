/* Days of the Gregorian calendar, counted from 1 January 1970, which is day 0. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct RpDate {
    int year, month, day; /* the last two from 1 */
} RpDate;

typedef struct RpDayText {
    char text[12];
} RpDayText;

RpDate rp_date_of_day(int32_t day);
/* "2027-01-31", from the year 1970 to 9999. */
RpDayText rp_day_text(int32_t day);
bool rp_day_parse(const char *text, int32_t *day);
/* By the local clock. Nothing simulated may depend on it. */
int32_t rp_today(void);
