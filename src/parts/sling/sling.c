#include "parts/sling/sling.h"

#include "parts/attractor/attractor.h"
#include "parts/ragdoll/anatomy.h"
#include "parts/ragdoll/powers.h"
#include "world/assembly.h"
#include "world/walls.h"

#define LEAST_DRAW 0.1f /* of the reach */
#define DOT_SECONDS 0.05f
#define TWANG_SECONDS 0.7f
#define MOST_LEAN 0.7f /* rad, toward where it is aimed */
#define SLACK 0.0005f  /* m or rad: a load this near to its place is left alone, to fall asleep */

static const RpProperty properties[] = {
    {"position", RP_PLACE(RpSling, position), .help = "Of the pouch at rest"},
    {"height", RP_FLOAT(RpSling, height), RP_RANGE("m", 0, 100), .help = "Of the pouch above the foot of the post"},
    {"reach", RP_FLOAT(RpSling, reach), RP_RANGE("m", 0.1, 100), .flags = RP_POSITIVE, .help = "The longest pull"},
    {"speed", RP_FLOAT(RpSling, speed), RP_RANGE("m/s", 0.1, 200), .flags = RP_POSITIVE,
     .help = "That the longest pull gives"},
    {"load", RP_ONE(BODY, RpSling, load)},
    {"pull", RP_FLOATS(RpSling, pull), RP_WITHIN("m", 101), .flags = RP_PROGRESS},
    {"pouch", RP_FLOATS(RpSling, pouch), RP_WITHIN("m", 101), .flags = RP_PROGRESS},
    {"twang", RP_FLOAT(RpSling, twang), RP_RANGE(NULL, 0, 1), .flags = RP_PROGRESS},
};

RpSling rp_sling_def(RpPoint position) { return (RpSling){position, .height = 2.4f, .reach = 3, .speed = 24}; }
static void set_defaults(void *part) { *(RpSling *)part = rp_sling_def((RpPoint){0, 0}); }

static RpPoint pouch_of(const RpSling *sling) { return rp_moved(sling->position, sling->pouch); }

bool rp_sling_is_drawn(const RpWorld *world, const RpSling *sling) {
    return rp_body(world->physics, sling->load) && rp_length(sling->pull) >= LEAST_DRAW * sling->reach;
}

RpVec rp_sling_velocity(const RpWorld *world, const RpSling *sling) {
    const RpRagdoll *ragdoll = rp_ragdoll_of(world, sling->load);
    float speed = sling->speed * (ragdoll ? rp_build_traits(ragdoll->build)->launch : 1);
    return rp_scale(sling->pull, -speed / rp_max(sling->reach, rp_length(sling->pull)));
}

/* Of the attractors that stay where they are. */
static RpVec attraction_at(const RpWorld *world, RpPoint point) {
    RpVec sum = {0, 0};
    const RpAttractor *attractor;
    for (int i = 0; (attractor = rp_part(world, RP_PART_ATTRACTOR, i)); i++)
        if (!attractor->body.serial)
            sum = rp_add(sum, rp_attractor_pull(attractor, rp_between(point, attractor->position)));
    return sum;
}

bool rp_sling_preview(const RpWorld *world, const RpSling *sling, RpPoint *dots, int count) {
    if (!rp_sling_is_drawn(world, sling)) return false;
    RpVec velocity = rp_sling_velocity(world, sling);
    RpVec gravity = rp_scale(rp_physics_settings(world->physics)->gravity,
                             rp_body(world->physics, sling->load)->spec.gravity_scale);
    if (rp_ragdoll_of(world, sling->load)) gravity = rp_add(gravity, rp_ragdoll_drift(world));
    RpPoint at = pouch_of(sling);
    for (int i = 0; i < count; i++) {
        dots[i] = at;
        RpVec pull = rp_add(gravity, attraction_at(world, rp_moved(at, rp_scale(velocity, DOT_SECONDS / 2))));
        at = rp_moved(at, rp_scale(rp_add_scaled(velocity, pull, DOT_SECONDS / 2), DOT_SECONDS));
        velocity = rp_add_scaled(velocity, pull, DOT_SECONDS);
    }
    return true;
}

/* Welds the load to the world as it stands. A ragdoll's limbs still swing. */
static void hold(RpWorld *world, RpSling *sling) {
    RpPoint center = rp_body_center(rp_body(world->physics, sling->load));
    RpJointDef weld = rp_joint_def(world->physics, RP_WELD, sling->load, (RpBodyId){0}, center, center);
    if (rp_joint(world->physics, sling->joint))
        rp_joint_set(world->physics, sling->joint, &weld);
    else
        sling->joint = rp_part_add_joint(world, &weld);
    RpRagdoll *ragdoll = rp_ragdoll_of(world, sling->load);
    if (ragdoll) ragdoll->restraint = rp_sling_is_drawn(world, sling) ? RP_STANCE_BRACED : RP_STANCE_SEATED;
}

static void let_go(RpWorld *world, void *part) {
    RpSling *sling = part;
    RpRagdoll *ragdoll = rp_ragdoll_of(world, sling->load);
    if (ragdoll) ragdoll->restraint = RP_STANCE_LIMP;
    rp_joint_remove(world->physics, sling->joint);
    sling->joint = (RpJointId){0};
    sling->load = (RpBodyId){0};
    sling->pull = sling->pouch = (RpVec){0, 0};
}

RpBodyId rp_sling_load(RpWorld *world, RpSling *sling, RpBuild build) {
    if (rp_body(world->physics, sling->load)) return (RpBodyId){0};
    let_go(world, sling);
    RpRagdoll def = rp_ragdoll_def(build, sling->position);
    def.restraint = RP_STANCE_SEATED;
    RpError error;
    const RpRagdoll *ragdoll = rp_part_add(world, RP_PART_RAGDOLL, &def, &error);
    if (!ragdoll) return (RpBodyId){0};
    sling->load = ragdoll->limbs[RP_TORSO];
    hold(world, sling);
    return sling->load;
}

/* How far the load can follow a pull with nothing touching it, for a touch would spoil the preview. */
static RpVec clear_way(const RpWorld *world, const RpSling *sling, RpVec pull) {
    const RpBody *load = rp_body(world->physics, sling->load);
    const RpRagdoll *ragdoll = rp_ragdoll_of(world, sling->load);
    RpQueryFilter filter = {.group = load->spec.group, .ignore = sling->load};
    float radius = ragdoll ? 0.62f * rp_ragdoll_height(ragdoll) : 1.05f * load->reach;
    RpHit near = rp_query_point(world->physics, sling->position, radius + 0.02f, filter);
    if (near.body.serial) radius = rp_max(near.distance - 0.02f, 0);

    RpVec way = {0, 0};
    for (int leg = 0; leg < 2; leg++, radius *= 0.99f) {
        RpHit hit = rp_query_ray(world->physics, rp_moved(sling->position, way), pull, radius, filter);
        if (!hit.body.serial) return rp_add(way, pull);
        way = rp_add_scaled(way, rp_direction(pull, (RpVec){0, 0}), hit.distance);
        pull = rp_slide_after(hit, pull);
    }
    return way;
}

/* The load is put in its place, not pulled there, so its limbs have to be told to trail behind. */
static void trail_limbs(RpWorld *world, const RpSling *sling, const RpAssembly *assembly, RpVec moved) {
    RpVec lag = rp_scale(moved, -4 / rp_max(rp_length(moved), 1));
    for (int i = 0; i < assembly->count; i++) {
        const RpBody *limb = rp_body(world->physics, assembly->bodies[i]);
        if (!rp_same_body(assembly->bodies[i], sling->load))
            rp_body_set_velocity(world->physics, assembly->bodies[i], rp_add(limb->velocity, lag), limb->spin);
    }
}

void rp_sling_pull(RpWorld *world, RpSling *sling, RpVec pull) {
    RpAssembly assembly = rp_assembly_with(world, sling->load);
    float length = rp_length(pull);
    if (!assembly.count || !isfinite(length)) return;
    if (length > sling->reach) pull = rp_scale(pull, sling->reach / length);
    if (pull.x == sling->pull.x && pull.y == sling->pull.y) return;
    RpVec before = sling->pouch;
    sling->pull = pull;
    sling->pouch = clear_way(world, sling, pull);
    rp_assembly_place(world, &assembly, pouch_of(sling), 0);
    trail_limbs(world, sling, &assembly, rp_sub(sling->pouch, before));
    hold(world, sling);
}

void rp_sling_cancel(RpWorld *world, RpSling *sling) { rp_sling_pull(world, sling, (RpVec){0, 0}); }

RpBodyId rp_sling_fire(RpWorld *world, RpSling *sling) {
    if (!rp_sling_is_drawn(world, sling)) {
        rp_sling_cancel(world, sling);
        return (RpBodyId){0};
    }
    RpBodyId load = sling->load;
    RpAssembly assembly = rp_assembly_with(world, load);
    RpVec velocity = rp_sling_velocity(world, sling);
    rp_assembly_place(world, &assembly, pouch_of(sling), 0);
    let_go(world, sling);
    rp_assembly_boost(world, &assembly, rp_sub(velocity, assembly.velocity), 0);
    RpRagdoll *ragdoll = rp_ragdoll_of(world, load);
    if (ragdoll) rp_ragdoll_take_off(world, ragdoll);
    sling->twang = 1;
    rp_world_emit(world, (RpEvent){assembly.center, RP_EVENT_LAUNCH, load, .velocity = velocity,
                                   .normal = rp_direction(velocity, (RpVec){1, 0}),
                                   .energy = assembly.mass * rp_dot(velocity, velocity) / 2, .size = 0.4f});
    return load;
}

static bool build(RpWorld *world, void *part, RpError *error) {
    RpSling *sling = part;
    const RpBody *load = rp_body(world->physics, sling->load);
    if (!load) return true;
    if (load->spec.type != RP_DYNAMIC) return rp_fail(error, "load: must be a dynamic body");
    hold(world, sling);
    return true;
}

static bool after_step(RpWorld *world, void *part) {
    RpSling *sling = part;
    sling->twang = rp_max(sling->twang - RP_STEP / TWANG_SECONDS, 0);
    RpAssembly assembly = rp_assembly_with(world, sling->load);
    if (!assembly.count) {
        let_go(world, sling);
        return true;
    }
    double lean = MOST_LEAN * sling->pull.x / sling->reach - rp_body(world->physics, sling->load)->angle;
    double turn = rp_ragdoll_of(world, sling->load) ? 0.25 * lean : 0;
    if (fabs(turn) < SLACK && rp_distance(assembly.center, pouch_of(sling)) < SLACK) return true;
    rp_assembly_place(world, &assembly, pouch_of(sling), turn);
    hold(world, sling);
    return true;
}

static bool check_type(const void *part, RpBodyId body, RpBodyType type, RpError *error) {
    return type == RP_DYNAMIC || !rp_same_body(((const RpSling *)part)->load, body) ||
           rp_fail(error, "type: a sling's load must be dynamic");
}

/* A rope that held the load back has burnt through. */
static void on_untie(RpWorld *world, void *part, RpBodyId body) {
    if (rp_same_body(((RpSling *)part)->load, body)) rp_sling_fire(world, part);
}

const RpPartKind rp_sling_kind = {
    .schema = {"sling", sizeof(RpSling), RP_PROPERTIES(properties), set_defaults},
    .keeps_joints = true,
    .about = "With a target, it makes the world a level",
    .build = build,
    .after_step = after_step,
    .remove = let_go,
    .on_untie = on_untie,
    .check_type = check_type,
};
