/* Flight, blows and bounces. */
#include "experiment.h"

static double projectile(Lab *lab, const double *values) {
    double vx = values[0], vy = values[1], seconds = values[2], worst = 0;
    lab_body(lab, 0, 0, "'name': 'ball', 'velocity': [%g, %g], 'shapes': [{'type': 'circle', 'radius': 0.1}]", vx, vy);
    lab_run(lab, seconds);
    Track track = lab_track(lab, "ball");
    for (const Sample *s = track.at; s < track.at + track.count; s++)
        worst = fmax(worst, hypot(s->x - vx * s->time, s->y - vy * s->time + G * s->time * s->time / 2));
    return 1000 * worst;
}

static double head_on(Lab *lab, const double *values) {
    double m1 = values[0], m2 = values[1], e1 = values[2], e2 = values[3], speed = values[4], e = (e1 + e2) / 2;
    lab->weightless = true;
    lab_body(lab, -2, 0,
             "'name': 'a', 'mass': %g, 'velocity': [%g, 0], 'shapes': [{'type': 'circle', 'radius': 0.3, "
             "'restitution': %g}]",
             m1, speed, e1);
    lab_body(lab, 0, 0, "'name': 'b', 'mass': %g, 'shapes': [{'type': 'circle', 'radius': 0.4, 'restitution': %g}]", m2,
             e2);
    lab_run(lab, 2);
    double a = (m1 - e * m2) * speed / (m1 + m2), b = (1 + e) * m1 * speed / (m1 + m2);
    return 100 * fmax(fabs(lab_last(lab, "a").vx - a), fabs(lab_last(lab, "b").vx - b)) / speed;
}

static double slow_carts(Lab *lab, const double *values) {
    double speed = values[0];
    const char *cart = "'shapes': [{'type': 'box', 'size': [0.2, 0.08], " HARD "}]";
    lab->weightless = true;
    lab_body(lab, -0.5, 0, "'name': 'a', 'velocity': [%g, 0], %s", speed, cart);
    lab_body(lab, 0, 0, "'name': 'b', %s", cart);
    lab_run(lab, 4);
    return percent(lab_last(lab, "b").vx, speed);
}

static void add_hard_ball(Lab *lab, int number, RpPoint place, RpPoint velocity, double radius) {
    lab_body(lab, place.x, place.y,
             "'name': 'b%d', 'velocity': [%.17g, %.17g], 'shapes': [{'type': 'circle', 'radius': %g, " HARD "}]",
             number, velocity.x, velocity.y, radius);
}

static double glancing_shot(Lab *lab, const double *values) {
    double offset = values[0], speed = values[1], radius = values[2];
    lab->weightless = true;
    add_hard_ball(lab, 0, (RpPoint){-1.013, offset}, (RpPoint){speed, 0}, radius);
    add_hard_ball(lab, 1, (RpPoint){0, 0}, (RpPoint){0, 0}, radius);
    lab_run(lab, 1);
    Sample struck = lab_last(lab, "b1");
    return degrees(fabs(atan2(struck.vy, struck.vx) + asin(offset / (2 * radius))));
}

static double grazing_bounce(Lab *lab, const double *values) {
    double speed = values[0], angle = values[1] * RP_PI / 180;
    lab->weightless = true;
    lab_floor(lab, 0, 1);
    add_hard_ball(lab, 0, (RpPoint){0, 0.15}, (RpPoint){speed * cos(angle), -speed * sin(angle)}, 0.05);
    lab_run(lab, 3);
    Sample last = lab_last(lab, "b0");
    return degrees(fabs(atan2(last.vy, last.vx) - angle));
}

static Track drop(Lab *lab, double restitution, double height, double seconds) {
    lab_floor(lab, 0.6, restitution);
    lab_body(lab, 0, height + 0.1, "'name': 'ball', 'shapes': [{'type': 'circle', 'radius': 0.1, 'restitution': %g}]",
             restitution);
    lab_run(lab, seconds);
    return lab_track(lab, "ball");
}

static double rebound(Track track) {
    while (track.count > 1 && track.at->vy <= 0) track = (Track){track.at + 1, track.count - 1};
    return highest(track);
}

static double bounce_height(Lab *lab, const double *values) {
    double e = values[0], height = values[1];
    return percent(rebound(drop(lab, e, height, 3)) - 0.1, e * e * height);
}

static double perfect_bounce(Lab *lab, const double *values) {
    double height = values[0];
    return percent(highest(last_seconds(drop(lab, 1, height, 30), 3)) - 0.1, height);
}

static double bounce_ends(Lab *lab, const double *values) {
    double e = values[0], lowest = INFINITY;
    lab->sleepless = true;
    Track end = last_seconds(drop(lab, e, 1, 6), 1);
    for (int i = 0; i < end.count; i++) lowest = fmin(lowest, end.at[i].y);
    return 1000 * (highest(end) - lowest);
}

static double cradle(Lab *lab, const double *values) {
    int count = (int)values[0];
    double speed = values[1], worst = 0;
    lab->weightless = true;
    for (int i = 0; i < count; i++)
        add_hard_ball(lab, i, (RpPoint){i ? 0.2 * i : -0.5, 0}, (RpPoint){i ? 0 : speed, 0}, 0.1);
    lab_run(lab, 1.5);
    for (int i = 0; i < count; i++)
        worst = fmax(worst, fabs(lab_last(lab, "b%d", i).vx - (i == count - 1 ? speed : 0)));
    return 100 * worst / speed;
}

static double hinged_bat(Lab *lab, const double *values) {
    double reach = values[0], mass = values[1], inertia = (1 + 0.05 * 0.05) / 12;
    lab->weightless = true;
    lab_body(lab, 0.5, 0, "'name': 'bat', 'mass': 1, 'shapes': [{'type': 'box', 'size': [1, 0.05], " HARD "}]");
    lab_body(lab, reach, 0.5,
             "'name': 'ball', 'mass': %g, 'velocity': [0, -3], 'shapes': [{'type': 'circle', 'radius': 0.05, " HARD
             "}]",
             mass);
    lab_joint(lab, "'type': 'hinge', 'a': 'bat', 'anchor': [0, 0]");
    lab_run(lab, 0.3);
    Sample bat = lab_last(lab, "bat"), ball = lab_last(lab, "ball");
    return percent(pow(speed_of(bat), 2) + inertia * bat.spin * bat.spin + mass * pow(speed_of(ball), 2), 9 * mass);
}

static double ball_on_crate(Lab *lab, const double *values) {
    double mass = values[0], e = values[1];
    lab_floor(lab, 0.6, 0);
    lab_body(lab, 0, 0.25, "'mass': 1, 'shapes': [{'type': 'box', 'size': [0.5, 0.5], 'restitution': %g}]", e);
    lab_body(lab, 0, 1.6,
             "'name': 'ball', 'mass': %g, 'shapes': [{'type': 'circle', 'radius': 0.1, 'restitution': %g}]", mass, e);
    lab_run(lab, 2);
    return percent(rebound(lab_track(lab, "ball")) - 0.6, e * e);
}

static double gas(Lab *lab, const double *values) {
    int side = (int)values[0];
    double speed = values[1], spacing = 5.0 / (side - 1), squares = 0;
    lab->weightless = lab->sleepless = true;
    lab_body(lab, 0, 0,
             "'type': 'static', 'shapes': ["
             "{'type': 'box', 'size': [8, 1], 'center': [0, 3.5], " HARD "},"
             "{'type': 'box', 'size': [8, 1], 'center': [0, -3.5], " HARD "},"
             "{'type': 'box', 'size': [1, 8], 'center': [3.5, 0], " HARD "},"
             "{'type': 'box', 'size': [1, 8], 'center': [-3.5, 0], " HARD "}]");
    for (int i = 0; i < side * side; i++) {
        int column = i % side, row = i / side;
        add_hard_ball(lab, i, (RpPoint){spacing * column - 2.5, spacing * row - 2.5},
                      (RpPoint){speed * cos(2.4 * i), speed * sin(2.4 * i)}, 0.12);
    }
    lab_run(lab, 20);
    for (int i = 0; i < side * side; i++) squares += pow(speed_of(lab_last(lab, "b%d", i)), 2);
    return percent(squares, side * side * speed * speed);
}

const Experiment collision_experiments[] = {
    {NAMED(projectile),
     2,
     "mm",
     "A thrown ball follows its parabola",
     {{12, 15, 3}, {3, 25, 5}, {-40, 8, 2}, {0.5, 0.5, 1}}},
    {NAMED(head_on),
     0.5,
     "%",
     "Two balls part as momentum and restitution say",
     {{2, 5, 0.9, 0.5, 6}, {1, 1, 1, 1, 2}, {10, 0.5, 0.3, 0.7, 12}, {0.2, 30, 1, 0.6, 1.5}}},
    {NAMED(slow_carts), 1, "%", "Elastic carts swap velocities at classroom speeds", {{0.3}, {0.1}, {0.17}, {1.2}}},
    {NAMED(glancing_shot),
     1,
     "degrees",
     "A struck billiard ball leaves along the line of centres",
     {{0.05, 5, 0.05}, {0.02, 2, 0.0286}, {0.08, 9, 0.05}, {-0.12, 3, 0.1}}},
    {NAMED(grazing_bounce),
     0.2,
     "degrees",
     "A slow puck leaves a wall at the angle at which it came",
     {{0.5, 10}, {0.3, 20}, {2, 3}, {1, 45}}},
    {NAMED(bounce_height),
     2,
     "%",
     "A dropped ball comes back to e² of its height",
     {{0.8, 2.5}, {0.5, 1.3}, {0.95, 4}, {0.65, 0.6}}},
    {NAMED(perfect_bounce), 3, "%", "With e = 1 a ball keeps its height for 30 s", {{1.7}, {0.4}, {3.3}, {6}}},
    {NAMED(bounce_ends), 1, "mm", "A bouncing ball comes to rest without buzzing", {{0.6}, {0.3}, {0.75}, {0.8}}},
    {NAMED(cradle), 3, "%", "In Newton's cradle only the last ball leaves", {{5, 2}, {3, 0.5}, {8, 1}, {7, 6}}},
    {NAMED(hinged_bat),
     2,
     "%",
     "An elastic blow on a hinged bat keeps its energy",
     {{0.3, 1}, {0.8, 0.3}, {0.55, 2.5}, {0.95, 1}}},
    {NAMED(ball_on_crate),
     5,
     "%",
     "A ball bounces off a resting crate as off the floor",
     {{1, 0.8}, {0.2, 0.6}, {3, 0.9}, {0.5, 0.7}}},
    {NAMED(gas), 5, "%", "Elastic discs in a box keep their energy for 20 s", {{8, 3}, {5, 6}, {10, 1.5}, {12, 4}}},
    {0}};
