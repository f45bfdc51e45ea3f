#include "random_world.h"

#include "formats/world_file.h"
#include "support.h"

#include <stdio.h>

#define STEPS 300
/* As shares of all the energy that the world has to spend, and of the momentum that this could give it. */
#define MOST_ENERGY_GAIN 0.02
#define MOST_MOMENTUM_DRIFT 0.001
#define MOST_SPIN_DRIFT 0.02
/* Where there is a source: the speed, in m/s, that all the mass may gain. A fall through the room gives 22. */
#define MOST_SPEED_GAIN 50.0
#define MOST_PARTING_SPEED 22.0 /* where the only source is that bodies overlap */

static const char *const BREACHES[LAWS] = {"has a NaN",      "gains energy",           "explodes",
                                           "loses momentum", "loses angular momentum", "leaks through its walls"};

static void note(Verdict *verdict, Law law, double share, int step) {
    if (share > verdict->share[law]) verdict->share[law] = share, verdict->step[law] = step;
}

static double farthest_out(const RpPhysics *physics) {
    double farthest = 0;
    EACH_BODY (physics, id) {
        RpPoint at = rp_body_center(rp_body(physics, id));
        if (seen(physics, id).spec.type == RP_DYNAMIC) farthest = fmax(farthest, fmax(fabs(at.x), fabs(at.y)));
    }
    return farthest;
}

Verdict judge_world(const RpWorld *start, unsigned flavours, int steps) {
    Verdict verdict = {0};
    RpPhysics *physics = rp_physics_create();
    rp_physics_copy(physics, start->physics);
    Totals first = totals_of(physics);
    double energy = first.kinetic + first.potential,
           to_spend = energy + (flavours & ADRIFT ? 0 : first.mass * G * ROOM);
    double most_speed = flavours & DRIVEN ? MOST_SPEED_GAIN : MOST_PARTING_SPEED;
    double momentum = sqrt(2 * first.mass * to_spend);
    for (int step = 1; step <= steps && first.mass > 0; step++) {
        run(physics, 1);
        Totals now = totals_of(physics);
        double gain = now.kinetic + now.potential - energy;
        note(&verdict, LAW_FINITE, isfinite(gain + now.angular) ? 0 : 2, step);
        note(&verdict, LAW_SPEED, gain / (first.mass * most_speed * most_speed / 2), step);
        if (!(flavours & (CROWDED | DRIVEN))) note(&verdict, LAW_ENERGY, gain / to_spend / MOST_ENERGY_GAIN, step);
        if (flavours & ADRIFT) {
            note(&verdict, LAW_MOMENTUM, hypot(now.px - first.px, now.py - first.py) / momentum / MOST_MOMENTUM_DRIFT,
                 step);
            /* Overlaps are eased apart by shifting bodies, which changes their arms about the origin. */
            if (!(flavours & CROWDED))
                note(&verdict, LAW_SPIN, fabs(now.angular - first.angular) / (momentum * ROOM) / MOST_SPIN_DRIFT, step);
        } else if (!(flavours & DRIVEN)) {
            note(&verdict, LAW_WALLS, farthest_out(physics) / (ROOM + 1), step);
        }
    }
    rp_physics_destroy(physics);
    return verdict;
}

void shrink_world(RpWorld *world, unsigned flavours, int steps, Law law) {
    RpWorld *trial = rp_world_create(0);
    for (bool shrank = true; shrank;) {
        shrank = false;
        int bodies = rp_body_slots(world->physics), joints = rp_joint_slots(world->physics);
        for (int i = 0; i < bodies + joints; i++) {
            rp_world_copy(trial, world);
            if (i < bodies) {
                const RpBody *body = rp_body(world->physics, rp_body_at(world->physics, i));
                if (!body ||
                    (body->spec.type == RP_STATIC && (law == LAW_WALLS || body->reach == 0 || body->reach > ROOM - 1)))
                    continue;
                rp_body_remove(trial->physics, rp_body_at(trial->physics, i));
            } else {
                if (!rp_joint(world->physics, rp_joint_at(world->physics, i - bodies))) continue;
                rp_joint_remove(trial->physics, rp_joint_at(trial->physics, i - bodies));
            }
            if (judge_world(trial, flavours, steps).share[law] <= 1) continue;
            rp_world_copy(world, trial);
            shrank = true;
        }
    }
    rp_world_destroy(trial);
}

static void print_world(const RpWorld *world) {
    RpBytes text = {0};
    RpError error;
    if (rp_world_write(world, &text, &error)) fwrite(text.items, 1, text.count, stderr);
    rp_array_free(&text);
}

void check_random_worlds(unsigned flavours, int first_seed, int count) {
    int breaches = 0;
    for (int seed = first_seed; seed < first_seed + count; seed++) {
        RpWorld *world = random_world(seed, flavours);
        Verdict verdict = judge_world(world, flavours, STEPS);
        for (Law law = 0; law < LAWS; law++) {
            if (verdict.share[law] <= 1) continue;
            print_error("World %d of flavours %u %s: %.3g times the limit at step %d\n", seed, flavours, BREACHES[law],
                        verdict.share[law], verdict.step[law]);
            if (breaches++) continue;
            shrink_world(world, flavours, STEPS, law);
            print_world(world);
        }
        rp_world_destroy(world);
    }
    assert_int_equal(breaches, 0);
}
