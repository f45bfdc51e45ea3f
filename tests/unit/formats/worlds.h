/* Worlds from and to text. Each of these fails the test if it cannot be done. */
#pragma once

#include "check.h"
#include "quotes.h"

#include "formats/world_file.h"
#include "parts/table.h"

#define SAMPLE TESTS_DIR "/samples/world-v1.json"

RpWorld *world_from(const char *text);
/* With ' for ". */
RpWorld *world_typed(const char *text);
RpWorld *world_loaded(const char *path);
RpBytes text_of(const RpWorld *world);
const RpBody *body_named(const RpWorld *world, const char *name);
void run(RpWorld *world, int steps);
/* Saves and loads it, and checks that the copy saves to the same bytes. */
RpWorld *reloaded(const RpWorld *world);
