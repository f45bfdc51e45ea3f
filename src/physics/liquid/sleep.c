/* A pool sleeps when all its drops, and all the bodies that have to do with it, have been slow for a while. Those
 * bodies sleep with it, as nothing would hold them up. */
#include "physics/engine.h"
#include "physics/liquid/phases.h"

#define SURROUNDINGS 1.5f    /* drops, round a pool: a change within this wakes it */
#define APPROACH 4.0f        /* and so does another drop within this */
#define CALM_BODY_SPEED 0.4f /* drops a second */

enum { STEPS_BETWEEN_TRIES = 16, ONE_RESTLESS_IN = 150, MOST_RESTLESS = 8 };

static RpBox grown(RpBox box, double by) {
    return (RpBox){{box.low.x - by, box.low.y - by}, {box.high.x + by, box.high.y + by}};
}

/* Whatever order the hulls come in. It is 0 if any is awake. */
static uint64_t hash_surroundings(const RpLiquid *liquid, const RpPhysics *physics, RpBox box, RpInts *hulls) {
    const RpSettings *settings = &physics->settings;
    uint64_t hash = rp_hash_bytes(settings->sleep, &settings->gravity, sizeof settings->gravity);
    hulls->count = 0;
    rp_find_solid_hulls(physics, grown(box, SURROUNDINGS * liquid->drop_size), hulls);
    for (int i = 0; i < hulls->count; i++) {
        int index = rp_body_of_hull(physics, hulls->items[i]);
        const RpBody *body = &physics->bodies.items[index];
        if (physics->motions.items[index].awake) return 0;
        const double pose[4] = {body->position.x, body->position.y, body->angle, body->spec.type};
        hash += rp_hash_bytes(rp_hash_bytes(0, pose, sizeof pose), rp_hull(physics, hulls->items[i]), sizeof(RpHull));
    }
    return hash | 1;
}

static bool is_approached(const RpLiquid *liquid, RpBox box) {
    RpDropWalk walk = rp_drops_in(liquid, grown(box, APPROACH * liquid->drop_size));
    walk.next = liquid->first_awake;
    return rp_next_drop(&walk);
}

void rp_wake_disturbed_pools(RpLiquid *liquid, const RpPhysics *physics) {
    RpInts hulls = {0};
    for (RpSleepingPool *pool = liquid->pools.items; pool < liquid->pools.items + liquid->pools.count; pool++)
        if (is_approached(liquid, pool->box) ||
            hash_surroundings(liquid, physics, pool->box, &hulls) != pool->surroundings)
            pool->count = -pool->count;
    rp_array_free(&hulls);
    rp_liquid_wake_marked(liquid);
}

static void count_calm_bodies(RpLiquid *liquid, const RpPhysics *physics) {
    for (int i = 0; i < physics->bodies.count; i++) {
        if (!physics->motions.items[i].awake) continue;
        const RpBody *body = &physics->bodies.items[i];
        RpImmersion *immersion = rp_liquid_immersion_of(liquid, rp_body_at(physics, i));
        /* One that only makes room for crowded drops moves, but has no velocity. */
        float speed = rp_min((rp_length(body->moved) + fabsf(body->turned) * body->reach) / RP_STEP,
                             rp_length(body->velocity) + fabsf(body->spin) * body->reach);
        immersion->calm = rp_calm_after(immersion->calm, speed < CALM_BODY_SPEED * liquid->drop_size);
    }
}

/* Bodies that have to sleep together. */
typedef struct Company {
    const RpLiquid *liquid;
    const RpPhysics *physics;
    int32_t *members, count;
    bool *is_member;
    bool is_restless;
} Company;

static void admit(Company *company, int index) {
    const RpPhysics *physics = company->physics;
    if (index == RP_NONE || company->is_member[index] || !physics->motions.items[index].awake) return;
    company->is_member[index] = true, company->members[company->count++] = index;
    company->is_restless |= !physics->motions.items[index].dynamic || physics->settings.gravitation != 0 ||
                            physics->bodies.items[index].spec.charge != 0 ||
                            rp_liquid_immersion(company->liquid, rp_body_at(physics, index)).calm < RP_CALM_STEPS;
}

static void admit_partners(Company *company, int body) {
    const RpPhysics *physics = company->physics;
    for (int i = physics->extras.items[body].first_joint; i != RP_NONE;
         i = rp_next_joint(&physics->joints.items[i], body)) {
        const RpJoint *joint = &physics->joints.items[i];
        company->is_restless |= joint->def.motorised && joint->def.motor_speed != 0 && joint->def.motor_force > 0;
        admit(company, joint->def.a.index);
        admit(company, rp_joint_b(joint));
    }
}

static void gather_company(Company *company) {
    const RpPairSet *set = &company->physics->active;
    for (int done = 0; done < company->count && !company->is_restless;) {
        while (done < company->count) admit_partners(company, company->members[done++]);
        for (const RpPair *pair = set->pairs.items; pair < set->pairs.items + set->pairs.count; pair++) {
            if (!pair->points || pair->kind == RP_PAIR_SENSOR) continue;
            if (company->is_member[pair->body_a]) admit(company, pair->body_b);
            if (company->is_member[pair->body_b]) admit(company, pair->body_a);
        }
    }
}

static bool put_bodies_to_sleep(Company *company, RpPhysics *physics, RpBox box, RpInts *hulls) {
    hulls->count = 0;
    rp_find_solid_hulls(company->physics, grown(box, SURROUNDINGS * company->liquid->drop_size), hulls);
    company->count = 0, company->is_restless = false;
    for (int i = 0; i < hulls->count; i++) admit(company, rp_body_of_hull(company->physics, hulls->items[i]));
    gather_company(company);
    for (int i = 0; i < company->count; i++) company->is_member[company->members[i]] = false;
    if (!company->count) return true;
    if (company->is_restless) return false;
    rp_fall_asleep(physics, company->members, company->count);
    return true;
}

/* A pool that is not calm is left with a count of 0. A puddle of a drop or two in a crevice is too small for the grid
 * to hold still, so a few drops at walls may be restless. */
static RpSleepingPool *measure_pools(const RpLiquidGrid *grid) {
    const RpDrop *drops = grid->liquid->drops.items + grid->liquid->first_awake;
    RpSleepingPool *pools = RP_TAKE_ZEROED(grid->arena, RpSleepingPool, grid->pool_count);
    int32_t *unrest = RP_TAKE_ZEROED(grid->arena, int32_t, grid->pool_count); /* the calm drops that it calls for */
    for (int node = 0; node < grid->node_count; node++) {
        int index = grid->tiles[grid->nodes[node].tile].pool;
        RpSleepingPool *pool = &pools[index];
        for (int i = grid->starts[node]; i < grid->starts[node + 1] && unrest[index] <= RP_MAX_DROPS; i++) {
            RpBox box = {drops[i].position, drops[i].position};
            pool->box = pool->count++ ? rp_box_union(pool->box, box) : box;
            if (drops[i].calm < RP_CALM_STEPS)
                unrest[index] += grid->nodes[node].cut ? ONE_RESTLESS_IN : RP_MAX_DROPS + 1;
        }
    }
    for (int i = 0; i < grid->pool_count; i++)
        if (unrest[i] > rp_min_int(pools[i].count, MOST_RESTLESS * ONE_RESTLESS_IN)) pools[i].count = 0;
    return pools;
}

/* Moves the drops of the pools that have a count to the end of those that sleep. */
static void set_aside(RpLiquidGrid *grid, const RpSleepingPool *pools) {
    RpLiquid *liquid = grid->liquid;
    int32_t *places = RP_TAKE(grid->arena, int32_t, grid->pool_count), first = liquid->first_awake;
    for (int i = 0; i < grid->pool_count; i++) {
        places[i] = liquid->first_awake;
        liquid->first_awake += pools[i].count;
        if (pools[i].count) rp_array_push(&liquid->pools, pools[i]);
    }
    if (liquid->first_awake == first) return;
    memcpy(grid->drops, liquid->drops.items + first, (size_t)grid->drop_count * sizeof(RpDrop));
    int32_t awake = liquid->first_awake;
    for (const RpTile *tile = grid->tiles; tile < grid->tiles + grid->tile_count; tile++)
        for (int i = grid->starts[tile->first_node]; i < grid->starts[tile->end_node]; i++) {
            RpDrop drop = grid->drops[i];
            if (pools[tile->pool].count) drop.velocity = (RpVec){0, 0}, drop.foam = 0;
            liquid->drops.items[pools[tile->pool].count ? places[tile->pool]++ : awake++] = drop;
        }
    rp_liquid_refit(liquid, first);
}

void rp_let_pools_sleep(RpLiquidGrid *grid, RpPhysics *physics) {
    RpLiquid *liquid = grid->liquid;
    if (!grid->physics->settings.sleep) return;
    count_calm_bodies(liquid, grid->physics);
    if (liquid->steps % STEPS_BETWEEN_TRIES) return;
    RpSleepingPool *pools = measure_pools(grid);
    int slots = rp_body_slots(grid->physics);
    Company company = {
        liquid, grid->physics, RP_TAKE(grid->arena, int32_t, slots), 0, RP_TAKE_ZEROED(grid->arena, bool, slots),
        false};
    RpInts *hulls = &grid->memory->workers[0].found;
    for (RpSleepingPool *pool = pools; pool < pools + grid->pool_count; pool++) {
        if (pool->count && put_bodies_to_sleep(&company, physics, pool->box, hulls))
            pool->surroundings = hash_surroundings(liquid, grid->physics, pool->box, hulls);
        else
            pool->count = 0;
    }
    set_aside(grid, pools);
}
