#include "parts/ship/perks.h"

#include "parts/bullet/bullet.h"
#include "parts/ship/ship.h"
#include "world/walls.h"

#define SHARD_ANGLE 0.35 /* rad, either side of the bullet */
#define SHARD_SECONDS 0.6f
#define ARC_RANGE 4.5f
#define ARC_COLOR 0xcfe8ffffu
#define SHOCKWAVE_RADIUS 0.9f
#define JAMMER_RADIUS 1.8f
#define JAMMER_COLOR 0x7dffb0ffu
#define PARRY_RADIUS 1.1f
#define RALLY_SECONDS 1.0f
#define VOLLEY_SECONDS 3.0f
enum { STORM_JUMPS = 3, SALVAGE_A_WRECK = 3, SALVAGE_A_REPAIR = 12 };

#define FILE_NAME(NAME, name, title, about) #name,
const char *const rp_perk_names[] = {RP_EACH_PERK(FILE_NAME) NULL};

#define TEXT(NAME, name, title, about) {title, about},

RpPerkText rp_perk_text(RpPerk perk) {
    static const RpPerkText texts[RP_PERKS] = {RP_EACH_PERK(TEXT)};
    return texts[perk];
}

RpPerkText rp_combo_text(RpPerk perk) {
    static const RpPerkText texts[RP_PERKS / 2] = {
        [RP_FORK / 2] = {"Starburst", "Every bounce throws off shards"},
        [RP_SEEKER / 2] = {"Cue ball", "Off one enemy, a bullet heads for the next"},
        [RP_ARC / 2] = {"Storm", "Shockwaves spark too, and sparks jump three times"},
        [RP_DRILL / 2] = {"Railgun", "Each wreck that it drills counts as a bounce"},
        [RP_CATCH / 2] = {"Volley", "A catch gives three seconds of spread shot"},
        [RP_SALVAGE / 2] = {"Dynamo", "Wiped bullets count toward repairs"},
        [RP_PINBALL / 2] = {"Whirlwind", "The dash recharges 40% sooner"},
    };
    return texts[perk / 2];
}

static void keep_upgrade(RpShip *ship, RpUpgradeKind kind, float seconds) {
    ship->upgrades[kind] = rp_max(ship->upgrades[kind], seconds);
}

static void gather_salvage(RpWorld *world, RpShip *ship, int amount) {
    ship->salvage += amount;
    if (ship->salvage < SALVAGE_A_REPAIR) return;
    ship->salvage %= SALVAGE_A_REPAIR;
    if (ship->craft.health >= ship->most_health) return;
    ship->craft.health++;
    RpEvent event = rp_craft_event(world, &ship->craft, RP_EVENT_REPAIR);
    event.amount = 1;
    event.color = JAMMER_COLOR;
    rp_world_emit(world, event);
}

static void throw_shards(RpWorld *world, const RpShip *ship, const RpEvent *bounce) {
    for (int side = -1; side <= 1 && rp_part_count(world, RP_PART_BULLET) < RP_MAX_BULLETS; side += 2) {
        RpBullet shard = rp_bullet_def(bounce->point, rp_rotate(rp_rot(SHARD_ANGLE * side), bounce->velocity));
        shard.owner = ship->craft.body;
        shard.team = ship->craft.team;
        shard.color = ship->craft.color;
        shard.bounces = shard.banks = rp_min_int(bounce->banks + 1, RP_MAX_BOUNCES);
        shard.life = SHARD_SECONDS;
        shard.shard = true;
        if (rp_dot(shard.velocity, bounce->normal) > 0) rp_part_add(world, RP_PART_BULLET, &shard, &(RpError){0});
    }
}

static bool is_foe(const RpWorld *world, const RpShip *ship, const RpCraft *other) {
    return other->team != ship->craft.team && rp_craft_lives(world, other);
}

static void send_shockwave(RpWorld *world, const RpShip *ship, RpPoint center) {
    rp_world_emit(world, (RpEvent){center, RP_EVENT_PULSE, .size = SHOCKWAVE_RADIUS, .color = ship->craft.color});
    for (int i = 0; i < rp_part_count(world, RP_PART_ENEMY); i++) {
        RpCraft *enemy = rp_part(world, RP_PART_ENEMY, i);
        if (!is_foe(world, ship, enemy)) continue;
        RpVec to = rp_between(center, rp_craft_place(world, enemy));
        if (rp_length(to) > SHOCKWAVE_RADIUS + RP_CRAFT_RADIUS) continue;
        rp_craft_hurt(world, enemy,
                      (RpHurt){1, ship->craft.body, rp_direction(to, to), .banks = rp_has_combo(&ship->perks, RP_ARC)});
    }
}

static void jam(RpWorld *world, RpShip *ship, RpPoint center) {
    int wiped = 0;
    for (int i = rp_part_count(world, RP_PART_BULLET); i--;) {
        const RpBullet *bullet = rp_part(world, RP_PART_BULLET, i);
        if (bullet->team == ship->craft.team || rp_distance(center, bullet->position) > JAMMER_RADIUS) continue;
        rp_part_remove(world, rp_part_id(world, RP_PART_BULLET, i));
        wiped++;
    }
    if (wiped) rp_world_emit(world, (RpEvent){center, RP_EVENT_PULSE, .size = JAMMER_RADIUS, .color = JAMMER_COLOR});
    if (rp_has_combo(&ship->perks, RP_JAMMER)) gather_salvage(world, ship, wiped);
}

static void on_bounce(RpWorld *world, RpShip *ship, const RpEvent *bounce) {
    const RpPerks *perks = &ship->perks;
    if (perks->has[RP_CATCH] && rp_same_body(bounce->body, ship->craft.body)) {
        ship->dash_cooling = 0;
        if (rp_has_combo(perks, RP_CATCH)) keep_upgrade(ship, RP_SPREAD_SHOT, VOLLEY_SECONDS);
    }
    if (rp_length(bounce->velocity) == 0) return;
    if (perks->has[RP_FORK] && (bounce->banks == 0 || rp_has_combo(perks, RP_FORK))) throw_shards(world, ship, bounce);
    if (perks->has[RP_SHOCKWAVE]) send_shockwave(world, ship, bounce->point);
    if (perks->has[RP_JAMMER]) jam(world, ship, bounce->point);
}

/* The nearest enemy in plain sight that is none of those already struck. */
static RpCraft *arc_target(const RpWorld *world, const RpShip *ship, RpPoint from, const RpBodyId *struck, int count) {
    RpCraft *nearest = NULL;
    float range = ARC_RANGE;
    for (int i = 0; i < rp_part_count(world, RP_PART_ENEMY); i++) {
        RpCraft *enemy = rp_part(world, RP_PART_ENEMY, i);
        bool is_fresh = is_foe(world, ship, enemy);
        for (int n = 0; n < count; n++) is_fresh &= !rp_same_body(struck[n], enemy->body);
        if (!is_fresh) continue;
        RpVec to = rp_between(from, rp_craft_place(world, enemy));
        if (rp_length(to) >= range || rp_first_wall(world->physics, from, to).body.serial) continue;
        range = rp_length(to);
        nearest = enemy;
    }
    return nearest;
}

/* Its hits are no bank hits, so they start no arcs of their own. */
static void send_arc(RpWorld *world, const RpShip *ship, const RpEvent *hit) {
    RpBodyId struck[STORM_JUMPS + 1] = {hit->body};
    RpPoint from = hit->point;
    for (int jump = 1; jump <= (rp_has_combo(&ship->perks, RP_ARC) ? STORM_JUMPS : 1); jump++) {
        RpCraft *enemy = arc_target(world, ship, from, struck, jump);
        if (!enemy) return;
        RpVec to = rp_between(from, rp_craft_place(world, enemy)), way = rp_direction(to, (RpVec){0, 1});
        rp_world_emit(world, (RpEvent){from, RP_EVENT_ARC, .normal = way, .size = rp_length(to), .color = ARC_COLOR});
        rp_craft_hurt(world, enemy, (RpHurt){1, ship->craft.body, .direction = way});
        struck[jump] = enemy->body;
        from = rp_craft_place(world, enemy);
    }
}

static void on_bank_hit(RpWorld *world, RpShip *ship, const RpEvent *hit) {
    if (ship->perks.has[RP_ARC]) send_arc(world, ship, hit);
    if (ship->perks.has[RP_RALLY]) keep_upgrade(ship, RP_RAPID_FIRE, RALLY_SECONDS);
    if (ship->perks.has[RP_SALVAGE] && hit->type == RP_EVENT_WRECK) gather_salvage(world, ship, SALVAGE_A_WRECK);
}

/* The list grows as it is gone through, which is how one perk sets off another. */
void rp_perks_follow_events(RpWorld *world) {
    for (int i = 0; i < world->events.count; i++) {
        RpEventType type = world->events.items[i].type;
        if (type != RP_EVENT_RICOCHET && type != RP_EVENT_HURT && type != RP_EVENT_WRECK) continue;
        RpShip *ship = rp_part_of(world, RP_PART_SHIP, world->events.items[i].other);
        if (!ship || !rp_craft_lives(world, &ship->craft)) continue;
        RpEvent event = world->events.items[i];
        if (type == RP_EVENT_RICOCHET)
            on_bounce(world, ship, &event);
        else if (event.banks > 0 && !rp_same_body(event.body, event.other))
            on_bank_hit(world, ship, &event);
    }
}

void rp_perks_parry(RpWorld *world, const RpShip *ship) {
    const RpCraft *craft = &ship->craft;
    RpPoint here = rp_craft_place(world, craft);
    for (int i = 0; i < rp_part_count(world, RP_PART_BULLET); i++) {
        RpBullet *bullet = rp_part(world, RP_PART_BULLET, i);
        if (bullet->team == craft->team || rp_distance(here, bullet->position) > PARRY_RADIUS) continue;
        const RpBody *shooter = rp_body(world->physics, bullet->owner);
        RpVec back = shooter ? rp_between(bullet->position, rp_body_center(shooter)) : rp_neg(bullet->velocity);
        RpVec way = rp_direction(back, ship->dash_way);
        *bullet = rp_bullet_def(bullet->position, rp_scale(way, rp_max(craft->bullet_speed, 1.5f * RP_DASH_SPEED)));
        bullet->owner = craft->body;
        bullet->team = craft->team;
        bullet->color = craft->color;
        bullet->bounces = bullet->banks = 1;
        rp_world_emit(world, (RpEvent){bullet->position, RP_EVENT_RICOCHET, .other = craft->body, .normal = way,
                                       .velocity = bullet->velocity, .color = craft->color});
    }
}
