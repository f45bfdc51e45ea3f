/* Links alone make a solid with a Poisson's ratio of 0. Swelling all of its rest shape alike is the same as a uniform
 * pressure inside, and at a constant area doubles the modulus. A PID
 * controller sets the swelling: the Lagrange multiplier of the area. A joint's rest length, unlike a force, lets it
 * sleep. */
#include "systems/soft/elasticity.h"

/* Half of the modulus, and less again because the outer halves of the outermost of five rows of cells do not give. */
#define LINK_SHARE 0.4f
#define SWAY 0.45f         /* the frequency at which a square sways on its base, over sqrt(E / density) / side */
#define RECOVERED 0.1f     /* of its area, that it may still lack after a crushing */
#define TOLERANCE 0.005f   /* of its area: within this, a calm body is left alone, so that it can sleep */
#define CALM 0.002f        /* of its area, in a radian of its wobble */
#define LEAST_CHANGE 5e-4f /* of the swelling, that is worth setting the links for */

/* A gain of the controller. The springs limit the area's response in a stiff body, and inertia does in a soft one. */
typedef struct Gain {
    float stiff, soft;
} Gain;

/* With the least damping below, these keep the Nyquist curve of every mode that is too quick to follow right of -1. */
#define PROPORTIONAL ((Gain){0.5f, 0.8f})
#define DERIVATIVE ((Gain){0.35f, 1.0f})
/* The integral alone can do work, and would pump a load that bounces. So it takes only the part of the error that has
 * lasted through a whole bounce. */
#define INTEGRAL_RATE 0.35f /* over the wobble's frequency */
#define WINDOW 4.5f         /* radians of the wobble */
#define FASTEST_PHASE 0.5f  /* radians a step */

/* The speed, in areas a step, that a unit of swelling gives in a step. */
static float response_of(const RpSoftBody *soft, float modulus) {
    return soft->mobility * LINK_SHARE * modulus * RP_STEP * RP_STEP;
}

RpElasticity rp_soft_elasticity(const RpSoftBody *soft, float modulus, float density, float damping) {
    float frequency = SWAY * sqrtf(modulus / density) / (soft->perimeter / 4), response = response_of(soft, modulus);
    float least = RP_STEP * (response > 0 ? rp_max(0.85f / sqrtf(response), 1) : 1);
    return (RpElasticity){modulus, rp_max(2 * damping / frequency, least), frequency};
}

static float link_stiffness(const RpSoftLink *link, float modulus) {
    return LINK_SHARE * modulus * link->length / link->span;
}

static RpPoint swollen_anchor(const RpBody *cell, RpVec at, float swell) {
    return rp_as_point(rp_lerp(cell->local_center, at, 1 + swell / 2));
}

void rp_soft_set_links(RpWorld *world, RpSoftBody *soft, RpElasticity elasticity) {
    int count;
    const RpSoftLink *links = rp_soft_links(world, soft, &count);
    for (const RpSoftLink *link = links; link < links + count; link++) {
        if (!rp_joint(world->physics, link->joint)) continue;
        RpJointDef def = *rp_joint(world->physics, link->joint);
        def.anchor_a = swollen_anchor(rp_body(world->physics, def.a), link->at, soft->swell);
        def.anchor_b = swollen_anchor(rp_body(world->physics, def.b), link->at, soft->swell);
        def.stiffness = link_stiffness(link, elasticity.modulus);
        def.damping = def.stiffness * elasticity.relaxation;
        def.muscle_stiffness = def.stiffness * link->length * link->length / 12;
        def.muscle_damping = def.muscle_stiffness * elasticity.relaxation;
        rp_joint_set(world->physics, link->joint, &def);
    }
    soft->set_swell = soft->swell;
    soft->set_elasticity = elasticity;
}

static float gain_at(Gain gain, float response) { return gain.stiff + gain.soft / response; }

static float nearer_zero(float a, float b) { return a * b <= 0 ? 0 : fabsf(a) < fabsf(b) ? a : b; }

static float lasting_error(RpSoftBody *soft, float error, float phase) {
    soft->window += phase;
    if (soft->window > WINDOW) {
        soft->window = 0;
        soft->least_errors[1] = soft->least_errors[0];
        soft->least_errors[0] = error;
    }
    soft->least_errors[0] = nearer_zero(soft->least_errors[0], error);
    return nearer_zero(soft->least_errors[0], soft->least_errors[1]);
}

static void keep_area(RpWorld *world, RpSoftBody *soft, RpElasticity elasticity) {
    RpPolygon outline;
    rp_soft_outline(world, soft, 1, &outline);
    float error = rp_polygon_area(&outline) / soft->area - 1, rate = soft->has_error ? error - soft->error : 0;
    float response = response_of(soft, elasticity.modulus);
    float phase = rp_min(elasticity.frequency * RP_STEP, FASTEST_PHASE);
    bool is_calm = fabsf(error) < TOLERANCE && fabsf(rate) < CALM * phase;
    float lasting = lasting_error(soft, error, phase);
    if (!is_calm && soft->has_error && response > 0) {
        float proportional = gain_at(PROPORTIONAL, response);
        float change = INTEGRAL_RATE * phase * (2 + proportional) * lasting + proportional * rate +
                       gain_at(DERIVATIVE, response) * (rate - soft->rate);
        soft->swell = rp_clamp(soft->swell - change, (float)RP_LEAST_SWELL, RP_MOST_SWELL);
    }
    bool can_mend = error < 0 ? soft->swell < RP_MOST_SWELL : soft->swell > RP_LEAST_SWELL;
    if (fabsf(error) > 2 * TOLERANCE && can_mend && response > 0) rp_body_wake(world->physics, soft->body);
    soft->error = error;
    soft->rate = rate;
    soft->has_error = true;
}

/* Whether two linked cells have changed places. */
static bool has_fold(const RpWorld *world, const RpSoftBody *soft, const RpBodyId *cells) {
    int count;
    const RpSoftLink *links = rp_soft_links(world, soft, &count);
    for (const RpSoftLink *link = links; link < links + count; link++) {
        const RpBody *a = rp_body(world->physics, cells[link->a]), *b = rp_body(world->physics, cells[link->b]);
        RpVec rest = rp_sub(b->local_center, a->local_center), now = rp_between(rp_body_center(a), rp_body_center(b));
        if (rp_dot(rp_rotate(a->rot, rest), now) < 0 || rp_dot(rp_rotate(b->rot, rest), now) < 0) return true;
    }
    return false;
}

/* What its cells pass through follows its joints, and whether it is crushed. */
static void update_filter(RpWorld *world, RpSoftBody *soft) {
    RpSoftJointWalk walk = rp_soft_walk_joints(world, soft);
    uint32_t signature = 0;
    while (rp_soft_next_joint(&walk))
        if (!rp_joint(world->physics, walk.joint)->collide) signature += (uint32_t)rp_scramble(walk.joint.serial);
    bool is_crushed = (soft->is_crushed && soft->error < -RECOVERED) || has_fold(world, soft, walk.cells);
    for (int i = 0; (signature != soft->joint_signature || is_crushed != soft->is_crushed) && i < walk.count; i++)
        rp_body_refilter(world->physics, walk.cells[i]);
    soft->joint_signature = signature;
    soft->is_crushed = is_crushed;
}

void rp_soft_update(RpWorld *world, RpSoftBody *soft, RpElasticity elasticity) {
    RpBodyId cells[RP_MAX_TILES];
    int count = rp_soft_cells(world, soft, cells);
    if (count && rp_body_is_awake(world->physics, soft->body)) {
        if (rp_body(world->physics, soft->body)->spec.type == RP_DYNAMIC) keep_area(world, soft, elasticity);
        update_filter(world, soft);
    }
    if (fabsf(soft->swell - soft->set_swell) > LEAST_CHANGE || elasticity.modulus != soft->set_elasticity.modulus ||
        elasticity.relaxation != soft->set_elasticity.relaxation)
        rp_soft_set_links(world, soft, elasticity);
}

/* By the virial theorem, scaled so that it is exact for a uniform pressure. */
float rp_soft_pressure(const RpWorld *world, const RpSoftBody *soft) {
    int count;
    const RpSoftLink *links = rp_soft_links(world, soft, &count);
    float virial = 0, weight = 0;
    for (const RpSoftLink *link = links; link < links + count; link++) {
        const RpJointDef *def = rp_joint(world->physics, link->joint);
        if (!def) continue;
        RpJointReading reading = rp_joint_read(world->physics, link->joint);
        const RpBody *a = rp_body(world->physics, def->a), *b = rp_body(world->physics, def->b);
        virial += def->stiffness * rp_dot(rp_between(reading.anchor_b, reading.anchor_a),
                                          rp_between(rp_body_center(a), rp_body_center(b)));
        weight += link->length * rp_length(rp_sub(a->local_center, b->local_center));
    }
    return weight > 0 ? virial / weight : 0;
}

double rp_soft_energy(const RpWorld *world, const RpSoftBody *soft) {
    int count;
    const RpSoftLink *links = rp_soft_links(world, soft, &count);
    double energy = 0;
    for (const RpSoftLink *link = links; link < links + count; link++) {
        const RpJointDef *def = rp_joint(world->physics, link->joint);
        if (!def) continue;
        const RpBody *a = rp_body(world->physics, def->a), *b = rp_body(world->physics, def->b);
        double gap = rp_distance(rp_to_world(rp_body_pose(a), link->at), rp_to_world(rp_body_pose(b), link->at));
        double turn = a->angle - b->angle;
        energy += (def->stiffness * gap * gap + def->muscle_stiffness * turn * turn) / 2;
    }
    return energy;
}
