#include "app/daily/date.h"

#include <stdio.h>
#include <time.h>

#define FIRST_YEAR 1970

static bool is_leap(int year) { return year % 4 == 0 && (year % 100 || year % 400 == 0); }

static int month_length(int year, int month) {
    static const int lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return lengths[month - 1] + (month == 2 && is_leap(year));
}

static int32_t day_of(RpDate date) {
    int32_t day = date.day - 1;
    for (int year = FIRST_YEAR; year < date.year; year++) day += 365 + is_leap(year);
    for (int month = 1; month < date.month; month++) day += month_length(date.year, month);
    return day;
}

RpDate rp_date_of_day(int32_t day) {
    RpDate date = {FIRST_YEAR, 1, 1};
    for (; day >= 365 + is_leap(date.year); date.year++) day -= 365 + is_leap(date.year);
    for (; day >= month_length(date.year, date.month); date.month++) day -= month_length(date.year, date.month);
    date.day += day;
    return date;
}

RpDayText rp_day_text(int32_t day) {
    RpDate date = rp_date_of_day(day);
    RpDayText text;
    snprintf(text.text, sizeof text.text, "%04u-%02u-%02u", (unsigned)date.year % 10000, (unsigned)date.month % 100,
             (unsigned)date.day % 100);
    return text;
}

bool rp_day_parse(const char *text, int32_t *day) {
    int numbers[3] = {0}, field = 0;
    for (const char *form = "9999-99-99"; *form; form++, text++) {
        if (*form == '-' ? *text != '-' : *text < '0' || *text > '9') return false;
        if (*form == '-')
            field++;
        else
            numbers[field] = 10 * numbers[field] + (*text - '0');
    }
    RpDate date = {numbers[0], numbers[1], numbers[2]};
    if (*text || date.year < FIRST_YEAR || date.month < 1 || date.month > 12 || date.day < 1 ||
        date.day > month_length(date.year, date.month))
        return false;
    *day = day_of(date);
    return true;
}

int32_t rp_today(void) {
    time_t now = time(NULL);
    const struct tm *local = localtime(&now);
    return local ? day_of((RpDate){local->tm_year + 1900, local->tm_mon + 1, local->tm_mday}) : 0;
}
