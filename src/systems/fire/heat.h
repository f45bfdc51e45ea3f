/* Heat: flames warm what is near them, which catches, melts or blows up. */
#pragma once

#include "world/world.h"

/* A phase of the world's step. It costs a world with nothing warm in it one test. */
void rp_heat_step(RpWorld *world);

/* Brings a body to the heat at which it catches, if it can. Ice loses a little. */
void rp_ignite(RpWorld *world, RpBodyId body);
/* Gives it so many seconds of full flame. */
void rp_warm(RpWorld *world, RpBodyId body, float seconds);
/* As rp_ignite with a flame fierce enough for a spaceman's suit, and whether that would do anything. */
void rp_set_alight(RpWorld *world, RpBodyId body);
bool rp_is_flammable(const RpWorld *world, RpBodyId body);
/* A match: it does that to the nearest body within `reach`, parts ropes, and lights fires. */
void rp_ignite_at(RpWorld *world, RpPoint point, float reach);
/* Puts out a living body, and with it the rest of a ragdoll or a spaceman. */
void rp_douse(RpWorld *world, RpBodyId id);
/* The body in that slot of `world->body_data`, if it burns; otherwise nothing. */
RpBodyId rp_burning_at(const RpWorld *world, int slot);
/* Whether any body is burning away. Ragdolls and spacemen do not. */
bool rp_is_ablaze(const RpWorld *world);
