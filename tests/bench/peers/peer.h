/* What another engine provides so that peer.c can run a Rumpus world file on it. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

#define PI 3.14159265358979323846
#define STEP (1.0 / 60.0)
#define PLANE_HALF_WIDTH 1000.0 /* neither peer has half-spaces: a plane becomes a wide slab */
#define PLANE_DEPTH 10.0

typedef struct {
    double x, y;
} Vec;
typedef struct {
    Vec position, velocity;
    double angle, spin;
} Motion;

/* Each adapter defines its own. It lasts until the program ends. */
typedef struct Engine Engine;

/* Bodies are numbered in file order; -1 is the fixed world. */
Engine *engine_start(json_t *file, int body_count, int threads);
void engine_add_body(Engine *engine, int index, json_t *body);
void engine_add_joint(Engine *engine, json_t *joint, int a, int b, Vec anchor_a, Vec anchor_b);
void engine_step(Engine *engine);
Motion engine_motion(Engine *engine, int index);

double number(json_t *object, const char *key, double fallback);
Vec vector(json_t *object, const char *key, Vec fallback);
Vec point(json_t *pair);
bool is(json_t *object, const char *key, const char *value);
Vec rotated(Vec v, double angle);
/* The corners of a box, plane or convex polygon, anticlockwise. Returns their count. */
int corners(json_t *shape, Vec out[8]);
_Noreturn void unsupported(const char *what);
