/* Friction, turning, and bodies that bear a weight. */
#include "experiment.h"

#define BLOCK "'type': 'box', 'size': [1, 0.3]"

static Track on_slope(Lab *lab, double angle, const char *shape, double height, double friction, double seconds) {
    lab->sleepless = true;
    lab_body(lab, 0, 0, "'type': 'static', 'shapes': [{'type': 'plane', 'normal': [%.17g, %.17g], 'friction': %g}]",
             sin(angle), cos(angle), friction);
    lab_body(lab, height * sin(angle), height * cos(angle),
             "'name': 'it', 'angle': %g, 'shapes': [{%s, 'friction': %g}]", -angle, shape, friction);
    lab_run(lab, seconds);
    return lab_track(lab, "it");
}

static double sliding(Lab *lab, const double *values) {
    double angle = values[0], friction = values[1];
    on_slope(lab, angle, BLOCK, 0.15, friction, 2);
    return percent(speed_of(lab_last(lab, "it")), 2 * G * (sin(angle) - friction * cos(angle)));
}

static double sticking(Lab *lab, const double *values) {
    double angle = values[0], friction = values[1];
    return 1000 * displacement(on_slope(lab, angle, BLOCK, 0.15, friction, 60));
}

static double rolling(Lab *lab, const double *values) {
    double angle = values[0], seconds = 3;
    on_slope(lab, angle, "'type': 'circle', 'radius': 0.25", 0.25, 0.8, seconds);
    return percent(speed_of(lab_last(lab, "it")), seconds * 2 / 3 * G * sin(angle));
}

static double fast_spin(Lab *lab, const double *values) {
    double spin = values[0];
    lab->weightless = true;
    lab_body(lab, 0, 0, "'name': 'it', 'spin': %g, 'shapes': [{'type': 'circle', 'radius': 0.3}]", spin);
    lab_run(lab, 2);
    return percent(lab_last(lab, "it").spin, spin);
}

static double lever(Lab *lab, const double *values) {
    double heavy = values[0], light = values[1], area = RP_PI * 0.1 * 0.1, seconds = 0.25;
    lab_body(lab, 0, 0,
             "'name': 'beam', 'shapes': [{'type': 'circle', 'radius': 0.1, 'center': [-1, 0], 'density': %.17g},"
             "{'type': 'circle', 'radius': 0.1, 'center': [1, 0], 'density': %.17g}]",
             heavy / area, light / area);
    lab_joint(lab, "'type': 'hinge', 'a': 'beam', 'anchor': [0, 0]");
    lab_run(lab, seconds);
    double inertia = (heavy + light) * (1 + 0.1 * 0.1 / 2);
    return percent(lab_last(lab, "beam").spin, seconds * (heavy - light) * G / inertia);
}

static double tall_stack(Lab *lab, const double *values) {
    int count = (int)values[0];
    double side = values[1];
    lab->sleepless = true;
    lab_floor(lab, 0.6, 0);
    for (int i = 0; i < count; i++)
        lab_body(lab, i % 2 ? -0.005 : 0.005, side * (i + 0.5),
                 "'name': 'b%d', 'shapes': [{'type': 'box', 'size': [%g, %g]}]", i, side, side);
    lab_run(lab, 30);
    return 1000 * displacement(lab_track(lab, "b%d", count - 1));
}

static double heavy_on_light(Lab *lab, const double *values) {
    double ratio = values[0], worst = 0;
    lab_floor(lab, 0.6, 0);
    lab_body(lab, 0, 0.25, "'mass': 1, 'shapes': [{'type': 'box', 'size': [0.5, 0.5]}]");
    lab_body(lab, 0, 1, "'name': 'heavy', 'mass': %g, 'shapes': [{'type': 'box', 'size': [1, 1]}]", ratio);
    lab_run(lab, 10);
    Track end = last_seconds(lab_track(lab, "heavy"), 2);
    for (int i = 0; i < end.count; i++) worst = fmax(worst, hypot(end.at[i].x, end.at[i].y - 1));
    return 1000 * worst;
}

static double wrecking_ball(Lab *lab, const double *values) {
    int links = (int)values[0];
    double ratio = values[1], reach = 0.25 * links + 0.3, farthest = reach;
    for (int i = 0; i < links; i++)
        lab_body(lab, 0.25 * i + 0.125, 0,
                 "'name': 'b%d', 'mass': 1, 'group': 1, "
                 "'shapes': [{'type': 'capsule', 'from': [-0.1, 0], 'to': [0.1, 0], 'radius': 0.03}]",
                 i);
    lab_body(lab, reach, 0, "'name': 'b%d', 'mass': %g, 'group': 1, 'shapes': [{'type': 'circle', 'radius': 0.3}]",
             links, ratio);
    lab_joint(lab, "'type': 'hinge', 'a': 'b0', 'anchor': [0, 0]");
    for (int i = 1; i <= links; i++)
        lab_joint(lab, "'type': 'hinge', 'a': 'b%d', 'b': 'b%d', 'anchor': [%g, 0]", i, i - 1, 0.25 * i);
    lab_run(lab, 8);
    Track ball = lab_track(lab, "b%d", links);
    for (int i = 0; i < ball.count; i++) farthest = fmax(farthest, hypot(ball.at[i].x, ball.at[i].y));
    return percent(farthest, reach);
}

static double light_wheels(Lab *lab, const double *values) {
    double cart = values[0], wheel = values[1], speed = values[2];
    lab_floor(lab, 0.6, 0);
    lab_body(lab, 0, 0.08,
             "'name': 'cart', 'mass': %g, 'velocity': [%g, 0], 'shapes': [{'type': 'box', 'size': [0.5, 0.08]}]", cart,
             speed);
    for (int i = 0; i < 2; i++) {
        double x = i ? 0.2 : -0.2;
        lab_body(lab, x, 0.05,
                 "'name': 'w%d', 'mass': %g, 'velocity': [%g, 0], 'spin': %g, "
                 "'shapes': [{'type': 'circle', 'radius': 0.05}]",
                 i, wheel, speed, -speed / 0.05);
        lab_joint(lab, "'type': 'hinge', 'a': 'w%d', 'b': 'cart', 'anchor': [%g, 0.05]", i, x);
    }
    lab_run(lab, 5);
    Sample last = lab_last(lab, "cart");
    return fmax(percent(last.vx, speed), 200 * fabs(last.y - 0.08)); /* 5 mm of height count as 1% */
}

const Experiment load_experiments[] = {
    {NAMED(sliding),
     1,
     "%",
     "A block slides with g (sin θ - μ cos θ)",
     {{0.6, 0.3}, {0.3, 0.1}, {1, 0.7}, {0.5, 0.45}}},
    {NAMED(sticking),
     2,
     "mm",
     "A block under its friction angle holds for 60 s",
     {{0.45, 0.55}, {0.2, 0.25}, {0.7, 1}, {0.5, 0.58}}},
    {NAMED(rolling), 1, "%", "A disc rolls down with two thirds of g sin θ", {{0.35}, {0.1}, {0.6}, {0.9}}},
    {NAMED(fast_spin), 1, "%", "A flywheel keeps the spin that it was given", {{150}, {-40}, {600}, {2000}}},
    {NAMED(lever), 2, "%", "An unequal beam turns by torque over inertia", {{3, 2}, {5, 4.5}, {1.2, 1}, {20, 10}}},
    {NAMED(tall_stack),
     20,
     "mm",
     "A column of boxes, kept awake, stands for 30 s",
     {{20, 0.5}, {12, 1}, {25, 0.4}, {15, 0.25}}},
    {NAMED(heavy_on_light), 10, "mm", "A light box carries a far heavier one", {{200}, {30}, {100}, {500}}},
    {NAMED(wrecking_ball),
     2,
     "%",
     "A chain does not stretch under a swinging ball",
     {{20, 100}, {10, 200}, {30, 50}, {15, 20}}},
    {NAMED(light_wheels),
     1,
     "%",
     "A cart coasts on very light wheels, at its right height",
     {{4, 0.002, 4}, {1, 0.001, 2}, {10, 0.01, 6}, {2, 0.0005, 1}}},
    {0}};
