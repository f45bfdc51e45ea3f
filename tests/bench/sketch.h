/* World files built in few words. Every function takes over the JSON values that it is given. */
#pragma once

#include "base/random.h"
#include "base/vec.h"

#include <jansson.h>

json_t *pair(double x, double y);
/* Sets a key and returns the object. */
json_t *with(json_t *object, const char *key, json_t *value);

json_t *circle(double radius);
json_t *box(double width, double height);
/* From -half to half. */
json_t *capsule(RpPoint half, double radius);
/* A circle, box, capsule or regular polygon about `size` across. */
json_t *any_shape(RpRandom *random, double size);

json_t *new_world(bool sleep);
/* These return what they add, which the world owns. Bodies are named by their place in the list. */
json_t *add_body(json_t *world, double x, double y, json_t *shape);
json_t *add_static(json_t *world, double x, double y, json_t *shape);
/* `b` is -1 for the fixed world. */
json_t *add_hinge(json_t *world, int a, int b, double x, double y);
/* Another box on a body. */
void add_wall(json_t *body, double x, double y, double width, double height);
void add_floor(json_t *world);
/* Open at the top, with its inside from -width / 2 to width / 2 and up from 0. */
void add_tub(json_t *world, double width, double height);

int body_count(const json_t *world);
/* Of a world or of a report. */
json_t *body_at(const json_t *world, int index);
/* Not a number, if it is missing. */
RpPoint point_at(const json_t *object, const char *key);
