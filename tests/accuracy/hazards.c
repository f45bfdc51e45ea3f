/* What tends to trip an engine's own machinery: sleep, seams, speed, overlap and concave outlines. */
#include "experiment.h"

#define PELLETS 10
#define CORNERS 8

static double support_leaves(Lab *lab, const double *values) {
    double speed = values[0];
    lab_floor(lab, 0.6, 0);
    lab_body(lab, 0, 2,
             "'type': 'kinematic', 'velocity': [%g, 0], 'shapes': [{'type': 'box', 'size': [1, 0.1], " ICE "}]", speed);
    for (int i = 0; i < 2; i++)
        lab_body(lab, 0, 2.3 + 0.5 * i, "'name': 'b%d', 'shapes': [{'type': 'box', 'size': [0.5, 0.5], " ICE "}]", i);
    lab_run(lab, 25);
    return 1000 * fmax(0, fmin(lab_last(lab, "b0").y, lab_last(lab, "b1").y) - 0.25);
}

static double tile_seams(Lab *lab, const double *values) {
    double speed = values[0], side = values[1], slowest = INFINITY;
    for (int i = -2; i < 60; i++)
        lab_body(lab, side * i, -side / 2, "'type': 'static', 'shapes': [{'type': 'box', 'size': [%g, %g], " ICE "}]",
                 side, side);
    lab_body(lab, 0, 0.3, "'name': 'it', 'velocity': [%g, 0], 'shapes': [{'type': 'box', 'size': [0.4, 0.4], " ICE "}]",
             speed);
    lab_run(lab, 50 * side / speed);
    Track track = lab_track(lab, "it");
    for (int i = 0; i < track.count; i++) slowest = fmin(slowest, track.at[i].vx);
    return percent(slowest, speed);
}

static double thin_wall(Lab *lab, const double *values) {
    double speed = values[0], through = 0;
    lab->weightless = true;
    lab_body(lab, 0, 0, "'type': 'static', 'shapes': [{'type': 'box', 'size': [0.02, 30]}]");
    for (int i = 0; i < PELLETS; i++)
        lab_body(lab, -3 - 0.37 * i, i - 5,
                 "'name': 'p%d', 'velocity': [%g, 0], 'shapes': [{'type': 'circle', 'radius': 0.02}]", i, speed);
    lab_run(lab, 0.5);
    for (int i = 0; i < PELLETS; i++) through += lab_last(lab, "p%d", i).x > 0;
    return through;
}

static double thin_plank(Lab *lab, const double *values) {
    double speed = values[0], through = 0;
    lab->weightless = true;
    for (int i = 0; i < PELLETS; i++)
        lab_body(lab, -3 - 0.37 * i, 3 * i,
                 "'name': 'p%d', 'mass': 0.01, 'velocity': [%g, 0], 'shapes': [{'type': 'circle', 'radius': 0.03}]", i,
                 speed);
    for (int i = 0; i < PELLETS; i++)
        lab_body(lab, 0, 3 * i, "'name': 'k%d', 'mass': 20, 'shapes': [{'type': 'box', 'size': [0.05, 2]}]", i);
    lab_run(lab, 0.5);
    for (int i = 0; i < PELLETS; i++) through += lab_last(lab, "p%d", i).x > lab_last(lab, "k%d", i).x;
    return through;
}

static double near_miss(Lab *lab, const double *values) {
    double speed = values[0], gap = values[1], heading = values[2], c = cos(heading), s = sin(heading), worst = 0;
    lab->weightless = true;
    for (int i = 0; i < CORNERS; i++)
        lab_body(lab, -4 * i * s, 4 * i * c,
                 "'type': 'static', 'angle': %g, 'shapes': [{'type': 'box', 'size': [1, 1]}]", heading);
    for (int i = 0; i < CORNERS; i++) {
        double along = -3 - 0.11 * i, across = 4 * i + 0.6 + gap;
        lab_body(lab, along * c - across * s, along * s + across * c,
                 "'name': 'b%d', 'velocity': [%.17g, %.17g], 'shapes': [{'type': 'circle', 'radius': 0.1}]", i,
                 speed * c, speed * s);
    }
    lab_run(lab, 0.5);
    for (int i = 0; i < CORNERS; i++) {
        Sample last = lab_last(lab, "b%d", i);
        worst = fmax(worst, fabs(atan2(last.vy, last.vx) - heading));
    }
    return degrees(worst);
}

static double same_spot(Lab *lab, const double *values) {
    int count = (int)values[0];
    double farthest = 0;
    lab->weightless = lab->sleepless = true;
    for (int i = 0; i < count; i++)
        lab_body(lab, 0, 0, "'name': 'b%d', 'shapes': [{'type': 'circle', 'radius': 0.2}]", i);
    lab_run(lab, 3);
    for (int i = 0; i < count; i++) {
        Sample a = lab_last(lab, "b%d", i);
        farthest = fmax(farthest, hypot(a.x, a.y));
        for (int j = 0; j < i; j++) {
            Sample b = lab_last(lab, "b%d", j);
            if (hypot(a.x - b.x, a.y - b.y) <= 0.37) return INFINITY;
        }
    }
    return farthest;
}

static double cup(Lab *lab, const double *values) {
    bool clockwise = values[0] != 0;
    double radius = values[1], x = values[2];
    lab_floor(lab, 0.6, 0);
    lab_body(lab, 0, 0, "'shapes': [{'type': 'polygon', 'points': [%s]}]",
             clockwise ? "[-1, 1], [-0.8, 1], [-0.8, 0.2], [0.8, 0.2], [0.8, 1], [1, 1], [1, 0], [-1, 0]"
                       : "[-1, 0], [1, 0], [1, 1], [0.8, 1], [0.8, 0.2], [-0.8, 0.2], [-0.8, 1], [-1, 1]");
    lab_body(lab, x, 2, "'name': 'ball', 'shapes': [{'type': 'circle', 'radius': %g}]", radius);
    lab_run(lab, 3);
    return 1000 * fabs(lab_last(lab, "ball").y - (0.2 + radius));
}

const Experiment hazard_experiments[] = {
    {NAMED(support_leaves),
     30,
     "mm",
     "Sleeping boxes fall when their shelf has crept away",
     {{0.04}, {0.035}, {-0.1}, {0.5}}},
    {NAMED(tile_seams),
     3,
     "%",
     "A box slides over separate tiles without catching",
     {{4, 0.5}, {1.5, 0.25}, {9, 1}, {2, 0.5}}},
    {NAMED(thin_wall), 0, "through", "Fast pellets do not pass a wall 2 cm thick", {{300}, {50}, {120}, {1000}}},
    {NAMED(thin_plank), 0, "through", "Fast pellets do not pass a loose plank", {{120}, {40}, {200}, {300}}},
    {NAMED(near_miss),
     0.5,
     "degrees",
     "A fast ball that clears a corner is not deflected",
     {{40, 0.03, 0.7}, {15, 0.02, 0}, {100, 0.05, 2.1}, {60, 0.03, -1.2}}},
    {NAMED(same_spot), 1, "m", "Balls made on one spot ease apart", {{6}, {2}, {4}, {10}}},
    {NAMED(cup),
     10,
     "mm",
     "A concave outline holds a ball",
     {{1, 0.2, 0}, {0, 0.2, 0}, {1, 0.1, 0.5}, {0, 0.35, -0.3}}},
    {0}};
