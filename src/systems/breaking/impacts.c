#include "systems/breaking/impacts.h"

#include "systems/breaking/shatter.h"
#include "systems/fire/fuel.h"

#define HARMLESS_SHARE 0.12f /* of a body's strength: any number of such knocks leave no mark */
#define LEAST_REACH 0.12f    /* m; smaller bodies have nothing to break into */
#define LEAST_PIECE_REACH 0.4f
#define PIECE_TOUGHNESS 3.0f /* against the whole's, or one blow would grind everything to gravel */
#define LAST_GENERATION 2
#define LEAST_TOLD_ENERGY 10.0f
#define GIVEN_BACK 0.7f      /* of the impulse that a breaking body could not have stopped */
#define SCATTER_SHARE 0.1f   /* of a blow's energy, which throws the pieces apart */
#define FASTEST_SCATTER 5.0f /* m/s */

float rp_strength(const RpWorld *world, RpBodyId body, int shape) {
    const RpBody *whole = rp_body(world->physics, body);
    if (!whole || whole->spec.type != RP_DYNAMIC || shape == RP_NONE) return 0;
    const RpShape *struck = rp_shape(world->physics, shape);
    if (struck->body != body.index || !rp_shape_can_break(struck)) return 0;
    RpPartId owner = rp_part_owning(world, body);
    if (owner.kind != RP_NO_PART && !rp_part_kind(owner.kind)->breakable) return 0;
    int generation = rp_world_condition(world, body).generation;
    if (generation >= LAST_GENERATION || whole->reach < (generation ? LEAST_PIECE_REACH : LEAST_REACH)) return 0;

    float thickness = 0;
    for (int hull = struck->first_hull; hull != RP_NONE; hull = rp_hull(world->physics, hull)->next)
        thickness = rp_max(thickness, 2 * rp_hull(world->physics, hull)->thickness);
    const RpMaterial *material = rp_material(struck->spec.material);
    float soundness = material->kindling > 0 ? rp_soundness(rp_world_condition(world, body)) : 1;
    return material->toughness * soundness * thickness * (generation ? PIECE_TOUGHNESS : 1);
}

float rp_give_at(const RpBody *body, RpPoint point, RpVec direction) {
    if (!body || body->spec.type != RP_DYNAMIC) return 0;
    float arm = rp_cross(rp_between(rp_body_center(body), point), direction);
    return 1 / body->mass + (body->inertia > 0 && !body->spec.fixed_rotation ? arm * arm / body->inertia : 0);
}

/* The solver took the body for unbreakable. What broke under part of the blow cannot have stopped all of it, so the
 * rest of the impulse goes back, and the striker carries on into the pieces. */
static void give_way(RpPhysics *physics, const RpBlow *blow, float spare_share) {
    const RpBody *striker = rp_body(physics, blow->by);
    if (!striker || striker->spec.type != RP_DYNAMIC) return;
    float give = rp_give_at(striker, blow->point, blow->direction) +
                 rp_give_at(rp_body(physics, blow->body), blow->point, blow->direction);
    RpVec back = rp_scale(blow->direction, GIVEN_BACK * sqrtf(spare_share) * rp_min(blow->impulse, blow->speed / give));
    rp_body_apply_impulse(physics, blow->by, back, blow->point);
    rp_body_apply_impulse(physics, blow->body, rp_neg(back), blow->point);
}

static void damage(RpWorld *world, const RpBlow *blow, int shape) {
    float strength = rp_strength(world, blow->body, shape);
    if (strength == 0 || blow->energy < HARMLESS_SHARE * strength) return;
    const RpBody *body = rp_body(world->physics, blow->body);
    RpCondition *condition = &rp_world_notes(world, blow->body)->condition;
    float share = blow->energy / strength, left = 1 - condition->damage;
    bool breaks = share >= left;
    rp_world_tell(world, (RpHappening){
                             .type = breaks ? RP_HAPPENING_SHATTER : RP_HAPPENING_CRACK,
                             .point = breaks ? rp_body_center(body) : blow->point,
                             .body = blow->body,
                             .other = blow->by,
                             .material = rp_shape(world->physics, shape)->spec.material,
                             .normal = rp_neg(blow->direction),
                             .velocity = body->velocity,
                             .energy = blow->energy,
                             .size = body->reach,
                             .amount = condition->generation ? 0 : rp_min(share, left),
                         });
    if (!breaks) {
        if (condition->damage == 0) condition->wound = rp_to_local(rp_body_pose(body), blow->point);
        condition->damage = rp_min(condition->damage + share, 1);
        return;
    }
    float scatter = rp_min(sqrtf(2 * SCATTER_SHARE * blow->energy / body->mass), FASTEST_SCATTER);
    give_way(world->physics, blow, 1 - left / share);
    rp_shatter(world, blow->body, blow->point, scatter);
}

static void tell_owner(RpWorld *world, const RpBlow *blow) {
    RpPartId owner = rp_part_owning(world, blow->body);
    if (owner.kind == RP_NO_PART || !rp_part_kind(owner.kind)->struck) return;
    rp_part_kind(owner.kind)->struck(world, rp_part(world, owner.kind, owner.index), blow);
}

void rp_strike(RpWorld *world, const RpBlow *blow, int shape) {
    damage(world, blow, shape);
    tell_owner(world, blow);
}

static bool cushions(RpPartId part) { return part.kind != RP_NO_PART && rp_part_kind(part.kind)->cushions; }

static float hardness(const RpWorld *world, RpPartId part) {
    if (part.kind == RP_NO_PART || !rp_part_kind(part.kind)->hardness) return 1;
    return rp_part_kind(part.kind)->hardness(rp_part(world, part.kind, part.index));
}

/* An earlier blow of this step may have broken it, and its slot may be a piece's by now. */
static RpMaterialId material_of(const RpWorld *world, RpBodyId body, int shape) {
    return rp_body(world->physics, body) ? rp_shape(world->physics, shape)->spec.material : RP_NO_MATERIAL;
}

static void impact(RpWorld *world, const RpEvent *event) {
    RpPartId part_a = rp_part_owning(world, event->a), part_b = rp_part_owning(world, event->b);
    RpHappening told = {.point = event->point, .type = RP_HAPPENING_IMPACT, .body = event->a, .other = event->b};
    told.material = material_of(world, event->a, event->shape_a);
    told.other_material = material_of(world, event->b, event->shape_b);
    if (!told.material && !told.other_material && part_a.kind == RP_NO_PART && part_b.kind == RP_NO_PART) return;

    told.normal = event->normal;
    told.energy = 0.5f * event->impulse * event->speed;
    const RpBody *a = rp_body(world->physics, event->a);
    if (a) told.velocity = rp_body_velocity_at(a, event->point);
    if (told.energy >= LEAST_TOLD_ENERGY) rp_world_tell(world, told);

    RpBlow on_a = {event->a, event->b, event->point, rp_neg(event->normal), event->speed, event->impulse, told.energy};
    RpBlow on_b = {event->b, event->a, event->point, event->normal, event->speed, event->impulse, told.energy};
    on_a.energy *= hardness(world, part_b);
    on_b.energy *= hardness(world, part_a);
    if (!cushions(part_b)) damage(world, &on_a, event->shape_a);
    if (!cushions(part_a)) damage(world, &on_b, event->shape_b);
    if (!cushions(part_b)) tell_owner(world, &on_a);
    if (!cushions(part_a)) tell_owner(world, &on_b);
}

void rp_deal_blows(RpWorld *world) {
    const RpEvent *events = rp_physics_events(world->physics);
    for (int i = 0, count = rp_physics_event_count(world->physics); i < count; i++) {
        const RpEvent *event = &events[i];
        if (event->type == RP_EVENT_IMPACT && event->speed >= RP_LEAST_BLOW_SPEED) impact(world, event);
        if (event->type == RP_EVENT_JOINT_BROKE)
            rp_world_tell(world, (RpHappening){event->point, RP_HAPPENING_SNAP, .body = event->a, .other = event->b});
    }
}
