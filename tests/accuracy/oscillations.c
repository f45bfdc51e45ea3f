/* Pendulums, springs and orbits. */
#include "experiment.h"

#define COULOMB 8.9875518e9
#define BOB_RADIUS 0.05
#define AMPLITUDE 0.5

/* The mean time between upward crossings of x = 0. */
static double period(Track track) {
    double first = 0, last = 0;
    int crossings = 0;
    for (const Sample *a = track.at, *b = a + 1; b < track.at + track.count; a++, b++) {
        if (a->x >= 0 || b->x < 0) continue;
        last = a->time - a->x * (b->time - a->time) / (b->x - a->x);
        if (!crossings++) first = last;
    }
    return crossings > 1 ? (last - first) / (crossings - 1) : INFINITY;
}

static Track pendulum(Lab *lab, double length, double angle, double seconds) {
    lab->sleepless = true;
    lab_body(lab, length * sin(angle), -length * cos(angle),
             "'name': 'bob', 'shapes': [{'type': 'circle', 'radius': %g}]", BOB_RADIUS);
    lab_joint(lab, "'type': 'hinge', 'a': 'bob', 'anchor': [0, 0]");
    lab_run(lab, seconds);
    return lab_track(lab, "bob");
}

static double pendulum_period(Lab *lab, const double *values) {
    double length = values[0], angle = values[1], inertia = length * length + BOB_RADIUS * BOB_RADIUS / 2;
    double right = 2 * RP_PI * sqrt(inertia / (G * length)) * (1 + angle * angle / 16);
    return percent(period(pendulum(lab, length, angle, 20)), right);
}

static double pendulum_energy(Lab *lab, const double *values) {
    double length = values[0];
    return percent(highest(last_seconds(pendulum(lab, length, RP_PI / 2, 30), 3)) + length, length);
}

static double whirl(Lab *lab, const double *values) {
    double length = values[0], speed = values[1];
    lab->weightless = true;
    lab_body(lab, length, 0, "'name': 'ball', 'velocity': [0, %g], 'shapes': [{'type': 'circle', 'radius': 0.1}]",
             speed);
    lab_joint(lab, "'type': 'rod', 'a': 'ball', 'anchor_a': [0, 0], 'anchor_b': [0, 0]");
    lab_run(lab, 20);
    return percent(speed_of(lab_last(lab, "ball")), speed);
}

static Track oscillator(Lab *lab, double mass, double stiffness, double damping, double seconds) {
    lab->weightless = lab->sleepless = true;
    lab_body(lab, AMPLITUDE, 0, "'name': 'it', 'mass': %g, 'shapes': [{'type': 'circle', 'radius': 0.1}]", mass);
    lab_joint(lab,
              "'type': 'spring', 'a': 'it', 'anchor_a': [0, 0], 'anchor_b': [-2, 0], 'length': 2, "
              "'stiffness': %g, 'damping': %g",
              stiffness, damping);
    lab_run(lab, seconds);
    return lab_track(lab, "it");
}

static double spring_period(Lab *lab, const double *values) {
    double mass = values[0], k = values[1];
    return percent(period(oscillator(lab, mass, k, 0, 10)), 2 * RP_PI * sqrt(mass / k));
}

static double spring_energy(Lab *lab, const double *values) {
    double mass = values[0], k = values[1], farthest = -INFINITY;
    Track end = last_seconds(oscillator(lab, mass, k, 0, 30), 3);
    for (int i = 0; i < end.count; i++) farthest = fmax(farthest, end.at[i].x);
    return percent(farthest, AMPLITUDE);
}

static double spring_damping(Lab *lab, const double *values) {
    double mass = values[0], k = values[1], b = values[2];
    Track end = last_seconds(oscillator(lab, mass, k, b, 8), 3);
    for (const Sample *s = end.at; s + 1 < end.at + end.count; s++)
        if (s[-1].x < s->x && s->x >= s[1].x) return percent(s->x, AMPLITUDE * exp(-b * s->time / (2 * mass)));
    return 100;
}

static double stiff_spring(Lab *lab, const double *values) {
    double k = values[0], worst = 0;
    lab->sleepless = true;
    lab_body(lab, 0, -1, "'name': 'it', 'mass': 0.1, 'shapes': [{'type': 'circle', 'radius': 0.1}]");
    lab_joint(lab,
              "'type': 'spring', 'a': 'it', 'anchor_a': [0, 0], 'anchor_b': [0, 0], 'length': 1, "
              "'stiffness': %g, 'damping': 1",
              k);
    lab_run(lab, 3);
    Track track = lab_track(lab, "it");
    for (int i = 0; i < track.count; i++) worst = fmax(worst, fabs(track.at[i].y + 1));
    return 1000 * worst;
}

static double charge_orbit(Lab *lab, const double *values) {
    double radius = values[0], q = values[1], mass = values[2], worst = 0;
    lab->weightless = true;
    lab_body(lab, 0, 0, "'type': 'static', 'charge': %g, 'shapes': [{'type': 'circle', 'radius': 0.1}]", q);
    lab_body(lab, radius, 0,
             "'name': 'it', 'mass': %g, 'charge': %g, 'velocity': [0, %.17g], "
             "'shapes': [{'type': 'circle', 'radius': 0.05}]",
             mass, -q, sqrt(COULOMB * q * q / (mass * radius)));
    lab_run(lab, 30);
    Track track = lab_track(lab, "it");
    for (int i = 0; i < track.count; i++) worst = fmax(worst, percent(hypot(track.at[i].x, track.at[i].y), radius));
    return worst;
}

const Experiment oscillation_experiments[] = {
    {NAMED(pendulum_period), 0.3, "%", "A pendulum keeps time", {{1, 0.2}, {0.3, 0.1}, {2.5, 0.3}, {5, 0.05}}},
    {NAMED(pendulum_energy), 5, "%", "A pendulum let go level rises as high after 30 s", {{1}, {0.5}, {2}, {3}}},
    {NAMED(whirl), 2, "%", "A ball whirled on a rod keeps its speed for 20 s", {{1.5, 6}, {0.5, 4}, {3, 20}, {1, 1}}},
    {NAMED(spring_period), 0.5, "%", "Hooke's law gives a spring's period", {{2, 80}, {0.5, 200}, {10, 30}, {1, 15}}},
    {NAMED(spring_energy),
     2,
     "%",
     "An undamped spring keeps its amplitude for 30 s",
     {{2, 80}, {0.5, 60}, {10, 100}, {1, 300}}},
    {NAMED(spring_damping),
     3,
     "%",
     "A damped spring dies away as exp(-bt/2m)",
     {{2, 80, 1.2}, {1, 40, 0.3}, {5, 300, 4}, {0.5, 20, 0.4}}},
    {NAMED(stiff_spring), 2, "mm", "A very stiff spring under a light mass stays calm", {{1e7}, {1e4}, {1e5}, {1e9}}},
    {NAMED(charge_orbit),
     1,
     "%",
     "A charge keeps the orbit of Coulomb's law for 30 s",
     {{2, 1e-4, 1}, {1, 5e-5, 0.5}, {4, 2e-4, 3}, {3, -1e-4, 0.2}}},
    {0}};
