/* Many joints on one body, and many hard things in one world. */
#include "experiment.h"

#define LINK 0.3 /* m */

enum { LINKS = 15 };

static const RpPoint origin = {0, 0};

static double farthest_of(Lab *lab, int count) {
    double most = 0;
    for (int i = 0; i < count; i++) most = fmax(most, farthest(lab_track(lab, "b%d", i)));
    return 1000 * most;
}

static double raft(Lab *lab, const double *values) {
    int count = (int)values[0];
    lab->sleepless = true;
    lab_floor(lab, 0.6, 0);
    lab_box(lab, "raft", (RpPoint){0.3 * (count - 1), 0.04}, 0.6 * count, 0.08, "", "'mass': 10");
    for (int i = 0; i < count; i++) {
        lab_box(lab, numbered(i).text, (RpPoint){0.6 * i, 0.33}, 0.5, 0.5, "", "'mass': %g", values[1]);
        lab_pin(lab, "weld", numbered(i).text, "raft", (RpPoint){0.6 * i, 0.08}, " ");
    }
    lab_run(lab, 2);
    return farthest_of(lab, count);
}

static double mobile(Lab *lab, const double *values) {
    int count = (int)values[0];
    double half = 0.2 * count;
    lab->sleepless = true;
    lab_bar(lab, "beam", (RpPoint){-half, 0}, (RpPoint){half, 0}, 5);
    for (int side = -1; side <= 1; side += 2)
        lab_joint(lab, "'type': 'rope', 'a': 'beam', 'anchor_a': [%g, 0], 'anchor_b': [%.9f, 2]", side * half,
                  side * half);
    for (int i = 0; i < count; i++) {
        double x = 0.4 * i + 0.2 - half;
        lab_disc(lab, numbered(i).text, x, -1 - 0.2 * (i % 3), 0.15, values[1]);
        lab_joint(lab, "'type': 'rod', 'a': 'b%d', 'b': 'beam', 'anchor_a': [0, 0], 'anchor_b': [%.9g, 0]", i, x);
    }
    lab_run(lab, 2);
    return farthest_of(lab, count);
}

static double flywheel(Lab *lab, const double *values) {
    int count = (int)values[0];
    double spin = values[2];
    lab_ball(lab, "hub", origin, 1, "", "'mass': 10, 'spin': %g", spin);
    lab_hinge(lab, "hub", NULL, origin);
    for (int i = 0; i < count; i++) {
        RpPoint at = polar(1.5, 2 * RP_PI * i / count);
        lab_ball(lab, numbered(i).text, at, 0.08, "", "'mass': %g, 'spin': %g, 'velocity': [%.9g, %.9g]", values[1],
                 spin, -spin * at.y, spin * at.x);
        lab_pin(lab, "weld", numbered(i).text, "hub", at, " ");
    }
    lab_run(lab, 3);
    return percent(lab_last(lab, "hub").spin, spin);
}

static double lift_shaft(Lab *lab, const double *values) {
    enum { COUNT = 4 };
    lab_box(lab, NULL, (RpPoint){0, -0.1}, 3, 0.2, "", "'type': 'kinematic', 'velocity': [%g, %g]", values[0],
            values[1]);
    for (int i = 0; i < COUNT; i++)
        lab_box(lab, numbered(i).text, (RpPoint){0, 0.5 * i + 0.25}, 0.5, 0.5, "", "'velocity': [%g, %g]", values[0],
                values[1]);
    lab_run(lab, 4);
    Sample top = lab_last(lab, "b%d", COUNT - 1);
    return 1000 * hypot(top.x - 4 * values[0], top.y - 4 * values[1] - (0.5 * COUNT - 0.25));
}

/* A ball of 40 cm at x and a height of 2 m, on a chain. */
static void hang_ball(Lab *lab, int number, double x, double mass) {
    lab_disc(lab, numbered(number).text, x, 2, 0.4, mass);
    for (int i = 0, first = 1000 + LINKS * number; i <= LINKS; i++) {
        RpPoint foot = {x, 2 + LINK * i};
        Name below = numbered(i ? first + i - 1 : number);
        if (i < LINKS) lab_bar(lab, numbered(first + i).text, foot, (RpPoint){x, foot.y + LINK}, 0.4);
        lab_hinge(lab, below.text, i < LINKS ? numbered(first + i).text : NULL, foot);
    }
}

static double dockyard(Lab *lab, const double *values) {
    lab->sleepless = true;
    for (int i = 0; i < (int)values[0]; i++) hang_ball(lab, i, 2 * i, values[1]);
    lab_run(lab, 1);
    return farthest_of(lab, (int)values[0]);
}

static double ball_by_a_wall(Lab *lab, const double *values) {
    int side = (int)values[0];
    lab->sleepless = true;
    lab_floor(lab, 0.6, 0);
    lab_box(lab, NULL, (RpPoint){-0.5, 1.5}, 1, 3, "", "'mass': 1500");
    for (int row = 0; row < side; row++)
        for (int i = 0; i < side - row; i++)
            lab_box(lab, NULL, (RpPoint){0.2 + 0.4 * i + 0.2 * row, 0.2 + 0.4 * row}, 0.4, 0.4, "", " ");
    hang_ball(lab, 0, -1.3995, values[1]);
    lab_run(lab, 1);
    return 1000 * fabs(lab_last(lab, "b0").y - 2);
}

static double warehouse(Lab *lab, const double *values) {
    lab_floor(lab, 0.6, 0);
    for (int i = 0; i < (int)values[0]; i++) {
        lab_box(lab, NULL, (RpPoint){1.5 * i, 0.2}, 0.6, 0.4, "", "'mass': 1");
        lab_box(lab, i < 20 ? numbered(i).text : NULL, (RpPoint){1.5 * i, 0.9}, 1, 1, "", "'mass': %g", values[1]);
    }
    lab_run(lab, 1);
    return farthest_of(lab, 20);
}

const Experiment crowd_experiments[] = {
    {NAMED(raft),
     2,
     "mm",
     "Heavy crates that are welded to a light plank stay still",
     {{8, 50}, {30, 20}, {4, 5000}, {12, 500}}},
    {NAMED(mobile),
     2,
     "mm",
     "So do heavy weights that hang from a light beam",
     {{8, 25}, {30, 10}, {4, 5000}, {12, 300}}},
    {NAMED(flywheel),
     1,
     "%",
     "A light wheel with weights welded round it keeps its spin",
     {{12, 60, 3}, {40, 10, 1}, {3, 3000, 10}, {8, 200, -25}}},
    {NAMED(lift_shaft),
     5,
     "mm",
     "A stack rides a platform that moves steadily",
     {{2, -4}, {0, 10}, {-15, 0}, {0.1, -0.1}}},
    {NAMED(dockyard),
     5,
     "mm",
     "Loaded chains keep their length, however many there are",
     {{20, 600}, {2, 20000}, {30, 50}, {10, 3000}}},
    {NAMED(ball_by_a_wall),
     5,
     "mm",
     "A loaded chain keeps its length though its ball touches a large heap",
     {{40, 600}, {15, 10000}, {25, 50}, {30, 3000}}},
    {NAMED(warehouse),
     10,
     "mm",
     "Heavy boxes rest on light ones, however many there are",
     {{400, 1000}, {20, 20000}, {200, 200}, {100, 3000}}},
    {0},
};
