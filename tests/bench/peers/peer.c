/* `PEER run FILE --steps N --threads N --csv FILE --json`: what `rumpus run` does, on another engine. */
#include "peer.h"

#include "base/os/clock.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

double number(json_t *object, const char *key, double fallback) {
    json_t *value = json_object_get(object, key);
    return value ? json_number_value(value) : fallback;
}

Vec point(json_t *pair) {
    return (Vec){json_number_value(json_array_get(pair, 0)), json_number_value(json_array_get(pair, 1))};
}

Vec vector(json_t *object, const char *key, Vec fallback) {
    json_t *value = json_object_get(object, key);
    return value ? point(value) : fallback;
}

bool is(json_t *object, const char *key, const char *value) {
    const char *text = json_string_value(json_object_get(object, key));
    return text && strcmp(text, value) == 0;
}

Vec rotated(Vec v, double angle) {
    return (Vec){v.x * cos(angle) - v.y * sin(angle), v.x * sin(angle) + v.y * cos(angle)};
}

_Noreturn void unsupported(const char *what) {
    fprintf(stderr, "this engine has no %s\n", what);
    exit(3);
}

static int rectangle(Vec center, Vec half, double angle, Vec out[8]) {
    static const Vec signs[4] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    for (int i = 0; i < 4; i++) {
        Vec p = rotated((Vec){signs[i].x * half.x, signs[i].y * half.y}, angle);
        out[i] = (Vec){center.x + p.x, center.y + p.y};
    }
    return 4;
}

int corners(json_t *shape, Vec out[8]) {
    if (is(shape, "type", "box")) {
        Vec size = vector(shape, "size", (Vec){1, 1});
        return rectangle(vector(shape, "center", (Vec){0}), (Vec){size.x / 2, size.y / 2}, number(shape, "angle", 0),
                         out);
    }
    if (is(shape, "type", "plane")) {
        Vec n = vector(shape, "normal", (Vec){0, 1});
        double angle = atan2(-n.x, n.y);
        return rectangle(rotated((Vec){0, -PLANE_DEPTH / 2}, angle), (Vec){PLANE_HALF_WIDTH, PLANE_DEPTH / 2}, angle,
                         out);
    }
    json_t *points = json_object_get(shape, "points");
    int count = (int)json_array_size(points);
    if (count > 8) unsupported("polygons of over 8 corners");
    for (int i = 0; i < count; i++) out[i] = point(json_array_get(points, i));
    for (int i = 0; i < count; i++) {
        Vec a = out[i], b = out[(i + 1) % count], c = out[(i + 2) % count];
        if ((b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x) <= 0) unsupported("concave or clockwise polygons");
    }
    return count;
}

static int body_index(json_t *names, json_t *joint, const char *key) {
    const char *name = json_string_value(json_object_get(joint, key));
    return name ? (int)json_integer_value(json_object_get(names, name)) : -1;
}

static Vec local_anchor(Engine *engine, json_t *joint, const char *key, int body) {
    if (!json_object_get(joint, "anchor")) return vector(joint, key, (Vec){0});
    Vec p = vector(joint, "anchor", (Vec){0});
    if (body < 0) return p;
    Motion m = engine_motion(engine, body);
    return rotated((Vec){p.x - m.position.x, p.y - m.position.y}, -m.angle);
}

static Engine *load(json_t *world, int threads) {
    json_t *bodies = json_object_get(world, "bodies"), *names = json_object(), *item;
    size_t i;
    Engine *engine = engine_start(world, (int)json_array_size(bodies), threads);
    json_array_foreach(bodies, i, item) {
        if (json_object_get(item, "charge")) unsupported("charges");
        engine_add_body(engine, (int)i, item);
        const char *name = json_string_value(json_object_get(item, "name"));
        if (name) json_object_set_new(names, name, json_integer((json_int_t)i));
    }
    json_array_foreach(json_object_get(world, "joints"), i, item) {
        int a = body_index(names, item, "a"), b = body_index(names, item, "b");
        engine_add_joint(engine, item, a, b, local_anchor(engine, item, "anchor_a", a),
                         local_anchor(engine, item, "anchor_b", b));
    }
    json_decref(names);
    return engine;
}

static void write_rows(Engine *engine, FILE *csv, json_t *bodies, int step) {
    size_t i;
    json_t *body;
    json_array_foreach(bodies, i, body) {
        const char *name = json_string_value(json_object_get(body, "name"));
        if (!name || is(body, "type", "static")) continue;
        Motion m = engine_motion(engine, (int)i);
        fprintf(csv, "%.9g,%s,%.9g,%.9g,%.9g,%.9g,%.9g,%.9g\n", step * STEP, name, m.position.x, m.position.y, m.angle,
                m.velocity.x, m.velocity.y, m.spin);
    }
}

static void write_report(Engine *engine, int body_count, int steps, double seconds) {
    printf("{\"steps\":%d,\"step_seconds\":%.6f,\"bodies\":[", steps, seconds);
    for (int i = 0; i < body_count; i++) {
        Motion m = engine_motion(engine, i);
        printf("%s{\"position\":[%.9g,%.9g],\"angle\":%.9g,\"velocity\":[%.9g,%.9g],\"spin\":%.9g}", i ? "," : "",
               m.position.x, m.position.y, m.angle, m.velocity.x, m.velocity.y, m.spin);
    }
    puts("]}");
}

static const char *option(int argc, char **argv, const char *name, const char *fallback) {
    for (int i = 3; i + 1 < argc; i++)
        if (strcmp(argv[i], name) == 0) return argv[i + 1];
    return fallback;
}

int main(int argc, char **argv) {
    json_error_t error = {.text = "usage: run FILE [--steps N] [--threads N] [--csv FILE] --json"};
    json_t *world = argc > 2 ? json_load_file(argv[2], 0, &error) : NULL;
    if (!world) return fprintf(stderr, "%s\n", error.text), 2;
    Engine *engine = load(world, atoi(option(argc, argv, "--threads", "1")));

    json_t *bodies = json_object_get(world, "bodies");
    const char *csv_path = option(argc, argv, "--csv", NULL);
    FILE *csv = csv_path ? fopen(csv_path, "w") : NULL;
    if (csv_path && !csv) return perror(csv_path), 1;
    if (csv) fputs("time,body,x,y,angle,vx,vy,spin\n", csv), write_rows(engine, csv, bodies, 0);
    int steps = atoi(option(argc, argv, "--steps", "600"));
    double seconds = 0;
    for (int step = 1; step <= steps; step++) {
        double start = rp_clock_seconds();
        engine_step(engine);
        seconds += rp_clock_seconds() - start;
        if (csv) write_rows(engine, csv, bodies, step);
    }
    write_report(engine, (int)json_array_size(bodies), steps, seconds);
    return csv ? fclose(csv) != 0 : 0;
}
