#include "physics/solve/mechanisms.h"

#include "base/disjoint_sets.h"
#include "base/sort.h"
#include "physics/direct/pattern.h"
#include "physics/joints/frame.h"

#define MOST_EASY_RATIO 40.0f /* of masses */
#define LONG_ARM 30.0f        /* mass times arm squared, over inertia */

enum {
    /* What a factoring may cost, in updates of a block: so many for each body, and so many more. */
    UPDATES_PER_BODY = 12,
    SPARE_UPDATES = 600,
};

typedef struct Mechanism {
    int32_t bodies, inner_joints;
    float lightest, heaviest;
    RpMechanismClass class;
    bool is_no_tree, has_skin;
} Mechanism;

static int dynamic_end(const RpPhysics *physics, const RpJoint *joint, int end) {
    int body = !joint->serial ? RP_NONE : end ? rp_joint_b(joint) : joint->def.a.index;
    return body != RP_NONE && physics->motions.items[body].dynamic ? body : RP_NONE;
}

static bool has_long_arm(const RpPhysics *physics, int index, RpPoint anchor) {
    RpVec arm = rp_sub(rp_as_vec(anchor), physics->bodies.items[index].local_center);
    return rp_dot(arm, arm) * physics->masses.items[index].inv_inertia >
           LONG_ARM * physics->masses.items[index].inv_mass;
}

/* Whether a mechanism's joints are so interlaced that their factor would be far larger than they are. */
static bool is_mesh(RpPhysics *physics, const int32_t *joints, int joint_count, const int32_t *place_of,
                    int body_count) {
    RpPattern pattern = rp_pattern(&physics->arena, body_count);
    for (int i = 0; i < joint_count; i++) {
        const RpJoint *joint = &physics->joints.items[joints[i]];
        rp_pattern_join(&pattern, place_of[joint->def.a.index], place_of[joint->def.b.index]);
    }
    return !rp_pattern_order(&pattern, SPARE_UPDATES + UPDATES_PER_BODY * body_count);
}

static void add_joint(RpPhysics *physics, const RpJoint *joint, int a, int b, Mechanism *mechanism) {
    if (a == RP_NONE || b == RP_NONE || !rp_joint_is_plain(&joint->def) || physics->extras.items[a].skin ||
        has_long_arm(physics, a, joint->def.anchor_a) || has_long_arm(physics, b, joint->def.anchor_b))
        mechanism->class = RP_HARD_MECHANISM;
    mechanism->has_skin |= a != RP_NONE && physics->extras.items[a].skin;
    mechanism->is_no_tree |= a == RP_NONE || b == RP_NONE || !joint->is_axle;
    if (a == RP_NONE || b == RP_NONE) return;
    mechanism->inner_joints++;
    float mass_a = physics->bodies.items[a].mass, mass_b = physics->bodies.items[b].mass;
    physics->mechanisms.items[a].split += mass_b / (mass_a + mass_b);
    physics->mechanisms.items[b].split += mass_a / (mass_a + mass_b);
}

void rp_classify_mechanisms(RpPhysics *physics) {
    int count = physics->bodies.count, joint_count = physics->joints.count;
    if (physics->mechanisms_are_current || !joint_count) return;
    physics->mechanisms_are_current = true;
    rp_array_resize(&physics->mechanisms, count);
    RpArena *arena = &physics->arena;
    int32_t *roots = RP_TAKE(arena, int32_t, count), *place_of = RP_TAKE(arena, int32_t, count);
    Mechanism *mechanisms = RP_TAKE(arena, Mechanism, count);
    for (int i = 0; i < count; i++) {
        roots[i] = i;
        mechanisms[i] = (Mechanism){.lightest = INFINITY, .class = RP_EASY_MECHANISM};
        physics->mechanisms.items[i] = (RpMechanismData){0};
    }
    for (const RpJoint *joint = physics->joints.items; joint < physics->joints.items + joint_count; joint++) {
        int a = dynamic_end(physics, joint, 0), b = dynamic_end(physics, joint, 1);
        if (a != RP_NONE && b != RP_NONE) rp_unite(roots, a, b);
    }
    for (int i = 0; i < count; i++) {
        Mechanism *mechanism = &mechanisms[roots[i] = roots[roots[i]]];
        place_of[i] = mechanism->bodies++;
        mechanism->lightest = rp_min(mechanism->lightest, physics->bodies.items[i].mass);
        mechanism->heaviest = rp_max(mechanism->heaviest, physics->bodies.items[i].mass);
    }
    int32_t *keys = RP_TAKE(arena, int32_t, joint_count), *sorted = RP_TAKE(arena, int32_t, joint_count);
    int32_t *starts = RP_TAKE(arena, int32_t, count + 2);
    for (int i = 0; i < joint_count; i++) {
        const RpJoint *joint = &physics->joints.items[i];
        int a = dynamic_end(physics, joint, 0), b = dynamic_end(physics, joint, 1);
        keys[i] = a != RP_NONE && b != RP_NONE ? roots[a] : count;
        if (a != RP_NONE || b != RP_NONE) add_joint(physics, joint, a, b, &mechanisms[roots[rp_max_int(a, b)]]);
    }
    rp_sort_by_key(keys, joint_count, count + 1, starts, sorted);
    for (int i = 0; i < count; i++) {
        Mechanism *mechanism = &mechanisms[roots[i]];
        if (roots[i] == i) {
            bool has_loops = mechanism->inner_joints >= mechanism->bodies;
            mechanism->is_no_tree |= has_loops || mechanism->bodies > RP_MOST_EASY_BODIES;
            if (has_loops || mechanism->bodies > RP_MOST_EASY_BODIES ||
                mechanism->heaviest > MOST_EASY_RATIO * mechanism->lightest)
                mechanism->class = RP_HARD_MECHANISM;
            /* Only the direct solver holds a skin's area, so it takes that whatever the cost. */
            if (has_loops && !mechanism->has_skin &&
                is_mesh(physics, sorted + starts[i], mechanism->inner_joints, place_of, mechanism->bodies))
                mechanism->class = RP_MESH;
        }
        RpMechanismData *data = &physics->mechanisms.items[i];
        *data = (RpMechanismData){mechanism->class, !mechanism->is_no_tree && mechanism->inner_joints,
                                  rp_max(data->split - 1, 1)};
    }
    rp_array_resize(&physics->pins, joint_count);
    for (int i = 0; i < joint_count; i++)
        if (physics->joints.items[i].serial) rp_note_pin(physics, i);
}
