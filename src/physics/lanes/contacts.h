/* The contact solver. A gap is a straight-line function of the bodies' offsets throughout the step. */
#pragma once

#include "physics/lanes/bodies.h"

#include <stddef.h>

#define LEAST_INDEPENDENCE 0.01f  /* two points closer than this allows are solved in turn */
#define LEAST_OVERLAP 0.003f      /* metres */
#define LEAST_OVERLAP_SHARE 0.03f /* of the thinner hull, if that is less */
#define MOST_OVER_LOAD 2.0f
#define MOST_LOAD 200.0f  /* m/s^2 on all of an island's mass, or more in strong gravity */
#define EASING_SPEED 1.5f /* m/s */

#define LEAST_TURN 0.01f    /* radians a step, from which a contact turns with its bodies */
#define KEPT_OVERLAP 0.002f /* of the thinner hull: the preload leaves this much, so that it lets small swings be */

enum { CACHE_LINE = 64 };

#define CONTACT_ROW(batch, field) ((char *)(batch)->physics->active.contacts.items + offsetof(RpContact, field))

RP_INLINE RpWide along_row(const Motions *m, RpWideVec way, RpWide arm_a, RpWide arm_b) {
    return (way.x * (m->b.x - m->a.x) + way.y * (m->b.y - m->a.y)) + (arm_b * m->b.z - arm_a * m->a.z);
}

RP_INLINE RpWide opening(const RpContactBundle *c, const RpPointLanes *point, const Motions *m) {
    return along_row(m, c->normal, point->arm_a, point->arm_b);
}

RP_INLINE RpWideVec tangent_of(const RpContactBundle *c) { return (RpWideVec){-c->normal.y, c->normal.x}; }

RP_INLINE void push_row(const RpLaneBodies *ends, Motions *m, RpWideVec way, RpWide arm_a, RpWide arm_b,
                        RpWide impulse) {
    m->a.x -= ends->inv_mass_a * way.x * impulse, m->a.y -= ends->inv_mass_a * way.y * impulse;
    m->b.x += ends->inv_mass_b * way.x * impulse, m->b.y += ends->inv_mass_b * way.y * impulse;
    m->a.z -= ends->inv_inertia_a * arm_a * impulse, m->b.z += ends->inv_inertia_b * arm_b * impulse;
}

RP_INLINE RpWide row_mass(const RpLaneBodies *ends, RpWide arm_a, RpWide arm_b) {
    return 1.0f / (ends->inv_mass_a + ends->inv_mass_b + ends->inv_inertia_a * arm_a * arm_a +
                   ends->inv_inertia_b * arm_b * arm_b);
}

RP_INLINE RpWide pressure_of(const RpContactBundle *c, int points) {
    return points > 1 ? c->points[0].impulse + c->points[1].impulse : c->points[0].impulse;
}

/* Overlaps that contradict each other explain each other's loads, which would grow until one slipped and flung the
 * rest. So in an island that nothing drives, no more counts than its own mass could give. */
static inline void limit_loads(const RpBatch *batch, const RpContactBundle *c, RpWide *loads) {
    float most = MOST_LOAD * rp_max(rp_length(batch->physics->settings.gravity) / 10, 1) * batch->h;
    for (int lane = 0; lane < RP_LANES; lane++) {
        const RpIsland *island = &batch->islands[batch->island_of_slot[c->ends.b[lane] / RP_SOLVER_BODY_FLOATS]];
        if (!island->restless && !island->is_pushed && !island->hard_count)
            (*loads)[lane] = rp_min((*loads)[lane], most * island->mass);
    }
}

/* An overlap that no load explains, as when bodies are made inside each other, would fling them apart as a spring. So
 * the spring is weakened to a few times the load, and the bodies are eased apart by moving them. */
RP_INLINE void weaken_overlaps(const RpBatch *batch, RpContactBundle *c, int points) {
    const RpPointLanes *first = &c->points[0];
    RpWide depth = -rp_wide_min(first->gap, c->points[points - 1].gap), load = pressure_of(c, points);
    RpWide spring = first->mass * c->soft.rate * depth * c->soft.keep;
    if (rp_mask_bits(rp_less(first->mass * (MOST_LOAD * batch->h), load))) limit_loads(batch, c, &load);
    load *= 1.0f - c->soft.keep;
    RpWide share = MOST_OVER_LOAD * load / rp_wide_max(spring, MOST_OVER_LOAD * load + 1e-30f);
    RpWide size = rp_gather(CONTACT_ROW(batch, rolling_torque), c->contact).y + RP_MIN_SIZE;
    RpMask eased =
        rp_less(rp_wide_min(rp_wide(LEAST_OVERLAP), LEAST_OVERLAP_SHARE * size), depth) & rp_less(share, rp_wide(0.5f));
    c->soft = (RpSoftness){c->soft.rate * share, rp_select(rp_positive(load), c->soft.keep, rp_wide(1))};
    c->parts = rp_mask_bits(eased);
    if (c->parts) c->easing = rp_where(eased, rp_wide(EASING_SPEED));
}

RP_INLINE void ease_apart(const RpBatch *batch, const RpContactBundle *c, int points, Motions *offsets) {
    RpWide most = c->easing * batch->h;
    for (const RpPointLanes *point = c->points; point < c->points + points; point++) {
        RpWide shift = rp_wide_clamp(-0.5f * (point->first_gap + opening(c, point, offsets)), rp_wide(0), most);
        push_row(&c->ends, offsets, c->normal, point->arm_a, point->arm_b, shift * point->mass);
    }

    scatter_bodies(&batch->bodies->offset, &c->ends, *offsets);
}

/* The overlap at which a contact gives a force of 1. */
RP_INLINE RpWide compliance_of(const RpBatch *batch, const RpContactBundle *c, int points) {
    RpWide mass = points > 1 ? c->points[0].mass + c->points[1].mass : c->points[0].mass;
    return batch->h / (mass * stiffness_of(batch, &c->ends, RP_CONTACT_STIFFNESS));
}

/* A preload is as if the hulls were a little larger. It is never more than the load, so it throws nothing off. */
RP_INLINE void apply_preload(const RpBatch *batch, RpContactBundle *c, int points) {
    RpWide preload =
        rp_wide_min(rp_gather(CONTACT_ROW(batch, rolling_torque), c->contact).z, pressure_of(c, points) / batch->h);
    c->preload_gap = preload * compliance_of(batch, c, points);
    for (int i = 0; i < points; i++) c->points[i].gap = c->points[i].first_gap -= c->preload_gap;
}

/* The spin that both bodies, and the line between them, have in common. */
RP_INLINE RpWide common_spin(const RpContactBundle *c, const Motions *v) {
    RpWide along = c->tangent_arm_a - c->tangent_arm_b, aside = c->points[0].arm_a - c->points[0].arm_b;
    RpWideVec velocity = {v->b.x - v->a.x, v->b.y - v->a.y};
    RpWide orbit = (along * cross(c->normal, velocity) + aside * dot(c->normal, velocity)) /
                   (along * along + aside * aside + 1e-20f);
    RpWide least = rp_wide_min(rp_wide_min(v->a.z, v->b.z), orbit),
           most = rp_wide_max(rp_wide_max(v->a.z, v->b.z), orbit);
    return rp_wide_max(least, rp_wide(0)) + rp_wide_min(most, rp_wide(0));
}

RP_INLINE void find_spin(const RpBatch *batch, RpContactBundle *c, int points, const Motions *v) {
    RpWide least = rp_wide(LEAST_TURN / (batch->h * (float)batch->substeps));
    RpMask turns = rp_less(least * least, v->a.z * v->b.z) & rp_positive(pressure_of(c, points));
    c->turns = false;
    if (!rp_mask_bits(turns)) return;
    RpWide spin = common_spin(c, v);
    turns &= rp_less(least, rp_wide_abs(spin));
    c->spin = rp_where(turns, spin);
    c->turns = rp_mask_bits(turns);
}

static inline void find_tracked(const RpBatch *batch, RpContactBundle *c) {
    for (int lane = 0; lane < RP_LANES; lane++)
        c->tracked[lane] = -(int32_t)batch->physics->tracked[c->contact[lane] / RP_CONTACT_FLOATS];
    RpWide distance = c->points[0].gap + c->tangent_arm_a - c->tangent_arm_b;
    c->apart = (RpWideVec){c->normal.x * distance, c->normal.y * distance};
    c->tracks = rp_mask_bits(c->tracked);
    if (!c->turns) c->spin = rp_wide(0);
    c->turns |= c->tracks;
}

RP_INLINE RpWide slip_of(const RpContactBundle *c, const Motions *velocities) {
    RpWide slip = along_row(velocities, tangent_of(c), c->tangent_arm_a, c->tangent_arm_b);
    return c->runs ? slip + c->surface_slip : slip;
}

RP_INLINE void prepare_contacts(const RpBatch *batch, RpContactBundle *c, int points) {
    RpWideQuad frame = rp_gather(CONTACT_ROW(batch, normal), c->contact),
               surface = rp_gather(CONTACT_ROW(batch, friction), c->contact);
    Motions inverses = gather_masses(batch, &c->ends), velocities = gather_bodies(&batch->bodies->velocity, &c->ends);
    c->normal = (RpWideVec){frame.x, frame.y};
    c->soft = softness_of(batch, inverses.b.z, RP_CONTACT_STIFFNESS, RP_CONTACT_DAMPING);
    c->tangent_arm_a = frame.z, c->tangent_arm_b = frame.w;
    c->tangent_mass = row_mass(&c->ends, frame.z, frame.w);
    c->friction_impulse = rp_gather(CONTACT_ROW(batch, friction_force), c->contact).x * batch->h;
    c->total = c->closing = rp_wide(0);
    for (int i = 0; i < points; i++) {
        RpWideQuad row = rp_gather(CONTACT_ROW(batch, points) + (size_t)i * sizeof(struct RpContactPoint), c->contact);
        c->points[i] = (RpPointLanes){row.x, row.y, row_mass(&c->ends, row.x, row.y), row.z, row.w * batch->h, row.z};
        c->closing = rp_wide_max(c->closing, -opening(c, &c->points[i], &velocities));
    }
    if (batch->preload_rate > 0) apply_preload(batch, c, points);
    weaken_overlaps(batch, c, points);
    find_spin(batch, c, points, &velocities);
    c->tracks = false;
    if (batch->physics->tracked) find_tracked(batch, c);
    c->closing = rp_where(
        ~rp_positive(pressure_of(c, points)) | rp_less(rp_wide(RP_LEAST_IMPACT_UNDER_LOAD), c->closing), c->closing);
    c->runs = batch->physics->running_surfaces;
    for (int lane = 0; c->runs && lane < RP_LANES; lane++)
        c->surface_slip[lane] =
            rp_surface_slip(batch->physics, &batch->physics->active.pairs.items[c->contact[lane] / RP_CONTACT_FLOATS]);
    RpWide slip = rp_wide_abs(slip_of(c, &velocities));
    c->friction = rp_select(rp_less(slip, rp_wide(RP_SLIPPING)), surface.y, surface.x);
    c->elastic = rp_mask_bits(rp_positive(surface.z)) & ((1u << c->count) - 1);
    c->hits = 0;
    if (c->elastic) c->restitution = surface.z, c->least_bounce = inverses.b.w;
    c->rolls = rp_mask_bits(rp_positive(surface.w));
    if (c->rolls)
        c->rolling = surface.w,
        c->rolling_impulse = rp_gather(CONTACT_ROW(batch, rolling_torque), c->contact).x * batch->h;
}

RP_INLINE void estimate_contacts(const RpBatch *batch, RpContactBundle *c, int points) {
    RpWide stiffness = stiffness_of(batch, &c->ends, RP_CONTACT_STIFFNESS);
    for (RpPointLanes *point = c->points; point < c->points + points; point++)
        point->impulse = rp_wide_max(-point->gap, rp_wide(0)) * point->mass * stiffness;
}

RP_INLINE void warm_contacts(const RpBatch *batch, const RpContactBundle *c, int points) {
    Motions kicks = gather_bodies(&batch->masses->kick, &c->ends);
    for (int i = 0; i < points; i++)
        push_row(&c->ends, &kicks, c->normal, c->points[i].arm_a, c->points[i].arm_b, c->points[i].impulse);
    push_row(&c->ends, &kicks, tangent_of(c), c->tangent_arm_a, c->tangent_arm_b, c->friction_impulse);
    if (c->rolls)
        kicks.a.z -= c->ends.inv_inertia_a * c->rolling_impulse,
            kicks.b.z += c->ends.inv_inertia_b * c->rolling_impulse;
    kicks.a.w += c->ends.inv_mass_a * pressure_of(c, points), kicks.b.w += c->ends.inv_mass_b * pressure_of(c, points);
    scatter_bodies(&batch->masses->kick, &c->ends, kicks);
}

RP_INLINE void track_discs(RpContactBundle *c, const Motions *offsets) {
    RpWideVec apart = {c->apart.x + (offsets->b.x - offsets->a.x), c->apart.y + (offsets->b.y - offsets->a.y)};
    RpWide distance = rp_wide_sqrt(dot(apart, apart));
    RpMask follows = c->tracked & rp_less(rp_wide(RP_MIN_SIZE / 100), distance);
    c->normal = (RpWideVec){rp_select(follows, apart.x / distance, c->normal.x),
                            rp_select(follows, apart.y / distance, c->normal.y)};
}

/* Turns the normal to where it is halfway through this substep. A normal that lagged would brake bodies that turn
 * together. The arms are the same in the turned frame, and the kicks are corrected for the force's new direction. */
static inline void turn_contacts(const RpBatch *batch, RpContactBundle *c) {
    RpWideVec old = c->normal;
    c->normal = turned(old, c->spin * (batch->substep ? batch->h : batch->h / 2));
    Motions offsets = gather_bodies(&batch->bodies->offset, &c->ends);
    if (c->tracks) track_discs(c, &offsets);
    RpWideVec change = {c->normal.x - old.x, c->normal.y - old.y};
    RpWide shift = along_row(&offsets, change, rp_wide(0), rp_wide(0));
    if (c->tracks) {
        RpWide opened = rp_where(c->tracked, dot(c->apart, change) + shift);
        c->points[0].gap += opened, c->points[0].first_gap += opened;
    }
    for (int i = 0; i < c->point_count; i++) c->points[i].first_gap -= shift;
    RpWide pressure = pressure_of(c, c->point_count);
    RpWideVec impulse = {change.x * pressure - change.y * c->friction_impulse,
                         change.y * pressure + change.x * c->friction_impulse};
    Motions kicks = gather_bodies(&batch->masses->kick, &c->ends),
            velocities = gather_bodies(&batch->bodies->velocity, &c->ends);
    push_row(&c->ends, &kicks, impulse, rp_wide(0), rp_wide(0), rp_wide(1));
    push_row(&c->ends, &velocities, impulse, rp_wide(0), rp_wide(0), rp_wide(0.5f));
    scatter_bodies(&batch->masses->kick, &c->ends, kicks);
    scatter_bodies(&batch->bodies->velocity, &c->ends, velocities);
}

/* A quick sieve; bounce.c has the last word. */
RP_INLINE void scan_contacts(const RpBatch *batch, RpContactBundle *c, int points) {
    if (c->turns) turn_contacts(batch, c);
    if (!c->elastic) return;
    Motions velocities = gather_bodies(&batch->bodies->velocity, &c->ends);
    RpWide load =
        rp_select(rp_positive(c->ends.inv_mass_a), rp_wide_min(velocities.a.w, velocities.b.w), velocities.b.w);
    RpWide least = rp_wide_max(c->least_bounce, (2.0f * load - batch->own_weight) * (float)batch->substeps);
    RpMask hits = {0};
    for (const RpPointLanes *point = c->points; point < c->points + points; point++) {
        RpWide closing = -opening(c, point, &velocities);
        hits |= rp_less(point->gap, closing * (RP_BOUNCE_LOOKAHEAD * batch->h)) & rp_less(least, closing) &
                rp_less(point->impulse * (float)batch->substeps, closing * point->mass);
    }
    c->hits = rp_mask_bits(hits) & c->elastic;
}

RP_INLINE void push_contacts(const RpBatch *batch, RpContactBundle *c, int points, float inv_h) {
    Motions velocities = gather_bodies(&batch->bodies->velocity, &c->ends);
    for (RpPointLanes *point = c->points; point < c->points + points; point++) {
        RpMask apart = rp_positive(point->gap);
        RpWide bias =
            rp_select(apart, point->gap * inv_h, rp_wide_max(point->gap * c->soft.rate, rp_wide(-RP_MAX_PUSH)));
        /* Only half of the impulse has acted yet. */
        RpWide half = point->impulse * 0.5f, rigid = half - point->mass * (opening(c, point, &velocities) + bias);
        RpWide change = rp_wide_max(rigid, rp_wide(0)) * rp_select(apart, rp_wide(1), c->soft.keep) - half;
        point->impulse += change;
        push_row(&c->ends, &velocities, c->normal, point->arm_a, point->arm_b, change);
    }
    scatter_bodies(&batch->bodies->velocity, &c->ends, velocities);
}

RP_INLINE void resist_rolling(RpContactBundle *c, Motions *velocities, RpWide pressure) {
    RpWide most = c->rolling * pressure, inertia = rp_wide_inverse(c->ends.inv_inertia_a + c->ends.inv_inertia_b);
    RpWide impulse = rp_wide_clamp(c->rolling_impulse - inertia * (velocities->b.z - velocities->a.z), -most, most);
    velocities->a.z -= c->ends.inv_inertia_a * (impulse - c->rolling_impulse);
    velocities->b.z += c->ends.inv_inertia_b * (impulse - c->rolling_impulse);
    c->rolling_impulse = impulse;
}

/* Turns the changes that each of two points would make alone into those that suit both. One after the other, boxes that
 * meet flat would rock and rebound. */
RP_INLINE void solve_together(const RpContactBundle *c, const RpWide masses[2], RpWide changes[2]) {
    const RpPointLanes *first = &c->points[0], *second = &c->points[1];
    RpWide shared = c->ends.inv_mass_a + c->ends.inv_mass_b + c->ends.inv_inertia_a * first->arm_a * second->arm_a +
                    c->ends.inv_inertia_b * first->arm_b * second->arm_b;
    RpWide on_first = shared * masses[0], on_second = shared * masses[1], independence = 1.0f - on_first * on_second;
    RpWide both = (changes[0] - on_first * changes[1]) / rp_wide_max(independence, rp_wide(LEAST_INDEPENDENCE));
    RpMask holds =
        rp_less(rp_wide(LEAST_INDEPENDENCE), independence) & rp_less(-second->impulse, changes[1] - on_second * both);
    RpWide alone =
        changes[0] + rp_where(rp_less(rp_wide(LEAST_INDEPENDENCE), independence), on_first * second->impulse);
    changes[0] = rp_wide_max(rp_select(holds, both, alone), -first->impulse);
    changes[1] = rp_wide_max(changes[1] - on_second * changes[0], -second->impulse);
}

RP_INLINE void relax_contacts(const RpBatch *batch, RpContactBundle *c, int points, float inv_h) {
    Motions offsets = gather_bodies(&batch->bodies->offset, &c->ends);
    if (c->parts) ease_apart(batch, c, points, &offsets);
    for (int i = 0; i < points; i++) c->points[i].gap = c->points[i].first_gap + opening(c, &c->points[i], &offsets);
    Motions velocities = gather_bodies(&batch->bodies->velocity, &c->ends);
    RpWide changes[2], masses[2];
    for (int i = 0; i < points; i++) {
        const RpPointLanes *point = &c->points[i];
        /* A point that has yet to touch is left to the next substep, where it may bounce. */
        masses[i] = rp_where(rp_positive(point->impulse) | ~rp_positive(point->gap), point->mass);
        changes[i] = -masses[i] * (opening(c, point, &velocities) + rp_wide_max(point->gap, rp_wide(0)) * inv_h);
    }
    if (points == 1)
        changes[0] = rp_wide_max(changes[0], -c->points[0].impulse);
    else
        solve_together(c, masses, changes);
    for (int i = 0; i < points; i++) {
        c->points[i].impulse += changes[i];
        push_row(&c->ends, &velocities, c->normal, c->points[i].arm_a, c->points[i].arm_b, changes[i]);
    }
    RpWide pressure = pressure_of(c, points), most = c->friction * pressure;
    c->total += pressure;
    if (c->rolls) resist_rolling(c, &velocities, pressure);
    RpWide slip = slip_of(c, &velocities);
    RpWide friction = rp_wide_clamp(c->friction_impulse - c->tangent_mass * slip, -most, most);
    push_row(&c->ends, &velocities, tangent_of(c), c->tangent_arm_a, c->tangent_arm_b, friction - c->friction_impulse);
    c->friction_impulse = friction;
    scatter_bodies(&batch->bodies->velocity, &c->ends, velocities);
}

/* Adds to the strains, grows the preload, and returns the lanes that have sunk deep. */
RP_INLINE unsigned store_strain(const RpBatch *batch, RpContactBundle *c, int points, float inv_h) {
    for (int i = 0; batch->preload_rate > 0 && i < points; i++) c->points[i].gap += c->preload_gap;
    RpWide first = c->points[0].gap, last = c->points[points - 1].gap, force = sane(pressure_of(c, points) * inv_h);
    RpWide depth = rp_wide_max(-rp_wide_max(first, last), rp_wide(0));
    RpWideQuad strain = rp_gather(&batch->masses->strain, c->ends.b),
               own = rp_gather(CONTACT_ROW(batch, rolling_torque), c->contact);
    /* An overlap that is being eased is no sign of softness. */
    RpWide sunk = rp_wide_max((first + last) * -0.5f, rp_wide(0));
    strain.x += force, strain.y += force * (c->parts ? rp_where(~rp_positive(c->easing), sunk) : sunk);
    strain.w = rp_wide_max(sunk / (own.y + RP_MIN_SIZE), strain.w);
    rp_scatter(&batch->masses->strain, c->ends.b, strain);
    if (c->rolls) own.x = sane(c->rolling_impulse * inv_h);
    if (batch->preload_rate > 0) {
        RpWide growth = rp_wide_max(depth - KEPT_OVERLAP * own.y, rp_wide(0)) *
                        (batch->preload_rate * batch->h * (float)batch->substeps);
        own.z = sane((c->preload_gap + growth) / compliance_of(batch, c, points));
    }
    if (c->rolls || batch->preload_rate > 0) rp_scatter(CONTACT_ROW(batch, rolling_torque), c->contact, own);
    return rp_mask_bits(rp_less(rp_wide_min(first, last), -RP_SUNK * own.y));
}

RP_INLINE void store_contacts(const RpBatch *batch, RpContactBundle *c, int points, float inv_h) {
    unsigned sunk = store_strain(batch, c, points, inv_h);
    for (int i = 0; i < points; i++) {
        const RpPointLanes *point = &c->points[i];
        rp_scatter(CONTACT_ROW(batch, points) + (size_t)i * sizeof(struct RpContactPoint), c->contact,
                   (RpWideQuad){point->arm_a, point->arm_b, sane(point->gap), sane(point->impulse * inv_h)});
    }
    Motions offsets = gather_bodies(&batch->bodies->offset, &c->ends);
    RpWideQuad drift = rp_gather(CONTACT_ROW(batch, friction_force), c->contact);
    RpWide slid = cross(c->normal, (RpWideVec){offsets.b.x - offsets.a.x, offsets.b.y - offsets.a.y});
    RpWide lost = rp_wide(RP_STALE); /* takes the place of a NaN */
    rp_scatter(CONTACT_ROW(batch, friction_force), c->contact,
               (RpWideQuad){sane(c->friction_impulse * inv_h), rp_wide_min(drift.y + slid, lost),
                            rp_wide_min(drift.z + offsets.a.z, lost), rp_wide_min(drift.w + offsets.b.z, lost)});
    unsigned struck = rp_mask_bits(rp_positive(c->total) & rp_less(rp_wide(RP_LEAST_IMPACT), c->closing));
    for (unsigned lanes = (struck | sunk) & ((1u << c->count) - 1); lanes; lanes &= lanes - 1) {
        int lane = __builtin_ctz(lanes), index = c->contact[lane] / RP_CONTACT_FLOATS;
        RpContact *contact = &batch->physics->active.contacts.items[index];
        contact->impulse = rp_sane(c->total[lane]);
        contact->closing = c->closing[lane];
        batch->physics->active.pairs.items[index].outcome =
            (uint8_t)((struck >> lane & 1) * RP_PAIR_STRUCK | (sunk >> lane & 1) * RP_PAIR_SUNK);
    }
}

RP_INLINE void pass_over_contacts(const RpBatch *batch, unsigned passes, RpContactBundle *c, int points, float inv_h) {
    if (passes & RP_PASS_PREPARE) prepare_contacts(batch, c, points);
    if (passes & RP_PASS_ESTIMATE) estimate_contacts(batch, c, points);
    if (passes & RP_PASS_WARM) warm_contacts(batch, c, points);
    if (passes & RP_PASS_SCAN) scan_contacts(batch, c, points);
    if (passes & RP_PASS_PUSH) push_contacts(batch, c, points, inv_h);
    if (passes & RP_PASS_RELAX) relax_contacts(batch, c, points, inv_h);
    if (passes & RP_PASS_STORE) store_contacts(batch, c, points, inv_h);
}

/* These passes are the first to reach their data, which in a large world has left the cache. */
RP_INLINE void fetch_ahead(const RpBatch *batch, unsigned passes, const RpContactBundle *c) {
    if (passes & (RP_PASS_PREPARE | RP_PASS_PUSH)) {
        _Pragma("GCC unroll 16") for (size_t at = 0; at < offsetof(RpContactBundle, points[1]); at += CACHE_LINE)
            __builtin_prefetch((const char *)c + at);
    }
    if (!(passes & (RP_PASS_PREPARE | RP_PASS_STORE))) return;
    _Pragma("GCC unroll 8") for (int lane = 0; lane < RP_LANES; lane++) {
        const float *contact = (const float *)batch->physics->active.contacts.items + c->contact[lane];
        __builtin_prefetch(contact);
        __builtin_prefetch(contact + RP_CONTACT_FLOATS - 1);
    }
}

static inline void take_contacts(const RpBatch *batch, int first, int end) {
    for (int i = first; i < end; i++) {
        RpContactBundle *c = &batch->contacts[i];
        Lanes lanes = take_lanes(batch, i, &c->ends);
        c->count = lanes.count, c->point_count = lanes.kind == RP_CONSTRAINT_ONE_POINT ? 1 : 2;
        rp_wide_store(c->contact, (RpWide)(lanes.indices * RP_CONTACT_FLOATS));
    }
}

static inline void solve_contacts(const RpBatch *shared, unsigned passes, int first, int end) {
    if (passes & RP_PASS_PREPARE) take_contacts(shared, first, end);
    /* A copy, which the compiler knows that no scatter can change. */
    const RpBatch batch = {.physics = shared->physics,
                           .substeps = shared->substeps,
                           .substep = shared->substep,
                           .h = shared->h,
                           .preload_rate = shared->preload_rate,
                           .own_weight = shared->own_weight,
                           .islands = shared->islands,
                           .island_of_slot = shared->island_of_slot,
                           .bodies = shared->bodies,
                           .masses = shared->masses};
    float inv_h = 1 / batch.h;
    for (RpContactBundle *c = shared->contacts + first, *last = shared->contacts + end; c < last; c++) {
        if (c + 2 < last) fetch_ahead(&batch, passes, c + 2);
        if (c->point_count == 1)
            pass_over_contacts(&batch, passes, c, 1, inv_h);
        else
            pass_over_contacts(&batch, passes, c, 2, inv_h);
    }
}
