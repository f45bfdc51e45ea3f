/* Lessons: built-in worlds, each with a question, sliders and a plot, shown as any world file is. */
#pragma once

#include "play/scene.h"

/* Of the files in assets/lessons. Ends with NULL. */
extern const char *const rp_lesson_names[];

extern const RpScene rp_lessons_scene;
