/* Worlds with formulas. In these texts ' stands for ", and ` for Lua's '. */
#pragma once

#include "unit/formats/worlds.h"

#include "formulas/formulas.h"
#include "world/keys.h"

#define DISC "'shapes': [{'type': 'circle', 'radius': 0.5}]"
#define FLOOR "{'name': 'floor', 'type': 'static', 'shapes': [{'type': 'plane', 'normal': [0, 1]}]}"

RpWorld *world_with(const char *text);
/* With a script, a variable `out`, and a body `ball` of 2 kg that nothing moves. */
RpWorld *scripted(const char *script);
/* Fails the test on a mistake. */
double value_of(const RpWorld *world, const char *formula);
void assert_sound(const RpWorld *world);
/* Each destroys the world. */
void assert_fault(RpWorld *world, int steps, const char *part);
double out_after(RpWorld *world, int steps);
