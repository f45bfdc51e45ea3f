#include "systems/breaking/cracks.h"

#include "systems/breaking/impacts.h"
#include "systems/breaking/outline.h"

enum { BRANCHES = 5, STRETCHES = RP_MAX_CRACKS / BRANCHES };

/* The breakable hull that is nearest to the wound; of no points if there is none. */
static RpOutline wounded_outline(const RpPhysics *physics, const RpBody *body, RpVec wound) {
    RpOutline wounded = {0};
    float least = INFINITY;
    for (RpHullWalk walk = rp_walk_hulls(physics, body); rp_next_hull(&walk);) {
        if (!rp_shape_can_break(walk.shape)) continue;
        RpOutline outline = rp_outline_of(walk.hull);
        float distance = rp_length(rp_sub(rp_outline_nearest(&outline, wound), wound));
        if (distance >= least) continue;
        least = distance;
        wounded = outline;
    }
    return wounded;
}

/* A zigzag from `start` toward `goal`, of which the share `grown` shows. */
static int grow_branch(const RpOutline *outline, RpRandom random, RpVec start, RpVec goal, float grown, RpCrack *out) {
    RpVec at = start, line = rp_sub(goal, start);
    float zigzag = rp_min(0.13f * rp_length(line), 0.3f * rp_outline_width(outline, rp_outline_across(outline)));
    RpVec side = rp_left(rp_direction(line, (RpVec){1, 0}));
    int count = 0;
    for (; count < STRETCHES && (float)count < grown * STRETCHES; count++) {
        side = rp_neg(side);
        RpVec next = rp_add_scaled(start, line, (float)(count + 1) / STRETCHES);
        float swerve = rp_random_between(&random, 0.1f, 1);
        next = rp_add_scaled(next, side, swerve * rp_min(zigzag, 0.8f * rp_outline_room(outline, next, side)));
        out[count] = (RpCrack){at, next, 1 - 0.8f * (float)count / STRETCHES};
        at = next;
    }
    return count;
}

int rp_cracks(const RpWorld *world, RpBodyId body, RpCrack cracks[RP_MAX_CRACKS]) {
    RpCondition condition = rp_world_condition(world, body);
    if (condition.damage == 0) return 0;
    RpOutline outline = wounded_outline(world->physics, rp_body(world->physics, body), condition.wound);
    if (outline.count < 3) return 0;

    /* The wound seeds the pattern, so it is the same in every frame, and after a save. */
    RpRandom random = {rp_hash_bytes(0, &condition.wound, sizeof condition.wound)};
    RpVec center = rp_outline_center(&outline), start = rp_outline_nearest(&outline, condition.wound);
    RpVec along = rp_left(rp_outline_across(&outline));
    if (rp_dot(rp_sub(start, center), along) < 0) along = rp_neg(along);
    float abreast = rp_min(rp_dot(rp_sub(start, center), along), rp_outline_room(&outline, center, along));
    RpVec hub = rp_add_scaled(center, along, 0.75f * abreast);
    int count = 0;
    for (int branch = 0; branch < BRANCHES; branch++) {
        /* The first runs through the thickness, and the rest fan out lengthwise, to one side and the other. */
        RpVec fan = branch % 2 ? rp_neg(along) : along;
        float reach = (float)((branch + 1) >> 1) * rp_random_between(&random, 0.25f, 0.45f);
        RpVec through = rp_add_scaled(hub, fan, reach * rp_outline_room(&outline, hub, fan));
        RpVec heading = rp_direction(rp_sub(through, start), along);
        RpVec goal = rp_add_scaled(through, heading, 0.6f * rp_outline_room(&outline, through, heading));
        RpRandom own = {rp_random_bits(&random)};
        count +=
            grow_branch(&outline, own, start, goal, 0.4f + 2 * condition.damage - 0.4f * (float)branch, cracks + count);
    }
    return count;
}
