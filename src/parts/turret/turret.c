#include "parts/turret/turret.h"

#include "parts/bullet/bullet.h"
#include "systems/steering.h"

#define TURN_RATE 2.5 /* rad/s */

static const RpProperty properties[] = {
    RP_CRAFT_PROPERTIES,
    {"color", RP_ONE(COLOR, RpCraft, color), .help = "Its colour"},
    {"automatic", RP_ONE(BOOL, RpTurret, automatic), .help = "It fires even with no ship in sight"},
    {"range", RP_FLOAT(RpTurret, range), RP_RANGE("m", 0, 200), .help = "Of its sight, which goes all round"},
    {"fixed", RP_ONE(BOOL, RpTurret, fixed), .help = "Off, it falls, and can be joined to other bodies"},
    RP_GUN_PROPERTIES,
};

RpTurret rp_turret_def(RpPoint position) {
    return (RpTurret){.craft = {position, .team = RP_ENEMY_TEAM, .health = 4, .points = 400, .color = 0xffd23cff,
                                .reload = 0.9f, .bullet_speed = 9, .bounces = 2},
                      .range = 9,
                      .automatic = true,
                      .fixed = true};
}

static void set_defaults(void *part) { *(RpTurret *)part = rp_turret_def((RpPoint){0, 0}); }

static bool build(RpWorld *world, void *part, RpError *error) {
    (void)error;
    RpTurret *turret = part;
    bool is_new = !rp_body(world->physics, turret->craft.body);
    rp_craft_build(world, &turret->craft, turret->fixed ? RP_STATIC : RP_DYNAMIC, RP_CRAFT_RADIUS);
    if (is_new && !turret->fixed) {
        RpBodySpec spec = rp_body(world->physics, turret->craft.body)->spec;
        spec.gravity_scale = 1;
        spec.fixed_rotation = false;
        rp_body_set_spec(world->physics, turret->craft.body, &spec);
    }
    turret->fixed = true;
    return true;
}

static void before_step(RpWorld *world, void *part) {
    RpTurret *turret = part;
    RpCraft *craft = &turret->craft;
    const RpBody *body = rp_body(world->physics, craft->body);
    if (!body) return;
    craft->angle = rp_wrap_angle(craft->angle + body->turned);
    const RpCraft *target = rp_craft_sees(world, craft, turret->range, RP_ALL_ROUND);
    bool ready = turret->automatic;
    turret->locked = target != NULL;
    if (target) {
        RpPoint there = rp_body_center(rp_body(world->physics, target->body));
        double goal = rp_heading_angle(rp_between(rp_body_center(body), there));
        craft->angle = rp_turn_toward(craft->angle, goal, TURN_RATE * RP_STEP);
        ready = craft->angle == goal;
    }
    if (ready && craft->cooling == 0) rp_craft_fire(world, craft, craft->angle, craft->bounces);
}

static bool after_step(RpWorld *world, void *part) { return rp_craft_settle(world, part, 1); }

static const RpProperty transient[] = {
    RP_CRAFT_TRANSIENTS,
    {"locked", RP_ONE(BOOL, RpTurret, locked)},
};

const RpPartKind rp_turret_kind = {
    .schema = {"turret", sizeof(RpTurret), RP_PROPERTIES(properties), set_defaults},
    .transient = RP_PROPERTIES(transient),
    .about = "Fires bouncing bullets ahead, or at a ship that it can see",
    .build = build,
    .before_step = before_step,
    .on_impact = rp_craft_on_impact,
    .after_step = after_step,
    .craft = &(const RpCraftKind){.ignores_own_bullets = true}, /* as it cannot dodge them */
};
