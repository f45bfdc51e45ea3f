#include "systems/breaking/impacts.h"

#include "systems/breaking/shatter.h"
#include "systems/fire/fuel.h"

#define HARMLESS_SHARE 0.12f /* of a body's strength: any number of such knocks leave no mark */
#define LEAST_REACH 0.12f    /* m; smaller bodies have nothing to break into */
#define LEAST_PIECE_REACH 0.4f
#define PIECE_TOUGHNESS 3.0f /* against the whole's, or one impact would grind everything to gravel */
#define LAST_GENERATION 2
#define LEAST_TOLD_ENERGY 10.0f
#define GIVEN_BACK 0.7f      /* of the impulse that a breaking body could not have stopped */
#define SCATTER_SHARE 0.1f   /* of an impact's energy, which throws the pieces apart */
#define FASTEST_SCATTER 5.0f /* m/s */

float rp_strength(const RpWorld *world, RpBodyId body, int shape) {
    const RpBody *whole = rp_body(world->physics, body);
    if (!whole || whole->spec.type != RP_DYNAMIC || shape == RP_NONE) return 0;
    const RpShape *struck = rp_shape(world->physics, shape);
    if (struck->body != body.index || !rp_shape_can_break(struck)) return 0;
    if (!rp_kind_owning(world, body)->breakable) return 0;
    int generation = rp_world_condition(world, body).generation;
    if (generation >= LAST_GENERATION || whole->reach < (generation ? LEAST_PIECE_REACH : LEAST_REACH)) return 0;

    float thickness = 0;
    for (int hull = struck->first_hull; hull != RP_NONE; hull = rp_hull(world->physics, hull)->next)
        thickness = rp_max(thickness, 2 * rp_hull(world->physics, hull)->thickness);
    const RpMaterial *material = rp_material(struck->spec.material);
    float soundness = material->ignition_time > 0 ? rp_soundness(rp_world_condition(world, body)) : 1;
    return material->toughness * soundness * thickness * (generation ? PIECE_TOUGHNESS : 1);
}

float rp_inverse_mass_at(const RpBody *body, RpPoint point, RpVec direction) {
    if (!body || body->spec.type != RP_DYNAMIC) return 0;
    float arm = rp_cross(rp_between(rp_body_center(body), point), direction);
    return 1 / body->mass + (body->inertia > 0 && !body->spec.fixed_rotation ? arm * arm / body->inertia : 0);
}

/* The solver took the body for unbreakable. What broke under part of the impact cannot have stopped all of it, so the
 * rest of the impulse goes back, and the striker carries on into the pieces. */
static void give_way(RpPhysics *physics, const RpImpact *impact, float spare_share) {
    const RpBody *striker = rp_body(physics, impact->by);
    if (!striker || striker->spec.type != RP_DYNAMIC) return;
    float give = rp_inverse_mass_at(striker, impact->point, impact->direction) +
                 rp_inverse_mass_at(rp_body(physics, impact->body), impact->point, impact->direction);
    RpVec back =
        rp_scale(impact->direction, GIVEN_BACK * sqrtf(spare_share) * rp_min(impact->impulse, impact->speed / give));
    rp_body_apply_impulse(physics, impact->by, back, impact->point);
    rp_body_apply_impulse(physics, impact->body, rp_neg(back), impact->point);
}

static void damage(RpWorld *world, const RpImpact *impact, int shape) {
    float strength = rp_strength(world, impact->body, shape);
    if (strength == 0 || impact->energy < HARMLESS_SHARE * strength) return;
    const RpBody *body = rp_body(world->physics, impact->body);
    RpCondition *condition = &rp_world_body_data(world, impact->body)->condition;
    float share = impact->energy / strength, left = 1 - condition->damage;
    bool breaks = share >= left;
    rp_world_emit(world, (RpEvent){
                             .type = breaks ? RP_EVENT_SHATTER : RP_EVENT_CRACK,
                             .point = breaks ? rp_body_center(body) : impact->point,
                             .body = impact->body,
                             .other = impact->by,
                             .material = rp_shape(world->physics, shape)->spec.material,
                             .normal = rp_neg(impact->direction),
                             .velocity = body->velocity,
                             .energy = impact->energy,
                             .size = body->reach,
                             .amount = condition->generation ? 0 : rp_min(share, left),
                         });
    if (!breaks) {
        if (condition->damage == 0) condition->wound = rp_to_local(rp_body_pose(body), impact->point);
        condition->damage = rp_min(condition->damage + share, 1);
        return;
    }
    float scatter = rp_min(sqrtf(2 * SCATTER_SHARE * impact->energy / body->mass), FASTEST_SCATTER);
    give_way(world->physics, impact, 1 - left / share);
    rp_shatter(world, impact->body, impact->point, scatter);
}

static void notify_owner(RpWorld *world, const RpImpact *impact) {
    const RpPartKind *kind = rp_kind_owning(world, impact->body);
    if (kind->on_impact) kind->on_impact(world, rp_part_get(world, rp_part_owning(world, impact->body)), impact);
}

void rp_strike(RpWorld *world, const RpImpact *impact, int shape) {
    damage(world, impact, shape);
    notify_owner(world, impact);
}

static float hardness(const RpWorld *world, const RpPartKind *kind, RpPartId part) {
    return kind->hardness ? kind->hardness(rp_part_get(world, part)) : 1;
}

/* An earlier impact of this step may have broken it, and its slot may be a piece's by now. */
static RpMaterialId material_of(const RpWorld *world, RpBodyId body, int shape) {
    return rp_body(world->physics, body) ? rp_shape(world->physics, shape)->spec.material : RP_NO_MATERIAL;
}

static void apply_hit(RpWorld *world, const RpPhysicsEvent *event) {
    RpPartId part_a = rp_part_owning(world, event->a), part_b = rp_part_owning(world, event->b);
    RpEvent emitted = {.point = event->point, .type = RP_EVENT_IMPACT, .body = event->a, .other = event->b};
    emitted.material = material_of(world, event->a, event->shape_a);
    emitted.other_material = material_of(world, event->b, event->shape_b);
    if (!emitted.material && !emitted.other_material && part_a.kind == RP_NO_PART && part_b.kind == RP_NO_PART) return;

    emitted.normal = event->normal;
    emitted.energy = 0.5f * event->impulse * event->speed;
    const RpBody *a = rp_body(world->physics, event->a);
    if (a) emitted.velocity = rp_body_velocity_at(a, event->point);
    if (emitted.energy >= LEAST_TOLD_ENERGY) rp_world_emit(world, emitted);

    RpImpact on_a = {event->a,     event->b,       event->point,  rp_neg(event->normal),
                     event->speed, event->impulse, emitted.energy};
    RpImpact on_b = {event->b, event->a, event->point, event->normal, event->speed, event->impulse, emitted.energy};
    const RpPartKind *kind_a = rp_kind_owning(world, event->a), *kind_b = rp_kind_owning(world, event->b);
    on_a.energy *= hardness(world, kind_b, part_b);
    on_b.energy *= hardness(world, kind_a, part_a);
    if (!kind_b->cushions) damage(world, &on_a, event->shape_a);
    if (!kind_a->cushions) damage(world, &on_b, event->shape_b);
    if (!kind_b->cushions) notify_owner(world, &on_a);
    if (!kind_a->cushions) notify_owner(world, &on_b);
}

void rp_apply_impacts(RpWorld *world) {
    const RpPhysicsEvent *events = rp_physics_events(world->physics);
    for (int i = 0, count = rp_physics_event_count(world->physics); i < count; i++) {
        const RpPhysicsEvent *event = &events[i];
        if (event->type == RP_PHYSICS_EVENT_IMPACT && event->speed >= RP_MIN_IMPACT_SPEED) apply_hit(world, event);
        if (event->type == RP_PHYSICS_EVENT_JOINT_BROKE)
            rp_world_emit(world, (RpEvent){event->point, RP_EVENT_SNAP, .body = event->a, .other = event->b});
    }
}
