/* The formulas in braces that a note's text has. */
#pragma once

#include "parts/note/note.h"

/* Adds its text with each formula as its value. Braces round anything else stay. Call rp_interpreter_begin first. */
void rp_note_fill_in(const RpWorld *world, const RpTextNote *note, RpBytes *shown);
