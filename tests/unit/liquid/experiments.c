#include "experiments.h"

#include "support.h"

#include "parts/tap/tap.h"

#include <stdio.h>

#define DEGREES (180 / RP_PI)

static double percent_off(double got, double want) { return 100 * fabs(got / want - 1); }

/* The mean of a measure, taken six times a second. */
#define MEAN_OVER(mean, rig, seconds, measure)                                                                         \
    for (int sample = 0; sample < 6 * (seconds); sample++) run_for(rig, 1 / 6.0), (mean) += (measure) / (6 * (seconds))

static void keep_within(Rig rig, double left, double bottom, double right, double top) {
    RpSettings settings = *rp_physics_settings(rig.world->physics);
    settings.bounds = (RpBox){at(rig, left, bottom), at(rig, right, top)};
    rp_physics_set_settings(rig.world->physics, &settings);
}

static double keeps_its_depth(Rig rig, double scale) {
    add_tank(rig, 3);
    pour(rig, RP_LIQUID_WATER, 0, 0, 3, 2 * scale);
    run_for(rig, 5);
    return percent_off(level(rig, 0, 3), 2 * scale);
}

static double lies_still(Rig rig, double scale) {
    add_tank(rig, 3 * scale);
    pour(rig, RP_LIQUID_WATER, 0, 0, 3 * scale, 2);
    run_for(rig, 10);
    return 1000 * rms_speed(rig);
}

static double draught(Rig rig, double width, RpBodyId body, double half_width, double keel) {
    return level_round(rig, width, body, half_width + 0.15) - (place_of(rig, body).y + keel);
}

static double archimedes(Rig rig, double scale) {
    double share = 0.6 * scale, depth = 0;
    add_tank(rig, 3);
    RpBodyId raft = add_crate(rig, 1.5, 1.72, 1, 0.4, share * WATER);
    pour(rig, RP_LIQUID_WATER, 0, 0, 3, 1.5);
    run_for(rig, 15);
    MEAN_OVER(depth, rig, 5, draught(rig, 3, raft, 0.5, -0.2));
    return fabs(depth / 0.4 - share);
}

static double sinks(Rig rig, double scale) {
    add_tank(rig, 3);
    RpBodyId stone = add_crate(rig, 1.5, 1.72, 1, 0.4, (1 + 0.2 * scale) * WATER);
    pour(rig, RP_LIQUID_WATER, 0, 0, 3, 1.5);
    run_for(rig, 12);
    return rp_body_box(rig.world->physics, stone).low.y - rig.origin.y;
}

static double wood_rises(Rig rig, double scale) {
    double width = 0.5 * scale, depth = 0;
    add_tank(rig, 3);
    RpBodyId wood = add_crate(rig, 1.5, 0.15, width, 0.3, WATER / 2);
    pour(rig, RP_LIQUID_WATER, 0, 0, 3, 1.5);
    run_for(rig, 8);
    MEAN_OVER(depth, rig, 3, draught(rig, 3, wood, width / 2, 0));
    return fabs(depth);
}

static double steel_boat(Rig rig, double scale) {
    double steel = 7.8 * scale, depth = 0;
    const RpShapeDef plates[] = {slab(-1, 0, 1, 0.04, steel * WATER), slab(-1, 0.04, -0.96, 1, steel * WATER),
                                 slab(0.96, 0.04, 1, 1, steel * WATER)};
    add_tank(rig, 5);
    RpBodyId hull = add_body(rig, RP_DYNAMIC, 2.5, 0.9, plates, RP_COUNT(plates));
    pour(rig, RP_LIQUID_WATER, 0, 0, 5, 0.9);
    pour(rig, RP_LIQUID_WATER, 0, 0.9, 1.5, 1.5);
    pour(rig, RP_LIQUID_WATER, 3.5, 0.9, 5, 1.5);
    run_for(rig, 12);
    MEAN_OVER(depth, rig, 5, draught(rig, 5, hull, 1, 0));
    RpVec keel = place_of(rig, hull);
    assert_int_equal(drops_within(rig, keel.x - 0.9, keel.y + 0.15, keel.x + 0.9, keel.y + 1), 0);
    return percent_off(depth, steel * (2 * 0.04 + 2 * 0.04 * 0.96) / 2);
}

static double vessels(Rig rig, double scale) {
    double wide = 1.5 * scale, end = wide + 0.6, gap = 0;
    add_tank(rig, end);
    add_wall(rig, wide, 0.3, wide + 0.1, 4);
    pour(rig, RP_LIQUID_WATER, 0, 0, wide, 2);
    pour(rig, RP_LIQUID_WATER, wide, 0, end, 0.5);
    run_for(rig, 18);
    MEAN_OVER(gap, rig, 12, level(rig, 0, wide) - level(rig, wide + 0.1, end));
    return 1000 * fabs(gap);
}

static double hydraulic_press(Rig rig, double scale) {
    double small = 21 * scale, large = 42, rise = 0;
    add_tank(rig, 2.6);
    add_wall(rig, 0.5, 0.4, 0.6, 4);
    RpBodyId narrow = add_crate(rig, 0.25, 1.6, 0.49, 0.2, small / (0.49 * 0.2));
    RpBodyId wide = add_crate(rig, 1.6, 1.6, 1.99, 0.2, large / (1.99 * 0.2));
    add_joint(rig, RP_SLIDER, narrow, 0.25, 1.6);
    add_joint(rig, RP_SLIDER, wide, 1.6, 1.6);
    pour(rig, RP_LIQUID_WATER, 0, 0, 2.6, 1.5);
    run_for(rig, 10);
    MEAN_OVER(rise, rig, 10, place_of(rig, wide).y - place_of(rig, narrow).y);
    double head = small / 0.495 / WATER;
    return 100 * fabs(rise - (head - large / 1.995 / WATER)) / head;
}

/* Martin and Moyce's measured front, in widths, at times of sqrt(width / 2 g). Their gate took about 0.2 to open. */
static double dam_break(Rig rig, double width) {
    static const double fronts[][2] = {{0.84, 1.22}, {1.43, 1.67}, {1.98, 2.33}, {2.51, 3}, {2.98, 3.67}, {3.33, 4.11}};
    add_tank(rig, 16);
    pour(rig, RP_LIQUID_WATER, 0, 0, width, 2 * width);
    double worst = 0, before = width;
    for (int step = 1, next = 0; next < RP_COUNT(fronts); step++) {
        run_for(rig, RP_STEP);
        double front = before, due = (fronts[next][0] - 0.2) * sqrt(width / (2 * GRAVITY)) * RP_STEPS_PER_SECOND;
        while (drops_within(rig, front - DROP / 2, -1, 16, 4) > 3) front += 0.002;
        if (step >= due)
            worst = fmax(worst, percent_off(front + (before - front) * (step - due), fronts[next++][1] * width));
        before = front;
    }
    return worst;
}

typedef struct Slosh {
    double period, kept; /* over linear theory's; and the share of its height that a period keeps */
} Slosh;

static Slosh slosh(Rig rig, double width) {
    double k = RP_PI / width, theory = 2 * RP_PI / sqrt(GRAVITY * k * tanh(k)), size = 0.1 / sinh(k);
    add_tank(rig, width);
    for (int row = 0; row < 1 / DROP - 0.5; row++)
        for (int column = 0; column < width / DROP - 0.5; column++) {
            double x = (column + 0.5) * DROP, y = (row + 0.5) * DROP;
            rp_add_drop(rig.world, kind_of(rig, rp_plain_liquid(RP_LIQUID_WATER)),
                        at(rig, x - size * cosh(k * y) * sin(k * x), y + size * sinh(k * y) * cos(k * x)),
                        (RpVec){0, 0}, &(RpError){0});
        }
    double zeros[8] = {0}, peaks[8] = {0}, before = mean_place(rig).x - width / 2;
    for (int step = 1, count = 0; count < 7 && step < 6 * theory * RP_STEPS_PER_SECOND; step++) {
        run_for(rig, RP_STEP);
        double sway = mean_place(rig).x - width / 2;
        if (sway * before < 0) zeros[count++] = (step - sway / (sway - before)) * RP_STEP;
        peaks[count] = fmax(peaks[count], fabs(before = sway));
    }
    return (Slosh){(zeros[6] - zeros[0]) / 3 / theory, sqrt(peaks[5] / peaks[1])};
}

static double slosh_period(Rig rig, double scale) { return percent_off(slosh(rig, 3 * scale).period, 1); }
static double slosh_lasts(Rig rig, double scale) { return 100 * (1 - slosh(rig, 3 * scale).kept); }

static double torricelli(Rig rig, double scale) {
    add_wall(rig, -0.5, -0.5, 3.04, 0);
    add_wall(rig, -0.5, 0, 0, 4);
    add_wall(rig, 3, 0, 3.04, 0.3);
    add_wall(rig, 3, 0.7, 3.04, 4);
    pour(rig, RP_LIQUID_WATER, 0, 0, 3, 2 * scale);
    run_for(rig, 1);
    double sum = 0, count = 0;
    for (int sample = 0; sample < 15; sample++) {
        run_for(rig, 0.1);
        double top = level(rig, 0, 2.5);
        for (int i = 0; i < drop_count(rig); i++) {
            RpVec place = drop_place(rig, i);
            if (place.x < 3.2 || place.x > 3.5 || place.y < 0 || place.y > 0.8) continue;
            sum += rp_length(drop_at(rig, i)->velocity) / sqrt(2 * GRAVITY * (top - place.y)), count++;
        }
    }
    return percent_off(sum / count, 1);
}

typedef struct Chute {
    double slope, thickness, speed;
    int layers;
    bool is_round;
} Chute;

/* A sheet runs down a plank that ends at the origin. Its fall leaves it the level speed that it had there, to which the
 * pressure in it adds g h / 2 v. Returns that speed, over the formula's. */
static double speed_off_chute(Rig rig, Chute chute) {
    const float run = 0.9f, half = (float)chute.thickness / 2;
    RpRot tilt = {(float)cos(chute.slope), (float)-sin(chute.slope)};
    RpVec start = rp_rotate(tilt, (RpVec){-run - 0.4f, -half}), end = rp_rotate(tilt, (RpVec){0, -half});
    RpShapeDef plank = chute.is_round ? rp_capsule_def(start, end, half) : rp_box_def(run + 0.4f, 2 * half);
    if (!chute.is_round) plank.spec.center = rp_lerp(start, end, 0.5f), plank.spec.angle = (float)-chute.slope;
    add_body(rig, RP_STATIC, 0, 0, &plank, 1);
    keep_within(rig, -9, -1.3, 9, 9);
    double due = 0, sum = 0, flow = 0;
    for (int step = 0; step < 120; step++) {
        due += chute.speed * RP_STEP;
        for (int rows = (int)(due / DROP); rows > 0; rows--, due -= DROP)
            for (int layer = 0; layer < chute.layers; layer++) {
                RpVec place = {(float)(due - DROP - run), (float)((layer + 0.5) * DROP)};
                rp_add_drop(rig.world, kind_of(rig, rp_plain_liquid(RP_LIQUID_WATER)),
                            rp_moved(rig.origin, rp_rotate(tilt, place)),
                            rp_rotate(tilt, (RpVec){(float)chute.speed, 0}), &(RpError){0});
            }
        run_for(rig, RP_STEP);
        for (int i = 0; step >= 72 && i < drop_count(rig); i++) {
            RpVec velocity = drop_at(rig, i)->velocity;
            if (drop_place(rig, i).y < -0.7) sum -= velocity.x * velocity.y, flow -= velocity.y;
        }
    }
    double speed = sqrt(chute.speed * chute.speed + 2 * GRAVITY * run * sin(chute.slope));
    return sum / flow / (tilt.c * (speed + GRAVITY * tilt.c * chute.layers * DROP / (2 * chute.speed)));
}

/* The worst of many planks, each at its own place on the grid. */
static double leaves_a_plank(Rig rig, double scale) {
    RpRandom random = {1};
    double worst = 0;
    for (int i = 0; i < 60; i++) {
        Chute chute = {.thickness = 0.02 * scale * (1 + i % 3 * 7), .layers = 1 + i % 5, .is_round = i % 2};
        chute.slope = rp_random_between(&random, 0, 1), chute.speed = scale * rp_random_between(&random, 3, 6);
        Rig own = rig_at(at(rig, 0.0618 * i, 0.0377 * i));
        worst = fmax(worst, percent_off(speed_off_chute(own, chute), 1));
        rig_end(own);
    }
    return worst;
}

static double washing_machine(Rig rig, double scale) {
    const RpShapeDef sides[] = {slab(-1.01, -1.01, 1.01, -1, 1), slab(-1.01, 1, 1.01, 1.01, 1),
                                slab(-1.01, -1, -1, 1, 1), slab(1, -1, 1.01, 1, 1)};
    RpBodyId drum = add_body(rig, RP_KINEMATIC, 0, 0, sides, RP_COUNT(sides));
    rp_body_set_velocity(rig.world->physics, drum, (RpVec){0, 0}, (float)(8 * scale));
    pour(rig, RP_LIQUID_WATER, -1, -1, 1, 0);
    int lost = drop_count(rig);
    run_for(rig, 15);
    for (int i = 0; i < drop_count(rig); i++) {
        RpVec place = rp_to_local(rp_body_pose(body_of(rig, drum)), drop_at(rig, i)->position);
        lost -= fabsf(place.x) < 1.01f && fabsf(place.y) < 1.01f;
    }
    return lost;
}

static void splash(Rig rig, double width, double seconds) {
    add_tank(rig, width);
    add_wall(rig, -0.5, 4, width + 0.5, 4.5);
    pour(rig, RP_LIQUID_WATER, 0, 0, width / 2, 2);
    run_for(rig, seconds);
}

static double keeps_its_volume(Rig rig, double scale) {
    splash(rig, 3 * scale, 30);
    return percent_off(2 * mean_place(rig).y, 1);
}

static double calms_down(Rig rig, double scale) {
    splash(rig, 3 * scale, 60);
    return 1000 * rms_speed(rig);
}

static double oil_floats(Rig rig, double scale) {
    add_tank(rig, 2 * scale);
    pour(rig, RP_LIQUID_OIL, 0, 0, 2 * scale, 0.5);
    pour(rig, RP_LIQUID_WATER, 0, 0.5, 2 * scale, 1.3);
    run_for(rig, 25);
    double oil = 0, under = 0;
    for (int i = 0; i < drop_count(rig); i++)
        if (rp_drop_type(rig.world, drop_at(rig, i))->burns) oil++, under += drop_place(rig, i).y < 0.75;
    return 100 * under / oil;
}

/* Nusselt's film: its mean speed is g sin(slope) depth^2 / (3 viscosity). */
static double honey_film(Rig rig, double scale) {
    const double slope = 0.5, depth = 0.5, length = 8;
    RpLiquidKind honey = rp_plain_liquid(RP_LIQUID_HONEY);
    honey.viscosity = (float)scale;
    RpRot tilt = {(float)cos(slope), (float)-sin(slope)};
    RpShapeDef ground = rp_plane_def(rp_rotate(tilt, (RpVec){0, 1}));
    add_body(rig, RP_STATIC, 0, 0, &ground, 1);
    for (int row = 0; row < depth / DROP - 0.5; row++)
        for (int column = 0; column < length / DROP - 0.5; column++)
            rp_add_drop(rig.world, kind_of(rig, honey),
                        rp_moved(rig.origin,
                                 rp_rotate(tilt, (RpVec){(float)((column + 0.5) * DROP), (float)((row + 0.5) * DROP)})),
                        (RpVec){0, 0}, &(RpError){0});
    run_for(rig, 1);
    double sum = 0, count = 0;
    for (int i = 0; i < drop_count(rig); i++)
        if (fabs(rp_unrotate(tilt, drop_place(rig, i)).x - 0.55 * length) < 1)
            sum += rp_unrotate(tilt, drop_at(rig, i)->velocity).x, count++;
    return percent_off(sum / count, GRAVITY * sin(slope) * depth * depth / (3 * scale));
}

/* How far out, at some height, a string lies that is pulled tight over one flank of a heap, short of its foot. */
static double flank_at(Rig rig, double side, double foot, double height) {
    double most = -INFINITY;
    for (int i = 0; i < drop_count(rig); i++) {
        RpVec low = drop_place(rig, i);
        for (int j = 0; low.y > foot && low.y <= height && j < drop_count(rig); j++) {
            RpVec high = drop_place(rig, j);
            if (high.y > height)
                most = fmax(most, side * (low.x + (high.x - low.x) * (height - low.y) / (high.y - low.y)));
        }
    }
    return most;
}

/* From its convex hull. On exact triangles of 240 scattered grains that is right to 0.6 degrees rms, where a line
 * through the tops of columns is 2.3 out. */
static double heap_slope(Rig rig) {
    double peak = 0, run = 0;
    for (int i = 0; i < drop_count(rig); i++) peak = fmax(peak, drop_place(rig, i).y);
    for (int side = -1; side <= 1; side += 2)
        run += (flank_at(rig, side, 0.15 * peak, 0.3 * peak) - flank_at(rig, side, 0.15 * peak, 0.85 * peak)) / 2;
    return atan(0.55 * peak / run);
}

static double heap_error(Rig rig, double repose, double amount, double height) {
    RpTap tap;
    rp_record_reset(&rp_tap_kind.schema, &tap);
    tap.position = at(rig, 0, height), tap.width = 0.2f, tap.speed = 1.5f, tap.amount = (float)amount;
    tap.liquid.type = RP_LIQUID_SAND, tap.liquid.repose = (float)repose;
    add_part(rig, RP_PART_TAP, &tap);
    add_wall(rig, -9, -1, 9, 0);
    allow_sleep(rig);
    run_for(rig, amount / 0.3 + 22);
    assert_at_most(rms_speed(rig), 0.01);
    return DEGREES * (heap_slope(rig) - repose);
}

static double sand_heap(Rig rig, double scale) { return fabs(heap_error(rig, 0.6 * scale, 4, 2.6)); }

/* The worst of three sizes, from 600 grains, at each of four angles, and each at its own place on the grid. */
static double sand_heaps(Rig rig, double scale) {
    static const double angles[] = {0.35, 0.5, 0.6, 0.72}, amounts[] = {1.5, 2.5, 4};
    double worst = 0;
    for (int i = 0; i < RP_COUNT(angles); i++)
        for (int j = 0; j < RP_COUNT(amounts); j++) {
            Rig own = rig_at(at(rig, 0.037 * (i + j), 0.029 * (i - j)));
            double height = sqrt(scale * amounts[j] * tan(angles[i])) + 0.4 + 0.15 * j;
            worst = fmax(worst, fabs(heap_error(own, angles[i], scale * amounts[j], height)));
            rig_end(own);
        }
    return worst;
}

/* Of 240 grains, four at each angle up to 60 degrees. One grain out of place tilts a flank by three degrees, so this
 * is the root mean square of their errors. No angle's mean may be three degrees out either. */
static double small_heaps(Rig rig, double scale) {
    static const double angles[] = {0.35, 0.6, 0.72, 0.8, 0.9, 1.05};
    double squares = 0, amount = 0.6 * scale;
    for (int i = 0; i < RP_COUNT(angles); i++) {
        double mean = 0;
        for (int j = 0; j < 4; j++) {
            Rig own = rig_at(at(rig, 0.037 * (i + 3 * j), 0.029 * (i + j)));
            double error = heap_error(own, angles[i], amount, sqrt(amount * tan(angles[i])) + 0.4 + 0.15 * j);
            mean += error / 4, squares += error * error;
            rig_end(own);
        }
        assert_at_most(fabs(mean), 3);
    }
    return sqrt(squares / (4 * RP_COUNT(angles)));
}

/* Water would run about 40% slower in the second spell. */
static double hourglass(Rig rig, double scale) {
    double neck = 0.3 * scale, steps[3];
    add_wall(rig, -1.2, 0, -1, 6);
    add_wall(rig, 1, 0, 1.2, 6);
    add_wall(rig, -1, 0, -neck, 0.1);
    add_wall(rig, neck, 0, 1, 0.1);
    pour(rig, RP_LIQUID_SAND, -1, 0.1, 1, 5.1);
    keep_within(rig, -9, -1, 9, 9);
    int step = 0, full = drop_count(rig);
    for (int i = 0; i < 3; i++) {
        for (; drop_count(rig) > (0.92 - 0.32 * i) * full && step < 3600; step++) run_for(rig, RP_STEP);
        steps[i] = step;
    }
    return percent_off(steps[2] - steps[1], steps[1] - steps[0]);
}

static double sand_bears_a_crate(Rig rig, double scale) {
    add_tank(rig, 3);
    pour(rig, RP_LIQUID_SAND, 0, 0, 3, 1);
    RpBodyId crate = add_crate(rig, 1.5, 1.26, 0.6, 0.5, 180 * scale);
    run_for(rig, 5);
    return 1.25 - place_of(rig, crate).y;
}

typedef struct Experiment {
    ExperimentSet set;
    const char *name;
    double (*error)(Rig rig, double scale);
    double limit;
    const char *unit;
} Experiment;

#define EXPERIMENT(set, name, limit, unit)                                                                             \
    { WITH_##set, #name, name, limit, unit }
static const Experiment experiments[] = {
    EXPERIMENT(STILL_WATER, keeps_its_depth, 1.5, "%"),
    EXPERIMENT(STILL_WATER, lies_still, 15, "mm/s"),
    EXPERIMENT(STILL_WATER, archimedes, 0.03, "of its height"),
    EXPERIMENT(STILL_WATER, sinks, 0.02, "m"),
    EXPERIMENT(STILL_WATER, wood_rises, 0.1, "m"),
    EXPERIMENT(STILL_WATER, steel_boat, 2, "%"),
    EXPERIMENT(STILL_WATER, vessels, 10, "mm"),
    EXPERIMENT(STILL_WATER, hydraulic_press, 2, "%"),
    EXPERIMENT(MOVING_WATER, dam_break, 15, "%"),
    EXPERIMENT(MOVING_WATER, slosh_period, 5, "%"),
    EXPERIMENT(MOVING_WATER, slosh_lasts, 30, "% a period"),
    EXPERIMENT(MOVING_WATER, torricelli, 10, "%"),
    EXPERIMENT(MOVING_WATER, leaves_a_plank, 15, "%"),
    EXPERIMENT(MOVING_WATER, washing_machine, 0, "drops"),
    EXPERIMENT(MOVING_WATER, keeps_its_volume, 2, "%"),
    EXPERIMENT(MOVING_WATER, calms_down, 50, "mm/s"),
    EXPERIMENT(OTHER_LIQUIDS, oil_floats, 3, "% left under"),
    EXPERIMENT(OTHER_LIQUIDS, honey_film, 15, "%"),
    EXPERIMENT(OTHER_LIQUIDS, sand_heap, 3, "degrees"),
    EXPERIMENT(OTHER_LIQUIDS, hourglass, 15, "%"),
    EXPERIMENT(OTHER_LIQUIDS, sand_bears_a_crate, 0.05, "m"),
    EXPERIMENT(MANY_HEAPS, sand_heaps, 3, "degrees"),
    EXPERIMENT(MANY_HEAPS, small_heaps, 2, "degrees rms"),
};

typedef struct Trial {
    const Experiment *experiment;
    RpPoint origin;
    double scale;
} Trial;

static void run_trial(void **state) {
    const Trial *trial = *state;
    Rig rig = rig_at(trial->origin);
    double error = trial->experiment->error(rig, trial->scale);
    rig_end(rig);
    printf("%s: %.3g of %g %s\n", trial->experiment->name, error, trial->experiment->limit, trial->experiment->unit);
    assert_at_most(error, trial->experiment->limit);
}

int run_experiments(ExperimentSet set, RpPoint origin, double scale) {
    Trial trials[RP_COUNT(experiments)];
    struct CMUnitTest tests[RP_COUNT(experiments)];
    size_t count = 0;
    for (const Experiment *experiment = experiments; experiment < experiments + RP_COUNT(experiments); experiment++) {
        if (experiment->set != set) continue;
        trials[count] = (Trial){experiment, origin, scale};
        tests[count] = (struct CMUnitTest){experiment->name, run_trial, NULL, NULL, &trials[count]};
        count++;
    }
    return _cmocka_run_group_tests("experiments", tests, count, NULL, NULL);
}
