#include "systems/fire/liquid_fire.h"

#include "systems/breaking/outline.h"
#include "world/liquids.h"
#include "world/walls.h"

#define OIL_BURN_TIME 4.0f /* seconds, of one drop */
#define OPEN_DEPTH 2.2f    /* drops: oil under more pressure than this much of it gives has no air */
#define TOUCHING 1.0f      /* drops, from a shape */

enum { MOST_DOUSING_DROPS = 4, MELTWATER_TRIES = 6 };

static const RpBox everywhere = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};

static bool has_oil(const RpWorld *world) {
    for (int i = 0; i < world->liquid->kinds.count; i++)
        if (rp_liquid_type((RpLiquidTypeId)world->liquid->kinds.items[i].type)->burns) return true;
    return false;
}

typedef struct FlameSite {
    int32_t x, y, drops;
    RpVec sum; /* of their places within it */
} FlameSite;

int rp_oil_flames(const RpWorld *world, RpOpenFlame flames[RP_MAX_OIL_FLAMES]) {
    const RpLiquid *liquid = world->liquid;
    FlameSite sites[RP_MAX_OIL_FLAMES];
    int count = 0;
    for (int i = has_oil(world) ? 0 : liquid->drops.count; i < liquid->drops.count; i++) {
        const RpDrop *drop = &liquid->drops.items[i];
        if (!drop->burnt) continue;
        double x = drop->position.x / RP_OIL_FLAME_WIDTH, y = drop->position.y / RP_OIL_FLAME_WIDTH;
        int32_t column = (int32_t)floor(x), row = (int32_t)floor(y), at = count - 1;
        while (at >= 0 && (sites[at].x != column || abs(sites[at].y - row) > 1)) at--;
        if (at < 0 && count == RP_MAX_OIL_FLAMES) continue;
        if (at < 0) sites[at = count++] = (FlameSite){.x = column, .y = row};
        sites[at].drops++;
        sites[at].sum = rp_add(sites[at].sum, (RpVec){(float)(x - column), (float)(y - sites[at].y)});
    }
    for (int i = 0; i < count; i++) {
        RpPoint place = rp_moved((RpPoint){sites[i].x, sites[i].y}, rp_scale(sites[i].sum, 1 / (float)sites[i].drops));
        float size = rp_min(0.35f + 0.9f * (float)sites[i].drops * liquid->drop_size, 1.1f);
        flames[i] =
            (RpOpenFlame){{place.x * RP_OIL_FLAME_WIDTH, place.y * RP_OIL_FLAME_WIDTH}, .size = size, .lit = true};
    }
    return count;
}

static bool has_air(const RpWorld *world, const RpDrop *drop, float depths) {
    float weight = rp_drop_kind(world->liquid, drop)->density * rp_length(rp_physics_settings(world->physics)->gravity);
    return drop->pressure <= depths * OPEN_DEPTH * world->liquid->drop_size * rp_max(weight, 1);
}

typedef struct Lighting {
    const RpWorld *world;
    RpPoint point;
    float reach;
} Lighting;

static RpDropEdit light(void *context, RpDrop *drop) {
    const Lighting *lighting = context;
    RpVec way = rp_between(lighting->point, drop->position);
    if (drop->burnt || !rp_drop_type(lighting->world, drop)->burns || rp_length(way) > lighting->reach ||
        !has_air(lighting->world, drop, 1) || rp_first_wall(lighting->world->physics, lighting->point, way).body.serial)
        return RP_DROP_UNCHANGED;
    drop->burnt = 1;
    return RP_DROP_CHANGED;
}

void rp_light_oil(RpWorld *world, RpPoint point, float reach) {
    reach += world->liquid->drop_size;
    if (has_oil(world))
        rp_liquid_edit(world->liquid, rp_box_around(point, reach), light, &(Lighting){world, point, reach});
}

typedef struct Burning {
    const RpWorld *world;
    float share; /* of a drop that goes */
} Burning;

/* Some burn faster than others, or a slick would go all at once. */
static RpDropEdit burn(void *context, RpDrop *drop) {
    const Burning *burning = context;
    if (!drop->burnt) return RP_DROP_UNCHANGED;
    int burnt = drop->burnt + (int)(burning->share * (127.0f + (float)drop->shade));
    drop->burnt = has_air(burning->world, drop, 2) && rp_drop_type(burning->world, drop)->burns ? (uint8_t)burnt : 0;
    return burnt > UINT8_MAX ? RP_DROP_REMOVED : RP_DROP_CHANGED;
}

void rp_burn_oil(RpWorld *world, float seconds) {
    rp_liquid_edit(world->liquid, everywhere, burn, &(Burning){world, seconds / OIL_BURN_TIME});
}

static int drops_to_douse(const RpWorld *world, float size) {
    return (int)rp_clamp(size / world->liquid->drop_size, 1, MOST_DOUSING_DROPS);
}

bool rp_is_doused(const RpWorld *world, RpBodyId id) {
    const RpBody *body = rp_body(world->physics, id);
    if (!body || !world->liquid->drops.count) return false;
    float reach = TOUCHING * world->liquid->drop_size;
    RpBox box = rp_body_box(world->physics, id);
    box = rp_box_union(rp_box_around(box.low, reach), rp_box_around(box.high, reach));
    int wanted = drops_to_douse(world, body->reach);
    for (RpDropWalk walk = rp_drops_in(world->liquid, box); wanted && rp_next_drop(&walk);)
        wanted -= rp_drop_type(world, walk.drop)->douses &&
                  rp_same_body(rp_query_point(world->physics, walk.drop->position, reach, (RpQueryFilter){0}).body, id);
    return !wanted;
}

bool rp_is_flame_doused(const RpWorld *world, RpOpenFlame flame) {
    int wanted = drops_to_douse(world, flame.size / 2);
    RpPoint core = rp_moved(flame.foot, (RpVec){0, 0.15f * flame.size});
    RpBox box = rp_box_around(core, 0.15f * flame.size + world->liquid->drop_size / 2);
    for (RpDropWalk walk = rp_drops_in(world->liquid, box); wanted && rp_next_drop(&walk);)
        wanted -= rp_drop_type(world, walk.drop)->douses &&
                  !rp_query_ray(world->physics, walk.drop->position, rp_between(walk.drop->position, core), 0,
                                (RpQueryFilter){.ignore = flame.body})
                       .body.serial;
    return !wanted;
}

/* In the body's frame. */
static RpVec random_place(RpWorld *world, const RpBody *body, RpMaterialId material, bool within) {
    RpOutline outline = {1, {body->local_center}};
    int seen = 0;
    for (RpHullWalk walk = rp_walk_hulls(world->physics, body); rp_next_hull(&walk);)
        if (walk.shape->spec.material == material && walk.hull->count && !rp_random_below(&world->random, ++seen))
            outline = rp_outline_of(walk.hull);
    int corner = rp_random_below(&world->random, outline.count);
    RpVec from = outline.points[corner], to = outline.points[(corner + 1) % outline.count];
    RpVec on_rim = rp_lerp(from, to, rp_random_between(&world->random, 0, 1));
    if (!within)
        return rp_add_scaled(on_rim, rp_right(rp_direction(rp_sub(to, from), (RpVec){1, 0})),
                             0.6f * world->liquid->drop_size);
    return rp_lerp(outline.count > 2 ? rp_outline_center(&outline) : from, on_rim,
                   sqrtf(rp_random_between(&world->random, 0, 1)));
}

void rp_add_meltwater(RpWorld *world, RpBodyId id, RpMaterialId material, float mass, bool within) {
    RpError error;
    const RpBody *body = rp_body(world->physics, id);
    int kind = rp_liquid_kind_index(world, rp_plain_liquid(RP_LIQUID_WATER), &error);
    if (!body || kind == RP_NONE) return;
    float drops =
        mass / rp_drop_mass(world->liquid, &(RpDrop){.kind = (uint8_t)kind}) + rp_random_between(&world->random, 0, 1);
    int count = (int)rp_min(drops, (float)(RP_MAX_DROPS - world->liquid->drops.count));
    for (int tries = MELTWATER_TRIES * count; count > 0 && tries > 0; tries--) {
        RpPoint at = rp_to_world(rp_body_pose(body), random_place(world, body, material, within));
        RpQueryFilter filter = {.layers = RP_LIQUID_LAYER, .ignore = within ? id : (RpBodyId){0}};
        if (!rp_query_point(world->physics, at, 0, filter).body.serial)
            count -= rp_add_drop(world, kind, at, rp_body_velocity_at(body, at), &error);
    }
}
