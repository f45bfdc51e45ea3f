/* The rules that an expedition adds: its bounds, its chasms and its stars. All else is in its world file. */
#include "formulas/formulas.h"
#include "parts/crystal/crystal.h"
#include "scenes/planet/rules.h"

#define FENCE_HEIGHT 200.0f
#define FENCE_DEPTH 8.0f   /* m below the view */
#define HILLS_SINK 6.5f    /* m: a generated land lies about that much higher than an expedition's ground */
#define COMES_TO_HAND 2.2f /* m from where it comes back */
#define ABANDONED_AT 3.5f  /* m from everyone, and from there */
#define ABANDONED_FOR (4 * RP_STEPS_PER_SECOND)
#define BOWL_CATCHES 0.9f /* m from the middle of a torch */
#define BOWL_ASIDE 0.8f   /* m from his hips, like the next */
#define BOWL_OVERHEAD 2.0f
#define HILLS_SEED 7000

/* Nothing can leave the view at its sides, or fall for ever. */
static void add_fence(RpWorld *world) {
    RpVec low = rp_as_vec(world->level.view.low), high = rp_as_vec(world->level.view.high);
    const RpVec points[] = {
        {low.x, FENCE_HEIGHT}, {low.x, low.y - FENCE_DEPTH}, {high.x, low.y - FENCE_DEPTH}, {high.x, FENCE_HEIGHT}};
    RpBodyDef def = rp_body_def();
    def.spec.type = RP_STATIC;
    rp_part_add_body(world, def, rp_chain_def(points, RP_COUNT(points)), (RpPoint){0, 0}, 0);
}

/* What is too light to stand on passes through the crew, who would otherwise trip on it and kick it about. */
static void list_cargo(RpPlanet *planet, RpWorld *world) {
    const RpSpaceman *first = rp_part(world, RP_PART_SPACEMAN, 0);
    int32_t crew = rp_body(world->physics, first->doll.limbs[RP_TORSO])->spec.group;
    for (int i = 0, count = 0; i < rp_body_slots(world->physics) && count < RP_MAX_CARGO; i++) {
        RpBodyId id = rp_body_at(world->physics, i);
        const RpBody *body = rp_body(world->physics, id);
        if (!body || !rp_spaceman_could_carry(world, id, RP_LIFTS * RP_MAX_STRENGTH)) continue;
        planet->cargo[count++] = (RpCargo){rp_body_center(body), .body = id};
        if (body->mass < RP_MIN_BEARING_MASS) rp_world_set_group(world, id, crew);
    }
}

/* A torch that the file has put at his hand starts in it. */
static void hand_over_torches(RpWorld *world) {
    RpSpaceman *man;
    const RpTorch *torch;
    for (int i = 0; (man = rp_part(world, RP_PART_SPACEMAN, i)); i++)
        for (int n = 0; (torch = rp_part(world, RP_PART_TORCH, n)); n++) {
            RpPoint hand = rp_spaceman_hand(world, man);
            if (rp_distance(hand, rp_body(world->physics, torch->fire.body)->position) > 0.5f) continue;
            rp_body_set_pose(world->physics, torch->fire.body, hand, -0.75 * rp_spaceman_side(man));
            rp_spaceman_take(world, man, torch->fire.body);
        }
}

bool rp_expedition_start(RpPlay *play, RpError *error) {
    RpPlanet *planet = play->state;
    int number = (int)rp_play_option(play, RP_PLANET_LEVEL);
    if (!rp_pack_load_number(play->scene->pack, number, &planet->level, play->world, error)) return false;
    if (!rp_part_count(play->world, RP_PART_SPACEMAN) || !rp_part_count(play->world, RP_PART_BEACON))
        return rp_fail(error, "%s: an expedition needs a spaceman and a beacon", planet->level.id);
    planet->is_expedition = true;
    rp_terrain_from_seed(&planet->terrain, HILLS_SEED + (uint64_t)number);
    for (int row = 0; row < RP_TERRAIN_ROWS; row++)
        for (int column = 0; column < RP_TERRAIN_COLUMNS; column++) planet->terrain.heights[row][column] -= HILLS_SINK;
    add_fence(play->world);
    list_cargo(planet, play->world);
    hand_over_torches(play->world);
    return true;
}

static RpSpaceman *man_near(const RpPlay *play, RpPoint point, float reach) {
    RpSpaceman *man;
    for (int i = 0; (man = rp_part(play->world, RP_PART_SPACEMAN, i)); i++)
        if (rp_distance(rp_hips_of(play, man), point) < reach) break;
    return man;
}

/* To where it was last held, and cold. If someone is there it comes to his hand, or waits until that is free. */
static void bring_back(RpPlay *play, RpCargo cargo) {
    RpWorld *world = play->world;
    RpSpaceman *man = man_near(play, cargo.home, COMES_TO_HAND);
    if (man && man->held.serial) return;
    RpTorch *torch = rp_part_of(world, RP_PART_TORCH, cargo.body);
    RpPoint place = man ? rp_spaceman_hand(world, man) : cargo.home;
    rp_body_set_pose(world->physics, cargo.body, place, 0);
    rp_body_set_velocity(world->physics, cargo.body, (RpVec){0, 0}, 0);
    rp_world_emit(world, (RpEvent){place, RP_EVENT_TELEPORT, cargo.body, .color = 0x7ff0e0ff});
    if (torch) torch->fire.lit = false;
    if (man) rp_spaceman_take(world, man, cargo.body);
}

/* So a wild throw costs only time. */
static bool is_abandoned(const RpPlay *play, const RpCargo *cargo, RpPoint place) {
    const RpTorch *torch = rp_part_of(play->world, RP_PART_TORCH, cargo->body);
    const RpSpaceman *man = man_near(play, place, ABANDONED_AT);
    bool is_attended = man && fabs(rp_hips_of(play, man).y - place.y) < COMES_TO_HAND;
    return torch && !torch->fire.lit && !is_attended && rp_distance(place, cargo->home) > ABANDONED_AT;
}

static void tend_cargo(RpPlay *play) {
    RpPlanet *planet = play->state;
    const RpSpaceman *man = rp_planet_player(play);
    for (RpCargo *cargo = planet->cargo; cargo < planet->cargo + RP_MAX_CARGO; cargo++) {
        const RpBody *body = rp_body(play->world->physics, cargo->body);
        if (!body) continue;
        cargo->abandoned = is_abandoned(play, cargo, body->position) ? cargo->abandoned + 1 : 0;
        if (rp_same_body(man->held, cargo->body)) {
            if (man->posture == RP_STANDING) cargo->home = rp_hips_of(play, man);
        } else if (body->position.y < play->world->level.view.low.y || cargo->abandoned > ABANDONED_FOR) {
            bring_back(play, *cargo);
        }
    }
}

/* A thrown torch tumbles, so its flame alone could miss a bowl that was well aimed at. */
static void light_bowls(RpWorld *world) {
    const RpTorch *torch;
    RpFire *beacon;
    for (int i = 0; (torch = rp_part(world, RP_PART_TORCH, i)); i++)
        for (int n = 0; torch->fire.lit && (beacon = rp_part(world, RP_PART_BEACON, n)); n++) {
            RpPoint middle = rp_body_center(rp_body(world->physics, torch->fire.body));
            beacon->lit |= rp_distance(middle, beacon->position) < BOWL_CATCHES;
        }
}

static bool is_under_dry_bowl(const RpPlay *play, const RpSpaceman *man, RpPoint bowl) {
    RpVec to = rp_between(rp_hips_of(play, man), bowl);
    if (fabsf(to.x) > BOWL_ASIDE || to.y < 0 || to.y > BOWL_OVERHEAD) return false;
    RpDropWalk water = rp_drops_in(play->world->liquid, rp_box_around(bowl, play->world->liquid->drop_size));
    return !rp_next_drop(&water);
}

/* A torch that is carried under a bowl and the bowl light each other, wherever the pointer has left his arm. */
static void share_flames(RpPlay *play) {
    const RpSpaceman *man = rp_planet_player(play);
    RpTorch *torch = rp_part_of(play->world, RP_PART_TORCH, man->held);
    RpFire *beacon;
    for (int i = 0; torch && (beacon = rp_part(play->world, RP_PART_BEACON, i)); i++) {
        if (!(torch->fire.lit || beacon->lit) || !is_under_dry_bowl(play, man, beacon->position)) continue;
        rp_fire_on_ignite(play->world, beacon);
        rp_fire_on_ignite(play->world, &torch->fire);
    }
}

bool rp_expedition_step(RpPlay *play) {
    RpPlanet *planet = play->state;
    planet->strength = rp_planet_player(play)->strength;
    if (planet->outcome != RP_PLAYING) return true;
    tend_cargo(play);
    light_bowls(play->world);
    share_flames(play);
    const RpCrystal *crystal = rp_part(play->world, RP_PART_CRYSTAL, 0);
    planet->has_crystal = crystal && crystal->taken;
    const RpSpaceman *man;
    for (int i = 0; (man = rp_part(play->world, RP_PART_SPACEMAN, i)); i++)
        if (man->soot >= 1 || rp_hips_of(play, man).y < play->world->level.view.low.y) return false;
    return true;
}

RpGoal rp_expedition_goal(const RpPlay *play) {
    const RpPlanet *planet = play->state;
    int par = rp_variable_named(play->world, "par");
    return (RpGoal){planet->outcome,
                    RP_BY_SECONDS,
                    rp_planet_seconds(planet),
                    RP_AWARDS_STARS,
                    {INFINITY, par == RP_NONE ? INFINITY : play->world->formulas.variables.items[par].value, 0},
                    play->scene->pack,
                    .level = planet->level.id[0] ? planet->level.id : NULL,
                    .is_waiting = !planet->clock,
                    .conditions[RP_STARS - 1] = {"Take the crystal", planet->has_crystal}};
}
