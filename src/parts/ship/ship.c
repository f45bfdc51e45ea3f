#include "parts/ship/ship.h"

#include "parts/bullet/bullet.h"
#include "systems/steering.h"

#define SPREAD 0.2 /* rad */
#define EXTRA_BOUNCES 3
#define SPEED_BOOST 1.4f
#define SHIELD_SECONDS_A_HIT 7.0f
#define LINED_UP_RANGE 30.0f
#define DASH_SECONDS 0.18f
#define PINBALL_SECONDS 0.33f
enum { RUBBER_BOUNCES = 2, PINBALL_DAMAGE = 3 };

#define PERK(NAME, name, title, about) {#name, RP_ONE(BOOL, RpShip, perks.has[RP_##NAME]), .help = (about)},
static const RpProperty perk_properties[] = {RP_EACH_PERK(PERK)};

static const RpProperty properties[] = {
    RP_CRAFT_PROPERTIES,
    {"color", RP_ONE(COLOR, RpCraft, color), .help = "Its colour"},
    {"top_speed", RP_FLOAT(RpCraft, top_speed), RP_RANGE("m/s", 0.1, 100), .help = "The fastest that it flies"},
    {"top_force", RP_FLOAT(RpCraft, top_force), RP_RANGE("N", 0, 1e5), .help = "The most that its engine gives"},
    RP_GUN_PROPERTIES,
    {"dash_key", RP_MACHINE_KEY(RpShip, dash_key), .help = "The key that makes it dash"},
    {"padded", RP_ONE(BOOL, RpShip, padded), .help = "Its own rebounds and blasts do it no harm"},
    {"least_health", RP_ONE(INT, RpShip, least_health), RP_RANGE(NULL, 0, 1000), .flags = RP_ADVANCED,
     .help = "No hit takes its health below this"},
    {"most_health", RP_ONE(INT, RpShip, most_health), RP_RANGE(NULL, 0, 1000), .flags = RP_ADVANCED,
     .help = "No repair takes its health above this"},
    {"perks", RP_PROPERTY_GROUP, .members = RP_PROPERTIES(perk_properties), .help = "What its bounces and its dash do"},
    {"upgrades", RP_FLOATS(RpShip, upgrades), RP_RANGE("s", 0, 3600), .flags = RP_PROGRESS},
};

RpShip rp_ship_def(RpPoint position) {
    return (RpShip){.craft = {position, .team = 1, .health = 10, .color = 0x35e0ffff, .top_speed = 5.5f,
                              .top_force = 400, .reload = 0.26f, .bullet_speed = 14, .bounces = 2},
                    .grace_period = 0.8f,
                    .most_health = 10};
}

static void set_defaults(void *part) { *(RpShip *)part = rp_ship_def((RpPoint){0, 0}); }

static bool build(RpWorld *world, void *part, RpError *error) {
    (void)error;
    rp_craft_build(world, part, RP_DYNAMIC, RP_CRAFT_RADIUS);
    return true;
}

static bool has(const RpShip *ship, RpUpgradeKind kind) { return ship->upgrades[kind] > 0; }
static float boost(const RpShip *ship) { return has(ship, RP_SPEED) ? SPEED_BOOST : 1; }

int rp_ship_bounces(const RpShip *ship) {
    return ship->craft.bounces + EXTRA_BOUNCES * has(ship, RP_MORE_BOUNCES) +
           RUBBER_BOUNCES * ship->perks.has[RP_RUBBER_ROUNDS];
}

static RpGuard guard(const RpCraft *craft, const RpHurt *hurt) {
    const RpShip *ship = (const RpShip *)craft;
    bool is_spared = rp_same_body(hurt->by, craft->body) ? ship->padded || ship->perks.has[RP_CATCH]
                                                         : ship->padded && hurt->cause == RP_HURT_BY_BLAST;
    return is_spared || ship->dashing > 0 ? RP_ABSORBED : RP_UNGUARDED;
}

/* Its own rebounds are common, and cost it half of what an attack does. A shield stops either. */
static void on_hit(const RpWorld *world, RpCraft *craft, RpHurt *hurt) {
    (void)world;
    RpShip *ship = (RpShip *)craft;
    craft->grace = ship->grace_period;
    if (hurt->by.serial && !rp_same_body(hurt->by, craft->body)) hurt->damage *= 2;
    if (ship->least_health) hurt->damage = rp_clamp_int(craft->health - ship->least_health, 0, hurt->damage);
    if (!has(ship, RP_SHIELD)) return;
    ship->upgrades[RP_SHIELD] = rp_max(ship->upgrades[RP_SHIELD] - SHIELD_SECONDS_A_HIT, 0);
    hurt->damage = 0;
}

static bool has_lined_up(const RpWorld *world, const RpShip *ship) {
    const RpCraft *craft = &ship->craft;
    RpShot shot = rp_shot_trace(world, craft->body, rp_heading(craft->angle), rp_ship_bounces(ship), LINED_UP_RANGE);
    return shot.hurts && !rp_same_body(shot.victim, craft->body);
}

static RpHelm helm_by_keys(const RpWorld *world, const RpShip *ship) {
    int x = rp_is_triggered(world, RP_ON_RIGHT) - rp_is_triggered(world, RP_ON_LEFT);
    int y = rp_is_triggered(world, RP_ON_UP) - rp_is_triggered(world, RP_ON_DOWN);
    return (RpHelm){{(float)x, (float)y},
                    .fire = ship->craft.cooling == 0 && has_lined_up(world, ship),
                    .dash = ship->dash_key && rp_is_triggered(world, ship->dash_key)};
}

static void fire(RpWorld *world, RpShip *ship) {
    RpCraft *craft = &ship->craft;
    int sides = has(ship, RP_SPREAD_SHOT);
    for (int side = -sides; side <= sides; side++)
        rp_craft_fire(world, craft, craft->angle + SPREAD * side, rp_ship_bounces(ship));
    if (has(ship, RP_RAPID_FIRE)) craft->cooling /= 2;
}

static void start_dash(RpWorld *world, RpShip *ship, RpVec wish) {
    ship->dashing = ship->perks.has[RP_PINBALL] ? PINBALL_SECONDS : DASH_SECONDS;
    ship->dash_cooling = RP_DASH_COOLDOWN * (rp_has_combo(&ship->perks, RP_PINBALL) ? 0.6f : 1);
    ship->dash_way = rp_direction(wish, rp_heading(ship->craft.angle));
    RpEvent event = rp_craft_event(world, &ship->craft, RP_EVENT_DASH);
    event.normal = rp_neg(ship->dash_way);
    rp_world_emit(world, event);
}

/* The dash rebounds as a bullet does, so the perks that act at a bounce act here too. */
static void play_pinball(RpWorld *world, RpShip *ship) {
    RpHit hit = rp_craft_probe(world, &ship->craft, rp_scale(ship->dash_way, RP_DASH_SPEED * RP_STEP));
    if (!hit.body.serial || rp_dot(hit.normal, ship->dash_way) > -0.2f) return;
    RpCraft *other = rp_craft_of(world, hit.body);
    if (other && other->team != ship->craft.team)
        rp_craft_hurt(world, other, (RpHurt){PINBALL_DAMAGE, ship->craft.body, .direction = ship->dash_way});
    ship->dash_way = rp_reflect(ship->dash_way, hit.normal);
    rp_world_emit(world, (RpEvent){hit.point, RP_EVENT_RICOCHET, hit.body, ship->craft.body, .normal = hit.normal,
                                   .velocity = rp_scale(ship->dash_way, RP_DASH_SPEED), .color = ship->craft.color,
                                   .banks = 1});
}

static void dash(RpWorld *world, RpShip *ship) {
    if (ship->perks.has[RP_PINBALL]) play_pinball(world, ship);
    if (ship->perks.has[RP_PARRY]) rp_perks_parry(world, ship);
    ship->craft.wish = ship->dash_way;
    rp_body_set_velocity(world->physics, ship->craft.body, rp_scale(ship->dash_way, RP_DASH_SPEED), 0);
}

static void before_step(RpWorld *world, void *part) {
    RpShip *ship = part;
    RpCraft *craft = &ship->craft;
    if (!rp_body(world->physics, craft->body)) return;
    RpHelm helm = ship->pilot == RP_PILOT_KEYS ? helm_by_keys(world, ship) : ship->helm;
    if (rp_length(helm.aim) > 0) craft->angle = rp_heading_angle(helm.aim);
    if (helm.fire && craft->cooling == 0) fire(world, ship);
    if (rp_length(helm.aim) == 0 && rp_length(helm.wish) > 0)
        craft->angle = rp_turn_toward(craft->angle, rp_heading_angle(helm.wish), RP_SHIP_TURN_RATE * RP_STEP);
    if (helm.dash && ship->dash_cooling == 0) start_dash(world, ship, helm.wish);
    if (ship->dashing > 0)
        dash(world, ship);
    else
        rp_craft_fly(world, craft, helm.wish, boost(ship));
}

static bool after_step(RpWorld *world, void *part) {
    RpShip *ship = part;
    for (int kind = 0; kind < RP_UPGRADES; kind++) ship->upgrades[kind] = rp_max(ship->upgrades[kind] - RP_STEP, 0);
    ship->dashing = rp_max(ship->dashing - RP_STEP, 0);
    ship->dash_cooling = rp_max(ship->dash_cooling - RP_STEP, 0);
    return rp_craft_settle(world, &ship->craft,
                           ship->dashing > 0 ? RP_DASH_SPEED / ship->craft.top_speed : boost(ship));
}

static void step_all(RpWorld *world, RpWorkers *workers) {
    (void)workers;
    rp_perks_follow_events(world);
}

static const RpProperty transient[] = {
    RP_CRAFT_TRANSIENTS,
    {"pilot", RP_NAMED(RpShip, pilot, "keys", "scene")},
    {"grace_period", RP_TIMER(RpShip, grace_period)},
    {"dashing", RP_TIMER(RpShip, dashing)},
    {"dash_cooling", RP_TIMER(RpShip, dash_cooling)},
    {"dash_way", RP_FLOATS(RpShip, dash_way), RP_WITHIN(NULL, 1)},
    {"salvage", RP_ONE(INT, RpShip, salvage), RP_RANGE(NULL, 0, 1000)},
};

const RpPartKind rp_ship_kind = {
    .schema = {"ship", sizeof(RpShip), RP_PROPERTIES(properties), set_defaults},
    .transient = RP_PROPERTIES(transient),
    .about = "Fly it with {arrows}; it fires when its line meets an enemy",
    .build = build,
    .before_step = before_step,
    .on_impact = rp_craft_on_impact,
    .after_step = after_step,
    .step_all = step_all,
    .craft = &(const RpCraftKind){.guard = guard, .on_hit = on_hit},
};
