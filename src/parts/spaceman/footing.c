/* Feeling for the ground. */
#include "parts/ragdoll/anatomy.h"
#include "parts/spaceman/control.h"
#include "world/assembly.h"

#define HALF_SPAN 0.3f
#define HIGHEST_STEP 0.5f
#define STEEPEST 1.5f
#define LIMB_RADIUS 0.09f
#define TALLEST_CLUTTER 0.55f
#define MOST_LOOKS 5
#define HURDLES_FROM 2.2f /* m/s */
#define TAKE_OFF 0.7f     /* m short of a hurdle, and more with speed */
#define KNEE 0.3f

static bool bears_him(const RpWorld *world, RpBodyId id) {
    const RpBody *body = rp_body(world->physics, id);
    RpPartKindId owner = rp_part_owning(world, id).kind;
    if (owner == RP_PART_SPACEMAN) return rp_spaceman_of(world, id)->posture == RP_FALLEN;
    if (owner == RP_PART_RAGDOLL) return false;
    return body->spec.type != RP_DYNAMIC || body->mass >= RP_MIN_BEARING_MASS || owner == RP_PART_BRIDGE;
}

RpFooting rp_footing_under(const RpController *control, RpPoint from, float reach) {
    const RpPhysics *physics = control->world->physics;
    RpQueryFilter filter = {.group = rp_controller_limb(control, RP_TORSO)->spec.group};
    double lowest = from.y - reach;
    for (int look = 0; look < MOST_LOOKS && from.y > lowest; look++) {
        RpHit hit = rp_query_ray(physics, from, (RpVec){0, (float)(lowest - from.y)}, 0, filter);
        if (!hit.body.serial) break;
        if (bears_him(control->world, hit.body))
            return (RpFooting){hit.body, hit.point.y,
                               rp_clamp(-hit.normal.x / rp_max(hit.normal.y, 0.01f), -STEEPEST, STEEPEST),
                               rp_shape(physics, hit.shape)->spec.friction,
                               rp_body_velocity_at(rp_body(physics, hit.body), hit.point)};
        filter.ignore = hit.body;
        from = hit.point;
    }
    return (RpFooting){0};
}

RpFooting rp_footing_around(const RpController *control, RpPoint from, float reach) {
    RpFooting middle = rp_footing_under(control, from, reach);
    /* He may be over a crack, or have only his heels or toes on an edge. */
    for (int side = -1; side <= 1 && !middle.body.serial; side += 2)
        middle = rp_footing_under(control, (RpPoint){from.x + 0.11 * side, from.y}, reach);
    if (!middle.body.serial) return middle;

    double heights[2];
    for (int i = 0; i < 2; i++) {
        float x = i ? HALF_SPAN : -HALF_SPAN;
        RpFooting end =
            rp_footing_under(control, (RpPoint){from.x + x, middle.height + HIGHEST_STEP}, 2 * HIGHEST_STEP);
        heights[i] = end.body.serial ? end.height : middle.height + x * middle.slope;
    }
    middle.height = (heights[0] + middle.height + heights[1]) / 3;
    middle.slope = (float)(heights[1] - heights[0]) / (2 * HALF_SPAN);
    return middle;
}

double rp_footing_clutter_top(const RpController *control, RpPoint ground, float from, float to) {
    const float radius = 0.05f;
    RpQueryFilter filter = {.group = rp_controller_limb(control, RP_TORSO)->spec.group};
    double top = ground.y;
    for (int i = 0; i <= (int)((to - from) / (2 * radius)); i++) {
        RpPoint above = {ground.x + control->side * (from + 2 * radius * (float)i),
                         ground.y + TALLEST_CLUTTER + radius};
        RpHit hit = rp_query_ray(control->world->physics, above, (RpVec){0, -TALLEST_CLUTTER}, radius, filter);
        const RpBody *body = rp_body(control->world->physics, hit.body);
        if (body && body->spec.type == RP_DYNAMIC) top = fmax(top, hit.point.y);
    }
    return top;
}

bool rp_footing_meets_hurdle(const RpController *control, const RpFooting *ground, RpPoint hip) {
    if (control->pace < HURDLES_FROM || control->side * control->man->wish.speed < HURDLES_FROM) return false;
    const RpPhysics *physics = control->world->physics;
    float ahead = control->side * (TAKE_OFF + 0.2f * control->pace);
    RpHit hit = rp_query_ray(physics, (RpPoint){hip.x, ground->height + KNEE}, (RpVec){ahead, ahead * ground->slope}, 0,
                             (RpQueryFilter){.group = rp_controller_limb(control, RP_TORSO)->spec.group});
    const RpBody *body = rp_body(physics, hit.body);
    return body && body->spec.type == RP_DYNAMIC && bears_him(control->world, hit.body);
}

typedef struct Clutter {
    const RpWorld *world;
    RpBodyId limb;
    bool found;
} Clutter;

static void note_clutter(void *context, const RpTouch *touch) {
    Clutter *clutter = context;
    clutter->found |= !bears_him(clutter->world, rp_same_body(touch->a, clutter->limb) ? touch->b : touch->a);
}

bool rp_footing_is_cluttered(const RpController *control) {
    static const RpLimb limbs[] = {RP_LEFT_SHIN, RP_LEFT_FOOT, RP_RIGHT_SHIN, RP_RIGHT_FOOT};
    Clutter clutter = {.world = control->world};
    for (int i = 0; i < RP_COUNT(limbs); i++) {
        clutter.limb = control->man->doll.limbs[limbs[i]];
        rp_query_touches(control->world->physics, clutter.limb, note_clutter, &clutter);
    }
    return clutter.found;
}

void rp_footing_unsnag(const RpController *control) {
    const RpPhysics *physics = control->world->physics;
    RpQueryFilter filter = {.group = rp_controller_limb(control, RP_TORSO)->spec.group};
    for (RpLimb limb = RP_HEAD; limb < RP_LIMBS; limb++) {
        RpPoint bone[] = {rp_controller_limb(control, rp_limb_parent(limb))->position,
                          rp_spaceman_joint(control->world, control->man, limb),
                          rp_controller_limb(control, limb)->position};
        for (int i = 0; i < 2; i++) {
            RpHit hit = rp_query_ray(physics, bone[i], rp_between(bone[i], bone[i + 1]), 0, filter);
            if (!hit.body.serial || rp_shape(physics, hit.shape)->spec.type != RP_CHAIN) continue;
            RpVec out = hit.normal.y < 0 ? rp_neg(hit.normal) : hit.normal;
            float depth = fabsf(rp_dot(rp_between(hit.point, bone[i + 1]), out)) + LIMB_RADIUS;
            RpAssembly whole = rp_assembly_of(control->world, control->man->doll.limbs, RP_LIMBS);
            rp_assembly_place(control->world, &whole, rp_moved(whole.center, rp_scale(out, depth)), 0);
            return;
        }
    }
}
