/* Taking hold, carrying and throwing. */
#include "base/trig.h"
#include "parts/spaceman/control.h"
#include "world/assembly.h"
#include "world/walls.h"

#define FETCH_REACH 1.4f       /* m from his hips */
#define GRASP 0.3f             /* m from his hand */
#define PATIENCE 2.0f          /* seconds */
#define LIGHT 3.0f             /* kg: he wields such a thing by its origin, with its y axis along his aim */
#define THROW_ENERGY 130.0f    /* joules at strength 1 */
#define FASTEST_THROW 11.0f    /* m/s, likewise */
#define BULKIEST 1.0f          /* m from the middle of what he can carry */
#define HUGS_AT 4.0f           /* m/s, at which he moves that about */
#define HUG_ACCELERATION 30.0f /* m/s^2 */
#define CARRIES_UP 0.3f        /* the slope from his shoulder to it */
#define LEAST_AHEAD 0.45f
#define SNAGGED_AT 1.6f   /* m from his shoulder to its edge, at which he loses it */
#define TURNING_ROOM 0.25 /* m that his boots need, to swing round */
#define WALL_ROOM 2.0f    /* m */
#define SEES_A_THROW 7.0f /* m from his shoulder, like the next */
#define CATCHES_WITHIN 1.3f
#define LEAST_THROW 2.0f    /* m/s */
#define GAIN_SHOWS_FOR 0.8f /* seconds */
#define SLOWEST_LIFT 0.5f   /* m/s: less is only the bob of his stride */

static RpVec no_longer_than(RpVec v, float most) { return rp_scale(v, most / rp_max(rp_length(v), most)); }

static bool is_wielded(const RpWorld *world, RpBodyId id) {
    const RpBody *body = rp_body(world->physics, id);
    return rp_assembly_with(world, id).mass < LIGHT && rp_length(body->local_center) <= body->reach;
}

bool rp_grip_can_carry(const RpWorld *world, const RpSpaceman *man, RpBodyId id) {
    const RpBody *body = rp_body(world->physics, id);
    return body && !is_wielded(world, id) && body->mass <= RP_LIFTS * man->strength && body->reach <= BULKIEST &&
           rp_part_owning(world, id).kind == RP_NO_PART;
}

bool rp_spaceman_could_carry(const RpWorld *world, RpBodyId id, float heaviest) {
    const RpBody *body = rp_body(world->physics, id);
    RpPartKindId owner = rp_part_owning(world, id).kind;
    if (owner == RP_PART_TORCH) return true;
    return body->spec.type == RP_DYNAMIC && body->mass <= heaviest && body->reach <= BULKIEST && owner == RP_NO_PART &&
           !rp_body_next_joint(world->physics, id, (RpJointId){0}).serial;
}

/* With an infinite `heaviest`, anything that moves will do. */
static RpBodyId nearest_within_reach(const RpWorld *world, const RpSpaceman *man, RpPoint near, float heaviest) {
    RpPoint hip = rp_spaceman_joint(world, man, RP_LEFT_THIGH);
    RpInts found = {0};
    rp_query_box(world->physics, rp_box_around(hip, FETCH_REACH), (RpQueryFilter){0}, &found);
    RpBodyId best = {0};
    float least = INFINITY;
    for (int i = 0; i < found.count; i++) {
        RpBodyId id = rp_body_at(world->physics, found.items[i]);
        const RpBody *body = rp_body(world->physics, id);
        float distance = rp_min(rp_distance(rp_body_center(body), near), rp_distance(body->position, near));
        bool is_kin = rp_spaceman_of(world, id) && body->spec.group == rp_spaceman_group(world, man);
        if (body->spec.type != RP_DYNAMIC || is_kin || distance >= least) continue;
        if (heaviest < INFINITY &&
            (!rp_spaceman_could_carry(world, id, heaviest) ||
             rp_first_wall(world->physics, hip, rp_between(hip, rp_body_center(body))).body.serial))
            continue;
        best = id;
        least = distance;
    }
    rp_array_free(&found);
    return best;
}

RpBodyId rp_spaceman_within_reach(const RpWorld *world, const RpSpaceman *man, RpPoint near) {
    return nearest_within_reach(world, man, near, INFINITY);
}

RpBodyId rp_spaceman_cargo_within_reach(const RpWorld *world, const RpSpaceman *man, RpPoint near, float heaviest) {
    return nearest_within_reach(world, man, near, heaviest);
}

/* The first other of his crew that comes after `index`, which it then gives. */
static RpSpaceman *next_crewmate(const RpWorld *world, const RpSpaceman *man, int *index) {
    RpSpaceman *other = NULL;
    while (man->crew && (other = rp_part(world, RP_PART_SPACEMAN, ++*index)))
        if (other != man && other->crew == man->crew) break;
    return other;
}

/* What one of his crew has thrown, if it is light and is coming his way while his hand is free. */
static RpBodyId coming_throw(const RpWorld *world, const RpSpaceman *man) {
    RpPoint shoulder = rp_spaceman_joint(world, man, RP_RIGHT_UPPER_ARM);
    const RpSpaceman *mate;
    for (int i = RP_NONE; !man->held.serial && (mate = next_crewmate(world, man, &i));) {
        const RpBody *body = rp_body(world->physics, mate->own);
        if (!body || mate->held.serial || rp_same_body(mate->own, man->own) || !is_wielded(world, mate->own)) continue;
        RpVec way = rp_between(rp_body_center(body), shoulder);
        if (rp_length(way) < SEES_A_THROW && rp_length(body->velocity) > LEAST_THROW && rp_dot(way, body->velocity) > 0)
            return mate->own;
    }
    return (RpBodyId){0};
}

RpPoint rp_grip_point(const RpWorld *world, const RpSpaceman *man, RpBodyId id) {
    const RpBody *body = rp_body(world->physics, id);
    if (is_wielded(world, id)) return body->position;
    RpPoint shoulder = rp_spaceman_joint(world, man, RP_RIGHT_UPPER_ARM), center = rp_body_center(body);
    RpHit hit = rp_query_ray(world->physics, shoulder, rp_between(shoulder, center), 0,
                             (RpQueryFilter){.group = rp_spaceman_group(world, man)});
    return rp_same_body(hit.body, id) ? hit.point : center;
}

bool rp_arms_goal(const RpController *control, RpPoint *goal) {
    const RpSpaceman *man = control->man;
    RpBodyId wanted = man->wanted.serial ? man->wanted : coming_throw(control->world, man);
    bool fetches = rp_body(control->world->physics, wanted);
    *goal = fetches ? rp_grip_point(control->world, man, wanted) : man->wish.goal;
    return man->burning == 0 && (fetches || man->wish.reaching);
}

void rp_spaceman_fetch(RpSpaceman *man, RpBodyId body) {
    man->wanted = body;
    if (body.serial) man->own = body;
    man->fetching = PATIENCE;
}

static void close_hand(RpWorld *world, RpSpaceman *man) {
    man->own = man->held;
    if (rp_grip_can_carry(world, man, man->held)) return;
    RpPoint hand = rp_spaceman_hand(world, man);
    RpPoint handle = is_wielded(world, man->held) ? rp_body(world->physics, man->held)->position : hand;
    RpJointDef def = rp_joint_def(world->physics, RP_HINGE, man->held, man->doll.limbs[RP_RIGHT_HAND], handle, hand);
    def.motorised = true;
    man->grip = rp_part_add_joint(world, &def);
}

void rp_grip_restore(RpWorld *world, RpSpaceman *man) {
    if (rp_body(world->physics, man->held)) close_hand(world, man);
}

/* A torch that he holds may be partly inside something, and must not be left there. */
static void withdraw_torch(RpWorld *world, const RpSpaceman *man) {
    const RpBody *torch = rp_body(world->physics, man->held),
                 *chest = rp_body(world->physics, man->doll.limbs[RP_TORSO]);
    if (!torch || !chest || rp_part_owning(world, man->held).kind != RP_PART_TORCH) return;
    RpQueryFilter others = {.group = torch->spec.group, .ignore = man->held};
    RpPoint ends[] = {torch->position, rp_moved(rp_body_center(torch), torch->to_center)};
    for (int i = 0; i < RP_COUNT(ends); i++) {
        if (!rp_query_ray(world->physics, chest->position, rp_between(chest->position, ends[i]), 0, others).body.serial)
            continue;
        rp_body_set_pose(world->physics, man->held, rp_moved(chest->position, (RpVec){0, -0.3f}), 0);
        return;
    }
}

static void release(RpWorld *world, RpSpaceman *man) {
    withdraw_torch(world, man);
    rp_joint_remove(world->physics, man->grip);
    if (man->held.serial) man->let_go = man->held;
    man->held = man->wanted = (RpBodyId){0};
    man->grip = (RpJointId){0};
}

void rp_spaceman_drop(RpWorld *world, RpSpaceman *man) {
    if (rp_body(world->physics, man->held) &&
        (is_wielded(world, man->held) || rp_grip_can_carry(world, man, man->held)))
        rp_body_set_velocity(world->physics, man->held, rp_scale(man->doll.approach, 0.5f), 0);
    release(world, man);
}

void rp_grip_clear(RpWorld *world, RpSpaceman *man) {
    release(world, man);
    rp_world_set_group(world, man->let_go, man->their_group);
    man->let_go = (RpBodyId){0};
    man->their_group = 0;
}

void rp_crew_join(RpWorld *world, RpSpaceman *man) {
    int32_t own = rp_spaceman_group(world, man), group = own;
    const RpSpaceman *other;
    for (int i = 0; (man->crew || man->had_crew) && (other = rp_part(world, RP_PART_SPACEMAN, i)) != man; i++) {
        bool is_mate = man->crew && other->crew == man->crew;
        if (is_mate)
            group = rp_spaceman_group(world, other);
        else if (rp_spaceman_group(world, other) == group)
            group = rp_world_new_group(world);
        if (is_mate) break;
    }
    man->had_crew |= man->crew != 0;
    if (group == own) return;
    RpBodyId held = man->held;
    rp_grip_clear(world, man);
    for (RpLimb limb = RP_TORSO; limb < RP_LIMBS; limb++) rp_world_set_group(world, man->doll.limbs[limb], group);
    rp_spaceman_take(world, man, held);
}

void rp_spaceman_take(RpWorld *world, RpSpaceman *man, RpBodyId body) {
    rp_grip_clear(world, man);
    if (!rp_body(world->physics, body)) return;
    RpSpaceman *mate;
    for (int i = RP_NONE; (mate = next_crewmate(world, man, &i));) {
        if (rp_same_body(mate->held, body) || rp_same_body(mate->let_go, body)) rp_grip_clear(world, mate);
        if (rp_same_body(mate->own, body)) mate->own = (RpBodyId){0};
    }
    man->held = body;
    man->their_group = rp_body(world->physics, body)->spec.group;
    /* One that has a group is a piece of something, and must go on passing through the rest of that. */
    if (!man->their_group) rp_world_set_group(world, body, rp_spaceman_group(world, man));
    close_hand(world, man);
}

void rp_spaceman_throw(const RpWorld *world, RpSpaceman *man, RpPoint at) {
    if (!man->held.serial || man->gesture == RP_THROW) return;
    man->throw = rp_between(rp_spaceman_joint(world, man, RP_RIGHT_UPPER_ARM), at);
    rp_spaceman_gesture(man, RP_THROW);
}

static void earn_strength(RpSpaceman *man, float joules) {
    if (joules <= 0 || man->strength >= man->potential) return;
    man->strength = rp_min(man->strength + joules / RP_WORK_A_STRENGTH, man->potential);
    man->straining = GAIN_SHOWS_FOR;
}

/* The gentlest throw that passes through the mark leaves halfway between the line to it and straight up. */
RpVec rp_spaceman_throw_velocity(const RpWorld *world, const RpSpaceman *man, RpPoint from, RpPoint at) {
    RpVec way = rp_between(from, at), line = rp_direction(way, (RpVec){rp_spaceman_side(man), 0});
    float gravity = -rp_physics_settings(world->physics)->gravity.y, mass = rp_assembly_with(world, man->held).mass;
    float needed = gravity > 0 ? gravity * (rp_length(way) + way.y) : INFINITY;
    float most = man->strength * rp_min(2 * THROW_ENERGY / mass, FASTEST_THROW * FASTEST_THROW);
    RpVec direction = gravity > 0 ? rp_direction(rp_add(line, (RpVec){0, 1}), line) : line;
    return rp_scale(direction, sqrtf(rp_clamp(needed, 0, most)));
}

static void release_throw(RpController *control) {
    RpWorld *world = control->world;
    RpSpaceman *man = control->man;
    withdraw_torch(world, man);
    RpAssembly load = rp_assembly_with(world, man->held), self = rp_assembly_of(world, man->doll.limbs, RP_LIMBS);
    if (!load.count) {
        release(world, man);
        return;
    }
    RpPoint mark = rp_moved(rp_spaceman_joint(world, man, RP_RIGHT_UPPER_ARM), man->throw);
    RpVec velocity = rp_spaceman_throw_velocity(world, man, load.center, mark), gain = rp_sub(velocity, load.velocity);
    float spin = rp_grip_can_carry(world, man, man->held) ? 0 : -4 * control->side;
    release(world, man);
    rp_assembly_boost(world, &load, gain, spin - rp_assembly_spin(world, &load));
    rp_assembly_boost(world, &self, rp_scale(gain, -rp_min(load.mass / self.mass, 1)), 0);
    earn_strength(man, load.mass * rp_dot(velocity, velocity) / 2);
}

bool rp_grip_meets_wall(const RpController *control, float within) {
    const RpSpaceman *man = control->man;
    RpQueryFilter others = {.group = rp_spaceman_group(control->world, man)};
    RpPoint shoulder = rp_spaceman_joint(control->world, man, RP_RIGHT_UPPER_ARM);
    bool found = false;
    for (int i = man->posture == RP_LEAPING ? -2 : -1; i <= 1 && man->wish.speed != 0 && !found; i++) {
        RpHit hit = rp_query_ray(control->world->physics, rp_moved(shoulder, (RpVec){0, 0.6f * (float)i}),
                                 (RpVec){control->side * within, 0}, 0, others);
        found = hit.body.serial && fabsf(hit.normal.x) > 0.8f && !rp_spaceman_of(control->world, hit.body);
    }
    return found;
}

/* It turns by way of upright, so that a stick never digs into the ground as he turns round. */
static float wanted_spin(const RpController *control) {
    const RpWorld *world = control->world;
    const RpSpaceman *man = control->man;
    RpPoint goal;
    float wanted = -0.75f * control->side;
    if (rp_arms_goal(control, &goal)) {
        RpVec aim = rp_between(rp_spaceman_joint(world, man, RP_RIGHT_UPPER_ARM), goal);
        wanted = rp_clamp(rp_hanging_angle(rp_neg(aim)), -2.5f, 2.5f);
    }
    if (rp_grip_meets_wall(control, WALL_ROOM)) wanted = 0.2f * control->side; /* or it would prop him off it */
    float error = wanted - (float)rp_wrap_angle(rp_body(world->physics, man->held)->angle);
    return rp_clamp(12 * error, -10, 10);
}

static void wield(const RpController *control) {
    RpWorld *world = control->world;
    const RpSpaceman *man = control->man;
    RpJointDef def = *rp_joint(world->physics, man->grip);
    def.motor_speed = wanted_spin(control) - 0.5f * rp_controller_limb(control, RP_RIGHT_FOREARM)->spin;
    def.motor_force = is_wielded(world, man->held) ? 20 : 3;
    rp_joint_set(world->physics, man->grip, &def);
}

/* Toward his goal, or else before his chest. On the move he keeps it high, to clear another like it. */
static RpPoint carrying_place(const RpController *control, const RpBody *load) {
    const RpSpaceman *man = control->man;
    RpPoint shoulder = rp_spaceman_joint(control->world, man, RP_RIGHT_UPPER_ARM);
    RpVec way = {control->side, CARRIES_UP};
    if (man->wish.reaching) way = rp_direction(rp_between(shoulder, man->wish.goal), way);
    way.x = control->side * rp_max(control->side * way.x, LEAST_AHEAD);
    if (man->wish.speed != 0) way = (RpVec){control->side, rp_max(way.y, CARRIES_UP)};
    return rp_moved(shoulder, rp_scale(rp_direction(way, way), 0.6f * (1 + load->reach)));
}

/* No joint holds it, as a mass like that on the end of his arm would throw him over at each turn. It is steered with a
 * limited force, his arms follow it, and his hips take its weight. */
static void hug(const RpController *control) {
    RpWorld *world = control->world;
    RpPhysics *physics = world->physics;
    RpSpaceman *man = control->man;
    const RpBody *load = rp_body(physics, man->held), *pelvis = rp_controller_limb(control, RP_PELVIS);
    RpPoint center = rp_body_center(load);
    rp_joint_remove(physics, man->grip);
    if (rp_distance(center, rp_spaceman_joint(world, man, RP_RIGHT_UPPER_ARM)) > SNAGGED_AT + load->reach) {
        release(world, man);
        return;
    }
    RpVec astray = rp_between(center, carrying_place(control, load));
    RpVec wanted = rp_add(man->doll.approach, no_longer_than(rp_scale(astray, 7), HUGS_AT));
    RpVec change = no_longer_than(rp_sub(wanted, load->velocity), HUG_ACCELERATION * RP_STEP);
    rp_body_set_velocity(physics, man->held, rp_add(load->velocity, change),
                         load->spec.fixed_rotation ? 0 : rp_clamp(-10 * (float)rp_wrap_angle(load->angle), -5, 5));
    RpVec weight = rp_scale(rp_physics_settings(physics)->gravity, load->mass * load->spec.gravity_scale);
    rp_body_apply_force(physics, man->held, rp_neg(weight), center);
    rp_body_apply_force(physics, man->doll.limbs[RP_PELVIS], weight, rp_body_center(pelvis));
    if (load->moved.y > SLOWEST_LIFT * RP_STEP) earn_strength(man, -rp_dot(weight, load->moved));
}

/* It comes to rest in his hand, or it would wrench his arm. */
static void catch_throw(RpWorld *world, RpSpaceman *man) {
    RpBodyId id = coming_throw(world, man);
    const RpBody *body = rp_body(world->physics, id);
    RpPoint shoulder = rp_spaceman_joint(world, man, RP_RIGHT_UPPER_ARM);
    if (!body || rp_distance(shoulder, rp_body_center(body)) > CATCHES_WITHIN ||
        rp_first_wall(world->physics, shoulder, rp_between(shoulder, rp_body_center(body))).body.serial)
        return;
    rp_body_set_pose(world->physics, id, rp_spaceman_hand(world, man), -0.75 * rp_spaceman_side(man));
    rp_body_set_velocity(world->physics, id, man->doll.approach, 0);
    rp_spaceman_take(world, man, id);
}

/* In a turn his hand whips round faster than his wrist can bring a stick after it, so that starts each step in motion
 * too. */
void rp_grip_carry(const RpController *control) {
    RpPhysics *physics = control->world->physics;
    const RpSpaceman *man = control->man;
    const RpBody *held = rp_body(physics, man->held), *hand = rp_controller_limb(control, RP_RIGHT_HAND);
    if (!held || man->turning == 0 || !is_wielded(control->world, man->held)) return;
    RpJointDef def = *rp_joint(physics, man->grip);
    float spin = wanted_spin(control);
    def.motor_speed = spin - hand->spin;
    rp_joint_set(physics, man->grip, &def);
    RpVec swing = rp_scale(rp_left(rp_between(held->position, rp_body_center(held))), spin);
    rp_body_set_velocity(physics, man->held, rp_add(hand->velocity, swing), spin);
}

/* Until it is, what he has let go passes through him. A contact that began inside him would fling it away. */
static bool is_clear_of(const RpController *control, RpBodyId id) {
    const RpPhysics *physics = control->world->physics;
    const RpBody *body = rp_body(physics, id);
    RpBox room = rp_body_box(physics, id);
    room.low.x -= TURNING_ROOM, room.high.x += TURNING_ROOM;
    for (RpLimb limb = RP_TORSO; limb < RP_LIMBS; limb++)
        if (rp_boxes_meet(room, rp_body_box(physics, control->man->doll.limbs[limb]))) return false;
    if (body->mass >= RP_MIN_BEARING_MASS) return true; /* he may want to climb on it */
    return rp_distance(rp_body_center(body), rp_controller_limb(control, RP_PELVIS)->position) > 1 + body->reach;
}

void rp_grip_step(RpController *control) {
    RpWorld *world = control->world;
    RpSpaceman *man = control->man;
    bool helpless = man->posture == RP_FALLEN || man->posture == RP_ROLLING;
    bool has_hold = rp_joint(world->physics, man->grip) || rp_grip_can_carry(world, man, man->held);
    if (helpless || (man->held.serial && !has_hold)) rp_spaceman_drop(world, man);
    if (!helpless && man->crew) catch_throw(world, man);
    if (man->held.serial) (rp_grip_can_carry(world, man, man->held) ? hug : wield)(control);
    if (man->held.serial && man->gesture == RP_THROW && man->gesture_time >= RP_THROW_RELEASE) release_throw(control);

    man->fetching = rp_max(man->fetching - RP_STEP, 0);
    if (man->fetching == 0 || !rp_body(world->physics, man->wanted)) man->wanted = (RpBodyId){0};
    float grasp = GRASP * (1 + rp_max(PATIENCE / 2 - man->fetching, 0)); /* in the end he snatches */
    if (man->wanted.serial && rp_distance(rp_spaceman_hand(world, man), rp_grip_point(world, man, man->wanted)) < grasp)
        rp_spaceman_take(world, man, man->wanted);

    const RpBody *loose = rp_body(world->physics, man->let_go);
    if (loose && !man->wanted.serial && is_clear_of(control, man->let_go)) rp_grip_clear(world, man);
}
