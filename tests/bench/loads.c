#include "loads.h"

#include "base/array.h"

static void add_pyramid(json_t *world, double x, int base) {
    for (int row = 0; row < base; row++)
        for (int i = 0; i < base - row; i++) add_body(world, x + 0.5 * i + 0.25 * row, 0.25 + 0.5 * row, box(0.5, 0.5));
}

/* Where the i-th of a lattice's bodies goes, with the columns centred on 0. */
static RpPoint lattice(int i, int columns, double pitch, double bottom, double rise) {
    int row = i / columns;
    return (RpPoint){pitch * (i % columns - columns / 2.0 + 0.5), bottom + rise * row};
}

/* 3,240 boxes, kept awake. */
static json_t *pyramid(void) {
    json_t *world = new_world(false);
    add_floor(world);
    add_pyramid(world, -20, 80);
    return world;
}

/* 100 pyramids of 55 boxes, kept awake. */
static json_t *village(void) {
    json_t *world = new_world(false);
    add_floor(world);
    for (int i = 0; i < 100; i++) add_pyramid(world, 6 * i - 300, 10);
    return world;
}

json_t *ball_pit_of(int count, double restitution) {
    json_t *world = new_world(true);
    RpRandom random = {1};
    int columns = count / 50;
    add_tub(world, 0.3 * columns + 1, 30);
    for (int i = 0; i < count; i++) {
        RpPoint at = lattice(i, columns, 0.3, 1, 0.3);
        at.x += rp_random_between(&random, -0.02f, 0.02f);
        add_body(world, at.x, at.y,
                 with(circle(rp_random_between(&random, 0.09f, 0.125f)), "restitution", json_real(restitution)));
    }
    return world;
}

static json_t *ball_pit(void) { return ball_pit_of(8000, 0); }
static json_t *bouncy_pit(void) { return ball_pit_of(4000, 0.3); }

static void add_ragdoll(json_t *world, RpPoint at, int group) {
    /* Upright capsules, from the height of their joint to that of their far end. */
    static const struct Limb {
        int parent;
        double joint, end, radius, low, high;
    } limbs[] = {
        {-1, 0.9, 1.1, 0.11, 0, 0},     {0, 1.1, 1.4, 0.12, -0.6, 0.3}, {1, 1.52, 1.68, 0.09, -0.6, 0.6},
        {0, 0.9, 0.5, 0.07, -0.5, 1.8}, {3, 0.5, 0.08, 0.05, -2.2, 0},  {1, 1.4, 1.1, 0.045, -1, 2.6},
        {5, 1.1, 0.8, 0.04, 0, 2.3},    {0, 0.9, 0.5, 0.07, -0.5, 1.8}, {7, 0.5, 0.08, 0.05, -2.2, 0},
        {1, 1.4, 1.1, 0.045, -1, 2.6},  {9, 1.1, 0.8, 0.04, 0, 2.3},
    };
    int first = body_count(world);
    for (int i = 0; i < RP_COUNT(limbs); i++) {
        const struct Limb *limb = &limbs[i];
        double half = (limb->end - limb->joint) / 2, y = at.y + limb->joint;
        with(add_body(world, at.x, y + half, capsule((RpPoint){0, half}, limb->radius)), "group", json_integer(group));
        if (i) with(add_hinge(world, first + i, first + limb->parent, at.x, y), "limits", pair(limb->low, limb->high));
    }
}

/* 400 ragdolls fall through pegs into a heap. */
static json_t *ragdoll_rain(void) {
    json_t *world = new_world(true);
    RpRandom random = {1};
    add_tub(world, 47, 40);
    for (int row = 0; row < 2; row++)
        for (int i = 0; i < 16; i++) add_static(world, 2.7 * i - 22.5 + 1.35 * row, 3 + 2.5 * row, circle(0.25));
    for (int i = 0; i < 400; i++) {
        RpPoint at = lattice(i, 50, 0.9, 7, 2.1);
        at.x += rp_random_between(&random, -0.2f, 0.2f);
        add_ragdoll(world, at, i + 1);
    }
    return world;
}

/* 2,500 mixed shapes in a turning drum. */
static json_t *drum(void) {
    json_t *world = new_world(true), *walls = add_body(world, 0, 0, NULL);
    RpRandom random = {1};
    with(with(walls, "type", json_string("kinematic")), "spin", json_real(0.4));
    for (int side = -1; side <= 1; side += 2) {
        add_wall(walls, 0, 11.5 * side, 24, 1);
        add_wall(walls, 11.5 * side, 0, 1, 24);
    }
    for (int i = 0; i < 2500; i++) {
        RpPoint at = lattice(i, 50, 0.36, -9, 0.36);
        add_body(world, at.x - 0.18, at.y, any_shape(&random, 0.33));
    }
    return world;
}

/* 4,900 beads hinged into a hanging net. */
static json_t *net(void) {
    enum { SIDE = 70 };
    json_t *world = new_world(false);
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            int i = body_count(world);
            double x = 0.5 * column, y = -0.5 * row;
            with(add_body(world, x, y, circle(0.15)), "group", json_integer(1));
            if (column) add_hinge(world, i, i - 1, x - 0.25, y);
            if (row) add_hinge(world, i, i - SIDE, x, y + 0.25);
            if (row == 0 && column % 3 == 0) add_hinge(world, i, -1, x, y);
        }
    }
    return world;
}

/* 60 towers of 45 planks doze until two heavy balls plough through them. */
static json_t *demolition(void) {
    json_t *world = new_world(true);
    add_floor(world);
    for (int tower = 0; tower < 60; tower++) {
        for (int level = 0; level < 15; level++) {
            for (int side = -1; side <= 1; side += 2)
                add_body(world, 3 * tower + 0.6 * side, 1.2 * level + 0.5, box(0.2, 1));
            add_body(world, 3 * tower, 1.2 * level + 1.1, box(1.8, 0.2));
        }
    }
    for (int side = -1; side <= 1; side += 2) {
        json_t *ball = with(add_body(world, 90 + 110 * side, 2.5, circle(2.5)), "mass", json_real(3000));
        with(with(ball, "velocity", pair(-18 * side, 0)), "spin", json_real(18 * side / 2.5));
    }
    return world;
}

/* 4,000 pebbles of 15 cm under 20 boulders of 3 to 5 m: the hard case for a uniform grid. */
static json_t *rubble(void) {
    json_t *world = new_world(true);
    RpRandom random = {1};
    add_tub(world, 61, 40);
    for (int i = 0; i < 4000; i++) {
        RpPoint at = lattice(i, 200, 0.3, 0.2, 0.2);
        add_body(world, at.x, at.y, any_shape(&random, 0.15));
    }
    for (int i = 0; i < 20; i++) {
        RpPoint at = lattice(i, 10, 5.5, 8, 5.5);
        double size = rp_random_between(&random, 3, 5);
        add_body(world, at.x, at.y, with(any_shape(&random, size), "density", json_real(0.5)));
    }
    return world;
}

const Load LOADS[LOAD_COUNT] = {
    {"pyramid", pyramid, 240, MOVED, .limit = 0.6},
    {"village", village, 180, MOVED, .limit = 0.02},
    {"ball_pit", ball_pit, 300, ESCAPED, .pen = {{-24.5, 0}, {24.5, INFINITY}}},
    {"bouncy_pit", bouncy_pit, 300, ESCAPED, .pen = {{-12.5, 0}, {12.5, INFINITY}}},
    {"ragdoll_rain", ragdoll_rain, 360, JOINT_GAP, .limit = 0.1},
    {"drum", drum, 420, ESCAPED, .pen = {{-15.62, -15.62}, {15.62, 15.62}}},
    {"net", net, 240, JOINT_GAP, .limit = 0.04},
    {"demolition", demolition, 420, ESCAPED, .pen = {{-INFINITY, -0.1}, {INFINITY, INFINITY}}},
    {"rubble", rubble, 300, ESCAPED, .pen = {{-30.5, 0}, {30.5, INFINITY}}},
};

/* Where one end of a hinge has gone. Every body starts unturned. */
static RpPoint carried(const json_t *world, const json_t *report, const json_t *hinge, const char *end) {
    const char *name = json_string_value(json_object_get(hinge, end));
    RpPoint anchor = point_at(hinge, "anchor");
    if (!name) return anchor;
    const json_t *now = body_at(report, atoi(name));
    double angle = json_number_value(json_object_get(now, "angle"));
    RpPose pose = {point_at(now, "position"), {(float)cos(angle), (float)sin(angle)}};
    return rp_to_world(pose, rp_between(point_at(body_at(world, atoi(name)), "position"), anchor));
}

/* A body that has gone is infinitely far from everything. */
static double farthest(double so_far, RpPoint a, RpPoint b) {
    double distance = rp_distance(a, b);
    return isnan(distance) ? INFINITY : fmax(so_far, distance);
}

double sloppiness(const Load *load, const json_t *world, const json_t *report) {
    double result = 0;
    const json_t *joints = json_object_get(world, "joints");
    for (size_t i = 0; load->measure == JOINT_GAP && i < json_array_size(joints); i++) {
        const json_t *hinge = json_array_get(joints, i);
        result = farthest(result, carried(world, report, hinge, "a"), carried(world, report, hinge, "b"));
    }
    for (int i = 0; i < body_count(world); i++) {
        RpPoint end = point_at(body_at(report, i), "position");
        if (load->measure == MOVED) result = farthest(result, point_at(body_at(world, i), "position"), end);
        if (load->measure == ESCAPED) result += !rp_box_holds(load->pen, end);
    }
    return result;
}
